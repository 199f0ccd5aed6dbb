/* Whether one guard, in one pose, sees, hears or touches the intruder. */
#include "analysis/guards.h"

#include "scene/ducking.h"
#include "scene/light.h"
#include "scene/noise.h"

bool guard_sees(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                DoorSet open) {
    if (!pose->present || guard->door ||
        rn_distance(pose->position, figure.place.position) > guard->reach)
        return false;
    RnEye eye = {pose_place(pose), pose->direction,     guard->range,
                 guard->cosine,    guard->aggro_radius, guard->eye_height};
    RnPlace feet = figure_feet(site, figure);
    double height = figure_height(site, figure);
    const RnOverlay *overlay = site_overlay(site, open);
    return (guard->leash == 0 ||
            rn_places_apart(eye.place, feet) <= guard_heeds(guard, pose, INFINITY)) &&
           rn_sees_by_light(overlay, &eye, feet, height) &&
           !(figure.crouched && rn_ducks_from(overlay, &eye, feet, site->radius)) &&
           (pose->roused || rn_hiding_place_at(site->scene, feet, height) == RN_NONE);
}

bool guard_hears(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                 DoorSet open) {
    if (rn_distance(pose->position, figure.place.position) * site->speed >
        guard->earshot * figure.speed)
        return false;
    RnPlace feet = figure_feet(site, figure);
    double radius = rn_footstep_radius(site->scene, feet, figure_height(site, figure), figure.speed,
                                       figure.crouched);
    return pose->present && radius > 0 &&
           rn_hears(site_overlay(site, open), pose_place(pose), guard->eye_height, feet, radius);
}

/* A body that is this far from a door on two ticks is clear of it between them. */
static double door_reach(const Site *site) {
    return rn_length((RondaVector){site_clearance(site), site->walker.stride / 2});
}

static bool door_touches(const Site *site, const RnWall *door, RnPlace place, DoorSet open) {
    if (open & site->door_bits[door->index] ||
        !rn_is_beside(site->scene, door, rn_slice(place, place, site->height)))
        return false;
    for (int32_t i = 0; i + 1 < door->point_count; i++)
        if (rn_segment_distance((RnSegment){door->points[i], door->points[i + 1]}, place.position) <
            door_reach(site))
            return true;
    return false;
}

bool guard_touches(const Guard *guard, const Site *site, const Pose *pose, Figure figure,
                   DoorSet open) {
    if (!pose->present || pose->layer != figure.place.layer ||
        rn_distance(pose->position, figure.place.position) > guard->touch)
        return false;
    if (guard->door)
        return door_touches(site, guard->door, figure.place, open);
    return rn_are_level(rn_place_raised(pose_place(pose), -guard->hop), guard->height + guard->hop,
                        figure_feet(site, figure), figure_height(site, figure));
}

void guards_add_doors(Guards *guards) {
    const Site *site = guards->site;
    const RnWalls *doors = &site->scene->doors;
    guards->guards = g_renew(Guard, guards->guards, guards->count + doors->wall_count + 1);
    for (const RnWall *door = doors->walls; door < doors->walls + doors->wall_count; door++) {
        if (!(site->door_bits[door->index] & site->swinging))
            continue;
        const char *id = rn_string(door->element, RN_ID);
        RondaVector middle = rn_mix(door->box.least, door->box.most, 0.5);
        Guard guard = {g_strdup(id ? id : ""), .cosine = 1, .door = door, .period = 1,
                       .touch = rn_distance(middle, door->box.most) + door_reach(site)};
        guard_set_ranges(&guard, 0, 0);
        guard.box = rn_box_around(middle, guard.reach);
        array_push(&guard.poses,
                   (Pose){middle, {1, 0}, .steady = NEVER, .present = true, .layer = door->layer});
        guards->guards[guards->count++] = guard;
    }
}
