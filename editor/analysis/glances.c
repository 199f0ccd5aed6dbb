/* What came into one guard's view, and left it, from one pose to another. */
#include "analysis/glances.h"

#include "base/hash.h"

enum {
    MOST_BYTES = 8 << 20,
};

static uint64_t hash_outlook(uint64_t hash, Outlook outlook) {
    return rn_hash_word(hash_pose(hash, outlook.pose), outlook.open);
}

uint64_t glance_key(Outlook before, Outlook after) {
    return hash_outlook(hash_outlook(0, before), after);
}

const Glance *glances_find(const Glances *glances, uint64_t key) {
    return glances->by_key ? g_hash_table_lookup(glances->by_key, &key) : NULL;
}

void glances_keep(Glances *glances, uint64_t key, const int32_t *changes, int32_t count) {
    size_t bytes = sizeof(Glance) + (size_t)count * sizeof *changes;
    if (glances->bytes + bytes > MOST_BYTES)
        return;
    if (!glances->by_key)
        glances->by_key = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Glance *glance = g_malloc(bytes);
    *glance = (Glance){key, count};
    for (int32_t i = 0; i < count; i++)
        glance->changes[i] = changes[i];
    g_hash_table_add(glances->by_key, glance);
    glances->bytes += bytes;
}

void glances_clear(Glances *glances) {
    g_clear_pointer(&glances->by_key, g_hash_table_unref);
}
