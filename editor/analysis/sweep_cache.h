/* Sweeps kept from one analysis to the next, so that an edit costs only the guards that it changes.
 * Each is found by a digest of all that it depends on. Several threads may use a cache at once. */
#pragma once

#include "analysis/sweep.h"

SweepCache *sweep_cache_new(void);
SweepCache *sweep_cache_ref(SweepCache *cache);
void sweep_cache_unref(SweepCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SweepCache, sweep_cache_unref)

/* What all guards' keys share; and one guard's key, for a sweep whose lead and period are set. */
uint64_t sweep_scenery_key(const Site *site, const Grid *grid, DoorSet open);
uint64_t sweep_key(uint64_t scenery, const Guards *guards, const Guard *guard, const Sweep *sweep);

/* Both copy. A full cache forgets what was used longest ago. */
bool sweep_cache_find(SweepCache *cache, uint64_t key, Sweep *sweep);
void sweep_cache_keep(SweepCache *cache, uint64_t key, const Sweep *sweep);

/* How many sweeps it has been asked for and lacked. */
int sweep_cache_misses(SweepCache *cache);
