/* The costly checks of audit/, run in the background as a document changes. */
#pragma once

#include "document/document.h"

/* From now on, what they find joins the report a moment after each edit, and "audited" says so.
 * Until then the findings before stand. They are not in its `error_count`, so stop no export. */
void ronda_document_keep_audited(RondaDocument *self);
