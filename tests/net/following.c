/* A replica shows what the world holds, at every tick and between them. */
#include "net/show.h"

#include "level/sharing.h"

#define WALKER(settings)                                                                           \
    "<nodes><node id='a' x='0' y='0' next='b' spawn='true' " settings "/>"                         \
    "<node id='b' x='600' y='0' next='a' wait='1'/></nodes>"

static RondaRecording *recording_beside(const char *level_path) {
    g_autofree char *path =
        g_strdup_printf("%.*s.jsonl", (int)(strrchr(level_path, '.') - level_path), level_path);
    g_autofree char *text = NULL;
    gsize size = 0;
    g_file_get_contents(path, &text, &size, NULL);
    return text ? ronda_recording_parse(text, size, path, NULL, NULL) : NULL;
}

static void require_twins(const RondaReplica *one, const RondaReplica *other) {
    RondaActor a = {.size = sizeof a};
    RondaActor b = a;
    for (int32_t i = 0; ronda_replica_actor(one, i, &a); i++)
        require(ronda_replica_actor(other, i, &b) && a.kind == b.kind &&
                    rn_same(a.position, b.position) && a.z == b.z && a.facing == b.facing &&
                    a.radius == b.radius && a.health == b.health && a.moving == b.moving,
                "%s differs at tick %g", a.name, ronda_replica_tick(one));
}

/* Every hundred ticks another replica joins, in the middle of a packet. */
static void follow(const char *path) {
    g_auto(Show) show = show_of(level_load(path, NULL));
    RondaRecording *recording = recording_beside(path);
    g_autoptr(RondaReplica) late = show_join(&show);
    for (int tick = 0; tick < 2400; tick++) {
        require(!recording || ronda_recording_feed(recording, show.world, NULL), "%s", path);
        if (tick % 100 == 50) {
            ronda_world_step(show.world);
            ronda_broadcast_note(show.broadcast, NULL);
            ronda_replica_free(late);
            late = show_join(&show);
            continue;
        }
        show_send(&show, 1);
        require_faithful(&show, show.replica);
        require(ronda_replica_receive(late, show.packet, show.size, NULL) &&
                    ronda_replica_show(late, tick, NULL),
                "%s", path);
        require_twins(show.replica, late);
    }
    ronda_recording_free(recording);
}

TEST(every_example_is_followed_alike_from_the_start_and_by_late_joiners) {
    g_auto(GStrv) paths = test_examples();
    for (char **path = paths; *path; path++)
        follow(*path);
}

TEST(a_pause_a_death_a_change_of_layer_and_a_seek_are_followed) {
    g_auto(Show) show = show_of(test_level(
        "<layers><layer id='roof'/></layers>" WALKER("turn-speed='100' look-angle='90'")));
    const RondaInput inputs[] = {
        {sizeof *inputs, RONDA_INPUT_PAUSE, "a"},
        {sizeof *inputs, RONDA_INPUT_RESUME, "a"},
        {sizeof *inputs, RONDA_INPUT_MOVE, "p", .position = {-900, 0}, .z = 7},
        {sizeof *inputs, RONDA_INPUT_MOVE, "p", .position = {-900, 0}, .layer = "roof"},
        {sizeof *inputs, RONDA_INPUT_GRENADE, .position = {0, 900}, .radius = 9},
        {sizeof *inputs, RONDA_INPUT_LEAVE, "p"},
        {sizeof *inputs, RONDA_INPUT_DAMAGE, "a", .amount = 1000},
    };
    for (int i = -1; i <= RN_COUNT(inputs); i++) {
        if (i >= 0)
            ck_assert(i < RN_COUNT(inputs) ? ronda_world_tell(show.world, &inputs[i], NULL)
                                           : ronda_world_seek(show.world, 20));
        for (int tick = 0; tick < 70; tick++) {
            show_send(&show, 1);
            require_faithful(&show, show.replica);
        }
    }
    ck_assert_int_eq(actor_named(show.replica, "a").state, RONDA_STATE_PATROL);
}

TEST(between_two_ticks_an_actor_is_between_their_poses) {
    g_auto(Show) show = show_of(test_level(WALKER("facing='0'")));
    show_send(&show, 700);
    ronda_replica_show(show.replica, 10.25, NULL);
    RondaActor actor = actor_named(show.replica, "a");
    ck_assert(actor.moving);
    ck_assert_double_eq_tol(actor.position.x, 10.25, 1e-9);
    ronda_replica_show(show.replica, 599.5, NULL);
    ck_assert_double_eq_tol(actor_named(show.replica, "a").position.x, 599.5, 1e-9);
    ronda_replica_show(show.replica, 659.5, NULL);
    ck_assert_double_eq_tol(fmod(actor_named(show.replica, "a").facing, 180), 90, 1e-9);
    ronda_replica_show(show.replica, 3, NULL);
    ck_assert_double_eq(ronda_replica_tick(show.replica), 659.5);
}

TEST(the_clock_keeps_its_delay_smoothly_waits_for_packets_and_leaps_when_far_behind) {
    g_auto(Show) show = show_of(test_level(WALKER("")));
    const double frame = 1.0 / 120;
    for (int i = 0; i < 1200; i++) {
        if (i % 6 == 0)
            show_send(&show, 3);
        double before = ronda_replica_tick(show.replica);
        ronda_replica_advance(show.replica, frame, NULL);
        double shown = ronda_replica_tick(show.replica);
        double behind = (double)ronda_world_tick(show.world) - shown;
        require(i < 600 || (fabs(shown - before - 0.5) < 0.03 && fabs(behind - 6) < 2.5),
                "frame %d moved %g and is %g behind", i, shown - before, behind);
    }
    for (int i = 0; i < 120; i++)
        ronda_replica_advance(show.replica, frame, NULL);
    ck_assert_double_eq(ronda_replica_tick(show.replica), 599);
    show_send(&show, 300);
    ronda_replica_advance(show.replica, frame, NULL);
    ck_assert_double_eq(ronda_replica_tick(show.replica), 893);
}

TEST(a_newcomer_in_an_old_place_has_another_generation) {
    g_auto(Show) show = show_of(test_level(WALKER("")));
    RondaInput input = {sizeof input, RONDA_INPUT_MOVE, "p", .position = {-900, 0}};
    uint32_t generations[2];
    for (int i = 0; i < 3; i++) {
        input.type = i == 1 ? RONDA_INPUT_LEAVE : RONDA_INPUT_MOVE;
        ronda_world_tell(show.world, &input, NULL);
        show_send(&show, 2);
        require_faithful(&show, show.replica);
        if (i != 1)
            generations[i / 2] = actor_named(show.replica, "p").generation;
    }
    ck_assert(generations[0] != generations[1]);
    ck_assert(!ronda_replica_actor(show.replica, 2, &(RondaActor){sizeof(RondaActor)}));
}

TEST_EACH(heights_are_followed, 2) {
    g_auto(Show) show = show_of(test_level(_i ? WALKER("moves='hop' hop-height='16'")
                                              : WALKER("moves='fly' altitude='32'")));
    double highest = 0;
    size_t bytes = 0;
    for (int tick = 0; tick < 600; tick++) {
        bytes += show_send(&show, 1);
        require_faithful(&show, show.replica);
        highest = fmax(highest, actor_named(show.replica, "a").z);
    }
    ck_assert_double_eq_tol(highest, _i ? 16 : 32, 0.6);
    ck_assert(_i || bytes < 60);
}

TEST(a_replica_has_gaits_and_wind_ups) {
    g_auto(Show) show = show_of(test_level(WALKER("wind-up='0.5' moves='hop'")));
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1", .position = {200, 0}};
    ck_assert(ronda_world_tell(show.world, &move, NULL));
    unsigned gaits = 0;
    int winding = 0;
    for (int tick = 0; tick < 240; tick++) {
        show_send(&show, 1);
        require_faithful(&show, show.replica);
        gaits |= 1U << actor_named(show.replica, "a").gait;
        winding += actor_named(show.replica, "a").winding_up;
    }
    ck_assert_int_eq(winding, 30);
    ck_assert_uint_eq(gaits,
                      1 << RONDA_GAIT_STANDING | 1 << RONDA_GAIT_WALKING | 1 << RONDA_GAIT_JUMPING);
}

TEST(a_wall_that_is_taken_away_is_a_breach_until_it_is_put_back) {
    g_auto(Show) show =
        show_of(test_level("<walls><wall id='east' points='9,9 9,90'/><wall id='west' layer='up' "
                           "points='-9,9 -9,90'/></walls>" WALKER("")));
    const RondaInput inputs[] = {{sizeof *inputs, RONDA_INPUT_REMOVE_WALL, "east"},
                                 {sizeof *inputs, RONDA_INPUT_REMOVE_WALL, "west"},
                                 {sizeof *inputs, RONDA_INPUT_RESTORE_WALL, "east"}};
    for (int i = 0; i < RN_COUNT(inputs); i++) {
        ck_assert(ronda_world_tell(show.world, &inputs[i], NULL));
        show_send(&show, 1);
        require_faithful(&show, show.replica);
        g_autoptr(RondaReplica) late = show_join(&show);
        require_faithful(&show, late);
    }
    ck_assert_str_eq(actor_named(show.replica, "west").layer, "up");
    ck_assert_int_eq(show_send(&show, 5), 0);
    ck_assert(ronda_world_seek(show.world, 0));
    show_send(&show, 1);
    require_faithful(&show, show.replica);
}

TEST_EACH(a_server_that_advances_by_frames_keeps_its_replicas_in_time, 2) {
    g_auto(Show) show = show_of(test_level(WALKER("aggro-radius='500'")));
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p", .position = {300, 300}};
    for (int frame = 0; frame < 100; frame++) {
        move.position.x++;
        ck_assert(ronda_world_tell(show.world, &move, NULL));
        ronda_world_advance(show.world, _i ? 1.0 / 144 : 1.0 / 25);
        ck_assert(ronda_broadcast_note(show.broadcast, NULL));
        show_send(&show, 0);
        ck_assert_int_eq(ronda_replica_newest_tick(show.replica), ronda_world_tick(show.world));
        require_faithful(&show, show.replica);
    }
}
