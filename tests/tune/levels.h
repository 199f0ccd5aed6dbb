/* Levels to tune: a corridor, with guards who come down side passages to look along it. */
#pragma once

#include "../analysis/support.h"

/* Coarse and short, so that a tuning takes a moment. */
#define HALL                                                                                       \
    "<walls><wall points='0,0 400,0 400,30 0,30 0,0' blocks-sight='false'/></walls>"               \
    "<intruder x='15' y='15' speed='100' radius='5' analysis-cell='10' analysis-time='25'/>"       \
    "<goals><goal x='385' y='15' radius='6'/></goals>"

/* It looks across the hall for `watch` seconds, and away from it for `rest`. */
#define WATCHER(id, x, watch, rest, more)                                                          \
    "<node id='" id "' x='" x "' y='-30' next='" id "-rest' spawn='true' facing='90' wait='" watch \
    "' sight-range='90' " more "/>"                                                                \
    "<node id='" id "-rest' x='" x "' y='-30' next='" id "' facing='270' wait='" rest "'/>"

#define NODES(nodes) "<nodes>" nodes "</nodes>"
