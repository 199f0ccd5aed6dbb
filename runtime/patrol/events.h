/* The events of one tick. */
#pragma once

#include "base/memory.h"

#include <ronda/world.h>

typedef struct RnEvents {
    RN_ARRAY(RondaEvent) list;
    RondaAllocator allocator;
} RnEvents;

/* With no memory left the event is lost, but the world goes on as it would. */
static inline void rn_events_add(RnEvents *events, RondaEvent event) {
    (void)rn_push(&events->allocator, &events->list, event);
}
