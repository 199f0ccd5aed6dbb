/* Surveying a tile of an airspace: each column starts as open sky, and everything near it cuts out
 * the heights at which the body would be too near. */
#include "nav/airspace.h"

static const double sky = 1e9;

typedef struct TileSurvey {
    RnAirspace *space;
    RnAirTile *tile;
    const RnScene *scene;
    RnBox reach;
    double tall;
    int32_t lowest[RN_TILE_COLUMNS]; /* Each column's first rough span, or RN_NONE. */
} TileSurvey;

/* Goes through the columns of a tile that are within the body's room of a box. */
typedef struct ColumnWalk {
    int first_x;
    int last_x;
    int last_y;
    int x;
    int y;
    RondaVector point;
} ColumnWalk;

static ColumnWalk columns_near(const TileSurvey *survey, RnBox box) {
    box = rn_box_grow(box, survey->space->room);
    double spacing = survey->space->spacing;
    int first_x = (int)rn_clamp(ceil(box.least.x / spacing) - survey->tile->x, 0, RN_TILE_SIDE);
    int first_y = (int)rn_clamp(ceil(box.least.y / spacing) - survey->tile->y, 0, RN_TILE_SIDE);
    int last_x = (int)rn_clamp(floor(box.most.x / spacing) - survey->tile->x, -1, RN_TILE_SIDE - 1);
    int last_y = (int)rn_clamp(floor(box.most.y / spacing) - survey->tile->y, -1, RN_TILE_SIDE - 1);
    return (ColumnWalk){first_x, last_x, first_x <= last_x ? last_y : -1, first_x - 1, first_y};
}

static bool next_column(const TileSurvey *survey, ColumnWalk *walk) {
    if (++walk->x > walk->last_x) {
        walk->x = walk->first_x;
        walk->y++;
    }
    walk->point =
        rn_air_place(survey->space, survey->tile->x + walk->x, survey->tile->y + walk->y, 0)
            .position;
    return walk->y <= walk->last_y;
}

static void cut(TileSurvey *survey, const ColumnWalk *walk, double low, double high) {
    RnAirspace *space = survey->space;
    survey->tile->weight += survey->tile->weight < RN_AIR_EFFORT;
    space->failed |= !rn_reserve(&space->allocator, &space->rough, space->rough.count + 1);
    int32_t *link = &survey->lowest[walk->y * RN_TILE_SIDE + walk->x];
    while (!space->failed && *link != RN_NONE && space->rough.items[*link].low < high) {
        RnRoughSpan *span = &space->rough.items[*link];
        if (span->low < low && span->high > high) {
            space->rough.items[space->rough.count] = (RnRoughSpan){high, span->high, span->next};
            *span = (RnRoughSpan){span->low, low, space->rough.count++};
        } else if (span->low < low) {
            span->high = rn_min(span->high, low);
        } else if (span->high > high) {
            span->low = high;
        } else {
            *link = span->next;
            continue;
        }
        link = &span->next;
    }
}

static void cut_triangles(TileSurvey *survey) {
    const RnTriangles *models = survey->scene->models;
    RnAxis axis = rn_axis_of(&survey->space->mover, (RnPlace){0});
    RnTriangleSearch search;
    rn_search_triangles(&search, models, RN_STOPS_WINGS,
                        (RnVolume){rn_point(survey->reach.least, -INFINITY),
                                   rn_point(survey->reach.most, INFINITY)});
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;) {
        ColumnWalk walk = columns_near(survey, rn_volume_on_plan(rn_triangle_volume(models, i)));
        RnGrownTriangle grown = rn_grow_triangle(models, i, survey->space->room);
        for (double low, high; next_column(survey, &walk);)
            if (rn_heights_within(&grown, walk.point, &low, &high))
                cut(survey, &walk, low - axis.foot.z - axis.length, high - axis.foot.z);
    }
}

/* A slope may be higher or lower between two columns than at either. */
static void cut_shape(TileSurvey *survey, const ColumnWalk *walk, const RnWall *shape, bool side) {
    if (shape->stops & (RN_STOPS_FEET | RN_ROOF)) {
        cut(survey, walk, shape->bottom - survey->tall, shape->top);
    } else if (shape->stops & (RN_GROUND | RN_WATER)) {
        double z = rn_sheet_height(survey->scene, shape, walk->point);
        double slack = rn_length(survey->scene->slopes[shape->index].gain) * survey->space->spacing;
        cut(survey, walk, z - slack - survey->tall - (side ? rn_sheet_depth(shape) : 0), z + slack);
    }
}

static void cut_shapes(TileSurvey *survey, const RnWalls *shapes) {
    RnBoxSearch edges = rn_search_box(&shapes->edge_tree, survey->reach);
    for (int32_t i; (i = rn_search_next(&edges)) != RN_NONE;) {
        RnSegment edge = shapes->edges[i].segment;
        for (ColumnWalk walk = columns_near(survey, rn_box_of(edge.from, edge.to));
             next_column(survey, &walk);)
            if (rn_segment_distance(edge, walk.point) < survey->space->room)
                cut_shape(survey, &walk, &shapes->walls[shapes->edges[i].wall], true);
    }
    RnBoxSearch wholes = rn_search_box(&shapes->wall_tree, survey->reach);
    for (int32_t i; (i = rn_search_next(&wholes)) != RN_NONE;)
        for (ColumnWalk walk = columns_near(survey, shapes->walls[i].box);
             shapes->walls[i].closed && next_column(survey, &walk);)
            if (rn_wall_holds(shapes, i, walk.point))
                cut_shape(survey, &walk, &shapes->walls[i], false);
}

static void cut_obstacles(TileSurvey *survey, const RnObstacles *obstacles) {
    RnObstacleSearch search = rn_search_obstacles(obstacles, rn_whole_layer(0), survey->reach);
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &obstacles->items[i];
        bool endless = obstacle->bottom == obstacle->top;
        for (ColumnWalk walk = columns_near(survey, rn_obstacle_box(obstacle));
             next_column(survey, &walk);)
            if (rn_segment_distance(obstacle->core, walk.point) <
                obstacle->radius + survey->space->room)
                cut(survey, &walk, endless ? -INFINITY : obstacle->bottom - survey->tall,
                    endless ? INFINITY : obstacle->top);
    }
}

/* Each end is rounded inward, with a hair to spare. */
static void keep_spans(TileSurvey *survey) {
    RnAirspace *space = survey->space;
    double hair = space->spacing / 1024;
    for (int column = 0; column < RN_TILE_COLUMNS; column++) {
        survey->tile->starts[column] = space->spans.count;
        for (int32_t i = survey->lowest[column]; i != RN_NONE; i = space->rough.items[i].next) {
            RnRoughSpan rough = space->rough.items[i];
            RnAirSpan span = {(float)(rough.low + hair + fabs(rough.low) * 0x1p-23),
                              (float)(rough.high - hair - fabs(rough.high) * 0x1p-23), RN_NONE};
            if (span.low < span.high)
                space->failed |= !rn_push(&space->allocator, &space->spans, span);
        }
    }
    survey->tile->starts[RN_TILE_COLUMNS] = space->spans.count;
}

/* A cut takes less work than keeping and searching a span does. */
void rn_survey_tile(RnAirspace *space, RnAirTile *tile) {
    const RnScene *scene = space->overlay->scene;
    TileSurvey survey = {space, tile, scene, rn_tile_reach(space, tile),
                         rn_flyer_height(&space->mover)};
    space->failed |= !rn_reserve(&space->allocator, &space->rough, RN_TILE_COLUMNS);
    if (space->failed)
        return;
    RnBox bounds = rn_box_grow(scene->bounds, space->tight ? -space->room : -space->mover.radius);
    space->rough.count = 0;
    for (ColumnWalk walk = columns_near(&survey, survey.reach); next_column(&survey, &walk);) {
        bool open = !scene->bounded || rn_box_holds(bounds, walk.point);
        survey.lowest[space->rough.count] = open ? space->rough.count : RN_NONE;
        space->rough.items[space->rough.count++] = (RnRoughSpan){-sky, sky, RN_NONE};
    }
    cut_triangles(&survey);
    cut_shapes(&survey, &scene->walls);
    cut_shapes(&survey, &scene->areas);
    if (rn_has_obstacles(&space->overlay->obstacles))
        cut_obstacles(&survey, &space->overlay->obstacles);
    keep_spans(&survey);
    int32_t spans = tile->starts[RN_TILE_COLUMNS] - tile->starts[0];
    tile->weight = (int32_t)rn_max(RN_TILE_COLUMNS, rn_max(spans, 0.25 * tile->weight));
}
