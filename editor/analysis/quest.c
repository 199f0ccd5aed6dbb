/* The state of a quest: which goal is next, which keys are taken, which doors open. */
#include "analysis/quest.h"

#include "scene/areas.h"

bool trigger_holds(const Site *site, const Trigger *trigger, Figure figure) {
    RnPlace place = figure.place;
    if (!rn_box_holds(trigger->box, place.position))
        return false;
    if (trigger->goal)
        return goal_holds(site, trigger->goal, figure);
    return rn_area_holds(site->scene, trigger->area, place, figure_height(site, figure));
}

static void send_signals(Quest *quest, const Site *site, Figure from, Figure to) {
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

static void reach_goals(Quest *quest, const Site *site, Figure figure) {
    for (int32_t i = 0; i < site->goal_count; i++)
        if (site->goals[i].leg == quest->leg && goal_holds(site, &site->goals[i], figure))
            quest->leg++;
}

Quest quest_first(const Site *site) {
    Quest quest = {.open = site->open_at_first};
    send_signals(&quest, site, (Figure){{{INFINITY, INFINITY}}}, (Figure){site->start});
    reach_goals(&quest, site, (Figure){site->start});
    return quest;
}

static bool meets_door(const Site *site, const GridWalk *walk, DoorSet open) {
    double reach = site_clearance(site);
    if (!walk->trail)
        return site_door_near(site, walk->from.place, walk->to.place, reach, open);
    RnBoxSearch near =
        rn_search_box(&site->scene->doors.edge_tree, rn_box_grow(walk->trail->box, reach));
    if (rn_search_next(&near) == RN_NONE)
        return false;
    for (int32_t i = 0; i < walk->ticks; i++)
        if (site_door_near(site, walk_figure(site, walk, i).place,
                           walk_figure(site, walk, i + 1).place, reach, open))
            return true;
    return site_door_near(site, walk->to.place, walk->to.place, reach, open);
}

bool walk_nears_trigger(const Site *site, const GridWalk *walk) {
    RnBox box = rn_box_grow(walk_box(walk), 1e-6);
    for (int32_t i = 0; i < site->trigger_count; i++)
        if (rn_boxes_meet(box, site->triggers[i].box))
            return true;
    return false;
}

bool quest_walk(Quest *quest, const Site *site, const GridWalk *walk) {
    DoorSet open_throughout = quest->open;
    Figure last = walk->from;
    bool signals = walk_nears_trigger(site, walk);
    for (int32_t i = 1; signals && i <= walk->ticks; i++) {
        Figure next = walk_figure(site, walk, i);
        send_signals(quest, site, last, next);
        open_throughout &= quest->open;
        last = next;
    }
    reach_goals(quest, site, walk->to);
    return !site->scene->doors.wall_count ||
           !meets_door(site, walk, open_throughout | site->swinging);
}

Quest quest_after(const Site *site, const GArray *route) {
    Quest quest = quest_first(site);
    for (guint i = 1; route && i < route->len; i++) {
        const Waypoint *to = route_point(route, i);
        quest_walk(&quest, site, &(GridWalk){to[-1].figure, to->figure, to->tick - to[-1].tick});
    }
    quest.disturbed &= !route;
    return quest;
}

bool quests_equal(const Quest *a, const Quest *b) {
    return a->keys == b->keys && a->open == b->open && a->leg == b->leg &&
           a->disturbed == b->disturbed;
}
