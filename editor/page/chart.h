/* A level's chart: all that the editor knows of how it looks, as JSON for its page to draw.
 *
 * Most of it is marks. Each has a look, which picks its painter in the page, points, and the floors
 * that it is on. A floor is a layer or, among models, a storey. The page's `chart.js` lists the
 * fields. */
#pragma once

#include "base/json_text.h"
#include "draw/scene.h"

#include <gio/gio.h>

/* `level` is one for games. Its pictures are added to `album`. If cancelled, it is not whole. */
json_t *chart_new(const RondaLevel *level, const char *level_path, bool analyses, GPtrArray *album,
                  GCancellable *cancellable);

/* The rest is for the files that fill one in. */

typedef struct Charting {
    Scene scene;
    const RnGraph *graph;
    Cutaway *storeys;  /* One for each floor; NULL without models. */
    GPtrArray *layers; /* Otherwise their names, of which "" is the base layer's. */
    int floor_count;
    json_t *marks;
    GPtrArray *album;
    GHashTable *pictures; /* Indices into the album, by the surfaces that they were made from. */
} Charting;

/* Adds a mark, which the caller may add fields to. It takes `floors`. */
json_t *chart_mark(Charting *chart, const char *look, const RondaVector *points, int count,
                   json_t *floors);

/* Arrays of the floors that something is on. */
json_t *floors_of_element(const Charting *chart, const RondaElement *element);
json_t *floors_of_piece(const Charting *chart, int32_t link, int32_t piece);
json_t *floors_of_place(const Charting *chart, const char *layer, RondaPoint feet);

/* A colour in the light style and in the dark. */
json_t *ink_new(Colour light, Colour dark);

/* Its index in the album, or null for no image. */
json_t *chart_picture(Charting *chart, cairo_surface_t *image);

static inline void set_number(json_t *object, const char *key, double number) {
    json_object_set_new(object, key, json_real(number));
}

static inline void set_text(json_t *object, const char *key, const char *text) {
    if (text && *text)
        json_object_set_new(object, key, json_from_text(text));
}

static inline void set_flag(json_t *object, const char *key, bool flag) {
    if (flag)
        json_object_set_new(object, key, json_true());
}

void chart_add_scenery(Charting *chart);
void chart_add_patrols(Charting *chart);
json_t *chart_types_new(Charting *chart);

/* Analyses the level, and adds its route's marks. Returns what was found, or null. */
json_t *chart_add_way(Charting *chart, GCancellable *cancellable);
