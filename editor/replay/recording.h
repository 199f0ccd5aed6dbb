/* A recording: the inputs of a run in tick order, which replay it exactly. */
#pragma once

#include "base/runtime.h"

typedef struct RecordedInput {
    int64_t tick;
    int line; /* In the file that it was read from, or 0. */
    RondaInput input;
} RecordedInput;

typedef struct Recording {
    GArray *inputs; /* Of RecordedInput. */
    GStringChunk *names;
    gboolean has_seed;
    guint32 seed;
} Recording;

Recording *recording_new(void);
void recording_free(Recording *recording);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Recording, recording_free)

static inline const RecordedInput *recording_at(const Recording *recording, guint index) {
    return &g_array_index(recording->inputs, RecordedInput, index);
}

/* Adds a copy of an input, after the others of its tick. */
void recording_add(Recording *recording, int64_t tick, const RondaInput *input, int line);

/* The index of the first input at or after a tick: their number, if there is none. */
guint recording_find(const Recording *recording, int64_t tick);

/* Tells a world the inputs of its next tick, passing over any that it refuses. */
void recording_feed(const Recording *recording, RondaWorld *world);

/* Whether a world that nothing has been told yet takes every input. The error names `path` and the
 * line of the first that it does not. The world is good for nothing afterwards but a seek. */
gboolean recording_suits(const Recording *recording, RondaWorld *world, const char *path,
                         GError **error);
