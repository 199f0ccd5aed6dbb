/* Real maps, where RONDA_SHARED names a folder that has them. */
#include "import/helpers.h"
#include "support/shared.h"

#define ZOODINI "tiled/SebastianJeanF_Zoodini/assets/maps/"

static const struct {
    const char *path;
    int patrols;
    bool is_sound; /* It is known to have no errors. */
} known[] = {
    {"quake/id1/e1m1.map", 7},
    {"quake/id1/e1m2.map", 18},
    {"quake/id1/e4m1.map", 20},
    {"quake/librequake/e0m2.map", 5},
    {"quake/librequake/e3m4.map", 18},
    {"quake/darkmod/man2.map", 16},
    {ZOODINI "hard4.tmx", 4, true},
    {ZOODINI "hard6.tmx", 4},
    {"ldtk/Entities.ldtk", 3, true},
    {"ldtk/Typical_2D_platformer_example.ldtk", 6},
    {"ldtk/Typical_TopDown_example.ldtk", 0, true},
};

TEST_EACH(real_maps_have_their_known_patrols, RN_COUNT(known)) {
    g_autofree char *corpus = test_shared("corpus");
    g_autofree char *path = g_build_filename(corpus, known[_i].path, NULL);
    g_autoptr(Import) import = import_with((ImportRequest){path, .without_art = TRUE});
    int patrols = 0;
    RN_EACH (node, import->level, RN_KIND_NODE)
        patrols += rn_flag(node, RN_SPAWN) && rn_symbol(node, RN_NEXT) != rn_symbol(node, RN_ID);
    ck_assert_int_eq(patrols, known[_i].patrols);

    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    if (known[_i].is_sound)
        ck_assert_int_eq(report.error_count, 0);
}

TEST_EACH(only_the_platformer_is_a_side_view, 2) {
    g_autofree char *path = test_shared(_i ? "corpus/ldtk/Typical_2D_platformer_example.ldtk"
                                           : "corpus/ldtk/Typical_TopDown_example.ldtk");
    g_autoptr(Import) import = import_with((ImportRequest){path, .without_art = TRUE});
    ck_assert_int_eq(rn_is_side_view(import->level), _i);
    ck_assert_int_eq(count_of(import->level, RN_KIND_AREA), _i ? 5 : 0);

    /* One of the sample's patrols runs through a solid tile, and has to find its way over it. */
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    ck_assert_int_eq(report.error_count, 0);
    RN_EACH (node, import->level, RN_KIND_NODE)
        ck_assert_int_eq(rn_value(node, RN_LINK) != NULL,
                         g_str_has_prefix(rn_string(node, RN_ID), "Mob-3"));
}

static int import_all(const char *path) {
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    if (!folder) {
        bool is_map = g_regex_match_simple("\\.(tmx|tmj|ldtk|map)$", path, 0, 0);
        g_autoptr(Import) import = is_map ? import_with((ImportRequest){path}) : NULL;
        return import != NULL;
    }
    int count = 0;
    for (const char *name; (name = g_dir_read_name(folder));) {
        g_autofree char *inner = g_build_filename(path, name, NULL);
        count += import_all(inner);
    }
    return count;
}

TEST_EACH(every_real_map_imports_and_reads_back, 3) {
    g_autofree char *folder =
        test_shared((const char *[]){"corpus/tiled", "corpus/ldtk", "corpus/quake"}[_i]);
    ck_assert_int_ge(import_all(folder), 5);
}
