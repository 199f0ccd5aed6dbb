/* Rule: ground that ends in more than a step says whether that stops anyone, or is walled. */
#include "scene/cliffs.h"

#include "check/rules.h"

/* It does not state `cliffs`, and no wall runs along that part of its edge. */
const RnProblemType rn_open_cliff = {
    "open-cliff", RN_WARNING,
    N_("The ground “{0}” ends in more than a step, and everyone walks up and down it. Give it "
       "cliffs, or say that it has none.")};

static bool is_walled(const RnScene *scene, RnSymbol layer, RondaVector point) {
    RnWallFilter filter = {layer, RN_STOPS_FEET};
    double near =
        rn_number_in(scene->level, rn_level_first(scene->level, RN_KIND_DEFAULTS), RN_RADIUS);
    return rn_walls_at(&scene->walls, filter, point) != RN_NONE ||
           rn_walls_nearest(&scene->walls, filter, (RnSegment){point, point}, near).wall !=
               RN_NONE ||
           (scene->bounded && !rn_box_holds(rn_box_grow(scene->bounds, -near), point));
}

static void check_area(RnReport *report, const RnWall *area, RnCliffs *cliffs) {
    const RnScene *scene = report->graph.scene;
    cliffs->count = 0;
    rn_find_cliffs(scene, area, &report->arena, cliffs);
    for (int32_t i = 0; i < cliffs->count; i++) {
        RondaVector middle = rn_mix(cliffs->items[i].points[0], cliffs->items[i].points[1], 0.5);
        if (is_walled(scene, area->layer, middle))
            continue;
        RnProblem *problem = rn_report_add(report, &rn_open_cliff, area->element);
        if (problem)
            problem->place = middle;
        return;
    }
}

void rn_check_cliffs(RnReport *report) {
    const RnWalls *areas = &report->graph.scene->areas;
    if (rn_level_first(report->graph.level, RN_KIND_MODEL))
        return;
    RnCliffs cliffs = {0};
    for (int32_t i = 0; i < areas->wall_count; i++)
        if (!rn_value(areas->walls[i].element, RN_CLIFFS))
            check_area(report, &areas->walls[i], &cliffs);
    rn_free(&report->arena.allocator, cliffs.items);
}
