/* Small Quake-family maps, as text for import_text. Their numbers are in the map's own axes. */
#pragma once

#include "import/helpers.h"

/* `after` is all that follows the points of each face. */
#define FACES(x0, y0, z0, x1, y1, z1, after)                                                       \
    "( " #x0 " 0 0 ) ( " #x0 " 1 0 ) ( " #x0 " 0 1 ) " after "\n( " #x1 " 0 0 ) ( " #x1            \
    " 0 1 ) ( " #x1 " 1 0 ) " after "\n( 0 " #y0 " 0 ) ( 0 " #y0 " 1 ) ( 1 " #y0 " 0 ) " after     \
    "\n( 0 " #y1 " 0 ) ( 1 " #y1 " 0 ) ( 0 " #y1 " 1 ) " after "\n( 0 0 " #z0 " ) ( 1 0 " #z0      \
    " ) ( 0 1 " #z0 " ) " after "\n( 0 0 " #z1 " ) ( 0 1 " #z1 " ) ( 1 0 " #z1 " ) " after "\n"
#define BRUSH_BOX(x0, y0, z0, x1, y1, z1, texture)                                                 \
    "{\n" FACES(x0, y0, z0, x1, y1, z1, texture " 0 0 0 1 1") "}\n"
#define FLOOR(texture) BRUSH_BOX(-512, -512, -16, 512, 512, 0, texture)

#define THING(class, more) "{\n'classname' '" class "'\n" more "\n}\n"
#define WORLD(brushes) THING("worldspawn", brushes)
