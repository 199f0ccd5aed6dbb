/* A table that keeps each distinct string once and numbers it, so that an id can index an array. */
#include "base/symbols.h"

#include "base/hash.h"

typedef struct RnSymbolSlot {
    uint32_t hash;
    RnSymbol symbol;
} RnSymbolSlot;

/* The last byte is added unmixed: "n120" to "n129" then lie side by side, and reading ids that
 * count up misses the cache once in ten times. */
static uint32_t hash_of(RnText text) {
    if (!text.length)
        return 0;
    text.length--;
    return (uint32_t)rn_hash_text(0, text) + (uint8_t)text.start[text.length];
}

static bool spells(const RnSymbols *symbols, RnSymbol symbol, RnText text) {
    const char *string = rn_symbols_string(symbols, symbol);
    size_t i = 0;
    while (i < text.length && string[i] && string[i] == text.start[i])
        i++;
    return i == text.length && !string[i];
}

/* Steps grow, so that one run of ids soon gets clear of another. */
static RnSymbolSlot *find_slot(const RnSymbols *symbols, uint32_t hash, RnText text) {
    for (uint32_t i = hash, step = 11;; i += step++) {
        RnSymbolSlot *slot = &symbols->slots[i & (symbols->slot_count - 1)];
        if (!slot->symbol)
            return slot;
        if (slot->hash == hash && text.start && spells(symbols, slot->symbol, text))
            return slot;
    }
}

static bool add_slots(RnSymbols *symbols, const RondaAllocator *allocator) {
    RnSymbols old = *symbols;
    uint32_t count = old.slot_count ? old.slot_count * 2 : 64;
    RnSymbolSlot *slots = rn_reallocate(allocator, NULL, count * sizeof *slots);
    if (!slots)
        return false;
    symbols->slots = memset(slots, 0, count * sizeof *slots);
    symbols->slot_count = count;
    for (uint32_t i = 0; i < old.slot_count; i++)
        if (old.slots[i].symbol)
            *find_slot(symbols, old.slots[i].hash, (RnText){0}) = old.slots[i];
    rn_free(allocator, old.slots);
    return true;
}

static bool make_room(RnSymbols *symbols, const RondaAllocator *allocator) {
    return (uint32_t)symbols->strings.count < symbols->slot_count / 2 ||
           add_slots(symbols, allocator);
}

static RnSymbol enter(RnSymbols *symbols, RnSymbol symbol) {
    uint32_t hash = hash_of(rn_text(rn_symbols_string(symbols, symbol)));
    *find_slot(symbols, hash, (RnText){0}) = (RnSymbolSlot){hash, symbol};
    return symbol;
}

RnSymbol rn_symbols_adopt(RnSymbols *symbols, const RondaAllocator *allocator, const char *string) {
    if (!make_room(symbols, allocator) || !rn_push(allocator, &symbols->strings, string))
        return 0;
    return enter(symbols, symbols->strings.count);
}

void rn_symbols_renumber(RnSymbols *symbols) {
    memset(symbols->slots, 0, symbols->slot_count * sizeof *symbols->slots);
    for (RnSymbol symbol = 1; symbol <= symbols->strings.count; symbol++)
        enter(symbols, symbol);
}

RnSymbol rn_symbols_add(RnSymbols *symbols, RnArena *arena, RnText text) {
    RnSymbol newest = symbols->strings.count; /* A node's id is mostly the `next` just before. */
    if (newest && spells(symbols, newest, text))
        return newest;
    if (!make_room(symbols, &arena->allocator))
        return 0;
    uint32_t hash = hash_of(text);
    RnSymbolSlot *slot = find_slot(symbols, hash, text);
    if (slot->symbol)
        return slot->symbol;

    char *copy = rn_new(arena, char, text.length + 1);
    if (!copy || !rn_push(&arena->allocator, &symbols->strings, copy))
        return 0;
    memcpy(copy, text.start, text.length);
    *slot = (RnSymbolSlot){hash, symbols->strings.count};
    return slot->symbol;
}

RnSymbol rn_symbols_find(const RnSymbols *symbols, RnText text) {
    return symbols->slots ? find_slot(symbols, hash_of(text), text)->symbol : 0;
}

void rn_symbols_free(RnSymbols *symbols, const RondaAllocator *allocator) {
    rn_free(allocator, symbols->strings.items);
    rn_free(allocator, symbols->slots);
}
