/* Saving and comparing worlds in a test. */
#pragma once

#include "support/test.h"

GBytes *snapshot_of(const RondaWorld *world);
void restore(RondaWorld *world, GBytes *snapshot);

/* Those of the last restore, such as "added enemy g, removed door d". Free with g_free. */
char *changes_of(const RondaWorld *world);

/* Fails, naming the tick, unless a game would find the same in both. */
void assert_worlds_alike(const RondaWorld *a, const RondaWorld *b, gboolean with_events);
