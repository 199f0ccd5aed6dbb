/* Seeded random levels with heights, water and doors, in both views. */
#include "moving/random_levels.h"

#include "bake/bake.h"
#include "move/step.h"

static int roll(GRand *dice, int least, int most) {
    return g_rand_int_range(dice, least, most + 1);
}

static void add_box(GString *text, const char *tag, int x, int y, int width, int height,
                    const char *more) {
    g_string_append_printf(text, "<%s points='%d,%d %d,%d %d,%d %d,%d' %s/>", tag, x, y, x + width,
                           y, x + width, y + height, x, y + height, more);
}

static void add_area(GString *areas, int x, int y, int width, int height, const char *terrain) {
    g_autofree char *more = g_strdup_printf("id='a%d' terrain=%s", (int)areas->len, terrain);
    add_box(areas, "area", x, y, width, height, more);
}

static void add_door(GString *doors, int number, int x, int top, int bottom) {
    g_string_append_printf(doors, "<door id='d%d' points='%d,%d %d,%d' locked='true' open='true'/>",
                           number, x, top, x, bottom);
}

static const char *const heights[] = {"", "", "height='12'", "height='24'", "height='70'"};

static void add_bend(GString *walls, GRand *dice, int x, int y, int width, int height) {
    int bend_y = y + roll(dice, -60, 60);
    int end_x = x + roll(dice, 0, 110);
    g_string_append_printf(walls, "<wall points='%d,%d %d,%d %d,%d' %s/>", x, y, x + width, bend_y,
                           end_x, y + height, heights[roll(dice, 0, 4)]);
}

static void build_top(GRand *dice, GString *walls, GString *areas, GString *doors) {
    for (int i = 0; i < RANDOM_DOORS; i++) {
        int x = 200 + 240 * i;
        int y = roll(dice, 40, 380);
        const char *height = heights[roll(dice, 0, 4)];
        g_string_append_printf(walls,
                               "<wall points='%d,0 %d,%d' %s/><wall points='%d,%d %d,480' %s/>", x,
                               x, y, height, x, y + 48, x, height);
        add_door(doors, i, x, y, y + 48);
    }
    for (int left = roll(dice, 3, 10); left > 0; left--) {
        int x = roll(dice, 0, 580);
        int y = roll(dice, 0, 420);
        int width = roll(dice, 20, 110);
        int height = roll(dice, 20, 110);
        int kind = roll(dice, 0, 8);
        g_autofree char *closed = g_strconcat("closed='true' ", heights[roll(dice, 0, 4)], NULL);
        if (kind < 3)
            add_box(walls, "wall", x, y, width, height, closed);
        else if (kind < 6)
            add_bend(walls, dice, x, y, width, height);
        else if (kind == 6)
            add_box(walls, "wall", x, y, width, height,
                    g_rand_boolean(dice) ? "closed='true' kind='roof' z='40' height='8'"
                                         : "closed='true' kind='roof' z='70' height='8'");
        else
            add_area(areas, x, y, width, height, kind == 7 ? "'water'" : "'ground' rise='20'");
        if (kind < 3 && g_rand_boolean(dice))
            add_area(areas, x + width / 2 - 14, y - 14, 28, 28, "'ladder'");
    }
}

/* A floor of flats, slopes, steps and ponds, with platforms and ladders above it. */
static void build_side(GRand *dice, GString *walls, GString *areas, GString *doors) {
    int y = 400;
    g_string_append_printf(walls, "<wall closed='true' points='0,480 0,%d", y);
    for (int x = 0; x < FIELD_WIDTH;) {
        int kind = roll(dice, 0, 6);
        int next = MIN(x + 16 * roll(dice, 3, 7), FIELD_WIDTH);
        int level = CLAMP(y + 8 * roll(dice, -3, 3) * (kind == 3 ? 4 : 1), 260, 416);
        if (kind == 0 && x && next < FIELD_WIDTH) {
            g_string_append_printf(walls, " %d,%d %d,%d", x, y + 48, next, y + 48);
            add_area(areas, x, y + 8, next - x, 40, "'water'");
        } else if (kind == 2 || kind == 3) {
            g_string_append_printf(walls, " %d,%d", x, y = level);
        } else if (kind == 1) {
            y = level;
        }
        g_string_append_printf(walls, " %d,%d", x = next, y);
    }
    g_string_append(walls, " 640,480'/>");
    for (int left = roll(dice, 0, 5); left > 0; left--) {
        int x = 8 * roll(dice, 2, 64);
        int top = 8 * roll(dice, 18, 44);
        int width = 8 * roll(dice, 5, 16);
        if (g_rand_boolean(dice))
            add_box(walls, "wall", x, top, width, 12, "closed='true'");
        else
            g_string_append_printf(walls, "<wall points='%d,%d %d,%d' kind='platform'/>", x, top,
                                   x + width, top);
        if (g_rand_boolean(dice))
            add_area(areas, x - 18, top, 18, 416 - top, "'ladder'");
    }
    for (int i = 0; i < RANDOM_DOORS; i++)
        add_door(doors, i, 203 + 240 * i, g_rand_boolean(dice) ? 0 : 300, FIELD_HEIGHT);
}

GString *random_ground(GRand *dice, bool side) {
    g_autoptr(GString) walls = g_string_new(NULL);
    g_autoptr(GString) areas = g_string_new(NULL);
    g_autoptr(GString) doors = g_string_new(NULL);
    (side ? build_side : build_top)(dice, walls, areas, doors);
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "<level version='1' bounds='0,0 640,480' view='%s'><weapons><weapon id='leap' "
                    "kind='lunge' attack-range='70' shot-speed='300'/></weapons><enemy-types>"
                    "<enemy-type id='lunger'><carry weapon='leap'/></enemy-type></enemy-types>\n"
                    "<walls>%s</walls>\n<areas>%s</areas>\n<doors>%s</doors>\n",
                    side ? "side" : "top", walls->str, areas->str, doors->str);
    return text;
}

const char *random_mover(GRand *dice, G_GNUC_UNUSED bool side) {
    static const char *const movers[] = {
        "",
        "radius='14' attack-range='34'",
        "speed='150'",
        "moves='fly'",
        "moves='fly' radius='12' attack-range='32' speed='110'",
        "moves='hop'",
        "climbs='true'",
        "swims='true' air='0'",
        "swims='true' air='0' climbs='true' speed='100'",
    };
    return movers[roll(dice, 0, G_N_ELEMENTS(movers) - 1)];
}

RondaVector random_post(GRand *dice, const char *ground, const char *settings) {
    g_autofree char *text =
        g_strdup_printf("%s<nodes><node id='n' x='0' y='0' %s/></nodes></level>", ground, settings);
    g_autoptr(RondaLevel) level = test_level(text);
    g_auto(RnArena) arena = {0};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    RnMover mover = rn_mover_of(&(RnInheritance){{rn_level_first(level, RN_KIND_NODE)}, 1});
    RnMover walker = {.radius = mover.radius + 1};
    for (;;) {
        RnPlace place = {{roll(dice, 20, 620), roll(dice, 20, 460)}};
        if (!rn_come_to_rest(overlay.scene, &mover, &place) ||
            !rn_has_room(&overlay, &mover, place))
            continue;
        if (overlay.scene->side ? fabs(fmod(place.position.x + 37 + 20, 240) - 20) > 20
                                : rn_has_room(&overlay, &walker, place) &&
                                      (mover.moves != RN_FLIES || place.z == mover.altitude) &&
                                      fabs(fmod(place.position.x + 40 + 20, 240) - 20) > 20)
            return place.position;
    }
}

Play *random_play(const char *ground, const char *nodes) {
    g_autofree char *text = g_strdup_printf("%s<nodes>%s</nodes></level>", ground, nodes);
    return play_new(text, "");
}
