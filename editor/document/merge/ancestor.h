/* The ancestor of a merge, where there are two that disagree. */
#pragma once

#include "base/runtime.h"

/* All that either has, with what they disagree on marked as disputed. Two sides that differ in a
 * disputed thing conflict, since neither can be said to have left it as it was. */
RondaLevel *ancestor_between(const RondaLevel *first, const RondaLevel *second);

/* The conflict sign that is the last child of a disputed element, or NULL. The attributes in
 * dispute are those that the sign states. `element` may be NULL. */
const RondaElement *dispute_of(const RondaElement *element);
