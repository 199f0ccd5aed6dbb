/* A catalogue: what each index in a snapshot stood for. A snapshot holds indices, which are quick,
 * and the catalogue is read only when the level has been edited since. */
#pragma once

#include "base/codec.h"
#include "world/world.h"

/* The lists of a level that a snapshot has indices into. Add to the end. */
typedef enum RnListed {
    RN_LISTED_ENEMIES, /* Those that the level places. */
    RN_LISTED_NODES,
    RN_LISTED_ORIGINS, /* The nodes that waves come from. */
    RN_LISTED_STRUCTURES,
    RN_LISTED_DOORS,
    RN_LISTED_GOALS,
    RN_LISTED_WAVES,
    RN_LISTED_ORDERS,
    RN_LISTED_BRANCHES,
    RN_LISTED_FACTIONS,
    RN_LISTED_LAMPS,
    RN_LISTED_COUNT,
} RnListed;

/* How many of each thing a level has. */
typedef struct RnCensus {
    int32_t counts[RN_LISTED_COUNT];
    int32_t seats;
    int32_t door_edges;
} RnCensus;

/* One list of a saved level, beside the same list of a world. */
typedef struct RnPairing {
    const char **saved_names;
    const char **names;
    int32_t *matches; /* For each saved entry, its index in the world, or RN_NONE. */
    bool *matched;    /* For each of the world's entries. */
    int32_t match_count;
} RnPairing;

typedef struct RnCatalogue {
    RnCensus census;
    RnPairing pairings[RN_LISTED_COUNT];
    bool reshaped; /* Walls, doors, gaps or terrain differ from the world's. */
    bool foreign;  /* It is of another level altogether. */
} RnCatalogue;

RnCensus rn_census(const RondaWorld *world);

/* Keeps a copy in the world, so that all later calls only copy bytes. */
void rn_catalogue_save(RondaWorld *world, RnCodec *codec);

/* Reads a catalogue and pairs its entries with the world's. Failure shows in the codec or in the
 * arena. */
void rn_catalogue_load(RnCatalogue *catalogue, RnCodec *codec, const RondaWorld *world,
                       RnArena *arena);
