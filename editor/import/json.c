/* Reading JSON whose shape cannot be trusted: a value of the wrong type counts as absent. */
#include "import/json.h"

#include "base/i18n.h"
#include "base/number.h"
#include "import/json_screen.h"
#include "import/sources.h"

JsonNode *json_read(Map *map, const char *path, GBytes *contents) {
    RnText text = source_text(contents);
    if (!json_screen(map, path, text))
        return NULL;
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) error = NULL;
    if (json_parser_load_from_data(parser, text.start, (gssize)text.length, &error))
        return json_parser_steal_root(parser);
    /* json-glib tells the line only in its message, as in "<data>:3:14: Parse error", and may cut
     * what it quotes within a character. */
    g_autofree char *message = g_utf8_make_valid(error->message, -1);
    g_auto(GStrv) parts = g_regex_split_simple("^<data>:(\\d+):\\d+: ", message, 0, 0);
    bool has_line = g_strv_length(parts) == 3;
    map_refuse(map, path, has_line ? (int)g_ascii_strtoll(parts[1], NULL, 10) : 0,
               _("the JSON is not well formed: %s"), has_line ? parts[2] : message);
    return NULL;
}

JsonNode *json_member(JsonNode *object, const char *name) {
    JsonNode *member = object && JSON_NODE_HOLDS_OBJECT(object)
                           ? json_object_get_member(json_node_get_object(object), name)
                           : NULL;
    return member && !JSON_NODE_HOLDS_NULL(member) ? member : NULL;
}

int json_length(JsonNode *array) {
    if (!array || !JSON_NODE_HOLDS_ARRAY(array))
        return 0;
    return (int)json_array_get_length(json_node_get_array(array));
}

JsonNode *json_item(JsonNode *array, int index) {
    if (index >= json_length(array))
        return NULL;
    return json_array_get_element(json_node_get_array(array), index);
}

static GType type_of(JsonNode *node) {
    return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_INVALID;
}

double json_number(JsonNode *node, double otherwise) {
    GType type = type_of(node);
    if (type == G_TYPE_INVALID || type == G_TYPE_STRING)
        return otherwise;
    return json_node_get_double(node);
}

const char *json_text(Map *map, JsonNode *node) {
    GType type = type_of(node);
    if (type == G_TYPE_INVALID)
        return "";
    if (type == G_TYPE_BOOLEAN)
        return json_node_get_boolean(node) ? "true" : "false";
    if (type == G_TYPE_INT64) /* A double would lose the last digits of a long one. */
        return map_printf(map, "%" G_GINT64_FORMAT, json_node_get_int(node));
    RnNumberText number = rn_number_text(json_number(node, 0));
    const char *text = type == G_TYPE_STRING ? json_node_get_string(node) : number.text;
    return map_text(map, text, strlen(text));
}
