/* Building a level from the events of an XML parser, and refusing what the format does not allow.
 * It knows no parser, so any platform's can feed it. */
#pragma once

#include "level/level.h"

typedef struct RnRawAttribute {
    const char *name;
    RnText value;
} RnRawAttribute;

typedef struct RnReader {
    RondaLevel *level;
    RondaElement *open; /* The element that events go into. */
    RondaError error;   /* Its code is RONDA_OK until something is refused. */
    int depth;
    int32_t elements[RN_KIND_COUNT];
    uint8_t required[RN_KIND_COUNT]; /* How many attributes each kind must state. */
    uint8_t recent[8];               /* The last attribute met at each position in a tag. */
    int64_t enemies;
    int64_t points;
} RnReader;

/* Each of these returns false once the parser may stop. */
bool rn_reader_begin(RnReader *reader, const RondaAllocator *allocator);
bool rn_reader_open(RnReader *reader, const char *name, const RnRawAttribute *attributes, int count,
                    int line);
bool rn_reader_close(RnReader *reader);

/* For text, `line` is the one that it ends on. `content` is a whole comment or instruction. */
bool rn_reader_text(RnReader *reader, RnText text, int line);
bool rn_reader_verbatim(RnReader *reader, RnText content);

/* Refuses the file for a cause that the parser found, unless it is refused already. */
bool rn_reader_refuse(RnReader *reader, int line, RondaErrorCode code, const char *detail);

/* Always call this last. Returns the level, or NULL and an error that names the file. */
RondaLevel *rn_reader_end(RnReader *reader, const char *file, RondaError *error);

/* The marker such as "<<<<<<<" that the text starts with, or NULL. */
const char *rn_conflict_marker(RnText text);
