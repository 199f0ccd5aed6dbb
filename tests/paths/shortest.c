/* Paths on random levels, beside a search that tries every line between rings round every point. */
#include "paths/levels.h"

enum {
    SEEDS = 12,
    RING = 24,
};

typedef struct Spot {
    RnPlace place;
    int gap_to; /* Or 0. */
    double length;
    bool done;
} Spot;

static void add_spot(GArray *spots, RondaVector position, RnSymbol layer, int gap_to) {
    g_array_append_vals(spots, &(Spot){{position, layer}, gap_to, INFINITY}, 1);
}

static GArray *gather_spots(const RondaLevel *level, const RnNode *from, const RnNode *to,
                            double radius) {
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    add_spot(spots, from->position, from->layer, 0);
    add_spot(spots, to->position, to->layer, 0);
    RN_EACH (gap, level, RN_KIND_GAP) {
        const RondaVector *ends = rn_value(gap, RN_POINTS)->points;
        int first = (int)spots->len;
        add_spot(spots, ends[0], 0, first + 1);
        add_spot(spots, ends[1], rn_symbol(gap, RN_TO_LAYER), rn_flag(gap, RN_ONE_WAY) ? 0 : first);
    }
    double reach = radius / cos(G_PI / RING) + 1e-6;
    RN_EACH_IMPASSE (shape, level) {
        const RnValue *points = rn_value(shape, RN_POINTS);
        RnSymbol layer = rn_symbol(shape, RN_LAYER);
        for (int i = 0; i < points->count * RING; i++) {
            RondaVector out = {cos(2 * G_PI * i / RING), sin(2 * G_PI * i / RING)};
            RondaVector at = rn_add(points->points[i / RING], rn_scale(out, reach));
            if (rn_box_holds(rn_level_bounds(level), at) &&
                clearance_of(level, layer, (RnSegment){at, at}) >= radius)
                add_spot(spots, at, layer, 0);
        }
    }
    return spots;
}

static double plain_length(const RnGraph *graph, RnLink link, double radius) {
    g_autoptr(GArray) array =
        gather_spots(graph->level, &graph->nodes[link.from], &graph->nodes[link.to], radius);
    Spot *spots = (Spot *)array->data;
    spots[0].length = 0;
    for (Spot *at = spots, *next; at && at != &spots[1]; at = next) {
        at->done = true;
        next = NULL;
        for (Spot *to = spots; to < spots + array->len; to++) {
            RnSegment line = {at->place.position, to->place.position};
            double length = at->length + rn_distance(line.from, line.to);
            if (length < to->length &&
                (at->gap_to == to - spots ||
                 (at->place.layer == to->place.layer &&
                  clearance_of(graph->level, at->place.layer, line) >= radius)))
                to->length = length;
            if (!to->done && to->length < (next ? next->length : INFINITY))
                next = to;
        }
    }
    return spots[1].length;
}

static bool is_gap(const RondaLevel *level, const RnLinkPoint *start) {
    RN_EACH (gap, level, RN_KIND_GAP) {
        const RondaVector *ends = rn_value(gap, RN_POINTS)->points;
        for (int back = 0; back < 2 - rn_flag(gap, RN_ONE_WAY); back++)
            if (rn_same(start[back].place.position, ends[0]) && !start[back].place.layer &&
                rn_same(start[!back].place.position, ends[1]) &&
                start[!back].place.layer == rn_symbol(gap, RN_TO_LAYER))
                return true;
    }
    return false;
}

static void require_room(const RnGraph *graph, int32_t link, double radius) {
    const RnLinkPath *path = rn_graph_bends(graph, link);
    for (int32_t i = 0; i < rn_piece_count(graph, link); i++) {
        RnSymbol layer = rn_piece_layer(graph, link, i);
        if (path && path->points[i].onward.kind != RN_STRAIGHT)
            require(is_gap(graph->level, &path->points[i]), "link %d leaps with no gap", link);
        else
            require(clearance_of(graph->level, layer, rn_piece_line(graph, link, i)) >
                            radius - 1e-6 &&
                        layer == (path ? path->points[i + 1].place.layer
                                       : graph->nodes[graph->links[link].to].layer),
                    "piece %d of link %d lacks room", i, link);
    }
}

/* Polygons stand for circles on both sides, so the length lies between those of a slightly smaller
 * and a slightly larger body. */
TEST_EACH(a_path_has_room_and_is_the_shortest_way, seeds(SEEDS)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaLevel) level = random_level(dice, true, false);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    const RnGraph *graph = &report.graph;
    double radius = rn_number(graph->defaults, RN_RADIUS);
    int lost = 0;
    for (int32_t i = 0; i < graph->link_count; i++) {
        bool found = rn_graph_path(graph, i)->outcome <= RN_LINK_BENT;
        double length = found ? rn_link_travel(graph, i).length : INFINITY;
        double least = found ? plain_length(graph, graph->links[i], 0.98 * radius) : 0;
        double most = plain_length(graph, graph->links[i], 1.021 * radius);
        require(length >= least - 1e-6 && length <= most + 1e-6, "link %d is %g long, not %g to %g",
                i, length, least, most);
        if (found)
            require_room(graph, i, radius);
        lost += !found;
    }
    ck_assert_int_eq(report.error_count, lost);
    ck_assert_int_eq(report.problems.count, lost);
}

TEST_EACH(a_path_from_a_tight_spot_crosses_nothing, seeds(10 * SEEDS)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaLevel) level = random_level(dice, false, false);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    const RnGraph *graph = &report.graph;
    for (int32_t link = 0; link < graph->link_count; link++) {
        const RnLinkPath *path = rn_graph_bends(graph, link);
        for (int32_t i = 0; path && i < path->count - 1; i++)
            require(path->points[i].onward.kind != RN_STRAIGHT ||
                        clearance_of(level, rn_piece_layer(graph, link, i),
                                     rn_piece_line(graph, link, i)) > 0,
                    "piece %d of link %d crosses a wall", i, link);
    }
}

static void nudge_shape(RondaLevel *level, GRand *dice, RnKind kind) {
    RondaElement *shape = rn_level_first(level, kind);
    while (shape && rn_element_next(shape) && g_rand_int_range(dice, 0, 6))
        shape = rn_element_next(shape);
    if (shape && !g_rand_int_range(dice, 0, 4)) {
        if (g_rand_boolean(dice))
            rn_element_attach(shape = rn_element_copy(level, shape), rn_level_home(level, kind),
                              NULL);
        else
            rn_element_detach(shape);
    }
    if (!shape || !shape->parent)
        return;
    RnValue value = *rn_value(shape, RN_POINTS);
    RondaVector points[4];
    RondaVector step = rn_scale(rn_subtract(random_point(dice), (RondaVector){200, 200}), 0.25);
    for (int i = 0; i < value.count; i++)
        points[i] = rn_add(value.points[i], step);
    rn_points_value(level, RN_POINTS, points, value.count, &value);
    rn_set(level, shape, value);
}

TEST_EACH(checking_after_an_edit_finds_what_a_first_check_does, seeds(SEEDS)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(RondaLevel) level = random_level(dice, false, false);
    g_auto(RnReport) kept = {0};
    rn_check(&kept, level);
    for (int step = 0; step < 40; step++) {
        RondaElement *node = kept.graph.nodes[g_rand_int_range(dice, 0, 6)].element;
        if (step % 4 == 0) {
            rn_set(level, node, rn_number_value(step % 8 ? RN_X : RN_Y, random_point(dice).x));
            rn_check_moved(&kept, &node, 1);
        } else {
            if (step % 10 == 1 && rn_flag(node, RN_SPAWN))
                rn_set(level, node, rn_number_value(RN_RADIUS, g_rand_int_range(dice, 1, 14)));
            else
                nudge_shape(level, dice, step % 7 == 0 ? RN_KIND_GAP : RN_KIND_WALL);
            rn_check(&kept, level);
        }
        g_auto(RnReport) fresh = {0};
        rn_check(&fresh, level);
        require_same_paths(&kept.graph, &fresh.graph);
        ck_assert_int_eq(kept.problems.count, fresh.problems.count);
        for (int32_t i = 0; i < kept.problems.count; i++)
            require(kept.problems.items[i].type == fresh.problems.items[i].type &&
                        kept.problems.items[i].element == fresh.problems.items[i].element,
                    "problem %d differs at step %d", i, step);
    }
}
