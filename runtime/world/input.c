/* Taking an input from the game: checking it, looking up its names, and queueing it. */
#include "base/error.h"
#include "base/number.h"
#include "mind/threat.h"
#include "world/world.h"

RnNamed *rn_play_name(RnPlay *play, const char *name, const char **kept) {
    RnArena *arena = &play->minds.field.arena;
    if (!rn_reserve(&arena->allocator, &play->named, play->named.count + 1))
        return NULL;
    RnSymbol symbol = rn_symbols_add(&play->names, arena, rn_text(name));
    if (!symbol)
        return NULL;
    if (symbol > play->named.count)
        play->named.items[play->named.count++] = (RnNamed){RN_NONE, RN_NONE};
    if (kept)
        *kept = rn_symbols_string(&play->names, symbol);
    return &play->named.items[symbol - 1];
}

RnSymbol rn_layer_named(const RondaLevel *level, const char *name) {
    if (!name || !*name)
        return 0;
    RnSymbol symbol = rn_symbols_find(&level->symbols, rn_text(name));
    return symbol ? symbol : RN_NONE;
}

static int32_t find_body(const RnPlay *play, const char *name) {
    RnSymbol symbol = name ? rn_symbols_find(&play->names, rn_text(name)) : 0;
    if (symbol && play->named.items[symbol - 1].body != RN_NONE)
        return play->named.items[symbol - 1].body;
    const RnMinds *minds = &play->minds;
    for (int32_t i = minds->first_pooled; name && i < minds->riding->count; i++)
        if (minds->field.bodies.items[i].present && strcmp(minds->identities[i].id, name) == 0)
            return i;
    return RN_NONE;
}

/* Those of the pool come and go, so an input for one that is not there is no mistake. */
static bool may_name_newcomer(const RnPlay *play, const char *name) {
    RnText stem = {name, strcspn(name, "#")};
    return name[stem.length] && play->minds.first_pooled < play->minds.field.first_structure &&
           rn_symbols_find(&play->names, stem);
}

static bool refuse_limit(RondaError *error, int limit, const char *what) {
    return rn_fail(error, RONDA_ERROR_WORLD_LIMIT, rn_limit_text(limit).text, what);
}

static bool find_player(RnPlay *play, const char *name, RnInput *input, RondaError *error) {
    RnField *field = &play->minds.field;
    input->subject = find_body(play, name);
    if (input->subject != RN_NONE)
        return rn_is_player(field, input->subject) || rn_fail(error, RONDA_ERROR_NAME_TAKEN, name);
    int32_t players = field->bodies.count - field->first_player;
    if (players == RN_PLAYER_LIMIT)
        return refuse_limit(error, RN_PLAYER_LIMIT, "player");
    RnBody body = rn_new_player(field);
    RnNamed *named = rn_play_name(play, name, &body.name);
    if (!named || !rn_threat_reserve(&play->minds, players + 1) ||
        !rn_push(&field->arena.allocator, &field->bodies, body))
        return rn_fail_memory(error);
    input->subject = named->body = field->bodies.count - 1;
    return true;
}

static bool find_obstacle(RnPlay *play, const char *name, RnInput *input, RondaError *error) {
    RnField *field = &play->minds.field;
    RnNamed *named = rn_play_name(play, name, NULL);
    if (named && named->obstacle == RN_NONE) {
        int32_t count = field->obstacles.count;
        if (count - field->door_shapes.edge_count == RN_OBSTACLE_LIMIT)
            return refuse_limit(error, RN_OBSTACLE_LIMIT, "obstacle");
        if (!rn_field_count_obstacles(field, count + 1))
            return rn_fail_memory(error);
        named->obstacle = count;
    }
    input->subject = named ? named->obstacle : RN_NONE;
    return named || rn_fail_memory(error);
}

static bool find_door(const RnField *field, const char *name, RnInput *input, RondaError *error) {
    const RondaElement *door = rn_level_find(field->level, RN_KIND_DOOR, name);
    for (input->subject = 0; input->subject < field->door_shapes.wall_count; input->subject++)
        if (field->door_shapes.walls[input->subject].element == door)
            return true;
    return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "door", name);
}

/* An enemy, a player or a structure, as the type of input allows. */
static bool find_target(RnPlay *play, const RondaInput *given, RnInput *input, RondaError *error) {
    RnField *field = &play->minds.field;
    RondaInputType type = given->type;
    input->subject = find_body(play, given->name);
    bool fits = type == RONDA_INPUT_LEAVE ? rn_is_player(field, input->subject)
                : input->subject == RN_NONE
                    ? may_name_newcomer(play, given->name)
                    : rn_is_enemy(field, input->subject) || type == RONDA_INPUT_DAMAGE ||
                          type == RONDA_INPUT_HEAL;
    return fits || rn_fail(error, RONDA_ERROR_UNKNOWN_NAME,
                           type == RONDA_INPUT_LEAVE ? "player" : "target", given->name);
}

static bool find_tweak(RnPlay *play, const RondaInput *given, RnInput *input, RondaError *error) {
    if (!rn_tweak_read(play->minds.field.level, given, &input->tweak, error))
        return false;
    if (input->tweak.kind == RN_KIND_COUNT) {
        if (!given->name)
            return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "name");
        if (!find_target(play, given, input, error))
            return false;
        input->tweak.subject = input->subject;
    }
    return input->subject == RN_NONE ||
           rn_tweaks_reserve(&play->tweaks, &play->minds, input->tweak, play->inputs.count) ||
           rn_fail_memory(error);
}

static bool find_subject(RnPlay *play, const RondaInput *given, RnInput *input, RondaError *error) {
    RnField *field = &play->minds.field;
    RondaInputType type = given->type;
    if (type == RONDA_INPUT_NOISE || type == RONDA_INPUT_GRENADE)
        return true;
    if (type == RONDA_INPUT_SHOOT)
        return input->by != RN_NONE ||
               rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "by", given->by ? given->by : "");
    if (type == RONDA_INPUT_SET)
        return find_tweak(play, given, input, error);
    if (!given->name || !*given->name)
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "name");
    if (type == RONDA_INPUT_MOVE)
        return find_player(play, given->name, input, error);
    if (type == RONDA_INPUT_OBSTACLE)
        return find_obstacle(play, given->name, input, error);
    if (type == RONDA_INPUT_OPEN || type == RONDA_INPUT_SHUT)
        return find_door(field, given->name, input, error);
    if (type == RONDA_INPUT_SIGNAL) {
        input->subject = rn_symbols_find(&field->level->symbols, rn_text(given->name));
        return rn_play_name(play, given->name, &input->name) || rn_fail_memory(error);
    }
    return find_target(play, given, input, error);
}

static bool check_number(const char *name, double number, double least, double most,
                         RondaError *error) {
    if (!isfinite(number))
        return rn_fail(error, RONDA_ERROR_NOT_A_NUMBER, name, isnan(number) ? "nan" : "inf");
    if (number >= least && number <= most)
        return true;
    return rn_fail(error, number < least ? RONDA_ERROR_TOO_SMALL : RONDA_ERROR_TOO_LARGE, name,
                   rn_number_text(number).text, rn_limit_text(number < least ? least : most).text);
}

static bool check_numbers(const RondaInput *input, RondaError *error) {
    const double far = RN_COORDINATE_LIMIT;
    return check_number("x", input->position.x, -far, far, error) &&
           check_number("y", input->position.y, -far, far, error) &&
           check_number("z", input->z, -far, far, error) &&
           check_number("radius", input->radius, 0, RN_DISTANCE_LIMIT, error) &&
           check_number("amount", input->amount, 0, rn_attributes[RN_DAMAGE].most, error);
}

bool ronda_world_tell(RondaWorld *world, const RondaInput *input, RondaError *error) {
    RondaInput given = {.size = sizeof given};
    rn_copy_sized(&given, input);
    if (!input || input->size <= offsetof(RondaInput, type) || !ronda_input_name(given.type))
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "input");
    if (!check_numbers(&given, error) || !rn_play_begin(world, error))
        return false;
    RnPlay *play = world->play;
    RnInput known = {.type = given.type,
                     .by = find_body(play, given.by),
                     .place = {given.position, rn_layer_named(world->level, given.layer)},
                     .z = given.z,
                     .radius = given.radius,
                     .amount = given.amount,
                     .immortal = given.immortal};
    if (rn_is_structure(&play->minds.field, known.by))
        known.by = RN_NONE;
    if (known.place.layer == RN_NONE)
        return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "layer", given.layer);
    if (!rn_reserve(&world->arena.allocator, &play->inputs, play->inputs.count + 1))
        return rn_fail_memory(error);
    if (!find_subject(play, &given, &known, error))
        return false;
    if (known.subject != RN_NONE)
        play->inputs.items[play->inputs.count++] = known;
    world->disturbed = true;
    return true;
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
    if (!rn_play_begin(world, error))
        return false;
    if (!rn_push(&world->arena.allocator, &world->play->minds.extensions, known))
        return rn_fail_memory(error);
    world->restless = world->disturbed = true;
    return true;
}
