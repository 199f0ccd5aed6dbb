/* The state of a quest: which goal is next, which keys are taken, which doors open. */
#pragma once

#include "analysis/site.h"

typedef struct Quest {
    uint64_t keys;
    DoorSet open;
    int32_t leg;    /* The site's `leg_count` once the journey is over. */
    bool disturbed; /* A signal was sent that guards answer, so their timetables may not hold. */
} Quest;

/* At tick 0, with the intruder on its start. */
Quest quest_first(const Site *site);

/* Walks a line in so many ticks, sending its signals. False if a shut door is in the way. */
bool quest_walk(Quest *quest, const Site *site, RnSegment line, int32_t ticks);

bool quests_equal(const Quest *a, const Quest *b);

/* Where a walk has got to after some of its ticks, to the same bits as in a track. */
static inline RondaVector walk_position(RnSegment line, int32_t elapsed, int32_t ticks) {
    if (elapsed == ticks)
        return line.to;
    return (RondaVector){line.from.x + (line.to.x - line.from.x) * elapsed / ticks,
                         line.from.y + (line.to.y - line.from.y) * elapsed / ticks};
}
