/* The waves and their squads as bars along time, with a playhead. Dragging a bar sets its delay,
 * and dragging a squad's end its pace. The keys do the same, and change a squad's count. */
#pragma once

#include "ui/timeline/strip.h"

G_DECLARE_FINAL_TYPE(RondaWaveBars, ronda_wave_bars, RONDA, WAVE_BARS, RondaStrip)

RondaWaveBars *ronda_wave_bars_new(void);

void ronda_wave_bars_refresh(RondaWaveBars *self);
