/* Keeping a body that is pushed about on the mesh. */
#include "nav/surface.h"

#include "nav/footing.h"

enum {
    MOST_DEFLECTIONS = 3,
    FOOTING_STEPS = 4, /* Of the lattice: the furthest that rounding leaves a body off the mesh. */
};

static bool holds_strictly(const RnPolygon *polygon, RondaVector point) {
    bool inside = true;
    for (int i = 0, before = polygon->count - 1; i < polygon->count; before = i++)
        inside &= rn_side(polygon->points[before], polygon->points[i], point) > 0;
    return inside;
}

/* Only one polygon can hold a point strictly, so the guess changes nothing but the time. */
RnStance rn_stance(const RnNav *nav, double radius, RnPlace place, int32_t guess) {
    const RnMesh *mesh = rn_nav_mesh(nav, radius);
    RondaVector point = rn_snap(place.position, mesh->step);
    if (guess >= 0 && guess < mesh->polygons.count &&
        mesh->polygons.items[guess].layer == place.layer &&
        holds_strictly(&mesh->polygons.items[guess], point))
        return (RnStance){mesh, point, guess};
    RnFooting footing = rn_nearest_footing(mesh, NULL, 0, place, FOOTING_STEPS * mesh->step);
    return (RnStance){mesh, footing.place.position, footing.polygon};
}

RondaVector rn_stance_nudge(const RnStance *stance, double margin) {
    const RnPolygon *polygon = &stance->mesh->polygons.items[stance->polygon];
    RondaVector sum = {0};
    for (int i = 0; i < polygon->count; i++) {
        if (polygon->neighbours[i] != RN_NONE)
            continue;
        RnSegment side = rn_polygon_side(polygon, i);
        RondaVector along = rn_subtract(side.to, side.from);
        double inward = rn_side(side.from, side.to, stance->point);
        if (inward * inward >= margin * margin * rn_dot(along, along))
            continue;
        double distance = rn_distance(stance->point, rn_segment_nearest(side, stance->point));
        if (distance < margin)
            sum = rn_add(sum, rn_scale(rn_left_of(side.from, side.to), 1 - distance / margin));
    }
    return rn_scale(sum, 1 / rn_max(1, rn_length(sum)));
}

/* The side by which a line leaves a polygon, or RN_NONE if it ends there. Through a vertex, it
 * takes a side that leads on. */
static int exit_of(const RnPolygon *polygon, RnSegment line) {
    int found = RN_NONE;
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        if (rn_side(side.from, side.to, line.to) >= 0)
            continue;
        bool crossed = rn_side(line.from, line.to, side.from) <= 0 &&
                       rn_side(line.from, line.to, side.to) >= 0;
        if (crossed && polygon->neighbours[i] != RN_NONE)
            return i;
        if (crossed)
            found = i;
    }
    return found;
}

/* Follows a line as far as the mesh goes. Returns the side of `*polygon` that stops it, if any. */
static int follow(const RnMesh *mesh, int32_t *polygon, RnSegment line) {
    for (;;) {
        const RnPolygon *here = &mesh->polygons.items[*polygon];
        int side = exit_of(here, line);
        if (side == RN_NONE || here->neighbours[side] == RN_NONE)
            return side;
        *polygon = here->neighbours[side];
    }
}

RondaVector rn_stance_glide(RnStance *stance, RondaVector from, RondaVector to) {
    const RnMesh *mesh = stance->mesh;
    RondaVector wanted = to;
    for (int i = 0; i < MOST_DEFLECTIONS; i++) {
        int32_t polygon = stance->polygon;
        RnSegment line = {stance->point, rn_snap(to, mesh->step)};
        int side = follow(mesh, &polygon, line);
        if (side == RN_NONE) {
            *stance = (RnStance){mesh, line.to, polygon};
            return to;
        }
        /* To a little inside the edge, so that the point is still on the mesh once rounded. */
        RnSegment edge = rn_polygon_side(&mesh->polygons.items[polygon], side);
        RondaVector inward = rn_left_of(edge.from, edge.to);
        double depth = 2 * mesh->step - rn_dot(rn_subtract(to, edge.from), inward);
        to = rn_add(to, rn_scale(inward, depth));
        double share = rn_distance(from, wanted) / rn_distance(from, to);
        if (share < 1)
            to = rn_mix(from, to, share);
    }
    return from;
}
