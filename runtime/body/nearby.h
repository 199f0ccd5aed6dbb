/* Who is near a place, and who is awake.
 *
 * An enemy that is asleep costs only its place on the rails: its body is not kept up to date, and
 * it takes no turn. Whatever may concern it finds it here and wakes it first.
 *
 * The enemies' grid is loose. It is sorted again only when someone may have drifted far from their
 * cell, and a search looks further by that much. So when it was sorted changes no answer. */
#pragma once

#include "base/bitset.h"
#include "geometry/grid.h"

typedef struct RnNearby {
    RnBitset awake;
    int32_t awake_count;

    /* The living enemies, in a grid for each faction, so that a look for a hostile never wades
     * through allies. */
    uint8_t *factions; /* For each seat. */
    RnGrid *grids;
    RnGrid storage;         /* That those share out. */
    RnGridItem *unsorted;   /* With room for every body. */
    RondaVector *sorted_at; /* For each seat. */
    double rail_drift;      /* The furthest, along either axis, that rails have carried anyone */
    double own_drift;       /* since then; and that anyone awake has been from its `sorted_at`. */
    double slack;           /* The most that the two add up to. */
    double bend;            /* The widest of the rails, as counted in their drift. */
    double widest;          /* The greatest radius that an enemy can have. */
    int64_t sortings;       /* Counts them. */
    bool sorted;

    RnGrid players; /* The living, as the tick's inputs have left them. */
    int32_t *found;
} RnNearby;

/* Bodies in the order of their indices. Valid until the next such list is made. */
typedef struct RnBodyList {
    const int32_t *bodies;
    int32_t count;
} RnBodyList;

struct RnField;

/* Once the field's bodies and factions are counted. False when out of memory. */
bool rn_nearby_reserve(struct RnField *field);

/* Brings a sleeping enemy's body up to date, and gives it its turns until it sleeps again. */
void rn_wake(struct RnField *field, int32_t enemy);

/* The grid of one faction. Its positions may be off by rn_drift. */
const RnGrid *rn_enemy_grid(struct RnField *field, int32_t faction);

static inline double rn_drift(const RnNearby *nearby) {
    return nearby->rail_drift + nearby->own_drift;
}

/* Counts a tick's movement toward the drift, once the rails have moved. */
void rn_note_drift(struct RnField *field);

/* The living enemies whose centres were in a box when the rails last moved. They may be asleep. */
RnBodyList rn_enemies_in(struct RnField *field, RnBox box);

/* Sorts the players, once a tick's inputs are applied; and lists those in a box. */
void rn_sort_players(struct RnField *field);
RnBodyList rn_players_in(struct RnField *field, RnBox box);

/* The enemies, structures and players that may reach into a box, all awake. */
RnBodyList rn_bodies_near(struct RnField *field, RnBox box);
