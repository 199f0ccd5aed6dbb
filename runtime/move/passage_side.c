/* Passages seen from the side: along floors, up ladders, through water, and in jumps. */
#include "move/passage.h"

#include "level/timing.h"

enum {
    ARC_PIECES = 12,
    JUMP_TRIES = 5,
    MOST_SAMPLES = 4096, /* Along one straight passage. */
};

/* Of a body's radius: how far its feet may be from the floor, which lets it take a step; and how
 * far they are to each side of its middle, which lets it cross a crack. */
static const double step_height = 0.5;
static const double stance = 0.5;

static double height_at(RnSegment floor, double x) {
    return floor.from.y +
           (floor.to.y - floor.from.y) * (x - floor.from.x) / (floor.to.x - floor.from.x);
}

typedef struct Plumb {
    double x;
    double from; /* The line hangs from this y, to the first floor found so far. */
    double to;
    RnSegment floor; /* From left to right. */
    bool found;
} Plumb;

static void try_floor(Plumb *plumb, RondaVector a, RondaVector b) {
    RnSegment floor = a.x < b.x ? (RnSegment){a, b} : (RnSegment){b, a};
    if (a.x == b.x || plumb->x < floor.from.x || plumb->x > floor.to.x)
        return;
    double y = height_at(floor, plumb->x);
    if (y >= plumb->from && y <= plumb->to)
        *plumb = (Plumb){plumb->x, plumb->from, y, floor, true};
}

/* The first floor of some kinds between two depths below a spot. The top of a ladder is one. */
static Plumb find_floor_of(const RnScene *scene, unsigned kinds, RnPlace spot, double least,
                           double most) {
    Plumb plumb = {spot.position.x, spot.position.y + least, spot.position.y + most,
                   .found = false};
    RnBox line = {{plumb.x, plumb.from}, {plumb.x, plumb.to}};
    const RnWalls *walls = &scene->walls;
    RnWallFilter floors = {spot.layer, kinds};
    RnBoxSearch search = rn_search_box(&walls->edge_tree, line);
    rn_search_layer(&search, spot.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_wall_counts(&walls->walls[walls->edges[i].wall], floors))
            try_floor(&plumb, walls->edges[i].segment.from, walls->edges[i].segment.to);
    search = rn_search_box(&scene->areas.wall_tree, line);
    rn_search_layer(&search, spot.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnWall *area = &scene->areas.walls[i];
        if (rn_wall_counts(area, (RnWallFilter){spot.layer, kinds & RN_LADDER}))
            try_floor(&plumb, area->box.least, (RondaVector){area->box.most.x, area->box.least.y});
    }
    return plumb;
}

static Plumb find_floor(const RnScene *scene, RnPlace spot, double least, double most) {
    return find_floor_of(scene, RN_STOPS_FEET | RN_PLATFORM | RN_LADDER, spot, least, most);
}

static Plumb find_foothold(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    return find_floor(scene, spot, (1 - step_height) * mover->radius,
                      (1 + step_height) * mover->radius);
}

bool rn_side_bears(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    unsigned kinds = (mover->climbs ? RN_LADDER : 0) | (mover->swims ? RN_WATER : 0);
    return kinds && (rn_terrain_at(scene, kinds, spot) ||
                     rn_terrain_at(scene, kinds, rn_place_moved(spot, 0, 0.9 * mover->radius)));
}

static RnPlace foot_of(const RnMover *mover, RnPlace spot, int side) {
    return rn_place_moved(spot, side * stance * mover->radius, 0);
}

bool rn_side_holds(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    return find_foothold(scene, mover, spot).found || rn_side_bears(scene, mover, spot) ||
           find_foothold(scene, mover, foot_of(mover, spot, -1)).found ||
           find_foothold(scene, mover, foot_of(mover, spot, 1)).found;
}

/* A foot counts for no more height than its floor would have under the middle, so that the body
 * keeps to a slope, and is lifted by a step. */
bool rn_side_footing(const RnScene *scene, const RnMover *mover, RnPlace *spot, double depth,
                     bool solid_only) {
    unsigned kinds = RN_STOPS_FEET | (solid_only ? 0 : RN_PLATFORM | RN_LADDER);
    double reach = (1 + 1e-6) * mover->radius + depth;
    double highest = INFINITY;
    for (int side = -1; side <= 1; side++) {
        Plumb plumb = find_floor_of(scene, kinds, foot_of(mover, *spot, side),
                                    (1 - step_height - 1e-6) * mover->radius, reach);
        RondaVector along = rn_subtract(plumb.floor.to, plumb.floor.from);
        if (plumb.found && fabs(along.y) <= 1.001 * along.x)
            highest = rn_min(highest, rn_max(plumb.to, height_at(plumb.floor, spot->position.x)));
    }
    if (highest > spot->position.y + reach)
        return false;
    spot->position.y = highest - mover->radius;
    return true;
}

/* One that has been thrown into water may leave it. */
static bool is_clear(const RnScene *scene, const RnMover *mover, RnSymbol layer, RnSegment line) {
    RnWallFilter walls = {layer, RN_STOPS_FEET};
    return rn_walls_nearest(&scene->walls, walls, line, rn_side_room(mover)).wall == RN_NONE &&
           (mover->swims || !(scene->features & RN_WATER) ||
            rn_terrain_at(scene, RN_WATER, (RnPlace){line.from, layer}) ||
            !rn_walls_block(&scene->areas, (RnWallFilter){layer, RN_WATER}, line));
}

/* Out of a wall to its left or right. */
static RnPlace step_aside(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    RnWallHit hit =
        rn_walls_nearest(&scene->walls, (RnWallFilter){spot.layer, RN_STOPS_FEET},
                         (RnSegment){spot.position, spot.position}, 1.05 * rn_side_room(mover));
    if (hit.wall != RN_NONE && hit.point.x != spot.position.x)
        spot.position.x = hit.point.x + (hit.point.x < spot.position.x ? 1 : -1) * mover->radius;
    return spot;
}

/* The floor that it would land on. It straddles a crack. */
static Plumb find_landing(const RnScene *scene, const RnMover *mover, RnPlace spot) {
    Plumb plumbs[3];
    for (int side = -1; side <= 1; side++)
        plumbs[side + 1] = find_floor(scene, foot_of(mover, spot, side), -0.01 * mover->radius,
                                      2.0 * RN_COORDINATE_LIMIT);
    Plumb lower = plumbs[plumbs[0].to > plumbs[2].to ? 0 : 2];
    return lower.to + mover->radius < plumbs[1].to ? lower : plumbs[1];
}

static bool fall(const RnScene *scene, const RnMover *mover, RnPlace *spot) {
    Plumb plumb = find_landing(scene, mover, *spot);
    double standing = plumb.to - mover->radius;
    if (standing > spot->position.y && rn_side_bears(scene, mover, *spot))
        return true;
    RnSegment drop = {spot->position, {spot->position.x, standing}};
    RnWallHit splash = {.wall = RN_NONE};
    if (mover->swims && standing > spot->position.y)
        splash = rn_walls_cast(&scene->areas, (RnWallFilter){spot->layer, RN_WATER}, drop);
    if (splash.wall != RN_NONE)
        spot->position.y = splash.point.y;
    else if (plumb.found)
        spot->position.y = standing;
    return plumb.found || splash.wall != RN_NONE;
}

bool rn_side_settle(const RnScene *scene, const RnMover *mover, RnPlace *spot) {
    if (!fall(scene, mover, spot))
        return false;
    RnPlace aside = step_aside(scene, mover, *spot);
    if (aside.position.x != spot->position.x && fall(scene, mover, &aside))
        *spot = aside;
    return true;
}

/* The share of a line up to which one floor, which is under some of it, stays within a step. */
static double end_of_floor(RnSegment floor, const RnMover *mover, RnPlace from, RnPlace to) {
    double across = to.position.x - from.position.x;
    if (across == 0)
        return 0;
    double share = rn_min(((across > 0 ? floor.to.x : floor.from.x) - from.position.x) / across, 1);
    RondaVector there = rn_mix(from.position, to.position, share);
    double stoop = height_at(floor, there.x) - there.y - mover->radius;
    return fabs(stoop) <= step_height * mover->radius ? share : 0;
}

static bool is_held_along(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    double length = rn_distance(from.position, to.position);
    double stride =
        rn_max(stance * mover->radius / rn_max(length, mover->radius), 1.0 / MOST_SAMPLES);
    for (double share = 0; share < 1; share += stride) {
        RnPlace spot = rn_places_mix(from, to, share);
        Plumb plumb = find_foothold(scene, mover, spot);
        if (plumb.found)
            share = rn_max(share, end_of_floor(plumb.floor, mover, from, to));
        else if (!rn_side_bears(scene, mover, spot))
            return false;
    }
    return rn_side_holds(scene, mover, to);
}

bool rn_side_is_straight(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    return is_held_along(scene, mover, from, to) &&
           is_clear(scene, mover, from.layer, (RnSegment){from.position, to.position});
}

RnPassage rn_side_jump(const RnScene *scene, RnPlace from, RnPlace to, double peak) {
    double drop = rn_max(0, peak + to.position.y - from.position.y);
    double seconds = sqrt(2 * peak / scene->gravity) + sqrt(2 * drop / scene->gravity);
    return (RnPassage){RN_JUMP, (int32_t)rn_max(1, (double)rn_wait_ticks(seconds)),
                       scene->gravity * seconds * seconds / 8};
}

static bool arc_is_clear(const RnScene *scene, const RnMover *mover, RnPassage jump, RnPlace from,
                         RnPlace to) {
    RnSegment piece = {.to = from.position};
    for (int i = 1; i <= ARC_PIECES; i++) {
        double share = (double)i / ARC_PIECES;
        piece = (RnSegment){piece.to, rn_passage_point(jump, from.position, to.position, share)};
        if (!is_clear(scene, mover, from.layer, piece))
            return false;
    }
    return true;
}

const RnObstacle *rn_passage_obstacle(const RnObstacles *obstacles, RnPassage passage, RnPlace from,
                                      RnPlace to, double room) {
    const RnObstacle *met = NULL;
    int pieces = passage.arch > 0 ? 2 * ARC_PIECES : 1;
    RnSegment piece = {.to = from.position};
    for (int i = 1; i <= pieces && !met && rn_has_obstacles(obstacles); i++) {
        double share = (double)i / pieces;
        piece = (RnSegment){piece.to, rn_passage_point(passage, from.position, to.position, share)};
        met = rn_obstacle_on(obstacles, rn_slice(from, to, 2 * room + passage.arch), piece, room);
        if (!met && to.layer != from.layer)
            met = rn_obstacle_on(obstacles, rn_whole_layer(to.layer), piece, room);
    }
    return met;
}

double rn_side_usual_peak(const RnMover *mover, RnPlace from, RnPlace to) {
    double climb = rn_max(0, from.position.y - to.position.y);
    return rn_max(fabs(to.position.x - from.position.x) / 4, climb + mover->radius);
}

/* It tries the usual arc, then higher ones, and last a flat one. */
RnPassage rn_side_find_jump(const RnScene *scene, const RnObstacles *obstacles,
                            const RnMover *mover, RnPlace from, RnPlace to) {
    double across = fabs(to.position.x - from.position.x);
    double climb = rn_max(0, from.position.y - to.position.y);
    if (across > mover->jump_distance || climb > mover->jump_height)
        return (RnPassage){0};
    double usual = rn_min(rn_side_usual_peak(mover, from, to), mover->jump_height);
    for (int i = 0; i <= JUMP_TRIES; i++) {
        double higher = (double)i / (JUMP_TRIES - 1);
        double peak = i < JUMP_TRIES ? usual + (mover->jump_height - usual) * higher * higher
                                     : climb + (usual - climb) / 4;
        RnPassage jump = rn_side_jump(scene, from, to, peak);
        if (arc_is_clear(scene, mover, jump, from, to) &&
            !(obstacles && rn_passage_obstacle(obstacles, jump, from, to, mover->radius)))
            return jump;
    }
    return (RnPassage){0};
}

RnPassage rn_side_passage(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    if (rn_side_is_straight(scene, mover, from, to))
        return (RnPassage){.kind = RN_STRAIGHT};
    return rn_side_find_jump(scene, NULL, mover, from, to);
}

double rn_side_hop_height(const RnScene *scene, const RnMover *mover, RnPlace from, RnPlace to) {
    RnSegment tops = {rn_place_moved(from, 0, -mover->hop_height).position,
                      rn_place_moved(to, 0, -mover->hop_height).position};
    bool hops = mover->moves == RN_HOPS && from.position.x != to.position.x &&
                find_foothold(scene, mover, rn_places_mix(from, to, 0.5)).found &&
                is_clear(scene, mover, from.layer, tops) &&
                is_clear(scene, mover, from.layer, (RnSegment){from.position, tops.to});
    return hops ? mover->hop_height : 0;
}
