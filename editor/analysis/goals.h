/* Which of a site's goals are keys, and which end a leg of the journey. */
#pragma once

#include "analysis/site.h"

/* Fills in its goals and legs, and adds the keys to its triggers. Both arrays must have room. */
bool goals_survey(Site *site, Job *job);
