/* A priority queue, least key first, as a binary heap. */
#pragma once

#include "base/array.h"

typedef struct Queued {
    int64_t key;
    int32_t item;
    int32_t detail;
} Queued;

/* All zeros is an empty one. Free its items with g_free. */
typedef RN_ARRAY(Queued) Queue;

static inline void queue_push(Queue *queue, Queued entry) {
    array_reserve(queue, queue->count + 1);
    int32_t hole = queue->count++;
    for (; hole && queue->items[(hole - 1) / 2].key > entry.key; hole = (hole - 1) / 2)
        queue->items[hole] = queue->items[(hole - 1) / 2];
    queue->items[hole] = entry;
}

static inline Queued queue_pop(Queue *queue) {
    Queued *items = queue->items;
    Queued least = items[0];
    Queued last = items[--queue->count];
    int32_t hole = 0;
    for (int32_t child = 1; child < queue->count; hole = child, child = 2 * child + 1) {
        child += items[child + 1].key < items[child].key; /* At worst, that is `last`. */
        if (items[child].key >= last.key)
            break;
        items[hole] = items[child];
    }
    items[hole] = last;
    return least;
}
