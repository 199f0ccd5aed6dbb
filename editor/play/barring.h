/* Whether an edit has barred the way of a recorded run. A run holds places, and a world puts a
 * player wherever it is told, so a replay would otherwise walk through a new wall. */
#pragma once

#include "replay/recording.h"

/* Whether the intruder's move in the world's next tick passes through a wall, a model or a shut
 * door, or walks on air. A game's own players move by that game's rules, and are never barred. */
bool is_barred(const Recording *recording, const RondaWorld *world);
