/* Making the level of a Quake-family map three-dimensional. */
#pragma once

#include "import/draft.h"

/* Adds the map itself as a model, unless it has no brushes and so stays flat. Doors come after. */
void space_take_model(Draft *draft, const char *level_path);

/* Gives everyone the body that they have in the game, and puts them on their feet. */
void space_take_bodies(Draft *draft);
