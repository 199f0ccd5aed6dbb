/* Merging two versions of a level with their common ancestor, by element and attribute. */
#pragma once

#include "base/runtime.h"

typedef struct MergeConflict {
    int line;      /* Of its first marker in the merged text. */
    char *message; /* Translated. */
} MergeConflict;

typedef struct Merged {
    /* Canonical, but for git's markers around both versions of the lines of each conflict. Keeping
     * either version leaves a level that has every change which was not in conflict. */
    GBytes *text;
    GArray *conflicts;
} Merged;

/* `base` is NULL where both sides made the file anew. */
Merged level_merge(const RondaLevel *base, const RondaLevel *ours, const RondaLevel *theirs);

/* Any two texts as one conflict. */
GBytes *merge_undecided(GBytes *ours, GBytes *theirs);

/* The level that a merge's text is with one side of each conflict kept; or NULL if it is none. */
RondaLevel *merge_parse_version(GBytes *text, gboolean keep_ours);

/* A base from a merge's text that still has its markers, as git gives where two branches have
 * merged each other. NULL unless both its versions are levels. */
RondaLevel *merge_parse_conflicted(GBytes *text);

void merged_clear(Merged *merged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Merged, merged_clear)
