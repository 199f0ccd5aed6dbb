/* What each example adds to the one scene that main.c plays. */
#pragma once

#include <math.h>
#include <ronda/ronda.h>

/* Gives the world this example's behaviour. */
bool extend(RondaWorld *world, RondaLevel *level, RondaError *error);

static inline RondaVector place_of_chest(const RondaLevel *level) {
    const RondaElement *element = ronda_level_find(level, "goal", "chest");
    return (RondaVector){ronda_element_number(element, "x"), ronda_element_number(element, "y")};
}

/* sqrt gives the same bits everywhere, and hypot does not. */
static inline double distance_to(const RondaWorld *world, RondaEnemy enemy, RondaVector place) {
    RondaVector at = ronda_world_enemies(world)->positions[enemy.index];
    return sqrt((place.x - at.x) * (place.x - at.x) + (place.y - at.y) * (place.y - at.y));
}
