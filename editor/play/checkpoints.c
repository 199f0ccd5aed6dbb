/* Snapshots of a world at even intervals, within a budget.
 *
 * They start half a second apart, and thin out to stay within 256 MB. An edit drops them. */
#include "play/checkpoints.h"

enum {
    FIRST_INTERVAL = 30, /* Ticks. */
    MOST_KEPT = 1024,    /* However small. More would save no time that anyone could notice. */
};

typedef struct Checkpoint {
    int64_t tick;
    void *bytes;
    size_t size;
} Checkpoint;

struct Checkpoints {
    GArray *kept; /* Oldest first. */
    int64_t interval;
    size_t size;
    size_t budget;
};

static Checkpoint *checkpoint_at(const Checkpoints *checkpoints, guint index) {
    return &g_array_index(checkpoints->kept, Checkpoint, index);
}

Checkpoints *checkpoints_new(size_t budget) {
    Checkpoints *checkpoints = g_new(Checkpoints, 1);
    *checkpoints =
        (Checkpoints){g_array_new(FALSE, FALSE, sizeof(Checkpoint)), FIRST_INTERVAL, 0, budget};
    return checkpoints;
}

void checkpoints_free(Checkpoints *checkpoints) {
    checkpoints_cut(checkpoints, 0);
    g_array_unref(checkpoints->kept);
    g_free(checkpoints);
}

size_t checkpoints_size(const Checkpoints *checkpoints) {
    return checkpoints->size;
}

/* Keeps those that are on the interval and before a tick. */
static void prune(Checkpoints *checkpoints, int64_t end) {
    guint count = 0;
    for (guint i = 0; i < checkpoints->kept->len; i++) {
        Checkpoint checkpoint = *checkpoint_at(checkpoints, i);
        if (checkpoint.tick < end && checkpoint.tick % checkpoints->interval == 0) {
            *checkpoint_at(checkpoints, count++) = checkpoint;
        } else {
            checkpoints->size -= checkpoint.size;
            g_free(checkpoint.bytes);
        }
    }
    g_array_set_size(checkpoints->kept, count);
}

void checkpoints_cut(Checkpoints *checkpoints, int64_t tick) {
    prune(checkpoints, tick);
    if (tick == 0)
        checkpoints->interval = FIRST_INTERVAL;
}

void checkpoints_note(Checkpoints *checkpoints, const RondaWorld *world) {
    GArray *kept = checkpoints->kept;
    Checkpoint last = kept->len ? *checkpoint_at(checkpoints, kept->len - 1) : (Checkpoint){0};
    Checkpoint next = {.tick = ronda_world_tick(world)};
    if (next.tick <= last.tick || next.tick % checkpoints->interval)
        return;
    /* Most are about as large as the one before, and so are written only once. */
    size_t room;
    next.size = last.size + last.size / 8;
    do {
        room = next.size;
        next.bytes = g_realloc(next.bytes, room);
        next.size = ronda_world_save(world, next.bytes, room);
    } while (next.size > room);
    next.bytes = g_realloc(next.bytes, next.size);
    g_array_append_val(kept, next);
    checkpoints->size += next.size;
    while (checkpoints->size > checkpoints->budget || kept->len > MOST_KEPT) {
        checkpoints->interval *= 2;
        prune(checkpoints, INT64_MAX);
    }
}

bool checkpoints_restore(const Checkpoints *checkpoints, RondaWorld *world, int64_t least,
                         int64_t most) {
    guint count = checkpoints->kept->len;
    if (most < least)
        return false;
    while (count && checkpoint_at(checkpoints, count - 1)->tick > most)
        count--;
    const Checkpoint *latest = count ? checkpoint_at(checkpoints, count - 1) : NULL;
    return latest && latest->tick >= least &&
           ronda_world_restore(world, latest->bytes, latest->size, NULL);
}
