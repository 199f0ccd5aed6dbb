/* A ".map" file as it is written: entities, with their keys, brushes and patches.
 * All points and directions are in the level's axes, which are the map's x, −y and z. */
#pragma once

#include "base/array.h"

enum {
    QUAKE_FACE_LIMIT = 1024, /* On one brush. */
    QUAKE_PAIR_LIMIT = 1000, /* On one entity. */
};

/* Whose rules a map follows. Other games of one engine count as that. */
typedef enum QuakeGame {
    QUAKE_1,
    QUAKE_2,
    QUAKE_3,
    QUAKE_DOOM_3, /* And the Dark Mod. */
} QuakeGame;

/* Behind it is where the dot product with the normal is at most the distance. */
typedef struct QuakePlane {
    RondaPoint normal;
    double distance;
} QuakePlane;

typedef struct QuakeFace {
    QuakePlane plane; /* Its normal has any length. */
    RnText texture;
    uint32_t contents; /* Quake II's two sets of flags; 0 where the face states none. */
    uint32_t surface;
} QuakeFace;

/* Some items of one of the map's arrays. */
typedef struct QuakeRange {
    int32_t first;
    int32_t count;
} QuakeRange;

#define QUAKE_EACH(Type, item, array, range)                                                       \
    for (Type *item = (range).count ? (array).items + (range).first : NULL;                        \
         item && item < (array).items + (range).first + (range).count; item++)

/* A convex solid: what lies behind all of its faces. */
typedef struct QuakeBrush {
    QuakeRange faces;
    int line;
} QuakeBrush;

/* A curved sheet: a grid of control points, of which each three by three make a Bézier surface. */
typedef struct QuakePatch {
    RnText texture;
    int32_t first_point;
    int size[2];  /* The number of rows, and of points in each. Both are odd. */
    int steps[2]; /* Into how many pieces the map says to cut each curve; or 0. */
} QuakePatch;

typedef struct QuakePair {
    const char *key;
    const char *value;
} QuakePair;

typedef struct QuakeEntity {
    const char *class;
    QuakeRange pairs; /* Each key once. */
    QuakeRange brushes;
    QuakeRange patches;
    int line;
    int unread_line; /* Of its first shape that is neither a brush nor a patch; or 0. */
    bool is_omitted; /* It is in one of TrenchBroom's layers that are not exported. */
} QuakeEntity;

/* Why a map cannot be used. */
typedef struct QuakeFault {
    char *cause; /* Translated; NULL for none. */
    int line;
} QuakeFault;

typedef struct QuakeMap {
    QuakeFault fault;
    QuakeGame game;
    RN_ARRAY(QuakeEntity) entities;
    RN_ARRAY(QuakePair) pairs;
    RN_ARRAY(QuakeBrush) brushes;
    RN_ARRAY(QuakeFace) faces;
    RN_ARRAY(QuakePatch) patches;
    RN_ARRAY(RondaPoint) points;
    GStringChunk *strings;
} QuakeMap;

/* Whether a text begins as such a map does. */
bool quake_is_map(RnText text);

/* The text must outlive the map. It is of no use if it has a fault, or was cancelled. */
QuakeMap *quake_map_read(RnText text, GCancellable *cancellable);
void quake_map_free(QuakeMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuakeMap, quake_map_free)

/* A key's value, whatever the key's letter case. Empty if the entity lacks it. */
const char *quake_value(const QuakeMap *map, const QuakeEntity *entity, const char *key);

/* Whether the entity has this key with at least so many numbers. */
bool quake_numbers(const QuakeMap *map, const QuakeEntity *entity, const char *key, double *numbers,
                   int count);
double quake_number(const QuakeMap *map, const QuakeEntity *entity, const char *key,
                    double otherwise);

int quake_spawnflags(const QuakeMap *map, const QuakeEntity *entity);

/* What others target it by. */
const char *quake_name(const QuakeMap *map, const QuakeEntity *entity);

/* Zeros where it states none. */
RondaPoint quake_origin(const QuakeMap *map, const QuakeEntity *entity);

/* The way that it faces, in the level's degrees. */
double quake_facing(const QuakeMap *map, const QuakeEntity *entity);
