/* What the tests of importing share: small maps, and short ways to say what came of them. */
#pragma once

#include "import/import.h"
#include "support/test.h"

/* A Tiled map of 4 × 3 cells of 10 units, with this inside it. Single quotes will do in XML. */
#define TMX(body)                                                                                  \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='10' tileheight='10'>" body      \
    "</map>"
#define OBJECTS(name, body) "<objectgroup name='" name "'>" body "</objectgroup>"
#define TILES(name, csv) "<layer name='" name "'><data encoding='csv'>" csv "</data></layer>"
#define TILESET(body) "<tileset firstgid='1' tilewidth='10' tileheight='10'>" body "</tileset>"
#define PROPERTIES(body) "<properties>" body "</properties>"
#define VALUE(name, value) "<property name='" name "' value='" value "'/>"
#define LINK(name, id) "<property name='" name "' type='object' value='" id "'/>"
#define POINT(attributes, properties)                                                              \
    "<object " attributes ">" PROPERTIES(properties) "<point/></object>"
#define BOX(attributes) "<object width='10' height='10' " attributes "/>"

/* Writes a file with each single quote made a double one, for JSON and Quake maps. */
void write_quoted(const char *path, const char *text);

/* Imports the file "map", which must succeed and give a level that reads back. */
Import *import_with(ImportRequest request);
#define import_text(text, ...)                                                                     \
    (write_quoted("map", text), import_with((ImportRequest){.map_path = "map", __VA_ARGS__}))

/* These last until the next call. */

/* Each enemy's walk until it repeats or ends: "0,0 10,0 >0" goes back to the first node, and
 * "0,0 10,0 end" stops. Enemies are set apart by "; ". */
const char *walks_of(const RondaLevel *level);

/* The cells of a TMX() map, row by row, as "#" where the middle is in a wall and else ".". */
const char *floor_plan(const RondaLevel *level);

/* All the lines of the report. */
const char *notes_of(const Import *import);
const char *text_of(const RondaLevel *level);

bool is_in_wall(const RondaLevel *level, double x, double y);
int count_of(const RondaLevel *level, RnKind kind);
