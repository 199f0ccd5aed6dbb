/* A map as it stands when its game begins: the triangles of all that is solid or wet, and its
 * doors. */
#pragma once

#include "model/quake/shapes.h"

typedef struct QuakeDoor {
    const QuakeEntity *entity;
    RnSegment line; /* Along its middle. */
    double z;
    double height;
    bool is_open;
} QuakeDoor;

/* One that monsters may use. */
typedef struct QuakeTeleporter {
    const QuakeEntity *entity;
    const QuakeEntity *destination;
    RnVolume bounds;
} QuakeTeleporter;

typedef struct QuakeGeometry {
    QuakeFault fault;
    QuakeShapes shapes;
    RN_ARRAY(QuakeDoor) doors;               /* Those made of brushes, in the map's order. */
    RN_ARRAY(const QuakeEntity *) scenery;   /* Those that are among the triangles, likewise. */
    RN_ARRAY(const QuakeEntity *) borrowers; /* Those that name a model in another file. */
    RN_ARRAY(int) unclosed_lines;            /* Of the brushes that enclose nothing. */
    RN_ARRAY(QuakeTeleporter) teleporters;
    int lift_count; /* With trains, and doors that are stood on. */
} QuakeGeometry;

/* It is of no use if it has a fault, for being past a limit, or was cancelled. */
QuakeGeometry *quake_geometry_new(const QuakeMap *map, GCancellable *cancellable);
void quake_geometry_free(QuakeGeometry *geometry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QuakeGeometry, quake_geometry_free)

/* The model that an entity names; or an empty text. */
const char *quake_model_name(const QuakeMap *map, const QuakeEntity *entity);
