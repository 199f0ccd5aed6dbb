/* How a tile's picture looks from afar, by which tiles of one sort are known. */
#pragma once

#include "import/map.h"

typedef struct TileLook {
    bool is_known;      /* It has a picture that can be read. */
    double channels[4]; /* Its mean red, green, blue and cover, from 0 to 1. */
} TileLook;

typedef struct TileLooks TileLooks;

TileLooks *looks_new(void);
void looks_free(TileLooks *looks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TileLooks, looks_free)

TileLook looks_of(TileLooks *looks, const MapTile *tile);

/* Infinite if either is not known. */
double looks_difference(TileLook a, TileLook b);
