/* Everything in a world that there is to draw, in one form. */
#pragma once

#include "net/proxy.h"
#include "patrol/riding.h"

/* The world's lists of things. */
typedef enum RnList {
    RN_LIST_ENEMIES,
    RN_LIST_BODIES, /* All others that have one. */
    RN_LIST_DOORS,
    RN_LIST_LAMPS,
    RN_LIST_MISSILES, /* From here on, a list closes up over those that leave it. */
    RN_LIST_HAZARDS,
    RN_LIST_BREACHES,
    RN_LIST_COUNT,
} RnList;

typedef struct RnSighting {
    RondaActorKind kind; /* None for a vacant place in the list. */
    uint64_t identity;   /* With the kind, tells it from others that have had its place. */
    const char *name;
    const RondaElement *type;
    RnSymbol layer;
    double scale; /* What its lengths are divided by, to make them usual units. */
    RnPose pose;
    int64_t traits[RN_TRAIT(RN_SAY_COUNT)];
    const RnSeat *seat; /* NULL off the rails. */
    RondaVector bound;  /* On them, the end of its interval. */
} RnSighting;

/* False past the end of the list. */
bool rn_sight(const RondaWorld *world, double scale, RnList list, int32_t index,
              RnSighting *sighting);
