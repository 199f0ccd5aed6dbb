/* A mover: the ways in which a body can get about, as its settings have them. */
#pragma once

#include "level/inheritance.h"
#include "scene/scene.h"

/* In the order of the table's choices, each getting past more than the one before. */
typedef enum RnMoves {
    RN_WALKS,
    RN_HOPS,
    RN_FLIES,
} RnMoves;

/* In usual units. */
#define RN_LEAST_RADIUS 0.01

typedef struct RnMover {
    RnMoves moves;
    bool climbs;
    bool swims;
    bool fixed;     /* It never leaves its spot. Nothing need hold it up, so it counts as flying. */
    bool is_player; /* Doors do not open for it. */
    int32_t air;    /* Ticks; 0 for no limit. */
    double radius;  /* Never quite 0, so that it has a side of a wall to be on. */
    double height;
    double step_height;
    double max_slope; /* Degrees. */
    double altitude;
    double hop_height;
    double jump_height;
    double jump_distance;
} RnMover;

/* A walker of a level without models, where only its radius bears on its paths. */
#define RN_DISC(size) (&(const RnMover){.radius = (size)})

/* A player of some radius, with the body that the level's defaults give. It jumps nowhere. */
RnMover rn_player_mover(const RondaLevel *level, double radius);

/* From a ladder; or from the settings as numbers, RN_SPEED first, with a choice as its index. */
RnMover rn_mover_of(const RnInheritance *inheritance);
RnMover rn_mover_from(const double *settings, double scale);

/* One that can do only what both can. */
RnMover rn_mover_weakest(RnMover a, RnMover b);

/* Whether the navmesh, which is made for walkers seen from the top, is not enough for it. */
bool rn_needs_roadmap(const RnMover *mover, const RnScene *scene);

/* Whether gravity keeps it to floors, ladders and water. */
static inline bool rn_is_grounded(const RnMover *mover, const RnScene *scene) {
    return scene->side && mover->moves != RN_FLIES;
}

/* Whether it chooses its own height. */
static inline bool rn_is_aloft(const RnMover *mover, const RnScene *scene) {
    return !scene->side && mover->moves == RN_FLIES;
}

/* Whether it keeps to the floors of models, and so to its navmesh. */
static inline bool rn_walks_on_models(const RnMover *mover, const RnScene *scene) {
    return scene->models && mover->moves != RN_FLIES;
}

/* Whether it goes through the volume among models: see flight.h. */
static inline bool rn_flies_among_models(const RnMover *mover, const RnScene *scene) {
    return scene->models && mover->moves == RN_FLIES;
}

static inline RnSlice rn_body_slice(const RnMover *mover, RnPlace place) {
    return rn_slice(place, place, mover->height);
}

/* Among models: the height of the floor that one on foot is on, or is hopping over. Where there is
 * none, as over a crack, that is the place's own. */
double rn_floor_underfoot(const RnScene *scene, const RnMover *mover, RnPlace place);

/* Whether a body is at a place. On the floors of models, the same floor will do for the same
 * height. */
static inline bool rn_is_at(const RnMover *mover, const RnScene *scene, RnPlace body,
                            RnPlace place) {
    if (rn_walks_on_models(mover, scene) && fabs(body.z - place.z) < mover->height / 2)
        body.z = place.z;
    return rn_same_place(body, place);
}

/* Without models, one on foot plans as if all were flat, and takes its height from what is under
 * it. */
static inline RnPlace rn_as_planned(const RnMover *mover, const RnScene *scene, RnPlace place) {
    if (!scene->models)
        place.z = rn_is_aloft(mover, scene) ? place.z : 0;
    else if (mover->moves == RN_HOPS)
        place.z = rn_floor_underfoot(scene, mover, place);
    return place;
}

bool rn_same_mover(const RnMover *a, const RnMover *b);

/* The ticks that one hop takes. */
int32_t rn_hop_ticks(const RnMover *mover, double gravity);

/* How far an arc is from its chord, a share of the way along, if it is `height` in the middle. */
static inline double rn_arc_height(double height, double share) {
    return 4 * height * share * (1 - share);
}
