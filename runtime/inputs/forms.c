/* The fields that each type of input has and needs, with their keys in an inputs file. */
#include "inputs/forms.h"

#include "base/memory.h"
#include "base/text.h"
#include "level/table.h"

typedef enum InputField {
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
    FIELD_TYPE,
    FIELD_ORDER,
    FIELD_NODE,
    FIELD_DX,
    FIELD_DY,
    FIELD_SECONDS,
    FIELD_FULL_HEALTH,
    FIELD_FACTION,
    FIELD_HEIGHT,
    FIELD_STANCE,
    FIELD_VISIBILITY,
    FIELD_COUNT,
} InputField;

static const RnInputField fields[FIELD_COUNT] = {
    {"name", RN_JSON_STRING, offsetof(RondaInput, name)},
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
    {"enemy_type", RN_JSON_STRING, offsetof(RondaInput, enemy_type), true},
    {"order", RN_JSON_STRING, offsetof(RondaInput, order)},
    {"node", RN_JSON_STRING, offsetof(RondaInput, node), true},
    {"dx", RN_JSON_NUMBER, offsetof(RondaInput, dx)},
    {"dy", RN_JSON_NUMBER, offsetof(RondaInput, dy)},
    {"seconds", RN_JSON_NUMBER, offsetof(RondaInput, seconds)},
    {"full-health", RN_JSON_NUMBER, offsetof(RondaInput, full_health), true},
    {"faction", RN_JSON_STRING, offsetof(RondaInput, faction), true},
    {"height", RN_JSON_NUMBER, offsetof(RondaInput, height), true},
    {"stance", RN_JSON_STRING, offsetof(RondaInput, stance), true},
    {"visibility", RN_JSON_NUMBER, offsetof(RondaInput, visibility), true,
     .given = offsetof(RondaInput, has_visibility)},
};

#define WITH(field) (1 << FIELD_##field)
#define PLACE (WITH(X) | WITH(Y) | WITH(LAYER) | WITH(Z))

/* For each type of input, the key of its name and its other fields. */
static const struct {
    const char *name;
    unsigned fields;
} forms[] = {
    [RONDA_INPUT_MOVE] = {"player", PLACE | WITH(IMMORTAL) | WITH(RADIUS) | WITH(FULL_HEALTH) |
                                        WITH(FACTION) | WITH(HEIGHT) | WITH(STANCE) |
                                        WITH(VISIBILITY)},
    [RONDA_INPUT_LEAVE] = {"player"},
    [RONDA_INPUT_NOISE] = {NULL, PLACE | WITH(RADIUS) | WITH(BY)},
    [RONDA_INPUT_SIGNAL] = {"signal"},
    [RONDA_INPUT_OPEN] = {"door"},
    [RONDA_INPUT_SHUT] = {"door"},
    [RONDA_INPUT_OBSTACLE] = {"obstacle", PLACE | WITH(RADIUS) | WITH(HEIGHT)},
    [RONDA_INPUT_DAMAGE] = {"target", WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_HEAL] = {"target", WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_SHOOT] = {NULL, PLACE | WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_GRENADE] = {NULL, PLACE | WITH(BY) | WITH(RADIUS) | WITH(AMOUNT)},
    [RONDA_INPUT_PAUSE] = {"target"},
    [RONDA_INPUT_RESUME] = {"target"},
    [RONDA_INPUT_SET] = {"target", WITH(KIND) | WITH(SETTING) | WITH(VALUE)},
    [RONDA_INPUT_SPAWN] = {"enemy", WITH(TYPE) | PLACE | WITH(NODE)},
    [RONDA_INPUT_REMOVE] = {"target"},
    [RONDA_INPUT_PLACE] = {"target", PLACE},
    [RONDA_INPUT_PUSH] = {"target", WITH(DX) | WITH(DY) | WITH(SECONDS)},
    [RONDA_INPUT_ORDER] = {"target", WITH(ORDER) | WITH(NODE) | PLACE | WITH(SECONDS)},
    [RONDA_INPUT_REMOVE_WALL] = {"wall"},
    [RONDA_INPUT_RESTORE_WALL] = {"wall"},
    [RONDA_INPUT_WAVE] = {"wave"},
};

static bool order_needs_position(const RondaInput *input) {
    return input->order && !(input->node && *input->node) &&
           (rn_same_name(input->order, "go") || rn_same_name(input->order, "investigate"));
}

bool rn_input_field(const RondaInput *input, int index, RnInputField *field) {
    if (index >= FIELD_COUNT)
        return false;
    *field = fields[index];
    if (index == FIELD_NAME) {
        field->key = forms[input->type].name;
        field->optional = input->type == RONDA_INPUT_SET && input->kind &&
                          rn_kind_named(input->kind) == RN_KIND_DEFAULTS;
    } else if (!(forms[input->type].fields & 1U << index)) {
        field->key = NULL;
    } else if (index == FIELD_BY) {
        field->optional = input->type != RONDA_INPUT_SHOOT;
    } else if (index == FIELD_RADIUS) {
        field->optional = input->type == RONDA_INPUT_MOVE;
    } else if (index == FIELD_TYPE) {
        field->key = "type";
    } else if (input->type == RONDA_INPUT_ORDER && index == FIELD_SECONDS) {
        *field = (RnInputField){"for", field->type, field->offset, true};
    } else if (input->type == RONDA_INPUT_ORDER && (index == FIELD_X || index == FIELD_Y)) {
        field->optional = !order_needs_position(input);
    }
    return true;
}

/* An obstacle needs no place to be lifted, and `amount` may stand for a setting's value. */
static bool is_given(const RondaInput *input, uint32_t numbers, int index) {
    static const uint8_t bits[FIELD_COUNT] = {
        [FIELD_X] = RONDA_NUMBER_X,           [FIELD_Y] = RONDA_NUMBER_Y,
        [FIELD_RADIUS] = RONDA_NUMBER_RADIUS, [FIELD_AMOUNT] = RONDA_NUMBER_AMOUNT,
        [FIELD_VALUE] = RONDA_NUMBER_AMOUNT,  [FIELD_DX] = RONDA_NUMBER_DX,
        [FIELD_DY] = RONDA_NUMBER_DY,         [FIELD_SECONDS] = RONDA_NUMBER_SECONDS};
    if (input->type == RONDA_INPUT_OBSTACLE && input->radius == 0)
        numbers |= RONDA_NUMBER_X | RONDA_NUMBER_Y;
    return numbers & bits[index] ||
           (fields[index].type == RN_JSON_STRING &&
            *(const char *const *)((const char *)input + fields[index].offset));
}

const char *ronda_input_lacks(const RondaInput *input, uint32_t numbers) {
    RondaInput given = {.size = sizeof given};
    rn_copy_sized(&given, input);
    if (!input || !ronda_input_name(given.type))
        return "type";
    RnInputField field;
    for (int i = 0; rn_input_field(&given, i, &field); i++)
        if (field.key && !field.optional && !is_given(&given, numbers, i))
            return fields[i].key;
    return NULL;
}
