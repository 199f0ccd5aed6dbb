/* A play in a snapshot: players, obstacles, goals, waves and queued inputs. */
#include "mind/sleep.h"
#include "mind/threat.h"
#include "world/snapshot.h"

/* The entry for a stored name, which is then the play's own copy. NULL when saving or on failure.
 */
static RnDirectoryEntry *code_name(RnSnapshot *snapshot, const char **name) {
    const char *text = *name;
    rn_code_text(&snapshot->codec, &text);
    if (!snapshot->codec.in || !rn_code_require(&snapshot->codec, *text))
        return NULL;
    RnDirectoryEntry *entry = rn_directory_add(&snapshot->world->directory, text, false);
    if (rn_code_allocated(snapshot, entry))
        *name = entry->name;
    return entry;
}

static void code_players(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    RnField *field = &world->minds.field;
    int32_t count = field->bodies.count - field->first_player;
    rn_code_count(codec, count, RN_PLAYER_LIMIT);
    rn_code_count(codec, world->joined, count);
    if (!rn_code_allocated(snapshot, rn_threat_reserve(&world->minds, count) &&
                                         rn_reserve(&field->arena.allocator, &field->bodies,
                                                    field->first_player + count)))
        return;
    field->bodies.count = field->first_player + count;
    const RnBody fresh = rn_new_player(field);
    for (int32_t i = field->first_player; i < field->bodies.count; i++) {
        RnBody *body = &field->bodies.items[i];
        RnRecord outer = rn_item_open(codec);
        if (codec->in)
            *body = fresh;
        RnDirectoryEntry *named = code_name(snapshot, &body->name);
        if (named && rn_code_require(codec, named->body == RN_NONE)) {
            named->body = i;
            named->was_player = true;
        }
        rn_code_body(snapshot, body, (RondaVector){0}, 0);
        rn_item_close(codec, outer);
    }
}

static void code_obstacle(RnSnapshot *snapshot, const char *name, int32_t index) {
    RnCodec *codec = &snapshot->codec;
    RnField *field = &snapshot->world->minds.field;
    RnRecord outer = rn_item_open(codec);
    RnDirectoryEntry *named = code_name(snapshot, &name);
    int32_t first = field->scene->doors.edge_count;
    rn_code_whole(codec, index, first, first, field->overlay.obstacles.count - 1);
    const char **names = snapshot->world->obstacle_names.items;
    if (named && rn_code_require(codec, named->obstacle == RN_NONE && !names[index])) {
        named->obstacle = index;
        names[index] = name;
    }
    RnObstacle *obstacle = &field->overlay.obstacles.items[index];
    rn_code_count(codec, obstacle->present, 1);
    rn_code_number(codec, obstacle->core.from.x, 0, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT);
    rn_code_number(codec, obstacle->core.from.y, 0, -RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT);
    if (codec->in)
        obstacle->core.to = obstacle->core.from;
    rn_code_symbol(snapshot, &obstacle->layer);
    rn_code_number(codec, obstacle->radius, 0, 0, RN_DISTANCE_LIMIT);
    rn_code_tick(codec, obstacle->moved);
    rn_item_close(codec, outer);
}

static void code_obstacles(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    RnField *field = &world->minds.field;
    int32_t first = field->scene->doors.edge_count;
    int32_t count = field->overlay.obstacles.count - first;
    rn_code_count(codec, count, RN_OBSTACLE_LIMIT);
    if (codec->in && !rn_code_allocated(snapshot, rn_count_obstacles(world, first + count))) {
        rn_field_count_obstacles(field, first);
        return;
    }
    for (int32_t i = first; codec->in && i < first + count; i++) {
        field->overlay.obstacles.items[i] = (RnObstacle){0};
        world->obstacle_names.items[i] = NULL;
    }
    for (int32_t i = first; i < first + count; i++)
        code_obstacle(snapshot, world->obstacle_names.items[i], i);
}

static bool suits(const RondaWorld *world, RondaInputType type, int32_t subject) {
    const RnField *field = &world->minds.field;
    bool enemy = subject >= 0 && subject < world->minds.riding->count;
    bool player = rn_is_player(field, subject) && subject < field->bodies.count;
    switch (type) {
    case RONDA_INPUT_MOVE:
    case RONDA_INPUT_LEAVE:
        return player;
    case RONDA_INPUT_OPEN:
    case RONDA_INPUT_SHUT:
        return subject < field->scene->doors.wall_count;
    case RONDA_INPUT_OBSTACLE:
        return subject >= field->scene->doors.edge_count &&
               subject < field->overlay.obstacles.count;
    case RONDA_INPUT_DAMAGE:
    case RONDA_INPUT_HEAL:
        return enemy || player || rn_is_structure(field, subject);
    case RONDA_INPUT_PAUSE:
    case RONDA_INPUT_RESUME:
        return enemy;
    case RONDA_INPUT_NOISE:
    case RONDA_INPUT_SIGNAL:
    case RONDA_INPUT_SHOOT:
    case RONDA_INPUT_GRENADE:
    case RONDA_INPUT_SET:
        return true;
    }
    return false;
}

static void code_input(RnSnapshot *snapshot, int32_t index) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    RnInput *input = &world->inputs.items[index];
    RnRecord outer = rn_item_open(codec);
    rn_code_count(codec, input->type, UINT8_MAX);
    if (input->type != RONDA_INPUT_SIGNAL)
        rn_code_count(codec, input->subject, INT32_MAX);
    else if (code_name(snapshot, &input->name))
        input->subject = rn_symbols_find(&snapshot->world->level->symbols, rn_text(input->name));
    rn_code_index(codec, input->by, world->minds.field.bodies.count);
    rn_code_place(snapshot, &input->place, (RondaVector){0});
    rn_code_real(codec, input->place.z, 0);
    rn_code_number(codec, input->radius, 0, 0, RN_DISTANCE_LIMIT);
    rn_code_amount(codec, input->amount, 0);
    rn_code_flag(codec, input->immortal, false);
    if (input->type == RONDA_INPUT_SET)
        rn_code_tweak(snapshot, &input->tweak, index);
    rn_code_flag(codec, input->replaces, false);
    rn_code_require(codec, suits(world, input->type, input->subject));
    rn_item_close(codec, outer);
}

static void code_inputs(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    int32_t count = world->inputs.count;
    rn_code_count(codec, count, (int64_t)rn_min((double)codec->size / sizeof(uint64_t), INT32_MAX));
    if (!rn_code_allocated(snapshot,
                           rn_reserve(&snapshot->world->arena.allocator, &world->inputs, count)))
        return;
    world->inputs.count = count;
    for (int32_t i = 0; i < count && !codec->failed; i++)
        code_input(snapshot, i);
}

static void code_waves(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    for (RnWave *wave = world->waves.items; wave < world->waves.items + world->waves.count;
         wave++) {
        RnRecord outer = rn_item_open(codec);
        rn_code_index(codec, wave->begins, RN_SAVED_TICKS);
        rn_code_index(codec, wave->cleared, RN_SAVED_TICKS);
        for (RnSquad *squad = wave->squads; squad < wave->squads + wave->squad_count; squad++) {
            RnRecord item = rn_item_open(codec);
            rn_code_count(codec, squad->come, squad->count);
            rn_item_close(codec, item);
        }
        rn_item_close(codec, outer);
    }
    if (codec->in && !codec->failed)
        rn_waves_count_alive(&world->waves, &world->minds);
}

/* The rails know nothing of how far a swimmer on them has risen for air. */
static void resume_heights(RondaWorld *world) {
    RnMinds *minds = &world->minds;
    RN_EACH_BIT (i, &minds->begun) {
        RnBody *body = &minds->field.bodies.items[i];
        world->riding.heights[i] +=
            world->riding.seats[i].parked ? 0 : minds->minds[i].breath.afloat;
        rn_follow_rails(&minds->field, i, body);
        if (world->riding.seats[i].parked)
            rn_riding_show(&world->riding, i, body->place, body->facing);
    }
}

void rn_code_play(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    if (codec->failed)
        return;
    RnRecord outer = rn_part_open(codec);
    if (codec->in)
        rn_release_slots(world);
    code_players(snapshot);
    code_obstacles(snapshot);
    for (int32_t i = 0; i < world->goal_count; i++) {
        RnRecord item = rn_item_open(codec);
        rn_code_flag(codec, world->goals_reached[i], false);
        rn_item_close(codec, item);
    }
    rn_code_minds(snapshot);
    rn_code_field(snapshot);
    code_waves(snapshot);
    rn_code_tweaks(snapshot);
    if (codec->in && !codec->failed) {
        rn_sleep_measure(&world->minds);
        resume_heights(world);
    }
    code_inputs(snapshot);
    rn_part_close(codec, outer);
}
