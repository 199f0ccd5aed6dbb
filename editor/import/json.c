/* Reading JSON whose shape cannot be trusted: a value of the wrong type counts as absent. */
#include "import/json.h"

#include "base/i18n.h"
#include "base/number.h"
#include "import/sources.h"

/* json-glib recurses without a limit, words a cut-off file as a puzzle, and of two values in a row
 * loses the first; so look first. */
static bool check_brackets(Map *map, const char *path, RnText text) {
    int depth = 0;
    int line = 1;
    bool in_string = false;
    bool begun = false;
    for (size_t i = 0; i < text.length; i++) {
        char c = text.start[i];
        line += c == '\n';
        if (!depth && begun && !rn_is_space(c))
            return map_refuse(map, path, line, _("the JSON is not well formed: %s"),
                              _("there is more after its end"));
        begun |= !rn_is_space(c);
        if (in_string && c == '\\')
            i++;
        else if (c == '"')
            in_string = !in_string;
        else if (!in_string && (c == '}' || c == ']'))
            depth = MAX(depth - 1, 0);
        else if (!in_string && (c == '{' || c == '[') && ++depth > MAP_NESTING_LIMIT)
            return map_refuse(map, path, line, _("it nests deeper than the limit of %d levels"),
                              MAP_NESTING_LIMIT);
        else if (!in_string && (c == '\'' || c == '/'))
            return map_refuse(map, path, line, _("the JSON is not well formed: %s"),
                              (char[]){c, '\0'});
    }
    return !depth || map_refuse(map, path, line, _("the file is cut off"));
}

JsonNode *json_read(Map *map, const char *path, GBytes *contents) {
    RnText text = source_text(contents);
    if (!check_brackets(map, path, text))
        return NULL;
    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) error = NULL;
    if (json_parser_load_from_data(parser, text.start, (gssize)text.length, &error))
        return json_parser_steal_root(parser);
    /* json-glib tells the line only in its message, as in "<data>:3:14: Parse error". */
    g_auto(GStrv) parts = g_regex_split_simple("^<data>:(\\d+):\\d+: ", error->message, 0, 0);
    bool has_line = g_strv_length(parts) == 3;
    map_refuse(map, path, has_line ? (int)g_ascii_strtoll(parts[1], NULL, 10) : 0,
               _("the JSON is not well formed: %s"), has_line ? parts[2] : error->message);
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
    double number = json_node_get_double(node);
    return isfinite(number) ? number : otherwise;
}

const char *json_text(Map *map, JsonNode *node) {
    GType type = type_of(node);
    if (type == G_TYPE_INVALID)
        return "";
    if (type == G_TYPE_BOOLEAN)
        return json_node_get_boolean(node) ? "true" : "false";
    RnNumberText number = rn_number_text(json_number(node, 0));
    const char *text = type == G_TYPE_STRING ? json_node_get_string(node) : number.text;
    return map_text(map, text, strlen(text));
}
