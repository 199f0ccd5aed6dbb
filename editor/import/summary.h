/* The report of an import: its totals, its doubts, and what became of each thing. */
#pragma once

#include "import/draft.h"

/* A refresh has totals of its own. */
void summary_write(Draft *draft, bool is_refresh);
