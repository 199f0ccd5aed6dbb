/* A thief who strikes no blow: he shows himself to the raiders, hides, and lets the others fight.
 */
#include "bot.h"

static const Stop stops[] = {
    {{36, 360}, 0},  {{60, 320}, 1}, /* In line with the ogre and the slinger behind him. */
    {{40, 400}, 0},  {{80, 500}, 0},  {{200, 590}, 35}, /* Behind the rocks until the fighting is
                                                           over. */
    {{290, 560}, 0}, {{330, 480}, 0}, {{400, 330}, 0},  {{560, 320}, 0},
    {{720, 236}, 0}, {{828, 150}, 0},
};

bool play_infighting(RondaWorld *world, const RondaLevel *level) {
    return play_thief(world, level, stops, sizeof stops / sizeof *stops);
}
