/* Making a document's level the same as a refreshed copy of it, as one step. */
#pragma once

#include "document/document.h"

/* `refreshed` comes from import_refresh on the level as it is now. Elements that the refresh kept
 * stay the same elements, so the selection and the earlier steps hold. FALSE, with nothing changed,
 * if the document would not take all of it. */
gboolean edit_refresh(RondaDocument *document, const RondaLevel *refreshed);
