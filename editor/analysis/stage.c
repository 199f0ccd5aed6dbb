/* The stage that a journey is at: which goal is next, which keys are taken, which doors open. */
#include "analysis/stage.h"

static bool trigger_holds(const Site *site, const Trigger *trigger, RondaVector point) {
    if (!rn_box_holds(trigger->box, point))
        return false;
    if (trigger->area != RN_NONE)
        return rn_wall_holds(&site->scene->areas, trigger->area, point);
    return rn_distance(rn_position(trigger->element), point) <=
           rn_number(trigger->element, RN_GOAL_RADIUS);
}

static void send_signals(Stage *stage, const Site *site, RondaVector from, RondaVector to) {
    for (int32_t i = 0; i < site->trigger_count; i++) {
        const Trigger *trigger = &site->triggers[i];
        bool inside = trigger_holds(site, trigger, to);
        bool crossed = inside != trigger_holds(site, trigger, from);
        if (!crossed || inside == (trigger->when == RN_ON_LEAVE) || stage->keys & trigger->key)
            continue;
        DoorSet opened = trigger->opens & ~stage->open;
        stage->open = (stage->open & ~trigger->shuts) | opened;
        stage->keys |= trigger->key;
        stage->disturbed |= trigger->disturbs;
    }
}

static void reach_goals(Stage *stage, const Site *site, RondaVector point) {
    for (int32_t i = 0; i < site->goal_count; i++)
        if (site->goals[i].leg == stage->leg && goal_holds(&site->goals[i], point))
            stage->leg++;
}

Stage stage_first(const Site *site) {
    Stage stage = {.open = site->open_at_first};
    send_signals(&stage, site, (RondaVector){INFINITY, INFINITY}, site->start);
    reach_goals(&stage, site, site->start);
    return stage;
}

bool stage_walk(Stage *stage, const Site *site, RnSegment line, int32_t ticks) {
    DoorSet open_throughout = stage->open;
    for (int32_t i = 0; site->trigger_count && i < ticks; i++) {
        send_signals(stage, site, walk_position(line, i, ticks), walk_position(line, i + 1, ticks));
        open_throughout &= stage->open;
    }
    reach_goals(stage, site, line.to);
    return !site->scene->doors.wall_count || !site_obstacle(site, line, open_throughout);
}

bool stages_equal(const Stage *a, const Stage *b) {
    return a->keys == b->keys && a->open == b->open && a->leg == b->leg &&
           a->disturbed == b->disturbed;
}
