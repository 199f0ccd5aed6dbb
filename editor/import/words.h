/* What the names in a map say: the vocabulary behind every guess. */
#pragma once

#include "import/map.h"

typedef enum Says {
    /* What a thing is. Only the last of these in a name counts: a "guard zone" is no guard. */
    SAYS_ENEMY = 1 << 0,
    SAYS_ROUTE = 1 << 1,
    SAYS_AREA = 1 << 2,
    SAYS_FIXTURE = 1 << 3, /* Platforms, traps and portals have paths and links, yet no patrol. */
    SAYS_DOOR = 1 << 4,
    SAYS_PLAYER = 1 << 5,
    SAYS_GOAL = 1 << 6,
    SAYS_ITEM = 1 << 7,
    SAYS_KIND = (1 << 8) - 1,

    SAYS_CHARACTER = 1 << 8, /* One who may walk a route, but is no sentry. */
    SAYS_CREATURE = 1 << 9,  /* An enemy, unless anything says otherwise. */
    SAYS_START = 1 << 10,
    SAYS_END = 1 << 11,
    SAYS_NEXT = 1 << 12,
    SAYS_PREVIOUS = 1 << 13,
    SAYS_COLLISION = 1 << 14,
    SAYS_WALL = 1 << 15,
    SAYS_BARRIER = SAYS_COLLISION | SAYS_WALL,
    SAYS_GROUND = 1 << 16, /* Solid seen from the side, and walked over seen from the top. */
    SAYS_ONE_WAY = 1 << 17,
    SAYS_DECORATION = 1 << 18,
    SAYS_LADDER = 1 << 19,
    SAYS_WATER = 1 << 20,
    SAYS_OPENING = 1 << 21,
    SAYS_PASSAGE = SAYS_LADDER | SAYS_WATER | SAYS_OPENING,
    SAYS_WALKABLE = 1 << 22,
    SAYS_STOREY = 1 << 23,
    SAYS_ORDINAL = 1 << 24,
    SAYS_NOT = 1 << 25,
    SAYS_NOTHING = 1 << 26, /* A filler, such as "is". */
    SAYS_MORE = 1 << 27,    /* A word that is not in the vocabulary. */
    SAYS_WHERE = 1 << 28,   /* What follows is only a place: a "guard at the door" is a guard. */
    SAYS_LIMIT = 1 << 29,   /* An edge, or a mark at which someone turns. */

    SAYS_DECISIVE = SAYS_KIND | SAYS_BARRIER | SAYS_PASSAGE,
} Says;

/* Words are told apart by punctuation, digits and capitals, and may be plural. */
unsigned words_in(const char *name);

/* All that its words say, whichever comes last. */
unsigned words_mentioned(const char *name);

/* Whether any word of a name is in a list, which has small letters and spaces between its words. */
bool words_include(const char *name, const char *list);

/* The same for a label's class or name. */
bool words_label_includes(const MapLabel *label, const char *list);

/* Whether a name is of scenery or a pickup, which is no enemy wherever it is put. */
bool words_name_a_thing(const char *name);
bool words_name_a_pickup(const char *name);

/* Whether it is of scenery that stands in the way: a "goblin house" does, and no "tree spirit". */
bool words_name_a_bulk(const char *name);

/* 2 for the name of an animal or a person, who may be a friend or a foe; 1 for one of a doer, such
 * as "Stomper"; and else 0. */
int words_liveliness(const char *name);

/* The value of a property such as `type` or `entityKind`, which says what a thing is; or NULL. */
const char *words_sort_of(const MapLabel *label);

/* What the class says, or else the name, or else such a property. */
unsigned words_of_label(const MapLabel *label);

/* What properties say by their names alone, as `guard` set to "east" does. */
unsigned words_of_flags(const MapLabel *label);

/* Its label's words, or else its flags'. */
unsigned words_of_tile(const MapTile *tile);

/* Whether a property, such as `guardPoint` set to "left", marks where someone turns. */
bool words_tell_a_turn(const MapProperty *property);

/* As words_of_label for a layer, or else for the nearest group around it that says anything. */
unsigned words_of_layer(const MapLayer *layer);

/* A name less the number at its end, which is stored, or else NAN is. `number` may be NULL. */
RnText words_stem(const char *name, double *number);

/* What a route's name and its enemy's have in common: "Guard01_Path" and "guard 1" both give
 * "guard1". With `digits_alone`, both give "1". It lasts as long as the map. */
const char *words_key(Map *map, const char *name, bool digits_alone);

/* Whether a text such as "down" or "north-west" is a direction, which is then stored in degrees. */
bool words_direction(const char *text, double *degrees);

typedef enum Solidity {
    SOLIDITY_UNSTATED,
    SOLIDITY_SOLID,
    SOLIDITY_OPEN,
} Solidity;

/* As a property such as `solid` or `walkable` states it, or else the class, or else the tags. */
Solidity words_solidity(const MapLabel *label);

/* Whether a property's value is anything but empty, false or zero. */
bool words_affirm(const char *value);
