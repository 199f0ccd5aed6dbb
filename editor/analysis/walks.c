/* The grid of a level that is seen from the top: straight walks, gap links and jumps.
 *
 * The intruder stands on the centres of cells, one of which is its start, and moves in 16
 * directions, each move a whole number of ticks. Its middle may come right up to the bounds. */
#include "analysis/walks.h"

#include "analysis/passages.h"
#include "analysis/tiers.h"
#include "move/floor_step.h"

/* A king's moves and a knight's, which keep a path within 3% of the straight line. */
static const int8_t steps[][2] = {{1, 0},   {0, 1},   {-1, 0}, {0, -1}, {1, 1},  {-1, 1},
                                  {-1, -1}, {1, -1},  {2, 1},  {1, 2},  {-1, 2}, {-2, 1},
                                  {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

typedef struct GapSpots {
    int32_t from;
    int32_t to;
} GapSpots;

/* How long a straight move is. */
typedef struct MoveLength {
    double length;
    int32_t ticks;
} MoveLength;

typedef struct Linking {
    GridDraft *draft;
    const Site *site;
    const Grid *grid;
    const RnPlace *places;
    const GapSpots *gaps; /* For each of the site's. */
    double *room; /* How far a body can go from each spot and surely meet nothing; or negative. */
    bool *near_loose; /* For each cell. */
    MoveLength step_lengths[RN_COUNT(steps)];
} Linking;

static MoveLength length_at(double length, double stride) {
    double ticks = rn_clamp(ceil(length / stride * (1 - 1e-12)), 1, ANALYSIS_SECONDS_LIMIT * 61);
    return (MoveLength){length, (int32_t)ticks};
}

/* The goal's centre, pushed out from the walls that it is too near to stand on. */
static RnPlace standing_place(const Site *site, const Goal *goal) {
    RnPlace place = goal->place;
    if (site->scene->models) {
        rn_come_to_rest(site->scene, &site->walker.mover, &place);
        rn_make_room(site->walker.overlay, &site->walker.mover, &place,
                     rn_footing_reach(site->scene, site->radius));
        return place;
    }
    for (int tries = 0; tries < 4; tries++) {
        RnWallHit hit =
            rn_walls_nearest(&site->scene->walls, (RnWallFilter){place.layer, RN_STOPS_FEET},
                             (RnSegment){place.position, place.position}, site->radius);
        if (hit.wall == RN_NONE || hit.distance == 0)
            break;
        place.position =
            rn_mix(hit.point, place.position, site->radius * (1 + 1e-9) / hit.distance);
    }
    return place;
}

static void add_goal_spots(GridDraft *draft) {
    const Site *site = draft->site;
    double margin = site->scene->models ? 2 * site->radius : site->radius;
    for (const Goal *goal = site->goals; goal < site->goals + site->goal_count; goal++) {
        if (goal->radius >= draft->grid->lattice.cell + margin)
            continue;
        RnPlace place = standing_place(site, goal);
        if (goal_holds(site, goal, (Figure){place}))
            draft_add_loose(draft, place);
    }
}

static int32_t add_gap_end(GridDraft *draft, RnPlace place) {
    place.z = draft->site->scene->models ? place.z : 0;
    int32_t known = draft_nearest_loose(draft, place, 0);
    return known != RN_NONE ? known : draft_add_loose(draft, place);
}

static GapSpots *add_gap_spots(GridDraft *draft) {
    const Site *site = draft->site;
    GapSpots *spots = g_new(GapSpots, site->gap_count + 1);
    for (int32_t i = 0; i < site->gap_count; i++) {
        const Gap *gap = &site->gaps[i];
        spots[i].to = gap->usable ? add_gap_end(draft, gap->to) : RN_NONE;
        spots[i].from = spots[i].to != RN_NONE ? add_gap_end(draft, gap->from) : RN_NONE;
    }
    return spots;
}

static double room_at(const Linking *linking, RnPlace place) {
    const Site *site = linking->site;
    const RnScene *scene = site->scene;
    if (scene->models)
        return isfinite(place.z) ? 0 : -1;
    RnSegment point = {place.position, place.position};
    RnWallFilter filter = {place.layer, RN_STOPS_FEET};
    double reach = site->radius + MOVE_REACH * linking->grid->lattice.cell;
    double gap = rn_walls_at(&scene->walls, filter, place.position) == RN_NONE
                     ? rn_walls_nearest(&scene->walls, filter, point, reach).distance
                     : -1;
    if (gap < site->radius && site->has_ladders)
        return rn_overlapping_wall(scene, &site->walker.mover, place, site->radius) ? -1 : 0;
    if (site->has_structures && site_structure_near(site, place, place, reach))
        gap = rn_min(gap, site->radius);
    if (scene->doors.wall_count && gap >= site->radius)
        return rn_max(0,
                      rn_walls_nearest(&scene->doors, filter, point, gap).distance - site->radius);
    return gap - site->radius;
}

/* The start alone may be off the navmesh, which keeps further from walls than a body must. */
static bool mesh_leads(const Linking *linking, int32_t from, int32_t to) {
    const RnIntruder *walker = &linking->site->walker;
    RnPlace start = linking->places[from];
    RnPlace end = linking->places[to];
    if (rn_mesh_leads_straight(walker->overlay, &walker->mover, start, end))
        return true;
    return from == linking->grid->start &&
           rn_is_at(&walker->mover, linking->site->scene,
                    rn_intruder_slide(walker, start, end.position), end);
}

/* Both directions are asked as one, so that they agree. */
static bool is_clear(const Linking *linking, int32_t first, int32_t second) {
    const Site *site = linking->site;
    RnPlace from = linking->places[first];
    RnPlace to = linking->places[second];
    return (site->scene->models ? mesh_leads(linking, second, first)
                                : !site_wall_near(site, from, to)) &&
           !site_obstacle(site, from, to, ~(DoorSet)0);
}

static inline void try_move(Linking *linking, int32_t from, int32_t to, MoveLength move) {
    const double *room = linking->room;
    if (room[to] >= 0 &&
        (room[from] + room[to] > move.length + 1e-5 * linking->site->scene->scale ||
         is_clear(linking, MIN(from, to), MAX(from, to))))
        array_push(&linking->draft->moves, (GridMove){to, move.ticks});
}

/* To the spots of a cell that are on the same layer, and not far over or under. */
static inline void try_cell(Linking *linking, int32_t from, int32_t cell, MoveLength move) {
    const Grid *grid = linking->grid;
    const RnPlace *here = &linking->places[from];
    for (int32_t to = cell; to < grid->first_loose; to += grid->cell_count)
        if (!linking->site->scene->models
                ? linking->places[to].layer == here->layer
                : fabs(linking->places[to].z - here->z) <= 2 * move.length + linking->site->height)
            try_move(linking, from, to, move);
}

static void link_to_loose(Linking *linking, int32_t spot) {
    RnPlace here = linking->places[spot];
    LooseSearch search = draft_search(linking->draft, here, 2 * linking->grid->lattice.cell);
    for (int32_t to; (to = draft_next_loose(&search)) != RN_NONE;) {
        double length = rn_distance(here.position, linking->places[to].position);
        if (to != spot &&
            fabs(linking->places[to].z - here.z) <= 2 * length + linking->site->height)
            try_move(linking, spot, to, length_at(length, linking->site->walker.stride));
    }
}

static void link_centre(Linking *linking, int32_t spot) {
    const Lattice *lattice = &linking->grid->lattice;
    int32_t cell = spot % linking->grid->cell_count;
    for (int i = 0; i < RN_COUNT(steps); i++) {
        int32_t column = cell % lattice->columns + steps[i][0];
        int32_t row = cell / lattice->columns + steps[i][1];
        if (column >= 0 && column < lattice->columns && row >= 0 && row < lattice->rows)
            try_cell(linking, spot, row * lattice->columns + column, linking->step_lengths[i]);
    }
    if (linking->near_loose[cell])
        link_to_loose(linking, spot);
}

/* It passes over whatever is between, but for a shut door. */
static void cross_gap(Linking *linking, const Gap *gap, int32_t to) {
    const Site *site = linking->site;
    int32_t ticks = rn_crossing_ticks(&site->walker, gap->from, gap->to);
    if (ticks > ANALYSIS_SECONDS_LIMIT * RONDA_TICKS_PER_SECOND)
        return;
    g_autofree RondaPoint *points = g_new(RondaPoint, ticks + 1);
    GridWalk straight = {{gap->from}, {gap->to}, ticks};
    for (int32_t i = 0; i <= ticks; i++) {
        RnPlace place = rn_places_mix(gap->from, gap->to, (double)i / ticks);
        place.position = walk_position(&straight, i);
        points[i] = rn_point_of(rn_above_ground(site->scene, place, site->height));
    }
    draft_add_trail(linking->draft, to, points, ticks);
}

static void take_jump(Linking *linking, int32_t from, int32_t to) {
    RnIntruderState state = {linking->places[from]};
    RN_ARRAY(RondaPoint) points = {0};
    array_push(&points, rn_point_of(state.place));
    do {
        state = rn_intruder_step(&linking->site->walker, state, (RondaControls){.jump = true});
        array_push(&points, rn_point_of(state.place));
    } while (state.crossing);
    if (rn_same_place(state.place, linking->places[to]))
        draft_add_trail(linking->draft, to, points.items, points.count - 1);
    g_free(points.items);
}

static void link_loose(Linking *linking, int32_t spot) {
    const Lattice *lattice = &linking->grid->lattice;
    RondaVector here = linking->places[spot].position;
    link_to_loose(linking, spot);
    CellRange range = lattice_range(lattice, rn_box_around(here, 2 * lattice->cell));
    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            double length = rn_distance(here, lattice_centre(lattice, column, row));
            if (length <= 2 * lattice->cell)
                try_cell(linking, spot, row * lattice->columns + column,
                         length_at(length, linking->site->walker.stride));
        }
    }
    for (int32_t i = 0; i < linking->site->gap_count; i++) {
        const Gap *gap = &linking->site->gaps[i];
        if (linking->gaps[i].from == spot && gap->is_jump)
            take_jump(linking, spot, linking->gaps[i].to);
        else if (linking->gaps[i].from == spot)
            cross_gap(linking, gap, linking->gaps[i].to);
    }
}

static void link_spots(GridDraft *draft, const GapSpots *gaps) {
    const Grid *grid = draft->grid;
    int32_t count = draft->places.count;
    g_autofree double *room = g_new(double, count + 1);
    g_autofree bool *near_loose = g_new0(bool, grid->cell_count);
    Linking linking = {draft, draft->site, grid, draft->places.items, gaps, room, near_loose};
    for (int i = 0; i < RN_COUNT(steps); i++)
        linking.step_lengths[i] =
            length_at(grid->lattice.cell * rn_length((RondaVector){steps[i][0], steps[i][1]}),
                      draft->site->walker.stride);
    for (int32_t i = 0; i < count; i++)
        room[i] = room_at(&linking, linking.places[i]);
    for (int32_t i = grid->first_loose; i < count; i++)
        lattice_mark(&grid->lattice, near_loose,
                     rn_box_around(linking.places[i].position, 2 * grid->lattice.cell));
    array_reserve(&draft->moves, (grid->cell_count + 2 * draft->site->goal_count) * 16);
    for (int32_t i = 0; i < count && (i % 4096 || !job_stopped(draft->job)); i++) {
        draft_begin_moves(draft);
        if (room[i] < 0)
            continue;
        (i < grid->first_loose ? link_centre : link_loose)(&linking, i);
        draft_add_stance_change(draft);
    }
}

/* It takes the same straight walks, more slowly. */
static void link_crouched(GridDraft *draft) {
    int32_t count = draft->grid->upright_count;
    const RnPlace *places = draft->places.items;
    for (int32_t spot = 0; spot < count; spot++) {
        draft_begin_moves(draft);
        for (int32_t i = draft->first_move.items[spot]; i < draft->first_move.items[spot + 1];
             i++) {
            int32_t to = draft->moves.items[i].to;
            double length = rn_distance(places[spot].position, places[to].position);
            if (to >= count)
                draft_add_stance_change(draft);
            else if (i >= draft->trails.count || !draft->trails.items[i])
                array_push(&draft->moves,
                           (GridMove){to + count,
                                      length_at(length, draft->site->walker.crouch_stride).ticks});
        }
    }
}

void walks_lay(GridDraft *draft) {
    const Site *site = draft->site;
    Grid *grid = draft->grid;
    if (site->scene->models)
        tiers_place(draft);
    for (int32_t i = 0; !site->scene->models && i < site->layer_count; i++)
        draft_add_tier(draft, site->layers[i], 0);
    if (!site->intruder || job_stopped(draft->job))
        return;
    for (int32_t i = 0; !site->scene->models && i < site->layer_count; i++)
        passages_place(draft, site->layers[i]);
    add_goal_spots(draft);
    g_autofree GapSpots *gaps = add_gap_spots(draft);
    if (site->scene->models)
        grid->start = draft_add_loose(draft, site->start);
    link_spots(draft, gaps);
    if (draft_add_crouched(draft))
        link_crouched(draft);
}
