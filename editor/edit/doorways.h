/* Cutting a doorway through the walls that a door is on. */
#pragma once

#include "document/document.h"

/* Whether the doorway would be no deeper than twice the door's width, rather than a tunnel. */
bool doorway_is_shallow(const RnReport *report, const RondaElement *door);

/* For a door that has just been drawn. Cuts its doorway if it needs one, that is shallow, and none
 * of its walls is hidden or locked. Otherwise the door keeps its problem, and the fix for it. */
void edit_fit_door(RondaDocument *document, RondaElement *door);
