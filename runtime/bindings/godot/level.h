/* A level as a resource, and its elements as objects. */
#pragma once

#include "glue.h"

/* One reading of a level's file, which lasts while any resource, world or element uses it. */
typedef struct GdLoaded {
    RondaLevel *level;
    _Atomic int users;
} GdLoaded;

/* Makes `*slot` a user of `loaded`, which may be NULL, in place of what it had. */
void loaded_keep(GdLoaded **slot, GdLoaded *loaded);

struct GdLevel {
    GdInstance instance;
    GdLoaded *loaded; /* NULL until it has read a good file. */
    GdValue path;
    int64_t next_look; /* In milliseconds. */
    int64_t modified;  /* The file's time, in whole seconds. */
    int doubts;        /* How many more looks must read the file, whatever its time. */
};

struct GdElement {
    GdInstance instance;
    GdLoaded *loaded;
    const RondaElement *element;
};

/* NULL after an error. `name` stands for the file in it. */
RondaLevel *read_level(GdValue bytes, const char *name);

/* Whether the bytes start as a level does, good or bad. */
bool looks_like_level(GdValue bytes);

bool is_level_file(const char *path);

/* False after an error. */
bool level_open(GdLevel *level, GdValue path);

/* Reads the level's file again if it has changed. It looks only a few times a second. */
void level_watch(GdLevel *level);

/* Null for NULL. */
GdValue element_new(GdLoaded *loaded, const RondaElement *inner);
