/* Steering: from the step that a body would take alone to the one that it takes. It knows nothing
 * of paths. Each way of moving sets a course, steers, and then keeps the step out of the walls. */
#pragma once

#include "body/field.h"

enum {
    RN_RAY_LIMIT = 8,
};

/* The terms of the sum, each weighted already, as a step in one tick. */
typedef enum RnForce {
    RN_FORCE_SEEK, /* Shortened to arrive, and to queue. */
    RN_FORCE_SEPARATE,
    RN_FORCE_SPREAD,
    RN_FORCE_WALLS,
    RN_FORCE_EDGE,
    RN_FORCE_COUNT,
} RnForce;

typedef struct RnRay {
    RnSegment line;
    RondaVector hit; /* Where it enters a wall; its end if it does not. */
} RnRay;

typedef struct RnStep {
    RondaVector move;
    double rise; /* Upward, for a body that can. */
    bool plain;  /* It is just the stride along the heading: nothing else acted. */
} RnStep;

/* Heads a body for a corner, with `rest` to go beyond it. Its own position makes it stand. */
void rn_set_course(RnBody *body, RondaVector corner, double stride, double rest);

/* The weighted sum for the body's course, limited by its speed, its force and its mass. `edge` is
 * the nudge from the walls, up to 1 long. */
RnStep rn_steer(const RnField *field, const RnBody *body, const RnProfile *profile,
                RondaVector edge);

/* The terms of that sum, and the rays behind one of them. The second returns their number. */
void rn_steering_forces(const RnField *field, const RnBody *body, const RnProfile *profile,
                        RondaVector edge, RondaVector forces[RN_FORCE_COUNT]);
int rn_steering_rays(const RnField *field, const RnBody *body, const RnProfile *profile,
                     RnRay rays[RN_RAY_LIMIT]);

/* Whether a leader keeps it from taking its whole stride. */
bool rn_is_queued(const RnField *field, const RnBody *body, const RnProfile *profile);

static inline const RnSeparation *rn_separation_of(const RnField *field, const RnBody *body) {
    return &field->crowd.separations[body->handle.index];
}
