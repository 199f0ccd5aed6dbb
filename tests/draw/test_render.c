/* `ronda render`, as a user runs it. */
#include "pixels.h"

#define LEVEL                                                                                      \
    "<level version='1'><nodes>\n"                                                                 \
    "<node id='&lt;script&gt;&amp;' x='0' y='0' next='b' spawn='true' sight-range='0'/>\n"         \
    "<node id='b' x='300' y='200' next='&lt;script&gt;&amp;'/>\n"                                  \
    "<node id='up' x='300' y='0' layer='roof' next='up' spawn='true' sight-range='0'/></nodes>\n"  \
    "<notes><note x='0' y='150' text='&lt;/svg&gt; &amp; more'/></notes></level>"
#define WHOLE ((Area){0, 0, 400, 300})

static cairo_surface_t *rendered(const char *option, const char *value) {
    g_auto(Run) run =
        run_ronda("render", "a.ronda", "-o", "a.png", "--size", "400x300", option, value);
    ck_assert_msg(run.status == 0 && !*run.err && !*run.out, "%s", run.err);
    return cairo_image_surface_create_from_png("a.png");
}

TEST(the_options_choose_size_colours_layer_and_moment) {
    test_write("a.ronda", LEVEL);
    g_autoptr(cairo_surface_t) plain = rendered(NULL, NULL);
    g_autoptr(cairo_surface_t) dark = rendered("--dark", NULL);
    g_autoptr(cairo_surface_t) dense = rendered("--scale", "2");
    g_autoptr(cairo_surface_t) roof = rendered("--layer", "roof");
    g_autoptr(cairo_surface_t) later = rendered("--at", "180");
    ck_assert_int_eq(cairo_image_surface_get_height(plain), 300);
    ck_assert_int_eq(cairo_image_surface_get_width(dense), 800);
    ck_assert_int_gt(count_colour(dark, WHOLE, dark_palette.floor), 100000);
    ck_assert_int_gt(count_colour(plain, WHOLE, light_palette.node), 50);
    ck_assert_int_eq(count_colour(roof, WHOLE, light_palette.node), 0);
    ck_assert_int_gt(count_colour(roof, WHOLE, light_palette.spawn), 50);
    Area middle = {190, 140, 210, 160};
    ck_assert_int_gt(count_colour(later, middle, light_palette.routes[0]),
                     count_colour(plain, middle, light_palette.routes[0]) + 60);
}

TEST(an_svg_is_well_formed_whatever_the_level_says) {
    test_write("a.ronda", LEVEL);
    g_auto(Run) run = run_ronda("render", "a.ronda", "-o", "A.SVG");
    ck_assert_int_eq(run.status, 0);
    g_autofree char *svg = test_read("A.SVG");
    assert_contains(svg, "<path");
    ck_assert_ptr_null(strstr(svg, "<script"));
    ck_assert_ptr_null(strstr(svg, "<image"));
    const GMarkupParser parser = {0};
    g_autoptr(GMarkupParseContext) context = g_markup_parse_context_new(&parser, 0, NULL, NULL);
    ck_assert(g_markup_parse_context_parse(context, svg, -1, NULL));
    ck_assert(g_markup_parse_context_end_parse(context, NULL));
}

TEST(a_level_with_errors_and_an_empty_one_are_drawn_too) {
    test_write("open.ronda",
               "<level version='1'><nodes><node id='a' x='1' y='1'/></nodes></level>");
    test_write("empty.ronda", "<level version='1'/>");
    g_auto(Run) open = run_ronda("render", "open.ronda", "-o", "a.pdf", "--at", "9");
    g_auto(Run) empty = run_ronda("render", "empty.ronda", "-o", "a.png");
    ck_assert_int_eq(open.status, 0);
    ck_assert_int_eq(empty.status, 0);
    g_autofree char *pdf = test_read("a.pdf");
    ck_assert(g_str_has_prefix(pdf, "%PDF-"));
}

TEST(a_backdrop_that_cannot_be_shown_is_named_and_left_out) {
    test_write("junk.png", "not a picture");
    test_write("a.ronda", "<level version='1'>\n<backdrop image='gone.png' x='0' y='0'/>\n"
                          "<backdrop image='junk.png' x='0' y='0'/></level>");
    g_auto(Run) run = run_ronda("render", "a.ronda", "-o", "a.png");
    ck_assert_int_eq(run.status, 0);
    assert_contains(run.err, "a.ronda:2: warning");
    assert_contains(run.err, "gone.png” is missing");
    assert_contains(run.err, "junk.png” cannot be read");
}

static const char *const refusals[][3] = {
    {"-o", "a.jpg", ".png, .svg or .pdf"}, {"--size", "0", "--size"},
    {"--size", "100x", "--size"},          {"--size", "99999", "16384"},
    {"--scale", "0", "--scale"},           {"--at", "-1", "--at"},
    {"--layer", "cellar", "cellar"},       {"-o", "nowhere/a.png", "nowhere"},
};

TEST_EACH(a_bad_request_is_refused_and_the_old_picture_kept, RN_COUNT(refusals)) {
    test_write("a.ronda", LEVEL);
    test_write("a.png", "old");
    g_auto(Run) run =
        run_ronda("render", "a.ronda", "-o", "a.png", refusals[_i][0], refusals[_i][1]);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, refusals[_i][2]);
    g_autofree char *kept = test_read("a.png");
    ck_assert_str_eq(kept, "old");
}
