/* The fixes that have to search: for a name that was meant, a place clear of walls, or a doorway.
 */
#pragma once

#include "document/document.h"

/* A problem about to be mended, with the report that it is from. */
typedef struct Patient {
    RondaDocument *document;
    const RnReport *report;
    const RnProblem *problem;
    RondaElement *way; /* Where a link is at fault, the node or the branch that states it. */
} Patient;

gboolean remedy_relink(const Patient *patient, GError **error);
gboolean remedy_rename(const Patient *patient, GError **error);
gboolean remedy_leave_wall(const Patient *patient, GError **error);
gboolean remedy_go_round(const Patient *patient, GError **error);
gboolean remedy_cut_doorway(const Patient *patient, GError **error);
