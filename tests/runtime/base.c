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
