/* Which bodies a level's meshes are baked for. */
#include "bake/bodies.h"

#include "bake/shapes.h"
#include "patrol/paths.h"
#include "patrol/waves.h"

/* In usual units. A smaller body would only make the cells finer. */
static const double least_radius = 2;

/* Among models, where a mesh is costly, one in reserve makes do with another that is this alike. */
static const double near_enough = 1.0625;

typedef struct BodyList {
    const RnGraph *graph;
    double scale;
    bool is_wet;
    GArray *bodies;
} BodyList;

static bool has_water(const RondaLevel *level) {
    RN_EACH (area, level, RN_KIND_AREA)
        if (rn_shape_stops(area) & RN_WATER)
            return true;
    return level->triangles && level->triangles->materials & RN_WET;
}

static RnMover body_among_models(RnMover mover, double scale, bool is_wet) {
    return (RnMover){.swims = mover.swims && is_wet,
                     .radius = rn_max(mover.radius, least_radius * scale),
                     .height = rn_max(mover.height, least_radius * scale),
                     .step_height = mover.step_height,
                     .max_slope = mover.max_slope,
                     .jump_height = mover.jump_distance > 0 ? mover.jump_height : 0,
                     .jump_distance = mover.jump_distance};
}

RnMover mesh_body(const RondaLevel *level, RnMover mover) {
    return level->triangles ? body_among_models(mover, rn_level_scale(level), has_water(level))
                            : *RN_DISC(mover.radius);
}

/* A mover takes the first mesh that serves it, which in this order is its own. */
static int compare_rising(const void *first, const void *second, void *unused G_GNUC_UNUSED) {
    const RnMover *a = first;
    const RnMover *b = second;
    const double keys[][2] = {{a->radius, b->radius},
                              {a->height, b->height},
                              {b->step_height, a->step_height},
                              {b->max_slope, a->max_slope},
                              {b->swims, a->swims},
                              {b->jump_distance, a->jump_distance},
                              {b->jump_height, a->jump_height}};
    int order = 0;
    for (int i = 0; i < RN_COUNT(keys) && !order; i++)
        order = compare_numbers(keys[i][0], keys[i][1]);
    return order;
}

static int compare_falling(const void *a, const void *b) {
    return compare_rising(b, a, NULL);
}

/* One that does not jump takes no notice of the other's jumps. */
static RnMover weakest(RnMover a, RnMover b) {
    RnMover both = rn_mover_weakest(a, b);
    if (both.jump_distance == 0) {
        both.jump_distance = a.jump_distance + b.jump_distance;
        both.jump_height = a.jump_height + b.jump_height;
    }
    return both;
}

static bool serves(RnMover mesh, RnMover body) {
    RnMover both = weakest(mesh, body);
    both.jump_distance = mesh.jump_distance > 0 ? both.jump_distance : 0;
    both.jump_height = mesh.jump_distance > 0 ? both.jump_height : 0;
    return rn_same_mover(&both, &mesh);
}

static bool is_within(double a, double b, double factor) {
    return rn_min(a, b) >= rn_max(a, b) / factor;
}

/* `size` is the factor for radius and height, and `skill` that for the rest. */
static bool are_alike(RnMover a, RnMover b, double size, double skill) {
    return is_within(a.radius, b.radius, size) && is_within(a.height, b.height, size) &&
           is_within(a.step_height, b.step_height, skill) &&
           is_within(a.max_slope, b.max_slope, skill) && (a.swims == b.swims || skill >= 2) &&
           (a.jump_distance == 0 || b.jump_distance == 0 ||
            (is_within(a.jump_distance, b.jump_distance, skill) &&
             is_within(a.jump_height, b.jump_height, skill)));
}

/* From the largest down, each body shares with the smallest that it is within a factor of. */
static bool share_within(MeshBodies *shared, const GArray *falling, double factor, int most) {
    *shared = (MeshBodies){0};
    for (guint i = 0; i < falling->len; i++) {
        RnMover body = g_array_index(falling, RnMover, i);
        int k = shared->count - 1;
        while (k >= 0 && !are_alike(shared->items[k], body, factor, factor))
            k--;
        if (k >= 0)
            shared->items[k] = weakest(shared->items[k], body);
        else if (shared->count < most)
            shared->items[shared->count++] = body;
        else
            return false;
    }
    return true;
}

/* A radius of 0 is within no factor of any other, so it is the last to share. */
static MeshBodies share_out(const GArray *falling, int most) {
    MeshBodies shared = {0};
    double factor = 1;
    while (most && !share_within(&shared, falling, factor, most))
        factor = factor < 2 ? factor + 1.0 / 64 : factor * 1.25;
    return shared;
}

static void add_body(BodyList *list, RnMover body) {
    GArray *bodies = list->bodies;
    if (!bodies->len || !rn_same_mover(&body, &g_array_index(bodies, RnMover, bodies->len - 1)))
        g_array_append_val(bodies, body);
}

static void add_walker(BodyList *list, RnMover mover) {
    if (mover.moves != RN_FLIES)
        add_body(list, body_among_models(mover, list->scale, list->is_wet));
}

static void add_enemy(BodyList *list, RnInheritance inheritance) {
    if (list->graph->level->triangles)
        add_walker(list, rn_mover_of(&inheritance));
    else
        add_body(list, *RN_DISC(rn_setting(&inheritance, RN_RADIUS)));
}

/* Among models, a path link is planned on the mesh of all its route's enemies together. */
static void add_routes(BodyList *list) {
    const RnGraph *graph = list->graph;
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    const RnMover *movers = rn_route_movers(graph, &arena);
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        if (node->link_count && rn_finds_its_way(graph, node->element))
            add_walker(list, movers[node->route]);
}

static GArray *bodies_in_play(BodyList list) {
    const RnGraph *graph = list.graph;
    list.bodies = g_array_new(FALSE, FALSE, sizeof(RnMover));
    for (int32_t i = 0; i < graph->node_count; i++)
        if (graph->nodes[i].spawn)
            add_enemy(&list, rn_graph_inheritance(graph, graph->nodes[i].element));
    RN_EACH_SQUAD (squad, graph->level)
        add_enemy(&list, rn_graph_inheritance(graph, squad));
    if (graph->level->triangles)
        add_routes(&list);
    g_array_sort(list.bodies, compare_falling);
    return list.bodies;
}

static RnMover player_of(const RondaLevel *level) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    const RondaElement *defaults = rn_level_first(level, RN_KIND_DEFAULTS);
    RnMover mover = rn_player_mover(level, intruder ? rn_number(intruder, RN_INTRUDER_RADIUS)
                                                    : rn_number_in(level, defaults, RN_RADIUS));
    if (intruder) { /* It takes the jumps and drops of its mesh. */
        mover.jump_height = rn_number_in(level, defaults, RN_JUMP_HEIGHT);
        mover.jump_distance = rn_number_in(level, defaults, RN_JUMP_DISTANCE);
    }
    return mover;
}

static bool has_stand_in(const GArray *used, RnMover body, double size, double skill) {
    for (guint i = 0; i < used->len; i++) {
        RnMover other = g_array_index(used, RnMover, i);
        if (serves(other, body) && are_alike(other, body, size, skill) &&
            (other.jump_distance > 0 || body.jump_distance == 0))
            return true;
    }
    return false;
}

static GArray *bodies_in_reserve(BodyList list, const GArray *used) {
    const RondaLevel *level = list.graph->level;
    g_autoptr(GArray) all = list.bodies = g_array_new(FALSE, FALSE, sizeof(RnMover));
    RN_EACH (type, level, RN_KIND_ENEMY_TYPE)
        add_enemy(&list, rn_type_inheritance(list.graph, type));
    if (level->triangles) {
        add_enemy(&list, rn_type_inheritance(list.graph, NULL));
        add_walker(&list, player_of(level));
    }
    g_array_sort(all, compare_falling);
    list.bodies = g_array_new(FALSE, FALSE, sizeof(RnMover));
    for (guint i = 0; i < all->len; i++) {
        RnMover body = g_array_index(all, RnMover, i);
        if (!has_stand_in(used, body, level->triangles ? near_enough : 1, 1))
            add_body(&list, body);
    }
    return list.bodies;
}

static bool serve_all(const GArray *used, const GArray *others) {
    for (guint i = 0; i < others->len; i++)
        if (!has_stand_in(used, g_array_index(others, RnMover, i), INFINITY, INFINITY))
            return false;
    return true;
}

MeshBodies choose_bodies(const RondaLevel *level) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnGraph graph;
    rn_graph_build(&graph, &arena, level);
    BodyList list = {&graph, rn_level_scale(level), has_water(level)};
    g_autoptr(GArray) used = bodies_in_play(list);
    g_autoptr(GArray) others = bodies_in_reserve(list, used);
    MeshBodies bodies = share_out(used, RN_MESH_LIMIT - !serve_all(used, others));
    MeshBodies more = share_out(others, RN_MESH_LIMIT - bodies.count);
    memcpy(bodies.items + bodies.count, more.items, more.count * sizeof *more.items);
    bodies.count += more.count;
    g_qsort_with_data(bodies.items, bodies.count, sizeof *bodies.items, compare_rising, NULL);
    return bodies;
}
