/* A designer's text stays text in all that `ronda` writes. */
#include "support/test.h"

#include "base/csv.h"
#include "replay/track.h"

#include <jansson.h>

static const char *const ids[] = {"=1+1", "'@a", "<b>&amp;]]>", "a\",\\%s{0}", "ñ😀\u2028"};

/* A sentry who sees nobody, on a layer of the same name, and a node that nobody reaches. */
static void write_level(const char *id) {
    g_autoptr(GString) text = g_string_new(
        "<level version='1' name='ID' bounds='0,0 60,20'><layers><layer id='ID'/></layers>"
        "<intruder x='10' y='10' layer='ID'/><goals><goal x='50' y='10' layer='ID'/></goals><nodes>"
        "<node id='ID' x='55' y='0' layer='ID' next='ID' spawn='1' sight-range='1'/>"
        "<node id='ID2' x='0' y='0' layer='ID' next='ID'/></nodes></level>");
    g_autofree char *escaped = g_markup_escape_text(id, -1);
    g_string_replace(text, "ID", escaped, 0);
    test_write("a.ronda", text->str);
}

/* The path's steps are keys and indexes, as in "guards.0.id". */
static void assert_json_has(const char *json, const char *path, const char *expected) {
    json_auto_t *root = json_loads(json, 0, NULL);
    require(root, "not JSON: %.900s", json);
    g_auto(GStrv) steps = g_strsplit(path, ".", -1);
    json_t *value = root;
    for (char **step = steps; *step; step++)
        value = json_is_array(value) ? json_array_get(value, g_ascii_strtoull(*step, NULL, 10))
                                     : json_object_get(value, *step);
    ck_assert_pstr_eq(json_string_value(value), expected);
}

TEST_EACH(an_id_comes_out_of_json_and_csv_as_it_went_in, RN_COUNT(ids)) {
    write_level(ids[_i]);
    g_auto(Run) formatted = run_ronda("format", "a.ronda");
    ck_assert_int_eq(formatted.status, 0);
    g_auto(Run) checked = run_ronda("check", "a.ronda", "--json");
    g_autofree char *unreached = g_strconcat(ids[_i], "2", NULL);
    assert_json_has(checked.out, "files.0.problems.0.ids.0", unreached);

    g_auto(Run) analysed = run_ronda("analyze", "a.ronda", "--json", "--route", "way.csv");
    assert_json_has(analysed.out, "guards.0.id", ids[_i]);
    g_autoptr(Recording) track = track_load("way.csv", NULL);
    ck_assert_str_eq(recording_at(track, 0)->input.layer, ids[_i]);
    g_autofree char *rows = test_read("way.csv");
    ck_assert(!strstr(rows, ",="));

    g_auto(Run) simulated = run_ronda("simulate", "a.ronda", "--at", "0");
    g_autoptr(GPtrArray) cells = csv_split(strchr(simulated.out, '\n'), ',');
    ck_assert_str_eq(cells->pdata[1], ids[_i]);
}

TEST_EACH(an_id_is_no_markup_in_svg, RN_COUNT(ids)) {
    write_level(ids[_i]);
    g_auto(Run) run = run_ronda("render", "a.ronda", "-o", "a.svg", "--at", "0");
    g_autofree char *svg = test_read("a.svg");
    g_autoptr(GMarkupParseContext) context =
        g_markup_parse_context_new(&(GMarkupParser){0}, 0, NULL, NULL);
    ck_assert(g_markup_parse_context_parse(context, svg, -1, NULL) &&
              g_markup_parse_context_end_parse(context, NULL));
    ck_assert(!strstr(svg, "<b>") && !*run.err);
}

TEST(every_control_character_in_an_event_is_escaped) {
    test_write("a.ronda", "<level version='1'/>");
    g_autoptr(GString) line = g_string_new("{\"tick\": 0, \"do\": \"signal\", \"signal\": \"");
    for (int c = 1; c < ' '; c++)
        g_string_append_printf(line, "\\u%04x", c);
    test_write("run.jsonl", g_string_append(line, "\"}")->str);
    g_auto(Run) run =
        run_ronda("simulate", "a.ronda", "--ticks", "1", "--events", "--inputs", "run.jsonl");
    assert_contains(run.out, "\\u001E\\u001F\"}\n");
    for (const char *c = g_strchomp(run.out); *c; c++)
        ck_assert_int_ge(*c, ' ');
}

TEST(any_cell_reads_back_and_none_starts_a_formula) {
    static const char letters[] = "=+-@'\",1a";
    const int base = (int)strlen(letters);
    for (int number = 0; number < base * base * base * base; number++) {
        char text[5] = "";
        for (int rest = number, i = 0; rest; rest /= base)
            text[i++] = letters[rest % base];
        g_autofree char *cell = csv_cell(text);
        g_autoptr(GPtrArray) cells = csv_split(cell, ',');
        require(cells->len == 1 && g_str_equal(cells->pdata[0], text), "%s became %s", text, cell);
        require(!g_regex_match_simple("^\"?([=@]|[-+]1*[^1])", cell, 0, 0), "%s", cell);
    }
}
