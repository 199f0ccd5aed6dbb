/* The heights of the lines from one guard to the intruder, and what they make of each wall. */
#include "analysis/sightlines.h"

/* Where a player's feet may be, with no edge of the terrain between it and a point. */
static RnSlice feet_near(const Site *site, RondaVector point) {
    const RnWalls *areas = &site->scene->areas;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){point, point});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *area = &areas->walls[i];
        bool level = !(area->stops & RN_WATER) && rn_length(site->scene->slopes[i].gain) == 0;
        if (!level && area->layer == site->layer && rn_wall_holds(areas, i, point))
            return (RnSlice){site->layer, site->lowest, site->highest};
    }
    double ground = site_place(site, point).z;
    return (RnSlice){site->layer, ground, ground};
}

static RnSlice lines_to(RnSlice feet, double start, double end_above_feet) {
    return (RnSlice){feet.layer, rn_min(start, feet.low + end_above_feet),
                     rn_max(start, feet.high + end_above_feet)};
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
                           bool any_player) {
    const RnScene *scene = site->scene;
    bool touches = sense.stopped_by == RN_STOPS_FEET;
    double start = pose->z + (touches ? guard->height / 2 : guard->eye_height);
    double end = site->height * (touches ? 0.5 : RN_HEAD_SHARE);
    RnSlice everywhere = {site->layer, site->lowest, site->highest};
    RnSlice feet = scene->flat ? everywhere : feet_near(site, pose->position);
    Sightlines lines = {
        site,
        sense.stopped_by,
        any_player,
        .sure_range = range_on_plan(sense.range, rn_max(feet.high - pose->z, pose->z - feet.low)),
        .most_range = range_on_plan(
            sense.range, rn_max(0, rn_max(site->lowest - pose->z, pose->z - site->highest))),
        .near = lines_to(feet, start, end),
        .anywhere = lines_to(everywhere, start, end)};
    if (touches) {
        bool level = feet.high < pose->z + guard->height && pose->z < feet.low + site->height;
        lines.sure_range = level ? sense.range : 0;
        lines.most_range = sense.range;
    }
    lines.all_in_doubt = !scene->flat && (starts_in_doubt(&lines, &scene->walls, pose->position) ||
                                          starts_in_doubt(&lines, &scene->doors, pose->position));
    return lines;
}

Shadow sightlines_shadow(const Sightlines *lines, const RnWall *wall) {
    if (wall->layer != lines->site->layer)
        return SHADOW_NONE;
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
