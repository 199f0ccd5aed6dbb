/* What a body remembers of the free ground about it, so that most steps need no search. It saves
 * time and changes no result. */
#pragma once

#include "body/field.h"

/* All zeros is one that knows nothing. */
typedef struct RnClearing {
    RnBox unwalled; /* No wall is in it. */
    RnBox open;     /* On the mesh, and further than the nudge from its edge reaches. */
    double radius;  /* Of the body that it was surveyed for, plus one. */
    RnSymbol layer;
} RnClearing;

/* How far in from the mesh's edge a body feels the nudge. */
static inline double rn_edge_margin(const RnBody *body) {
    return body->radius / 2;
}

static inline bool rn_clearing_fits(const RnClearing *clearing, const RnBody *body) {
    return clearing->layer == body->place.layer && clearing->radius == body->radius + 1;
}

/* Whether it is known that the body, and a point, are well inside the mesh. */
static inline bool rn_is_in_the_open(const RnClearing *clearing, const RnBody *body,
                                     RondaVector point) {
    return rn_clearing_fits(clearing, body) && rn_box_holds(clearing->open, body->place.position) &&
           rn_box_holds(clearing->open, point);
}

/* Looks round for open ground, for a body that stands on the mesh. */
void rn_clearing_survey(RnClearing *clearing, const RnField *field, const RnBody *body);

/* Whether a body's step to a point touches a wall. */
bool rn_crosses_wall(RnClearing *clearing, const RnField *field, const RnBody *body,
                     RondaVector to);
