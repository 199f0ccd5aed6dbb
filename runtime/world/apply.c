/* Applying a tick's inputs, in the order that the game gave them. */
#include "body/doors.h"
#include "mind/pool.h"
#include "mind/sleep.h"
#include "mind/turn.h"
#include "world/world.h"

enum {
    FUSE_TICKS = 90,
    PLAYER_SHOT_SPEED = 360,
    PLAYER_SHOT_RANGE = 1000,
};

static void move_player(RondaWorld *world, const RnInput *input) {
    RnBody *body = &world->minds.field.bodies.items[input->subject];
    RnBody before = *body;
    if (input->replaces)
        rn_minds_forget_player(&world->minds, input->subject);
    if (!body->present) {
        body->present = true;
        rn_restore(body);
    }
    if (input->subject - world->minds.field.first_player == world->joined)
        world->joined++;
    body->place = input->place;
    body->immortal = input->immortal;
    rn_world_cross(world, input->subject, before.present ? &before.place : NULL, &body->place);
}

static void remove_player(RondaWorld *world, int32_t player) {
    RnBody *body = &world->minds.field.bodies.items[player];
    if (body->present)
        rn_world_cross(world, player, &body->place, NULL);
    body->present = false;
}

static void place_obstacle(RnField *field, const RnInput *input) {
    RnObstacle *obstacle = &field->overlay.obstacles.items[input->subject];
    RondaVector centre = input->place.position;
    bool stays = rn_same(obstacle->core.from, centre) && obstacle->radius == input->radius &&
                 obstacle->layer == input->place.layer;
    if (obstacle->present && stays)
        return;
    *obstacle = (RnObstacle){{centre, centre},
                             input->radius,
                             input->place.layer,
                             input->radius > 0,
                             obstacle->present ? field->tick : 0};
    field->revision++;
}

static void apply(RondaWorld *world, const RnInput *input) {
    RnMinds *minds = &world->minds;
    RnField *field = &minds->field;
    int32_t by =
        input->by != RN_NONE && field->bodies.items[input->by].present ? input->by : RN_NONE;
    if (by != RN_NONE && rn_is_enemy(field, by))
        rn_wake(field, by);
    RnPayload payload = {.damage = input->amount, .blast_radius = input->radius, .by = by};
    switch (input->type) {
    case RONDA_INPUT_MOVE:
        move_player(world, input);
        break;
    case RONDA_INPUT_LEAVE:
        remove_player(world, input->subject);
        break;
    case RONDA_INPUT_NOISE:
        rn_minds_alarm(minds, input->place, input->radius, input->place, RN_NONE);
        break;
    case RONDA_INPUT_SIGNAL:
        rn_world_signal(world, input->subject, input->name);
        break;
    case RONDA_INPUT_OPEN:
    case RONDA_INPUT_SHUT:
        rn_door_set(field, input->subject, input->type == RONDA_INPUT_OPEN);
        break;
    case RONDA_INPUT_OBSTACLE:
        place_obstacle(field, input);
        break;
    case RONDA_INPUT_DAMAGE:
        rn_hurt(field, input->subject, by, input->amount, true);
        break;
    case RONDA_INPUT_HEAL:
        rn_heal(field, input->subject, by, input->amount);
        break;
    case RONDA_INPUT_SHOOT:
        if (by != RN_NONE && rn_is_alive(&field->bodies.items[by]))
            rn_missile_fire(field, &payload, field->bodies.items[by].place, input->place.position,
                            PLAYER_SHOT_SPEED * field->scene->scale,
                            PLAYER_SHOT_RANGE * field->scene->scale);
        break;
    case RONDA_INPUT_GRENADE:
        rn_hazard_add(field, (RnHazard){input->place, payload, field->tick + FUSE_TICKS, true});
        break;
    case RONDA_INPUT_SET:
        rn_tweaks_apply(&world->tweaks, minds, input->tweak);
        if (rn_is_sense(input->tweak.setting))
            rn_sleep_measure(minds);
        break;
    case RONDA_INPUT_PAUSE:
    case RONDA_INPUT_RESUME:
        rn_stop_coasting(&field->bodies.items[input->subject].course);
        rn_agent(minds, input->subject).mind->paused = input->type == RONDA_INPUT_PAUSE;
        break;
    }
}

void rn_world_apply_inputs(RondaWorld *world) {
    for (int32_t i = 0; i < world->inputs.count; i++) {
        apply(world, &world->inputs.items[i]);
        rn_minds_react(&world->minds);
    }
    world->inputs.count = 0;
    world->directory.round++;
    rn_drop_lifted_obstacles(world);
}
