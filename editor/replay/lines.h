/* Reading a text file line by line, with errors that name the file and the line. */
#pragma once

#include <gio/gio.h>

typedef struct LineReader {
    const char *path;
    char *text;
    char *next;
    int number; /* Of the line last given. */
} LineReader;

/* The file must be UTF-8, and within the limit on a level's size. */
gboolean lines_open(LineReader *lines, const char *path, GError **error);
void lines_clear(LineReader *lines);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LineReader, lines_clear)

/* The next line that is not blank, without the space around it; NULL at the end. */
char *lines_next(LineReader *lines);

/* Sets "file:line: cause" and returns FALSE. */
gboolean lines_refuse(const LineReader *lines, GError **error, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
