/* Memory from the host's allocator: single blocks, growing arrays, and arenas freed at once. */
#pragma once

#include <ronda/base.h>

#define RN_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define RN_NONE (-1) /* An index that names nothing. */

/* As realloc and free. A NULL allocator is the C library's. */
void *rn_reallocate(const RondaAllocator *allocator, void *block, size_t size);
void rn_free(const RondaAllocator *allocator, void *block);

/* A growing array. All zeros is an empty one; free it with rn_free(allocator, array.items). */
#define RN_ARRAY(Type)                                                                             \
    struct {                                                                                       \
        Type *items;                                                                               \
        int32_t count;                                                                             \
        int32_t capacity;                                                                          \
    }

/* Makes room for `wanted` items in all. False when out of memory, with the array as it was. */
#define rn_reserve(allocator, array, wanted)                                                       \
    ((int64_t)(wanted) <= (array)->capacity ||                                                     \
     rn_grow(allocator, &(array)->items, &(array)->capacity, wanted, sizeof *(array)->items))

/* Appends a value. False when out of memory. */
#define rn_push(allocator, array, ...)                                                             \
    (rn_reserve(allocator, array, (int64_t)(array)->count + 1) &&                                  \
     ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

bool rn_grow(const RondaAllocator *allocator, void *items, int32_t *capacity, int64_t wanted,
             size_t item_size);

/* Hands out zeroed memory that lasts until the arena is freed. Start from {.allocator = ...}.
 * A failure is remembered, so that a run of allocations needs one test of `failed`. */
typedef struct RnArena {
    RondaAllocator allocator;
    struct RnBlock *blocks;
    char *free;
    size_t free_size;
    size_t total_size;
    bool failed;
} RnArena;

#define rn_new(arena, Type, count) ((Type *)rn_arena_take(arena, sizeof(Type), (size_t)(count)))

void *rn_arena_take(RnArena *arena, size_t item_size, size_t count);

/* The same, but not zeroed: where the system allows, pages cost nothing until they are used. */
#define rn_new_unset(arena, Type, count)                                                           \
    ((Type *)rn_arena_take_unset(arena, sizeof(Type), (size_t)(count)))

void *rn_arena_take_unset(RnArena *arena, size_t item_size, size_t count);

/* Frees everything and leaves the arena ready for use. It may lie in its own memory. */
void rn_arena_free(RnArena *arena);

/* Copies as much of a struct that starts with its own size as both sides know. */
void rn_copy_sized(void *to, const void *from);
