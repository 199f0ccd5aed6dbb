/* Refusing the JSON that json-glib would misread.
 *
 * It recurses without a limit, words a cut-off file as a puzzle, and of two values in a row loses
 * the first. It wraps or clamps a long integer, reads 010 as 8, drops a backslash that it does not
 * know, and ends a string at \u0000. */
#include "import/json_screen.h"

#include "base/i18n.h"

typedef struct Scan {
    Map *map;
    const char *path;
    const char *next;
    const char *end;
    int line;
} Scan;

enum {
    QUOTE_LIMIT = 40, /* Bytes of the file that a message shows. */
    SAFE_DIGITS = 18, /* Any integer that is no longer fits 64 bits. */
};

static bool refuse_form(const Scan *scan, const char *cause) {
    return map_refuse(scan->map, scan->path, scan->line, _("the JSON is not well formed: %s"),
                      cause);
}

static const char *quote_from(const Scan *scan, const char *start) {
    return map_text(scan->map, start, MIN(scan->next - start, QUOTE_LIMIT));
}

/* Moves past the next byte if it is one of these. */
static bool skip_one(Scan *scan, const char *choices) {
    bool found = scan->next < scan->end && *scan->next && strchr(choices, *scan->next);
    scan->next += found;
    return found;
}

static int skip_digits(Scan *scan) {
    const char *start = scan->next;
    while (scan->next < scan->end && g_ascii_isdigit(*scan->next))
        scan->next++;
    return (int)(scan->next - start);
}

static bool check_number(Scan *scan) {
    const char *start = scan->next;
    skip_one(scan, "-");
    const char *first = scan->next;
    int digits = skip_digits(scan);
    if (digits && *first == '0' && (digits > 1 || skip_one(scan, "xXbB")))
        return refuse_form(scan, quote_from(scan, start));
    bool has_fraction = skip_one(scan, ".") && skip_digits(scan);
    bool has_exponent = skip_one(scan, "eE");
    if (has_exponent) {
        skip_one(scan, "+-");
        skip_digits(scan);
    }
    if (digits <= SAFE_DIGITS && !has_exponent)
        return true;
    g_autofree char *number = g_strndup(start, scan->next - start);
    if (has_fraction || has_exponent
            ? isfinite(g_ascii_strtod(number, NULL))
            : g_ascii_string_to_signed(number, 10, G_MININT64, G_MAXINT64, NULL, NULL))
        return true;
    return map_refuse(scan->map, scan->path, scan->line, _("the number %s does not fit 64 bits"),
                      quote_from(scan, start));
}

/* The four digits of a \u escape, or 0. */
static unsigned read_unit(Scan *scan) {
    unsigned unit = 0;
    for (int i = 0; i < 4; i++) {
        if (!skip_one(scan, "0123456789abcdefABCDEF"))
            return 0;
        unit = unit << 4 | (unsigned)g_ascii_xdigit_value(scan->next[-1]);
    }
    return unit;
}

/* From just after its backslash. */
static bool skip_escape(Scan *scan) {
    if (!skip_one(scan, "u"))
        return skip_one(scan, "\"\\/bfnrt");
    unsigned unit = read_unit(scan);
    if (unit >= 0xD800 && unit < 0xDC00)
        return skip_one(scan, "\\") && skip_one(scan, "u") && (read_unit(scan) & 0xFC00) == 0xDC00;
    return unit && g_unichar_validate(unit);
}

/* From just after its opening quote. */
static bool check_string(Scan *scan) {
    while (scan->next < scan->end && *scan->next != '"') {
        const char *start = scan->next++;
        scan->line += *start == '\n';
        if (*start != '\\' || skip_escape(scan) || scan->next == scan->end)
            continue;
        scan->next = MAX(scan->next, start + 2);
        while (scan->next < scan->end && (*scan->next & 0xC0) == 0x80) /* The rest of a letter. */
            scan->next++;
        return map_refuse(scan->map, scan->path, scan->line,
                          _("“%s” stands for no character that a level can hold"),
                          quote_from(scan, start));
    }
    skip_one(scan, "\"");
    return true;
}

bool json_screen(Map *map, const char *path, RnText text) {
    Scan scan = {map, path, text.start, text.start + text.length, 1};
    int depth = 0;
    for (bool begun = false; scan.next < scan.end;) {
        char c = *scan.next;
        bool is_number = c == '-' || g_ascii_isdigit(c);
        scan.next += !is_number;
        scan.line += c == '\n';
        if (rn_is_space(c))
            continue;
        if (!depth && begun)
            return refuse_form(&scan, _("there is more after its end"));
        begun = true;
        if (c == '}' || c == ']')
            depth = MAX(depth - 1, 0);
        else if ((c == '{' || c == '[') && ++depth > MAP_NESTING_LIMIT)
            return map_refuse(map, path, scan.line,
                              _("it nests deeper than the limit of %d levels"), MAP_NESTING_LIMIT);
        else if (c == '\'' || c == '/')
            return refuse_form(&scan, (char[]){c, '\0'});
        else if (is_number ? !check_number(&scan) : c == '"' && !check_string(&scan))
            return false;
    }
    return !depth || map_refuse(map, path, scan.line, _("the file is cut off"));
}
