/* The built-in values that follow a level's scale. An export states them, so that a game which
 * reads it without the library needs no rule about units. */
#pragma once

#include "level/level.h"

/* A setting is built in only on the last rung of its ladder. */
static inline bool rn_has_scaled_built_in(RnKind kind, RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    return rn_is_scaled(attribute) && row->built_in != 0 && rn_kind_takes(kind, attribute) &&
           !(row->traits & (RN_UNSET | RN_EDITOR_ONLY)) &&
           (!(row->traits & RN_SETTING) || kind == RN_KIND_DEFAULTS);
}
