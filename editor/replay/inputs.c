/* Inputs files: a recording as JSON Lines, one input a line. */
#include "replay/inputs.h"

#include "base/i18n.h"
#include "replay/events.h"
#include "replay/lines.h"

#include <json-glib/json-glib.h>

enum {
    LINE_LIMIT = 4096, /* Bytes. It also bounds the nesting that the parser meets. */
};

typedef enum Field {
    FIELD_NAME,
    FIELD_BY,
    FIELD_X,
    FIELD_Y,
    FIELD_LAYER,
    FIELD_Z,
    FIELD_RADIUS,
    FIELD_AMOUNT,
    FIELD_IMMORTAL,
    FIELD_COUNT,
} Field;

static const struct {
    const char *key;
    GType type;
    size_t offset;
    gboolean optional;
} fields[FIELD_COUNT] = {
    {NULL, G_TYPE_STRING, offsetof(RondaInput, name)},
    {"by", G_TYPE_STRING, offsetof(RondaInput, by), TRUE},
    {"x", G_TYPE_DOUBLE, offsetof(RondaInput, position.x)},
    {"y", G_TYPE_DOUBLE, offsetof(RondaInput, position.y)},
    {"layer", G_TYPE_STRING, offsetof(RondaInput, layer), TRUE},
    {"z", G_TYPE_DOUBLE, offsetof(RondaInput, z), TRUE},
    {"radius", G_TYPE_DOUBLE, offsetof(RondaInput, radius)},
    {"amount", G_TYPE_DOUBLE, offsetof(RondaInput, amount)},
    {"immortal", G_TYPE_BOOLEAN, offsetof(RondaInput, immortal), TRUE},
};

#define WITH(field) (1 << FIELD_##field)
#define PLACE (WITH(X) | WITH(Y) | WITH(LAYER) | WITH(Z))

/* For each type of input, the key of its name and its other fields. */
static const struct {
    const char *name;
    unsigned fields;
} forms[] = {
    [RONDA_INPUT_MOVE] = {"player", PLACE | WITH(IMMORTAL)},
    [RONDA_INPUT_LEAVE] = {"player"},
    [RONDA_INPUT_NOISE] = {NULL, PLACE | WITH(RADIUS) | WITH(BY)},
    [RONDA_INPUT_SIGNAL] = {"signal"},
    [RONDA_INPUT_OPEN] = {"door"},
    [RONDA_INPUT_SHUT] = {"door"},
    [RONDA_INPUT_OBSTACLE] = {"obstacle", PLACE | WITH(RADIUS)},
    [RONDA_INPUT_DAMAGE] = {"target", WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_HEAL] = {"target", WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_SHOOT] = {NULL, PLACE | WITH(BY) | WITH(AMOUNT)},
    [RONDA_INPUT_GRENADE] = {NULL, PLACE | WITH(BY) | WITH(RADIUS) | WITH(AMOUNT)},
    [RONDA_INPUT_PAUSE] = {"target"},
    [RONDA_INPUT_RESUME] = {"target"},
};

/* NULL for a field that the type lacks. */
static const char *key_of(RondaInputType type, Field field) {
    if (field == FIELD_NAME)
        return forms[type].name;
    return forms[type].fields & 1 << field ? fields[field].key : NULL;
}

static gboolean is_number(JsonNode *node) {
    GType type = node ? json_node_get_value_type(node) : G_TYPE_INVALID;
    return type == G_TYPE_INT64 || type == G_TYPE_DOUBLE;
}

static gboolean read_field(const Lines *lines, JsonObject *object, Field field, RondaInput *input,
                           GError **error) {
    const char *key = key_of(input->type, field);
    JsonNode *node = key ? json_object_get_member(object, key) : NULL;
    if (!node || JSON_NODE_HOLDS_NULL(node))
        return !key || fields[field].optional ||
               lines_refuse(lines, error, _("“%s” needs the key “%s”"),
                            ronda_input_name(input->type), key);
    void *place = (char *)input + fields[field].offset;
    if (fields[field].type == G_TYPE_DOUBLE) {
        if (!is_number(node))
            return lines_refuse(lines, error, _("“%s” must be a number, with no quotes"), key);
        *(double *)place = json_node_get_double(node);
    } else if (json_node_get_value_type(node) != fields[field].type) {
        return lines_refuse(lines, error,
                            fields[field].type == G_TYPE_STRING ? _("“%s” must be a name in quotes")
                                                                : _("“%s” must be true or false"),
                            key);
    } else if (fields[field].type == G_TYPE_STRING) {
        *(const char **)place = json_node_get_string(node);
    } else {
        *(bool *)place = json_node_get_boolean(node);
    }
    return TRUE;
}

static gboolean read_type(const Lines *lines, JsonObject *object, RondaInput *input,
                          GError **error) {
    JsonNode *node = json_object_get_member(object, "do");
    if (!node || json_node_get_value_type(node) != G_TYPE_STRING)
        return lines_refuse(lines, error,
                            _("an input needs the key “do”, such as \"do\": \"move\""));
    const char *word = json_node_get_string(node);
    for (RondaInputType type = 0; ronda_input_name(type); type++)
        if (rn_text_distance(word, ronda_input_name(type)) <
            rn_text_distance(word, ronda_input_name(input->type)))
            input->type = type;
    return g_ascii_strcasecmp(word, ronda_input_name(input->type)) == 0 ||
           lines_refuse(lines, error, _("unknown input “%s”; the nearest known is “%s”"), word,
                        ronda_input_name(input->type));
}

static gboolean check_keys(const Lines *lines, JsonObject *object, RondaInputType type,
                           GError **error) {
    g_autoptr(GList) keys = json_object_get_members(object);
    for (GList *item = keys; item; item = item->next) {
        const char *nearest = rn_text_distance(item->data, "do") ? "tick" : "do";
        for (Field field = 0; field < FIELD_COUNT; field++)
            if (key_of(type, field) && rn_text_distance(item->data, key_of(type, field)) <
                                           rn_text_distance(item->data, nearest))
                nearest = key_of(type, field);
        if (!g_str_equal(item->data, nearest))
            return lines_refuse(lines, error, _("unknown key “%s”; the nearest known is “%s”"),
                                (const char *)item->data, nearest);
    }
    return TRUE;
}

static gboolean read_input(const Lines *lines, JsonObject *object, Recording *recording,
                           GError **error) {
    RondaInput input = {0};
    if (!read_type(lines, object, &input, error) || !check_keys(lines, object, input.type, error))
        return FALSE;
    JsonNode *node = json_object_get_member(object, "tick");
    double tick = is_number(node) ? json_node_get_double(node) : -1;
    if (tick < 0 || tick > RONDA_LAST_TICK || tick != floor(tick))
        return lines_refuse(lines, error, _("“tick” must be a whole number, from 0"));
    if (recording_find(recording, (int64_t)tick + 1) < recording->inputs->len)
        return lines_refuse(lines, error, _("tick %.0f comes after a later one; put them in order"),
                            tick);
    for (Field field = 0; field < FIELD_COUNT; field++)
        if (!read_field(lines, object, field, &input, error))
            return FALSE;
    recording_add(recording, (int64_t)tick, &input, lines->number);
    return TRUE;
}

static gboolean read_line(const Lines *lines, const char *line, JsonParser *parser,
                          Recording *recording, GError **error) {
    if (strlen(line) > LINE_LIMIT)
        return lines_refuse(lines, error, _("the line is over the limit of %d bytes"), LINE_LIMIT);
    /* As an array, since the parser would drop a second object on the line without a word. */
    g_autofree char *wrapped = g_strconcat("[", line, "]", NULL);
    JsonArray *values = json_parser_load_from_data(parser, wrapped, -1, NULL)
                            ? json_node_get_array(json_parser_get_root(parser))
                            : NULL;
    if (!values || json_array_get_length(values) != 1 ||
        !JSON_NODE_HOLDS_OBJECT(json_array_get_element(values, 0)))
        return lines_refuse(
            lines, error, _("each line must be one whole JSON object, such as %s"),
            "{\"tick\": 0, \"do\": \"move\", \"player\": \"p1\", \"x\": 0, \"y\": 0}");
    return read_input(lines, json_array_get_object_element(values, 0), recording, error);
}

Recording *inputs_load(const char *path, GError **error) {
    g_auto(Lines) lines = {0};
    if (!lines_open(&lines, path, error))
        return NULL;
    g_autoptr(Recording) recording = recording_new();
    g_autoptr(JsonParser) parser = json_parser_new();
    for (const char *line; (line = lines_next(&lines));)
        if (!read_line(&lines, line, parser, recording, error))
            return NULL;
    return g_steal_pointer(&recording);
}

static void write_field(GString *text, const RondaInput *input, Field field) {
    const char *key = key_of(input->type, field);
    const void *place = (const char *)input + fields[field].offset;
    if (!key)
        return;
    if (fields[field].type == G_TYPE_DOUBLE) {
        if (!fields[field].optional || *(const double *)place != 0)
            json_line_number(text, key, *(const double *)place);
    } else if (fields[field].type == G_TYPE_STRING) {
        const char *name = *(const char *const *)place;
        if (name && *name)
            json_line_string(text, key, name);
    } else if (*(const bool *)place) {
        g_string_append_printf(text, ", \"%s\": true", key);
    }
}

GBytes *inputs_write(const Recording *recording) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < recording->inputs->len; i++) {
        const RecordedInput *recorded = recording_at(recording, i);
        json_line_begin(text, recorded->tick);
        json_line_string(text, "do", ronda_input_name(recorded->input.type));
        for (Field field = 0; field < FIELD_COUNT; field++)
            write_field(text, &recorded->input, field);
        g_string_append(text, "}\n");
    }
    return g_string_free_to_bytes(text);
}
