/* Bytes in, a level out: libxml2's SAX parser feeding the reader. */
#include "base/error.h"
#include "base/number.h"
#include "load/events.h"
#include "xml/sax.h"

typedef struct LevelParse {
    RnSax sax;
    RnReader reader;
    RondaAllocator allocator;
    RnArena scratch;
    RN_ARRAY(RnRawAttribute) attributes;
} LevelParse;

static void go_on_if(LevelParse *parse, bool wanted) {
    if (!wanted)
        xmlStopParser(parse->sax.parser);
}

static void refuse(LevelParse *parse, RondaErrorCode code) {
    go_on_if(parse, rn_reader_refuse(&parse->reader, rn_sax_line(&parse->sax), code, NULL));
}

static const char *join(LevelParse *parse, const char *first, const char *second,
                        const char *third) {
    size_t lengths[] = {strlen(first), strlen(second), strlen(third)};
    char *joined = rn_new(&parse->scratch, char, lengths[0] + lengths[1] + lengths[2] + 1);
    if (!joined)
        return "";
    memcpy(joined, first, lengths[0]);
    memcpy(joined + lengths[0], second, lengths[1]);
    memcpy(joined + lengths[0] + lengths[1], third, lengths[2]);
    return joined;
}

static const char *qualified(LevelParse *parse, const xmlChar *prefix, const xmlChar *name) {
    return prefix ? join(parse, (const char *)prefix, ":", (const char *)name) : (const char *)name;
}

/* Most values need no copy: one that still ends at its quote is as the file has it. */
static RnText value_of(LevelParse *parse, const xmlChar *const *fields) {
    RnText text = {(const char *)fields[RN_SAX_VALUE],
                   (size_t)(fields[RN_SAX_VALUE_END] - fields[RN_SAX_VALUE])};
    bool is_escaped = !*fields[RN_SAX_VALUE_END] && memchr(text.start, '&', text.length);
    char *copy = is_escaped ? rn_new(&parse->scratch, char, text.length) : NULL;
    return copy ? (RnText){copy, rn_sax_copy_value(copy, fields)} : text;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                     const xmlChar **fields) {
    (void)uri, (void)defaulted;
    LevelParse *parse = context;
    if (!rn_reserve(&parse->allocator, &parse->attributes, count + 1)) {
        refuse(parse, RONDA_ERROR_OUT_OF_MEMORY);
        return;
    }
    const xmlChar *rest = parse->sax.parser->input->cur;
    if (!parse->sax.unread.length && (!rest[0] || (rest[0] == '/' && !rest[1])))
        return; /* The file ends within this tag, as libxml2 will say next. */
    RnRawAttribute *attributes = parse->attributes.items;
    for (int i = 0; i < count; i++, fields += RN_SAX_FIELD_COUNT)
        attributes[i] = (RnRawAttribute){
            qualified(parse, fields[RN_SAX_PREFIX], fields[RN_SAX_NAME]), value_of(parse, fields)};
    if (namespace_count) /* The format has none, so the reader refuses this as unknown. */
        attributes[count++] = (RnRawAttribute){
            namespaces[0] ? qualified(parse, BAD_CAST "xmlns", namespaces[0]) : "xmlns", {"", 0}};

    const char *whole_name = qualified(parse, prefix, name);
    if (parse->scratch.failed)
        refuse(parse, RONDA_ERROR_OUT_OF_MEMORY);
    else
        go_on_if(parse, rn_reader_open(&parse->reader, whole_name, attributes, count,
                                       rn_sax_line(&parse->sax)));
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    LevelParse *parse = context;
    go_on_if(parse, rn_reader_close(&parse->reader));
}

/* libxml2 2.9 goes on reading its buffer after this call, so it must not be stopped from here. */
static void on_text(void *context, const xmlChar *text, int length) {
    LevelParse *parse = context;
    RnText piece = {(const char *)text, (size_t)length};
    if (rn_text_trim(piece).length)
        rn_reader_text(&parse->reader, piece, rn_sax_line(&parse->sax));
}

static void keep_markup(LevelParse *parse, const char *start, const char *text, const char *end) {
    const char *markup = join(parse, start, text, end);
    if (parse->scratch.failed)
        refuse(parse, RONDA_ERROR_OUT_OF_MEMORY);
    rn_reader_verbatim(&parse->reader, rn_text(markup));
}

static void on_comment(void *context, const xmlChar *text) {
    keep_markup(context, "<!--", text ? (const char *)text : "", "-->");
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *data) {
    const char *name = (const char *)target;
    keep_markup(context, "<?", data ? join(context, name, " ", (const char *)data) : name, "?>");
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    refuse(context, RONDA_ERROR_DOCTYPE);
}

static void on_fault(void *context, const RnSaxFault *fault) {
    RnReader *reader = &((LevelParse *)context)->reader;
    bool in_level = reader->depth > 0;
    if (fault->marker)
        rn_reader_refuse(reader, fault->line, RONDA_ERROR_CONFLICT_MARKER, fault->marker);
    else if (fault->code != RONDA_ERROR_CUT_OFF_FILE)
        rn_reader_refuse(reader, fault->line, fault->code,
                         fault->code == RONDA_ERROR_MALFORMED_XML ? fault->cause : NULL);
    else if (in_level || !reader->elements[RN_KIND_LEVEL])
        rn_reader_refuse(reader, fault->line, fault->code,
                         rn_kinds[in_level ? reader->open->kind : RN_KIND_LEVEL].name);
    else
        rn_reader_refuse(reader, fault->line, RONDA_ERROR_MALFORMED_XML, fault->cause);
}

static const xmlSAXHandler handler = {.startElementNs = on_start,
                                      .endElementNs = on_end,
                                      .characters = on_text,
                                      .ignorableWhitespace = on_text,
                                      .cdataBlock = on_text,
                                      .comment = on_comment,
                                      .processingInstruction = on_instruction,
                                      .internalSubset = on_doctype};

RondaLevel *ronda_level_parse(const void *bytes, size_t size, const char *name,
                              const RondaLevelOptions *options, RondaError *error) {
    RondaLevelOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    LevelParse parse = {.sax = {{bytes, size}, on_fault},
                        .allocator = known.allocator,
                        .scratch = {.allocator = known.allocator}};
    RnReader *reader = &parse.reader;
    if (rn_reader_begin(reader, &known.allocator) && bytes && size) {
        if (size > (size_t)RN_FILE_LIMIT_MIB << 20)
            rn_reader_refuse(reader, 0, RONDA_ERROR_FILE_LIMIT,
                             rn_limit_text(RN_FILE_LIMIT_MIB).text);
        else
            rn_sax_parse(&parse.sax, handler);
    }
    rn_arena_free(&parse.scratch);
    rn_free(&parse.allocator, parse.attributes.items);
    return rn_load_end(reader, name, error);
}
