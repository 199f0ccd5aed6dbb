/* Tracks: where the intruder is at some ticks, as CSV with the header `tick,x,y`. */
#pragma once

#include "replay/recording.h"

#define TRACK_PLAYER "intruder"

/* One move for each row, and then the noise that the row makes, if it makes one. */
Recording *track_load(const char *path, GError **error);

/* Moves the intruder for a world's next tick: straight from row to row, and nowhere after the
 * last. Before the first row, it does not exist. */
void track_feed(const Recording *track, RondaWorld *world);
