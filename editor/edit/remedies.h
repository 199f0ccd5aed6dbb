/* The fixes that have to search: for a name that was meant, a place clear of walls, a jump, or a
 * doorway. */
#pragma once

#include "document/document.h"

/* A problem about to be mended, with the report that it is from. */
typedef struct Patient {
    RondaDocument *document;
    const RnReport *report;
    const RnProblem *problem;
    RondaElement *way; /* Where a link is at fault, the node or the branch that states it. */
} Patient;

/* fixes.c: applies the fix of this name, if it fits and can be done. `report` may be an earlier one
 * for a fix that asks for no other. */
gboolean edit_fix_by_name(RondaDocument *document, const RnReport *report, const RnProblem *problem,
                          const char *name);

gboolean remedy_relink(const Patient *patient, GError **error);
gboolean remedy_rename(const Patient *patient, GError **error);
gboolean remedy_leave_wall(const Patient *patient, GError **error);
gboolean remedy_go_round(const Patient *patient, GError **error);
gboolean remedy_jump(const Patient *patient, GError **error);
gboolean remedy_cut_doorway(const Patient *patient, GError **error);
