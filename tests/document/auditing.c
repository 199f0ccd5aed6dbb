/* The costly checks, as they join a document's report. */
#include "document/auditing.h"

#include "fixture.h"

/* A sentry stares across a corridor that is expected to be passable. "stray" earns a warning. */
#define CORRIDOR                                                                                   \
    "<walls><wall points='0,0 400,0 400,40 0,40 0,0'/></walls>"                                    \
    "<nodes><node id='a' x='200' y='20' next='a' spawn='true' facing='90' sight-angle='360'/>"     \
    "<node id='stray' x='0' y='90' next='stray'/></nodes>"                                         \
    "<intruder x='20' y='20' radius='5' expect='solvable' analysis-cell='8'/>"                     \
    "<goals><goal x='380' y='20'/></goals>"

static void assert_codes(RondaDocument *document, const char *expected) {
    const RnReport *report = ronda_document_get_report(document);
    g_autoptr(GString) codes = g_string_new(NULL);
    for (int32_t i = 0; i < report->problems.count; i++)
        g_string_append_printf(codes, "%s%s", i ? " " : "", report->problems.items[i].type->code);
    ck_assert_str_eq(codes->str, expected);
}

TEST(a_broken_expectation_is_listed_first_and_stands_until_an_audit_clears_it) {
    g_autoptr(RondaDocument) document = document_with(CORRIDOR);
    const int *audits = count_signal(document, "audited");
    ronda_document_keep_audited(document);
    assert_codes(document, "no-spawn");
    run_until(*audits == 1);
    assert_codes(document, "not-solvable no-spawn");
    ck_assert_ptr_eq(ronda_document_get_report(document)->problems.items[0].element,
                     first_of(document, RN_KIND_INTRUDER));

    ronda_document_set_number(document, node_named(document, "a"), RN_Y, 900);
    assert_codes(document, "not-solvable no-spawn");
    run_until(*audits == 2);
    assert_codes(document, "no-spawn");
}

TEST(findings_give_way_to_plain_errors_and_go_with_their_element) {
    g_autoptr(RondaDocument) document = document_with(CORRIDOR);
    const int *audits = count_signal(document, "audited");
    ronda_document_keep_audited(document);
    run_until(*audits == 1);
    ronda_document_set_string(document, node_named(document, "a"), RN_ENEMY, "nobody");
    assert_codes(document, "unknown-enemy-type no-spawn");
    ronda_document_undo(document);
    assert_codes(document, "not-solvable no-spawn");
    ronda_document_remove(document, first_of(document, RN_KIND_INTRUDER));
    assert_codes(document, "no-spawn");
}
