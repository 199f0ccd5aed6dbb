/* The meshes that this process last baked among models. */
#include "bake/cache.h"

#include "mesh/mesh.h"

typedef struct CachedMesh {
    guint64 key;
    guint64 last_used;
    RondaLevel *owner; /* NULL for an empty slot. */
    RondaElement *mesh;
} CachedMesh;

static GMutex lock;
static CachedMesh slots[3 * RN_MESH_LIMIT]; /* Enough to undo a change of walls or two. */
static guint64 uses;

static CachedMesh *find_slot(guint64 key) {
    for (CachedMesh *slot = slots; slot < slots + RN_COUNT(slots); slot++)
        if (slot->owner && slot->key == key) {
            slot->last_used = ++uses;
            return slot;
        }
    return NULL;
}

RondaElement *cache_find_mesh(RondaLevel *level, guint64 key) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    const CachedMesh *slot = find_slot(key);
    return slot ? rn_element_copy(level, slot->mesh) : NULL;
}

void cache_keep_mesh(guint64 key, const RondaElement *mesh) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    CachedMesh *oldest = slots;
    for (CachedMesh *slot = slots; slot < slots + RN_COUNT(slots); slot++)
        oldest = slot->last_used < oldest->last_used ? slot : oldest;
    ronda_level_free(oldest->owner);
    RondaLevel *owner = level_new();
    *oldest = (CachedMesh){key, ++uses, owner, rn_element_copy(owner, mesh)};
}

void cache_forget_meshes(void) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    for (CachedMesh *slot = slots; slot < slots + RN_COUNT(slots); slot++) {
        ronda_level_free(slot->owner);
        *slot = (CachedMesh){0};
    }
}
