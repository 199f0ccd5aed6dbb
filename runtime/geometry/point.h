/* Arithmetic in space. x and y are those of the plan, and z is up. */
#pragma once

#include "geometry/vector.h"

/* An upright box. Both corners are inside it. */
typedef struct RnVolume {
    RondaPoint least;
    RondaPoint most;
} RnVolume;

#define RN_EMPTY_VOLUME                                                                            \
    ((RnVolume){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

static inline RondaPoint rn_point(RondaVector position, double z) {
    return (RondaPoint){position.x, position.y, z};
}

static inline RondaVector rn_on_plan(RondaPoint point) {
    return (RondaVector){point.x, point.y};
}

static inline RondaPoint rn_add3(RondaPoint a, RondaPoint b) {
    return (RondaPoint){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline RondaPoint rn_subtract3(RondaPoint a, RondaPoint b) {
    return (RondaPoint){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline RondaPoint rn_scale3(RondaPoint v, double factor) {
    return (RondaPoint){v.x * factor, v.y * factor, v.z * factor};
}

static inline RondaPoint rn_mix3(RondaPoint from, RondaPoint to, double share) {
    return rn_add3(from, rn_scale3(rn_subtract3(to, from), share));
}

static inline double rn_dot3(RondaPoint a, RondaPoint b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline RondaPoint rn_cross3(RondaPoint a, RondaPoint b) {
    return (RondaPoint){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double rn_length3(RondaPoint v) {
    return sqrt(rn_dot3(v, v));
}

static inline double rn_distance3(RondaPoint a, RondaPoint b) {
    return rn_length3(rn_subtract3(b, a));
}

static inline RnVolume rn_volume_union(RnVolume a, RnVolume b) {
    return (RnVolume){
        {rn_min(a.least.x, b.least.x), rn_min(a.least.y, b.least.y), rn_min(a.least.z, b.least.z)},
        {rn_max(a.most.x, b.most.x), rn_max(a.most.y, b.most.y), rn_max(a.most.z, b.most.z)}};
}

static inline RnVolume rn_volume_with(RnVolume volume, RondaPoint point) {
    return rn_volume_union(volume, (RnVolume){point, point});
}

static inline RnVolume rn_volume_grow(RnVolume volume, double margin) {
    RondaPoint out = {margin, margin, margin};
    return (RnVolume){rn_subtract3(volume.least, out), rn_add3(volume.most, out)};
}

static inline RnBox rn_volume_on_plan(RnVolume volume) {
    return (RnBox){rn_on_plan(volume.least), rn_on_plan(volume.most)};
}
