/* Arithmetic on vectors and upright boxes. */
#pragma once

#include <ronda/base.h>

#include <math.h>

/* Both corners are inside it. */
typedef struct RnBox {
    RondaVector least;
    RondaVector most;
} RnBox;

#define RN_EMPTY_BOX ((RnBox){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline double rn_min(double a, double b) {
    return a < b ? a : b;
}

static inline double rn_max(double a, double b) {
    return a > b ? a : b;
}

static inline double rn_clamp(double value, double least, double most) {
    return rn_min(rn_max(value, least), most);
}

static inline RondaVector rn_add(RondaVector a, RondaVector b) {
    return (RondaVector){a.x + b.x, a.y + b.y};
}

static inline RondaVector rn_subtract(RondaVector a, RondaVector b) {
    return (RondaVector){a.x - b.x, a.y - b.y};
}

static inline RondaVector rn_scale(RondaVector v, double factor) {
    return (RondaVector){v.x * factor, v.y * factor};
}

/* The point a share of the way from one to another. */
static inline RondaVector rn_mix(RondaVector from, RondaVector to, double share) {
    return rn_add(from, rn_scale(rn_subtract(to, from), share));
}

static inline double rn_dot(RondaVector a, RondaVector b) {
    return a.x * b.x + a.y * b.y;
}

/* Positive when b is a turn toward greater angles from a: clockwise, on the screen. */
static inline double rn_cross(RondaVector a, RondaVector b) {
    return a.x * b.y - a.y * b.x;
}

static inline double rn_length(RondaVector v) {
    return sqrt(rn_dot(v, v));
}

static inline double rn_distance(RondaVector a, RondaVector b) {
    return rn_length(rn_subtract(b, a));
}

static inline bool rn_same(RondaVector a, RondaVector b) {
    return a.x == b.x && a.y == b.y;
}

/* An order of points, for breaking ties: by x, and then by y. */
static inline bool rn_precedes(RondaVector a, RondaVector b) {
    return a.x < b.x || (a.x == b.x && a.y < b.y);
}

static inline RnBox rn_box_union(RnBox a, RnBox b) {
    return (RnBox){{rn_min(a.least.x, b.least.x), rn_min(a.least.y, b.least.y)},
                   {rn_max(a.most.x, b.most.x), rn_max(a.most.y, b.most.y)}};
}

static inline RnBox rn_box_overlap(RnBox a, RnBox b) {
    return (RnBox){{rn_max(a.least.x, b.least.x), rn_max(a.least.y, b.least.y)},
                   {rn_min(a.most.x, b.most.x), rn_min(a.most.y, b.most.y)}};
}

static inline RnBox rn_box_with(RnBox box, RondaVector point) {
    return rn_box_union(box, (RnBox){point, point});
}

static inline RnBox rn_box_of(RondaVector a, RondaVector b) {
    return rn_box_with((RnBox){a, a}, b);
}

static inline RnBox rn_box_grow(RnBox box, double margin) {
    return (RnBox){{box.least.x - margin, box.least.y - margin},
                   {box.most.x + margin, box.most.y + margin}};
}

static inline RnBox rn_box_around(RondaVector point, double reach) {
    return rn_box_grow((RnBox){point, point}, reach);
}

static inline bool rn_box_is_empty(RnBox box) {
    return box.least.x > box.most.x || box.least.y > box.most.y;
}

static inline bool rn_boxes_meet(RnBox a, RnBox b) {
    return a.least.x <= b.most.x && b.least.x <= a.most.x && a.least.y <= b.most.y &&
           b.least.y <= a.most.y;
}

static inline bool rn_box_holds(RnBox box, RondaVector point) {
    return rn_boxes_meet(box, (RnBox){point, point});
}
