/* The table as a JSON Schema, for exports. It keeps to draft 7, which most validators know. */
#include "describe.h"

#include "level/json.h"
#include "level/parse.h"

#include <jansson.h>
#include <stdio.h>

static json_t *number(double value) {
    return value == floor(value) ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *reference(const char *definition) {
    return json_pack("{s:s+}", "$ref", "#/definitions/", definition);
}

static json_t *array_of(json_t *items) {
    return json_pack("{s:s, s:o}", "type", "array", "items", items);
}

static json_t *words(const char *const *list) {
    json_t *array = json_array();
    for (; *list; list++)
        if (**list)
            json_array_append_new(array, json_string(*list));
    return array;
}

static json_t *values_of(const RnAttributeRow *row) {
    if (row->type == RN_TYPE_FLAG)
        return json_pack("{s:s}", "type", "boolean");
    if (rn_type_is_number(row->type))
        return json_pack("{s:s, s:o, s:o}", "type",
                         row->type == RN_TYPE_WHOLE ? "integer" : "number", "minimum",
                         number(row->least), "maximum", number(row->most));
    if (rn_type_is_points(row->type))
        return json_pack("{s:s, s:o, s:o, s:o*}", "type", "array", "items", reference("point"),
                         "minItems", number(row->least), "maxItems",
                         row->type == RN_TYPE_BOX ? number(2) : NULL);
    if (row->choices) {
        json_t *choice = json_pack("{s:s, s:o}", "type", "string", "enum", words(row->choices));
        return row->type == RN_TYPE_CHOICE ? choice : array_of(choice);
    }
    bool is_id = row->type == RN_TYPE_ID || row->type == RN_TYPE_REFERENCE;
    return json_pack("{s:s, s:s*}", "type", "string", "pattern",
                     is_id ? "^[^ \\t\\r\\n#]+$" : NULL);
}

static json_t *built_in(const RnAttributeRow *row) {
    if (row->traits & (RN_REQUIRED | RN_UNSET))
        return NULL;
    if (rn_type_is_number(row->type))
        return row->type == RN_TYPE_FLAG ? json_boolean(row->built_in) : number(row->built_in);
    if (row->type != RN_TYPE_CHOICES)
        return json_string(row->built_in_text);
    g_auto(GStrv) chosen = g_strsplit(row->built_in_text, " ", -1);
    return words((const char *const *)chosen);
}

/* A setting has its `default` only on the last rung of the ladder, so that a tool which fills in
 * defaults does not hide a type's value behind a node's. */
static json_t *describe_attribute(const RnAttributeRow *row, bool with_default) {
    json_t *schema = json_pack("{s:s, s:o*}", "description", row->description, "default",
                               with_default ? built_in(row) : NULL);
    json_object_update_new(schema, values_of(row));
    return schema;
}

static void add_attributes(json_t *members, json_t *required, RnKind kind) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        const RnAttributeRow *row = &rn_attributes[attribute];
        if (!rn_kind_takes(kind, attribute) || row->traits & RN_EDITOR_ONLY)
            continue;
        bool inherits = row->kinds & RN_BIT(RN_KIND_DEFAULTS) && kind != RN_KIND_DEFAULTS;
        json_object_set_new(members, row->name, describe_attribute(row, !inherits));
        if (rn_is_required(kind, attribute))
            json_array_append_new(required, json_string(row->name));
    }
}

static void add_children(json_t *members, RnKind kind) {
    json_auto_t *ordered = json_array();
    for (RnKind child = 0; child < RN_KIND_COUNT; child++) {
        JsonSlot slot = can_hold(kind, child) ? json_slot_of(child) : SLOT_NONE;
        const char *name = rn_kinds[child].name;
        if (slot && json_object_get(members, name))
            g_error("<%s> has both an attribute and a child named %s", rn_kinds[kind].name, name);
        if (slot == SLOT_ORDERED)
            json_array_append_new(ordered, reference(name));
        else if (slot)
            json_object_set_new(members, name,
                                slot == SLOT_LISTED ? array_of(reference(name)) : reference(name));
    }
    if (json_array_size(ordered))
        json_object_set_new(members, "children", array_of(json_pack("{s:O}", "oneOf", ordered)));
}

static json_t *describe_object(RnKind kind) {
    json_t *members = json_object();
    json_t *required = json_array();
    if (json_slot_of(kind) == SLOT_ORDERED) {
        json_object_set_new(members, "element", json_pack("{s:s}", "const", rn_kinds[kind].name));
        json_array_append_new(required, json_string("element"));
    }
    add_attributes(members, required, kind);
    add_children(members, kind);
    return json_pack("{s:s, s:o, s:b, s:o}", "type", "object", "required", required,
                     "additionalProperties", false, "properties", members);
}

static json_t *describe_kind(RnKind kind) {
    json_t *schema = json_pack("{s:s}", "description", rn_kinds[kind].description);
    RnKind held = 0;
    while (json_slot_of(kind) == SLOT_SECTION && !can_hold(kind, held))
        held++;
    json_object_update_new(schema,
                           held ? array_of(reference(rn_kinds[held].name)) : describe_object(kind));
    return schema;
}

/* What is under so many objects goes on one line, which is an attribute's. */
static void print_nested(json_t *value, int depth, int most) {
    if (!json_is_object(value) || depth == most || json_object_get(value, "$ref")) {
        json_dumpf(value, stdout, JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
        return;
    }
    const char *joint = "{";
    const char *key;
    json_t *member;
    json_object_foreach (value, key, member) {
        printf("%s\n%*s\"%s\": ", joint, 2 * depth + 2, "", key);
        print_nested(member, depth + 1, !depth && g_str_equal(key, "definitions") ? 4 : most);
        joint = ",";
    }
    printf("\n%*s}", 2 * depth, "");
}

void print_json_schema(void) {
    json_t *definitions =
        json_pack("{s:{s:s, s:s, s:o, s:i, s:i}}", "point", "description", "An x and a y.", "type",
                  "array", "items", values_of(&rn_attributes[RN_X]), "minItems", 2, "maxItems", 2);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (json_slot_of(kind) && kind != RN_KIND_LEVEL)
            json_object_set_new(definitions, rn_kinds[kind].name, describe_kind(kind));
    json_auto_t *schema = json_pack(
        "{s:s, s:s, s:s, s:s}", "$schema", "http://json-schema.org/draft-07/schema#", "$comment",
        "Made by \"./dev generate\" from runtime/level/table/.", "title", "Ronda export",
        "description",
        "x runs right and y down. Angles are degrees, 0 along +x and 90 along +y. Times are "
        "seconds, and speeds units a second.");
    json_object_update_new(schema, describe_object(RN_KIND_LEVEL));
    json_object_set_new(schema, "definitions", definitions);
    print_nested(schema, 0, 2);
    putchar('\n');
}
