/* The rules of validation. Each adds its problems to a report whose indexes are built. */
#pragma once

#include "check/check.h"

void rn_check_ids(RnReport *report);
void rn_check_references(RnReport *report);
void rn_check_cycles(RnReport *report);
void rn_check_includes(RnReport *report);
void rn_check_models(RnReport *report);
void rn_check_names(RnReport *report);
void rn_check_trees(RnReport *report);
void rn_check_bosses(RnReport *report);
void rn_check_factions(RnReport *report);
void rn_check_orders(RnReport *report);
void rn_check_waves(RnReport *report);
void rn_check_capacity(RnReport *report);
void rn_check_cameras(RnReport *report);

/* These two look only at stale nodes and their links. */
void rn_check_walls(RnReport *report);
void rn_check_clearance(RnReport *report);

void rn_check_doors(RnReport *report);
void rn_check_settings(RnReport *report);
void rn_check_spawns(RnReport *report);
void rn_check_signals(RnReport *report);
void rn_check_cover(RnReport *report);
void rn_check_cliffs(RnReport *report);

/* In trees.c: by symbol, whether an enemy of this level can come to have that tree. A shared one
 * may be meant for another level's nodes and signals. NULL in a level with no trees. */
const uint8_t *rn_find_used_trees(RnReport *report);

/* A problem that is yet to be reported; one with no type is none. */
typedef struct RnFault {
    const RnProblemType *type;
    RondaElement *other;
    RondaVector place;
} RnFault;

/* In models.c: what is wrong with a node among models, or with a straight link that is obstructed.
 */
RnFault rn_fault_among_models(const RnGraph *graph, int32_t node);
RnFault rn_explain_obstruction(const RnGraph *graph, RnLink link);

/* As rn_report_add. A duplicate has that one problem and no other, so for one it returns NULL. */
RnProblem *rn_report_node(RnReport *report, const RnProblemType *type, int32_t node);

/* As rn_report_add, for the name that an attribute states. */
void rn_report_name(RnReport *report, const RnProblemType *type, RondaElement *element,
                    RnAttribute attribute);

/* A link is checked against walls when an end of it is stale, and neither end is in one. */
static inline bool rn_link_needs_check(const RnReport *report, RnLink link) {
    return report->stale && (report->stale[link.from] || report->stale[link.to]) &&
           !report->walled[link.from] && !report->walled[link.to];
}

static inline bool rn_is_fixed(const RnInheritance *inheritance) {
    const RnValue *moves = rn_value(rn_setting_source(inheritance, RN_MOVES), RN_MOVES);
    return moves && rn_same_name(moves->text, "none");
}

/* A link is on the layer of the node that it leaves. */
static inline RnWallFilter rn_walls_for(const RnNode *node) {
    return (RnWallFilter){node->layer, RN_STOPS_FEET};
}

static inline RnSegment rn_link_line(const RnGraph *graph, RnLink link) {
    return (RnSegment){graph->nodes[link.from].position, graph->nodes[link.to].position};
}
