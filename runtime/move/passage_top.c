/* Passages seen from the top: flying over and under walls, and scaling them on foot. */
#include "move/passage.h"

#include <float.h>

/* Of its radius: how near a wall one that scales it is when it leaves the ground. */
static const double scaling_reach = 0.75;

/* The part of a line on which a body this tall is level with a wall. False if there is none. */
static bool cut_to_level(const RnWall *wall, double tall, RnPlace from, RnPlace to,
                         RnSegment *part) {
    double low = wall->bottom - tall;
    double rise = to.z - from.z;
    if (rn_min(from.z, to.z) > wall->top || rn_max(from.z, to.z) <= low)
        return false;
    double enters = rise == 0 ? 0 : ((rise > 0 ? low : wall->top) - from.z) / rise;
    double leaves = rise == 0 ? 1 : ((rise > 0 ? wall->top : low) - from.z) / rise;
    *part = (RnSegment){enters > 0 ? rn_mix(from.position, to.position, enters) : from.position,
                        leaves < 1 ? rn_mix(from.position, to.position, leaves) : to.position};
    return true;
}

/* Whether one on foot gets onto a wall at a point of it: by a hop, or by a ladder there. */
static bool scales(const RnScene *scene, const RnMover *mover, const RnWall *wall,
                   RondaVector point) {
    RnPlace spot = {point, wall->layer, 0};
    if (isinf(wall->top) || mover->moves == RN_FLIES || scene->side)
        return false;
    return (mover->moves == RN_HOPS &&
            wall->top - (rn_is_cliff(wall) ? wall->bottom : rn_ground_height(scene, spot)) <=
                mover->hop_height) ||
           (mover->climbs && rn_terrain_at(scene, RN_LADDER, spot));
}

/* The same for a line that crosses an edge: it must not leave the ladder while it is on the wall.
 */
static bool scales_along(const RnScene *scene, const RnMover *mover, const RnWall *wall,
                         RnSegment line, RnSegment edge, RondaVector point) {
    if (!scales(scene, mover, wall, point))
        return false;
    RondaVector along = rn_subtract(edge.to, edge.from);
    double reach = scaling_reach * mover->radius * rn_length(along);
    const RondaVector ends[] = {line.from, line.to};
    for (int i = 0; i < RN_COUNT(ends); i++) {
        double off = fabs(rn_cross(along, rn_subtract(ends[i], point)));
        RondaVector foot = off > reach ? rn_mix(point, ends[i], reach / off) : ends[i];
        if (rn_distance(foot, rn_segment_nearest(edge, foot)) <= mover->radius &&
            !scales(scene, mover, wall, rn_segment_nearest(edge, foot)))
            return false;
    }
    return true;
}

/* Ties go by the edges' order, so that the order of asking does not matter. */
static void keep_first(RnObstruction *first, RondaVector start, RnObstruction found) {
    double distance = rn_distance(start, found.point);
    double least = first->shape ? rn_distance(start, first->point) : INFINITY;
    if (distance < least ||
        (distance == least && first->edge && found.edge &&
         !(first->shape->stops & RN_WATER) == !(found.shape->stops & RN_WATER) &&
         found.edge < first->edge))
        *first = found;
}

/* One that has been thrown into a roof or into water must be able to leave it. */
static bool is_caught_in(const RnWalls *walls, int32_t i, const RnMover *mover, RnPlace spot) {
    const RnWall *wall = &walls->walls[i];
    return wall->closed && rn_is_level_with(wall, mover, spot.z) &&
           rn_wall_holds(walls, i, spot.position);
}

static void try_edge(const RnScene *scene, const RnMover *mover, RnNearEdge near,
                     const RnPlace ends[2], double room, RnObstruction *first) {
    const RnEdge *edge = near.edge;
    const RnWall *wall = near.shape;
    RnSegment line = {ends[0].position, ends[1].position};
    RnSegment part = line;
    RondaVector point;
    bool aloft = rn_is_aloft(mover, scene);
    if ((aloft && !cut_to_level(wall, mover->height, ends[0], ends[1], &part)) ||
        !rn_line_grazes(part, edge->segment, room, scene->scale, &point))
        return;
    double had = rn_segment_distance(edge->segment, line.from);
    if ((!aloft || rn_is_level_with(wall, mover, ends[0].z)) &&
        (had == 0 ||
         (had < room && !rn_line_grazes(part, edge->segment, had, scene->scale, &point))))
        return;
    const RnWalls *shapes = wall->stops & RN_WATER ? &scene->areas : &scene->walls;
    if (!scales_along(scene, mover, wall, line, edge->segment, point) &&
        !(wall->stops & (RN_ROOF | RN_WATER) && is_caught_in(shapes, edge->wall, mover, ends[0])))
        keep_first(first, line.from, (RnObstruction){wall, point, edge});
}

/* A flyer may also come down on a wall, or up at a roof, far from any edge. */
static void try_faces(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to,
                      RnObstruction *first) {
    const RnWalls *walls = &scene->walls;
    RnBoxSearch search =
        rn_search_segment(&walls->wall_tree, (RnSegment){from.position, to.position}, 0);
    rn_search_layer(&search, from.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[i];
        RnSegment part;
        if (wall->closed && rn_wall_counts(wall, rn_walls_stopping(scene, mover, from)) &&
            !rn_is_level_with(wall, mover, from.z) &&
            cut_to_level(wall, mover->height, from, to, &part) &&
            rn_wall_holds(walls, i, part.from))
            keep_first(first, from.position, (RnObstruction){wall, part.from});
    }
}

RnObstruction rn_first_obstruction(const RnScene *scene, const RnMover *mover, RnPlace from,
                                   RnPlace to, double room, const RnSurroundings *known) {
    RnObstruction first = {0};
    const RnPlace ends[] = {from, to};
    RnEdgeSearch search;
    rn_search_edges(&search, scene, mover, known, from, to.position, room);
    for (RnNearEdge near; rn_next_edge(&search, &near);)
        try_edge(scene, mover, near, ends, room, &first);
    if (rn_is_aloft(mover, scene) && from.z != to.z && (!search.known || search.known->has_tops))
        try_faces(scene, mover, from, to, &first);
    return first;
}

static bool may_stand_on(const RnScene *scene, const RnMover *mover, const RnWall *wall,
                         RnPlace spot) {
    return (mover->climbs && wall->top < INFINITY && scene->features & RN_LADDER && !scene->side) ||
           scales(scene, mover, wall, spot.position);
}

const RnWall *rn_overlapping_wall(const RnScene *scene, const RnMover *mover, RnPlace spot,
                                  double room) {
    const RnWalls *walls = &scene->walls;
    RnWallFilter filter = rn_walls_stopping(scene, mover, spot);
    RnBox here = {spot.position, spot.position};
    bool aloft = rn_is_aloft(mover, scene);
    RnEdgeSearch edges;
    rn_search_edges(&edges, scene, mover, NULL, spot, spot.position, room);
    for (RnNearEdge near; rn_next_edge(&edges, &near);) {
        RondaVector nearest = rn_segment_nearest(near.edge->segment, spot.position);
        bool counts = near.shape->stops & RN_WATER ? !rn_is_grounded(mover, scene)
                      : aloft                      ? rn_is_level_with(near.shape, mover, spot.z)
                                                   : !scales(scene, mover, near.shape, nearest);
        if (counts && rn_distance(nearest, spot.position) <= room)
            return near.shape;
    }
    RnBoxSearch search = rn_search_box(&walls->wall_tree, here);
    rn_search_layer(&search, spot.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[i];
        if (wall->closed && rn_wall_counts(wall, filter) &&
            (aloft ? rn_is_level_with(wall, mover, spot.z)
                   : !may_stand_on(scene, mover, wall, spot)) &&
            rn_wall_holds(walls, i, spot.position))
            return wall;
    }
    return rn_minds_water(scene, mover) ? rn_terrain_at(scene, RN_WATER, spot) : NULL;
}

/* The highest top of some closed walls at a spot that is at most `limit`; at least `ground`. */
static double top_beneath(const RnScene *scene, RnPlace spot, unsigned kinds, double ground,
                          double limit) {
    const RnWalls *walls = &scene->walls;
    RnBoxSearch search = rn_search_box(&walls->wall_tree, (RnBox){spot.position, spot.position});
    rn_search_layer(&search, spot.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[i];
        if (wall->closed && rn_wall_counts(wall, (RnWallFilter){spot.layer, kinds}) &&
            wall->top > ground && wall->top <= limit && rn_wall_holds(walls, i, spot.position))
            ground = wall->top;
    }
    return ground;
}

double rn_top_surface(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    double ground = rn_ground_height(scene, spot);
    if (mover->swims && mover->moves != RN_FLIES)
        ground -= rn_water_depth(scene, spot);
    if (isinf(scene->lowest_top) || (mover->moves == RN_WALKS && !mover->climbs))
        return ground;

    const RnWalls *walls = &scene->walls;
    double reach = scaling_reach * mover->radius;
    double surface = top_beneath(scene, spot, RN_STOPS_FEET, ground, DBL_MAX);
    RnBoxSearch search =
        rn_search_box(&walls->edge_tree, rn_box_grow((RnBox){spot.position, spot.position}, reach));
    rn_search_layer(&search, spot.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *wall = &walls->walls[walls->edges[i].wall];
        RondaVector nearest = rn_segment_nearest(walls->edges[i].segment, spot.position);
        double closeness = 1 - rn_distance(nearest, spot.position) / reach;
        if (closeness > 0 && rn_wall_counts(wall, (RnWallFilter){spot.layer, RN_STOPS_FEET}) &&
            scales(scene, mover, wall, nearest))
            surface = rn_max(surface, ground + (wall->top - ground) * closeness);
    }
    return surface;
}

double rn_top_perch(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    const RnWalls *walls = &scene->walls;
    double ground = rn_ground_height(scene, spot);
    double floor = top_beneath(scene, spot, RN_STOPS_FEET, ground, DBL_MAX);
    double least = floor > ground ? floor + mover->radius / 2 : ground;
    double perch = rn_max(ground + mover->altitude, least);
    RnBoxSearch search = rn_search_box(&walls->wall_tree, (RnBox){spot.position, spot.position});
    rn_search_layer(&search, spot.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *roof = &walls->walls[i];
        if (!roof->closed || !rn_wall_counts(roof, (RnWallFilter){spot.layer, RN_ROOF}) ||
            roof->bottom <= floor || !rn_wall_holds(walls, i, spot.position))
            continue;
        perch = rn_max(least, rn_min(perch, rn_height_under(roof, mover)));
    }
    return perch;
}

double rn_top_hop(const RnScene *scene, const RnMover *mover, RnPlace surface, double share) {
    double height = rn_arc_height(mover->hop_height, share);
    if (height > 0 && scene->models) {
        RondaPoint waist = rn_point(surface.position, surface.z + mover->height / 2);
        double reach = mover->height / 2 + height;
        RnTriangleHit ceiling = rn_triangles_cast(scene->models, RN_FIRM, waist,
                                                  rn_add3(waist, (RondaPoint){0, 0, reach}));
        return rn_clamp(ceiling.share * reach - mover->height / 2, 0, height);
    }
    if (height == 0 || !(scene->features & RN_ROOF))
        return height;
    double ceiling = rn_top_perch(
        scene, &(RnMover){.radius = mover->radius, .height = mover->height, .altitude = INFINITY},
        surface);
    return rn_clamp(ceiling - surface.z, 0, height);
}

double rn_top_landing(const RnScene *scene, RnPlace spot) {
    return top_beneath(scene, spot, RN_STOPS_FEET | RN_ROOF, rn_ground_height(scene, spot), spot.z);
}
