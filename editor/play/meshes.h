/* A document's navmeshes, baked in the background when they are asked for and out of date. */
#pragma once

#include "bake/bake.h"
#include "document/document.h"

typedef struct Meshes Meshes;

/* `baked` is called from the main loop when a bake has ended. The document must outlive this. */
Meshes *meshes_new(RondaDocument *document, void (*baked)(gpointer data), gpointer data);
void meshes_free(Meshes *meshes);

/* The newest that there are, which during a bake are those of earlier walls, or empty. They last
 * until the first call after an edit or a bake. */
const RnNav *meshes_get(Meshes *meshes);

/* Whether those that were last given will be replaced. */
gboolean meshes_are_baking(const Meshes *meshes);
