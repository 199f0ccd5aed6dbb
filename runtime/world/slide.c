/* Moving a player, among walls and the enemies' bodies. */
#include "body/solid.h"
#include "move/intruder.h"
#include "world/world.h"

enum {
    MOST_TOUCHED = 24, /* The nearest enemies, in one step. */
};

typedef struct Slide {
    const RondaWorld *world;
    const RnMover *mover;
    RondaNeighbour near[MOST_TOUCHED];
    int32_t count;
} Slide;

static const char *layer_name(const RondaWorld *world, RnPlace place) {
    return place.layer ? rn_symbols_string(&world->level->symbols, place.layer) : "";
}

static bool is_solid(const Slide *slide, int32_t enemy, RnPlace place) {
    const RnField *field = &slide->world->minds.field;
    return rn_is_solid_to(field, field->bodies.items[enemy].mover,
                          rn_riding_place(field->riding, enemy), place, slide->mover->height);
}

/* The share of a step before it meets an enemy, and where that one is. */
static double share_clear(const Slide *slide, RnPlace from, RondaVector to, RondaVector *centre) {
    double first = 1;
    for (const RondaNeighbour *near = slide->near; near < slide->near + slide->count; near++) {
        double room =
            slide->mover->radius + slide->world->minds.field.bodies.items[near->enemy.index].radius;
        double share = rn_share_outside((RnSegment){from.position, to}, near->position, room);
        if (share < first && is_solid(slide, near->enemy.index, from)) {
            first = share;
            *centre = near->position;
        }
    }
    return first;
}

/* What is left of a step that meets an enemy goes along that one's side. */
static RnPlace take_step(const RnIntruder *intruder, RnPlace from, RnPlace to, double room) {
    Slide slide = {intruder->context, &intruder->mover};
    double height = intruder->mover.height;
    double reach = intruder->mover.radius + rn_distance(from.position, to.position);
    slide.count = (int32_t)rn_min(
        ronda_world_within_3d(slide.world, layer_name(slide.world, from),
                              rn_point(from.position, from.z + height / 2), reach + 2 * height,
                              RONDA_MASK_ENEMIES, slide.near, MOST_TOUCHED),
        MOST_TOUCHED);
    for (int tries = 0;; tries++) {
        RondaVector centre = {0};
        to = rn_take_step(intruder->overlay, &intruder->mover, NULL, from, to, room);
        double share = share_clear(&slide, from, to.position, &centre);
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

RondaPoint ronda_world_slide_3d(const RondaWorld *world, const char *layer, RondaPoint from,
                                RondaVector to, double radius) {
    RnPlace place = rn_place_at(from, rn_layer_asked(world, layer));
    if (!rn_is_sound_place(world, place) || !rn_is_sound_point(world, to) ||
        !rn_is_sound_number(world, "radius", radius, 0, RN_DISTANCE_LIMIT))
        return from;
    RnIntruder player = {&world->minds.field.overlay, rn_player_mover(world->level, radius),
                         .take_step = take_step, .context = world};
    return rn_point_of(rn_intruder_slide(&player, place, to));
}

RondaVector ronda_world_slide(const RondaWorld *world, const char *layer, RondaVector from,
                              RondaVector to, double radius) {
    return rn_on_plan(ronda_world_slide_3d(world, layer, rn_point(from, 0), to, radius));
}

static bool read_state(const RondaWorld *world, const RondaIntruder *given,
                       RnIntruderState *state) {
    *state =
        (RnIntruderState){{given->position, rn_layer_asked(world, given->layer), given->z},
                          given->fall,
                          given->airborne,
                          given->lost,
                          given->crossing,
                          rn_place_at(given->landing, rn_layer_asked(world, given->landing_layer))};
    return rn_is_sound_place(world, state->place) && rn_is_sound_place(world, state->landing) &&
           fabs(state->fall) <= 1e12 && state->crossing >= 0;
}

bool ronda_world_steer(const RondaWorld *world, const RondaIntruder *now,
                       const RondaControls *controls, RondaIntruder *next) {
    RondaIntruder given = {.size = sizeof given};
    RondaControls held = {.size = sizeof held};
    rn_copy_sized(&given, now);
    rn_copy_sized(&held, controls);
    RnIntruderState state;
    if (!next || !read_state(world, &given, &state) || !rn_is_sound_point(world, held.way) ||
        (!given.present && !rn_level_first(world->level, RN_KIND_INTRUDER)))
        return false;
    RnIntruder intruder = rn_intruder_of(&world->minds.field.overlay);
    intruder.take_step = take_step;
    intruder.context = world;
    state = given.present ? rn_intruder_step(&intruder, state, held) : rn_intruder_start(&intruder);
    RnPlace landing;
    bool is_free = !state.crossing && !state.airborne && !state.lost;
    RondaIntruder moved = {.size = sizeof moved,
                           .present = true,
                           .position = state.place.position,
                           .layer = layer_name(world, state.place),
                           .z = state.place.z,
                           .at_gap =
                               is_free && (rn_find_crossing(&intruder, state.place, &landing) ||
                                           rn_find_jump(&intruder, state.place, &landing)),
                           .airborne = state.airborne,
                           .lost = state.lost,
                           .fall = state.fall,
                           .crossing = state.crossing,
                           .landing = rn_point_of(state.landing),
                           .landing_layer = layer_name(world, state.landing)};
    rn_copy_sized(next, &moved);
    return true;
}

RondaPoint ronda_world_throw(const RondaWorld *world, const char *layer, RondaPoint from,
                             RondaPoint toward) {
    RnPlace start = rn_place_at(from, rn_layer_asked(world, layer));
    RnPlace aim = rn_place_at(toward, start.layer);
    if (!rn_is_sound_place(world, start) || !rn_is_sound_place(world, aim))
        return from;
    RnIntruder intruder = rn_intruder_of(&world->minds.field.overlay);
    return rn_point_of(rn_intruder_throw(&intruder, start, aim));
}
