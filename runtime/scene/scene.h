/* The scene: a level's geometry and its indexes, built once and never changed, so that any number
 * of threads may ask it. Play, validation, baking, the analysis and the canvas all do. What changes
 * during play is an overlay's. */
#pragma once

#include "scene/walls.h"

/* Where something is. `z` is the height of its underside; in a side view that is 0, and y says it
 * all. */
typedef struct RnPlace {
    RondaVector position;
    RnSymbol layer;
    double z;
} RnPlace;

/* The heights that a question is about, on one layer. */
typedef struct RnSlice {
    RnSymbol layer;
    double low;
    double high;
} RnSlice;

/* The plane of an area of ground: its height at the origin, and what each unit of x and y adds. */
typedef struct RnSlope {
    double base;
    RondaVector gain;
} RnSlope;

/* What an area says of the places in it. A number that it does not state is NaN. */
typedef struct RnCover {
    double light;
    double loudness;
    bool hides;
} RnCover;

typedef struct RnLamp {
    const RondaElement *element;
    RnPlace foot;
    double height;
    double radius;
    double light;
    bool lit; /* As the level starts. */
} RnLamp;

typedef struct RnScene {
    const RondaLevel *level;
    double scale;              /* See rn_level_scale. */
    const RnTriangles *models; /* NULL unless the level is three-dimensional. */
    RnWalls walls;
    RnWalls doors;
    RnWalls areas;
    RnSlope *slopes; /* For each area. */
    RnCover *covers; /* The same. */
    RnLamp *lamps;
    int32_t lamp_count;
    RnBoxTree lamp_tree; /* Of all that each shines on. */
    double light;        /* This and the next two are the level's. */
    double footsteps;
    double muffling;
    double usual_speed; /* The intruder's. */
    bool dark;          /* Somewhere has less than full light. */
    bool has_hiding;
    unsigned features; /* Every barrier that some wall or area is. */
    double lowest_top; /* Of any wall that stops feet. */
    RnBox bounds;
    bool bounded; /* The level states its bounds; otherwise the ground goes on past them. */
    double gravity;
    int32_t lane_ticks;
    int32_t removed;  /* Walls that are away, in the copy that a world has for taking them away. */
    int64_t revision; /* Counts the changes to that copy. */
    bool side;
    bool flat; /* It is seen from the top, with no model, terrain, roof, or wall or door that has
                  a height. */
} RnScene;

/* NULL when out of memory. After an edit to the level's shapes or settings, build another. */
const RnScene *rn_scene_new(RnArena *arena, const RondaLevel *level);

bool rn_is_side_view(const RondaLevel *level);

/* The first area of one terrain that holds a spot, or NULL. */
const RnWall *rn_terrain_at(const RnScene *scene, RnBarrier kind, RnPlace spot);

/* Seen from the top: the height of the highest ground or water at a spot, or 0 if none is. Among
 * models it is that of rn_rest_on_floor, for a body of no height; minus infinity where that finds
 * none. */
double rn_ground_height(const RnScene *scene, RnPlace spot);

/* The plane of that ground, in a level without models. */
RnSlope rn_ground_slope(const RnScene *scene, RnPlace spot);

static inline double rn_height_on(RnSlope slope, RondaVector point) {
    return slope.base + rn_dot(slope.gain, point);
}

/* How deep the water at a spot is, seen from the top. Its bed shelves away from the shore. */
double rn_water_depth(const RnScene *scene, RnPlace spot);

static inline bool rn_same_place(RnPlace a, RnPlace b) {
    return a.layer == b.layer && rn_same(a.position, b.position) && a.z == b.z;
}

static inline double rn_places_apart(RnPlace a, RnPlace b) {
    RondaVector across = rn_subtract(b.position, a.position);
    return sqrt(rn_dot(across, across) + (b.z - a.z) * (b.z - a.z));
}

/* The spot a share of the way from one to another, on the layer of the first. */
static inline RnPlace rn_places_mix(RnPlace from, RnPlace to, double share) {
    return (RnPlace){rn_mix(from.position, to.position, share), from.layer,
                     from.z + (to.z - from.z) * share};
}

static inline RnPlace rn_place_moved(RnPlace spot, double x, double y) {
    return (RnPlace){{spot.position.x + x, spot.position.y + y}, spot.layer, spot.z};
}

static inline RnPlace rn_place_raised(RnPlace place, double height) {
    return (RnPlace){place.position, place.layer, place.z + height};
}

static inline RnPlace rn_place_at(RondaPoint point, RnSymbol layer) {
    return (RnPlace){rn_on_plan(point), layer, point.z};
}

static inline RondaPoint rn_point_of(RnPlace place) {
    return rn_point(place.position, place.z);
}

static inline RnSlice rn_whole_layer(RnSymbol layer) {
    return (RnSlice){layer, -INFINITY, INFINITY};
}

/* All that a body of some height passes through between two places. */
static inline RnSlice rn_slice(RnPlace from, RnPlace to, double height) {
    return (RnSlice){from.layer, rn_min(from.z, to.z), rn_max(from.z, to.z) + height};
}

static inline bool rn_slice_meets(RnSlice slice, double bottom, double top) {
    return slice.low < top && slice.high > bottom;
}

/* Whether a door or an area is on a body's storey. Without models, a layer has but one. */
static inline bool rn_is_beside(const RnScene *scene, const RnWall *shape, RnSlice body) {
    return !scene->models || rn_slice_meets(body, shape->bottom, shape->top);
}
