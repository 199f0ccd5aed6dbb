/* The slots of the players and the obstacles, which a game names. One that has gone keeps its slot
 * only until a newcomer needs it. */
#include "base/error.h"
#include "base/number.h"
#include "mind/known.h"
#include "mind/threat.h"
#include "world/world.h"

enum {
    MOST_SLOTS = RN_PLAYER_LIMIT,
};

_Static_assert((int)RN_OBSTACLE_LIMIT == MOST_SLOTS, "both kinds are counted in one table");

static bool refuse_limit(RondaError *error, const char *what) {
    return rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(MOST_SLOTS).text, what);
}

/* The first slot of a player who has left and is in no queued input; or else one past the last. */
static int32_t free_player_slot(const RondaWorld *world) {
    const RnField *field = &world->minds.field;
    bool queued[MOST_SLOTS] = {0};
    for (int32_t i = 0; i < world->inputs.count; i++) {
        const RnInput *input = &world->inputs.items[i];
        if (rn_input_is_for_body(input->type) && rn_is_player(field, input->subject))
            queued[input->subject - field->first_player] = true;
        if (rn_is_player(field, input->by))
            queued[input->by - field->first_player] = true;
    }
    int32_t slot = field->first_player;
    while (slot < field->bodies.count &&
           (field->bodies.items[slot].present || queued[slot - field->first_player]))
        slot++;
    return slot;
}

bool rn_add_player(RondaWorld *world, const char *name, RnInput *input, RondaError *error) {
    RnField *field = &world->minds.field;
    int32_t slot = input->subject = free_player_slot(world);
    if (slot - field->first_player == MOST_SLOTS)
        return refuse_limit(error, "player");
    RnDirectoryEntry *entry = rn_directory_add(&world->directory, name, false);
    if (!entry || !rn_threat_reserve(&world->minds, slot - field->first_player + 1) ||
        !rn_known_reserve(&world->minds, slot - field->first_player + 1) ||
        !rn_reserve(&field->arena.allocator, &field->bodies, slot + 1))
        return rn_fail_memory(error);
    RnBody *body = &field->bodies.items[slot];
    input->replaces = slot < field->bodies.count;
    if (input->replaces)
        rn_directory_find(&world->directory, body->name)->body = RN_NONE;
    else
        field->bodies.count++;
    *body = rn_new_player(field);
    body->name = entry->name;
    entry->body = slot;
    entry->was_player = true;
    return true;
}

static int32_t free_obstacle_slot(const RondaWorld *world) {
    const RnField *field = &world->minds.field;
    int32_t first = field->scene->doors.edge_count;
    bool queued[MOST_SLOTS] = {0};
    for (int32_t i = 0; i < world->inputs.count; i++)
        if (world->inputs.items[i].type == RONDA_INPUT_OBSTACLE)
            queued[world->inputs.items[i].subject - first] = true;
    int32_t slot = first;
    while (slot < field->overlay.obstacles.count &&
           (field->overlay.obstacles.items[slot].present || queued[slot - first]))
        slot++;
    return slot;
}

static void release_obstacle(RondaWorld *world, int32_t slot) {
    const char *name = world->obstacle_names.items[slot];
    rn_directory_find(&world->directory, name)->obstacle = RN_NONE;
}

bool rn_count_obstacles(RondaWorld *world, int32_t count) {
    RnField *field = &world->minds.field;
    return rn_reserve(&field->arena.allocator, &world->obstacle_names, count) &&
           rn_field_count_obstacles(field, count);
}

bool rn_add_obstacle(RondaWorld *world, const char *name, RnInput *input, RondaError *error) {
    RnField *field = &world->minds.field;
    int32_t slot = input->subject = free_obstacle_slot(world);
    if (slot - field->scene->doors.edge_count == MOST_SLOTS)
        return refuse_limit(error, "obstacle");
    RnDirectoryEntry *entry = rn_directory_add(&world->directory, name, false);
    bool replaces = slot < field->overlay.obstacles.count;
    if (!entry || (!replaces && !rn_count_obstacles(world, slot + 1)))
        return rn_fail_memory(error);
    if (replaces)
        release_obstacle(world, slot);
    world->obstacle_names.items[slot] = entry->name;
    entry->obstacle = slot;
    return true;
}

void rn_drop_lifted_obstacles(RondaWorld *world) {
    RnField *field = &world->minds.field;
    int32_t count = field->overlay.obstacles.count;
    while (count > field->scene->doors.edge_count &&
           !field->overlay.obstacles.items[count - 1].present)
        release_obstacle(world, --count);
    rn_field_count_obstacles(field, count);
}

void rn_release_slots(RondaWorld *world) {
    RnField *field = &world->minds.field;
    for (int32_t i = field->first_player; i < field->bodies.count; i++) {
        RnDirectoryEntry *entry = rn_directory_find(&world->directory, field->bodies.items[i].name);
        if (entry && entry->body == i)
            entry->body = RN_NONE;
    }
    for (int32_t i = field->scene->doors.edge_count; i < field->overlay.obstacles.count; i++)
        if (world->obstacle_names.items[i])
            release_obstacle(world, i);
}
