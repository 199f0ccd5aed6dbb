/* A level's walls, indexed for asking what a point is in and what a line meets or passes near. */
#pragma once

#include "geometry/box_tree.h"
#include "level/level.h"

/* What a wall stops, or what terrain an area is. Questions name some, and pass over the rest. */
typedef enum RnBarrier {
    RN_STOPS_FEET = 1 << 0,
    RN_STOPS_EYES = 1 << 1,
    RN_PLATFORM = 1 << 2, /* Stops only a fall. */
    RN_ROOF = 1 << 3,     /* Stops only wings. */
    RN_GROUND = 1 << 4,
    RN_WATER = 1 << 5,
    RN_LADDER = 1 << 6,
} RnBarrier;

typedef struct RnWall {
    RondaElement *element;
    const RondaVector *points;
    int32_t point_count;
    int32_t index; /* Among its kind. */
    int32_t first_edge;
    RnSymbol layer;
    RnBox box;
    double bottom; /* Its heights, which are infinite where it has no end. Only a roof, or a shape
                      among models, has a bottom. */
    double top;
    bool closed;
    uint8_t stops; /* Barriers. */
} RnWall;

typedef struct RnEdge {
    RnSegment segment;
    int32_t wall;
} RnEdge;

typedef struct RnWalls {
    RnWall *walls; /* In the file's order. */
    RnEdge *edges;
    int32_t wall_count;
    int32_t edge_count;
    RnBoxTree wall_tree;
    RnBoxTree edge_tree;
} RnWalls;

/* Which walls a question is about. */
typedef struct RnWallFilter {
    RnSymbol layer;
    unsigned stops;
    const bool *absent; /* For each wall, whether to pass it over; or NULL. */
} RnWallFilter;

typedef struct RnWallHit {
    int32_t wall;      /* RN_NONE if there is none, and then the rest means nothing. */
    int32_t edge;      /* The edge of it that was hit. */
    RondaVector point; /* On the wall. */
    double distance;
    bool is_door; /* From an overlay: the wall and the edge are among the doors. */
} RnWallHit;

/* False when out of memory. Doors and areas can be indexed as walls are. */
bool rn_shapes_build(RnWalls *walls, RnArena *arena, const RondaLevel *level, RnKind kind);

/* The same with further shapes after the level's own. Their points must outlive the index. */
bool rn_shapes_build_with(RnWalls *walls, RnArena *arena, const RondaLevel *level, RnKind kind,
                          const RnWall *more, int32_t more_count);

/* Whether one of the walls is a piece of the edge of an area: see cliffs.h. */
static inline bool rn_is_cliff(const RnWall *wall) {
    return wall->element->kind == RN_KIND_AREA && wall->stops & RN_STOPS_FEET;
}

static inline bool rn_walls_build(RnWalls *walls, RnArena *arena, const RondaLevel *level) {
    return rn_shapes_build(walls, arena, level, RN_KIND_WALL);
}

/* The barriers of a wall, a door or an area. */
unsigned rn_shape_stops(const RondaElement *shape);

/* What a navmesh leaves out: the walls that stop feet, and water. The next after one, or the first
 * for NULL. */
RondaElement *rn_next_impasse(const RondaLevel *level, const RondaElement *after);

#define RN_EACH_IMPASSE(shape, level)                                                              \
    for (RondaElement *shape = rn_next_impasse(level, NULL); shape;                                \
         shape = rn_next_impasse(level, shape))

static inline bool rn_wall_counts(const RnWall *wall, RnWallFilter filter) {
    return wall->layer == filter.layer && wall->stops & filter.stops &&
           !(filter.absent && filter.absent[wall->index]);
}

/* Whether a point is inside one closed shape. Its left and top edges count, and not the others. */
bool rn_wall_holds(const RnWalls *walls, int32_t wall, RondaVector point);

/* A wall that the point is on or, if it is closed, inside; or RN_NONE. */
int32_t rn_walls_at(const RnWalls *walls, RnWallFilter filter, RondaVector point);

/* Whether a line touches or crosses a wall. */
bool rn_walls_block(const RnWalls *walls, RnWallFilter filter, RnSegment line);

/* Where it first does so, and how far that is from its start. */
RnWallHit rn_walls_cast(const RnWalls *walls, RnWallFilter filter, RnSegment line);

/* The wall nearest to a line (or a point), if any is nearer than `reach`. */
RnWallHit rn_walls_nearest(const RnWalls *walls, RnWallFilter filter, RnSegment line, double reach);
