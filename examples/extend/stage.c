/* A search stage: having been to the noise, a guard makes sure that the chest is still there. */
#include "extend.h"

static RondaOutcome check_the_chest(void *context, const RondaWorld *world, RondaEnemy enemy,
                                    double value, RondaIntent *intent) {
    (void)value;
    RondaVector chest = place_of_chest(context);
    if (distance_to(world, enemy, chest) < 1)
        return RONDA_OUTCOME_DONE;
    intent->motion = RONDA_MOTION_WALK;
    intent->destination = chest;
    return RONDA_OUTCOME_RUNNING;
}

bool extend(RondaWorld *world, RondaLevel *level, RondaError *error) {
    RondaExtension extension = {.size = sizeof extension,
                                .socket = RONDA_SOCKET_STAGE,
                                .behave = check_the_chest,
                                .context = level};
    return ronda_world_extend(world, &extension, error);
}
