/* Gaits and velocities, as a game reads them. */
#include "patrol/gait.h"

#include "move/floor_walk.h"

/* From the top, a climber is on a wall's face for as long as it is above what is under it. */
static bool is_climbing(const RnScene *scene, const RnMover *mover, RnPlace place,
                        RondaVector velocity) {
    if (!scene->side) {
        place.z = rn_top_surface(scene, mover, place);
        return mover->moves == RN_WALKS && place.z > rn_top_landing(scene, place);
    }
    RnMover walker = {.radius = mover->radius};
    return (rn_terrain_at(scene, RN_LADDER, place) ||
            rn_terrain_at(scene, RN_LADDER, rn_place_moved(place, 0, mover->radius))) &&
           (fabs(velocity.y) > fabs(velocity.x) || !rn_side_holds(scene, &walker, place));
}

RondaGait rn_gait_at(const RnScene *scene, const RnMover *mover, RnPlace place,
                     RondaVector velocity) {
    if (mover->fixed)
        return RONDA_GAIT_STANDING;
    if (scene->models && rn_is_out_of_depth(scene, place, mover->height))
        return RONDA_GAIT_SWIMMING;
    if (mover->moves == RN_FLIES)
        return RONDA_GAIT_FLYING;
    if (scene->models)
        return rn_gait_on_foot(velocity);
    if (mover->swims && scene->features & RN_WATER &&
        rn_terrain_at(scene, RN_WATER,
                      rn_place_moved(place, 0, scene->side ? mover->radius / 2 : 0)))
        return RONDA_GAIT_SWIMMING;
    if (mover->climbs && scene->features & RN_LADDER && is_climbing(scene, mover, place, velocity))
        return RONDA_GAIT_CLIMBING;
    return rn_gait_on_foot(velocity);
}

void rn_show_gait(RnRiding *riding, int32_t i, RondaGait gait, RondaPoint point, RnEvents *events) {
    RondaGait last = riding->gaits[i];
    if (gait == last)
        return;
    riding->gaits[i] = gait;
    bool takes_off = gait == RONDA_GAIT_JUMPING && last != RONDA_GAIT_FLYING;
    if (events && (takes_off || last == RONDA_GAIT_JUMPING))
        rn_events_add(events,
                      (RondaEvent){.type = takes_off ? RONDA_EVENT_TAKE_OFF : RONDA_EVENT_LAND,
                                   .enemy = riding->handles[i],
                                   .position = rn_on_plan(point),
                                   .z = point.z});
}

/* A hop need not end on a tick, so the first tick of the next counts as its landing. */
static bool is_airborne(const RnRailPose *pose) {
    if (pose->passage.kind == RN_JUMP || pose->passage.kind == RN_SPATIAL_JUMP)
        return pose->leapt > 0;
    return !rn_same_place(pose->place, pose->base) && pose->hop >= pose->hop_pace * (1 - 1e-9) &&
           pose->hop < 1 - 1e-9;
}

/* Along an arc, it is the step that the next tick takes. */
static RondaVector velocity_of(const RnRiding *riding, int32_t i, const RnRailPose *pose) {
    bool arcs = riding->rails.graph->scene->side && (pose->passage.arch != 0 || pose->hop_pace > 0);
    if (!arcs || riding->seats[i].stalled)
        return rn_interval_velocity(riding, i);
    RnRiding later = *riding;
    later.tick++;
    return rn_scale(rn_subtract(rn_rail_pose(&later, i).place.position, pose->place.position),
                    RONDA_TICKS_PER_SECOND);
}

void rn_show_rail_gait(RnRiding *riding, int32_t i, const RnRailPose *pose, RnEvents *events) {
    RondaVector velocity = riding->velocities[i] = velocity_of(riding, i, pose);
    RondaGait gait =
        rn_gait_at(riding->rails.graph->scene, riding->movers[i], pose->base, velocity);
    bool jumps = gait != RONDA_GAIT_FLYING && is_airborne(pose);
    rn_show_gait(riding, i, jumps ? RONDA_GAIT_JUMPING : gait, rn_point_of(pose->place), events);
}

void rn_show_flat_gait(RnRiding *riding, int32_t i, RnEvents *events) {
    const RnRider *rider = &riding->seats[i].rider;
    const RnLinkPath *path = rn_rider_path(rider, &riding->rails);
    bool crosses_gap = path && path->points[rider->piece].onward.kind == RN_JUMP;
    rn_show_gait(riding, i,
                 crosses_gap ? RONDA_GAIT_JUMPING : rn_gait_on_foot(riding->velocities[i]),
                 rn_point(riding->origins[i], 0), events);
}
