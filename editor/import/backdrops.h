/* A map's art as backdrops: one picture for each floor, to lie beside the level. */
#pragma once

#include "import/draft.h"

void backdrops_take(Draft *draft, const ImportRequest *request);
