/* A route's nodes in the order that they are walked. */
#pragma once

#include "patrol/graph.h"

#include <glib.h>

/* Every node of the route once, as elements: from its spawn on, and then any other ways in. */
GPtrArray *walking_order(const RnGraph *graph, int32_t route);
