/* Rule: a door stands in a doorway, and not on a wall that is whole. */
#include "check/doors.h"

#include "check/rules.h"

/* Walls just beside it count too, if they leave no room for a body. */
const RnProblemType rn_door_on_wall = {
    "door-on-wall", RN_WARNING,
    N_("The door “{0}” is on the wall “{1}”, so nobody gets through it. Cut a doorway, or move the "
       "door.")};

enum {
    PROBES_A_BODY = 4,
    MOST_RADII = 256, /* In a door's length. A longer door is judged for a wider body. */
};

bool rn_shape_bars_door(const RondaElement *wall, const RondaElement *door) {
    const RnValue *height = rn_value(wall, RN_WALL_HEIGHT);
    bool is_overhead =
        rn_value(door, RN_WALL_HEIGHT) && rn_value(wall, RN_Z) &&
        rn_number(wall, RN_Z) >= rn_number(door, RN_Z) + rn_number(door, RN_WALL_HEIGHT);
    return rn_shape_stops(wall) & RN_STOPS_FEET && !is_overhead &&
           rn_symbol(wall, RN_LAYER) == rn_symbol(door, RN_LAYER) &&
           (!height || rn_number(wall, RN_Z) + height->number > rn_number(door, RN_Z));
}

static double length_of(const RondaElement *door) {
    const RnValue *points = rn_value(door, RN_POINTS);
    double length = 0;
    for (int32_t i = 1; i < points->count; i++)
        length += rn_distance(points->points[i - 1], points->points[i]);
    return length;
}

/* The radius of a body that should get through: a usual one, unless the door is too narrow. */
static double passing_radius(const RondaLevel *level, const RondaElement *door) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    double radius = rn_number_in(level, rn_level_first(level, RN_KIND_DEFAULTS), RN_RADIUS);
    if (intruder)
        radius = rn_min(radius, rn_number(intruder, RN_INTRUDER_RADIUS));
    double length = length_of(door);
    return rn_clamp(radius, length / MOST_RADII, length / 4);
}

/* A door whose ends are on two edges that meet close behind it is meant to replace that corner. */
static void reach_over_corner(RnSill *sill) {
    RnWallFilter filter = {rn_symbol(sill->door, RN_LAYER), RN_STOPS_FEET};
    const RondaVector ends[] = {sill->line.from, sill->line.to};
    RnSegment edges[2];
    for (int i = 0; i < 2; i++) {
        RnWallHit hit =
            rn_walls_nearest(sill->walls, filter, (RnSegment){ends[i], ends[i]}, sill->slack);
        if (hit.wall == RN_NONE)
            return;
        edges[i] = sill->walls->edges[hit.edge].segment;
    }
    double share;
    RondaVector first = rn_subtract(edges[0].to, edges[0].from);
    if (rn_cross(first, rn_subtract(edges[1].to, edges[1].from)) == 0 ||
        !rn_segments_meet(edges[0], edges[1], &share))
        return;
    RondaVector offset = rn_subtract(rn_mix(edges[0].from, edges[0].to, share),
                                     rn_mix(sill->line.from, sill->line.to, 0.5));
    double depth = rn_dot(offset, sill->normal);
    if (rn_length(offset) <= rn_distance(ends[0], ends[1]) / 2 + sill->slack)
        sill->reach[depth < 0] += fabs(depth);
}

RnSill rn_door_sill(const RnReport *report, const RondaElement *door) {
    return (RnSill){.walls = &report->graph.scene->walls,
                    .door = door,
                    .slack = passing_radius(report->graph.level, door)};
}

void rn_sill_lay(RnSill *sill, RnSegment line) {
    RondaVector along = rn_subtract(line.to, line.from);
    sill->line = line;
    sill->normal = rn_scale((RondaVector){-along.y, along.x}, 1 / rn_length(along));
    sill->reach[0] = sill->reach[1] = sill->slack;
    reach_over_corner(sill);
}

int32_t rn_sill_wall_at(const RnSill *sill, RondaVector point) {
    RnBoxSearch search = rn_search_box(&sill->walls->wall_tree, (RnBox){point, point});
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &sill->walls->walls[i];
        if (wall->closed && rn_shape_bars_door(wall->element, sill->door) &&
            rn_wall_holds(sill->walls, i, point))
            return i;
    }
    return RN_NONE;
}

RnWallHit rn_sill_cast(const RnSill *sill, RondaVector point, int side, double near, double far) {
    RondaVector way = rn_scale(sill->normal, side ? -1 : 1);
    RnSegment ray = {rn_add(point, rn_scale(way, near)), rn_add(point, rn_scale(way, far))};
    RnWallHit hit = {.wall = RN_NONE, .distance = INFINITY};
    RnBoxSearch search = rn_search_segment(&sill->walls->edge_tree, ray, 0);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &sill->walls->edges[i];
        double share;
        if (rn_segments_meet(ray, edge->segment, &share) &&
            near + share * (far - near) < hit.distance &&
            rn_shape_bars_door(sill->walls->walls[edge->wall].element, sill->door))
            hit = (RnWallHit){edge->wall, i, rn_mix(ray.from, ray.to, share),
                              near + share * (far - near)};
    }
    return hit;
}

/* The wall that is on a point of a door, or RN_NONE. */
static int32_t wall_on(const RnSill *sill, RondaVector point) {
    int32_t wall = rn_sill_cast(sill, point, 0, -sill->reach[1], sill->reach[0]).wall;
    return wall == RN_NONE ? rn_sill_wall_at(sill, point) : wall;
}

/* Probes along a door until it has found room for a body. Failing that, the wall is the one that is
 * nearest the door's middle. */
static RnWallHit wall_barring(const RnReport *report, const RondaElement *door) {
    const RnValue *points = rn_value(door, RN_POINTS);
    RnSill sill = rn_door_sill(report, door);
    double step = 2 * sill.slack / PROBES_A_BODY;
    double middle = length_of(door) / 2;
    RnWallHit barring = {.wall = RN_NONE, .distance = INFINITY};
    double start = 0;
    for (int32_t i = 1, probe = 0, clear = 0; i < points->count; i++) {
        RnSegment line = {points->points[i - 1], points->points[i]};
        double length = rn_distance(line.from, line.to);
        if (length == 0)
            continue;
        rn_sill_lay(&sill, line);
        for (double at; (at = (probe + 0.5) * step) < start + length; probe++) {
            RondaVector point = rn_mix(line.from, line.to, (at - start) / length);
            int32_t wall = wall_on(&sill, point);
            clear = wall == RN_NONE ? clear + 1 : 0;
            if (clear == PROBES_A_BODY)
                return (RnWallHit){.wall = RN_NONE};
            if (wall != RN_NONE && fabs(at - middle) < barring.distance)
                barring = (RnWallHit){.wall = wall, .point = point, .distance = fabs(at - middle)};
        }
        start += length;
    }
    return barring;
}

void rn_check_doors(RnReport *report) {
    if (!report->graph.scene->walls.wall_count)
        return;
    RN_EACH (door, report->graph.level, RN_KIND_DOOR) {
        RnWallHit hit = wall_barring(report, door);
        RnProblem *problem =
            hit.wall == RN_NONE ? NULL : rn_report_add(report, &rn_door_on_wall, door);
        if (problem) {
            problem->other = report->graph.scene->walls.walls[hit.wall].element;
            problem->place = hit.point;
        }
    }
}
