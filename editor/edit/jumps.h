/* How far the enemies of a side view jump, and what they lack for a link. */
#pragma once

#include "document/document.h"

typedef struct JumpReach {
    RondaVector foot;     /* Where the jump starts. */
    RondaVector limit[3]; /* Over that, at the far top corner, and down the far side. */
    double across;        /* What the link asks for. */
    double climb;
    double distance; /* What the route's least able enemy can do. */
    double height;
} JumpReach;

/* From a node, which may be RN_NONE, toward a spot. False where its enemies do not jump. */
bool jump_reach(const RnGraph *graph, int32_t node, RondaVector to, JumpReach *reach);

/* Whether any jump of a sensible size would take a link that is reported as impassable. */
bool jump_would_do(const RnReport *report, const RnProblem *problem);
