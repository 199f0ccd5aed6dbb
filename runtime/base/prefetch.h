/* Asking for memory before it is needed. This changes nothing but the speed. */
#pragma once

#include <stddef.h>

static inline void rn_prefetch(const void *start, size_t size) {
#ifdef __GNUC__
    for (size_t offset = 0; offset < size; offset += 64)
        __builtin_prefetch((const char *)start + offset);
#else
    (void)start;
    (void)size;
#endif
}
