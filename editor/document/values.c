/* Setting attributes, and keeping out the values that a level's file could not hold. */
#include "base/error.h"
#include "document/private.h"
#include "level/parse.h"

static const RnBox everywhere = {{-RN_COORDINATE_LIMIT, -RN_COORDINATE_LIMIT},
                                 {RN_COORDINATE_LIMIT, RN_COORDINATE_LIMIT}};

static gboolean parse(RondaLevel *level, RnAttribute attribute, const char *text, RnValue *value,
                      RondaError *error) {
    if (!g_utf8_validate(text, -1, NULL))
        return rn_fail(error, RONDA_ERROR_BAD_TEXT, rn_attributes[attribute].name);
    return rn_value_parse(level, attribute, rn_text(text), value, error);
}

static gboolean points_are_valid(const RnAttributeRow *row, RnValue value) {
    if (value.count < row->least)
        return FALSE;
    for (int32_t i = 0; i < value.count; i++)
        if (!rn_box_holds(everywhere, value.points[i]))
            return FALSE;
    return row->type != RN_TYPE_BOX || (value.count == 2 && value.points[0].x < value.points[1].x &&
                                        value.points[0].y < value.points[1].y);
}

gboolean value_is_valid(RondaLevel *level, RnValue value) {
    const RnAttributeRow *row = &rn_attributes[value.attribute];
    if (rn_type_is_points(row->type))
        return points_are_valid(row, value);
    if (rn_type_is_text(row->type))
        return parse(level, value.attribute, value.text, &value, NULL);
    return value.number >= row->least && value.number <= row->most &&
           (row->type == RN_TYPE_NUMBER || value.number == floor(value.number));
}

/* NaN stays, to be refused. Adding zero turns -0 into 0. */
static double limited(double number, double least, double most) {
    return CLAMP(number, least, most) + 0.0;
}

static RondaVector limited_point(RondaVector point) {
    return (RondaVector){limited(point.x, everywhere.least.x, everywhere.most.x),
                         limited(point.y, everywhere.least.y, everywhere.most.y)};
}

static gboolean takes(const RondaElement *element, RnAttribute attribute, RondaError *error) {
    return (attribute != RN_CONTENT && rn_kind_takes(element->kind, attribute)) ||
           rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, rn_attributes[attribute].name);
}

static gboolean state(RondaDocument *self, RondaElement *element, RnValue value,
                      RondaError *error) {
    return takes(element, value.attribute, error) &&
           document_apply(self, (Swap){.element = element, .stated = true, .value = value}, error);
}

gboolean ronda_document_set_number(RondaDocument *self, RondaElement *element,
                                   RnAttribute attribute, double number) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    number = limited(row->type == RN_TYPE_NUMBER ? number : round(number), row->least, row->most);
    return rn_type_is_number(row->type) && !isnan(number) &&
           state(self, element, rn_number_value(attribute, number), NULL);
}

gboolean ronda_document_set_position(RondaDocument *self, RondaElement *element,
                                     RondaVector position) {
    if (isnan(position.x) || isnan(position.y))
        return FALSE;
    ronda_document_begin(self, NULL);
    gboolean done = ronda_document_set_number(self, element, RN_X, position.x) &&
                    ronda_document_set_number(self, element, RN_Y, position.y);
    ronda_document_commit(self);
    return done;
}

gboolean ronda_document_set_points(RondaDocument *self, RondaElement *element,
                                   RnAttribute attribute, const RondaVector *points,
                                   int32_t count) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    g_autofree RondaVector *copy = g_new(RondaVector, MAX(count, 1));
    for (int32_t i = 0; i < count; i++)
        copy[i] = limited_point(points[i]);
    RnValue value = {.attribute = attribute, .count = count, .points = copy};
    return rn_type_is_points(row->type) && points_are_valid(row, value) &&
           state(self, element, value, NULL);
}

gboolean ronda_document_set_string(RondaDocument *self, RondaElement *element,
                                   RnAttribute attribute, const char *string) {
    if (!string)
        return ronda_document_unset(self, element, attribute);
    RnValue value;
    return parse(self->journal.level, attribute, string, &value, NULL) &&
           state(self, element, value, NULL);
}

gboolean ronda_document_set(RondaDocument *self, RondaElement *element, RnValue value) {
    RnType type = rn_attributes[value.attribute].type;
    if (rn_type_is_number(type))
        return ronda_document_set_number(self, element, value.attribute, value.number);
    if (rn_type_is_text(type))
        return ronda_document_set_string(self, element, value.attribute, value.text);
    return ronda_document_set_points(self, element, value.attribute, value.points, value.count);
}

gboolean ronda_document_unset(RondaDocument *self, RondaElement *element, RnAttribute attribute) {
    return attribute != RN_CONTENT && !rn_is_required(element->kind, attribute) &&
           document_apply(self, (Swap){.element = element, .value.attribute = attribute}, NULL);
}

gboolean ronda_document_set_text(RondaDocument *self, RondaElement *element, RnAttribute attribute,
                                 const char *text, GError **error) {
    RnType type = rn_attributes[attribute].type;
    g_autofree char *typed = g_strdup(text);
    if (type != RN_TYPE_TEXT)
        g_strstrip(typed);
    if (rn_type_is_number(type))
        g_strdelimit(typed, ",", '.');
    if (!*typed && ronda_document_unset(self, element, attribute))
        return TRUE;

    RnValue value;
    RondaError cause;
    if (parse(self->journal.level, attribute, typed, &value, &cause) &&
        state(self, element, value, &cause))
        return TRUE;
    set_runtime_error(error, &cause, NULL);
    return FALSE;
}
