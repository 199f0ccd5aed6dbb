/* Finding the elements that may not be as new, or as removed, as they seem. */
#pragma once

#include "document/merge/siblings.h"

/* Where both sides seem to have removed an element, either may have changed or moved it past
 * recognition, and taking that for an addition would undo the other's edit. Returns the set of the
 * elements that it may have become. The set also has the others that those may have been made from,
 * so that whoever turns the new ones down is left with the old. */
GHashTable *doubtful_elements(Versions files);
