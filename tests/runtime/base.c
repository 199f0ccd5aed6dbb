/* Numbers, angles, symbols and the box tree, against the C library and plain loops. */
#include "support/test.h"

#include "base/angle.h"
#include "base/number.h"

static double random_number(GRand *dice) {
    double number = g_rand_double_range(dice, -1, 1) * pow(10, g_rand_int_range(dice, -30, 13));
    double scale = pow(10, g_rand_int_range(dice, 0, 6));
    return g_rand_boolean(dice) ? number : round(number * scale) / scale;
}

static int significant_digits(const char *text) {
    g_autoptr(GString) digits = g_string_new(NULL);
    for (const char *c = text; *c && *c != 'e'; c++)
        if (g_ascii_isdigit(*c) && (digits->len || *c != '0'))
            g_string_append_c(digits, *c);
    while (digits->len && digits->str[digits->len - 1] == '0')
        digits->len--;
    return (int)digits->len;
}

TEST(a_number_is_written_as_the_shortest_that_reads_back) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int i = 0; i < 50000; i++) {
        double number = random_number(dice);
        RnNumberText text = rn_number_text(number);
        double read;
        require(rn_number_scan(rn_text(text.text), &read) == (size_t)text.length &&
                    read == number && strtod(text.text, NULL) == number,
                "%.17g became %s", number, text.text);
        char shorter[40];
        int digits = significant_digits(text.text);
        g_snprintf(shorter, sizeof shorter, "%.*e", MAX(digits - 1, 0), number);
        char last = text.text[strcspn(text.text, "e") - 1];
        require(last == '0' || last == strchr(shorter, 'e')[-1], "%s is not rounded as %s is",
                text.text, shorter);
        g_snprintf(shorter, sizeof shorter, "%.*e", MAX(digits - 2, 0), number);
        require(digits <= 1 || strtod(shorter, NULL) != number, "%s is shorter than %s", shorter,
                text.text);
    }
}

TEST(a_very_long_number_is_rounded_by_its_last_digit) {
    g_autofree char *zeros = g_strnfill(2000, '0');
    g_autofree char *text = g_strconcat("9007199254740993.", zeros, "1", NULL);
    double number;
    ck_assert_uint_eq(rn_number_scan(rn_text(text), &number), strlen(text));
    ck_assert_double_eq(number, 9007199254740994.0);
}

TEST(angles_agree_with_the_c_library) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    for (int i = 0; i < 50000; i++) {
        double angle = g_rand_double_range(dice, -720, 720);
        RondaVector expected = {cos(angle * G_PI / 180), sin(angle * G_PI / 180)};
        require(rn_distance(rn_direction(angle), expected) < 1e-14, "direction of %g", angle);
        require(fabs(rn_angle_between(rn_angle_of(expected), angle)) < 1e-12, "angle of %g", angle);
    }
    for (int eighth = 0; eighth < 8; eighth++) {
        RondaVector direction = rn_direction(45 * eighth);
        ck_assert_double_eq(rn_angle_of((RondaVector){round(direction.x), round(direction.y)}),
                            45 * eighth);
    }
}

TEST(each_string_has_one_symbol) {
    g_auto(RnArena) arena = {0};
    RnSymbols symbols = {0};
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 20000; i++) {
            RnNumberText text = rn_number_text(i);
            require(rn_symbols_add(&symbols, &arena, rn_text(text.text)) == i + 1, "symbol of %d",
                    i);
        }
    }
    ck_assert_int_eq(rn_symbols_find(&symbols, rn_text("20000")), 0);
    ck_assert_str_eq(rn_symbols_string(&symbols, 8), "7");
    rn_symbols_free(&symbols, NULL);
}

TEST(cutting_text_short_splits_no_character) {
    char buffer[8];
    rn_text_copy(buffer, sizeof buffer, rn_text("añññññ"));
    ck_assert_str_eq(buffer, "añ…");
}

static RondaVector random_point(GRand *dice, double span) {
    double x = g_rand_double_range(dice, 0, span);
    return (RondaVector){x, g_rand_double_range(dice, 0, span)};
}

enum {
    SHAPE_COUNT = 900,
    SHAPE_LAYERS = 3,
};

/* Most are long and slant one of two ways, so that their boxes are a tangle. */
static RnSegment random_slant(GRand *dice, RondaVector origin) {
    RondaVector from = rn_add(origin, random_point(dice, 300));
    RondaVector reaches[] = {
        {700, 700}, {700, -700}, random_point(dice, 900), random_point(dice, 9), {0, 0}};
    return (RnSegment){from, rn_add(from, reaches[g_rand_int_range(dice, 0, RN_COUNT(reaches))])};
}

TEST_EACH(a_tree_of_long_shapes_on_layers_finds_what_a_plain_loop_does, 6) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    const RondaVector origin = {_i % 2 * 6e10, _i % 2 * -6e10};
    const int layer_count = _i < 2 ? 1 : SHAPE_LAYERS;
    RnSegment segments[SHAPE_COUNT];
    RnTreeShape shapes[SHAPE_COUNT];
    for (int i = 0; i < SHAPE_COUNT; i++) {
        segments[i] = random_slant(dice, origin);
        shapes[i] = rn_segment_shape(&segments[i], 2 * g_rand_int_range(dice, 0, layer_count));
    }
    g_auto(RnArena) arena = {0};
    RnBoxTree tree;
    ck_assert(rn_shape_tree_build(&tree, &arena, shapes, SHAPE_COUNT));
    ck_assert_ptr_nonnull(tree.slabs[0]);
    for (int round = 0; round < 120; round++) {
        RnSegment line = round % 4 ? random_slant(dice, origin) : segments[round];
        int32_t layer = round % (2 * layer_count);
        int found[2][SHAPE_COUNT] = {{0}};
        RnBoxSearch searches[] = {rn_search_box(&tree, rn_box_of(line.from, line.to)),
                                  rn_search_segment(&tree, line, 5)};
        for (int k = 0; k < 2; k++) {
            rn_search_layer(&searches[k], layer);
            for (int32_t i; (i = rn_search_next(&searches[k])) != RN_NONE;)
                found[k][i]++;
        }
        for (int i = 0; i < SHAPE_COUNT; i++) {
            double share;
            RondaVector point;
            int most = layer_count == 1 || shapes[i].layer == layer;
            bool meets = rn_segments_meet(line, segments[i], &share);
            bool within = meets || rn_box_holds(searches[0].box, segments[i].to);
            bool near = meets || rn_segments_gap(line, segments[i], &point) <= 5;
            require(found[0][i] <= most && found[0][i] >= (most && within), "shape %d", i);
            require(found[1][i] <= most && found[1][i] >= (most && near), "shape %d, along a line",
                    i);
        }
    }
}

TEST(among_long_diagonals_a_search_finds_only_the_neighbours) {
    RnSegment segments[SHAPE_COUNT];
    RnTreeShape shapes[SHAPE_COUNT];
    for (int i = 0; i < SHAPE_COUNT; i++) {
        segments[i] = (RnSegment){{10 * i, 0}, {10 * i + 9000, 9000}};
        shapes[i] = rn_segment_shape(&segments[i], 0);
    }
    g_auto(RnArena) arena = {0};
    RnBoxTree tree;
    ck_assert(rn_shape_tree_build(&tree, &arena, shapes, SHAPE_COUNT));
    RnBoxSearch search = rn_search_segment(&tree, segments[400], 1);
    ck_assert_int_eq(rn_search_next(&search), 400);
    ck_assert_int_eq(rn_search_next(&search), RN_NONE);
}

TEST_EACH(the_box_tree_finds_what_a_plain_loop_does, 8) {
    const int count = (const int[]){0, 1, 8, 9, 64, 65, 512, 700}[_i];
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    RnBox boxes[700];
    for (int i = 0; i < count; i++) {
        boxes[i].least = random_point(dice, 1000);
        boxes[i].most = rn_add(boxes[i].least, random_point(dice, 60));
    }
    g_auto(RnArena) arena = {0};
    RnBoxTree tree;
    ck_assert(rn_box_tree_build(&tree, &arena, boxes, count));
    for (int round = 0; round < 100; round++) {
        RnSegment line = {.from = random_point(dice, 1000)};
        line.to = random_point(dice, 1000);
        int found[2][700] = {{0}};
        RnBoxSearch searches[] = {rn_search_box(&tree, rn_box_of(line.from, line.to)),
                                  rn_search_segment(&tree, line, 5)};
        for (int k = 0; k < 2; k++)
            for (int32_t i; (i = rn_search_next(&searches[k])) != RN_NONE;)
                found[k][i]++;
        for (int i = 0; i < count; i++) {
            bool near = rn_distance(rn_segment_nearest(line, boxes[i].most), boxes[i].most) <= 5;
            require(found[0][i] == rn_boxes_meet(boxes[i], searches[0].box), "box %d", i);
            require(found[1][i] <= 1 && found[1][i] >= near, "box %d, along a line", i);
        }
    }
}
