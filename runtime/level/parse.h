/* Turning an attribute's text into a value that its row allows. */
#pragma once

#include "level/level.h"

/* For the reader and for what users type alike. False with an error that names the cause. */
bool rn_value_parse(RondaLevel *level, RnAttribute attribute, RnText text, RnValue *value,
                    RondaError *error);

/* Whether a level must state this attribute on this kind. */
bool rn_is_required(RnKind kind, RnAttribute attribute);
