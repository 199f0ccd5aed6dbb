/* Cones of sight, cut short where walls, shut doors and models stand in them. */
#include "scene/sight.h"
#include "base/runtime.h"
#include "draw/cone.h"
#include "draw/relief.h"

enum {
    LEAST_RANGE = 24,    /* Pixels. A smaller cone is not worth showing. */
    MOST_CONES = 200,    /* With more than this in view, they would only be a haze. */
    MOST_CORNERS = 96,   /* Of walls, for each cone. Past these, the even rays must do. */
    MANY_ENEMIES = 2000, /* Among more, those over a screen away are not asked how far they see. */
    MOST_EVEN_RAYS = 121,
    MOST_RAYS = MOST_EVEN_RAYS + 2 * MOST_CORNERS,
};

/* Adds a ray just either side of a wall's corner, which gives its shadow a true edge. */
static int aim_at(const Cone *cone, RondaVector corner, double *turns) {
    const double sliver = 0.01;
    RondaVector offset = rn_subtract(corner, cone->eye.position);
    double turn = fmod(atan2(offset.y, offset.x) * 180 / G_PI - cone->start + 1080, 360);
    if (rn_length(offset) > cone->range || turn > cone->width)
        return 0;
    turns[0] = rn_max(turn - sliver, 0);
    turns[1] = rn_min(turn + sliver, cone->width);
    return 2;
}

/* Adds rays past the corners near the cone, and returns whether there is any edge at all. */
static bool aim_at_corners(const RnWalls *walls, RnWallFilter filter, const Cone *cone,
                           double *turns, int *count) {
    bool found = false;
    RnBox near = rn_box_grow((RnBox){cone->eye.position, cone->eye.position}, cone->range);
    RnBoxSearch search = rn_search_box(&walls->edge_tree, near);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &walls->edges[i];
        const RnWall *wall = &walls->walls[edge->wall];
        if (!rn_wall_counts(wall, filter))
            continue;
        found = true;
        if (*count + 4 > MOST_RAYS)
            break;
        *count += aim_at(cone, edge->segment.to, turns + *count);
        if (!wall->closed && rn_same(edge->segment.from, wall->points[0]))
            *count += aim_at(cone, edge->segment.from, turns + *count);
    }
    return found;
}

static void paint_rim(Pen *pen, const RondaVector *outline, int count, double width,
                      Colour colour) {
    for (int i = 0, before = count - 1; i < count; before = i++)
        pen_line(pen, outline[before], outline[i], width, colour);
}

/* Art may have the cone's own colour, so over it there is a veil under the tint, and a halo. */
static void paint_beam(const Scene *scene, Pen *pen, const RondaVector *outline, int count,
                       Colour colour) {
    double strength = scene->resting ? 0.6 : scene->views ? 0.3 : 1;
    if (!scene->over_art) {
        pen_polygon(pen, outline, count, colour_fade(colour, 0.15 * strength));
        paint_rim(pen, outline, count, 1.0 / pen->density, colour_fade(colour, 0.35 * strength));
        return;
    }
    Colour veil = colour_mix(scene->palette->floor, colour, 0.55);
    pen_polygon(pen, outline, count, colour_fade(veil, 0.4 * strength));
    paint_rim(pen, outline, count, 3.75, colour_fade(scene->palette->plate, strength));
    paint_rim(pen, outline, count, 1.25, colour_fade(colour, sqrt(strength)));
}

/* Whether the guard is off the plain ground, or anything near it has a height. */
static bool heeds_heights(const RnScene *geometry, const Cone *cone) {
    if (geometry->side)
        return false;
    const RnWalls *kinds[] = {&geometry->walls, &geometry->doors, &geometry->areas};
    for (int k = 0; !geometry->flat && k < RN_COUNT(kinds); k++) {
        RnBoxSearch search =
            rn_search_box(&kinds[k]->wall_tree, rn_box_around(cone->eye.position, cone->range));
        for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
            if (kinds[k]->walls[i].stops & (RN_ROOF | RN_GROUND | RN_WATER) ||
                kinds[k]->walls[i].top < INFINITY)
                return true;
    }
    return cone->eye.z != cone->eye_height;
}

static void paint_cone(const Scene *scene, Pen *pen, const Cone *cone, const RnOverlay *overlay) {
    if (scene->view.models) {
        g_autoptr(GArray) rim = cone_among_models(scene, cone, overlay);
        paint_beam(scene, pen, (RondaVector *)rim->data, (int)rim->len, cone->colour);
        return;
    }
    double turns[MOST_RAYS]; /* The angle of each ray from the cone's start. */
    double per_turn = rn_min(7 * sqrt(cone->range * scene->viewport.zoom), MOST_EVEN_RAYS - 2);
    int count = (int)(cone->width / 360 * per_turn) + 2;
    for (int i = 0; i < count; i++)
        turns[i] = cone->width * i / (count - 1);
    RnSymbol layer = cone->eye.layer;
    bool near_walls =
        aim_at_corners(&overlay->scene->walls, (RnWallFilter){layer, RN_STOPS_EYES | RN_ROOF}, cone,
                       turns, &count);
    bool near_doors = aim_at_corners(
        &overlay->scene->doors, rn_shut_doors(overlay, layer, RN_STOPS_EYES), cone, turns, &count);
    aim_at_corners(&overlay->scene->areas, (RnWallFilter){layer, RN_GROUND}, cone, turns, &count);
    qsort(turns, count, sizeof *turns, least_first);
    if (heeds_heights(overlay->scene, cone)) {
        g_autoptr(GPtrArray) patches = cone_over_heights(scene, cone, overlay, turns, count);
        for (guint i = 0; i < patches->len; i++) {
            const GArray *rim = patches->pdata[i];
            paint_beam(scene, pen, (RondaVector *)rim->data, (int)rim->len, cone->colour);
        }
        return;
    }

    RondaVector outline[MOST_RAYS + 1];
    for (int i = 0; i < count; i++) {
        RondaVector end = rn_add(cone->eye.position, toward(cone->start + turns[i], cone->range));
        if (near_walls || near_doors)
            end = rn_on_plan(
                rn_cast_on_plan(overlay, RN_STOPS_EYES, cone->eye, (RnPlace){end}).point);
        outline[i] = to_screen(&scene->viewport, end);
    }
    if (cone->width < 360)
        outline[count++] = to_screen(&scene->viewport, cone->eye.position);
    paint_beam(scene, pen, outline, count, cone->colour);
}

static void raise_eye(const Scene *scene, Cone *cone, int index) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    double stated = ronda_enemy_setting(scene->world, enemies->handles[index], "eye-height");
    cone->eye_height = rn_eye_height(stated, enemy_stature(scene, enemies->handles[index]));
    cone->eye.z = enemies->heights[index] + cone->eye_height;
    if (scene->view.models)
        cone->floor = enemies->heights[index] - height_above_ground(scene, index);
}

void paint_sight(const Scene *scene, Pen *pen) {
    if (!scene->world || scene->hide_sight || scene_mark_size(scene) < 0.45)
        return;
    const RondaWorld *world = scene->world;
    const RondaEnemies *enemies = ronda_world_enemies(world);
    RnBox part = painted_part(scene, pen, 0);
    RnBox around = painted_part(scene, pen, scene->viewport.width);
    g_autoptr(GArray) cones = g_array_new(FALSE, FALSE, sizeof(Cone));
    for (int i = 0; i < enemies->count; i++) {
        if (enemies->count > MANY_ENEMIES && !rn_box_holds(around, enemies->positions[i]))
            continue;
        RondaEnemy enemy = enemies->handles[i];
        double range = ronda_enemy_setting(world, enemy, "sight-range");
        if (!rn_box_holds(rn_box_grow(part, range), enemies->positions[i]) ||
            !(range * scene->viewport.zoom >= LEAST_RANGE) ||
            enemies->states[i] == RONDA_STATE_DEAD || enemy_showing(scene, enemy) != SHOWING_FULL)
            continue;
        if (cones->len == MOST_CONES)
            return;
        double width = ronda_enemy_setting(world, enemy, "sight-angle");
        const char *name = ronda_enemy_layer(world, enemy);
        RnSymbol layer =
            *name ? rn_symbols_find(&scene->report->graph.level->symbols, rn_text(name)) : 0;
        Cone cone = {.eye = {enemies->positions[i], layer},
                     .range = range,
                     .start = enemies->facings[i] - width / 2,
                     .width = width,
                     .colour = enemy_colour(scene, i)};
        raise_eye(scene, &cone, i);
        g_array_append_val(cones, cone);
    }
    const RnScene *geometry = geometry_in_play(scene);
    const RnWalls *doors = &geometry->doors;
    g_autofree bool *open = g_new(bool, doors->wall_count);
    for (int32_t i = 0; i < doors->wall_count; i++)
        open[i] = door_is_open(scene, doors->walls[i].element);
    RnOverlay overlay = {geometry, open};
    for (guint i = 0; i < cones->len; i++)
        paint_cone(scene, pen, &g_array_index(cones, Cone, i), &overlay);
}
