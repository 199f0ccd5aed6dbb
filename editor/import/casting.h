/* Which of a drawn map's enemies, waypoints and routes leads to which. */
#pragma once

#include "import/map.h"

typedef enum PartRole {
    PART_NONE,
    PART_ENEMY,    /* A marker that is a spawn. */
    PART_WAYPOINT, /* A marker on a route. */
    PART_ROUTE,    /* A path. */
} PartRole;

/* One for each object, in the same order. */
typedef struct Part {
    MapObject *object;
    PartRole role;
    struct Part *next;       /* Where it leads, or NULL. */
    const MapProperty *link; /* The property that says so. */
    int32_t joins_at;        /* The point of the next one's path that it goes to. */
    bool is_led_to;
    bool is_spent;           /* An enemy has it as a stop or an end of a path of its own. */
    bool is_first;           /* Of a series of waypoints. */
    bool is_unordered;       /* The first of a series that has no numbers. */
    bool is_doubtful;        /* The first of a series that counts only if an enemy walks it. */
    const char *series_name; /* What the waypoints of that series have in common. */
    bool is_one_way;         /* The first of a route that is walked once. */
    bool is_traced;          /* Its chain has been given its ending. */
    bool has_enemy;          /* One walks it. */
    struct Part *walker;     /* The first enemy that is led straight to it. */
    RondaElement *node;      /* Its first. */
} Part;

typedef RN_ARRAY(Part) Parts;

/* Free the items with g_free. */
Parts casting_guess(Map *map);

/* Whether an object is chosen as one, or else nothing rules that out. */
bool casting_may_be_route(const Map *map, const MapObject *object);
bool casting_may_be_enemy(const Map *map, const MapObject *object);

/* In series.c: links the waypoints that belong together: those that have numbers, or else in the
 * map's order those that have none. */
void series_link(Map *map, Parts parts, bool numbered);

/* In pairing.c: leads each enemy that has no route to the one that is named for it or lies under
 * it. */
void pairing_pair(Map *map, Parts parts);
