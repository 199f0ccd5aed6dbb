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

/* Writes the input to a file of the target's own, for a reader that takes a path. */
const char *fuzz_file(const char *bytes, size_t size);

/* One of examples/levels, with its navmeshes. */
RondaLevel *fuzz_example(const char *name);

/* Steps a world with a player who disturbs its first enemy, and requires numbers of it. */
void fuzz_play(RondaWorld *world, int ticks);

/* Requires that a level's text reads back as a level with the same text. */
void fuzz_require_round_trip(const RondaLevel *level);
