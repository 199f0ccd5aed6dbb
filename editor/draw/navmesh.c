/* The navmesh: where the watched enemy, or else the first, can put its centre. */
#include "draw/painters.h"

static void paint_polygon(const Scene *scene, Pen *pen, const RnPolygon *polygon, int32_t index) {
    RondaVector points[RN_POLYGON_SIDES];
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < polygon->count; i++) {
        points[i] = to_screen(&scene->viewport, polygon->points[i]);
        box = rn_box_with(box, points[i]);
    }
    if (!rn_boxes_meet(box, pen->area))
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

void paint_navmesh(const Scene *scene, Pen *pen) {
    if (!scene->nav || !scene->world)
        return;
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RondaEnemy enemy = scene->watched;
    for (int i = 0; i < enemies->count && !ronda_enemy_id(scene->world, enemy); i++)
        if (enemies->handles[i].generation &&
            enemy_showing(scene, enemies->handles[i]) == SHOWING_FULL)
            enemy = enemies->handles[i];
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
            paint_polygon(scene, pen, &polygons[i], i);
}
