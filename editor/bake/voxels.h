/* Recast, for C: filling a block of voxels, and finding the floors in it that a body can stand on.
 * Coordinates count voxels from the block's corner, with z up. */
#pragma once

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    VOXELS_HIGH = 8191,
};

typedef struct Voxels Voxels;

typedef struct VoxelBody {
    int radius;
    int height; /* With the step, at most 255. */
    int step;
} VoxelBody;

typedef struct FloorVisitor {
    bool (*is_barred)(void *data, int x, int y, int z); /* May be NULL. */
    void (*found)(void *data, int x, int y, int z);
    void *data;
} FloorVisitor;

/* The block is square on the plan. */
Voxels *voxels_new(int width, VoxelBody body);
void voxels_free(Voxels *voxels);

void voxels_add_triangle(Voxels *voxels, const float corners[3][3], bool is_floor);
void voxels_add_column(Voxels *voxels, int x, int y, int bottom, int top, bool is_floor);

/* Visits each voxel of floor that has headroom, and is the body's radius from any wall, drop or
 * barred floor. */
void voxels_find_floors(Voxels *voxels, FloorVisitor visitor);

#ifdef __cplusplus
}
#endif
