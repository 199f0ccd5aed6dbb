/* The heights of the lines from one guard to the intruder, and what they make of each wall. */
#include "analysis/sightlines.h"

/* Where a player's feet may be, with no edge of the terrain between it and a point. */
static RnSlice feet_near(const Site *site, RnPlace place) {
    RondaVector point = place.position;
    const RnWalls *areas = &site->scene->areas;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){point, point});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *area = &areas->walls[i];
        bool level = !(area->stops & RN_WATER) && rn_length(site->scene->slopes[i].gain) == 0;
        if (!level && area->layer == place.layer && rn_wall_holds(areas, i, point))
            return (RnSlice){place.layer, site->lowest, site->highest};
    }
    double ground = rn_ground_height(site->scene, place);
    return (RnSlice){place.layer, ground, ground};
}

static RnSlice lines_to(RnSlice feet, double start, double lowest_end, double highest_end) {
    return (RnSlice){feet.layer, rn_min(start, feet.low + lowest_end),
                     rn_max(start, feet.high + highest_end)};
}

static double range_on_plan(double range, double above) {
    return above < range ? sqrt(range * range - above * above) : 0;
}

/* A line can meet the top or the underside of a shape that it starts over or under, and no edge. */
static bool starts_in_doubt(const Sightlines *lines, const RnWalls *walls, RondaVector point) {
    RnBoxSearch search = rn_search_box(&walls->wall_tree, (RnBox){point, point});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (walls->walls[i].closed &&
            sightlines_shadow(lines, &walls->walls[i]) == SHADOW_DOUBTFUL &&
            rn_wall_holds(walls, i, point))
            return true;
    return false;
}

Sightlines sightlines_from(const Site *site, const Guard *guard, const Pose *pose, Sense sense,
                           Quarry quarry) {
    const RnScene *scene = site->scene;
    bool touches = sense.stopped_by == RN_STOPS_FEET;
    double start = pose->z + (touches ? guard->height / 2 : guard->eye_height);
    double share = touches ? 0.5 : RN_HEAD_SHARE;
    double shortest = figure_height(site, (Figure){.crouched = quarry != QUARRY_UPRIGHT});
    double tallest = figure_height(site, (Figure){.crouched = quarry == QUARRY_CROUCHED});
    bool off_the_ground = scene->models || site->has_ladders;
    RnSlice everywhere = {pose->layer, site->lowest, site->highest};
    RnSlice feet = site->flat || scene->models ? everywhere : feet_near(site, pose_place(pose));
    Sightlines lines = {
        site,
        sense.stopped_by,
        quarry == QUARRY_ANY,
        .sure_range = range_on_plan(sense.range, rn_max(feet.high - pose->z, pose->z - feet.low)),
        .most_range = range_on_plan(
            sense.range, rn_max(0, rn_max(site->lowest - pose->z, pose->z - site->highest))),
        .near = lines_to(feet, start, share * shortest, share * tallest),
        .anywhere = lines_to(everywhere, start, share * shortest, share * tallest)};
    if (touches) {
        bool level = feet.high < pose->z + guard->height && pose->z < feet.low + shortest;
        lines.sure_range = level ? sense.range : 0;
        lines.most_range = sense.range;
    }
    lines.all_in_doubt = (off_the_ground && (scene->models || quarry != QUARRY_ANY)) ||
                         (!site->flat && (starts_in_doubt(&lines, &scene->walls, pose->position) ||
                                          starts_in_doubt(&lines, &scene->doors, pose->position)));
    return lines;
}

Shadow sightlines_shadow(const Sightlines *lines, const RnWall *wall) {
    if (wall->layer != lines->near.layer)
        return SHADOW_NONE;
    if (lines->site->scene->side)
        return wall->stops & lines->stopped_by ? SHADOW_SURE : SHADOW_NONE;
    bool stops = lines->stopped_by && rn_stops_in_space(wall, lines->stopped_by);
    if (stops && wall->bottom <= lines->anywhere.low && wall->top >= lines->anywhere.high &&
        !(lines->any_player && wall->top < INFINITY))
        return SHADOW_SURE;
    bool bears_player = lines->any_player && wall->stops & RN_STOPS_FEET && wall->top < INFINITY;
    return bears_player ||
                   (stops && wall->bottom <= lines->near.high && wall->top >= lines->near.low)
               ? SHADOW_DOUBTFUL
               : SHADOW_NONE;
}
