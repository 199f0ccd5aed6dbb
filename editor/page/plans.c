/* The plans of a level's storeys: its models alone, as the canvas draws them in the dark. */
#include "page/plans.h"

#include "base/runtime.h"
#include "draw/picture.h"

enum {
    PLAN_SIDE = 2000, /* Pixels. */
};

static void plan_clear(gpointer plan) {
    g_bytes_unref(((StoreyPlan *)plan)->png);
}

GArray *storey_plans_new(const RondaLevel *level, int *usual, GError **error) {
    g_autoptr(GArray) plans = g_array_new(FALSE, FALSE, sizeof(StoreyPlan));
    g_array_set_clear_func(plans, plan_clear);
    if (!level->triangles)
        return g_steal_pointer(&plans);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    Storeys storeys = storeys_find(level->triangles, level_stature(level));
    *usual = storey_at(&storeys, usual_cut(&report.graph, &storeys).floor);
    Scene scene = {.report = &report, .palette = &dark_palette, .hide_grid = true, .bare = true};
    scene.viewport = picture_viewport(&scene, PLAN_SIDE, 0);
    for (int i = 0; i < storeys.count; i++) {
        scene.cut = storeys.cuts[i];
        StoreyPlan plan = {scene.cut, box_to_level(&scene.viewport, viewport_area(&scene.viewport)),
                           picture_write(&scene, PICTURE_PNG, 1, error)};
        if (!plan.png)
            return NULL;
        g_array_append_val(plans, plan);
    }
    return g_steal_pointer(&plans);
}
