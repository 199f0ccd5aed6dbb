/* Dead reckoning: the fewest words that keep a proxy moving like the thing that it stands for. */
#include "net/reckoning.h"

#include "base/angle.h"

enum {
    HORIZON = 2 * RONDA_TICKS_PER_SECOND, /* How far ahead a guess goes. */
    TURN_HORIZON = 170,                   /* Degrees. */
};

/* One thing's corrections in one tick. */
typedef struct Reckoning {
    const RnSighting *truth;
    RnTolerance tolerance;
    int64_t tick;
    int64_t ridden;  /* Ticks of its interval so far; RN_NONE unless it is riding on. */
    RnMotion motion; /* With the messages so far obeyed. */
    RnPose shown;
    RnMessage *messages;
    int count;
} Reckoning;

static bool is_within(const RnPose *a, const RnPose *b, double distance) {
    double square = 0;
    for (int axis = 0; axis < 3; axis++)
        square += (a->place[axis] - b->place[axis]) * (a->place[axis] - b->place[axis]);
    return square <= distance * distance;
}

static bool faces_right(const Reckoning *reckoning, double facing) {
    double truth = reckoning->truth->pose.facing;
    return fabs(truth - facing) <= reckoning->tolerance.angle ||
           fabs(rn_angle_between(facing, truth)) <= reckoning->tolerance.angle;
}

static void say(Reckoning *reckoning, RnMessage message) {
    reckoning->messages[reckoning->count++] = message;
    rn_motion_obey(&reckoning->motion, &message, reckoning->tick);
    reckoning->shown = rn_motion_pose(&reckoning->motion, reckoning->tick);
}

static void say_position(Reckoning *reckoning) {
    const double *place = reckoning->truth->pose.place;
    say(reckoning,
        (RnMessage){RN_SAY_POSITION,
                    .numbers = {rn_grains(place[0]), rn_grains(place[1]), rn_grains(place[2])}});
}

/* Heads for a point, while its height goes on changing as it has in the last tick. */
static void say_move(Reckoning *reckoning, const RnLastSent *trail, RondaVector to, int64_t ticks,
                     int64_t aim) {
    double z = reckoning->truth->pose.place[2];
    z += (z - trail->pose.place[2]) * (double)ticks;
    say(reckoning, (RnMessage){RN_SAY_MOVE, .numbers = {rn_grains(to.x), rn_grains(to.y),
                                                        rn_grains(z), ticks, aim}});
}

/* What is left of an earlier guess is put right first, so that a whole interval starts out exact.
 */
static void follow_rails(Reckoning *reckoning, RnLastSent *trail) {
    const RnSighting *truth = reckoning->truth;
    const RnRider *rider = &truth->seat->rider;
    if (trail->interval == rider->began &&
        is_within(&reckoning->shown, &truth->pose, reckoning->tolerance.distance))
        return;
    trail->interval = rider->began;
    if (!is_within(&reckoning->shown, &truth->pose, 1.0 / RN_GRAIN))
        say_position(reckoning);
    int64_t left = rider->duration - reckoning->ridden;
    if (rider->leg == RN_NONE)
        say(reckoning, (RnMessage){RN_SAY_STOP, .numbers = {rn_grains(rider->facing)}});
    else
        say_move(reckoning, trail, truth->bound, left < RN_TICKS_LIMIT ? left : RN_TICKS_LIMIT,
                 rn_grains(rider->facing));
}

/* One that stands is put exactly in its place, since nothing would mend it later. */
static void follow_freely(Reckoning *reckoning, RnLastSent *trail) {
    const RnPose *truth = &reckoning->truth->pose;
    bool stands = is_within(truth, &trail->pose, 0);
    trail->interval = RN_NONE;
    if (stands == !reckoning->motion.glide.ticks &&
        is_within(&reckoning->shown, truth,
                  stands ? 1.0 / RN_GRAIN : reckoning->tolerance.distance))
        return;
    int64_t aim = faces_right(reckoning, reckoning->shown.facing) ? reckoning->motion.gaze.aim
                                                                  : rn_grains(truth->facing);
    if (!is_within(&reckoning->shown, truth, 1.0 / RN_GRAIN))
        say_position(reckoning);
    RondaVector here = {truth->place[0], truth->place[1]};
    RondaVector last = {trail->pose.place[0], trail->pose.place[1]};
    if (!stands)
        say_move(reckoning, trail, rn_mix(last, here, 1 + HORIZON), HORIZON, aim);
    else if (reckoning->motion.glide.ticks)
        say(reckoning, (RnMessage){RN_SAY_STOP, .numbers = {aim}});
}

static RnMessage gaze_of_rider(const RnSeat *seat, int64_t ridden) {
    return (RnMessage){RN_SAY_GAZE,
                       .numbers = {rn_grains(seat->rider.turned), rn_grains(seat->rider.facing),
                                   rn_grains(seat->pacing.turn * RONDA_TICKS_PER_SECOND),
                                   rn_grains(seat->pacing.look), seat->pacing.look_ticks, ridden}};
}

/* A turn that has kept its pace for two ticks is taken to go on. */
static RnMessage gaze_guessed(double facing, double turn, double last_turn) {
    int64_t rate = fabs(turn - last_turn) < fabs(turn) / 2
                       ? rn_grains(fabs(turn) * RONDA_TICKS_PER_SECOND)
                       : 0;
    double aim = rate ? rn_angle_wrap(facing + (turn < 0 ? -TURN_HORIZON : TURN_HORIZON)) : facing;
    return (RnMessage){RN_SAY_GAZE, .numbers = {rn_grains(facing), rn_grains(aim), rate}};
}

static void follow_gaze(Reckoning *reckoning, double turn, double last_turn) {
    if (faces_right(reckoning, reckoning->shown.facing))
        return;
    if (reckoning->ridden != RN_NONE) {
        RnMessage gaze = gaze_of_rider(reckoning->truth->seat, reckoning->ridden);
        RnMotion tried = reckoning->motion;
        rn_motion_obey(&tried, &gaze, reckoning->tick);
        if (faces_right(reckoning, rn_motion_pose(&tried, reckoning->tick).facing)) {
            say(reckoning, gaze);
            return;
        }
    }
    say(reckoning, gaze_guessed(reckoning->truth->pose.facing, turn, last_turn));
}

RnLastSent rn_last_sent_begin(const RnSighting *sighting) {
    return (RnLastSent){sighting->pose, 0, sighting->seat ? sighting->seat->offset : 0, RN_NONE};
}

void rn_last_sent_skip(RnLastSent *trail, const RnSighting *sighting, int32_t lapse) {
    const RnPose *now = &sighting->pose;
    for (int axis = 0; axis < 3; axis++)
        trail->pose.place[axis] =
            now->place[axis] + (trail->pose.place[axis] - now->place[axis]) / lapse;
    trail->pose.facing =
        rn_angle_wrap(now->facing + rn_angle_between(now->facing, trail->pose.facing) / lapse);
}

int rn_reckon(RnLastSent *trail, const RnMotion *motion, const RnSighting *sighting,
              RnTolerance tolerance, int64_t tick, int64_t world_tick,
              RnMessage messages[RN_CORRECTION_LIMIT]) {
    const RnSeat *seat = sighting->seat;
    bool rides = seat && seat->offset == trail->offset && world_tick >= 0;
    Reckoning reckoning = {.truth = sighting,
                           .tolerance = tolerance,
                           .tick = tick,
                           .ridden =
                               rides ? world_tick + seat->offset - seat->rider.began : RN_NONE,
                           .motion = *motion,
                           .shown = rn_motion_pose(motion, tick),
                           .messages = messages};
    if (rides)
        follow_rails(&reckoning, trail);
    else
        follow_freely(&reckoning, trail);
    double facing = sighting->pose.facing;
    double turn = facing == trail->pose.facing ? 0 : rn_angle_between(trail->pose.facing, facing);
    follow_gaze(&reckoning, turn, trail->turn);
    *trail = (RnLastSent){sighting->pose, turn, seat ? seat->offset : 0, trail->interval};
    return reckoning.count;
}
