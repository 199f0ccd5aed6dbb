/* `ronda route`, as a script would use it. */
#include "nav/scenes.h"
#include "support/test.h"

#define route(input, ...) run_ronda_with(input, (const char *[]){"route", __VA_ARGS__, NULL})
#define STRAIGHT "{\"length\": 50, \"points\": [[10, 10], [40, 50]]}\n"

static void write_level(void) {
    test_write("a.ronda", "<level version='1' bounds='0,0 100,100'><walls>"
                          "<wall points='50,0 50,100'/><wall points='0,30 30,30' layer='up'/>"
                          "</walls><nodes><node id='a' x='9' y='9' next='a' spawn='true'/></nodes>"
                          "<gaps><gap points='60,90 40,90' one-way='true'/></gaps></level>");
}

TEST(each_line_gets_one_answer_and_no_way_sets_the_status) {
    write_level();
    g_auto(Run) run = route("10 10 90 10\n10 10 40 50\n70 90 30 90\n", "a.ronda", "--radius", "2");
    ck_assert_str_eq(run.out, "{\"length\": null, \"points\": []}\n" STRAIGHT
                              "{\"length\": 40, \"points\": [[70, 90], [60, 90], [40, 90], "
                              "[30, 90]], \"gaps\": [1]}\n");
    ck_assert_int_eq(run.status, 1);
}

TEST(lines_read_as_people_save_them) {
    write_level();
    g_auto(Run) run = route("\xEF\xBB\xBF"
                            "10 10 40 50\r\n\r\n \t1e1\t+10  40.0 50 \r10 10 40 50",
                            "a.ronda", "--radius", "2");
    ck_assert_str_eq(run.out, STRAIGHT STRAIGHT STRAIGHT);
    ck_assert_int_eq(run.status, 0);
}

TEST(an_export_answers_as_its_source_does) {
    write_level();
    g_auto(Run) exported = run_ronda("export", "a.ronda", "-o", "a.xml");
    ck_assert_int_eq(exported.status, 0);
    g_auto(Run) source = route("10 10 10 50\n", "a.ronda", "--radius", "3", "--layer", "up");
    g_auto(Run) export = route("10 10 10 50\n", "a.xml", "--radius", "3", "--layer", "up");
    assert_contains(source.out, "\"length\": 6");
    ck_assert_str_eq(source.out, export.out);
}

static const char *const bad_lines[] = {"1 2 3",     "1 2 3 4 5",   "1,5 2 3 4", "1 2 3 x",
                                        "nan 2 3 4", "1 2 3 1e999", "1-2 3 4"};

TEST_EACH(a_bad_line_is_refused_by_its_number, RN_COUNT(bad_lines) + 1) {
    write_level();
    g_autofree char *endless = g_strnfill(5000, '1');
    g_autofree char *input =
        g_strconcat("10 10 40 50\r\n\n", _i < RN_COUNT(bad_lines) ? bad_lines[_i] : endless, NULL);
    g_auto(Run) run = route(input, "a.ronda", "--radius", "2");
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(run.out, STRAIGHT);
    assert_contains(run.err, "(standard input):3: ");
}

TEST(bad_options_are_named) {
    write_level();
    g_auto(Run) none = route("", "a.ronda");
    g_auto(Run) negative = route("", "a.ronda", "--radius=-1");
    g_auto(Run) layer = route("", "a.ronda", "--radius=1", "--layer=a");
    ck_assert(none.status == 2 && negative.status == 2 && layer.status == 2);
    assert_contains(none.err, "--radius R");
    assert_contains(negative.err, "“-1”");
    assert_contains(layer.err, "no layer “a”");
}
