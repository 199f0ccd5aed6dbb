/* A digest of what a level says, to tell whether two are the same one. */
#pragma once

#include "level/level.h"

/* A level without includes agrees with its export, whoever baked that. Stored snapshots hold this,
 * so it never changes for a level that could be loaded before. It is never 0. */
uint64_t rn_level_fingerprint(const RondaLevel *level);

/* The same for one element, with its children. */
uint64_t rn_element_fingerprint(const RondaElement *element);

/* The same for what an element states of some attributes. */
uint64_t rn_values_fingerprint(const RondaElement *element, const RnAttribute *attributes,
                               int count);

enum {
    RN_LANDMARKS = 16,
};

/* Digests of parts of a level, by which it is known again after an edit. */
typedef struct RnLikeness {
    uint64_t title;
    uint64_t shape;                   /* Of all that decides where a body can go, in any order. */
    uint64_t landmarks[RN_LANDMARKS]; /* Of where some of its nodes and walls are; or 0. */
} RnLikeness;

RnLikeness rn_level_likeness(const RondaLevel *level);

/* Whether a level has any of another's landmarks, in the same place, or that one has none. */
bool rn_level_has_landmark(const RondaLevel *level, const RnLikeness *other);
