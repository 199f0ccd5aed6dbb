/* The report of an import: what it took, from where, and what it left. */
#pragma once

#include "import/draft.h"

/* A refresh has totals of its own. */
void summary_write(Draft *draft, bool is_refresh);
