/* Spots along the middle of passages so narrow that the grid's lines may miss them. */
#pragma once

#include "analysis/site.h"

enum {
    PASSAGE_SPOT_LIMIT = 1024,
};

/* Writes at most PASSAGE_SPOT_LIMIT positions, a cell apart, and returns their number. */
int32_t passages_place(const Site *site, double cell, RondaVector *positions);
