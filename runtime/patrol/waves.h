/* What a level says of its waves, for all who read them. */
#pragma once

#include "level/level.h"
#include "level/timing.h"

enum {
    RN_WAVE_LIMIT = 10000, /* Enemies in one wave. */
};

/* Every squad of every wave. */
#define RN_EACH_SQUAD(squad, level)                                                                \
    RN_EACH (squad##_wave, level, RN_KIND_WAVE)                                                    \
        RN_EACH_CHILD (squad, squad##_wave, RN_KIND_SQUAD)

static inline bool rn_cue_is(const RondaElement *wave, const char *cue) {
    return strcmp(rn_string(wave, RN_CUE), cue) == 0;
}

static inline int64_t rn_wave_size(const RondaElement *wave) {
    int64_t size = 0;
    RN_EACH_CHILD (squad, wave, RN_KIND_SQUAD)
        size += (int64_t)rn_number(squad, RN_SQUAD_COUNT);
    return size;
}

/* The ticks from the beginning of its wave to the coming of one of a squad, counted from 0. */
static inline int64_t rn_squad_due(const RondaElement *squad, int64_t member) {
    return rn_wait_ticks(rn_number(squad, RN_DELAY) + rn_number(squad, RN_EVERY) * (double)member);
}
