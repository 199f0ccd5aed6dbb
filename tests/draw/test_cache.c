/* The kept still layer: however it came about, a frame is what painting from nothing gives. */
#include "draw/cache.h"
#include "pixels.h"

static char *random_level(GRand *dice, int node_count) {
    GString *text = g_string_new("<walls>");
    for (int i = 0; i < 6; i++) {
        int x = g_rand_int_range(dice, 0, 400);
        int y = g_rand_int_range(dice, 0, 300);
        g_string_append_printf(text, "<wall points='%d,%d %d,%d %d,%d' closed='%d'/>", x, y, x + 40,
                               y + 7, x + 11, y + 33, i % 2);
    }
    g_string_append(text, "</walls><nodes>");
    for (int i = 0; i < node_count; i++)
        g_string_append_printf(text, "<node id='n%d' x='%d' y='%d' next='n%d' spawn='%d'/>", i,
                               i / 4 * 37 % 400 + g_rand_int_range(dice, 0, 60),
                               i / 4 * 53 % 300 + g_rand_int_range(dice, 0, 60),
                               i / 4 * 4 + g_rand_int_range(dice, 0, 4), i % 4 == 0);
    return g_string_free(g_string_append(text, "</nodes>"), FALSE);
}

static void edit_at_random(Fixture *fixture, GRand *dice) {
    RondaLevel *level = fixture->level;
    const RnGraph *graph = &fixture->report.graph;
    RondaElement *node = graph->nodes[g_rand_int_range(dice, 0, graph->node_count)].element;
    RondaElement *other = graph->nodes[g_rand_int_range(dice, 0, graph->node_count)].element;
    RondaElement *wall =
        fixture->report.graph.scene->walls.walls[g_rand_int_range(dice, 0, 6)].element;
    RondaVector at = {g_rand_double_range(dice, 0, 400), g_rand_double_range(dice, 0, 300)};
    RnValue points;
    switch (g_rand_int_range(dice, 0, 9)) {
    case 0:
        rn_set_string(level, node, RN_NEXT, rn_string(other, RN_ID));
        break;
    case 1:
        rn_set(level, node, rn_number_value(RN_SPAWN, !rn_flag(node, RN_SPAWN)));
        break;
    case 2:
        rn_points_value(level, RN_POINTS, (RondaVector[]){at, rn_position(node), {9, 9}}, 3,
                        &points);
        rn_set(level, wall, points);
        break;
    case 3:
        rn_set(level, wall, rn_number_value(RN_BLOCKS_SIGHT, !rn_flag(wall, RN_BLOCKS_SIGHT)));
        break;
    case 4:
        rn_set(level, level->root, rn_number_value(RN_GRID, 8 + at.x / 10));
        break;
    default:
        rn_set(level, node, rn_number_value(RN_X, at.x));
        rn_set(level, node, rn_number_value(RN_Y, at.y));
    }
    rn_check(&fixture->report, level);
}

TEST_EACH(a_partial_repaint_equals_a_full_one, 6) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autofree char *text = random_level(dice, _i / 2 == 1 ? 600 : 24);
    g_autofree char *level = g_strconcat(_i < 4 ? "" : "<defaults link='path'/>", text, NULL);
    g_autoptr(Fixture) fixture = fixture_new(level);
    g_autoptr(Cache) cache = cache_new();
    Viewport *viewport = &fixture->scene.viewport;
    fixture->scene.hide_grid = false;
    int density = 1 + _i % 2;
    int partial = 0;
    for (int step = 0; step < 40; step++) {
        if (step % 10 == 9)
            viewport->zoom = g_rand_double_range(dice, 0.4, 2);
        if (g_rand_boolean(dice)) {
            viewport->origin.x += g_rand_int_range(dice, -30, 30);
            viewport->origin.y += g_rand_int_range(dice, -30, 30);
        }
        if (g_rand_boolean(dice)) {
            edit_at_random(fixture, dice);
            cache_edited(cache);
        }
        g_autoptr(cairo_surface_t) kept = cache_paint(cache, &fixture->scene, density);
        g_autoptr(cairo_surface_t) fresh = picture_image(&fixture->scene, density);
        int difference = image_difference(kept, fresh);
        require(difference <= 2, "step %d differs by %d", step, difference);
        partial += cache_pixels_painted(cache) < 400 * 300 * density * density;
    }
    ck_assert_int_gt(partial, 15);
}

/* Each tile is too small to be shared among threads, and culls other blocks of nodes. */
TEST_EACH(a_large_graph_painted_in_stripes_equals_one_painted_in_tiles, 2) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autofree char *text = random_level(dice, 2400);
    g_autoptr(Fixture) fixture = fixture_new(text);
    Scene *scene = &fixture->scene;
    scene->viewport = (Viewport){{-40, -30}, _i ? 9 : 1.5, 640, 480};
    g_autoptr(cairo_surface_t) whole = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 640, 480);
    g_autoptr(cairo_surface_t) tiled = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 640, 480);
    for (int i = 0; i <= 16; i++) {
        Area tile = {i % 4 * 160, i / 4 * 120, i % 4 * 160 + 160, i / 4 * 120 + 120};
        g_auto(Pen) pen = i < 16 ? pen_for_image(tiled, tile, 1, NULL)
                                 : pen_for_image(whole, (Area){0, 0, 640, 480}, 1, NULL);
        scene_paint_still(scene, &pen);
    }
    ck_assert_int_gt(count_colour(whole, (Area){0, 0, 640, 480}, light_palette.spawn), 0);
    ck_assert_int_le(image_difference(whole, tiled), 2);
}

TEST(only_what_changed_is_painted_again) {
    g_autoptr(Fixture) fixture = fixture_new("<nodes><node id='a' x='50' y='50' next='b'/>"
                                             "<node id='b' x='90' y='50' next='a'/>"
                                             "<node id='far' x='350' y='250' next='far'/></nodes>");
    g_autoptr(Cache) cache = cache_new();
    RondaElement *a = rn_level_first(fixture->level, RN_KIND_NODE);
    cairo_surface_destroy(cache_paint(cache, &fixture->scene, 1));

    fixture->scene.viewport.origin.x = 5;
    cairo_surface_destroy(cache_paint(cache, &fixture->scene, 1));
    ck_assert_int_eq(cache_pixels_painted(cache), 5 * 300);

    const RnAttribute edited[] = {RN_WAIT, RN_X};
    for (int i = 0; i < RN_COUNT(edited); i++) {
        rn_set(fixture->level, a, rn_number_value(edited[i], 45));
        rn_check(&fixture->report, fixture->level);
        cache_edited(cache);
        cairo_surface_destroy(cache_paint(cache, &fixture->scene, 1));
        ck_assert_int_le(cache_pixels_painted(cache), edited[i] == RN_X ? 90 * 45 : 0);
    }
}

TEST(a_wall_that_is_taken_away_fades_and_lets_a_cone_through) {
    g_autoptr(Fixture) fixture =
        fixture_new("<nodes><node id='s' x='100' y='150' next='s' spawn='true'/></nodes><walls>"
                    "<wall id='w' points='160,20 180,20 180,280 160,280' closed='true'/></walls>");
    g_autoptr(Cache) cache = cache_new();
    fixture_play_to(fixture, 1);
    for (int i = 0; i < 4; i++) {
        bool away = i % 2;
        RondaInput input = {sizeof input, away ? RONDA_INPUT_REMOVE_WALL : RONDA_INPUT_RESTORE_WALL,
                            "w"};
        ck_assert(ronda_world_tell(fixture->world, &input, NULL));
        ronda_world_step(fixture->world);
        g_autoptr(cairo_surface_t) image = cache_paint(cache, &fixture->scene, 1);
        ck_assert_int_eq(pixel_at(image, 170, 40) != light_palette.wall, away);
        ck_assert_int_eq(pixel_at(image, 210, 150) != light_palette.floor, away);
    }
}

TEST(a_change_of_palette_shows_in_the_next_frame_alone) {
    g_autoptr(Fixture) fixture = fixture_new("");
    g_autoptr(Cache) cache = cache_new();
    g_autoptr(cairo_surface_t) held = cache_paint(cache, &fixture->scene, 1);
    fixture->scene.palette = &dark_palette;
    g_autoptr(cairo_surface_t) next = cache_paint(cache, &fixture->scene, 1);
    assert_pixel(next, 9, 9, dark_palette.floor);
    assert_pixel(held, 9, 9, light_palette.floor);
}
