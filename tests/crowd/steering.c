/* Each steering behaviour, and the setting that governs it. */
#include "mind/steering.h"
#include "crowd/throng.h"
#include "world/world.h"

static RnSteering steering_of(const Play *play, const char *id) {
    return rn_mind_steering(&play->world->minds, play_enemy(play, id).index);
}

static double speed_at(Play *play, int64_t tick) {
    play_until(play, tick);
    return rn_length(steering_of(play, "g").velocity);
}

TEST(force_over_mass_is_how_fast_it_gathers_speed) {
    g_autoptr(Play) play =
        play_new(CHASERS("max-force='120' mass='2'") SENTRY(""), "0 move p1 900 0");
    ck_assert_double_eq_tol(speed_at(play, 30), 30, 1e-6);
    ck_assert_double_eq_tol(speed_at(play, 90), 60, 1e-6);
}

static const char *const gentle[] = {SENTRY("arrive-radius='100' search='go look'"),
                                     SENTRY("max-force='30' search='go look'")};

TEST_EACH(it_slows_to_arrive_and_stops_on_the_spot, G_N_ELEMENTS(gentle)) {
    g_autoptr(Play) play = play_new(gentle[_i], "0 noise 300 0 400");
    double fastest = 0;
    double last = 0;
    for (int tick = 0; play_position(play, "g").x < 300; tick++) {
        require(tick < 900, "it never arrives");
        last = speed_at(play, tick);
        fastest = rn_max(fastest, last);
    }
    ck_assert_double_gt(fastest, 59);
    ck_assert_double_lt(last, 5);
    play_until(play, ronda_world_tick(play->world) + 60);
    ck_assert_double_eq_tol(play_position(play, "g").x, 300, 0.1);
}

TEST(seeking_has_a_weight) {
    g_autoptr(Play) play = play_new(CHASERS("seek-weight='0.5'") SENTRY(""), "0 move p1 900 0");
    ck_assert_double_eq_tol(speed_at(play, 9), 30, 1e-6);
}

#define PAIR(settings, other)                                                                      \
    CHASERS("attack-range='999'" settings) SENTRIES("", POST("h", 0, 2, other))

static const struct {
    const char *level;
    double apart;
    double share; /* Of the parting that "g" does. */
} pairs[] = {{PAIR("", ""), 20, 0.5},
             {PAIR(" separate-radius='30'", ""), 60, 0.5},
             {PAIR(" separate-weight='0'", ""), 2, NAN},
             {PAIR(" speed='200'", "mass='3'"), 20, 0.75},
             {PAIR("", "radius='40'"), 60, 0.5}};

TEST_EACH(neighbours_part_until_their_rooms_touch, G_N_ELEMENTS(pairs)) {
    g_autoptr(Play) play = play_new(pairs[_i].level, "0 move p1 300 0");
    play_until(play, 100);
    double apart = closest_pair(play);
    ck_assert_double_eq_tol(apart, pairs[_i].apart, 0.1 * pairs[_i].apart);
    if (!isnan(pairs[_i].share))
        ck_assert_double_eq_tol(-play_position(play, "g").y / (apart - 2), pairs[_i].share, 0.1);
    ck_assert_double_eq(speed_at(play, 101), 0);
}

#define COLUMN(settings)                                                                           \
    CHASERS(settings)                                                                              \
    SENTRIES("", POST("a", -20, 0, "") POST("b", -40, 0, "") POST("c", -60, 0, ""))

TEST(a_column_spreads_sideways_unless_told_not_to) {
    g_autoptr(Play) spread = play_new(COLUMN(""), "0 move p1 2000 0");
    g_autoptr(Play) file = play_new(COLUMN("spread-weight='0'"), "0 move p1 2000 0");
    play_until(spread, 200);
    play_until(file, 200);
    ck_assert_double_gt(fabs(play_position(spread, "a").y), 12);
    ck_assert_double_eq_tol(play_position(file, "a").y, 0, 0.01);
    ck_assert_double_ge(closest_pair(file), 18);
}

TEST(strangers_pass_in_a_corridor_that_fits_one) {
    g_autoptr(Play) play =
        play_new("<walls><wall points='-50,-9 350,-9'/><wall points='-50,9 350,9'/></walls>"
                 "<orders><order id='east' on='swap' who='g' do='go' node='h'/>"
                 "<order id='west' on='swap' who='h' do='go' node='g'/></orders>" SENTRIES(
                     "", POST("h", 300, 0, "")),
                 "0 signal swap");
    play_until(play, 360);
    assert_at(play_position(play, "g"), 300, 0);
    assert_at(play_position(play, "h"), 0, 0);
}

static const struct {
    const char *level;
    int rays;
} layouts[] = {
#define BY_A_WALL(rays) WALL("-50,12 900,12", "") CHASERS("rays='" rays "'") SENTRY("")
    {BY_A_WALL("none"), 0},
    {BY_A_WALL("single"), 1},
    {BY_A_WALL("whiskers"), 3},
    {BY_A_WALL("fan"), 5},
    {BY_A_WALL("ring"), 8}};

TEST_EACH(rays_that_meet_a_wall_push_it_away, G_N_ELEMENTS(layouts)) {
    g_autoptr(Play) play = play_new(layouts[_i].level, "0 move p1 800 0");
    play_until(play, 1);
    RnSteering steering = steering_of(play, "g");
    ck_assert_int_eq(steering.ray_count, layouts[_i].rays);
    int hits = 0;
    for (const RnRay *ray = steering.rays; ray < steering.rays + steering.ray_count; ray++) {
        ck_assert(ray->line.to.y < 12 ? rn_same(ray->hit, ray->line.to)
                                      : fabs(ray->hit.y - 12) < 1e-9);
        hits += ray->line.to.y >= 12;
    }
    ck_assert_int_eq(steering.forces[RN_FORCE_WALLS].y<0, hits> 0);
    play_until(play, 200);
    ck_assert_int_eq(play_position(play, "g").y<-2, hits> 0);
    play_until_state(play, RONDA_STATE_ATTACK);
}

#define HUGGERS(settings)                                                                          \
    WALL("-50,9 900,9", "")                                                                        \
    CHASERS("spread-weight='0' " settings) SENTRIES("", POST("h", -30, 0, ""))

TEST(among_others_it_is_nudged_back_from_the_edge) {
    g_autoptr(Play) nudged = play_new(HUGGERS(""), "0 move p1 800 0");
    g_autoptr(Play) hugging = play_new(HUGGERS("edge-weight='0'"), "0 move p1 800 0");
    play_until(nudged, 100);
    play_until(hugging, 100);
    ck_assert_double_lt(play_position(nudged, "g").y, -2);
    ck_assert_double_eq_tol(play_position(hugging, "g").y, 0, 0.01);
}

TEST(the_forces_shown_add_up_to_the_velocity) {
    g_autoptr(Play) play =
        play_new(WALL("100,-50 100,50", "") CHASERS("") SENTRY(""), "0 move p1 200 0");
    play_until(play, 10);
    RnSteering steering = steering_of(play, "g");
    RondaVector sum = {0};
    for (int i = 0; i < RN_FORCE_COUNT; i++)
        sum = rn_add(sum, steering.forces[i]);
    assert_at(sum, steering.velocity.x, steering.velocity.y);
    ck_assert_int_ge(steering.path_count, 3);
    assert_at(steering.path[steering.path_count - 1].place.position, 200, 0);
}

TEST(a_setting_that_changes_in_play_counts_at_once) {
    g_autoptr(Play) play = play_new(PAIR("", ""), "0 move p1 300 0");
    play_until(play, 100);
    RondaInput wider = {sizeof wider, RONDA_INPUT_SET, .kind = "defaults",
                        .setting = "separate-radius", .value = "25"};
    ck_assert(ronda_world_tell(play->world, &wider, NULL));
    play_until(play, 150);
    ck_assert_double_eq_tol(closest_pair(play), 50, 1);
}

TEST(flyers_spread_in_height_too) {
    g_autoptr(Play) play =
        play_new(CHASERS("moves='fly'") SENTRY("count='12'"), "0 move p1 2000 0");
    play_until(play, 60);
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    RnBox heights = RN_EMPTY_BOX;
    for (int32_t i = 0; i < enemies->count; i++)
        heights = rn_box_with(heights, (RondaVector){enemies->heights[i], 0});
    ck_assert_double_gt(heights.most.x - heights.least.x, 8);
}
