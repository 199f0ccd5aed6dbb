/* What the fuzz targets share. They are all one program, and FUZZ_TARGET says which of them runs.
 */
#pragma once

#include "base/runtime.h"

/* FUZZ(name, prepare) { ... } declares a target, which is given `bytes` and `size`. `prepare`,
 * unless it is NULL, runs once before, and may add seeds to those in seeds/NAME. */
#define FUZZ(name, prepare)                                                                        \
    static void fuzz_##name(const char *bytes, size_t size);                                       \
    __attribute__((constructor)) static void add_##name(void) {                                    \
        fuzz_add(#name, prepare, fuzz_##name);                                                     \
    }                                                                                              \
    static void fuzz_##name(const char *bytes, size_t size)

void fuzz_add(const char *name, void (*prepare)(void), void (*run)(const char *, size_t));
void fuzz_seed(const void *bytes, size_t size);
void fuzz_seed_files(const char *pattern);

/* A target that has several stages takes a first letter, from "A", for the one that is meant.
 * Without one it is the first. */
void fuzz_seed_on(int stage, const void *bytes, size_t size);
int fuzz_take_stage(const char **bytes, size_t *size, int count);

/* Writes a file in the target's own folder, for a reader that takes a path. Returns `name`. */
const char *fuzz_file(const char *name, const char *bytes, size_t size);

/* Paths and patterns start from the top of the source tree. */
GBytes *fuzz_source(const char *path);
GStrv fuzz_find(const char *pattern);

/* Levels to play on, as paths without ".ronda". The files that are kept from each release use every
 * element, attribute and input between them. Most have an inputs file, and those kept a snapshot.
 */
enum {
    FUZZ_STAGE_COUNT = 14,
};
extern const char *const fuzz_stages[FUZZ_STAGE_COUNT];

/* With its navmeshes. */
RondaLevel *fuzz_stage_level(const char *stage);

/* The file with that ending, or NULL. */
GBytes *fuzz_stage_file(const char *stage, const char *ending);

/* Steps a world with the stage's inputs, or where it has none as fuzz_play does. */
void fuzz_rehearse(RondaWorld *world, const char *stage, int ticks);

/* Steps a world with a player who disturbs its first enemy, and requires numbers of it. */
void fuzz_play(RondaWorld *world, int ticks);

/* Requires that a level's text reads back as a level with the same text. */
void fuzz_require_round_trip(const RondaLevel *level);
