/* What is underfoot among models. */
#include "scene/floor.h"

enum {
    MOST_LIFTS = 16,
};

/* In usual units. A place this little below a floor is on it: files round their numbers. */
static const double give = 0.25;

/* The surfaces that an upright line meets. */
typedef struct FloorProbe {
    const RnScene *scene;
    RondaVector point;
    double low;
    double high;
    double top_floor;    /* The highest that faces up; minus infinity for none. */
    double bottom_floor; /* The lowest of those, and of those that face down; infinity for none. */
    double ceiling;
    int32_t triangle; /* Of the top floor; RN_NONE for a shape. */
} FloorProbe;

static void add_surface(FloorProbe *column, double z, bool faces_up, int32_t triangle) {
    if (z < column->low || z > column->high)
        return;
    if (faces_up) {
        if (z > column->top_floor || (z == column->top_floor && triangle < column->triangle))
            column->triangle = triangle;
        column->top_floor = rn_max(column->top_floor, z);
        column->bottom_floor = rn_min(column->bottom_floor, z);
    } else {
        column->ceiling = rn_min(column->ceiling, z);
    }
}

static FloorProbe probe_models(const RnScene *scene, unsigned materials, RondaVector point,
                               double low, double high) {
    FloorProbe column = {scene, point, low, high, -INFINITY, INFINITY, INFINITY, RN_NONE};
    RnTriangleSearch search;
    rn_search_triangles(&search, scene->models, materials,
                        (RnVolume){rn_point(point, low), rn_point(point, high)});
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;) {
        double z;
        bool faces_up;
        if (rn_triangle_height(scene->models, i, point, &z, &faces_up))
            add_surface(&column, z, faces_up, i);
    }
    return column;
}

static void add_shapes(FloorProbe *column, const RnWalls *shapes, RnBarrier kind) {
    RnBoxSearch search = rn_search_box(&shapes->wall_tree, (RnBox){column->point, column->point});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *shape = &shapes->walls[i];
        if (!shape->closed || !(shape->stops & kind) || !rn_wall_holds(shapes, i, column->point))
            continue;
        const RnSlope *slope = kind == RN_GROUND ? &column->scene->slopes[i] : NULL;
        if (slope || shape->top < INFINITY)
            add_surface(column,
                        slope ? slope->base + rn_dot(slope->gain, column->point) : shape->top, true,
                        RN_NONE);
    }
}

static FloorProbe probe_floors(const RnScene *scene, RondaVector point, double low, double high) {
    FloorProbe column = probe_models(scene, RN_FIRM, point, low, high);
    if (scene->features & RN_GROUND)
        add_shapes(&column, &scene->areas, RN_GROUND);
    if (scene->lowest_top < INFINITY)
        add_shapes(&column, &scene->walls, RN_STOPS_FEET);
    return column;
}

bool rn_floor_between(const RnScene *scene, RondaVector point, double low, double high, double *z) {
    double floor = probe_floors(scene, point, low, high).top_floor;
    if (floor > -INFINITY)
        *z = floor;
    return floor > -INFINITY;
}

bool rn_floor_and_slope(const RnScene *scene, RondaVector point, double low, double high, double *z,
                        double *cosine) {
    FloorProbe column = probe_floors(scene, point, low, high);
    RondaPoint normal = column.triangle == RN_NONE
                            ? (RondaPoint){0, 0, 1}
                            : rn_triangle_normal(scene->models, column.triangle);
    *z = column.top_floor;
    *cosine = normal.z / rn_length3(normal);
    return *z > -INFINITY;
}

/* An underside that comes first, as a table's does, shows that the place is in the open. */
double rn_lift_from_ground(const RnScene *scene, RnPlace place, double height) {
    double slack = give * scene->scale;
    double z = place.z;
    if (probe_floors(scene, place.position, -INFINITY, z + slack).top_floor == -INFINITY) {
        double first = probe_floors(scene, place.position, z, INFINITY).bottom_floor;
        z = first < INFINITY ? first : z;
    }
    for (int i = 0; i < MOST_LIFTS && height > slack; i++) {
        FloorProbe above = probe_floors(scene, place.position, z + slack, z + height);
        if (isinf(above.bottom_floor) || above.ceiling < above.bottom_floor)
            break;
        z = above.bottom_floor;
    }
    return rn_max(z, probe_floors(scene, place.position, z, z + slack).top_floor);
}

bool rn_rest_on_floor(const RnScene *scene, RnPlace *place, double height) {
    double slack = give * scene->scale;
    double z =
        probe_floors(scene, place->position, place->z - slack, place->z + rn_max(slack, height))
            .top_floor;
    if (fabs(z - place->z) <= slack) { /* As most are. */
        place->z = z;
        return true;
    }
    return rn_floor_between(scene, place->position, -INFINITY,
                            rn_lift_from_ground(scene, *place, height), &place->z);
}

/* The first surface of a liquid above the point must be one by which a diver would leave it. */
bool rn_water_above(const RnScene *scene, RondaPoint point, double *surface) {
    const RnWalls *areas = &scene->areas;
    RondaVector position = rn_on_plan(point);
    FloorProbe liquid = probe_models(scene, RN_WET, position, point.z, INFINITY);
    double highest = liquid.bottom_floor <= liquid.ceiling && liquid.bottom_floor < INFINITY
                         ? liquid.bottom_floor
                         : -INFINITY;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){position, position});
    for (int32_t i; scene->features & RN_WATER && (i = rn_search_next(&search)) != RN_NONE;) {
        double top = scene->slopes[i].base;
        if (areas->walls[i].stops & RN_WATER && point.z <= top &&
            point.z >= top - rn_number(areas->walls[i].element, RN_DEPTH) &&
            rn_wall_holds(areas, i, position))
            highest = rn_max(highest, top);
    }
    if (highest > -INFINITY)
        *surface = highest;
    return highest > -INFINITY;
}

int32_t rn_solid_around(const RnScene *scene, RondaPoint point, double reach) {
    static const RondaPoint ways[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    int32_t triangle = RN_NONE;
    for (int i = 0; i < RN_COUNT(ways); i++) {
        triangle = rn_triangles_cast(scene->models, RN_FIRM, point,
                                     rn_add3(point, rn_scale3(ways[i], reach)))
                       .triangle;
        if (triangle == RN_NONE ||
            rn_dot3(rn_triangle_normal(scene->models, triangle), ways[i]) < 0)
            return RN_NONE;
    }
    return triangle;
}

/* Its underside is at the feet, and its top is the next thing above. Blocks may be stacked. */
double rn_top_of_block(const RnScene *scene, RnPlace place) {
    double slack = give * scene->scale;
    for (int i = 0; i < MOST_LIFTS; i++) {
        if (isinf(probe_models(scene, RN_FIRM, place.position, place.z - slack, place.z + slack)
                      .ceiling))
            break;
        FloorProbe above = probe_models(scene, RN_FIRM, place.position, place.z + slack, INFINITY);
        if (isinf(above.bottom_floor) || above.ceiling < above.bottom_floor - slack ||
            rn_solid_around(
                scene, rn_point(place.position, place.z + 2 * slack),
                rn_distance3(scene->models->bounds.least, scene->models->bounds.most)) == RN_NONE)
            break;
        place.z = above.bottom_floor;
    }
    return place.z;
}

RondaElement *rn_model_of(const RnScene *scene, int32_t triangle) {
    RondaElement *model = rn_level_first(scene->level, RN_KIND_MODEL);
    for (int i = 0; model && i < scene->models->items[triangle].model; i++)
        model = rn_element_next(model);
    return model;
}
