/* What tells one element from another, across the versions of a level. */
#pragma once

#include "base/runtime.h"

/* The content of a comment that no file can hold. In a merged level it stands before each conflict,
 * and in an ancestor it marks what is in dispute. */
#define CONFLICT_SIGN "\x01"

RondaElement *conflict_sign_new(RondaLevel *level);
gboolean is_conflict_sign(const RondaElement *element);

/* The attribute that names elements of a kind, which for most is the id. */
RnAttribute name_attribute(RnKind kind);

/* NULL if it has none. */
const char *element_name(const RondaElement *element);

/* These leave the name out. The content is the kind, the values, and the children with their names.
 */
guint64 hash_values(const RondaElement *element);
guint64 hash_content(const RondaElement *element);

/* What stays of a thing on the canvas that is renamed and moved. 0 for one that has no place. */
guint64 hash_form(const RondaElement *element);

guint64 hash_name(guint64 hash, const RondaElement *element);
guint64 hash_point(guint64 hash, RondaVector point);
guint64 hash_shape(guint64 hash, const RnValue *points, RondaVector origin);

GHashTable *hash_set_new(void);
void hash_set_add(GHashTable *set, guint64 hash);
gboolean hash_set_has(GHashTable *set, guint64 hash);
