/* Spots along the middle of passages so narrow that the grid's lines may miss them. */
#pragma once

#include "analysis/draft.h"

/* Adds them a cell apart, in a level without models. */
void passages_place(GridDraft *draft, RnSymbol layer);
