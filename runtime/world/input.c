/* Taking an input from the game: checking it, looking up its names, and queueing it. */
#include "base/error.h"
#include "base/number.h"
#include "body/harm.h"
#include "mind/sleep.h"
#include "world/world.h"

RnSymbol rn_layer_named(const RondaWorld *world, const char *name) {
    if (!name || !*name)
        return 0;
    RnSymbol symbol = rn_symbols_find(&world->level->symbols, rn_text(name));
    return symbol && symbol < world->graph.symbol_count && world->layers[symbol] ? symbol : RN_NONE;
}

static bool names_former_player(RondaWorld *world, const char *name) {
    const RnDirectoryEntry *entry = rn_directory_find(&world->directory, name);
    return entry && entry->was_player;
}

static bool read_stance(const char *stance, RnInput *input, RondaError *error) {
    input->crouching = stance && rn_same_name(stance, "crouch");
    return input->crouching || !stance || !*stance || rn_same_name(stance, "stand") ||
           rn_fail(error, RONDA_ERROR_NOT_A_CHOICE, "stance", stance, "stand, crouch");
}

static bool find_player(RondaWorld *world, const RondaInput *given, RnInput *input,
                        RondaError *error) {
    input->amount = given->full_health;
    if (!read_stance(given->stance, input, error))
        return false;
    if (given->faction && *given->faction &&
        (input->faction = rn_faction_named(world, given->faction)) == RN_NONE)
        return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "faction", given->faction);
    input->subject = rn_body_named(world, given->name);
    const RnDirectoryEntry *entry = rn_directory_find(&world->directory, given->name);
    if (input->subject == RN_NONE && !(entry && entry->body != RN_NONE))
        return rn_add_player(world, given->name, input, error);
    return rn_is_player(&world->minds.field, input->subject) ||
           rn_fail(error, RONDA_ERROR_NAME_TAKEN, given->name);
}

static bool find_obstacle(RondaWorld *world, const char *name, RnInput *input, RondaError *error) {
    const RnDirectoryEntry *entry = rn_directory_find(&world->directory, name);
    input->subject = entry ? entry->obstacle : RN_NONE;
    return input->subject != RN_NONE || input->radius == 0 ||
           rn_add_obstacle(world, name, input, error);
}

static bool find_door(const RnField *field, const char *name, RnInput *input, RondaError *error) {
    const RondaElement *door = rn_level_find(field->level, RN_KIND_DOOR, name);
    for (input->subject = 0; input->subject < field->scene->doors.wall_count; input->subject++)
        if (field->scene->doors.walls[input->subject].element == door)
            return true;
    return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "door", name);
}

/* An enemy, a player or a structure, as the type of input allows. They come and go, so an input
 * for one that has gone is no mistake. */
static bool find_target(RondaWorld *world, const RondaInput *given, RnInput *input,
                        RondaError *error) {
    RnField *field = &world->minds.field;
    RondaInputType type = given->type;
    input->subject = rn_body_named(world, given->name);
    bool is_player = input->subject == RN_NONE ? names_former_player(world, given->name)
                                               : rn_is_player(field, input->subject);
    if (type == RONDA_INPUT_LEAVE && input->subject != RN_NONE && !is_player)
        return rn_fail(error, RONDA_ERROR_NOT_A_PLAYER, given->name);
    if (input->subject == RN_NONE && !is_player)
        return (type != RONDA_INPUT_LEAVE && rn_name_is_known(world, given->name)) ||
               rn_fail(error, RONDA_ERROR_UNKNOWN_NAME,
                       type == RONDA_INPUT_LEAVE ? "player" : "target", given->name);
    bool needs_enemy =
        type != RONDA_INPUT_LEAVE && type != RONDA_INPUT_DAMAGE && type != RONDA_INPUT_HEAL;
    if (needs_enemy && (is_player || rn_is_structure(field, input->subject)))
        return rn_fail(error, RONDA_ERROR_NOT_AN_ENEMY, given->name, ronda_input_name(type));
    return true;
}

static bool find_tweak(RondaWorld *world, const RondaInput *given, RnInput *input,
                       RondaError *error) {
    if (!rn_tweak_read(world->minds.field.level, given, &input->tweak, error))
        return false;
    if (input->tweak.kind == RN_KIND_COUNT) {
        if (!given->name || !*given->name)
            return rn_fail(error, RONDA_ERROR_NO_NAME, ronda_input_name(given->type));
        if (!find_target(world, given, input, error))
            return false;
        input->tweak.subject = input->subject;
    }
    return input->subject == RN_NONE ||
           rn_tweaks_reserve(&world->tweaks, &world->minds, input->tweak, world->inputs.count) ||
           rn_fail_memory(error);
}

/* Any queued input is taken for one more. */
static bool reserve_projectile(RondaWorld *world, RondaError *error) {
    RnField *field = &world->minds.field;
    int32_t queued = world->inputs.count;
    if (!rn_has_room_to_fire(field, queued))
        return rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(RN_PROJECTILE_LIMIT).text,
                       "projectile");
    return (rn_reserve(&field->arena.allocator, &field->missiles,
                       field->missiles.count + queued + 1) &&
            rn_hazards_reserve(field, field->hazards.count + queued + 1)) ||
           rn_fail_memory(error);
}

static bool find_subject(RondaWorld *world, const RondaInput *given, RnInput *input,
                         RondaError *error) {
    RnField *field = &world->minds.field;
    RondaInputType type = given->type;
    if ((type == RONDA_INPUT_SHOOT || type == RONDA_INPUT_GRENADE) &&
        !reserve_projectile(world, error))
        return false;
    if (type == RONDA_INPUT_NOISE || type == RONDA_INPUT_GRENADE)
        return true;
    if (type == RONDA_INPUT_SHOOT)
        return input->by != RN_NONE || rn_name_is_known(world, given->by) ||
               rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "by", given->by ? given->by : "");
    if (type == RONDA_INPUT_SET)
        return find_tweak(world, given, input, error);
    if (!given->name || !*given->name)
        return rn_fail(error, RONDA_ERROR_NO_NAME, ronda_input_name(type));
    if (type == RONDA_INPUT_MOVE)
        return find_player(world, given, input, error);
    if (type == RONDA_INPUT_OBSTACLE)
        return find_obstacle(world, given->name, input, error);
    if (type == RONDA_INPUT_OPEN || type == RONDA_INPUT_SHUT)
        return find_door(field, given->name, input, error);
    if (type == RONDA_INPUT_SIGNAL) {
        input->subject = rn_symbols_find(&field->level->symbols, rn_text(given->name));
        const RnDirectoryEntry *entry = rn_directory_add(&world->directory, given->name, false);
        input->name = entry ? entry->name : NULL;
        return entry || rn_fail_memory(error);
    }
    if (!rn_input_is_for_body(type))
        return rn_read_control(world, given, input, error);
    return find_target(world, given, input, error) &&
           (type != RONDA_INPUT_ORDER || rn_read_control(world, given, input, error));
}

static bool check_numbers(const RondaInput *input, RondaError *error) {
    const double far = RN_COORDINATE_LIMIT;
    return rn_check_number("x", input->position.x, -far, far, error) &&
           rn_check_number("y", input->position.y, -far, far, error) &&
           rn_check_number("z", input->z, -far, far, error) &&
           rn_check_number("height", input->height, 0, rn_attributes[RN_BODY_HEIGHT].most, error) &&
           rn_check_number("visibility", input->visibility, 0, RN_VISIBILITY_LIMIT, error) &&
           rn_check_number("dx", input->dx, -far, far, error) &&
           rn_check_number("dy", input->dy, -far, far, error) &&
           rn_check_number(input->type == RONDA_INPUT_ORDER ? "for" : "seconds", input->seconds, 0,
                           RN_WAIT_LIMIT, error) &&
           rn_check_number("full-health", input->full_health, 0, rn_attributes[RN_HEALTH].most,
                           error) &&
           rn_check_number("radius", input->radius, 0,
                           input->type == RONDA_INPUT_MOVE ? rn_attributes[RN_RADIUS].most
                                                           : RN_DISTANCE_LIMIT,
                           error) &&
           rn_check_number("amount", input->amount, 0, rn_attributes[RN_DAMAGE].most, error);
}

bool ronda_world_tell(RondaWorld *world, const RondaInput *input, RondaError *error) {
    RondaInput given = {.size = sizeof given};
    rn_copy_sized(&given, input);
    if (!input || input->size <= offsetof(RondaInput, type) || !ronda_input_name(given.type))
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "input");
    if (!check_numbers(&given, error))
        return false;
    /* Were it taken, all would seem well until it came down to 0, and passed for one left out. */
    if (given.visibility > 0 && !given.has_visibility)
        return rn_fail(error, RONDA_ERROR_MISSING_KEY, "visibility", "has_visibility");
    rn_sweep_names(world);
    RnInput known = {.type = given.type,
                     .by = rn_body_named(world, given.by),
                     .place = {given.position, rn_layer_named(world, given.layer), given.z},
                     .radius = given.radius,
                     .height = given.height,
                     .amount = given.amount,
                     .visibility = given.has_visibility ? given.visibility : 1,
                     .immortal = given.immortal,
                     .faction = RN_NONE,
                     .ticks = given.seconds > 0 ? rn_wait_ticks(given.seconds) : RN_NONE};
    if (given.type == RONDA_INPUT_PUSH)
        known.place.position = (RondaVector){given.dx, given.dy};
    if (rn_is_structure(&world->minds.field, known.by))
        known.by = RN_NONE;
    if (known.place.layer == RN_NONE)
        return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "layer", given.layer);
    if (!rn_world_prepare_planners(world) ||
        !rn_reserve(&world->arena.allocator, &world->inputs, world->inputs.count + 1))
        return rn_fail_memory(error);
    if (!find_subject(world, &given, &known, error))
        return false;
    if (known.subject != RN_NONE) {
        rn_claim_seat(world, &known);
        world->inputs.items[world->inputs.count++] = known;
    }
    world->disturbed = true;
    return true;
}

/* Makes a name, unless it is NULL, last as long as the world. */
static bool keep_name(RondaWorld *world, const char **name) {
    char *copy = *name ? rn_new(&world->arena, char, strlen(*name) + 1) : NULL;
    if (copy)
        *name = memcpy(copy, *name, strlen(*name) + 1);
    return copy || !*name;
}

bool ronda_world_extend(RondaWorld *world, const RondaExtension *extension, RondaError *error) {
    RondaExtension given = {.size = sizeof given};
    rn_copy_sized(&given, extension);
    if (!given.behave || (unsigned)given.socket > RONDA_SOCKET_STAGE ||
        (unsigned)given.before >= RONDA_CLAIM_GAME || !ronda_state_name(given.state) ||
        (given.socket == RONDA_SOCKET_LEAF && !given.name))
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "extension");
    RnExtension known = {.socket = given.socket,
                         .type = rn_level_find(world->level, RN_KIND_ENEMY_TYPE, given.enemy_type),
                         .behave = given.behave,
                         .context = given.context};
    if (given.enemy_type && !known.type)
        return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "enemy_type", given.enemy_type);
    if (given.socket == RONDA_SOCKET_LEAF)
        known.key = rn_symbols_find(&world->level->symbols, rn_text(given.name));
    else if (given.socket == RONDA_SOCKET_CLAIM || given.socket == RONDA_SOCKET_STATE)
        known.key =
            given.socket == RONDA_SOCKET_CLAIM ? (int32_t)given.before : (int32_t)given.state;
    const RondaAllocator *allocator = &world->arena.allocator;
    if (!rn_world_prepare_planners(world) || !keep_name(world, &given.name) ||
        !keep_name(world, &given.enemy_type) ||
        !rn_reserve(allocator, &world->extensions, world->extensions.count + 1) ||
        !rn_push(allocator, &world->minds.extensions, known))
        return rn_fail_memory(error);
    world->extensions.items[world->extensions.count++] = given;
    world->restless = world->disturbed = true;
    rn_sleep_measure(&world->minds);
    return true;
}
