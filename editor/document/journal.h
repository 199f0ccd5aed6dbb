/* Changes to a level, recorded as swaps. A swap holds what the level does not say just now, so
 * exchanging it once undoes the change, and exchanging it again redoes it. */
#pragma once

#include "base/runtime.h"
#include "level/elements.h"

typedef struct TreePlace {
    RondaElement *parent; /* NULL for out of the level. */
    RondaElement *after;
} TreePlace;

typedef struct Swap {
    RondaElement *element;
    guint earlier; /* While open, one more than the index of this element's swap before; or 0. */
    bool moves;    /* It holds a place, not a value. */
    bool stated;   /* Otherwise only the value's attribute counts. */
    union {
        RnValue value;
        TreePlace place;
    };
} Swap;

/* What the format limits in a whole level. */
typedef struct Totals {
    int64_t elements[RN_KIND_COUNT];
    int64_t enemies;
    int64_t points;
} Totals;

typedef struct Journal {
    RondaLevel *level;
    GArray *open;       /* The Swaps of the step being made. A "mark" is an index into them. */
    GArray *latest;     /* By serial, what the element's next swap would have as `earlier`. */
    GPtrArray *touched; /* The element of each of the last revisions. */
    guint64 revision;
    guint64 moved_at;    /* The last revision in which an element changed place. */
    guint64 reshaped_at; /* The last that was more than a node's x or y. */
    Totals totals;

    /* Lists of points live outside the level's arena, so that those of a drag can be freed. */
    GPtrArray *loose_points;
    GPtrArray *kept_points;
} Journal;

/* Takes over the level. */
void journal_init(Journal *journal, RondaLevel *level);
void journal_clear(Journal *journal);

gboolean journal_holds(const Journal *journal, const RondaElement *element);

/* Counts a change that was made behind the journal's back, to anything at all. */
void journal_touch_all(Journal *journal);

/* Makes a change and records it. FALSE, with nothing changed, if it would pass a limit. */
gboolean journal_apply(Journal *journal, Swap swap, RondaError *error);

/* Makes the swaps since the inner mark part of those since the outer, each value only once. */
void journal_fold(Journal *journal, guint outer, guint inner);

/* Undoes and forgets the swaps since a mark. */
void journal_rewind(Journal *journal, guint mark);

/* Frees the loose points that neither the level nor an open swap has any more. */
void journal_sweep(Journal *journal);

/* Ends the step, and returns its Swaps; or NULL if together they changed nothing. */
GArray *journal_close(Journal *journal);

/* Undoes a closed step, or redoes it if `forward`. */
void journal_replay(Journal *journal, GArray *swaps, gboolean forward);
