/* What a level's units do to its values, its shared files, its export and its analysis. */
#include "analysis/analysis.h"
#include "check/check.h"
#include "document/export.h"
#include "level/fingerprint.h"
#include "level/sharing.h"
#include "units/twins.h"

#define IN_METRES(body) "<level version='1' units-per-metre='1'>" body "</level>"
#define POST(settings)                                                                             \
    "<nodes><node id='a' x='0' y='0' next='a' spawn='true' " settings "/></nodes>"

static double setting_in(const RondaLevel *level, const char *name) {
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    return ronda_enemy_setting(world, ronda_world_enemies(world)->handles[0], name);
}

TEST(built_in_lengths_follow_the_units_and_nothing_else_does) {
    g_autoptr(RondaLevel) level =
        test_level(IN_METRES(POST("radius='0.4'") "<intruder x='0' y='0'/>"));
    ck_assert(setting_in(level, "speed") == 1.875);
    ck_assert(setting_in(level, "sight-range") == 5);
    ck_assert(setting_in(level, "radius") == 0.4);
    ck_assert(setting_in(level, "sight-angle") == 90);
    ck_assert(setting_in(level, "health") == 100);
    ck_assert(ronda_element_number(ronda_level_first(level, "intruder"), "radius") == 0.25);
    ck_assert(ronda_element_number(ronda_level_first(level, "level"), "gravity") == 28.125);
    ck_assert(rn_level_bounds(level).most.x == 2);
}

TEST(what_is_shared_keeps_its_size_in_metres) {
    test_write("pixels.ronda", "<level version='1'><include file='centimetres.ronda'/><enemy-types>"
                               "<enemy-type id='t' speed='64' health='64'/></enemy-types>"
                               "<weapons><weapon id='w'/></weapons></level>");
    test_write("centimetres.ronda",
               "<level version='1' units-per-metre='100'><trees><tree id='r'>"
               "<action name='orbit' value='250'/><condition name='health-below' value='0.5'/>"
               "</tree></trees></level>");
    g_autoptr(RondaLevel) level =
        test_level(IN_METRES("<include file='pixels.ronda'/>" POST("enemy='t'")));
    level_share(level, "level.ronda", NULL);
    ck_assert(setting_in(level, "speed") == 2);
    ck_assert(setting_in(level, "health") == 64);
    ck_assert(rn_number(rn_level_first(level, RN_KIND_WEAPON), RN_SHOT_SPEED) == 9.375);
    const RondaElement *tree = rn_level_first(level, RN_KIND_TREE);
    ck_assert(rn_number(tree->first_child, RN_LEAF_VALUE) == 2.5);
    ck_assert(rn_number(tree->last_child, RN_LEAF_VALUE) == 0.5);
}

TEST(an_export_states_what_is_built_in_and_is_still_the_same_level) {
    g_autoptr(RondaLevel) level =
        test_level(IN_METRES(POST("") "<goals><goal id='g' x='1' y='1'/></goals>"));
    g_autoptr(RondaLevel) exported = level_for_games(level, NULL, "level.xml", NULL, NULL);
    g_autofree char *text = test_level_text(exported);
    assert_contains(text, "<defaults speed=\"1.875\" radius=\"0.25\"");
    assert_contains(text, "<goal id=\"g\" x=\"1\" y=\"1\" radius=\"0.25\"/>");
    ck_assert(rn_level_fingerprint(exported) == rn_level_fingerprint(level));
    ck_assert(rn_level_likeness(exported).shape == rn_level_likeness(level).shape);

    rn_set(exported, rn_level_first(exported, RN_KIND_DEFAULTS), rn_number_value(RN_SPEED, 2));
    ck_assert(rn_level_fingerprint(exported) != rn_level_fingerprint(level));
}

/* Its lattice is so fine that a vertex takes thirteen digits. */
TEST(a_navmesh_far_from_the_origin_reads_back) {
    g_autoptr(RondaLevel) level = test_level(
        IN_METRES("<walls><wall points='900001,0 900001,1'/></walls>"
                  "<nodes><node id='a' x='900000' y='0' next='a' spawn='true'/></nodes>"));
    g_autoptr(RondaLevel) exported = level_for_games(level, NULL, "level.xml", NULL, NULL);
    g_autofree char *text = test_level_text(exported);
    assert_contains(text, "precision=\"21\"");
    ronda_level_free(test_level(strstr(text, "<level ")));
}

static const char *const analysed[] = {"tests/examples/gallery.ronda",
                                       "examples/levels/harbour.ronda"};

TEST_EACH(the_analysis_gives_the_same_answer, 2 * RN_COUNT(analysed)) {
    g_autofree char *path = test_source(analysed[_i / 2]);
    double units = _i % 2 ? 100 : 1;
    g_autoptr(RondaLevel) level = ronda_level_load(path, NULL, NULL);
    g_autoptr(RondaLevel) scaled = level_in_units(level, units);
    g_autoptr(Analysis) usual = analysis_new(level, &(AnalysisOptions){0}, NULL);
    g_autoptr(Analysis) other = analysis_new(scaled, &(AnalysisOptions){0}, NULL);
    ck_assert_int_eq(other->cause, usual->cause);
    ck_assert_double_eq_tol(other->lattice.cell * 32 / units, usual->lattice.cell, 1e-9);
    ck_assert_double_eq_tol(other->coverage.share, usual->coverage.share, _i % 2 ? 0.01 : 1e-12);
    if (usual->route)
        ck_assert_int_le(abs(route_ticks(other->route) - route_ticks(usual->route)), _i % 2 * 6);
}

TEST(the_picture_is_the_same_in_metres) {
    g_autofree char *path = test_source("examples/levels/harbour.ronda");
    g_autoptr(RondaLevel) level = ronda_level_load(path, NULL, NULL);
    g_autoptr(RondaLevel) metres = level_in_units(level, 1);
    g_autofree char *text = test_level_text(metres);
    test_write("metres.ronda", text);
    g_auto(Run) first = run_ronda("render", path, "-o", "usual.svg", "--at", "300");
    g_auto(Run) second = run_ronda("render", "metres.ronda", "-o", "metres.svg", "--at", "300");
    ck_assert(first.status == 0 && second.status == 0);
    g_autofree char *usual = test_read("usual.svg");
    g_autofree char *scaled = test_read("metres.svg");
    ck_assert(g_str_equal(usual, scaled));
}
