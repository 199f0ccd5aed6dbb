/* What the tests of documents share. */
#pragma once

#include "document/document.h"
#include "support/test.h"

/* A sound level: one guard walking between "a" and "b", and a wall out of his way. */
#define PATROL                                                                                     \
    "<walls><wall id='w' points='0,50 100,50'/></walls>"                                           \
    "<nodes><node id='a' x='0' y='0' next='b' spawn='true'/>"                                      \
    "<node id='b' x='120' y='0' next='a'/></nodes>"

RondaDocument *document_with(const char *body);

/* The same, saved to a path. */
RondaDocument *document_at(const char *path, const char *body);

RondaElement *node_named(RondaDocument *document, const char *id);
RondaElement *first_of(RondaDocument *document, RnKind kind);

/* Free with g_free. */
char *document_text(RondaDocument *document);
void assert_text(RondaDocument *document, const char *expected);

/* Counts a signal's emissions, and keeps the notices, for as long as the object lives. */
const int *count_signal(gpointer object, const char *signal);
const GString *collect_notices(RondaDocument *document);

/* Runs the main loop: for a time, or until a condition holds, which it must within 20 seconds. */
void run_for(int milliseconds);
#define run_until(condition)                                                                       \
    for (int waited = 0; !(condition); waited += 10) {                                             \
        require(waited < 20000, "it never came to pass that %s", #condition);                      \
        run_for(10);                                                                               \
    }

/* Any one change that the document's functions can make, with any values, refused ones too. */
void edit_at_random(RondaDocument *document, GRand *dice);

/* As a person does it: keeps version 1 or 2 at each of git's markers. Free with g_free. */
char *resolve_conflicts(const char *text, int version);

/* That version is the level with this body. */
void assert_resolves(const char *text, int version, const char *body);

/* The same for elements that differ only in the order of what they hold, or in empty sections. */
guint64 hash_in_any_order(const RondaElement *element);
