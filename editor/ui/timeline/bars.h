/* One enemy's waits and walks as bars along time, with a playhead. Dragging the end of a wait sets
 * it, and so do the arrow keys. */
#pragma once

#include "edit/timing.h"
#include "ui/timeline/strip.h"

G_DECLARE_FINAL_TYPE(RondaBars, ronda_bars, RONDA, BARS, RondaStrip)

RondaBars *ronda_bars_new(void);

/* Follows the route of the last node selected. */
void ronda_bars_refresh(RondaBars *self);

/* The timetable that is shown, whose first leg is at the spawn. It has no legs if none is. */
const Timetable *ronda_bars_get_timetable(RondaBars *self);

/* Whether the route has branches or ranges of waits, so that this is only one way it may go. */
bool ronda_bars_vary(RondaBars *self);
