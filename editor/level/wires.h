/* The ends of a level's signals: who sends each, and who hears it. */
#pragma once

#include "base/runtime.h"
#include "level/signals.h"
#include "patrol/graph.h"

typedef struct WireEnd {
    RnSymbol signal;
    RnSignalRole role;
    RondaElement *element; /* That states it. For a setting, each spawn node that takes it. */
    RnAttribute attribute;
    const RondaElement *site; /* What stands for it on the canvas; NULL if nothing does. */
} WireEnd;

/* Of WireEnd: signal by signal, the senders first. The game's own code counts as one. */
GArray *wire_ends_new(const RnGraph *graph);

/* Whether any of them plays this role in a signal. */
bool wire_has_end(const GArray *ends, RnSymbol signal, RnSignalRole role);

/* Where lines meet an element: its position, or the middle of its shape. */
RondaVector wire_anchor(const RondaElement *element);
