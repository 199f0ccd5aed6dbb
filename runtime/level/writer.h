/* Writing a level in its canonical form: one element a line, attributes in the table's order. */
#pragma once

#include "level/level.h"

typedef enum RnAudience {
    RN_FOR_DESIGNER, /* Everything. */
    RN_FOR_GAME,     /* Without what only the editor needs. */
} RnAudience;

/* Both return a string from the level's allocator, or NULL when out of memory. */
char *rn_level_write(const RondaLevel *level, RnAudience audience, size_t *length);

/* A value as rn_value_parse takes it, without XML's escapes. */
char *rn_value_write(const RondaLevel *level, const RnValue *value);
