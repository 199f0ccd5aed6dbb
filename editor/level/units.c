/* Taking lengths from one level's units into another's, and rounding them for people. */
#include "level/units.h"

#include "level/elements.h"
#include "level/leaves.h"
#include "level/scaled.h"

#include <glib.h>

bool is_measure(const RondaElement *element, RnAttribute attribute) {
    if (attribute == RN_LEAF_VALUE)
        return rn_value(element, RN_LEAF) && rn_leaf_takes_length(rn_leaf_of(element));
    return rn_is_scaled(attribute) || attribute == RN_SCALE || attribute == RN_MODEL_SCALE;
}

static double rescaled(RnAttribute attribute, double number, double from, double to) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    return rn_clamp(number * to / from, row->least, row->most);
}

static void rescale_points(RondaLevel *level, RnValue *value, double from, double to) {
    g_autofree RondaVector *points = g_new(RondaVector, value->count);
    for (int32_t i = 0; i < value->count; i++)
        points[i] = (RondaVector){rescaled(RN_X, value->points[i].x, from, to),
                                  rescaled(RN_Y, value->points[i].y, from, to)};
    rn_points_value(level, value->attribute, points, value->count, value);
}

void element_rescale(RondaLevel *level, RondaElement *top, double from, double to) {
    if (from == to)
        return;
    EACH_WITHIN (element, top) {
        RnAttribute scale = element->kind == RN_KIND_MODEL ? RN_MODEL_SCALE : RN_SCALE;
        if (rn_kind_takes(element->kind, scale))
            rn_set(level, element, rn_number_value(scale, rn_number(element, scale)));
        for (RnValue *value = element->values; value < element->values + element->value_count;
             value++) {
            if (rn_type_is_points(rn_attributes[value->attribute].type))
                rescale_points(level, value, from, to);
            else if (is_measure(element, value->attribute))
                value->number = rescaled(value->attribute, value->number, from, to);
        }
    }
}

void root_take_scale(RondaLevel *owner, RondaElement *root, const RondaLevel *model) {
    const RnValue *stated = rn_value(model->root, RN_UNITS_PER_METRE);
    if (stated)
        rn_set(owner, root, *stated);
    else
        rn_unset(root, RN_UNITS_PER_METRE);
}

void level_rescale_for(RondaLevel *level, const RondaLevel *model) {
    element_rescale(level, level->root, rn_level_scale(level), rn_level_scale(model));
    root_take_scale(level, level->root, model);
}

void level_state_built_ins(RondaLevel *level) {
    if (rn_level_scale(level) == 1)
        return;
    if (!rn_level_first(level, RN_KIND_DEFAULTS))
        rn_level_add(level, RN_KIND_DEFAULTS);
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
            if (rn_has_scaled_built_in(kind, attribute))
                RN_EACH (element, level, kind)
                    rn_set(level, element,
                           rn_number_value(attribute, rn_number(element, attribute)));
}

int unit_places(double scale) {
    return -(int)floor(log10(4 * scale));
}

double unit_step(double scale) {
    return pow(10, -unit_places(scale));
}

double round_to_places(double number, int places) {
    double power = pow(10, abs(places));
    return (places < 0 ? round(number / power) * power : round(number * power) / power) + 0.0;
}
