/* A play in a snapshot: players, obstacles, goals, lamps, waves and queued inputs. */
#include "level/fingerprint.h"
#include "mind/known.h"
#include "mind/sleep.h"
#include "mind/threat.h"
#include "mind/walls.h"
#include "world/snapshot.h"

RnDirectoryEntry *rn_code_name(RnSnapshot *snapshot, const char **name) {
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
                                         rn_known_reserve(&world->minds, count) &&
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
        RnDirectoryEntry *named = rn_code_name(snapshot, &body->name);
        if (named && snapshot->patch && named->body != RN_NONE && !rn_is_player(field, named->body))
            snapshot->taken_name = named->name;
        if (named && rn_code_require(codec, named->body == RN_NONE)) {
            named->body = i;
            named->was_player = true;
        }
        rn_code_body(snapshot, body, (RondaVector){0}, 0);
        rn_code_count(codec, body->faction, snapshot->census.counts[RN_LISTED_FACTIONS] - 1);
        rn_code_amount(codec, body->stated_height, 0);
        rn_code_flag(codec, body->crouching, false);
        rn_code_flag(codec, body->exposed, false);
        rn_code_number(codec, body->visibility, 1, 0, RN_VISIBILITY_LIMIT);
        rn_code_tick(codec, body->moved);
        rn_code_amount(codec, body->footstep, 0);
        if (snapshot->patch)
            body->faction = (int32_t)rn_max(
                rn_patched(snapshot->patch, RN_LISTED_FACTIONS, body->faction), RN_PLAYERS_FACTION);
        rn_item_close(codec, outer);
    }
}

static void code_obstacle(RnSnapshot *snapshot, const char *name, int32_t index) {
    RnCodec *codec = &snapshot->codec;
    RnField *field = &snapshot->world->minds.field;
    RnRecord outer = rn_item_open(codec);
    RnDirectoryEntry *named = rn_code_name(snapshot, &name);
    int32_t first = field->scene->doors.edge_count;
    int32_t shift = first - snapshot->census.door_edges;
    rn_code_whole(codec, index, first - shift, first - shift,
                  field->overlay.obstacles.count - shift - 1);
    index += shift;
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
    rn_code_layer(snapshot, &obstacle->layer);
    rn_code_number(codec, obstacle->radius, 0, 0, RN_DISTANCE_LIMIT);
    rn_code_tick(codec, obstacle->moved);
    rn_code_real(codec, obstacle->bottom, 0);
    rn_code_number(codec, obstacle->top, obstacle->bottom, obstacle->bottom, RN_SAVED_SIZE);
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

/* A squad has no id, and is known by its type and its node. */
static uint64_t key_of(const RnSquad *squad) {
    return rn_values_fingerprint(squad->element, (RnAttribute[]){RN_SQUAD_TYPE, RN_FROM}, 2);
}

static void save_squads(RnCodec *codec, RnWave *wave) {
    rn_code_count(codec, wave->squad_count, INT32_MAX);
    for (RnSquad *squad = wave->squads; squad < wave->squads + wave->squad_count; squad++) {
        uint64_t key = key_of(squad);
        RnRecord item = rn_item_open(codec);
        rn_code_count(codec, squad->come, squad->count);
        rn_code_bits(codec, key);
        rn_item_close(codec, item);
    }
}

/* Each is sought from the one after the last that was found, so an unedited list is read in step.
 */
static void load_squads(RnSnapshot *snapshot, RnWave *wave) {
    RnCodec *codec = &snapshot->codec;
    int32_t count = wave->squad_count;
    if (snapshot->version > 1)
        rn_code_count(codec, count, INT32_MAX);
    for (int32_t k = 0; k < wave->squad_count; k++)
        wave->squads[k].come = RN_NONE;
    for (int32_t i = 0, next = 0; i < count && !codec->failed; i++) {
        RnRecord item = rn_item_open(codec);
        int32_t come = (int32_t)rn_load_whole(codec, 0, 0, INT32_MAX);
        uint64_t key = rn_load_field(codec) ? rn_load_word(codec) : 0;
        rn_item_close(codec, item);
        for (int32_t k = 0; k < wave->squad_count; k++) {
            RnSquad *squad = &wave->squads[(next + k) % wave->squad_count];
            if (squad->come == RN_NONE && (snapshot->version == 1 || key_of(squad) == key)) {
                squad->come = come < squad->count ? come : squad->count;
                next = (int32_t)(squad - wave->squads) + 1;
                break;
            }
        }
    }
    for (int32_t k = 0; k < wave->squad_count; k++)
        wave->squads[k].come += wave->squads[k].come == RN_NONE;
}

static void code_waves(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    for (int32_t i = 0; i < snapshot->census.counts[RN_LISTED_WAVES]; i++) {
        int32_t index = rn_patched(snapshot->patch, RN_LISTED_WAVES, i);
        RnWave *wave = index == RN_NONE ? &(RnWave){0} : &world->waves.items[index];
        RnRecord outer = rn_item_open(codec);
        rn_code_index(codec, wave->begins, RN_SAVED_TICKS);
        rn_code_index(codec, wave->cleared, RN_SAVED_TICKS);
        if (codec->in)
            load_squads(snapshot, wave);
        else
            save_squads(codec, wave);
        rn_item_close(codec, outer);
    }
    if (codec->in && !codec->failed)
        rn_waves_count_alive(&world->waves, &world->minds);
}

static void code_goals(RnSnapshot *snapshot) {
    for (int32_t i = 0; i < snapshot->census.counts[RN_LISTED_GOALS]; i++) {
        int32_t goal = rn_patched(snapshot->patch, RN_LISTED_GOALS, i);
        bool *reached = goal == RN_NONE ? &(bool){false} : &snapshot->world->goals_reached[goal];
        RnRecord item = rn_item_open(&snapshot->codec);
        rn_code_flag(&snapshot->codec, *reached, false);
        rn_item_close(&snapshot->codec, item);
    }
}

static void code_lamps(RnSnapshot *snapshot) {
    for (int32_t i = 0; i < snapshot->census.counts[RN_LISTED_LAMPS]; i++) {
        int32_t lamp = rn_patched(snapshot->patch, RN_LISTED_LAMPS, i);
        bool *lit =
            lamp == RN_NONE ? &(bool){true} : &snapshot->world->minds.field.overlay.lit[lamp];
        RnRecord item = rn_item_open(&snapshot->codec);
        rn_code_flag(&snapshot->codec, *lit, true);
        rn_item_close(&snapshot->codec, item);
    }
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

/* Those that the game has taken away, by id. */
static void code_walls(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RnMinds *minds = &snapshot->world->minds;
    RnField *field = &minds->field;
    if (codec->in)
        rn_restore_walls(minds);
    int32_t count = field->scene->removed;
    if (snapshot->version > 1)
        rn_code_count(codec, count, INT32_MAX);
    for (int32_t wall = 0; count && !codec->failed; count--, wall++) {
        while (!codec->in && !rn_wall_is_away(field, wall))
            wall++;
        RnSymbol id = codec->in ? 0 : rn_symbol(field->scene->walls.walls[wall].element, RN_ID);
        RnRecord item = rn_item_open(codec);
        rn_code_symbol(snapshot, &id);
        rn_item_close(codec, item);
        if (codec->in && (wall = rn_find_wall(field, id)) != RN_NONE &&
            rn_code_allocated(snapshot, rn_walls_reserve(field)))
            rn_mark_wall(field, wall, true);
    }
}

void rn_code_play(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    if (codec->failed)
        return;
    RnRecord outer = rn_part_open(codec);
    if (snapshot->patch) /* What the snapshot does not have is as the level has it. */
        rn_world_reset_play(world);
    else if (codec->in)
        rn_release_slots(world);
    code_players(snapshot);
    code_obstacles(snapshot);
    code_goals(snapshot);
    code_lamps(snapshot);
    code_walls(snapshot);
    rn_code_minds(snapshot);
    if (codec->in && !codec->failed && world->riding.movers &&
        world->riding.count > world->placed_count)
        rn_riding_resume(&world->riding);
    rn_code_field(snapshot);
    code_waves(snapshot);
    if (snapshot->version == 1 && !codec->failed)
        rn_renumber_first_bodies(snapshot);
    rn_code_tweaks(snapshot);
    if (snapshot->patch && !codec->failed) {
        rn_patch_waves(snapshot->patch);
        rn_patch_enemies(snapshot->patch);
    }
    if (codec->in && !codec->failed) {
        rn_sleep_measure(&world->minds);
        resume_heights(world);
    }
    rn_code_inputs(snapshot);
    rn_part_close(codec, outer);
}
