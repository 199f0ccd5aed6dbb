/* check, format and simulate, as a build script sees them. */
#include "support/test.h"

#include "base/files.h"

#include <glib/gstdio.h>

static void write_levels(void) {
    test_write("good.ronda", "<level version='1'><nodes>\n"
                             "<node id='g' x='0' y='0' next='a' spawn='true'/>\n"
                             "<node id='a' x='0' y='2' next='g' wait='0.05'/></nodes></level>");
    test_write(
        "open.ronda",
        "<level version='1'><nodes>\n<node id='\"é' x='0' y='0' spawn='1'/></nodes></level>");
    test_write("idle.ronda",
               "<level version='1'><nodes>\n<node id='a' x='0' y='0' next='a'/></nodes></level>");
    test_write("newer.ronda", "<level version='2'/>");
    test_write("map.tmx", "<map tilewidth='8' tileheight='8' width='1' height='1'/>");
    test_write("cut.ronda", "<level version='1'>\n<nodes>");
}

static const struct {
    const char *arguments[8];
    int status;
    const char *out;
    const char *err;
} runs[] = {
    {{"--version"}, 0, "ronda " RONDA_VERSION "\n", ""},
    {{"--help"}, 0, "ronda check castle.ronda", ""},
    {{"simulate", "--help"}, 0, "--every", ""},
    {{NULL}, 2, "", "Usage"},
    {{"chekc"}, 2, "", "“check”"},
    {{"check"}, 2, "", "FILE"},
    {{"check", "--fast", "good.ronda"}, 2, "", "--fast"},
    {{"check", "good.ronda"}, 0, "", ""},
    {{"check", "idle.ronda"}, 0, "idle.ronda:2: warning: ", ""},
    {{"check", "idle.ronda", "--strict"}, 1, " [no-spawn]\n", ""},
    {{"check", "open.ronda"}, 1, "open.ronda:2: error: ", ""},
    {{"check", "cut.ronda", "open.ronda"}, 2, " [no-cycle]\n", "cut.ronda:2: "},
    {{"check", "--json", "good.ronda", "open.ronda"},
     1,
     "{\"files\":[{\"path\":\"good.ronda\",\"problems\":[]},{\"path\":\"open.ronda\",\"problems\":["
     "{"
     "\"code\":\"no-cycle\",\"severity\":\"error\",\"line\":2,\"ids\":[\"\\\"é\"],\"message\":",
     ""},
    {{"format", "good.ronda", "--check"}, 1, "", "good.ronda"},
    {{"format", "cut.ronda", "idle.ronda", "--check"}, 2, "", "idle.ronda: not in canonical"},
    {{"format", "good.ronda", "idle.ronda", "-o", "both.ronda"}, 2, "", "FILE -o OUT"},
    {{"import", "map.tmx", "-o", "newer.ronda"}, 2, "", "newer.ronda:1: "},
    {{"analyze", "good.ronda", "--route", "./good.ronda"}, 2, "", "overwrite the level"},
    {{"format", "good.ronda", "-o", "no/folder.ronda"}, 2, "", "no/folder.ronda: "},
#ifdef G_OS_UNIX
    {{"format", "good.ronda", "-o", "/dev/full"}, 2, "", "No space"},
#endif
    {{"simulate", "good.ronda", "--ticks", "5", "--every", "2"},
     0,
     "tick,enemy,x,y,facing,state\n0,g,0.0000,0.0000,90.0000,patrol\n"
     "2,g,0.0000,2.0000,90.0000,patrol\n4,g,0.0000,2.0000,90.0000,patrol\n",
     ""},
    {{"simulate", "good.ronda", "--at", "7000000006"},
     0,
     "state\n7000000006,g,0.0000,1.0000,270.0000,patrol\n",
     ""},
    {{"simulate", "good.ronda", "--ticks", "5", "--events"},
     0,
     "{\"tick\": 2, \"event\": \"arrive\", \"enemy\": \"g\", \"node\": \"a\"}\n"
     "{\"tick\": 5, \"event\": \"depart\", \"enemy\": \"g\", \"node\": \"a\"}\n",
     ""},
    {{"simulate", "open.ronda", "--at", "0"}, 1, "", "[no-cycle]"},
    {{"simulate", "good.ronda"}, 2, "", "--ticks"},
    {{"simulate", "good.ronda", "--ticks", "-1"}, 2, "", "“-1”"},
    {{"simulate", "good.ronda", "--ticks", "1.5"}, 2, "", "“1.5”"},
    {{"simulate", "good.ronda", "--ticks", "9", "--every", "0"}, 2, "", "--every"},
};

TEST_EACH(results_go_out_and_messages_to_standard_error, RN_COUNT(runs)) {
    write_levels();
    g_auto(Run) run = run_ronda_with(NULL, runs[_i].arguments);
    ck_assert_int_eq(run.status, runs[_i].status);
    assert_contains(run.out, runs[_i].out);
    assert_contains(run.err, runs[_i].err);
    ck_assert(!*run.out == !*runs[_i].out && !*run.err == !*runs[_i].err);
}

TEST(stepping_and_seeking_print_one_hash) {
    write_levels();
    g_auto(Run) stepped = run_ronda("simulate", "good.ronda", "--ticks", "100", "--hash");
    g_auto(Run) sought = run_ronda("simulate", "good.ronda", "--at", "100", "--hash");
    g_auto(Run) later = run_ronda("simulate", "good.ronda", "--at", "101", "--hash");
    ck_assert_uint_eq(strspn(stepped.out, "0123456789abcdef"), 16);
    ck_assert_str_eq(stepped.out, sought.out);
    ck_assert_str_ne(stepped.out, later.out);
}

TEST(the_seed_chooses_the_picture) {
    test_write("dice.ronda", "<level version='1'><nodes>"
                             "<node id='a' x='0' y='0' next='b' spawn='1' wait-max='4'/>"
                             "<node id='b' x='900' y='0' next='a'/></nodes></level>");
    g_auto(Run) plain = run_ronda("render", "dice.ronda", "--at=300", "-o", "plain.png");
    g_auto(Run) zero = run_ronda("render", "dice.ronda", "--at=300", "--seed=0", "-o", "0.png");
    g_auto(Run) one = run_ronda("render", "dice.ronda", "--at=300", "--seed=1", "-o", "1.png");
    ck_assert(plain.status == 0 && zero.status == 0 && one.status == 0);
    g_autoptr(GBytes) picture = file_read("plain.png", NULL);
    ck_assert(file_holds("0.png", picture) && !file_holds("1.png", picture));
}

static const char *const writers[][2] = {
    {"import", "a.obj"}, {"export", "good.ronda"}, {"format", "good.ronda"}};

TEST_EACH(another_level_that_a_command_writes_over_is_kept, RN_COUNT(writers)) {
    write_levels();
    test_write("a.obj", "v 0 0 0\nv 0 0 9\nv 9 0 0\nf 1 2 3\n");
    test_write("work.ronda", "<level version='1' name='A day of work'/>");
    g_auto(Run) run = run_ronda(writers[_i][0], writers[_i][1], "-o", "work.ronda");
    g_auto(GStrv) parts = g_regex_split_simple("kept as “|”\n", run.err, 0, 0);
    ck_assert(run.status == 0 && g_strv_length(parts) == 3);
    g_autofree char *kept = test_read(parts[1]);
    assert_contains(kept, "A day of work");
}

TEST(an_export_named_as_a_web_page_is_one) {
    write_levels();
    g_auto(Run) asked = run_ronda("export", "good.ronda", "-o", "a.HTML", "--html");
    g_auto(Run) named = run_ronda("export", "good.ronda", "-o", "a.HTML", "--check");
    ck_assert_int_eq(named.status, asked.status); /* A build with no WebAssembly refuses both. */
}

#ifdef G_OS_UNIX
TEST(format_keeps_a_link_and_permissions_and_spares_the_output_when_it_fails) {
    write_levels();
    ck_assert(symlink("good.ronda", "link.ronda") == 0 && g_chmod("good.ronda", 0640) == 0);
    g_auto(Run) run = run_ronda("format", "link.ronda");
    g_auto(Run) failed = run_ronda("format", "cut.ronda", "-o", "good.ronda");
    g_auto(Run) checked = run_ronda("format", "good.ronda", "--check");
    ck_assert(run.status == 0 && failed.status == 2 && checked.status == 0);
    GStatBuf status;
    ck_assert(g_stat("good.ronda", &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert(g_file_test("link.ronda", G_FILE_TEST_IS_SYMLINK));
}
#endif

TEST(ids_stay_text_in_a_spreadsheet) {
    test_write("ids.ronda", "<level version='1'><nodes>"
                            "<node id='=1+1' x='0' y='0' next='=1+1' spawn='1'/>"
                            "<node id='a,\"b' x='0' y='0' next='=1+1' spawn='1'/>"
                            "<node id='-7' x='0' y='0' next='=1+1' spawn='1'/></nodes></level>");
    g_auto(Run) run = run_ronda("simulate", "ids.ronda", "--at", "0");
    assert_contains(run.out, "0,\"'=1+1\",0.0");
    assert_contains(run.out, "0,\"a,\"\"b\",0.0");
    assert_contains(run.out, "0,-7,0.0");
}

static const char *const slow_to_seek[] = {
    "<node id='a' x='0' y='0' next='a' spawn='1'/><node id='b' x='900' y='0' next='b' spawn='1' "
    "faction='wolves'/>",
    "<node id='a' x='0' y='0' next='b' spawn='1' wait-max='2'/><node id='b' x='9' y='0' next='a'/>",
};

TEST_EACH(a_tick_that_is_slow_to_reach_is_warned_of_at_once, 2 * RN_COUNT(slow_to_seek)) {
    g_autofree char *text =
        g_strconcat("<level version='1'><nodes>", slow_to_seek[_i / 2], "</nodes></level>", NULL);
    test_write("slow.ronda", text);
    g_autoptr(GSubprocess) ronda = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, RONDA_PROGRAM, _i % 2 ? "render" : "simulate",
        "slow.ronda", "--at", "1000000000000", _i % 2 ? "--output=a.png" : "--hash", NULL);
    g_autoptr(GDataInputStream) said = g_data_input_stream_new(g_subprocess_get_stderr_pipe(ronda));
    g_autofree char *line = g_data_input_stream_read_line(said, NULL, NULL, NULL);
    g_subprocess_force_exit(ronda);
    g_subprocess_wait(ronda, NULL, NULL);
    assert_contains(line, "slow.ronda: warning: this level must be played all the way");
}

TEST(a_level_formatted_into_another_folder_still_names_its_files) {
    test_write("a.ronda", "<level version='1'><include file='types.ronda'/></level>");
    g_mkdir_with_parents("sub", 0700);
    g_auto(Run) moved = run_ronda("format", "a.ronda", "-o", "sub/a.ronda");
    ck_assert_int_eq(moved.status, 0);
    g_autofree char *text = test_read("sub/a.ronda");
    assert_contains(text, "file=\"../types.ronda\"");
    g_auto(Run) printed = run_ronda("format", "a.ronda", "-o", "/dev/stdout");
    assert_contains(printed.out, "file=\"types.ronda\"");
}
