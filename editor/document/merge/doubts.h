/* Finding the new elements that may not be new. */
#pragma once

#include "document/merge/siblings.h"

/* Where both sides seem to have removed an element, either may have changed or moved it past
 * recognition, and taking that for an addition would undo the other's edit. Returns the set of the
 * elements that it may have become. */
GHashTable *doubtful_elements(Versions files);
