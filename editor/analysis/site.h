/* A level as the intruder meets it: the start, the goals, and what stands in the way. */
#pragma once

#include "analysis/job.h"
#include "move/intruder.h"
#include "scene/ground.h"
#include "scene/sight.h"

enum {
    SITE_BIT_LIMIT = 64, /* Of doors and lamps that are worked, and of keys. */
};

/* A set of the doors that can move, a bit for each. A lamp that signals work has one too, and is
 * "open" while it is out: either way, a set bit is what lets the intruder by. */
typedef uint64_t DoorSet;

/* The intruder at one moment. As in a track, a `z` of 0 is on the ground, unless among models. */
typedef struct Figure {
    RnPlace place;
    bool crouched;
    double speed; /* Of its last step, where footsteps are heard; otherwise 0. */
} Figure;

typedef struct Goal {
    const RondaElement *element;
    RnPlace place;
    double radius;
    int32_t leg; /* The leg of the journey that it ends; RN_NONE if it is only a key. */
} Goal;

/* A goal or an area whose signal something answers. */
typedef struct Trigger {
    const RondaElement *element;
    RnAttribute when; /* RN_ON_REACH, RN_ON_ENTER or RN_ON_LEAVE. */
    int32_t area;     /* RN_NONE for a goal. */
    RnBox box;
    const Goal *goal;
    uint64_t key; /* A goal's own bit, since it signals only once. */
    DoorSet opens;
    DoorSet shuts;
    bool disturbs; /* It may change some guard's timetable. */
} Trigger;

/* One direction of a gap link, or of a patrol's stair from one layer to another. */
typedef struct Gap {
    RnPlace from;
    RnPlace to;
    double leeway; /* How far its ends were moved, for the body to have room. */
    bool is_jump;  /* No link, but a jump or a drop that the navmesh has, among models. */
    bool usable;   /* The intruder takes it in play. A game's own player may take the others too. */
} Gap;

/* The overlay that was last asked for. */
typedef struct DoorOverlay {
    DoorSet open;
    RnOverlay overlay;
} DoorOverlay;

typedef struct Site {
    RnArena arena;
    const RondaLevel *level;
    RnGraph graph;
    RnBox bounds;

    const RondaElement *intruder; /* May be NULL. */
    RnPlace start;                /* At rest on its floor. */
    RnIntruder walker;            /* As it is played, with every door open that can move. */
    double speed;
    double radius;
    double height;
    RnSymbol *layers; /* The start's, and then all that gaps join to it. */
    int32_t layer_count;

    const RnScene *scene;
    RnNav *nav;         /* Among models. */
    bool flat;          /* Everything is at one height, as it is in a side view too. */
    RnWalls tall_walls; /* The scene's, but a wall that has a top stops no feet. */
    DoorOverlay *sighting;
    bool *open_doors;   /* Room for that: a flag for each door, and then for each lamp. */
    DoorSet *door_bits; /* For each door; 0 if it never moves. */
    DoorSet *lamp_bits; /* The same for each lamp. */
    DoorSet lamps;      /* All of those. */
    DoorSet open_at_first;
    DoorSet swinging;      /* Those that guards may open as they pass. */
    DoorSet may_shut;      /* Doors, by a signal or by the game. */
    DoorSet outside_opens; /* By the game, or by a signal that the search cannot send. */
    double widest_enemy;   /* The greatest radius that any may have. */
    int32_t throws;
    double loudest_step; /* How far off a footstep may be heard, on any floor. */
    Gap *gaps;
    int32_t gap_count;
    bool has_low_walls;
    bool has_ladders; /* Seen from the top, and with such walls to get onto. */
    bool has_structures;
    double lowest; /* Of the ground, with the beds of water and the tops that ladders lead to. */
    double highest;

    Goal *goals; /* Those on its layers. */
    int32_t goal_count;
    int32_t leg_count;
    const RondaElement *goal_elsewhere; /* One that would count, but is on none of them. */
    Trigger *triggers;
    int32_t trigger_count;
    bool game_acts;         /* The game's own code works doors or guards. */
    bool signals_elsewhere; /* So does a fight's outcome, or something on another layer. */
    bool outside_disturbs;  /* Either may change a guard's timetable. */
    bool unrest;            /* Guards may leave their timetables with no player near. */
    bool roaming;           /* Some enemy may walk off the rails though no player is noticed. */
} Site;

bool site_build(Site *site, const RondaLevel *level, Job *job);
void site_clear(Site *site);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Site, site_clear)

/* Enemies that leave the rails, and anyone among models, need the navmeshes that play has. */
static inline bool site_needs_baking(const Site *site) {
    return (site->roaming || site->level->triangles) &&
           !rn_level_first(site->level, RN_KIND_NAVMESH);
}

/* A layer's place among the site's, or RN_NONE. */
static inline int32_t site_layer_index(const Site *site, RnSymbol layer) {
    for (int32_t i = 0; i < site->layer_count; i++)
        if (site->layers[i] == layer)
            return i;
    return RN_NONE;
}

static inline bool site_has_layer(const Site *site, RnSymbol layer) {
    return site_layer_index(site, layer) != RN_NONE;
}

/* "" for the base layer. */
static inline const char *site_layer_name(const Site *site, RnSymbol layer) {
    return rn_symbols_string(&site->level->symbols, layer);
}

/* Whether a door is on one of the site's layers and stops feet or eyes, while `open` are open. */
bool site_door_stops(const Site *site, int32_t door, DoorSet open, RnBarrier barrier);

/* Whether no guard, game or fight can open a door either, where a player has `opened` some. */
bool door_stays_shut(const Site *site, int32_t door, DoorSet opened);

/* The doors that stand open, and the lamps that are out, in a world of the same level. */
DoorSet site_open_doors(const Site *site, const RondaWorld *world);

/* A shut door that a straight step touches or passes nearer than `reach`, or NULL. */
const RondaElement *site_door_near(const Site *site, RnPlace from, RnPlace to, double reach,
                                   DoorSet open);

/* A structure whose rim such a step passes nearer than `reach`, or NULL. */
const RondaElement *site_structure_near(const Site *site, RnPlace from, RnPlace to, double reach);

/* The doors as an index in which only those marked stop anything. Free its `walls` with g_free. */
RnWalls site_shut_doors(const Site *site, const bool *shut);

/* The nearest that the intruder's middle comes to a wall or a shut door. */
static inline double site_clearance(const Site *site) {
    return site->scene->side ? rn_side_room(&site->walker.mover) * (1 - 1e-6)
                             : rn_max(site->radius, 1e-6 * site->scene->scale);
}

/* A shut door or a structure that its body would meet in a straight step, or NULL. */
const RondaElement *site_obstacle(const Site *site, RnPlace from, RnPlace to, DoorSet open);

/* A wall that it would meet in one, on the plan and with no ladder to get over it; or NULL. */
const RondaElement *site_wall_near(const Site *site, RnPlace from, RnPlace to);

/* The scene with these doors open. Valid until the next call, so a thread needs its own copy of the
 * site, with its own `sighting` and `open_doors`. */
const RnOverlay *site_overlay(const Site *site, DoorSet open);

static inline bool site_lamp_is_lit(const Site *site, int32_t lamp, DoorSet open) {
    DoorSet bit = site->lamp_bits[lamp];
    return bit ? !(open & bit) : site->scene->lamps[lamp].lit;
}

/* What a move that works doors or lamps must reckon with: the doors that are open at either of its
 * ends, and the lamps that are lit at either. */
static inline DoorSet site_riskier(const Site *site, DoorSet before, DoorSet after) {
    return (before | after) & ~(site->lamps & (before ^ after));
}

/* Where a figure's feet are. */
static inline RnPlace figure_feet(const Site *site, Figure figure) {
    RnPlace place = figure.place;
    if (site->flat || site->scene->models || place.z != 0)
        return place;
    if (site->has_ladders)
        return rn_above_ground(site->scene, place, site->height);
    place.z = rn_ground_height(site->scene, place);
    return place;
}

static inline double figure_height(const Site *site, Figure figure) {
    return figure.crouched ? site->height * RN_CROUCH_SHARE : site->height;
}

/* Whether crouching may hide the intruder, or hush it. */
static inline bool site_rewards_crouching(const Site *site) {
    return !site->flat || site->scene->side || site->loudest_step > 0;
}

/* Among models, a goal is reached only on its own storey. */
static inline bool goal_holds(const Site *site, const Goal *goal, Figure figure) {
    double height = figure_height(site, figure);
    return goal->place.layer == figure.place.layer &&
           rn_distance(goal->place.position, figure.place.position) <= goal->radius &&
           (!site->scene->models || rn_are_level(goal->place, height, figure.place, height));
}
