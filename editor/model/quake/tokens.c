/* The words, strings and brackets of a Quake-family map. */
#include "model/quake/tokens.h"

#include "base/i18n.h"
#include "base/number.h"

static bool starts_with(RnText text, const char *prefix) {
    return text.length >= strlen(prefix) && memcmp(text.start, prefix, strlen(prefix)) == 0;
}

static void pass(Tokens *tokens, size_t length) {
    for (size_t i = 0; i < length; i++)
        tokens->line += tokens->rest.start[i] == '\n';
    tokens->rest = (RnText){tokens->rest.start + length, tokens->rest.length - length};
}

static void pass_beyond(Tokens *tokens, const char *end) {
    while (tokens->rest.length && !starts_with(tokens->rest, end))
        pass(tokens, 1);
    pass(tokens, MIN(strlen(end), tokens->rest.length));
}

static void pass_line(Tokens *tokens) {
    while (tokens->rest.length && *tokens->rest.start != '\n' && *tokens->rest.start != '\r')
        pass(tokens, 1);
}

/* DOS editors ended their files with a control character. */
static void pass_space(Tokens *tokens) {
    while (tokens->rest.length) {
        char c = *tokens->rest.start;
        if (rn_is_space(c) || c == '\x1A' || c == '\0')
            pass(tokens, 1);
        else if (c == ';' || (c == '/' && starts_with(tokens->rest, "//")))
            pass_line(tokens);
        else if (c == '/' && starts_with(tokens->rest, "/*"))
            pass_beyond(tokens, "*/");
        else
            return;
    }
}

/* A backslash escapes a quote, except at the end of a value, as in the folder "c:\wads\". */
static size_t measure_string(RnText text) {
    size_t length = 1;
    for (; length < text.length; length++) {
        if (text.start[length] != '"')
            continue;
        size_t after = length + 1;
        while (after < text.length && (text.start[after] == ' ' || text.start[after] == '\t'))
            after++;
        if (text.start[length - 1] != '\\' || after == text.length ||
            strchr("\r\n}", text.start[after]))
            break;
    }
    return length;
}

/* A brace may start a texture's name, as in "{fence", and brackets may stand within one. */
static size_t measure_word(RnText text) {
    bool names_texture = *text.start == '{' && text.length > 1 &&
                         (g_ascii_isalnum(text.start[1]) || text.start[1] == '_');
    if (strchr("{}()[]", *text.start) && !names_texture)
        return 1;
    bool is_number = strchr("0123456789-.", *text.start);
    size_t length = 1;
    while (length < text.length && !rn_is_space(text.start[length]) &&
           !(is_number && strchr(")]}", text.start[length])))
        length++;
    return length;
}

void tokens_advance(Tokens *tokens) {
    pass_space(tokens);
    RnText rest = tokens->rest;
    tokens->at_end = !rest.length || tokens->fault.cause;
    tokens->quoted = !tokens->at_end && *rest.start == '"';
    size_t length = tokens->at_end ? 0 : tokens->quoted ? measure_string(rest) : measure_word(rest);
    tokens->token = (RnText){rest.start + tokens->quoted, length - tokens->quoted};
    pass(tokens, MIN(length + tokens->quoted, rest.length));
}

bool tokens_at(const Tokens *tokens, const char *word) {
    return !tokens->quoted && rn_text_is(tokens->token, word);
}

bool tokens_take(Tokens *tokens, const char *word) {
    bool found = tokens_at(tokens, word);
    if (found)
        tokens_advance(tokens);
    return found;
}

void tokens_fail(Tokens *tokens, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!tokens->fault.cause)
        tokens->fault = (QuakeFault){g_strdup_vprintf(format, arguments), tokens->line};
    va_end(arguments);
    tokens_advance(tokens);
}

void tokens_refuse(Tokens *tokens, const char *expected) {
    if (tokens->at_end || !tokens->rest.length)
        tokens_fail(tokens, "%s", _("the file is cut off"));
    else
        tokens_fail(tokens, _("expected %s, not “%.*s”"), expected,
                    (int)MIN(tokens->token.length, 40), tokens->token.start);
}

void tokens_expect(Tokens *tokens, const char *word) {
    if (tokens_take(tokens, word))
        return;
    g_autofree char *quoted = g_strdup_printf("“%s”", word);
    tokens_refuse(tokens, quoted);
}

double tokens_number(Tokens *tokens) {
    double number = 0;
    size_t length = rn_number_scan_plain(tokens->token, &number)
                        ? tokens->token.length
                        : rn_number_scan(tokens->token, &number);
    if (!length || length < tokens->token.length || !isfinite(number)) {
        tokens_refuse(tokens, _("a number"));
        return 0;
    }
    tokens_advance(tokens);
    return number;
}
