/* Saving and comparing worlds in a test. */
#pragma once

#include "support/test.h"

GBytes *snapshot_of(const RondaWorld *world);
void restore(RondaWorld *world, GBytes *snapshot);

/* Fails, naming the tick, unless a game would find the same in both. */
void assert_worlds_alike(const RondaWorld *a, const RondaWorld *b, gboolean with_events);
