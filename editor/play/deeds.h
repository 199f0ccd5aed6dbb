/* What a designer can have the intruder do, as inputs for a world. The intruder is its first
 * player; any others are dummies. */
#pragma once

#include "base/cutaway.h"
#include "base/runtime.h"

/* Where the intruder is being steered. All zeros stands still. */
typedef struct Course {
    RondaVector way; /* Of any length. */
    gboolean seeks;  /* With no way, it walks toward `place`. */
    RondaVector place;
} Course;

typedef enum Deed {
    DEED_NOISE,
    DEED_STRIKE,  /* The nearest enemy in reach. */
    DEED_SHOOT,   /* This and the rest are aimed. */
    DEED_GRENADE, /* It drops at the first wall that stops eyes. */
    DEED_HEAL,    /* Whoever stands there, or else the intruder. */
    DEED_DUMMY,
} Deed;

/* An input's strings last until the world steps, or the level changes, or this does. */
typedef struct Move {
    RondaInput input;
    char name[32];
} Move;

/* False while the world has none. */
gboolean intruder_find(const RondaWorld *world, RondaPlayer *intruder);

/* Its first move, to the level's start. False for a level with no <intruder>. */
gboolean intruder_enter(const RondaWorld *world, const RondaLevel *level, Move *move);

/* One tick along a course, as far as walls allow. */
RondaInput intruder_walk(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                         Course course);

/* With a NULL `aim`, at the nearest enemy. Returns NULL, or a translated reason why it cannot. */
const char *intruder_do(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                        Deed deed, const RondaPoint *aim, Move *move);

/* The enemy, dead or alive, that is shown and whose body is nearest to a spot of the sheet, and
 * within `reach` of it; zeros for none. */
RondaEnemy enemy_near(const RondaWorld *world, const Cutaway *view, RondaVector spot, double reach);
