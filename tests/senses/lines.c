/* Lines of sight, against a walk along each that asks of every solid whether it holds the point. */
#include "floors/blocks.h"
#include "scene/overlay.h"

enum {
    LINES = 150,
    SAMPLES = 3000,
    SOLIDS = 7,
};

typedef struct Landscape {
    Blocks walls;  /* And roofs and doors. */
    Blocks ground; /* Only their tops count. */
    Blocks model;
    GString *text;
} Landscape;

/* Everything is at least 2 thick, so that the walk misses only a line that grazes a corner. */
static Block any_block(GRand *dice) {
    RondaPoint least = {g_rand_int_range(dice, 0, 80), g_rand_int_range(dice, 0, 80),
                        g_rand_int_range(dice, 2, 20)};
    RondaPoint size = {g_rand_int_range(dice, 2, 30), g_rand_int_range(dice, 2, 30),
                       g_rand_int_range(dice, 2, 12)};
    return (Block){least, rn_add3(least, size)};
}

static void add_shape(Landscape *land, const char *element, Block block, const char *more) {
    g_string_append_printf(land->text, "<%s points='%g,%g %g,%g %g,%g %g,%g' %s/>", element,
                           block.least.x, block.least.y, block.most.x, block.least.y, block.most.x,
                           block.most.y, block.least.x, block.most.y, more);
}

static void add_walls(Landscape *land, GRand *dice, bool among_models) {
    g_string_append(land->text, "<walls>");
    for (int i = 0; i < SOLIDS; i++) {
        Block block = any_block(dice);
        bool is_roof = i % 3 == 1;
        g_autofree char *more =
            i == 0 ? g_strdup("closed='true'")
                   : g_strdup_printf("closed='true' z='%g' height='%g' kind='%s' blocks-sight='%d'",
                                     block.least.z, block.most.z - block.least.z,
                                     is_roof ? "roof" : "solid", i < SOLIDS - 2);
        add_shape(land, "wall", block, more);
        block.least.z = i > 0 && (is_roof || among_models) ? block.least.z : -INFINITY;
        block.most.z = i > 0 ? block.most.z : INFINITY;
        if (i < SOLIDS - 2)
            blocks_add(&land->walls, block);
    }
    g_string_append(land->text, "</walls>");
}

/* Some are pits, and some ramps. */
static void add_ground(Landscape *land, GRand *dice) {
    g_string_append(land->text, "<areas>");
    for (int i = 0; i < SOLIDS; i++) {
        Block block = any_block(dice);
        block.most.z -= 15;
        block.rise = i % 2 * 10;
        g_autofree char *more = g_strdup_printf("id='a%d' terrain='ground' z='%g' rise='%g'", i,
                                                block.most.z - block.rise, block.rise);
        add_shape(land, "area", block, more);
        blocks_add(&land->ground, block);
    }
    g_string_append(land->text, "</areas>");
}

static bool is_solid(const Landscape *land, RondaPoint point) {
    double ground = blocks_floor(&land->ground, rn_on_plan(point), INFINITY);
    return blocks_holds(&land->walls, point) || blocks_holds(&land->model, point) ||
           (!land->model.count && point.z < (isinf(ground) ? 0 : ground));
}

static RondaPoint any_point(const Landscape *land, GRand *dice, bool in_the_open) {
    for (;;) {
        RondaPoint point = {g_rand_double_range(dice, 0, 100), g_rand_double_range(dice, 0, 100),
                            g_rand_double_range(dice, -10, 35)};
        if (!in_the_open || !is_solid(land, point))
            return point;
    }
}

static void check_line(const Landscape *land, const RnOverlay *overlay, RondaPoint from,
                       RondaPoint to) {
    RnHit hit = rn_cast(overlay, RN_STOPS_EYES, rn_place_at(from, 0), rn_place_at(to, 0));
    require(rn_blocks(overlay, RN_STOPS_EYES, rn_place_at(from, 0), rn_place_at(to, 0)) ==
                (hit.surface != RN_NO_SURFACE),
            "the two tests disagree");
    for (int i = 0; i <= SAMPLES && (double)i / SAMPLES < hit.share - 1e-5; i++)
        require(!is_solid(land, rn_mix3(from, to, (double)i / SAMPLES)),
                "from %g,%g,%g it sees through something", from.x, from.y, from.z);
    if (!hit.surface)
        return;
    RondaPoint hair = rn_scale3(hit.normal, 1e-4);
    require(is_solid(land, rn_subtract3(hit.point, hair)) &&
                !is_solid(land, rn_add3(hit.point, hair)),
            "there is no such surface at %g,%g,%g", hit.point.x, hit.point.y, hit.point.z);
    require(fabs(rn_length3(hit.normal) - 1) < 1e-12, "the normal is not of length 1");
}

TEST_EACH(a_line_stops_at_the_first_solid, 24) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree Landscape *land = g_new0(Landscape, 1);
    land->text = text;
    bool among_models = _i % 2;
    add_walls(land, dice, among_models);
    for (int i = 0; among_models && i < 2 * SOLIDS; i++) {
        Block block = any_block(dice);
        block.rise = i % 2;
        blocks_add(&land->model, block);
    }
    if (!among_models)
        add_ground(land, dice);
    g_autoptr(RondaLevel) level =
        among_models ? blocks_level(&land->model, "", text->str) : test_level(text->str);
    g_auto(RnArena) arena = {0};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    for (int i = 0; i < LINES; i++) {
        RondaPoint from = any_point(land, dice, true);
        RondaPoint to = any_point(land, dice, false);
        to = i % 10 == 0 ? rn_point(rn_on_plan(from), to.z) : to;
        to.z = i % 10 == 1 ? from.z : to.z;
        check_line(land, &overlay, from, to);
    }
}
