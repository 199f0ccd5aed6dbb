/* A scene as the contents of a file. */
#include "draw/picture.h"

#include "base/i18n.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <gio/gio.h>

PictureFormat picture_format_for(const char *path) {
    const char *const endings[] = {".png", ".svg", ".pdf"};
    const char *ending = strrchr(path, '.');
    PictureFormat format = 0;
    while (format < PICTURE_FORMAT_COUNT &&
           g_ascii_strcasecmp(ending ? ending : "", endings[format]))
        format++;
    return format;
}

Viewport picture_viewport(const Scene *scene, int width, int height) {
    RnBox extent = scene_extent(scene);
    if (rn_box_is_empty(extent))
        extent = (RnBox){0};
    if (rn_same(extent.least, extent.most))
        extent = rn_box_grow(extent, 200 * scene->report->graph.scene->scale);
    RondaVector size = rn_subtract(extent.most, extent.least);
    double margin = rn_min(56, (height ? MIN(width, height) : width) / 10.0);
    if (!height) {
        double longer = width;
        double zoom = (longer - 2 * margin) / rn_max(size.x, size.y);
        width = (int)round(rn_max(size.x * zoom + 2 * margin, longer / 4));
        height = (int)round(rn_max(size.y * zoom + 2 * margin, longer / 4));
    }
    Viewport viewport = {.width = width, .height = height, .orbit = scene->viewport.orbit};
    viewport_fit(&viewport, extent, rn_box_grow(viewport_area(&viewport), -margin), MOST_ZOOM);
    viewport.origin = (RondaVector){round(viewport.origin.x), round(viewport.origin.y)};
    return viewport;
}

cairo_surface_t *picture_image(const Scene *scene, int density) {
    Area whole = {0, 0, scene->viewport.width * density, scene->viewport.height * density};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, whole.right, whole.bottom);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
        return image;
    g_autoptr(Lettering) lettering = lettering_new(density);
    g_auto(Pen) pen = pen_for_image(image, whole, density, lettering);
    scene_paint_ground(scene, &pen);
    scene_paint_still(scene, &pen);
    scene_paint_moving(scene, &pen);
    return image;
}

static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length) {
    g_string_append_len(bytes, (const char *)data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t write_image(const Scene *scene, int density, GString *bytes) {
    cairo_surface_t *image = picture_image(scene, density);
    cairo_status_t status = cairo_surface_write_to_png_stream(image, append, bytes);
    cairo_surface_destroy(image);
    return status;
}

static cairo_status_t write_paths(const Scene *scene, PictureFormat format, GString *bytes) {
    const Viewport *viewport = &scene->viewport;
    cairo_surface_t *surface =
        format == PICTURE_SVG
            ? cairo_svg_surface_create_for_stream(append, bytes, viewport->width, viewport->height)
            : cairo_pdf_surface_create_for_stream(append, bytes, viewport->width, viewport->height);
    if (format == PICTURE_SVG)
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
    g_autoptr(Lettering) lettering = lettering_new(1);
    Pen pen = pen_for_paths(surface, viewport_area(viewport), lettering);
    scene_paint_ground(scene, &pen);
    scene_paint_still(scene, &pen);
    scene_paint_moving(scene, &pen);
    cairo_status_t status = cairo_status(pen.cairo);
    pen_finish(&pen);
    cairo_surface_finish(surface);
    if (status == CAIRO_STATUS_SUCCESS)
        status = cairo_surface_status(surface);
    cairo_surface_destroy(surface);
    return status;
}

GBytes *picture_write(const Scene *scene, PictureFormat format, int density, GError **error) {
    g_autoptr(GString) bytes = g_string_new(NULL);
    cairo_status_t status = format == PICTURE_PNG ? write_image(scene, density, bytes)
                                                  : write_paths(scene, format, bytes);
    if (status == CAIRO_STATUS_SUCCESS)
        return g_string_free_to_bytes(g_steal_pointer(&bytes));
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be made: %s"),
                cairo_status_to_string(status));
    return NULL;
}
