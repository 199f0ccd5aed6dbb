/* A binary heap of numbered nodes, whose keys may be lowered. Ties go to the lower number, so the
 * order of some nodes is the same whichever others are in the heap. */
#pragma once

#include "base/memory.h"

typedef struct RnHeapEntry {
    double key;
    int32_t node;
} RnHeapEntry;

/* Its owner gives both arrays room for every node, and sets a node's slot to RN_NONE before first
 * using it in a search. */
typedef struct RnHeap {
    RnHeapEntry *entries;
    int32_t *slots; /* By node: where its entry is, or RN_NONE. */
    int32_t count;
} RnHeap;

static inline bool rn_heap_precedes(RnHeapEntry a, RnHeapEntry b) {
    return (a.key < b.key) | ((a.key == b.key) & (a.node < b.node));
}

static inline void rn_heap_put(RnHeap *heap, int32_t slot, RnHeapEntry entry) {
    heap->entries[slot] = entry;
    heap->slots[entry.node] = slot;
}

static inline void rn_heap_sift_up(RnHeap *heap, int32_t slot, RnHeapEntry entry) {
    for (; slot > 0 && rn_heap_precedes(entry, heap->entries[(slot - 1) / 2]);
         slot = (slot - 1) / 2)
        rn_heap_put(heap, slot, heap->entries[(slot - 1) / 2]);
    rn_heap_put(heap, slot, entry);
}

/* Adds a node, or gives one that is there a lower key. */
static inline void rn_heap_offer(RnHeap *heap, int32_t node, double key) {
    int32_t slot = heap->slots[node];
    rn_heap_sift_up(heap, slot == RN_NONE ? heap->count++ : slot, (RnHeapEntry){key, node});
}

/* Takes out the node with the least key. */
static inline int32_t rn_heap_pop(RnHeap *heap) {
    int32_t best = heap->entries[0].node;
    int32_t count = --heap->count;
    int32_t slot = 0;
    for (int32_t child; (child = 2 * slot + 1) < count; slot = child) {
        child += rn_heap_precedes(heap->entries[child + 1], heap->entries[child]);
        if (child == count)
            break;
        rn_heap_put(heap, slot, heap->entries[child]);
    }
    rn_heap_sift_up(heap, slot, heap->entries[count]);
    heap->slots[best] = RN_NONE;
    return best;
}
