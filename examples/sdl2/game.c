/* The rules: loading a level, following the guards' events, and the player's luck. */
#include "game.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

bool game_open(Game *game, const char *path) {
    RondaError error;
    *game = (Game){.level = ronda_level_load(path, NULL, &error)};
    game->world = game->level ? ronda_world_new(game->level, NULL, &error) : NULL;
    if (!game->world) {
        fprintf(stderr, "%s\n", error.message);
        return false;
    }
    game->animations = calloc(ronda_world_enemies(game->world)->count + 1, sizeof(Animation));
    game->intruder = ronda_level_first(game->level, "intruder");
    game->player = position_of(game->intruder);
    return game->animations != NULL;
}

void game_close(Game *game) {
    free(game->animations);
    ronda_world_free(game->world);
    ronda_level_free(game->level);
}

static void follow_events(Game *game) {
    int64_t tick = ronda_world_tick(game->world);
    int32_t count;
    const RondaEvent *events = ronda_world_events(game->world, &count);
    for (const RondaEvent *event = events; event < events + count; event++) {
        if (event->type == RONDA_EVENT_ARRIVE) {
            const char *name = ronda_element_property(event->element, "animation");
            game->animations[event->enemy.index] = (Animation){name, tick};
            if (name)
                printf("%lld: %s plays %s\n", (long long)tick,
                       ronda_enemy_id(game->world, event->enemy), name);
        } else if (event->type == RONDA_EVENT_DEPART) {
            game->animations[event->enemy.index].name = NULL;
        }
    }
}

double game_reach(const Game *game, RondaVector from, double angle, double limit,
                  const char *flag) {
    RondaVector ray = toward((RondaVector){0, 0}, angle, 1);
    for (const RondaElement *wall = ronda_level_first(game->level, "wall"); wall;
         wall = ronda_element_next(wall)) {
        int32_t count;
        const RondaVector *points = ronda_element_points(wall, &count);
        int32_t edges = ronda_element_number(wall, "closed") ? count : count - 1;
        if (!ronda_element_number(wall, flag))
            continue;
        for (int32_t i = 0; i < edges; i++) {
            RondaVector start = {points[i].x - from.x, points[i].y - from.y};
            RondaVector edge = {points[(i + 1) % count].x - points[i].x,
                                points[(i + 1) % count].y - points[i].y};
            double slant = ray.x * edge.y - ray.y * edge.x;
            double distance = (start.x * edge.y - start.y * edge.x) / slant;
            double share = (start.x * ray.y - start.y * ray.x) / slant;
            if (distance >= 0 && distance < limit && share >= 0 && share <= 1)
                limit = distance;
        }
    }
    return limit;
}

static void walk(Game *game, double angle, double stride) {
    double radius = ronda_element_number(game->intruder, "radius");
    double room = game_reach(game, game->player, angle, stride + radius, "blocks-movement");
    game->player = toward(game->player, angle, fmax(room - radius, 0));
}

static bool sees_player(const Game *game, int guard) {
    const RondaEnemies *guards = ronda_world_enemies(game->world);
    RondaVector eye = guards->positions[guard];
    double distance = hypot(game->player.x - eye.x, game->player.y - eye.y);
    double angle = atan2(game->player.y - eye.y, game->player.x - eye.x) / DEGREE;
    return distance <= ronda_enemy_setting(game->world, guards->handles[guard], "sight-range") &&
           2 * fabs(remainder(angle - guards->facings[guard], 360)) <=
               ronda_enemy_setting(game->world, guards->handles[guard], "sight-angle") &&
           game_reach(game, eye, angle, distance, "blocks-sight") == distance;
}

/* How this attempt has ended, or NULL if it goes on. */
static const char *outcome(const Game *game) {
    for (int guard = 0; guard < ronda_world_enemies(game->world)->count; guard++)
        if (sees_player(game, guard))
            return "you were seen";
    for (const RondaElement *goal = ronda_level_first(game->level, "goal"); goal;
         goal = ronda_element_next(goal)) {
        RondaVector at = position_of(goal);
        double distance = hypot(at.x - game->player.x, at.y - game->player.y);
        if (distance <= ronda_element_number(goal, "radius"))
            return "you made it";
    }
    return NULL;
}

void game_step(Game *game, RondaVector heading) {
    ronda_world_step(game->world);
    follow_events(game);
    if (!game->intruder)
        return;

    /* One axis at a time, so as to slide along walls. */
    double stride = ronda_element_number(game->intruder, "speed") / RONDA_TICKS_PER_SECOND;
    stride /= fmax(hypot(heading.x, heading.y), 1);
    walk(game, heading.x < 0 ? 180 : 0, fabs(heading.x) * stride);
    walk(game, heading.y < 0 ? 270 : 90, fabs(heading.y) * stride);
    const char *ending = outcome(game);
    if (ending) {
        printf("%lld: %s\n", (long long)ronda_world_tick(game->world), ending);
        game->player = position_of(game->intruder);
    }
}
