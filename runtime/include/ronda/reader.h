/* Loading a level through the host's own XML parser, which a library built without libxml2 needs.
 *
 *     RondaReader *reader = ronda_reader_new(NULL);
 *     ronda_reader_open(reader, "level", (const char *[]){"version", "1"}, 1, 0);
 *     ronda_reader_close(reader);
 *     RondaLevel *level = ronda_reader_finish(reader, "courtyard.xml", &error);
 *
 * Pass on the parser's events in order, with entities replaced and comments left out. Strings need
 * last only for the call. A `line` counts from 1, and is 0 where the parser gives none. */
#pragma once

#include "level.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct RondaReader RondaReader;

/* `options` may be NULL. Returns NULL when out of memory, which the calls below take and report. */
RONDA_API RondaReader *ronda_reader_new(const RondaLevelOptions *options);

/* These three return false once the level is refused. The parser may stop there, or go on.
 * `attributes` holds `count` pairs: a name, then its value. */
RONDA_API bool ronda_reader_open(RondaReader *reader, const char *name,
                                 const char *const *attributes, int32_t count, int32_t line);
RONDA_API bool ronda_reader_text(RondaReader *reader, const char *text, int32_t line);
RONDA_API bool ronda_reader_close(RondaReader *reader);

/* Refuses the level for a fault that the parser found: RONDA_ERROR_MALFORMED_XML with the parser's
 * words as `detail`, say. `detail` may be NULL. */
RONDA_API void ronda_reader_refuse(RondaReader *reader, RondaErrorCode code, const char *detail,
                                   int32_t line);

/* Always call this last: it frees the reader. `name` stands for the file in messages. Returns the
 * level, or NULL and the first fault. */
RONDA_API RondaLevel *ronda_reader_finish(RondaReader *reader, const char *name, RondaError *error);

#ifdef __cplusplus
}
#endif
