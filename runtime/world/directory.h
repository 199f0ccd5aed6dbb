/* The names that inputs go by: those of the level's bodies, and those that the game makes up for
 * players, obstacles and signals. The game's own are forgotten some time after their last use, so a
 * world that runs for years does not grow. */
#pragma once

#include "base/symbols.h"

typedef struct RnDirectoryEntry {
    const char *name;
    int32_t body; /* This and the next are RN_NONE where it names none. */
    int32_t obstacle;
    int64_t used; /* The last round in which it was. */
    int32_t seat; /* Of the pool: where one of this name was last put. */
    bool was_player;
    bool was_enemy;
    bool copied; /* The name is the game's, and is freed with the entry. */
} RnDirectoryEntry;

/* Start from {.allocator = ...}. */
typedef struct RnDirectory {
    RondaAllocator allocator;
    RnSymbols symbols;
    RN_ARRAY(RnDirectoryEntry) entries; /* From symbol 1 on. */
    int64_t round;                      /* Its owner counts one for each step and each restore. */
    int64_t last_sweep;                 /* A round. */
    int32_t added;                      /* Names copied since then. */
} RnDirectory;

/* An entry lasts until the next is added, or the next sweep. Its name lasts until it is swept. */

/* NULL for a name that is not known. */
RnDirectoryEntry *rn_directory_find(RnDirectory *directory, const char *name);

/* Finds a name or adds it: as it is if it outlives the world, and otherwise as a copy. NULL when
 * out of memory. */
RnDirectoryEntry *rn_directory_add(RnDirectory *directory, const char *name, bool lasting);

bool rn_directory_is_due(const RnDirectory *directory);

/* Once many names have been added, forgets those that have named nothing since the last time. */
void rn_directory_sweep(RnDirectory *directory);

void rn_directory_free(RnDirectory *directory);
