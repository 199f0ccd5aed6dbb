/* Running libxml2's SAX parser over bytes in memory, alike in all its releases. */
#pragma once

#include "base/text.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <ronda/ronda.h>

/* Where the parts of an attribute are among the pointers that libxml2 gives for each. */
enum {
    RN_SAX_NAME,
    RN_SAX_PREFIX,
    RN_SAX_VALUE = 3,
    RN_SAX_VALUE_END,
    RN_SAX_FIELD_COUNT
};

typedef struct RnSaxFault {
    RondaErrorCode code; /* Malformed XML, a file that is cut off or empty, or no memory. */
    int line;
    const char *cause;  /* One line of English. */
    const char *marker; /* Of a merge conflict on that line, or NULL. */
} RnSaxFault;

/* Make it the first member of a struct: that is then every callback's context. */
typedef struct RnSax {
    RnText unread;
    void (*on_fault)(void *context, const RnSaxFault *fault); /* Called once at most. */
    xmlParserCtxt *parser;
    bool failed;
} RnSax;

/* The handler must stop the parser at a DOCTYPE, or else at an entity's declaration. */
void rn_sax_parse(RnSax *sax, xmlSAXHandler handler);

/* For a tag, the line that it ends on. */
static inline int rn_sax_line(const RnSax *sax) {
    return xmlSAX2GetLineNumber(sax->parser);
}

/* Copies an attribute's value, which comes with each "&" as "&#38;". Returns its length. */
size_t rn_sax_copy_value(char *copy, const xmlChar *const *fields);
