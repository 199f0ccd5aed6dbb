/* Groups that surround a target: each takes its place in a ring, and then all close in at once. */
#include "mind/surround.h"

#include "base/angle.h"

enum {
    COUNCIL_TICKS = 10,
    MOST_GROUPS = 32, /* That one council sees to. */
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

typedef struct Council {
    Group groups[MOST_GROUPS];
    int count;
} Council;

static bool is_chasing(const RnSelf *self, int32_t target) {
    return rn_is_alive(self->body) && self->mind->state == RONDA_STATE_CHASE &&
           self->mind->order == RN_NONE && !self->mind->paused && self->fight->target == target &&
           !self->fight->in_reach && rn_remembers(self) &&
           rn_body(self, target)->place.layer == self->body->place.layer;
}

/* Each takes part in one plan for a target. */
static bool volunteers(const RnSelf *self) {
    const RnFight *fight = self->fight;
    return fight->target != RN_NONE && is_chasing(self, fight->target) &&
           rn_own(self, RN_SURROUND_RADIUS) > 0 && fight->post.target != fight->target;
}

static void enlist(Council *council, int32_t member, int32_t target, bool planned) {
    Group *group = council->groups;
    while (group < council->groups + council->count && group->target != target)
        group++;
    if (group == council->groups + MOST_GROUPS)
        return;
    if (group == council->groups + council->count || (planned && !group->planned)) {
        council->count += group == council->groups + council->count;
        *group = (Group){target, planned};
    }
    if (group->planned == planned && group->count < MOST_MEMBERS)
        group->members[group->count++] = member;
}

/* Far enough out that nobody is drawn into the fight before the rest are ready. */
static double ring_of(const RnSelf *self) {
    return rn_max(rn_own(self, RN_SURROUND_RADIUS),
                  1.25 * rn_own(self, RN_ATTACK_RANGE) + self->body->radius);
}

static RnPlace place_at(const RnSelf *self, double bearing) {
    RnPlace place = rn_body(self, self->fight->target)->place;
    place.position = rn_add(place.position, rn_scale(rn_direction(bearing), ring_of(self)));
    return place;
}

static double bearing_of(const RnSelf *self) {
    return rn_angle_of(rn_subtract(self->body->place.position,
                                   rn_body(self, self->fight->target)->place.position));
}

/* The bearings at which a member has room to stand, with nothing between it and the target. */
static int find_open_bearings(const RnSelf *self, double *open) {
    RnPlace target = rn_body(self, self->fight->target)->place;
    int count = 0;
    for (int i = 0; i < BEARINGS; i++) {
        RnBody there = *self->body;
        open[count] = 360.0 * i / BEARINGS;
        there.place = place_at(self, open[count]);
        count += rn_walk_is_straight(self->field, &there,
                                     rn_mix(there.place.position, target.position, 0.5)) &&
                 !rn_blocks(&self->field->overlay, RN_STOPS_FEET | RN_STOPS_EYES, there.place,
                            target.position);
    }
    return count;
}

static void sort_by_bearing(RnMinds *minds, Group *group, double *bearings) {
    for (int32_t i = 0; i < group->count; i++) {
        RnSelf self = rn_self(minds, group->members[i]);
        double bearing = bearing_of(&self);
        int32_t k = i;
        for (; k > 0 && bearings[k - 1] > bearing; k--) {
            bearings[k] = bearings[k - 1];
            group->members[k] = group->members[k - 1];
        }
        bearings[k] = bearing;
        group->members[k] = self.index;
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
    RnSelf first = rn_self(minds, group->members[0]);
    int open_count = find_open_bearings(&first, open);
    if (open_count < group->count)
        return;
    sort_by_bearing(minds, group, bearings);
    choose_bearings(bearings, group->count, open, open_count);
    double seconds = 0;
    for (int32_t i = 0; i < group->count; i++) {
        RnSelf self = rn_self(minds, group->members[i]);
        double way = rn_way_length(&self, place_at(&self, bearings[i]));
        seconds = rn_max(seconds, (way + 2 * ring_of(&self)) /
                                      (rn_own(&self, RN_SPEED) * rn_own(&self, RN_CHASE_PACE)));
    }
    int64_t ends = minds->field.tick + GRACE_TICKS + rn_wait_ticks(rn_min(seconds, RN_WAIT_LIMIT));
    for (int32_t i = 0; i < group->count; i++)
        minds->minds[group->members[i]].fight.post =
            (RnPost){group->target, seconds < INFINITY ? group->count : 0, bearings[i], ends};
}

static bool is_cut_off(const RnSelf *self, const Group *group) {
    return !is_chasing(self, group->target) || self->fight->post.members != group->count ||
           self->mind->walk.progress >= RN_NO_WAY || self->field->tick >= self->fight->post.ends;
}

static void review_plan(RnMinds *minds, const Group *group) {
    bool ready = true;
    bool broken = false;
    for (int32_t i = 0; i < group->count && !broken; i++) {
        RnSelf self = rn_self(minds, group->members[i]);
        broken = is_cut_off(&self, group);
        ready =
            ready && !broken &&
            rn_distance(self.body->place.position,
                        place_at(&self, self.fight->post.bearing).position) <= ring_of(&self) / 8;
    }
    for (int32_t i = 0; i < group->count && (ready || broken); i++)
        minds->minds[group->members[i]].fight.post.members = 0;
}

void rn_surround_coordinate(RnMinds *minds) {
    if (minds->field.tick % COUNCIL_TICKS)
        return;
    Council council;
    council.count = 0;
    RN_EACH_BIT (i, &minds->field.nearby.awake) {
        RnSelf self = rn_self(minds, i);
        if (self.fight->post.members)
            enlist(&council, i, self.fight->post.target, true);
        else if (minds->states[i] == RONDA_STATE_CHASE && volunteers(&self))
            enlist(&council, i, self.fight->target, false);
    }
    for (Group *group = council.groups; group < council.groups + council.count; group++)
        if (group->planned)
            review_plan(minds, group);
        else if (group->count > 1)
            make_plan(minds, group);
}

bool rn_surround_act(const RnSelf *self, RnIntent *intent) {
    const RnPost *post = &self->fight->post;
    if (!post->members || !is_chasing(self, post->target))
        return false;
    RnPlace round = place_at(self, rn_angle_toward(bearing_of(self), post->bearing, widest_turn));
    bool clear = rn_walk_is_straight(self->field, self->body, round.position);
    rn_act_walk(intent, clear ? round : place_at(self, post->bearing));
    intent->wish.pace = rn_own(self, RN_CHASE_PACE);
    rn_act_face_target(self, intent);
    return true;
}
