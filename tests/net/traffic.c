/* What things cost in bytes. */
#include "net/show.h"

#define SQUARE(settings)                                                                           \
    "<defaults " settings "/><nodes><node id='a' x='0.3' y='0' next='b' spawn='true'/>"            \
    "<node id='b' x='300' y='7.77' next='c' wait='3'/><node id='c' x='300' y='300' next='d'/>"     \
    "<node id='d' x='0' y='300' next='a' wait='2' facing='45'/></nodes>"

static const struct {
    const char *level;
    size_t bytes; /* In a minute, at most. */
} rounds[] = {
    {"<nodes><node id='a' x='5' y='5' next='a' spawn='true' look-angle='120'/></nodes>", 0},
    {SQUARE(""), 120},
    {SQUARE("turn-speed='70' look-angle='100'"), 135},
};

TEST_EACH(an_enemy_on_the_rails_costs_a_message_for_each_link_and_wait, RN_COUNT(rounds)) {
    g_auto(Show) show = show_of(test_level(rounds[_i].level));
    show_send(&show, 120);
    size_t bytes = 0;
    for (int tick = 0; tick < 60 * RONDA_TICKS_PER_SECOND; tick++) {
        bytes += show_send(&show, 1);
        require_faithful(&show, show.replica);
    }
    ck_assert_uint_le(bytes, rounds[_i].bytes);
}

TEST(a_paused_enemy_and_a_standing_player_cost_nothing) {
    g_auto(Show) show = show_of(test_level(SQUARE("")));
    show_send(&show, 100);
    ronda_world_tell(show.world, &(RondaInput){sizeof(RondaInput), RONDA_INPUT_PAUSE, "a"}, NULL);
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p", .position = {-900.01, 0}};
    ronda_world_tell(show.world, &move, NULL);
    show_send(&show, 5);
    ck_assert_uint_eq(show_send(&show, 600), 0);
}

static size_t cost_of_walk(double bend) {
    g_auto(Show) show = show_of(test_level(""));
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p"};
    size_t bytes = 0;
    for (int tick = 0; tick < 600; tick++) {
        move.position = rn_add(move.position, (RondaVector){cos(bend * tick), sin(bend * tick)});
        ronda_world_tell(show.world, &move, NULL);
        bytes += show_send(&show, 1);
        require_faithful(&show, show.replica);
    }
    return bytes;
}

TEST(off_the_rails_only_a_change_of_course_costs_much) {
    ck_assert_uint_le(cost_of_walk(0), 120);
    ck_assert_uint_le(cost_of_walk(0.01), 1200);
}
