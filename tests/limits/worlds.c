/* The limits that a world keeps to while play goes on: at each, and one past it. */
#include "mind/play.h"
#include "nav/roadmap.h"
#include "play/chronicle.h"
#include "world/world.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Chronicle, chronicle_free)

/* Far from the origin, and blind. */
static char *bystanders(const char *rest, int count, const char *settings) {
    return g_strdup_printf(
        NO_SPAWN_ROOM("%s<nodes><node id='a' x='9000' y='0' next='b' spawn='1' count='%d' %s/>"
                      "<node id='b' x='900000' y='0' next='a'/></nodes>"),
        rest, count, settings);
}

static int32_t count_aloft(const RondaWorld *world, RondaInputType type) {
    int32_t count = 0;
    while (type == RONDA_INPUT_SHOOT
               ? ronda_world_missile(world, count, &(RondaMissile){sizeof(RondaMissile)})
               : ronda_world_hazard(world, count, &(RondaHazard){sizeof(RondaHazard)}))
        count++;
    return count;
}

static RondaWorld *restored_twin(const Play *play) {
    size_t size = ronda_world_save(play->world, NULL, 0);
    g_autofree void *bytes = g_malloc(size);
    ronda_world_save(play->world, bytes, size);
    RondaWorld *twin = ronda_world_new(play->level, NULL, NULL);
    ck_assert(ronda_world_restore(twin, bytes, size, NULL));
    return twin;
}

static bool let_fly(const Play *play, int i, RondaError *error) {
    RondaInput input = {.size = sizeof input,
                        .type = i % 2 ? RONDA_INPUT_GRENADE : RONDA_INPUT_SHOOT,
                        .by = "p1",
                        .position = {-500, i % 1000},
                        .radius = 1,
                        .amount = 1};
    return ronda_world_tell(play->world, &input, error);
}

TEST(shots_and_grenades_past_the_room_that_a_world_starts_with_fly_and_are_saved) {
    g_autoptr(Play) play = play_new(SENTRY(ROOTED), "0 move p1 -100 0");
    play_until(play, 0);
    for (int i = 0; i < 2000; i++)
        require(let_fly(play, i, NULL), "an input was refused");
    ronda_world_step(play->world);
    g_autoptr(RondaWorld) twin = restored_twin(play);
    ck_assert_int_eq(count_aloft(twin, RONDA_INPUT_SHOOT), 1000);
    ck_assert_int_eq(count_aloft(twin, RONDA_INPUT_GRENADE), 1000);
}

#define GUNNER(weapon)                                                                             \
    "<weapons><weapon id='w' kind='shot' attack-range='150' " weapon                               \
    "/></weapons>" TYPE("<carry weapon='w'/>") SENTRY(ROOTED "enemy='t'")

TEST(every_shot_of_a_long_burst_flies) {
    g_autoptr(Play) play = play_new(GUNNER("cooldown='0' shot-speed='1'"), "0 move p1 140 0");
    play_until(play, 1500);
    int32_t shots = 0;
    for (guint i = 0; i < play->log_types->len; i++)
        shots += g_array_index(play->log_types, RondaEventType, i) == RONDA_EVENT_SHOT;
    ck_assert_int_gt(shots, 1400);
    ck_assert_int_eq(count_aloft(play->world, RONDA_INPUT_SHOOT), shots);
}

TEST(at_the_limit_of_projectiles_an_input_is_refused_and_an_enemy_holds_its_fire) {
    g_autoptr(Play) play = play_new(GUNNER(""), "0 move p1 -100 0; 2 move p1 100 0");
    play_until(play, 0);
    for (int i = 0; i < 262144; i++)
        require(let_fly(play, 1, NULL), "an input was refused");
    RondaError error;
    ck_assert(!let_fly(play, 0, &error));
    assert_contains(error.message, "262,144");
    play_until(play, 5);
    ck_assert_int_eq(play_mind(play, "g").state, RONDA_STATE_ATTACK);
    play_expect(play, "no shot", "shot", "");
}

TEST_EACH(a_threat_table_holds_the_players_and_eight_and_then_the_least_makes_way, 2) {
    const int room = 2 + 8;
    g_autofree char *level = bystanders(SENTRY(ROOTED "targeting='threat' health='1000'"), 20, "");
    g_autoptr(GString) script = g_string_new("0 move p1 0 900; 0 move p2 0 -900");
    for (int i = 0; i < room + _i; i++)
        g_string_append_printf(script, "; 1 damage g a#%d %d", i + 2, i == 4 ? 1 : 20);
    g_autoptr(Play) play = play_new(level, script->str);
    play_until(play, 1);
    for (int i = 0; i < room + _i; i++) {
        g_autofree char *name = g_strdup_printf("a#%d", i + 2);
        ck_assert_int_eq(play_threat(play, name) > 0, !_i || i != 4);
    }
}

/* The last to join is seen and hides, and then the first, who was the target, dies. */
TEST_EACH(an_enemy_remembers_any_player_that_it_has_met_and_so_does_its_snapshot, 4) {
    const int players[] = {64, 65, 129, 4096};
    g_autoptr(GString) script = g_string_new("0 move first 50 0");
    for (int i = 2; i < players[_i]; i++)
        g_string_append_printf(script, "; 0 move p%d -900 %d", i, 20 * i);
    g_string_append(script, "; 0 move last 100 0; 5 move last -99 0");
    g_autoptr(Play) play = play_new(SENTRY(ROOTED), script->str);
    play_until(play, 8);
    RondaWorld *twin = restored_twin(play);
    ronda_world_free(play->world);
    play->world = twin;
    RondaInput blow = {sizeof blow, RONDA_INPUT_DAMAGE, "first", .amount = 100};
    ck_assert(ronda_world_tell(twin, &blow, NULL));
    play_until(play, 9);
    play_expect(play, "the last player", "target", "0 g target first, 9 g target last");
}

static int count_surrounders(int groups, int members) {
    g_autoptr(GString) level =
        g_string_new("<defaults aggro-radius='900' surround-radius='80'/><nodes>");
    g_autoptr(GString) script = g_string_new(NULL);
    for (int i = 0; i < groups * members; i++)
        g_string_append_printf(level, "<node id='%d' x='%d' y='%d' next='%d' spawn='1'/>", i,
                               i / members * 5000, i % members * 20, i);
    for (int i = 0; i < groups; i++)
        g_string_append_printf(script, "%s0 move p%d %d 0", i ? "; " : "", i, i * 5000 + 500);
    g_autoptr(Play) play = play_new(g_string_append(level, "</nodes>")->str, script->str);
    play_until(play, 30);
    int count = 0;
    for (int i = 0; i < groups * members; i++) {
        ck_assert_int_eq(ronda_world_enemies(play->world)->states[i], RONDA_STATE_CHASE);
        count += play->world->minds.minds[i].fight.ring_slot.members > 0;
    }
    return count;
}

TEST_EACH(a_plan_to_surround_takes_twelve_and_there_are_thirty_two_at_once, 2) {
    ck_assert_int_eq(count_surrounders(1, 12 + _i), 12);
    ck_assert_int_eq(count_surrounders(32 + _i, 2), 32 * 2);
}

static int count_walking(const Play *play) {
    int count = 0;
    for (int32_t i = 0; i < ronda_world_enemies(play->world)->count; i++)
        count += play->world->minds.minds[i].follower.progress == RN_WALKING;
    return count;
}

TEST_EACH(an_enemy_past_the_searches_of_one_tick_waits_its_turn, 2) {
    const int searches = 256 + 261 / 48;
    g_autofree char *level =
        bystanders(WALL("100,-50 100,50", ""), searches + _i, "aggro-radius='1000000' memory='99'");
    g_autoptr(Play) play = play_new(level, "0 move p1 0 0");
    play_until(play, 0);
    ck_assert_int_eq(count_walking(play), searches);
    play_until(play, 1);
    ck_assert_int_eq(count_walking(play), searches + _i);
}

static bool tell_of(RondaWorld *world, RondaInputType type, int player) {
    g_autofree char *name = g_strdup_printf("p%d", player);
    return ronda_world_tell(world, &(RondaInput){sizeof(RondaInput), type, .name = name}, NULL);
}

/* Names are forgotten in sweeps, so one may last for up to twice as long. */
TEST_EACH(a_player_who_has_left_is_known_until_many_more_have, 2) {
    g_autoptr(Play) play = play_new(SENTRY(""), "0 move p0 0 900");
    play_until(play, 0);
    for (int i = 0; i <= (_i ? 2 * 8192 : 8192); i++) {
        ck_assert(tell_of(play->world, RONDA_INPUT_MOVE, i) &&
                  tell_of(play->world, RONDA_INPUT_LEAVE, i));
        ronda_world_step(play->world);
    }
    ck_assert_int_eq(tell_of(play->world, RONDA_INPUT_LEAVE, 0), !_i);
}

TEST_EACH(a_further_kind_of_jumper_takes_the_place_of_another, 2) {
    g_autoptr(RondaLevel) level = test_level(WALL("100,-50 100,50", ""));
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    RnPlanning planning = {.overlay = &overlay};
    for (int i = 0; i < 64 + _i; i++) {
        RnMover mover = {.radius = 1 + i / 8.0, .jump_distance = 30};
        ck_assert_double_eq(rn_roadmap_for(&planning, &mover)->mover.radius, mover.radius);
    }
    ck_assert(planning.roadmaps[0] && planning.roadmaps[0]->mover.radius == (_i ? 9 : 1));
    rn_planning_free(&planning);
}

/* Each enemy notices the player, which is one entry. */
TEST_EACH(the_log_of_a_run_lets_its_oldest_entries_go, 2) {
    g_autofree char *level = bystanders("", 10000 + _i, "aggro-radius='1000000'");
    g_autoptr(Play) play = play_new(level, "0 move p1 0 0");
    g_autoptr(Recording) recording = recording_new();
    g_autoptr(Chronicle) chronicle = chronicle_new();
    play_until(play, 0);
    chronicle_note(chronicle, play->world, recording);
    guint count = chronicle->log->len;
    ck_assert_uint_le(count, 10000);
    ck_assert_int_eq(chronicle_entry(chronicle, 0)->enemy.index == 0, !_i);
    ck_assert_int_eq(chronicle_entry(chronicle, count - 1)->enemy.index, 9999 + _i);
}
