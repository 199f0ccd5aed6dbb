/* Places from which a guard could watch part of a level, and a choice of few that see most of it.
 */
#pragma once

#include "analysis/guards.h"

enum {
    MOST_POSTS = 6,
    MARK_LIMIT = 256,
};

typedef struct Post {
    RnPlace place;
    double facing;
    uint64_t sees[MARK_LIMIT / 64]; /* A bit for each mark. */
    bool barred;                    /* It is not to be chosen. */
} Post;

typedef RN_ARRAY(Post) Posts;
typedef RN_ARRAY(RnPlace) Places;

/* Some of `floor` where such a guard has room, each with every facing that sees any of `marks` and
 * not the intruder's start. Free the items with g_free. */
Posts posts_survey(const Guard *guard, const Site *site, const Places *floor, const Places *marks);

/* Writes the indices of at most `most` posts, in the order of a short round, and returns how many.
 * That is at least two, or else none. */
int32_t posts_choose(const Posts *posts, int32_t most, int32_t *chosen);

/* At most so many of them, evenly picked. Free the items with g_free. */
Places places_thin(const Places *places, int32_t most);
