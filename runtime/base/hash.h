/* Hashing that gives the same bits on every platform. */
#pragma once

#include "base/text.h"

/* Folds a word into a hash so that every bit of either can change every bit of the result. */
static inline uint64_t rn_hash_word(uint64_t hash, uint64_t word) {
    uint64_t mixed = (hash ^ word) + UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

static inline uint64_t rn_hash_number(uint64_t hash, double number) {
    uint64_t bits;
    number += 0.0; /* Minus zero hashes as zero. */
    memcpy(&bits, &number, sizeof bits);
    return rn_hash_word(hash, bits);
}

static inline uint64_t rn_hash_text(uint64_t hash, RnText text) {
    uint64_t word = 0;
    for (size_t i = 0; i < text.length; i++) {
        word = word << 8 | (uint8_t)text.start[i];
        if (i % 8 == 7)
            hash = rn_hash_word(hash, word);
    }
    return rn_hash_word(hash + text.length, word);
}

/* A hash as a roll of the dice, from 0 up to 1. */
static inline double rn_hash_share(uint64_t hash) {
    return (double)(hash >> 11) / (double)(UINT64_C(1) << 53);
}
