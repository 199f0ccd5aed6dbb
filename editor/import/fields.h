/* Which properties of enemies and waypoints are settings, and which stay the game's own. */
#pragma once

#include "import/draft.h"

/* The setting that a property of a drawn map seems to be, or RN_ATTRIBUTE_COUNT. */
RnAttribute fields_guess(const MapProperty *property);

/* Takes a property as the setting that was chosen or else guessed, of the node or if it is an
 * enemy's of the spawn node; or else as a property. `spawn` may be NULL. */
void fields_take(Draft *draft, const MapObject *object, const MapProperty *property,
                 RondaElement *node, RondaElement *spawn, RnAttribute guess);
