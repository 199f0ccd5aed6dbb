/* Paths that a game asks for. They have planners of their own, since what the enemies' planners
 * remember decides between paths that are as short. */
#include "world/world.h"

enum {
    MOST_STRETCHES = 1 << 14, /* A planner gives a long path a stretch at a time. */
};

/* Each question starts with nothing remembered, so no answer depends on an earlier one. */
static bool prepare(RnPlanning *own, const RnPlanning *enemies) {
    own->allocator = enemies->allocator;
    own->overlay = enemies->overlay;
    own->nav = enemies->nav;
    own->door_changes = enemies->door_changes;
    memset(own->destinations, 0, sizeof own->destinations);
    if (!own->finder)
        own->finder = rn_pathfinder_new(own->nav, own->overlay);
    return own->finder && rn_pathfinder_reserve(own->finder, own->overlay->obstacles.count);
}

typedef struct WaypointList {
    const RondaLevel *level;
    RondaWaypoint *points;
    int32_t room;
    int32_t count;
    RnPlace last;
    double distance;
} WaypointList;

static void list_point(WaypointList *listing, const RnWaypoint *point) {
    RnPlace place = point->place;
    listing->distance += listing->count ? rn_places_apart(listing->last, place) : 0;
    listing->last = place;
    if (listing->count < listing->room)
        listing->points[listing->count] = (RondaWaypoint){
            place.position, rn_symbols_string(&listing->level->symbols, place.layer), place.z,
            listing->distance, point->passage.kind != RN_STRAIGHT};
    listing->count++;
}

static int32_t list_path(RnField *field, RnBody body, RnGoal goal, WaypointList *listing) {
    for (int i = 0; i < MOST_STRETCHES; i++) {
        RnPath path = rn_path_to(field, &body, goal);
        if (!path.count)
            break;
        for (int32_t k = i > 0; k < path.count; k++)
            list_point(listing, &path.points[k]);
        if (!path.partial)
            return listing->count;
        body.place = listing->last;
    }
    return 0;
}

int32_t ronda_world_path(const RondaWorld *world, RondaEnemy enemy, double radius,
                         const char *layer, RondaVector from, const char *to_layer, RondaVector to,
                         RondaWaypoint *points, int32_t room) {
    int32_t index = rn_world_index(world, enemy);
    RnPlace start = {from, rn_layer_named(world, layer)};
    RnGoal goal = {{to, rn_layer_named(world, to_layer)}, .reckless = true};
    RnPlanning *planning = &((RondaWorld *)world)->game_planning; /* It is no state. */
    if ((enemy.generation && index == RN_NONE) || start.layer == RN_NONE ||
        goal.place.layer == RN_NONE || !rn_is_sound_point(from) || !rn_is_sound_point(to) ||
        !(radius >= 0 && radius <= RN_DISTANCE_LIMIT) ||
        !prepare(planning, &world->minds.field.planning))
        return 0;
    RnMover mover = index == RN_NONE ? world->minds.archetypes[0]->mover
                                     : world->identities[index].archetype->mover;
    mover.radius = radius > 0 ? radius : mover.radius;
    RnField field = world->minds.field;
    if (rn_is_aloft(&mover, field.scene))
        rn_come_to_rest(field.scene, &mover, &start);
    field.planning = *planning;
    int32_t count = list_path(&field, (RnBody){start, .radius = mover.radius, .mover = &mover},
                              goal, &(WaypointList){world->level, points, points ? room : 0});
    *planning = field.planning;
    return count;
}
