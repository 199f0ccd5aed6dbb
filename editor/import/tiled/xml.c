/* Tiled's XML as tags, from libxml2's SAX parser. */
#include "base/i18n.h"
#include "import/tiled/tags.h"
#include "xml/sax.h"

typedef struct Parse {
    RnSax sax;
    Map *map;
    const char *path;
    GHashTable *names; /* From libxml2's single copy of a name to the map's. */
    GString *text;
    Tag *open[MAP_NESTING_LIMIT + 1];  /* From a holder of the root inward. */
    Tag **link[MAP_NESTING_LIMIT + 1]; /* Where the next child of each goes. */
    int depth;
    bool in_cell;
} Parse;

static const char *keep_name(Parse *parse, const xmlChar *name) {
    const char *kept = g_hash_table_lookup(parse->names, name);
    if (!kept) {
        kept = map_printf(parse->map, "%s", name);
        g_hash_table_insert(parse->names, (gpointer)name, (gpointer)kept);
    }
    return kept;
}

static const char *keep_value(Parse *parse, const xmlChar *const *fields) {
    char *value =
        rn_new(&parse->map->arena, char, fields[RN_SAX_VALUE_END] - fields[RN_SAX_VALUE] + 1);
    rn_sax_copy_value(value, fields);
    return value;
}

static bool holds_cells(const Tag *tag) {
    return tag_is(tag, "data") || tag_is(tag, "chunk");
}

static void add_cell(Parse *parse, int count, const xmlChar **fields) {
    g_string_append_c(parse->text, '0');
    for (int i = 0; i < count; i++, fields += RN_SAX_FIELD_COUNT)
        if (xmlStrEqual(fields[RN_SAX_NAME], BAD_CAST "gid"))
            g_string_append_len(parse->text, (const char *)fields[RN_SAX_VALUE],
                                fields[RN_SAX_VALUE_END] - fields[RN_SAX_VALUE]);
    g_string_append_c(parse->text, ',');
    parse->in_cell = true;
}

static void on_start(void *context, const xmlChar *name, G_GNUC_UNUSED const xmlChar *prefix,
                     G_GNUC_UNUSED const xmlChar *uri, G_GNUC_UNUSED int namespace_count,
                     G_GNUC_UNUSED const xmlChar **namespaces, int count,
                     G_GNUC_UNUSED int defaulted, const xmlChar **fields) {
    Parse *parse = context;
    if (parse->depth == MAP_NESTING_LIMIT)
        map_refuse(parse->map, parse->path, rn_sax_line(&parse->sax),
                   _("it nests deeper than the limit of %d levels"), MAP_NESTING_LIMIT);
    if (parse->in_cell)
        map_refuse(parse->map, parse->path, rn_sax_line(&parse->sax), _("a cell holds an element"));
    if (!map_goes_on(parse->map)) {
        xmlStopParser(parse->sax.parser);
        return;
    }
    if (holds_cells(parse->open[parse->depth]) && xmlStrEqual(name, BAD_CAST "tile")) {
        add_cell(parse, count, fields);
        return;
    }
    TagAttribute *attributes = rn_new(&parse->map->arena, TagAttribute, count);
    for (int i = 0; i < count; i++, fields += RN_SAX_FIELD_COUNT)
        attributes[i] =
            (TagAttribute){keep_name(parse, fields[RN_SAX_NAME]), keep_value(parse, fields)};
    Tag *tag = rn_new(&parse->map->arena, Tag, 1);
    *tag = (Tag){.name = keep_name(parse, name),
                 .attributes = attributes,
                 .attribute_count = count,
                 .line = rn_sax_line(&parse->sax)};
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
    map_refuse(parse->map, parse->path, rn_sax_line(&parse->sax),
               _("its DOCTYPE declares an entity, which no map does"));
    xmlStopParser(parse->sax.parser);
}

static void on_fault(void *context, const RnSaxFault *fault) {
    Parse *parse = context;
    if (fault->code == RONDA_ERROR_CUT_OFF_FILE || fault->code == RONDA_ERROR_EMPTY_FILE)
        map_refuse(parse->map, parse->path, fault->line, _("the file is cut off"));
    else
        map_refuse(parse->map, parse->path, fault->line, _("the XML is not well formed: %s"),
                   fault->cause);
}

const Tag *tags_from_xml(Map *map, const char *path, GBytes *contents) {
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_autoptr(GString) text = g_string_new(NULL);
    Tag holder = {.name = ""};
    RnText bytes = {g_bytes_get_data(contents, NULL), g_bytes_get_size(contents)};
    Parse parse = {{bytes, on_fault}, map, path, names, text, {&holder}, {&holder.first_child}};
    rn_sax_parse(&parse.sax, (xmlSAXHandler){.startElementNs = on_start,
                                             .endElementNs = on_end,
                                             .characters = on_text,
                                             .ignorableWhitespace = on_text,
                                             .cdataBlock = on_text,
                                             .entityDecl = on_entity});
    return map->error ? NULL : holder.first_child;
}
