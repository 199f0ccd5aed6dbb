/* The planner for flyers among models: a way through the cells of an airspace, pulled taut, with
 * its corners at the flyer's altitude.
 *
 * Through an opening that is too narrow for the cells, a flyer still goes when its goal is in
 * plain view, and on its way home, when it may brush the sides. */
#include "nav/air_planner.h"

#include "move/step.h"

enum {
    HALVINGS = 4,
    TIGHTENINGS = 2,
    TRAIL_POINTS = 12,
};

/* Searching apart for so many cells counts as a search of the whole level. */
static const double cells_of_a_level = 1000;

static RnAirspace *airspace_for(RnPlanning *planning, const RnMover *mover, bool tight) {
    for (int i = 0; i < RN_AIRSPACE_LIMIT; i++) {
        RnAirspace *space = planning->airspaces[i];
        if (space && space->mover.radius == mover->radius && space->mover.height == mover->height &&
            space->tight == tight)
            return space;
    }
    RnAirspace **slot = &planning->airspaces[planning->next_airspace];
    planning->next_airspace = (planning->next_airspace + 1) % RN_AIRSPACE_LIMIT;
    rn_airspace_free(*slot);
    RnMover size = {RN_FLIES, .radius = mover->radius, .height = mover->height};
    return *slot = rn_airspace_new(&size, tight, &planning->allocator);
}

/* From a place to the last before its spot in the airspace. */
typedef struct Trail {
    RnWaypoint points[TRAIL_POINTS];
    int32_t count;
} Trail;

/* A crowd may push a body into a crevice that has no spot in view. It feels its way out, sliding in
 * each direction in turn. */
static RnAirSpot find_way_out(RnAirspace *space, Trail *trail) {
    RnAirSpot spot = rn_air_spot_near(space, trail->points[0].place);
    double radius = space->mover.radius;
    for (int i = 0; i < RN_AIR_DIRECTIONS && spot.cell == RN_NONE; i++) {
        trail->count = 1;
        while (trail->count < TRAIL_POINTS && spot.cell == RN_NONE) {
            RnPlace last = trail->points[trail->count - 1].place;
            RnPlace next = rn_place_plus(last, rn_scale3(rn_air_direction(i), radius));
            next = rn_take_step(space->overlay, &space->mover, NULL, last, next, radius);
            if (rn_places_apart(last, next) < radius / 8)
                break;
            trail->points[trail->count++] = rn_straight_to(next);
            spot = rn_air_spot_near(space, next);
        }
    }
    return spot;
}

static RnAirOutcome search(RnPlanning *planning, RnAirspace *space, RnFlightQuery *query,
                           Trail *trail) {
    RnAirSpot to = rn_air_spot_near(space, query->to);
    RnAirSpot from = to.cell == RN_NONE ? to : find_way_out(space, trail);
    if (from.cell == RN_NONE)
        return RN_AIR_NO_WAY;
    RnDestination *destination = NULL;
    if (query->shares) {
        RnAirSpot anchor = rn_cell_anchor(space, to.cell);
        int slot = rn_recall_destination(planning->destinations, space->mover.radius,
                                         rn_air_place(space, anchor.x, anchor.y, anchor.z),
                                         planning->tick);
        destination = &planning->destinations[slot];
        RnAirOutcome outcome = rn_is_worth_sharing(destination)
                                   ? rn_air_shared_search(space, slot, from, to)
                                   : RN_AIR_TOO_HARD;
        if (outcome != RN_AIR_TOO_HARD)
            return outcome;
    }
    RnAirOutcome outcome = rn_air_search(space, from, to, query->limit);
    query->effort = space->searches[0].weight + space->searches[1].weight;
    if (destination)
        destination->effort +=
            (space->searches[0].visits.count + space->searches[1].visits.count) / cells_of_a_level;
    return outcome;
}

typedef struct Flight {
    const RnOverlay *overlay;
    const RnMover *mover;
    RnWaypoint *points;
    int32_t count;
} Flight;

static bool is_clear(const Flight *flight, RnPlace from, RnPlace to) {
    return rn_is_straight(flight->overlay, flight->mover, from, to);
}

/* A far point that can be reached straight from another: by doubling, and then by halving. */
static int32_t skip_ahead(const Flight *flight, int32_t from) {
    int32_t seen = from + 1;
    int32_t hidden = flight->count;
    while (seen + 1 < hidden) {
        int32_t next = hidden < flight->count ? (seen + hidden) / 2
                                              : (int32_t)rn_min(2 * seen - from + 2, hidden - 1);
        *(is_clear(flight, flight->points[from].place, flight->points[next].place) ? &seen
                                                                                   : &hidden) =
            next;
    }
    return seen;
}

static double length_of(const RnWaypoint *points, int32_t count) {
    double length = 0;
    for (int32_t i = 1; i < count; i++)
        length += rn_places_apart(points[i - 1].place, points[i].place);
    return length;
}

/* Keeps only the points that it must turn at, and no more than so many. Returns the length that is
 * left after them. */
static double pull_taut(Flight *flight, int32_t most) {
    int32_t kept = 1;
    int32_t at = 0;
    while (at + 1 < flight->count && kept < most) {
        at = skip_ahead(flight, at);
        flight->points[kept++] = flight->points[at];
    }
    double rest = length_of(flight->points + at, flight->count - at);
    flight->count = kept;
    return rest;
}

/* Moves a corner along one of its legs, for as long as the far end of the other stays in view. */
static void slide_corner(const Flight *flight, RnWaypoint *corner, int way) {
    RnPlace start = corner->place;
    double share = 0;
    for (int i = 1; i <= HALVINGS; i++) {
        RnPlace moved = rn_places_mix(start, corner[way].place, share + 1.0 / (1 << i));
        if (way > 0 ? is_clear(flight, corner[-1].place, moved)
                    : is_clear(flight, moved, corner[1].place)) {
            corner->place = moved;
            share += 1.0 / (1 << i);
        }
    }
}

/* It sinks no lower than both its neighbours for the sake of its altitude. */
static void level_corner(const Flight *flight, RnWaypoint *corner) {
    RnPlace moved = corner->place;
    double lowest = rn_min(moved.z, rn_min(corner[-1].place.z, corner[1].place.z));
    double rise =
        rn_max(lowest, rn_cruising_height(flight->overlay->scene, flight->mover, moved)) - moved.z;
    for (int i = 0; i < 2 && fabs(rise) > flight->mover->radius / 16; i++) {
        moved.z = corner->place.z + rise / (1 << i);
        if (is_clear(flight, corner[-1].place, moved) && is_clear(flight, moved, corner[1].place)) {
            corner->place = moved;
            return;
        }
    }
}

static void tighten(Flight *flight, bool slides) {
    int32_t kept = 1;
    for (int32_t i = 1; i + 1 < flight->count; i++) {
        RnWaypoint *corner = &flight->points[i];
        corner[-1] = flight->points[kept - 1];
        if (is_clear(flight, corner[-1].place, corner[1].place))
            continue;
        if (slides) {
            slide_corner(flight, corner, 1);
            slide_corner(flight, corner, -1);
        }
        level_corner(flight, corner);
        flight->points[kept++] = *corner;
    }
    flight->points[kept++] = flight->points[flight->count - 1];
    flight->count = kept;
}

/* Gives the points of a tight way as much room as they can have. */
static void ease(const Flight *flight) {
    for (RnWaypoint *point = flight->points + 1; point + 1 < flight->points + flight->count;
         point++) {
        RnPlace moved = point->place;
        if (rn_make_room(flight->overlay, flight->mover, &moved, flight->mover->radius / 2) &&
            rn_can_squeeze(flight->overlay, flight->mover, point[-1].place, moved) &&
            rn_can_squeeze(flight->overlay, flight->mover, moved, point[1].place))
            point->place = moved;
    }
}

static bool add_ends(RnAirspace *space, const Trail *trail, RnPlace to) {
    if (!rn_reserve(&space->allocator, &space->way, space->way.count + trail->count + 1))
        return false;
    RnWaypoint *points = space->way.items;
    memmove(points + trail->count, points, (size_t)space->way.count * sizeof *points);
    memcpy(points, trail->points, (size_t)trail->count * sizeof *points);
    space->way.count += trail->count;
    points[space->way.count++] = rn_straight_to(to);
    return true;
}

RnPath rn_find_flight(RnPlanning *planning, RnFlightQuery *query) {
    const RnOverlay *overlay = planning->overlay;
    const RnMover *mover = query->mover;
    double reach = rn_footing_reach(overlay->scene, mover->radius);
    RnAirspace *space = airspace_for(planning, mover, query->tight);
    query->outcome = RN_AIR_NO_WAY;
    if (!space || !rn_make_room(overlay, mover, &query->from, reach) ||
        !rn_make_room(overlay, mover, &query->to, reach))
        return (RnPath){0};
    Trail trail = {{rn_straight_to(query->from)}, 1};
    space->way.count = 0;
    query->outcome = RN_AIR_FOUND;
    if (!rn_is_straight(overlay, mover, query->from, query->to)) {
        rn_airspace_refresh(space, overlay);
        query->outcome = search(planning, space, query, &trail);
    }
    if (query->outcome != RN_AIR_FOUND || !add_ends(space, &trail, query->to))
        return (RnPath){0};
    Flight flight = {overlay, mover, space->way.items, space->way.count};
    if (query->tight)
        ease(&flight);
    double rest = pull_taut(&flight, query->most_points);
    for (int i = 0; i <= TIGHTENINGS; i++)
        tighten(&flight, i > 0);
    return (RnPath){flight.points, flight.count, length_of(flight.points, flight.count) + rest,
                    rest > 0};
}

RnPath rn_find_tight_flight(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    return rn_find_flight(planning, &(RnFlightQuery){mover, from, to, RN_AIR_EFFORT,
                                                     4 * RN_PATH_POINTS, .tight = true});
}

static RnPath find_path(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    return rn_find_flight(
        planning, &(RnFlightQuery){mover, from, to, RN_AIR_EFFORT, RN_PATH_POINTS, .shares = true});
}

/* No flight is one-way, so nobody has cause to ask this with obstacles left aside. */
static bool connects(RnPlanning *planning, const RnMover *mover, RnPlace from, RnPlace to) {
    return find_path(planning, mover, from, to).count;
}

const RnPlanner rn_air_planner = {find_path, connects};
