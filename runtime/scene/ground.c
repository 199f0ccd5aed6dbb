/* The ground, in any level: standing on it, and what it hides. */
#include "scene/ground.h"

#include "scene/floor.h"

/* In usual units: a line that runs along the ground is not in it. */
static const double skin = 1e-6;

/* Of a line: how far before and after a point it is asked whether it is in the ground. */
static const double instant = 1e-7;

static double top_of_walls(const RnScene *scene, RnPlace place) {
    const RnWalls *walls = &scene->walls;
    RnBoxSearch search = rn_search_box(&walls->wall_tree, (RnBox){place.position, place.position});
    rn_search_layer(&search, place.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[i];
        if (wall->closed && rn_wall_counts(wall, (RnWallFilter){place.layer, RN_STOPS_FEET}) &&
            wall->top > place.z && wall->top < INFINITY && rn_wall_holds(walls, i, place.position))
            place.z = wall->top;
    }
    return place.z;
}

RnPlace rn_above_ground(const RnScene *scene, RnPlace said, double height) {
    if (scene->side) {
        said.z = 0;
    } else if (scene->models) {
        said.z = rn_lift_from_ground(scene, said, height);
        said.z = rn_top_of_block(scene, said);
    } else {
        double ground = rn_ground_height(scene, said);
        said.z = said.z == 0 ? ground : rn_max(said.z, ground - rn_water_depth(scene, said));
        said.z = scene->lowest_top < INFINITY ? top_of_walls(scene, said) : said.z;
    }
    return said;
}

typedef struct GroundRay {
    const RnScene *scene;
    RnPlace from; /* Both ends are raised by the skin. */
    RnPlace to;
    RnGroundHit hit;
} GroundRay;

static bool is_buried(const GroundRay *ray, double share) {
    RnPlace place = rn_places_mix(ray->from, ray->to, rn_clamp(share, 0, 1));
    return place.z < rn_ground_height(ray->scene, place) &&
           !rn_terrain_at(ray->scene, RN_WATER, place);
}

/* Areas overlap, so a surface counts only where the line goes from the open into the ground. */
static void try_surface(GroundRay *ray, RnGroundHit surface) {
    if (surface.share < ray->hit.share &&
        (ray->scene->models ||
         (is_buried(ray, surface.share + instant) && !is_buried(ray, surface.share - instant))))
        ray->hit = surface;
}

static double height_over(RnSlope slope, RnPlace place) {
    return place.z - slope.base - rn_dot(slope.gain, place.position);
}

static void try_top(GroundRay *ray, RnSlope slope, const RnWall *area) {
    double start = height_over(slope, ray->from);
    double end = height_over(slope, ray->to);
    if ((start < 0) == (end < 0))
        return;
    double share = start / (start - end);
    if (!area || rn_wall_holds(&ray->scene->areas, area->index,
                               rn_mix(ray->from.position, ray->to.position, share)))
        try_surface(ray, (RnGroundHit){share, {-slope.gain.x, -slope.gain.y, 1}, area});
}

static void try_areas(GroundRay *ray) {
    const RnWalls *areas = &ray->scene->areas;
    RnSegment line = {ray->from.position, ray->to.position};
    RnBoxSearch search = rn_search_segment(&areas->wall_tree, line, 0);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_wall_counts(&areas->walls[i], (RnWallFilter){ray->from.layer, RN_GROUND}))
            try_top(ray, ray->scene->slopes[i], &areas->walls[i]);
    search = rn_search_segment(&areas->edge_tree, line, 0);
    for (int32_t i; !ray->scene->models && (i = rn_search_next(&search)) != RN_NONE;) {
        RnSegment edge = areas->edges[i].segment;
        RnGroundHit bank = {.normal = {edge.from.y - edge.to.y, edge.to.x - edge.from.x},
                            .area = &areas->walls[areas->edges[i].wall]};
        if (rn_wall_counts(bank.area, (RnWallFilter){ray->from.layer, RN_GROUND | RN_WATER}) &&
            rn_segments_meet(line, edge, &bank.share))
            try_surface(ray, bank);
    }
}

RnGroundHit rn_ground_cast(const RnScene *scene, RnPlace from, RnPlace to) {
    GroundRay ray = {scene,
                     rn_place_raised(from, skin * scene->scale),
                     rn_place_raised(to, skin * scene->scale),
                     {INFINITY}};
    if (scene->features & (RN_GROUND | RN_WATER))
        try_areas(&ray);
    if (!scene->models)
        try_top(&ray, (RnSlope){0}, NULL);
    return ray.hit;
}
