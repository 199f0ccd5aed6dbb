/* Everything that a picture of a level shows, and painting it: for the canvas and for files alike.
 *
 * A picture has two layers. The still one (ground, light, walls and routes) depends on little but
 * the report, the filter and the viewport, so that it can be kept. The moving one is painted over
 * it anew. */
#pragma once

#include "check/check.h"
#include "draw/backdrops.h"
#include "draw/palette.h"
#include "draw/pen.h"
#include "draw/viewport.h"
#include "level/cutaway.h"
#include "level/names.h"
#include "nav/nav.h"
#include "play/chronicle.h"
#include "tools/overlay.h"

#include <ronda/world.h>

typedef struct Scene Scene;

typedef enum Showing {
    SHOWING_FULL,
    SHOWING_FAINT, /* On another layer or storey than the one being worked on. */
    SHOWING_HIDDEN,
} Showing;

typedef enum PainterPass {
    PAINT_BELOW_ROUTES, /* Over the ground, under the walls. Part of the still layer. */
    PAINT_ABOVE_ROUTES, /* Under enemies and labels. Part of the moving layer. */
    PAINT_ON_TOP,       /* Over those too. */
} PainterPass;

/* An addition to the picture, such as a heat map. It may be asked for any part: see pen->area. */
typedef struct Painter {
    PainterPass pass;
    void (*paint)(const Scene *scene, Pen *pen, void *data);
    void *data;
} Painter;

/* The first three are needed; the rest may be left at zero. */
struct Scene {
    const RnReport *report;
    const Palette *palette;
    Viewport viewport;
    Cut cut;
    bool hurried; /* Models may be rough, since the view is moving. */

    Names *names; /* Of the report's level. Without them, ids are shown. */
    Backdrops *backdrops;
    const char *path; /* The level's file, which backdrops are relative to. */

    const RondaWorld *world; /* Made from the report's level. */
    bool resting;            /* Play has not begun, so enemies leave their spawn nodes in view. */
    const Chronicle *chronicle; /* Of that world. Without one, nothing is shown but patrols. */
    RondaEnemy watched;
    const RnNav *nav; /* To show the navmesh. */

    Showing (*filter)(const RondaElement *element, void *data);
    void *filter_data;

    RondaElement *const *selection;
    int selection_count;
    const Overlay *overlay;
    const RondaVector *cursor; /* The keyboard's, in the level. */
    bool invites;              /* An empty level says how to begin. */

    bool bare; /* Only the ground, with its models, is painted. */
    bool hide_grid;
    bool hide_labels;
    bool hide_sight;
    bool hide_light;
    bool hide_signals;
    bool hide_states;
    bool hide_ways;
    bool hide_places;
    uint32_t views; /* The debug views to add, as a sum of RondaView. */

    const Painter *const *painters;
    int painter_count;

    /* Painting sets these, for the painters. */
    bool over_art; /* Some backdrop is shown. */
    Cutaway view;
    struct Overview *overview; /* Or a cache does, to keep it between frames. */
};

/* The still layer is the ground, with the models, and then the rest. */
void scene_paint_ground(const Scene *scene, Pen *pen);
void scene_paint_still(const Scene *scene, Pen *pen);
void scene_paint_moving(const Scene *scene, Pen *pen);

static inline Showing scene_filtered(const Scene *scene, const RondaElement *element) {
    return scene->filter ? scene->filter(element, scene->filter_data) : SHOWING_FULL;
}

static inline Showing scene_showing(const Scene *scene, const RondaElement *element) {
    Showing showing = scene_filtered(scene, element);
    bool is_elsewhere = scene->view.models && showing == SHOWING_FULL &&
                        !cutaway_shows_element(&scene->view, element);
    return is_elsewhere ? SHOWING_FAINT : showing;
}

static inline Cutaway scene_cutaway(const Scene *scene) {
    return cutaway_new(&scene->report->graph, scene->cut, scene->viewport.orbit);
}

/* An enemy's state in the designer's language. */
const char *state_label(RondaState state);
const char *mind_label(const RondaMind *mind);

/* How large nodes and arrows are, up to 1: they shrink as zooming out crowds them together. */
double scene_mark_size(const Scene *scene);

/* What of the plan an element covers; what of the sheet it does; and what of the sheet all that is
 * shown does. Each may be empty. */
RnBox scene_element_box(const Scene *scene, const RondaElement *element);
RnBox scene_element_extent(const Scene *scene, const RondaElement *element);
RnBox scene_extent(const Scene *scene);
