/* Running libxml2's SAX parser over bytes in memory, alike in all its releases. */
#include "xml/sax.h"

#include "level/reader.h"

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;

static size_t undecoded_bytes(const xmlParserInput *input) {
    (void)input;
    return 0;
}

static bool is_swamped(const xmlParserCtxt *parser) {
    (void)parser;
    return false;
}
#else
typedef xmlError ParserError;

/* These releases take a byte that is not the declared ASCII for the end of the file, */
static size_t undecoded_bytes(const xmlParserInput *input) {
    return input->buf && input->buf->raw ? xmlBufUse(input->buf->raw) : 0;
}

/* and compare each attribute of a tag with every other. This takes 10,000 or more. */
static bool is_swamped(const xmlParserCtxt *parser) {
    return parser->maxatts > 100000 || parser->nsNr > 20000;
}
#endif

enum {
    CHARACTER_SIZE = 4, /* In bytes, at most. */
};

static const char undecodable[] =
    "some bytes are not in the declared encoding, which is UTF-8 by default";

static void fail(RnSax *sax, RnSaxFault fault) {
    if (!sax->failed)
        sax->on_fault(sax, &fault);
    sax->failed = true;
}

static void fail_here(RnSax *sax, const char *cause) {
    fail(sax, (RnSaxFault){RONDA_ERROR_MALFORMED_XML, rn_sax_line(sax), cause});
}

static const char *marker_on_line(const xmlParserInput *input) {
    const xmlChar *line = input->cur;
    while (line > input->base && line[-1] != '\n')
        line--;
    return rn_conflict_marker(rn_text_trim((RnText){(const char *)line, input->end - line}));
}

static bool ends_within_character(const xmlParserInput *input) {
    return input->end - input->cur < CHARACTER_SIZE && *input->cur >= 0xC0;
}

/* Tells the common causes by where the parser stands. */
static void look_around(const RnSax *sax, int code, RnSaxFault *fault) {
    const xmlParserInput *input = sax->parser->input;
    fault->marker = marker_on_line(input);
    if (memchr(input->cur, '>', input->end - input->cur))
        return;
    if (undecoded_bytes(input) >= CHARACTER_SIZE ||
        (code == XML_ERR_INVALID_ENCODING && !ends_within_character(input)))
        fault->cause = undecodable;
    else if (code == XML_ERR_DOCUMENT_EMPTY && input->cur == input->end)
        *fault = (RnSaxFault){RONDA_ERROR_EMPTY_FILE, 0, fault->cause};
    else if (!sax->unread.length && code != XML_ERR_DOCUMENT_EMPTY &&
             code != XML_ERR_DOCUMENT_END && code != XML_ERR_TAG_NAME_MISMATCH)
        fault->code = RONDA_ERROR_CUT_OFF_FILE;
}

/* Behind a DOCTYPE, newer releases leave out an unknown entity with a mere warning. */
static void on_error(void *context, ParserError *error) {
    RnSax *sax = context;
    bool matters = error->level >= XML_ERR_ERROR || error->code == XML_WAR_UNDECLARED_ENTITY;
    if (!matters || sax->failed || !sax->parser || !sax->parser->input)
        return;
    const char *message = error->message ? error->message : "";
    char cause[sizeof *((RondaError *)NULL)->details];
    rn_text_copy(cause, sizeof cause, (RnText){message, strcspn(message, "\n")});
    RnSaxFault fault = {RONDA_ERROR_MALFORMED_XML, rn_sax_line(sax),
                        error->code == XML_ERR_INVALID_ENCODING ? undecodable : cause};
    /* An error with no parser comes from the middle of a refill, when the input's pointers are
     * stale. */
    if (error->code == XML_ERR_NO_MEMORY)
        fault = (RnSaxFault){RONDA_ERROR_OUT_OF_MEMORY, 0, cause};
    else if (error->ctxt)
        look_around(sax, error->code, &fault);
    fail(sax, fault);
}

/* Handing the bytes over in pieces spares libxml2 its own copy of them all. It also lets us end the
 * file at the first error: libxml2 would go on, and cannot safely be stopped from its report. */
static int on_read(void *context, char *buffer, int size) {
    RnSax *sax = context;
    if (sax->parser && is_swamped(sax->parser))
        fail_here(sax, "a tag has too many attributes");
    if (sax->failed)
        return 0;
    size_t length = sax->unread.length < (size_t)size ? sax->unread.length : (size_t)size;
    memcpy(buffer, sax->unread.start, length);
    sax->unread = (RnText){sax->unread.start + length, sax->unread.length - length};
    return (int)length;
}

/* HUGE lifts a cap on one attribute's length that a long wall would pass; it is safe with no
 * entities. A text editor that saves as UTF-8 leaves the old declaration, which older releases
 * believe over the byte-order mark. */
static int options_for(RnText bytes) {
    bool marked = bytes.length >= 3 && memcmp(bytes.start, "\xEF\xBB\xBF", 3) == 0;
    return XML_PARSE_NONET | XML_PARSE_HUGE | (marked ? XML_PARSE_IGNORE_ENC : 0);
}

/* Older releases are content to end at a NUL after the root. */
static void run(RnSax *sax, int options) {
    xmlCtxtUseOptions(sax->parser, options);
    bool parsed = xmlParseDocument(sax->parser) == 0;
    const xmlParserInput *input = sax->parser->input;
    if (!parsed)
        fail_here(sax, "?");
    else if (undecoded_bytes(input))
        fail_here(sax, undecodable);
    else if (input->cur < input->end)
        fail_here(sax, "Extra content at the end of the document");
    xmlFreeDoc(sax->parser->myDoc); /* Made to hold an entity. */
}

void rn_sax_parse(RnSax *sax, xmlSAXHandler handler) {
    int options = options_for(sax->unread);
    handler.initialized = XML_SAX2_MAGIC;
    handler.serror = on_error;
    xmlInitParser();
    /* Errors of encoding and memory bypass the handler, and would be printed. This setting is the
     * thread's. */
    xmlStructuredErrorFunc host_handler = xmlStructuredError;
    void *host_context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(sax, on_error);
    sax->parser = xmlCreateIOParserCtxt(&handler, sax, on_read, NULL, sax, XML_CHAR_ENCODING_NONE);
    if (sax->parser)
        run(sax, options);
    else
        fail(sax, (RnSaxFault){RONDA_ERROR_OUT_OF_MEMORY, 0, "out of memory"});
    xmlSetStructuredErrorFunc(host_context, host_handler);
    xmlFreeParserCtxt(sax->parser);
}

size_t rn_sax_copy_value(char *copy, const xmlChar *const *fields) {
    size_t length = 0;
    for (const xmlChar *c = fields[RN_SAX_VALUE]; c < fields[RN_SAX_VALUE_END];
         c += *c == '&' ? strlen("&#38;") : 1)
        copy[length++] = (char)*c;
    return length;
}
