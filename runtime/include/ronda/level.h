/* Loading a level, and reading what the designer put in it.
 *
 * A level never changes once loaded, so any number of worlds on any threads may share one.
 * Elements, strings and points that these functions return live as long as their level. */
#pragma once

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct RondaLevel RondaLevel;

/* One thing in a level: a node, a wall, an enemy type, or the level itself. Kinds and attributes
 * have the names that they have in the file. Every function takes NULL for "no element". */
typedef struct RondaElement RondaElement;

/* Start from `{.size = sizeof(RondaLevelOptions)}`: a field left at zero takes its default. */
typedef struct RondaLevelOptions {
    size_t size;
    RondaAllocator allocator; /* For the level and its worlds. Must outlive them. */
} RondaLevelOptions;

/* Reads an export or a designer's file. `options` may be NULL. Returns NULL on failure. */
RONDA_API RondaLevel *ronda_level_load(const char *path, const RondaLevelOptions *options,
                                       RondaError *error);

/* The same from memory, which is not kept. `name` stands for the file in messages. */
RONDA_API RondaLevel *ronda_level_parse(const void *bytes, size_t size, const char *name,
                                        const RondaLevelOptions *options, RondaError *error);

/* Free a level's worlds first. Does nothing with NULL. */
RONDA_API void ronda_level_free(RondaLevel *level);

/* The playable area: as the level states it, or else its content with a margin. */
RONDA_API void ronda_level_bounds(const RondaLevel *level, RondaVector *least, RondaVector *most);

/* The first element of a kind, such as "wall", "goal" or "level"; NULL if there is none. */
RONDA_API const RondaElement *ronda_level_first(const RondaLevel *level, const char *kind);

/* The element of a kind with this id, or NULL. It searches, so keep the answer. */
RONDA_API const RondaElement *ronda_level_find(const RondaLevel *level, const char *kind,
                                               const char *id);

/* The first element of a kind within another, such as a node's "branch"; NULL if there is none. */
RONDA_API const RondaElement *ronda_element_child(const RondaElement *element, const char *kind);

/* The next element of the same kind, in the file's order; NULL after the last. */
RONDA_API const RondaElement *ronda_element_next(const RondaElement *element);

/* A number or a flag (0 or 1), as stated or else built in. NaN if the kind has no such number. */
RONDA_API double ronda_element_number(const RondaElement *element, const char *attribute);

/* An id, a name or other text, as stated or else built in. NULL if there is none. */
RONDA_API const char *ronda_element_text(const RondaElement *element, const char *attribute);

/* The `points` of a wall or another shape, with their number in `count`. */
RONDA_API const RondaVector *ronda_element_points(const RondaElement *element, int32_t *count);

/* The value of the element's own <property> with this name, or NULL. */
RONDA_API const char *ronda_element_property(const RondaElement *element, const char *name);

#ifdef __cplusplus
}
#endif
