/* An allocator that counts the bytes in use. */
#include <ronda/base.h>

#include <stdatomic.h>
#include <stdlib.h>

/* Stands before each block. */
typedef union BlockHeader {
    size_t size;
    max_align_t alignment;
} BlockHeader;

static void *reallocate_counting(void *bytes, void *block, size_t size) {
    BlockHeader *header = block ? (BlockHeader *)block - 1 : NULL;
    size_t old_size = header ? header->size : 0;
    if (size) {
        header = size <= SIZE_MAX - sizeof *header ? realloc(header, sizeof *header + size) : NULL;
        if (!header)
            return NULL;
        header->size = size;
    } else {
        free(header);
    }
    atomic_fetch_add((atomic_size_t *)bytes, size - old_size);
    return size ? header + 1 : NULL;
}

void ronda_allocator_count(RondaAllocator *allocator, size_t *bytes) {
    allocator->reallocate = reallocate_counting;
    allocator->context = bytes;
}
