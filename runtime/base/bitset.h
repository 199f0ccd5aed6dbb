/* A set of small numbers, with a bit for each. */
#pragma once

#include "base/memory.h"

#include <string.h>

typedef struct RnBitset {
    uint64_t *words;
    int32_t word_count;
} RnBitset;

/* The members in order. The set may change meanwhile: what is added ahead is met too. */
#define RN_EACH_BIT(member, set)                                                                   \
    for (int32_t member = rn_next_bit(set, 0); member != RN_NONE;                                  \
         member = rn_next_bit(set, member + 1))

/* For members under `size`. Failure shows in the arena. */
static inline RnBitset rn_bitset_new(RnArena *arena, int32_t size) {
    return (RnBitset){rn_new(arena, uint64_t, size / 64 + 1), size / 64 + 1};
}

static inline bool rn_has_bit(const RnBitset *set, int32_t member) {
    return set->words[member >> 6] >> (member & 63) & 1;
}

static inline void rn_set_bit(RnBitset *set, int32_t member) {
    set->words[member >> 6] |= UINT64_C(1) << (member & 63);
}

static inline void rn_clear_bit(RnBitset *set, int32_t member) {
    set->words[member >> 6] &= ~(UINT64_C(1) << (member & 63));
}

static inline void rn_clear_bits(RnBitset *set) {
    memset(set->words, 0, (size_t)set->word_count * sizeof *set->words);
}

static inline int rn_lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    int bit = 0;
    for (; !(word & 1); word >>= 1)
        bit++;
    return bit;
#endif
}

/* The least member from `first` on, or RN_NONE. `first` is at most the set's size. */
static inline int32_t rn_next_bit(const RnBitset *set, int32_t first) {
    int32_t index = first >> 6;
    uint64_t word = set->words[index] & UINT64_MAX << (first & 63);
    while (!word) {
        if (++index == set->word_count)
            return RN_NONE;
        word = set->words[index];
    }
    return index * 64 + rn_lowest_bit(word);
}
