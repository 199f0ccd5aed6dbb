/* Stations: the few spots at which a way off the navmesh may need to turn, take off or land. */
#include "body/stations.h"

enum {
    EDGE_LIMIT = 192,
    STOREY_LIMIT = 6,
    GAP_LIMIT = 24,
    MARGIN_RADII = 96, /* How far past the start and the goal it looks, beyond their distance. */
};

/* In radii: how far beyond the end of a ledge it may land, or take off to get onto it. */
static const double landings[] = {2.5, 7};

typedef struct Candidate {
    const RnWalls *shapes; /* NULL for a gap. */
    const RondaElement *gap;
    int32_t index; /* Of the edge or the gap. */
    double detour;
} Candidate;

typedef struct Shortlist {
    Candidate items[EDGE_LIMIT];
    int32_t count;
} Shortlist;

typedef struct Survey {
    RnStations *stations;
    const RnScene *scene;
    const RnMover *mover;
    RnPlace start;
    RnPlace goal;
    double storeys[STOREY_LIMIT]; /* The heights that each place has a station at. */
    int32_t storey_count;
} Survey;

static double detour_by(const Survey *survey, RondaVector point) {
    return rn_distance(survey->start.position, point) + rn_distance(point, survey->goal.position);
}

/* Keeps the list in order of detour, and no longer than `limit`. */
static void shortlist(Shortlist *list, int32_t limit, Candidate candidate) {
    if (list->count == limit && candidate.detour >= list->items[limit - 1].detour)
        return;
    list->count += list->count < limit;
    int32_t i = list->count - 1;
    for (; i > 0 && list->items[i - 1].detour > candidate.detour; i--)
        list->items[i] = list->items[i - 1];
    list->items[i] = candidate;
}

static void list_edges(Shortlist *list, const Survey *survey, const RnWalls *shapes, unsigned kinds,
                       bool any_layer) {
    RondaVector start = survey->start.position;
    double margin =
        rn_distance(start, survey->goal.position) + MARGIN_RADII * rn_max(survey->mover->radius, 4);
    RnBox near = rn_box_grow(rn_box_of(start, survey->goal.position), margin);
    RnBoxSearch search = rn_search_box(&shapes->edge_tree, near);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &shapes->edges[i];
        const RnWall *wall = &shapes->walls[edge->wall];
        if (!(wall->stops & kinds) || (!any_layer && wall->layer != survey->start.layer))
            continue;
        RondaVector by_start = rn_segment_nearest(edge->segment, start);
        RondaVector by_goal = rn_segment_nearest(edge->segment, survey->goal.position);
        double detour = rn_min(detour_by(survey, by_start), detour_by(survey, by_goal));
        shortlist(list, EDGE_LIMIT, (Candidate){shapes, NULL, i, detour});
    }
}

static int32_t append(RnStations *stations, RnPlace spot) {
    stations->items[stations->count] = (RnStation){spot, RN_NONE, RN_NONE};
    return stations->count++;
}

/* Adds one unless the body has no room there, or another stands in for it. */
static bool add(const Survey *survey, RnPlace spot) {
    RnStations *stations = survey->stations;
    const RnMover *mover = survey->mover;
    double room = survey->scene->side ? rn_side_room(mover) : mover->radius;
    if (stations->count == RN_STATION_LIMIT)
        return false;
    for (const RnStation *other = stations->items; other < stations->items + stations->count;
         other++)
        if (fabs(other->spot.position.x - spot.position.x) < room / 8 &&
            other->spot.layer == spot.layer && rn_places_apart(other->spot, spot) < room / 8)
            return true;
    if (rn_crowder(survey->scene, mover, spot, room))
        return false;
    append(stations, spot);
    return true;
}

/* Seen from the top, one on each storey; from the side, one if a ladder or water is there. */
static void add_place(const Survey *survey, RondaVector point, RnSymbol layer) {
    RnPlace spot = {point, layer, 0};
    if (survey->scene->side && !rn_terrain_at(survey->scene, RN_WATER, spot))
        return;
    double ground = survey->mover->moves == RN_FLIES ? rn_ground_height(survey->scene, spot) : 0;
    for (int32_t i = 0; i < survey->storey_count; i++)
        add(survey, (RnPlace){point, layer, rn_max(survey->storeys[i], ground)});
}

static RondaVector unit(RondaVector v) {
    return rn_length(v) > 0 ? rn_scale(v, 1 / rn_length(v)) : (RondaVector){1, 0};
}

/* Just outside a corner: one place, or two round a sharp one. */
static void add_corner(const Survey *survey, const RnWall *wall, int32_t i) {
    int32_t count = wall->point_count;
    int32_t before = wall->closed ? (i + count - 1) % count : i ? i - 1 : 1;
    int32_t after = wall->closed ? (i + 1) % count : i + 1 < count ? i + 1 : i - 1;
    RondaVector corner = wall->points[i];
    RondaVector a = unit(rn_subtract(corner, wall->points[before]));
    RondaVector b = unit(rn_subtract(corner, wall->points[after]));
    double away = 1.05 * survey->mover->radius;
    double turn = rn_cross(a, b);
    if (rn_dot(a, b) > 0.01) {
        double side = turn < 0 ? -1 : 1;
        RondaVector past_a = {a.x + side * a.y, a.y - side * a.x};
        RondaVector past_b = {b.x - side * b.y, b.y + side * b.x};
        add_place(survey, rn_add(corner, rn_scale(past_a, away)), wall->layer);
        add_place(survey, rn_add(corner, rn_scale(past_b, away)), wall->layer);
    } else if (fabs(turn) > 1e-6) {
        add_place(survey, rn_add(corner, rn_scale(rn_add(a, b), away / fabs(turn))), wall->layer);
    }
}

/* To each side of an edge, where it is nearest to a point. */
static void add_beside(const Survey *survey, RnSegment edge, RnSymbol layer, RondaVector point,
                       double radii) {
    RondaVector along = unit(rn_subtract(edge.to, edge.from));
    RondaVector out = rn_scale((RondaVector){-along.y, along.x}, radii * survey->mover->radius);
    RondaVector nearest = rn_segment_nearest(edge, point);
    add_place(survey, rn_add(nearest, out), layer);
    add_place(survey, rn_subtract(nearest, out), layer);
}

static double middle_x(const RnWall *shape) {
    return (shape->box.least.x + shape->box.most.x) / 2;
}

/* Level with a spot, on each ladder that it could step or jump across to. */
static void add_rungs(const Survey *survey, RnPlace spot) {
    const RnWalls *areas = &survey->scene->areas;
    double reach = landings[1] * survey->mover->radius;
    RnBox beside = {rn_place_moved(spot, -reach, 0).position,
                    rn_place_moved(spot, reach, 0).position};
    RnBoxSearch search = rn_search_box(&areas->wall_tree, beside);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_wall_counts(&areas->walls[i], (RnWallFilter){spot.layer, RN_LADDER}))
            add(survey, (RnPlace){{middle_x(&areas->walls[i]), spot.position.y}, spot.layer, 0});
}

static void add_settled(const Survey *survey, RnPlace spot) {
    if (rn_side_settle(survey->scene, survey->mover, &spot))
        add(survey, spot);
}

/* Where it would land to one side of a brink, if there is a drop there. */
static void add_landings(const Survey *survey, RnPlace brink, double outward) {
    RnMover walker = *survey->mover;
    walker.climbs = false;
    for (int i = 0; i < RN_COUNT(landings); i++) {
        RnPlace beyond = rn_place_moved(brink, outward * landings[i] * walker.radius, -walker.radius);
        if (rn_side_holds(survey->scene, &walker, beyond) ||
            rn_crowder(survey->scene, &walker, beyond, 0))
            return;
        add_settled(survey, beyond);
    }
}

static void add_ledge(const Survey *survey, RnPlace end, double outward) {
    RnPlace standing = rn_place_moved(end, 0, -survey->mover->radius);
    if (!add(survey, standing))
        return;
    if (survey->mover->climbs)
        add_rungs(survey, standing);
    add_landings(survey, end, outward);
}

static void add_ladder(const Survey *survey, const RnWall *ladder) {
    double radius = survey->mover->radius;
    RnPlace foot = {{middle_x(ladder), ladder->box.most.y - radius}, ladder->layer, 0};
    add(survey, (RnPlace){{foot.position.x, ladder->box.least.y - radius}, foot.layer, 0});
    add_settled(survey, foot);
    add_settled(survey, rn_place_moved(foot, 0, 1.1 * radius));
}

static void add_for_side(const Survey *survey, const RnWall *wall, RnSegment edge) {
    RondaVector span = rn_subtract(edge.to, edge.from);
    if (wall->stops & RN_LADDER) {
        add_ladder(survey, wall);
    } else if (span.x != 0 && fabs(span.y) <= 1.1 * fabs(span.x)) {
        add_ledge(survey, (RnPlace){edge.from, wall->layer, 0}, span.x > 0 ? -1 : 1);
        add_ledge(survey, (RnPlace){edge.to, wall->layer, 0}, span.x > 0 ? 1 : -1);
    } else { /* It may be a fence or a spike, with no ledge on top. */
        RnPlace peak = {span.y > 0 ? edge.from : edge.to, wall->layer, 0};
        add_landings(survey, peak, -1);
        add_landings(survey, peak, 1);
    }
}

/* The middle of each side of a ladder, and of the whole. */
static void add_scaling_places(const Survey *survey, const RnWall *ladder, RnSegment edge) {
    add_place(survey, rn_mix(edge.from, edge.to, 0.5), ladder->layer);
    add_place(survey, rn_mix(ladder->box.least, ladder->box.most, 0.5), ladder->layer);
}

static void add_for_edge(const Survey *survey, const RnWalls *shapes, int32_t index) {
    const RnEdge *edge = &shapes->edges[index];
    const RnWall *wall = &shapes->walls[edge->wall];
    if (survey->scene->side)
        add_for_side(survey, wall, edge->segment);
    if (wall->stops & RN_LADDER) {
        if (!survey->scene->side)
            add_scaling_places(survey, wall, edge->segment);
        return;
    }
    if (survey->mover->moves == RN_FLIES &&
        (wall->stops & RN_ROOF || (isfinite(wall->top) && wall->top >= survey->goal.z))) {
        add_beside(survey, edge->segment, wall->layer, survey->start.position, 1.05);
        add_beside(survey, edge->segment, wall->layer, survey->goal.position, 1.05);
    }
    if (!survey->scene->side || survey->mover->swims) {
        int32_t first = index - wall->first_edge;
        add_corner(survey, wall, first);
        add_corner(survey, wall, (first + 1) % wall->point_count);
    }
}

static void add_storey(Survey *survey, double height) {
    for (int32_t i = 0; i < survey->storey_count; i++)
        if (survey->storeys[i] == height)
            return;
    if (isfinite(height) && survey->storey_count < STOREY_LIMIT)
        survey->storeys[survey->storey_count++] = height;
}

/* Its own heights, over everything, under everything, and then over and under the nearest walls. */
static void choose_storeys(Survey *survey, const Shortlist *edges) {
    const RnMover *mover = survey->mover;
    double highest = survey->goal.z;
    double lowest = survey->goal.z;
    add_storey(survey, survey->goal.z);
    if (mover->moves != RN_FLIES)
        return;
    for (int pass = 0; pass < 2; pass++) {
        for (const Candidate *edge = edges->items; edge < edges->items + edges->count; edge++) {
            const RnWall *wall = &edge->shapes->walls[edge->shapes->edges[edge->index].wall];
            double over = rn_height_over(wall, mover);
            double under = rn_height_under(wall, mover);
            highest = isfinite(over) ? rn_max(highest, over) : highest;
            lowest = isfinite(under) ? rn_min(lowest, under) : lowest;
            if (pass && over > survey->goal.z)
                add_storey(survey, over);
            if (pass && under < survey->goal.z)
                add_storey(survey, under);
        }
        add_storey(survey, highest);
        add_storey(survey, lowest);
    }
}

static RnPlace end_of_gap(const Survey *survey, RondaVector point, RnSymbol layer) {
    RnPlace spot = {point, layer, 0};
    if (survey->scene->side)
        rn_side_settle(survey->scene, survey->mover, &spot);
    else if (survey->mover->moves == RN_FLIES)
        spot.z = rn_top_perch(survey->scene, survey->mover, spot);
    return spot;
}

static void add_gaps(const Survey *survey, const RondaLevel *level) {
    Shortlist gaps = {.count = 0};
    int32_t index = 0;
    RN_EACH (gap, level, RN_KIND_GAP) {
        double detour = detour_by(survey, rn_value(gap, RN_POINTS)->points[0]);
        shortlist(&gaps, GAP_LIMIT, (Candidate){NULL, gap, index++, detour});
    }
    RnStations *stations = survey->stations;
    for (const Candidate *listed = gaps.items; listed < gaps.items + gaps.count; listed++) {
        const RondaElement *gap = listed->gap;
        const RnValue *line = rn_value(gap, RN_POINTS);
        RnSymbol far_layer = rn_symbol(gap, rn_value(gap, RN_TO_LAYER) ? RN_TO_LAYER : RN_LAYER);
        int32_t near =
            append(stations, end_of_gap(survey, line->points[0], rn_symbol(gap, RN_LAYER)));
        int32_t far =
            append(stations, end_of_gap(survey, line->points[line->count - 1], far_layer));
        stations->items[near].gap = listed->index;
        stations->items[near].beyond = far;
        if (!rn_flag(gap, RN_ONE_WAY)) {
            stations->items[far].gap = listed->index;
            stations->items[far].beyond = near;
        }
    }
}

void rn_gather_stations(RnStations *stations, const RondaLevel *level, const RnScene *scene,
                        const RnMover *mover, RnPlace start, RnPlace goal) {
    Survey survey = {stations, scene, mover, start, goal, .storey_count = 0};
    stations->count = 0;
    append(stations, start);
    append(stations, goal);
    add_gaps(&survey, level);

    bool any_layer = stations->count > 2;
    bool flies = mover->moves == RN_FLIES;
    unsigned walls = RN_STOPS_FEET | (flies ? RN_ROOF : 0) | (scene->side ? RN_PLATFORM : 0);
    unsigned areas =
        (mover->climbs ? RN_LADDER : 0) | (mover->swims || scene->side ? 0 : RN_WATER);
    Shortlist edges = {.count = 0};
    list_edges(&edges, &survey, &scene->walls, walls, any_layer);
    list_edges(&edges, &survey, &scene->areas, flies ? 0 : areas, any_layer);

    choose_storeys(&survey, &edges);
    add_place(&survey, start.position, start.layer);
    add_place(&survey, goal.position, goal.layer);
    if (scene->side && mover->climbs) {
        add_rungs(&survey, start);
        add_rungs(&survey, goal);
    }
    for (int32_t i = 0; i < edges.count && stations->count < RN_STATION_LIMIT; i++)
        add_for_edge(&survey, edges.items[i].shapes, edges.items[i].index);
}
