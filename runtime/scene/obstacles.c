/* The obstacles of the moment, and their index. */
#include "scene/obstacles.h"

/* One this many times as large as the average would make every search of the grid wide. */
static const double large = 4;

bool rn_obstacles_resize(RnObstacles *obstacles, const RondaAllocator *allocator, int32_t count) {
    if (count > obstacles->room) {
        RnObstacles grown = {obstacles->scale, .arena.allocator = *allocator,
                             .room = count + obstacles->room};
        grown.items = rn_new(&grown.arena, RnObstacle, grown.room);
        grown.unsorted = rn_new(&grown.arena, RnGridItem, grown.room);
        grown.grid = rn_grid_new(&grown.arena, grown.room);
        if (grown.arena.failed) {
            rn_arena_free(&grown.arena);
            return false;
        }
        for (; grown.count < obstacles->count; grown.count++)
            grown.items[grown.count] = obstacles->items[grown.count];
        rn_arena_free(&obstacles->arena);
        *obstacles = grown;
        rn_obstacles_index(obstacles);
    }
    for (int32_t i = obstacles->count; i < count; i++)
        obstacles->items[i] = (RnObstacle){0};
    obstacles->count = count;
    return true;
}

static double reach_of(const RnObstacle *obstacle) {
    return rn_distance(obstacle->core.from, obstacle->core.to) / 2 + obstacle->radius;
}

void rn_obstacles_index(RnObstacles *obstacles) {
    if (!obstacles->room)
        return;
    double reaches = 0;
    int32_t present = 0;
    for (int32_t i = 0; i < obstacles->count; i++) {
        reaches += obstacles->items[i].present ? reach_of(&obstacles->items[i]) : 0;
        present += obstacles->items[i].present;
    }
    int32_t count = obstacles->large_count = 0;
    obstacles->reach = obstacles->widest = 0;
    for (int32_t i = 0; i < obstacles->count; i++) {
        const RnObstacle *obstacle = &obstacles->items[i];
        RnGridItem item = {rn_mix(obstacle->core.from, obstacle->core.to, 0.5), i};
        obstacles->widest = rn_max(obstacles->widest, obstacle->radius);
        if (obstacle->present && reach_of(obstacle) * present > large * reaches) {
            obstacles->unsorted[obstacles->room - ++obstacles->large_count] = item;
        } else if (obstacle->present) {
            obstacles->unsorted[count++] = item;
            obstacles->reach = rn_max(obstacles->reach, reach_of(obstacle) * (1 + 1e-9));
        }
    }
    rn_grid_sort(&obstacles->grid, obstacles->unsorted, count,
                 rn_grid_fit(obstacles->unsorted, count, 16 * obstacles->reach));
}

RnObstacleSearch rn_search_obstacles(const RnObstacles *obstacles, RnSlice slice, RnBox box) {
    return (RnObstacleSearch){obstacles, slice, box, obstacles->large_count,
                              rn_grid_search(&obstacles->grid, rn_box_grow(box, obstacles->reach))};
}

int32_t rn_next_obstacle(RnObstacleSearch *search) {
    const RnObstacles *obstacles = search->obstacles;
    for (;;) {
        const RnGridItem *item = search->large
                                     ? &obstacles->unsorted[obstacles->room - search->large--]
                                     : rn_grid_next(&search->small);
        if (!item)
            return RN_NONE;
        const RnObstacle *obstacle = &obstacles->items[item->id];
        if (obstacle->present && rn_obstacle_is_in(obstacle, search->slice) &&
            rn_boxes_meet(rn_obstacle_box(obstacle), search->box))
            return item->id;
    }
}

const RnObstacle *rn_obstacle_on(const RnObstacles *obstacles, RnSlice slice, RnSegment line,
                                 double room) {
    if (!rn_has_obstacles(obstacles))
        return NULL;
    const RnObstacle *first = NULL;
    double nearest = INFINITY;
    RnObstacleSearch search =
        rn_search_obstacles(obstacles, slice, rn_box_grow(rn_box_of(line.from, line.to), room));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &obstacles->items[i];
        double distance = rn_segment_distance(obstacle->core, line.from);
        RondaVector point;
        if ((room > 0 ? distance > 0 : obstacle->radius == 0) &&
            distance - obstacle->radius < nearest &&
            rn_line_grazes(line, obstacle->core, rn_min(obstacle->radius + room, distance),
                           obstacles->scale, &point)) {
            first = obstacle;
            nearest = distance - obstacle->radius;
        }
    }
    return first;
}

const RnObstacle *rn_obstacle_at(const RnObstacles *obstacles, RnSlice slice, RondaVector point,
                                 double room) {
    RnObstacleSearch search = rn_search_obstacles(obstacles, slice, rn_box_around(point, room));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &obstacles->items[i];
        if (rn_segment_distance(obstacle->core, point) < obstacle->radius + room)
            return obstacle;
    }
    return NULL;
}
