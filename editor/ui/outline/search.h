/* Finding routes and elements by part of their name. */
#pragma once

#include "level/names.h"
#include "patrol/graph.h"

#include <glib.h>

typedef struct Match {
    RondaElement *element;
    bool is_route; /* The one that this node is on. */
} Match;

/* Matches, letter case aside. Those whose whole name it is come first. */
GArray *search_level(Names *names, const RnGraph *graph, const char *query);
