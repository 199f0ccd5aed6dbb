/* Recast, for C. Its y is up. */
#include "bake/voxels.h"

#include <glib.h>
#include <recastnavigation/Recast.h>

struct Voxels {
    rcContext context{false};
    rcHeightfield solid;
    VoxelBody body;
};

/* Recast fails only for want of memory, which ends the program as it does in GLib. */
static void require(bool done) {
    if (!done)
        g_error("out of memory");
}

static unsigned char area_of(bool is_floor) {
    return is_floor ? RC_WALKABLE_AREA : RC_NULL_AREA;
}

Voxels *voxels_new(int width, VoxelBody body) {
    Voxels *voxels = new Voxels;
    voxels->body = body;
    const float least[3] = {0, 0, 0};
    const float most[3] = {float(width), VOXELS_HIGH, float(width)};
    require(rcCreateHeightfield(&voxels->context, voxels->solid, width, width, least, most, 1, 1));
    return voxels;
}

void voxels_free(Voxels *voxels) {
    delete voxels;
}

void voxels_add_triangle(Voxels *voxels, const float corners[3][3], bool is_floor) {
    const float a[3] = {corners[0][0], corners[0][2], corners[0][1]};
    const float b[3] = {corners[1][0], corners[1][2], corners[1][1]};
    const float c[3] = {corners[2][0], corners[2][2], corners[2][1]};
    require(rcRasterizeTriangle(&voxels->context, a, b, c, area_of(is_floor), voxels->solid,
                                voxels->body.step));
}

void voxels_add_column(Voxels *voxels, int x, int y, int bottom, int top, bool is_floor) {
    require(rcAddSpan(&voxels->context, voxels->solid, x, y, bottom, top, area_of(is_floor),
                      voxels->body.step));
}

template <typename Visit> static void each_floor(const rcCompactHeightfield &open, Visit visit) {
    for (int y = 0; y < open.height; y++)
        for (int x = 0; x < open.width; x++) {
            rcCompactCell cell = open.cells[x + y * open.width];
            for (int i = cell.index, end = i + cell.count; i < end; i++)
                if (open.areas[i] != RC_NULL_AREA)
                    visit(x, y, i);
        }
}

/* Recast's filter of ledges is left out. Erosion keeps a body from a drop without it, and it would
 * close narrow bridges and steep stairs. */
void voxels_find_floors(Voxels *voxels, FloorVisitor visitor) {
    rcContext *context = &voxels->context;
    VoxelBody body = voxels->body;
    rcFilterLowHangingWalkableObstacles(context, body.step, voxels->solid);
    rcFilterWalkableLowHeightSpans(context, body.height - 1, voxels->solid);
    rcCompactHeightfield open;
    require(rcBuildCompactHeightfield(context, body.height, body.step, voxels->solid, open));
    if (visitor.is_barred)
        each_floor(open, [&](int x, int y, int i) {
            if (visitor.is_barred(visitor.data, x, y, open.spans[i].y))
                open.areas[i] = RC_NULL_AREA;
        });
    require(rcErodeWalkableArea(context, body.radius, open));
    each_floor(open,
               [&](int x, int y, int i) { visitor.found(visitor.data, x, y, open.spans[i].y); });
}
