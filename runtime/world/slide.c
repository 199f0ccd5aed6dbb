/* Moving a player, among walls and the enemies' bodies. */
#include "body/solid.h"
#include "move/step.h"
#include "world/world.h"

enum {
    MOST_TOUCHED = 24, /* The nearest enemies, in one step. */
};

typedef struct Slide {
    const RondaWorld *world;
    const char *layer;
    RnMover mover;
    RondaNeighbour near[MOST_TOUCHED];
    int32_t count;
} Slide;

/* A flyer that is higher over the ground than the player is tall is not in its way. */
static bool is_solid(const Slide *slide, int32_t enemy, RnPlace place) {
    const RnField *field = &slide->world->minds.field;
    RnPlace body = rn_riding_place(field->riding, enemy);
    return !rn_blocks(&field->overlay, RN_STOPS_FEET, place, body.position) &&
           !(rn_is_aloft(field->bodies.items[enemy].mover, field->scene) &&
             body.z - rn_ground_height(field->scene, body) >= 2 * slide->mover.radius);
}

/* The share of a step before it meets an enemy, and where that one is. */
static double share_clear(const Slide *slide, RnPlace from, RondaVector to, RondaVector *centre) {
    double first = 1;
    for (const RondaNeighbour *near = slide->near; near < slide->near + slide->count; near++) {
        double room =
            slide->mover.radius + slide->world->minds.field.bodies.items[near->enemy.index].radius;
        double share = rn_share_outside((RnSegment){from.position, to}, near->position, room);
        if (share < first && is_solid(slide, near->enemy.index, from)) {
            first = share;
            *centre = near->position;
        }
    }
    return first;
}

/* What is left of a step that meets an enemy goes along that one's side. */
static RnPlace take_step(Slide *slide, RnPlace from, RnPlace to) {
    const RnOverlay *overlay = &slide->world->minds.field.overlay;
    double reach = slide->mover.radius + rn_distance(from.position, to.position);
    slide->count =
        (int32_t)rn_min(ronda_world_within(slide->world, slide->layer, from.position, reach,
                                           RONDA_MASK_ENEMIES, slide->near, MOST_TOUCHED),
                        MOST_TOUCHED);
    for (int tries = 0;; tries++) {
        RondaVector centre = {0};
        to = rn_take_step(overlay, &slide->mover, NULL, from, to, slide->mover.radius);
        double share = share_clear(slide, from, to.position, &centre);
        if (share == 1)
            return to;
        from = rn_places_mix(from, to, share);
        if (tries)
            return from;
        RondaVector inward = rn_subtract(centre, from.position);
        double excess =
            rn_dot(rn_subtract(to.position, from.position), inward) / rn_dot(inward, inward);
        to.position = rn_subtract(to.position, rn_scale(inward, excess));
    }
}

RondaVector ronda_world_slide(const RondaWorld *world, const char *layer, RondaVector from,
                              RondaVector to, double radius) {
    RnPlace place = {from, rn_layer_named(world, layer)};
    if (!rn_is_sound_point(from) || !rn_is_sound_point(to) ||
        !(radius >= 0 && radius <= RN_DISTANCE_LIMIT) || place.layer == RN_NONE)
        return from;
    Slide slide = {world, layer, rn_player_mover(world->level, radius)};
    int steps = rn_slide_steps(world->minds.field.scene, rn_distance(from, to), radius);
    RondaVector step = rn_scale(rn_subtract(to, from), 1.0 / steps);
    bool untouched = true;
    for (int i = 0; i < steps; i++) {
        RnPlace next = rn_place_moved(place, step.x, step.y);
        place = take_step(&slide, place, next);
        untouched &= rn_same(place.position, next.position);
    }
    return untouched ? to : place.position;
}
