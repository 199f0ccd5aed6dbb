/* Whom the names in an input stand for. */
#include "world/world.h"

static bool is_called(const RondaWorld *world, int32_t seat, const char *name) {
    const RnIdentity *identity = &world->identities[seat];
    const char *id = world->riding.handles[seat].generation ? identity->id : identity->claimant;
    return id && !identity->leaving && strcmp(id, name) == 0;
}

int32_t rn_body_named(RondaWorld *world, const char *name) {
    const RnDirectoryEntry *entry = rn_directory_find(&world->directory, name);
    if (entry && entry->was_enemy && is_called(world, entry->seat, name))
        return entry->seat;
    if (entry && entry->body != RN_NONE &&
        (entry->body >= world->seat_count || is_called(world, entry->body, name)))
        return entry->body;
    bool numbered = name && strchr(name, '#');
    for (int32_t i = world->placed_count; numbered && i < world->riding.count; i++)
        if (is_called(world, i, name))
            return i;
    return RN_NONE;
}

/* Waves and minions are named after what they come from. */
bool rn_name_is_known(RondaWorld *world, const char *name) {
    const RnDirectoryEntry *entry = rn_directory_find(&world->directory, name);
    if (entry || !name)
        return entry && (entry->was_player || entry->was_enemy || entry->body != RN_NONE);
    RnText stem = {name, strcspn(name, "#")};
    RnSymbol source = name[stem.length] ? rn_symbols_find(&world->directory.symbols, stem) : 0;
    return source && (world->level_seats > world->placed_count ||
                      world->directory.entries.items[source - 1].was_enemy);
}

int32_t rn_faction_named(const RondaWorld *world, const char *name) {
    for (int32_t i = 0; i < world->minds.field.faction_count; i++)
        if (strcmp(world->faction_names[i], name) == 0)
            return i;
    return RN_NONE;
}

void rn_sweep_names(RondaWorld *world) {
    if (!rn_directory_is_due(&world->directory))
        return;
    for (int32_t i = world->placed_count; i < world->riding.count; i++)
        if (world->riding.handles[i].generation)
            rn_directory_find(&world->directory, world->identities[i].id);
    rn_directory_sweep(&world->directory);
}
