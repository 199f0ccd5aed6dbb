/* Suggested patrols, judged in the level that they are added to. */
#include "level/sharing.h"
#include "levels.h"
#include "tune/suggest.h"
#include "tune/tuning.h"

#define JOURNEY                                                                                    \
    "<intruder x='20' y='100' speed='120' radius='5' analysis-cell='10' analysis-time='40'/>"      \
    "<goals><goal x='880' y='100'/></goals>"
#define ROOM(inside) "<walls><wall points='0,0 900,0 900,200 0,200 0,0'/>" inside "</walls>" JOURNEY

static const struct {
    const char *body;
    RnBox box;
} beats[] = {
    {ROOM(""), {{300, 0}, {600, 200}}},
    {ROOM("<wall points='420,50 480,50 480,150 420,150' closed='true'/>"), {{300, 0}, {600, 200}}},
    {ROOM("<wall points='300,0 300,80 600,80 600,0' closed='true'/>"
          "<wall points='300,200 300,120 600,120 600,200' closed='true'/>"),
     {{400, 60}, {700, 200}}},
    {"<walls><wall points='0,0 900,0 900,200 0,200 0,0'/></walls>" NODES(
         "<node id='s' x='50' y='50' next='s' spawn='true'/>"),
     {{300, 0}, {600, 200}}},
};

TEST_EACH(a_suggested_patrol_watches_its_box_and_leaves_a_way, RN_COUNT(beats)) {
    g_autoptr(RondaDocument) document = ronda_document_new(test_level(beats[_i].body));
    const RondaLevel *level = ronda_document_get_level(document);
    g_autoptr(GError) error = NULL;
    g_autoptr(Suggestion) suggestion =
        suggestion_new(level, &(Beat){beats[_i].box, ""}, &(AnalysisOptions){0}, &error);
    ck_assert_msg(suggestion, "%s", error ? error->message : "");
    suggestion_apply(suggestion, document);
    ck_assert_int_eq(ronda_document_get_report(document)->problems.count, 0);

    g_autoptr(Analysis) analysis = analysis_new(level, &(AnalysisOptions){.safest = true}, NULL);
    double floor = 0;
    double seen = 0;
    for (int32_t cell = 0; cell < analysis->lattice.columns * analysis->lattice.rows; cell++) {
        bool counts = analysis->coverage.floor[cell] &&
                      rn_box_holds(beats[_i].box, analysis->coverage.places[cell].position);
        floor += counts;
        seen += counts && analysis->coverage.watchers[cell] != SEEN_BY_NOBODY;
    }
    ck_assert_double_eq_tol(seen / floor, suggestion->seen_after, 1e-9);
    ck_assert_double_gt(seen / floor, 0.9);
    if (rn_level_first(level, RN_KIND_INTRUDER)) {
        ck_assert_int_ge(analysis->safest.margin.ticks, 30);
        assert_route_holds(level, analysis->safest.route, 0);
    }
    ck_assert(ronda_document_undo(document));
    ck_assert_ptr_null(rn_level_find(level, RN_KIND_NODE, "watch-1"));
}

static const struct {
    const char *body;
    RnBox box;
    const char *message;
} refusals[] = {
    {ROOM(""), {{300, 900}, {400, 950}}, "no floor"},
    {ROOM("<wall points='700,0 700,200'/>"), {{300, 0}, {600, 200}}, "no known way"},
    {ROOM("") NODES("<node id='s' x='450' y='10' next='s' spawn='true' facing='90'/>"),
     {{440, 60}, {460, 90}},
     "watched already"},
    {ROOM(""), {{300, 1}, {600, 11}}, "No guard has room"},
};

TEST_EACH(where_no_patrol_will_do_it_says_why, RN_COUNT(refusals)) {
    g_autoptr(RondaLevel) level = test_level(refusals[_i].body);
    g_autoptr(GError) error = NULL;
    ck_assert_ptr_null(
        suggestion_new(level, &(Beat){refusals[_i].box, ""}, &(AnalysisOptions){0}, &error));
    assert_contains(error->message, refusals[_i].message);
}

TEST(a_patrol_is_suggested_on_the_layer_that_is_marked) {
    g_autoptr(RondaLevel) level = test_level("<layers><layer id='cellar'/></layers>" ROOM(
        "<wall layer='cellar' points='0,0 300,0 300,200 0,200 0,0'/>") "<gaps><gap "
                                                                       "points='100,100 100,100' "
                                                                       "to-layer='cellar'/></"
                                                                       "gaps>");
    const Beat beat = {{{150, 0}, {900, 200}}, "cellar"};
    g_autoptr(Suggestion) suggestion = suggestion_new(level, &beat, &(AnalysisOptions){0}, NULL);
    for (const RondaElement *node = suggestion->spawn; node; node = rn_element_next(node)) {
        ck_assert_str_eq(rn_string(node, RN_LAYER), "cellar");
        ck_assert_double_lt(rn_number(node, RN_X), 300);
    }
}

TEST(among_models_a_patrol_is_suggested_on_its_storey_and_can_be_tuned) {
    test_write("floor.obj", "v 0 2 0\nv 24 2 0\nv 24 2 3\nv 0 2 3\nf 4 3 2 1\n");
    test_write("a.ronda",
               "<level version='1' units-per-metre='1'><model file='floor.obj'/>"
               "<intruder x='1' y='1.5' z='2' speed='4' radius='0.3' analysis-cell='0.5' "
               "analysis-time='25'/><goals><goal x='23' y='1.5' z='2'/></goals></level>");
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) level = level_load("a.ronda", &error);
    ck_assert_msg(level, "%s", error ? error->message : "");
    const AnalysisOptions options = {0};
    const Beat beat = {{{10, 0}, {14, 3}}, "", 2};
    g_autoptr(Suggestion) suggestion = suggestion_new(level, &beat, &options, &error);
    ck_assert_msg(suggestion, "%s", error ? error->message : "");
    ck_assert_double_eq_tol(rn_number(suggestion->spawn, RN_Z), 2, 0.2);
    ck_assert_double_gt(suggestion->seen_after, 0.9);
    g_autoptr(Tuning) tuning =
        tuning_new(suggestion->level, (TuningAim){.margin = 7}, &options, NULL);
    ck_assert(tuning->reached);
}
