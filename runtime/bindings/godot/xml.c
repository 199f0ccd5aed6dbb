/* Feeding the runtime's reader from Godot's own XML parser, so that a game ships no libxml2. */
#include "level.h"

#include <string.h>

/* Of XMLParser.NodeType. */
enum {
    XML_ELEMENT = 1,
    XML_END = 2,
    XML_TEXT = 3,
    XML_CDATA = 5,
};

enum {
    FILE_LIMIT_MIB = 256,
    ATTRIBUTE_LIMIT = 256, /* More than any element has, so the reader refuses the rest. */
};

typedef struct GdParsing {
    RondaReader *reader;
    const char *text;
    GdValue parser;
    GdValue open; /* The names of the open elements, since Godot matches no end tag to its start. */
} GdParsing;

static const char *ask_text(GdValue parser, const char *method) {
    return gd_to_text(GD_ASK(parser, method));
}

static bool read_next(GdValue parser) {
    return gd_to_int(GD_ASK(parser, "read")) == 0;
}

static GdValue parser_of(GdValue bytes) {
    GdValue parser = gd_new("XMLParser");
    GD_CALL(parser, "open_buffer", bytes);
    return parser;
}

bool looks_like_level(GdValue bytes) {
    if (!gd_size(bytes))
        return false;
    GdValue parser = parser_of(bytes);
    while (read_next(parser))
        if (gd_to_int(GD_ASK(parser, "get_node_type")) == XML_ELEMENT)
            return strcmp(ask_text(parser, "get_node_name"), "level") == 0;
    return false;
}

static bool refuse(GdParsing *parsing, RondaErrorCode code, const char *detail, int32_t line) {
    ronda_reader_refuse(parsing->reader, code, detail, line);
    return false;
}

static const char *past_space(const char *text) {
    return text + strspn(text, " \t\r\n");
}

/* Godot reads on to the next quote wherever that is, and so would take one attribute's value for
 * another's. This walks the tag as it was written, and returns the first that is amiss, or NULL. */
static const char *misread_attribute(const char *tag, const char **attributes, int32_t count) {
    tag = past_space(tag);
    tag += strcspn(tag, " \t\r\n/>");
    for (int32_t i = 0; i < count; i++) {
        const char *name = attributes[2 * i];
        for (int32_t former = 0; former < i && former < ATTRIBUTE_LIMIT; former++)
            if (strcmp(attributes[2 * former], name) == 0)
                return name;
        tag = past_space(tag);
        if (strncmp(tag, name, strlen(name)) != 0 || *(tag = past_space(tag + strlen(name))) != '=')
            return name;
        tag = past_space(tag + 1);
        if ((*tag != '"' && *tag != '\'') || !(tag = strchr(tag + 1, *tag)))
            return name;
        tag++;
    }
    return NULL;
}

static bool open_element(GdParsing *parsing, int32_t line) {
    GdValue parser = parsing->parser, name = GD_ASK(parser, "get_node_name");
    int32_t count = (int32_t)gd_to_int(GD_ASK(parser, "get_attribute_count"));
    const char **attributes = gd_scratch(2 * (size_t)count, sizeof *attributes);
    for (int32_t i = 0; i < count; i++) {
        attributes[2 * i] = gd_to_text(GD_CALL(parser, "get_attribute_name", gd_int(i)));
        attributes[2 * i + 1] = gd_to_text(GD_CALL(parser, "get_attribute_value", gd_int(i)));
    }
    const char *tag = parsing->text + gd_to_int(GD_ASK(parser, "get_node_offset"));
    const char *amiss = misread_attribute(tag, attributes, count);
    if (amiss)
        return refuse(parsing, RONDA_ERROR_MALFORMED_XML,
                      gd_format("“%s” must stand once, with a value in quotes", amiss), line);
    if (!ronda_reader_open(parsing->reader, gd_to_text(name), attributes, count, line))
        return false;
    if (gd_to_bool(GD_ASK(parser, "is_empty")))
        return ronda_reader_close(parsing->reader);
    GD_CALL(parsing->open, "append", name);
    return true;
}

static bool close_element(GdParsing *parsing, int32_t line) {
    GdValue name = GD_ASK(GD_ASK(parsing->parser, "get_node_name"), "strip_edges");
    if (gd_equal(GD_ASK(parsing->open, "pop_back"), name))
        return ronda_reader_close(parsing->reader);
    return refuse(parsing, RONDA_ERROR_MALFORMED_XML,
                  gd_format("</%s> does not close the open element", gd_to_text(name)), line);
}

/* Godot's lines count from 0, and are those that each piece ends on. */
static bool feed(GdParsing *parsing) {
    GdValue parser = parsing->parser;
    int32_t line = (int32_t)gd_to_int(GD_ASK(parser, "get_current_line")) + 1;
    switch (gd_to_int(GD_ASK(parser, "get_node_type"))) {
    case XML_ELEMENT:
        return open_element(parsing, line);
    case XML_END:
        return close_element(parsing, line);
    case XML_TEXT:
        return ronda_reader_text(parsing->reader, ask_text(parser, "get_node_data"), line);
    case XML_CDATA:
        return ronda_reader_text(parsing->reader, ask_text(parser, "get_node_name"), line);
    default:
        return strncmp(ask_text(parser, "get_node_name"), "DOCTYPE", strlen("DOCTYPE")) != 0 ||
               refuse(parsing, RONDA_ERROR_DOCTYPE, NULL, line);
    }
}

static GdValue without_mark(GdValue bytes) {
    size_t size;
    const uint8_t *start = gd_to_bytes(bytes, &size);
    bool is_marked = size >= 3 && memcmp(start, "\xEF\xBB\xBF", 3) == 0;
    return is_marked ? GD_CALL(bytes, "slice", gd_int(3)) : bytes;
}

/* Godot's parser takes white space at the very end for the last tag over again. */
static void parse(GdParsing *parsing, GdValue bytes) {
    GdValue text = GD_ASK(bytes, "get_string_from_utf8");
    if (!gd_equal(GD_ASK(text, "to_utf8_buffer"), bytes)) {
        refuse(parsing, RONDA_ERROR_NOT_UTF8, NULL, 0);
        return;
    }
    text = GD_CALL(text, "strip_edges", gd_bool(false));
    parsing->text = gd_to_text(text);
    if (!*parsing->text) {
        refuse(parsing, RONDA_ERROR_EMPTY_FILE, NULL, 0);
        return;
    }
    parsing->parser = parser_of(GD_ASK(text, "to_utf8_buffer"));
    for (bool goes_on = true; goes_on;) {
        size_t scope = gd_enter();
        goes_on = read_next(parsing->parser) && feed(parsing);
        gd_leave(scope);
    }
}

RondaLevel *read_level(GdValue bytes, const char *name) {
    GdParsing parsing = {ronda_reader_new(NULL), .open = gd_empty(GD_TYPE(ARRAY))};
    if (gd_size(bytes) > (int64_t)FILE_LIMIT_MIB << 20)
        refuse(&parsing, RONDA_ERROR_FILE_LIMIT, gd_format("%d", FILE_LIMIT_MIB), 0);
    else
        parse(&parsing, without_mark(bytes));
    RondaError error;
    RondaLevel *level = ronda_reader_finish(parsing.reader, name, &error);
    if (!level)
        gd_fail(error.message);
    return level;
}
