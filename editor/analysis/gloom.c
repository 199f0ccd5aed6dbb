/* The least light that any player has anywhere in a cell, for a proof. */
#include "analysis/gloom.h"

#include "scene/light.h"

/* An area rules the cells that lie wholly inside it, and may dim those on its outline. */
static void shade_area(const Footprint *footprint, int32_t index, double value, double *light) {
    const Lattice *lattice = footprint->lattice;
    const RnWalls *areas = &footprint->site->scene->areas;
    const RnWall *area = &areas->walls[index];
    double reach = lattice->cell * (G_SQRT2 / 2 + 1e-3);
    CellRange range = lattice_range(lattice, rn_box_grow(area->box, reach));
    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            RondaVector centre = lattice_centre(lattice, column, row);
            bool on_outline = false;
            for (int32_t i = 0; i < area->point_count && !on_outline; i++) {
                RnSegment side = {area->points[i], area->points[(i + 1) % area->point_count]};
                on_outline = rn_segment_distance(side, centre) <= reach;
            }
            double *cell = &light[row * lattice->columns + column];
            if (on_outline)
                *cell = rn_min(*cell, value);
            else if (rn_wall_holds(areas, index, centre))
                *cell = value;
        }
    }
}

/* A lamp lights what an eye in its place would see. */
static void shine(Footprint *footprint, const RnLamp *lamp, DoorSet open, double *light) {
    const Lattice *lattice = footprint->lattice;
    const Guard bulb = {.eye_height = lamp->height};
    const Pose pose = {
        lamp->foot.position, {1, 0}, .present = true, .layer = lamp->foot.layer, .z = lamp->foot.z};
    g_autofree uint64_t *lit = g_new0(uint64_t, footprint->stride * lattice->rows);
    footprint_add_whole(footprint, &bulb, (Sense){lamp->radius, 180, RN_STOPS_EYES}, &pose, open,
                        NULL, lit);
    CellRange range = lattice_range(lattice, rn_box_around(pose.position, lamp->radius));
    for (int32_t row = range.first_row; row < range.end_row; row++)
        for (int32_t column = range.first_column; column < range.end_column; column++)
            if (lit[row * footprint->stride + column / 64] >> column % 64 & 1)
                light[row * lattice->columns + column] += rn_lamp_falloff(
                    lamp, furthest_in_cell(footprint->site, lattice, column, row, lamp->foot));
}

double *least_light_new(Footprint *footprint, DoorSet open) {
    const Site *site = footprint->site;
    const RnScene *scene = site->scene;
    int32_t count = footprint->lattice->columns * footprint->lattice->rows;
    double *light = g_new(double, count);
    for (int32_t i = 0; i < count; i++)
        light[i] = scene->light;
    for (int32_t i = 0; i < scene->areas.wall_count; i++)
        if (scene->areas.walls[i].layer == footprint->layer && !isnan(scene->covers[i].light))
            shade_area(footprint, i, scene->covers[i].light, light);
    for (int32_t i = 0; scene->dark && i < scene->lamp_count; i++)
        if (site_lamp_is_lit(site, i, open))
            shine(footprint, &scene->lamps[i], open, light);
    for (int32_t i = 0; i < scene->areas.wall_count; i++)
        if (scene->areas.walls[i].layer == footprint->layer && scene->covers[i].hides)
            shade_area(footprint, i, HIDDEN, light);
    return light;
}
