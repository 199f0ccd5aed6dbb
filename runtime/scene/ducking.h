/* Crouching in a side view, where sight runs between centres and a body has no height of its own.
 */
#pragma once

#include "scene/sight.h"

/* Of a body's radius: how far its centre sinks, as its height is halved. */
#define RN_DUCK_SHARE (1 - RN_CROUCH_SHARE)

/* Whether crouching hides a body from an eye that would see it upright. None sinks into a floor. */
static inline bool rn_ducks_from(const RnOverlay *overlay, const RnEye *eye, RnPlace place,
                                 double radius) {
    RnPlace sunk = rn_place_moved(place, 0, RN_DUCK_SHARE * radius);
    return overlay->scene->side && rn_places_apart(eye->place, place) > eye->aggro &&
           rn_blocks(overlay, RN_STOPS_EYES, eye->place, sunk) &&
           !rn_blocks(overlay, RN_STOPS_EYES, place, sunk);
}
