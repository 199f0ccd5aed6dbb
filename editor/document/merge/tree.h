/* Merging three trees of elements into one. */
#pragma once

#include "document/merge/siblings.h"

/* The level in which one side wins every conflict. Adds a translated message for each to the array,
 * in the order of the file. */
RondaLevel *merge_trees(Versions files, Side winner, GPtrArray *messages);
