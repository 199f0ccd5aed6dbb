/* What came into one guard's view, and left it, each time that it went from one pose to another.
 * Under any other waits and head starts it takes nearly the same steps, so a tuning keeps these. */
#pragma once

#include "analysis/guards.h"

/* For each change: twice the spot, and one more if it came into view. */
typedef struct Glance {
    uint64_t key;
    int32_t count;
    int32_t changes[];
} Glance;

/* All zeros has none. */
typedef struct Glances {
    GHashTable *by_key;
    size_t bytes;
} Glances;

/* A guard's pose, and the doors that it sees through. */
typedef struct Outlook {
    const Pose *pose;
    DoorSet open;
} Outlook;

uint64_t glance_key(Outlook before, Outlook after);

/* NULL if it is not known. */
const Glance *glances_find(const Glances *glances, uint64_t key);

/* Copies the changes, unless it has too many already. */
void glances_keep(Glances *glances, uint64_t key, const int32_t *changes, int32_t count);
void glances_clear(Glances *glances);
