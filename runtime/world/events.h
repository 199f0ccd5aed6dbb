/* The events of one tick. */
#pragma once

#include "base/memory.h"

#include <ronda/world.h>

/* Room for the most that a tick can bring is reserved beforehand. */
typedef RN_ARRAY(RondaEvent) RnEvents;

static inline RondaEnemy rn_enemy_handle(int32_t index) {
    return (RondaEnemy){index, 1};
}

static inline void rn_events_add(RnEvents *events, RondaEvent event) {
    if (events->count < events->capacity)
        events->items[events->count++] = event;
}
