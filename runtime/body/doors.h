/* Doors: walls that come and go. An enemy passes an unlocked one, which stands open meanwhile;
 * a locked one that is shut is an obstacle to every route. */
#pragma once

#include "body/field.h"

enum {
    RN_ARM_LENGTH = 8, /* How far ahead of its body an enemy opens a door. */
};

/* Puts every door as the level has it. */
void rn_doors_reset(RnField *field);

/* Makes the walls and obstacles agree with doors that a snapshot has set. */
void rn_doors_resume(RnField *field);

void rn_door_set(RnField *field, int32_t door, bool open);

/* Holds open, until the doors next settle, any that a body is going through. */
void rn_doors_pass(RnField *field, const RnBody *body, RondaVector direction);

/* Ends a tick: opens and shuts the doors for those who pass, with an event for each change. */
void rn_doors_settle(RnField *field);
