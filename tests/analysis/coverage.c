/* Coverage, against areas and times that can be worked out by hand. */
#include "support.h"

static Analysis *analyse_square(const char *body, double seconds) {
    g_autofree char *text =
        g_strconcat("<level version='1' bounds='0,0 400,400'>", body, "</level>", NULL);
    g_autoptr(RondaLevel) level = level_parse(text, strlen(text), "square", NULL);
    return analysis_new(level, &(AnalysisOptions){.seconds = seconds}, NULL);
}

TEST(a_sentry_covers_its_quarter_disc_of_what_is_not_wall) {
    g_autoptr(Analysis) analysis = analyse_square(
        "<walls><wall points='0,0 100,0 100,400 0,400' closed='1'/></walls>"
        "<nodes><node id='s' x='200' y='200' next='s' spawn='1' facing='10'/></nodes>",
        0);
    ck_assert_int_eq(analysis->answer, ANSWER_NOT_ASKED);
    ck_assert_double_eq_tol(analysis->coverage.share, G_PI * 160 * 160 / 4 / (300 * 400), 0.003);
}

TEST(each_guard_is_credited_with_what_only_it_sees) {
    g_autoptr(Analysis) analysis = analyse_square(
        "<nodes><node id='wide' x='200' y='200' next='wide' spawn='1' sight-angle='360'/>"
        "<node id='narrow' x='200' y='200' next='narrow' spawn='1' facing='10'/></nodes>",
        0);
    double disc = G_PI * 160 * 160 / (400 * 400);
    ck_assert_double_eq_tol(analysis->guards[0].sees, disc, 0.005);
    ck_assert_double_eq_tol(analysis->guards[0].alone, disc * 3 / 4, 0.005);
    ck_assert_double_eq_tol(analysis->guards[1].sees, disc / 4, 0.005);
    ck_assert_double_eq(analysis->guards[1].alone, 0);
}

#define EAST_THEN_WEST                                                                             \
    "<nodes><node id='a' x='200' y='200' next='b' spawn='1' facing='0' wait='2'/>"                 \
    "<node id='b' x='200' y='200' next='a' facing='180' wait='6'/></nodes>"

TEST(a_spot_has_its_heat_and_its_safe_windows) {
    g_autoptr(Analysis) analysis = analyse_square(EAST_THEN_WEST, 40);
    int32_t east = lattice_cell(&analysis->lattice, (RondaVector){300, 200});
    int32_t north = lattice_cell(&analysis->lattice, (RondaVector){200, 100});
    ck_assert_double_eq_tol(analysis->coverage.heat[east], 0.25, 0.005);
    Window longest = analysis_longest_window(analysis, east);
    ck_assert_int_eq(longest.from, 122); /* 120 waiting, one on the link, one to react. */
    ck_assert_int_eq(longest.to, 481);
    ck_assert_int_eq(analysis->coverage.watchers[north], SEEN_BY_NOBODY);
    ck_assert_int_eq(analysis_longest_window(analysis, north).to, 40 * 60);
}

TEST(what_is_ever_seen_counts_a_whole_lap_however_little_is_searched) {
    g_autoptr(Analysis) brief = analyse_square(EAST_THEN_WEST, 0.5);
    g_autoptr(Analysis) long_one = analyse_square(EAST_THEN_WEST, 100);
    ck_assert_double_gt(brief->coverage.share, 0.2);
    ck_assert_double_eq(brief->coverage.share, long_one->coverage.share);
}

TEST(a_guard_sees_through_a_door_only_while_another_holds_it_open) {
    g_autoptr(Analysis) analysis =
        analyse_square("<doors><door id='d' points='200,0 200,400'/></doors><nodes>"
                       "<node id='s' x='150' y='100' next='s' spawn='1' facing='0'/>"
                       "<node id='a' x='100' y='350' next='b' spawn='1' sight-range='0'/>"
                       "<node id='b' x='300' y='350' next='a' wait='5'/></nodes>",
                       0);
    float heat = analysis->coverage.heat[lattice_cell(&analysis->lattice, (RondaVector){250, 100})];
    ck_assert_double_gt(heat, 0);
    ck_assert_double_lt(heat, 0.6);
}

#define ROOM(more)                                                                                 \
    "<walls><wall points='300,190 300,100 100,100 100,300 300,300 300," more "'/></walls>"         \
    "<nodes><node id='g' x='200' y='200' next='g' spawn='1' sight-angle='360' "                    \
    "sight-range='145'/></nodes>"
#define YARD(barrier, guard)                                                                       \
    barrier "<nodes><node id='g' x='200' y='200' next='g' spawn='1' sight-angle='360' "            \
            "sight-range='145' " guard "/></nodes>"
#define FENCE(height)                                                                              \
    "<walls><wall points='100,100 300,100 300,300 100,300 100,100' height='" height "'/></walls>"
#define LADDER                                                                                     \
    "<areas><area id='l' terrain='ladder' points='280,180 320,180 320,220 280,220'/></areas>"
#define DOOR(more) "<doors><door id='d' points='300,190 300,230' " more "/></doors>"

static const struct {
    const char *body;
    bool outdoors; /* Whether anyone gets there. */
} rooms[] = {
    {ROOM("190"), false},
    {ROOM("194"), false},
    {ROOM("207"), true},
    {ROOM("190") "<intruder x='20' y='20'/>", true},
    {ROOM("190") "<gaps><gap points='120,200 80,200'/></gaps>", true},
    {ROOM("190") "<gaps><gap points='80,200 120,200' one-way='1'/></gaps>", false},
    {ROOM("230") DOOR(""), true},
    {ROOM("230") DOOR("locked='1' open-on='never'"), false},
    {ROOM("230") DOOR("locked='1' game-opens='1'"), true},
    {YARD(FENCE("15"), ""), false},
    {YARD(FENCE("15"), "moves='hop'"), true},
    {YARD(FENCE("99"), "moves='hop'"), false},
    {YARD(FENCE("99"), "moves='fly'"), true},
    {YARD(FENCE("99"), "climbs='1'"), false},
    {YARD(FENCE("99") LADDER, "climbs='1'"), true},
};

TEST_EACH(ground_that_nobody_can_reach_is_no_floor, RN_COUNT(rooms)) {
    g_autoptr(Analysis) analysis = analyse_square(rooms[_i].body, 1);
    ck_assert_double_eq_tol(analysis->coverage.share, rooms[_i].outdoors ? 0.25 : 1, 0.015);
    const RondaVector corner = {103, 103};
    ck_assert(analysis->coverage.floor[lattice_cell(&analysis->lattice, corner)]);
}

#define RIVER "<areas><area id='r' terrain='water' points='0,300 400,300 400,340 0,340'/></areas>"

TEST(the_far_bank_is_floor_only_for_those_who_cross_water) {
    g_autoptr(Analysis) walker = analyse_square(YARD(RIVER, ""), 1);
    g_autoptr(Analysis) swimmer = analyse_square(YARD(RIVER, "swims='1'"), 1);
    const RondaVector bank = {200, 380};
    ck_assert(!walker->coverage.floor[lattice_cell(&walker->lattice, bank)]);
    ck_assert(swimmer->coverage.floor[lattice_cell(&swimmer->lattice, bank)]);
}
