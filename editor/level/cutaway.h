/* A level as one sees it: cut open at a height, and from some direction. Pictures and picking both
 * ask it what is in view. A level without models shows everything, at a height of 0. */
#pragma once

#include "level/orbit.h"
#include "level/storeys.h"
#include "patrol/paths.h"

typedef struct Cutaway {
    const RnGraph *graph;
    const RnTriangles *models; /* NULL if there are none. */
    double stature;
    Cut cut;
    Orbit orbit;
} Cutaway;

/* A cut of zeros takes nothing away. */
Cutaway cutaway_new(const RnGraph *graph, Cut cut, Orbit orbit);

/* Whether what has its feet at a point is on the storey that is shown, with no floor between it and
 * the cut; or, to a tilted eye, in plain sight. */
bool cutaway_shows(const Cutaway *view, RondaPoint feet);
bool cutaway_shows_element(const Cutaway *view, const RondaElement *element);
bool cutaway_shows_piece(const Cutaway *view, int32_t link, int32_t piece);

/* The height of the floor that is seen from above at a place; that of the storey if none is. */
double cutaway_floor(const Cutaway *view, RondaVector position);

/* Where one would stand who pointed at a spot of the sheet: on the floor there, or at the foot of
 * the wall. */
RondaPoint cutaway_ground(const Cutaway *view, RondaVector spot);

/* The height at which an element stands. For a gap, that of its first point, and of its last. */
double element_foot(const Cutaway *view, const RondaElement *element);
double gap_landing(const Cutaway *view, const RondaElement *gap);

/* A node's place in the picture; and that of a point of a link, from 0 to its count of pieces. */
static inline RondaPoint node_point(const Cutaway *view, int32_t node) {
    const RnGraph *graph = view->graph;
    return rn_point(graph->nodes[node].position,
                    view->models ? graph->courses->footings[node].z : 0);
}

static inline RondaPoint link_point(const Cutaway *view, int32_t link, int32_t point) {
    const RnLinkPath *path = rn_graph_bends(view->graph, link);
    RnLink ends = view->graph->links[link];
    return path ? rn_point_of(path->points[point].place)
                : node_point(view, point ? ends.to : ends.from);
}

static inline RnSegment piece_on_sheet(const Cutaway *view, int32_t link, int32_t piece) {
    return (RnSegment){to_sheet(&view->orbit, link_point(view, link, piece)),
                       to_sheet(&view->orbit, link_point(view, link, piece + 1))};
}

/* The height of a link where it comes nearest to a place of the plan. */
double link_height_near(const Cutaway *view, int32_t link, RondaVector position);

/* The cut to show a point by: this one if it does, or else the point's storey, or else one that is
 * just over it. */
Cut cut_showing(const Cutaway *view, const Storeys *storeys, RondaPoint feet);

/* The cut to begin with: the storey that shows most nodes, or the lowest that is large; but none at
 * all for a level that is out of doors. */
Cut usual_cut(const RnGraph *graph, const Storeys *storeys);
