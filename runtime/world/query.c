/* What a game can ask about who and what is where. Nothing here writes to the world, not even to
 * sort a grid. */
#include "scene/ground.h"
#include "world/sweep.h"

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

/* The nearest so far are a heap in the game's own array, with the furthest of them on top. */
typedef struct Circle {
    const RondaWorld *world;
    RnPlace centre;
    double radius;
    bool on_plan;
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

/* In space, the line runs to the body's head, as that of a blast does. */
static bool is_hidden(const Circle *circle, const RnCylinder *cylinder) {
    const RnScene *scene = circle->world->minds.field.scene;
    RnPlace head = {cylinder->body.position, circle->centre.layer,
                    cylinder->body.z + RN_HEAD_SHARE * cylinder->height};
    return circle->walls && rn_world_cast(circle->world, rn_off_the_ground(scene, circle->centre),
                                          head, circle->walls, circle->on_plan && !scene->models)
                                .thing;
}

static void gather(void *context, const RnCylinder *cylinder) {
    Circle *circle = context;
    RondaNeighbour near = cylinder->body;
    double z = circle->centre.z;
    double above = circle->on_plan ? 0 : z - rn_clamp(z, near.z, near.z + cylinder->height);
    double across = rn_distance(circle->centre.position, near.position);
    near.distance = rn_length((RondaVector){across, above});
    double reach = sqrt(circle->radius * circle->radius - above * above) + cylinder->radius;
    if (!(across <= reach) || is_hidden(circle, cylinder))
        return;
    if (circle->count < circle->room)
        sift_up(circle->found, circle->count, near);
    else if (circle->room > 0 && is_further(circle->found, &near))
        sift_down(circle->found, circle->room, 0, near);
    circle->count++;
}

static int32_t list_within(const RondaWorld *world, RnPlace centre, double radius, bool on_plan,
                           uint32_t mask, RondaNeighbour *found, int32_t room) {
    if (!rn_is_sound_place(world, centre) ||
        !(radius >= 0 || rn_is_sound_number(world, "radius", radius, 0, INFINITY)))
        return 0;
    Circle circle = {world,
                     centre,
                     rn_min(radius, 4 * RN_DISTANCE_LIMIT),
                     on_plan || world->minds.field.scene->side,
                     mask & (RONDA_MASK_OPAQUE | RONDA_MASK_SOLID),
                     found,
                     found ? room : 0};
    RnBox box = rn_box_around(centre.position, circle.radius);
    rn_sweep_bodies(&(RnBodySweep){world, mask, centre.layer, box, gather, &circle});
    for (int32_t last = (int32_t)rn_min(circle.count, circle.room) - 1; last > 0; last--) {
        RondaNeighbour moved = circle.found[last];
        circle.found[last] = circle.found[0];
        sift_down(circle.found, last, 0, moved);
    }
    return circle.count;
}

int32_t ronda_world_within(const RondaWorld *world, const char *layer, RondaVector centre,
                           double radius, uint32_t mask, RondaNeighbour *found, int32_t room) {
    return list_within(world, rn_plan_place(world, layer, centre), radius, true, mask, found, room);
}

int32_t ronda_world_within_3d(const RondaWorld *world, const char *layer, RondaPoint centre,
                              double radius, uint32_t mask, RondaNeighbour *found, int32_t room) {
    return list_within(world, rn_place_at(centre, rn_layer_asked(world, layer)), radius, false,
                       mask, found, room);
}
