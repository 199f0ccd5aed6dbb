/* The game's rules for one player: walking, shooting, dying and coming back. */
#include "player.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    SHOT_DAMAGE = 20,
    RELOAD_TICKS = 15,
    DEAD_TICKS = 3 * RONDA_TICKS_PER_SECOND,
    WORLD_EDGE = 1000000, /* An input may not lie beyond this. */
};

/* Steps that the network has held up are made good at this pace, so nobody ever leaps. */
static const double catching_up = 1.1;

static RondaVector offset(RondaVector from, RondaVector direction, double factor) {
    return (RondaVector){fmax(-WORLD_EDGE, fmin(from.x + direction.x * factor, WORLD_EDGE)),
                         fmax(-WORLD_EDGE, fmin(from.y + direction.y * factor, WORLD_EDGE))};
}

static bool tell(const Player *player, RondaWorld *world, RondaInputType type, RondaVector position,
                 RondaError *error) {
    RondaInput input = {.size = sizeof input,
                        .type = type,
                        .name = player->name,
                        .by = player->name,
                        .position = position,
                        .layer = player->layer,
                        .amount = SHOT_DAMAGE};
    return ronda_world_tell(world, &input, error);
}

static bool start(Player *player, const RondaLevel *level, RondaWorld *world, RondaError *error) {
    const RondaElement *intruder = ronda_level_first(level, "intruder");
    ronda_level_bounds(level, &player->position, &(RondaVector){0});
    player->step =
        intruder ? ronda_element_number(intruder, "speed") / RONDA_TICKS_PER_SECOND : 1.5;
    player->radius = intruder ? ronda_element_number(intruder, "radius") : 0;
    player->layer = ronda_element_text(intruder, "layer");
    player->dead_ticks = 0;
    if (intruder)
        player->position =
            (RondaVector){ronda_element_number(intruder, "x"), ronda_element_number(intruder, "y")};
    player->position = offset(player->position, (RondaVector){0}, 0);
    return tell(player, world, RONDA_INPUT_MOVE, player->position, error);
}

/* A world keeps every name that it has met, so names are reused. No enemy's id has a space. */
bool player_enter(Player *player, int number, const RondaLevel *level, RondaWorld *world,
                  RondaError *error) {
    *player = (Player){0};
    snprintf(player->name, sizeof player->name, "player %d", number);
    return start(player, level, world, error);
}

bool player_leave(const Player *player, RondaWorld *world, RondaError *error) {
    return tell(player, world, RONDA_INPUT_LEAVE, player->position, error);
}

Wishes wishes_take(Wishes *wishes) {
    double length = hypot(wishes->walk.x, wishes->walk.y);
    double share = length > catching_up ? catching_up / length : 1;
    Wishes taken = {{wishes->walk.x * share, wishes->walk.y * share}, wishes->aim};
    *wishes = (Wishes){.walk = offset(wishes->walk, taken.walk, -1)};
    return taken;
}

static bool is_dead(const Player *player, const RondaWorld *world) {
    RondaPlayer found = {.size = sizeof found};
    for (int32_t i = 0; ronda_world_player(world, i, &found); i++)
        if (strcmp(found.name, player->name) == 0)
            return found.health <= 0;
    return false;
}

bool player_act(Player *player, Wishes wishes, const RondaLevel *level, RondaWorld *world,
                RondaError *error) {
    if (is_dead(player, world))
        return ++player->dead_ticks < DEAD_TICKS ||
               (player_leave(player, world, error) && start(player, level, world, error));
    RondaVector wanted = offset(player->position, wishes.walk, player->step);
    player->position =
        ronda_world_slide(world, player->layer, player->position, wanted, player->radius);
    if (!tell(player, world, RONDA_INPUT_MOVE, player->position, error))
        return false;
    if ((wishes.aim.x == 0 && wishes.aim.y == 0) || ronda_world_tick(world) < player->reloaded)
        return true;
    player->reloaded = ronda_world_tick(world) + RELOAD_TICKS;
    return tell(player, world, RONDA_INPUT_SHOOT, offset(player->position, wishes.aim, 1), error);
}
