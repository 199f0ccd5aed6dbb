/* What users stored with each release still opens, whole. A folder here is never changed: a release
 * that adds to a format adds a folder, with files that use what it added. */
#include "replay/inputs.h"
#include "replay/track.h"
#include "support/test.h"

#include <glob.h>

static GStrv kept(const char *pattern) {
    g_autofree char *folder = test_source("tests/compatibility");
    g_autofree char *wanted = g_build_filename(folder, "*", pattern, NULL);
    glob_t found;
    ck_assert_int_eq(glob(wanted, 0, NULL, &found), 0);
    GStrv paths = g_strdupv(found.gl_pathv);
    globfree(&found);
    return paths;
}

TEST_EACH(levels_and_exports_lose_nothing, 2) {
    g_auto(GStrv) paths = kept(_i ? "*.xml" : "*.ronda");
    for (char **path = paths; *path; path++) {
        RondaError error;
        g_autoptr(RondaLevel) level = ronda_level_load(*path, NULL, &error);
        ck_assert_msg(level, "%s", error.message);
        g_autofree char *stored = test_read(*path);
        g_autofree char *written = test_level_text(level);
        ck_assert_msg(g_str_equal(stored, written), "%s is written otherwise", *path);
        ck_assert_msg(test_fits_schema(*path), "%s does not fit the schema", *path);
    }
}

static void note_used(const char *pattern, bool *kinds, bool *attributes) {
    g_auto(GStrv) paths = kept(pattern);
    for (char **path = paths; *path; path++) {
        g_autoptr(RondaLevel) level = ronda_level_load(*path, NULL, NULL);
        for (const RondaElement *e = level->root; e; e = rn_element_following(e, level->root)) {
            kinds[e->kind] = true;
            for (int i = 0; i < e->value_count; i++)
                attributes[e->values[i].attribute] = true;
        }
    }
}

TEST(they_use_every_element_and_attribute) {
    bool kinds[RN_KIND_COUNT] = {0};
    bool attributes[RN_ATTRIBUTE_COUNT] = {0};
    note_used("*.ronda", kinds, attributes);
    note_used("*.xml", kinds, attributes);
    g_autoptr(GString) unused = g_string_new(NULL);
    for (int i = 0; i < RN_KIND_COUNT; i++)
        if (!kinds[i] && !(rn_kinds[i].traits & RN_VERBATIM) && rn_kinds[i].parents)
            g_string_append_printf(unused, " <%s>", rn_kinds[i].name);
    for (int i = 0; i < RN_ATTRIBUTE_COUNT; i++)
        if (!attributes[i])
            g_string_append_printf(unused, " %s", rn_attributes[i].name);
    ck_assert_str_eq(unused->str, "");
}

TEST(inputs_files_use_every_input) {
    g_auto(GStrv) paths = kept("*.jsonl");
    guint64 used = 0;
    for (char **path = paths; *path; path++) {
        g_autoptr(Recording) recording = inputs_load(*path, NULL);
        ck_assert_msg(recording, "%s is refused", *path);
        for (guint i = 0; i < recording->inputs->len; i++)
            used |= (guint64)1 << recording_at(recording, i)->input.type;
    }
    for (int type = 0; ronda_input_name(type); type++)
        ck_assert_msg(used >> type & 1, "no “%s” is kept", ronda_input_name(type));
}

TEST(a_track_keeps_every_column) {
    g_autofree char *path = test_source("tests/compatibility/0.2/way.csv");
    g_autoptr(Recording) track = track_load(path, NULL);
    ck_assert(track && track->inputs->len == 3 && recording_at(track, 1)->tick == 90);
    const RondaInput *move = &recording_at(track, 1)->input;
    const RondaInput *noise = &recording_at(track, 2)->input;
    ck_assert(rn_same(move->position, (RondaVector){40, 16.5}) && move->z == 32);
    ck_assert_str_eq(move->layer, "attic");
    ck_assert_str_eq(move->stance, "crouch");
    ck_assert(rn_same(noise->position, (RondaVector){100, 20}));
    ck_assert(noise->radius == 64 && noise->z == 48);
}

TEST(the_choices_beside_a_map_are_followed) {
    g_autofree char *map = test_source("tests/compatibility/0.2/maps/yard.tmx");
    g_auto(Run) run = run_ronda("import", map, "-o", "yard.ronda", "--no-art");
    ck_assert_msg(run.status == 0 && !*run.err, "%s", run.err);
    g_autofree char *level = test_read("yard.ronda");
    assert_contains(level, "view=\"side\"");
    assert_contains(level, "points=\"100,100 140,100 140,140 100,140\"");
    assert_contains(level, "wait=\"1.5\"");
    assert_contains(level, "moves=\"fly\"");
}
