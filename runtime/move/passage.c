/* Where a body is on a node, and how it takes a straight link, in either view. */
#include "move/passage.h"

#include "move/flight.h"
#include "scene/floor.h"

RnPlace rn_footing_at(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    if (scene->models) {
        if (mover->moves == RN_FLIES)
            spot.z = rn_perch_height(scene, mover, spot, mover->altitude);
        else
            rn_rest_on_floor(scene, &spot, mover->height);
        return spot;
    }
    if (!scene->side) {
        spot.z += rn_ground_height(scene, spot) + (mover->moves == RN_FLIES ? mover->altitude : 0);
        return spot;
    }
    spot.z = 0;
    if (mover->moves != RN_FLIES)
        rn_side_settle(scene, mover, &spot);
    return spot;
}

RnPassage rn_link_passage(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    if (scene->models) /* There every link has a path, which tells. */
        return (RnPassage){RN_STRAIGHT};
    if (scene->side && from.layer != to.layer) {
        bool near = rn_distance(from.position, to.position) <= mover->jump_distance;
        return near ? (RnPassage){RN_LANE_CHANGE, scene->lane_ticks, 0} : (RnPassage){0};
    }
    if (scene->side && mover->moves != RN_FLIES)
        return rn_side_passage(scene, mover, from, to);
    bool hindered = rn_first_obstruction(scene, mover, from, to, 0, NULL).shape;
    return (RnPassage){.kind = hindered ? RN_IMPASSABLE : RN_STRAIGHT};
}

RnPassage rn_jump_between(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    double over = rn_max(mover->step_height, rn_distance(from.position, to.position) / 8);
    double fall = over + fabs(to.z - from.z);
    /* The square of the sum of their roots, in a form that gives the same bits in any units. */
    double span = over + fall + 2 * sqrt(over * fall);
    double seconds = sqrt(2 * span / scene->gravity);
    return (RnPassage){RN_SPATIAL_JUMP,
                       (int32_t)rn_clamp(ceil(seconds * RONDA_TICKS_PER_SECOND), 1, 1e6), span / 4};
}
