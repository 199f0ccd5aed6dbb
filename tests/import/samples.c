/* The small maps in maps/, each of which has one habit of a format or of real games. */
#include "import/helpers.h"

#include <cairo.h>

static Import *import_sample(const char *name, const char *choices) {
    g_autofree char *relative = g_strconcat("tests/import/maps/", name, NULL);
    g_autofree char *path = test_source(relative);
    return import_with((ImportRequest){path, .choices = choices});
}

static const struct {
    const char *map;
    const char *walks;
    int wall_count;
    const char *parts[3]; /* Of the level's text. */
    const char *note;
    const char *choices;
} samples[] = {
    {"iso-tile-offset/map.tmx", "", 1, {"points=\"96,64 128,80 160,64 128,48\""}},
    {"fill-mode/map.tmx", "", 2, {"\"128,0 160,0 160,64 128,64\"", "\"40,32 40,64 56,64 56,32\""}},
    {"grid-size-offset/map.tmx", "", 1, {"\"32,40 32,72 64,72 64,40\""}},
    {"empty-class/map.tmx", "", 1},
    {"empty-class/map.tmj", "", 1},
    {"project-defaults/map.tmx", "10,10 >0", 1, {"speed=\"40\"", "map=\"", "game.tiled-project"}},
    {"project-defaults/game.world", "10,10 >0", 1, {"speed=\"40\""}},
    {"intgrid-groups/map.ldtk", "", 1, {"\"128,0 128,16 0,16 0,0\""}},
    {"level-fields/side.ldtk", "", 1, {"view=\"side\"", "name=\"music\" value=\"cave\""}},
    {"level-fields/top.ldtk", "", 1, {"bounds=\"0,0 128,64\">"}},
    {"reference-array/map.ldtk", "8,8 72,8 72,40 >1", 0},
    {"single-point/map.ldtk", "8,8 104,8 >0", 0},
    {"resizable-entity/map.ldtk", "24,24 104,24 >0", 0},
    {"tags/map.ldtk", "40,40 >0", 1},
    {"omitted-layer/map.map", "0,0 100,0 200,0 >1", 0, {NULL}, "“Scrap”, which is omitted"},
    {"patrol-off/map.map", "0,0 >0", 0},
    {"wait-for-trigger/map.map",
     "0,0 100,0 200,0 >1",
     0,
     {"wake-on=\"t\"", "<signal id=\"t\" game-sends=\"true\"/>"}},
    {"path-keys/map.map",
     "0,0 100,0 200,0 300,0 400,0 >1",
     0,
     {"next=\"b\" wait=\"30\" facing=\"180\"", "next=\"c\">",
      "next=\"d\" wait=\"2\"/>\n    <node id=\"d\" x=\"400\" y=\"0\" next=\"a\" facing=\"0\"/>"}},
    {"target-prefix/map.map",
     "0,0 100,0 200,0 >1",
     0,
     {"<branch next=\"c\"/>", "<defaults link=\"path\"/>"}},
    {"angle-order/map.map", "0,0 >0", 0, {"facing=\"180\""}, NULL, "enemies class:monster_*"},
    {"angle-order/map.map", "0,0 >0", 0, {NULL}, "Standing Enemy: class:monster_army (1)"},

    {"enemy-and-path/map.tmx",
     "40,40 240,40 >0; 40,160 240,160 >0",
     0,
     {"route=\"guard1\"", "route=\"enemy_02\""}},
    {"loop/map.tmx", "40,40 140,40 140,140 40,140 >0; 180,40 280,40 280,140 180,140 >0", 0},
    {"reference-to-point/map.tmx", "40,100 240,100 >0", 0},
    {"rectangle-beat/map.tmx", "40,104 248,104 >0", 0, {NULL}, "--take name:walker=sentry"},
    {"rectangle-beat/map.tmx", "144,104 >0", 0, {NULL}, NULL, "take name:walker=sentry"},
    {"painted-enemies/map.tmx", "48,48 >0", 2, {"facing=\"0\""}, "“waypoint” may be a route"},
    {"player-as-enemy/map.ldtk", "72,24 104,24 >0", 1, {"<intruder x=\"8\" y=\"24\""}},
    {"decoration/map.ldtk", "24,24 104,24 >0", 1, {NULL}, "--take layer:Tiles/name:3=wall"},
    {"speed-multiplier/map.ldtk",
     "24,24 104,24 >0",
     1,
     {"<property name=\"speed\" value=\"1\"/>"},
     "stays a property. --field 'speed=speed*16'"},
    {"speed-multiplier/map.ldtk",
     "24,24 104,24 >0",
     1,
     {" speed=\"16\""},
     NULL,
     "field speed=speed*16"},
    {"air-patrol/map.ldtk", "72,8 72,56 >0", 1, {"moves=\"fly\""}, "--take class:Enemy=enemy"},
    {"overlapping-levels/map.ldtk", "24,24 104,24 >0", 3, {"<layer id=\"Room_1\"/>"}},
    {"walk-then-stand/map.map", "0,0 200,0 >1", 0},
    {"cellar/cellar.tmx",
     "80,64 280,64 280,224 80,224 >0; 464,64 684,64 684,224 684,64 >0",
     7,
     {"<door", "<goal", "<intruder"},
     "Took it as seen from the top. --view side"},
    {"facing-word/map.tmx", "100,100 >0", 0, {"facing=\"90\""}},
};

TEST_EACH(each_comes_in_right_and_without_errors, RN_COUNT(samples)) {
    g_autoptr(Import) import = import_sample(samples[_i].map, samples[_i].choices);
    ck_assert_str_eq(walks_of(import->level), samples[_i].walks);
    ck_assert_int_eq(count_of(import->level, RN_KIND_WALL), samples[_i].wall_count);
    for (int i = 0; i < 3 && samples[_i].parts[i]; i++)
        assert_contains(text_of(import->level), samples[_i].parts[i]);
    if (samples[_i].note)
        assert_contains(notes_of(import), samples[_i].note);
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    ck_assert_int_eq(report.error_count, 0);
}

TEST(an_object_has_an_opacity_of_its_own) {
    g_autoptr(Import) import = import_sample("object-opacity/map.tmx", NULL);
    ck_assert(import_write_pictures(import, NULL));
    cairo_surface_t *picture = cairo_image_surface_create_from_png("out.backdrop.png");
    ck_assert_int_eq(*(uint32_t *)cairo_image_surface_get_data(picture) >> 24, 64);
    cairo_surface_destroy(picture);
}

TEST_EACH(check_tells_of_a_route_that_falls_to_one_spot, 2) {
    g_autoptr(Import) import =
        import_sample("air-patrol/map.ldtk", _i ? "take class:Enemy=enemy" : NULL);
    ck_assert(import_write_pictures(import, NULL));
    test_write("out.ronda", text_of(import->level));
    g_auto(Run) run = run_ronda("check", "out.ronda");
    ck_assert_int_eq(strstr(run.out, "[route-collapses]") != NULL, _i);
}
