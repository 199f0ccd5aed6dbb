/* Finding the cliffs along the edge of an area of ground. */
#include "scene/cliffs.h"

#include <stdlib.h>

enum {
    MOST_PIECES = 16, /* Of one sloping cliff, each of which has a level top. */
};

/* In usual units: how far to each side of an edge the ground is looked at. A narrower crack between
 * two grounds is no cliff. */
static const double beside = 0.5;

typedef struct Verge {
    const RnScene *scene;
    const RnWall *area;
    RnSegment edge;
    RnArena *arena;
    RnCliffs *cliffs;
    RN_ARRAY(double) cuts; /* The shares of the edge at which the ground beside it may change. */
} Verge;

static RondaVector point_at(const Verge *verge, double share) {
    return share == 1 ? verge->edge.to : rn_mix(verge->edge.from, verge->edge.to, share);
}

static bool add_piece(const Verge *verge, const RnSlope sides[2], double from, double to) {
    RondaVector *points = rn_new(verge->arena, RondaVector, 2);
    if (!points)
        return false;
    points[0] = point_at(verge, from);
    points[1] = point_at(verge, to);
    RnWall cliff = {verge->area->element,
                    points,
                    2,
                    .layer = verge->area->layer,
                    .bottom = INFINITY,
                    .top = -INFINITY,
                    .stops = RN_STOPS_FEET};
    for (int i = 0; i < 4; i++) {
        double height = rn_height_on(sides[i / 2], points[i % 2]);
        cliff.bottom = rn_min(cliff.bottom, height);
        cliff.top = rn_max(cliff.top, height);
    }
    return rn_push(&verge->arena->allocator, verge->cliffs, cliff);
}

/* Between two shares of the edge, the part on which the first side is over a step the higher. */
static bool add_drop(const Verge *verge, const RnSlope sides[2], double from, double to) {
    double step = rn_usual_step(verge->scene->level) + 1e-6 * verge->scene->scale;
    const RondaVector ends[] = {point_at(verge, from), point_at(verge, to)};
    double excess[2];
    for (int i = 0; i < 2; i++)
        excess[i] = rn_height_on(sides[0], ends[i]) - rn_height_on(sides[1], ends[i]) - step;
    if (excess[0] <= 0 && excess[1] <= 0)
        return true;
    if (excess[0] < 0 || excess[1] < 0)
        *(excess[0] < 0 ? &from : &to) = from + (to - from) * excess[0] / (excess[0] - excess[1]);
    int pieces = (int)rn_clamp(ceil(fabs(excess[1] - excess[0]) / step), 1, MOST_PIECES);
    for (int i = 0; i < pieces; i++)
        if (!add_piece(verge, sides, from + (to - from) * i / pieces,
                       i + 1 < pieces ? from + (to - from) * (i + 1) / pieces : to))
            return false;
    return true;
}

static bool add_stretch(const Verge *verge, double from, double to) {
    RondaVector along = rn_subtract(verge->edge.to, verge->edge.from);
    RondaVector out =
        rn_scale((RondaVector){-along.y, along.x}, beside * verge->scene->scale / rn_length(along));
    RnPlace middle = {point_at(verge, (from + to) / 2), verge->area->layer};
    RnSlope left = rn_ground_slope(verge->scene, rn_place_moved(middle, out.x, out.y));
    RnSlope right = rn_ground_slope(verge->scene, rn_place_moved(middle, -out.x, -out.y));
    return add_drop(verge, (RnSlope[]){left, right}, from, to) &&
           add_drop(verge, (RnSlope[]){right, left}, from, to);
}

static bool add_cut(Verge *verge, double share) {
    return rn_push(&verge->arena->allocator, &verge->cuts, share);
}

/* Where the edges of other ground cross it, or end close by. */
static bool find_cuts(Verge *verge) {
    const RnWalls *areas = &verge->scene->areas;
    RnWallFilter terrain = {verge->area->layer, RN_GROUND | RN_WATER};
    RnSegment edge = verge->edge;
    double near = beside * verge->scene->scale;
    verge->cuts.count = 0;
    bool added = add_cut(verge, 0) && add_cut(verge, 1);
    RnBoxSearch search = rn_search_segment(&areas->edge_tree, edge, near);
    for (int32_t i; added && (i = rn_search_next(&search)) != RN_NONE;) {
        RnSegment other = areas->edges[i].segment;
        RondaVector foot = rn_segment_nearest(edge, other.from);
        double share;
        if (!rn_wall_counts(&areas->walls[areas->edges[i].wall], terrain))
            continue;
        if (rn_distance(foot, other.from) <= near)
            added = add_cut(
                verge, rn_min(1, rn_distance(edge.from, foot) / rn_distance(edge.from, edge.to)));
        if (added && rn_segments_meet(edge, other, &share))
            added = add_cut(verge, share);
    }
    return added;
}

static int by_share(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static bool add_edge(Verge *verge) {
    if (rn_same(verge->edge.from, verge->edge.to))
        return true;
    if (!find_cuts(verge))
        return false;
    double *cuts = verge->cuts.items;
    qsort(cuts, (size_t)verge->cuts.count, sizeof *cuts, by_share);
    for (int32_t i = 1; i < verge->cuts.count; i++)
        if (cuts[i] - cuts[i - 1] > 1e-9 && !add_stretch(verge, cuts[i - 1], cuts[i]))
            return false;
    return true;
}

bool rn_find_cliffs(const RnScene *scene, const RnWall *area, RnArena *arena, RnCliffs *cliffs) {
    if (scene->side || scene->models || !(area->stops & RN_GROUND))
        return true;
    Verge verge = {scene, area, .arena = arena, .cliffs = cliffs};
    bool added = true;
    for (int32_t i = 0; added && i < area->point_count; i++) {
        verge.edge = scene->areas.edges[area->first_edge + i].segment;
        added = add_edge(&verge);
    }
    rn_free(&arena->allocator, verge.cuts.items);
    arena->failed |= !added;
    return added;
}

bool rn_may_have_cliffs(const RondaLevel *level) {
    RN_EACH (area, level, RN_KIND_AREA)
        if (rn_flag(area, RN_CLIFFS))
            return true;
    return false;
}
