/* Cones of sight, cut short where walls, shut doors and models stand in them. In the dark, and
 * while the intruder crouches, only where it would be seen is in full colour. */
#include "base/runtime.h"
#include "draw/cone.h"
#include "draw/relief.h"
#include "level/stealth.h"
#include "scene/light.h"

#include <ronda/mind.h>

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
                       Colour colour, double strength) {
    strength *= scene->resting ? 0.6 : scene->views ? 0.3 : 1;
    if (!scene->over_art) {
        pen_polygon(pen, outline, count, colour_fade(colour, 0.15 * strength));
        paint_rim(pen, outline, count, 1.0 / pen->density, colour_fade(colour, 0.35 * strength));
        return;
    }
    strength = rn_min(strength, 1);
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

/* The angle of each ray from the cone's start. */
typedef struct ConeRays {
    double turns[MOST_RAYS];
    int count;
    bool near_walls;
} ConeRays;

static void aim_rays(const Scene *scene, const Cone *cone, const RnOverlay *overlay,
                     ConeRays *rays) {
    double per_turn = rn_min(7 * sqrt(cone->range * scene->viewport.zoom), MOST_EVEN_RAYS - 2);
    rays->count = (int)(cone->width / 360 * per_turn) + 2;
    for (int i = 0; i < rays->count; i++)
        rays->turns[i] = cone->width * i / (rays->count - 1);
    RnSymbol layer = cone->eye.layer;
    rays->near_walls =
        aim_at_corners(&overlay->scene->walls, (RnWallFilter){layer, RN_STOPS_EYES | RN_ROOF}, cone,
                       rays->turns, &rays->count);
    rays->near_walls |=
        aim_at_corners(&overlay->scene->doors, rn_shut_doors(overlay, layer, RN_STOPS_EYES), cone,
                       rays->turns, &rays->count);
    aim_at_corners(&overlay->scene->areas, (RnWallFilter){layer, RN_GROUND}, cone, rays->turns,
                   &rays->count);
    qsort(rays->turns, rays->count, sizeof *rays->turns, least_first);
}

GArray *cone_on_plan(const Scene *scene, const Cone *cone, const RnOverlay *overlay) {
    ConeRays rays;
    aim_rays(scene, cone, overlay, &rays);
    GArray *outline = g_array_sized_new(FALSE, FALSE, sizeof(RondaVector), rays.count + 1);
    for (int i = 0; i < rays.count; i++) {
        RondaVector end =
            rn_add(cone->eye.position, toward(cone->start + rays.turns[i], cone->range));
        if (rays.near_walls)
            end = rn_on_plan(
                rn_cast_on_plan(overlay, RN_STOPS_EYES, cone->eye, (RnPlace){end}).point);
        end = to_screen(&scene->viewport, end);
        g_array_append_val(outline, end);
    }
    RondaVector apex = to_screen(&scene->viewport, cone->eye.position);
    return g_array_append_vals(outline, &apex, cone->width < 360);
}

GPtrArray *cone_patches(const Scene *scene, const Cone *cone, const RnOverlay *overlay,
                        ConeTest test, bool choosy) {
    if (choosy || scene->view.models || heeds_heights(overlay->scene, cone)) {
        ConeRays rays;
        aim_rays(scene, cone, overlay, &rays);
        return cone_sampled(scene, cone, overlay, test, rays.turns, rays.count);
    }
    GPtrArray *patches = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    g_ptr_array_add(patches, cone_on_plan(scene, cone, overlay));
    return patches;
}

static bool would_see(const Cone *cone, const RnOverlay *overlay, RnPlace feet) {
    RnEye eye = {rn_place_raised(cone->eye, -cone->eye_height), .range = cone->range, .cosine = -1,
                 .height = cone->eye_height};
    return rn_sees_by_light(overlay, &eye, feet, cone->body_height);
}

/* In the dark, a faint cone shows how far it would see in full light. */
static void paint_cone(const Scene *scene, Pen *pen, const Cone *cone, const RnOverlay *overlay) {
    bool by_light = overlay->scene->dark && !is_tilted(&scene->view.orbit);
    if (scene->view.models || by_light) {
        g_autoptr(GArray) rim =
            (scene->view.models ? cone_among_models : cone_on_plan)(scene, cone, overlay);
        paint_beam(scene, pen, (RondaVector *)rim->data, (int)rim->len, cone->colour,
                   by_light ? 0.3 : 1);
        if (!by_light)
            return;
    }
    g_autoptr(GPtrArray) patches = cone_patches(scene, cone, overlay, would_see, by_light);
    for (guint i = 0; i < patches->len; i++) {
        const GArray *rim = patches->pdata[i];
        paint_beam(scene, pen, (RondaVector *)rim->data, (int)rim->len, cone->colour,
                   by_light ? 1.5 : 1);
    }
}

/* The intruder's as it is played, or else standing. */
static double height_sought(const Scene *scene) {
    RondaPlayer player = {.size = sizeof player};
    bool crouches = scene->chronicle && ronda_world_player(scene->world, 0, &player) &&
                    player.present && player.crouching;
    return intruder_height(scene->report->graph.level) * (crouches ? RN_CROUCH_SHARE : 1);
}

static double sight_range(const Scene *scene, RondaEnemy enemy) {
    RondaMind mind = {.size = sizeof mind};
    bool is_wary =
        scene->chronicle && ronda_enemy_mind(scene->world, enemy, &mind) && mind.wary_left;
    return ronda_enemy_setting(scene->world, enemy, "sight-range") *
           (is_wary ? ronda_enemy_setting(scene->world, enemy, "wary-factor") : 1);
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
    double sought = height_sought(scene);
    g_autoptr(GArray) cones = g_array_new(FALSE, FALSE, sizeof(Cone));
    for (int i = 0; i < enemies->count; i++) {
        if (enemies->count > MANY_ENEMIES && !rn_box_holds(around, enemies->positions[i]))
            continue;
        RondaEnemy enemy = enemies->handles[i];
        double range = sight_range(scene, enemy);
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
                     .colour = enemy_colour(scene, i),
                     .body_height = sought};
        raise_eye(scene, &cone, i);
        g_array_append_val(cones, cone);
    }
    g_auto(ShownOverlay) overlay = overlay_in_play(scene);
    for (guint i = 0; i < cones->len; i++)
        paint_cone(scene, pen, &g_array_index(cones, Cone, i), &overlay);
}
