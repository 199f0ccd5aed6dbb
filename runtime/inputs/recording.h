/* An inputs file once read. */
#pragma once

#include "base/memory.h"

#include <ronda/input.h>
#include <ronda/recording.h>

typedef struct RnRecorded {
    int64_t tick;
    int line;
    RondaInput input;
} RnRecorded;

struct RondaRecording {
    RnArena arena;
    const char *name;
    bool has_seed; /* Its first line is such as {"seed": 7}. */
    uint32_t seed;
    RN_ARRAY(RnRecorded) inputs; /* In tick order. */
};
