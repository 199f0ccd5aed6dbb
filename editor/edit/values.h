/* Setting one attribute on many elements. Those whose kind lacks it are passed over. */
#pragma once

#include "document/document.h"

/* From what a designer typed: a number may have a decimal comma, and nothing at all resets the
 * attribute. An id renames, and a route name names the whole route. */
gboolean edit_set_text(RondaDocument *document, RondaElement *const *elements, int32_t count,
                       RnAttribute attribute, const char *text, GError **error);

/* A number, held within the attribute's range, or a flag as 0 or 1. */
void edit_set_number(RondaDocument *document, RondaElement *const *elements, int32_t count,
                     RnAttribute attribute, double number);

/* Back to the inherited or built-in value. What a level must state stays. */
void edit_reset(RondaDocument *document, RondaElement *const *elements, int32_t count,
                RnAttribute attribute);
