/* Senses and harm among models, where one floor lies over another. */
#include "floors/blocks.h"
#include "snapshot/saving.h"

#define AT(place) "<nodes><node id='g' next='g' spawn='true' sight-angle='360' " place "/></nodes>"
#define BELOW AT("x='5' y='15' sight-range='20' speed='0.001'")
#define ARCHER(place)                                                                              \
    "<weapons><weapon id='w' kind='shot' attack-range='20' shot-speed='6'/></weapons>" TYPE(       \
        "<carry weapon='w'/>") AT(place " enemy='t' sight-range='20' speed='0.001'")
#define UPSTAIRS(element, settings)                                                                \
    "<" element "s><" element " id='u' z='3' " settings "/></" element "s>"
#define SQUARE "points='1,8 4,8 4,11 1,11' height='2' "

static const Story stories[] = {
    {"A floor hides", BELOW, "0 move p1 6 15 z=3; 9 move p1 6 15", 9, "target", "9 g target p1"},
    {"And stops a blow", AT("x='5' y='15' aggro-radius='9' attack-range='9' speed='0.001'"),
     "0 move p1 6 15 z=3", 99, "hit", ""},
    {"One at the balcony's edge is seen from the yard", AT("x='18' y='15' sight-range='20'"),
     "0 move p1 2 15 z=3; 9 move p1 11 15 z=3", 9, "target", "9 g target p1"},
    {"And is shot there", ARCHER("x='18' y='15'"), "0 move p1 11 15 z=3", 99, "hit",
     "~ g hit p1 10"},
    {"An archer shoots down from there", ARCHER("x='11.5' y='15' z='3'"), "0 move p1 16 15", 70,
     "hit", "~ g hit p1 10"},
    {"A floor stops a shot", BELOW, "0 move p1 6 15 z=3; 1 shoot p1 5 15 3", 60, "hurt", ""},
    {"And a blast", BELOW, "0 grenade 6 15 9 3 z=3; 1 grenade 6 15 9 5", 99, "hurt", "91 hurt g 5"},
    {"But no noise", BELOW, "0 noise 6 15 3 z=3; 9 noise 6 15 4 z=3", 9, "state",
     "9 g search noise"},
    {"A floor casts a shadow",
     "<areas><area id='a' points='0,0 30,0 30,20 0,20' light='0'/></areas>"
     "<lamp x='8' y='15' z='3' radius='20'/><lamp x='8' y='15' lit='false' light-on='s'/>" BELOW,
     "0 move p1 7 15; 9 signal s", 9, "target", "9 g target p1"},
    {"A hiding place has its storey", UPSTAIRS("area", SQUARE "hiding='true'") BELOW,
     "0 move p1 2 9", 9, "target", "0 g target p1"},
    {"A camera looks down from the balcony, and stays there",
     AT("x='11.5' y='15' z='3.5' moves='none' sight-range='20'"), "0 move p1 18 15", 300, "state",
     "0 g chase noticed"},
    {"An area has its storey", UPSTAIRS("area", SQUARE "on-enter='in' on-leave='out'"),
     "0 move p1 2 9; 5 move p1 2 9 z=3; 9 move p1 2 9", 9, "signal", "5 signal in, 9 signal out"},
    {"So has a hazard", UPSTAIRS("area", SQUARE "hazard='2'"), "0 move p1 2 9; 0 move p2 2 9 z=3",
     30, "hurt", "29 hurt p2 1"},
    {"And a goal", UPSTAIRS("goal", "x='2' y='9'"), "0 move p1 2 9; 5 move p1 2 9 z=3", 9, "goal",
     "5 goal p1 u"},
    {"And a structure", BELOW UPSTAIRS("structure", "x='6' y='15'"), "", 60, "target hit", ""},
    {"A door has its own heights", BELOW UPSTAIRS("door", "points='8,0 8,20' height='2'"),
     "0 move p1 10 15", 0, "target", "0 g target p1"},
};

static Play *play_house(const char *level, const char *script) {
    g_autofree Blocks *house = house_new();
    return play_level(blocks_level(house, "", level), script);
}

TEST_EACH(each_floor_keeps_to_itself, RN_COUNT(stories)) {
    const Story *story = &stories[_i];
    g_autoptr(Play) play = play_house(story->level, story->script);
    play_until(play, story->ticks);
    play_expect(play, story->about, story->types, story->expected);
}

TEST(a_player_stands_on_what_it_is_said_to_be_in) {
    g_autoptr(Play) play = play_house(
        "",
        "0 move a 20 15 z=-9; 0 move b 12.2 3 z=1.5; 0 move c 5 15 z=0.5 H=1; 0 move d 5 15 z=2.8");
    play_until(play, 0);
    const double feet[] = {0, 3, 0.5, 3};
    RondaPlayer player = {.size = sizeof player};
    for (int i = 0; i < RN_COUNT(feet); i++) {
        ck_assert(ronda_world_player(play->world, i, &player));
        ck_assert_double_eq_tol(player.z, feet[i], 1e-9);
        ck_assert_double_eq(player.height, i == 2 ? 1 : 1.8);
    }
}

TEST(a_baked_wall_cannot_be_taken_away) {
    g_autoptr(Play) play = play_house(WALL("20,0 20,5", "id='w'"), "");
    RondaInput input = {sizeof input, RONDA_INPUT_REMOVE_WALL, "w"};
    RondaError error;
    ck_assert(!ronda_world_tell(play->world, &input, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_BAKED_WALL);
    assert_contains(error.message, "door");
}

#define SKIRMISH                                                                                   \
    "0 move p1 11 15 z=3 H=1.5; 5 obstacle o 20 18 0.5 H=4; 6 grenade 3 3 2 5 z=3; "               \
    "20 shoot p1 18 15 2; 90 move p1 2 15 z=3"

TEST_EACH(a_restored_fight_goes_on_the_same, 4) {
    g_autoptr(Play) play = play_house(ARCHER("x='18' y='15'"), SKIRMISH);
    g_autoptr(Play) copy = play_house(ARCHER("x='18' y='15'"), SKIRMISH);
    int64_t saved = 25 + 40 * _i;
    play_until(play, saved);
    g_autoptr(GBytes) snapshot = snapshot_of(play->world);
    restore(copy->world, snapshot);
    copy->next = copy->script + (play->next - play->script);
    for (int64_t tick = saved + 1; tick < 300; tick++) {
        play_until(play, tick);
        play_until(copy, tick);
        assert_worlds_alike(play->world, copy->world, TRUE);
    }
    g_autoptr(GBytes) ends = snapshot_of(play->world);
    g_autoptr(GBytes) copy_ends = snapshot_of(copy->world);
    ck_assert(g_bytes_equal(ends, copy_ends));
}

TEST(the_hash_tells_storeys_apart) {
    g_autoptr(Play) low = play_house("", "0 move p1 5 5");
    g_autoptr(Play) high = play_house("", "0 move p1 5 5 z=3");
    play_until(low, 0);
    play_until(high, 0);
    ck_assert(ronda_world_hash(low->world) != ronda_world_hash(high->world));
}

TEST(a_game_and_a_replica_read_the_heights_of_shots_and_grenades) {
    g_autoptr(Play) play = play_house(ARCHER("x='18' y='15'"), SKIRMISH);
    play_until(play, 15);
    RondaMissile missile = {.size = sizeof missile};
    RondaHazard hazard = {.size = sizeof hazard};
    ck_assert(ronda_world_missile(play->world, 0, &missile));
    ck_assert(ronda_world_hazard(play->world, 0, &hazard));
    double climb = (3 + 0.9 * 1.5 - 0.9 * 1.8) / 7;
    ck_assert_double_eq_tol(missile.z, 0.9 * 1.8 + (18 - missile.position.x) * climb, 1e-9);
    ck_assert_double_eq_tol(missile.velocity_z, -missile.velocity.x * climb, 1e-9);
    ck_assert_double_eq(hazard.z, 3);
    ck_assert_double_eq(play_mind(play, "g").seen_z, 3);

    RondaBroadcast *broadcast = ronda_broadcast_new(play->world, NULL, NULL);
    RondaReplica *replica = ronda_replica_new(NULL, NULL);
    size_t size;
    const void *welcome = ronda_broadcast_welcome(broadcast, &size);
    ck_assert(ronda_replica_receive(replica, welcome, size, NULL));
    const double heights[] = {
        [RONDA_ACTOR_PLAYER] = 3, [RONDA_ACTOR_MISSILE] = missile.z, [RONDA_ACTOR_GRENADE] = 3};
    int count = 0;
    for (RondaActor actor = {.size = sizeof actor}; ronda_replica_actor(replica, count, &actor);
         count++)
        ck_assert_double_eq_tol(actor.z, heights[actor.kind], 1.0 / 64);
    ck_assert_int_eq(count, 4);
    ronda_replica_free(replica);
    ronda_broadcast_free(broadcast);
}

TEST(one_off_its_rails_is_put_on_a_floor_that_an_edit_has_lowered) {
    g_autofree Blocks *house = house_new();
    g_autoptr(Play) play =
        play_level(blocks_level(house, "", AT("x='5' y='15'")), "0 place g 3 9 z=3; 1 pause g");
    play_until(play, 5);
    house->blocks[1].most.x = 1;
    g_autoptr(Play) edited = play_level(blocks_level(house, "", AT("x='5' y='15'")), "");
    g_autoptr(GBytes) snapshot = snapshot_of(play->world);
    restore(edited->world, snapshot);
    ck_assert_double_eq(play_feet(edited, 0).z, 0);
    g_autofree char *changes = changes_of(edited->world);
    assert_contains(changes, "moved enemy g");
}
