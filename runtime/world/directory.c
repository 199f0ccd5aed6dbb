/* The names that inputs go by. */
#include "world/directory.h"

enum {
    NAMES_A_SWEEP = 8192,
};

RnDirectoryEntry *rn_directory_find(RnDirectory *directory, const char *name) {
    RnSymbol symbol = name ? rn_symbols_find(&directory->symbols, rn_text(name)) : 0;
    if (!symbol)
        return NULL;
    RnDirectoryEntry *entry = &directory->entries.items[symbol - 1];
    entry->used = directory->round;
    return entry;
}

static void free_name(const RnDirectory *directory, const RnDirectoryEntry *entry) {
    if (entry->copied)
        rn_free(&directory->allocator, (char *)entry->name);
}

RnDirectoryEntry *rn_directory_add(RnDirectory *directory, const char *name, bool lasting) {
    RnDirectoryEntry *known = rn_directory_find(directory, name);
    if (known)
        return known;
    const RondaAllocator *allocator = &directory->allocator;
    RnDirectoryEntry entry = {name, RN_NONE, RN_NONE, directory->round, .copied = !lasting};
    if (entry.copied) {
        char *copy = rn_reallocate(allocator, NULL, strlen(name) + 1);
        if (!copy)
            return NULL;
        entry.name = memcpy(copy, name, strlen(name) + 1);
    }
    if (!rn_reserve(allocator, &directory->entries, directory->entries.count + 1) ||
        !rn_symbols_adopt(&directory->symbols, allocator, entry.name)) {
        free_name(directory, &entry);
        return NULL;
    }
    directory->added += entry.copied;
    directory->entries.items[directory->entries.count] = entry;
    return &directory->entries.items[directory->entries.count++];
}

/* A name used in the last round may still be in an event. */
static bool is_needed(const RnDirectory *directory, const RnDirectoryEntry *entry) {
    return !entry->copied || entry->body != RN_NONE || entry->obstacle != RN_NONE ||
           entry->used >= directory->last_sweep || entry->used >= directory->round - 1;
}

bool rn_directory_is_due(const RnDirectory *directory) {
    return directory->added >= NAMES_A_SWEEP;
}

void rn_directory_sweep(RnDirectory *directory) {
    if (!rn_directory_is_due(directory))
        return;
    int32_t kept = 0;
    for (int32_t i = 0; i < directory->entries.count; i++) {
        RnDirectoryEntry entry = directory->entries.items[i];
        if (is_needed(directory, &entry)) {
            directory->entries.items[kept] = entry;
            directory->symbols.strings.items[kept++] = entry.name;
        } else {
            free_name(directory, &entry);
        }
    }
    directory->entries.count = directory->symbols.strings.count = kept;
    rn_symbols_renumber(&directory->symbols);
    directory->last_sweep = directory->round;
    directory->added = 0;
}

void rn_directory_free(RnDirectory *directory) {
    for (int32_t i = 0; i < directory->entries.count; i++)
        free_name(directory, &directory->entries.items[i]);
    rn_free(&directory->allocator, directory->entries.items);
    rn_symbols_free(&directory->symbols, &directory->allocator);
}
