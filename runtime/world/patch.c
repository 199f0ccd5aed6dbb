/* The rules of a patch for all but enemies, and the list of changes that a game reads. */
#include "world/patch.h"

#include "base/error.h"
#include "mind/pool.h"
#include "patrol/waves.h"

bool rn_changes_add(RnChanges *changes, RondaChangeType type, const char *kind, const char *id) {
    char *copy = rn_new(&changes->arena, char, strlen(id) + 1);
    return copy && rn_push(&changes->arena.allocator, &changes->list,
                           (RondaChange){sizeof(RondaChange), type, kind,
                                         memcpy(copy, id, strlen(id) + 1)});
}

void rn_changes_free(RnChanges *changes) {
    rn_free(&changes->arena.allocator, changes->list.items);
    rn_arena_free(&changes->arena);
    *changes = (RnChanges){.arena = changes->arena};
}

void rn_patch_tell(RnPatch *patch, RondaChangeType type, const char *kind, const char *id) {
    patch->arena.failed |= !rn_changes_add(&patch->changes, type, kind, id);
}

void rn_patch_miss(RnPatch *patch, const char *kind, const char *id) {
    if (rn_symbols_find(&patch->missed, rn_text(id)))
        return;
    patch->arena.failed |= !rn_symbols_add(&patch->missed, &patch->arena, rn_text(id));
    rn_patch_tell(patch, RONDA_CHANGE_REMOVED, kind, id);
}

static void tell_of_list(RnPatch *patch, RnListed list, const char *kind) {
    const RnPairing *pairing = &patch->catalogue.pairings[list];
    for (int32_t i = 0; i < patch->catalogue.census.counts[list]; i++)
        if (pairing->matches[i] == RN_NONE)
            rn_patch_tell(patch, RONDA_CHANGE_REMOVED, kind, pairing->saved_names[i]);
    int32_t count = rn_census(patch->world).counts[list];
    for (int32_t i = 0; i < count; i++)
        if (!pairing->matched[i])
            rn_patch_tell(patch, RONDA_CHANGE_ADDED, kind, pairing->names[i]);
}

bool rn_patch_begin(RnPatch *patch, RondaWorld *world, RnCodec *catalogue, RondaError *error) {
    *patch = (RnPatch){.world = world,
                       .arena.allocator = world->arena.allocator,
                       .seat_count = world->placed_count,
                       .changes.arena.allocator = world->arena.allocator};
    const RnCensus *saved = &patch->catalogue.census;
    rn_catalogue_load(&patch->catalogue, catalogue, world, &patch->arena);
    patch->seats = rn_new(&patch->arena, int32_t, saved->seats);
    patch->former = rn_new(&patch->arena, RnFormerSeat, world->seat_count);
    if (patch->arena.failed)
        return rn_fail_memory(error);
    if (!rn_code_require(catalogue, catalogue->at == catalogue->size))
        return rn_fail(error, RONDA_ERROR_DAMAGED_SNAPSHOT, NULL);
    if (patch->catalogue.foreign)
        return rn_fail(error, RONDA_ERROR_FOREIGN_SNAPSHOT, NULL);

    for (int32_t i = 0; i < saved->seats; i++)
        patch->seats[i] = i < saved->counts[RN_LISTED_ENEMIES]
                              ? rn_patched(patch, RN_LISTED_ENEMIES, i)
                              : RN_NONE;
    tell_of_list(patch, RN_LISTED_ENEMIES, "enemy");
    tell_of_list(patch, RN_LISTED_STRUCTURES, "structure");
    tell_of_list(patch, RN_LISTED_DOORS, "door");
    tell_of_list(patch, RN_LISTED_LAMPS, "lamp");
    tell_of_list(patch, RN_LISTED_GOALS, "goal");
    tell_of_list(patch, RN_LISTED_WAVES, "wave");
    return true;
}

void rn_patch_free(RnPatch *patch) {
    rn_changes_free(&patch->changes);
    rn_symbols_free(&patch->missed, &patch->arena.allocator);
    rn_arena_free(&patch->arena);
}

int32_t rn_patched_body(const RnPatch *patch, int32_t saved) {
    if (!patch || saved == RN_NONE)
        return saved;
    const RnCensus *census = &patch->catalogue.census;
    const RnField *field = &patch->world->minds.field;
    if (saved < census->seats)
        return patch->seats[saved];
    int32_t player = saved - census->seats - census->counts[RN_LISTED_STRUCTURES];
    if (player >= 0)
        return player < field->bodies.count - field->first_player ? field->first_player + player
                                                                  : RN_NONE;
    int32_t structure = rn_patched(patch, RN_LISTED_STRUCTURES, saved - census->seats);
    return structure == RN_NONE ? RN_NONE : field->first_structure + structure;
}

int32_t rn_patched_faction(const RnPatch *patch, int32_t saved, const RnArchetype *archetype) {
    int32_t faction = rn_patched(patch, RN_LISTED_FACTIONS, saved);
    if (faction != RN_NONE)
        return faction;
    const char *name =
        rn_string(rn_setting_source(&archetype->inheritance, RN_FACTION), RN_FACTION);
    int32_t last = patch->world->minds.field.faction_count - 1;
    for (faction = 0; faction < last && strcmp(patch->world->faction_names[faction], name) != 0;)
        faction++;
    return faction;
}

void rn_patch_health(RnBody *body, double full_health) {
    if (body->full_health != full_health && body->health > 0)
        body->health = rn_min(rn_health_share(body), 1) * full_health;
    body->full_health = full_health;
}

void rn_patch_structure(RnBody *structure, RnBody saved) {
    rn_patch_health(&saved, structure->full_health);
    saved.place = structure->place;
    saved.radius = structure->radius;
    saved.stated_height = structure->stated_height;
    *structure = saved;
}

bool rn_patch_input(RnPatch *patch, RnInput *input) {
    const RnCensus *saved = &patch->catalogue.census;
    input->by = rn_patched_body(patch, input->by);
    if (input->type == RONDA_INPUT_OPEN || input->type == RONDA_INPUT_SHUT)
        input->subject = input->subject < saved->counts[RN_LISTED_DOORS]
                             ? rn_patched(patch, RN_LISTED_DOORS, input->subject)
                             : RN_NONE;
    else if (input->type == RONDA_INPUT_OBSTACLE)
        input->subject += rn_census(patch->world).door_edges - saved->door_edges;
    else if (input->type == RONDA_INPUT_SPAWN)
        input->subject = input->subject < saved->seats
                             ? (patch->seats[input->subject] =
                                    rn_free_seat(&patch->world->minds, patch->world->placed_count))
                             : RN_NONE;
    else if (rn_input_is_for_body(input->type))
        input->subject = rn_patched_body(patch, input->subject);
    if (input->subject == RN_NONE)
        rn_patch_tell(patch, RONDA_CHANGE_DROPPED, "input", "");
    return input->subject != RN_NONE;
}

/* The tick from which a wave's delay counts, or RN_NONE while the wave before is not cleared. */
static int64_t cue_tick(const RnWaves *waves, int32_t index) {
    if (!index || rn_cue_is(waves->items[index].element, "clock"))
        return 0;
    int64_t cleared = waves->items[index - 1].cleared;
    return cleared == RN_NONE ? RN_NONE : cleared + 1;
}

void rn_patch_waves(RnPatch *patch) {
    RnWaves *waves = &patch->world->waves;
    int64_t next_tick = patch->world->tick + 1;
    for (int32_t i = 0; i < waves->count; i++) {
        RnWave *wave = &waves->items[i];
        for (int32_t k = 0; wave->cleared != RN_NONE && k < wave->squad_count; k++)
            wave->squads[k].come = wave->squads[k].count;
        bool begun = wave->begins != RN_NONE && wave->begins < next_tick &&
                     patch->catalogue.pairings[RN_LISTED_WAVES].matched[i];
        bool counts_down = i && wave->begins != RN_NONE && rn_cue_is(wave->element, "cleared");
        if (begun || counts_down || rn_cue_is(wave->element, "signal"))
            continue;
        int64_t cued = cue_tick(waves, i);
        int64_t due = cued + rn_wait_ticks(rn_number(wave->element, RN_DELAY));
        wave->begins = cued == RN_NONE ? RN_NONE : due < next_tick ? next_tick : due;
    }
}

bool ronda_world_change(const RondaWorld *world, int32_t index, RondaChange *change) {
    if (!change || index < 0 || index >= world->changes.list.count)
        return false;
    rn_copy_sized(change, &world->changes.list.items[index]);
    return true;
}
