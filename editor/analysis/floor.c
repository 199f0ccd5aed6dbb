/* The floor that coverage is a share of: the cells that the intruder or an enemy can get to.
 *
 * The places where a body fits are flooded from where it starts. They are then widened by its
 * radius, to take in the floor that it covers beside the walls. */
#include "analysis/floor.h"

#include "patrol/waves.h"

typedef struct Start {
    RnPlace place;
    double radius;
} Start;

typedef RN_ARRAY(Start) Starts;

/* A cell to go on from, and the nearest cell before it that the body fits in. */
typedef struct Front {
    int32_t cell;
    int32_t origin;
} Front;

typedef struct Filling {
    const Site *site;
    const Grid *grid;
    int32_t tier;
    const bool *crossed; /* For each wall, whether some enemy gets over it; or NULL. */
    bool water;          /* It stops them all. */
    RnSymbol layer;
    RnWalls doors;
    double widest;     /* No clearance above this matters. */
    float *clearances; /* For each cell, from walls and shut doors; negative until asked for. */
    bool *entered;     /* A body has had its centre here. */
    bool *covered;
    RN_ARRAY(Front) queue;
} Filling;

static RondaVector centre_of(const Filling *filling, int32_t cell) {
    return filling->grid->places[cell].position;
}

static double clearance_of(Filling *filling, int32_t cell) {
    if (filling->clearances[cell] < 0) {
        RnWallFilter filter = {filling->layer, RN_STOPS_FEET};
        RnSegment point = {centre_of(filling, cell), centre_of(filling, cell)};
        const RnScene *scene = filling->site->scene;
        double gap = rn_walls_nearest(&scene->walls,
                                      (RnWallFilter){filter.layer, RN_STOPS_FEET, filling->crossed},
                                      point, filling->widest)
                         .distance;
        if (filling->water)
            gap =
                rn_walls_nearest(&scene->areas, (RnWallFilter){filter.layer, RN_WATER}, point, gap)
                    .distance;
        filling->clearances[cell] =
            (float)rn_walls_nearest(&filling->doors, filter, point, gap).distance;
    }
    return filling->clearances[cell];
}

static bool is_blocked(const Filling *filling, RondaVector from, RondaVector to) {
    RnWallFilter filter = {filling->layer, RN_STOPS_FEET};
    const RnScene *scene = filling->site->scene;
    RnSegment line = {from, to};
    return rn_walls_block(&scene->walls,
                          (RnWallFilter){filter.layer, RN_STOPS_FEET, filling->crossed}, line) ||
           (filling->water &&
            rn_walls_block(&scene->areas, (RnWallFilter){filter.layer, RN_WATER}, line)) ||
           rn_walls_block(&filling->doors, filter, line);
}

/* A body's centre may be anywhere in the cell, so the cell's own centre needs less room. */
static bool fits(Filling *filling, int32_t cell, double radius) {
    return clearance_of(filling, cell) > rn_max(0, radius - filling->grid->lattice.cell / G_SQRT2);
}

static void enter(Filling *filling, int32_t cell) {
    filling->entered[cell] = filling->covered[cell] = true;
    array_push(&filling->queue, (Front){cell, cell});
}

/* Enters the cells round a point, or with `enters` false only tells whether any was entered. */
static bool visit_around(Filling *filling, RondaVector point, double radius, bool enters) {
    const Lattice *lattice = &filling->grid->lattice;
    CellRange range =
        lattice_range(lattice, rn_box_grow(rn_box_of(point, point), radius + lattice->cell));
    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            int32_t cell = row * lattice->columns + column;
            if (filling->entered[cell] == enters || !fits(filling, cell, radius) ||
                is_blocked(filling, point, centre_of(filling, cell)))
                continue;
            if (!enters)
                return true;
            enter(filling, cell);
        }
    }
    return false;
}

static void step_to(Filling *filling, Front from, int32_t to, double radius) {
    const Grid *grid = filling->grid;
    double cell = grid->lattice.cell;
    bool body_goes = from.cell == from.origin && !filling->entered[to] && fits(filling, to, radius);
    if (!body_goes &&
        (filling->covered[to] || rn_distance(centre_of(filling, from.origin),
                                             centre_of(filling, to)) > radius * G_SQRT2 + cell))
        return;
    if (clearance_of(filling, to) < 1.01 * cell &&
        is_blocked(filling, centre_of(filling, from.cell), centre_of(filling, to)))
        return;
    filling->covered[to] = true;
    if (body_goes)
        enter(filling, to);
    else
        array_push(&filling->queue, (Front){to, from.origin});
}

static void spread(Filling *filling, double radius) {
    int32_t columns = filling->grid->lattice.columns;
    for (int32_t i = 0; i < filling->queue.count; i++) {
        Front from = filling->queue.items[i];
        if (from.cell % columns > 0)
            step_to(filling, from, from.cell - 1, radius);
        if (from.cell % columns < columns - 1)
            step_to(filling, from, from.cell + 1, radius);
        if (from.cell >= columns)
            step_to(filling, from, from.cell - columns, radius);
        if (from.cell + columns < filling->grid->cell_count)
            step_to(filling, from, from.cell + columns, radius);
    }
    filling->queue.count = 0;
}

/* Spreads what is queued, through gap links too. Anyone may come in by one from another layer. */
static void flood(Filling *filling, double radius) {
    const Site *site = filling->site;
    do {
        spread(filling, radius);
        for (const Gap *gap = site->gaps; gap < site->gaps + site->gap_count; gap++)
            if (gap->to.layer == filling->layer &&
                (gap->from.layer != filling->layer ||
                 visit_around(filling, gap->from.position, radius, false)))
                visit_around(filling, gap->to.position, radius, true);
    } while (filling->queue.count);
}

static RnWalls doors_shut_to(const Site *site, bool enemies) {
    DoorSet opened = site->outside_opens | site->swinging;
    for (int32_t i = 0; i < site->trigger_count; i++)
        opened |= site->triggers[i].opens;
    g_autofree bool *shut = g_new(bool, site->scene->doors.wall_count + 1);
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++) {
        const RondaElement *door = site->scene->doors.walls[i].element;
        shut[i] = !rn_flag(door, RN_OPEN) && !(site->door_bits[i] & opened) &&
                  (!enemies || rn_flag(door, RN_LOCKED));
    }
    return site_shut_doors(site, shut);
}

/* The starts are in order of radius: a wider body adds nothing where a narrower one has been. */
static void fill(Filling filling, const Start *starts, int32_t count, bool enemies, bool *floor) {
    const Grid *grid = filling.grid;
    filling.layer = filling.site->layers[filling.tier];
    filling.doors = doors_shut_to(filling.site, enemies);
    filling.widest = starts[count - 1].radius + 2 * grid->lattice.cell;
    filling.clearances = g_new(float, grid->cell_count);
    filling.entered = g_new0(bool, grid->cell_count);
    filling.covered = g_new0(bool, grid->cell_count);
    for (int32_t cell = 0; cell < grid->cell_count; cell++)
        filling.clearances[cell] = -1;
    for (int32_t i = 0; i < count; i++) {
        if (starts[i].place.layer == filling.layer)
            visit_around(&filling, starts[i].place.position, starts[i].radius, true);
        if (i + 1 == count || starts[i + 1].radius != starts[i].radius)
            flood(&filling, starts[i].radius);
    }
    for (int32_t cell = 0; cell < grid->cell_count; cell++)
        floor[filling.tier * grid->cell_count + cell] |= filling.covered[cell];
    g_free(filling.doors.walls);
    g_free(filling.clearances);
    g_free(filling.entered);
    g_free(filling.covered);
    g_free(filling.queue.items);
}

/* What the ablest enemies can do. */
typedef struct Abilities {
    double hop; /* The highest wall that one clears unaided. */
    bool climbs;
    bool crosses_water;
} Abilities;

/* Narrows a route's radius to an enemy's, and adds its abilities. */
static void note_enemy(const RnGraph *graph, const RondaElement *source, int32_t node,
                       double *radii, Abilities *abilities) {
    RnInheritance inheritance = rn_graph_inheritance(graph, source);
    if (node == RN_NONE)
        return;
    double *radius = &radii[graph->nodes[node].route];
    *radius = rn_min(*radius, rn_setting(&inheritance, RN_RADIUS));
    const char *moves = rn_string(rn_setting_source(&inheritance, RN_MOVES), RN_MOVES);
    bool flies = g_str_equal(moves, "fly");
    if (!g_str_equal(moves, "walk"))
        abilities->hop =
            rn_max(abilities->hop, flies ? INFINITY : rn_setting(&inheritance, RN_HOP_HEIGHT));
    abilities->climbs |= rn_setting(&inheritance, RN_CLIMBS) != 0;
    abilities->crosses_water |= flies || rn_setting(&inheritance, RN_SWIMS) != 0;
}

static bool *walls_crossed(const Site *site, Abilities abilities) {
    double cleared = abilities.hop;
    RN_EACH (area, site->level, RN_KIND_AREA)
        if (abilities.climbs && rn_shape_stops(area) & RN_LADDER)
            cleared = INFINITY;
    const RnWalls *walls = &site->scene->walls;
    bool *crossed = g_new(bool, walls->wall_count + 1);
    for (int32_t i = 0; i < walls->wall_count; i++) {
        const RnWall *wall = &walls->walls[i];
        double height =
            rn_is_cliff(wall) ? wall->top - wall->bottom : rn_number(wall->element, RN_WALL_HEIGHT);
        crossed[i] = cleared > 0 && isfinite(wall->top) && height <= cleared;
    }
    return crossed;
}

static int by_radius(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    double difference = ((const Start *)a)->radius - ((const Start *)b)->radius;
    return (difference > 0) - (difference < 0);
}

/* Every node that an enemy comes to. */
static Starts enemy_starts(const Site *site, Abilities *abilities) {
    const RnGraph *graph = &site->graph;
    g_autofree double *radii = g_new(double, graph->route_count + 1);
    for (int32_t i = 0; i < graph->route_count; i++)
        radii[i] = INFINITY;
    for (int32_t i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].spawn)
            note_enemy(graph, graph->nodes[i].element, i, radii, abilities);
    RN_EACH_SQUAD (squad, site->level)
        note_enemy(graph, squad, rn_graph_find(graph, rn_symbol(squad, RN_FROM)), radii, abilities);
    Starts starts = {0};
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        if (node->reached && site_has_layer(site, node->layer) && isfinite(radii[node->route]))
            array_push(&starts, (Start){{node->position, node->layer}, radii[node->route]});
    if (starts.count)
        g_qsort_with_data(starts.items, starts.count, sizeof(Start), by_radius, NULL);
    return starts;
}

static void fill_layers(const Site *site, const Grid *grid, bool *floor) {
    Abilities abilities = {0};
    Starts starts = enemy_starts(site, &abilities);
    g_autofree bool *crossed = walls_crossed(site, abilities);
    for (int32_t tier = 0; tier < grid->tier_count; tier++) {
        if (starts.count)
            fill((Filling){site, grid, tier, crossed, !abilities.crosses_water}, starts.items,
                 starts.count, true, floor);
        if (site->intruder)
            fill((Filling){site, grid, tier}, &(Start){site->start, site->radius}, 1, false, floor);
    }
    g_free(starts.items);
}

/* From the side, it is all that the body passes through, in any move from any spot. */
static void follow_trails(const Site *site, const Grid *grid, bool *floor) {
    for (int32_t spot = grid->first_loose; spot < grid->upright_count; spot++) {
        bool *tier = floor + site_layer_index(site, grid->places[spot].layer) * grid->cell_count;
        for (int32_t i = grid->first_move[spot]; i < grid->first_move[spot + 1]; i++)
            for (int32_t tick = 0; grid_trail(grid, &grid->moves[i]) && tick < grid->moves[i].ticks;
                 tick++)
                lattice_mark(
                    &grid->lattice, tier,
                    rn_box_around(rn_on_plan(grid->trails[i]->points[tick]), site_clearance(site)));
    }
}

bool *floor_new(const Site *site, const Grid *grid) {
    bool *floor = g_new0(bool, grid->first_loose);
    if (site->scene->side)
        follow_trails(site, grid, floor);
    else if (!site->scene->models)
        fill_layers(site, grid, floor);
    for (int32_t i = 0; i < grid->first_loose; i++) {
        RnPlace place = grid->places[i];
        RnWallFilter walls = {place.layer, RN_STOPS_FEET};
        floor[i] = site->scene->models ? isfinite(place.z)
                                       : floor[i] && rn_walls_at(&site->scene->walls, walls,
                                                                 place.position) == RN_NONE;
    }
    return floor;
}
