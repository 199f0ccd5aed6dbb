/* A snapshot restores into a level with random edits, and all that changes is told of. */
#include "bake/bake.h"
#include "base/codec.h"
#include "level/sharing.h"
#include "mind/scenes.h"
#include "replay/inputs.h"
#include "snapshot/edits.h"
#include "snapshot/saving.h"

enum {
    SEEDS = 14,
    ROUNDS = 4, /* Of playing and patching, for each. */
    TICKS_AFTER = 90,
    FORGERIES = 300,
};

static const char *const files[] = {
    "examples/levels/boss",          "examples/levels/defence",
    "examples/levels/infighting",    "examples/levels/museum",
    "examples/levels/platformer",    "examples/levels/fortress",
    "tests/compatibility/0.1/top",   "tests/compatibility/0.1/side",
    "tests/compatibility/0.2/paths", "tests/compatibility/0.2/metres"};

static const char trappings[] =
    "<structures><structure id='keep' x='250' y='-60'/></structures>"
    "<goals><goal x='250' y='250' radius='30' on-reach='go'/></goals>"
    "<orders><order on='go' who='n0' do='go' node='n4' for='9'/>"
    "<order on='go' who='n3' do='route' node='n7'/><order on='go' who='n6' do='hold'/></orders>"
    "<waves><wave id='w1' delay='1'><squad enemy='t0' from='n1' count='3' every='4'/>"
    "<squad enemy='t1' from='n10' count='2'/></wave>"
    "<wave id='w2' cue='cleared'><squad enemy='t2' from='n1'/></wave></waves>";

/* A game in progress: a file with its inputs, or a random scene with a wanderer. */
typedef struct Game {
    RondaLevel *level;
    RondaWorld *world;
    Recording *recording;
    Wanderer wanderer;
    GRand *dice;
} Game;

static Game game_new(int seed) {
    SceneKind kind = SCENE_FIGHT + seed % 2;
    Game game = {.wanderer = wanderer_new((guint32)seed, kind),
                 .dice = g_rand_new_with_seed((guint32)seed)};
    int file = seed % (RN_COUNT(files) + 4);
    if (file < RN_COUNT(files)) {
        g_autofree char *stem = test_source(files[file]);
        g_autofree char *path =
            g_strconcat(stem, strstr(stem, "compatibility") ? ".xml" : ".ronda", NULL);
        g_autofree char *inputs = g_strconcat(stem, ".jsonl", NULL);
        game.level = level_load(path, NULL);
        game.recording = inputs_load(inputs, NULL);
        game.wanderer.kind = SCENE_STEALTH;
    } else {
        g_autofree char *scene = scene_level((guint32)seed, kind);
        g_autofree char *text = g_strconcat(scene, trappings, NULL);
        game.level = test_level(text);
    }
    RN_EACH (wall, game.level, RN_KIND_WALL) {
        g_autofree char *id = g_strdup_printf("wall%d", wall->serial);
        if (!rn_value(wall, RN_ID))
            rn_set_string(game.level, wall, RN_ID, id);
    }
    require(game.level && bake_level(game.level, NULL, NULL), "no level for seed %d", seed);
    game.world = ronda_world_new(game.level, NULL, NULL);
    return game;
}

static void game_clear(Game *game) {
    ronda_world_free(game->world);
    ronda_level_free(game->level);
    g_clear_pointer(&game->recording, recording_free);
    wanderer_clear(&game->wanderer);
    g_rand_free(game->dice);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Game, game_clear)

static const char *any_id(Game *game, RnKind kind) {
    const char *id = NULL;
    int count = 0;
    RN_EACH (element, game->level, kind)
        if (g_rand_int_range(game->dice, 0, ++count) == 0)
            id = rn_string(element, RN_ID);
    return id;
}

/* The game takes charge of someone or something. It may be refused, for want of a wave or so. */
static void take_charge(Game *game) {
    static const char *const orders[] = {"hold", "go", "route", "resume", "investigate"};
    const RondaEnemies *enemies = ronda_world_enemies(game->world);
    if (!enemies->count)
        return;
    int32_t i = g_rand_int_range(game->dice, 0, enemies->count);
    g_autofree char *newcomer = g_strdup_printf("extra%d", (int)ronda_world_tick(game->world));
    RondaInput input = {sizeof input, .name = ronda_enemy_id(game->world, enemies->handles[i]),
                        .position = enemies->positions[i], .dx = 30, .seconds = 3};
    input.type = g_rand_int_range(game->dice, RONDA_INPUT_SPAWN, RONDA_INPUT_WAVE + 1);
    input.order = orders[g_rand_int_range(game->dice, 0, RN_COUNT(orders))];
    input.enemy_type = any_id(game, RN_KIND_ENEMY_TYPE);
    input.node = g_rand_boolean(game->dice) ? any_id(game, RN_KIND_NODE) : NULL;
    if (input.type == RONDA_INPUT_SPAWN)
        input.name = newcomer;
    else if (input.type >= RONDA_INPUT_REMOVE_WALL)
        input.name = any_id(game, input.type == RONDA_INPUT_WAVE ? RN_KIND_WAVE : RN_KIND_WALL);
    ronda_world_tell(game->world, &input, NULL);
}

/* It stops with the next tick's inputs queued. */
static void play_a_while(Game *game) {
    for (int ticks = g_rand_int_range(game->dice, 1, 700); ticks > 0; ticks--) {
        ronda_world_step(game->world);
        if (game->recording)
            recording_feed(game->recording, game->world);
        else if (game->wanderer.kind != SCENE_STEALTH && ronda_world_tick(game->world) < 400)
            wanderer_feed(&game->wanderer, game->world);
        if (!game->recording && ronda_world_tick(game->world) >= 400 &&
            (ticks == 1 || ticks % 50 == 0))
            take_charge(game);
    }
}

static RondaWorld *restored_in(const RondaLevel *level, const RondaWorld *source,
                               const char *story) {
    RondaError error;
    RondaWorld *world = ronda_world_new(level, NULL, &error);
    g_autoptr(GBytes) saved = snapshot_of(source);
    require(world && ronda_world_restore(world, g_bytes_get_data(saved, NULL),
                                         g_bytes_get_size(saved), &error),
            "%s, after %s", error.message, story);
    return world;
}

static void step_alike(RondaWorld *one, RondaWorld *other) {
    assert_worlds_alike(one, other, FALSE);
    for (int tick = 0; tick < TICKS_AFTER; tick++) {
        ronda_world_step(one);
        ronda_world_step(other);
        assert_worlds_alike(one, other, TRUE);
    }
}

TEST_EACH(after_new_words_it_goes_on_bit_for_bit, seeds(SEEDS)) {
    g_auto(Game) game = game_new(_i);
    for (int round = 0; round < ROUNDS; round++) {
        play_a_while(&game);
        g_autoptr(GString) story = g_string_new(NULL);
        g_autoptr(RondaLevel) level = edited_copy(game.level, EDIT_WORDS, game.dice, story);
        g_autoptr(RondaWorld) patched = restored_in(level, game.world, story->str);
        g_autofree char *changes = changes_of(patched);
        ck_assert_str_eq(changes, "");
        g_autoptr(RondaWorld) same = restored_in(game.level, game.world, "");
        step_alike(same, patched);
    }
}

static RondaEnemy find_enemy(const RondaWorld *world, const char *id) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++)
        if (g_strcmp0(ronda_enemy_id(world, enemies->handles[i]), id) == 0)
            return enemies->handles[i];
    return (RondaEnemy){0};
}

static bool is_told(const RondaWorld *world, RondaChangeType type, const char *kind,
                    const char *id) {
    RondaChange change = {sizeof change};
    for (int32_t i = 0; ronda_world_change(world, i, &change); i++)
        if (change.type == type && g_str_equal(change.kind, kind) && g_str_equal(change.id, id))
            return true;
    return false;
}

static const char *id_of(const RondaElement *element) {
    return element && ronda_element_text(element, "id") ? ronda_element_text(element, "id") : "-";
}

/* All that a game can read of an enemy and that no setting decides. */
static char *describe(const RondaWorld *world, RondaEnemy enemy) {
    RondaMind mind = {sizeof mind};
    RondaPatrol patrol = {sizeof patrol};
    ronda_enemy_mind(world, enemy, &mind);
    ronda_enemy_patrol(world, enemy, &patrol);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "%s for %d, facing %a, health %.9g, after %s, seen at %a,%a, phase %d, with %s "
                    "(%d), order %d, leaf %s, waiting %d at %s",
                    ronda_state_name(mind.state), (int)mind.in_state,
                    ronda_world_enemies(world)->facings[enemy.index],
                    mind.health / ronda_enemy_setting(world, enemy, "health"),
                    mind.target ? mind.target : "-", mind.seen.x, mind.seen.y, mind.phase,
                    id_of(mind.weapon), mind.rounds, mind.order != NULL,
                    mind.leaf ? ronda_element_text(mind.leaf, "name") : "-", patrol.waiting,
                    id_of(patrol.node));
    double threat;
    const char *name;
    for (int32_t i = 0; (name = ronda_enemy_threat(world, enemy, i, &threat)); i++)
        g_string_append_printf(text, ", %s %a", name, threat);
    return g_string_free(text, FALSE);
}

static void compare_enemy(const RondaWorld *before, const RondaWorld *after, RondaEnemy was,
                          EditKind kind, const char *story) {
    const char *id = ronda_enemy_id(before, was);
    RondaEnemy is = find_enemy(after, id);
    bool removed = is_told(after, RONDA_CHANGE_REMOVED, "enemy", id);
    require(removed ? kind == EDIT_ANY &&
                          (!is.generation || is_told(after, RONDA_CHANGE_ADDED, "enemy", id))
                    : is.generation,
            "%s is %s after %s", id, removed ? "removed" : "missing", story);
    if (removed)
        return;
    const RondaEnemies *then = ronda_world_enemies(before);
    const RondaEnemies *now = ronda_world_enemies(after);
    require((then->states[was.index] == RONDA_STATE_DEAD) ==
                (now->states[is.index] == RONDA_STATE_DEAD),
            "%s has died or risen after %s", id, story);
    require(rn_same(then->positions[was.index], now->positions[is.index]) ||
                is_told(after, RONDA_CHANGE_MOVED, "enemy", id),
            "%s has moved in silence after %s", id, story);
    g_autofree char *former = describe(before, was);
    g_autofree char *latter = describe(after, is);
    require(kind == EDIT_ANY || g_str_equal(former, latter), "%s was\n%s\nand is\n%s\nafter %s", id,
            former, latter, story);
}

static void compare(const Game *game, const RondaLevel *level, const RondaWorld *after,
                    EditKind kind, const char *story) {
    const RondaEnemies *then = ronda_world_enemies(game->world);
    const RondaEnemies *now = ronda_world_enemies(after);
    for (int32_t i = 0; i < then->count; i++)
        if (then->handles[i].generation)
            compare_enemy(game->world, after, then->handles[i], kind, story);
    for (int32_t i = 0; i < now->count; i++) {
        const char *id = ronda_enemy_id(after, now->handles[i]);
        require(!id || (find_enemy(after, id).index == i &&
                        (find_enemy(game->world, id).generation ||
                         is_told(after, RONDA_CHANGE_ADDED, "enemy", id))),
                "%s has come in silence, or twice, after %s", id, story);
    }
    RN_EACH (door, game->level, RN_KIND_DOOR) {
        const RondaElement *kept = ronda_level_find(level, "door", id_of(door));
        require(kept ? ronda_world_door_is_open(after, kept) ==
                           ronda_world_door_is_open(game->world, door)
                     : is_told(after, RONDA_CHANGE_REMOVED, "door", id_of(door)),
                "the door %s, after %s", id_of(door), story);
    }
}

static void assert_alike_but_for_handles(const RondaWorld *a, const RondaWorld *b) {
    ck_assert_uint_eq(ronda_world_hash(a), ronda_world_hash(b));
    for (int32_t i = 0; i < ronda_world_enemies(a)->count; i++)
        ck_assert_pstr_eq(ronda_enemy_id(a, ronda_world_enemies(a)->handles[i]),
                          ronda_enemy_id(b, ronda_world_enemies(b)->handles[i]));
}

/* A patched world must be as sound as any other: its own snapshot goes on bit for bit. */
static void try_edits(int seed, EditKind kind) {
    g_auto(Game) game = game_new(seed);
    for (int round = 0; round < ROUNDS; round++) {
        play_a_while(&game);
        g_autoptr(GString) story = g_string_new(NULL);
        g_autoptr(RondaLevel) level = edited_copy(game.level, kind, game.dice, story);
        g_autoptr(RondaWorld) patched = restored_in(level, game.world, story->str);
        compare(&game, level, patched, kind, story->str);
        g_autoptr(RondaWorld) copy = restored_in(level, patched, story->str);
        g_autoptr(RondaWorld) reloaded = restored_in(game.level, game.world, "");
        require(ronda_world_reload(reloaded, level, NULL), "no reload after %s", story->str);
        assert_alike_but_for_handles(patched, reloaded);
        step_alike(patched, copy);
    }
}

TEST_EACH(after_a_setting_a_wall_or_a_shuffle_everyone_is_as_they_were, seeds(SEEDS)) {
    try_edits(_i, EDIT_MILD);
}

TEST_EACH(after_any_edit_nothing_changes_in_silence, 2 * seeds(SEEDS)) {
    try_edits(_i, EDIT_ANY);
}

TEST_EACH(a_forgery_does_no_harm_to_an_edited_level, 6) {
    g_auto(Game) game = game_new(RN_COUNT(files) - 4 + _i);
    play_a_while(&game);
    g_autoptr(GString) story = g_string_new(NULL);
    g_autoptr(RondaLevel) level = edited_copy(game.level, EDIT_ANY, game.dice, story);
    g_autoptr(RondaWorld) world = restored_in(level, game.world, story->str);
    g_autoptr(GBytes) saved = snapshot_of(game.world);
    g_autoptr(GBytes) before = snapshot_of(world);
    size_t size = g_bytes_get_size(saved);
    size_t end = size - sizeof(uint64_t);
    int refused = 0;
    for (int round = 0; round < FORGERIES; round++) {
        g_autofree guint8 *bytes = g_memdup2(g_bytes_get_data(saved, NULL), size);
        guint8 *byte = &bytes[g_rand_int_range(game.dice, 0, (gint32)end)];
        *byte ^= 1 << g_rand_int_range(game.dice, 0, 8);
        rn_put_word(bytes + end, rn_checksum(bytes, end));
        bool taken = ronda_world_restore(world, bytes, size, NULL);
        refused += !taken;
        for (int tick = 0; taken && tick < 3; tick++)
            ronda_world_step(world);
        if (taken)
            restore(world, before);
        g_autoptr(GBytes) after = snapshot_of(world);
        require(g_bytes_equal(before, after), "forgery %d has changed the world", round);
    }
    ck_assert_int_gt(refused, FORGERIES / 10);
}
