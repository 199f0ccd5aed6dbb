/* A whole brain: a dog that sleeps through noises, and trots up to the first player to sit. */
#include "extend.h"

static RondaOutcome be_a_dog(void *context, const RondaWorld *world, RondaEnemy enemy, double value,
                             RondaIntent *intent) {
    (void)context, (void)value;
    RondaPlayer player = {.size = sizeof player};
    if (ronda_world_player(world, 0, &player) && player.present &&
        distance_to(world, enemy, player.position) > 40) {
        intent->motion = RONDA_MOTION_WALK;
        intent->destination = player.position;
    }
    return RONDA_OUTCOME_RUNNING;
}

bool extend(RondaWorld *world, RondaLevel *level, RondaError *error) {
    (void)level;
    RondaExtension extension = {
        .size = sizeof extension, .socket = RONDA_SOCKET_BRAIN, .behave = be_a_dog};
    return ronda_world_extend(world, &extension, error);
}
