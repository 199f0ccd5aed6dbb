/* The meshes that this process last baked among models, where a bake takes seconds. Any thread may
 * ask. A key is a hash of all that the mesh depends on. */
#pragma once

#include "base/runtime.h"

/* A detached copy for a level, or NULL. */
RondaElement *cache_find_mesh(RondaLevel *level, guint64 key);

void cache_keep_mesh(guint64 key, const RondaElement *mesh);

/* For measuring a bake. */
void cache_forget_meshes(void);
