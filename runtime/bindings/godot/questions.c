/* Asking a world who is where, what is in the way, and how to get somewhere. A 2D world and a side
 * view ask on the plan, and the others in space. */
#include "world.h"

#include <math.h>

/* False after an error. In a 3D side view, no layer stands for the lane that a point is nearest. */
static bool begin(GdWorld *world, GdSpace *space, const char **layer, GdValue point) {
    if (!world_to_ask(world))
        return false;
    *space = world_space(world);
    if (!**layer)
        *layer = space_nearest_lane(space, point);
    return ronda_world_has_layer(world->inner, *layer) ||
           gd_fail(gd_format("the level has no layer “%s”", *layer));
}

/** func find_enemy(id: String) -> RondaEnemyN: The enemy with an id, dead or alive; or null. */
GdValue world_find_enemy(GdWorld *world, const char *id) {
    RondaEnemy handle = world_to_ask(world) ? ronda_world_find(world->inner, id) : (RondaEnemy){0};
    return handle.generation ? nodes_enemy(world, handle) : GD_NULL;
}

/** func get_enemies() -> Array[RondaEnemyN]: Every enemy, dead or alive, but those whose scenes the
 * game has freed. */
GdValue world_get_enemies(GdWorld *world) {
    GdValue list = gd_array_of(world->instance.class->is_3d ? "RondaEnemy3D" : "RondaEnemy2D");
    const RondaEnemies *enemies = world_to_ask(world) ? ronda_world_enemies(world->inner) : NULL;
    for (int32_t i = 0; enemies && i < enemies->count; i++) {
        GdValue enemy = nodes_enemy(world, enemies->handles[i]);
        if (gd_to_object(enemy))
            GD_CALL(list, "append", enemy);
    }
    return list;
}

static int32_t find_within(const RondaWorld *inner, const GdSpace *space, const char *layer,
                           RondaPoint centre, double radius, uint32_t mask, RondaNeighbour *found,
                           int32_t room) {
    return space_has_heights(space)
               ? ronda_world_within_3d(inner, layer, centre, radius, mask, found, room)
               : ronda_world_within(inner, layer, on_plan(centre), radius, mask, found, room);
}

/** func within(centre: VectorN, radius: float, mask: Mask = 28, layer: String = "")
 * -> Array[RondaNeighbourN]: The bodies that reach within a distance of a point, nearest first.
 * With walls in the `mask`, those behind one are left out. */
GdValue world_within(GdWorld *world, GdValue centre, double radius, int64_t mask,
                     const char *layer) {
    GdSpace space;
    if (!begin(world, &space, &layer, centre))
        return record_list(world, NULL, &neighbour_form, NULL, 0);
    RondaPoint point = space_point_in(&space, centre);
    radius = space_length_in(&space, radius);
    int32_t count = find_within(world->inner, &space, layer, point, radius, mask, NULL, 0);
    RondaNeighbour *found = gd_scratch((size_t)count, sizeof *found);
    find_within(world->inner, &space, layer, point, radius, mask, found, count);
    space.layer = layer;
    return record_list(world, &space, &neighbour_form, found, count);
}

/** func cast(from: VectorN, to: VectorN, mask: Mask = 1, layer: String = "") -> RondaHitN: What a
 * ray hits first, or null. It passes out of a body that it starts in. */
GdValue world_cast(GdWorld *world, GdValue from, GdValue to, int64_t mask, const char *layer) {
    GdSpace space;
    if (!begin(world, &space, &layer, from))
        return GD_NULL;
    RondaPoint start = space_point_in(&space, from), end = space_point_in(&space, to);
    RondaHit hit = {.size = sizeof hit};
    bool hits =
        space_has_heights(&space)
            ? ronda_world_cast_3d(world->inner, layer, start, end, mask, &hit)
            : ronda_world_cast(world->inner, layer, on_plan(start), on_plan(end), mask, &hit);
    space.layer = layer;
    return hits ? record_new(world, &space, &hit_form, &hit) : GD_NULL;
}

/** func look(from: VectorN, to: VectorN, layer: String = "") -> VectorN: How far a look from one
 * point toward another gets: to `to` itself if nothing is in the way. */
GdValue world_look(GdWorld *world, GdValue from, GdValue to, const char *layer) {
    GdSpace space;
    if (!begin(world, &space, &layer, from))
        return from;
    RondaPoint start = space_point_in(&space, from), end = space_point_in(&space, to);
    return space_point_out(&space, world_look_in(world, layer, start, end), layer);
}

RondaPoint world_look_in(const GdWorld *world, const char *layer, RondaPoint from, RondaPoint to) {
    return space_has_heights(&world->local)
               ? ronda_world_look_3d(world->inner, layer, from, to)
               : at_height(ronda_world_look(world->inner, layer, on_plan(from), on_plan(to)), 0);
}

/** func slide(from: VectorN, to: VectorN, radius: float, layer: String = "") -> VectorN: Where a
 * body ends up that tries to walk from one point to another, sliding along walls, shut doors and
 * enemies. It is for a player with no physics of its own. In 3D it takes slopes and stairs. */
GdValue world_slide(GdWorld *world, GdValue from, GdValue to, double radius, const char *layer) {
    GdSpace space;
    if (!begin(world, &space, &layer, from))
        return from;
    RondaPoint start = space_point_in(&space, from);
    RondaVector end = on_plan(space_point_in(&space, to));
    radius = space_length_in(&space, radius);
    RondaPoint feet =
        space_has_heights(&space)
            ? ronda_world_slide_3d(world->inner, layer, start, end, radius)
            : at_height(ronda_world_slide(world->inner, layer, on_plan(start), end, radius), 0);
    return space_point_out(&space, feet, layer);
}

/** func find_path(from: VectorN, to: VectorN, enemy: RondaEnemyN = null, radius: float = 0,
 * layer: String = "", to_layer: String = "") -> Array[RondaWaypointN]: The path that an enemy would
 * take, with both its ends; empty if there is none. With no enemy, it is for one with the level's
 * defaults. A `radius` above 0 stands in for its own. */
GdValue world_find_path(GdWorld *world, GdValue from, GdValue to, GdValue walker, double radius,
                        const char *layer, const char *to_layer) {
    GdSpace space;
    if (!begin(world, &space, &layer, from) || !begin(world, &space, &to_layer, to))
        return record_list(world, NULL, &waypoint_form, NULL, 0);
    const GdEnemy *enemy = gd_instance(walker, &enemy_hooks);
    RondaEnemy handle = enemy ? enemy->handle : (RondaEnemy){0};
    RondaPoint start = space_point_in(&space, from), end = space_point_in(&space, to);
    radius = space_length_in(&space, radius);
    for (int32_t room = 64, count;; room = count) {
        RondaWaypoint *points = gd_scratch((size_t)room, sizeof *points);
        count = space_has_heights(&space)
                    ? ronda_world_path_3d(world->inner, handle, radius, layer, start, to_layer, end,
                                          points, room)
                    : ronda_world_path(world->inner, handle, radius, layer, on_plan(start),
                                       to_layer, on_plan(end), points, room);
        if (count <= room)
            return record_list(world, &space, &waypoint_form, points, count);
    }
}

/** func is_open(id: String) -> bool: Whether the door with this id stands open, or the wall with it
 * has been taken away. */
bool world_is_open(GdWorld *world, const char *id) {
    if (!world_to_ask(world))
        return false;
    const RondaElement *door = ronda_level_find(world->loaded->level, "door", id);
    door = door ? door : ronda_level_find(world->loaded->level, "wall", id);
    return door ? ronda_world_door_is_open(world->inner, door)
                : gd_fail(gd_format("the level has no door or wall “%s”", id));
}

/** func is_lit(id: String) -> bool: Whether the lamp with this id is lit. */
bool world_is_lit(GdWorld *world, const char *id) {
    if (!world_to_ask(world))
        return false;
    const RondaElement *lamp = ronda_level_find(world->loaded->level, "lamp", id);
    return lamp ? ronda_world_lamp_is_lit(world->inner, lamp)
                : gd_fail(gd_format("the level has no lamp “%s”", id));
}

/** func get_light(feet: VectorN, layer: String = "") -> float: The light, from 0 to 1, on a player
 * who stands at a point. */
double world_get_light(GdWorld *world, GdValue feet, const char *layer) {
    GdSpace space;
    return begin(world, &space, &layer, feet)
               ? ronda_world_light(world->inner, layer, space_point_in(&space, feet))
               : 0;
}

RondaPoint place_of_element(const RondaElement *element) {
    int32_t count;
    const RondaVector *points = ronda_element_points(element, &count);
    double z = ronda_element_number(element, "z");
    RondaPoint place = {0, 0, isnan(z) ? 0 : z};
    for (int32_t i = 0; i < count; i++)
        place = (RondaPoint){place.x + points[i].x / count, place.y + points[i].y / count, place.z};
    return count ? place
                 : (RondaPoint){ronda_element_number(element, "x"),
                                ronda_element_number(element, "y"), place.z};
}

/** func locate(element: RondaElement) -> VectorN: Where a node, a goal or the intruder is in the
 * scene, or the middle of a shape's corners. */
GdValue world_locate(GdWorld *world, GdValue object) {
    const GdElement *element = gd_instance(object, &element_hooks);
    if (!world_to_ask(world) || !element || isnan(place_of_element(element->element).x)) {
        gd_fail("there is nothing to locate");
        return gd_empty(world->instance.class->is_3d ? GD_TYPE(VECTOR3) : GD_TYPE(VECTOR2));
    }
    GdSpace space = world_space(world);
    return space_point_out(&space, place_of_element(element->element),
                           ronda_element_text(element->element, "layer"));
}

/* The body of a method that lists what the C API gives one at a time. */
#define RETURN_ALL(Type, read, form)                                                               \
    GdValue list = record_list(world, NULL, &(form), NULL, 0);                                     \
    if (!world_to_ask(world))                                                                      \
        return list;                                                                               \
    GdSpace space = world_space(world);                                                            \
    Type each = {.size = sizeof each};                                                             \
    for (int32_t i = 0; read(world->inner, i, &each); i++)                                         \
        GD_CALL(list, "append", record_new(world, &space, &(form), &each));                        \
    return list

/** func get_players() -> Array[RondaPlayerInfoN]: The players that it has been told of. */
GdValue world_get_players(GdWorld *world) {
    RETURN_ALL(RondaPlayer, ronda_world_player, player_form);
}

/** func get_structures() -> Array[RondaStructureN]: The things to defend. */
GdValue world_get_structures(GdWorld *world) {
    RETURN_ALL(RondaStructure, ronda_world_structure, structure_form);
}

/** func get_waves() -> Array[RondaWave]: The level's waves, past and to come. */
GdValue world_get_waves(GdWorld *world) {
    RETURN_ALL(RondaWave, ronda_world_wave, wave_form);
}

/** func get_missiles() -> Array[RondaMissileN]: What is in flight, for the game to draw. */
GdValue world_get_missiles(GdWorld *world) {
    RETURN_ALL(RondaMissile, ronda_world_missile, missile_form);
}

/** func get_hazards() -> Array[RondaHazardN]: Grenades, and ground that stays dangerous. */
GdValue world_get_hazards(GdWorld *world) {
    RETURN_ALL(RondaHazard, ronda_world_hazard, hazard_form);
}

/** func get_changes() -> Array[RondaChange]: What the last restore or reload could not carry over
 * just as it was. */
GdValue world_get_changes(GdWorld *world) {
    RETURN_ALL(RondaChange, ronda_world_change, change_form);
}
