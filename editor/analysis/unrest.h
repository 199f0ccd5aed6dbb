/* Who is hostile to whom, and whether enemies may leave their patrols with no player near. */
#pragma once

#include "base/runtime.h"

bool is_hostile_to_players(const RondaLevel *level, const RnInheritance *inheritance);

/* Whether a feud, a siege, a behaviour tree, dangerous ground or the need for air could take an
 * enemy off its timetable. */
bool has_unrest(const RnGraph *graph);
