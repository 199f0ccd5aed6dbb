/* The keys that each type of input has in an inputs file, for its reader and its writer. */
#pragma once

#include <ronda/input.h>

typedef enum RnJsonType {
    RN_JSON_NULL,
    RN_JSON_STRING,
    RN_JSON_NUMBER,
    RN_JSON_FLAG,
} RnJsonType;

typedef struct RnInputField {
    const char *key; /* NULL where the type of input lacks this field. */
    RnJsonType type;
    unsigned offset; /* In a RondaInput. */
    bool optional;
    bool takes_any; /* A string that a number or a flag may stand for. */
    unsigned given; /* The offset of a flag that tells a 0 from a number left out; 0 for none. */
} RnInputField;

/* The fields of an input with this `type`, `kind`, `order` and `node`. Count `index` up from 0
 * until it returns false. */
bool rn_input_field(const RondaInput *input, int index, RnInputField *field);
