/* Applying a tick's inputs, in the order that the game gave them. */
#include "body/doors.h"
#include "mind/control.h"
#include "mind/hiding.h"
#include "mind/orders.h"
#include "mind/sleep.h"
#include "mind/turn.h"
#include "mind/walls.h"
#include "scene/floor.h"
#include "scene/ground.h"
#include "scene/noise.h"
#include "world/patch.h"

enum {
    FUSE_TICKS = 90,
    PLAYER_SHOT_SPEED = 360,
    PLAYER_SHOT_RANGE = 1000,
    LONGEST_STEP = 128, /* A player who moves further at once has been put there. */
};

/* A game need not move a player in every tick, so its speed is that since its last move. */
static void sound_footstep(RnMinds *minds, int32_t player, const RnBody *before) {
    RnField *field = &minds->field;
    RnBody *body = &field->bodies.items[player];
    RondaVector step = rn_subtract(body->place.position, before->place.position);
    double length = field->scene->side ? fabs(step.x) : rn_length(step);
    double ticks = rn_max(1, (double)(field->tick - before->moved));
    bool walked = rn_is_alive(before) && before->place.layer == body->place.layer &&
                  length <= LONGEST_STEP * field->scene->scale;
    body->moved = field->tick;
    body->footstep =
        rn_footstep_radius(field->scene, body->place, rn_height_of(field, body),
                           walked ? length * RONDA_TICKS_PER_SECOND / ticks : 0, body->crouching);
    if (body->footstep > 0)
        rn_minds_alarm(minds, body->place, body->footstep, body->place, player);
}

static bool is_seen_going_in(RnMinds *minds, const RnInput *move) {
    const RnScene *scene = minds->field.scene;
    double height = rn_height_of(&minds->field, &minds->field.bodies.items[move->subject]);
    return scene->has_hiding &&
           rn_hiding_place_at(scene, rn_above_ground(scene, move->place, height), height) !=
               RN_NONE &&
           rn_is_watched_in_the_open(minds, move->subject);
}

static void move_player(RondaWorld *world, const RnInput *input) {
    RnField *field = &world->minds.field;
    RnBody *body = &field->bodies.items[input->subject];
    RnBody before = *body;
    bool watched = is_seen_going_in(&world->minds, input);
    bool defects = input->faction != RN_NONE && input->faction != body->faction;
    body->faction = defects ? input->faction : body->faction;
    body->radius = input->radius > 0 ? input->radius : body->radius;
    body->stated_height = input->height > 0 ? input->height : body->stated_height;
    if (input->amount > 0)
        rn_patch_health(body, input->amount);
    if (input->replaces || (defects && body->present))
        rn_minds_forget_player(&world->minds, input->subject);
    if (!body->present) {
        body->present = true;
        rn_restore(body);
    }
    if (input->subject - field->first_player == world->joined)
        world->joined++;
    body->crouching = input->crouching;
    body->visibility = input->visibility;
    body->place = rn_above_ground(field->scene, input->place, rn_height_of(field, body));
    body->immortal = input->immortal;
    body->exposed = (watched || body->exposed) && rn_hiding_place_of(field, body) != RN_NONE;
    if (field->scene->footsteps > 0)
        sound_footstep(&world->minds, input->subject, &before);
    rn_world_cross(world, input->subject, before.present ? &before.place : NULL, &body->place);
}

static void remove_player(RondaWorld *world, int32_t player) {
    RnBody *body = &world->minds.field.bodies.items[player];
    if (body->present)
        rn_world_cross(world, player, &body->place, NULL);
    body->present = body->exposed = false;
}

/* Among models it stands on its floor. Otherwise it is at every height. */
static void place_obstacle(RnField *field, const RnInput *input) {
    RnObstacle *obstacle = &field->overlay.obstacles.items[input->subject];
    RnPlace foot = input->place;
    RnObstacle placed = {{foot.position, foot.position},
                         input->radius,
                         foot.layer,
                         input->radius > 0,
                         obstacle->present ? field->tick : 0};
    if (field->scene->models) {
        double usual = rn_player_height(field, field->player_radius);
        rn_rest_on_floor(field->scene, &foot, usual);
        placed.bottom = foot.z;
        placed.top = foot.z + rn_max(usual, input->height);
    }
    bool stays = rn_same(obstacle->core.from, foot.position) && obstacle->radius == placed.radius &&
                 obstacle->layer == placed.layer && obstacle->bottom == placed.bottom &&
                 obstacle->top == placed.top;
    if (obstacle->present && stays)
        return;
    *obstacle = placed;
    field->revision++;
}

static void make_noise(RnMinds *minds, const RnInput *input) {
    RnPlace place = rn_above_ground(minds->field.scene, input->place, 0);
    rn_minds_alarm(minds, place, input->radius, place, RN_NONE);
}

/* It is aimed at the head of one as tall as the shooter. */
static void shoot(RnField *field, const RnPayload *payload, RnPlace at) {
    const RnBody *body = &field->bodies.items[payload->by];
    double lift = RN_HEAD_SHARE * rn_height_of(field, body);
    at.layer = body->place.layer;
    RnShot shot = {body->place, lift, rn_point_of(rn_above_ground(field->scene, at, 0)), lift};
    rn_missile_fire(field, payload, shot, PLAYER_SHOT_SPEED * field->scene->scale,
                    PLAYER_SHOT_RANGE * field->scene->scale);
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
    order.place = input->node ? order.place
                              : rn_above_ground(agent->field->scene, input->place,
                                                agent->body->mover->height);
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
        make_noise(minds, input);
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
            shoot(field, &payload, input->place);
        break;
    case RONDA_INPUT_GRENADE:
        rn_hazard_add(field, (RnHazard){rn_above_ground(field->scene, input->place, 0), payload,
                                        field->tick + FUSE_TICKS, true});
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
