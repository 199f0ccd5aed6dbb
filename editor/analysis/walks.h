/* The grid of a level that is seen from the top: straight walks, and gap links. */
#pragma once

#include "analysis/draft.h"

void walks_lay(GridDraft *draft);
