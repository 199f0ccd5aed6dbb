/* Which of a site's doors and triggers matter: who may open each door, and who answers a signal. */
#pragma once

#include "analysis/site.h"

/* Gives each door that can move and each lamp that is worked its bit, and fills in the site's sets
 * of doors. */
bool doors_survey(Site *site, Job *job);

/* Keeps the trigger, and returns it, if anything answers its signal. */
Trigger *site_add_trigger(Site *site, Trigger trigger);

/* Notes the effect of signals that the search cannot send: the game's, a fight's, and those of
 * a layer that no gap link leads to. */
void site_add_outside_signals(Site *site);
