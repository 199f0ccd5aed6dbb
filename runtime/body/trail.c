/* Trails: the shortest way from station to station, for a body that the navmesh does not serve.
 *
 * Any two stations may be joined, and finding out is what costs. So this is A* that takes every
 * passage to be open, and tries one only when it is the best that is left. */
#include "body/trail.h"

#include "body/doors.h"

enum {
    TRY_LIMIT = 12000, /* Passages in one search. */
    GUIDE_CORNERS =
        3, /* Of the navmesh's way, that one search goes for when the goal is too far. */
};

/* In radii: how far it would sooner walk than jump. */
static const double jump_toll = 4;

typedef struct Visit {
    double
        cost; /* From the start: certain once it is reached, and until then the least possible. */
    double guess;
    int32_t from;
    bool tried; /* The passage from there is open, and its toll counted. */
    bool reached;
    RnPassage passage;
} Visit;

typedef struct RnTrailFinder {
    RnStations stations;
    Visit visits[RN_STATION_LIMIT];
    double known[RN_STATION_LIMIT][RN_STATION_LIMIT]; /* To each from each: see `length_between`. */
    int32_t reached[RN_STATION_LIMIT];
    int32_t reached_count;
    RnStretch stretches[RN_STATION_LIMIT];
} RnTrailFinder;

RnTrailFinder *rn_trail_finder_new(RnArena *arena) {
    return rn_new(arena, RnTrailFinder, 1);
}

static bool doors_bar(const RnField *field, RnPlace from, RnPlace to) {
    return field->scene->doors.edge_count &&
           rn_doors_bar(field, (RnPlace){from.position, from.layer}, to.position);
}

static bool is_within_bounds(const RnField *field, RnPlace spot) {
    return !field->scene->bounded || rn_box_holds(field->scene->bounds, spot.position);
}

bool rn_field_is_straight(const RnField *field, const RnMover *mover, RnPlace from, RnPlace to) {
    const RnScene *scene = field->scene;
    return from.layer == to.layer && is_within_bounds(field, to) && !doors_bar(field, from, to) &&
           (scene->side ? rn_side_is_straight(scene, mover, from, to)
                          : !rn_hindrance(scene, mover, from, to, mover->radius).shape);
}

/* How a mover gets between two spots on one layer in one go, past locked doors too. */
static RnPassage pass(const RnField *field, const RnMover *mover, RnPlace from, RnPlace to) {
    if (!field->scene->side)
        return (RnPassage){rn_field_is_straight(field, mover, from, to) ? RN_STRAIGHT : 0, 0, 0};
    if (!is_within_bounds(field, to) || doors_bar(field, from, to))
        return (RnPassage){0};
    return rn_side_passage(field->scene, mover, from, to);
}

/* A gap is taken on its designer's word. */
static RnPassage cross_gap(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    if (!scene->side)
        return (RnPassage){.kind = RN_STRAIGHT};
    if (from.layer != to.layer)
        return (RnPassage){RN_LANE_CHANGE, scene->lane_ticks, 0};
    return rn_side_jump(scene, from, to, rn_side_usual_peak(mover, from, to));
}

/* Until it is tried, the straight distance; then with its toll, or infinite. */
static double length_between(const RnStations *stations, int32_t from, int32_t to) {
    RnPlace a = stations->items[from].spot;
    RnPlace b = stations->items[to].spot;
    return a.layer == b.layer || stations->items[from].beyond == to ? rn_places_apart(a, b)
                                                                    : INFINITY;
}

static void offer(RnTrailFinder *finder, int32_t from, int32_t to) {
    Visit *visit = &finder->visits[to];
    double cost = finder->visits[from].cost + finder->known[to][from];
    if (cost < visit->cost)
        *visit = (Visit){.cost = cost, .guess = visit->guess, .from = from};
}

static void reach(RnTrailFinder *finder, int32_t station) {
    finder->visits[station].reached = true;
    finder->reached[finder->reached_count++] = station;
    for (int32_t i = 0; i < finder->stations.count; i++) {
        if (finder->visits[i].reached)
            continue;
        finder->known[i][station] = length_between(&finder->stations, station, i);
        offer(finder, station, i);
    }
}

static int32_t most_promising(const RnTrailFinder *finder) {
    int32_t best = RN_NONE;
    double least = INFINITY;
    for (int32_t i = 0; i < finder->stations.count; i++) {
        const Visit *visit = &finder->visits[i];
        if (!visit->reached && visit->cost + visit->guess < least) {
            least = visit->cost + visit->guess;
            best = i;
        }
    }
    return best;
}

/* Tries the way to a station that looks best, and finds the best again in the light of that. */
static void try_station(const RnField *field, const RnMover *mover, int32_t to) {
    RnTrailFinder *finder = field->trails;
    Visit *visit = &finder->visits[to];
    int32_t from = visit->from;
    const RnStation *start = &finder->stations.items[from];
    RnPlace end = finder->stations.items[to].spot;
    RnPassage passage = start->beyond == to ? cross_gap(field->scene, mover, start->spot, end)
                                            : pass(field, mover, start->spot, end);
    double toll = passage.ticks ? jump_toll * mover->radius + passage.arch : 0;
    finder->known[to][from] =
        passage.kind ? length_between(&finder->stations, from, to) + toll : INFINITY;
    visit->cost = INFINITY;
    offer(finder, from, to);
    for (int32_t i = 0; i < finder->reached_count; i++)
        offer(finder, finder->reached[i], to);
    visit->tried = visit->from == from;
    visit->passage = passage;
}

static RnTrail retrace(RnTrailFinder *finder) {
    RnStretch *end = finder->stretches + RN_STATION_LIMIT;
    RnStretch *first = end;
    for (int32_t i = RN_GOAL_STATION; i != RN_START_STATION; i = finder->visits[i].from) {
        const RnStation *from = &finder->stations.items[finder->visits[i].from];
        *--first = (RnStretch){finder->stations.items[i].spot, finder->visits[i].passage,
                               from->beyond == i ? from->gap : RN_NONE};
    }
    return (RnTrail){first, (int32_t)(end - first), finder->visits[RN_GOAL_STATION].cost, false};
}

static RnTrail search(RnField *field, const RnMover *mover, RnPlace from, RnPlace to) {
    RnTrailFinder *finder = field->trails;
    rn_gather_stations(&finder->stations, field->level, field->scene, mover, from, to);
    for (int32_t i = 0; i < finder->stations.count; i++)
        finder->visits[i] = (Visit){.cost = i == RN_START_STATION ? 0 : INFINITY,
                                    .guess = rn_places_apart(finder->stations.items[i].spot, to)};
    finder->reached_count = 0;
    reach(finder, RN_START_STATION);
    for (int32_t next, tries = 0;
         tries < TRY_LIMIT && (next = most_promising(finder)) != RN_NONE;) {
        if (!finder->visits[next].tried) {
            try_station(field, mover, next);
            tries++;
        } else if (next == RN_GOAL_STATION) {
            return retrace(finder);
        } else {
            reach(finder, next);
        }
    }
    return (RnTrail){0};
}

/* In a maze, the stations run out before the goal. There the navmesh says where to go first. */
static RnTrail follow_navmesh(RnField *field, const RnMover *mover, RnPlace from, RnPlace to) {
    RnWay way = rn_find_way(field->finder, mover->radius, (RnPlace){from.position, from.layer},
                            (RnPlace){to.position, to.layer});
    if (way.count <= 2)
        return (RnTrail){0};
    RnWaypoint guide = way.points[way.count - 2 < GUIDE_CORNERS ? way.count - 2 : GUIDE_CORNERS];
    RnPlace first = {guide.position, guide.layer, 0};
    if (mover->moves == RN_FLIES)
        first.z = rn_top_perch(field->scene, mover, first);
    RnTrail trail = search(field, mover, from, first);
    return (RnTrail){trail.stretches, trail.count, way.length, true};
}

RnTrail rn_find_trail(RnField *field, const RnMover *mover, RnPlace from, RnPlace to) {
    if (rn_field_is_straight(field, mover, from, to)) {
        field->trails->stretches[0] = (RnStretch){to, {.kind = RN_STRAIGHT}, RN_NONE};
        return (RnTrail){field->trails->stretches, 1, rn_places_apart(from, to), false};
    }
    if (rn_crowder(field->scene, mover, to, 0))
        return (RnTrail){0};
    RnTrail trail = search(field, mover, from, to);
    return trail.count || field->scene->side ? trail : follow_navmesh(field, mover, from, to);
}
