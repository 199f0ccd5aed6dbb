/* The analysis of a real game's level. */
#include "support.h"
#include "support/shared.h"

TEST(the_zoo_gets_an_answer_though_its_patrols_take_years_to_repeat) {
    g_autofree char *path = test_shared("levels/zoo-hard4.ronda");
    g_autofree char *original = test_read(path);
    g_autoptr(GString) text = g_string_new(original);
    g_string_replace(text, "</level>",
                     "<intruder x='250' y='700' speed='300' radius='30'/>"
                     "<goals><goal x='3900' y='380' radius='40'/></goals></level>",
                     1);
    g_autoptr(RondaLevel) level = level_parse(text->str, text->len, path, NULL);
    g_autoptr(Analysis) analysis = analysis_new(level, &(AnalysisOptions){0}, NULL);
    ck_assert_int_eq(analysis->answer, ANSWER_ROUTE);
    assert_route_holds(level, analysis->route, 0);
}
