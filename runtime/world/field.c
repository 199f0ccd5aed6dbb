/* What a game can ask about the field of play. */
#include "mind/hiding.h"
#include "mind/walls.h"
#include "scene/ground.h"
#include "scene/light.h"
#include "world/world.h"

static const char *layer_name(const RondaWorld *world, RnPlace place) {
    return rn_symbols_string(&world->level->symbols, place.layer);
}

bool ronda_world_has_layer(const RondaWorld *world, const char *layer) {
    return rn_layer_named(world, layer) != RN_NONE;
}

bool ronda_world_door_is_open(const RondaWorld *world, const RondaElement *door) {
    const RnField *field = &world->minds.field;
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++)
        if (field->scene->doors.walls[i].element == door)
            return field->overlay.open[i];
    int32_t wall =
        door && door->kind == RN_KIND_WALL ? rn_find_wall(field, rn_symbol(door, RN_ID)) : RN_NONE;
    return wall != RN_NONE && rn_wall_is_away(field, wall);
}

bool ronda_world_lamp_is_lit(const RondaWorld *world, const RondaElement *lamp) {
    const RnField *field = &world->minds.field;
    for (int32_t i = 0; i < field->scene->lamp_count; i++)
        if (field->scene->lamps[i].element == lamp)
            return rn_lamp_is_lit(&field->overlay, i);
    return false;
}

double ronda_world_light(const RondaWorld *world, const char *layer, RondaPoint feet) {
    const RnField *field = &world->minds.field;
    RnPlace place = rn_place_at(feet, rn_layer_asked(world, layer));
    double height = rn_player_height(field, field->player_radius);
    if (!rn_is_sound_place(world, place))
        return 0;
    return rn_light_at(&field->overlay, rn_above_ground(field->scene, place, height), height);
}

bool ronda_world_player(const RondaWorld *world, int32_t index, RondaPlayer *player) {
    const RnField *field = &world->minds.field;
    if (!player || index < 0 || index >= world->joined)
        return false;
    const RnBody *body = &field->bodies.items[field->first_player + index];
    double height = rn_height_of(field, body);
    rn_copy_sized(player,
                  &(RondaPlayer){.size = sizeof *player,
                                 .name = body->name,
                                 .layer = layer_name(world, body->place),
                                 .position = body->place.position,
                                 .z = body->place.z,
                                 .health = body->health,
                                 .present = body->present,
                                 .height = height,
                                 .light = rn_light_at(&field->overlay, body->place, height),
                                 .loudness = body->moved == world->tick ? body->footstep : 0,
                                 .crouching = body->crouching,
                                 .hidden = rn_is_hidden(field, body)});
    return true;
}

bool ronda_world_missile(const RondaWorld *world, int32_t index, RondaMissile *missile) {
    const RnField *field = &world->minds.field;
    if (!missile || index < 0 || index >= field->missiles.count)
        return false;
    const RnMissile *flying = &field->missiles.items[index];
    const RnWeapon *weapon = flying->payload.weapon;
    rn_copy_sized(missile,
                  &(RondaMissile){
                      .size = sizeof *missile,
                      .weapon = weapon ? weapon->element : NULL,
                      .layer = layer_name(world, flying->place),
                      .position = flying->place.position,
                      .velocity = rn_scale(rn_on_plan(flying->step), RONDA_TICKS_PER_SECOND),
                      .z = rn_missile_place(flying).z,
                      .velocity_z = (flying->step.z + flying->lift_step) * RONDA_TICKS_PER_SECOND});
    return true;
}

bool ronda_world_hazard(const RondaWorld *world, int32_t index, RondaHazard *hazard) {
    const RnField *field = &world->minds.field;
    if (!hazard || index < 0 || index >= field->hazards.count)
        return false;
    const RnHazard *lying = &field->hazards.items[index];
    rn_copy_sized(hazard, &(RondaHazard){.size = sizeof *hazard,
                                         .layer = layer_name(world, lying->place),
                                         .position = lying->place.position,
                                         .radius = lying->payload.blast_radius,
                                         .ticks_left = lying->ends - world->tick,
                                         .grenade = lying->grenade,
                                         .z = lying->place.z});
    return true;
}
