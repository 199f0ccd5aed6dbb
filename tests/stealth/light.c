/* The light at a place, beside a slow and obvious reckoning of it. */
#include "mind/play.h"

enum {
    SIDE = 400,
    THINGS = 12,
};

typedef struct Room {
    RnSegment walls[THINGS];
    RnBox areas[THINGS];
    double area_lights[THINGS];
    RondaVector lamps[THINGS];
    double radii[THINGS];
} Room;

static RondaVector anywhere(GRand *dice, int side) {
    double x = g_rand_int_range(dice, 0, side);
    return (RondaVector){x, g_rand_int_range(dice, 0, side)};
}

/* Every third lamp is out, and every other area says nothing of light. */
static char *furnish(Room *room, GRand *dice) {
    GString *text = g_string_new("<level version='1' light='0.125'><walls>");
    for (RnSegment *wall = room->walls; wall < room->walls + THINGS; wall++) {
        wall->from = anywhere(dice, SIDE);
        wall->to = rn_add(wall->from, anywhere(dice, 99));
        g_string_append_printf(text, "<wall points='%g,%g %g,%g'/>", wall->from.x, wall->from.y,
                               wall->to.x, wall->to.y);
    }
    g_string_append(text, "</walls><areas>");
    for (int i = 0; i < THINGS; i++) {
        RnBox box = room->areas[i] = rn_box_around(anywhere(dice, SIDE), 60);
        room->area_lights[i] = g_rand_int_range(dice, 0, 9) / 8.0;
        g_string_append_printf(text, "<area id='a%d' points='%g,%g %g,%g %g,%g %g,%g' %s='%g'/>", i,
                               box.least.x, box.least.y, box.most.x, box.least.y, box.most.x,
                               box.most.y, box.least.x, box.most.y, i % 2 ? "light" : "loudness",
                               room->area_lights[i]);
    }
    g_string_append(text, "</areas>");
    for (int i = 0; i < THINGS; i++) {
        room->lamps[i] = anywhere(dice, SIDE);
        room->radii[i] = g_rand_int_range(dice, 20, 150);
        g_string_append_printf(text, "<lamp x='%g' y='%g' radius='%g' light='0.5' lit='%d'/>",
                               room->lamps[i].x, room->lamps[i].y, room->radii[i], i % 3 > 0);
    }
    return g_string_free(g_string_append(text, "</level>"), FALSE);
}

static double obvious_light(const Room *room, RondaVector point) {
    double light = 0.125;
    for (int i = 1; i < THINGS; i += 2)
        if (rn_box_holds(room->areas[i], point))
            light = room->area_lights[i];
    for (int i = 0; i < THINGS; i++) {
        bool shines = i % 3;
        double share;
        for (int k = 0; k < THINGS; k++)
            shines &= !rn_segments_meet((RnSegment){room->lamps[i], point}, room->walls[k], &share);
        double half = room->radii[i] / 2;
        double past_half = rn_distance(room->lamps[i], point) - half;
        if (shines && past_half < half)
            light += past_half <= 0 ? 0.5 : 0.5 * (1 - past_half / half);
    }
    return fmin(light, 1);
}

TEST_EACH(light_is_the_last_areas_and_that_of_the_lamps_in_sight, 10) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    Room room;
    g_autofree char *level = furnish(&room, dice);
    g_autoptr(Play) play = play_new(level, "");
    for (int i = 0; i < 2000; i++) {
        RondaVector point = rn_add(anywhere(dice, SIDE), (RondaVector){0.37, 0.61});
        double light = ronda_world_light(play->world, NULL, rn_point(point, 0));
        require(fabs(light - obvious_light(&room, point)) < 1e-9, "it is %g at %g,%g", light,
                point.x, point.y);
    }
}

/* From 64 up and 90 away, the line to a head at 14.4 passes the wall at 19.4, and to one at 7.2 at
 * 12.9. */
TEST(a_low_wall_shades_one_who_crouches_and_a_lamp_keeps_to_its_layer) {
    g_autoptr(Play) play =
        play_new("<level version='1' light='0'><layers><layer id='up'/></layers>" WALL(
                     "90,-50 90,50", "height='16'") "<lamp x='0' y='0' radius='200'/></level>",
                 "0 move p1 100 0; 1 move p1 100 0 c=crouch; 2 move p1 9 0 up");
    for (int tick = 0; tick < 3; tick++) {
        RondaPlayer player = {sizeof player};
        play_until(play, tick);
        ck_assert(ronda_world_player(play->world, 0, &player));
        ck_assert_double_eq(player.light, tick == 0);
        ck_assert_double_eq(player.height, tick == 1 ? 8 : 16);
    }
    ck_assert_double_eq(ronda_world_light(play->world, "none", (RondaPoint){0}), 0);
    ck_assert_double_eq(ronda_world_light(play->world, NULL, (RondaPoint){NAN}), 0);
}
