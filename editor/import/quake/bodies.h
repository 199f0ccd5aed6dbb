/* The bodies of each game's player and monsters. */
#pragma once

#include "model/quake/map.h"

typedef enum QuakeGait {
    QUAKE_WALKS,
    QUAKE_FLIES,
    QUAKE_SWIMS, /* Here that is flying under water. */
} QuakeGait;

typedef struct QuakeBody {
    const char *class; /* A pattern. */
    double radius;
    double height;
    double origin; /* These two are heights above its feet. */
    double eyes;
    QuakeGait gait;
    double jump_height;
    double jump_distance;
} QuakeBody;

typedef struct QuakeRules {
    double units_per_metre;
    double gravity;
    double step_height;
    bool monsters_wade; /* They walk along the bed of any water, and never drown. */
    QuakeBody player;
    const QuakeBody *monsters;
} QuakeRules;

const QuakeRules *quake_rules(QuakeGame game);

/* One of a class that is not known has the player's body. */
const QuakeBody *quake_body(const QuakeRules *rules, const char *class);
