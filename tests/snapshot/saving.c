/* Saving and comparing worlds in a test. */
#include "snapshot/saving.h"

GBytes *snapshot_of(const RondaWorld *world) {
    size_t size = ronda_world_save(world, NULL, 0);
    void *bytes = g_malloc(size);
    require(ronda_world_save(world, bytes, size) == size, "the size changed");
    return g_bytes_new_take(bytes, size);
}

void restore(RondaWorld *world, GBytes *snapshot) {
    RondaError error;
    require(ronda_world_restore(world, g_bytes_get_data(snapshot, NULL), g_bytes_get_size(snapshot),
                                &error),
            "%s", error.message);
}

char *changes_of(const RondaWorld *world) {
    GString *text = g_string_new(NULL);
    RondaChange change = {sizeof change};
    for (int32_t i = 0; ronda_world_change(world, i, &change); i++)
        g_string_append_printf(text, "%s%s %s %s", i ? ", " : "", ronda_change_name(change.type),
                               change.kind, change.id);
    return g_string_free(text, FALSE);
}

static gboolean same_events(const RondaWorld *a, const RondaWorld *b) {
    int32_t counts[2];
    const RondaEvent *one = ronda_world_events(a, &counts[0]);
    const RondaEvent *other = ronda_world_events(b, &counts[1]);
    gboolean same = counts[0] == counts[1];
    for (int32_t i = 0; same && i < counts[0]; i++)
        same = one[i].type == other[i].type && one[i].amount == other[i].amount &&
               one[i].enemy.index == other[i].enemy.index &&
               one[i].enemy.generation == other[i].enemy.generation &&
               g_strcmp0(one[i].name, other[i].name) == 0;
    return same;
}

void assert_worlds_alike(const RondaWorld *a, const RondaWorld *b, gboolean with_events) {
    int tick = (int)ronda_world_tick(a);
    require(ronda_world_hash(a) == ronda_world_hash(b), "the hashes differ at tick %d", tick);
    require(!with_events || same_events(a, b), "the events differ at tick %d", tick);
    const RondaEnemies *enemies = ronda_world_enemies(a);
    for (int32_t i = 0; i < enemies->count; i++)
        require(g_strcmp0(ronda_enemy_id(a, enemies->handles[i]),
                          ronda_enemy_id(b, enemies->handles[i])) == 0,
                "enemy %d has two ids at tick %d", i, tick);
}
