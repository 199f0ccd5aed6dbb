/* The field of play: every body, and the walls, doors, missiles and hazards among them.
 * It knows nothing of minds. Bodies go by index: the enemies' seats first, then the structures,
 * then the players. */
#pragma once

#include "body/archetype.h"
#include "body/crowd.h"
#include "body/nearby.h"
#include "nav/planner.h"
#include "patrol/riding.h"
#include "scene/sight.h"

enum {
    RN_VISIBILITY_LIMIT = 10,
    RN_PLAYERS_FACTION = 0,
    RN_PLAYER_LIMIT = 4096,
    RN_OBSTACLE_LIMIT = 4096,
    RN_PROJECTILE_LIMIT = 1 << 18, /* Missiles and hazards together. */
    RN_PLAYER_HEALTH = 100,
    RN_PULSE_TICKS = 30, /* Wounds and hazards deal their damage this often. */
};

typedef struct RnBody {
    RnPlace place;
    double facing;
    double health;
    double full_health;
    double radius;
    const RnMover *mover; /* NULL for all but enemies. */
    double bleeding;      /* Damage a second. */
    int32_t bleed_left;   /* Ticks. */
    int32_t bleed_owed;   /* Ticks since the wound last dealt its damage. */
    int32_t wounded_by;   /* While it bleeds: the last to wound it, or RN_NONE. */
    int32_t faction;
    RondaEnemy handle; /* Zeros for a player. */
    bool present;
    bool immortal;
    bool crouching;
    bool exposed; /* A player who was seen going into the hiding place that it is in. */
    const char *name;
    RondaVector velocity; /* In one second, at the pace of its last turn off the rails. */
    RnCourse course;
    double stated_height; /* Of a structure, or of a player whose game has said; else 0. */
    double visibility;    /* These three are a player's. */
    int64_t moved;        /* The tick of its last move, in a level that has footsteps. */
    double footstep;      /* The radius of the noise that that made. */
} RnBody;

/* Health that a body has lost (or gained, if negative), for the minds to answer. */
typedef struct RnWound {
    int32_t victim;
    int32_t by; /* RN_NONE for nobody. */
    double amount;
    bool sudden; /* A hit, and not the pulse of something that lasts. */
} RnWound;

/* What an attack brings to where it lands. */
typedef struct RnPayload {
    const RnWeapon *weapon; /* NULL for a player's. */
    double damage;
    double blast_radius;
    int32_t by;
} RnPayload;

/* It is aimed from feet to feet, and flies above that line, from the eyes to the head. It hits
 * whoever reaches in between, so on level ground nobody is too short for it. */
typedef struct RnMissile {
    RnPlace place;     /* On the line between the feet. */
    RondaPoint step;   /* The flight of that in one tick. */
    double lift;       /* How far above that it is, */
    double lift_step;  /* and what each tick adds. */
    double range_left; /* A blast goes off when this runs out. */
    RnPayload payload;
    uint64_t dice;
} RnMissile;

typedef struct RnHazard {
    RnPlace place;
    RnPayload payload; /* For ground, the damage is a second's. */
    int64_t ends;
    bool grenade;
} RnHazard;

typedef struct RnDoor {
    bool open;   /* By the level, a signal or the game. */
    bool passed; /* An enemy is holding it open. */
    bool locked;
    bool found;      /* Someone has looked into why it is open. */
    int32_t lingers; /* Ticks that it has yet to stay open behind an enemy. */
} RnDoor;

typedef struct RnField {
    RnArena arena;
    const RondaLevel *level;
    const RnScene *scene;
    RnEvents *events;
    RnRiding *riding;
    const uint8_t *states; /* For each seat. */
    uint64_t seed;
    int64_t tick;

    RN_ARRAY(RnBody) bodies;
    int32_t first_structure; /* And so the number of seats. */
    int32_t first_player;
    double player_radius; /* Unless the game says otherwise. */
    double body_height;   /* Of the level's defaults; 0 for twice the radius. */
    double widest_player; /* At least that, as the tick's inputs have left them. */
    double most_visible;  /* Likewise the greatest visibility of a player, and at least 1. */
    int32_t faction_count;
    bool *allied; /* A square table. */
    RnNearby nearby;
    RnCrowd crowd;
    RN_ARRAY(RnWound) wounds;
    RN_ARRAY(RnMissile) missiles;
    RN_ARRAY(RnHazard) hazards;
    RnGrid hazard_grid;                /* Those that there were at the end of the last tick. */
    RN_ARRAY(RnGridItem) hazard_items; /* The grid's, and then the same unsorted. */
    RN_ARRAY(int32_t) hazard_starts;
    double widest_hazard;

    RnScene *own_scene; /* A copy that shares the indexes, once a wall is to be taken away. */
    int32_t *breaches;  /* The walls that are away from that, in no order that matters. */
    RnOverlay overlay;
    RnDoor *doors;
    bool has_hazard_areas;

    int32_t revision; /* Counts the changes to the obstacles: one for each edge of a door, then the
                         game's. */
    int32_t indexed;  /* The revision that their index is of. */
    RnNav *own_nav;   /* NULL where the meshes are borrowed. */
    RnPlanning planning;
    int32_t
        searches_left; /* In this tick. When thousands want a path, they set off over a second. */
} RnField;

/* Indexes the level, once all that comes before `seed` is set. `nav` may be NULL, for the
 * level's own meshes. Free the field even if this fails. */
bool rn_field_lay(RnField *field, const RnNav *nav, RondaError *error);
void rn_field_free(RnField *field);

/* Drops obstacles from the end, or adds some that are not there yet. False when out of memory. */
bool rn_field_count_obstacles(RnField *field, int32_t count);

/* Brings the obstacles' index up to date. */
void rn_field_index_obstacles(RnField *field);

/* The body of a player who has not yet moved. */
RnBody rn_new_player(const RnField *field);

static inline bool rn_is_alive(const RnBody *body) {
    return body->present && body->health > 0;
}

/* As rn_player_mover has it. */
static inline double rn_player_height(const RnField *field, double radius) {
    return field->body_height > 0 ? field->body_height
                                  : 2 * rn_max(radius, RN_LEAST_RADIUS * field->scene->scale);
}

static inline double rn_height_of(const RnField *field, const RnBody *body) {
    if (body->mover)
        return body->mover->height;
    double standing =
        body->stated_height > 0 ? body->stated_height : rn_player_height(field, body->radius);
    return body->crouching ? standing * RN_CROUCH_SHARE : standing;
}

/* Its head, were its feet at a place. */
static inline RnPlace rn_head_of(const RnField *field, const RnBody *body, RnPlace feet) {
    return rn_place_raised(feet, RN_HEAD_SHARE * rn_height_of(field, body));
}

static inline double rn_eye_height_of(const RnProfile *profile, const RnMover *mover) {
    return rn_eye_height(rn_profile_value(profile, RN_EYE_HEIGHT), mover->height);
}

/* Where it really is. */
static inline RnPlace rn_missile_place(const RnMissile *missile) {
    return rn_place_raised(missile->place, missile->lift);
}

/* Dividing, unlike multiplying, makes 7 of 100 the very number that "0.07" reads as. */
static inline double rn_health_share(const RnBody *body) {
    return body->health / body->full_health;
}

static inline bool rn_is_enemy(const RnField *field, int32_t body) {
    return body < field->first_structure;
}

static inline bool rn_is_structure(const RnField *field, int32_t body) {
    return body >= field->first_structure && body < field->first_player;
}

/* The place on a body that is gone for from a point: a structure's rim, or anyone else's centre. */
static inline RnPlace rn_mark_on(const RnField *field, int32_t body, RondaVector from) {
    const RnBody *marked = &field->bodies.items[body];
    RnPlace mark = marked->place;
    if (rn_is_structure(field, body)) {
        double distance = rn_distance(mark.position, from);
        mark.position = distance > marked->radius
                            ? rn_mix(mark.position, from, marked->radius / distance)
                            : from;
    }
    return mark;
}

static inline bool rn_is_player(const RnField *field, int32_t body) {
    return body >= field->first_player;
}

static inline bool rn_factions_hostile(const RnField *field, int32_t a, int32_t b) {
    return a != b && !field->allied[a * field->faction_count + b];
}

static inline bool rn_is_awake(const RnField *field, int32_t enemy) {
    return rn_has_bit(&field->nearby.awake, enemy);
}

/* Puts an enemy's body, or a copy of it, where its rails have it, if it is on them. */
static inline void rn_follow_rails(const RnField *field, int32_t enemy, RnBody *body) {
    const RnRiding *riding = field->riding;
    if (riding->seats[enemy].parked)
        return;
    body->place = rn_riding_place(riding, enemy);
    body->facing = riding->facings[enemy];
}
