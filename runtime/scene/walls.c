/* A level's walls, indexed for asking what a point is in and what a line meets or passes near. */
#include "scene/walls.h"

enum {
    FEW_EDGES = 32,
};

static bool says(const RondaElement *element, RnAttribute attribute, const char *choice) {
    const RnValue *value = rn_value(element, attribute);
    return value && strcmp(value->text, choice) == 0;
}

unsigned rn_shape_stops(const RondaElement *shape) {
    if (shape->kind == RN_KIND_AREA)
        return says(shape, RN_TERRAIN, "ground")   ? RN_GROUND
               : says(shape, RN_TERRAIN, "water")  ? RN_WATER
               : says(shape, RN_TERRAIN, "ladder") ? RN_LADDER
                                                   : 0;
    if (says(shape, RN_WALL_KIND, "platform"))
        return RN_PLATFORM;
    if (says(shape, RN_WALL_KIND, "roof"))
        return RN_ROOF;
    return (rn_flag(shape, RN_BLOCKS_MOVEMENT) ? RN_STOPS_FEET : 0) |
           (rn_flag(shape, RN_BLOCKS_SIGHT) ? RN_STOPS_EYES : 0);
}

static RnWall shape_of(RondaElement *element, bool in_space) {
    unsigned stops = rn_shape_stops(element);
    bool hangs = stops & RN_ROOF || (in_space && rn_value(element, RN_Z));
    const RnValue *points = rn_value(element, RN_POINTS);
    const RnValue *height = rn_value(element, RN_WALL_HEIGHT);
    return (RnWall){.element = element,
                    .points = points->points,
                    .point_count = points->count,
                    .layer = rn_symbol(element, RN_LAYER),
                    .bottom = hangs ? rn_number(element, RN_Z) : -INFINITY,
                    .top = height ? rn_number(element, RN_Z) + height->number : INFINITY,
                    .closed = rn_flag(element, RN_CLOSED) || element->kind == RN_KIND_AREA,
                    .stops = (uint8_t)stops};
}

static void add_shape(RnWalls *walls, RnWall wall) {
    wall.index = walls->wall_count;
    wall.first_edge = walls->edge_count;
    wall.box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < wall.point_count; i++) {
        wall.box = rn_box_with(wall.box, wall.points[i]);
        RnSegment segment = {wall.points[i], wall.points[(i + 1) % wall.point_count]};
        if (wall.closed || i + 1 < wall.point_count)
            walls->edges[walls->edge_count++] = (RnEdge){segment, walls->wall_count};
    }
    walls->walls[walls->wall_count++] = wall;
}

static bool build_trees(RnWalls *walls, RnArena *arena) {
    size_t room = (size_t)walls->edge_count + (size_t)walls->wall_count;
    RnTreeShape *edges = rn_reallocate(&arena->allocator, NULL, room * sizeof *edges);
    if (!edges)
        return false;
    RnTreeShape *wholes = edges + walls->edge_count;
    for (int32_t i = 0; i < walls->edge_count; i++)
        edges[i] =
            rn_segment_shape(&walls->edges[i].segment, walls->walls[walls->edges[i].wall].layer);
    for (int32_t i = 0; i < walls->wall_count; i++) {
        const RnWall *wall = &walls->walls[i];
        wholes[i] = (RnTreeShape){wall->points, wall->point_count, wall->layer};
    }
    bool built = rn_shape_tree_build(&walls->edge_tree, arena, edges, walls->edge_count) &&
                 rn_shape_tree_build(&walls->wall_tree, arena, wholes, walls->wall_count);
    rn_free(&arena->allocator, edges);
    return built;
}

static bool reserve(RnWalls *walls, RnArena *arena, int32_t wall_count, int32_t point_count) {
    *walls = (RnWalls){.walls = rn_new(arena, RnWall, wall_count),
                       .edges = rn_new(arena, RnEdge, point_count)};
    return !arena->failed;
}

bool rn_shapes_build_with(RnWalls *walls, RnArena *arena, const RondaLevel *level, RnKind kind,
                          const RnWall *more, int32_t more_count) {
    int32_t wall_count = more_count;
    int32_t point_count = 0;
    for (int32_t i = 0; i < more_count; i++)
        point_count += more[i].point_count;
    RN_EACH (element, level, kind) {
        wall_count++;
        point_count += rn_value(element, RN_POINTS)->count;
    }
    if (!reserve(walls, arena, wall_count, point_count))
        return false;
    RN_EACH (element, level, kind)
        add_shape(walls, shape_of(element, level->triangles));
    for (int32_t i = 0; i < more_count; i++)
        add_shape(walls, more[i]);
    return build_trees(walls, arena);
}

bool rn_shapes_build(RnWalls *walls, RnArena *arena, const RondaLevel *level, RnKind kind) {
    return rn_shapes_build_with(walls, arena, level, kind, NULL, 0);
}

RondaElement *rn_next_impasse(const RondaLevel *level, const RondaElement *after) {
    RondaElement *next = after ? rn_element_next(after) : rn_level_first(level, RN_KIND_WALL);
    while (next && !(rn_shape_stops(next) & (RN_STOPS_FEET | RN_WATER)))
        next = rn_element_next(next);
    if (next || (after && after->kind == RN_KIND_AREA))
        return next;
    next = rn_level_first(level, RN_KIND_AREA);
    return !next || rn_shape_stops(next) & RN_WATER ? next : rn_next_impasse(level, next);
}

/* The next edge that the search finds and the filter lets through. */
static const RnEdge *next_edge(const RnWalls *walls, RnWallFilter filter, RnBoxSearch *search) {
    for (int32_t i; (i = rn_search_next(search)) != RN_NONE;)
        if (rn_wall_counts(&walls->walls[walls->edges[i].wall], filter))
            return &walls->edges[i];
    return NULL;
}

/* The index pays only for a shape of many edges: its ray meets those of other walls too. */
static bool encloses(const RnWalls *walls, int32_t wall, RondaVector point) {
    const RnWall *shape = &walls->walls[wall];
    bool inside = false;
    if (shape->point_count <= FEW_EDGES) {
        for (int32_t i = 0; i < shape->point_count - !shape->closed; i++)
            inside ^= rn_segment_is_right_of(walls->edges[shape->first_edge + i].segment, point);
        return inside;
    }
    RnBoxSearch search =
        rn_search_box(&walls->edge_tree, (RnBox){point, {shape->box.most.x, point.y}});
    rn_search_layer(&search, shape->layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        inside ^=
            walls->edges[i].wall == wall && rn_segment_is_right_of(walls->edges[i].segment, point);
    return inside;
}

bool rn_wall_holds(const RnWalls *walls, int32_t wall, RondaVector point) {
    return rn_box_holds(walls->walls[wall].box, point) && encloses(walls, wall, point);
}

int32_t rn_walls_at(const RnWalls *walls, RnWallFilter filter, RondaVector point) {
    RnBoxSearch search = rn_search_box(&walls->wall_tree, (RnBox){point, point});
    rn_search_layer(&search, filter.layer);
    bool near = false;
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE; near = true) {
        const RnWall *wall = &walls->walls[i];
        if (wall->closed && rn_wall_counts(wall, filter) && encloses(walls, i, point))
            return i;
    }
    return near ? rn_walls_cast(walls, filter, (RnSegment){point, point}).wall : RN_NONE;
}

bool rn_walls_block(const RnWalls *walls, RnWallFilter filter, RnSegment line) {
    RnBoxSearch search = rn_search_segment(&walls->edge_tree, line, 0);
    rn_search_layer(&search, filter.layer);
    double share;
    for (const RnEdge *edge; (edge = next_edge(walls, filter, &search));)
        if (rn_segments_meet(line, edge->segment, &share))
            return true;
    return false;
}

RnWallHit rn_walls_cast(const RnWalls *walls, RnWallFilter filter, RnSegment line) {
    RnWallHit hit = {.wall = RN_NONE};
    double first = INFINITY;
    RnBoxSearch search = rn_search_segment(&walls->edge_tree, line, 0);
    rn_search_layer(&search, filter.layer);
    for (const RnEdge *edge; (edge = next_edge(walls, filter, &search));) {
        double share;
        if (!rn_segments_meet(line, edge->segment, &share) || share >= first)
            continue;
        first = share;
        RondaVector point = rn_mix(line.from, line.to, share);
        hit = (RnWallHit){edge->wall, (int32_t)(edge - walls->edges), point,
                          rn_distance(line.from, point)};
    }
    return hit;
}

RnWallHit rn_walls_nearest(const RnWalls *walls, RnWallFilter filter, RnSegment line,
                           double reach) {
    RnWallHit hit = {.wall = RN_NONE, .distance = reach};
    RnBoxSearch search = rn_search_segment(&walls->edge_tree, line, reach);
    rn_search_layer(&search, filter.layer);
    for (const RnEdge *edge; (edge = next_edge(walls, filter, &search));) {
        double share;
        double gap = 0;
        RondaVector point;
        if (rn_segments_meet(line, edge->segment, &share))
            point = rn_mix(line.from, line.to, share);
        else
            gap = rn_segments_gap(line, edge->segment, &point);
        if (gap < hit.distance)
            hit = (RnWallHit){edge->wall, (int32_t)(edge - walls->edges), point, gap};
    }
    return hit;
}
