/* A scene as the contents of a file. */
#pragma once

#include "draw/scene.h"

typedef enum PictureFormat {
    PICTURE_PNG,
    PICTURE_SVG,
    PICTURE_PDF,
    PICTURE_FORMAT_COUNT,
} PictureFormat;

/* By the file name's ending, in any case; PICTURE_FORMAT_COUNT if it is none of them. */
PictureFormat picture_format_for(const char *path);

/* A viewport that shows the whole scene, from its orbit. With a height of 0, it takes the level's
 * proportions and `width` is its longer side. */
Viewport picture_viewport(const Scene *scene, int width, int height);

/* An image with `density` of its own pixels, each way, for each of the viewport's. */
cairo_surface_t *picture_image(const Scene *scene, int density);

/* `density` matters only for PNG. NULL if cairo fails, for lack of memory say. */
GBytes *picture_write(const Scene *scene, PictureFormat format, int density, GError **error);
