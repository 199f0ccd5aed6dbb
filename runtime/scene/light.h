/* The light on a body of some height at a place, from 0 to 1. It multiplies the range at which the
 * body is seen. */
#pragma once

#include "scene/areas.h"
#include "scene/sight.h"

/* The last step of building a scene. False when out of memory. */
bool rn_survey_lamps(RnScene *scene, RnArena *arena);

static inline bool rn_lamp_is_lit(const RnOverlay *overlay, int32_t lamp) {
    return overlay->lit ? overlay->lit[lamp] : overlay->scene->lamps[lamp].lit;
}

/* What a lamp gives at a distance from its foot, with nothing in the way. */
static inline double rn_lamp_falloff(const RnLamp *lamp, double distance) {
    return distance < lamp->radius ? lamp->light * rn_min(1, 2 - 2 * distance / lamp->radius) : 0;
}

/* What one lamp adds while it is lit: nothing, if the body's head is in shadow. */
double rn_lamp_share(const RnOverlay *overlay, int32_t lamp, RnPlace place, double height);

/* The ambient light and the shares of all lit lamps, up to 1. */
double rn_light_at(const RnOverlay *overlay, RnPlace place, double height);

/* As rn_sees, with the eye's range multiplied by the light on the body. */
static inline bool rn_sees_by_light(const RnOverlay *overlay, const RnEye *eye, RnPlace place,
                                    double height) {
    if (!rn_sees(overlay, eye, place, height))
        return false;
    return !overlay->scene->dark ||
           rn_places_apart(eye->place, place) <=
               rn_max(eye->aggro, eye->range * rn_light_at(overlay, place, height));
}
