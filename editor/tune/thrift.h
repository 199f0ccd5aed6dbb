/* Making a change of timing smaller, while it keeps its margin. */
#pragma once

#include "tune/attempts.h"

/* Takes back each turn that is not needed; then, as far as will do, each that is. */
void tuner_take_back(Tuner *tuner);

/* Climbing takes the first way that leads there. So every dial is then tried for a smaller change:
 * alone, in place of one of the best timing's turns, and in place of half of them all. */
void tuner_economise(Tuner *tuner, const Attempt *start);

/* A turn that helped at first may be needless beside a later one, once that is turned anew. */
void tuner_try_alone(Tuner *tuner, const Attempt *start);
