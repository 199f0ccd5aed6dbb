/* Sweeps kept from one analysis to the next. */
#include "analysis/sweep_cache.h"

#include "base/hash.h"
#include "level/fingerprint.h"

enum {
    CACHE_BYTES = 64 << 20,
};

typedef struct KeptSweep {
    uint64_t key;
    Sweep sweep;
    GList use; /* Its link in the queue. */
} KeptSweep;

struct SweepCache {
    GMutex lock;
    GHashTable *kept; /* By key. */
    GQueue uses;      /* The latest first. */
    size_t bytes;
    int misses;
};

static uint64_t hash_point(uint64_t hash, RondaVector point) {
    return rn_hash_number(rn_hash_number(hash, point.x), point.y);
}

/* Nodes count only through the poses that they lead to, and walls only near a guard, unless
 * they may cast a lamp's shadow. */
uint64_t sweep_scenery_key(const Site *site, const Grid *grid, DoorSet open) {
    const RondaLevel *level = site->level;
    uint64_t key = rn_hash_word(open, level->triangles ? level->triangles->hash : 0);
    RondaElement bare = *level->root;
    bare.first_child = NULL;
    key = rn_hash_word(key, rn_element_fingerprint(&bare));
    for (const RondaElement *part = level->root->first_child; part; part = part->next)
        if (part != rn_level_home(level, RN_KIND_NODE) &&
            part != rn_level_home(level, RN_KIND_WALL))
            key = rn_hash_word(key, rn_element_fingerprint(part));
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        key = rn_hash_word(key, site->door_bits[i]);
    key = rn_hash_word(key, (uint64_t)grid->lattice.columns);
    key = rn_hash_word(key, (uint64_t)grid->spot_count);
    for (const RnPlace *place = grid->places; place < grid->places + grid->upright_count; place++)
        key =
            rn_hash_word(rn_hash_number(hash_point(key, place->position), place->z), place->layer);
    return key;
}

uint64_t sweep_key(uint64_t scenery, const Guards *guards, const Guard *guard, const Sweep *sweep) {
    const double traits[] = {guard->range,
                             guard->leash,
                             guard->half_angle,
                             guard->aggro_radius,
                             guard->height,
                             guard->eye_height,
                             guard->touch,
                             guard->hop,
                             guard->door ? guard->door->index : RN_NONE,
                             guard->lead,
                             guard->period,
                             sweep->period,
                             sweep->period ? 0 : guards->ticks};
    uint64_t key = scenery;
    for (int i = 0; i < RN_COUNT(traits); i++)
        key = rn_hash_number(key, traits[i]);
    for (int32_t tick = 0; tick < guard->poses.count; tick++)
        key = hash_pose(key, &guard->poses.items[tick]);
    for (int32_t tick = 0; !sweep->period && tick < guards->ticks; tick++)
        key = rn_hash_word(key, guards_swung(guards, tick));
    const RnWalls *walls = &guards->site->scene->walls;
    for (const RnWall *wall = walls->walls; wall < walls->walls + walls->wall_count; wall++)
        if (guards->site->scene->lamp_count || rn_boxes_meet(wall->box, guard->box))
            key = rn_hash_word(key, rn_element_fingerprint(wall->element));
    return key;
}

static Sweep sweep_copy(const Sweep *sweep) {
    Sweep copy = *sweep;
    copy.sightings.capacity = copy.sightings.count;
    copy.sightings.items =
        g_memdup2(sweep->sightings.items, (size_t)sweep->sightings.count * sizeof(Sighting));
    copy.seen.capacity = copy.seen.count;
    copy.seen.items = g_memdup2(sweep->seen.items, (size_t)sweep->seen.count * sizeof(int32_t));
    return copy;
}

static size_t bytes_of(const Sweep *sweep) {
    return sizeof(KeptSweep) + (size_t)sweep->sightings.count * sizeof(Sighting) +
           (size_t)sweep->seen.count * sizeof(int32_t);
}

static void kept_free(gpointer data) {
    KeptSweep *kept = data;
    g_free(kept->sweep.sightings.items);
    g_free(kept->sweep.seen.items);
    g_free(kept);
}

bool sweep_cache_find(SweepCache *cache, uint64_t key, Sweep *sweep) {
    g_mutex_lock(&cache->lock);
    KeptSweep *kept = g_hash_table_lookup(cache->kept, &key);
    if (kept) {
        *sweep = sweep_copy(&kept->sweep);
        g_queue_unlink(&cache->uses, &kept->use);
        g_queue_push_head_link(&cache->uses, &kept->use);
    }
    cache->misses += !kept;
    g_mutex_unlock(&cache->lock);
    return kept;
}

void sweep_cache_keep(SweepCache *cache, uint64_t key, const Sweep *sweep) {
    g_mutex_lock(&cache->lock);
    if (!g_hash_table_contains(cache->kept, &key)) {
        KeptSweep *kept = g_new(KeptSweep, 1);
        *kept = (KeptSweep){key, sweep_copy(sweep), {.data = kept}};
        g_hash_table_insert(cache->kept, &kept->key, kept);
        g_queue_push_head_link(&cache->uses, &kept->use);
        cache->bytes += bytes_of(sweep);
    }
    while (cache->bytes > CACHE_BYTES) {
        const KeptSweep *oldest = g_queue_pop_tail_link(&cache->uses)->data;
        cache->bytes -= bytes_of(&oldest->sweep);
        g_hash_table_remove(cache->kept, &oldest->key);
    }
    g_mutex_unlock(&cache->lock);
}

int sweep_cache_misses(SweepCache *cache) {
    g_mutex_lock(&cache->lock);
    int misses = cache->misses;
    g_mutex_unlock(&cache->lock);
    return misses;
}

SweepCache *sweep_cache_new(void) {
    SweepCache *cache = g_atomic_rc_box_new0(SweepCache);
    g_mutex_init(&cache->lock);
    cache->kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, kept_free);
    return cache;
}

SweepCache *sweep_cache_ref(SweepCache *cache) {
    return g_atomic_rc_box_acquire(cache);
}

static void clear(gpointer data) {
    SweepCache *cache = data;
    g_hash_table_unref(cache->kept);
    g_mutex_clear(&cache->lock);
}

void sweep_cache_unref(SweepCache *cache) {
    g_atomic_rc_box_release_full(cache, clear);
}
