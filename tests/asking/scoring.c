/* Winding up, deaths and who caused them, and targets that do not flip. */
#include "mind/play.h"
#include "snapshot/saving.h"

#define SLOW " wind-up='0.5' "
#define ARMED(weapon)                                                                              \
    "<weapons><weapon id='w' " weapon "/></weapons>" TYPE("<carry weapon='w'/>") SENTRY("enemy='"  \
                                                                                        "t'")
#define THREAT ROOTED " targeting='threat' "

static const Story stories[] = {
    {"a blow follows its wind-up, and the cooldown the blow", SENTRY(SLOW), "0 move p1 20 0", 125,
     "wind-up hit", "1 g wind-up p1 0.5, 31 g hit p1 10, 91 g wind-up p1 0.5, 121 g hit p1 10"},
    {"with none there is no event", SENTRY(""), "0 move p1 20 0", 9, "wind-up", ""},
    {"a step back dodges it", SENTRY(SLOW), "0 move p1 20 0; 9 move p1 26 0", 80, "hit", ""},
    {"a stagger breaks it off", SENTRY(SLOW "stagger-at='5'"), "0 move p1 20 0; 9 damage g p1 5",
     60, "hit", ""},
    {"a pause holds it", SENTRY(SLOW), "0 move p1 20 0; 9 pause g; 19 resume g", 60, "hit",
     "41 g hit p1 10"},
    {"a burst winds up once", ARMED(SLOW "burst='2'"), "0 move p1 20 0", 60, "wind-up hit",
     "1 g wind-up p1 w 0.5, 31 g hit p1 10, 37 g hit p1 10"},
    {"a shot goes where it aimed", ARMED(SLOW "kind='shot' attack-range='150'"),
     "0 move p1 100 0; 9 move p1 100 30", 80, "shot hit", "31 g shot w"},
    {"and so does a lunge", ARMED(SLOW "kind='lunge' attack-range='150'"),
     "0 move p1 100 0; 9 move p1 100 30", 80, "wind-up hit", "1 g wind-up p1 w 0.5"},
    {"one dies once, player or enemy", SENTRY("damage='200'"),
     "0 move p1 20 0; 5 damage p1 g 9; 6 damage g p1 100; 6 damage g p1 9", 9, "death",
     "1 death p1, 6 g death g"},
    {"nearly equal threat keeps the target", SENTRY(THREAT),
     "0 move p1 90 0; 0 move p2 99 0; 5 damage g p1 40; 6 damage g p2 44; 7 damage g p1 6; "
     "8 damage g p2 6; 9 damage g p2 2",
     20, "target", "0 g target p1, 9 g target p2"},
    {"and so does nearly equal distance", SENTRY(ROOTED),
     "0 move p1 100 0; 0 move p2 101 0; 5 move p2 95 0; 6 move p2 101 0; 9 move p2 85 0", 20,
     "target", "0 g target p1, 9 g target p2"},
    {"two who hurt it by turns do not swing it about", SENTRY(ROOTED),
     "0 move p1 90 0; 0 move p2 99 0; 5 damage g p1 1; 30 damage g p2 1; 60 damage g p1 1; "
     "90 damage g p2 1; 180 damage g p1 1; 210 damage g p1 1",
     220, "target", "0 g target p1, 30 g target p2, 210 g target p1"},
    {"unless the target is out of view", SENTRY(ROOTED),
     "0 move p1 100 0; 0 move p2 101 0; 5 move p1 -100 0", 20, "target",
     "0 g target p1, 5 g target p2"},
};

TEST_STORIES(rules, stories)

TEST(one_that_winds_up_stands_and_counts_down) {
    g_autoptr(Play) play = play_new(SENTRY(SLOW), "0 move p1 20 0; 5 move p1 90 0");
    play_until(play, 21);
    RondaMind mind = play_mind(play, "g");
    ck_assert(mind.wind_up_left == 10 && !mind.cooldown_left);
    assert_at(play_position(play, "g"), 0, 0);
    play_until(play, 41);
    assert_at(play_position(play, "g"), 10, 0);
}

#define POISONER                                                                                   \
    "<weapons><weapon id='w' wound='200' damage='1' cooldown='9'/></weapons>" TYPE(                \
        "<carry weapon='w'/>")
#define POISONS "0 spawn s t 0 0; 0 move p1 20 0"

/* It is saved meanwhile, and goes on in a level with one more enemy. The second time the wounder
 * has gone, and another has its seat. */
TEST_EACH(a_lasting_wound_kills_in_the_name_of_who_dealt_it, 2) {
    g_autoptr(Play) play = play_new(POISONER "<nodes>" POST("g", 0, 900, "") "</nodes>",
                                    _i ? POISONS "; 9 remove s; 12 spawn u t 900 0" : POISONS);
    g_autoptr(Play) edited =
        play_new(POISONER "<nodes>" POST("h", 90, 900, "") POST("g", 0, 900, "") "</nodes>", "");
    play_until(play, 20);
    g_autoptr(GBytes) saved = snapshot_of(play->world);
    restore(edited->world, saved);
    ronda_world_advance(edited->world, 0.5);
    int32_t count;
    const RondaEvent *events = ronda_world_events(edited->world, &count);
    ck_assert(events[0].type == RONDA_EVENT_HURT && events[1].type == RONDA_EVENT_DEATH);
    ck_assert_pstr_eq(events[0].by, _i ? NULL : "s");
    ck_assert_pstr_eq(events[1].by, _i ? NULL : "s");
}

TEST(the_command_line_says_who_did_it) {
    test_write("duel.ronda", "<level version='1'>" SENTRY(SLOW "damage='500'") "</level>");
    test_write(
        "duel.jsonl",
        "{\"tick\": 0, \"do\": \"move\", \"player\": \"p1\", \"x\": 20, \"y\": 0}\n"
        "{\"tick\": 5, \"do\": \"damage\", \"target\": \"g\", \"by\": \"p1\", \"amount\": 1}\n"
        "{\"tick\": 40, \"do\": \"damage\", \"target\": \"g\", \"amount\": 99}\n");
    g_auto(Run) run =
        run_ronda("simulate", "duel.ronda", "--inputs", "duel.jsonl", "--ticks", "50", "--events");
    g_strdelimit(run.out, "\"", '\'');
    assert_contains(run.out,
                    "'wind-up', 'enemy': 'g', 'target': 'p1', 'x': 20, 'y': 0, 'seconds': 0.5}");
    assert_contains(run.out, "'hurt', 'enemy': 'g', 'target': 'g', 'by': 'p1', 'amount': 1}");
    assert_contains(run.out, "31, 'event': 'death', 'target': 'p1', 'by': 'g', 'x': 20");
    assert_contains(run.out, "40, 'event': 'death', 'enemy': 'g', 'target': 'g', 'by': null");
}
