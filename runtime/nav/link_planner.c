/* Choosing how to look for a whole way, and joining it to its ends.
 *
 * A way goes no nearer a wall than its radius, or than a node that is itself nearer. Flyers and
 * hoppers go over what a straight link may go over, and a flyer keeps the height of the node
 * that it leaves. */
#include "nav/link_planner.h"

#include "move/step.h"
#include "nav/pivots.h"

enum {
    MOST_PUSHES = 8,
};

static const double rounding = 1e-8; /* In usual units. */
static const RnBox everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};

void rn_link_planner_init(RnLinkPlanner *planner, const RnScene *scene,
                          const RondaAllocator *allocator, int64_t effort) {
    *planner = (RnLinkPlanner){.arena.allocator = *allocator,
                               .overlay.scene = scene,
                               .planning = {*allocator, &planner->overlay},
                               .effort_left = effort};
}

void rn_link_planner_free(RnLinkPlanner *planner) {
    rn_planning_free(&planner->planning);
    rn_nav_free(planner->nav);
    rn_free(&planner->arena.allocator, planner->points.items);
    rn_arena_free(&planner->arena);
}

static bool index_gaps(RnLinkPlanner *planner) {
    const RondaLevel *level = planner->overlay.scene->level;
    RnGapEnd *ends = rn_new(&planner->arena, RnGapEnd, 2 * level->made[RN_KIND_GAP]);
    RnTreeShape *shapes = rn_new(&planner->arena, RnTreeShape, 2 * level->made[RN_KIND_GAP]);
    if (!ends || !shapes)
        return false;
    int32_t count = 0;
    RN_EACH (gap, level, RN_KIND_GAP) {
        const RnValue *line = rn_value(gap, RN_POINTS);
        RnSymbol far_layer = rn_symbol(gap, rn_value(gap, RN_TO_LAYER) ? RN_TO_LAYER : RN_LAYER);
        ends[count++] = (RnGapEnd){{line->points[0], rn_symbol(gap, RN_LAYER)}, true};
        ends[count++] =
            (RnGapEnd){{line->points[line->count - 1], far_layer}, !rn_flag(gap, RN_ONE_WAY)};
    }
    for (int32_t i = 0; i < count; i++)
        shapes[i] = (RnTreeShape){&ends[i].place.position, 1, ends[i].place.layer};
    planner->gap_ends = ends;
    return rn_shape_tree_build(&planner->gap_tree, &planner->arena, shapes, count);
}

/* Straight away from the nearest edge, until that is `room` off. Ties go by place, so that the
 * order of the edges does not matter. */
static RondaVector pushed_off(const RnScene *scene, const RnMover *mover, RnPlace place,
                              double room) {
    RondaVector nearest = place.position;
    double least = room;
    RnEdgeSearch search;
    rn_search_edges(&search, scene, mover, NULL, place, place.position, room);
    for (RnNearEdge near; rn_next_edge(&search, &near);) {
        RondaVector point = rn_segment_nearest(near.edge->segment, place.position);
        double distance = rn_distance(point, place.position);
        if ((distance < least || (distance == least && rn_precedes(point, nearest))) &&
            (!rn_is_aloft(mover, scene) || rn_is_level_with(near.shape, mover, place.z))) {
            nearest = point;
            least = distance;
        }
    }
    return least > 0 ? rn_mix(nearest, place.position, room / least) : place.position;
}

/* As far out as the pivots if it can, and else just far enough, as in a corridor that it fills. */
bool rn_step_out(const RnLinkPlanner *planner, const RnMover *mover, RnPlace *place) {
    const RnScene *scene = planner->overlay.scene;
    double needed = mover->radius - rounding * scene->scale;
    const double rooms[] = {RN_PIVOT_REACH * mover->radius, mover->radius};
    if (!rn_overlapping_wall(scene, mover, *place, needed))
        return true;
    for (int i = 0; i < RN_COUNT(rooms); i++) {
        RnPlace out = *place;
        for (int k = 0; k < MOST_PUSHES &&
                        rn_overlapping_wall(scene, mover, out, rooms[i] - rounding * scene->scale);
             k++)
            out.position = pushed_off(scene, mover, out, rooms[i]);
        if (!rn_overlapping_wall(scene, mover, out, needed) &&
            !rn_first_obstruction(scene, mover, *place, out, 0, NULL).shape) {
            *place = out;
            return true;
        }
    }
    return rn_make_room(&planner->overlay, mover, place, rn_footing_reach(scene, mover->radius));
}

/* Whether a line comes no nearer to anything than the mover's radius, or than it starts. */
static bool leads_clear(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    return !rn_first_obstruction(scene, mover, from, to, mover->radius, NULL).shape;
}

/* The same, where either end may be the nearer. */
static bool is_direct(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    if (scene->side && (from.layer != to.layer || mover->moves != RN_FLIES))
        return rn_link_passage(scene, mover, from, to).kind;
    if (from.layer != to.layer)
        return false;
    RnPlace middle = rn_places_mix(from, to, 0.5);
    return leads_clear(scene, mover, from, to) || leads_clear(scene, mover, to, from) ||
           (leads_clear(scene, mover, from, middle) && leads_clear(scene, mover, to, middle));
}

static void add_point(RnLinkPlanner *planner, RnWaypoint point) {
    planner->arena.failed |= !rn_push(&planner->arena.allocator, &planner->points, point);
}

static bool are_walks(const RnWaypoint *first, const RnWaypoint *second) {
    return first->passage.kind == RN_STRAIGHT && second->passage.kind == RN_STRAIGHT;
}

/* Drops the points that are in line with their neighbours; and, given a mover, all that it can walk
 * straight past. */
static void straighten(RnLinkPlanner *planner, int32_t first, const RnMover *mover) {
    RnWaypoint *points = planner->points.items;
    int32_t kept = first + 1;
    for (int32_t i = kept; i < planner->points.count; i++) {
        RnPlace last = points[kept - 1].place;
        bool needless =
            i + 1 < planner->points.count && are_walks(&points[i], &points[i + 1]) &&
            (mover ? rn_is_straight(&planner->overlay, mover, last, points[i + 1].place)
                   : rn_segment_distance((RnSegment){last.position, points[i + 1].place.position},
                                         points[i].place.position) <
                         rounding * planner->overlay.scene->scale);
        if (!needless)
            points[kept++] = points[i];
    }
    planner->points.count = kept;
}

/* An end that lacks room is joined to the next point but one, if that takes it no nearer a wall. */
static void cut_steps(RnLinkPlanner *planner, const RnMover *mover) {
    const RnScene *scene = planner->overlay.scene;
    RnWaypoint *points = planner->points.items;
    int32_t last = planner->points.count - 1;
    if (are_walks(&points[1], &points[2]) &&
        leads_clear(scene, mover, points[0].place, points[2].place))
        points[1].place = points[0].place;
    if (are_walks(&points[last], &points[last - 1]) &&
        leads_clear(scene, mover, points[last].place, points[last - 2].place))
        points[last - 1].place = points[last].place;
}

static RnLinkOutcome go_taut(RnLinkPlanner *planner, const RnLinkQuery *query) {
    const RnScene *scene = planner->overlay.scene;
    const RnMover *mover = &query->mover;
    RnLinkQuery roomy = *query;
    if ((!planner->gap_ends && !index_gaps(planner)) ||
        rn_overlapping_wall(scene, mover, roomy.from, 0) ||
        rn_overlapping_wall(scene, mover, roomy.to, 0) ||
        !rn_step_out(planner, mover, &roomy.from) || !rn_step_out(planner, mover, &roomy.to))
        return RN_LINK_NO_PATH;
    add_point(planner, rn_straight_to(query->from));
    RnLinkOutcome outcome = rn_search_link(planner, &roomy);
    add_point(planner, rn_straight_to(query->to));
    if (outcome != RN_LINK_BENT || planner->arena.failed)
        return outcome;
    cut_steps(planner, mover);
    straighten(planner, 0, NULL);
    return RN_LINK_BENT;
}

static double length_of(const RnWaypoint *points, int32_t count) {
    double length = 0;
    for (int32_t i = 1; i < count; i++)
        length += rn_distance(points[i - 1].place.position, points[i].place.position);
    return length;
}

/* Takes the roadmap's way if it is shorter than the one that the planner has, if any. */
static bool go_by_roadmap(RnLinkPlanner *planner, const RnLinkQuery *query) {
    RnRoadmap *map = rn_roadmap_for(&planner->planning, &query->mover);
    RnWaypoints *points = &planner->points;
    int32_t first = points->count;
    double effort;
    RnPath way = {0};
    if (map)
        way = rn_roadmap_search(map, &planner->overlay, query->from, query->to, &effort);
    planner->arena.failed |= !map || !map->room;
    for (int32_t i = 0; i < way.count; i++)
        add_point(planner, way.points[i]);
    if (!way.count || planner->arena.failed)
        return false;
    straighten(planner, first, &query->mover);
    int32_t count = points->count - first;
    bool gains =
        !first || length_of(points->items + first, count) < length_of(points->items, first);
    if (gains)
        memmove(points->items, points->items + first, (size_t)count * sizeof *points->items);
    points->count = gains ? count : first;
    return gains;
}

/* No way as short leaves the ellipse that has the ends as its foci. */
static RnBox reach_of(const RnScene *scene, const RnLinkQuery *query, double length) {
    RondaVector from = query->from.position;
    RondaVector to = query->to.position;
    double margin = 2 * rn_footing_reach(scene, query->mover.radius);
    double direct = rn_distance(from, to);
    double longest = length > 0 ? length + 2 * margin : direct;
    return rn_box_grow(rn_box_of(from, to), sqrt(longest * longest - direct * direct) / 2 + margin);
}

RnLinkOutcome rn_plan_link(RnLinkPlanner *planner, const RnLinkQuery *query, RnBox *concern) {
    const RnScene *scene = planner->overlay.scene;
    const RnMover *mover = &query->mover;
    bool grounded = rn_is_grounded(mover, scene);
    *concern =
        grounded || (scene->models && !query->straight) ? everywhere : reach_of(scene, query, 0);
    if (rn_walks_on_models(mover, scene))
        return rn_plan_on_floors(planner, query);
    if (scene->models)
        return rn_plan_in_air(planner, query);
    if (is_direct(scene, mover, query->from, query->to))
        return RN_LINK_DIRECT;

    *concern = everywhere;
    planner->points.count = 0;
    RnLinkOutcome outcome = grounded ? RN_LINK_NO_PATH : go_taut(planner, query);
    if (outcome != RN_LINK_BENT)
        planner->points.count = 0;
    if (grounded || (mover->climbs && mover->moves != RN_FLIES && scene->features & RN_LADDER))
        return go_by_roadmap(planner, query) ? RN_LINK_BENT : outcome;
    if (outcome == RN_LINK_BENT)
        *concern = reach_of(scene, query, length_of(planner->points.items, planner->points.count));
    return outcome;
}
