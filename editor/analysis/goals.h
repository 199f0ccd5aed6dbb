/* Which of a site's goals are keys, and which end a leg of the journey. */
#pragma once

#include "analysis/site.h"

/* Whether reaching a goal ends the level, given the signal that ends it, which may be 0. */
bool goal_is_end(const RondaElement *goal, RnSymbol ending);
RnSymbol goals_ending_signal(const RondaLevel *level);

/* Fills in its goals and legs, and adds the keys to its triggers. Both arrays must have room. */
bool goals_survey(Site *site, Job *job);
