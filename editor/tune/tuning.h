/* Tuning: changing waits and head starts, as little as will do, until the safest route has the
 * margin that the designer asks for, or until the level is proven closed. */
#pragma once

#include "document/document.h"
#include "tune/rehearsal.h"

typedef struct TuningAim {
    bool close;
    double margin; /* Otherwise: in seconds, up to those of MARGIN_LIMIT. */
} TuningAim;

typedef struct Retiming {
    int32_t node; /* Its place among the level's nodes. */
    char *id;
    RondaVector position;
    RnAttribute attribute; /* RN_WAIT or RN_PHASE. */
    double from;           /* In seconds. */
    double to;
} Retiming;

/* Plain data, like an analysis. */
typedef struct Tuning {
    TuningAim aim;
    bool reached;  /* If not, the changes are those that came nearest. There may be none. */
    bool can_turn; /* Some route that is not locked has a wait or a head start that counts. */
    RN_ARRAY(Retiming) changes; /* In the file's order. */
    const char *camera; /* If it fell short, the id of one that is most in the way; or NULL. */
    Analysis *before;
    Analysis *after;
} Tuning;

/* Fails as an analysis does, and for a level that has no way through even with no guards. */
Tuning *tuning_new(const RondaLevel *level, TuningAim aim, const AnalysisOptions *options,
                   GError **error);
void tuning_free(Tuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tuning, tuning_free)

/* Each takes the level as it was when it was tuned. In a document it is one step. */
void tuning_apply(const Tuning *tuning, RondaLevel *level);
void tuning_apply_to_document(const Tuning *tuning, RondaDocument *document);

/* Keeps tuning off the route that a node is on, or lets it be tuned again. */
void edit_lock_route(RondaDocument *document, RondaElement *node, bool locked);
