/* The guesses of which no rule has spoken. */
#pragma once

#include "import/map.h"

/* Call it after all other advice has been given. */
void remainder_name(Map *map);
