/* Refusing the JSON that json-glib would misread. */
#pragma once

#include "import/map.h"

/* False once the map is refused. Faults that json-glib finds well are left to it. */
bool json_screen(Map *map, const char *path, RnText text);
