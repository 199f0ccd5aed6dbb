/* Cells of CSV, written so that a spreadsheet takes them for text and read back as they were. */
#include "base/csv.h"

#include <string.h>

/* "-7" is only ever a number. Looking past apostrophes lets a text's own be told from ours. */
static gboolean needs_apostrophe(const char *text) {
    text += strspn(text, "'");
    if (*text == '+' || *text == '-')
        return text[1 + strspn(text + 1, "0123456789.")] != '\0';
    return *text == '=' || *text == '@';
}

char *csv_cell(const char *text) {
    gboolean guarded = needs_apostrophe(text);
    if (!guarded && !strpbrk(text, ",\""))
        return g_strdup(text);
    g_autoptr(GString) inside = g_string_new(text);
    g_string_replace(inside, "\"", "\"\"", 0);
    return g_strconcat(guarded ? "\"'" : "\"", inside->str, "\"", NULL);
}

/* Stops at the end of the line, or at a separator that is not within quotes. */
static char *take_cell(const char **line, char separator) {
    GString *cell = g_string_new(NULL);
    const char *c = *line;
    for (gboolean quoted = FALSE; *c && (quoted || *c != separator); c++) {
        if (*c != '"')
            g_string_append_c(cell, *c);
        else if (quoted && c[1] == '"')
            g_string_append_c(cell, *c++);
        else
            quoted = !quoted;
    }
    *line = c;
    char *text = g_strstrip(g_string_free(cell, FALSE));
    return *text == '\'' && needs_apostrophe(text) ? memmove(text, text + 1, strlen(text)) : text;
}

GPtrArray *csv_split(const char *line, char separator) {
    GPtrArray *cells = g_ptr_array_new_with_free_func(g_free);
    do
        g_ptr_array_add(cells, take_cell(&line, separator));
    while (*line++);
    return cells;
}
