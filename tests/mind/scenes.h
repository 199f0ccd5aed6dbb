/* Seeded random levels, with a player who wanders through them. */
#pragma once

#include "mind/play.h"

typedef enum SceneKind {
    SCENE_STEALTH, /* Guards of one faction, with no weapons. */
    SCENE_FIGHT,   /* Weapons, bosses, minions, threat and flight. */
    SCENE_WAR,     /* The same in two factions, so that it needs no input. */
} SceneKind;

/* Walls and doors, and routes that touch no wall but may pass close by. Free with g_free. */
char *scene_level(guint32 seed, SceneKind kind);

/* Tells a world the inputs of its next tick: the moves of "p1", and now and then more. */
typedef struct Wanderer {
    GRand *dice;
    RondaVector position;
    RondaVector step;
    SceneKind kind;
} Wanderer;

Wanderer wanderer_new(guint32 seed, SceneKind kind);
void wanderer_feed(Wanderer *wanderer, RondaWorld *world);
void wanderer_clear(Wanderer *wanderer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Wanderer, wanderer_clear)
