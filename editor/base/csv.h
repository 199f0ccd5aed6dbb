/* Cells of CSV, written so that a spreadsheet takes them for text and read back as they were. */
#pragma once

#include <glib.h>

/* Text that would be taken for a formula, such as "=1+1", gains an apostrophe. Free with g_free. */
char *csv_cell(const char *text);

/* A line's cells, without their quotes, such apostrophes, or the space around them. */
GPtrArray *csv_split(const char *line, char separator);
