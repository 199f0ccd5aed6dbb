/* Climbing toward a margin, by turning the dials of the guards at the tightest place. */
#pragma once

#include "tune/attempts.h"

/* Goes on from the best timing until one will do, or so many have been tried. */
void tuner_improve(Tuner *tuner, int32_t timings);

/* Single turns can make a level harder by putting its widest gap off past the time searched. That
 * takes a large change and proves nothing, and guards that keep in step may do better. */
void tuner_try_in_step(Tuner *tuner, const Attempt *start);
