/* Hints to the compiler and the processor. They change nothing but the speed. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Before a function whose loops are worth building for wider vectors too. + - * / and sqrt round
 * alike at any width. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) &&       \
    !defined(__SANITIZE_THREAD__)
#define RN_WIDE __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define RN_WIDE
#endif

#ifdef __GNUC__
#define RN_INLINE inline __attribute__((always_inline)) /* So that a wide caller widens it too. */
#define RN_RARE __attribute__((noinline))    /* So that its callers need not make room for it. */
#define RN_KEEP_LOOP _Pragma("GCC unroll 1") /* Unrolled, a short loop would not be widened. */
#define RN_PREFETCH(address) __builtin_prefetch(address)
#else
#define RN_INLINE inline
#define RN_RARE
#define RN_KEEP_LOOP
#define RN_PREFETCH(address) (void)(address)
#endif

static inline void rn_prefetch(const void *start, size_t size) {
    for (size_t offset = 0; offset < size; offset += 64)
        RN_PREFETCH((const char *)start + offset);
}

/* Has all that a function calls inlined into it, where the size of the code matters little. */
#if defined(__GNUC__) && !defined(__wasm__)
#define RN_FLATTEN __attribute__((flatten))
#else
#define RN_FLATTEN
#endif
