/* The ways to mend each kind of problem. */
#pragma once

#include "document/document.h"

enum {
    FIXES_MOST = 4,
};

typedef struct Fix {
    const char *name;  /* Stable and never translated, such as "close-loop". */
    const char *label; /* For a button. Marked with N_, so show it through _(). */
    bool certain;      /* It involves no choice, so `ronda check --fix` applies it. */
} Fix;

typedef struct Fixes {
    const Fix *items[FIXES_MOST]; /* Constants, the likeliest first. */
    int count;
} Fixes;

/* Cheap enough to ask for every problem of a level: at most one pass over each route. */
Fixes fixes_for(const RnReport *report, const RnProblem *problem);

/* Applies a fix to a problem of the document's present report. It may find that it cannot: there
 * is no way round the wall, say. */
gboolean edit_fix(RondaDocument *document, const RnProblem *problem, const Fix *fix,
                  GError **error);

/* Applies a fix to each problem of a type that it fits, as one undo step. One mended problem may
 * take others with it. Where each fix needs the level checked again, it stops after a few seconds'
 * work. */
typedef struct FixTally {
    int fixed;
    int left;
    bool stopped; /* Asking again will mend more. */
} FixTally;
FixTally edit_fix_all(RondaDocument *document, const RnProblemType *type, const Fix *fix);

int count_problems(const RnReport *report, const RnProblemType *type);

/* Applies every fix that is certain, as one undo step, and returns how many. `applied` may be
 * NULL; it is told of each, with the problem's line and message. */
typedef void (*FixApplied)(const RnProblemType *type, int line, const char *message, const Fix *fix,
                           gpointer data);
int edit_fix_certain(RondaDocument *document, FixApplied applied, gpointer data);
