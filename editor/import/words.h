/* What the names in a map say: the vocabulary behind every guess. */
#pragma once

#include "import/map.h"

typedef enum Says {
    /* What a thing is. Only the last of these in a name counts: a "guard zone" is no guard. */
    SAYS_ENEMY = 1 << 0,
    SAYS_ROUTE = 1 << 1,
    SAYS_AREA = 1 << 2,
    SAYS_FIXTURE = 1 << 3, /* Platforms, doors and portals have paths and links, yet no patrol. */
    SAYS_KIND = SAYS_ENEMY | SAYS_ROUTE | SAYS_AREA | SAYS_FIXTURE,

    SAYS_CHARACTER = 1 << 4, /* One who may walk a route, but is no sentry. */
    SAYS_NEXT = 1 << 5,
    SAYS_PREVIOUS = 1 << 6,
    SAYS_COLLISION = 1 << 7,
    SAYS_WALL = 1 << 8,
    SAYS_BARRIER = SAYS_COLLISION | SAYS_WALL,
    SAYS_DECORATION = 1 << 9,
    SAYS_PASSAGE = 1 << 10, /* A ladder, water, or anything else that is gone through. */
    SAYS_WALKABLE = 1 << 11,
    SAYS_STOREY = 1 << 12,
    SAYS_ORDINAL = 1 << 13,
    SAYS_NOT = 1 << 14,
    SAYS_NOTHING = 1 << 15, /* A filler, such as "is". */
    SAYS_MORE = 1 << 16,    /* A word that is not in the vocabulary. */
    SAYS_WHERE = 1 << 17,   /* What follows is only a place: a "guard at the door" is a guard. */
} Says;

/* Words are told apart by punctuation, digits and capitals, and may be plural. */
unsigned words_in(const char *name);

/* What the class says, or else the name. */
unsigned words_of_label(const MapLabel *label);

/* The same for a layer, or else for the nearest group around it that says anything. */
unsigned words_of_layer(const MapLayer *layer);

typedef enum Solidity {
    SOLIDITY_UNSTATED,
    SOLIDITY_SOLID,
    SOLIDITY_OPEN,
} Solidity;

/* As a property such as `solid` or `walkable` states it, or else the class. */
Solidity words_solidity(const MapLabel *label);

/* Whether a property's value is anything but empty, false or zero. */
bool words_affirm(const char *value);
