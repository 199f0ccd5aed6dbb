/* Playing a small level by a script, through the public API, and reading what came of it. */
#pragma once

#include "support/test.h"

/* The enemy "g" stands at 0,0 and faces east; or walks east from there, a unit a tick. */
#define POST(id, x, y, settings)                                                                   \
    "<node id='" id "' x='" #x "' y='" #y "' next='" id "' spawn='true' " settings "/>"
#define NO_SPAWN_ROOM(body) "<level version='1' spawn-room='0'>" body "</level>"
#define SENTRY(settings) "<nodes>" POST("g", 0, 0, settings) "</nodes>"
#define SENTRIES(settings, others) "<nodes>" POST("g", 0, 0, settings) others "</nodes>"
#define WALKER(settings)                                                                           \
    "<nodes><node id='g' x='0' y='0' next='b' spawn='true' " settings "/>"                         \
    "<node id='b' x='600' y='0' next='g'/></nodes>"
#define WALL(points, settings) "<walls><wall points='" points "' " settings "/></walls>"
#define CAGE                                                                                       \
    "<walls><wall points='60,-200 200,-200 200,200 60,200 60,-200' blocks-sight='false'/></walls>"
#define TYPE(body) "<enemy-types><enemy-type id='t'>" body "</enemy-type></enemy-types>"

/* Too slow to get anywhere, so that distances stay as the script has them. */
#define ROOTED " speed='0.001' "

typedef struct Play {
    RondaLevel *level;
    RondaWorld *world;
    char **script;
    char **next;
    GPtrArray *log;
    GArray *log_types;
} Play;

/* A script is inputs between semicolons, each a tick, a word and its fields:
 *
 *     move NAME X Y [LAYER]    noise X Y RADIUS         damage|heal NAME BY AMOUNT
 *     shoot BY X Y AMOUNT      obstacle NAME X Y RADIUS grenade X Y RADIUS AMOUNT
 *     set NAME SETTING VALUE [KIND]                     spawn NAME TYPE X Y [NODE]
 *     place NAME X Y           push NAME DX DY SECONDS  order NAME ORDER
 *
 * The others take a name alone. Any field may follow by its letter, as in "r=20". The level is
 * baked. */
Play *play_new(const char *level, const char *script);
Play *play_level(RondaLevel *level, const char *script); /* It takes the level. */
void play_free(Play *play);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Play, play_free)

/* Steps through a tick. */
void play_until(Play *play, int64_t tick);

/* Steps until "g" is in a state, and returns that tick. */
int64_t play_until_state(Play *play, RondaState state);

RondaEnemy play_enemy(const Play *play, const char *id);
RondaVector play_position(const Play *play, const char *id);
RondaMind play_mind(const Play *play, const char *id);

/* What "g" holds against someone; 0 if they are not in its table. */
double play_threat(const Play *play, const char *name);

/* Compares the events of some types, such as "state hit", with a list between commas:
 * "0 g chase noticed, ~ g hit p1 10". A tick of "~" is any. */
void play_expect(const Play *play, const char *about, const char *types, const char *expected);

/* A rule, and a run that shows it. */
typedef struct Story {
    const char *about;
    const char *level;
    const char *script;
    int64_t ticks;
    const char *types;
    const char *expected;
} Story;

void story_check(const Story *story);

#define TEST_STORIES(name, stories)                                                                \
    TEST_EACH(name, G_N_ELEMENTS(stories)) {                                                       \
        story_check(&(stories)[_i]);                                                               \
    }

#define assert_at(point, east, south)                                                              \
    ck_assert_msg(rn_distance(point, (RondaVector){east, south}) < 1e-3, "at %g,%g", (point).x,    \
                  (point).y)
