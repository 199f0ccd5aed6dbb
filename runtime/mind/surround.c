/* Groups that surround a target: each takes its place in a ring, and then all close in at once.
 *
 * A plan has 2 to 12 members. They drop it if one dies, is paused or staggered, loses the
 * target, comes within reach of it, finds no way, or is two seconds late. */
#include "mind/surround.h"

#include "base/angle.h"
#include "mind/targets.h"

enum {
    REVIEW_TICKS = 10,
    MOST_GROUPS = 32, /* That one review sees to. */
    MOST_MEMBERS = 12,
    BEARINGS = 24,     /* That places are chosen among. */
    GRACE_TICKS = 120, /* Beyond what the longest walk should take. */
};

static const double widest_turn = 30; /* Degrees round the ring that it walks in a straight line. */

/* Those after one target: the members of its plan, or else those who could make one. */
typedef struct Group {
    int32_t target;
    bool planned;
    int32_t count;
    int32_t members[MOST_MEMBERS];
} Group;

typedef struct Review {
    Group groups[MOST_GROUPS];
    int count;
} Review;

static bool is_chasing(const RnAgent *agent, int32_t target) {
    return rn_is_alive(agent->body) && agent->mind->state == RONDA_STATE_CHASE &&
           agent->mind->order == RN_NONE && !agent->mind->paused &&
           agent->fight->target == target && !agent->fight->in_reach && rn_remembers(agent) &&
           rn_body(agent, target)->place.layer == agent->body->place.layer;
}

/* Each takes part in one plan for a target. */
static bool volunteers(const RnAgent *agent) {
    const RnFight *fight = agent->fight;
    return fight->target != RN_NONE && is_chasing(agent, fight->target) &&
           rn_setting_of(agent, RN_SURROUND_RADIUS) > 0 && fight->ring_slot.target != fight->target;
}

static void enlist(Review *review, int32_t member, int32_t target, bool planned) {
    Group *group = review->groups;
    while (group < review->groups + review->count && group->target != target)
        group++;
    if (group == review->groups + MOST_GROUPS)
        return;
    if (group == review->groups + review->count || (planned && !group->planned)) {
        review->count += group == review->groups + review->count;
        *group = (Group){target, planned};
    }
    if (group->planned == planned && group->count < MOST_MEMBERS)
        group->members[group->count++] = member;
}

/* Far enough out that nobody is drawn into the fight before the rest are ready. */
static double ring_of(const RnAgent *agent) {
    return rn_max(rn_setting_of(agent, RN_SURROUND_RADIUS),
                  1.25 * rn_setting_of(agent, RN_ATTACK_RANGE) + agent->body->radius);
}

static RnPlace place_at(const RnAgent *agent, double bearing) {
    RnPlace place = rn_body(agent, agent->fight->target)->place;
    place.position = rn_add(place.position, rn_scale(rn_direction(bearing), ring_of(agent)));
    return place;
}

static double bearing_of(const RnAgent *agent) {
    return rn_angle_of(rn_subtract(agent->body->place.position,
                                   rn_body(agent, agent->fight->target)->place.position));
}

/* The bearings at which a member has room to stand, with nothing between it and the target. */
static int find_open_bearings(const RnAgent *agent, double *open) {
    RnPlace target = rn_body(agent, agent->fight->target)->place;
    double height = agent->body->mover->height;
    int count = 0;
    for (int i = 0; i < BEARINGS; i++) {
        RnBody there = *agent->body;
        open[count] = 360.0 * i / BEARINGS;
        there.place = place_at(agent, open[count]);
        count +=
            rn_can_go_straight(agent->field, &there,
                               rn_mix(there.place.position, target.position, 0.5)) &&
            !rn_bodies_are_parted(&agent->field->overlay, RN_STOPS_FEET | RN_STOPS_EYES,
                                  rn_feet_at(agent, there.place, target), height, target, height);
    }
    return count;
}

static void sort_by_bearing(RnMinds *minds, Group *group, double *bearings) {
    for (int32_t i = 0; i < group->count; i++) {
        RnAgent agent = rn_agent(minds, group->members[i]);
        double bearing = bearing_of(&agent);
        int32_t k = i;
        for (; k > 0 && bearings[k - 1] > bearing; k--) {
            bearings[k] = bearings[k - 1];
            group->members[k] = group->members[k - 1];
        }
        bearings[k] = bearing;
        group->members[k] = agent.index;
    }
}

/* Spaces the members evenly over the open bearings, in the order in which they stand, so that no
 * two cross. Of the ways to turn that pattern, it takes the one with the least walking round. */
static void choose_bearings(double *bearings, int32_t count, const double *open, int open_count) {
    int best = 0;
    double least = INFINITY;
    for (int first = 0; first < open_count; first++) {
        double cost = 0;
        for (int32_t i = 0; i < count; i++) {
            double turn =
                rn_angle_between(bearings[i], open[(first + i * open_count / count) % open_count]);
            cost += turn * turn;
        }
        best = cost < least ? first : best;
        least = rn_min(cost, least);
    }
    for (int32_t i = 0; i < count; i++)
        bearings[i] = open[(best + i * open_count / count) % open_count];
}

/* Where there is no room for a ring, or no way to a place, they simply chase. */
static void make_plan(RnMinds *minds, Group *group) {
    double open[BEARINGS];
    double bearings[MOST_MEMBERS];
    RnAgent first = rn_agent(minds, group->members[0]);
    int open_count = find_open_bearings(&first, open);
    if (open_count < group->count)
        return;
    sort_by_bearing(minds, group, bearings);
    choose_bearings(bearings, group->count, open, open_count);
    double seconds = 0;
    for (int32_t i = 0; i < group->count; i++) {
        RnAgent agent = rn_agent(minds, group->members[i]);
        double way = rn_path_length(&agent, place_at(&agent, bearings[i]));
        seconds =
            rn_max(seconds, (way + 2 * ring_of(&agent)) / (rn_setting_of(&agent, RN_SPEED) *
                                                           rn_setting_of(&agent, RN_CHASE_PACE)));
    }
    int64_t ends = minds->field.tick + GRACE_TICKS + rn_wait_ticks(rn_min(seconds, RN_WAIT_LIMIT));
    for (int32_t i = 0; i < group->count; i++)
        minds->minds[group->members[i]].fight.ring_slot =
            (RnRingSlot){group->target, seconds < INFINITY ? group->count : 0, bearings[i], ends};
}

static bool is_cut_off(const RnAgent *agent, const Group *group) {
    return !is_chasing(agent, group->target) || agent->fight->ring_slot.members != group->count ||
           agent->mind->follower.progress >= RN_NO_PATH ||
           agent->field->tick >= agent->fight->ring_slot.ends;
}

static void review_plan(RnMinds *minds, const Group *group) {
    bool ready = true;
    bool broken = false;
    for (int32_t i = 0; i < group->count && !broken; i++) {
        RnAgent agent = rn_agent(minds, group->members[i]);
        broken = is_cut_off(&agent, group);
        ready = ready && !broken &&
                rn_distance(agent.body->place.position,
                            place_at(&agent, agent.fight->ring_slot.bearing).position) <=
                    ring_of(&agent) / 8;
    }
    for (int32_t i = 0; i < group->count && (ready || broken); i++)
        minds->minds[group->members[i]].fight.ring_slot.members = 0;
}

void rn_surround_coordinate(RnMinds *minds) {
    if (!minds->anyone_surrounds || minds->field.tick % REVIEW_TICKS)
        return;
    Review review;
    review.count = 0;
    RN_EACH_BIT (i, &minds->field.nearby.awake) {
        RnAgent agent = rn_agent(minds, i);
        if (agent.fight->ring_slot.members)
            enlist(&review, i, agent.fight->ring_slot.target, true);
        else if (minds->states[i] == RONDA_STATE_CHASE && volunteers(&agent))
            enlist(&review, i, agent.fight->target, false);
    }
    for (Group *group = review.groups; group < review.groups + review.count; group++)
        if (group->planned)
            review_plan(minds, group);
        else if (group->count > 1)
            make_plan(minds, group);
}

bool rn_surround_act(const RnAgent *agent, RnIntent *intent) {
    const RnRingSlot *ring_slot = &agent->fight->ring_slot;
    if (!ring_slot->members || !is_chasing(agent, ring_slot->target))
        return false;
    RnPlace round =
        place_at(agent, rn_angle_toward(bearing_of(agent), ring_slot->bearing, widest_turn));
    bool clear = rn_can_go_straight(agent->field, agent->body, round.position);
    rn_act_walk(intent, clear ? round : place_at(agent, ring_slot->bearing));
    intent->wish.pace = rn_setting_of(agent, RN_CHASE_PACE);
    rn_act_face_target(agent, intent);
    return true;
}
