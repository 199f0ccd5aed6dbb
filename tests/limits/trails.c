/* The limits on planning off the navmesh, seen from the side, where nothing else guides a body. */
#include "body/trail.h"
#include "moving/scenes.h"
#include "world/world.h"

static int tries;

/* The linker's names for the real function and for its stand-in. NOLINTBEGIN */
__typeof__(rn_side_passage) __real_rn_side_passage, __wrap_rn_side_passage;

RnPassage __wrap_rn_side_passage(const RnScene *terrain, const RnMover *mover, RnPlace from,
                                 RnPlace to) {
    tries++;
    return __real_rn_side_passage(terrain, mover, from, to);
}
/* NOLINTEND */

typedef struct Outcome {
    bool found;
    int stations;
    int tries;
} Outcome;

/* From the middle of the first of a row of short beams to the middle of the last. */
static Outcome cross(int beams, int spacing, const char *more) {
    g_autoptr(GString) text = g_string_new(SIDE HUNTER(0, -8, "") "<walls>");
    for (int i = 0; i < beams; i++)
        g_string_append_printf(text, "<wall points='%d,0 %d,0' kind='platform'/>", i * spacing - 10,
                               i * spacing + 10);
    g_string_append_printf(text, "</walls>%s", more);
    g_autoptr(Play) play = scene_new(text->str, "0 noise 0 9000 1");
    play_until(play, 0);
    RnField *field = &play->world->minds.field;
    RnMover mover = rn_mover_of(&(RnLadder){0});
    RnPlace start = {{0, -8}};
    RnPlace goal = {{(beams - 1) * spacing, -8}};
    RnStations stations;
    rn_gather_stations(&stations, field->level, field->scene, &mover, start, goal);
    tries = 0;
    bool found = rn_find_trail(field, &mover, start, goal).count > 0;
    return (Outcome){found, stations.count, tries};
}

/* The start, the goal, and the two ends of each beam. */
TEST(a_body_plans_among_so_many_ledges) {
    ck_assert_int_eq(cross(126, 100, "").stations, 254);
    ck_assert_int_eq(cross(127, 100, "").stations, 256);
    ck_assert_int_eq(cross(128, 100, "").stations, 256);
}

/* Beams that lie on one another share their two stations, and crowd out the one further off. */
TEST_EACH(a_body_knows_of_the_192_sides_least_out_of_its_way, 2) {
    const char *further = "<walls><wall points='-10,200 10,200' kind='platform'/></walls>";
    int without = cross(191 + _i, 0, "").stations;
    ck_assert_int_eq(cross(191 + _i, 0, further).stations > without, !_i);
}

TEST(a_way_is_found_until_the_tries_run_out) {
    int beams = 60;
    Outcome outcome;
    while ((outcome = cross(beams, 100, "")).found) {
        require(outcome.tries <= 12000, "%d beams take %d tries", beams, outcome.tries);
        beams++;
    }
    ck_assert_int_gt(beams, 60);
    ck_assert_int_eq(outcome.tries, 12000);
}

/* The one gap that leads across is the furthest out of the way. */
TEST_EACH(a_body_knows_of_the_24_gap_links_least_out_of_its_way, 2) {
    g_autoptr(GString) gaps = g_string_new("<gaps><gap points='-9,-8 1000,-8'/>");
    for (int i = 1; i < 24 + _i; i++)
        g_string_append(gaps, "<gap points='5,-8 6,-8'/>");
    g_string_append(gaps, "</gaps>");
    ck_assert_int_eq(cross(2, 1000, gaps->str).found, !_i);
}
