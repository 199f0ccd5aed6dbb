/* A document's navmeshes, baked in the background when they are needed and out of date.
 *
 * Signals of the document:
 *   "baking" ()   A bake has begun.
 *   "baked" ()    It has ended, or was cancelled. The meshes that were last given are stale. */
#pragma once

#include "bake/bake.h"
#include "document/document.h"

/* The newest that there are, which during a bake are those of earlier walls, or empty. They last
 * until the first call after an edit or a bake. */
const RnNav *ronda_document_get_nav(RondaDocument *self);

/* Whether those that were last given will be replaced. */
gboolean ronda_document_is_baking(RondaDocument *self);

/* From 0 to 1, among models. */
double ronda_document_get_bake_progress(RondaDocument *self);

/* No other begins until the next edit. */
void ronda_document_cancel_bake(RondaDocument *self);

/* Among models, path links need meshes too. The report waits for those, unless this has been
 * called: then they are baked after each step, and "changed" follows. */
void ronda_document_keep_baked(RondaDocument *self);
