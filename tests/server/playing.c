/* Honest clients of the example server. */
#include "server/rig.h"
#include "server/zone.h"

static RondaVector place_of(const Link *link) {
    RondaActor actor;
    return link_find_player(link, &actor) ? actor.position : (RondaVector){NAN, NAN};
}

static void hang_up(Link *link) {
    link_close(link);
    *link = (Link){.ending = "closed"};
}

TEST(a_zone_lives_from_its_first_player_to_its_last_and_shares_nothing) {
    test_write("east.xml", QUIET_LEVEL);
    test_write("west.xml", QUIET_LEVEL);
    g_auto(Rig) rig = rig_start();
    Link *first = rig_join(&rig, "east");
    rig_await_line(&rig, "zone east: loaded");
    Link *second = rig_join(&rig, "east");
    Link *elsewhere = rig_join(&rig, "west");
    rig_until(&rig, count_actors(first, RONDA_ACTOR_PLAYER) == 2);
    ck_assert_str_ne(first->player, second->player);
    ck_assert_int_eq(count_actors(elsewhere, RONDA_ACTOR_PLAYER), 1);

    hang_up(first);
    rig_until(&rig, count_actors(second, RONDA_ACTOR_PLAYER) == 1);
    hang_up(second);
    rig_await_line(&rig, "zone east: freed");
    rig_play(&rig, elsewhere, 6);
    rig_join(&rig, "east");
    rig_await_line(&rig, "zone east: loaded");
}

TEST(steps_that_come_at_once_are_walked_at_a_players_pace_and_stop_at_walls) {
    export_text("<level version='1'><walls><wall points='-50,70 500,70'/></walls>"
                "<nodes><node id='a' x='900' y='900' next='a' spawn='true'/></nodes>"
                "<intruder x='0' y='0' speed='120' radius='10'/></level>",
                "yard.xml");
    g_auto(Rig) rig = rig_start();
    Link *link = rig_join(&rig, "yard");
    int64_t start = ronda_replica_newest_tick(link->replica);
    for (int i = 0; i < 50; i++)
        link_ask(link, REQUEST_STEP, (RondaVector){0, 1});
    rig_until(&rig, place_of(link).y > 55);
    ck_assert_int_ge(ronda_replica_newest_tick(link->replica) - start, 25);
    rig_play(&rig, link, 40);
    ck_assert_double_eq_tol(place_of(link).y, 60, 0.1);
}

static RondaActor first_actor(const Link *link) {
    RondaActor actor = {.size = sizeof actor};
    ronda_replica_actor(link->replica, 0, &actor);
    return actor;
}

TEST(a_shot_hurts_a_guard_who_kills_the_player_who_comes_back) {
    export_text("<level version='1'><nodes><node id='a' x='60' y='0' next='a' spawn='true' "
                "facing='0' speed='200' damage='500'/></nodes><intruder x='0' y='0'/></level>",
                "duel.xml");
    g_auto(Rig) rig = rig_start();
    Link *link = rig_join(&rig, "duel");
    link_ask(link, REQUEST_SHOOT, (RondaVector){1, 0});
    rig_until(&rig, first_actor(link).health < 1);
    RondaActor own;
    rig_until(&rig, link_find_player(link, &own) && own.state == RONDA_STATE_DEAD);
    link_ask(link, REQUEST_STEP, (RondaVector){1, 0});
    rig_play(&rig, link, 30);
    ck_assert_double_eq(place_of(link).x, 0);
    rig_until(&rig, link_find_player(link, &own) && own.health == 1);
}

TEST(a_zone_has_so_many_seats_and_gives_a_vacant_one_out_again) {
    test_write("yard.xml", QUIET_LEVEL);
    Zone *zone = zone_open((ZonePlan){".", "yard", .replay_ticks = -1});
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        ck_assert_int_eq(zone_enter(zone, 1 + seat), seat);
    ck_assert_int_eq(zone_enter(zone, 1000), -1);
    zone_leave(zone, 7);
    ck_assert_int_eq(zone_enter(zone, 1001), 7);
    zone_close(zone);
    ck_assert(zone_free(zone));
}

TEST(a_zone_that_does_not_load_sends_its_clients_away_and_is_named) {
    test_write("broken.xml", "<level version='1'>\n<nodez/></level>");
    g_auto(Rig) rig = rig_start();
    Link *link = rig_connect(&rig, rig.address, "broken");
    rig_until(&rig, link->ending);
    ck_assert_str_eq(link->ending, farewell_text(FAREWELL_NO_ZONE));
    rig_await_line(&rig, "broken.xml:2: unknown element");
}

/* Stands between one client and the server, and loses every tenth datagram or so each way. */
typedef struct Relay {
    ENetSocket socket;
    ENetAddress server;
    ENetAddress client;
    GRand *dice;
    int lost[2];
} Relay;

static void relay_pump(void *context) {
    Relay *relay = context;
    uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
    ENetAddress from;
    for (int size; (size = enet_socket_receive(relay->socket, &from,
                                               &(ENetBuffer){bytes, sizeof bytes}, 1)) > 0;) {
        bool inward = from.port != relay->server.port;
        if (inward)
            relay->client = from;
        if (g_rand_double(relay->dice) < 0.1)
            relay->lost[inward]++;
        else
            enet_socket_send(relay->socket, inward ? &relay->server : &relay->client,
                             &(ENetBuffer){bytes, (size_t)size}, 1);
    }
}

/* The players are far from the fight, so a world without them is where the server's is. */
static void require_same_places(const Link *link, RondaWorld *world) {
    while (ronda_world_tick(world) < ronda_replica_newest_tick(link->replica))
        ronda_world_step(world);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    require(count_actors(link, RONDA_ACTOR_ENEMY) == enemies->count, "enemies are missing");
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; i < enemies->count; i++)
        require(ronda_replica_actor(link->replica, i, &actor) &&
                    g_str_equal(actor.name, ronda_enemy_id(world, enemies->handles[i])) &&
                    rn_distance(actor.position, enemies->positions[i]) <= 0.5 &&
                    actor.state == enemies->states[i],
                "%s is not where the server has it", actor.name);
}

TEST(a_late_joiner_who_loses_a_tenth_of_the_packets_shows_every_enemy_where_the_server_has_it) {
    export_text("<level version='1'><nodes>"
                "<node id='red' x='0' y='0' next='blue' spawn='true' count='20' faction='red'/>"
                "<node id='blue' x='900' y='40' next='red' spawn='true' count='21' faction='blue'/>"
                "<node id='calm' x='0' y='3000' next='far' spawn='true' count='80' faction='red'/>"
                "<node id='far' x='300' y='3000' next='calm' wait='0.5'/>"
                "</nodes><intruder x='9000' y='9000'/></level>",
                "war.xml");
    g_autoptr(RondaLevel) level = ronda_level_load("war.xml", NULL, NULL);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    g_auto(Rig) rig = rig_start();
    rig_play(&rig, rig_join(&rig, "war"), 45);

    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    Relay relay = {enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM), rig.address, .dice = dice};
    ENetAddress address = {rig.address.host};
    ck_assert(enet_socket_bind(relay.socket, &address) == 0 &&
              enet_socket_get_address(relay.socket, &address) == 0 &&
              enet_socket_set_option(relay.socket, ENET_SOCKOPT_NONBLOCK, 1) == 0);
    rig.pump = relay_pump;
    rig.pumped = &relay;
    Link *late = rig_connect(&rig, address, "war");
    rig_until(&rig, ronda_replica_newest_tick(late->replica) > 0);
    while (relay.lost[0] < 5 || relay.lost[1] < 5) {
        require_same_places(late, world);
        rig_play(&rig, late, 1);
    }
    rig_until(&rig, ronda_replica_newest_tick(late->replica) >=
                        ronda_replica_newest_tick(rig.links[0].replica));
    require_same_places(late, world);
    ck_assert_int_ne(ronda_world_enemies(world)->states[0], RONDA_STATE_PATROL);
    enet_socket_destroy(relay.socket);
}

TEST(the_boss_fight_has_the_hash_that_ronda_gives_it) {
    export_source("examples/levels/boss.ronda", "boss.xml");
    g_autofree char *source = test_source("examples/levels/boss.jsonl");
    g_autofree char *inputs = test_read(source);
    test_write("boss.jsonl", inputs);
    g_auto(Run) ronda =
        run_ronda("simulate", "boss.xml", "--inputs", "boss.jsonl", "--ticks", "3600", "--hash");
    ck_assert_uint_eq(strlen(ronda.out), 17);
    g_auto(Run) server = run_example("server/server", ".", "--replay", "boss", "--ticks", "3600");
    ck_assert_msg(server.status == 0, "%s", server.err);
    assert_contains(server.out, ronda.out);
}
