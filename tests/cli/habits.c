/* Every reader, on files as people really save them and in the language that they work in. */
#include "support/test.h"

#include "import/import.h"
#include "replay/inputs.h"
#include "replay/track.h"

#include <glib/gstdio.h>
#include <locale.h>

#define FOLDER "Château d’été (2)"
#define GIVEN (FOLDER "/Ma RONDE.TXT")
#define LEVEL (FOLDER "/la cour.ronda")

#define YARD(top, more)                                                                            \
    "<level version='1'>\n" top "<nodes>\n<node id='g' x='2.5' y='0' next='g' spawn='true' " more  \
    "/>\n</nodes>\n</level>\n"
#define SIMULATE(...)                                                                              \
    { "simulate", __VA_ARGS__, "--at", "0" }
#define IMPORT                                                                                     \
    { "import", GIVEN, "-o", LEVEL }

/* Single quotes stand for double ones. A command that writes LEVEL is judged by simulating that. */
static const struct {
    const char *given;
    const char *level;
    const char *command[8];
    const char *result;
} readers[] = {
    {YARD("", ""), NULL, SIMULATE(GIVEN), "0,g,2.5000,0.0000,"},
    {"<level version='1'>\n<enemy-types>\n<enemy-type id='é' sight-range='0.5'/>\n</enemy-types>\n"
     "</level>\n",
     YARD("<include file='Ma RONDE.TXT'/>", "enemy='é'"), SIMULATE(LEVEL), "0,g,2.5000,0.0000,"},
    {YARD("", "facing='22.5'"), YARD("", ""), {"merge", LEVEL, LEVEL, GIVEN}, ",22.5000,"},
    {"{'tick': 0, 'do': 'heal', 'target': 'g', 'amount': 1}\n"
     "{'tick': 0, 'do': 'damage', 'target': 'g', 'amount': 0.5}\n",
     YARD("", ""),
     {"simulate", LEVEL, "--ticks", "1", "--events", "--inputs", GIVEN},
     "\"amount\": 0.5"},
    {"Ronde de nuit\nTick;X;Y\n0;900.5;0\n1;20.5;0\n",
     YARD("", "notice-time='0'"),
     {"simulate", LEVEL, "--ticks", "9", "--events", "--intruder", GIVEN},
     "\"noticed\""},
    {"<?xml version='1.0'?>\n<map tilewidth='8' tileheight='8' width='1' height='2'>\n<layer>"
     "<data encoding='csv'>\n0,\n0\n</data></layer>\n<objectgroup>\n"
     "<object class='GUARD' x='2.5' y='1'/>\n</objectgroup>\n</map>\n",
     NULL, IMPORT, ",2.5000,1.0000,"},
    {"{\n'tilewidth': 8, 'tileheight': 8,\n'layers': [{'type': 'objectgroup', 'objects': [\n"
     "{'type': 'guard', 'x': 2.5, 'y': 1e0}]}]\n}\n",
     NULL, IMPORT, ",2.5000,1.0000,"},
    {"{\n'defs': {},\n'levels': [{'layerInstances': [{'__gridSize': 5, 'entityInstances': [\n"
     "{'__grid': [0, 1], 'fieldInstances': [\n"
     "{'__identifier': 'PATROL', '__type': 'Array<Point>'}]}]}]}]\n}\n",
     NULL, IMPORT, ",2.5000,7.5000,"},
    {"// Game: Quake\n{\n'ClassName' 'monster_dog'\n'ORIGIN' '2.5 -1 0'\n'Target' 'a'\n}\n"
     "{\n'classname' 'path_corner'\n'targetname' 'a'\n'target' 'a'\n}\n",
     NULL, IMPORT, ",2.5000,1.0000,"},
    {"VERSION 2\n{\n'classname' 'atdm:ai_guard'\n'origin' '2.5 -1 0'\n'target0' 'a'\n}\n"
     "{\n'classname' 'path_corner'\n'Name' 'a'\n'target' 'a'\n}\n",
     NULL, IMPORT, ",2.5000,1.0000,"},
};

/* What comes before the text, ends each line, and ends the last. */
static const struct {
    const char *start;
    const char *line_end;
    const char *end;
} habits[] = {
    {"", "\n", ""},
    {"\uFEFF", "\r\n", "\r\n"},
    {"", "\r", "\r"},
    {"", " \t\n\n", "\n\n \n"},
};

static void write_files(int reader, int habit) {
    g_autoptr(GString) text = g_string_new(readers[reader].given);
    g_strdelimit(g_string_truncate(text, text->len - 1)->str, "'", '"');
    g_string_replace(text, "\n", habits[habit].line_end, 0);
    g_string_append(g_string_prepend(text, habits[habit].start), habits[habit].end);
    g_mkdir(FOLDER, 0777);
    test_write(GIVEN, text->str);
    g_remove(LEVEL);
    if (readers[reader].level)
        test_write(LEVEL, readers[reader].level);
}

static gboolean runs(int reader, const char *command) {
    return g_str_equal(readers[reader].command[0], command);
}

static void assert_result(int reader) {
    g_auto(Run) run = run_ronda_with(NULL, readers[reader].command);
    require(run.status == 0 && !*run.err, "reader %d: %s", reader, run.err);
    if (!runs(reader, "simulate")) {
        run_clear(&run);
        run = run_ronda("simulate", LEVEL, "--at", "0");
    }
    assert_contains(run.out, readers[reader].result);
}

TEST_EACH(a_file_reads_the_same_however_it_is_saved, RN_COUNT(readers) * RN_COUNT(habits)) {
    write_files(_i % RN_COUNT(readers), _i / RN_COUNT(readers));
    assert_result(_i % RN_COUNT(readers));
}

TEST_EACH(utf16_reads_the_same_or_is_named_as_the_cause, RN_COUNT(readers)) {
    write_files(_i, 0);
    g_autofree char *text = test_read(GIVEN);
    gsize size;
    g_autofree char *wide = g_convert(text, -1, "UTF-16", "UTF-8", NULL, &size, NULL);
    ck_assert(g_file_set_contents(GIVEN, wide, (gssize)size, NULL));
    if (*text == '<') {
        assert_result(_i);
        return;
    }
    g_auto(Run) run = run_ronda_with(NULL, readers[_i].command);
    ck_assert_int_eq(run.status, 2);
    assert_contains(run.err, "save the file as UTF-8");
}

static void turn_french(void) {
#ifdef G_OS_WIN32
    ck_assert_ptr_nonnull(setlocale(LC_ALL, "French_France"));
#else
    int status;
    ck_assert(g_spawn_command_line_sync("localedef -i fr_FR -f ISO-8859-1 ./fr_FR", NULL, NULL,
                                        &status, NULL));
    g_autofree char *here = g_get_current_dir();
    g_setenv("LOCPATH", here, TRUE);
    g_setenv("LC_ALL", "fr_FR", TRUE);
    require(setlocale(LC_ALL, ""), "there is no French locale; install the package “locales”");
#endif
    ck_assert_str_eq(localeconv()->decimal_point, ",");
}

/* `ronda` keeps numbers out of the locale. The editor does not, so it is this process that tries
 * the code which the editor calls. */
TEST(a_french_locale_changes_no_file) {
    turn_french();
    for (int i = 0; i < RN_COUNT(readers); i++) {
        write_files(i, 0);
        assert_result(i);
        if (!runs(i, "import"))
            continue;
        g_autoptr(Import) import = import_map(&(ImportRequest){GIVEN, LEVEL}, NULL, NULL);
        g_autofree char *ours = test_level_text(import->level);
        g_autofree char *from_command = test_read(LEVEL);
        ck_assert_str_eq(ours, from_command);
    }
    const char *line =
        "{\"tick\": 0, \"do\": \"noise\", \"x\": 0.30000000000000004, \"y\": 1.5, \"radius\": 2}\n";
    test_write("run.jsonl", line);
    g_autoptr(Recording) inputs = inputs_load("run.jsonl", NULL);
    g_autoptr(GBytes) written = inputs_write(inputs);
    ck_assert_str_eq(g_bytes_get_data(written, NULL), line);
    test_write("way.csv", "tick,x,y\n0,1.5,0\n");
    g_autoptr(Recording) track = track_load("way.csv", NULL);
    ck_assert_double_eq(recording_at(track, 0)->input.position.x, 1.5);
}
