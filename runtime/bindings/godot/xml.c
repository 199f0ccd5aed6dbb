/* Feeding the runtime's reader from Godot's own XML parser, so that a game ships no libxml2. */
#include "level.h"

#include <string.h>

/* Of XMLParser.NodeType. */
enum {
    XML_ELEMENT = 1,
    XML_END = 2,
    XML_TEXT = 3,
    XML_CDATA = 5,
    XML_UNKNOWN = 6,
};

enum {
    FILE_LIMIT_MIB = 256,
};

typedef struct GdParsing {
    RondaReader *reader;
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

static bool open_element(GdParsing *parsing, int32_t line) {
    GdValue parser = parsing->parser, name = GD_ASK(parser, "get_node_name");
    int32_t count = (int32_t)gd_to_int(GD_ASK(parser, "get_attribute_count"));
    const char **attributes = gd_scratch(2 * (size_t)count, sizeof *attributes);
    for (int32_t i = 0; i < count; i++) {
        attributes[2 * i] = gd_to_text(GD_CALL(parser, "get_attribute_name", gd_int(i)));
        attributes[2 * i + 1] = gd_to_text(GD_CALL(parser, "get_attribute_value", gd_int(i)));
    }
    if (!ronda_reader_open(parsing->reader, gd_to_text(name), attributes, count, line))
        return false;
    if (gd_to_bool(GD_ASK(parser, "is_empty")))
        return ronda_reader_close(parsing->reader);
    GD_CALL(parsing->open, "append", name);
    return true;
}

static bool refuse(GdParsing *parsing, RondaErrorCode code, const char *detail, int32_t line) {
    ronda_reader_refuse(parsing->reader, code, detail, line);
    return false;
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

static bool is_utf8(GdValue bytes) {
    return gd_equal(GD_ASK(GD_ASK(bytes, "get_string_from_utf8"), "to_utf8_buffer"), bytes);
}

/* At the end of a file the parser reports success once more, with the piece that it had before. */
static void parse(GdParsing *parsing) {
    for (int64_t former = -1; read_next(parsing->parser);) {
        int64_t offset = gd_to_int(GD_ASK(parsing->parser, "get_node_offset"));
        size_t scope = gd_enter();
        bool goes_on = offset == former || feed(parsing);
        gd_leave(scope);
        if (!goes_on)
            return;
        former = offset;
    }
}

RondaLevel *read_level(GdValue bytes, const char *name) {
    GdParsing parsing = {ronda_reader_new(NULL), .open = gd_empty(GD_TYPE(ARRAY))};
    bytes = without_mark(bytes);
    if (!gd_size(bytes)) {
        refuse(&parsing, RONDA_ERROR_EMPTY_FILE, NULL, 0);
    } else if (gd_size(bytes) > (int64_t)FILE_LIMIT_MIB << 20) {
        refuse(&parsing, RONDA_ERROR_FILE_LIMIT, gd_format("%d", FILE_LIMIT_MIB), 0);
    } else if (!is_utf8(bytes)) {
        refuse(&parsing, RONDA_ERROR_NOT_UTF8, NULL, 0);
    } else {
        parsing.parser = parser_of(bytes);
        parse(&parsing);
    }
    RondaError error;
    RondaLevel *level = ronda_reader_finish(parsing.reader, name, &error);
    if (!level)
        gd_fail(error.message);
    return level;
}
