/* The headings of the outline that are not routes: each kind, less those of it that a tool makes
 * into something else, such as keys, which have headings of their own. */
#pragma once

#include "level/level.h"

/* A kind, or else one of so many more. */
typedef int Group;
enum {
    GROUP_COUNT = RN_KIND_COUNT + 3
};

Group group_of(const RondaLevel *level, const RondaElement *element);
const char *group_heading(Group group);
