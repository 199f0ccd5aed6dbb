/* The recorded fights. If a change of rules breaks one: ninja -C build record-examples */
#include "bake/bake.h"
#include "level/sharing.h"
#include "replay/inputs.h"
#include "support/test.h"

enum {
    LAST_TICK = 7200,
};

static const char *const names[] = {"infighting", "boss", "keep"};

typedef struct Replay {
    RondaLevel *level;
    RondaWorld *world;
    Recording *recording;
    GString *story; /* A line for each event, such as "slinger hit ogre". */
} Replay;

static void replay_clear(Replay *replay) {
    ronda_world_free(replay->world);
    ronda_level_free(replay->level);
    recording_free(replay->recording);
    g_string_free(replay->story, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Replay, replay_clear)

static char *example(const char *name, const char *suffix) {
    g_autofree char *relative = g_strdup_printf("examples/levels/%s.%s", name, suffix);
    return test_source(relative);
}

static Replay replay_open(const char *name) {
    g_autofree char *level = example(name, "ronda");
    g_autofree char *inputs = example(name, "jsonl");
    Replay replay = {.level = level_load(level, NULL),
                     .recording = inputs_load(inputs, NULL),
                     .story = g_string_new("\n")};
    ck_assert(replay.level && replay.recording && bake_level(replay.level, NULL, NULL));
    replay.world = ronda_world_new(replay.level, NULL, NULL);
    return replay;
}

static const char *object_of(const RondaEvent *event) {
    if (event->type == RONDA_EVENT_STATE)
        return ronda_state_name(event->to);
    if (event->element)
        return ronda_element_text(event->element, "id");
    return event->name ? event->name : "-";
}

static gboolean replay_step(Replay *replay) {
    recording_feed(replay->recording, replay->world);
    ronda_world_step(replay->world);
    int32_t count;
    const RondaEvent *events = ronda_world_events(replay->world, &count);
    for (const RondaEvent *event = events; event < events + count; event++) {
        const char *enemy = ronda_enemy_id(replay->world, event->enemy);
        g_string_append_printf(replay->story, "%s %s %s\n", enemy ? enemy : "-",
                               ronda_event_name(event->type),
                               event->type == RONDA_EVENT_HIT ? event->name : object_of(event));
    }
    return ronda_world_tick(replay->world) < LAST_TICK;
}

static Replay replay_through(const char *name) {
    Replay replay = replay_open(name);
    while (replay_step(&replay))
        continue;
    return replay;
}

/* Each is a pattern for the whole of a line, and they must come in this order. */
#define assert_story(replay, ...)                                                                  \
    assert_lines(replay.story->str, (const char *[]){__VA_ARGS__, NULL})

static void assert_lines(const char *story, const char *const *patterns) {
    g_auto(GStrv) lines = g_strsplit(story, "\n", -1);
    for (char **line = lines; *line && *patterns; line++)
        patterns += g_pattern_match_simple(*patterns, *line);
    ck_assert_msg(!*patterns, "“%s” did not happen in its turn", *patterns);
}

TEST(the_thief_takes_the_key_from_the_keeps_roof_and_only_the_raven_sees_him) {
    g_auto(Replay) replay = replay_through("keep");
    assert_story(replay, "- door hall", "- goal key", "- door treasury", "raven state chase",
                 "raven hit thief", "- goal crown");
    ck_assert_ptr_null(strstr(replay.story->str, "round state"));
    ck_assert_ptr_null(strstr(replay.story->str, "yard state"));
}

TEST(the_smith_goes_through_four_phases_and_falls) {
    g_auto(Replay) replay = replay_through("boss");
    assert_story(replay, "smith phase blows", "smith hit knight", "smith phase sparks",
                 "smith#* spawn *", "smith shot rivets", "smith phase slag", "smith shot ladle",
                 "- blast -", "smith phase meltdown", "smith#* spawn *", "smith#* shot spark",
                 "smith state dead", "- goal crown");
    assert_story(replay, "smith#* hit *", "smith enrage -", "smith state dead");
}

TEST(the_smith_fights_by_his_threat_table_and_his_tree_on_dangerous_ground) {
    g_auto(Replay) replay = replay_open("boss");
    RondaEnemy smith = ronda_world_enemies(replay.world)->handles[0];
    gboolean all_listed = FALSE;
    gboolean circled = FALSE;
    gboolean burned = FALSE;
    while (replay_step(&replay)) {
        RondaMind mind = {.size = sizeof mind};
        RondaHazard hazard = {.size = sizeof hazard};
        double threat;
        ronda_enemy_mind(replay.world, smith, &mind);
        all_listed |= mind.choice == RONDA_CHOICE_THREAT &&
                      ronda_enemy_threat(replay.world, smith, 2, &threat) != NULL;
        circled |= g_strcmp0(ronda_element_text(mind.leaf, "name"), "orbit") == 0;
        burned |= ronda_world_hazard(replay.world, 0, &hazard);
        require(mind.phase != 1 || !burned, "the ground burns in the first phase");
    }
    ck_assert(all_listed);
    ck_assert(circled);
    ck_assert(burned);
}

TEST(a_stray_stone_sets_the_ogre_on_his_own_slinger) {
    g_auto(Replay) replay = replay_through("infighting");
    assert_story(replay, "slinger target thief", "slinger shot sling", "slinger hit ogre",
                 "ogre target slinger", "ogre hit slinger", "slinger state dead");
}

TEST(the_watch_kills_a_raider_and_the_thief_gets_by) {
    g_auto(Replay) replay = replay_through("infighting");
    assert_story(replay, "pikeman* hit raider", "raider state dead", "- goal toll-chest");
    assert_story(replay, "raider hit pikeman*");
    for (guint i = 0; i < replay.recording->inputs->len; i++)
        require(recording_at(replay.recording, i)->input.amount == 0, "the thief struck a blow");
}

TEST_EACH(players_live_keep_to_their_speed_and_stay_out_of_walls, RN_COUNT(names)) {
    g_auto(Replay) replay = replay_open(names[_i]);
    const RondaElement *intruder = ronda_level_first(replay.level, "intruder");
    double stride = ronda_element_number(intruder, "speed") / RONDA_TICKS_PER_SECOND;
    double radius = ronda_element_number(intruder, "radius") - 0.01; /* Lines are rounded. */
    RondaPoint last[3] = {0};
    RondaPlayer player = {.size = sizeof player};
    while (replay_step(&replay)) {
        int64_t tick = ronda_world_tick(replay.world);
        for (int32_t i = 0; ronda_world_player(replay.world, i, &player); i++) {
            require(i < RN_COUNT(last) && player.health > 0, "%s is dead", player.name);
            RondaPoint now = rn_point(player.position, player.z), from = tick ? last[i] : now;
            RondaPoint slid = ronda_world_slide_3d(
                replay.world, NULL, (RondaPoint){from.x, from.y, from.z}, player.position, radius);
            require(rn_distance(rn_on_plan(from), player.position) <= stride, "%s is too fast",
                    player.name);
            require(rn_distance((RondaVector){slid.x, slid.y}, player.position) < 0.05,
                    "%s is in a wall", player.name);
            last[i] = now;
        }
    }
    ck_assert_uint_eq(recording_find(replay.recording, LAST_TICK), replay.recording->inputs->len);
}

TEST_EACH(the_command_line_replays_to_the_same_hash, RN_COUNT(names)) {
    g_auto(Replay) replay = replay_through(names[_i]);
    g_autofree char *level = example(names[_i], "ronda");
    g_autofree char *inputs = example(names[_i], "jsonl");
    g_autofree char *hash =
        g_strdup_printf("%016" G_GINT64_MODIFIER "x\n", ronda_world_hash(replay.world));
    g_auto(Run) again = run_ronda("simulate", level, "--ticks=7200", "--hash", "--inputs", inputs);
    g_auto(Run) unplayed = run_ronda("simulate", level, "--ticks=7200", "--hash");
    ck_assert_str_eq(again.out, hash);
    ck_assert_str_ne(unplayed.out, hash);
}
