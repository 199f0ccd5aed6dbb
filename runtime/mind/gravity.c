/* Where gravity, the ground and the water put each enemy that is awake, once all have moved. */
#include "mind/gravity.h"

#include "mind/orders.h"

/* One that has no rails is at home where it first lands. */
static void fall(const RnSelf *self) {
    RnMind *mind = self->mind;
    RnWalk *walk = &mind->walk;
    bool dead = mind->state == RONDA_STATE_DEAD;
    bool thrown = self->fight->arms.lunge_left || self->fight->dodge_left;
    if (!walk->settled && !walk->leaping &&
        (dead || (self->body->mover->moves != RN_FLIES && !thrown)) &&
        rn_leap_fall(self->field, walk, self->body) && !mind->routed &&
        rn_same(mind->home.position, self->body->place.position))
        mind->home = walk->leap.to;
    if (dead && walk->leaping)
        rn_leap_on(self->field, walk, self->body);
}

/* A dead flyer drops onto whatever is under it. */
static double flying_height(const RnSelf *self) {
    const RnScene *scene = self->field->scene;
    RnPlace place = self->body->place;
    if (self->mind->state != RONDA_STATE_DEAD)
        return rn_max(place.z, rn_ground_height(scene, place));
    double dead_for = (double)(self->tick - self->mind->changed);
    double drop = scene->gravity * dead_for / (RONDA_TICKS_PER_SECOND * RONDA_TICKS_PER_SECOND);
    double landing = rn_top_landing(scene, place);
    self->mind->walk.settled = place.z - drop <= landing;
    return rn_max(place.z - drop, landing);
}

static double standing_height(const RnSelf *self) {
    const RnScene *scene = self->field->scene;
    const RnMover *mover = self->body->mover;
    RnMind *mind = self->mind;
    int32_t ticks = mover->moves == RN_HOPS ? rn_hop_ticks(mover, scene->gravity) : 1;
    if (mind->hop || (!rn_same(self->body->velocity, (RondaVector){0}) && rn_is_alive(self->body)))
        mind->hop = (mind->hop + 1) % ticks;
    mind->walk.settled = !mind->hop;
    return rn_top_surface(scene, mover, self->body->place) + mind->breath.afloat + mind->lift +
           rn_arc_height(mover->hop_height, (double)mind->hop / ticks);
}

void rn_apply_gravity(const RnSelf *self) {
    RnRiding *riding = self->all->riding;
    RnBody *body = self->body;
    bool paused = rn_is_paused(self) && rn_is_alive(body);
    if (!paused)
        rn_breathe(self);
    if (rn_is_riding(self)) {
        body->place.z = riding->heights[self->index] += self->mind->breath.afloat;
        return;
    }
    if (paused || (self->mind->state == RONDA_STATE_IDLE && self->mind->routed))
        return;
    if (self->field->scene->side)
        fall(self);
    else
        body->place.z =
            body->mover->moves == RN_FLIES ? flying_height(self) : standing_height(self);
    rn_riding_show(riding, self->index, body->place, body->facing);
    riding->positions[self->index] = body->place.position;
}
