/* A level as JSON, for games. It is written as text, so that numbers read as they do in the XML
 * and a large level needs no second tree. */
#include "level/json.h"

#include "base/json_text.h"
#include "base/number.h"

JsonSlot json_slot_of(RnKind kind) {
    const RnKindRow *row = &rn_kinds[kind];
    if (row->traits & (RN_VERBATIM | RN_EDITOR_ONLY))
        return SLOT_NONE;
    if (row->traits & (RN_SECTION | RN_SINGLE))
        return row->traits & RN_SECTION ? SLOT_SECTION : SLOT_OBJECT;
    return row->parents & RN_BIT(RN_KIND_SEQUENCE) ? SLOT_ORDERED : SLOT_LISTED;
}

static void put_string(GString *out, const char *text) {
    json_auto_t *string = json_from_text(text);
    g_autofree char *quoted = json_format(string);
    g_string_append(out, quoted);
}

/* Starts an item of the array or the object that is open. */
static void put_comma(GString *out, const char *space) {
    char last = out->str[out->len - 1];
    if (last != '[' && last != '{')
        g_string_append(g_string_append_c(out, ','), space);
}

static void put_key(GString *out, const char *name) {
    g_string_append(g_string_append(g_string_append_c(out, '"'), name), "\": ");
}

static void put_line(GString *out, int depth) {
    g_string_append_c(out, '\n');
    for (int i = 0; i < depth; i++)
        g_string_append(out, "  ");
}

static void put_items(GString *out, const RnValue *value) {
    if (rn_attributes[value->attribute].type == RN_TYPE_CHOICES) {
        g_auto(GStrv) words = g_strsplit(value->text, " ", -1);
        for (char **word = words; *word; word++) {
            put_comma(out, " ");
            put_string(out, *word);
        }
        return;
    }
    for (int32_t i = 0; i < value->count; i++) {
        put_comma(out, " ");
        g_string_append_printf(out, "[%s, %s]", rn_number_text(value->points[i].x).text,
                               rn_number_text(value->points[i].y).text);
    }
}

static void put_value(GString *out, const RnValue *value) {
    RnType type = rn_attributes[value->attribute].type;
    if (type == RN_TYPE_FLAG) {
        g_string_append(out, value->number ? "true" : "false");
    } else if (rn_type_is_number(type)) {
        g_string_append(out, rn_number_text(value->number).text);
    } else if (rn_type_is_text(type) && type != RN_TYPE_CHOICES) {
        put_string(out, value->text);
    } else {
        put_items(g_string_append_c(out, '['), value);
        g_string_append_c(out, ']');
    }
}

static void put_object(GString *out, const RondaElement *element, int depth);

/* The kinds that stand in one array with this one. */
static RnKinds listed_with(RnKind kind) {
    RnKinds kinds = RN_BIT(kind);
    for (RnKind other = 0; json_slot_of(kind) == SLOT_ORDERED && other < RN_KIND_COUNT; other++)
        kinds |= json_slot_of(other) == SLOT_ORDERED ? RN_BIT(other) : 0;
    return kinds;
}

static void put_array(GString *out, const RondaElement *first, RnKinds kinds, int depth) {
    g_string_append_c(out, '[');
    for (const RondaElement *element = first; element; element = element->next) {
        if (!(kinds & RN_BIT(element->kind)) || !json_slot_of(element->kind))
            continue;
        put_comma(out, "");
        put_line(out, depth + 1);
        put_object(out, element, depth + 1);
    }
    if (out->str[out->len - 1] != '[')
        put_line(out, depth);
    g_string_append_c(out, ']');
}

/* Each kind comes where the first of it stands. */
static void put_children(GString *out, const RondaElement *parent, int depth) {
    RnKinds written = 0;
    for (const RondaElement *child = parent->first_child; child; child = child->next) {
        JsonSlot slot = json_slot_of(child->kind);
        if (!slot || written & RN_BIT(child->kind))
            continue;
        written |= listed_with(child->kind);
        put_comma(out, "");
        put_line(out, depth + 1);
        put_key(out, slot == SLOT_ORDERED ? "children" : rn_kinds[child->kind].name);
        if (slot == SLOT_OBJECT)
            put_object(out, child, depth + 1);
        else if (slot == SLOT_SECTION)
            put_array(out, child->first_child, ~(RnKinds)0, depth + 1);
        else
            put_array(out, child, listed_with(child->kind), depth + 1);
    }
    if (written)
        put_line(out, depth);
}

static void put_object(GString *out, const RondaElement *element, int depth) {
    g_string_append_c(out, '{');
    if (json_slot_of(element->kind) == SLOT_ORDERED) {
        put_key(out, "element");
        put_string(out, rn_kinds[element->kind].name);
    }
    for (const RnValue *v = element->values; v < element->values + element->value_count; v++) {
        if (rn_attributes[v->attribute].traits & RN_EDITOR_ONLY)
            continue;
        put_comma(out, " ");
        put_key(out, rn_attributes[v->attribute].name);
        put_value(out, v);
    }
    put_children(out, element, depth);
    g_string_append_c(out, '}');
}

GBytes *level_write_json(const RondaLevel *level) {
    GString *out = g_string_new(NULL);
    put_object(out, level->root, 0);
    return g_string_free_to_bytes(g_string_append_c(out, '\n'));
}
