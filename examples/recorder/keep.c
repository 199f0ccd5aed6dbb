/* A thief who climbs to the keep's roof for the key, and runs over the bridge to the crown. */
#include "bot.h"

static const Stop stops[] = {
    {{4.5, 22}, 2}, /* Until the captain has turned his back. */
    {{10, 16.6}, 0, "hall"},
    {{10, 14}},
    {{5.6, 12}},
    {{5.6, 5.5}}, /* Up the first flight, */
    {{14.4, 5.5}},
    {{14.4, 14.5}}, /* and the second. */
    {{5.6, 14.5}},
    {{5.6, 12}},
    {{8, 11}}, /* The key. */
    {{5.6, 12}},
    {{5.6, 14.5}},
    {{14.4, 14.5}},
    {{14.4, 10}},
    {{30, 10}}, /* The crown. */
};

bool play_keep(RondaWorld *world, const RondaLevel *level) {
    return play_thief(world, level, stops, sizeof stops / sizeof *stops);
}
