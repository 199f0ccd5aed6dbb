/* The state of a quest: which goal is next, which keys are taken, which doors open. */
#include "analysis/quest.h"

static bool trigger_holds(const Site *site, const Trigger *trigger, RondaVector point) {
    if (!rn_box_holds(trigger->box, point))
        return false;
    if (trigger->area != RN_NONE)
        return rn_wall_holds(&site->scene->areas, trigger->area, point);
    return rn_distance(rn_position(trigger->element), point) <=
           rn_number(trigger->element, RN_GOAL_RADIUS);
}

static void send_signals(Quest *quest, const Site *site, RondaVector from, RondaVector to) {
    for (int32_t i = 0; i < site->trigger_count; i++) {
        const Trigger *trigger = &site->triggers[i];
        bool inside = trigger_holds(site, trigger, to);
        bool crossed = inside != trigger_holds(site, trigger, from);
        if (!crossed || inside == (trigger->when == RN_ON_LEAVE) || quest->keys & trigger->key)
            continue;
        DoorSet opened = trigger->opens & ~quest->open;
        quest->open = (quest->open & ~trigger->shuts) | opened;
        quest->keys |= trigger->key;
        quest->disturbed |= trigger->disturbs;
    }
}

static void reach_goals(Quest *quest, const Site *site, RondaVector point) {
    for (int32_t i = 0; i < site->goal_count; i++)
        if (site->goals[i].leg == quest->leg && goal_holds(&site->goals[i], point))
            quest->leg++;
}

Quest quest_first(const Site *site) {
    Quest quest = {.open = site->open_at_first};
    send_signals(&quest, site, (RondaVector){INFINITY, INFINITY}, site->start);
    reach_goals(&quest, site, site->start);
    return quest;
}

bool quest_walk(Quest *quest, const Site *site, RnSegment line, int32_t ticks) {
    DoorSet open_throughout = quest->open;
    for (int32_t i = 0; site->trigger_count && i < ticks; i++) {
        send_signals(quest, site, walk_position(line, i, ticks), walk_position(line, i + 1, ticks));
        open_throughout &= quest->open;
    }
    reach_goals(quest, site, line.to);
    return !site->scene->doors.wall_count || !site_obstacle(site, line, open_throughout);
}

bool quests_equal(const Quest *a, const Quest *b) {
    return a->keys == b->keys && a->open == b->open && a->leg == b->leg &&
           a->disturbed == b->disturbed;
}
