/* The played intruder on foot, and across gaps. */
#include "move/intruder.h"

#include "move/floor_step.h"
#include "scene/ground.h"
#include "scene/noise.h"

enum {
    THROW_TRIES = 64,
};

RnIntruder rn_intruder_of(const RnOverlay *overlay) {
    const RondaLevel *level = overlay->scene->level;
    const RondaElement *start = rn_level_first(level, RN_KIND_INTRUDER);
    RnMover mover = rn_player_mover(level, rn_number_in(level, start, RN_INTRUDER_RADIUS));
    mover.climbs = true;
    if (overlay->scene->side) {
        mover.radius = rn_max(mover.radius, RN_LEAST_RADIUS * overlay->scene->scale);
        mover.jump_height = rn_number_in(level, start, RN_INTRUDER_JUMP);
    }
    double stride = rn_number_in(level, start, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND;
    return (RnIntruder){overlay, mover, stride, stride * rn_number(start, RN_CROUCH_PACE)};
}

/* It swims at the surface. */
static RnPlace on_floor(const RnIntruder *intruder, RnPlace place) {
    const RnScene *scene = intruder->overlay->scene;
    if (!scene->models)
        return rn_above_ground(scene, (RnPlace){place.position, place.layer},
                               intruder->mover.height);
    place.z = rn_floor_underfoot(scene, &intruder->mover, place);
    return place;
}

RnIntruderState rn_intruder_start(const RnIntruder *intruder) {
    const RnScene *scene = intruder->overlay->scene;
    const RondaElement *start = rn_level_first(scene->level, RN_KIND_INTRUDER);
    RnPlace place = {rn_position(start), rn_symbol(start, RN_LAYER), rn_number(start, RN_Z)};
    rn_come_to_rest(scene, &intruder->mover, &place);
    return (RnIntruderState){on_floor(intruder, place)};
}

RnPlace rn_intruder_slide(const RnIntruder *intruder, RnPlace from, RondaVector to) {
    const RnScene *scene = intruder->overlay->scene;
    double room = intruder->mover.radius;
    if (scene->models)
        rn_come_to_rest(scene, &intruder->mover, &from);
    from = on_floor(intruder, from);
    int steps = rn_slide_steps(scene, rn_distance(from.position, to), room);
    RondaVector step = rn_scale(rn_subtract(to, from.position), 1.0 / steps);
    bool untouched = true;
    for (int i = 0; i < steps; i++) {
        RnPlace next = rn_place_moved(from, step.x, step.y);
        from = on_floor(intruder, rn_intruder_take_step(intruder, from, next, room));
        untouched &= rn_same(from.position, next.position);
    }
    from.position = untouched ? to : from.position;
    return from;
}

static RnPlace gap_end(const RondaElement *gap, bool last) {
    const RnValue *line = rn_value(gap, RN_POINTS);
    return (RnPlace){line->points[last ? line->count - 1 : 0],
                     rn_symbol(gap, last && rn_value(gap, RN_TO_LAYER) ? RN_TO_LAYER : RN_LAYER),
                     rn_number(gap, last && rn_value(gap, RN_TO_Z) ? RN_TO_Z : RN_Z)};
}

static bool find_room(const RnIntruder *intruder, RnPlace *place) {
    const RnScene *scene = intruder->overlay->scene;
    const RnOverlay walls_alone = {scene, .nav = intruder->overlay->nav};
    bool found = rn_come_to_rest(scene, &intruder->mover, place) &&
                 rn_make_room(&walls_alone, &intruder->mover, place,
                              rn_footing_reach(scene, intruder->mover.radius));
    *place = on_floor(intruder, *place);
    return found;
}

bool rn_gap_crossing(const RnIntruder *intruder, const RondaElement *gap, bool backward,
                     RnPlace *from, RnPlace *to) {
    *from = gap_end(gap, backward);
    *to = gap_end(gap, !backward);
    return !(backward && rn_flag(gap, RN_ONE_WAY)) && find_room(intruder, from) &&
           find_room(intruder, to);
}

int32_t rn_crossing_ticks(const RnIntruder *intruder, RnPlace from, RnPlace to) {
    const RnScene *scene = intruder->overlay->scene;
    if (!scene->side)
        return (int32_t)rn_clamp(ceil(rn_places_apart(from, to) / intruder->stride), 1, 1e9);
    if (from.layer != to.layer)
        return scene->lane_ticks;
    return rn_side_jump(scene, from, to, rn_side_usual_peak(&intruder->mover, from, to)).ticks;
}

/* Finding room is costly, and moves an end across the plan by no more than twice its reach. */
bool rn_find_crossing(const RnIntruder *intruder, RnPlace place, RnPlace *landing) {
    const RnScene *scene = intruder->overlay->scene;
    double nearest = rn_max(intruder->mover.radius, intruder->stride);
    double near = nearest + 2 * rn_footing_reach(scene, intruder->mover.radius);
    bool found = false;
    RN_EACH (gap, scene->level, RN_KIND_GAP) {
        for (int backward = 0; backward < 2; backward++) {
            RnPlace from = gap_end(gap, backward);
            RnPlace to;
            if (from.layer == place.layer && fabs(from.position.x - place.position.x) <= near &&
                rn_gap_crossing(intruder, gap, backward, &from, &to) &&
                rn_places_apart(from, place) <= nearest &&
                !rn_walls_block(&scene->doors,
                                rn_shut_doors(intruder->overlay, place.layer, RN_STOPS_FEET),
                                (RnSegment){place.position, from.position}) &&
                (scene->models || !rn_parts(intruder->overlay, place, from.position))) {
                nearest = rn_places_apart(from, place);
                *landing = to;
                found = true;
            }
        }
    }
    return found;
}

static bool door_bars_jump(const RnIntruder *intruder, RnPlace from, RnPlace to) {
    const RnScene *scene = intruder->overlay->scene;
    RnSegment line = {from.position, to.position};
    RnBoxSearch search = rn_search_segment(&scene->doors.edge_tree, line, intruder->mover.radius);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *door = &scene->doors.walls[scene->doors.edges[i].wall];
        RondaVector nearest;
        if (rn_wall_counts(door, rn_shut_doors(intruder->overlay, from.layer, RN_STOPS_FEET)) &&
            rn_is_beside(scene, door, rn_slice(from, to, intruder->mover.height)) &&
            rn_segments_gap(line, scene->doors.edges[i].segment, &nearest) <
                0.99 * intruder->mover.radius)
            return true;
    }
    return false;
}

/* Its mesh may be that of an enemy who jumps further. */
static bool can_leap(const RnIntruder *intruder, const RnMesh *mesh, RnPlace from, RnPlace to) {
    const RondaLevel *level = intruder->overlay->scene->level;
    const RondaElement *defaults = rn_level_first(level, RN_KIND_DEFAULTS);
    return to.z - from.z <=
               rn_min(mesh->body.jump_height, rn_number_in(level, defaults, RN_JUMP_HEIGHT)) &&
           rn_distance(from.position, to.position) <=
               rn_number_in(level, defaults, RN_JUMP_DISTANCE);
}

bool rn_find_jump(const RnIntruder *intruder, RnPlace place, RnPlace *landing) {
    const RnScene *scene = intruder->overlay->scene;
    const RnMesh *mesh =
        scene->models ? rn_nav_mesh(intruder->overlay->nav, &intruder->mover) : NULL;
    double reach = rn_max(intruder->mover.radius, intruder->stride);
    double nearest = reach;
    for (int32_t i = 0; mesh && i < 2 * mesh->jumps.count; i++) {
        const RondaPoint *ends = mesh->jumps.items[i / 2].ends;
        RnPlace from = rn_place_at(ends[i % 2], place.layer);
        RnPlace to = rn_place_at(ends[1 - i % 2], place.layer);
        if (rn_places_apart(from, place) >= nearest || !can_leap(intruder, mesh, from, to))
            continue;
        int32_t ticks = rn_jump_between(scene, &intruder->mover, place, to).ticks;
        if (rn_distance(place.position, to.position) > ticks * intruder->stride ||
            door_bars_jump(intruder, place, to))
            continue;
        nearest = rn_places_apart(from, place);
        *landing = on_floor(intruder, to);
    }
    return nearest < reach;
}

/* It may clear a low wall and not the floor just behind, so it tries from the far end inward. */
RnPlace rn_intruder_throw(const RnIntruder *intruder, RnPlace from, RnPlace toward) {
    const RnScene *scene = intruder->overlay->scene;
    double range =
        rn_number_in(scene->level, rn_level_first(scene->level, RN_KIND_INTRUDER), RN_THROW_RANGE);
    double distance = rn_places_apart(from, toward);
    double most = distance > range ? range / distance * (1 - 1e-9) : 1;
    for (int i = THROW_TRIES; i > 0; i--) {
        double share = most * i / THROW_TRIES;
        RnPlace spot = share == 1 ? toward : rn_places_mix(from, toward, share);
        spot =
            rn_above_ground(scene, scene->models ? spot : (RnPlace){spot.position, spot.layer}, 0);
        if (rn_can_throw(intruder->overlay, from, intruder->mover.height, spot))
            return spot;
    }
    return from;
}

/* A jump takes the one arc on which gravity brings it down in the time that is left. */
static RnIntruderState cross_on(const RnScene *scene, RnIntruderState state) {
    if (state.crossing == 1)
        return (RnIntruderState){state.landing};
    state.place = rn_places_mix(state.place, state.landing, 1.0 / state.crossing);
    state.crossing--;
    double lift =
        scene->gravity * state.crossing / (2 * RONDA_TICKS_PER_SECOND * RONDA_TICKS_PER_SECOND);
    if (scene->side && state.place.layer == state.landing.layer)
        state.place.position.y -= lift;
    else if (scene->models && state.airborne)
        state.place.z += lift;
    return state;
}

RnIntruderState rn_intruder_step(const RnIntruder *intruder, RnIntruderState state,
                                 RondaControls controls) {
    const RnScene *scene = intruder->overlay->scene;
    if (state.lost)
        return state;
    if (controls.cross && !state.crossing && !state.airborne &&
        rn_find_crossing(intruder, state.place, &state.landing))
        state.crossing = rn_crossing_ticks(intruder, state.place, state.landing);
    if ((controls.jump || controls.cross) && !state.crossing &&
        rn_find_jump(intruder, state.place, &state.landing)) {
        state.crossing = rn_jump_between(scene, &intruder->mover, state.place, state.landing).ticks;
        state.airborne = true;
    }
    if (state.crossing)
        return cross_on(scene, state);

    double stride = controls.crouch ? intruder->crouch_stride : intruder->stride;
    RondaVector step = rn_scale(controls.way, stride / rn_max(1, rn_length(controls.way)));
    if (scene->side)
        return rn_intruder_side_step(intruder, state, step, controls.jump);
    if (rn_length(step) > 0)
        state.place = rn_intruder_slide(intruder, state.place, rn_add(state.place.position, step));
    return state;
}
