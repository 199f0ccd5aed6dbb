/* Painting one frame after another, keeping the still layer between them. Panning slides it, an
 * edit repaints what it touched, and only zooming or a change of look repaints it all. Models are
 * kept apart, beneath it, so that no edit of a patrol or a wall shades them again. */
#pragma once

#include "draw/scene.h"

typedef struct Cache Cache;

Cache *cache_new(void);
void cache_free(Cache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Cache, cache_free)

/* Call when the level has been edited; and when the filter or a painter would give another
 * answer. Other changes to the scene it notices by itself. */
void cache_edited(Cache *cache);
void cache_forget(Cache *cache);

/* Returns a new opaque image. The viewport's origin must be on a whole pixel. */
cairo_surface_t *cache_paint(Cache *cache, const Scene *scene, int density);

/* False while some of the models are as they were shaded in a hurry. Each frame that is neither
 * hurried nor follows an edit sharpens a part of that. */
bool cache_is_sharp(const Cache *cache);

/* How many pixels of the still layer the last frame had to paint. */
int64_t cache_pixels_painted(const Cache *cache);

/* And how many of the models. */
int64_t cache_pixels_shaded(const Cache *cache);
