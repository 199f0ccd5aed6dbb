/* A model from elsewhere, baked for one body and loaded into both Ronda and Detour. */
#pragma once

#include "bake/bake.h"
#include "baselines.h"

typedef struct Venue {
    char *head; /* Its level's text, up to where nodes may follow. */
    RondaLevel *level;
    RnMover body;
    RnNav *nav;
    const RnMesh *mesh;
    RnOverlay overlay;
    RnPathfinder *finder;
    RnArena arena;
    Detour *detour;
} Venue;

/* For a Quake monster if the file is a map, and otherwise for a human; unless `radius` is 0, for
 * one as wide as that. FALSE with an error if it cannot be read or baked. */
gboolean venue_open(Venue *venue, const char *path, double radius, GError **error);

void venue_clear(Venue *venue);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Venue, venue_clear)

typedef struct VenuePlace {
    RnPlace ours;
    DetourPlace theirs;
} VenuePlace;

/* On the floor, anywhere in a polygon. */
VenuePlace venue_place(const Venue *venue, int32_t polygon, GRand *dice);

/* An array of VenuePlace, two for each trip. Both ends are on one island. */
GArray *venue_trips(const Venue *venue, int count);

/* The length of Detour's way for a trip, with its corners put on the floor as ours are. Infinity if
 * it finds none. */
double venue_detour_length(const Venue *venue, const VenuePlace ends[2]);

/* A random point of a polygon, at the mesh's height. */
RnPlace random_place(const RnMesh *mesh, int32_t polygon, GRand *dice);
