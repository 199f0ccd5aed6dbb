/* A node that makes the body above it a player. */
#include "world.h"

#include <string.h>

/** class RondaPlayerN extends NodeN: Makes a body a player, whom enemies see, chase and hurt. Put
 * it under the body: at its feet in 3D, and at its middle in 2D and in a side view. It tells its
 * world where it is before each tick, and that it has gone when it leaves the tree. */

/** var world: RondaWorldN: The world that it plays in. By default, the nearest in the tree. */

/** var player_name: String = "player": Its name in inputs and events. Each needs its own. */

static GdPlayer *in_trees;

static GdWorld *world_of(GdPlayer *player) {
    GdWorld *world = gd_instance(player->instance.values[PLAYER_WORLD], &world_hooks);
    world = world ? world : world_with(player->world);
    if (!world && (world = world_nearest(gd_self(player), player->instance.class->is_3d)))
        player->world = world->instance.id;
    return world;
}

/* A world that has started afresh since may never have heard of it. */
static void leave(GdPlayer *player) {
    GdWorld *world = world_with(player->told_world);
    if (world && world->inner && world->busy != GD_STEPPING) {
        RondaInput input = {sizeof input, RONDA_INPUT_LEAVE, gd_to_text(player->told_name)};
        ronda_world_tell(world->inner, &input, NULL);
    }
    player->told_world = 0;
    gd_keep(&player->told_name, GD_NULL);
}

static const GdPlayer *namesake(const GdPlayer *player, const GdWorld *world, GdValue name) {
    for (const GdPlayer *other = in_trees; other; other = other->next)
        if (other != player && other->told_world == world->instance.id &&
            gd_equal(other->told_name, name))
            return other;
    return NULL;
}

static bool is_being_freed(GdValue node) {
    return gd_to_object(node) && (gd_to_bool(GD_ASK(node, "is_queued_for_deletion")) ||
                                  is_being_freed(GD_ASK(node, "get_parent")));
}

static void refuse(GdPlayer *player, const char *message) {
    if (!player->is_refused)
        gd_fail(message);
    player->is_refused = true;
}

/* Each property that is the field of a move is passed on, unless it is an empty text. A player who
 * respawns waits for its former body to go. */
static void move(GdPlayer *player, GdWorld *world) {
    const GdInstance *instance = &player->instance;
    GdValue name = instance->values[PLAYER_PLAYER_NAME];
    const GdPlayer *other = player->told_world ? NULL : namesake(player, world, name);
    if (other && !is_being_freed(gd_self(other)))
        refuse(player, gd_format("two players have the player_name “%s”", gd_to_text(name)));
    if (other)
        return;
    GdSpace space = world_space(world);
    RondaInput input = {sizeof input, RONDA_INPUT_MOVE, gd_to_text(name)};
    for (int i = PLAYER_PLAYER_NAME + 1; i < instance->class->stored_count; i++) {
        const char *field = instance->class->properties[i].variable.name;
        if (!gd_equal(instance->values[i], gd_text("")))
            field_write(&space, form_find(&input_form, &space, field), instance->values[i], &input);
    }
    field_write(&space, form_find(&input_form, &space, "position"),
                GD_ASK(gd_self(player), "get_global_position"), &input);
    RondaError error;
    if (!ronda_world_tell(world->inner, &input, &error)) {
        refuse(player, error.message);
        return;
    }
    player->is_refused = false;
    player->told_world = world->instance.id;
    gd_keep(&player->told_name, name);
}

void players_move(GdWorld *world) {
    for (GdPlayer *player = in_trees; player; player = player->next)
        if (world && world_of(player) == world)
            move(player, world);
}

GdValue players_named(const GdWorld *world, const char *name) {
    for (const GdPlayer *player = in_trees; player && name; player = player->next)
        if (player->told_world == world->instance.id &&
            strcmp(gd_to_text(player->told_name), name) == 0)
            return gd_self(player);
    return GD_NULL;
}

/* Players are told in the order that they came in. */
static void notify(void *self, int32_t what) {
    GdPlayer *player = self, **link = &in_trees;
    if (what != GD_ENTER_TREE && what != GD_EXIT_TREE)
        return;
    while (*link && *link != player)
        link = &(*link)->next;
    *link = what == GD_ENTER_TREE ? player : player->next;
    player->next = NULL;
    player->world = 0;
    player->is_refused = false;
    leave(player);
}

static void changed(void *self, int property) {
    if (property == PLAYER_WORLD || property == PLAYER_PLAYER_NAME)
        leave(self);
}

const GdHooks player_hooks = {sizeof(GdPlayer), .notify = notify, .changed = changed};

static bool find(GdPlayer *player, GdWorld *world, RondaPlayer *found) {
    const char *name = gd_to_text(player->instance.values[PLAYER_PLAYER_NAME]);
    for (int32_t i = 0; world && world->inner && ronda_world_player(world->inner, i, found); i++)
        if (found->present && strcmp(found->name, name) == 0)
            return true;
    return false;
}

/** get health: float: What the enemies have left it. At 0 it is dead, and they leave it be. */
double player_get_health(GdPlayer *player) {
    const double usual = 100;
    RondaPlayer found = {.size = sizeof found};
    double full = gd_to_float(player->instance.values[PLAYER_FULL_HEALTH]);
    return find(player, world_of(player), &found) ? found.health : full > 0 ? full : usual;
}

/** func get_info() -> RondaPlayerInfoN: All that its world knows of it, or null before its first
 * tick. */
GdValue player_get_info(GdPlayer *player) {
    GdWorld *world = world_of(player);
    RondaPlayer found = {.size = sizeof found};
    if (!find(player, world, &found))
        return GD_NULL;
    GdSpace space = world_space(world);
    return record_new(world, &space, &player_form, &found);
}

/** func tell(input: String, fields: Dictionary = {}) -> bool: As [method RondaWorldN.tell], with
 * this player as `by`: `tell("shoot", {position = aim, amount = 25})`. */
bool player_tell(GdPlayer *player, const char *input, GdValue fields) {
    GdWorld *world = world_of(player);
    if (!world)
        return gd_fail("this player has no world");
    if (!world_to_tell(world))
        return false;
    bool is_new = !find(player, world, &(RondaPlayer){.size = sizeof(RondaPlayer)});
    if (is_new && gd_to_bool(GD_ASK(gd_self(player), "is_inside_tree")))
        move(player, world);
    return inputs_tell(world, input, fields, "by", player->instance.values[PLAYER_PLAYER_NAME]);
}
