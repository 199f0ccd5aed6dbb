/* Which of a site's goals are keys, and which end a leg of the journey. */
#include "analysis/goals.h"

#include "analysis/triggers.h"
#include "base/i18n.h"
#include "level/elements.h"
#include "level/signals.h"

static bool is_plain_end(const RondaElement *goal) {
    return !rn_symbol(goal, RN_ON_REACH) || rn_flag(goal, RN_ENDS_LEVEL);
}

static bool is_key_to_anything(const RondaLevel *level, RnSymbol signal) {
    RN_EACH (lamp, level, RN_KIND_LAMP)
        if (rn_symbol(lamp, RN_DOUSE_ON) == signal)
            return true;
    RN_EACH (door, level, RN_KIND_DOOR)
        if (rn_symbol(door, RN_OPEN_ON) == signal)
            return true;
    return false;
}

static bool is_sent(const RondaLevel *level, RnSymbol signal) {
    EACH_ELEMENT (element, level) {
        if (element->kind == RN_KIND_SIGNAL && rn_symbol(element, RN_ID) == signal &&
            rn_flag(element, RN_GAME_SENDS))
            return true;
        for (const RnValue *value = element->values; value < element->values + element->value_count;
             value++)
            if (rn_signal_role(value->attribute) & RN_SENDS && value->symbol == signal)
                return true;
    }
    return false;
}

static bool lacks_key(const RondaLevel *level, const RondaElement *door) {
    if (rn_flag(door, RN_OPEN) || rn_flag(door, RN_GAME_OPENS))
        return false;
    RnSymbol signal = rn_symbol(door, RN_OPEN_ON);
    return signal ? !is_sent(level, signal) : rn_flag(door, RN_LOCKED);
}

/* A goal that sends a signal is a key, unless it says that it is an end. But where every goal sends
 * one, and just one of those signals opens no door and puts out no lamp, that must be the end's,
 * unless it may be meant for a door that lacks a key. Returns it, or 0. */
RnSymbol goals_ending_signal(const RondaLevel *level) {
    RnSymbol ending = 0;
    RN_EACH (goal, level, RN_KIND_GOAL) {
        RnSymbol signal = rn_symbol(goal, RN_ON_REACH);
        if (is_plain_end(goal))
            return 0;
        if (is_key_to_anything(level, signal))
            continue;
        if (ending && ending != signal)
            return 0;
        ending = signal;
    }
    RN_EACH (door, level, RN_KIND_DOOR)
        if (ending && lacks_key(level, door))
            return 0;
    return ending;
}

bool goal_is_end(const RondaElement *goal, RnSymbol ending) {
    return is_plain_end(goal) || rn_symbol(goal, RN_ON_REACH) == ending;
}

static RnPlace place_of(const Site *site, const RondaElement *goal) {
    RnPlace place = {rn_position(goal), rn_symbol(goal, RN_LAYER)};
    if (!site->scene->models)
        return place;
    return rn_above_ground(site->scene, rn_place_raised(place, rn_number(goal, RN_Z)),
                           site->height);
}

bool goals_survey(Site *site, Job *job) {
    bool in_order = rn_flag(site->intruder, RN_IN_ORDER);
    RnSymbol ending = goals_ending_signal(site->level);
    int key_count = 0;
    RN_EACH (element, site->level, RN_KIND_GOAL) {
        if (!site_has_layer(site, rn_symbol(element, RN_LAYER))) {
            site->goal_elsewhere = element;
            continue;
        }
        Goal *goal = &site->goals[site->goal_count];
        *goal = (Goal){element, place_of(site, element), rn_number(element, RN_GOAL_RADIUS)};
        RnBox box = rn_box_around(goal->place.position, goal->radius);
        Trigger *key = site_add_trigger(site, (Trigger){element, RN_ON_REACH, RN_NONE, box, goal});
        if (key && key_count == SITE_BIT_LIMIT)
            return job_refuse(job, _("The analysis takes at most %d keys."), SITE_BIT_LIMIT);
        if (key)
            key->key = (uint64_t)1 << key_count++;
        goal->leg = in_order ? site->goal_count : goal_is_end(element, ending) ? 0 : RN_NONE;
        site->leg_count = MAX(site->leg_count, goal->leg + 1);
        site->goal_count++;
    }
    if (in_order && site->goal_elsewhere)
        site->leg_count = 0;
    return true;
}
