/* Joining what sends a signal to what answers it. */
#pragma once

#include "document/document.h"

/* A goal, an area, a structure or a camera. */
bool can_send(const RnGraph *graph, const RondaElement *element);

/* A door, a lamp, or a camera that is not the sender. A camera works no other camera. */
bool can_wire(const RnGraph *graph, const RondaElement *sender, const RondaElement *hearer);

/* Whether the level has anything to wire a sender to. */
bool has_hearers(const RnGraph *graph);

/* A key, a switch or an area locks a door and opens it, or shuts one that starts open; puts a lamp
 * out or lights it, a switch each in turn; and pauses a camera, a switch only for a while. A camera
 * shuts a door, and lights a lamp. What worked the hearer before still does, where it can. */
void edit_wire(RondaDocument *document, RondaElement *sender, RondaElement *hearer);

/* Parts a sender from all that hear it. Those that hear nobody else forget the signal. A key and a
 * switch stay what they are. */
void edit_unwire(RondaDocument *document, RondaElement *sender);
