/* A new claim: rain sends a guard to the porch, ahead of any order and whatever its state. */
#include "extend.h"

static const RondaVector porch = {160, 40};

static bool is_raining(const RondaWorld *world) {
    int64_t second = ronda_world_tick(world) / RONDA_TICKS_PER_SECOND;
    return second >= 2 && second < 6;
}

static RondaOutcome take_shelter(void *context, const RondaWorld *world, RondaEnemy enemy,
                                 double value, RondaIntent *intent) {
    (void)context, (void)enemy, (void)value;
    if (!is_raining(world))
        return RONDA_OUTCOME_FAILED;
    intent->motion = RONDA_MOTION_WALK;
    intent->destination = porch;
    intent->pace = 2;
    return RONDA_OUTCOME_RUNNING;
}

bool extend(RondaWorld *world, RondaLevel *level, RondaError *error) {
    (void)level;
    RondaExtension extension = {.size = sizeof extension,
                                .socket = RONDA_SOCKET_CLAIM,
                                .before = RONDA_CLAIM_ORDER,
                                .behave = take_shelter};
    return ronda_world_extend(world, &extension, error);
}
