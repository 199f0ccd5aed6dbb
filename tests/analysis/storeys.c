/* Routes over several layers, across gap links, up ladders, and among models. */
#include "analysis/footprint.h"
#include "support.h"
#include "support/house.h"

#define YARD(body)                                                                                 \
    "<level version='1' bounds='0,0 300,100'><intruder x='20' y='50' speed='120'/>" body "</"      \
    "level>"
#define GOAL(more) "<goals><goal x='280' y='50' " more "/></goals>"
#define WALL(more) "<walls><wall points='150,0 150,100' " more "/></walls>"
#define UP "<gap points='60,20 60,20' to-layer='roof'/>"
#define DOWN(more) "<gap points='240,80 240,80' " more "/>"
#define SENTRY(more)                                                                               \
    "<nodes><node id='g' next='g' spawn='1' x='150' y='50' sight-angle='360' "                     \
    "sight-range='60' " more "/></nodes>"
#define LADDER "<areas><area id='l' terrain='ladder' points='120,60 180,60 180,90 120,90'/></areas>"

static const struct {
    const char *level;
    Cause cause;
    const char *column; /* That its track must have. */
} yards[] = {
    {YARD(GOAL("") WALL("") "<gaps><gap points='140,20 160,20'/></gaps>"), CAUSE_NONE},
    {YARD(GOAL("") WALL("") "<gaps><gap points='160,20 140,20' one-way='1'/></gaps>"), CAUSE_WALLS},
    {YARD(GOAL("") WALL("") "<gaps>" UP DOWN("to-layer='roof'") "</gaps>"), CAUSE_NONE, "layer"},
    {YARD(GOAL("") WALL("") "<gaps>" UP DOWN("to-layer='roof' one-way='1'") "</gaps>"),
     CAUSE_WALLS},
    {YARD(GOAL("layer='roof'") SENTRY("") "<gaps>" UP "</gaps>"), CAUSE_NONE, "layer"},
    {YARD(GOAL("layer='roof'") SENTRY("layer='roof'") "<gaps>" UP "</gaps>"), CAUSE_GUARDS},
    {YARD(GOAL("layer='roof'") WALL("layer='roof'") "<gaps>" UP "</gaps>"), CAUSE_WALLS},
    {YARD(GOAL("layer='roof'")), CAUSE_OTHER_LAYER},
    {YARD("<goals><goal x='280' y='50'/><goal x='200' y='20' layer='roof' on-reach='k'/></goals>"
          "<doors><door id='d' points='150,0 150,100' locked='1' open-on='k'/></doors><gaps>" UP
          "</gaps>"),
     CAUSE_NONE, "layer"},
    {YARD(GOAL("") WALL("height='30'") LADDER), CAUSE_NONE},
    {YARD(GOAL("") WALL("") LADDER), CAUSE_WALLS},
    {YARD(GOAL("") "<nodes><node id='g' next='g' spawn='1' x='150' y='50' moves='fly' "
                   "altitude='40' radius='60' sight-range='0'/></nodes>"),
     CAUSE_NONE},
};

TEST_EACH(a_route_goes_wherever_the_played_intruder_can, RN_COUNT(yards)) {
    g_autoptr(Analysis) analysis = analyse(yards[_i].level, 0, 15);
    ck_assert_int_eq(analysis->cause, yards[_i].cause);
    g_autofree char *track = yards[_i].column ? test_read("route.csv") : NULL;
    if (track)
        assert_contains(track, yards[_i].column);
}

TEST(coverage_is_of_every_layer_that_a_gap_link_leads_to) {
    g_autoptr(Analysis) alone = analyse(YARD(SENTRY("")), 0, 5);
    g_autoptr(Analysis) joined = analyse(YARD(SENTRY("") "<gaps>" UP "</gaps>"), 0, 5);
    ck_assert_double_eq_tol(joined->coverage.share, alone->coverage.share / 2, 0.01);
}

#define ENDS(z)                                                                                    \
    "<intruder x='2' y='8' speed='3' radius='0.3'/><goals><goal x='2' y='8' z='" z                 \
    "' radius='0.3'/></goals>"
#define WATCH(more)                                                                                \
    "<nodes><node id='g' next='g' spawn='1' sight-angle='360' sight-range='5' " more "/></nodes>"

static const struct {
    const char *body;
    Answer answer;
    double least_seconds;
    double most_seconds;
} houses[] = {
    {ENDS("3"), ANSWER_ROUTE, 9, 11},
    {ENDS("3") "<gaps><gap points='3,8 3,8' z='0' to-z='3'/></gaps>", ANSWER_ROUTE, 1, 2},
    {ENDS("3") WATCH("x='16' y='2.5'"), ANSWER_UNKNOWN},
    {"<intruder x='1' y='8' speed='3' radius='0.3'/><goals><goal x='9' y='8' "
     "radius='0.3'/></goals>" WATCH("x='5' y='8' z='3'"),
     ANSWER_ROUTE, 2.5, 2.8},
    {ENDS("3") "<nodes><node id='a' x='11' y='1' z='2.6' next='b' wait='8' facing='0' spawn='1' "
               "speed='2' sight-range='4'/><node id='b' x='1' y='1' z='3' next='a' "
               "wait='20'/></nodes>",
     ANSWER_ROUTE, 11, 25},
};

TEST_EACH(among_models_a_route_takes_the_stairs_and_a_floor_hides_it, RN_COUNT(houses)) {
    g_autoptr(RondaLevel) level = house_level(houses[_i].body);
    g_autoptr(Analysis) analysis = analyse_level(level, 0.3, 30);
    ck_assert_int_eq(analysis->answer, houses[_i].answer);
    ck_assert_int_eq(analysis->coverage.tier_count, 2);
    if (!analysis->route)
        return;
    ck_assert_double_ge(route_ticks(analysis->route) / 60.0, houses[_i].least_seconds);
    ck_assert_double_le(route_ticks(analysis->route) / 60.0, houses[_i].most_seconds);
}

/* Two rooms, 3 high, with an opening between them; and what the test adds. */
static RondaLevel *two_rooms(const Block *more, int count, const char *body) {
    Block blocks[8] = {{{{0, 0, -0.5}, {12, 4, 0}}},
                       {{{5.9, 0, 0}, {6.1, 1.4, 3}}},
                       {{{5.9, 2.6, 0}, {6.1, 4, 3}}}};
    for (int i = 0; i < count; i++)
        blocks[3 + i] = more[i];
    g_autofree char *text = g_strdup_printf(
        "<level version='1' units-per-metre='1' bounds='0,0 12,4'><defaults radius='0.3' "
        "body-height='1.8' step-height='0.4' jump-height='0.6' jump-distance='2'/>"
        "<model id='m' file='m.obj'/><intruder x='1' y='2' speed='4' radius='0.3'/>"
        "<goals><goal x='11' y='2' radius='0.4'/></goals>%s</level>",
        body);
    RondaLevel *level = test_level(text);
    rn_level_set_triangles(level, triangles_of_blocks(blocks, 3 + count), (RnLender){0});
    return level;
}

#define PLUG(low, high)                                                                            \
    {                                                                                              \
        {                                                                                          \
            {5.9, 1.4, low}, {                                                                     \
                6.1, 2.6, high                                                                     \
            }                                                                                      \
        }                                                                                          \
    }
#define DOOR(more) "<doors><door id='d' points='6,1.4 6,2.6' locked='1' " more "/></doors>"
#define KEY(x)                                                                                     \
    DOOR("open-on='k'") "<goals><goal x='" x "' y='1' on-reach='k' radius='0.4'/></goals>"
#define DOORMAN(more) WATCH("x='8' y='2' " more)

static const struct {
    const char *body;
    Answer answer;
    int count;
    Block blocks[4];
} rooms[] = {
    {"", ANSWER_ROUTE},
    {"", ANSWER_CLOSED, 1, {PLUG(0, 3)}},
    {"", ANSWER_UNKNOWN, 1, {PLUG(1, 3)}}, /* A game's player might crawl under. */
    {"", ANSWER_ROUTE, 1, {{{{5, 1.4, 0}, {7, 2.6, 0.55}}}}},
    {"",
     ANSWER_UNKNOWN,
     4, /* Or leap from crate to crate, and over. */
     {PLUG(0, 3),
      {{{3, 0, 0}, {3.3, 0.3, 0.6}}},
      {{{4, 0, 0}, {4.3, 0.3, 1.2}}},
      {{{5, 0, 0}, {5.3, 0.3, 1.8}}}}},
    {"<gaps><gap points='5,1 7,1'/></gaps>", ANSWER_ROUTE, 1, {PLUG(0, 3)}},
    {WATCH("x='3' y='3' faction='players' jump-height='3' jump-distance='4'"),
     ANSWER_UNKNOWN,
     1, /* A guard's jump is not the intruder's. */
     {{{{6, 0, 0}, {10, 4, 2.5}}}}},
    {DOOR(""), ANSWER_CLOSED},
    {DOOR("game-opens='1'"), ANSWER_UNKNOWN},
    {KEY("3"), ANSWER_ROUTE},
    {KEY("9"), ANSWER_CLOSED},
    {DOORMAN(""), ANSWER_CLOSED, 1, {{{{0, 0, 3}, {12, 4, 3.2}}}}},
    {DOORMAN("notice-time='9'"), ANSWER_ROUTE},
};

TEST_EACH(among_models_a_proof_allows_for_every_jump_and_crawl, RN_COUNT(rooms)) {
    g_autoptr(RondaLevel) level = two_rooms(rooms[_i].blocks, rooms[_i].count, rooms[_i].body);
    g_autoptr(Analysis) analysis = analysis_new(level, &(AnalysisOptions){0.3, 10}, NULL);
    ck_assert_int_eq(analysis->answer, rooms[_i].answer);
    if (analysis->cause == CAUSE_WALLS && strstr(rooms[_i].body, "<door "))
        ck_assert_str_eq(analysis->doors[0], "d");
}

TEST(among_models_a_route_drops_from_a_floor_as_the_played_intruder_does) {
    g_autoptr(RondaLevel) level = house_level("<intruder x='8' y='8' z='3' speed='3' radius='0.3'/>"
                                              "<goals><goal x='13' y='8' radius='0.3'/></goals>");
    g_autoptr(Analysis) analysis = analyse_level(level, 0.3, 30);
    ck_assert_int_lt(route_ticks(analysis->route), 4 * RONDA_TICKS_PER_SECOND);
}

/* The guard walks from the yard up the stairs, so what hides each spot keeps changing. */
TEST_EACH(among_models_a_footprint_holds_just_what_the_guard_sees, 4) {
    g_autoptr(RondaLevel) level = house_level(
        "<nodes><node id='a' x='18' y='1' next='b' spawn='1' speed='4' sight-range='12' "
        "sight-angle='200'/><node id='b' x='3' y='1' z='3' next='a'/></nodes>");
    Job job = {0};
    g_auto(Site) site = {0};
    g_auto(Guards) guards = {0};
    ck_assert(site_build(&site, level, &job) && guards_record(&guards, &site, 0, 450, &job));
    const Lattice lattice = {{0.25, 0.25}, 0, 0, 40, 20, 0.5};
    RnPlace places[40 * 20];
    for (int cell = 0; cell < RN_COUNT(places); cell++)
        places[cell] = (RnPlace){lattice_centre(&lattice, cell % 40, cell / 40), 0, _i % 2 * 3};
    Footprint drawn = footprint_new(&site, &lattice);
    drawn.places = places;
    drawn.crouched = _i / 2;
    uint64_t ever_seen[20] = {0};
    int seen = 0;
    for (int32_t tick = 0; tick < 450; tick += 5) {
        const Pose *pose = guard_pose(guards.guards, tick);
        footprint_draw(&drawn, guards.guards, pose, 0, ever_seen);
        for (int cell = 0; cell < RN_COUNT(places); cell++) {
            bool caught = guard_catches(guards.guards, &site, pose,
                                        (Figure){places[cell], drawn.crouched}, 0);
            require(caught == (drawn.seen[cell / 40] >> cell % 40 & 1), "cell %d at %d", cell,
                    tick);
            seen += caught;
        }
    }
    ck_assert_int_gt(seen, 1000);
    footprint_clear(&drawn);
}
