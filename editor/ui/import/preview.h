/* An import and a picture of it, made on another thread. */
#pragma once

#include "draw/palette.h"
#include "import/import.h"

#include <gtk/gtk.h>

typedef struct Preview {
    Import *import;
    GdkTexture *picture;
    int error_count; /* In its patrols. */
} Preview;

void preview_free(Preview *preview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Preview, preview_free)

/* How the picture is to look. */
typedef struct PreviewStyle {
    int width;
    int height;
    int density;
    const Palette *palette;
} PreviewStyle;

/* The request is copied. A cancelled preview finishes with G_IO_ERROR_CANCELLED. */
void preview_start(const ImportRequest *request, PreviewStyle style, GCancellable *cancellable,
                   GAsyncReadyCallback done, gpointer data);
Preview *preview_finish(GAsyncResult *result, GError **error);
