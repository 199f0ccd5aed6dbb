/* The report of an import: what it took, from where, and what it left. */
#pragma once

#include "import/draft.h"

/* A refresh takes no patrols, so for one this speaks of walls alone. */
void summary_write(Draft *draft, bool with_patrols);
