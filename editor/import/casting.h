/* Which of a drawn map's objects are enemies, waypoints and routes, and which leads to which. */
#pragma once

#include "import/selector.h"

typedef enum Role {
    ROLE_NONE,
    ROLE_ENEMY,    /* A marker that is a spawn. */
    ROLE_WAYPOINT, /* A marker on a route. */
    ROLE_ROUTE,    /* A path. */
} Role;

/* One for each object, in the same order. */
typedef struct Part {
    MapObject *object;
    Role role;
    struct Part *next;       /* Where it leads, or NULL. */
    const MapProperty *link; /* The property that says so. */
    bool is_led_to;
    bool is_first;      /* Of a series of numbered waypoints. */
    unsigned says;      /* In its own label. */
    bool has_enemy;     /* One walks it. */
    RondaElement *node; /* Its first. */
} Part;

typedef RN_ARRAY(Part) Parts;

/* Free the items with g_free. */
Parts casting_guess(Map *map, Selectors selectors);
