/* The rules: tell the world what the player does, step it, and follow its events. */
#include "game.h"

#include <stdio.h>
#include <string.h>

enum {
    PEBBLE_STRIDE = 5, /* How far it flies in a tick. */
    ARM_LENGTH = 14,
};

static const char player_name[] = "you";

bool game_open(Game *game, const char *path) {
    RondaError error;
    *game = (Game){.path = path, .level = ronda_level_load(path, NULL, &error)};
    game->world = game->level ? ronda_world_new(game->level, NULL, &error) : NULL;
    if (!game->world) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    game->intruder = ronda_level_first(game->level, "intruder");
    game_restart(game);
    return true;
}

void game_close(Game *game) {
    ronda_world_free(game->world);
    ronda_level_free(game->level);
}

/* Elements belong to their level, so a key is looked for again, by the signal that it sends. */
static void find_keys_in(const RondaLevel *level, Attempt *now) {
    int count = 0;
    for (int i = 0; i < now->key_count; i++) {
        const char *signal = ronda_element_text(now->keys[i], "on-reach");
        const RondaElement *goal = ronda_level_first(level, "goal");
        while (goal && !(is_key(goal) && strcmp(ronda_element_text(goal, "on-reach"), signal) == 0))
            goal = ronda_element_next(goal);
        if (goal)
            now->keys[count++] = goal;
    }
    now->key_count = count;
}

bool game_reload(Game *game) {
    RondaError error;
    RondaLevel *edited = ronda_level_load(game->path, NULL, &error);
    if (!edited || !ronda_world_reload(game->world, edited, &error)) {
        fprintf(stderr, "%s\n", error.message);
        ronda_level_free(edited);
        return false;
    }
    RondaChange change = {.size = sizeof change};
    for (int32_t i = 0; ronda_world_change(game->world, i, &change); i++)
        printf("%s %s: %s\n", change.kind, change.id, ronda_change_name(change.type));
    find_keys_in(edited, &game->now);
    memset(game->now.animations, 0, sizeof game->now.animations);
    ronda_level_free(game->level);
    game->level = edited;
    game->intruder = ronda_level_first(edited, "intruder");
    return true;
}

bool game_holds_key(const Game *game, const RondaElement *goal) {
    for (int i = 0; i < game->now.key_count; i++)
        if (game->now.keys[i] == goal)
            return true;
    return false;
}

static void tell(const Game *game, RondaInput input) {
    RondaError error;
    input.size = sizeof input;
    input.layer = ronda_element_text(game->intruder, "layer");
    if (!ronda_world_tell(game->world, &input, &error))
        fprintf(stderr, "%s\n", error.message);
}

static void walk(Game *game, RondaVector heading) {
    Attempt *now = &game->now;
    double effort = fmin(hypot(heading.x, heading.y), 1);
    double stride = ronda_element_number(game->intruder, "speed") / RONDA_TICKS_PER_SECOND;
    if (effort > 0)
        now->facing = bearing((RondaVector){0, 0}, heading);
    now->player = ronda_world_slide(game->world, ronda_element_text(game->intruder, "layer"),
                                    now->player, toward(now->player, now->facing, effort * stride),
                                    ronda_element_number(game->intruder, "radius"));
    tell(game,
         (RondaInput){.type = RONDA_INPUT_MOVE, .name = player_name, .position = now->player});
}

/* It flies wherever the eye can go, so through bars too, and drops short of a wall. */
static Pebble pebble_toward(const Game *game, RondaVector aim) {
    RondaVector hand = game->now.player;
    double angle = bearing(hand, aim);
    RondaVector end = ronda_world_look(game->world, ronda_element_text(game->intruder, "layer"),
                                       hand, toward(hand, angle, THROW_RANGE + ARM_LENGTH));
    double length = fmax(fmin(distance(hand, aim), distance(hand, end) - ARM_LENGTH), 0);
    int64_t tick = ronda_world_tick(game->world);
    return (Pebble){true, hand, toward(hand, angle, length), tick,
                    tick + 1 + (int64_t)(length / PEBBLE_STRIDE)};
}

static void handle_pebbles(Game *game, Controls controls) {
    int64_t tick = ronda_world_tick(game->world);
    for (Pebble *pebble = game->now.pebbles; pebble < game->now.pebbles + PEBBLES; pebble++) {
        if (!pebble->thrown && controls.throws) {
            *pebble = pebble_toward(game, controls.aim);
            controls.throws = false;
        } else if (pebble->thrown && tick == pebble->lands) {
            tell(game, (RondaInput){.type = RONDA_INPUT_NOISE,
                                    .position = pebble->to,
                                    .radius = NOISE_RADIUS});
        } else if (tick > pebble->lands && distance(game->now.player, pebble->to) < ARM_LENGTH) {
            pebble->thrown = false;
        }
    }
}

static void animate(Game *game, RondaEnemy guard, const char *name) {
    if (guard.index < CAST_LIMIT)
        game->now.animations[guard.index] = (Animation){name, ronda_world_tick(game->world)};
}

static void reach(Attempt *now, const RondaElement *goal) {
    if (!is_key(goal))
        now->ending = WON;
    else if (now->key_count < KEY_LIMIT)
        now->keys[now->key_count++] = goal;
}

static bool is_you(const char *name) {
    return name && strcmp(name, player_name) == 0;
}

static void follow_events(Game *game) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(game->world, &count);
    for (const RondaEvent *event = events; event < events + count; event++) {
        switch (event->type) {
        case RONDA_EVENT_ARRIVE:
            animate(game, event->enemy, ronda_element_property(event->element, "animation"));
            break;
        case RONDA_EVENT_DEPART:
        case RONDA_EVENT_STATE:
            animate(game, event->enemy, NULL);
            break;
        case RONDA_EVENT_TARGET:
            game->now.alarms += is_you(event->name);
            break;
        case RONDA_EVENT_HIT:
            game->now.ending = is_you(event->name) ? CAUGHT : game->now.ending;
            break;
        case RONDA_EVENT_GOAL:
            reach(&game->now, event->element);
            break;
        default:
            break;
        }
    }
}

void game_restart(Game *game) {
    ronda_world_seek(game->world, 0);
    game->now = (Attempt){.player = position_of(game->intruder)};
    follow_events(game);
}

void game_step(Game *game, Controls controls) {
    if (game->now.ending != PLAYING)
        return;
    if (game->intruder) {
        walk(game, controls.heading);
        handle_pebbles(game, controls);
    }
    ronda_world_step(game->world);
    follow_events(game);
}
