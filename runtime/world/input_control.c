/* Reading the inputs by which a game takes charge: of enemies, walls and waves. */
#include "base/error.h"
#include "base/number.h"
#include "mind/orders.h"
#include "mind/pool.h"
#include "mind/walls.h"
#include "world/world.h"

/* One that is not given is 0. */
static bool find_id(const RondaWorld *world, RnKind kind, const char *key, const char *name,
                    RnSymbol *id, RondaError *error) {
    *id = rn_symbol(rn_level_find(world->level, kind, name), RN_ID);
    return *id || !name || !*name || rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, key, name);
}

static bool find_node(const RondaWorld *world, const char *name, RnInput *input,
                      RondaError *error) {
    input->node = name ? rn_symbols_find(&world->level->symbols, rn_text(name)) : 0;
    return !name || !*name ||
           (input->node && rn_graph_find(&world->graph, input->node) != RN_NONE) ||
           rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "node", name);
}

static bool check_new_id(RondaWorld *world, const char *id, RondaError *error) {
    if (id[strcspn(id, "# \t\r\n")])
        return rn_fail(error, RONDA_ERROR_BAD_ID, "enemy", id);
    if (strlen(id) > RN_GAME_ID_LIMIT)
        return rn_fail(error, RONDA_ERROR_LONG_ID, rn_limit_text(RN_GAME_ID_LIMIT).text);
    return rn_body_named(world, id) == RN_NONE || rn_fail(error, RONDA_ERROR_ID_TAKEN, id);
}

/* Seats are claimed in rising order, so the search goes on from the last. */
static int32_t next_free_seat(const RondaWorld *world) {
    int32_t last = world->inputs.count - 1;
    while (last >= 0 && world->inputs.items[last].type != RONDA_INPUT_SPAWN)
        last--;
    return rn_free_seat(&world->minds,
                        last < 0 ? world->placed_count : world->inputs.items[last].subject);
}

static bool read_spawn(RondaWorld *world, const RondaInput *given, RnInput *input,
                       RondaError *error) {
    RnField *field = &world->minds.field;
    if (!check_new_id(world, given->name, error) || !find_node(world, given->node, input, error) ||
        !find_id(world, RN_KIND_ENEMY_TYPE, "type", given->enemy_type, &input->element, error))
        return false;
    const RnArchetype *archetype = world->minds.archetypes[input->element];
    input->faction = rn_faction_named(world, rn_faction_of(archetype));
    if (input->faction == RN_NONE)
        return rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(RN_FACTION_LIMIT).text,
                       "faction");
    input->subject = next_free_seat(world);
    if (input->subject == RN_NONE)
        return rn_fail(error, RONDA_ERROR_WORLD_LIMIT,
                       rn_limit_text(world->seat_count - world->level_seats).text, "spawn-room");
    bool plans = field->scene->models || !rn_needs_roadmap(&archetype->mover, field->scene) ||
                 rn_roadmap_for(&field->planning, &archetype->mover);
    const RnDirectoryEntry *entry =
        plans ? rn_directory_add(&world->directory, given->name, false) : NULL;
    input->name = entry ? entry->name : NULL;
    return entry || rn_fail_memory(error);
}

static bool read_order(const RondaWorld *world, const RondaInput *given, RnInput *input,
                       RondaError *error) {
    const char *const *authored = rn_attributes[RN_DO].choices;
    const char *word = given->order ? given->order : "";
    while (authored[input->order] && !rn_same_name(word, authored[input->order]))
        input->order++;
    if (input->order == RN_ORDER_INVESTIGATE && !rn_same_name(word, "investigate"))
        return rn_fail(error, RONDA_ERROR_NOT_A_CHOICE, "order", word,
                       "hold, go, pause, route, resume, investigate");
    return find_node(world, given->node, input, error) &&
           (input->node || input->order != RN_ORDER_ROUTE ||
            rn_fail(error, RONDA_ERROR_MISSING_KEY, "route", "node"));
}

bool rn_find_element(const RondaWorld *world, RnInput *input) {
    input->subject = input->type == RONDA_INPUT_WAVE
                         ? RN_NONE
                         : rn_find_wall(&world->minds.field, input->element);
    for (int32_t i = world->waves.count - 1; input->type == RONDA_INPUT_WAVE && i >= 0; i--)
        if (rn_symbol(world->waves.items[i].element, RN_ID) == input->element)
            input->subject = i;
    return input->subject != RN_NONE;
}

bool rn_read_control(RondaWorld *world, const RondaInput *given, RnInput *input,
                     RondaError *error) {
    if (given->type == RONDA_INPUT_SPAWN)
        return read_spawn(world, given, input, error);
    if (given->type == RONDA_INPUT_ORDER)
        return read_order(world, given, input, error);
    bool is_wave = given->type == RONDA_INPUT_WAVE;
    input->element = rn_symbols_find(&world->level->symbols, rn_text(given->name));
    if (!is_wave && world->minds.field.scene->models &&
        rn_level_find(world->level, RN_KIND_WALL, given->name))
        return rn_fail(error, RONDA_ERROR_BAKED_WALL, given->name);
    if (!rn_find_element(world, input))
        return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, is_wave ? "wave" : "wall", given->name);
    return is_wave || rn_walls_reserve(&world->minds.field) || rn_fail_memory(error);
}

void rn_claim_seat(RondaWorld *world, const RnInput *input) {
    if (input->type == RONDA_INPUT_REMOVE)
        world->identities[input->subject].leaving = true;
    if (input->type != RONDA_INPUT_SPAWN)
        return;
    RnDirectoryEntry *entry = rn_directory_find(&world->directory, input->name);
    world->identities[input->subject].claimant = entry->name;
    entry->seat = input->subject;
    entry->was_enemy = true;
}

void rn_drop_claims(RondaWorld *world) {
    for (const RnInput *input = world->inputs.items; world->inputs.count;
         input++, world->inputs.count--) {
        if (input->type == RONDA_INPUT_SPAWN || input->type == RONDA_INPUT_REMOVE) {
            world->identities[input->subject].claimant = NULL;
            world->identities[input->subject].leaving = false;
        }
    }
}
