/* Validation: what is wrong with a level, where, and in which words. */
#pragma once

#include "patrol/paths.h"
#include "scene/walls.h"

typedef enum RnSeverity {
    RN_WARNING,
    RN_ERROR,
} RnSeverity;

/* A kind of problem. Each is a constant in its rule's file, so compare them by address. */
typedef struct RnProblemType {
    const char *code; /* Stable, and never translated. */
    RnSeverity severity;
    const char *pattern; /* English, with the places that RnProblem explains. */
} RnProblemType;

extern const RnProblemType rn_no_cycle, rn_unknown_successor, rn_duplicate_id,
    rn_unknown_enemy_type, rn_node_in_wall, rn_link_blocked, rn_link_tight, rn_unused_setting,
    rn_no_spawn, rn_unreachable_node, rn_door_on_wall, rn_no_way, rn_way_too_hard;
extern const RnProblemType rn_open_cliff, rn_link_over_cliff, rn_link_near_model, rn_link_too_fast;
extern const RnProblemType rn_node_in_air, rn_node_in_water, rn_link_impassable,
    rn_link_needs_climber, rn_link_needs_swimmer;
extern const RnProblemType rn_node_in_model, rn_link_meets_model, rn_link_over_drop,
    rn_link_too_steep, rn_link_breaks_surface, rn_models_need_one_layer;
extern const RnProblemType rn_unknown_weapon, rn_unknown_tree, rn_unknown_minion, rn_unknown_node,
    rn_unknown_leaf, rn_unknown_faction, rn_empty_tree, rn_empty_selector, rn_phases_out_of_order,
    rn_over_limit, rn_incomplete_order, rn_missing_include, rn_circular_include;
extern const RnProblemType rn_incomplete_action, rn_unknown_destination;
extern const RnProblemType rn_wave_too_large, rn_incomplete_wave, rn_unknown_origin,
    rn_unknown_attacker;
extern const RnProblemType rn_signal_never_heard, rn_signal_never_sent, rn_door_never_opens;
extern const RnProblemType rn_lamp_in_wall, rn_lamp_needs_dark, rn_no_footsteps, rn_camera_on_route;

typedef struct RnProblem {
    const RnProblemType *type;
    RondaElement *element; /* What is at fault. Its id, or its holder's, is the pattern's {0}. */
    RondaElement *other;   /* The wall that is in the way, the first of two with one id; or NULL. */
    const char *detail;    /* The pattern's {1}; where NULL, the name of `other` is. */
    int32_t node;          /* The node at the far end of the link at fault, or RN_NONE. */
    int32_t route;         /* Its title is the pattern's {2}; or RN_NONE. */
    RondaVector place;     /* Where to mark it, if `placed`. */
    bool placed;
    RnAttribute attribute; /* For a name that leads nowhere, the attribute that states it. */
} RnProblem;

/* A level as it stood when checked, with the indexes that checking needs. Start from zeros. */
typedef struct RnReport {
    RnArena arena; /* Details that are made up on the spot can live here. */
    RnGraph graph;
    RN_ARRAY(RnProblem) problems; /* Errors first, then rule by rule in the file's order. */
    int32_t error_count;

    /* For each node; NULL in a flat level without walls or paths. */
    bool *walled;  /* It is in a wall, or elsewhere that its enemies cannot be. */
    double *radii; /* Of the widest enemy that comes there. */
    bool *stale;   /* Its problems with walls, and its links', have yet to be found. */
} RnReport;

/* Replaces what the report held. False when out of memory. */
bool rn_check(RnReport *report, const RondaLevel *level);

/* Brings a report up to date when all that has changed is where these nodes are. It takes a small
 * part of the time of a whole check, and finds the same. False when out of memory. */
bool rn_check_moved(RnReport *report, RondaElement *const *nodes, int32_t count);

void rn_report_free(RnReport *report);

/* Adds a problem at an element, placed where that is, and returns it for more to be filled in.
 * The pointer lasts until the next is added. NULL when out of memory. */
RnProblem *rn_report_add(RnReport *report, const RnProblemType *type, RondaElement *element);

/* The element itself if it has an id, or else the nearest that holds it and has one; or NULL. */
const RondaElement *rn_named_holder(const RondaElement *element);

/* The message, in English or through a function that translates patterns, such as gettext. */
typedef const char *(*RnTranslate)(const char *english);
void rn_problem_message(char *buffer, size_t size, const RnReport *report, const RnProblem *problem,
                        RnTranslate translate);

/* A route's name, or "Route 3". `translate` may be NULL here too. */
void rn_route_title(char *buffer, size_t size, const RnGraph *graph, int32_t route,
                    RnTranslate translate);
