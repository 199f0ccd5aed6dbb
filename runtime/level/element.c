/* Elements: their place in the tree and the values that they state. */
#include "level/level.h"

RondaElement *rn_element_new(RondaLevel *level, RnKind kind) {
    RondaElement *element = rn_new(&level->arena, RondaElement, 1);
    if (element) {
        element->kind = kind;
        element->values = (RnValue *)(element + 1); /* None yet; a loop may not start at NULL. */
        element->serial = level->serial_count++;
        level->made[kind]++;
    }
    return element;
}

/* Recursion is as deep as the nesting, which the reader limits. */
RondaElement *rn_element_copy(RondaLevel *level, const RondaElement *source) {
    RondaElement *copy = rn_element_new(level, source->kind);
    if (!copy || !rn_element_reserve(level, copy, source->value_count))
        return NULL;
    copy->line = source->line;
    for (; copy->value_count < source->value_count; copy->value_count++) {
        copy->values[copy->value_count] = source->values[copy->value_count];
        if (!rn_value_adopt(level, &copy->values[copy->value_count]))
            return NULL;
    }
    for (const RondaElement *child = source->first_child; child; child = child->next) {
        RondaElement *child_copy = rn_element_copy(level, child);
        if (!child_copy)
            return NULL;
        rn_element_attach(child_copy, copy, copy->last_child);
    }
    return copy;
}

void rn_element_attach(RondaElement *element, RondaElement *parent, RondaElement *after) {
    RondaElement *before = after ? after->next : parent->first_child;
    element->parent = parent;
    element->previous = after;
    element->next = before;
    *(after ? &after->next : &parent->first_child) = element;
    *(before ? &before->previous : &parent->last_child) = element;
}

void rn_element_detach(RondaElement *element) {
    RondaElement *parent = element->parent;
    *(element->previous ? &element->previous->next : &parent->first_child) = element->next;
    *(element->next ? &element->next->previous : &parent->last_child) = element->previous;
    element->parent = element->previous = element->next = NULL;
}

RondaElement *rn_element_child(const RondaElement *parent, RnKind kind) {
    RondaElement *child = parent ? parent->first_child : NULL;
    while (child && child->kind != kind)
        child = child->next;
    return child;
}

RondaElement *rn_element_following(const RondaElement *element, const RondaElement *top) {
    if (element->first_child)
        return element->first_child;
    while (element != top && !element->next)
        element = element->parent;
    return element == top ? NULL : element->next;
}

double rn_element_scale(const RondaElement *element) {
    while (element && element->kind != RN_KIND_LEVEL)
        element = element->parent;
    const RnValue *stated = rn_value(element, RN_UNITS_PER_METRE);
    return stated ? stated->number / RN_USUAL_UNITS_PER_METRE : 1;
}

bool rn_element_reserve(RondaLevel *level, RondaElement *element, int count) {
    count = count < RN_ATTRIBUTE_COUNT ? count : RN_ATTRIBUTE_COUNT;
    RnValue *values = rn_new(&level->arena, RnValue, count);
    if (!values)
        return false;
    for (int i = 0; i < element->value_count; i++)
        values[i] = element->values[i];
    element->values = values;
    element->value_capacity = (uint8_t)count;
    return true;
}

bool rn_text_value(RondaLevel *level, RnAttribute attribute, RnText text, RnValue *value) {
    RnSymbol symbol = rn_symbols_add(&level->symbols, &level->arena, text);
    *value = (RnValue){.attribute = attribute,
                       .symbol = symbol,
                       .text = rn_symbols_string(&level->symbols, symbol)};
    return symbol != 0;
}

bool rn_points_value(RondaLevel *level, RnAttribute attribute, const RondaVector *points,
                     int32_t count, RnValue *value) {
    RondaVector *copy = rn_new(&level->arena, RondaVector, count);
    for (int32_t i = 0; copy && i < count; i++)
        copy[i] = points[i];
    *value = (RnValue){.attribute = attribute, .count = count, .points = copy};
    return copy != NULL;
}

bool rn_value_adopt(RondaLevel *level, RnValue *value) {
    RnType type = rn_attributes[value->attribute].type;
    if (rn_type_is_points(type))
        return rn_points_value(level, value->attribute, value->points, value->count, value);
    return rn_type_is_number(type) ||
           rn_text_value(level, value->attribute, rn_text(value->text), value);
}

bool rn_values_equal(const RnValue *a, const RnValue *b) {
    if (!a || !b)
        return a == b;
    RnType type = rn_attributes[a->attribute].type;
    if (rn_type_is_number(type))
        return a->number == b->number;
    if (rn_type_is_text(type))
        return strcmp(a->text, b->text) == 0;
    bool equal = a->count == b->count;
    for (int32_t i = 0; equal && i < a->count; i++)
        equal = rn_same(a->points[i], b->points[i]);
    return equal;
}

bool rn_set(RondaLevel *level, RondaElement *element, RnValue value) {
    if (rn_says_nothing(&value)) {
        rn_unset(element, value.attribute);
        return true;
    }
    int place = element->value_count;
    while (place > 0 && element->values[place - 1].attribute > value.attribute)
        place--;
    if (place > 0 && element->values[place - 1].attribute == value.attribute) {
        element->values[place - 1] = value;
        return true;
    }
    if (element->value_count == element->value_capacity &&
        !rn_element_reserve(level, element, element->value_count + 4))
        return false;
    for (int i = element->value_count++; i > place; i--)
        element->values[i] = element->values[i - 1];
    element->values[place] = value;
    return true;
}

bool rn_set_string(RondaLevel *level, RondaElement *element, RnAttribute attribute,
                   const char *string) {
    RnValue value;
    return rn_text_value(level, attribute, rn_text(string), &value) &&
           rn_set(level, element, value);
}

void rn_unset(RondaElement *element, RnAttribute attribute) {
    int kept = 0;
    for (int i = 0; i < element->value_count; i++)
        if (element->values[i].attribute != attribute)
            element->values[kept++] = element->values[i];
    element->value_count = (uint8_t)kept;
}
