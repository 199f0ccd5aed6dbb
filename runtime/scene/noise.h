/* How far a noise carries, and the noises that a player makes. */
#pragma once

#include "scene/sight.h"

/* Whether one with its feet at a place, and its ears some height above them, hears a noise. However
 * many walls stand between, they muffle it once. */
bool rn_hears(const RnOverlay *overlay, RnPlace hearer, double ear_height, RnPlace noise,
              double radius);

/* The radius of the noise that a player makes at a speed, in units a second. */
double rn_footstep_radius(const RnScene *scene, RnPlace place, double height, double speed,
                          bool crouching);

/* Whether the intruder, of some height, can throw something to a place. */
bool rn_can_throw(const RnOverlay *overlay, RnPlace from, double height, RnPlace to);
