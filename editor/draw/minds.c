/* What enemies have in mind: the places that they remember, how near they are to noticing someone,
 * and their health. */
#include "draw/glyphs.h"

#include <ronda/mind.h>

enum {
    MOST_MINDS = 200, /* Off their routes. The watched enemy is shown regardless. */
};

/* An open eye. */
static void paint_seen(const Scene *scene, Pen *pen, RondaVector at) {
    RondaVector lids[16];
    for (int i = 0; i < RN_COUNT(lids); i++) {
        RondaVector round = toward(i * 360.0 / RN_COUNT(lids), 1);
        lids[i] = rn_add(at, (RondaVector){10 * round.x, 6.5 * round.y * sqrt(fabs(round.y))});
    }
    pen_polygon(pen, lids, RN_COUNT(lids), scene->palette->error);
    pen_disc(pen, at, 4, scene->palette->floor);
    pen_disc(pen, at, 2, scene->palette->error);
}

static void paint_suspected(const Scene *scene, Pen *pen, RondaVector at) {
    pen_disc(pen, at, 8, scene->palette->plate);
    pen_ring(pen, at, 8, 1.5, scene->palette->warning);
    RondaVector size = pen_measure(pen, FONT_NAME, "?");
    pen_text(pen, rn_subtract(at, rn_scale(size, 0.5)), FONT_NAME, "?", scene->palette->warning);
}

void paint_intentions(const Scene *scene, Pen *pen) {
    if (!scene->world || !scene->chronicle || scene->hide_places)
        return;
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RnBox part = painted_part(scene, pen, 400);
    for (int i = 0, shown = 0; i < enemies->count; i++) {
        RondaEnemy enemy = enemies->handles[i];
        RondaMind mind = {.size = sizeof mind};
        bool busy = enemies->states[i] != RONDA_STATE_PATROL &&
                    enemies->states[i] != RONDA_STATE_DEAD &&
                    rn_box_holds(part, enemies->positions[i]) && shown++ < MOST_MINDS;
        if (!(busy || is_watched(scene, enemy)) || !ronda_enemy_mind(scene->world, enemy, &mind) ||
            enemy_showing(scene, enemy) != SHOWING_FULL)
            continue;
        if (mind.has_suspected)
            paint_suspected(scene, pen, project(scene, mind.suspected, mind.suspected_z));
        if (mind.has_seen && !mind.sees_target)
            paint_seen(scene, pen, project(scene, mind.seen, mind.seen_z));
    }
}

static void paint_meter(const Scene *scene, Pen *pen, RondaVector middle, double reach,
                        double share, Colour colour) {
    RnBox core = {{middle.x - reach, middle.y}, {middle.x + reach, middle.y}};
    pen_plate(pen, core, 3.25, scene->palette->floor);
    pen_plate(pen, core, 2.25, colour_fade(scene->palette->text, 0.22));
    core.most.x = core.least.x + 2 * reach * rn_clamp(share, 0, 1);
    pen_plate(pen, core, 2.25, colour);
}

void paint_health(const Scene *scene, Pen *pen, RondaVector at, double radius, double share) {
    if (share <= 0 || share >= 1)
        return;
    const Palette *palette = scene->palette;
    paint_meter(scene, pen, (RondaVector){at.x, at.y - radius - 8}, rn_max(radius, 11), share,
                share > 0.5    ? palette->goal
                : share > 0.25 ? palette->warning
                               : palette->error);
}

/* A ring round the enemy, which closes as the blow falls. */
static void paint_wind_up(const Scene *scene, Pen *pen, RondaVector at, double radius,
                          double left) {
    Colour colour = scene->palette->error;
    pen_disc(pen, at, radius + 6, colour_fade(colour, 0.25 * (1 - left)));
    pen_ring(pen, at, radius + 6, 3, colour_fade(colour, 0.25));
    pen_arc(pen, at, radius + 6, 3, 270, 360 * (1 - left), colour);
}

void paint_mind(const Scene *scene, Pen *pen, RondaEnemy enemy, RondaVector at, double radius) {
    RondaMind mind = {.size = sizeof mind};
    if (!scene->chronicle || !ronda_enemy_mind(scene->world, enemy, &mind))
        return;
    if (is_watched(scene, enemy)) {
        for (int i = 0; i < 4; i++)
            pen_arc(pen, at, radius + 10, 2, 20 + 90 * i, 50, scene->palette->selection);
    }
    if (mind.wind_up_left) {
        double ticks = ronda_enemy_setting(scene->world, enemy, "wind-up") * RONDA_TICKS_PER_SECOND;
        paint_wind_up(scene, pen, at, radius, rn_min((double)mind.wind_up_left / ticks, 1));
    }
    if (mind.wary_left && !scene->hide_states)
        paint_lens(scene, pen, rn_add(at, toward(-25, radius + 11)), 8, scene->palette->warning);
    double share = mind.health / ronda_enemy_setting(scene->world, enemy, "health");
    paint_health(scene, pen, at, radius, share);
    if (!scene->hide_states && mind.awareness > 0 && mind.awareness < 1)
        paint_meter(scene, pen, (RondaVector){at.x, at.y - radius - (share < 1 ? 16 : 8)}, 11,
                    mind.awareness, scene->palette->spawn);
}
