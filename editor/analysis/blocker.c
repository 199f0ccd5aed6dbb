/* Asking first the triangle that hid a spot a moment ago. */
#include "analysis/blocker.h"

/* Of a triangle and of a line: a crossing nearer than this to an edge or an end is left to the
 * exact test. */
static const double doubt = 1e-6;

static bool surely_crosses(const RnTriangles *triangles, int32_t triangle, RondaPoint from,
                           RondaPoint to) {
    RondaPoint corner = rn_corner(triangles, triangle, 0);
    RondaPoint first = rn_subtract3(rn_corner(triangles, triangle, 1), corner);
    RondaPoint second = rn_subtract3(rn_corner(triangles, triangle, 2), corner);
    RondaPoint normal = rn_cross3(first, second);
    RondaPoint step = rn_subtract3(to, from);
    double closing = rn_dot3(step, normal);
    if (closing * closing <= doubt * rn_dot3(step, step) * rn_dot3(normal, normal))
        return false;
    RondaPoint offset = rn_subtract3(corner, from);
    RondaPoint turn = rn_cross3(offset, step);
    double scale = 1 / closing;
    double share = rn_dot3(offset, normal) * scale;
    double u = rn_dot3(second, turn) * scale;
    double v = -rn_dot3(first, turn) * scale;
    return share > doubt && share < 1 - doubt && u > doubt && v > doubt && u + v < 1 - doubt;
}

bool guard_sees_past(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                     DoorSet open, int32_t *blocker) {
    const RnTriangles *models = site->scene->models;
    double distance = rn_places_apart(pose_place(pose), figure.place);
    if (distance <= guard->aggro_radius)
        return guard_sees(guard, site, pose, figure, open);
    RondaPoint eye = rn_point(pose->position, pose->z + guard->eye_height);
    RondaPoint head = rn_point(figure.place.position,
                               figure.place.z + RN_HEAD_SHARE * figure_height(site, figure));
    if (distance > guard->range ||
        (*blocker != RN_NONE && surely_crosses(models, *blocker, eye, head)))
        return false;
    bool sees = guard_sees(guard, site, pose, figure, open);
    *blocker = sees ? RN_NONE : rn_triangles_cast(models, RN_OPAQUE, eye, head).triangle;
    return sees;
}
