/* What goes on in play, in the designer's words. */
#pragma once

#include "play/chronicle.h"

/* What a log entry tells of its enemy or player, and why; the latter may be empty. Free the
 * former with g_free. */
char *log_entry_event(const LogEntry *entry);
char *log_entry_cause(const LogEntry *entry);

/* An enemy that is asked about itself. */
typedef struct Witness {
    const RondaWorld *world;
    RondaEnemy enemy;
    RondaMind mind;
} Witness;

/* One part of the answer to "why is it doing that?". */
typedef struct Facet {
    const char *title; /* Marked with N_. */

    /* Adds its lines, if it has any to add. */
    void (*describe)(GString *text, const Witness *witness);
} Facet;

enum {
    FACET_COUNT = 8
};

extern const Facet facets[FACET_COUNT];
