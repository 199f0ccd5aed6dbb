/* What is at stake in a level with waves: its structures, and how the waves stand. */
#include "scene/ground.h"
#include "world/world.h"

/* Each is as tall as the usual player. */
void rn_structures_raise(RnField *field) {
    RnBody *body = &field->bodies.items[field->first_structure];
    double height = rn_player_height(field, field->player_radius);
    RN_EACH (element, field->level, RN_KIND_STRUCTURE) {
        RnPlace foot = {rn_position(element), rn_symbol(element, RN_LAYER),
                        rn_number(element, RN_Z)};
        *body++ = (RnBody){.place = rn_above_ground(field->scene, foot, height),
                           .health = rn_number(element, RN_STRUCTURE_HEALTH),
                           .full_health = rn_number(element, RN_STRUCTURE_HEALTH),
                           .radius = rn_number(element, RN_STRUCTURE_RADIUS),
                           .faction = RN_PLAYERS_FACTION,
                           .present = true,
                           .name = rn_string(element, RN_ID),
                           .course.foe = RN_NONE,
                           .stated_height = height};
    }
}

/* A structure is present until its fall has been told. */
static void fell_structures(RondaWorld *world) {
    RnField *field = &world->minds.field;
    for (int32_t i = field->first_structure; i < field->first_player; i++) {
        RnBody *body = &field->bodies.items[i];
        if (!body->present || body->health > 0)
            continue;
        const RondaElement *element = rn_level_find(field->level, RN_KIND_STRUCTURE, body->name);
        body->present = false;
        rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_FALL,
                                                  .element = element,
                                                  .name = body->name,
                                                  .position = body->place.position,
                                                  .z = body->place.z});
        rn_world_send(world, element, RN_ON_FALL);
    }
}

void rn_world_settle_defence(RondaWorld *world) {
    RnWaves *waves = &world->waves;
    fell_structures(world);
    rn_waves_count_alive(waves, &world->minds);
    for (int32_t i = 0; i < waves->count; i++)
        if (rn_wave_settle(waves, i, &world->minds))
            rn_world_send(world, waves->items[i].element, RN_ON_CLEAR);
}

bool ronda_world_structure(const RondaWorld *world, int32_t index, RondaStructure *structure) {
    const RnField *field = &world->minds.field;
    if (!structure || index < 0 || index >= field->first_player - field->first_structure)
        return false;
    const RnBody *body = &field->bodies.items[field->first_structure + index];
    rn_copy_sized(structure, &(RondaStructure){.size = sizeof *structure,
                                               .name = body->name,
                                               .layer = rn_symbols_string(&world->level->symbols,
                                                                          body->place.layer),
                                               .position = body->place.position,
                                               .radius = body->radius,
                                               .health = body->health,
                                               .full_health = body->full_health,
                                               .z = body->place.z});
    return true;
}

bool ronda_world_wave(const RondaWorld *world, int32_t index, RondaWave *wave) {
    const RnWaves *waves = &world->waves;
    if (!wave || index < 0 || index >= waves->count)
        return false;
    const RnWave *known = &waves->items[index];
    rn_copy_sized(wave, &(RondaWave){.size = sizeof *wave,
                                     .element = known->element,
                                     .begins = known->begins,
                                     .cleared = known->cleared,
                                     .to_come = rn_wave_to_come(known),
                                     .alive = waves->alive[index]});
    return true;
}
