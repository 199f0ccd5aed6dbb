/* The navmesh: where the watched enemy, or else the first, can put its centre. */
#include "draw/painters.h"

/* `heights` is NULL without models. */
static void paint_polygon(const Scene *scene, Pen *pen, const RnPolygon *polygon,
                          const RnHeights *heights, int32_t index) {
    RondaVector points[RN_POLYGON_SIDES];
    RnBox box = RN_EMPTY_BOX;
    RondaPoint sum = {0};
    for (int i = 0; i < polygon->count; i++) {
        double z = heights ? heights->z[i] : 0;
        points[i] = project(scene, polygon->points[i], z);
        box = rn_box_with(box, points[i]);
        sum = rn_add3(sum, rn_point(polygon->points[i], z));
    }
    RondaPoint middle = rn_scale3(sum, 1.0 / polygon->count);
    if (!rn_boxes_meet(box, pen->area) || showing_at(scene, middle) != SHOWING_FULL)
        return;
    Colour colour = scene->palette->glass;
    pen_polygon(pen, points, polygon->count, colour_fade(colour, 0.1));
    for (int i = 0; i < polygon->count; i++) {
        bool outer = polygon->neighbours[i] == RN_NONE;
        if (outer || polygon->neighbours[i] > index)
            pen_line(pen, points[i], points[(i + 1) % polygon->count], outer ? 1.25 : 0.75,
                     colour_fade(colour, outer ? 0.85 : 0.3));
    }
}

/* Without an enemy to go by, it is the mesh of a body with the level's defaults. */
static void paint_floors(const Scene *scene, Pen *pen, RondaEnemy enemy) {
    const RnGraph *graph = &scene->report->graph;
    const RondaElement *spawn = ronda_enemy_spawn(scene->world, enemy);
    RnInheritance ladder =
        spawn ? rn_graph_inheritance(graph, spawn) : rn_type_inheritance(graph, NULL);
    RnMover mover = rn_mover_of(&ladder);
    const RnMesh *mesh = rn_nav_mesh(scene->nav, &mover);
    for (int32_t i = 0; i < mesh->heights.count; i++)
        paint_polygon(scene, pen, &mesh->polygons.items[i], &mesh->heights.items[i], i);
}

static bool is_aloft(const Scene *scene, RondaEnemy enemy) {
    const RnGraph *graph = &scene->report->graph;
    int32_t spawn = rn_graph_index(graph, ronda_enemy_spawn(scene->world, enemy));
    return scene->view.models && spawn != RN_NONE &&
           rn_graph_mover(graph, spawn)->moves == RN_FLIES;
}

void paint_navmesh(const Scene *scene, Pen *pen) {
    if (!scene->nav || !scene->world)
        return;
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RondaEnemy enemy = scene->watched;
    for (int i = 0; i < enemies->count && !ronda_enemy_id(scene->world, enemy); i++)
        if (enemies->handles[i].generation && !is_aloft(scene, enemies->handles[i]) &&
            enemy_showing(scene, enemies->handles[i]) == SHOWING_FULL)
            enemy = enemies->handles[i];
    if (scene->view.models) {
        paint_floors(scene, pen, enemy);
        return;
    }
    const char *layer = ronda_enemy_layer(scene->world, enemy);
    if (!layer)
        return;
    RnSymbol symbol =
        *layer ? rn_symbols_find(&scene->report->graph.level->symbols, rn_text(layer)) : 0;
    int32_t count;
    const RnPolygon *polygons = rn_nav_polygons(
        scene->nav, RN_DISC(ronda_enemy_setting(scene->world, enemy, "radius")), &count);
    for (int32_t i = 0; i < count; i++)
        if (polygons[i].layer == symbol)
            paint_polygon(scene, pen, &polygons[i], NULL, i);
}
