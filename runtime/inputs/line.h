/* One line of an inputs file: a JSON object with no objects or arrays in it. */
#pragma once

#include "inputs/forms.h"

enum {
    RN_LINE_MEMBERS = 32, /* More than any input has. */
};

typedef struct RnMember {
    const char *key;
    RnJsonType type;
    const char *string;
    double number; /* A flag is 0 or 1. */
} RnMember;

typedef struct RnLine {
    RnMember members[RN_LINE_MEMBERS];
    int count;
} RnLine;

/* False if the text is anything else, or has a key twice. Strings are unescaped where they lie.
 * The cursor ends where reading stopped. */
bool rn_line_parse(char **cursor, RnLine *line);

/* One of type RN_JSON_NULL where the line lacks the key. */
RnMember rn_line_member(const RnLine *line, const char *key);
