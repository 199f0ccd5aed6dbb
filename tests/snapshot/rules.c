/* The rule for each thing that a patch may change or take away. */
#include "bake/bake.h"
#include "level/sharing.h"
#include "mind/play.h"
#include "snapshot/saving.h"

#define NODES(nodes) "<nodes>" nodes "</nodes>"
#define STOP(id, x, y, next, settings)                                                             \
    "<node id='" id "' x='" #x "' y='" #y "' next='" next "' " settings "/>"
#define START(next) STOP("g", 0, 0, next, "spawn='true'")
#define DOOR(id, y) "<door id='" id "' points='900," #y " 950," #y "' locked='true'/>"
#define WAVES(waves) "<enemy-types><enemy-type id='t'/></enemy-types><waves>" waves "</waves>"
#define WAVE(id, settings, count)                                                                  \
    "<wave id='" id "' " settings "><squad enemy='t' from='b' count='" #count "'/></wave>"
#define ARMED(id)                                                                                  \
    "<weapons><weapon id='" id                                                                     \
    "' kind='shot' attack-range='500' shot-speed='9'/></weapons>" TYPE("<carry weapon='" id "'/>") \
        SENTRY("enemy='t' aggro-radius='500'")

/* A level is played through tick 100, and then patched and played on. */
static const struct Patch {
    const char *about;
    const char *level;
    const char *script;
    const char *patched;
    const char *changes;
    const char *later_script;
    int64_t ticks;
    const char *types;
    const char *expected;
} patches[] = {
    {"a moved node is walked to", WALKER(""), "", NODES(START("b") STOP("b", 100, 200, "g", "")),
     "rerouted enemy g", "", 530, "state arrive", "301 g patrol back, 524 g arrive g"},
    {"a link that is not being walked just changes", WALKER(""), "",
     NODES(START("b") STOP("b", 600, 0, "c", "") STOP("c", 600, 50, "g", "")), "", "", 660,
     "state arrive", "600 g arrive b, 650 g arrive c"},
    {"with the node ahead gone, it goes back", WALKER(""), "",
     NODES(START("c") STOP("c", 0, 50, "g", "")), "rerouted enemy g", "", 260, "state arrive",
     "201 g patrol back, 250 g arrive c"},
    {"a sentry that is given a route sets off", SENTRY(""), "", WALKER(""), "", "", 710,
     "state arrive", "700 g arrive b"},
    {"with no way to its route, it is put there", SENTRY(""), "", SENTRY("layer='attic'"),
     "moved enemy g, rerouted enemy g", "", 110, "state", "101 g patrol back"},
    {"one that has not begun waits at its new node", WALKER("start-delay='3'"), "",
     NODES(STOP("g", 500, 0, "b", "spawn='true' start-delay='3'") STOP("b", 600, 0, "g", "")),
     "moved enemy g", "", 290, "state arrive",
     "180 g patrol delay-over, 180 g arrive g, 280 g arrive b"},
    {"a new enemy keeps to its timetable", SENTRY(""), "",
     NODES(POST("g", 0, 0, "") STOP("h", 0, 90, "b", "spawn='true'") STOP("b", 300, 90, "h", "")),
     "added enemy h", "", 310, "arrive", "300 h arrive b"},
    {"a new speed holds from the next node", WALKER(""), "", WALKER("speed='120'"), "", "", 910,
     "arrive", "600 g arrive b, 900 g arrive g"},
    {"a rival who has gone is let go",
     SENTRIES("aggro-radius='500'" ROOTED, POST("h", 200, 0, "faction='x'" ROOTED)), "",
     SENTRY("aggro-radius='500'" ROOTED), "removed enemy h", "", 101, "state",
     "101 g return target-gone"},
    {"doors are known by id", "<doors>" DOOR("a", 0) DOOR("b", 9) "</doors>" SENTRY(""), "5 open b",
     "<doors>" DOOR("b", 9) DOOR("c", 20) "</doors>" SENTRY(""), "removed door a, added door c",
     "110 open b; 111 open c; 112 shut b", 120, "door", "111 door c 1, 112 door b"},
    {"an order that has gone is over", "<orders><order on='s' do='hold'/></orders>" WALKER(""),
     "0 signal s", WALKER(""), "dropped order g", "", 710, "arrive", "700 g arrive b"},
    {"an order is known by what it says", "<orders><order on='s' do='hold'/></orders>" WALKER(""),
     "0 signal s",
     "<orders><order on='r' do='resume'/><order on='s' do='hold'/></orders>" WALKER(""), "", "",
     900, "arrive", ""},
    {"a squad that has grown sends the rest", WAVES(WAVE("w", "", 2)) WALKER(""), "",
     WAVES(WAVE("w", "", 3)) WALKER(""), "", "", 200, "spawn wave", "120 spawn b#3"},
    {"a new wave whose time is past comes at once", WAVES(WAVE("w", "", 1)) WALKER(""), "",
     WAVES(WAVE("w", "", 1) WAVE("v", "", 1)) WALKER(""), "added wave v", "", 200, "spawn wave",
     "101 wave v 2, 101 spawn b#2"},
    {"a wave to come takes its new delay", WAVES(WAVE("w", "delay='60'", 1)) WALKER(""), "",
     WAVES(WAVE("w", "delay='3'", 1)) WALKER(""), "", "", 200, "wave", "180 wave w 1"},
    {"attackers go with their type", WAVES(WAVE("w", "", 1)) WALKER(""), "", WALKER(""),
     "removed wave w, removed enemy b#1", "", 110, "state", ""},
    {"shots go with their weapon", ARMED("gun"), "0 move p 400 0", ARMED("bow"),
     "removed weapon gun", "", 101, "hit", ""},
    {"a setting goes with its subject", TYPE("") SENTRY(""), "0 set t speed 5 enemy-type",
     SENTRY(""), "dropped setting speed", "", 101, "state", ""},
    {"a goal stays reached", "<goals><goal x='0' y='900'/></goals>" SENTRY(""), "0 move p 0 900",
     "<goals><goal x='0' y='700'/><goal x='0' y='900' radius='20'/></goals>" SENTRY(""),
     "added goal ", "105 move p 0 900; 106 move p 0 700", 110, "goal", "106 goal p"},
};

TEST_EACH(each_thing_has_its_rule, G_N_ELEMENTS(patches)) {
    const struct Patch *patch = &patches[_i];
    g_autoptr(Play) before = play_new(patch->level, patch->script);
    g_autoptr(Play) after = play_new(patch->patched, patch->later_script);
    play_until(before, 100);
    g_autoptr(GBytes) saved = snapshot_of(before->world);
    restore(after->world, saved);
    g_autofree char *changes = changes_of(after->world);
    ck_assert_msg(g_str_equal(changes, patch->changes), "%s: %s", patch->about, changes);
    play_until(after, patch->ticks);
    play_expect(after, patch->about, patch->types, patch->expected);
}

static Play *patched(const char *level, const char *script, int64_t ticks, const char *edited) {
    g_autoptr(Play) before = play_new(level, script);
    play_until(before, ticks);
    g_autoptr(GBytes) saved = snapshot_of(before->world);
    Play *after = play_new(edited, "");
    restore(after->world, saved);
    return after;
}

TEST(health_keeps_its_share_and_the_dead_stay_dead) {
    g_autoptr(Play) play = patched(
        SENTRIES("", POST("h", 900, 0, "") POST("i", 0, 900, "")),
        "0 move p 5000 0; 1 damage g p 25; 1 damage h p 100", 5,
        "<defaults health='200'/>" SENTRIES("", POST("i", 0, 900, "") POST("h", 50, 0, "")));
    ck_assert_double_eq(play_mind(play, "g").health, 150);
    ck_assert_double_eq(play_mind(play, "i").health, 200);
    ck_assert_int_eq(play_mind(play, "h").state, RONDA_STATE_DEAD);
    assert_at(play_position(play, "h"), 900, 0);
}

TEST(one_that_a_new_wall_holds_is_moved_out_of_it) {
    g_autoptr(Play) play = patched(SENTRY("aggro-radius='500'"), "0 move p 400 0", 100,
                                   WALL("60,-20 300,-20 300,200 60,200", "closed='true'")
                                       SENTRY("aggro-radius='500'"));
    g_autofree char *changes = changes_of(play->world);
    ck_assert_str_eq(changes, "moved enemy g");
    ck_assert_double_le(play_position(play, "g").y, -28);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_CHASE);
}

#define SIDE_VIEW(floor)                                                                           \
    "<level version='1' view='side'>" WALL("-50," #floor " 700," #floor, "") WALKER("") "</level>"

TEST(one_whose_floor_is_lowered_falls_and_goes_on) {
    g_autoptr(Play) play = patched(SIDE_VIEW(8), "", 100, SIDE_VIEW(60));
    assert_at(play_position(play, "g"), 100, 0);
    play_until_state(play, RONDA_STATE_PATROL);
    ck_assert_double_eq_tol(play_position(play, "g").y, 52, 0.1);
}

static RondaErrorCode code_of_restoring(const char *level, const char *script, const char *other) {
    g_autoptr(Play) before = play_new(level, script);
    g_autoptr(Play) after = play_new(other, "");
    play_until(before, 9);
    g_autoptr(GBytes) saved = snapshot_of(before->world);
    RondaError error = {RONDA_OK};
    ronda_world_restore(after->world, g_bytes_get_data(saved, NULL), g_bytes_get_size(saved),
                        &error);
    ck_assert_int_eq(ronda_world_tick(after->world), error.code ? -1 : 9);
    return error.code;
}

#define TITLED(title, body) "<level version='1' name='" title "'>" body "</level>"

static const struct {
    const char *level;
    const char *other;
    RondaErrorCode code;
} pairs[] = {
    {SENTRY(""), NODES(POST("h", 0, 0, "")), RONDA_ERROR_FOREIGN_SNAPSHOT},
    {SENTRY(""), "", RONDA_ERROR_FOREIGN_SNAPSHOT},
    {SENTRY(""), NODES(POST("g", 50, 50, "")), RONDA_OK},
    {TITLED("Yard", SENTRY("")), TITLED("Keep", SENTRY("")), RONDA_OK},
    {TITLED("Yard", SENTRY("")), TITLED("Keep", NODES(POST("g", 50, 50, ""))),
     RONDA_ERROR_FOREIGN_SNAPSHOT},
    {TITLED("Yard", CAGE), TITLED("Keep", CAGE), RONDA_OK},
    {TITLED("Yard", TYPE("")), TITLED("Keep", TYPE("")), RONDA_OK},
    {TITLED("Yard", CAGE), TITLED("Keep", ""), RONDA_ERROR_FOREIGN_SNAPSHOT},
};

TEST_EACH(an_edited_level_is_told_from_another, G_N_ELEMENTS(pairs)) {
    ck_assert_int_eq(code_of_restoring(pairs[_i].level, "", pairs[_i].other), pairs[_i].code);
}

TEST(no_example_takes_the_snapshot_of_another) {
    g_auto(GStrv) paths = test_examples();
    g_autoptr(GPtrArray) snapshots = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    for (char **path = paths; *path; path++) {
        g_autoptr(RondaLevel) level = level_load(*path, NULL);
        g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
        for (guint i = 0; i < snapshots->len; i++) {
            RondaError error = {RONDA_OK};
            ronda_world_restore(world, g_bytes_get_data(snapshots->pdata[i], NULL),
                                g_bytes_get_size(snapshots->pdata[i]), &error);
            ck_assert_int_eq(error.code, RONDA_ERROR_FOREIGN_SNAPSHOT);
        }
        g_ptr_array_add(snapshots, snapshot_of(world));
    }
}

#define POND(walls)                                                                                \
    "<level version='1' view='side'><walls><wall points='-50,8 50,8 50,90 200,90'/>" walls         \
    "</walls><areas><area id='a' terrain='water' points='50,20 200,20 200,90 "                     \
    "50,90'/></areas>" SENTRY("") "</level>"

TEST_EACH(a_new_wall_elsewhere_leaves_one_who_fell_into_water, 2) {
    g_autoptr(Play) before = play_new(POND(""), "1 push g 120 0 0.1");
    g_autoptr(Play) after = play_new(POND("<wall points='-90,-90 -80,-90'/>"), "");
    play_until(before, _i ? 200 : 12);
    g_autoptr(GBytes) saved = snapshot_of(before->world);
    restore(after->world, saved);
    g_autofree char *changes = changes_of(after->world);
    ck_assert_str_eq(changes, "");
    ck_assert_int_eq(ronda_world_enemies(after->world)->gaits[0],
                     _i ? RONDA_GAIT_STANDING : RONDA_GAIT_JUMPING);
}

TEST(a_new_enemy_cannot_have_a_players_name) {
    ck_assert_int_eq(
        code_of_restoring(SENTRY(""), "0 move h 900 0", SENTRIES("", POST("h", 9, 9, ""))),
        RONDA_ERROR_NAME_TAKEN);
}

static RondaOutcome count_calls(void *calls, G_GNUC_UNUSED const RondaWorld *world,
                                G_GNUC_UNUSED RondaEnemy enemy, G_GNUC_UNUSED double value,
                                G_GNUC_UNUSED RondaIntent *intent) {
    ++*(int *)calls;
    return RONDA_OUTCOME_RUNNING;
}

TEST(a_reload_keeps_extensions_and_lets_the_former_level_go) {
    g_autoptr(Play) play = play_new(TYPE("") SENTRY(""), "");
    int calls = 0;
    RondaExtension leaf = {sizeof leaf, RONDA_SOCKET_LEAF, .name = "game:wave",
                           .behave = count_calls, .context = &calls};
    RondaExtension brain = {sizeof brain, RONDA_SOCKET_BRAIN, .enemy_type = "t",
                            .behave = count_calls, .context = &calls};
    ck_assert(ronda_world_extend(play->world, &leaf, NULL) &&
              ronda_world_extend(play->world, &brain, NULL));
    play_until(play, 9);
    RondaLevel *edited = test_level(
        "<trees><tree id='w'><action name='game:wave'/></tree></trees>" SENTRY("tree='w'"));
    ck_assert(ronda_world_reload(play->world, edited, NULL));
    ronda_level_free(play->level);
    play->level = edited;
    g_autofree char *changes = changes_of(play->world);
    ck_assert_str_eq(changes, "dropped extension t");
    play_until(play, 12);
    ck_assert_int_eq(calls, 3);
}

TEST(after_a_reload_a_handle_names_the_same_enemy_or_nobody) {
    static const char *const levels[] = {
        TYPE("") SENTRIES("", POST("a", 0, 50, "") POST("b", 0, 100, "")),
        TYPE("") SENTRIES("", POST("b", 0, 100, "")),
        TYPE("") SENTRIES("", POST("c", 0, 150, "") POST("d", 0, 200, "") POST("b", 0, 100, ""))};
    g_autoptr(Play) play = play_new(levels[0], "0 spawn s t 90 0; 0 spawn u t 90 90");
    play_until(play, 1);
    static const char *const ids[] = {"g", "a", "b", "s", "u", "c", "d"};
    RondaEnemy kept[9][RN_COUNT(ids)];
    for (int round = 0; round < RN_COUNT(kept); round++) {
        for (int i = 0; i < RN_COUNT(ids); i++)
            kept[round][i] = ronda_world_find(play->world, ids[i]);
        RondaLevel *edited = test_level(levels[(round + 1) % RN_COUNT(levels)]);
        ck_assert(ronda_world_reload(play->world, edited, NULL));
        ronda_level_free(play->level);
        play->level = edited;
        g_autoptr(GBytes) saved = snapshot_of(play->world);
        ronda_world_step(play->world);
        ck_assert(ronda_world_restore(play->world, g_bytes_get_data(saved, NULL),
                                      g_bytes_get_size(saved), NULL));
        ck_assert_str_eq(ronda_enemy_id(play->world, kept[0][0]), "g");
        ck_assert_str_eq(ronda_enemy_id(play->world, ronda_world_find(play->world, "u")), "u");
        for (int i = 0; i < (round + 1) * RN_COUNT(ids); i++) {
            const char *id =
                ronda_enemy_id(play->world, kept[i / RN_COUNT(ids)][i % RN_COUNT(ids)]);
            require(!id || !*id || g_str_equal(id, ids[i % RN_COUNT(ids)]), "it is now %s", id);
        }
    }
}

static void *allocate_until_spent(void *left, void *block, size_t size) {
    return size && (*(int *)left)-- == 0 ? NULL : g_realloc(block, size);
}

TEST(a_reload_that_runs_out_of_memory_leaves_the_world_as_it_was) {
    static const char text[] = TITLED("Yard", WAVES(WAVE("w", "", 2)) WALKER("count='2'"));
    int left = -1;
    RondaLevelOptions options = {sizeof options, .allocator = {allocate_until_spent, &left}};
    g_autoptr(RondaLevel) level = ronda_level_parse(text, strlen(text), "yard", &options, NULL);
    g_autoptr(RondaLevel) edited = test_level(TITLED("Yard", WALKER("")));
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ronda_world_seek(world, 100);
    g_autoptr(GBytes) before = snapshot_of(world);
    int failures = 0;
    for (RondaError error; left = failures, !ronda_world_reload(world, edited, &error);
         failures++) {
        ck_assert_int_eq(error.code, RONDA_ERROR_OUT_OF_MEMORY);
        g_autoptr(GBytes) after = snapshot_of(world);
        ck_assert(g_bytes_equal(before, after));
    }
    ck_assert_int_gt(failures, 10);
    ck_assert_int_eq(ronda_world_enemies(world)->count, 1);
}
