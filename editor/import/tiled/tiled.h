/* What the parts of the Tiled reader share. */
#pragma once

#include "import/tiled/tags.h"

typedef struct Tileset Tileset;

typedef struct TilesetUse {
    uint32_t first_gid;
    Tileset *tileset; /* NULL if it is missing. */
} TilesetUse;

/* What lasts for one map, or for all those of a world. */
typedef struct Tiled {
    Map *map;
    MapGrid grid;
    GHashTable *tilesets;  /* By path. */
    GHashTable *templates; /* By path. */
    GHashTable *classes;   /* From a class of the project to its members' defaults. */
    const char *scope;     /* The map's name if it is one of a world's, or else empty. */
    const char *floor;     /* What its layers are on, unless their groups are storeys. */
    GPtrArray *tables;     /* Hash tables to free at the end. */
} Tiled;

/* A map, a tileset or a template: what its paths and tile numbers are relative to. */
typedef struct TiledFile {
    Tiled *tiled;
    Map *map;
    const char *path;
    const Tag *root;
    TilesetUse *uses; /* In order of their first numbers; NULL until the tilesets are read. */
    int32_t use_count;
} TiledFile;

enum {
    GID_FLIP_SHIFT = 28,
    GID_MASK = (1 << GID_FLIP_SHIFT) - 1,
};

/* files.c */

/* Opens a file whose root has this name. NULL if it is missing, or the map is refused for it. */
TiledFile *tiled_open(Tiled *tiled, const char *path, const char *root_name);

/* An attribute that is present but no number, or no whole one in range, refuses the map. */
double tiled_number(TiledFile *file, const Tag *tag, const char *name, double otherwise);
int32_t tiled_whole(TiledFile *file, const Tag *tag, const char *name, int32_t least,
                    int32_t otherwise);
bool tiled_flag(const Tag *tag, const char *name, bool otherwise);

/* A tag's name, class and properties, over those that it inherits, if any. */
MapLabel tiled_label(TiledFile *file, const Tag *tag, const MapLabel *inherited);

/* The image that a tag holds, or NULL. */
const MapImage *tiled_image(TiledFile *file, const Tag *holder);

/* layers.c */

/* Reads a map with its top left corner at a place. */
void tiled_read_map(TiledFile *file, RondaVector corner);

/* project.c */

/* Finds the project that the map lies in, if any, and reads its classes. */
void tiled_read_project(Tiled *tiled);

/* The label with the defaults of its class after its own properties. */
MapLabel tiled_with_defaults(Tiled *tiled, MapLabel label);

/* Adds the defaults of a class as "prefix.member". */
void tiled_add_members(Tiled *tiled, MapProperties *list, const char *class, const char *prefix);

/* tilesets.c */

void tiled_read_tilesets(TiledFile *file);

/* The index in the map of the tile that a file calls by a number, without its flips. */
uint32_t tiled_tile(TiledFile *file, uint32_t gid);

/* cells.c */

void tiled_read_cells(TiledFile *file, const Tag *tag, MapLayer *layer);

/* objects.c */

/* The object, placed on a grid. Its layer is left to the caller. Within a tileset, where it is a
 * shape of collision, it cannot be a tile itself. */
MapObject tiled_object(TiledFile *file, const Tag *tag, const MapGrid *grid, bool may_be_tile);
