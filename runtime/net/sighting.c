/* Everything in a world that there is to draw, in one form. */
#include "net/sighting.h"

#include "base/angle.h"
#include "base/hash.h"
#include "mind/evidence.h"
#include "mind/hiding.h"
#include "world/world.h"

static void describe(RnSighting *sighting, RondaActorKind kind, RnPlace place, double radius) {
    sighting->kind = kind;
    sighting->layer = place.layer;
    sighting->pose.place[0] = place.position.x / sighting->scale;
    sighting->pose.place[1] = place.position.y / sighting->scale;
    sighting->pose.place[2] = place.z / sighting->scale;
    sighting->traits[RN_TRAIT(RN_SAY_RADIUS)] = rn_grains(radius / sighting->scale);
}

static void describe_body(RnSighting *sighting, RondaActorKind kind, const RnBody *body) {
    describe(sighting, kind, body->place, body->radius);
    sighting->name = body->name;
    if (body->health < body->full_health)
        sighting->traits[RN_TRAIT(RN_SAY_HEALTH)] =
            (int64_t)rn_clamp(ceil(100 * body->health / body->full_health), 0, 100);
    if (body->health <= 0)
        sighting->traits[RN_TRAIT(RN_SAY_STATE)] = RONDA_STATE_DEAD;
}

static void sight_enemy(const RondaWorld *world, int32_t i, RnSighting *sighting) {
    const RnRiding *riding = &world->riding;
    const RnIdentity *identity = &world->identities[i];
    if (!riding->handles[i].generation)
        return;
    const RnMind *mind = rn_mind_if_begun(&world->minds, i);
    RnBody body = world->minds.field.bodies.items[i];
    rn_follow_rails(&world->minds.field, i, &body);
    describe_body(sighting, RONDA_ACTOR_ENEMY, &body);
    sighting->traits[RN_TRAIT(RN_SAY_PHASE)] = mind ? mind->fight.phase : 0;
    sighting->traits[RN_TRAIT(RN_SAY_WIND_UP)] = mind && rn_winds_up(mind);
    if (mind && rn_wary_left(&world->minds, mind))
        sighting->traits[RN_TRAIT(RN_SAY_STEALTH)] = RN_WARY;
    if (riding->gaits[i] != RONDA_GAIT_WALKING)
        sighting->traits[RN_TRAIT(RN_SAY_GAIT)] = riding->gaits[i];
    sighting->identity = riding->handles[i].generation;
    sighting->name = identity->id;
    sighting->type = identity->archetype->inheritance.sources[RN_SOURCE_TYPE];
    sighting->pose.place[2] = riding->heights[i] / sighting->scale;
    sighting->pose.facing = riding->facings[i];
    sighting->traits[RN_TRAIT(RN_SAY_STATE)] = world->states[i];
    if (!riding->seats[i].parked) {
        sighting->seat = &riding->seats[i];
        sighting->bound =
            rn_scale(rn_add(riding->origins[i], riding->spans[i]), 1 / sighting->scale);
    }
}

static void sight_body(const RnField *field, int32_t i, RnSighting *sighting) {
    const RnBody *body = &field->bodies.items[i];
    bool is_player = rn_is_player(field, i);
    if (body->present || !is_player)
        describe_body(sighting, is_player ? RONDA_ACTOR_PLAYER : RONDA_ACTOR_STRUCTURE, body);
    if (body->present && is_player)
        sighting->traits[RN_TRAIT(RN_SAY_STEALTH)] =
            (body->crouching ? RN_CROUCHING : 0) | (rn_is_hidden(field, body) ? RN_HIDDEN : 0);
}

static void describe_shape(RnSighting *sighting, RondaActorKind kind, const RnWall *shape) {
    describe(sighting, kind,
             (RnPlace){shape->points[0], shape->layer, isinf(shape->bottom) ? 0 : shape->bottom},
             0);
    sighting->name = rn_string(shape->element, RN_ID);
}

static void sight_door(const RnField *field, int32_t i, RnSighting *sighting) {
    if (!field->overlay.open[i])
        describe_shape(sighting, RONDA_ACTOR_DOOR, &field->scene->doors.walls[i]);
}

static void sight_lamp(const RnField *field, int32_t i, RnSighting *sighting) {
    const RnLamp *lamp = &field->scene->lamps[i];
    if (!field->overlay.lit[i])
        return;
    describe(sighting, RONDA_ACTOR_LAMP, lamp->foot, lamp->radius);
    sighting->name = rn_string(lamp->element, RN_ID);
}

static void sight_missile(const RnMissile *missile, RnSighting *sighting) {
    describe(sighting, RONDA_ACTOR_MISSILE, rn_missile_place(missile), 0);
    sighting->identity = missile->dice;
    sighting->type = missile->payload.weapon ? missile->payload.weapon->element : NULL;
    sighting->pose.facing = rn_angle_of(rn_on_plan(missile->step));
}

static void sight_hazard(const RnHazard *hazard, RnSighting *sighting) {
    describe(sighting, hazard->grenade ? RONDA_ACTOR_GRENADE : RONDA_ACTOR_HAZARD, hazard->place,
             hazard->payload.blast_radius);
    sighting->identity = rn_hash_number((uint64_t)hazard->ends, hazard->place.position.x);
}

bool rn_sight(const RondaWorld *world, double scale, RnList list, int32_t index,
              RnSighting *sighting) {
    *sighting = (RnSighting){.scale = scale, .traits[RN_TRAIT(RN_SAY_HEALTH)] = 100};
    const RnField *field = &world->minds.field;
    if (list == RN_LIST_ENEMIES && index < world->view.count)
        sight_enemy(world, index, sighting);
    else if (list == RN_LIST_BODIES && world->seat_count + index < field->bodies.count)
        sight_body(field, world->seat_count + index, sighting);
    else if (list == RN_LIST_DOORS && index < field->scene->doors.wall_count)
        sight_door(field, index, sighting);
    else if (list == RN_LIST_LAMPS && index < field->scene->lamp_count)
        sight_lamp(field, index, sighting);
    else if (list == RN_LIST_MISSILES && index < field->missiles.count)
        sight_missile(&field->missiles.items[index], sighting);
    else if (list == RN_LIST_HAZARDS && index < field->hazards.count)
        sight_hazard(&field->hazards.items[index], sighting);
    else if (list == RN_LIST_BREACHES && index < field->scene->removed)
        describe_shape(sighting, RONDA_ACTOR_BREACH,
                       &field->scene->walls.walls[field->breaches[index]]);
    else
        return false;
    return true;
}
