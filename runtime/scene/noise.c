/* How far a noise carries, and the noises that a player makes. */
#include "scene/noise.h"

#include "scene/areas.h"
#include "scene/ground.h"

/* Past this many times the intruder's speed, a player is no louder. */
static const double loudest_pace = 4;
static const double crouching_loudness = 0.5;

bool rn_hears(const RnOverlay *overlay, RnPlace hearer, double ear_height, RnPlace noise,
              double radius) {
    double distance = rn_places_apart(hearer, noise);
    return hearer.layer == noise.layer && distance <= radius &&
           (distance <= radius * (1 - overlay->scene->muffling) ||
            !rn_blocks(overlay, RN_STOPS_FEET, rn_place_raised(hearer, ear_height),
                       rn_place_raised(noise, ear_height)));
}

double rn_footstep_radius(const RnScene *scene, RnPlace place, double height, double speed,
                          bool crouching) {
    if (scene->footsteps == 0)
        return 0;
    return scene->footsteps * rn_floor_loudness(scene, place, height) *
           rn_min(speed / scene->usual_speed, loudest_pace) * (crouching ? crouching_loudness : 1);
}

bool rn_can_throw(const RnOverlay *overlay, RnPlace from, double height, RnPlace to) {
    const RondaLevel *level = overlay->scene->level;
    double range = rn_number_in(level, rn_level_first(level, RN_KIND_INTRUDER), RN_THROW_RANGE);
    return from.layer == to.layer && rn_places_apart(from, to) <= range &&
           !rn_blocks(overlay, RN_STOPS_FEET, rn_place_raised(from, RN_HEAD_SHARE * height),
                      rn_off_the_ground(overlay->scene, to));
}
