/* Which part of a behaviour tree is running, and for whom. */
#pragma once

#include "play/playback.h"

typedef struct Running {
    const char *enemy; /* Its id, until the world next changes. NULL if none uses the tree. */
    const RondaElement *leaf; /* NULL if something other than this tree had its last tick. */
} Running;

/* For the watched enemy if that uses the tree, or else the first living one that does. */
Running tree_running(RondaDocument *document, RondaPlayback *playback, const RondaElement *tree);
