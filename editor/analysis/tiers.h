/* The spots of a level with models, which lie on the navmesh that the player keeps to. */
#pragma once

#include "analysis/draft.h"

/* Adds a tier for each floor that lies over another, and loose spots where the mesh is too narrow
 * for those. Floors that neither the intruder nor a patrol can get to are left out. */
void tiers_place(GridDraft *draft);
