/* What the panels make of a kind of element, judging by the table alone. */
#pragma once

#include "level/level.h"

/* Drawn on the canvas and picked there, as nodes and walls are. */
bool kind_is_placed(RnKind kind);

/* Designers edit it: it has an attribute to show, and is neither baked nor a comment. */
bool kind_is_edited(RnKind kind);

/* Listed in the outline, and found by its search. */
bool kind_is_outlined(RnKind kind);

/* Whether it goes in an element of the other kind, directly or in a section there. */
bool kind_belongs_to(RnKind kind, RnKind owner);
bool kind_has_section(RnKind kind);

/* The owner's first of a kind that belongs to it, or NULL. */
RondaElement *first_of_family(const RondaElement *owner, RnKind kind);

/* Translated: a heading for all of the kind, and a name for one. */
const char *kind_heading(RnKind kind);
const char *element_title(const RondaElement *element);
