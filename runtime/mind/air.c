/* Air: a swimmer holds its breath under water, and goes up in time to get it back. */
#include "mind/gravity.h"

enum {
    RECOVERY = 4,       /* Ticks of air that one tick at the surface restores. */
    OPENING_TRIES = 64, /* Places along the surface, to each side, that it thinks of going up at. */
};

/* How far under the surface its middle is. It can breathe within half its radius of that. */
static double depth_of(const RnAgent *agent) {
    const RnScene *scene = agent->field->scene;
    RnPlace spot = agent->body->place;
    if (!scene->side)
        return rn_water_depth(scene, spot) - agent->mind->breath.afloat;
    const RnWall *water = rn_terrain_at(scene, RN_WATER, spot);
    return water ? spot.position.y - water->box.least.y : 0;
}

/* Seen from the top, it leaves the bed to breathe, or to strike at someone close by. */
static void rise_or_dive(const RnAgent *agent, double stride) {
    RnMind *mind = agent->mind;
    RnPlace here = agent->body->place;
    double rise = mind->breath.surfacing ? stride : -stride;
    if (rn_is_hunting(agent) && !mind->breath.surfacing) {
        RnPlace target = rn_target_place(agent);
        double above =
            target.z - rn_top_surface(agent->field->scene, agent->body->mover, here) - mind->lift;
        double near = rn_setting_of(agent, RN_ATTACK_RANGE) + agent->body->radius + above;
        if (rn_distance(here.position, target.position) <= near)
            rise = above - mind->breath.afloat;
    }
    mind->breath.afloat = rn_clamp(mind->breath.afloat + rn_clamp(rise, -stride, stride), 0,
                                   rn_water_depth(agent->field->scene, here));
}

void rn_breathe(const RnAgent *agent) {
    const RnScene *scene = agent->field->scene;
    const RnMover *mover = agent->body->mover;
    RnBreath *breath = &agent->mind->breath;
    if (!mover->swims || mover->moves == RN_FLIES || !(scene->features & RN_WATER) ||
        scene->models || agent->field->tick <= 0 || !rn_is_alive(agent->body))
        return;
    double stride = rn_setting_of(agent, RN_SPEED) / RONDA_TICKS_PER_SECOND;
    if (!scene->side)
        rise_or_dive(agent, stride);
    if (!mover->air)
        return;
    double depth = depth_of(agent);
    bool under = depth > mover->radius / 2;
    breath->used = (int32_t)rn_clamp(breath->used + (under ? 1 : -RECOVERY), 0, mover->air);
    if (under && breath->used + depth / stride >= mover->air)
        breath->surfacing = true;
    else if (!breath->used)
        breath->surfacing = false;
}

/* The nearest place at the surface that no wall covers. */
static bool find_opening(const RnAgent *agent, RnPlace *opening) {
    const RnScene *scene = agent->field->scene;
    const RnMover *mover = agent->body->mover;
    RnPlace here = agent->body->place;
    const RnWall *water = rn_terrain_at(scene, RN_WATER, here);
    for (int i = 1; water && i <= 2 * OPENING_TRIES; i++) {
        int steps = i % 2 ? -(i / 2) : i / 2;
        double x = (floor(here.position.x / mover->radius + 0.5) + 2 * steps) * mover->radius;
        RnPlace spot = {{steps ? x : here.position.x, water->box.least.y}, here.layer, 0};
        if (rn_terrain_at(scene, RN_WATER, spot) &&
            !rn_overlapping_wall(scene, mover, spot, mover->radius)) {
            *opening = (RnPlace){spot.position, spot.layer};
            return true;
        }
    }
    return false;
}

/* Seen from the top, it only has to stay where it is. */
bool rn_claim_air(const RnAgent *agent, RnIntent *intent) {
    if (!agent->mind->breath.surfacing)
        return false;
    RnPlace opening;
    if (agent->field->scene->side && depth_of(agent) > 0) {
        if (!find_opening(agent, &opening))
            return false;
        rn_act_walk(intent, opening);
    }
    intent->reason = RONDA_REASON_AIR;
    return true;
}
