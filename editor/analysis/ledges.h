/* The grid of a side view, which is found by playing: from each spot the intruder walks, jumps,
 * climbs and drops by the rule that moves it in play, and where it comes to rest is another. */
#pragma once

#include "analysis/draft.h"

/* The tiers have no moves, and serve the heat map alone. The loose spots are all that can be got to
 * from the start, or from where a patrol passes. */
void ledges_lay(GridDraft *draft);
