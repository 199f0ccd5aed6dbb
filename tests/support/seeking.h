/* Holding a world that seeks to one that is stepped. */
#pragma once

#include "support/test.h"

static inline void assert_seeks_as_it_steps(const RondaLevel *level, int ticks) {
    g_autoptr(RondaWorld) stepped = ronda_world_new(level, NULL, NULL);
    g_autoptr(RondaWorld) sought = ronda_world_new(level, NULL, NULL);
    for (int tick = 0; tick < ticks; tick++) {
        ronda_world_step(stepped);
        ronda_world_seek(sought, tick);
        int32_t counts[2];
        ronda_world_events(stepped, &counts[0]);
        ronda_world_events(sought, &counts[1]);
        require(ronda_world_hash(stepped) == ronda_world_hash(sought) && counts[0] == counts[1],
                "tick %d differs", tick);
    }
}
