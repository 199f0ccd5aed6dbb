/* Writing a level in its canonical form: one element a line, attributes in the table's order. */
#include "level/writer.h"

#include "base/number.h"

typedef struct Writer {
    const RondaAllocator *allocator;
    RN_ARRAY(char) bytes;
    unsigned left_out; /* Traits. */
    bool escapes;
    bool failed;
} Writer;

static inline void put_bytes(Writer *writer, const char *bytes, size_t length) {
    if (!rn_reserve(writer->allocator, &writer->bytes, writer->bytes.count + (int64_t)length + 1)) {
        writer->failed = true;
        return;
    }
    /* NOLINTNEXTLINE(clang-analyzer-core.*): what has room is not NULL. */
    memcpy(writer->bytes.items + writer->bytes.count, bytes, length);
    writer->bytes.count += (int32_t)length;
}

static inline void put(Writer *writer, const char *string) {
    put_bytes(writer, string, strlen(string));
}

static void put_number(Writer *writer, double number) {
    RnNumberText text = rn_number_text(number);
    put_bytes(writer, text.text, (size_t)text.length);
}

/* Tabs and line ends are escaped too, or a parser would read them back as spaces. */
static void put_escaped(Writer *writer, const char *text) {
    static const char special[] = "&<>\"\t\n\r";
    static const char *const escapes[] = {"&amp;", "&lt;",  "&gt;", "&quot;",
                                          "&#9;",  "&#10;", "&#13;"};
    while (*text) {
        size_t plain = strcspn(text, special);
        put_bytes(writer, text, plain);
        text += plain;
        if (*text)
            put(writer, escapes[strchr(special, *text++) - special]);
    }
}

static void put_value(Writer *writer, const RnValue *value) {
    RnType type = rn_attributes[value->attribute].type;
    if (type == RN_TYPE_FLAG) {
        put(writer, value->number ? "true" : "false");
    } else if (rn_type_is_number(type)) {
        put_number(writer, value->number);
    } else if (rn_type_is_text(type)) {
        (writer->escapes ? put_escaped : put)(writer, value->text);
    } else {
        for (int32_t i = 0; i < value->count; i++) {
            put(writer, i ? " " : "");
            put_number(writer, value->points[i].x);
            put(writer, ",");
            put_number(writer, value->points[i].y);
        }
    }
}

static void put_start_tag(Writer *writer, const RondaElement *element) {
    put(writer, "<");
    put(writer, rn_kinds[element->kind].name);
    for (int i = 0; i < element->value_count; i++) {
        const RnAttributeRow *row = &rn_attributes[element->values[i].attribute];
        if (row->traits & writer->left_out)
            continue;
        put(writer, " ");
        put(writer, row->name);
        put(writer, "=\"");
        put_value(writer, &element->values[i]);
        put(writer, "\"");
    }
}

static void put_indent(Writer *writer, int depth) {
    for (int i = 0; i < depth; i++)
        put(writer, "  ");
}

static const RondaElement *first_written(const Writer *writer, const RondaElement *element) {
    while (element && rn_kinds[element->kind].traits & writer->left_out)
        element = element->next;
    return element;
}

static void put_children(Writer *writer, const RondaElement *parent, int depth) {
    for (const RondaElement *element = first_written(writer, parent->first_child); element;
         element = first_written(writer, element->next)) {
        put_indent(writer, depth);
        if (rn_kinds[element->kind].traits & RN_VERBATIM) {
            put(writer, rn_string(element, RN_CONTENT));
            put(writer, "\n");
        } else if (first_written(writer, element->first_child)) {
            put_start_tag(writer, element);
            put(writer, ">\n");
            put_children(writer, element, depth + 1);
            put_indent(writer, depth);
            put(writer, "</");
            put(writer, rn_kinds[element->kind].name);
            put(writer, ">\n");
        } else {
            put_start_tag(writer, element);
            put(writer, "/>\n");
        }
    }
}

static char *finish(Writer *writer) {
    put_bytes(writer, "", 1);
    if (!writer->failed)
        return writer->bytes.items;
    rn_free(writer->allocator, writer->bytes.items);
    return NULL;
}

char *rn_level_write(const RondaLevel *level, RnAudience audience, size_t *length) {
    Writer writer = {.allocator = &level->arena.allocator,
                     .left_out = audience == RN_FOR_GAME ? RN_EDITOR_ONLY : 0,
                     .escapes = true};
    put(&writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    put_children(&writer, level->file, 0);
    if (length)
        *length = (size_t)writer.bytes.count;
    return finish(&writer);
}

char *rn_value_write(const RondaLevel *level, const RnValue *value) {
    Writer writer = {.allocator = &level->arena.allocator};
    put_value(&writer, value);
    return finish(&writer);
}
