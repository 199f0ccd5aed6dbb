/* The ready-made attackers, as the editor adds them. */
#include "edit/edit.h"
#include "waves/field.h"

static RondaDocument *document_with_attackers(const char *body) {
    RondaDocument *document = ronda_document_new(test_level(body));
    for (Attacker attacker = 0; attacker < ATTACKER_COUNT; attacker++)
        ck_assert_ptr_nonnull(edit_add_attacker(document, attacker));
    return document;
}

/* One of a type, on the road to the keep. */
static Play *play_attacker(const char *type, const char *script) {
    g_autofree char *body = g_strdup_printf(ROAD KEEP("") ALONE("enemy='%s'"), type);
    g_autoptr(RondaDocument) document = document_with_attackers(body);
    g_autofree char *text = test_level_text(ronda_document_get_level(document));
    *strstr(text, "</level>") = 0;
    return play_new(strstr(text, "<enemy-types>"), script);
}

static const struct {
    const char *type;
    const char *script;
    int64_t ticks;
    const char *types;
    const char *expected;
} runs[] = {
    {"lunger", "", 900, "target hit clear",
     "~ gate#1 target keep, ~ gate#1 hit keep 40, ~ gate#1 target, ~ clear w 1"},
    {"lunger", "0 move p1 200 0; 260 leave p1", 1100, "hit clear",
     "~ gate#1 hit p1 8, ~ gate#1 hit p1 8, ~ gate#1 hit keep 40, ~ clear w 1"},
    {"lunger", "0 move p1 200 200", 900, "hit", "~ gate#1 hit keep 40"},
    {"kamikaze", "", 600, "blast hit clear", "~ blast 36, ~ gate#1 hit keep 60, ~ clear w 1"},
    {"kamikaze", "0 move p1 200 60", 600, "hit clear", "~ gate#1 hit p1 60, ~ clear w 1"},
};

TEST_EACH(each_goes_for_a_player_in_view_or_else_the_structure, RN_COUNT(runs)) {
    g_autoptr(Play) play = play_attacker(runs[_i].type, runs[_i].script);
    play_until(play, runs[_i].ticks);
    play_expect(play, runs[_i].type, runs[_i].types, runs[_i].expected);
}

/* Whenever the player turns up before the leap, which would begin just after the last of these. */
TEST_EACH(the_lunger_never_leaps_at_a_player, 12) {
    g_autofree char *script = g_strdup_printf("%d move p1 545 20", 535 + 3 * _i);
    g_autoptr(Play) play = play_attacker("lunger", script);
    play_until(play, 700);
    RondaPlayer player = {.size = sizeof player};
    ck_assert(ronda_world_player(play->world, 0, &player) && player.health < 100);
    ck_assert_double_eq(play_mind(play, "gate#1").health, 40);
}

TEST(the_shooter_flies_orbits_and_fires_fives_from_each_side_in_turn) {
    g_autoptr(Play) play = play_attacker("shooter", "");
    g_autoptr(GString) shots = g_string_new(NULL);
    bool quadrants[4] = {0};
    int64_t last = 0;
    for (int64_t tick = 0; tick < 1400; tick++) {
        play_until(play, tick);
        RondaVector here = play_position(play, "gate#1");
        RondaVector in = rn_subtract((RondaVector){600, 0}, here);
        quadrants[(in.x > 0) * 2 + (in.y > 0)] = true;
        require(tick < 600 || fabs(rn_length(in) - 120) < 5, "it is %g away", rn_length(in));
        int32_t count;
        const RondaEvent *events = ronda_world_events(play->world, &count);
        RondaMissile shot = {.size = sizeof shot};
        for (int32_t i = 0; ronda_world_missile(play->world, i, &shot);)
            i++;
        for (int32_t i = 0; i < count; i++) {
            if (events[i].type != RONDA_EVENT_SHOT)
                continue;
            g_string_append(shots, tick - last > 30 ? " " : "");
            g_string_append_c(shots,
                              rn_cross(in, rn_subtract(shot.position, here)) > 0 ? 'R' : 'L');
            last = tick;
        }
    }
    ck_assert_msg(g_str_has_prefix(shots->str, " LRLRL RLRLR LRLRL "), "%s", shots->str);
    ck_assert(quadrants[0] && quadrants[1] && quadrants[2] && quadrants[3]);
    ck_assert_double_lt(keep_health(play), 1000 - 3 * 5 * 2);
}

TEST(the_shooter_searches_where_it_last_saw_the_player_and_then_goes_on) {
    g_autoptr(Play) play = play_attacker("shooter", "0 move p1 430 70; 330 move p1 430 5000");
    play_until(play, 360);
    ck_assert_int_eq(play_mind(play, "gate#1").state, RONDA_STATE_SEARCH);
    double nearest = INFINITY;
    for (int64_t tick = 361; play_mind(play, "gate#1").state == RONDA_STATE_SEARCH; tick++) {
        nearest = MIN(nearest, rn_distance(play_position(play, "gate#1"), (RondaVector){430, 70}));
        play_until(play, tick);
    }
    ck_assert_double_lt(nearest, 1);
    ck_assert_double_eq(keep_health(play), 1000);
    play_until(play, 900);
    ck_assert_double_lt(keep_health(play), 1000);
}

TEST(adding_one_twice_adds_nothing_and_the_example_has_the_very_same) {
    g_autoptr(RondaDocument) document = document_with_attackers("");
    edit_add_attacker(document, ATTACKER_LUNGER);
    ck_assert_int_eq(ronda_document_get_report(document)->problems.count, 0);
    g_autofree char *text = test_level_text(ronda_document_get_level(document));
    g_autofree char *path = test_source("examples/levels/defence.ronda");
    g_autofree char *example = test_read(path);
    *strstr(text, "</level>") = 0;
    assert_contains(example, strstr(text, "<enemy-types>"));
}
