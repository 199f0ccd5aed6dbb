/* Storing the ways of a level's path links, for patrol/paths.h and for games without the library.
 */
#pragma once

#include "base/runtime.h"

/* Replaces any <bend> and <paths> elements with what the level needs now. */
void bake_bends(RondaLevel *level);
