/* What a game can ask about who and what is where. Nothing here writes to the world, not even to
 * sort a grid. */
#include "world/world.h"

RondaEnemy ronda_world_find(const RondaWorld *world, const char *id) {
    const RnDirectory *directory = &world->directory;
    const RondaEnemy *handles = world->riding.handles;
    RnSymbol symbol = id ? rn_symbols_find(&directory->symbols, rn_text(id)) : 0;
    int32_t named = symbol ? directory->entries.items[symbol - 1].body : RN_NONE;
    if (named != RN_NONE && named < world->placed_count && handles[named].generation)
        return handles[named];
    for (int32_t i = world->placed_count; id && i < world->riding.count; i++)
        if (handles[i].generation && strcmp(world->identities[i].id, id) == 0)
            return handles[i];
    return (RondaEnemy){0};
}

/* A look through the bodies of a mask that may reach into a box. */
typedef struct BodySearch {
    const RondaWorld *world;
    uint32_t mask;
    RnSymbol layer;
    RnBox box;
    void (*meet)(void *context, const RondaNeighbour *body, double radius);
    void *context;
} BodySearch;

/* A sleeper's body is not kept up to date, so an enemy's place is taken from the rails. */
static void try_body(const BodySearch *sweep, int32_t i, RondaThing thing) {
    const RnField *field = &sweep->world->minds.field;
    const RnBody *body = &field->bodies.items[i];
    RnPlace place = thing == RONDA_THING_ENEMY ? rn_riding_place(field->riding, i) : body->place;
    if (body->present && place.layer == sweep->layer &&
        (body->health > 0 || sweep->mask & RONDA_MASK_DEAD))
        sweep->meet(sweep->context,
                    &(RondaNeighbour){thing, body->handle, body->name, place.position},
                    body->radius);
}

/* The enemies' grid serves while it is sorted, and holds only the living. */
static void sweep_enemies(const BodySearch *sweep) {
    const RnField *field = &sweep->world->minds.field;
    const RnNearby *nearby = &field->nearby;
    const RondaVector *positions = field->riding->positions;
    RnBox box = rn_box_grow(sweep->box, nearby->widest);
    if (!nearby->sorted || sweep->mask & RONDA_MASK_DEAD) {
        for (int32_t i = 0, count = field->riding->count; i < count; i++)
            if (rn_box_holds(box, positions[i]))
                try_body(sweep, i, RONDA_THING_ENEMY);
        return;
    }
    for (int32_t faction = 0; faction < field->faction_count; faction++) {
        RnGridSearch search =
            rn_grid_search(&nearby->grids[faction], rn_box_grow(box, rn_drift(nearby)));
        for (const RnGridItem *item; (item = rn_grid_next(&search));)
            try_body(sweep, item->id, RONDA_THING_ENEMY);
    }
}

static void sweep_bodies(const BodySearch *sweep) {
    const RnField *field = &sweep->world->minds.field;
    if (sweep->mask & RONDA_MASK_ENEMIES)
        sweep_enemies(sweep);
    if (sweep->mask & RONDA_MASK_STRUCTURES)
        for (int32_t i = field->first_structure; i < field->first_player; i++)
            try_body(sweep, i, RONDA_THING_STRUCTURE);
    if (sweep->mask & RONDA_MASK_PLAYERS)
        for (int32_t i = field->first_player; i < field->bodies.count; i++)
            try_body(sweep, i, RONDA_THING_PLAYER);
}

typedef struct Ray {
    RondaVector from;
    RondaVector heading; /* Of length 1, or zero. */
    RondaHit hit;        /* The first so far, or the ray's end. */
} Ray;

/* Of two discs that are hit as soon, the first by name wins, so the order of asking is no matter.
 */
static void cast_at_disc(void *context, const RondaNeighbour *disc, double radius) {
    Ray *ray = context;
    RondaVector offset = rn_subtract(disc->position, ray->from);
    double along = rn_dot(offset, ray->heading);
    double aside = fabs(rn_cross(ray->heading, offset));
    if (along <= 0 || aside > radius || rn_length(offset) < radius)
        return;
    double distance = rn_max(0, along - sqrt(radius * radius - aside * aside));
    bool wins_tie = !ray->hit.thing || (!ray->hit.element && strcmp(disc->name, ray->hit.name) < 0);
    if (distance > ray->hit.distance || (distance == ray->hit.distance && !wins_tie))
        return;
    RondaVector point = rn_add(ray->from, rn_scale(ray->heading, distance));
    RondaVector outward = rn_subtract(point, disc->position);
    double length = rn_length(outward);
    ray->hit = (RondaHit){.thing = disc->thing,
                          .enemy = disc->enemy,
                          .name = disc->name,
                          .position = point,
                          .normal = length > 0 ? rn_scale(outward, 1 / length)
                                               : rn_scale(ray->heading, -1),
                          .distance = distance};
}

/* A ray that runs along an edge meets its end. */
static RondaVector normal_of(RnSegment edge, RondaVector heading) {
    RondaVector across = {edge.from.y - edge.to.y, edge.to.x - edge.from.x};
    double facing = rn_dot(across, heading);
    if (facing == 0)
        return rn_scale(heading, -1);
    return rn_scale(across, (facing < 0 ? 1 : -1) / rn_length(across));
}

static void cast_at_walls(const RnOverlay *overlay, RnSymbol layer, uint32_t mask, Ray *ray) {
    unsigned solid = RN_STOPS_FEET | (ray->heading.y > 0 ? RN_PLATFORM : 0);
    unsigned stops =
        (mask & RONDA_MASK_OPAQUE ? RN_STOPS_EYES : 0) | (mask & RONDA_MASK_SOLID ? solid : 0);
    if (!stops)
        return;
    RnWallHit met = rn_cast(overlay, stops, (RnPlace){ray->from, layer}, ray->hit.position);
    if (met.wall == RN_NONE)
        return;
    const RnWalls *shapes = met.is_door ? &overlay->scene->doors : &overlay->scene->walls;
    const RondaElement *element = shapes->walls[met.wall].element;
    ray->hit = (RondaHit){.thing = met.is_door ? RONDA_THING_DOOR : RONDA_THING_WALL,
                          .element = element,
                          .name = rn_string(element, RN_ID),
                          .position = met.point,
                          .normal = normal_of(shapes->edges[met.edge].segment, ray->heading),
                          .distance = met.distance};
}

static void cast_at_obstacles(const RondaWorld *world, RnSymbol layer, Ray *ray) {
    const RnOverlay *overlay = &world->minds.field.overlay;
    if (!rn_has_obstacles(&overlay->obstacles))
        return;
    RnObstacleSearch search = rn_search_obstacles(&overlay->obstacles, rn_whole_layer(layer),
                                                  rn_box_of(ray->from, ray->hit.position));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;) {
        const RnObstacle *obstacle = &overlay->obstacles.items[i];
        if (obstacle->radius > 0)
            cast_at_disc(ray,
                         &(RondaNeighbour){RONDA_THING_OBSTACLE,
                                           .name = world->obstacle_names.items[i],
                                           .position = obstacle->core.from},
                         obstacle->radius);
    }
}

static RondaHit cast(const RondaWorld *world, RnPlace from, RondaVector to, uint32_t mask) {
    double length = rn_distance(from.position, to);
    Ray ray = {from.position,
               rn_scale(rn_subtract(to, from.position), length > 0 ? 1 / length : 0),
               {.position = to, .distance = length}};
    if (length == 0)
        return ray.hit;
    cast_at_walls(&world->minds.field.overlay, from.layer, mask, &ray);
    if (mask & RONDA_MASK_SOLID)
        cast_at_obstacles(world, from.layer, &ray);
    sweep_bodies(&(BodySearch){world, mask, from.layer, rn_box_of(ray.from, ray.hit.position),
                               cast_at_disc, &ray});
    return ray.hit;
}

bool ronda_world_cast(const RondaWorld *world, const char *layer, RondaVector from, RondaVector to,
                      uint32_t mask, RondaHit *hit) {
    RnPlace start = {from, rn_layer_named(world, layer)};
    RondaHit known = {.position = from};
    if (start.layer != RN_NONE && rn_is_sound_point(from) && rn_is_sound_point(to))
        known = cast(world, start, to, mask);
    known.size = sizeof known;
    if (hit)
        rn_copy_sized(hit, &known);
    return known.thing;
}

/* The nearest so far are a heap in the game's own array, with the furthest of them on top. */
typedef struct Circle {
    const RondaWorld *world;
    RnPlace centre;
    double radius;
    uint32_t walls;
    RondaNeighbour *found;
    int32_t room;
    int32_t count;
} Circle;

static bool is_further(const RondaNeighbour *a, const RondaNeighbour *b) {
    return a->distance != b->distance ? a->distance > b->distance : strcmp(a->name, b->name) > 0;
}

static void sift_down(RondaNeighbour *heap, int32_t count, int32_t at, RondaNeighbour item) {
    for (int32_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && is_further(&heap[child + 1], &heap[child]);
        if (!is_further(&heap[child], &item))
            break;
        heap[at] = heap[child];
    }
    heap[at] = item;
}

static void sift_up(RondaNeighbour *heap, int32_t at, RondaNeighbour item) {
    for (; at && is_further(&item, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = item;
}

static void gather(void *context, const RondaNeighbour *body, double radius) {
    Circle *circle = context;
    RondaNeighbour near = *body;
    near.distance = rn_distance(circle->centre.position, near.position);
    if (near.distance > circle->radius + radius ||
        (circle->walls && cast(circle->world, circle->centre, near.position, circle->walls).thing))
        return;
    if (circle->count < circle->room)
        sift_up(circle->found, circle->count, near);
    else if (circle->room > 0 && is_further(circle->found, &near))
        sift_down(circle->found, circle->room, 0, near);
    circle->count++;
}

int32_t ronda_world_within(const RondaWorld *world, const char *layer, RondaVector centre,
                           double radius, uint32_t mask, RondaNeighbour *found, int32_t room) {
    Circle circle = {world,  {centre, rn_layer_named(world, layer)},
                     radius, mask & (RONDA_MASK_OPAQUE | RONDA_MASK_SOLID),
                     found,  found ? room : 0};
    if (circle.centre.layer == RN_NONE || !rn_is_sound_point(centre) || !(radius >= 0))
        return 0;
    RnBox box = rn_box_around(centre, rn_min(radius, 4 * RN_DISTANCE_LIMIT));
    sweep_bodies(&(BodySearch){world, mask, circle.centre.layer, box, gather, &circle});
    for (int32_t last = (int32_t)rn_min(circle.count, circle.room) - 1; last > 0; last--) {
        RondaNeighbour moved = circle.found[last];
        circle.found[last] = circle.found[0];
        sift_down(circle.found, last, 0, moved);
    }
    return circle.count;
}
