/* Moving a player, among walls and the enemies' bodies. */
#include "body/solid.h"
#include "move/step.h"
#include "scene/ground.h"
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

static bool is_solid(const Slide *slide, int32_t enemy, RnPlace place) {
    const RnField *field = &slide->world->minds.field;
    return rn_is_solid_to(field, field->bodies.items[enemy].mover,
                          rn_riding_place(field->riding, enemy), place, slide->mover.height);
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
    double height = slide->mover.height;
    double reach = slide->mover.radius + rn_distance(from.position, to.position);
    slide->count = (int32_t)rn_min(
        ronda_world_within_3d(slide->world, slide->layer,
                              rn_point(from.position, from.z + height / 2), reach + 2 * height,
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

static RnPlace on_floor(const RnScene *scene, const RnMover *mover, RnPlace place) {
    if (!scene->models)
        return rn_above_ground(scene, (RnPlace){place.position, place.layer}, mover->height);
    place.z = rn_floor_underfoot(scene, mover, place);
    return place;
}

RondaPoint ronda_world_slide_3d(const RondaWorld *world, const char *layer, RondaPoint from,
                                RondaVector to, double radius) {
    const RnScene *scene = world->minds.field.scene;
    RnPlace place = rn_place_at(from, rn_layer_named(world, layer));
    if (!rn_is_sound_place(place) || !rn_is_sound_point(to) ||
        !(radius >= 0 && radius <= RN_DISTANCE_LIMIT))
        return from;
    Slide slide = {world, layer, rn_player_mover(world->level, radius)};
    if (scene->models)
        rn_come_to_rest(scene, &slide.mover, &place);
    place = on_floor(scene, &slide.mover, place);
    int steps = rn_slide_steps(scene, rn_distance(place.position, to), radius);
    RondaVector step = rn_scale(rn_subtract(to, place.position), 1.0 / steps);
    bool untouched = true;
    for (int i = 0; i < steps; i++) {
        RnPlace next = rn_place_moved(place, step.x, step.y);
        place = on_floor(scene, &slide.mover, take_step(&slide, place, next));
        untouched &= rn_same(place.position, next.position);
    }
    return rn_point(untouched ? to : place.position, place.z);
}

RondaVector ronda_world_slide(const RondaWorld *world, const char *layer, RondaVector from,
                              RondaVector to, double radius) {
    return rn_on_plan(ronda_world_slide_3d(world, layer, rn_point(from, 0), to, radius));
}
