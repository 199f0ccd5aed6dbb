/* What a flyer runs into among models. */
#include "move/flight.h"

static const double rounding = 1e-7; /* In usual units. */

typedef struct AirTest {
    const RnScene *scene;
    const RnMover *mover;
    RnPlace from;
    RnPlace to;
    double room;
    bool stands; /* It asks about one place, where being near already is no excuse. */
    bool any;    /* It need not find the nearest. */
    bool met;
    RnAirContact nearest;
} AirTest;

/* Ties go by direction, so that the order in which things are found does not matter. */
static void note(AirTest *test, RnAirContact contact) {
    RondaPoint a = contact.out;
    RondaPoint b = test->nearest.out;
    bool precedes = a.z != b.z ? a.z > b.z : rn_precedes(rn_on_plan(a), rn_on_plan(b));
    if (!test->met || contact.spare < test->nearest.spare ||
        (contact.spare == test->nearest.spare && precedes))
        test->nearest = contact;
    test->met = true;
}

static bool is_settled(const AirTest *test) {
    return test->met && test->any;
}

/* Toward the side of a triangle that its middle is on. */
static RondaPoint side_of(const AirTest *test, int32_t triangle) {
    const RnTriangles *models = test->scene->models;
    RondaPoint normal = rn_triangle_normal(models, triangle);
    RondaPoint out =
        rn_subtract3(rn_flyer_middle(test->mover, test->from), rn_corner(models, triangle, 0));
    double length = rn_length3(normal);
    return length > 0 ? rn_scale3(normal, (rn_dot3(normal, out) < 0 ? -1 : 1) / length)
                      : (RondaPoint){0, 0, 1};
}

/* Returns whether its axis touches some triangle at the start. */
static bool try_triangles(AirTest *test) {
    const RnTriangles *models = test->scene->models;
    double slack = rounding * test->scene->scale;
    RnAxis axis = rn_axis_of(test->mover, test->from);
    RondaPoint step = rn_subtract3(rn_point_of(test->to), rn_point_of(test->from));
    bool touches = false;
    RnSweepSearch search;
    rn_search_sweep(&search, models, RN_STOPS_WINGS, axis, step, test->room);
    for (int32_t i; !is_settled(test) && (i = rn_next_swept(&search)) != RN_NONE;) {
        RondaPoint offset;
        bool grazes = rn_axis_grazes(models, i, axis, step, test->room, slack, &offset);
        double distance = rn_length3(offset);
        touches |= distance <= 2 * slack;
        if (test->stands ? distance < test->room : grazes)
            note(test, (RnAirContact){distance > slack ? rn_scale3(offset, 1 / distance)
                                                       : side_of(test, i),
                                      distance - test->room, i});
    }
    return touches;
}

/* One that starts with its very middle on a triangle may leave it to either side. */
static void try_middle(AirTest *test) {
    RondaPoint from = rn_flyer_middle(test->mover, test->from);
    RondaPoint to = rn_flyer_middle(test->mover, test->to);
    int32_t triangle =
        rn_triangles_cast(test->scene->models, RN_STOPS_WINGS, rn_mix3(from, to, 1e-9), to)
            .triangle;
    if (triangle != RN_NONE)
        note(test, (RnAirContact){side_of(test, triangle), 0, triangle});
}

/* The part of a line on which a height, which goes evenly from `first` to `last`, is strictly
 * between `low` and `high`. False if there is none. */
static bool cut_between(const AirTest *test, double first, double last, double low, double high,
                        RnSegment *part) {
    if (rn_min(first, last) >= high || rn_max(first, last) <= low)
        return false;
    double enters = first == last ? 0 : (rn_clamp(first, low, high) - first) / (last - first);
    double leaves = first == last ? 1 : (rn_clamp(last, low, high) - first) / (last - first);
    *part = (RnSegment){rn_mix(test->from.position, test->to.position, enters),
                        rn_mix(test->from.position, test->to.position, leaves)};
    return true;
}

/* An area is a sheet, with sides as deep as its water. */
static void try_area(AirTest *test, const RnWall *area) {
    const RnScene *scene = test->scene;
    double slack = rounding * scene->scale;
    double tall = rn_flyer_height(test->mover);
    double first = test->from.z - rn_sheet_height(scene, area, test->from.position);
    double last = test->to.z - rn_sheet_height(scene, area, test->to.position);
    RondaPoint up = rn_point(rn_scale(scene->slopes[area->index].gain, -1), 1);
    double cosine = 1 / rn_length3(up);
    bool over = first > -tall / 2;
    RnAirContact face = {rn_scale3(up, over ? cosine : -cosine),
                         (over ? first : -tall - first) * cosine, RN_NONE, area};
    RnSegment part;
    if (cut_between(test, first, last, slack - tall, -slack, &part) &&
        (test->stands || first >= -slack || first <= slack - tall) &&
        rn_wall_holds(&scene->areas, area->index, part.from))
        note(test, face);
    double lowest = slack - tall - rn_sheet_depth(area);
    if (!cut_between(test, first, last, lowest, -slack, &part))
        return;
    bool beside = first > lowest && first < -slack;
    for (int32_t i = 0; i < area->point_count; i++) {
        RnSegment edge = scene->areas.edges[area->first_edge + i].segment;
        RondaVector out =
            rn_subtract(test->from.position, rn_segment_nearest(edge, test->from.position));
        double had = rn_length(out);
        RondaVector point;
        if ((beside && had == 0) ||
            !rn_line_grazes(part, edge,
                            beside && !test->stands ? rn_min(test->room, had) : test->room,
                            scene->scale, &point))
            continue;
        face.spare = over ? face.spare : (lowest - first) * cosine;
        note(test, beside ? (RnAirContact){rn_point(rn_scale(out, 1 / had), 0), had - test->room,
                                           RN_NONE, area}
                          : face);
    }
}

static void try_areas(AirTest *test) {
    const RnWalls *areas = &test->scene->areas;
    if (!(test->scene->features & (RN_GROUND | RN_WATER)))
        return;
    RnBoxSearch search = rn_search_segment(
        &areas->wall_tree, (RnSegment){test->from.position, test->to.position}, test->room);
    for (int32_t i; !is_settled(test) && (i = rn_search_next(&search)) != RN_NONE;)
        if (areas->walls[i].stops & (RN_GROUND | RN_WATER))
            try_area(test, &areas->walls[i]);
}

/* Those that it is beside already are for rn_obstacle_on. */
static void try_obstacles(AirTest *test, const RnObstacles *obstacles) {
    RnSlice start = rn_body_slice(test->mover, test->from);
    RnSegment line = {test->from.position, test->to.position};
    RnObstacleSearch search =
        rn_search_obstacles(obstacles, rn_slice(test->from, test->to, test->mover->height),
                            rn_box_grow(rn_box_of(line.from, line.to), test->room));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &obstacles->items[i];
        bool over = start.low >= obstacle->top;
        RondaVector point;
        if (!rn_obstacle_is_in(obstacle, start) &&
            rn_line_grazes(line, obstacle->core, obstacle->radius + test->room, obstacles->scale,
                           &point))
            note(test,
                 (RnAirContact){{0, 0, over ? 1 : -1},
                                over ? start.low - obstacle->top : obstacle->bottom - start.high,
                                RN_NONE});
    }
}

bool rn_meets_in_air(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to,
                     double room, RnAirContact *contact) {
    AirTest test = {overlay->scene, mover, from, to, room, .any = !contact};
    if (rn_same_place(from, to))
        return false;
    if ((room == 0 || try_triangles(&test)) && !is_settled(&test))
        try_middle(&test);
    try_areas(&test);
    if (room > 0 && from.z != to.z && rn_has_obstacles(&overlay->obstacles))
        try_obstacles(&test, &overlay->obstacles);
    if (contact)
        *contact = test.nearest;
    return test.met;
}

bool rn_overlaps_in_air(const RnScene *scene, const RnMover *mover, RnPlace place, double room,
                        RnAirContact *contact) {
    AirTest test = {scene, mover, place, place, room, .stands = true, .any = !contact};
    try_triangles(&test);
    try_areas(&test);
    if (contact)
        *contact = test.nearest;
    return test.met;
}
