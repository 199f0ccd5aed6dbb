/* The parts of a snapshot. Each function both saves and loads, as its codec says.
 *
 * Stored snapshots must go on loading: add a field at the end of its record, with the value that
 * older ones stand for as its usual one, and never remove or reorder any. A snapshot is not
 * trusted, so give each field the range that the simulation relies on. An index into anything of
 * the level's is in the range of the saved census, and needs a rule in patch.h. */
#pragma once

#include "world/patch.h"

/* Far past anything that a world reaches, yet safe to add and to turn into whole numbers. */
#define RN_SAVED_TICKS (INT64_C(1) << 60)
#define RN_SAVED_SIZE 1e12

#define rn_code_tick(codec, variable)                                                              \
    rn_code_whole(codec, variable, 0, -RN_SAVED_TICKS, RN_SAVED_TICKS)
#define rn_code_real(codec, variable, usual)                                                       \
    rn_code_number(codec, variable, usual, -RN_SAVED_SIZE, RN_SAVED_SIZE)
#define rn_code_amount(codec, variable, usual)                                                     \
    rn_code_number(codec, variable, usual, 0, RN_SAVED_SIZE)

typedef struct RnSnapshot {
    RnCodec codec;
    RondaWorld *world;
    int version;
    RnCensus census; /* Of the level that was saved. */
    RnPatch *patch;  /* NULL unless it is loading into an edited one. */
    bool out_of_memory;
    const char *taken_name; /* Of a player, where the level now has it for something else. */
} RnSnapshot;

/* How many bodies the saved world had, once its players are loaded. */
static inline int32_t rn_saved_bodies(const RnSnapshot *snapshot) {
    const RnField *field = &snapshot->world->minds.field;
    return snapshot->census.seats + snapshot->census.counts[RN_LISTED_STRUCTURES] +
           field->bodies.count - field->first_player;
}

/* As rn_code_count, up to a limit that an edit may have lowered. */
static inline void rn_code_capped(RnSnapshot *snapshot, int32_t *count, int32_t most) {
    rn_code_count(&snapshot->codec, *count, snapshot->patch ? INT32_MAX : most);
    if (*count > most)
        *count = most;
}

/* Fails a load for want of memory. Returns whether all is still well. */
static inline bool rn_code_allocated(RnSnapshot *snapshot, bool allocated) {
    snapshot->out_of_memory |= !allocated;
    return rn_code_require(&snapshot->codec, allocated);
}

/* Two fields. */
static inline void rn_code_vector(RnCodec *codec, RondaVector *vector, RondaVector usual) {
    rn_code_real(codec, vector->x, usual.x);
    rn_code_real(codec, vector->y, usual.y);
}

/* One field, by its text: a level and its export number their symbols differently. In an edited
 * level, one that has gone loads as 0, and gives false. */
bool rn_code_symbol(RnSnapshot *snapshot, RnSymbol *symbol);

/* The same for a layer, which is mostly the base one. */
void rn_code_named_layer(RnSnapshot *snapshot, RnSymbol *layer);

static inline void rn_code_layer(RnSnapshot *snapshot, RnSymbol *layer) {
    RnCodec *codec = &snapshot->codec;
    if (!codec->in && !*layer)
        rn_save_field(codec, false);
    else if (codec->in && !(codec->record.mask & 1))
        *layer = rn_load_field(codec);
    else
        rn_code_named_layer(snapshot, layer);
}

/* Four fields, of which version 1 lacked the height. */
static inline void rn_code_place(RnSnapshot *snapshot, RnPlace *place, RondaVector usual) {
    rn_code_vector(&snapshot->codec, &place->position, usual);
    rn_code_layer(snapshot, &place->layer);
    if (snapshot->version > 1)
        rn_code_real(&snapshot->codec, place->z, 0);
    else
        place->z = 0;
}

/* Version 1 had the heights of some places, each as a field of its own. */
static inline void rn_code_first_height(RnSnapshot *snapshot, RnPlace *place) {
    if (snapshot->version == 1)
        rn_code_real(&snapshot->codec, place->z, 0);
}

/* snapshot_roll.c. Loading it tells the patch which seat each saved enemy has now. */
void rn_save_roll(RnSnapshot *snapshot);
void rn_load_roll(RnSnapshot *snapshot);

/* snapshot_rails.c: every seat, and who is in those of the pool. */
void rn_code_rails(RnSnapshot *snapshot);

/* snapshot_play.c: players, obstacles and queued inputs, by name; then all that follows. */
void rn_code_play(RnSnapshot *snapshot);

/* The entry for a stored name, which is then the world's own copy. NULL when saving or on failure.
 */
RnDirectoryEntry *rn_code_name(RnSnapshot *snapshot, const char **name);

/* snapshot_inputs.c: those that are queued. */
void rn_code_inputs(RnSnapshot *snapshot);

/* snapshot_first.c: what a body of version 1 is now; and that for all that has been loaded. */
int32_t rn_first_body(const RnSnapshot *snapshot, int32_t saved);
void rn_renumber_first_bodies(const RnSnapshot *snapshot);

/* snapshot_minds.c: the mind and body of every enemy. */
void rn_code_minds(RnSnapshot *snapshot);

/* snapshot_follower.c: one enemy's way; and, once its home is known, its heights and its air. */
void rn_code_follower(RnSnapshot *snapshot, const RnAgent *agent);
void rn_code_heights(RnSnapshot *snapshot, const RnAgent *agent);

/* snapshot_trees.c: what one enemy remembers of its tree. */
void rn_code_part_states(RnSnapshot *snapshot, const RnAgent *agent);

/* snapshot_field.c: one body, with its usual place and facing; and all else on the field. */
void rn_code_body(RnSnapshot *snapshot, RnBody *body, RondaVector position, double facing);
void rn_code_field(RnSnapshot *snapshot);

/* snapshot_tweaks.c: one changed setting, or false if its subject has gone; and all that are in
 * force, once the rest is loaded. */
bool rn_code_tweak(RnSnapshot *snapshot, RnTweak *tweak, int32_t queued);
void rn_code_tweaks(RnSnapshot *snapshot);
