/* The pictures of a level's backdrops: each read once, and again when its file changes. */
#pragma once

#include "draw/pen.h"
#include "draw/viewport.h"
#include "level/level.h"

typedef struct Backdrops Backdrops;

Backdrops *backdrops_new(void);
void backdrops_free(Backdrops *backdrops);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Backdrops, backdrops_free)

/* `level_path` is NULL for a level that has no file yet. */

/* Why a backdrop is left out of the picture, in a translated sentence; NULL if it is not. */
const char *backdrops_fault(Backdrops *backdrops, const char *level_path,
                            const RondaElement *backdrop);

/* The pixels of a backdrop, or of an enemy type's picture; NULL if there are none to be read. */
cairo_surface_t *backdrops_image(Backdrops *backdrops, const char *level_path,
                                 const RondaElement *element);

/* What of the level it covers: only its corner if it cannot be read, or `backdrops` is NULL. */
RnBox backdrops_box(Backdrops *backdrops, const char *level_path, const RondaElement *backdrop);

/* Differs whenever the backdrop would be painted differently. */
uint64_t backdrops_digest(Backdrops *backdrops, const char *level_path,
                          const RondaElement *backdrop);

void backdrops_paint(Backdrops *backdrops, const char *level_path, const RondaElement *backdrop,
                     const Viewport *viewport, Pen *pen, double strength);

/* An enemy type's picture, made small if it is large; NULL if it cannot be read. */
cairo_surface_t *backdrops_thumbnail(Backdrops *backdrops, const char *level_path,
                                     const RondaElement *type);

/* Frees the pictures that nothing has asked for since the last call. */
void backdrops_sweep(Backdrops *backdrops);
