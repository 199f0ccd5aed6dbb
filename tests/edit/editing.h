/* What the tests of edits and of tools share: documents to try, and short ways to look at them. */
#pragma once

#include "document/view.h"
#include "edit/edit.h"
#include "support/test.h"

#define AT(x, y) ((RondaVector){x, y})

/* A square loop of side 120, which takes 8 s at the built-in speed. */
#define SQUARE(a, b, c, d)                                                                         \
    "<nodes><node id='a' x='0' y='0' next='b' " a "/><node id='b' x='120' y='0' next='c' " b "/>"  \
    "<node id='c' x='120' y='120' next='d' " c "/><node id='d' x='0' y='120' next='a' " d "/>"     \
    "</nodes>"

/* From what goes inside <level>. Its new ids are the same on every run. */
RondaDocument *document_of(const char *body);
char *text_of(RondaDocument *document);

/* The element with an id, of whichever kind; it must exist. */
RondaElement *named(RondaDocument *document, const char *id);

/* Ids with spaces between. */
void select_ids(RondaDocument *document, const char *ids);

/* The descriptions below last until the next is made. In them an id that was made up is "*". */
const char *selected_ids(RondaDocument *document);

/* Every node in the file's order, as "a>b": "!" follows a spawn, and each branch adds "|c". */
const char *links_of(RondaDocument *document);

/* The codes of the level's problems, with spaces between. */
const char *codes_of(RondaDocument *document);

/* An attribute as the file has it, or "" if it is not stated. */
const char *stated(RondaDocument *document, const RondaElement *element, RnAttribute attribute);

#define assert_links(document, expected) ck_assert_str_eq(links_of(document), expected)
#define assert_codes(document, expected) ck_assert_str_eq(codes_of(document), expected)
#define assert_selected(document, expected) ck_assert_str_eq(selected_ids(document), expected)
#define assert_stated(document, id, attribute, expected)                                           \
    ck_assert_str_eq(stated(document, named(document, id), attribute), expected)

#define assert_at(element, at_x, at_y)                                                             \
    ck_assert_msg(rn_same(rn_position(element), AT(at_x, at_y)), "it is at %.17g,%.17g",           \
                  rn_position(element).x, rn_position(element).y)

/* That a call which takes `&error` fails, says these words, and leaves nothing to undo. */
#define assert_refused(document, call, words)                                                      \
    do {                                                                                           \
        g_autoptr(GError) error = NULL;                                                            \
        g_autofree char *text_before = text_of(document);                                          \
        ck_assert(!(call));                                                                        \
        assert_contains(error->message, words);                                                    \
        g_autofree char *text_after = text_of(document);                                           \
        ck_assert_str_eq(text_after, text_before);                                                 \
    } while (0)

/* Undoes everything, and counts the steps. */
int undo_all(RondaDocument *document);

/* Seeded: routes of every shape, with faults, among walls and things of every other kind. */
RondaDocument *random_document(GRand *dice);
RondaVector random_point(GRand *dice);
