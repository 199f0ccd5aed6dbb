/* Memory from the host's allocator: single blocks, growing arrays, and arenas freed at once. */
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The address sanitizer sees only an arena's blocks, unless it is told of the pieces in them. */
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#include <sanitizer/asan_interface.h>
#define GAP 16
#endif
#endif
#ifndef GAP
#define GAP 0
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#endif

enum {
    ALIGNMENT = 8,
    SMALLEST_BLOCK = 4 << 10,
    LARGEST_SHARED_BLOCK = (2 << 20) - 64, /* With its header, just within a huge page. */
};

typedef struct RnBlock {
    struct RnBlock *previous;
    size_t size;
    double bytes[];
} RnBlock;

void *rn_reallocate(const RondaAllocator *allocator, void *block, size_t size) {
    size = size ? size : 1;
    if (allocator && allocator->reallocate)
        return allocator->reallocate(allocator->context, block, size);
    return realloc(block, size);
}

void rn_free(const RondaAllocator *allocator, void *block) {
    if (block && allocator && allocator->reallocate)
        allocator->reallocate(allocator->context, block, 0);
    else
        free(block);
}

bool rn_grow(const RondaAllocator *allocator, void *items, int32_t *capacity, int64_t wanted,
             size_t item_size) {
    int64_t room = 2 * (int64_t)*capacity + 8;
    if (room < wanted || room > INT32_MAX)
        room = wanted;
    if (room > INT32_MAX || (uint64_t)room > SIZE_MAX / item_size)
        return false;

    void *block;
    memcpy(&block, items, sizeof block);
    block = rn_reallocate(allocator, block, (size_t)room * item_size);
    if (!block)
        return false;
    memcpy(items, &block, sizeof block);
    *capacity = (int32_t)room;
    return true;
}

static void *add_block(RnArena *arena, size_t size) {
    RnBlock *block = rn_reallocate(&arena->allocator, NULL, sizeof *block + size);
    if (!block) {
        arena->failed = true;
        return NULL;
    }
    block->previous = arena->blocks;
    block->size = size;
    arena->blocks = block;
    arena->total_size += size;
    ASAN_POISON_MEMORY_REGION(block->bytes, size);
    return block->bytes;
}

static void *carve(RnArena *arena, size_t size) {
    if (size > arena->free_size || !arena->free) {
        size_t block_size = arena->total_size + SMALLEST_BLOCK;
        if (block_size > LARGEST_SHARED_BLOCK)
            block_size = LARGEST_SHARED_BLOCK;
        if (size > block_size / 4)
            return add_block(arena, size);
        char *bytes = add_block(arena, block_size);
        if (!bytes)
            return NULL;
        arena->free = bytes;
        arena->free_size = block_size;
    }
    void *taken = arena->free;
    arena->free += size;
    arena->free_size -= size;
    return taken;
}

void *rn_arena_take_unset(RnArena *arena, size_t item_size, size_t count) {
    if ((count | item_size) > INT16_MAX && count > SIZE_MAX / 2 / item_size) {
        arena->failed = true;
        return NULL;
    }
    void *taken = carve(arena, (item_size * count + GAP + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT);
    ASAN_UNPOISON_MEMORY_REGION(taken, taken ? item_size * count : 0);
    return taken;
}

void *rn_arena_take(RnArena *arena, size_t item_size, size_t count) {
    void *taken = rn_arena_take_unset(arena, item_size, count);
    return taken ? memset(taken, 0, item_size * count) : NULL;
}

void rn_arena_free(RnArena *arena) {
    RnArena old = *arena;
    *arena = (RnArena){.allocator = old.allocator};
    while (old.blocks) {
        RnBlock *block = old.blocks;
        old.blocks = block->previous;
        ASAN_UNPOISON_MEMORY_REGION(block->bytes, block->size);
        rn_free(&old.allocator, block);
    }
}

void rn_copy_sized(void *to, const void *from) {
    size_t room = *(const size_t *)to;
    size_t given = from ? *(const size_t *)from : 0;
    size_t size = given < room ? given : room;
    if (size > sizeof(size_t))
        memcpy((size_t *)to + 1, (const size_t *)from + 1, size - sizeof(size_t));
}
