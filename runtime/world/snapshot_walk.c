/* How an enemy is getting about, in a snapshot. */
#include "patrol/pose.h"
#include "world/snapshot.h"

static const RondaVector nowhere = {0};

static void code_passage(RnCodec *codec, RnPassage *passage, RnPassageKind usual) {
    rn_code_whole(codec, passage->kind, usual, 0, RN_LANE_CHANGE);
    rn_code_count(codec, passage->ticks, INT32_MAX);
    rn_code_amount(codec, passage->arch, 0);
}

static void code_leap(RnSnapshot *snapshot, RnLeap *leap) {
    RnCodec *codec = &snapshot->codec;
    RnRecord item = rn_item_open(codec);
    rn_code_place(snapshot, &leap->from, nowhere);
    rn_code_real(codec, leap->from.z, 0);
    rn_code_place(snapshot, &leap->to, nowhere);
    rn_code_real(codec, leap->to.z, 0);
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

void rn_code_walk(RnSnapshot *snapshot, const RnSelf *self) {
    RnCodec *codec = &snapshot->codec;
    RnWalk *walk = &self->mind->walk;
    RnRecord outer = rn_part_open(codec);
    rn_code_place(snapshot, &walk->goal, self->fight->seen.position);
    rn_code_tick(codec, walk->planned);
    rn_code_count(codec, walk->revision, INT32_MAX);
    rn_code_count(codec, walk->progress, RN_HALTED);
    rn_code_count(codec, walk->count, RN_WALK_CORNERS);
    rn_code_count(codec, walk->next, walk->count);
    rn_code_flag(codec, walk->partial, false);
    rn_code_flag(codec, walk->leaping, false);
    rn_code_flag(codec, walk->astray, false);
    rn_code_vector(codec, &walk->start, nowhere);
    rn_code_real(codec, walk->rest, 0);
    for (RnWaypoint *corner = walk->corners; corner < walk->corners + walk->count; corner++) {
        RnRecord item = rn_item_open(codec);
        rn_code_place(snapshot, &corner->place, walk->goal.position);
        rn_code_index(codec, corner->gap, INT32_MAX);
        rn_code_real(codec, corner->place.z, 0);
        code_passage(codec, &corner->passage, RN_STRAIGHT);
        rn_item_close(codec, item);
    }
    rn_code_real(codec, walk->goal.z, 0);
    rn_code_flag(codec, walk->outdated, false);
    rn_code_flag(codec, walk->committed, false);
    rn_code_flag(codec, walk->settled, false);
    code_stall(codec, &walk->stall);
    if (walk->leaping && snapshot->version > 1)
        code_leap(snapshot, &walk->leap);
    rn_code_require(codec,
                    walk->next < walk->count || walk->partial || walk->progress != RN_WALKING);
    rn_part_close(codec, outer);
}

static void code_air_and_hop(RnCodec *codec, RnMind *mind) {
    rn_code_flag(codec, mind->breath.surfacing, false);
    rn_code_count(codec, mind->breath.used, INT32_MAX - 1);
    rn_code_count(codec, mind->hop, INT32_MAX - 1);
    rn_code_amount(codec, mind->breath.afloat, 0);
    rn_code_real(codec, mind->home.z, 0);
}

/* Version 1 had this record only in a level with relief, with the heights of the way's corners. */
static void load_first_heights(RnSnapshot *snapshot, RnMind *mind) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_item_open(codec);
    rn_load_field(codec); /* Whether it had been given a height yet. */
    code_air_and_hop(codec, mind);
    for (RnWaypoint *corner = mind->walk.corners; corner < mind->walk.corners + mind->walk.count;
         corner++) {
        RnRecord item = rn_item_open(codec);
        rn_code_real(codec, corner->place.z, 0);
        code_passage(codec, &corner->passage, RN_IMPASSABLE);
        rn_item_close(codec, item);
    }
    if (mind->walk.leaping)
        code_leap(snapshot, &mind->walk.leap);
    rn_item_close(codec, outer);
}

/* Its ways are planned anew. It crossed a gap on the navmesh with no leap of its own. */
static void migrate_from_first(RnSnapshot *snapshot, const RnSelf *self) {
    RnMind *mind = self->mind;
    RnWalk *walk = &mind->walk;
    if (self->all->riding->movers)
        load_first_heights(snapshot, mind);
    if (snapshot->codec.failed ||
        !rn_code_require(&snapshot->codec, !walk->leaping || walk->next < walk->count))
        return;
    if (walk->leaping && walk->leap.elapsed >= walk->leap.passage.ticks) {
        RnLeap leap = {self->body->place, walk->corners[walk->next].place, {RN_JUMP}};
        leap.to.z = leap.from.z;
        double seconds = rn_places_apart(leap.from, leap.to) / rn_own(self, RN_SPEED);
        leap.passage.ticks = (int32_t)rn_min(seconds * RONDA_TICKS_PER_SECOND + 1, INT32_MAX);
        walk->leap = leap;
    }
    if (walk->progress == RN_WALKING)
        walk->progress = RN_UNPLANNED;
    if (!rn_is_riding(self) && mind->routed && !rn_marches(self))
        mind->lift = rn_rail_pose(self->all->riding, self->index).lift;
}

void rn_code_heights(RnSnapshot *snapshot, const RnSelf *self) {
    RnCodec *codec = &snapshot->codec;
    if (snapshot->version == 1) {
        migrate_from_first(snapshot, self);
        return;
    }
    RnMind *mind = self->mind;
    RnRecord outer = rn_part_open(codec);
    code_air_and_hop(codec, mind);
    rn_code_real(codec, mind->lift, 0);
    rn_part_close(codec, outer);
}
