/* One enemy as a node. */
#include "world.h"

#include <math.h>

/** class RondaEnemyN extends NodeN: One enemy of a [RondaWorldN], with its signals and what it is
 * doing. Make it the root of an enemy's scene, or any node within that; a scene that has none is
 * given one. The world moves the scene's root. For an [AnimationTree], make this node the base of
 * its expressions, and write such as `state == "chase"` or `gait == "walking" and speed > 2`. */

/** var turns: bool = true: Whether the world turns its scene to face as it does. The scene's front
 * is toward +x in 2D and -z in 3D. In a 2D side view it is mirrored instead. */

/** var moved_by_game: bool = false: Turn it on for a body that the game's physics moves. The world
 * then puts the scene in place only as it spawns, seeks, restores or reloads. Steer it toward
 * [member place], and call [method correct] when it is stopped. */

/* NULL once the enemy has left its world, or if its scene was not spawned by one. */
static GdWorld *world_of(const GdEnemy *enemy) {
    GdWorld *world = world_with(enemy->world);
    return world && world->inner && ronda_enemy_id(world->inner, enemy->handle) ? world : NULL;
}

static void finish(void *self) {
    GdEnemy *enemy = self;
    GdWorld *world = world_with(enemy->world);
    if (world && enemy->handle.generation)
        world->figures.items[enemy->handle.index].living = NULL;
    gd_keep(&enemy->id, GD_NULL);
    gd_keep(&enemy->type, GD_NULL);
}

static void changed(void *self, int property) {
    (void)property;
    GdEnemy *enemy = self;
    enemy->turns = gd_to_bool(enemy->instance.values[ENEMY_TURNS]);
    enemy->is_moved_by_game = gd_to_bool(enemy->instance.values[ENEMY_MOVED_BY_GAME]);
}

static void start(void *self) {
    GdEnemy *enemy = self;
    changed(enemy, ENEMY_TURNS);
    gd_keep(&enemy->id, gd_text(""));
    gd_keep(&enemy->type, gd_text(""));
}

const GdHooks enemy_hooks = {sizeof(GdEnemy), start, finish, .changed = changed};

static GdValue zero_vector(const GdEnemy *enemy) {
    return gd_empty(enemy->instance.class->is_3d ? GD_TYPE(VECTOR3) : GD_TYPE(VECTOR2));
}

/** get world: RondaWorldN: The world that spawned it, or null. */
GdValue enemy_get_world(GdEnemy *enemy) {
    return gd_object_with(enemy->world);
}

/** get id: String: Its spawn node's id, with "#2", "#3" and so on for further enemies. */
const char *enemy_get_id(GdEnemy *enemy) {
    return gd_to_text(enemy->id);
}

/** get enemy_type: String: The id of its type, or "". */
const char *enemy_get_enemy_type(GdEnemy *enemy) {
    return gd_to_text(enemy->type);
}

/** get layer: String: The layer that it is on; "" for the base layer. */
const char *enemy_get_layer(GdEnemy *enemy) {
    GdWorld *world = world_of(enemy);
    return world ? ronda_enemy_layer(world->inner, enemy->handle) : "";
}

static RondaPoint place_of(const GdWorld *world, const GdEnemy *enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(world->inner);
    return at_height(enemies->positions[enemy->handle.index],
                     enemies->heights[enemy->handle.index]);
}

/** get place: VectorN: Where the last tick left it. Its scene is blended, and is a little behind.
 */
GdValue enemy_get_place(GdEnemy *enemy) {
    GdWorld *world = world_of(enemy);
    if (!world)
        return zero_vector(enemy);
    GdSpace space = world_space(world);
    return space_point_out(&space, place_of(world, enemy), enemy_get_layer(enemy));
}

/** get velocity: VectorN: How far it goes in a second. */
GdValue enemy_get_velocity(GdEnemy *enemy) {
    GdWorld *world = world_of(enemy);
    if (!world)
        return zero_vector(enemy);
    GdSpace space = world_space(world);
    RondaVector velocity = ronda_world_enemies(world->inner)->velocities[enemy->handle.index];
    return space_offset_out(&space, at_height(velocity, enemy->rise));
}

/** get speed: float: The length of its velocity. */
double enemy_get_speed(GdEnemy *enemy) {
    return gd_to_float(GD_ASK(enemy_get_velocity(enemy), "length"));
}

/* The getter of each other array of RondaEnemies. One that has left is dead, and else all zeros. */
GdValue enemy_read_array(void *self, const GdValue *arguments, int index) {
    (void)arguments;
    const GdEnemy *enemy = self;
    const GdEnemyArray *array = &enemy_arrays[index];
    GdWorld *world = world_of(enemy);
    if (!world) {
        GdField field = array->field;
        field.kind = field.kind == GD_FIELD_LENGTH ? GD_FIELD_NUMBER : field.kind;
        return field.words == &state_words ? gd_text("dead")
                                           : field_read(NULL, NULL, &field, &(double){0});
    }
    const char *items =
        *(const char *const *)((const char *)ronda_world_enemies(world->inner) + array->offset);
    GdSpace space = array->field.kind == GD_FIELD_LENGTH ? world_space(world) : world->local;
    return field_read(world, &space, &array->field, items + enemy->handle.index * array->size);
}

/** func tell(input: String, fields: Dictionary = {}) -> bool: As [method RondaWorldN.tell], with
 * this enemy as the `name`: `tell("damage", {amount = 25, by = "player"})`. */
bool enemy_tell(GdEnemy *enemy, const char *input, GdValue fields) {
    GdWorld *world = world_with(enemy->world);
    return world ? inputs_tell(world, input, fields, "name", enemy->id)
                 : gd_fail("this enemy was not spawned by a world");
}

/** func correct(position: VectorN) -> bool: Says where the game's physics has really left it. It
 * goes on from there in the next tick, and keeps its path if that is less than its radius away. */
bool enemy_correct(GdEnemy *enemy, GdValue position) {
    const double rounding = 1e-3; /* Of its radius: Godot's vectors have fewer digits. */
    GdWorld *world = world_of(enemy);
    if (!world)
        return false;
    GdSpace space = world_space(world);
    RondaPoint told = space_point_in(&space, position), here = place_of(world, enemy);
    told.z = space_has_heights(&space) ? told.z : here.z;
    if (hypot(told.x - here.x, told.y - here.y) <=
        rounding * ronda_enemy_setting(world->inner, enemy->handle, "radius"))
        return true;
    RondaInput input = {sizeof input,
                        RONDA_INPUT_PLACE,
                        enemy_get_id(enemy),
                        .position = on_plan(told),
                        .layer = enemy_get_layer(enemy),
                        .z = told.z};
    RondaError error;
    return world_to_tell(world) &&
           (ronda_world_tell(world->inner, &input, &error) || gd_fail(error.message));
}

/** func get_setting(name: String) -> float: A setting such as "sight-range", as it stands now and
 * in the level's units. NAN if there is none. */
double enemy_get_setting(GdEnemy *enemy, const char *name) {
    GdWorld *world = world_of(enemy);
    return world ? ronda_enemy_setting(world->inner, enemy->handle, name) : NAN;
}

/** func get_spawn() -> RondaElement: The node that it came from, or null if the game spawned it. */
GdValue enemy_get_spawn(GdEnemy *enemy) {
    GdWorld *world = world_of(enemy);
    return world ? element_new(world->loaded, ronda_enemy_spawn(world->inner, enemy->handle))
                 : GD_NULL;
}

/** func get_mind() -> RondaMindN: Why it does what it does, or null once it has left. */
GdValue enemy_get_mind(GdEnemy *enemy) {
    GdWorld *world = world_of(enemy);
    RondaMind mind = {.size = sizeof mind};
    if (!world || !ronda_enemy_mind(world->inner, enemy->handle, &mind))
        return GD_NULL;
    GdSpace space = world_space(world);
    space.layer = enemy_get_layer(enemy);
    return record_new(world, &space, &mind_form, &mind);
}

/** func get_patrol() -> RondaPatrol: Where it is in its timetable, or null if it has none. */
GdValue enemy_get_patrol(GdEnemy *enemy) {
    GdWorld *world = world_of(enemy);
    RondaPatrol patrol = {.size = sizeof patrol};
    return world && ronda_enemy_patrol(world->inner, enemy->handle, &patrol)
               ? record_new(world, &world->local, &patrol_form, &patrol)
               : GD_NULL;
}

/** func get_threats() -> Dictionary: Its threat table: a float for each name. */
GdValue enemy_get_threats(GdEnemy *enemy) {
    GdWorld *world = world_of(enemy);
    GdValue threats = gd_empty(GD_TYPE(DICTIONARY));
    const char *name;
    double threat;
    for (int32_t i = 0;
         world && (name = ronda_enemy_threat(world->inner, enemy->handle, i, &threat)); i++)
        GD_CALL(threats, "set", gd_text(name), gd_float(threat));
    return threats;
}

/** func get_way() -> PackedVectorNArray: The next corners of the way that it is walking off its
 * route. */
GdValue enemy_get_way(GdEnemy *enemy) {
    GdValue way = gd_empty(enemy->instance.class->is_3d ? GD_TYPE(PACKED_VECTOR3_ARRAY)
                                                        : GD_TYPE(PACKED_VECTOR2_ARRAY));
    GdWorld *world = world_of(enemy);
    if (!world)
        return way;
    GdSpace space = world_space(world);
    RondaPoint corners[256];
    int32_t count = ronda_enemy_way_3d(world->inner, enemy->handle, corners, GD_COUNT(corners));
    for (int32_t i = 0; i < count && i < GD_COUNT(corners); i++)
        GD_CALL(way, "append", space_point_out(&space, corners[i], enemy_get_layer(enemy)));
    return way;
}
