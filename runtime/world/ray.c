/* What a game can ask about a line: how far a look gets, and what a ray hits. */
#include "scene/ground.h"
#include "world/sweep.h"

typedef struct Ray {
    RondaPoint from;
    RondaPoint heading; /* Of length 1. */
    bool on_plan;
    RondaHit hit; /* The first so far, or the ray's end. */
} Ray;

/* The distances along a ray between which it is inside something. */
typedef struct Passing {
    double enters;
    double leaves;
} Passing;

static const Passing always = {-INFINITY, INFINITY};
static const Passing never = {INFINITY, -INFINITY};

static Passing pass_disc(const Ray *ray, RondaVector centre, double radius) {
    RondaVector offset = rn_subtract(centre, rn_on_plan(ray->from));
    double pace = ray->heading.z == 0 ? 1 : rn_length(rn_on_plan(ray->heading));
    bool inside = rn_length(offset) < radius;
    if (pace == 0)
        return inside ? always : never;
    double along = rn_dot(offset, rn_on_plan(ray->heading)) / pace;
    double aside = fabs(rn_cross(rn_on_plan(ray->heading), offset)) / pace;
    if ((along <= 0 && !inside) || aside > radius)
        return never;
    double half = sqrt(radius * radius - aside * aside);
    return (Passing){inside ? -INFINITY : rn_max(0, along - half) / pace, (along + half) / pace};
}

static Passing pass_heights(const Ray *ray, double bottom, double top) {
    if (ray->on_plan || ray->heading.z == 0)
        return ray->on_plan || (ray->from.z >= bottom && ray->from.z <= top) ? always : never;
    double first = (bottom - ray->from.z) / ray->heading.z;
    double second = (top - ray->from.z) / ray->heading.z;
    return (Passing){rn_min(first, second), rn_max(first, second)};
}

/* Of two that are hit as soon, the first by name wins, so the order of asking is no matter. */
static void cast_at_cylinder(void *context, const RnCylinder *cylinder) {
    Ray *ray = context;
    const RondaNeighbour *body = &cylinder->body;
    Passing across = pass_disc(ray, body->position, cylinder->radius);
    Passing level = pass_heights(ray, body->z, body->z + cylinder->height);
    bool by_side = across.enters >= level.enters;
    double distance = by_side ? across.enters : level.enters;
    bool wins_tie = !ray->hit.thing ||
                    (!ray->hit.element && ray->hit.name && strcmp(body->name, ray->hit.name) < 0);
    if (distance < 0 || (distance == 0 && !by_side) ||
        distance > rn_min(across.leaves, level.leaves) || distance > ray->hit.distance ||
        (distance == ray->hit.distance && !wins_tie))
        return;
    RondaPoint point = rn_add3(ray->from, rn_scale3(ray->heading, distance));
    RondaPoint outward = by_side ? rn_point(rn_subtract(rn_on_plan(point), body->position), 0)
                                 : (RondaPoint){0, 0, -ray->heading.z};
    double length = rn_length3(outward);
    outward = length > 0 ? rn_scale3(outward, 1 / length) : rn_scale3(ray->heading, -1);
    ray->hit = (RondaHit){.thing = body->thing,
                          .enemy = body->enemy,
                          .name = body->name,
                          .position = rn_on_plan(point),
                          .normal = rn_on_plan(outward),
                          .distance = distance,
                          .z = point.z,
                          .normal_z = outward.z};
}

static void cast_at_scene(const RnOverlay *overlay, RnPlace from, RnPlace to, uint32_t mask,
                          Ray *ray) {
    static const RondaThing things[] = {[RN_WALL_SURFACE] = RONDA_THING_WALL,
                                        [RN_DOOR_SURFACE] = RONDA_THING_DOOR,
                                        [RN_GROUND_SURFACE] = RONDA_THING_GROUND,
                                        [RN_MODEL_SURFACE] = RONDA_THING_MODEL};
    unsigned solid = RN_STOPS_FEET | (ray->heading.y > 0 ? RN_PLATFORM : 0);
    unsigned stops =
        (mask & RONDA_MASK_OPAQUE ? RN_STOPS_EYES : 0) | (mask & RONDA_MASK_SOLID ? solid : 0);
    if (!stops)
        return;
    RnHit met = (ray->on_plan ? rn_cast_on_plan : rn_cast)(overlay, stops, from, to);
    if (met.surface)
        ray->hit = (RondaHit){.thing = things[met.surface],
                              .element = met.element,
                              .name = rn_string(met.element, RN_ID),
                              .position = rn_on_plan(met.point),
                              .normal = rn_on_plan(met.normal),
                              .distance = rn_distance3(ray->from, met.point),
                              .z = met.point.z,
                              .normal_z = met.normal.z};
}

/* Without models, they are at every height. */
static void cast_at_obstacles(const RondaWorld *world, RnSymbol layer, Ray *ray) {
    const RnOverlay *overlay = &world->minds.field.overlay;
    if (!rn_has_obstacles(&overlay->obstacles))
        return;
    RnObstacleSearch search =
        rn_search_obstacles(&overlay->obstacles, rn_whole_layer(layer),
                            rn_box_of(rn_on_plan(ray->from), ray->hit.position));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &overlay->obstacles.items[i];
        bool endless = obstacle->bottom == obstacle->top;
        RnCylinder cylinder = {{RONDA_THING_OBSTACLE, .name = world->obstacle_names.items[i],
                                .position = obstacle->core.from,
                                .z = endless ? -2 * RN_DISTANCE_LIMIT : obstacle->bottom},
                               obstacle->radius,
                               endless ? 4 * RN_DISTANCE_LIMIT : obstacle->top - obstacle->bottom};
        if (obstacle->radius > 0)
            cast_at_cylinder(ray, &cylinder);
    }
}

RondaHit rn_world_cast(const RondaWorld *world, RnPlace from, RnPlace to, uint32_t mask,
                       bool on_plan) {
    if (!rn_is_sound_place(world, from) || !rn_is_sound_place(world, to))
        return (RondaHit){.position = from.position, .z = from.z};
    const RnOverlay *overlay = &world->minds.field.overlay;
    if (overlay->scene->side || on_plan)
        from.z = to.z = 0;
    double length = rn_places_apart(from, to);
    Ray ray = {rn_point_of(from), .on_plan = on_plan || overlay->scene->side,
               .hit = {.position = to.position, .distance = length, .z = to.z}};
    if (length == 0)
        return ray.hit;
    ray.heading = rn_scale3(rn_subtract3(rn_point_of(to), ray.from), 1 / length);
    cast_at_scene(overlay, from, to, mask, &ray);
    if (mask & RONDA_MASK_SOLID)
        cast_at_obstacles(world, from.layer, &ray);
    rn_sweep_bodies(&(RnBodySweep){world, mask, from.layer,
                                   rn_box_of(from.position, ray.hit.position), cast_at_cylinder,
                                   &ray});
    return ray.hit;
}

RnPlace rn_plan_place(const RondaWorld *world, const char *layer, RondaVector point) {
    const RnField *field = &world->minds.field;
    RnPlace place = {point, rn_layer_asked(world, layer)};
    double height = rn_player_height(field, field->player_radius);
    if (!field->scene->models || !rn_is_sound_place(world, place))
        return place;
    return rn_place_raised(rn_above_ground(field->scene, place, height), height / 2);
}

static bool tell_hit(RondaHit known, RondaHit *hit) {
    known.size = sizeof known;
    if (hit)
        rn_copy_sized(hit, &known);
    return known.thing;
}

bool ronda_world_cast(const RondaWorld *world, const char *layer, RondaVector from, RondaVector to,
                      uint32_t mask, RondaHit *hit) {
    return tell_hit(rn_world_cast(world, rn_plan_place(world, layer, from),
                                  rn_plan_place(world, layer, to), mask,
                                  !world->minds.field.scene->models),
                    hit);
}

bool ronda_world_cast_3d(const RondaWorld *world, const char *layer, RondaPoint from, RondaPoint to,
                         uint32_t mask, RondaHit *hit) {
    RnSymbol symbol = rn_layer_asked(world, layer);
    return tell_hit(
        rn_world_cast(world, rn_place_at(from, symbol), rn_place_at(to, symbol), mask, false), hit);
}

RondaVector ronda_world_look(const RondaWorld *world, const char *layer, RondaVector from,
                             RondaVector to) {
    RondaHit hit = {.size = sizeof hit};
    ronda_world_cast(world, layer, from, to, RONDA_MASK_OPAQUE, &hit);
    return hit.position;
}

RondaPoint ronda_world_look_3d(const RondaWorld *world, const char *layer, RondaPoint from,
                               RondaPoint to) {
    RondaHit hit = {.size = sizeof hit};
    ronda_world_cast_3d(world, layer, from, to, RONDA_MASK_OPAQUE, &hit);
    return rn_point(hit.position, hit.z);
}
