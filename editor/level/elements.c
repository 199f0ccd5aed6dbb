/* Walking and comparing a level's elements. */
#include "level/elements.h"

bool elements_equal(const RondaElement *a, const RondaElement *b) {
    if (a->kind != b->kind || a->value_count != b->value_count)
        return false;
    for (int i = 0; i < a->value_count; i++)
        if (!rn_values_equal(&a->values[i], rn_value(b, a->values[i].attribute)))
            return false;
    for (a = a->first_child, b = b->first_child; a && b; a = a->next, b = b->next)
        if (!elements_equal(a, b))
            return false;
    return !a && !b;
}

RnBox element_box(const RondaElement *element) {
    RnBox box = RN_EMPTY_BOX;
    if (rn_kind_takes(element->kind, RN_X))
        box = rn_box_with(box, rn_position(element));
    const RnValue *points = rn_value(element, RN_POINTS);
    for (int32_t i = 0; points && i < points->count; i++)
        box = rn_box_with(box, points->points[i]);
    return box;
}
