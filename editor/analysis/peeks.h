/* Sight among models, for an eye that moves a little at a time or a head that is known only
 * roughly.
 */
#pragma once

#include "analysis/guards.h"

/* How the line to one head was found to be. That holds while the eye stays near. */
typedef struct Peek {
    RondaPoint eye;
    float leeway;
    bool is_blocked;
    bool is_clear; /* If neither, something is near that may go either way. */
} Peek;

void peek_again(Peek *peek, const Guard *guard, const Site *site, RondaPoint eye, Figure figure);

/* The same as guard_sees. `peek` belongs to the figure, and starts at zeros. */
static inline bool guard_sees_past(const Guard *guard, const Site *site, const Pose *pose,
                                   const RnPlace *place, bool crouched, DoorSet open, Peek *peek) {
    RondaPoint eye = rn_point(pose->position, pose->z + guard->eye_height);
    RondaPoint moved = rn_subtract3(eye, peek->eye);
    bool holds = rn_dot3(moved, moved) < (double)peek->leeway * peek->leeway;
    if (holds && peek->is_blocked && guard->aggro_radius == 0)
        return false;
    double distance = rn_places_apart(pose_place(pose), *place);
    if (distance > guard->aggro_radius) {
        if (distance > guard_heeds(guard, pose, guard->range) ||
            !rn_in_cone(rn_subtract(place->position, pose->position), pose->direction, guard->range,
                        guard->cosine))
            return false;
        if (!holds)
            peek_again(peek, guard, site, eye, (Figure){*place, crouched});
        if (peek->is_blocked || (peek->is_clear && !site->scene->dark && !site->scene->has_hiding))
            return peek->is_clear;
    }
    return guard_sees(guard, site, pose, (Figure){*place, crouched}, open);
}

/* Whether an eye surely has a clear line to every point of a box, whichever doors are shut. */
bool box_is_in_sight(const RnScene *scene, RondaPoint eye, RondaPoint centre, RondaPoint half);
