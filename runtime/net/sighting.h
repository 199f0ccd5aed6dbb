/* Everything in a world that there is to draw, in one form. */
#pragma once

#include "net/puppet.h"
#include "patrol/riding.h"

/* The world's lists of things. */
typedef enum RnTroupe {
    RN_TROUPE_ENEMIES,
    RN_TROUPE_BODIES, /* All others that have one. */
    RN_TROUPE_DOORS,
    RN_TROUPE_MISSILES, /* From here on, a list closes up over those that leave it. */
    RN_TROUPE_HAZARDS,
    RN_TROUPE_COUNT,
} RnTroupe;

typedef struct RnSighting {
    RondaActorKind kind; /* None for a vacant place in the list. */
    uint64_t identity;   /* With the kind, tells it from others that have had its place. */
    const char *name;
    const RondaElement *type;
    RnSymbol layer;
    RnPose pose;
    int64_t traits[RN_TRAIT(RN_SAY_COUNT)];
    const RnSeat *seat; /* NULL off the rails. */
    RondaVector bound;  /* On them, the end of its stage. */
} RnSighting;

/* False past the end of the list. */
bool rn_sight(const RondaWorld *world, RnTroupe troupe, int32_t index, RnSighting *sighting);
