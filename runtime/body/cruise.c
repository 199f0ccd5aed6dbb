/* Cruising: a flyer among models leaves the line to its next corner, up or down, to keep its
 * altitude. It does so only while that corner stays in view, so it can always go straight on. */
#include "body/follower.h"
#include "move/flight.h"

/* In its own radii. */
static const double looks_ahead = 4;
static const double levels_out_in = 4;

/* Slopes: the steepest that it takes for its altitude's sake, and the steepest by which it would
 * climb back out of a hollow. */
static const double steepest = 1;
static const double steepest_return = 0.5;

double rn_cruising_slope(const RnOverlay *overlay, const RnMover *mover, RnPlace from,
                         RnPlace corner, double stride) {
    double across = rn_distance(from.position, corner.position);
    double run = rn_min(rn_max(looks_ahead * mover->radius, 2 * stride), across / 2);
    if (run <= stride)
        return NAN;
    RnPlace ahead = rn_places_mix(from, corner, run / across);
    double left = across - run;
    double wanted = rn_clamp(rn_cruising_height(overlay->scene, mover, ahead),
                             corner.z - steepest_return * left,
                             corner.z + steepest * rn_max(0, left - levels_out_in * mover->radius));
    double planned = (corner.z - from.z) / across;
    double slope =
        rn_clamp((wanted - from.z) / run, rn_min(planned, -steepest), rn_max(planned, steepest));
    if (fabs(slope - planned) < 1e-3)
        return NAN;
    ahead.z = from.z + slope * run;
    RnPlace next = rn_places_mix(from, ahead, stride / rn_places_apart(from, ahead));
    return rn_is_straight(overlay, mover, from, ahead) &&
                   rn_is_straight(overlay, mover, ahead, corner) &&
                   rn_is_straight(overlay, mover, next, corner)
               ? slope
               : NAN;
}
