/* Among models, what hid a spot from a guard a moment ago nearly always hides it still. Asking that
 * one triangle is several times quicker than asking them all. */
#pragma once

#include "analysis/guards.h"

/* As guard_sees. `blocker` is a triangle or RN_NONE, and is kept up to date. */
bool guard_sees_past(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                     DoorSet open, int32_t *blocker);
