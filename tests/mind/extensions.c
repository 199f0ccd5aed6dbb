/* Other brains: behaviour trees, and a game's own code in each socket. */
#include "mind/play.h"

#define TREE(body, settings)                                                                       \
    "<trees><tree id='b'>" body "</tree></trees>" SENTRY("tree='b' " settings)
#define WHEN(condition) "<sequence><condition " condition "/><action name='stand'/></sequence>"
#define FAR "0 move p1 100 0"

static const struct {
    const char *level;
    const char *script; /* The condition fails at tick 5, and holds at tick 70. */
} conditions[] = {
    {TREE(WHEN("name='has-target'"), ""), "9 move p1 100 0"},
    {TREE(WHEN("name='has-target' not='true'"), ""), FAR "; 9 leave p1"},
    {TREE(WHEN("name='sees-target'"), ROOTED), FAR "; 1 move p1 900 0; 9 move p1 100 0"},
    {TREE(WHEN("name='target-is-player'"), ""), "9 move p1 100 0"},
    {TREE(WHEN("name='in-reach'"), ROOTED), FAR "; 9 move p1 24 0"},
    {TREE(WHEN("name='target-within' value='50'"), ROOTED), FAR "; 9 move p1 50 0"},
    {TREE(WHEN("name='health-below' value='0.5'"), ""), "1 damage g - 50; 9 damage g - 1"},
    {TREE(WHEN("name='searching'"), ""), "9 noise 0 0 9"},
    {TREE(WHEN("name='enraged'"), "enrage-after='1'"), FAR},
    {TREE(WHEN("name='phase-from' value='1'"), "enemy='t'") TYPE("<phase below='0.5'/>"),
     FAR "; 9 damage g p1 50"},
    {TREE("<sequence><condition name='weapon-ready' not='true'/><action name='stand'/></sequence>",
          "cooldown='9'"),
     "9 move p1 20 0"},
};

TEST_EACH(a_condition_opens_its_branch, G_N_ELEMENTS(conditions)) {
    g_autoptr(Play) play = play_new(conditions[_i].level, conditions[_i].script);
    play_until(play, 5);
    ck_assert_ptr_null(play_mind(play, "g").leaf);
    play_until(play, 70);
    ck_assert_ptr_nonnull(play_mind(play, "g").leaf);
}

static const struct {
    const char *level;
    const char *script;
    double x; /* After tick 60. */
} actions[] = {
    {TREE("<action name='stand'/>", ""), FAR, 0},
    {TREE("<action name='flee'/>", ""), FAR, -60},
    {TREE("<action name='attack'/><action name='flee'/>", ""), FAR, -60},
    {TREE("<action name='attack'/><action name='flee'/>", ""), "0 move p1 20 0", 0},
    {TREE("<sequence><action name='chase' value='70'/><action name='stand'/></sequence>", ""), FAR,
     30},
    {TREE("<selector><action name='search'/><action name='stand'/></selector>", ""),
     "1 noise 90 0 99", 60},
    {TREE("<action name='game:missing'/>", ""), FAR, 60},
    {"<trees><tree id='b'><action name='patrol'/></tree></trees>" WALKER(
         "tree='b' aggro-radius='300'"),
     "9 move p1 -50 0", 60},
};

TEST_EACH(an_action_moves_it_in_place_of_its_state, G_N_ELEMENTS(actions)) {
    g_autoptr(Play) play = play_new(actions[_i].level, actions[_i].script);
    play_until(play, 60);
    assert_at(play_position(play, "g"), actions[_i].x, 0);
}

static const Story stories[] = {
    {"a search ends on time, whatever the tree does",
     TREE("<action name='stand'/>", "search-time='1'"), "1 noise 90 0 99", 61, "state",
     "1 g search noise, 61 g return search-over"},
    {"an orbit attacks", TREE("<action name='orbit' value='20'/>", ""), "0 move p1 20 0", 70, "hit",
     "0 g hit p1 10, 60 g hit p1 10"},
};

TEST_STORIES(the_clocks_and_weapons_stay_the_worlds, stories)

#define ACTION(name) "<action name='" name "'/>"
#define IF(condition, action) "<sequence><condition " condition "/>" ACTION(action) "</sequence>"
#define NEAR "0 move p1 20 0"

static const Story followings[] = {
    {"it flees until it is safe, and does not turn back to search", TREE(ACTION("flee"), ""), FAR,
     300, "state", "0 g chase noticed, 1 g flee tree, ~ g return safe"},
    {"it rallies when the branch closes",
     TREE(IF("name='health-below' value='0.5'", "flee"), ROOTED),
     FAR "; 10 damage g p1 60; 50 heal g - 60", 60, "state",
     "0 g chase noticed, 11 g flee tree, 51 g chase rallied"},
    {"a branch that opens for a moment does not make it flicker",
     TREE(IF("name='target-within' value='50'", "flee"), ROOTED),
     FAR "; 10 move p1 40 0; 11 move p1 100 0", 60, "state",
     "0 g chase noticed, 11 g flee tree, 31 g chase rallied"},
    {"a stagger does not end its flight",
     TREE(ACTION("flee"), ROOTED "stagger-at='1' stagger-time='0.5'"), FAR "; 30 damage g p1 5", 90,
     "state", "0 g chase noticed, 1 g flee tree, 30 g stagger heavy-hit, 60 g flee recovered"},
    {"a coward that is made to chase", TREE(ACTION("chase"), ROOTED "coward='true'"), FAR, 60,
     "state", "0 g flee coward, 1 g chase tree"},
    {"a coward that is made to attack", TREE(ACTION("attack"), "coward='true'"), NEAR, 60, "state",
     "0 g flee coward, 1 g chase tree, 2 g attack in-reach"},
    {"a coward that is made to orbit", TREE("<action name='orbit' value='20'/>", "coward='true'"),
     NEAR, 60, "state", "0 g flee coward, 1 g chase tree, 2 g attack in-reach"},
    {"one that comes within reach attacks at once", TREE(ACTION("attack") ACTION("chase"), ROOTED),
     FAR "; 30 move p1 20 0", 60, "state", "0 g chase noticed, 30 g attack in-reach"},
    {"one that only chases is not attacking", TREE(ACTION("chase"), ""), NEAR, 60, "state",
     "0 g chase noticed"},
    {"one that stands is no longer attacking", TREE(WHEN("name='health-below' value='1'"), ""),
     NEAR "; 10 damage g p1 1", 60, "state",
     "0 g chase noticed, 1 g attack in-reach, 30 g chase tree"},
};

TEST_STORIES(the_state_follows_the_trees_action, followings)

static RondaOutcome walk_to_place(void *place, const RondaWorld *world, RondaEnemy enemy,
                                  double value, RondaIntent *intent) {
    ck_assert_str_eq(ronda_enemy_id(world, enemy), "g");
    assert_at(ronda_world_look(world, NULL, (RondaVector){0}, (RondaVector){3, 4}), 3, 4);
    intent->motion = RONDA_MOTION_WALK;
    intent->destination = *(const RondaVector *)place;
    intent->pace = 1 + value;
    return RONDA_OUTCOME_RUNNING;
}

#define TYPED(settings) TYPE("") SENTRY(settings)
#define STAGGERED "0 damage g - 5"

static const struct {
    const char *level;
    const char *script;
    RondaExtension extension;
    double y; /* After tick 20. */
} sockets[] = {
    {SENTRY(""), FAR, {.socket = RONDA_SOCKET_CLAIM, .before = RONDA_CLAIM_STATE}, 20},
    {SENTRY("stagger-at='1'"),
     STAGGERED,
     {.socket = RONDA_SOCKET_CLAIM, .before = RONDA_CLAIM_STAGGER},
     20},
    {SENTRY("stagger-at='1'"),
     STAGGERED,
     {.socket = RONDA_SOCKET_CLAIM, .before = RONDA_CLAIM_ORDER},
     0},
    {SENTRY(""),
     "11 move p1 100 0",
     {.socket = RONDA_SOCKET_STATE, .state = RONDA_STATE_CHASE},
     10},
    {SENTRY(""), "", {.socket = RONDA_SOCKET_BRAIN}, 20},
    {TYPED("enemy='t'"), "", {.socket = RONDA_SOCKET_BRAIN, .enemy_type = "t"}, 20},
    {TYPED(""), "", {.socket = RONDA_SOCKET_BRAIN, .enemy_type = "t"}, 0},
    {TREE("<action name='game:go' value='1'/>", ""),
     "",
     {.socket = RONDA_SOCKET_LEAF, .name = "game:go"},
     40},
    {TREE(WHEN("name='game:go'"), ""), FAR, {.socket = RONDA_SOCKET_LEAF, .name = "game:go"}, 0},
    {SENTRY("search='go game'"), "1 noise 0 5 9", {.socket = RONDA_SOCKET_STAGE}, 20},
};

TEST_EACH(a_games_code_runs_in_its_socket, G_N_ELEMENTS(sockets)) {
    g_autoptr(Play) play = play_new(sockets[_i].level, sockets[_i].script);
    RondaExtension extension = sockets[_i].extension;
    extension.size = sizeof extension;
    extension.behave = walk_to_place;
    extension.context = &(RondaVector){0, 500};
    ck_assert(ronda_world_extend(play->world, &extension, NULL));
    play_until(play, 20);
    assert_at(play_position(play, "g"), 0, sockets[_i].y);
}

TEST(an_intent_that_is_no_number_leaves_it_standing) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    RondaExtension brain = {sizeof brain, RONDA_SOCKET_BRAIN, .behave = walk_to_place,
                            .context = &(RondaVector){NAN, INFINITY}};
    ck_assert(ronda_world_extend(play->world, &brain, NULL));
    play_until(play, 20);
    assert_at(play_position(play, "g"), 0, 0);
}

TEST(an_unsound_extension_is_refused) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    const size_t size = sizeof(RondaExtension);
    const RondaExtension unsound[] = {{size},
                                      {size, RONDA_SOCKET_LEAF, .behave = walk_to_place},
                                      {size, .before = RONDA_CLAIM_GAME, .behave = walk_to_place},
                                      {size, .enemy_type = "none", .behave = walk_to_place}};
    for (int i = 0; i < RN_COUNT(unsound); i++)
        ck_assert(!ronda_world_extend(play->world, &unsound[i], NULL));
    ck_assert(!ronda_world_extend(play->world, NULL, NULL));
    ck_assert(ronda_world_seeks_at_once(play->world));
}
