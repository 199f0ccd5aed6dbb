/* One enemy's steering, laid open for those who draw it. */
#pragma once

#include "mind/mind.h"

/* Forces and rays are worked out afresh, from where it now stands and what it last felt. */
typedef struct RnSteering {
    const RnWaypoint *path; /* From the next corner on; valid until the next step. */
    int32_t path_count;     /* 0 on the rails, and while it is going nowhere. */
    RondaVector velocity;   /* This and the forces are for one second. */
    RondaVector forces[RN_FORCE_COUNT];
    RnRay rays[RN_RAY_LIMIT];
    int32_t ray_count;
} RnSteering;

RnSteering rn_mind_steering(const RnMinds *minds, int32_t enemy);
