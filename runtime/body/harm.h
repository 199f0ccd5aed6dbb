/* How bodies get hurt: hits, lasting wounds, missiles, blasts and dangerous ground.
 * Every change of health is queued in the field's wounds, for the minds to answer. */
#pragma once

#include "body/field.h"

/* health.c */

/* `by` may be RN_NONE. The dead are past both. */
void rn_hurt(RnField *field, int32_t victim, int32_t by, double amount, bool sudden);
void rn_heal(RnField *field, int32_t patient, int32_t by, double amount);

/* Gives back all its health, and closes its lasting wound. */
void rn_restore(RnBody *body);

/* Lands a charge on a body (or RN_NONE) at a place: its damage, its wound, its blast. */
void rn_land(RnField *field, const RnPayload *payload, int32_t victim, RnPlace place);

/* Runs a body's lasting wound and its regeneration for one tick. */
void rn_body_tick(RnField *field, int32_t index, double regeneration);

/* Whether nothing hides from a blast the head of a body whose feet are at a place. */
bool rn_is_exposed(const RnField *field, RnPlace blast, const RnBody *body, RnPlace feet);

/* Calls a function for each living body in a blast and exposed to it. An enemy is spared its own.
 */
typedef void (*RnTouch)(RnField *field, int32_t body, const RnPayload *payload);
void rn_touch_within(RnField *field, RnPlace place, const RnPayload *payload, RnTouch touch);

/* missiles.c */

/* From the shooter's feet to the target's, with how far above each it passes. */
typedef struct RnShot {
    RnPlace from;
    double from_lift;
    RondaPoint at;
    double at_lift;
} RnShot;

/* Ask before a shot or a throw. What has once been let go is never dropped. */
static inline bool rn_has_room_to_fire(const RnField *field, int32_t promised) {
    return field->missiles.count + field->hazards.count + promised < RN_PROJECTILE_LIMIT;
}

/* `range` is how far it may fly. */
void rn_missile_fire(RnField *field, const RnPayload *payload, RnShot shot, double speed,
                     double range);
void rn_missiles_fly(RnField *field);

/* hazards.c */

/* Both are false when out of memory. */
bool rn_hazards_reserve(RnField *field, int32_t count);
bool rn_hazard_add(RnField *field, RnHazard hazard);

void rn_hazards_tick(RnField *field);

/* Indexes them by place, as each tick does at its end. */
void rn_hazards_sort(RnField *field);

/* Whether a body would be in danger at a place, and if so the point that it should run to.
 * It fears no ground of its own making; and the level's hazard areas only if `areas`. */
bool rn_danger_at(const RnField *field, int32_t body, RnPlace place, bool areas,
                  RondaVector *refuge);
