/* Following a straight line across a mesh, from polygon to polygon. */
#include "mesh/mesh.h"

RnFoothold rn_mesh_foothold(const RnMesh *mesh, RnPlace place) {
    static const RondaVector nudges[] = {{0, 0}, {2, 0},   {-2, 0}, {0, 2}, {0, -2},
                                         {2, 2}, {-2, -2}, {2, -2}, {-2, 2}};
    RondaVector snapped = rn_snap(place.position, mesh->step);
    int32_t polygon = RN_NONE;
    for (int i = 0; i < RN_COUNT(nudges) && polygon == RN_NONE; i++) {
        place.position = rn_add(snapped, rn_scale(nudges[i], mesh->step));
        polygon = rn_mesh_locate(mesh, place);
    }
    return (RnFoothold){place.position, polygon};
}

/* Through a corner two sides will do, and one that leads on is the better. */
static int exit_of(const RnPolygon *polygon, RnSegment line) {
    int found = RN_NONE;
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        if (rn_side(side.from, side.to, line.to) < 0 &&
            rn_side(line.from, line.to, side.from) <= 0 &&
            rn_side(line.from, line.to, side.to) >= 0 &&
            (found == RN_NONE || polygon->neighbours[i] != RN_NONE))
            found = i;
    }
    return found;
}

RnTrace rn_mesh_trace(const RnMesh *mesh, RnFoothold from, RondaVector to) {
    RnTrace trace = {from.polygon};
    for (int32_t left = mesh->polygons.count;; left--) {
        const RnPolygon *polygon = &mesh->polygons.items[trace.polygon];
        trace.side = exit_of(polygon, (RnSegment){from.point, to});
        if (trace.side == RN_NONE || polygon->neighbours[trace.side] == RN_NONE || !left)
            return trace;
        trace.polygon = polygon->neighbours[trace.side];
    }
}
