/* Importing glTF and OBJ. Nothing is converted: the level refers to the file, which it reads anew
 * whenever that changes, so it has no <source> to refresh from. */
#pragma once

#include "import/map.h"

/* Gives the map's import a level: a copy of `old` that has the model, or for NULL a new one. */
void models_import(Map *map, const ImportRequest *request, const RondaLevel *old);
