/* Opening the files that a map is made of: its own text, what it refers to, and its images. */
#pragma once

#include "import/map.h"

typedef enum SourceSyntax {
    SOURCE_XML,
    SOURCE_JSON,
    SOURCE_UTF16, /* And not XML, which alone may be. */
    SOURCE_OTHER,
} SourceSyntax;

/* A file that the map can do without: one that cannot be read is a warning, and gives NULL. */
GBytes *source_read_part(Map *map, const char *path);

/* Lists a file among those whose changes call for a refresh. */
void source_remember(Map *map, const char *path, GBytes *contents);

/* The text without a UTF-8 byte-order mark. */
RnText source_text(GBytes *contents);
SourceSyntax source_syntax(GBytes *contents);

/* The file that another names, relative to its own folder. If that is not within reach, the map is
 * refused and this is "". */
const char *source_resolve(Map *map, const char *from, const char *name);

/* The same with no such check, and so only to be compared. Free with g_free. */
char *source_join(const char *from, const char *name);

/* The first file of a name, in which `*` matches anything, in the folder of another or the nearest
 * above that has one. The search ends at the top of a git repository. NULL, or free with g_free. */
char *source_find_above(const char *from, const char *pattern);

/* A file's name without its folder and its ending. */
const char *source_stem(Map *map, const char *path);

/* An image's size, or NULL after a warning. */
const MapImage *source_image(Map *map, const char *path, int32_t clear_colour);

/* Reads "#RRGGBB" or "#AARRGGBB", with or without the "#", as 0xAARRGGBB. */
uint32_t source_colour(const char *text, uint32_t otherwise);
