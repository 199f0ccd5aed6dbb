/* The field of play beside the enemies: players, what flies or burns, and what has just happened.
 */
#include "body/field.h"
#include "draw/painters.h"
#include "scene/sight.h"

static bool is_in_view(const Scene *scene, const Pen *pen, RondaVector place, double radius) {
    return rn_box_holds(rn_box_grow(painted_part(scene, pen, 60), radius), place);
}

void paint_fallen(const Scene *scene, Pen *pen, RondaVector at, double radius, double strength) {
    Colour colour = colour_fade(scene->palette->dim_text, strength);
    pen_disc(pen, at, radius, colour_fade(colour, 0.22));
    for (int i = 0; i < 2; i++) {
        RondaVector arm = toward(45 + 90 * i, radius * 0.55);
        pen_line(pen, rn_subtract(at, arm), rn_add(at, arm), rn_max(radius / 4, 1.5), colour);
    }
}

void paint_hazards(const Scene *scene, Pen *pen) {
    const Palette *palette = scene->palette;
    RondaHazard hazard = {.size = sizeof hazard};
    for (int i = 0; scene->chronicle && ronda_world_hazard(scene->world, i, &hazard); i++) {
        if (!is_in_view(scene, pen, hazard.position, hazard.radius) ||
            showing_at(scene, rn_point(hazard.position, hazard.z)) != SHOWING_FULL)
            continue;
        RondaVector at = project(scene, hazard.position, hazard.z);
        double radius = screen_radius(scene, hazard.radius, 4);
        double seconds = (double)hazard.ticks_left / RONDA_TICKS_PER_SECOND;
        if (hazard.grenade) {
            pen_disc(pen, at, radius, colour_fade(palette->error, 0.07));
            pen_ring(pen, at, radius, 1.25, colour_fade(palette->error, 0.6));
            pen_disc(pen, at, 4.5, palette->text);
            pen_arc(pen, at, 8, 2, 270, 360 * rn_min(seconds / 1.5, 1), palette->error);
        } else {
            double strength = rn_clamp(seconds * 2, 0.2, 1);
            pen_disc(pen, at, radius, colour_fade(palette->spawn, 0.22 * strength));
            pen_disc(pen, at, radius * 0.6, colour_fade(palette->error, 0.13 * strength));
            pen_ring(pen, at, radius, 1.5, colour_fade(palette->spawn, 0.8 * strength));
        }
    }
}

/* One who crouches is smaller and one who hides is faint. A ring shows how far its steps carry.
 * Returns where its head is. */
static RondaVector paint_sneaker(const Scene *scene, Pen *pen, const RondaPlayer *player,
                                 bool is_first, double radius, double strength) {
    const Palette *palette = scene->palette;
    RondaVector at = project(scene, player->position, player->z);
    if (player->loudness > 0 && !is_tilted(&scene->view.orbit)) {
        double reach = player->loudness * scene->viewport.zoom;
        pen_disc(pen, at, reach, colour_fade(palette->warning, 0.07 * strength));
        pen_ring(pen, at, reach, 1.25, colour_fade(palette->warning, 0.7 * strength));
    }
    if (is_first)
        pen_disc(pen, at, radius + 6,
                 colour_fade(player->hidden ? palette->hiding : palette->selection, 0.3));
    strength *= player->hidden ? 0.5 : is_first ? 1 : 0.65;
    at =
        paint_trunk(scene, pen, at, scene->view.stature * (player->crouching ? RN_CROUCH_SHARE : 1),
                    radius, colour_fade(palette->intruder, strength));
    paint_intruder(scene, pen, at, radius * (player->crouching ? 0.72 : 1),
                   colour_fade(palette->intruder, strength));
    return at;
}

void paint_players(const Scene *scene, Pen *pen) {
    const RondaLevel *level = scene->report->graph.level;
    double size = rn_number_in(level, rn_level_first(level, RN_KIND_INTRUDER), RN_INTRUDER_RADIUS);
    double radius = screen_radius(scene, size, 8);
    RondaPlayer player = {.size = sizeof player};
    for (int i = 0; scene->chronicle && ronda_world_player(scene->world, i, &player); i++) {
        if (!player.present || !is_in_view(scene, pen, player.position, size))
            continue;
        RondaVector at = project(scene, player.position, player.z);
        double strength = strength_of(showing_at(scene, rn_point(player.position, player.z)));
        if (player.health <= 0) {
            paint_fallen(scene, pen, at, radius, strength);
            pen_ring(pen, at, radius, 1.5, scene->palette->intruder);
        } else {
            at = paint_sneaker(scene, pen, &player, i == 0, radius, strength);
        }
        paint_health(scene, pen, at, radius, player.health / RN_PLAYER_HEALTH);
        if (i == 0 || scene->hide_labels)
            continue;
        at.x -= pen_measure(pen, FONT_DETAIL, player.name).x / 2;
        at.y += radius + 3;
        pen_text(pen, at, FONT_DETAIL, player.name, scene->palette->dim_text);
    }
}

static void paint_missile(const Scene *scene, Pen *pen, const RondaMissile *missile) {
    Colour colour = missile->weapon ? scene->palette->error : scene->palette->selection;
    RondaVector at = project(scene, missile->position, missile->z);
    RondaVector way =
        to_sheet(&scene->view.orbit, rn_point(missile->velocity, missile->velocity_z));
    RondaVector tail = rn_scale(way, -13 / rn_max(rn_length(way), 1e-9));
    pen_line(pen, at, rn_add(at, tail), 3, colour_fade(colour, 0.35));
    pen_disc(pen, at, 3, colour);
}

/* `age` runs from 0 to 1. */
static void paint_flash(const Scene *scene, Pen *pen, const Flash *flash, double age) {
    const Palette *palette = scene->palette;
    RondaVector at = project(scene, flash->position, flash->z);
    RondaVector back =
        to_sheet(&scene->view.orbit, rn_point(rn_subtract(flash->from, flash->position), 0));
    double radius = screen_radius(scene, flash->radius, 6);
    double left = 1 - age;
    double grown = 1 - left * left * left;
    switch (flash->kind) {
    case FLASH_NOISE:
        for (int i = 0; i < 3; i++)
            pen_ring(pen, at, 2 + radius * grown * (1 - 0.22 * i), 2 - 0.4 * i,
                     colour_fade(palette->warning, left * (1 - 0.3 * i)));
        break;
    case FLASH_BLAST:
        pen_disc(pen, at, radius, colour_fade(palette->spawn, 0.5 * left));
        pen_disc(pen, at, radius * left * 0.7, colour_fade(palette->node, 0.8 * left));
        pen_ring(pen, at, radius * (0.6 + 0.4 * grown), 3, colour_fade(palette->error, left));
        break;
    case FLASH_BLOW:
        pen_arc(pen, at, 17 + 4 * grown, 1 + 3 * left, atan2(back.y, back.x) * 180 / G_PI - 50, 100,
                colour_fade(palette->text, left));
        break;
    case FLASH_WOUND:
        pen_ring(pen, at, 9 + 6 * grown, 2, colour_fade(palette->error, 0.7 * left * left));
        break;
    case FLASH_HEALING:
        at = rn_add(at, (RondaVector){16, -10 - 14 * age});
        for (int i = 0; i < 2; i++)
            pen_line(pen, rn_subtract(at, toward(90 * i, 5)), rn_add(at, toward(90 * i, 5)), 3.5,
                     weakened(scene, palette->goal, rn_min(2 * left, 1)));
        break;
    }
}

void paint_action(const Scene *scene, Pen *pen) {
    if (!scene->chronicle)
        return;
    RondaMissile missile = {.size = sizeof missile};
    for (int i = 0; ronda_world_missile(scene->world, i, &missile); i++)
        if (is_in_view(scene, pen, missile.position, 0))
            paint_missile(scene, pen, &missile);
    const GArray *flashes = scene->chronicle->flashes;
    for (guint i = 0; i < flashes->len; i++) {
        const Flash *flash = &g_array_index(flashes, Flash, i);
        double age = (double)(ronda_world_tick(scene->world) - flash->tick + 1) / FLASH_TICKS;
        if (age <= 1 && is_in_view(scene, pen, flash->position, flash->radius) &&
            showing_at(scene, rn_point(flash->position, flash->z)) == SHOWING_FULL)
            paint_flash(scene, pen, flash, age);
    }
}
