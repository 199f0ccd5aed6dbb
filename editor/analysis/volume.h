/* A level with models cut into cubes, for a proof: where the middle of a ball may be. */
#pragma once

#include "analysis/site.h"

/* What a cube holds. Lower values are the flood's own. */
enum {
    CUBE_FREE = 253,
    CUBE_DOOR, /* In these two, the ball fits nowhere. */
    CUBE_SOLID,
};

typedef struct Volume {
    RondaPoint origin; /* The least corner. */
    double cube;
    double ball; /* Its radius. */
    int32_t counts[3];
    uint8_t *cubes; /* x runs fastest, then y. */
} Volume;

/* Both ends are in it. */
typedef struct CubeRange {
    int32_t first[3];
    int32_t last[3];
} CubeRange;

#define EACH_CUBE(at, range)                                                                       \
    for (int32_t at[3] = {(range).first[0], (range).first[1], (range).first[2]};                   \
         at[2] <= (range).last[2] && at[1] <= (range).last[1] && at[0] <= (range).last[0];         \
         cube_after(at, &(range)))

static inline void cube_after(int32_t at[3], const CubeRange *range) {
    for (int axis = 0; ++at[axis] > range->last[axis] && axis < 2; axis++)
        at[axis] = range->first[axis];
}

/* With the models and the drawn walls. The ball must be over 1.4 cubes in radius, or it would slip
 * through them. False if there would be too many cubes. */
bool volume_build(Volume *volume, const Site *site, RnVolume box, double ball, double cube);
void volume_clear(Volume *volume);

/* Frees all that is not solid, and then adds the doors that are marked. */
void volume_shut_doors(Volume *volume, const RnWalls *doors, const bool *shut);

/* The cubes that a box overlaps. */
CubeRange volume_range(const Volume *volume, RnVolume box);

static inline int32_t volume_index(const Volume *volume, const int32_t at[3]) {
    return (at[2] * volume->counts[1] + at[1]) * volume->counts[0] + at[0];
}

static inline RondaPoint volume_centre(const Volume *volume, const int32_t at[3]) {
    RondaPoint cubes = {at[0] + 0.5, at[1] + 0.5, at[2] + 0.5};
    return rn_add3(volume->origin, rn_scale3(cubes, volume->cube));
}
