/* Applying a tick's inputs, in the order that the game gave them. */
#include "body/doors.h"
#include "mind/control.h"
#include "mind/orders.h"
#include "mind/sleep.h"
#include "mind/turn.h"
#include "mind/walls.h"
#include "world/patch.h"

enum {
    FUSE_TICKS = 90,
    PLAYER_SHOT_SPEED = 360,
    PLAYER_SHOT_RANGE = 1000,
};

static void move_player(RondaWorld *world, const RnInput *input) {
    RnBody *body = &world->minds.field.bodies.items[input->subject];
    RnBody before = *body;
    bool defects = input->faction != RN_NONE && input->faction != body->faction;
    body->faction = defects ? input->faction : body->faction;
    body->radius = input->radius > 0 ? input->radius : body->radius;
    if (input->amount > 0)
        rn_patch_health(body, input->amount);
    if (input->replaces || (defects && body->present))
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

static void spawn_enemy(RondaWorld *world, const RnInput *input) {
    RnSpawnRequest spawn = {world->minds.archetypes[input->element],
                            input->place,
                            0,
                            input->faction,
                            RN_NONE,
                            RN_NONE,
                            input->name};
    rn_spawn_enemy(&world->minds, spawn, input->subject,
                   input->node ? rn_graph_find(&world->graph, input->node) : RN_NONE);
}

static void give_order(const RnAgent *agent, const RnInput *input) {
    const RnGraph *graph = agent->all->riding->rails.graph;
    RnOrder order = rn_order_to(agent->all, input->order,
                                input->node ? rn_graph_find(graph, input->node) : RN_NONE);
    order.place = input->node ? order.place : input->place;
    order.duration = input->ticks;
    if (rn_is_alive(agent->body))
        rn_order_give(agent, order);
}

static void control_enemy(RnMinds *minds, const RnInput *input) {
    RnAgent agent = rn_agent(minds, input->subject);
    rn_stop_coasting(&agent.body->course);
    if (input->type == RONDA_INPUT_REMOVE)
        rn_remove_enemy(&agent);
    else if (input->type == RONDA_INPUT_PLACE)
        rn_place_enemy(&agent, input->place);
    else if (input->type == RONDA_INPUT_PUSH)
        rn_push_enemy(&agent, input->place.position, input->ticks);
    else if (input->type == RONDA_INPUT_ORDER)
        give_order(&agent, input);
    else
        agent.mind->paused = input->type == RONDA_INPUT_PAUSE;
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
    case RONDA_INPUT_REMOVE:
    case RONDA_INPUT_PLACE:
    case RONDA_INPUT_PUSH:
    case RONDA_INPUT_ORDER:
        if (field->bodies.items[input->subject].present)
            control_enemy(minds, input);
        break;
    case RONDA_INPUT_SPAWN:
        spawn_enemy(world, input);
        break;
    case RONDA_INPUT_REMOVE_WALL:
    case RONDA_INPUT_RESTORE_WALL:
        rn_set_wall(minds, input->subject, input->type == RONDA_INPUT_REMOVE_WALL);
        break;
    case RONDA_INPUT_WAVE:
        rn_wave_call(&world->waves.items[input->subject], field->tick);
        break;
    }
}

void rn_world_apply_inputs(RondaWorld *world) {
    for (int32_t i = 0; i < world->inputs.count; i++) {
        apply(world, &world->inputs.items[i]);
        rn_minds_react(&world->minds);
    }
    rn_drop_claims(world);
    world->directory.round++;
    rn_drop_lifted_obstacles(world);
}
