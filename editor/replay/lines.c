/* Reading a text file line by line, with errors that name the file and the line. */
#include "replay/lines.h"

#include "base/files.h"
#include "base/i18n.h"

gboolean lines_refuse(const LineReader *lines, GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *name = g_utf8_make_valid(lines->path, -1);
    if (lines->number)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s:%d: %s", name, lines->number,
                    cause);
    else
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: %s", name, cause);
    return FALSE;
}

gboolean lines_open(LineReader *lines, const char *path, GError **error) {
    *lines = (LineReader){.path = path};
    g_autoptr(GError) cause = NULL;
    g_autoptr(GBytes) contents = file_read(path, &cause);
    if (!contents)
        return lines_refuse(lines, error, "%s", cause->message);
    gsize size;
    const char *text = g_bytes_get_data(contents, &size);

    const char *end;
    if (!g_utf8_validate_len(text, size, &end)) {
        lines->number = 1;
        for (const char *c = text; c < end; c++)
            lines->number += *c == '\n';
        return lines_refuse(lines, error, _("this is not UTF-8 text; save the file as UTF-8"));
    }
    lines->text = g_strdup(text);
    lines->next = lines->text + (g_str_has_prefix(lines->text, "\uFEFF") ? strlen("\uFEFF") : 0);
    return TRUE;
}

void lines_clear(LineReader *lines) {
    g_free(lines->text);
}

char *lines_next(LineReader *lines) {
    while (*lines->next) {
        char *line = lines->next;
        char *end = line + strcspn(line, "\r\n");
        lines->next = end + (*end != 0) + (end[0] == '\r' && end[1] == '\n');
        lines->number++;
        *end = 0;
        if (*g_strstrip(line))
            return line;
    }
    return NULL;
}
