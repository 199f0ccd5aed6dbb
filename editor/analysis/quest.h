/* The state of a quest: which goal is next, which keys are taken, which doors open. */
#pragma once

#include "analysis/route.h"

typedef struct Quest {
    uint64_t keys;
    DoorSet open;
    int32_t leg;    /* The site's `leg_count` once the journey is over. */
    bool disturbed; /* A signal was sent that guards answer, so their timetables may not hold. */
} Quest;

/* At tick 0, with the intruder on its start. */
Quest quest_first(const Site *site);

/* At the end of a route, whose signals guards have answered by then. NULL is the start. */
Quest quest_after(const Site *site, const GArray *route);

bool trigger_holds(const Site *site, const Trigger *trigger, Figure figure);

bool walk_nears_trigger(const Site *site, const GridWalk *walk);

/* Takes a walk, sending its signals. False if a door is in the way that no guard may open. */
bool quest_walk(Quest *quest, const Site *site, const GridWalk *walk);

bool quests_equal(const Quest *a, const Quest *b);
