/* The list of costly checks. */
#include "audit/audit.h"

#include "audit/collapses.h"
#include "audit/expectations.h"
#include "audit/waves.h"

typedef struct Audit {
    bool (*applies)(const RondaLevel *level); /* Quick: the editor asks after every edit. */
    void (*run)(RnReport *report, GCancellable *cancellable);
} Audit;

static const Audit audits[] = {
    {audit_collapses_applies, audit_collapses},
    {states_expectations, audit_expectations},
    {audit_waves_applies, audit_waves},
};

bool audit_applies(const RnReport *report) {
    for (int i = 0; i < RN_COUNT(audits) && !report->error_count; i++)
        if (audits[i].applies(report->graph.level))
            return true;
    return false;
}

void audit_level(RnReport *report, GCancellable *cancellable) {
    if (report->error_count)
        return;
    for (int i = 0; i < RN_COUNT(audits); i++)
        if (audits[i].applies(report->graph.level))
            audits[i].run(report, cancellable);
}
