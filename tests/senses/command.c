/* `ronda look`, and what `ronda analyze` and `ronda check` make of a model. */
#include "support/test.h"

#include <stdio.h>

#define look(input, ...) run_ronda_with(input, (const char *[]){"look", __VA_ARGS__, NULL})
#define CLEAR "{\"clear\": true}\n"

/* Its patrol has an error, which is no matter. */
static void write_yard(void) {
    test_write(
        "a.ronda",
        "<level version='1'><walls><wall id='w' points='50,0 50,100' height='20'/>"
        "<wall points='0,30 30,30' layer='up'/></walls><doors><door id='d' points='0,80 9,80'/>"
        "<door id='e' points='0,70 9,70' open='true'/></doors>"
        "<nodes><node id='a' x='9' y='9' next='nowhere' spawn='true'/></nodes></level>");
}

static void write_hall(const char *body) {
    test_write("hall.obj", "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n"
                           "v 0 3 0\nv 0 3 9\nv 4 3 9\nv 4 3 0\nf 5 6 7 8\n");
    g_autofree char *level =
        g_strconcat("<level version='1' units-per-metre='1'><model id='m' file='hall.obj'/>", body,
                    "</level>", NULL);
    test_write("hall.ronda", level);
}

TEST(each_line_gets_one_answer) {
    write_yard();
    g_auto(Run) run =
        look("10 10 90 10\n10 10 21 90 10 21\r\n\n5 20 9 5 90 9\n9 9 4 9 9 -4\n", "a.ronda");
    assert_contains(run.out,
                    "{\"clear\": false, \"hit\": \"wall\", \"id\": \"w\", \"point\": [50, 10], "
                    "\"normal\": [-1, 0], \"distance\": 40}\n" CLEAR
                    "{\"clear\": false, \"hit\": \"door\", \"id\": \"d\", \"point\": [5, 80, 9], "
                    "\"normal\": [0, -1, 0], \"distance\": 60}\n"
                    "{\"clear\": false, \"hit\": \"ground\", \"id\": null, ");
    ck_assert_int_eq(run.status, 0);
    g_auto(Run) above = look("5 20 5 90\n10 10 90 10\n", "a.ronda", "--layer", "up");
    assert_contains(above.out, "\"distance\": 10}\n" CLEAR);
}

TEST_EACH(a_bad_line_is_named, 4) {
    const char *lines[] = {"1 2 3 4 5", "1 2 3 4 5 6 7", "1,5 2 3 4", "1 2 3 1e300"};
    g_autofree char *input = g_strconcat("1 1 2 2\n", lines[_i], "\n1 1 2 2\n", NULL);
    write_yard();
    g_auto(Run) run = look(input, "a.ronda");
    ck_assert_str_eq(run.out, CLEAR);
    assert_contains(run.err, "(standard input):2: ");
    ck_assert_int_eq(run.status, 2);
}

TEST(a_model_stops_a_look_in_a_level_and_in_its_export) {
    write_hall("");
    g_auto(Run) exported = run_ronda("export", "hall.ronda", "-o", "hall.xml");
    ck_assert_int_eq(exported.status, 0);
    for (int i = 0; i < 2; i++) {
        g_auto(Run) run = look("2 1 1 2 1 5\n6 2 1 6 2 5\n", i ? "hall.xml" : "hall.ronda");
        ck_assert_str_eq(run.out,
                         "{\"clear\": false, \"hit\": \"model\", \"id\": \"m\", \"point\": "
                         "[2, 1, 3], \"normal\": [0, 0, -1], \"distance\": 2}\n" CLEAR);
    }
}

TEST(a_missing_model_is_not_seen_through) {
    write_hall("");
    ck_assert_int_eq(remove("hall.obj"), 0);
    g_auto(Run) run = look("2 1 1 2 1 5\n", "hall.ronda");
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, "hall.obj");
    ck_assert_int_ne(run.status, 0);
}

TEST(a_level_with_a_model_and_its_export_get_the_same_route) {
    write_hall("<intruder x='6' y='2' expect='solvable'/><goals><goal x='6' y='7'/></goals>");
    g_auto(Run) exported = run_ronda("export", "hall.ronda", "-o", "hall.xml");
    g_auto(Run) level = run_ronda("analyze", "hall.ronda", "--json", "--cell", "0.25");
    g_auto(Run) game = run_ronda("analyze", "hall.xml", "--json", "--cell", "0.25");
    assert_contains(level.out, "\"solvable\":true");
    ck_assert_str_eq(level.out, game.out);
    g_auto(Run) check = run_ronda("check", "hall.ronda");
    ck_assert_int_eq(check.status | exported.status, 0);
}
