/* Sight among models. What a triangle hides from a point lies inside four planes, so the distances
 * from those tell how far the other end of the line can move with no change. */
#include "analysis/peeks.h"

#include "geometry/capsule.h"

enum {
    FORESIGHT = 24, /* Ticks of a guard's walk, for which a clear line is kept at most. */
};

/* How deep in a triangle's shadow the deepest point of a box may be; negative if all are outside.
 * 0 where the apex is too near the triangle's plane to tell. */
static double depth_in_shadow(const RnTriangles *models, int32_t triangle, RondaPoint apex,
                              RondaPoint centre, RondaPoint half) {
    RondaPoint rays[3];
    for (int i = 0; i < 3; i++)
        rays[i] = rn_subtract3(rn_corner(models, triangle, i), apex);
    const RondaPoint normals[] = {rn_triangle_normal(models, triangle), rn_cross3(rays[0], rays[1]),
                                  rn_cross3(rays[1], rays[2]), rn_cross3(rays[2], rays[0])};
    double volume = rn_dot3(normals[0], rays[0]);
    double area = rn_dot3(normals[0], normals[0]);
    if (volume * volume <= 1e-12 * area * rn_dot3(rays[0], rays[0]))
        return area > 0 ? 0 : -INFINITY;
    RondaPoint offset = rn_subtract3(centre, apex);
    double depth = INFINITY;
    for (int i = 0; i < RN_COUNT(normals); i++) {
        RondaPoint n = normals[i];
        double inside = (rn_dot3(n, offset) - (i ? 0 : volume)) * (volume > 0 ? 1 : -1) +
                        fabs(n.x) * half.x + fabs(n.y) * half.y + fabs(n.z) * half.z;
        depth = rn_min(depth, inside / rn_length3(n));
    }
    return depth;
}

/* How far, up to `most`, the box can move and come into no triangle's shadow. */
static double room_in_light(const RnScene *scene, RondaPoint apex, RondaPoint centre,
                            RondaPoint half, double most) {
    RnSweepSearch search;
    rn_search_sweep(&search, scene->models, RN_OPAQUE, (RnAxis){apex}, rn_subtract3(centre, apex),
                    most + rn_length3(half));
    for (int32_t i; most > 0 && (i = rn_next_swept(&search)) != RN_NONE;)
        most = rn_min(most, -depth_in_shadow(scene->models, i, apex, centre, half));
    return most;
}

/* Whether a drawn wall, a door or raised ground may be within reach of a line. */
static bool nears_drawing(const RnScene *scene, RondaPoint from, RondaPoint to, double reach) {
    const RnWalls *kinds[] = {&scene->walls, &scene->doors, &scene->areas};
    RnSegment line = {rn_on_plan(from), rn_on_plan(to)};
    for (int k = 0; k < RN_COUNT(kinds); k++) {
        RnBoxSearch search = rn_search_segment(&kinds[k]->wall_tree, line, reach);
        for (int32_t i; kinds[k]->wall_count && (i = rn_search_next(&search)) != RN_NONE;) {
            const RnWall *wall = &kinds[k]->walls[i];
            if (wall->stops & RN_GROUND || (wall->stops & (RN_STOPS_EYES | RN_ROOF) &&
                                            wall->bottom <= rn_max(from.z, to.z) + reach &&
                                            wall->top >= rn_min(from.z, to.z) - reach))
                return true;
        }
    }
    return false;
}

static double hair_of(const RnScene *scene) {
    return 1e-3 * scene->scale;
}

static Peek peek_at(const RnScene *scene, RondaPoint eye, RondaPoint head, double most) {
    const RondaPoint point = {0};
    int32_t blocker = rn_triangles_cast(scene->models, RN_OPAQUE, eye, head).triangle;
    double leeway = blocker != RN_NONE ? depth_in_shadow(scene->models, blocker, head, eye, point)
                                       : room_in_light(scene, head, eye, point, most);
    leeway = (leeway - hair_of(scene)) * 0.999;
    if (blocker != RN_NONE)
        return (Peek){eye, (float)rn_max(leeway, 1e-30), .is_blocked = true};
    if (leeway <= 0)
        return (Peek){eye, (float)(most / 8)};
    return (Peek){eye, (float)leeway, .is_clear = !nears_drawing(scene, eye, head, leeway)};
}

void peek_again(Peek *peek, const Guard *guard, const Site *site, RondaPoint eye, Figure figure) {
    double head = figure.place.z + RN_HEAD_SHARE * figure_height(site, figure);
    *peek = peek_at(site->scene, eye, rn_point(figure.place.position, head),
                    FORESIGHT * guard->stride + 2 * hair_of(site->scene));
}

bool box_is_in_sight(const RnScene *scene, RondaPoint eye, RondaPoint centre, RondaPoint half) {
    return room_in_light(scene, eye, centre, half, hair_of(scene)) >= hair_of(scene) &&
           !nears_drawing(scene, eye, centre, rn_length3(half));
}
