/* Models in pictures: storeys, the depth buffer, sections, and what is drawn among them. */
#include "draw/cache.h"
#include "draw/depth.h"
#include "draw/section.h"
#include "pixels.h"
#include "support/house.h"

#define WHOLE ((Area){0, 0, 400, 300})
#define STACKED                                                                                    \
    "<nodes><node id='down' x='2' y='7' next='down'/>"                                             \
    "<node id='up' x='7' y='7' z='3' next='up'/></nodes>"

static Storeys storeys_of(const Block *blocks, int count) {
    RnTriangles *models = triangles_of_blocks(blocks, count);
    Storeys storeys = storeys_find(models, 1.8);
    rn_triangles_free(models);
    return storeys;
}

/* At 20 pixels a metre. */
static Fixture *house_fixture(const char *body, int storey) {
    Fixture *fixture = fixture_of(house_level(body));
    fixture->scene.viewport.zoom = 20;
    fixture->scene.hide_labels = true;
    fixture->scene.cut = storeys_find(fixture->level->triangles, 1.8).cuts[storey];
    return fixture;
}

TEST_EACH(floors_that_lie_over_each_other_are_storeys, 5) {
    Block slabs[5];
    for (int i = 0; i <= _i; i++)
        slabs[i] = (Block){{{0, 0, 3.5 * i - 0.25}, {12 - i, 10, 3.5 * i}}};
    Storeys storeys = storeys_of(slabs, _i + 1);
    ck_assert_int_eq(storeys.count, _i + 1);
    for (int i = 0; i <= _i; i++) {
        ck_assert_double_eq(storeys.cuts[i].floor, 3.5 * i);
        ck_assert_double_eq_tol(storeys.areas[i], 10 * (12 - i), 1);
        ck_assert_int_eq(storey_at(&storeys, 3.5 * i + 0.5), i);
        ck_assert(storeys.cuts[i].top > 3.5 * i + 1 && storeys.cuts[i].top < 3.5 * i + 2);
    }
}

TEST(terraces_are_one_storey_which_is_cut_above_them_all) {
    const Block terraces[] = {{{{0, 0, -1}, {30, 10, 0}}},
                              {{{10, 0, 0}, {30, 10, 3}}},
                              {{{20, 0, 3}, {30, 10, 6}}},
                              {{{28, 0, 6}, {29, 1, 9}}}};
    Storeys storeys = storeys_of(terraces, RN_COUNT(terraces));
    ck_assert_int_eq(storeys.count, 1);
    ck_assert_double_gt(storeys.cuts[0].top, 9);
}

TEST(a_model_with_no_floor_still_has_a_storey) {
    const Block water = {{{0, 0, 2}, {1, 1, 3}}, RN_LIQUID};
    ck_assert_int_eq(storeys_of(&water, 1).count, 1);
}

static RnTriangles *random_blocks(GRand *dice, Block *blocks, int count) {
    for (int i = 0; i < count; i++) {
        RondaPoint least = {g_rand_int_range(dice, 0, 12), g_rand_int_range(dice, 0, 12),
                            g_rand_int_range(dice, 0, 4)};
        RondaPoint size = {g_rand_int_range(dice, 1, 6), g_rand_int_range(dice, 1, 6),
                           g_rand_int_range(dice, 1, 4)};
        blocks[i] = (Block){{least, rn_add3(least, size)}};
    }
    return triangles_of_blocks(blocks, count);
}

/* The slow way: every triangle that faces the eye, met below the cut. */
static double nearest_depth(const Cutaway *view, RondaVector spot) {
    RondaPoint eye = toward_eye(&view->orbit);
    RondaPoint start = from_sheet(&view->orbit, spot, 0);
    double nearest = -INFINITY;
    for (int32_t i = 0; i < view->models->count; i++) {
        RondaPoint normal = rn_triangle_normal(view->models, i);
        if (rn_dot3(normal, eye) <= 1e-9)
            continue;
        double along = rn_dot3(normal, rn_subtract3(rn_corner(view->models, i, 0), start)) /
                       rn_dot3(normal, eye);
        RondaPoint met = rn_add3(start, rn_scale3(eye, along));
        bool inside = met.z <= view->cut.top;
        for (int k = 0; k < 3; k++) {
            RondaPoint a = rn_corner(view->models, i, k);
            RondaPoint edge = rn_subtract3(rn_corner(view->models, i, (k + 1) % 3), a);
            inside &= rn_dot3(rn_cross3(edge, rn_subtract3(met, a)), normal) >= 0;
        }
        nearest = inside ? rn_max(nearest, rn_dot3(met, eye)) : nearest;
    }
    return nearest;
}

TEST_EACH(the_depth_buffer_has_what_a_ray_through_each_sample_meets, 8) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    Block blocks[10];
    RnTriangles *models = random_blocks(dice, blocks, RN_COUNT(blocks));
    Cutaway view = {.models = models, .cut = cut_at(g_rand_double_range(dice, 2, 7), 1.8)};
    if (_i % 4)
        view.orbit = orbit_new(g_rand_double_range(dice, 0, 360), g_rand_double_range(dice, 1, 85));
    double scale = G_PI;
    RondaVector origin = rn_subtract((RondaVector){30.123, 30.456},
                                     rn_scale(to_sheet(&view.orbit, (RondaPoint){8, 8, 2}), scale));
    g_auto(SeenFaces) seen = seen_faces_new(&view, (Area){5, -40, 55, 60}, origin, scale, 2);
    g_auto(DepthBuffer) buffer = depth_buffer_new(&seen, 58);
    int covered = 0;
    for (int y = 3; y < 58; y++) {
        depth_buffer_draw_row(&buffer, y - _i % 3);
        for (int x = 5; x < 55; x++) {
            RondaVector spot =
                rn_scale(rn_subtract((RondaVector){x + 0.5, y + 0.5}, origin), 1 / scale);
            double expected = nearest_depth(&view, spot);
            DepthSample sample = depth_sample(&buffer, depth_index(&buffer, x, y));
            require(sample.facet ? fabs(sample.depth - expected) < 1e-4 : isinf(expected),
                    "%d,%d is at %g, not %g", x, y, sample.depth, expected);
            covered += sample.facet != 0;
        }
    }
    ck_assert_int_gt(covered, 50);
    rn_triangles_free(models);
}

static int winding_at(const CrossSection *section, RondaVector point) {
    int winding = 0;
    for (guint i = 0; i < section->loops->len; i++) {
        SectionLoop loop = g_array_index(section->loops, SectionLoop, i);
        const RondaVector *corners = &g_array_index(section->corners, RondaVector, loop.first);
        for (guint k = 0; k < loop.count; k++) {
            RnSegment edge = {corners[k], corners[(k + 1) % loop.count]};
            if (rn_segment_is_right_of(edge, point))
                winding += edge.to.y > edge.from.y ? 1 : -1;
        }
    }
    return winding;
}

TEST_EACH(a_section_encloses_just_the_blocks_that_it_passes_through, 20) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    Block blocks[14];
    RnTriangles *models = random_blocks(dice, blocks, RN_COUNT(blocks));
    double z = _i % 2 ? 3 : 2.6;
    g_auto(CrossSection) section = section_new(models, RN_OPAQUE, z, 1e-3);
    for (int i = 0; i < 18 * 18; i++) {
        div_t cell = div(i, 18);
        RondaVector point = {cell.rem + 0.5, cell.quot + 0.5};
        bool solid = false;
        for (const Block *b = blocks; b < blocks + RN_COUNT(blocks); b++)
            solid |= rn_box_holds(rn_volume_on_plan(b->volume), point) && b->volume.least.z <= z &&
                     b->volume.most.z > z;
        require(solid == (winding_at(&section, point) != 0), "wrong at %g,%g", point.x, point.y);
    }
    rn_triangles_free(models);
}

TEST(the_plan_shows_one_storey_with_its_walls_cut_and_its_water) {
    g_autoptr(Fixture) lower = house_fixture(STACKED, 0);
    g_autoptr(Fixture) upper = house_fixture(STACKED, 1);
    g_autoptr(cairo_surface_t) below = picture_image(&lower->scene, 1);
    g_autoptr(cairo_surface_t) above = picture_image(&upper->scene, 1);
    assert_pixel(below, 90, 90, light_palette.cut);
    assert_pixel(below, 200, 250, light_palette.outside);
    assert_pixel(below, 40, 140, light_palette.node);
    assert_pixel(above, 140, 140, light_palette.node);
    assert_pixel(above, 90, 90, pixel_at(below, 260, 100));
    ck_assert_int_gt(colour_difference(pixel_at(below, 140, 140), light_palette.node), 60);
    ck_assert_int_gt(colour_difference(pixel_at(above, 40, 140), light_palette.node), 60);
    ck_assert_int_gt(colour_difference(pixel_at(below, 360, 140), pixel_at(below, 260, 100)), 40);
    ck_assert_int_gt(colour_difference(pixel_at(above, 260, 100), pixel_at(below, 260, 100)), 10);
}

TEST(a_cone_stops_at_a_model_and_reaches_up_the_stairs) {
    const char *guards = "<nodes><node id='a' x='1' y='4.5' next='a' facing='0' spawn='true' "
                         "sight-range='8' sight-angle='60'/><node id='b' x='19' y='1' next='b' "
                         "facing='180' spawn='true' sight-range='8.5' sight-angle='10'/></nodes>";
    g_autoptr(Fixture) fixture = house_fixture(guards, 0);
    g_autoptr(cairo_surface_t) bare = picture_image(&fixture->scene, 1);
    fixture_play_to(fixture, 120);
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    assert_pixel(image, 140, 90, pixel_at(bare, 140, 90));
    ck_assert_int_gt(colour_difference(pixel_at(image, 140, 135), pixel_at(bare, 140, 135)), 10);
    ck_assert_int_gt(colour_difference(pixel_at(image, 236, 20), pixel_at(bare, 236, 20)), 5);
}

static void assert_frame_is_fresh(Cache *cache, const Scene *scene, int density) {
    g_autoptr(cairo_surface_t) kept = cache_paint(cache, scene, density);
    g_autoptr(cairo_surface_t) fresh = picture_image(scene, density);
    ck_assert_int_le(image_difference(kept, fresh), 24);
}

TEST_EACH(models_are_shaded_again_only_where_the_view_has_changed, 8) {
    g_autoptr(Fixture) fixture = house_fixture(STACKED, 0);
    Scene *scene = &fixture->scene;
    int density = 1 + _i % 2;
    scene->hurried = _i & 2;
    scene->viewport.orbit = _i & 4 ? orbit_new(25, 45) : (Orbit){0};
    scene->viewport.origin = (RondaVector){30, 40};
    scene->viewport.zoom = 17.3217;
    g_autoptr(Cache) cache = cache_new();
    assert_frame_is_fresh(cache, scene, density);

    RondaElement *node = rn_level_first(fixture->level, RN_KIND_NODE);
    rn_set(fixture->level, node, rn_number_value(RN_X, 14));
    rn_check(&fixture->report, fixture->level);
    cache_edited(cache);
    assert_frame_is_fresh(cache, scene, density);
    ck_assert_int_eq(cache_pixels_shaded(cache), 0);

    scene->viewport.origin.x -= 7;
    assert_frame_is_fresh(cache, scene, density);
    ck_assert_int_eq(cache_pixels_shaded(cache), (int64_t)7 * 300 * density * density);

    scene->cut = whole_cut(0);
    assert_frame_is_fresh(cache, scene, density);
}

TEST_EACH(what_was_shaded_in_a_hurry_becomes_sharp_a_part_at_a_time, 4) {
    g_autoptr(Fixture) fixture = house_fixture(STACKED, 0);
    Scene *scene = &fixture->scene;
    int density = 1 + _i % 2;
    scene->viewport = (Viewport){{200, 90}, 41.3217, 900, 700};
    scene->viewport.orbit = _i & 2 ? orbit_new(25, 45) : (Orbit){0};
    g_autoptr(Cache) cache = cache_new();
    scene->hurried = true;
    cairo_surface_destroy(cache_paint(cache, scene, density));
    scene->hurried = false;
    int frames = 0;
    for (; !cache_is_sharp(cache) && frames < 10; frames++) {
        scene->viewport.origin.x += frames % 2 ? 31 : -17;
        scene->viewport.origin.y += frames % 2 ? 23 : -59;
        cairo_surface_destroy(cache_paint(cache, scene, density));
        ck_assert_int_lt(cache_pixels_shaded(cache), 900 * 700 * density * density * 2 / 3);
    }
    ck_assert(frames > 1 && cache_is_sharp(cache));
    assert_frame_is_fresh(cache, scene, density);

    scene->hurried = true;
    cairo_surface_destroy(cache_paint(cache, scene, density));
    ck_assert(cache_is_sharp(cache));
}

static cairo_surface_t *render_keep(const char *option, const char *value) {
    g_autofree char *keep = test_source("examples/levels/keep.ronda");
    g_auto(Run) run = run_ronda("render", keep, "-o", "a.png", "--size", "400x300", option, value);
    ck_assert_msg(run.status == 0 && !*run.err, "%s", run.err);
    return cairo_image_surface_create_from_png("a.png");
}

TEST(render_takes_a_view_a_storey_a_cut_and_a_camera) {
    g_autoptr(cairo_surface_t) usual = render_keep(NULL, NULL);
    g_autoptr(cairo_surface_t) first = render_keep("--storey", "1");
    g_autoptr(cairo_surface_t) all = render_keep("--storey", "all");
    g_autoptr(cairo_surface_t) cut = render_keep("--cut", "5");
    g_autoptr(cairo_surface_t) tilted = render_keep("--view", "3d");
    g_autoptr(cairo_surface_t) same = render_keep("--camera", "30,50");
    g_autoptr(cairo_surface_t) turned = render_keep("--camera", "120");
    ck_assert_int_eq(image_difference(usual, first), 0);
    ck_assert_int_eq(image_difference(tilted, same), 0);
    ck_assert_int_gt(image_difference(tilted, turned), 100);
    ck_assert_int_gt(count_colour(first, WHOLE, light_palette.cut),
                     count_colour(cut, WHOLE, light_palette.cut) + 1000);
    ck_assert_int_gt(count_colour(cut, WHOLE, light_palette.cut),
                     count_colour(all, WHOLE, light_palette.cut) + 300);
}

static const char *const refusals[][3] = {
    {"--storey", "4", "from 1 to 3"},         {"--storey", "", "from 1 to 3"},
    {"--view", "side", "plan or 3d"},         {"--camera", "0,90", "a turn and a tilt"},
    {"--camera", "nan", "a turn and a tilt"}, {"--cut", "high", "takes a height"},
};

TEST_EACH(render_refuses_a_view_that_there_is_not, RN_COUNT(refusals)) {
    g_autofree char *keep = test_source("examples/levels/keep.ronda");
    g_auto(Run) run = run_ronda("render", keep, "-o", "a.svg", refusals[_i][0], refusals[_i][1]);
    ck_assert_int_ne(run.status, 0);
    assert_contains(run.err, refusals[_i][2]);
}

TEST(a_flat_level_has_no_3d_view) {
    test_write("a.ronda", "<level version='1'/>");
    g_auto(Run) run = run_ronda("render", "a.ronda", "-o", "a.png", "--view", "3d");
    ck_assert_int_ne(run.status, 0);
    assert_contains(run.err, "no models");
}
