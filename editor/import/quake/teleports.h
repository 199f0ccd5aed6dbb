/* Monsters that wait in a hidden room until a teleporter brings them to their patrol. */
#pragma once

#include "import/draft.h"
#include "import/quake/bodies.h"

/* Gives each node that is in or at a teleporter a gap link to where that leads. */
void teleports_take(Draft *draft, const RnGraph *graph, const QuakeBody *body);
