/* A digest of what a level says, to tell whether two are the same one. */
#pragma once

#include "level/level.h"

/* A level without includes agrees with its export, whoever baked that. Stored snapshots hold this,
 * so it never changes for a level that could be loaded before. It is never 0. */
uint64_t rn_level_fingerprint(const RondaLevel *level);

/* The same for one element and all within it. */
uint64_t rn_element_fingerprint(const RondaElement *element);
