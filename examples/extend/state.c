/* A replacement for one state: where it would chase, a guard falls back on the chest. */
#include "extend.h"

static RondaOutcome cover_the_chest(void *context, const RondaWorld *world, RondaEnemy enemy,
                                    double value, RondaIntent *intent) {
    (void)value;
    RondaVector chest = place_of_chest(context);
    if (distance_to(world, enemy, chest) > 20) {
        intent->motion = RONDA_MOTION_WALK;
        intent->destination = chest;
    }
    return RONDA_OUTCOME_RUNNING;
}

bool extend(RondaWorld *world, RondaLevel *level, RondaError *error) {
    RondaExtension extension = {.size = sizeof extension,
                                .socket = RONDA_SOCKET_STATE,
                                .state = RONDA_STATE_CHASE,
                                .enemy_type = "guard",
                                .behave = cover_the_chest,
                                .context = level};
    return ronda_world_extend(world, &extension, error);
}
