/* Bytes in, a level out: libxml2's SAX parser feeding the reader. */
#include "base/error.h"
#include "base/number.h"
#include "load/events.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/parserInternals.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct Parse {
    RnReader reader;
    xmlParserCtxt *parser;
    RnText unread;
    RondaAllocator allocator;
    RnArena scratch;
    RN_ARRAY(RnRawAttribute) attributes;
} Parse;

static int current_line(const Parse *parse) {
    return xmlSAX2GetLineNumber(parse->parser);
}

static void go_on_if(Parse *parse, bool wanted) {
    if (!wanted)
        xmlStopParser(parse->parser);
}

static void refuse(Parse *parse, RondaErrorCode code) {
    go_on_if(parse, rn_reader_refuse(&parse->reader, current_line(parse), code, NULL));
}

/* Joins two strings, or gives the second alone where the first is NULL. */
static const char *join(Parse *parse, const xmlChar *first, char between, const xmlChar *second) {
    if (!first)
        return (const char *)second;
    size_t length = strlen((const char *)first);
    size_t more = strlen((const char *)second);
    char *joined = rn_new(&parse->scratch, char, length + more + 2);
    if (!joined)
        return "";
    memcpy(joined, first, length);
    joined[length] = between;
    memcpy(joined + length + 1, second, more + 1);
    return joined;
}

/* With entities left alone, libxml2 hands over each "&" of an attribute as "&#38;". */
static RnText restore_ampersands(Parse *parse, const xmlChar *start, const xmlChar *end) {
    RnText text = {(const char *)start, (size_t)(end - start)};
    char *copy =
        memchr(start, '&', text.length) ? rn_new(&parse->scratch, char, text.length) : NULL;
    if (!copy)
        return text;
    text = (RnText){copy, 0};
    for (const xmlChar *c = start; c < end; c += *c == '&' ? sizeof "&#38;" - 1 : 1)
        copy[text.length++] = (char)*c;
    return text;
}

static void on_start(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int count, int defaulted,
                     const xmlChar **fields) {
    (void)uri, (void)defaulted;
    Parse *parse = context;
    if (!rn_reserve(&parse->allocator, &parse->attributes, count + 1)) {
        refuse(parse, RONDA_ERROR_OUT_OF_MEMORY);
        return;
    }
    const xmlChar *rest = parse->parser->input->cur;
    if (!parse->unread.length && (!rest[0] || (rest[0] == '/' && !rest[1])))
        return; /* The file ends within this tag, as libxml2 will say next. */
    RnRawAttribute *attributes = parse->attributes.items;
    for (int i = 0; i < count; i++, fields += 5)
        attributes[i] = (RnRawAttribute){join(parse, fields[1], ':', fields[0]),
                                         restore_ampersands(parse, fields[3], fields[4])};
    if (namespace_count) /* The format has none, so the reader refuses this as unknown. */
        attributes[count++] = (RnRawAttribute){
            namespaces[0] ? join(parse, BAD_CAST "xmlns", ':', namespaces[0]) : "xmlns", {"", 0}};

    const char *whole_name = join(parse, prefix, ':', name);
    if (parse->scratch.failed)
        refuse(parse, RONDA_ERROR_OUT_OF_MEMORY);
    else
        go_on_if(parse, rn_reader_open(&parse->reader, whole_name, attributes, count,
                                       current_line(parse)));
}

static void on_end(void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)name, (void)prefix, (void)uri;
    Parse *parse = context;
    go_on_if(parse, rn_reader_close(&parse->reader));
}

/* libxml2 2.9 goes on reading its buffer after this call, so it must not be stopped from here. */
static void on_text(void *context, const xmlChar *text, int length) {
    Parse *parse = context;
    rn_reader_text(&parse->reader, (RnText){(const char *)text, (size_t)length},
                   current_line(parse));
}

static void on_comment(void *context, const xmlChar *text) {
    Parse *parse = context;
    rn_reader_verbatim(&parse->reader, RN_KIND_COMMENT, rn_text(text ? (const char *)text : ""));
}

static void on_instruction(void *context, const xmlChar *target, const xmlChar *data) {
    Parse *parse = context;
    const char *content = data ? join(parse, target, ' ', data) : (const char *)target;
    if (parse->scratch.failed)
        refuse(parse, RONDA_ERROR_OUT_OF_MEMORY);
    rn_reader_verbatim(&parse->reader, RN_KIND_INSTRUCTION, rn_text(content));
}

static void on_doctype(void *context, const xmlChar *name, const xmlChar *public_id,
                       const xmlChar *system_id) {
    (void)name, (void)public_id, (void)system_id;
    refuse(context, RONDA_ERROR_DOCTYPE);
}

static const char *marker_on_line(const xmlParserInput *input) {
    const xmlChar *line = input->cur;
    while (line > input->base && line[-1] != '\n')
        line--;
    return rn_conflict_marker(rn_text_trim((RnText){(const char *)line, input->end - line}));
}

/* Says in a designer's words what libxml2 stumbled on, where the cause is a common one. */
static void on_error(void *context, ParserError *error) {
    Parse *parse = context;
    if (error->level < XML_ERR_ERROR || !parse->parser || !parse->parser->input)
        return;
    const xmlParserInput *input = parse->parser->input;
    /* An error with no parser comes from the middle of a refill, when the input's pointers are
     * stale. */
    const char *marker = error->ctxt ? marker_on_line(input) : NULL;
    bool at_end =
        error->ctxt && !parse->unread.length && !memchr(input->cur, '>', input->end - input->cur);
    bool in_level = parse->reader.depth > 0;

    char cause[sizeof *parse->reader.error.details];
    RnText message = rn_text(error->message ? error->message : "");
    if (error->code == XML_ERR_INVALID_ENCODING) /* Newer releases do not say what is expected. */
        message = rn_text("some bytes are not in the declared encoding, which is UTF-8 by default");
    message.length = strcspn(message.start, "\n");
    rn_text_copy(cause, sizeof cause, message);
    RnReader *reader = &parse->reader;
    if (error->code == XML_ERR_NO_MEMORY)
        rn_reader_refuse(reader, 0, RONDA_ERROR_OUT_OF_MEMORY, NULL);
    else if (marker)
        rn_reader_refuse(reader, input->line, RONDA_ERROR_CONFLICT_MARKER, marker);
    else if (error->code == XML_ERR_DOCUMENT_EMPTY && input->cur == input->end)
        rn_reader_refuse(reader, 0, RONDA_ERROR_EMPTY_FILE, NULL);
    else if (at_end && error->code != XML_ERR_DOCUMENT_EMPTY &&
             error->code != XML_ERR_TAG_NAME_MISMATCH &&
             (in_level || !reader->elements[RN_KIND_LEVEL]))
        rn_reader_refuse(reader, input->line, RONDA_ERROR_CUT_OFF_FILE,
                         rn_kinds[in_level ? reader->open->kind : RN_KIND_LEVEL].name);
    else
        rn_reader_refuse(reader, input->line, RONDA_ERROR_MALFORMED_XML, cause);
}

/* Handing the bytes over in pieces spares libxml2 its own copy of them all. */
static int on_read(void *context, char *buffer, int size) {
    Parse *parse = context;
    size_t length = parse->unread.length < (size_t)size ? parse->unread.length : (size_t)size;
    memcpy(buffer, parse->unread.start, length);
    parse->unread = (RnText){parse->unread.start + length, parse->unread.length - length};
    return (int)length;
}

static void run_parser(Parse *parse) {
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = on_start,
                             .endElementNs = on_end,
                             .characters = on_text,
                             .ignorableWhitespace = on_text,
                             .cdataBlock = on_text,
                             .comment = on_comment,
                             .processingInstruction = on_instruction,
                             .internalSubset = on_doctype,
                             .serror = on_error};
    xmlInitParser();
    /* Errors of encoding and memory bypass the handler, and would be printed. This setting is the
     * thread's. */
    xmlStructuredErrorFunc host_handler = xmlStructuredError;
    void *host_context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(parse, on_error);
    parse->parser =
        xmlCreateIOParserCtxt(&handler, parse, on_read, NULL, parse, XML_CHAR_ENCODING_NONE);
    if (parse->parser) {
        /* HUGE lifts a cap on one attribute's length that a long wall would pass. It is safe
         * because no DOCTYPE gets in, and so no entities. */
        xmlCtxtUseOptions(parse->parser, XML_PARSE_NONET | XML_PARSE_HUGE);
        if (xmlParseDocument(parse->parser) != 0)
            rn_reader_refuse(&parse->reader, 0, RONDA_ERROR_MALFORMED_XML, "?");
    } else {
        rn_reader_refuse(&parse->reader, 0, RONDA_ERROR_OUT_OF_MEMORY, NULL);
    }
    xmlSetStructuredErrorFunc(host_context, host_handler);
    xmlFreeParserCtxt(parse->parser);
}

RondaLevel *ronda_level_parse(const void *bytes, size_t size, const char *name,
                              const RondaLevelOptions *options, RondaError *error) {
    RondaLevelOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    Parse parse = {.unread = {bytes, size},
                   .allocator = known.allocator,
                   .scratch = {.allocator = known.allocator}};
    RnReader *reader = &parse.reader;
    if (rn_reader_begin(reader, &known.allocator) && bytes && size) {
        if (size > (size_t)RN_FILE_LIMIT_MIB << 20)
            rn_reader_refuse(reader, 0, RONDA_ERROR_FILE_LIMIT,
                             rn_limit_text(RN_FILE_LIMIT_MIB).text);
        else
            run_parser(&parse);
    }
    rn_arena_free(&parse.scratch);
    rn_free(&parse.allocator, parse.attributes.items);
    return rn_load_end(reader, name, error);
}
