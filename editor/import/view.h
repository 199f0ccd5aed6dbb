/* Whether a map is seen from the side. */
#pragma once

#include "import/draft.h"

/* Guesses, once the draft has its walls, and says so in the report. */
bool view_is_side(Draft *draft, bool has_upright_ladder);
