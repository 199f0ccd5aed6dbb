/* The table of the level format, written out for validators and for people. */
#pragma once

#include "base/runtime.h"

void print_schema(void);
void print_json_schema(void);
void print_reference(void);
void print_inputs(void);

static inline gboolean is_tagged(RnKind kind) {
    return !(rn_kinds[kind].traits & RN_VERBATIM);
}

static inline gboolean can_hold(RnKind parent, RnKind child) {
    return is_tagged(child) && rn_kinds[child].parents & RN_BIT(parent);
}
