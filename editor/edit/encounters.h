/* Adding the pieces of an encounter, filled in so that each makes sense from the start. */
#pragma once

#include "document/document.h"

/* Last in its owner. A carried weapon is one that the owner lacks, made if need be; a phase begins
 * after those before it; minions are of a type without phases, likewise; a squad is like the
 * last. NULL if it may not go there. */
RondaElement *edit_add_child(RondaDocument *document, RondaElement *owner, RnKind kind);

/* After the others, with one squad. It waits for the last to be cleared, if there is one. */
RondaElement *edit_add_wave(RondaDocument *document);
