/* Making a document's level the same as another version of it, as one step. */
#pragma once

#include "document/document.h"

/* `originals` leads from elements of `version` to those of the document that they stand for. These
 * stay the same elements, so the selection and the earlier steps hold. FALSE, with nothing changed,
 * if the document would not take all of it. */
gboolean ronda_document_match(RondaDocument *self, const RondaLevel *version, GHashTable *originals,
                              const char *label);
