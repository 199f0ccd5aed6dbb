/* Air: a swimmer holds its breath under water, and goes up in time to get it back. */
#include "mind/relief.h"

enum {
    RECOVERY = 4,       /* Ticks of air that one tick at the surface restores. */
    OPENING_TRIES = 64, /* Places along the surface, to each side, that it thinks of going up at. */
};

static bool holds_breath(const RnMover *mover) {
    return mover->swims && mover->air && mover->moves != RN_FLIES;
}

bool rn_may_need_air(const RnGraph *graph, const RnLadder *ladder) {
    if (!graph->courses || !(graph->scene->features & RN_WATER))
        return false;
    RnMover mover = rn_mover_of(ladder);
    return holds_breath(&mover);
}

/* How far under the surface its middle is. It can breathe within half its radius of that. */
static double depth_of(const RnSelf *self) {
    const RnScene *scene = self->field->scene;
    RnPlace spot = rn_spot_of(self->body);
    if (!scene->side)
        return rn_water_depth(scene, spot) - rn_roam_of(self->field, self->body)->afloat;
    const RnWall *water = rn_terrain_at(scene, RN_WATER, spot);
    return water ? spot.position.y - water->box.least.y : 0;
}

void rn_breathe(const RnSelf *self) {
    RnRoam *roam = rn_roam_of(self->field, self->body);
    if (!holds_breath(&roam->mover) || self->field->tick <= 0 || !rn_is_alive(self->body))
        return;
    double stride = rn_own(self, RN_SPEED) / RONDA_TICKS_PER_SECOND;
    if (!self->field->scene->side)
        roam->afloat = rn_clamp(roam->afloat + (roam->surfacing ? stride : -stride), 0,
                                rn_water_depth(self->field->scene, rn_spot_of(self->body)));
    double depth = depth_of(self);
    bool under = depth > roam->mover.radius / 2;
    roam->breath = (int32_t)rn_clamp(roam->breath + (under ? 1 : -RECOVERY), 0, roam->mover.air);
    if (under && roam->breath + depth / stride >= roam->mover.air)
        roam->surfacing = true;
    else if (!roam->breath)
        roam->surfacing = false;
}

/* The nearest place at the surface that no wall covers. */
static bool find_opening(const RnSelf *self, RnPlace *opening) {
    const RnScene *scene = self->field->scene;
    const RnMover *mover = &rn_roam_of(self->field, self->body)->mover;
    RnPlace here = rn_spot_of(self->body);
    const RnWall *water = rn_terrain_at(scene, RN_WATER, here);
    for (int i = 1; water && i <= 2 * OPENING_TRIES; i++) {
        int steps = i % 2 ? -(i / 2) : i / 2;
        double x = (floor(here.position.x / mover->radius + 0.5) + 2 * steps) * mover->radius;
        RnPlace spot = {{steps ? x : here.position.x, water->box.least.y}, here.layer, 0};
        if (rn_terrain_at(scene, RN_WATER, spot) &&
            !rn_crowder(scene, mover, spot, mover->radius)) {
            *opening = (RnPlace){spot.position, spot.layer};
            return true;
        }
    }
    return false;
}

/* Seen from the top, it only has to stay where it is. */
bool rn_claim_air(const RnSelf *self, RnIntent *intent) {
    if (!self->field->roams || !rn_roam_of(self->field, self->body)->surfacing)
        return false;
    RnPlace opening;
    if (self->field->scene->side && depth_of(self) > 0) {
        if (!find_opening(self, &opening))
            return false;
        rn_act_walk(intent, opening);
    }
    intent->reason = RONDA_REASON_AIR;
    return true;
}
