/* How an enemy is getting about, in a snapshot. */
#include "patrol/pose.h"
#include "world/snapshot.h"

static const RondaVector nowhere = {0};

static void code_passage(RnCodec *codec, RnPassage *passage, RnPassageKind usual) {
    rn_code_whole(codec, passage->kind, usual, 0, RN_SPATIAL_JUMP);
    rn_code_count(codec, passage->ticks, INT32_MAX);
    rn_code_amount(codec, passage->arch, 0);
}

static void code_leap(RnSnapshot *snapshot, RnLeap *leap) {
    RnCodec *codec = &snapshot->codec;
    RnRecord item = rn_item_open(codec);
    rn_code_place(snapshot, &leap->from, nowhere);
    rn_code_first_height(snapshot, &leap->from);
    rn_code_place(snapshot, &leap->to, nowhere);
    rn_code_first_height(snapshot, &leap->to);
    code_passage(codec, &leap->passage, RN_IMPASSABLE);
    rn_code_count(codec, leap->elapsed, INT32_MAX - 1);
    if (snapshot->version == 1)
        rn_load_whole(codec, 0, -RN_SAVED_TICKS, RN_SAVED_TICKS); /* The tick of its last step. */
    rn_item_close(codec, item);
}

static void code_stall(RnCodec *codec, RnStall *stall) {
    RnRecord outer = rn_part_open(codec);
    rn_code_vector(codec, &stall->last_step, nowhere);
    rn_code_tick(codec, stall->reversed);
    rn_code_vector(codec, &stall->anchor, nowhere);
    rn_code_number(codec, stall->hindered, 0, 0, INFINITY);
    rn_code_vector(codec, &stall->goal, nowhere);
    rn_code_number(codec, stall->best_left, 0, -RN_SAVED_SIZE, INFINITY);
    rn_code_count(codec, stall->fruitless, INT16_MAX);
    rn_code_count(codec, stall->jostled, INT16_MAX);
    rn_part_close(codec, outer);
}

void rn_code_follower(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    RnPathFollower *follower = &agent->mind->follower;
    RnRecord outer = rn_part_open(codec);
    rn_code_place(snapshot, &follower->goal, agent->fight->seen.position);
    rn_code_tick(codec, follower->planned);
    rn_code_count(codec, follower->revision, INT32_MAX);
    rn_code_count(codec, follower->progress, RN_HALTED);
    rn_code_count(codec, follower->count, RN_FOLLOWER_CORNERS);
    rn_code_count(codec, follower->next, follower->count);
    rn_code_flag(codec, follower->partial, false);
    rn_code_flag(codec, follower->leaping, false);
    rn_code_flag(codec, follower->astray, false);
    rn_code_vector(codec, &follower->start, nowhere);
    rn_code_real(codec, follower->rest, 0);
    for (RnWaypoint *corner = follower->corners; corner < follower->corners + follower->count;
         corner++) {
        RnRecord item = rn_item_open(codec);
        rn_code_place(snapshot, &corner->place, follower->goal.position);
        rn_code_index(codec, corner->gap, INT32_MAX);
        rn_code_first_height(snapshot, &corner->place);
        code_passage(codec, &corner->passage, RN_STRAIGHT);
        rn_item_close(codec, item);
    }
    rn_code_first_height(snapshot, &follower->goal);
    rn_code_flag(codec, follower->outdated, false);
    rn_code_flag(codec, follower->committed, false);
    rn_code_flag(codec, follower->wants_search, false);
    rn_code_flag(codec, follower->settled, false);
    code_stall(codec, &follower->stall);
    rn_code_count(codec, follower->push_left, INT32_MAX);
    rn_code_vector(codec, &follower->push, nowhere);
    if (follower->leaping && snapshot->version > 1)
        code_leap(snapshot, &follower->leap);
    rn_code_require(codec, follower->next < follower->count || follower->partial ||
                               follower->progress != RN_WALKING);
    rn_part_close(codec, outer);
}

static void code_air_and_hop(RnCodec *codec, RnMind *mind) {
    rn_code_flag(codec, mind->breath.surfacing, false);
    rn_code_count(codec, mind->breath.used, INT32_MAX - 1);
    rn_code_count(codec, mind->hop, INT32_MAX - 1);
    rn_code_amount(codec, mind->breath.afloat, 0);
}

/* Version 1 had this record only in a level with relief, with the heights of the way's corners. */
static void load_first_heights(RnSnapshot *snapshot, RnMind *mind) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_item_open(codec);
    rn_load_field(codec); /* Whether it had been given a height yet. */
    code_air_and_hop(codec, mind);
    rn_code_first_height(snapshot, &mind->home);
    for (RnWaypoint *corner = mind->follower.corners;
         corner < mind->follower.corners + mind->follower.count; corner++) {
        RnRecord item = rn_item_open(codec);
        rn_code_real(codec, corner->place.z, 0);
        code_passage(codec, &corner->passage, RN_IMPASSABLE);
        rn_item_close(codec, item);
    }
    if (mind->follower.leaping)
        code_leap(snapshot, &mind->follower.leap);
    rn_item_close(codec, outer);
}

/* Its ways are planned anew. It crossed a gap on the navmesh with no leap of its own. */
static void migrate_from_first(RnSnapshot *snapshot, const RnAgent *agent) {
    RnMind *mind = agent->mind;
    RnPathFollower *follower = &mind->follower;
    if (agent->all->riding->movers)
        load_first_heights(snapshot, mind);
    if (snapshot->codec.failed ||
        !rn_code_require(&snapshot->codec, !follower->leaping || follower->next < follower->count))
        return;
    if (follower->leaping && follower->leap.elapsed >= follower->leap.passage.ticks) {
        RnLeap leap = {agent->body->place, follower->corners[follower->next].place, {RN_JUMP}};
        leap.to.z = leap.from.z;
        double seconds = rn_places_apart(leap.from, leap.to) / rn_setting_of(agent, RN_SPEED);
        leap.passage.ticks = (int32_t)rn_min(seconds * RONDA_TICKS_PER_SECOND + 1, INT32_MAX);
        follower->leap = leap;
    }
    if (follower->progress == RN_WALKING)
        follower->progress = RN_UNPLANNED;
    if (!rn_is_riding(agent) && mind->routed && !rn_marches(agent))
        mind->lift = rn_rail_pose(agent->all->riding, agent->index).lift;
}

void rn_code_heights(RnSnapshot *snapshot, const RnAgent *agent) {
    RnCodec *codec = &snapshot->codec;
    if (snapshot->version == 1) {
        migrate_from_first(snapshot, agent);
        return;
    }
    RnMind *mind = agent->mind;
    RnRecord outer = rn_part_open(codec);
    code_air_and_hop(codec, mind);
    rn_code_real(codec, mind->lift, 0);
    rn_part_close(codec, outer);
}
