/* Questions about a world: who has an id, who is near a place, what a ray hits, and how to get from
 * one place to another. Asking changes nothing, so a game's own behaviours may ask too.
 *
 *     RondaHit hit = {.size = sizeof hit};
 *     if (ronda_world_cast(world, NULL, muzzle, aim, RONDA_MASK_OPAQUE | RONDA_MASK_ENEMIES, &hit))
 *         draw_sparks(hit.position, hit.normal);
 *
 * A `layer` of NULL or "" is the base layer. A question that is refused finds nothing.
 * Each question has a form on the plan, where bodies are discs and heights do not count, and a form
 * in space, where they are upright cylinders. Among models, a point on the plan stands for the
 * ground there. Names last as long as the enemies' arrays. */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether a question about a place has been refused since the last call, and why the first was: for
 * a layer that the level does not have, or a number that is out of range. */
RONDA_API bool ronda_world_take_error(RondaWorld *world, RondaError *error);

/* The enemy with an id, dead or alive; all zeros if there is none. */
RONDA_API RondaEnemy ronda_world_find(const RondaWorld *world, const char *id);

/* What a question is about. Add them together. */
typedef enum RondaMask {
    RONDA_MASK_OPAQUE = 1, /* The walls, shut doors, floors and models that stop eyes and shots. */
    RONDA_MASK_SOLID = 2,  /* Those that stop feet; obstacles; and platforms, going down. */
    RONDA_MASK_ENEMIES = 4,
    RONDA_MASK_PLAYERS = 8,
    RONDA_MASK_STRUCTURES = 16,
    RONDA_MASK_DEAD = 32, /* Dead enemies and players count too. */
} RondaMask;

/* Later versions add kinds. */
typedef enum RondaThing {
    RONDA_THING_NONE,
    RONDA_THING_WALL,
    RONDA_THING_DOOR,
    RONDA_THING_OBSTACLE,
    RONDA_THING_ENEMY,
    RONDA_THING_PLAYER,
    RONDA_THING_STRUCTURE,
    RONDA_THING_GROUND,
    RONDA_THING_MODEL,
} RondaThing;

/* Games read these as an array, so a new field takes the place of a spare. */
typedef struct RondaNeighbour {
    RondaThing thing;
    RondaEnemy enemy; /* All zeros for anything else. */
    const char *name;
    RondaVector position;
    double distance; /* From the centre to its own; in space, to the nearest point of its axis. */
    double z;        /* Of its feet. */
    double spare_numbers[2];
} RondaNeighbour;

/* Returns how many bodies reach into a circle, and writes the nearest that there is room for, in
 * that order. With walls in the `mask`, those behind one are left out. */
RONDA_API int32_t ronda_world_within(const RondaWorld *world, const char *layer, RondaVector centre,
                                     double radius, uint32_t mask, RondaNeighbour *found,
                                     int32_t room);

/* The same for a sphere. */
RONDA_API int32_t ronda_world_within_3d(const RondaWorld *world, const char *layer,
                                        RondaPoint centre, double radius, uint32_t mask,
                                        RondaNeighbour *found, int32_t room);

/* The world fills in as much as `size` has room for. */
typedef struct RondaHit {
    size_t size;
    RondaThing thing;
    RondaEnemy enemy;            /* All zeros for anything else. */
    const RondaElement *element; /* Of a wall, a door, a model or an area of ground; else NULL. */
    const char *name;            /* NULL for a wall with no id. */
    RondaVector position;
    RondaVector normal; /* With `normal_z`, of length 1, out of the surface on the ray's side. */
    double distance;
    double z;
    double normal_z;
} RondaHit;

/* Whether a ray hits anything in the `mask`, and what it hits first. It passes out of a body that
 * it starts in, so nobody shoots themselves. Set `hit->size` first, or pass NULL. A ray that hits
 * nothing leaves its end in `position`. */
RONDA_API bool ronda_world_cast(const RondaWorld *world, const char *layer, RondaVector from,
                                RondaVector to, uint32_t mask, RondaHit *hit);

/* The same along exactly this line in space. */
RONDA_API bool ronda_world_cast_3d(const RondaWorld *world, const char *layer, RondaPoint from,
                                   RondaPoint to, uint32_t mask, RondaHit *hit);

/* Games read these as an array, so a new field takes the place of a spare. */
typedef struct RondaWaypoint {
    RondaVector position;
    const char *layer;
    double z;        /* Of its feet. On the plan and without models, only a flyer has one. */
    double distance; /* From the start, in straight lines from each point to the next. */
    bool leap;       /* It is reached by a jump, a fall, a gap or a change of lane. */
    double spare_numbers[3];
} RondaWaypoint;

/* The path that an `enemy` would take between two places, round walls, locked doors and obstacles.
 * With a handle of zeros it is for one with the level's defaults, and a `radius` above 0 stands in
 * for its own. Returns the number of points, both ends included, and writes as many as there is
 * room for; 0 if there is no path. It may allocate, as the first call does. */
RONDA_API int32_t ronda_world_path(const RondaWorld *world, RondaEnemy enemy, double radius,
                                   const char *layer, RondaVector from, const char *to_layer,
                                   RondaVector to, RondaWaypoint *points, int32_t room);

/* The same from the floor at or under one point to that at or under another. A flyer goes between
 * the points themselves. */
RONDA_API int32_t ronda_world_path_3d(const RondaWorld *world, RondaEnemy enemy, double radius,
                                      const char *layer, RondaPoint from, const char *to_layer,
                                      RondaPoint to, RondaWaypoint *points, int32_t room);

#ifdef __cplusplus
}
#endif
