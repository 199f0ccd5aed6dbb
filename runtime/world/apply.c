/* Applying a tick's inputs, in the order that the game gave them. */
#include "body/doors.h"
#include "mind/pool.h"
#include "mind/turn.h"
#include "world/world.h"

enum {
    FUSE_TICKS = 90,
    PLAYER_SHOT_SPEED = 360,
    PLAYER_SHOT_RANGE = 1000,
};

static void move_player(RnPlay *play, const RnInput *input) {
    RnBody *body = &play->minds.field.bodies.items[input->subject];
    RnBody before = *body;
    if (input->replaces)
        rn_minds_forget_player(&play->minds, input->subject);
    if (!body->present) {
        body->present = true;
        rn_restore(body);
    }
    if (input->subject - play->minds.field.first_player == play->joined)
        play->joined++;
    body->place = input->place;
    body->z = input->z;
    body->immortal = input->immortal;
    rn_play_cross(play, input->subject, before.present ? &before.place : NULL, &body->place);
}

static void remove_player(RnPlay *play, int32_t player) {
    RnBody *body = &play->minds.field.bodies.items[player];
    if (body->present)
        rn_play_cross(play, player, &body->place, NULL);
    body->present = false;
}

static void place_obstacle(RnField *field, const RnInput *input) {
    field->obstacles.items[input->subject] = (RnObstacle){.points = {input->place.position},
                                                          .count = input->radius > 0,
                                                          .layer = input->place.layer,
                                                          .radius = input->radius};
    field->revision++;
}

static void apply(RnPlay *play, const RnInput *input) {
    RnMinds *minds = &play->minds;
    RnField *field = &minds->field;
    int32_t by =
        input->by != RN_NONE && field->bodies.items[input->by].present ? input->by : RN_NONE;
    RnCharge charge = {.damage = input->amount, .blast_radius = input->radius, .by = by};
    switch (input->type) {
    case RONDA_INPUT_MOVE:
        move_player(play, input);
        break;
    case RONDA_INPUT_LEAVE:
        remove_player(play, input->subject);
        break;
    case RONDA_INPUT_NOISE:
        rn_minds_alarm(minds, input->place, input->radius, input->place, RN_NONE);
        break;
    case RONDA_INPUT_SIGNAL:
        rn_play_signal(play, input->subject, input->name);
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
            rn_missile_fire(field, &charge, field->bodies.items[by].place, input->place.position,
                            PLAYER_SHOT_SPEED, PLAYER_SHOT_RANGE);
        break;
    case RONDA_INPUT_GRENADE:
        rn_hazard_add(field, (RnHazard){input->place, charge, field->tick + FUSE_TICKS, true});
        break;
    case RONDA_INPUT_SET:
        rn_tweaks_apply(&play->tweaks, minds, input->tweak);
        break;
    case RONDA_INPUT_PAUSE:
    case RONDA_INPUT_RESUME:
        minds->minds[input->subject].paused = input->type == RONDA_INPUT_PAUSE;
        break;
    }
}

void rn_play_apply_inputs(RnPlay *play) {
    for (int32_t i = 0; i < play->inputs.count; i++) {
        apply(play, &play->inputs.items[i]);
        rn_minds_feel(&play->minds);
    }
    play->inputs.count = 0;
    play->directory.round++;
    rn_drop_lifted_obstacles(play);
}
