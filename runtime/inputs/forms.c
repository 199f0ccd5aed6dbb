/* The keys that each type of input has in an inputs file. */
#include "inputs/forms.h"

typedef enum Field {
    FIELD_NAME,
    FIELD_BY,
    FIELD_X,
    FIELD_Y,
    FIELD_LAYER,
    FIELD_Z,
    FIELD_RADIUS,
    FIELD_AMOUNT,
    FIELD_IMMORTAL,
    FIELD_KIND,
    FIELD_SETTING,
    FIELD_VALUE,
    FIELD_COUNT,
} Field;

static const RnInputField fields[FIELD_COUNT] = {
    {NULL, RN_JSON_STRING, offsetof(RondaInput, name)},
    {"by", RN_JSON_STRING, offsetof(RondaInput, by), true},
    {"x", RN_JSON_NUMBER, offsetof(RondaInput, position.x)},
    {"y", RN_JSON_NUMBER, offsetof(RondaInput, position.y)},
    {"layer", RN_JSON_STRING, offsetof(RondaInput, layer), true},
    {"z", RN_JSON_NUMBER, offsetof(RondaInput, z), true},
    {"radius", RN_JSON_NUMBER, offsetof(RondaInput, radius)},
    {"amount", RN_JSON_NUMBER, offsetof(RondaInput, amount)},
    {"immortal", RN_JSON_FLAG, offsetof(RondaInput, immortal), true},
    {"kind", RN_JSON_STRING, offsetof(RondaInput, kind), true},
    {"setting", RN_JSON_STRING, offsetof(RondaInput, setting)},
    {"value", RN_JSON_STRING, offsetof(RondaInput, value), .takes_any = true},
};

#define WITH(field) (1 << FIELD_##field)
#define PLACE (WITH(X) | WITH(Y) | WITH(LAYER) | WITH(Z))

/* For each type of input, the key of its name and its other fields. */
static const struct {
    const char *name;
    unsigned fields;
    bool may_lack_name;
} forms[] = {
    [RONDA_INPUT_MOVE] = {"player", PLACE | WITH(IMMORTAL)},
    [RONDA_INPUT_LEAVE] = {"player"},
    [RONDA_INPUT_NOISE] = {NULL, PLACE | WITH(RADIUS) | WITH(BY)},
    [RONDA_INPUT_SIGNAL] = {"signal"},
    [RONDA_INPUT_OPEN] = {"door"},
    [RONDA_INPUT_SHUT] = {"door"},
    [RONDA_INPUT_OBSTACLE] = {"obstacle", PLACE | WITH(RADIUS)},
    [RONDA_INPUT_DAMAGE] = {"target", WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_HEAL] = {"target", WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_SHOOT] = {NULL, PLACE | WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_GRENADE] = {NULL, PLACE | WITH(BY) | WITH(RADIUS) | WITH(AMOUNT)},
    [RONDA_INPUT_PAUSE] = {"target"},
    [RONDA_INPUT_RESUME] = {"target"},
    [RONDA_INPUT_SET] = {"target", WITH(KIND) | WITH(SETTING) | WITH(VALUE), true},
};

bool rn_input_field(RondaInputType type, int index, RnInputField *field) {
    if (index >= FIELD_COUNT)
        return false;
    *field = fields[index];
    if (index == FIELD_NAME) {
        field->key = forms[type].name;
        field->optional = forms[type].may_lack_name;
    } else if (!(forms[type].fields & 1U << index)) {
        field->key = NULL;
    }
    return true;
}
