/* A digest of a world's state. What is as the level has it adds nothing, so the digest does not
 * depend on who is asleep. */
#include "base/hash.h"
#include "mind/evidence.h"
#include "mind/threat.h"
#include "mind/tree.h"
#include "world/world.h"

static uint64_t hash_point(uint64_t hash, RondaVector point) {
    return rn_hash_number(rn_hash_number(hash, point.x), point.y);
}

static uint64_t hash_place(uint64_t hash, RnPlace place) {
    hash = hash_point(hash, place.position);
    return place.z == 0 ? hash : rn_hash_number(hash, place.z);
}

static uint64_t hash_part(uint64_t hash, const RnBranch *branches, const RnPartState *state) {
    int32_t root = branches[state->branch].root;
    const int64_t words[] = {
        state->branch - root, state->child ? state->child - root : 0,
        state->ends,          state->next_roll,
        state->ready,         4 * state->running + 2 * state->done + state->unlucky};
    for (int k = 0; k < RN_COUNT(words); k++)
        hash = rn_hash_word(hash, (uint64_t)words[k]);
    return hash;
}

static uint64_t hash_mind(uint64_t hash, const RnMinds *minds, int32_t i) {
    const RnMind *mind = &minds->minds[i];
    const RnBody *body = &minds->field.bodies.items[i];
    const RnFight *fight = &mind->fight;
    if (body->health != body->full_health || fight->awareness > 0)
        hash = rn_hash_number(rn_hash_number(hash, body->health), fight->awareness);
    if (mind->order != RN_NONE || mind->paused)
        hash = rn_hash_word(hash, (uint64_t)mind->order * 2 + mind->paused);
    if (mind->breath.used)
        hash = rn_hash_word(hash, (uint64_t)mind->breath.used);
    if (rn_wary_left(minds, mind))
        hash = rn_hash_word(hash, (uint64_t)mind->wary_until);
    if (rn_is_found(minds, i))
        hash = rn_hash_word(hash, true);
    for (int32_t k = 0; k < mind->part_state_count; k++)
        hash = hash_part(hash, minds->branches, &rn_part_states(minds, i)[k]);
    if (!minds->riding->seats[i].parked)
        return hash;
    const int64_t words[] = {fight->target,
                             fight->grudge,
                             fight->phase,
                             fight->search.stage,
                             fight->search.ends + 1,
                             fight->arms.raised,
                             fight->arms.ready[fight->arms.raised],
                             fight->arms.fired[fight->arms.raised]};
    for (int k = 0; k < RN_COUNT(words); k++)
        hash = rn_hash_word(hash, (uint64_t)words[k]);
    const RnThreat *table = rn_threat_table(minds, i);
    for (int32_t k = 0; table && k < minds->threat_columns && table[k].amount > 0; k++)
        hash = rn_hash_number(rn_hash_word(hash, (uint64_t)table[k].body), table[k].amount);
    return hash_place(hash_place(hash, fight->seen), fight->suspected);
}

static uint64_t hash_player(uint64_t hash, const RnBody *body) {
    if (body->stated_height > 0)
        hash = rn_hash_number(hash, body->stated_height);
    if (body->crouching || body->exposed || body->visibility != 1)
        hash = rn_hash_number(rn_hash_word(hash, 2U * body->crouching + body->exposed),
                              body->visibility);
    return body->moved ? rn_hash_word(hash, (uint64_t)body->moved) : hash;
}

static uint64_t hash_door(uint64_t hash, const RnDoor *door) {
    return rn_hash_word(hash, (uint64_t)door->lingers << 2 | 2U * door->found | door->open);
}

static uint64_t hash_field(uint64_t hash, const RnField *field) {
    for (int32_t i = field->first_structure; i < field->bodies.count; i++) {
        const RnBody *body = &field->bodies.items[i];
        if (body->present)
            hash = rn_hash_number(hash_place(hash, body->place), body->health);
        if (body->present && rn_is_player(field, i))
            hash = hash_player(hash, body);
    }
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++)
        hash = hash_door(hash, &field->doors[i]);
    for (int32_t i = 0; i < field->scene->lamp_count; i++)
        hash = rn_hash_word(hash, field->overlay.lit[i]);
    for (int32_t i = 0; field->scene->removed && i < field->scene->walls.wall_count; i++)
        hash = rn_hash_word(hash, field->scene->walls.walls[i].stops);
    for (int32_t i = 0; i < field->missiles.count; i++)
        hash = hash_place(hash, field->missiles.items[i].place);
    for (int32_t i = 0; i < field->hazards.count; i++)
        hash = hash_place(hash, field->hazards.items[i].place);
    return hash;
}

static uint64_t hash_waves(uint64_t hash, const RnWaves *waves) {
    for (int32_t i = 0; i < waves->count; i++) {
        const RnWave *wave = &waves->items[i];
        hash = rn_hash_word(rn_hash_word(hash, (uint64_t)wave->begins), (uint64_t)wave->cleared);
        hash = rn_hash_word(hash, (uint64_t)rn_wave_to_come(wave));
    }
    return hash;
}

static uint64_t hash_tweaks(uint64_t hash, const RnTweaks *tweaks, const RnMinds *minds) {
    for (int32_t i = 0; i < tweaks->shared.count; i++)
        hash = rn_hash_number(hash, tweaks->shared.items[i].value);
    for (int32_t i = 0; tweaks->own && i < minds->riding->count; i++) {
        const RnOwnArchetype *own = rn_own_archetype(tweaks, minds, i);
        for (int k = 0; own && minds->field.bodies.items[i].present && k < RN_SETTING_COUNT; k++)
            if (!isnan(own->values[k]))
                hash = rn_hash_number(rn_hash_word(hash, (uint64_t)i), own->values[k]);
    }
    return hash;
}

static uint64_t hash_play(uint64_t hash, const RondaWorld *world) {
    hash = hash_waves(hash_field(hash, &world->minds.field), &world->waves);
    return hash_tweaks(hash, &world->tweaks, &world->minds);
}

uint64_t ronda_world_hash(const RondaWorld *world) {
    uint64_t hash = rn_hash_word(0, (uint64_t)world->tick);
    for (int32_t i = 0; i < world->view.count; i++) {
        const RnSeat *seat = &world->riding.seats[i];
        if (!world->view.handles[i].generation)
            continue;
        hash = rn_hash_number(hash_point(hash, world->view.positions[i]), world->view.facings[i]);
        if (world->view.heights[i] != 0)
            hash = rn_hash_number(hash, world->view.heights[i]);
        hash = rn_hash_word(hash, world->states[i]);
        hash = rn_hash_word(hash, (uint64_t)(seat->rider.began - seat->offset));
        if (rn_mind_if_begun(&world->minds, i))
            hash = hash_mind(hash, &world->minds, i);
    }
    return hash_play(hash, world);
}
