/* The last word on every step that an enemy takes off the rails. */
#include "body/follower.h"
#include "body/solid.h"

/* Whether a step is worth taking, and leads toward the next corner more than aside. */
static bool advances(const RnScene *scene, const RnPathFollower *follower, const RnBody *body,
                     RnPlace from, RnPlace to) {
    if (follower->stall.jostled == 0)
        return true; /* It makes no difference yet. */
    RnPlace corner = follower->corners[follower->next].place;
    corner.z = rn_walks_on_models(body->mover, scene) ? from.z : corner.z;
    double gain = rn_places_apart(from, corner) - rn_places_apart(to, corner);
    return gain > 0.7 * rn_places_apart(from, to) &&
           gain >= rn_min(0.05 * body->course.stride, rn_places_apart(from, corner));
}

/* A flyer among models that comes steeply at a player goes on straight down, or up, beside them. */
static bool sinks_beside(const RnField *field, const RnPathFollower *follower, const RnBody *body,
                         RnPlace here, RnPlace *end) {
    double rise = follower->corners[follower->next].place.z - here.z;
    if (!rn_flies_among_models(body->mover, field->scene) || fabs(rise) < body->radius / 4)
        return false;
    double most = rn_places_apart(here, *end);
    RnPlace to = rn_place_raised(here, rn_clamp(rise, -most, most));
    bool free = rn_is_straight(&field->overlay, body->mover, here, to);
    *end = free ? to : *end;
    return free;
}

/* It goes round a player that it has run into, unless it keeps to a floor or the player stands on
 * its corner. */
static RnPlace get_past(const RnField *field, RnPathFollower *follower, const RnBody *body,
                        RnPlace here, RnPlace end, RnBump bump) {
    if (sinks_beside(field, follower, body, here, &end)) {
        follower->astray = true;
        return end;
    }
    RondaVector centre = bump.player->place.position;
    bool covered = rn_distance(follower->corners[follower->next].place.position, centre) <
                   body->radius + bump.player->radius;
    if (covered && follower->next + 1 == follower->count && !follower->partial) {
        follower->progress = RN_ARRIVED;
        follower->astray = true;
    }
    if (covered || bump.share > 0.5 || rn_is_grounded(body->mover, field->scene))
        return rn_places_mix(here, end, bump.share);
    RondaVector toward = rn_subtract(centre, here.position);
    RondaVector step = rn_subtract(end.position, here.position);
    double pace = rn_length(step) / rn_length(toward) * (rn_cross(toward, step) < 0 ? -1 : 1);
    end = rn_take_step(&field->overlay, body->mover, NULL, here,
                       rn_place_moved(here, -toward.y * pace, toward.x * pace), body->radius);
    follower->astray = true;
    return rn_places_mix(here, end, rn_bump(field, body, here.position, end.position).share);
}

RnPlace rn_step_to(const RnField *field, RnPathFollower *follower, RnBody *body, RnPlace to,
                   double room, bool walks) {
    RnPlace here = rn_start_of(field, body);
    RnPlace end =
        rn_take_step(&field->overlay, body->mover, &follower->surroundings, here, to, room);
    if (rn_is_aloft(body->mover, field->scene) && !field->scene->models) {
        double length = rn_places_apart(here, end);
        if (rn_ground_height(field->scene, end) > end.z + length) /* It climbs a bank first. */
            end = (RnPlace){here.position, here.layer, here.z + length};
    }
    RnBump bump = rn_bump(field, body, here.position, end.position);
    if (bump.player)
        end = walks ? get_past(field, follower, body, here, end, bump)
                    : rn_places_mix(here, end, bump.share);
    RondaVector step = rn_subtract(end.position, here.position);
    if (!rn_may_step(follower, field, body, step,
                     walks && advances(field->scene, follower, body, here, end)))
        return here;
    body->place.position = end.position;
    if (rn_is_aloft(body->mover, field->scene))
        body->place.z = end.z;
    return end;
}

void rn_dart(RnField *field, RnPathFollower *follower, RnBody *body, RnPlace to, bool reckless) {
    RnPlace here = rn_start_of(field, body);
    RnPlace end = rn_slide(&field->overlay, body->mover, here, to.position);
    RnBump bump = rn_bump(field, body, here.position, end.position);
    if (bump.player)
        end = rn_slide(&field->overlay, body->mover, here,
                       rn_mix(here.position, end.position, bump.share));
    if (reckless || !rn_is_grounded(body->mover, field->scene) ||
        rn_can_get_back(field->scene, body->mover, here, end))
        body->place.position = end.position;
    if (rn_flies_among_models(body->mover, field->scene))
        body->place.z = end.z; /* It may have slid up a slope. */
    if (rn_is_aloft(body->mover, field->scene) && to.z != here.z) {
        to.position = end.position;
        body->place =
            rn_take_step(&field->overlay, body->mover, NULL, body->place, to, body->radius);
    }
    follower->progress = RN_UNPLANNED;
    follower->settled = false;
}

static bool is_free(const RnField *field, const RnMover *mover, RnPlace from, RnPlace to) {
    return rn_same_place(rn_take_step(&field->overlay, mover, NULL, from, to, mover->radius), to);
}

/* No door opens for one that is thrown. */
void rn_push_on(const RnField *field, RnPathFollower *follower, RnBody *body) {
    enum {
        HALVINGS = 30
    };
    RnMover thrown = *body->mover;
    thrown.is_player = true;
    RnPlace here = rn_start_of(field, body);
    RnPlace to = rn_place_moved(here, follower->push.x, follower->push.y);
    double share = rn_bump(field, body, here.position, to.position).share;
    if (!is_free(field, &thrown, here, share < 1 ? rn_places_mix(here, to, share) : to)) {
        double blocked = share;
        share = 0;
        for (int i = 0; i < HALVINGS; i++) {
            double between = (share + blocked) / 2;
            *(is_free(field, &thrown, here, rn_places_mix(here, to, between)) ? &share : &blocked) =
                between;
        }
    }
    body->place.position = share < 1 ? rn_mix(here.position, to.position, share) : to.position;
    follower->push_left = share < 1 ? 0 : follower->push_left - 1;
    rn_forget_path(follower);
}

bool rn_free_from_walls(const RnField *field, const RnMover *mover, RnPlace *place) {
    enum {
        DOUBLINGS = 8
    };
    bool freed = !rn_is_embedded(field->scene, mover, *place);
    double reach = rn_footing_reach(field->scene, mover->radius);
    RnMover lifted =
        *mover; /* From the side, the nearest way out may be up. It falls from there. */
    lifted.moves = field->scene->side ? RN_FLIES : lifted.moves;
    lifted.swims |= field->scene->side;
    for (int i = 0; i < DOUBLINGS && !freed; i++, reach *= 2)
        freed = rn_make_room(&field->overlay, mover, place, reach) ||
                (field->scene->side && rn_make_room(&field->overlay, &lifted, place, reach));
    return freed;
}
