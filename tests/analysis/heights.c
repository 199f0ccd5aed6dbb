/* The analysis in levels with low walls, roofs, raised ground and flyers. */
#include "analysis/footprint.h"
#include "scene/ground.h"
#include "support.h"

static void add_box(GString *text, GRand *dice) {
    int x = g_rand_int_range(dice, 0, 180), y = g_rand_int_range(dice, 0, 180);
    int right = x + g_rand_int_range(dice, 5, 70), below = y + g_rand_int_range(dice, 5, 70);
    g_string_append_printf(text, " points='%d,%d %d,%d %d,%d %d,%d'/>", x, y, right, y, right,
                           below, x, below);
}

/* One guard, who is hostile and notices at once. */
static RondaLevel *any_level(GRand *dice) {
    static const char *const walls[] = {"", "closed='1'", "closed='1' kind='roof' z='24'",
                                        "closed='1' blocks-sight='0'"};
    static const char *const areas[] = {"'ground'", "'ground' rise='30'", "'water'"};
    g_autoptr(GString) text = g_string_new("<level version='1' bounds='0,0 200,200'><walls>");
    for (int i = g_rand_int_range(dice, 0, 5); i > 0; i--) {
        g_string_append_printf(text, "<wall height='%d' %s", g_rand_int_range(dice, 4, 50),
                               walls[g_rand_int_range(dice, 0, RN_COUNT(walls))]);
        add_box(text, dice);
    }
    g_string_append(text, "<wall points='20,150 60,190'/></walls><areas>");
    for (int i = g_rand_int_range(dice, -2, 4); i > 0; i--) {
        g_string_append_printf(text, "<area id='a%d' z='%d' terrain=%s", i,
                               g_rand_int_range(dice, -20, 40),
                               areas[g_rand_int_range(dice, 0, RN_COUNT(areas))]);
        add_box(text, dice);
    }
    g_string_append_printf(
        text,
        "</areas><nodes><node id='g' next='g' spawn='1' x='%d.5' y='%d.5' facing='%d' moves='%s' "
        "altitude='%d' radius='%d' sight-range='90' sight-angle='%d' "
        "aggro-radius='%d'/></nodes></level>",
        g_rand_int_range(dice, 60, 140), g_rand_int_range(dice, 60, 140),
        g_rand_int_range(dice, 0, 360), g_rand_boolean(dice) ? "fly" : "walk",
        g_rand_int_range(dice, 0, 70), g_rand_int_range(dice, 4, 20),
        g_rand_int_range(dice, 60, 361), g_rand_int_range(dice, 0, 2) * 45);
    return test_level(text->str);
}

static bool has_cell(const Footprint *footprint, const uint64_t *bits, int32_t column,
                     int32_t row) {
    return bits[row * footprint->stride + column / 64] >> column % 64 & 1;
}

static bool world_notices(RondaWorld *world, RondaVector point, double z) {
    ronda_world_seek(world, 0);
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p", .position = point, .z = z};
    require(ronda_world_tell(world, &move, NULL), "the move is refused");
    ronda_world_step(world);
    return ronda_world_enemies(world)->states[0] != RONDA_STATE_PATROL;
}

TEST_EACH(what_a_guard_is_taken_to_see_is_what_it_sees_in_play, LEVELS / 4) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaLevel) level = any_level(dice);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    Job job = {0};
    g_auto(Site) site = {0};
    g_auto(Guards) guards = {0};
    ck_assert(site_build(&site, level, &job) && guards_record(&guards, &site, 0, 1, &job));
    const Guard *guard = guards.guards;
    const Pose *pose = guard_pose(guard, 0);
    Lattice lattice = {{0.1, 0.2}, 0, 0, 50, 50, 4};
    Footprint drawn = footprint_new(&site, &lattice);
    Footprint proving = footprint_new(&site, &lattice);
    uint64_t seen[50] = {0};
    uint64_t sure[50] = {0};
    footprint_draw(&drawn, guard, pose, 0, seen);
    const Sense senses[] = {{guard->range, guard->half_angle, RN_STOPS_EYES},
                            {guard->aggro_radius, 180},
                            {guard->touch, 180, RN_STOPS_FEET}};
    for (int i = 0; i < RN_COUNT(senses); i++)
        footprint_add_whole(&proving, guard, senses[i], pose, 0, NULL, sure);

    for (int32_t cell = 0; cell < 50 * 50; cell++) {
        int32_t column = cell % 50, row = cell / 50;
        RondaVector centre = lattice_centre(&lattice, column, row);
        Figure figure = {{centre}};
        bool caught = has_cell(&drawn, drawn.seen, column, row);
        require(caught == guard_catches(guard, &site, pose, figure, 0),
                "the drawing is wrong at %g,%g", centre.x, centre.y);
        bool on_ground = rn_above_ground(site.scene, (RnPlace){centre}, site.height).z ==
                         figure_feet(&site, figure).z;
        require(!on_ground || guard_touches(guard, &site, pose, figure, 0) ||
                    caught == world_notices(world, centre, 0),
                "play differs at %g,%g", centre.x, centre.y);
        RondaVector aside = {centre.x + g_rand_double_range(dice, -2, 2),
                             centre.y + g_rand_double_range(dice, -2, 2)};
        require(!has_cell(&proving, sure, column, row) ||
                    (world_notices(world, aside, 0) && world_notices(world, aside, -999)),
                "a proof would count on %g,%g", aside.x, aside.y);
    }
    footprint_clear(&drawn);
    footprint_clear(&proving);
}

#define WATCHER(settings)                                                                          \
    "<nodes><node id='g' x='200' y='20' next='g' spawn='1' sight-angle='360' "                     \
    "sight-range='60' " settings "/></nodes>"
#define OUTSIDE(height)                                                                            \
    "<walls><wall points='0,0 400,0 400,40' /><wall points='400,40 0,40' height='" height "'/>"    \
    "<wall points='0,40 0,0'/></walls><intruder x='20' y='20' speed='60' radius='5'/>"             \
    "<goals><goal x='380' y='20' radius='6'/></goals><nodes><node id='g' x='200' y='60' next='g' " \
    "spawn='1' sight-angle='360' sight-range='120'/></nodes>"

static const struct {
    const char *body;
    Cause cause;
} cases[] = {
    {CORRIDOR WATCHER("moves='fly' altitude='40'"), CAUSE_GUARDS},
    {CORRIDOR WATCHER("moves='fly' altitude='61'"), CAUSE_NONE},
    {CORRIDOR WATCHER("") "<areas><area id='a' terrain='ground' z='70' "
                          "points='195,15 205,15 205,25 195,25'/></areas>",
     CAUSE_NONE},
    {CORRIDOR WATCHER("") "<areas><area id='a' terrain='ground' z='1' "
                          "points='195,15 205,15 205,25 195,25'/></areas>",
     CAUSE_HEIGHTS},
    {OUTSIDE("30"), CAUSE_NONE},
    {OUTSIDE("5"), CAUSE_HEIGHTS},
};

TEST_EACH(an_answer_heeds_heights_or_says_that_it_cannot, RN_COUNT(cases)) {
    g_autoptr(Analysis) analysis = analyse(cases[_i].body, 0, 10);
    ck_assert_int_eq(analysis->cause, cases[_i].cause);
}
