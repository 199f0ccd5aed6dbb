/* The way of a flyer's link among models. */
#include "move/step.h"
#include "nav/air_planner.h"
#include "nav/link_planner.h"
#include "scene/floor.h"

enum {
    SAMPLES = 8,
    MOST_SPLITS = 6, /* Of a stretch, and of its parts in turn. */
    STEPS_A_SPAN = RN_LINK_EFFORT / RN_AIR_EFFORT,
};

static void add_point(RnLinkPlanner *planner, RnPlace place) {
    RnWaypoints *points = &planner->points;
    if (!points->count || !rn_same_place(points->items[points->count - 1].place, place))
        planner->arena.failed |= !rn_push(&planner->arena.allocator, points, rn_straight_to(place));
}

/* Raises a stretch where it is furthest below the flyer's altitude, as over a hill. */
static void go_on_to(RnLinkPlanner *planner, const RnMover *mover, RnPlace from, RnPlace to,
                     int splits) {
    const RnOverlay *overlay = &planner->overlay;
    bool is_long = rn_distance(from.position, to.position) > SAMPLES * mover->radius;
    double most = rn_max(mover->radius, mover->altitude / 4);
    RnPlace crest = to;
    for (int i = 1; splits && is_long && i < SAMPLES; i++) {
        RnPlace place = rn_places_mix(from, to, (double)i / SAMPLES);
        double rise = rn_cruising_height(overlay->scene, mover, place) - place.z;
        place.z += rise;
        if (rise > most && rn_is_straight(overlay, mover, from, place) &&
            rn_is_straight(overlay, mover, place, to)) {
            crest = place;
            most = rise;
        }
    }
    if (rn_same_place(crest, to)) {
        add_point(planner, to);
        return;
    }
    go_on_to(planner, mover, from, crest, splits - 1);
    go_on_to(planner, mover, crest, to, splits - 1);
}

/* As a walker's does, a straight link heeds only the middle of the body, from head to foot. Either
 * end may be the nearer to what it passes. */
RnFlightFault rn_fly_line(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    RnObstruction wall = rn_first_obstruction(scene, mover, from, to, 0, NULL);
    if (wall.shape)
        return (RnFlightFault){wall.shape->element, wall.point};
    const RnOverlay overlay = {scene};
    RnMover slim = {RN_FLIES, .radius = mover->radius / 8, .height = rn_flyer_height(mover)};
    RnPlace middle = rn_places_mix(from, to, 0.5);
    RnAirContact contact;
    if (!rn_meets_in_air(&overlay, &slim, from, middle, slim.radius, &contact)) {
        from = to;
        if (!rn_meets_in_air(&overlay, &slim, from, middle, slim.radius, &contact))
            return (RnFlightFault){0};
    }
    RnPlace clear = from;
    for (int i = 0; i < 2 * SAMPLES; i++) {
        RnPlace between = rn_places_mix(clear, middle, 0.5);
        RnAirContact earlier;
        bool meets = rn_meets_in_air(&overlay, &slim, from, between, slim.radius, &earlier);
        *(meets ? &middle : &clear) = between;
        contact = meets ? earlier : contact;
    }
    bool wet = contact.area ? contact.area->stops & RN_WATER
                            : scene->models->items[contact.triangle].material == RN_LIQUID;
    return (RnFlightFault){contact.area ? contact.area->element
                                        : rn_model_of(scene, contact.triangle),
                           middle.position, wet};
}

/* Moves a flyer to the far end of a gap link that starts where it is. Gives the gap, or RN_NONE. */
static int32_t cross_gap(const RnScene *scene, const RnMover *mover, RnPlace *place) {
    int32_t index = 0;
    RN_EACH (gap, scene->level, RN_KIND_GAP) {
        const RnValue *points = rn_value(gap, RN_POINTS);
        RnPlace start = {points->points[0], .z = rn_number(gap, RN_Z)};
        RnPlace end = {points->points[points->count - 1],
                       .z = rn_number(gap, rn_value(gap, RN_TO_Z) ? RN_TO_Z : RN_Z)};
        if (rn_places_apart(rn_footing_at(scene, mover, start), *place) <= mover->radius) {
            *place = rn_footing_at(scene, mover, end);
            return index;
        }
        index++;
    }
    return RN_NONE;
}

/* One that only rises or falls gets a bend halfway, so that it is timed by its length in space. */
RnLinkOutcome rn_plan_in_air(RnLinkPlanner *planner, const RnLinkQuery *query) {
    const RnMover *mover = &query->mover;
    bool direct = !rn_fly_line(planner->overlay.scene, mover, query->from, query->to).element;
    if (query->straight)
        return direct ? RN_LINK_DIRECT : RN_LINK_OBSTRUCTED;
    int64_t limit = (int64_t)rn_min(RN_AIR_EFFORT, (double)planner->effort_left / STEPS_A_SPAN);
    RnFlightQuery flight = {mover, query->from, query->to, limit, INT32_MAX};
    RnPath path = rn_find_flight(&planner->planning, &flight);
    planner->effort_left -= flight.effort;
    RnPlace beyond = query->from;
    int32_t gap =
        path.count || direct ? RN_NONE : cross_gap(planner->overlay.scene, mover, &beyond);
    if (gap != RN_NONE) {
        flight = (RnFlightQuery){mover, beyond, query->to, limit, INT32_MAX};
        path = rn_find_flight(&planner->planning, &flight);
        planner->effort_left -= flight.effort;
    }
    if (!path.count && !direct)
        return flight.outcome == RN_AIR_NO_WAY ? RN_LINK_NO_PATH : RN_LINK_TOO_HARD;
    planner->points.count = 0;
    add_point(planner, query->from);
    if (gap != RN_NONE)
        planner->arena.failed |= !rn_push(&planner->arena.allocator, &planner->points,
                                          ((RnWaypoint){beyond, {RN_JUMP}, gap}));
    for (int32_t i = 0; i < path.count; i++)
        go_on_to(planner, mover, path.points[i - (i > 0)].place, path.points[i].place, MOST_SPLITS);
    if (gap == RN_NONE && planner->points.count <= 2 && query->from.z != query->to.z &&
        (planner->points.count < 2 || rn_same_place(planner->points.items[1].place, query->to))) {
        planner->points.count = planner->points.count > 0;
        add_point(planner, rn_places_mix(query->from, query->to, 0.5));
    }
    add_point(planner, query->to);
    return planner->points.count > 2 || gap != RN_NONE ? RN_LINK_BENT : RN_LINK_DIRECT;
}
