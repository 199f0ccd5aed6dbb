/* Between a level's coordinates and Godot's. */
#include "space.h"

#include <math.h>
#include <string.h>

GdSpace space_new(const RondaLevel *level, bool is_3d, double lane_spacing) {
    const GdTransform identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
    const RondaElement *root = ronda_level_first(level, "level");
    return (GdSpace){level,
                     is_3d,
                     strcmp(ronda_element_text(root, "view"), "side") == 0,
                     is_3d ? ronda_element_number(root, "units-per-metre") : 1,
                     lane_spacing,
                     NULL,
                     identity,
                     identity};
}

/* A Transform2D is three columns, and a Transform3D is three rows and then the origin. */
static GdTransform read_transform(GdValue transform) {
    float n[12];
    gd_unwrap(transform, gd_type(transform), n);
    if (gd_type(transform) == GD_TYPE(TRANSFORM2D))
        return (GdTransform){{{n[0], n[2], 0, n[4]}, {n[1], n[3], 0, n[5]}, {0, 0, 1, 0}}};
    return (GdTransform){
        {{n[0], n[1], n[2], n[9]}, {n[3], n[4], n[5], n[10]}, {n[6], n[7], n[8], n[11]}}};
}

void space_make_global(GdSpace *space, GdValue node) {
    bool is_in_tree = gd_to_bool(GD_ASK(node, "is_inside_tree"));
    GdValue transform = GD_ASK(node, is_in_tree ? "get_global_transform" : "get_transform");
    space->outward = read_transform(transform);
    space->inward = read_transform(GD_ASK(transform, "affine_inverse"));
}

/* `weight` is 1 for a point, and 0 for an offset, which no origin moves. */
static RondaPoint apply(const GdTransform *transform, RondaPoint point, double weight) {
    double result[3];
    for (int i = 0; i < 3; i++) {
        const double *row = transform->rows[i];
        result[i] = row[0] * point.x + row[1] * point.y + row[2] * point.z + row[3] * weight;
    }
    return (RondaPoint){result[0], result[1], result[2]};
}

bool space_has_heights(const GdSpace *space) {
    return space->is_3d && !space->is_side;
}

/* A layer that the level does not list is behind all that it does. */
double space_lane_depth(const GdSpace *space, const char *layer) {
    if (!space->is_3d || !space->is_side || !layer || !*layer)
        return 0;
    int lane = 1;
    for (const RondaElement *each = ronda_level_first(space->level, "layer");
         each && strcmp(ronda_element_text(each, "id"), layer) != 0;
         each = ronda_element_next(each))
        lane++;
    return -lane * space->lane_spacing;
}

static RondaPoint read_vector(GdValue vector) {
    float numbers[3] = {0};
    gd_unwrap(vector, gd_type(vector), numbers);
    return (RondaPoint){numbers[0], numbers[1], numbers[2]};
}

const char *space_nearest_lane(const GdSpace *space, GdValue vector) {
    if (!space->is_3d || !space->is_side)
        return "";
    double lanes = -apply(&space->inward, read_vector(vector), 1).z / space->lane_spacing;
    const char *nearest = "";
    const RondaElement *each = ronda_level_first(space->level, "layer");
    for (int lane = 1; each && lanes > lane - 0.5; lane++, each = ronda_element_next(each))
        nearest = ronda_element_text(each, "id");
    return nearest;
}

RondaPoint space_local(const GdSpace *space, RondaPoint point, double lane_depth) {
    double units = space->units;
    if (!space->is_3d)
        return (RondaPoint){point.x, point.y, 0};
    return space->is_side ? (RondaPoint){point.x / units, -point.y / units, lane_depth}
                          : (RondaPoint){point.x / units, point.z / units, point.y / units};
}

static RondaPoint in_level(const GdSpace *space, RondaPoint local) {
    double units = space->units;
    if (!space->is_3d)
        return local;
    return space->is_side ? (RondaPoint){local.x * units, -local.y * units, 0}
                          : (RondaPoint){local.x * units, local.z * units, local.y * units};
}

static GdValue as_vector(const GdSpace *space, RondaPoint point) {
    float numbers[3] = {(float)point.x, (float)point.y, (float)point.z};
    return gd_wrap(space->is_3d ? GD_TYPE(VECTOR3) : GD_TYPE(VECTOR2), numbers);
}

GdValue space_point_out(const GdSpace *space, RondaPoint point, const char *layer) {
    RondaPoint local = space_local(space, point, space_lane_depth(space, layer));
    return as_vector(space, apply(&space->outward, local, 1));
}

GdValue space_offset_out(const GdSpace *space, RondaPoint offset) {
    return as_vector(space, apply(&space->outward, space_local(space, offset, 0), 0));
}

GdValue space_normal_out(const GdSpace *space, RondaPoint normal) {
    return GD_ASK(space_offset_out(space, normal), "normalized");
}

double space_length_out(const GdSpace *space, double length) {
    RondaPoint axis = apply(&space->outward, (RondaPoint){1, 0, 0}, 0);
    return length / space->units * sqrt(axis.x * axis.x + axis.y * axis.y + axis.z * axis.z);
}

RondaPoint space_point_in(const GdSpace *space, GdValue vector) {
    return in_level(space, apply(&space->inward, read_vector(vector), 1));
}

RondaPoint space_offset_in(const GdSpace *space, GdValue vector) {
    return in_level(space, apply(&space->inward, read_vector(vector), 0));
}

double space_length_in(const GdSpace *space, double length) {
    return length / space_length_out(space, 1);
}
