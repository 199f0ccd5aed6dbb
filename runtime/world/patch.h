/* Restoring into a level that has been patched: finding what each saved index now stands for, and
 * the rules for what has changed or gone. A snapshot's parts call these as they load. */
#pragma once

#include "world/catalogue.h"

/* What the snapshot knows of the enemy that now has a seat. */
typedef struct RnFormerSeat {
    bool kept;       /* Otherwise the enemy is new. */
    bool away;       /* An order had put it on a route other than that of its spawn. */
    bool from_game;  /* It comes from no node. */
    bool stranded;   /* And that of its route has gone. */
    bool lost;       /* Its node or its link has gone. */
    int32_t heading; /* The node that it waited at or walked to; RN_NONE if that has gone. */
    RnPlace place;   /* Where its rails had it. */
    double speed;    /* On a bent link, whose pieces are timed by it; else 0. */
} RnFormerSeat;

typedef struct RnPatch {
    RondaWorld *world;
    RnArena arena;
    RnCatalogue catalogue;
    int32_t *seats;           /* For each saved seat, the one that it is now, or RN_NONE. */
    int32_t seat_count;       /* In use now, */
    int32_t saved_seat_count; /* and then. */
    RnFormerSeat *former;     /* For each of the world's seats. */
    RnChanges changes;
    RnSymbols missed; /* The layers and weapons that have been told of. */
} RnPatch;

/* patch.c */

/* Reads the catalogue and pairs the level's own enemies. Free the patch even if this fails. */
bool rn_patch_begin(RnPatch *patch, RondaWorld *world, RnCodec *catalogue, RondaError *error);
void rn_patch_free(RnPatch *patch);

/* `kind` must last, and `id` is copied. False when out of memory. */
bool rn_changes_add(RnChanges *changes, RondaChangeType type, const char *kind, const char *id);

/* Leaves the list empty, and ready for use. */
void rn_changes_free(RnChanges *changes);

/* Tells the game of a change; or, only the first time, of something that is missed. */
void rn_patch_tell(RnPatch *patch, RondaChangeType type, const char *kind, const char *id);
void rn_patch_miss(RnPatch *patch, const char *kind, const char *id);

/* What a saved index is now, or RN_NONE. With no patch, that is the index itself. */
static inline int32_t rn_patched(const RnPatch *patch, RnListed list, int32_t saved) {
    if (!patch || saved < 0)
        return saved;
    return saved < patch->catalogue.census.counts[list]
               ? patch->catalogue.pairings[list].matches[saved]
               : RN_NONE;
}

int32_t rn_patched_body(const RnPatch *patch, int32_t saved);

/* That of an enemy from the pool. If the saved one has gone, it is its type's. */
int32_t rn_patched_faction(const RnPatch *patch, int32_t saved, const RnArchetype *archetype);

/* Gives a body another full health, of which it keeps its share. */
void rn_patch_health(RnBody *body, double full_health);

/* Takes a saved structure's wounds for the one that the level now has. */
void rn_patch_structure(RnBody *structure, RnBody saved);

/* False for an input about something that has gone. */
bool rn_patch_input(RnPatch *patch, RnInput *input);

/* Once they are loaded: cues the waves that have not begun as the level now says. */
void rn_patch_waves(RnPatch *patch);

/* patch_enemy.c */

/* Gives a seat a saved one's rider, in the new level's nodes and links. False if it is forged. */
bool rn_patch_seat(RnPatch *patch, int32_t seat, const RnSeat *saved);

/* Seats the enemies that the snapshot does not have. */
void rn_patch_new_seats(RnPatch *patch);

/* Makes a mind that has just been loaded refer to what there is now. */
void rn_patch_mind(RnPatch *patch, const RnAgent *agent);

/* Once all enemies and settings are loaded: fits each body to its type, floor and route. */
void rn_patch_enemies(RnPatch *patch);
