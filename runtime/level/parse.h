/* Turning an attribute's text into a value that its row allows. */
#pragma once

#include "level/level.h"

/* For the reader and for what users type alike. False with an error that names the cause. */
bool rn_value_parse(RondaLevel *level, RnAttribute attribute, RnText text, RnValue *value,
                    RondaError *error);

/* The same for a number, a flag or a choice, which needs no level. A choice gives its index. */
bool rn_setting_parse(RnAttribute attribute, RnText text, double *number, RondaError *error);

/* Whether a level must state this attribute on this kind. */
static inline bool rn_is_required(RnKind kind, RnAttribute attribute) {
    if (attribute == RN_ID)
        return rn_kinds[kind].traits & RN_NAMED;
    return rn_kind_takes(kind, attribute) && rn_attributes[attribute].traits & RN_REQUIRED;
}
