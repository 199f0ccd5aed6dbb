/* A table that keeps each distinct string once and numbers it, so that an id can index an array. */
#pragma once

#include "base/memory.h"
#include "base/text.h"

/* Symbols count up from 1. Symbol 0 stands for no string. */
typedef int32_t RnSymbol;

/* All zeros is an empty table. */
typedef struct RnSymbols {
    RN_ARRAY(const char *) strings; /* Of symbol 1 onward. */
    struct RnSymbolSlot *slots;
    uint32_t slot_count;
} RnSymbols;

/* The symbol of this text, which is copied into the arena if it is new. 0 when out of memory. */
RnSymbol rn_symbols_add(RnSymbols *symbols, RnArena *arena, RnText text);

/* Numbers a string that is not in the table, without copying it. 0 when out of memory. */
RnSymbol rn_symbols_adopt(RnSymbols *symbols, const RondaAllocator *allocator, const char *string);

/* Numbers the strings afresh, after some have been taken out of `strings`. */
void rn_symbols_renumber(RnSymbols *symbols);

/* The symbol of this text, or 0 if it has none. */
RnSymbol rn_symbols_find(const RnSymbols *symbols, RnText text);

static inline const char *rn_symbols_string(const RnSymbols *symbols, RnSymbol symbol) {
    return symbol ? symbols->strings.items[symbol - 1] : "";
}

void rn_symbols_free(RnSymbols *symbols, const RondaAllocator *allocator);
