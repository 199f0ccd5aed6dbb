/* The waves of a level in play. */
#include "world/waves.h"

#include "base/angle.h"
#include "mind/pool.h"
#include "patrol/waves.h"

static const double golden_angle = 137.5;

static void read_squads(RnWave *wave, RnMinds *minds) {
    const RnGraph *graph = minds->riding->rails.graph;
    int32_t count = 0;
    RN_EACH_CHILD (element, wave->element, RN_KIND_SQUAD)
        count++;
    wave->squads = rn_new(&minds->field.arena, RnSquad, count);
    RN_EACH_CHILD (element, wave->squads ? wave->element : NULL, RN_KIND_SQUAD) {
        RnSquad squad = {.element = element,
                         .archetype = minds->archetypes[rn_symbol(element, RN_SQUAD_TYPE)],
                         .node = rn_graph_find(graph, rn_symbol(element, RN_FROM)),
                         .count = (int32_t)rn_number(element, RN_SQUAD_COUNT)};
        if (squad.archetype && squad.node != RN_NONE)
            wave->squads[wave->squad_count++] = squad;
    }
}

bool rn_waves_build(RnWaves *waves, RnMinds *minds) {
    RnArena *arena = &minds->field.arena;
    int32_t count = 0;
    RN_EACH (element, minds->field.level, RN_KIND_WAVE)
        count++;
    *waves = (RnWaves){rn_new(arena, RnWave, count), 0, rn_new(arena, int32_t, count)};
    if (arena->failed)
        return false;
    RN_EACH (element, minds->field.level, RN_KIND_WAVE) {
        waves->items[waves->count].element = element;
        read_squads(&waves->items[waves->count++], minds);
    }
    return !arena->failed;
}

static void cue(RnWave *wave, int64_t tick) {
    if (wave->begins == RN_NONE)
        wave->begins = tick + rn_wait_ticks(rn_number(wave->element, RN_DELAY));
}

void rn_waves_reset(RnWaves *waves) {
    for (int32_t i = 0; i < waves->count; i++) {
        RnWave *wave = &waves->items[i];
        wave->begins = wave->cleared = RN_NONE;
        waves->alive[i] = 0;
        for (int32_t k = 0; k < wave->squad_count; k++)
            wave->squads[k].come = 0;
        if (rn_cue_is(wave->element, "clock") || (!i && rn_cue_is(wave->element, "cleared")))
            cue(wave, 0);
    }
}

void rn_wave_call(RnWave *wave, int64_t tick) {
    wave->begins = tick;
    wave->cleared = RN_NONE;
    for (int32_t i = 0; i < wave->squad_count; i++)
        wave->squads[i].come = 0;
}

/* A signal may come at either end of a tick, so its wave counts from the next. */
void rn_waves_signal(RnWaves *waves, RnSymbol signal, int64_t tick) {
    for (RnWave *wave = waves->items; wave < waves->items + waves->count; wave++)
        if (rn_symbol(wave->element, RN_CUE_SIGNAL) == signal && rn_cue_is(wave->element, "signal"))
            cue(wave, tick + 1);
}

/* Those who come in one tick stand around the node as seeds do in a sunflower. */
static RnSpawnRequest newcomer_of(const RnSquad *squad, const RnMinds *minds, int32_t already) {
    const RnRails *rails = &minds->riding->rails;
    const RnStop *stop = &rails->stops[squad->node];
    RnPlace place = rn_stop_place(stop);
    double radius = rn_profile_value(squad->archetype->profiles, RN_RADIUS);
    RondaVector out = rn_scale(rn_direction(golden_angle * already), 1.25 * radius * sqrt(already));
    if (already)
        place = rn_slide(&minds->field.overlay, &squad->archetype->mover, place,
                         rn_add(place.position, out));
    return (RnSpawnRequest){squad->archetype, place,       rails->outsets[squad->node],
                            squad->faction,   squad->node, RN_NONE};
}

static void send_wave(RnWave *wave, int32_t index, RnMinds *minds) {
    int64_t age = minds->field.tick - wave->begins;
    int32_t seat = RN_NONE;
    int32_t already = 0;
    for (RnSquad *squad = wave->squads; squad < wave->squads + wave->squad_count; squad++) {
        if (squad > wave->squads && squad[-1].node != squad->node)
            already = 0;
        for (; squad->come < squad->count && rn_squad_due(squad->element, squad->come) <= age;
             squad->come++) {
            RnSpawnRequest spawn = newcomer_of(squad, minds, already++);
            seat = rn_pool_admit(minds, &spawn, seat);
            if (seat == RN_NONE)
                return;
            minds->identities[seat].wave = index;
        }
    }
}

static void tell(const RnMinds *minds, RondaEventType type, const RnWaves *waves, int32_t index) {
    const RnWave *wave = &waves->items[index];
    RondaEvent event = {.type = type, .element = wave->element, .amount = index + 1};
    if (wave->squad_count) {
        RnPlace origin = rn_stop_place(&minds->riding->rails.stops[wave->squads->node]);
        event.position = origin.position;
        event.z = origin.z;
    }
    rn_events_add(minds->field.events, event);
}

static bool is_under_way(const RnWave *wave, int64_t tick) {
    return wave->begins != RN_NONE && wave->begins <= tick && wave->cleared == RN_NONE;
}

void rn_waves_send(RnWaves *waves, RnMinds *minds) {
    for (int32_t i = 0; i < waves->count; i++) {
        if (waves->items[i].begins == minds->field.tick)
            tell(minds, RONDA_EVENT_WAVE, waves, i);
        if (is_under_way(&waves->items[i], minds->field.tick))
            send_wave(&waves->items[i], i, minds);
    }
}

void rn_waves_count_alive(RnWaves *waves, const RnMinds *minds) {
    if (!waves->count)
        return;
    memset(waves->alive, 0, (size_t)waves->count * sizeof *waves->alive);
    for (int32_t i = minds->first_pooled; i < minds->riding->count; i++)
        if (minds->states[i] != RONDA_STATE_DEAD && minds->identities[i].wave != RN_NONE)
            waves->alive[minds->identities[i].wave]++;
}

int32_t rn_wave_to_come(const RnWave *wave) {
    int32_t count = 0;
    for (int32_t i = 0; i < wave->squad_count; i++)
        count += wave->squads[i].count - wave->squads[i].come;
    return count;
}

bool rn_wave_settle(RnWaves *waves, int32_t index, const RnMinds *minds) {
    const RnField *field = &minds->field;
    RnWave *wave = &waves->items[index];
    if (!is_under_way(wave, field->tick) || waves->alive[index] || rn_wave_to_come(wave))
        return false;
    wave->cleared = field->tick;
    tell(minds, RONDA_EVENT_CLEAR, waves, index);
    if (index + 1 < waves->count && rn_cue_is(wave[1].element, "cleared"))
        cue(&wave[1], field->tick + 1);
    return true;
}
