/* What the parts of a refresh share. */
#pragma once

#include "import/refresh/refresh.h"

typedef struct Refresh {
    Map *map;
    RondaLevel *level;
    RondaLevel *fresh;
    const RondaElement *old_source; /* Or NULL. */
    RondaElement *source;           /* The level's new one, which is given the new records. */
} Refresh;

void refresh_shapes(const Refresh *refresh, RnKind kind);
void refresh_routes(const Refresh *refresh, bool takes_changes);
void refresh_model(const Refresh *refresh);

typedef struct Digest {
    char text[17];
} Digest;

/* Hashes what an element and its children say, but for the attributes that `is_left_out` names. */
uint64_t refresh_hash(uint64_t hash, const RondaLevel *level, const RondaElement *element,
                      bool (*is_left_out)(RnAttribute attribute));
Digest refresh_digest(uint64_t hash);

/* States a value of any level, or for NULL unsets the attribute. */
void refresh_copy_value(RondaLevel *level, RondaElement *to, RnAttribute attribute,
                        const RnValue *from);

/* Adds a copy of an element of any level after the others of its kind. */
RondaElement *refresh_add_copy(RondaLevel *level, const RondaElement *element);

/* Removes an element, and its section with it if that is then empty. */
void refresh_remove(RondaElement *element);

static inline const char *text_of(const RondaElement *element, RnAttribute attribute) {
    const char *text = rn_string(element, attribute);
    return text ? text : "";
}
