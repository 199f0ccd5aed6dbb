/* Marks for a search to leave on what it has seen. */
#pragma once

#include "base/memory.h"

#include <string.h>

/* A set of small numbers that empties at no cost. */
typedef struct RnMarks {
    uint32_t *rounds; /* By member: the round in which it was last added. */
    uint32_t round;
    int32_t size;
} RnMarks;

static inline void rn_marks_clear(RnMarks *marks) {
    if (++marks->round == 0) {
        memset(marks->rounds, 0, (size_t)marks->size * sizeof *marks->rounds);
        marks->round = 1;
    }
}

static inline bool rn_is_marked(const RnMarks *marks, int32_t member) {
    return marks->rounds[member] == marks->round;
}

/* Adds a member, and tells whether it is new. */
static inline bool rn_mark(RnMarks *marks, int32_t member) {
    bool is_new = !rn_is_marked(marks, member);
    marks->rounds[member] = marks->round;
    return is_new;
}
