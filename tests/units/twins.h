/* A level in the usual units and its copy in others, played side by side. */
#pragma once

#include "support/test.h"

/* A copy of a level with everything the same size in metres. */
RondaLevel *level_in_units(const RondaLevel *level, double units_per_metre);

typedef struct Twins {
    RondaLevel *levels[2];
    RondaWorld *worlds[2];
    double scale;
    double tolerance; /* In usual units. */
} Twins;

/* Bakes a copy of the level for each. */
Twins twins_new(const RondaLevel *level, double units_per_metre, double tolerance);
void twins_clear(Twins *twins);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Twins, twins_clear)

/* Tells both an input that is in usual units. */
void twins_tell(const Twins *twins, RondaInput input);

/* Steps both, and returns what now differs between them, or NULL. */
const char *twins_step(const Twins *twins);
