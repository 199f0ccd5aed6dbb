/* What is in the way, among a scene's walls, ground and models and an overlay's doors. */
#include "scene/overlay.h"

#include "scene/floor.h"
#include "scene/ground.h"

/* A line, and the first thing on it so far. Its normal is yet to be turned and cut to length. */
typedef struct SceneRay {
    RnPlace from;
    RnPlace to;
    unsigned stops;
    bool on_plan;
    RnHit hit;
} SceneRay;

static void keep_first(SceneRay *ray, RnHit hit) {
    if (hit.share < ray->hit.share)
        ray->hit = hit;
}

static bool counts(const SceneRay *ray, const RnWall *wall, const bool *absent) {
    return rn_wall_counts(wall,
                          (RnWallFilter){ray->from.layer, ray->stops | (ray->on_plan ? 0 : RN_ROOF),
                                         absent}) &&
           rn_stops_in_space(wall, ray->stops);
}

static void cast_at_sides(SceneRay *ray, const RnWalls *walls, const bool *absent,
                          RnSurface surface) {
    RnSegment line = {ray->from.position, ray->to.position};
    RnBoxSearch search = rn_search_segment(&walls->edge_tree, line, 0);
    rn_search_layer(&search, ray->from.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        RnSegment edge = walls->edges[i].segment;
        const RnWall *wall = &walls->walls[walls->edges[i].wall];
        double share;
        if (!counts(ray, wall, absent) || !rn_segments_meet(line, edge, &share))
            continue;
        double z = rn_places_mix(ray->from, ray->to, share).z;
        if (ray->on_plan || (z >= wall->bottom && z <= wall->top))
            keep_first(ray, (RnHit){surface, wall->element, share,
                                    .normal = {edge.from.y - edge.to.y, edge.to.x - edge.from.x}});
    }
}

/* The top and the underside of each closed shape. One that stands on a top is not under it. */
static void cast_at_faces(SceneRay *ray, const RnWalls *walls, const bool *absent,
                          RnSurface surface) {
    RnSegment line = {ray->from.position, ray->to.position};
    RnBoxSearch search = rn_search_segment(&walls->wall_tree, line, 0);
    rn_search_layer(&search, ray->from.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[i];
        const double faces[] = {wall->top, wall->bottom};
        for (int k = 0; wall->closed && k < RN_COUNT(faces); k++) {
            double share = (faces[k] - ray->from.z) / (ray->to.z - ray->from.z);
            if ((ray->from.z < faces[k]) != (ray->to.z < faces[k]) && counts(ray, wall, absent) &&
                rn_wall_holds(walls, i, rn_mix(line.from, line.to, share)))
                keep_first(ray, (RnHit){surface, wall->element, share, .normal.z = 1});
        }
    }
}

static void cast_at_shapes(SceneRay *ray, const RnWalls *walls, const bool *absent,
                           RnSurface surface) {
    if (walls->edge_count)
        cast_at_sides(ray, walls, absent, surface);
    if (walls->edge_count && !ray->on_plan && ray->from.z != ray->to.z)
        cast_at_faces(ray, walls, absent, surface);
}

/* At all but the models. */
static SceneRay cast_at_drawing(const RnOverlay *overlay, unsigned stops, RnPlace from, RnPlace to,
                                bool on_plan) {
    const RnScene *scene = overlay->scene;
    SceneRay ray = {from, to, stops, on_plan || scene->side, {.share = INFINITY}};
    cast_at_shapes(&ray, &scene->walls, NULL, RN_WALL_SURFACE);
    cast_at_shapes(&ray, &scene->doors, overlay->open, RN_DOOR_SURFACE);
    if (!ray.on_plan) {
        RnGroundHit ground = rn_ground_cast(scene, from, to);
        keep_first(&ray, (RnHit){RN_GROUND_SURFACE, ground.area ? ground.area->element : NULL,
                                 ground.share, .normal = ground.normal});
    }
    return ray;
}

static unsigned materials_that_stop(unsigned stops) {
    return stops & RN_STOPS_FEET ? RN_FIRM : RN_OPAQUE;
}

/* A line that runs along a surface meets its end. */
static RnHit finish(const SceneRay *ray) {
    RnHit hit = ray->hit;
    if (!hit.surface)
        return (RnHit){.share = 1, .point = rn_point_of(ray->to)};
    RondaPoint heading = rn_subtract3(rn_point_of(ray->to), rn_point_of(ray->from));
    double facing = rn_dot3(hit.normal, heading);
    RondaPoint normal = facing == 0 ? heading : hit.normal;
    double length = rn_length3(normal);
    hit.normal =
        length > 0 ? rn_scale3(normal, (facing < 0 ? 1 : -1) / length) : (RondaPoint){0, 0, 1};
    hit.point = rn_point_of(rn_places_mix(ray->from, ray->to, hit.share));
    return hit;
}

bool rn_blocks(const RnOverlay *overlay, unsigned stops, RnPlace from, RnPlace to) {
    const RnScene *scene = overlay->scene;
    if (!scene->side && !(scene->flat && to.z >= 0))
        return (scene->models && rn_triangles_block(scene->models, materials_that_stop(stops),
                                                    rn_point_of(from), rn_point_of(to))) ||
               cast_at_drawing(overlay, stops, from, to, false).hit.surface;
    RnSegment line = {from.position, to.position};
    return (scene->walls.edge_count &&
            rn_walls_block(&scene->walls, (RnWallFilter){from.layer, stops}, line)) ||
           (scene->doors.edge_count &&
            rn_walls_block(&scene->doors, rn_shut_doors(overlay, from.layer, stops), line));
}

RnHit rn_cast(const RnOverlay *overlay, unsigned stops, RnPlace from, RnPlace to) {
    const RnScene *scene = overlay->scene;
    SceneRay ray = cast_at_drawing(overlay, stops, from, to, false);
    RnTriangleHit model = {RN_NONE};
    if (scene->models)
        model = rn_triangles_cast(scene->models, materials_that_stop(stops), rn_point_of(from),
                                  rn_point_of(to));
    if (model.triangle != RN_NONE)
        keep_first(&ray, (RnHit){RN_MODEL_SURFACE, rn_model_of(scene, model.triangle), model.share,
                                 .normal = rn_triangle_normal(scene->models, model.triangle)});
    return finish(&ray);
}

RnHit rn_cast_on_plan(const RnOverlay *overlay, unsigned stops, RnPlace from, RnPlace to) {
    SceneRay ray = cast_at_drawing(overlay, stops, from, to, true);
    return finish(&ray);
}
