/* Standing things on the floors of models. In a level without any, these do nothing. Those that
 * edit belong to their caller's step. */
#pragma once

#include "document/document.h"
#include "level/cutaway.h"

/* Sets RN_Z or RN_TO_Z, with no more digits than a floor needs. */
void edit_set_height(RondaDocument *document, RondaElement *element, RnAttribute attribute,
                     double z);

/* How a shape would stand on the floor that is shown. Ask before it is added. */
typedef struct Stance {
    double low; /* The lowest and the highest floor under it. */
    double high;
    double ceiling; /* Or, in the open, well over a head. */
    double first;   /* The floors at its ends. */
    double last;
} Stance;

Stance stance_of(const Cutaway *view, const RondaVector *points, int32_t count);
void edit_take_stance(RondaDocument *document, RondaElement *shape, Stance stance);

/* Follows a floor up and down stairs. Past a wall or over a drop it keeps its height, and so finds
 * the same storey again on the far side. */
typedef struct FloorTrail {
    RondaVector position;
    double z;
} FloorTrail;

/* Returns the height of the floor to stand on at the new place; the trail's if there is none. */
double trail_follow(FloorTrail *trail, const RnScene *scene, double stature, RondaVector to);

/* Among models: whether the enemies of a node could go straight from it to a footing. */
bool can_go_straight(const RnGraph *graph, int32_t node, RnPlace to);

/* The height for a node that is put on a link. */
double height_on_link(const Cutaway *view, int32_t link, RondaVector position);

/* Raises or lowers the selection together, so that the first of it stands on the floor shown. */
void edit_land_selection(RondaDocument *document);
