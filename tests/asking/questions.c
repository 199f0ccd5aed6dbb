/* Finding, circles, rays and paths: against slow references, and changing nothing. */
#include "mind/scenes.h"
#include "world/world.h"

#define AT(x, y) ((RondaVector){x, y})
#define BODIES (RONDA_MASK_ENEMIES | RONDA_MASK_PLAYERS | RONDA_MASK_STRUCTURES)

typedef struct Disc {
    const char *name;
    RondaVector centre;
    double radius;
} Disc;

static GArray *list_discs(const RondaWorld *world, uint32_t mask) {
    GArray *discs = g_array_new(FALSE, FALSE, sizeof(Disc));
    const RondaEnemies *all = ronda_world_enemies(world);
    bool dead = mask & RONDA_MASK_DEAD;
    for (int i = 0; mask & RONDA_MASK_ENEMIES && i < all->count; i++) {
        Disc disc = {ronda_enemy_id(world, all->handles[i]), all->positions[i],
                     ronda_enemy_setting(world, all->handles[i], "radius")};
        if (disc.name && (dead || all->states[i] != RONDA_STATE_DEAD))
            g_array_append_val(discs, disc);
    }
    RondaPlayer player = {.size = sizeof player};
    for (int i = 0; mask & RONDA_MASK_PLAYERS && ronda_world_player(world, i, &player); i++)
        if (player.present && (dead || player.health > 0))
            g_array_append_vals(discs, &(Disc){player.name, player.position, 8}, 1);
    return discs;
}

/* The share of a line at which it first meets any edge of a kind of shape; 2 if it meets none. */
static double slow_shapes(const Play *play, const char *kind, RondaVector from, RondaVector to) {
    double first = 2;
    for (const RondaElement *shape = ronda_level_first(play->level, kind); shape;
         shape = ronda_element_next(shape)) {
        if (ronda_element_number(shape, "blocks-sight") == 0 ||
            ronda_world_door_is_open(play->world, shape))
            continue;
        int32_t count;
        const RondaVector *points = ronda_element_points(shape, &count);
        for (int i = 0; i < count - (ronda_element_number(shape, "closed") != 1); i++) {
            double share;
            if (rn_segments_meet((RnSegment){from, to},
                                 (RnSegment){points[i], points[(i + 1) % count]}, &share))
                first = MIN(first, share);
        }
    }
    return first;
}

static double slow_walls(const Play *play, RondaVector from, RondaVector to) {
    return rn_min(slow_shapes(play, "wall", from, to), slow_shapes(play, "door", from, to));
}

static void check_ray(const Play *play, RondaVector from, RondaVector to, uint32_t mask) {
    double first = mask & RONDA_MASK_OPAQUE ? slow_walls(play, from, to) : 2;
    g_autoptr(GArray) discs = list_discs(play->world, mask);
    RondaVector line = rn_subtract(to, from);
    for (guint i = 0; i < discs->len; i++) {
        Disc disc = g_array_index(discs, Disc, i);
        RondaVector back = rn_subtract(from, disc.centre);
        double a = rn_dot(line, line), b = rn_dot(line, back);
        double c = rn_dot(back, back) - disc.radius * disc.radius;
        double share = (-b - sqrt(b * b - a * c)) / a;
        first = share >= 0 && share < first ? share : first;
    }
    RondaHit hit = {.size = sizeof hit};
    bool hits = ronda_world_cast(play->world, NULL, from, to, mask, &hit);
    require(hits == (first <= 1), "it hits %d at %g", hits, first);
    require(rn_distance(hit.position, rn_mix(from, to, MIN(first, 1))) < 1e-6, "it ends elsewhere");
    require(!hits || (fabs(rn_length(hit.normal) - 1) < 1e-9 && rn_dot(hit.normal, line) <= 0),
            "its normal is wrong");
}

static void check_circle(const Play *play, RondaVector centre, double radius, uint32_t mask) {
    RondaNeighbour found[256], few[3];
    int count = ronda_world_within(play->world, NULL, centre, radius, mask, found, 256);
    g_autoptr(GArray) discs = list_discs(play->world, mask);
    int expected = 0;
    for (guint i = 0; i < discs->len; i++) {
        Disc disc = g_array_index(discs, Disc, i);
        if (rn_distance(centre, disc.centre) > radius + disc.radius ||
            (mask & RONDA_MASK_OPAQUE && slow_walls(play, centre, disc.centre) <= 1))
            continue;
        int k = 0;
        while (k < count && !g_str_equal(found[k].name, disc.name))
            k++;
        require(k < count && rn_same(found[k].position, disc.centre), "%s is missed", disc.name);
        expected++;
    }
    require(count == expected, "it finds %d of %d", count, expected);
    require(ronda_world_within(play->world, NULL, centre, radius, mask, few, 3) == count,
            "the room changes the count");
    for (int i = 0; i < count; i++)
        require((!i || found[i - 1].distance <= found[i].distance) &&
                    (i >= 3 || few[i].name == found[i].name),
                "they are out of order");
}

static void check_finding(const RondaWorld *world) {
    const RondaEnemies *all = ronda_world_enemies(world);
    for (int i = 0; i < all->count; i++) {
        RondaEnemy found = ronda_world_find(world, ronda_enemy_id(world, all->handles[i]));
        require(!memcmp(&found, &all->handles[i], sizeof found), "enemy %d is not found", i);
    }
    require(!ronda_world_find(world, "p1").generation, "a player is an enemy");
}

static GBytes *saved(const RondaWorld *world) {
    size_t size = ronda_world_save(world, NULL, 0);
    void *bytes = g_malloc(size);
    return g_bytes_new_take(bytes, ronda_world_save(world, bytes, size));
}

static RondaVector anywhere(GRand *dice, const RondaLevel *level) {
    RondaVector least, most;
    ronda_level_bounds(level, &least, &most);
    double x = g_rand_double_range(dice, least.x, most.x);
    return AT(x, g_rand_double_range(dice, least.y, most.y));
}

TEST_EACH(answers_are_the_slow_ones_and_change_nothing, seeds(18)) {
    g_autofree char *level = scene_level((guint32)_i, _i % 3);
    g_autoptr(Play) asked = play_new(level, "");
    g_autoptr(Play) quiet = play_new(level, "");
    g_auto(Wanderer) first = wanderer_new((guint32)_i, _i % 3);
    g_auto(Wanderer) second = wanderer_new((guint32)_i, _i % 3);
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    for (int tick = 0; tick < 900; tick++) {
        RondaVector from = anywhere(dice, asked->level);
        RondaVector to = anywhere(dice, asked->level);
        uint32_t mask = g_rand_int(dice) & (BODIES | RONDA_MASK_OPAQUE | RONDA_MASK_DEAD);
        check_ray(asked, from, to, mask);
        check_circle(asked, from, g_rand_double_range(dice, 0, 300), mask);
        check_finding(asked->world);
        ronda_world_path(asked->world, (RondaEnemy){0}, 0, NULL, from, NULL, to, NULL, 0);
        if (tick >= 200) {
            wanderer_feed(&first, asked->world);
            wanderer_feed(&second, quiet->world);
        }
        ronda_world_step(asked->world);
        ronda_world_step(quiet->world);
        g_autoptr(GBytes) one = saved(asked->world);
        g_autoptr(GBytes) other = saved(quiet->world);
        require(g_bytes_equal(one, other) && asked->world->minds.field.nearby.awake_count ==
                                                 quiet->world->minds.field.nearby.awake_count,
                "asking has changed tick %d", tick);
    }
}

TEST(sleepers_are_found_through_a_grid_that_has_drifted) {
    g_autoptr(Play) play =
        play_new("<nodes><node id='g' x='0' y='0' next='b' spawn='true' count='400'/>"
                 "<node id='b' x='9000' y='900' next='g'/></nodes>",
                 "0 move p1 0 5000");
    int sorted = 0;
    for (int tick = 0; tick < 200; tick++) {
        play_until(play, tick);
        sorted += play->world->minds.field.nearby.sorted;
        check_circle(play, AT(40 * tick, 4 * tick), 30, BODIES);
        check_ray(play, AT(40 * tick, -50), AT(40 * tick, 950), BODIES);
    }
    ck_assert_int_gt(sorted, 150);
    ck_assert_int_eq(play->world->minds.field.nearby.awake_count, 0);
}

TEST_EACH(a_ray_stops_at_what_its_mask_names, 8) {
    static const struct {
        uint32_t mask;
        RondaThing thing;
        double from, to, end;
        const char *name;
    } rays[] = {
        {RONDA_MASK_OPAQUE, RONDA_THING_DOOR, 0, 900, 200, "gate"},
        {RONDA_MASK_SOLID, RONDA_THING_WALL, 0, 900, 100, "fence"},
        {RONDA_MASK_SOLID, RONDA_THING_OBSTACLE, 210, 900, 290, "cart"},
        {RONDA_MASK_SOLID, RONDA_THING_WALL, 350, 900, 400, NULL},
        {RONDA_MASK_SOLID, RONDA_THING_NONE, 900, 350, 350, NULL},
        {BODIES, RONDA_THING_STRUCTURE, 0, 900, 480, "keep"},
        {BODIES, RONDA_THING_ENEMY, 99, -99, 8, "g"},
        {BODIES, RONDA_THING_PLAYER, 900, 0, 708, "p1"},
    };
    g_autoptr(Play) play = play_new(
        "<walls><wall id='fence' points='-50,100 50,100' blocks-sight='false'/>"
        "<wall points='-50,400 50,400' kind='platform'/></walls>"
        "<doors><door id='gate' points='-50,200 50,200'/></doors>"
        "<structures><structure id='keep' x='0' y='500' radius='20'/></structures>" SENTRY(""),
        "0 obstacle cart 0 300 10; 0 move p1 0 700");
    play_until(play, 1);
    RondaHit hit = {.size = sizeof hit};
    ronda_world_cast(play->world, "", AT(0, rays[_i].from), AT(0, rays[_i].to), rays[_i].mask,
                     &hit);
    ck_assert_int_eq(hit.thing, rays[_i].thing);
    ck_assert_pstr_eq(hit.name, rays[_i].name);
    assert_at(hit.position, 0, rays[_i].end);
    assert_at(hit.normal, 0, !hit.thing ? 0 : rays[_i].to > rays[_i].from ? -1 : 1);
}

TEST(nonsense_finds_nothing) {
    g_autoptr(Play) play = play_new(SENTRY(""), "");
    const RondaWorld *world = play->world;
    ck_assert_int_eq(ronda_world_within(world, NULL, AT(0, 0), INFINITY, BODIES, NULL, 9), 1);
    ck_assert(!ronda_world_within(world, "attic", AT(0, 0), 9, BODIES, NULL, 0));
    ck_assert(!ronda_world_within(world, NULL, AT(0, 0), NAN, BODIES, NULL, 0));
    ck_assert(!ronda_world_cast(world, NULL, AT(NAN, 0), AT(0, 0), BODIES, NULL));
    ck_assert(!ronda_world_cast(world, NULL, AT(9, 9), AT(9, 9), BODIES, NULL));
    ck_assert(
        !ronda_world_path(world, (RondaEnemy){0, 7}, 0, NULL, AT(0, 0), NULL, AT(9, 9), NULL, 0));
    ck_assert(!ronda_world_find(world, NULL).generation && !ronda_world_find(world, "").generation);
}

/* A slalom, with far more corners than a planner gives at a time. */
TEST_EACH(a_long_path_is_whole_and_is_the_one_that_an_enemy_walks, 2) {
    g_autoptr(GString) level = g_string_new("<walls>");
    g_string_append(level, "<wall points='-50,-100 700,-100 700,100 -50,100 -50,-100'/>");
    for (int i = 1; i <= 12; i++)
        g_string_append_printf(level, "<wall points='%d,%d %d,%d'/>", 50 * i, i % 2 ? -100 : 100,
                               50 * i, i % 2 ? 40 : -40);
    g_string_append(level, "</walls>" SENTRY("swims='true' search-time='900'"));
    if (_i) /* With water, a swimmer plans on a roadmap. */
        g_string_append(level, "<areas><area id='pond' points='660,60 690,60 690,90' "
                               "terrain='water'/></areas>");
    g_autoptr(Play) play = play_new(level->str, "1 noise 650 0 900");
    RondaWaypoint points[256];
    int count = ronda_world_path(play->world, play_enemy(play, "g"), 0, NULL, AT(0, 0), NULL,
                                 AT(650, 0), points, 256);
    require(count > 20 && count < 256, "it has %d points", count);
    assert_at(points[0].position, 0, 0);
    assert_at(points[count - 1].position, 650, 0);
    for (int i = 1; i < count; i++)
        require(slow_walls(play, points[i - 1].position, points[i].position) > 1, "it cuts a wall");
    double walked = 0;
    for (int tick = 0; rn_distance(play_position(play, "g"), AT(650, 0)) > 1e-3; tick++) {
        RondaVector before = play_position(play, "g");
        play_until(play, tick);
        walked += rn_distance(before, play_position(play, "g"));
        require(tick < 9000, "it never gets there");
    }
    ck_assert_double_eq_tol(points[count - 1].distance, walked, 0.02 * walked);
    ck_assert(!ronda_world_path(play->world, (RondaEnemy){0}, 0, NULL, AT(0, 0), NULL, AT(650, 300),
                                points, 256));
}

TEST(a_path_minds_locked_doors_and_marks_a_gap) {
    g_autoptr(Play) play =
        play_new("<walls><wall points='100,-30 100,-99 -99,-99 -99,99 100,99 100,30'/></walls>"
                 "<doors><door id='gate' points='100,-30 100,30' locked='true'/></doors>"
                 "<gaps><gap points='0,80 0,120'/></gaps>" SENTRY(""),
                 "1 open gate");
    RondaWaypoint points[16];
    RondaEnemy guard = play_enemy(play, "g");
    int count =
        ronda_world_path(play->world, guard, 0, NULL, AT(0, 0), NULL, AT(120, 0), points, 16);
    ck_assert(count > 3 && !points[1].leap && points[2].leap && !points[3].leap);
    play_until(play, 1);
    ck_assert_int_eq(
        ronda_world_path(play->world, guard, 0, NULL, AT(0, 0), NULL, AT(120, 0), points, 1), 2);
}
