/* Phases, minions and their pool, and the enrage timer. */
#include "mind/play.h"

#define BOSS(phases, settings)                                                                     \
    "<weapons><weapon id='w' kind='shot' attack-range='99' damage='2'/></weapons><enemy-types>"    \
    "<enemy-type id='imp' targeting='threat' damage='0'/><enemy-type id='t'>" phases               \
    "</enemy-type></enemy-types>" SENTRY("enemy='t' " settings)
#define SUMMONER BOSS("<phase below='0.5'><minions enemy='imp' count='2'/></phase>", "")
#define THREE "<phase below='0.75'/><phase below='0.57'/><phase below='0.25'/>"
#define SUMMON "0 move p1 99 0; 5 damage g p1 50"
#define SUMMONED "5 spawn g#2, 5 spawn g#3"

static const Story stories[] = {
    {"a phase begins at its share", BOSS(THREE, ""),
     "0 move p1 99 0; 5 damage g p1 24; 6 damage g p1 1; 7 damage g p1 18", 9, "phase",
     "6 g phase 1, 7 g phase 2"},
    {"one hit may cross two", BOSS(THREE, ""), SUMMON, 9, "phase", "5 g phase 1, 5 g phase 2"},
    {"healing does not undo one", BOSS(THREE, ""),
     "0 move p1 99 0; 5 damage g p1 30; 6 heal g - 30; 7 damage g p1 30", 9, "phase",
     "5 g phase 1"},
    {"a phase has its own weapons, and outranks them",
     BOSS("<phase below='0.5' damage='3'><carry weapon='w'/></phase>", ""),
     "0 move p1 20 0; 5 damage g p1 50", 20, "hit shot", "1 g hit p1 10, 5 g shot w, ~ g hit p1 3"},
    {"minions go for their master's target", SUMMONER, SUMMON, 6, "spawn target",
     "0 g target p1, 5 spawn g#2, 5 g#2 target p1, 5 spawn g#3, 5 g#3 target p1"},
    {"or search where it does", SUMMONER, "0 move p1 -900 0; 5 damage g p1 50", 6, "state",
     "5 g search wound, 5 g#2 search call, 5 g#3 search call"},
    {"standing down dismisses them, and the next fight starts afresh", SUMMONER,
     SUMMON "; 9 leave p1; 99 move p1 99 0; 100 damage g p1 50", 101, "spawn despawn phase",
     "5 g phase 1, " SUMMONED ", 9 despawn g#2, 9 despawn g#3, 100 g phase 1, 100 spawn g#4, "
     "100 spawn g#5"},
    {"they go when it dies", SUMMONER, SUMMON "; 9 damage g p1 50", 20, "despawn",
     "9 despawn g#2, 9 despawn g#3"},
    {"a dead one fades", SUMMONER, SUMMON "; 9 damage g#2 p1 100; 140 damage g#2 p1 1", 140,
     "despawn", "129 despawn g#2"},
    {"minions that summon their own kind stop at the pool's end",
     NO_SPAWN_ROOM(BOSS("<phase below='0.5'><minions enemy='t' count='2'/></phase>", "")),
     SUMMON "; 6 damage g#2 p1 50", 9, "spawn", SUMMONED},
    {"enraged, it hits harder and faster", SENTRY("enrage-after='1.5'"), "0 move p1 20 0", 151,
     "enrage hit", "1 g hit p1 10, 61 g hit p1 10, 90 g enrage, 121 g hit p1 20, 151 g hit p1 20"},
    {"the timer starts again with the fight", SENTRY(ROOTED "enrage-after='1'"),
     "0 move p1 99 0; 50 leave p1; 100 move p1 99 0", 200, "enrage", "160 g enrage"},
};

TEST_STORIES(bosses_go_through_their_phases, stories)

TEST(a_minion_has_a_threat_table_of_its_own_that_starts_empty) {
    g_autoptr(Play) play = play_new(
        SUMMONER, SUMMON "; 6 damage g#2 p1 7; 9 leave p1; 99 move p2 99 0; 100 damage g p2 50");
    double threat = 0;
    play_until(play, 7);
    RondaEnemy first = play_enemy(play, "g#2");
    ck_assert_str_eq(ronda_enemy_threat(play->world, first, 0, &threat), "p1");
    ck_assert_double_eq(threat, 17);
    ronda_enemy_threat(play->world, play_enemy(play, "g#3"), 0, &threat);
    ck_assert_double_eq(threat, 10);
    play_until(play, 100);
    RondaEnemy next = play_enemy(play, "g#4");
    ck_assert_int_eq(next.index, first.index);
    ck_assert_str_eq(ronda_enemy_threat(play->world, next, 0, NULL), "p2");
    ck_assert_ptr_null(ronda_enemy_threat(play->world, next, 1, NULL));
}

TEST(a_stale_handle_names_nobody) {
    g_autoptr(Play) play =
        play_new(SUMMONER, SUMMON "; 9 leave p1; 99 move p1 99 0; 100 damage g p1 50");
    play_until(play, 5);
    RondaEnemy stale[] = {play_enemy(play, "g#2"), {0}, {-1, 1}, {INT32_MAX, 1}};
    play_until(play, 101);
    for (int i = 0; i < RN_COUNT(stale); i++) {
        RondaVector corner;
        ck_assert(!ronda_enemy_id(play->world, stale[i]) &&
                  !ronda_enemy_type(play->world, stale[i]) &&
                  !ronda_enemy_layer(play->world, stale[i]) &&
                  !ronda_enemy_threat(play->world, stale[i], 0, NULL) &&
                  !ronda_enemy_way(play->world, stale[i], &corner, 1) &&
                  !ronda_enemy_mind(play->world, stale[i], &(RondaMind){sizeof(RondaMind)}) &&
                  isnan(ronda_enemy_setting(play->world, stale[i], "speed")));
    }
}

/* It has no turn in which to see that its target has gone. */
TEST_EACH(one_that_is_held_up_does_not_go_for_the_next_in_its_targets_seat, 2) {
    const char *holds[] = {"pause h", "damage h - 20"};
    g_autofree char *script = g_strdup_printf(
        SUMMON "; 6 damage h g#2 1; 8 %s; 9 leave p1; 99 damage g - 50; 100 resume h", holds[_i]);
    g_autoptr(Play) play = play_new(
        "<enemy-types><enemy-type id='t'><phase below='0.5'><minions/></phase></enemy-type>"
        "</enemy-types>" SENTRIES("enemy='t'", POST("h", 0, 90,
                                                    "facing='270' stagger-at='20' "
                                                    "stagger-time='2'")),
        script);
    play_until(play, 8);
    ck_assert_str_eq(play_mind(play, "h").target, "g#2");
    play_until(play, 99);
    ck_assert_int_eq(play_enemy(play, "g#3").index, 2);
    ck_assert_ptr_null(play_mind(play, "h").target);
    size_t size = ronda_world_save(play->world, NULL, 0);
    g_autofree void *bytes = g_malloc(size);
    ronda_world_save(play->world, bytes, size);
    ck_assert(ronda_world_restore(play->world, bytes, size, NULL));
    play_until(play, _i ? 128 : 100);
    ck_assert_int_eq(play_mind(play, "h").reason, RONDA_REASON_TARGET_GONE);
}

TEST(a_newcomer_does_not_answer_for_the_last_in_its_seat) {
    g_autoptr(Play) play = play_new(
        "<enemy-types><enemy-type id='t'><phase below='0.5'><minions/></phase></enemy-type>"
        "</enemy-types>" SENTRIES("enemy='t'", POST("h", 0, 90, "facing='270' sight-angle='30'")),
        SUMMON "; 6 pause h; 6 damage h g#2 1; 9 leave p1; 99 damage g - 50; 100 resume h");
    play_until(play, 101);
    ck_assert_int_eq(play_enemy(play, "g#3").index, 2);
    ck_assert_ptr_null(play_mind(play, "h").target);
}
