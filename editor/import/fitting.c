/* Fitting the patrols to the walls. Each step checks the level, and mends one kind of problem. */
#include "import/fitting.h"

#include "bake/bake.h"
#include "base/i18n.h"
#include "base/number.h"
#include "import/roles.h"

enum {
    PACE_STEP_LIMIT = 400,
    TELLING_NODE_COUNT = 4,
};

static const double body_share =
    0.375;                           /* Of a tile: the radius that passes through a gap of one. */
static const double usual_cell = 16; /* For which the built-in jumps are meant. */

typedef struct Fitter {
    Draft *draft;
    RnReport report;
} Fitter;

static const MapObject *object_of(const Fitter *fitter, int32_t node) {
    return fitter->draft->node_objects.items[node];
}

static const RnWalls *walls_of(const Fitter *fitter) {
    return &fitter->report.graph.scene->walls;
}

static void check(Fitter *fitter) {
    bake_for_links(fitter->draft->level, fitter->draft->map->cancellable, NULL);
    rn_check(&fitter->report, fitter->draft->level);
}

static void name_routes(Fitter *fitter) {
    const RnGraph *graph = &fitter->report.graph;
    g_autofree bool *is_named = g_new0(bool, graph->route_count + 1);
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        const MapObject *object = object_of(fitter, i);
        if (!node->spawn || is_named[node->route] || graph->routes[node->route].name ||
            !role_is_enemy(object->role))
            continue;
        is_named[node->route] = true;
        bool has_name = *object->label.name && !fitter->draft->map->convention;
        draft_set_text(fitter->draft, node->element, RN_ROUTE,
                       has_name ? object->label.name : rn_string(node->element, RN_ID));
    }
}

static void fit_bodies(Draft *draft) {
    double cell = draft->map->cell;
    double radius = round(cell * body_share * 4) / 4;
    RondaElement *intruder = rn_level_first(draft->level, RN_KIND_INTRUDER);
    bool has_nodes = draft->counts[RN_KIND_NODE];
    if (radius < rn_attributes[RN_RADIUS].built_in && (has_nodes || intruder)) {
        if (has_nodes)
            draft_set_number(draft, draft_defaults(draft), RN_RADIUS, radius);
        if (intruder)
            draft_set_number(draft, intruder, RN_INTRUDER_RADIUS, radius);
        map_note(draft->map, IMPORT_TOOK,
                 _("Gave bodies a radius of %s, to fit between the tiles."),
                 rn_number_text(radius).text);
    }
    const RnAttribute jumps[] = {RN_JUMP_HEIGHT, RN_JUMP_DISTANCE};
    for (int i = 0; i < 2 && has_nodes && cell > usual_cell && rn_is_side_view(draft->level); i++)
        draft_set_number(draft, draft_defaults(draft), jumps[i],
                         rn_attributes[jumps[i]].built_in * cell / usual_cell);
}

/* Where a point that is in a wall, or too near one, comes out; or the point itself if it is deep
 * in. */
static RondaVector way_out(const Fitter *fitter, const RondaElement *element, double radius) {
    const RnWalls *walls = walls_of(fitter);
    RnWallFilter filter = {rn_symbol(element, RN_LAYER), RN_STOPS_FEET};
    RondaVector point = rn_position(element);
    bool is_side = rn_is_side_view(fitter->draft->level);
    double depth = fitter->draft->map->cell * 0.3;
    const RondaVector ways[] = {{0, -1},  {-1, 0}, {1, 0},  {0, 1},
                                {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int i = 0; i < RN_COUNT(ways); i++) {
        double most = (is_side && !i ? 2 * depth : depth) + radius;
        for (int step = 1; step <= 8; step++) {
            RondaVector moved = rn_add(point, rn_scale(ways[i], most * step / 8));
            if (rn_walls_at(walls, filter, moved) == RN_NONE &&
                rn_walls_nearest(walls, filter, (RnSegment){moved, moved}, radius).wall == RN_NONE)
                return moved;
        }
    }
    return point;
}

static void move(Draft *draft, RondaElement *element, RondaVector point) {
    point = draft_point(draft, point, 0);
    draft_set_number(draft, element, RN_X, point.x);
    draft_set_number(draft, element, RN_Y, point.y);
}

static bool is_on_corner(RondaVector point, const MapGrid *grid) {
    RondaVector within = rn_subtract(point, grid->origin);
    return grid->orientation == MAP_ORTHOGONAL && grid->cell.x > 0 &&
           fmod(within.x, grid->cell.x) == 0 && fmod(within.y, grid->cell.y) == 0;
}

/* Points that are all snapped to the grid may each stand for the cell whose top left corner they
 * are. They do if that takes some out of walls, and puts none into one. */
static void move_into_cells(Fitter *fitter) {
    const RnGraph *graph = &fitter->report.graph;
    double half = fitter->draft->map->cell / 2;
    bool helps = false;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const RnNode *node = &graph->nodes[i];
        RnWallFilter filter = {node->layer, RN_STOPS_FEET};
        if (!is_on_corner(node->position, &object_of(fitter, i)->layer->grid) ||
            rn_walls_at(walls_of(fitter), filter,
                        rn_add(node->position, (RondaVector){half, half})) != RN_NONE)
            return;
        helps |= rn_walls_at(walls_of(fitter), filter, node->position) != RN_NONE;
    }
    if (!helps || graph->node_count < TELLING_NODE_COUNT)
        return;
    for (int32_t i = 0; i < graph->node_count; i++)
        move(fitter->draft, graph->nodes[i].element,
             rn_add(graph->nodes[i].position, (RondaVector){half, half}));
    map_note(fitter->draft->map, IMPORT_GUESSED,
             _("Moved the nodes from the corners of their tiles to the middles."));
    check(fitter);
}

/* A game often marks an enemy's feet or its corner, where Ronda has its middle. */
static void move_off_walls(Fitter *fitter) {
    Draft *draft = fitter->draft;
    double radius = rn_number(rn_level_first(draft->level, RN_KIND_DEFAULTS), RN_RADIUS);
    int count = 0;
    MAP_EACH (RnProblem, problem, fitter->report.problems) {
        if (problem->type != &rn_node_in_wall)
            continue;
        RondaVector point = way_out(fitter, problem->element, radius);
        count += !rn_same(point, rn_position(problem->element));
        move(draft, problem->element, point);
    }
    RondaElement *intruder = rn_level_first(draft->level, RN_KIND_INTRUDER);
    RnWallFilter filter = {rn_symbol(intruder, RN_LAYER), RN_STOPS_FEET};
    if (intruder && rn_walls_at(walls_of(fitter), filter, rn_position(intruder)) != RN_NONE)
        move(draft, intruder, way_out(fitter, intruder, rn_number(intruder, RN_INTRUDER_RADIUS)));
    if (!count)
        return;
    map_note(draft->map, IMPORT_TOOK,
             ngettext("Moved %d node off the edge of a wall.",
                      "Moved %d nodes off the edges of walls.", count),
             count);
    check(fitter);
}

/* How far an enemy gets toward a place at its own height, before a wall or the end of its floor. */
static RondaVector pace_toward(const Fitter *fitter, const MapObject *enemy,
                               const RondaElement *node) {
    const RnWalls *walls = walls_of(fitter);
    double cell = fitter->draft->map->cell;
    RnWallFilter solid = {rn_symbol(node, RN_LAYER), RN_STOPS_FEET};
    RnWallFilter floors = {solid.layer, RN_STOPS_FEET | RN_PLATFORM};
    RondaVector from = {enemy->position.x, enemy->position.y - cell / 8};
    RondaVector down = {0, enemy->half_height + 1.5 * cell};
    double way = rn_position(node).x - from.x;
    bool needs_floor = rn_is_side_view(fitter->draft->level) && enemy->role != IMPORT_FLYER &&
                       rn_walls_block(walls, floors, (RnSegment){from, rn_add(from, down)});
    for (int step = 1; step <= PACE_STEP_LIMIT && step * cell / 4 <= fabs(way) + cell / 2; step++) {
        RondaVector to = {from.x + copysign(step * cell / 4, way), from.y};
        if (rn_walls_block(walls, solid, (RnSegment){from, to}) ||
            (needs_floor && !rn_walls_block(walls, floors, (RnSegment){to, rn_add(to, down)})))
            return (RondaVector){from.x + copysign(MAX(step - 3, 0) * cell / 4, way),
                                 enemy->position.y};
    }
    return rn_position(node);
}

static void turn_early(Fitter *fitter) {
    const RnGraph *graph = &fitter->report.graph;
    bool moved = false;
    for (int32_t i = 0; i < graph->node_count && fitter->draft->counts[RN_KIND_WALL]; i++)
        if (object_of(fitter, i)->turns_early && !graph->nodes[i].spawn) {
            move(fitter->draft, graph->nodes[i].element,
                 pace_toward(fitter, object_of(fitter, i), graph->nodes[i].element));
            moved = true;
        }
    if (moved)
        check(fitter);
}

/* Seen from the side, a route is flown if it hangs over nothing, or its lap lies well above the
 * floor. */
static bool is_in_air(const Fitter *fitter, const RnRoute *route) {
    const RnGraph *graph = &fitter->report.graph;
    double cell = fitter->draft->map->cell;
    double least = INFINITY;
    double most = 0;
    for (int32_t i = route->first; i != RN_NONE; i = graph->nodes[i].next_member) {
        double drop = rn_graph_footing(graph, i).y - graph->nodes[i].position.y;
        if (graph->nodes[i].on_cycle && graph->nodes[i].successor != i) {
            least = MIN(least, drop);
            most = MAX(most, drop - object_of(fitter, i)->half_height);
        }
    }
    return most > 2.5 * cell || most - least > 1.25 * cell;
}

static void explain_flight(Draft *draft, const MapObject *object) {
    roles_explain(draft->map, object, IMPORT_ENEMY,
                  _("Let “%s” fly where its name, its place or its route tells of that."));
}

static void give_wings(Fitter *fitter) {
    Draft *draft = fitter->draft;
    const RnGraph *graph = &fitter->report.graph;
    g_autofree bool *flies = g_new0(bool, graph->route_count + 1);
    for (int32_t i = 0; i < graph->route_count && rn_is_side_view(draft->level); i++)
        flies[i] = is_in_air(fitter, &graph->routes[i]);
    MAP_EACH (RnProblem, problem, fitter->report.problems)
        if (problem->type == &rn_node_in_air && !draft->map->is_model)
            flies[graph->nodes[rn_graph_index(graph, problem->element)].route] = true;
    bool changed = false;
    for (int32_t i = 0; i < graph->node_count; i++) {
        const MapObject *object = object_of(fitter, i);
        bool has_wings = graph->nodes[i].spawn && rn_is_side_view(draft->level) &&
                         roles_is_named_for_flight(object);
        bool is_guessed =
            (has_wings || flies[graph->nodes[i].route]) && object->chosen != IMPORT_ENEMY;
        if (!graph->nodes[i].spawn || !(is_guessed || object->role == IMPORT_FLYER))
            continue;
        if (object->role != IMPORT_FLYER)
            explain_flight(draft, object);
        draft_set_text(draft, graph->nodes[i].element, RN_MOVES, "fly");
        changed = true;
    }
    if (changed)
        check(fitter);
}

static bool is_on_link(const RnProblem *problem) {
    return g_str_equal(problem->type->code, rn_link_blocked.code) ||
           g_str_equal(problem->type->code, rn_link_impassable.code);
}

/* A game whose straight line is blocked finds its way round. Where there is no way, the link stays
 * straight, so that its problem names the wall. Among models that would take a bake to tell. */
static void find_ways(Fitter *fitter) {
    Draft *draft = fitter->draft;
    int count = 0;
    MAP_EACH (RnProblem, problem, fitter->report.problems)
        if (is_on_link(problem) && !rn_value(problem->element, RN_LINK)) {
            draft_set_text(draft, problem->element, RN_LINK, "path");
            count++;
        }
    if (!count)
        return;
    int tried = count;
    if (!draft->map->is_model)
        check(fitter);
    MAP_EACH (RnProblem, problem, fitter->report.problems)
        if (!draft->map->is_model &&
            (problem->type == &rn_no_way || problem->type == &rn_way_too_hard) &&
            rn_value(problem->element, RN_LINK)) {
            rn_unset(problem->element, RN_LINK);
            count--;
        }
    if (count)
        map_note(draft->map, IMPORT_TOOK,
                 ngettext("%d link finds its way round walls.",
                          "%d links find their way round walls.", count),
                 count);
    if (count < tried)
        check(fitter);
}

/* For each route, whether it has a link that cannot be taken. Free with g_free. */
static bool *find_hindered(const Fitter *fitter) {
    const RnGraph *graph = &fitter->report.graph;
    bool *is_hindered = g_new0(bool, graph->route_count + 1);
    MAP_EACH (RnProblem, problem, fitter->report.problems)
        if (is_on_link(problem))
            is_hindered[graph->nodes[rn_graph_index(graph, problem->element)].route] = true;
    return is_hindered;
}

/* Many games slide an enemy along its line with no thought of gravity. */
static void fly_what_cannot_be_walked(Fitter *fitter) {
    Draft *draft = fitter->draft;
    const RnGraph *graph = &fitter->report.graph;
    g_autofree bool *before = find_hindered(fitter);
    g_autoptr(GArray) tried = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t i = 0; i < graph->node_count && rn_is_side_view(draft->level); i++) {
        const RnNode *node = &graph->nodes[i];
        if (!node->spawn || !before[node->route] || rn_value(node->element, RN_MOVES) ||
            object_of(fitter, i)->chosen == IMPORT_ENEMY)
            continue;
        draft_set_text(draft, node->element, RN_MOVES, "fly");
        g_array_append_val(tried, i);
    }
    if (!tried->len)
        return;
    check(fitter);
    g_autofree bool *after = find_hindered(fitter);
    for (guint i = 0; i < tried->len; i++) {
        int32_t node = g_array_index(tried, int32_t, i);
        if (after[graph->nodes[node].route])
            rn_unset(graph->nodes[node].element, RN_MOVES);
        else
            explain_flight(draft, object_of(fitter, node));
    }
    check(fitter);
}

/* Where the map has an enemy in the water, the game lets it be there. */
static void teach_swimming(Fitter *fitter) {
    MAP_EACH (RnProblem, problem, fitter->report.problems)
        if (problem->type == &rn_node_in_water) {
            draft_set_number(fitter->draft, draft_defaults(fitter->draft), RN_SWIMS, true);
            check(fitter);
            return;
        }
}

void fitting_fit(Draft *draft) {
    if (!map_goes_on(draft->map))
        return;
    if (draft->counts[RN_KIND_WALL] && !draft->map->is_model)
        fit_bodies(draft);
    if (!draft->counts[RN_KIND_NODE])
        return;
    Fitter fitter = {draft};
    check(&fitter);
    name_routes(&fitter);
    turn_early(&fitter);
    move_into_cells(&fitter);
    move_off_walls(&fitter);
    teach_swimming(&fitter);
    give_wings(&fitter);
    fly_what_cannot_be_walked(&fitter);
    find_ways(&fitter);
    rn_report_free(&fitter.report);
}
