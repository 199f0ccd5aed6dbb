/* The events of one tick. */
#pragma once

#include "base/memory.h"

#include <ronda/world.h>

_Static_assert(sizeof(RondaEvent) == 96 + 8 * sizeof(void *),
               "a new field of RondaEvent takes the place of a spare");

typedef struct RnEvents {
    RN_ARRAY(RondaEvent) list;
    RondaAllocator allocator;
    int64_t tick; /* The one that is under way. */
} RnEvents;

/* With no memory left the event is lost, but the world goes on as it would. */
static inline void rn_events_add(RnEvents *events, RondaEvent event) {
    event.tick = events->tick;
    (void)rn_push(&events->allocator, &events->list, event);
}
