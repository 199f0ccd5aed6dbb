/* Reading JSON whose shape cannot be trusted: a value of the wrong type counts as absent. */
#include "import/json.h"

#include "base/i18n.h"
#include "base/json_text.h"
#include "base/number.h"
#include "import/sources.h"

/* Jansson stops just after what it cannot take, which for a comment is the first slash. */
static bool stopped_at_comment(RnText text, size_t position) {
    return position > 0 && position < text.length && text.start[position - 1] == '/' &&
           (text.start[position] == '/' || text.start[position] == '*');
}

/* A file may be cut off within a word, a number or an escape too. */
static bool stopped_at_cut(RnText text, const json_error_t *error) {
    return json_error_code(error) == json_error_premature_end_of_input ||
           ((size_t)error->position == text.length && text.start[text.length - 1] != '}');
}

static const char *cause_of(Map *map, RnText text, const json_error_t *error) {
    if (stopped_at_comment(text, (size_t)error->position))
        return _("JSON cannot have comments; remove this one");
    switch (json_error_code(error)) {
    case json_error_end_of_input_expected:
        return map_printf(map, _("the JSON is not well formed: %s"),
                          _("there is more after its end"));
    case json_error_invalid_utf8:
        return _("this is not UTF-8 text; save the file as UTF-8");
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return map_printf(map, _("“%s” stands for no character that a level can hold"), "\\u0000");
    case json_error_numeric_overflow:
        return map_printf(map, _("the number that ends in column %d does not fit 64 bits"),
                          error->column);
    case json_error_stack_overflow:
        return map_printf(map, _("it nests deeper than the limit of %d levels"),
                          JSON_PARSER_MAX_DEPTH);
    default:
        return stopped_at_cut(text, error)
                   ? _("the file is cut off")
                   : map_printf(map, _("the JSON is not well formed: %s"), error->text);
    }
}

json_t *json_read(Map *map, const char *path, GBytes *contents) {
    RnText text = source_text(contents);
    json_error_t error;
    json_t *root = json_loadb(text.start, text.length, 0, &error);
    if (!root)
        map_refuse(map, path, MAX(error.line, 0), "%s", cause_of(map, text, &error));
    return root;
}

json_t *json_member(json_t *object, const char *name) {
    json_t *member = json_object_get(object, name);
    return json_is_null(member) ? NULL : member;
}

double json_number(json_t *node, double otherwise) {
    if (json_is_boolean(node))
        return json_is_true(node);
    if (json_is_string(node))
        map_number(json_string_value(node), &otherwise);
    return json_is_number(node) ? json_number_value(node) : otherwise;
}

const char *json_whole_text(Map *map, json_t *value) {
    if (!json_is_container(value))
        return json_text(map, value);
    g_autofree char *text = json_format(value);
    return map_text(map, text, strlen(text));
}

const char *json_text(Map *map, json_t *node) {
    if (json_is_string(node))
        return map_text(map, json_string_value(node), json_string_length(node));
    if (json_is_boolean(node))
        return json_is_true(node) ? "true" : "false";
    if (json_is_integer(node)) /* A double would lose the last digits of a long one. */
        return map_printf(map, "%lld", (long long)json_integer_value(node));
    if (!json_is_real(node))
        return "";
    RnNumberText number = rn_number_text(json_real_value(node));
    return map_text(map, number.text, (size_t)number.length);
}
