/* The reader of each format. Each fills the map in, or refuses it. */
#pragma once

#include "import/map.h"

#include <jansson.h>

void tiled_read_xml(Map *map, GBytes *contents);
void tiled_read_json(Map *map, json_t *root);
void tiled_read_world(Map *map, json_t *root);

/* Reads the level of this name, or all of them for NULL. */
void ldtk_read(Map *map, json_t *root, const char *level);

/* Its brushes and patches stay in its file, for the level to refer to. */
void quake_read(Map *map, RnText text);
