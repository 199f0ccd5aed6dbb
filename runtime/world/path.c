/* Paths that a game asks for. They have planners of their own, since what the enemies' planners
 * remember decides between paths that are as short. */
#include "scene/ground.h"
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
    const RnScene *scene;
    const RnMover *walker; /* Whose heights to fill in, or NULL. */
    RondaWaypoint *points;
    int32_t room;
    int32_t count;
    RnPlace last;
    double distance;
} WaypointList;

static void list_point(WaypointList *listing, const RnWaypoint *point) {
    RnPlace place = listing->walker ? rn_as_walked(listing->walker, listing->scene, point->place)
                                    : point->place;
    listing->distance += listing->count ? rn_places_apart(listing->last, place) : 0;
    listing->last = place;
    if (listing->count < listing->room)
        listing->points[listing->count] = (RondaWaypoint){
            place.position, rn_symbols_string(&listing->scene->level->symbols, place.layer),
            place.z, listing->distance, point->passage.kind != RN_STRAIGHT};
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

/* On the plan, a flyer goes from its altitude to its altitude. */
static int32_t find_path(const RondaWorld *world, RondaEnemy enemy, double radius, RnPlace start,
                         RnGoal goal, RondaWaypoint *points, int32_t room) {
    int32_t index = rn_world_index(world, enemy);
    RnPlanning *planning = &((RondaWorld *)world)->game_planning; /* It is no state. */
    if ((enemy.generation && index == RN_NONE) || !rn_is_sound_place(world, start) ||
        !rn_is_sound_place(world, goal.place) ||
        !rn_is_sound_number(world, "radius", radius, 0, RN_DISTANCE_LIMIT) ||
        !prepare(planning, &world->minds.field.planning))
        return 0;
    RnMover mover = index == RN_NONE ? world->minds.archetypes[0]->mover
                                     : world->identities[index].archetype->mover;
    mover.radius = radius > 0 ? radius : mover.radius;
    RnField field = world->minds.field;
    if (rn_is_aloft(&mover, field.scene) && goal.at_height) {
        start = rn_above_ground(field.scene, start, mover.height);
        goal.place = rn_above_ground(field.scene, goal.place, mover.height);
    } else if (rn_is_aloft(&mover, field.scene) || field.scene->models) {
        rn_come_to_rest(field.scene, &mover, &start);
    }
    field.planning = *planning;
    WaypointList listing = {field.scene, goal.at_height ? &mover : NULL, points, points ? room : 0};
    int32_t count =
        list_path(&field, (RnBody){start, .radius = mover.radius, .mover = &mover}, goal, &listing);
    *planning = field.planning;
    return count;
}

int32_t ronda_world_path(const RondaWorld *world, RondaEnemy enemy, double radius,
                         const char *layer, RondaVector from, const char *to_layer, RondaVector to,
                         RondaWaypoint *points, int32_t room) {
    RnGoal goal = {{to, rn_layer_asked(world, to_layer)}, .reckless = true};
    return find_path(world, enemy, radius, (RnPlace){from, rn_layer_asked(world, layer)}, goal,
                     points, room);
}

int32_t ronda_world_path_3d(const RondaWorld *world, RondaEnemy enemy, double radius,
                            const char *layer, RondaPoint from, const char *to_layer, RondaPoint to,
                            RondaWaypoint *points, int32_t room) {
    RnGoal goal = {rn_place_at(to, rn_layer_asked(world, to_layer)), .reckless = true,
                   .at_height = true};
    return find_path(world, enemy, radius, rn_place_at(from, rn_layer_asked(world, layer)), goal,
                     points, room);
}
