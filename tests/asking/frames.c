/* What a game draws by: frames of any length, and the arrays of velocity, health and gait. */
#include "base/angle.h"
#include "mind/scenes.h"

static void log_events(GString *log, const RondaWorld *world) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (const RondaEvent *event = events; event < events + count; event++)
        g_string_append_printf(log, "%d %s %d %s %s\n", (int)event->tick,
                               ronda_event_name(event->type), event->enemy.index,
                               event->name ? event->name : "", event->by ? event->by : "");
}

TEST_EACH(frames_of_any_length_give_the_ticks_and_events_of_steps, 5) {
    static const int rates[] = {1, 7, 50, 60, 144};
    g_autofree char *level = scene_level((guint32)_i, SCENE_WAR);
    g_autoptr(Play) framed = play_new(level, "");
    g_autoptr(Play) stepped = play_new(level, "");
    g_autoptr(GString) found = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(NULL);
    for (int frame = 0; frame < 20 * rates[_i]; frame++) {
        int due = ronda_world_advance(framed->world, 1.0 / rates[_i]);
        log_events(found, framed->world);
        require(due == 1 || rates[_i] != 60, "a frame of one tick runs %d", due);
        for (; due; due--) {
            ronda_world_step(stepped->world);
            log_events(expected, stepped->world);
        }
    }
    ck_assert_int_eq(ronda_world_tick(framed->world), 1199);
    ck_assert(ronda_world_hash(framed->world) == ronda_world_hash(stepped->world));
    ck_assert(expected->len && g_string_equal(found, expected));
}

TEST(blended_positions_move_evenly_and_a_step_or_a_seek_ends_the_blend) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    const RondaEnemies *all = ronda_world_enemies(play->world);
    ronda_world_advance(play->world, 2.0 / 60);
    for (int frame = 1; frame < 300; frame++) {
        ronda_world_advance(play->world, 1.0 / 144);
        assert_at(all->blended_positions[0], frame * 60.0 / 144, 0);
    }
    ronda_world_step(play->world);
    ck_assert(all->blended_positions[0].x == all->positions[0].x);
    ck_assert_double_eq(ronda_world_blend(play->world), 1);
    ronda_world_seek(play->world, 500);
    ck_assert_int_eq(ronda_world_advance(play->world, NAN) + ronda_world_advance(play->world, -1),
                     0);
    assert_at(all->blended_positions[0], 500, 0);
    ck_assert_int_eq(ronda_world_advance(play->world, INFINITY), 60);
}

TEST(a_blended_facing_turns_the_short_way) {
    g_autoptr(Play) play = play_new(SENTRY("look-angle='90' look-time='1.01'"), "");
    for (int frame = 0; frame < 500; frame++) {
        ronda_world_advance(play->world, 1.0 / 144);
        double facing = ronda_world_enemies(play->world)->blended_facings[0];
        require(facing >= 0 && facing < 360 && (facing < 46 || facing > 314), "it faces %g",
                facing);
    }
}

static void require_same_arrays(const RondaWorld *one, const RondaWorld *other) {
    const RondaEnemies *a = ronda_world_enemies(one);
    const RondaEnemies *b = ronda_world_enemies(other);
    for (int i = 0; i < a->count; i++)
        require(rn_same(a->velocities[i], b->velocities[i]) && a->healths[i] == b->healths[i] &&
                    a->gaits[i] == b->gaits[i],
                "enemy %d differs at tick %d", i, (int)ronda_world_tick(one));
}

static void require_restorable(const Play *play, RondaWorld *other) {
    size_t size = ronda_world_save(play->world, NULL, 0);
    g_autofree void *bytes = g_malloc(size);
    ronda_world_save(play->world, bytes, size);
    require(ronda_world_restore(other, bytes, size, NULL), "it does not restore");
    require_same_arrays(play->world, other);
}

/* Off the rails a velocity is the last step, and on them the next, which differs at a node. */
TEST_EACH(the_arrays_agree_with_minds_and_moves_and_outlive_a_restore, seeds(12)) {
    g_autofree char *level = scene_level((guint32)_i, _i % 3);
    g_autoptr(Play) play = play_new(level, "");
    g_autoptr(Play) other = play_new(level, "");
    g_auto(Wanderer) wanderer = wanderer_new((guint32)_i, _i % 3);
    const RondaEnemies *all = ronda_world_enemies(play->world);
    for (int tick = 0; tick < 1200; tick++) {
        int count = tick ? all->count : 0;
        g_autofree RondaVector *was = g_memdup2(all->positions, all->count * sizeof *was);
        g_autofree RondaEnemy *who = g_memdup2(all->handles, all->count * sizeof *who);
        wanderer_feed(&wanderer, play->world);
        ronda_world_step(play->world);
        for (int i = 0; i < count; i++) {
            RondaMind mind = {.size = sizeof mind};
            RondaPatrol patrol = {.size = sizeof patrol};
            if (!ronda_enemy_mind(play->world, who[i], &mind))
                continue;
            ronda_enemy_patrol(play->world, who[i], &patrol);
            RondaVector moved = rn_scale(rn_subtract(all->positions[i], was[i]), 60);
            require(all->healths[i] == mind.health, "its health is stale at tick %d", tick);
            require(rn_distance(moved, all->velocities[i]) < 1e-6 || mind.health <= 0 ||
                        (mind.state == RONDA_STATE_PATROL && !patrol.elapsed),
                    "enemy %d moves otherwise at tick %d", i, tick);
            require((all->gaits[i] == RONDA_GAIT_WALKING) == (rn_length(all->velocities[i]) > 0),
                    "its gait is %s", ronda_gait_name(all->gaits[i]));
        }
        if (tick % 7 == 0)
            require_restorable(play, other->world);
    }
}

TEST(a_paused_walker_stands_and_a_sleeper_shows_new_settings) {
    const char *level = WALKER("");
    g_autoptr(Play) play = play_new(
        level, "10 pause g; 20 resume g; 30 set t speed 90 defaults; 30 set t health 40 defaults");
    g_autoptr(Play) other = play_new(level, "");
    const RondaEnemies *all = ronda_world_enemies(play->world);
    for (int tick = 0; tick < 40; tick++) {
        play_until(play, tick);
        assert_at(all->velocities[0], tick >= 30 ? 90 : tick >= 10 && tick < 20 ? 0 : 60, 0);
        ck_assert_double_eq(all->healths[0], tick >= 30 ? 40 : 100);
        require_restorable(play, other->world);
    }
}

#define SIDE(body) "<level version='1' view='side'>" body "</level>"
#define FLOOR "<walls><wall points='-99,100 400,100'/></walls>"
#define LEDGES "<walls><wall points='-99,100 40,100'/><wall points='80,70 300,70'/></walls>"
#define TRIP(x, y, settings, to_x, to_y)                                                           \
    "<nodes><node id='g' x='" #x "' y='" #y "' next='b' spawn='true' wait='1' " settings "/>"      \
    "<node id='b' x='" #to_x "' y='" #to_y "' next='b'/></nodes>"
#define HUNTER(x, y, settings) "<nodes>" POST("g", x, y, "aggro-radius='900' " settings) "</nodes>"
#define AREA(terrain, points)                                                                      \
    "<areas><area id='a' terrain='" terrain "' points='" points "'/></areas>"

static const struct {
    const char *level;
    const char *script;
    const char *gaits;
} journeys[] = {
    {TRIP(0, 0, "", 60, 0), "", "standing walking standing"},
    {TRIP(0, 0, "moves='fly'", 60, 0), "", "flying"},
    {TRIP(0, 0, "moves='hop'", 45, 0), "", "standing walking jumping walking jumping standing"},
    {AREA("water", "20,-50 40,-50 40,50 20,50") TRIP(0, 0, "swims='true' air='0'", 60, 0), "",
     "standing walking swimming walking standing"},
    {"<walls><wall points='40,-50 80,-50 80,50 40,50' closed='true' height='30'/></walls>" AREA(
         "ladder", "20,-20 50,-20 50,20 20,20") TRIP(0, 0, "climbs='true'", 60, 0),
     "", "standing walking climbing walking standing"},
    {"<walls><wall points='100,-99 -99,-99 -99,99 100,99 100,-99'/></walls>"
     "<gaps><gap points='80,0 120,0'/></gaps>" HUNTER(0, 0, ""),
     "0 move p1 200 0", "standing walking jumping walking standing"},
    {"<walls><wall points='100,-99 -99,-99 -99,99 100,99 100,-99'/></walls>"
     "<gaps><gap points='80,0 120,0'/></gaps>" TRIP(0, 0, "link='path'", 200, 0),
     "", "standing walking jumping walking standing"},
    {SIDE(LEDGES TRIP(10, 92, "", 100, 62)), "", "standing walking jumping standing"},
    {SIDE(LEDGES HUNTER(-50, 92, "")), "0 move p1 200 62",
     "standing walking jumping walking standing"},
    {SIDE(FLOOR TRIP(0, 92, "moves='hop'", 45, 92)), "",
     "standing walking jumping walking jumping standing"},
    {SIDE(FLOOR AREA("ladder", "-10,0 10,0 10,100 -10,100") TRIP(0, 92, "climbs='true'", 0, -8)),
     "", "standing climbing standing"},
    {SIDE(FLOOR HUNTER(0, 0, "moves='fly'")), "9 damage g p1 999", "flying jumping standing"},
};

TEST_EACH(gaits_follow_the_ground_and_events_mark_each_jump, G_N_ELEMENTS(journeys)) {
    g_autoptr(Play) play = play_new(journeys[_i].level, journeys[_i].script);
    g_autoptr(Play) other = play_new(journeys[_i].level, "");
    const RondaEnemies *all = ronda_world_enemies(play->world);
    g_autoptr(GString) gaits = g_string_new(ronda_gait_name(all->gaits[0]));
    for (int tick = 0; tick < 400; tick++) {
        RondaGait last = all->gaits[0];
        RondaVector next = rn_add(all->positions[0], rn_scale(all->velocities[0], 1.0 / 60));
        play_until(play, tick);
        int32_t count;
        const RondaEvent *events = ronda_world_events(play->world, &count);
        int rises = last == RONDA_GAIT_FLYING ? all->gaits[0] == RONDA_GAIT_JUMPING : 0;
        for (int i = 0; i < count; i++)
            rises +=
                (events[i].type == RONDA_EVENT_TAKE_OFF) - (events[i].type == RONDA_EVENT_LAND);
        require(rises == (all->gaits[0] == RONDA_GAIT_JUMPING) - (last == RONDA_GAIT_JUMPING),
                "the events of tick %d do not fit", tick);
        if (all->gaits[0] != last)
            g_string_append_printf(gaits, " %s", ronda_gait_name(all->gaits[0]));
        if (!*journeys[_i].script) {
            assert_at(all->positions[0], next.x, next.y);
            ronda_world_seek(other->world, tick);
            require_same_arrays(play->world, other->world);
        }
        require_restorable(play, other->world);
    }
    ck_assert_str_eq(gaits->str, journeys[_i].gaits);
}
