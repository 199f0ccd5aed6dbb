/* What lies under a level: the floor or the models, backdrops, the grid and the bounds. */
#include "draw/painters.h"

enum {
    CELLS_PER_BLOCK = 4, /* Every fourth line is stronger, and zoomed out is the only one left. */
    LEAST_CELL = 10,     /* Pixels. */
    BAND = 32,
};

static void paint_grid(const Scene *scene, Pen *pen, RnBox floor_box) {
    const Viewport *viewport = &scene->viewport;
    double cell = rn_number(scene->report->graph.level->root, RN_GRID) * viewport->zoom;
    while (cell < LEAST_CELL)
        cell *= CELLS_PER_BLOCK;
    Colour strong = scene->palette->grid;
    Colour weak = colour_fade(strong, rn_min(0.2 + 0.02 * (cell - LEAST_CELL), 0.55));
    RondaVector least = {rn_max(floor_box.least.x, pen->area.least.x - 1),
                         rn_max(floor_box.least.y, pen->area.least.y - 1)};
    RondaVector most = {rn_min(floor_box.most.x, pen->area.most.x + 1),
                        rn_min(floor_box.most.y, pen->area.most.y + 1)};
    if (least.x >= most.x || least.y >= most.y)
        return;
    RondaVector first = rn_scale(rn_subtract(least, viewport->origin), 1 / cell);
    RondaVector last = rn_scale(rn_subtract(most, viewport->origin), 1 / cell);
    /* Going down a whole image for each line would miss the processor's cache at every pixel. */
    int bands = pen->raster.pixels ? (int)((most.y - least.y) / BAND) + 1 : 1;
    for (int band = 0; band < bands; band++) {
        double top = band ? floor(least.y) + band * BAND : least.y;
        double bottom = band + 1 < bands ? floor(least.y) + (band + 1) * BAND : most.y;
        for (int64_t i = (int64_t)ceil(first.x); i < last.x; i++) {
            double x = viewport->origin.x + floor(i * cell);
            pen_box(pen, (RnBox){{x, top}, {x + 1, bottom}}, i % CELLS_PER_BLOCK ? weak : strong);
        }
    }
    for (int64_t i = (int64_t)ceil(first.y); i < last.y; i++) {
        double y = viewport->origin.y + floor(i * cell);
        pen_box(pen, (RnBox){{least.x, y}, {most.x, y + 1}}, i % CELLS_PER_BLOCK ? weak : strong);
    }
}

/* Returns the pixels that the grid covers. */
static RnBox paint_floor(const Scene *scene, Pen *pen) {
    const Palette *palette = scene->palette;
    const RnValue *bounds = rn_value(scene->report->graph.level->root, RN_BOUNDS);
    RnBox floor_box = rn_box_grow(pen->area, 1);
    if (bounds) {
        pen_box(pen, pen->area, palette->outside);
        floor_box = box_to_screen(&scene->viewport, (RnBox){bounds->points[0], bounds->points[1]});
        pen_border(pen, floor_box, 0.5, 1, palette->bounds);
    }
    pen_box(pen, floor_box, palette->floor);
    return floor_box;
}

static void paint_backdrops(const Scene *scene, Pen *pen) {
    RN_EACH (backdrop, scene->report->graph.level, RN_KIND_BACKDROP) {
        double strength = strength_of(scene_showing(scene, backdrop));
        if (scene->backdrops && strength > 0)
            backdrops_paint(scene->backdrops, scene->path, backdrop, &scene->viewport, pen,
                            strength);
    }
}

void paint_ground(const Scene *scene, Pen *pen) {
    RnBox floor_box = rn_box_grow(pen->area, 1);
    if (scene->view.models)
        paint_models(scene, pen);
    else
        floor_box = paint_floor(scene, pen);
    if (!is_tilted(&scene->view.orbit)) {
        paint_backdrops(scene, pen);
        if (!scene->hide_grid)
            paint_grid(scene, pen, floor_box);
    }
    if (scene->view.models)
        paint_section(scene, pen);
}
