/* Painting what tuning or a suggestion would change, before the designer takes it. */
#pragma once

#include "draw/scene.h"
#include "tune/suggest.h"
#include "tune/tuning.h"

/* Either may be NULL. */
typedef struct Proposal {
    Tuning *tuning;
    Suggestion *suggestion;
    bool marked; /* There is a box for a patrol to watch. */
    RnBox box;
} Proposal;

Painter proposal_painter(Proposal *proposal);
