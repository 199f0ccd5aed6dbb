/* Tiled's XML as tags, from libxml2's SAX parser. */
#include "base/i18n.h"
#include "import/tiled/tags.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

/* Where the parts of an attribute are among the five pointers that libxml2 gives for each. */
enum {
    FIELD_NAME,
    FIELD_VALUE = 3,
    FIELD_END,
    FIELD_COUNT
};

typedef struct Parse {
    Map *map;
    const char *path;
    xmlParserCtxt *parser;
    GInputStream *stream;
    GHashTable *names; /* From libxml2's single copy of a name to the map's. */
    GString *text;
    Tag *open[MAP_NESTING_LIMIT + 1];  /* From a holder of the root inward. */
    Tag **link[MAP_NESTING_LIMIT + 1]; /* Where the next child of each goes. */
    int depth;
    bool in_cell;
} Parse;

static int current_line(const Parse *parse) {
    return xmlSAX2GetLineNumber(parse->parser);
}

static const char *keep_name(Parse *parse, const xmlChar *name) {
    const char *kept = g_hash_table_lookup(parse->names, name);
    if (!kept) {
        kept = map_printf(parse->map, "%s", name);
        g_hash_table_insert(parse->names, (gpointer)name, (gpointer)kept);
    }
    return kept;
}

/* With entities left alone, libxml2 hands over each "&" of an attribute as "&#38;". */
static const char *keep_value(Parse *parse, const xmlChar *start, const xmlChar *end) {
    char *value = rn_new(&parse->map->arena, char, end - start + 1);
    for (char *c = value; start < end; start += *start == '&' ? strlen("&#38;") : 1)
        *c++ = (char)*start;
    return value;
}

static bool holds_cells(const Tag *tag) {
    return tag_is(tag, "data") || tag_is(tag, "chunk");
}

static void add_cell(Parse *parse, int count, const xmlChar **fields) {
    g_string_append_c(parse->text, '0');
    for (int i = 0; i < count; i++, fields += FIELD_COUNT)
        if (xmlStrEqual(fields[FIELD_NAME], BAD_CAST "gid"))
            g_string_append_len(parse->text, (const char *)fields[FIELD_VALUE],
                                fields[FIELD_END] - fields[FIELD_VALUE]);
    g_string_append_c(parse->text, ',');
    parse->in_cell = true;
}

static void on_start(void *context, const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
                     G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int namespace_count,
                     G_GNUC_UNUSED const xmlChar **namespaces, int count,
                     G_GNUC_UNUSED int defaulted, const xmlChar **fields) {
    Parse *parse = context;
    if (parse->depth == MAP_NESTING_LIMIT)
        map_refuse(parse->map, parse->path, current_line(parse),
                   _("it nests deeper than the limit of %d levels"), MAP_NESTING_LIMIT);
    if (parse->in_cell)
        map_refuse(parse->map, parse->path, current_line(parse), _("a cell holds an element"));
    if (!map_goes_on(parse->map)) {
        xmlStopParser(parse->parser);
        return;
    }
    if (holds_cells(parse->open[parse->depth]) && xmlStrEqual(name, BAD_CAST "tile")) {
        add_cell(parse, count, fields);
        return;
    }
    TagAttribute *attributes = rn_new(&parse->map->arena, TagAttribute, count);
    for (int i = 0; i < count; i++, fields += FIELD_COUNT)
        attributes[i] = (TagAttribute){keep_name(parse, fields[FIELD_NAME]),
                                       keep_value(parse, fields[FIELD_VALUE], fields[FIELD_END])};
    Tag *tag = rn_new(&parse->map->arena, Tag, 1);
    *tag = (Tag){.name = keep_name(parse, name),
                 .attributes = attributes,
                 .attribute_count = count,
                 .line = current_line(parse)};
    *parse->link[parse->depth] = tag;
    parse->link[parse->depth++] = &tag->next;
    parse->open[parse->depth] = tag;
    parse->link[parse->depth] = &tag->first_child;
    g_string_truncate(parse->text, 0);
}

static void on_end(void *context, G_GNUC_UNUSED const xmlChar *name,
                   G_GNUC_UNUSED const xmlChar *prefix, G_GNUC_UNUSED const xmlChar *uri) {
    Parse *parse = context;
    if (parse->in_cell) {
        parse->in_cell = false;
        return;
    }
    Tag *tag = parse->open[parse->depth--];
    if (parse->text->len && !tag->first_child)
        tag->text = map_text(parse->map, parse->text->str, parse->text->len);
    g_string_truncate(parse->text, 0);
}

static void on_text(void *context, const xmlChar *text, int length) {
    Parse *parse = context;
    g_string_append_len(parse->text, (const char *)text, length);
}

/* Old maps have a DOCTYPE, which is harmless while it declares nothing. */
static void on_entity(void *context, G_GNUC_UNUSED const xmlChar *name, G_GNUC_UNUSED int type,
                      G_GNUC_UNUSED const xmlChar *public_id,
                      G_GNUC_UNUSED const xmlChar *system_id, G_GNUC_UNUSED xmlChar *content) {
    Parse *parse = context;
    map_refuse(parse->map, parse->path, current_line(parse),
               _("its DOCTYPE declares an entity, which no map does"));
    xmlStopParser(parse->parser);
}

static void on_error(void *context, ParserError *error) {
    Parse *parse = context;
    if (error->level < XML_ERR_ERROR)
        return;
    /* An error with no parser comes from the middle of a refill, when the input's pointers are
     * stale. */
    const xmlParserInput *input = error->ctxt && parse->parser ? parse->parser->input : NULL;
    bool at_end = input && !memchr(input->cur, '>', input->end - input->cur) &&
                  !g_input_stream_skip(parse->stream, 1, NULL, NULL);
    g_autofree char *cause = g_strdup(error->message ? error->message : "");
    if (at_end && error->code != XML_ERR_TAG_NAME_MISMATCH && error->code != XML_ERR_DOCUMENT_END)
        map_refuse(parse->map, parse->path, error->line, _("the file is cut off"));
    else
        map_refuse(parse->map, parse->path, error->line, _("the XML is not well formed: %s"),
                   g_strdelimit(g_strchomp(cause), "\n", ' '));
}

static int on_read(void *stream, char *buffer, int size) {
    return (int)g_input_stream_read(stream, buffer, size, NULL, NULL);
}

const Tag *tags_from_xml(Map *map, const char *path, GBytes *contents) {
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(contents);
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Tag holder = {.name = ""};
    Parse parse = {map, path, NULL, stream, names, text, {&holder}, {&holder.first_child}};
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .ignorableWhitespace = on_text,
                             .cdataBlock = on_text,
                             .entityDecl = on_entity,
                             .serror = on_error};
    xmlInitParser();
    xmlSetStructuredErrorFunc(&parse, on_error);
    parse.parser =
        xmlCreateIOParserCtxt(&handler, &parse, on_read, NULL, stream, XML_CHAR_ENCODING_NONE);
    xmlCtxtUseOptions(parse.parser, XML_PARSE_NONET | XML_PARSE_HUGE);
    if (xmlParseDocument(parse.parser) != 0)
        map_refuse(map, path, 0, _("the XML is not well formed: %s"), "?");
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(parse.parser->myDoc);
    xmlFreeParserCtxt(parse.parser);
    return map->error ? NULL : holder.first_child;
}
