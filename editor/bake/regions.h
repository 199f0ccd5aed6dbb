/* Reading triangles: how many shapes cover each, which belong together, and their outlines. */
#pragma once

#include "bake/triangles.h"

/* By triangle. Free it with g_free. */
int32_t *count_covers(const Triangles *triangles, int32_t cover_at_frame);

/* Lists the triangles that no drawn edge parts from one, and marks them as seen. */
void find_region(const Triangles *triangles, int32_t first, bool *seen, Indices *region);

/* The drawn edge that follows one, going round the region on its left. */
int32_t next_drawn(const Triangles *triangles, int32_t edge);
