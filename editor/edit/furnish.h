/* Making a new wall, area, goal, lamp or node into the thing that its tool stands for. Each of
 * these belongs to its caller's step, and also gives the level what the thing needs to count. */
#pragma once

#include "document/document.h"

typedef void (*Furnish)(RondaDocument *document, RondaElement *element);

void furnish_room(RondaDocument *document, RondaElement *wall);
void furnish_ground(RondaDocument *document, RondaElement *area);
void furnish_water(RondaDocument *document, RondaElement *area);
void furnish_ladder(RondaDocument *document, RondaElement *area);

/* Dark in a bright level, and lit in a dark one. */
void furnish_light(RondaDocument *document, RondaElement *area);
void furnish_hiding_place(RondaDocument *document, RondaElement *area);

/* It turns footsteps on. */
void furnish_loud_floor(RondaDocument *document, RondaElement *area);

/* As high as hides one who crouches behind it, and not one who stands. */
void furnish_cover(RondaDocument *document, RondaElement *wall);

/* One that is put in full light makes the level dark, unless that states its light. */
void furnish_lamp(RondaDocument *document, RondaElement *lamp);

/* Both send a signal of their own name. */
void furnish_key(RondaDocument *document, RondaElement *goal);
void furnish_switch(RondaDocument *document, RondaElement *area);

/* It is of the level's first type that does not move, which is added if there is none. */
void furnish_camera(RondaDocument *document, RondaElement *node);

/* Has the enemies of a node's route look into evidence; or no longer, if they all do. A step. */
void edit_toggle_wariness(RondaDocument *document, RondaElement *node);

/* Part of a step. NULL if the level has no room for it. */
RondaElement *edit_add_camera_type(RondaDocument *document);
