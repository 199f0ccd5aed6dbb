/* Deleting elements without breaking what is left. */
#pragma once

#include "document/document.h"

/* Routes close over the gap. A route keeps its name, and a spawn passes to the next node if nobody
 * else would come there. Enemies of a deleted type keep its settings as their own, and
 * what was on a deleted layer goes to the base layer. Orders for an enemy that is gone go too. */
void edit_delete(RondaDocument *document, RondaElement *const *elements, int32_t count);

void edit_delete_selection(RondaDocument *document);
