/* The field of play in a snapshot: bodies, doors, missiles, hazards and destinations. */
#include "body/doors.h"
#include "body/harm.h"
#include "world/snapshot.h"

static void code_course(RnCodec *codec, RnCourse *course) {
    RnRecord outer = rn_part_open(codec);
    rn_code_number(codec, course->heading.x, 0, -2, 2);
    rn_code_number(codec, course->heading.y, 0, -2, 2);
    rn_code_amount(codec, course->stride, 0);
    rn_code_amount(codec, course->to_corner, 0);
    rn_code_number(codec, course->left, course->to_corner, -RN_SAVED_SIZE, INFINITY);
    rn_code_amount(codec, course->room, 0);
    rn_code_amount(codec, course->mass, course->room > 0);
    rn_code_count(codec, course->cause, UINT32_MAX);
    rn_code_ordinal(codec, course->foe, INT32_MAX);
    rn_code_flag(codec, course->arrived, false);
    rn_code_count(codec, course->coasts, UINT8_MAX);
    rn_code_real(codec, course->rise, 0);
    rn_code_require(codec, course->room == 0 || course->mass > 0);
    rn_part_close(codec, outer);
}

void rn_code_body(RnSnapshot *snapshot, RnBody *body, RondaVector position, double facing) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_part_open(codec);
    rn_code_flag(codec, body->present, true);
    rn_code_place(snapshot, &body->place, position);
    rn_code_number(codec, body->facing, facing, 0, 360);
    rn_code_amount(codec, body->full_health, 100);
    rn_code_amount(codec, body->health, body->full_health);
    rn_code_number(codec, body->radius, 8, rn_attributes[RN_RADIUS].least,
                   rn_attributes[RN_RADIUS].most);
    rn_code_first_height(snapshot, &body->place);
    rn_code_amount(codec, body->bleeding, 0);
    rn_code_count(codec, body->bleed_left, INT32_MAX);
    rn_code_count(codec, body->bleed_owed, RN_PULSE_TICKS);
    rn_code_flag(codec, body->immortal, false);
    rn_code_vector(codec, &body->velocity, (RondaVector){0});
    code_course(codec, &body->course);
    int32_t wounded_by = body->bleed_left ? body->wounded_by : RN_NONE;
    rn_code_index(codec, wounded_by, rn_saved_bodies(snapshot));
    if (codec->in)
        body->wounded_by = rn_patched_body(snapshot->patch, wounded_by);
    rn_part_close(codec, outer);
}

static const RnWeapon *find_weapon(const RnMinds *minds, RnSymbol id) {
    RN_EACH (type, minds->field.level, RN_KIND_ENEMY_TYPE) {
        const RnArchetype *archetype = minds->archetypes[rn_symbol(type, RN_ID)];
        for (int32_t i = 0; i < archetype->weapon_count; i++)
            if (rn_symbol(archetype->weapons[i].element, RN_ID) == id)
                return &archetype->weapons[i];
    }
    return NULL;
}

/* This and the next two are false for what came of a weapon that has gone. */
static bool code_payload(RnSnapshot *snapshot, RnPayload *payload) {
    RnCodec *codec = &snapshot->codec;
    const RnMinds *minds = &snapshot->world->minds;
    RnRecord outer = rn_part_open(codec);
    const char *id = !codec->in && payload->weapon && payload->weapon->element
                         ? rn_string(payload->weapon->element, RN_ID)
                         : "";
    rn_code_text(codec, &id);
    RnSymbol weapon = codec->in ? rn_symbols_find(&minds->field.level->symbols, rn_text(id)) : 0;
    if (codec->in)
        payload->weapon = *id && weapon ? find_weapon(minds, weapon) : NULL;
    bool gone = *id && !payload->weapon;
    if (gone && rn_code_require(codec, snapshot->patch))
        rn_patch_miss(snapshot->patch, "weapon", id);
    rn_code_amount(codec, payload->damage, 0);
    rn_code_amount(codec, payload->blast_radius, 0);
    rn_code_index(codec, payload->by, rn_saved_bodies(snapshot));
    payload->by = rn_patched_body(snapshot->patch, payload->by);
    rn_part_close(codec, outer);
    return !gone;
}

static bool code_missile(RnSnapshot *snapshot, RnMissile *missile) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_item_open(codec);
    rn_code_place(snapshot, &missile->place, (RondaVector){0});
    rn_code_real(codec, missile->step.x, 0);
    rn_code_real(codec, missile->step.y, 0);
    rn_code_real(codec, missile->range_left, 0);
    bool kept = code_payload(snapshot, &missile->payload);
    rn_code_bits(codec, missile->dice);
    rn_code_real(codec, missile->step.z, 0);
    rn_code_real(codec, missile->lift, 0);
    rn_code_real(codec, missile->lift_step, 0);
    rn_item_close(codec, outer);
    return kept;
}

static bool code_hazard(RnSnapshot *snapshot, RnHazard *hazard) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_item_open(codec);
    rn_code_place(snapshot, &hazard->place, (RondaVector){0});
    bool kept = code_payload(snapshot, &hazard->payload);
    rn_code_tick(codec, hazard->ends);
    rn_code_flag(codec, hazard->grenade, false);
    rn_code_require(codec, hazard->grenade || hazard->payload.weapon || !kept);
    rn_item_close(codec, outer);
    return kept && !codec->failed;
}

static void code_missiles_and_hazards(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RnField *field = &snapshot->world->minds.field;
    int32_t missiles = field->missiles.count;
    int32_t hazards = field->hazards.count;
    if (codec->in)
        field->missiles.count = field->hazards.count = 0;
    rn_code_count(codec, missiles, 2 * RN_PROJECTILE_LIMIT);
    for (int32_t i = 0; i < missiles && !codec->failed; i++) {
        RnMissile missile = codec->in ? (RnMissile){0} : field->missiles.items[i];
        if (code_missile(snapshot, &missile) && codec->in && !codec->failed)
            rn_code_allocated(snapshot,
                              rn_push(&field->arena.allocator, &field->missiles, missile));
    }
    rn_code_count(codec, hazards, 2 * RN_PROJECTILE_LIMIT);
    for (int32_t i = 0; i < hazards && !codec->failed; i++) {
        RnHazard hazard = codec->in ? (RnHazard){0} : field->hazards.items[i];
        if (code_hazard(snapshot, &hazard) && codec->in)
            rn_code_allocated(snapshot, rn_hazard_add(field, hazard));
    }
}

/* `index` is RN_NONE for one that has gone. */
static void code_structure(RnSnapshot *snapshot, int32_t index) {
    RnField *field = &snapshot->world->minds.field;
    RnBody *body =
        index == RN_NONE ? &(RnBody){0} : &field->bodies.items[field->first_structure + index];
    RnBody saved = *body;
    RnRecord item = rn_item_open(&snapshot->codec);
    rn_code_body(snapshot, snapshot->patch ? &saved : body, (RondaVector){0}, 0);
    rn_item_close(&snapshot->codec, item);
    if (snapshot->patch)
        rn_patch_structure(body, saved);
}

static void code_door(RnCodec *codec, RnDoor *door, bool *stands_open) {
    RnRecord outer = rn_item_open(codec);
    rn_code_flag(codec, door->open, false);
    rn_code_flag(codec, *stands_open, door->open);
    rn_code_flag(codec, door->found, false);
    rn_code_count(codec, door->lingers, INT32_MAX);
    rn_item_close(codec, outer);
}

static void code_destination(RnSnapshot *snapshot, RnDestination *destination) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_part_open(codec);
    rn_code_place(snapshot, &destination->place, (RondaVector){0});
    rn_code_amount(codec, destination->radius, 0);
    rn_code_amount(codec, destination->effort, 0);
    rn_code_tick(codec, destination->asked);
    rn_part_close(codec, outer);
}

void rn_code_field(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RnField *field = &snapshot->world->minds.field;
    RnRecord outer = rn_part_open(codec);
    rn_code_count(codec, field->revision, INT32_MAX / 2);
    for (int32_t i = 0; i < snapshot->census.counts[RN_LISTED_DOORS]; i++) {
        int32_t door = rn_patched(snapshot->patch, RN_LISTED_DOORS, i);
        if (door == RN_NONE)
            code_door(codec, &(RnDoor){0}, &(bool){false});
        else
            code_door(codec, &field->doors[door], &field->overlay.open[door]);
    }
    for (int32_t i = 0; i < snapshot->census.counts[RN_LISTED_STRUCTURES]; i++)
        code_structure(snapshot, rn_patched(snapshot->patch, RN_LISTED_STRUCTURES, i));
    code_missiles_and_hazards(snapshot);
    RnRecord destinations = rn_part_open(codec);
    for (int i = 0; i < RN_SHARED_LIMIT; i++)
        code_destination(snapshot, &field->planning.destinations[i]);
    rn_part_close(codec, destinations);
    rn_part_close(codec, outer);
    if (!codec->in)
        return;
    field->tick = snapshot->world->tick;
    field->seed = snapshot->world->seed;
    field->nearby.sorted = false;
    rn_doors_resume(field);
    rn_hazards_sort(field);
}
