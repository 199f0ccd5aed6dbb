/* What a designer can have the intruder do, as inputs for a world. The intruder is its first
 * player; any others are dummies. */
#pragma once

#include "base/runtime.h"
#include "level/cutaway.h"

/* What its name in a world begins with. */
#define INTRUDER_NAME "intruder"

/* Where the intruder is being steered. All zeros stands still. */
typedef struct Course {
    RondaVector way; /* Of any length. */
    gboolean seeks;  /* With no way, it walks toward `place`. */
    RondaVector place;
    gboolean crouches;
} Course;

typedef enum Deed {
    DEED_NOISE,
    DEED_STRIKE,  /* The nearest enemy in reach. */
    DEED_SHOOT,   /* This and the rest are aimed. */
    DEED_GRENADE, /* It drops at the first wall that stops eyes. */
    DEED_HEAL,    /* Whoever stands there, or else the intruder. */
    DEED_DUMMY,
    DEED_THROW, /* A noise elsewhere. */
    DEED_JUMP,  /* This and the next are ways of moving. */
    DEED_CROSS,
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

/* What a course has the intruder's player hold down. */
RondaControls course_controls(const RondaLevel *level, Course course, RondaVector position);

/* The move that tells a world where the intruder has got to. */
RondaInput intruder_move(const RondaLevel *level, const char *name, const RondaIntruder *state,
                         bool crouching);

/* Whether an input is what DEED_THROW gives. */
bool is_throw(const RondaLevel *level, const RondaInput *input);

/* A deed up to DEED_THROW. With a NULL `aim`, at the nearest enemy. Returns NULL, or a translated
 * reason why it cannot. */
const char *intruder_do(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                        Deed deed, const RondaPoint *aim, Move *move);

/* The enemy, dead or alive, that is shown and whose body is nearest to a spot of the sheet, and
 * within `reach` of it; zeros for none. */
RondaEnemy enemy_near(const RondaWorld *world, const Cutaway *view, RondaVector spot, double reach);
