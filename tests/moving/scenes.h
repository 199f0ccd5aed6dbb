/* The pieces that the tests of moving build their levels from, and watching an enemy in one. */
#pragma once

#include "mind/play.h"

#define CORNERS(left, top, right, bottom)                                                          \
#left "," #top " " #right "," #top " " #right "," #bottom " " #left "," #bottom
#define BLOCK(left, top, right, bottom, more)                                                      \
    "<wall points='" CORNERS(left, top, right, bottom) "' closed='true' " more "/>"
#define AREA(id, left, top, right, bottom, more)                                                   \
    "<area id='" id "' points='" CORNERS(left, top, right, bottom) "' " more "/>"
#define LADDER(left, top, right, bottom)                                                           \
    "<areas>" AREA("ladder", left, top, right, bottom, "terrain='ladder'") "</areas>"
#define WATER(left, top, right, bottom)                                                            \
    "<areas>" AREA("pond", left, top, right, bottom, "terrain='water'") "</areas>"
#define WALLS(walls) "<walls>" walls "</walls>"

/* The enemy "g" goes from a node to "b" and back. */
#define SHUTTLE(x, y, settings, to_x, to_y, more)                                                  \
    "<nodes><node id='g' x='" #x "' y='" #y "' next='b' spawn='true' " settings "/>"               \
    "<node id='b' x='" #to_x "' y='" #to_y "' next='g' " more "/></nodes>"

/* One that knows where the player is, wherever that is, and goes there. */
#define HUNTING " aggro-radius='5000' memory='1000' speed='120' damage='0' "
#define HUNTER(x, y, settings) "<nodes>" POST("g", x, y, HUNTING settings) "</nodes>"

/* Whole levels with bounds, from the top and from the side. */
#define YARD(body) "<level version='1' bounds='0,0 800,600'>" body "</level>"
#define PLATFORMER(body) "<level version='1' bounds='0,0 960,540' view='side'>" body "</level>"

/* A level that starts with this is seen from the side. */
#define SIDE "<!--side-->"

RondaLevel *scene_level(const char *level);
Play *scene_new(const char *level, const char *script);

/* Tells the world where "p", who cannot die, is from the next tick on. */
void place_player(const Play *play, double x, double y);

double scene_height(const Play *play, const char *id);

/* Where "g" has been since the watch began. */
typedef struct Watch {
    RnBox ground; /* All that its position has covered. */
    double lowest;
    double highest;
    double longest_step; /* In three dimensions. */
} Watch;

/* Steps until "g" is in a state, and fails if it is ever in a wall or a roof meanwhile. */
Watch watch_until_state(Play *play, RondaState state);
Watch watch_until(Play *play, int64_t tick);

/* Whether a body passes through a wall or a roof between two spots, found by trying every edge. */
bool goes_through_wall(const RondaLevel *level, RondaVector from, double from_z, RondaVector to,
                       double to_z, const char *layer);
