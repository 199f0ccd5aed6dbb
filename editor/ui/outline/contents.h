/* The rows of the outline, worked out on demand: routes, then each other kind, and under those
 * that are open their members. Following an edit takes no time for routes that are folded. */
#pragma once

#include "document/document.h"
#include "ui/outline/groups.h"

typedef struct Contents Contents;

typedef enum RowType {
    ROW_NONE, /* Past the end. */
    ROW_ROUTE,
    ROW_SECTION,
    ROW_ELEMENT,
} RowType;

typedef struct Row {
    RowType type;
    RondaElement *element; /* For a route or a section, its first member. */
    int32_t route;         /* Of a route or a node; else RN_NONE. */
    int32_t count;         /* Members. */
    bool open;
    bool nested; /* Under a route or a section. */
    Group group; /* Of a section. */
} Row;

Contents *contents_new(RondaDocument *document);
void contents_free(Contents *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Contents, contents_free)

guint contents_count(Contents *self);
Row contents_row(Contents *self, guint position);

/* Worked out in the middle of a step, so that they may change as it ends. */
bool contents_are_provisional(const Contents *self);

/* Opens or folds a route or a section. That stays so through edits and undo. */
void contents_set_open(Contents *self, const Row *row, bool open);

/* Opens what holds the element, and returns its position; G_MAXUINT if it is not listed. */
guint contents_uncover(Contents *self, RondaElement *element);

/* While there is a text, the rows are whatever has it in its id or name, letter case aside. */
void contents_search(Contents *self, const char *text);

/* Appends the elements that a row stands for. */
void contents_gather(Contents *self, const Row *row, GPtrArray *elements);

/* The worst problem of a row's elements. FALSE if they have none. */
gboolean contents_problem(Contents *self, const Row *row, RnSeverity *severity);
