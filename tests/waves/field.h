/* Pieces of the levels that waves are tried on. */
#pragma once

#include "mind/play.h"

/* A road east from "gate" at 0,0, on which the built-in speed is a unit a tick. */
#define ROAD                                                                                       \
    "<nodes><node id='gate' x='0' y='0' next='bend'/><node id='bend' x='300' y='0' next='end'/>"   \
    "<node id='end' x='600' y='0'/></nodes>"
#define KEEP(settings)                                                                             \
    "<structures><structure id='keep' x='600' y='0' radius='30' " settings "/></structures>"
#define WAVES(waves) "<waves>" waves "</waves>"
#define WAVE(id, settings, squads) "<wave id='" id "' " settings ">" squads "</wave>"
#define SQUAD(settings) "<squad from='gate' " settings "/>"

/* One enemy, "gate#1", at once. */
#define ALONE(settings) WAVES(WAVE("w", "", SQUAD(settings)))

static inline double keep_health(const Play *play) {
    RondaStructure keep = {.size = sizeof keep};
    ck_assert(ronda_world_structure(play->world, 0, &keep));
    return keep.health;
}
