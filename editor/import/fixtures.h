/* A map's doors, its goals and the player's start. */
#pragma once

#include "import/draft.h"

/* The walls are there already, and the view is settled. */
void fixtures_take(Draft *draft);
