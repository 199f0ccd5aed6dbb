/* A tree leaf: on noticing someone, a guard stands for as many seconds as the leaf's value. */
#include "extend.h"

static RondaOutcome challenge(void *context, const RondaWorld *world, RondaEnemy enemy,
                              double value, RondaIntent *intent) {
    (void)context;
    RondaMind mind = {.size = sizeof mind};
    if (!ronda_enemy_mind(world, enemy, &mind) || mind.reason != RONDA_REASON_NOTICED ||
        (double)mind.in_state >= value * RONDA_TICKS_PER_SECOND)
        return RONDA_OUTCOME_FAILED;
    intent->motion = RONDA_MOTION_STAND;
    return RONDA_OUTCOME_RUNNING;
}

bool extend(RondaWorld *world, RondaLevel *level, RondaError *error) {
    (void)level;
    RondaExtension extension = {.size = sizeof extension,
                                .socket = RONDA_SOCKET_LEAF,
                                .name = "game:challenge",
                                .behave = challenge};
    return ronda_world_extend(world, &extension, error);
}
