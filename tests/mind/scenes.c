/* Seeded random levels, with a player who wanders through them. */
#include "mind/scenes.h"

#include "base/angle.h"
#include "scene/walls.h"

enum {
    SIDE = 500,
    ROUTES = 6,
};

static const char armoury[] =
    "<weapons><weapon id='gun' kind='shot' attack-range='120' burst='3' magazine='6' ammo='30'"
    " keep-away='50' damage='2' muzzle-gap='8'/><weapon id='knife' wound='2' damage='3'/>"
    "<weapon id='fire' kind='shot' attack-range='90' blast-radius='20' linger='2' orbit='true'/>"
    "</weapons><enemy-types>"
    "<enemy-type id='t0' flee-below='0.5' regeneration='9' restore='true'/>"
    "<enemy-type id='t1' dodge='0.5' stagger-at='20' restore='true'>"
    "<carry weapon='gun'/><carry weapon='knife'/></enemy-type>"
    "<enemy-type id='t2' targeting='threat' enrage-after='5' health='200'>"
    "<phase below='0.9'><carry weapon='fire'/><minions enemy='t1' count='2'/></phase>"
    "<phase below='0.5' cooldown='0.3'/></enemy-type></enemy-types>";

static int between(GRand *dice, int least, int most) {
    return g_rand_int_range(dice, least, most + 1);
}

static void add_walls(GString *text, GRand *dice) {
    g_string_append(text, "<walls>");
    for (int i = between(dice, 3, 14); i > 0; i--) {
        int x = between(dice, 0, SIDE);
        int y = between(dice, 0, SIDE);
        int east = x + between(dice, -99, 99);
        int south = y + between(dice, -99, 99);
        const char *kind = i % 4 ? "" : "blocks-sight='false'";
        if (i % 2)
            g_string_append_printf(text, "<wall points='%d,%d %d,%d'/>", x, y, east, south);
        else
            g_string_append_printf(text,
                                   "<wall points='%d,%d %d,%d %d,%d %d,%d' closed='true' %s/>", x,
                                   y, east, y, east, south, x, south, kind);
    }
    g_string_append(text, "</walls>");
}

static void find_route(GRand *dice, const RnWalls *walls, RondaVector stops[3]) {
    RnWallFilter filter = {0, RN_STOPS_FEET};
    for (bool clear = false; !clear;) {
        for (int i = 0; i < 3; i++) {
            stops[i].x = between(dice, 0, SIDE);
            stops[i].y = between(dice, 0, SIDE);
        }
        clear = rn_walls_at(walls, filter, stops[0]) == RN_NONE;
        for (int i = 0; i < 3; i++)
            clear &= !rn_walls_block(walls, filter, (RnSegment){stops[i], stops[(i + 1) % 3]});
    }
}

static void add_settings(GString *text, GRand *dice) {
    static const struct {
        const char *name;
        int least;
        int most;
    } settings[] = {{"speed", 40, 200},       {"radius", 2, 14},     {"sight-angle", 60, 360},
                    {"turn-speed", 200, 720}, {"notice-time", 0, 1}, {"aggro-radius", 0, 60},
                    {"call-radius", 0, 200},  {"start-delay", 0, 3}, {"leash-radius", 40, 200},
                    {"memory", 0, 2},         {"search-time", 0, 4}, {"look-angle", 0, 90}};
    for (int i = 0; i < RN_COUNT(settings); i++)
        if (g_rand_boolean(dice))
            g_string_append_printf(text, " %s='%d'", settings[i].name,
                                   between(dice, settings[i].least, settings[i].most));
}

char *scene_level(guint32 seed, SceneKind kind) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    GString *text = g_string_new(NULL);
    add_walls(text, dice);
    g_autoptr(RondaLevel) level = test_level(text->str);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnWalls walls;
    rn_walls_build(&walls, &arena, level);
    if (seed % 3 == 0)
        g_string_append(text, "<doors><door id='d' points='250,150 250,350'/></doors>");
    g_string_append_printf(text, "%s<nodes>", kind == SCENE_STEALTH ? "" : armoury);
    for (int route = 0; route < ROUTES; route++) {
        RondaVector stops[3];
        find_route(dice, &walls, stops);
        for (int i = 0; i < 3; i++) {
            g_string_append_printf(text, "<node id='n%d' next='n%d' x='%g' y='%g' wait='%d'",
                                   3 * route + i, 3 * route + (i + 1) % 3, stops[i].x, stops[i].y,
                                   between(dice, 0, 2));
            if (i == 0 && kind != SCENE_STEALTH)
                g_string_append_printf(text, " enemy='t%d' faction='f%d'", route % 3,
                                       kind == SCENE_WAR && route % 2);
            if (i == 0)
                add_settings(g_string_append(text, " spawn='true'"), dice);
            g_string_append(text, "/>");
        }
    }
    return g_string_free(g_string_append(text, "</nodes>"), FALSE);
}

Wanderer wanderer_new(guint32 seed, SceneKind kind) {
    return (Wanderer){g_rand_new_with_seed(seed), {SIDE / 2.0, SIDE / 2.0}, {0}, kind};
}

void wanderer_clear(Wanderer *wanderer) {
    g_rand_free(wanderer->dice);
}

static void make_trouble(Wanderer *wanderer, RondaWorld *world) {
    static const RondaInputType types[] = {RONDA_INPUT_NOISE,  RONDA_INPUT_DAMAGE,
                                           RONDA_INPUT_DAMAGE, RONDA_INPUT_HEAL,
                                           RONDA_INPUT_SHOOT,  RONDA_INPUT_GRENADE};
    const RondaEnemies *enemies = ronda_world_enemies(world);
    int32_t victim = between(wanderer->dice, 0, ROUTES - 1);
    int type =
        wanderer->kind == SCENE_STEALTH ? 0 : between(wanderer->dice, 0, RN_COUNT(types) - 1);
    RondaInput input = {sizeof input,
                        types[type],
                        ronda_enemy_id(world, enemies->handles[victim]),
                        "p1",
                        type ? enemies->positions[victim] : wanderer->position,
                        .radius = type ? 30 : 150,
                        .amount = between(wanderer->dice, 1, 40)};
    require(ronda_world_tell(world, &input, NULL), "an input is refused");
}

/* It goes through walls, and so is often where no guard can follow. */
void wanderer_feed(Wanderer *wanderer, RondaWorld *world) {
    if (between(wanderer->dice, 0, 60) == 0) {
        RondaVector heading = rn_direction(between(wanderer->dice, 0, 359));
        wanderer->step = rn_scale(heading, between(wanderer->dice, 0, 2));
    }
    RondaVector next = rn_add(wanderer->position, wanderer->step);
    wanderer->position =
        (RondaVector){rn_clamp(next.x, -80, SIDE + 80), rn_clamp(next.y, -80, SIDE + 80)};
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1", .position = wanderer->position,
                       .immortal = true};
    require(ronda_world_tell(world, &move, NULL), "a move is refused");
    if (between(wanderer->dice, 0, wanderer->kind == SCENE_STEALTH ? 400 : 50) == 0)
        make_trouble(wanderer, world);
}
