/* Shapes by their place. They are the walls of a level of their own, whose index then serves. */
#include "import/nearby.h"

struct Nearby {
    RondaLevel *level;
    GPtrArray *owners; /* Of each wall. */
    RnArena arena;
    RnWalls walls;
    bool is_indexed;
};

Nearby *nearby_new(void) {
    Nearby nearby = {level_new(), g_ptr_array_new(), {.allocator = glib_allocator}};
    return g_memdup2(&nearby, sizeof nearby);
}

void nearby_free(Nearby *nearby) {
    rn_arena_free(&nearby->arena);
    g_ptr_array_unref(nearby->owners);
    ronda_level_free(nearby->level);
    g_free(nearby);
}

static RnValue floor_of(Nearby *nearby, const MapLayer *layer) {
    g_autofree char *name = g_strconcat(layer->scope, "/", layer->floor, NULL);
    RnValue value;
    rn_text_value(nearby->level, RN_LAYER, rn_text(name), &value);
    return value;
}

static bool is_in_range(RondaVector point) {
    return fabs(point.x) <= RN_COORDINATE_LIMIT && fabs(point.y) <= RN_COORDINATE_LIMIT;
}

void nearby_add(Nearby *nearby, MapShape shape, const MapLayer *layer, void *owner) {
    for (int32_t i = 0; i < shape.count; i++)
        if (!is_in_range(shape.points[i]))
            return;
    if (!shape.count)
        return;
    RondaVector twice[] = {shape.points[0], shape.points[0]};
    RnValue points;
    rn_points_value(nearby->level, RN_POINTS, shape.count > 1 ? shape.points : twice,
                    MAX(shape.count, 2), &points);
    RondaElement *wall = rn_level_add(nearby->level, RN_KIND_WALL);
    rn_set(nearby->level, wall, points);
    rn_set(nearby->level, wall, floor_of(nearby, layer));
    rn_set(nearby->level, wall, rn_number_value(RN_CLOSED, shape.closed && shape.count > 2));
    g_ptr_array_add(nearby->owners, owner);
}

static RnWallFilter prepare(Nearby *nearby, const MapLayer *layer) {
    if (!nearby->is_indexed)
        nearby->is_indexed = rn_walls_build(&nearby->walls, &nearby->arena, nearby->level);
    return (RnWallFilter){floor_of(nearby, layer).symbol, RN_STOPS_FEET};
}

static Neighbour neighbour_of(const Nearby *nearby, RnWallHit hit) {
    if (hit.wall == RN_NONE)
        return (Neighbour){0};
    return (Neighbour){nearby->owners->pdata[hit.wall],
                       hit.edge - nearby->walls.walls[hit.wall].first_edge, hit.distance};
}

Neighbour nearby_cast(Nearby *nearby, RnSegment line, const MapLayer *layer) {
    if (!nearby->owners->len || !is_in_range(line.from))
        return (Neighbour){0};
    RnWallFilter filter = prepare(nearby, layer);
    return neighbour_of(nearby, rn_walls_cast(&nearby->walls, filter, line));
}

Neighbour nearby_find(Nearby *nearby, RondaVector point, const MapLayer *layer, double reach) {
    if (!nearby->owners->len || !is_in_range(point))
        return (Neighbour){0};
    RnWallFilter filter = prepare(nearby, layer);
    return neighbour_of(nearby,
                        rn_walls_nearest(&nearby->walls, filter, (RnSegment){point, point}, reach));
}

void *nearby_holder(Nearby *nearby, RondaVector point, const MapLayer *layer) {
    if (!nearby->owners->len || !is_in_range(point))
        return NULL;
    RnWallFilter filter = prepare(nearby, layer);
    int32_t wall = rn_walls_at(&nearby->walls, filter, point);
    return wall == RN_NONE ? NULL : nearby->owners->pdata[wall];
}
