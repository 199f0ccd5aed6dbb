/* A site's gap links, and the layers that they join to the intruder's. */
#include "analysis/gaps.h"

#include "move/floor_step.h"

static RnPlace drawn_end(const RondaElement *link, bool last) {
    const RnValue *line = rn_value(link, RN_POINTS);
    RnAttribute layer = last && rn_value(link, RN_TO_LAYER) ? RN_TO_LAYER : RN_LAYER;
    return (RnPlace){line->points[last ? line->count - 1 : 0], rn_symbol(link, layer)};
}

static Gap gap_of(const Site *site, const RondaElement *link, bool backward) {
    Gap drawn = {drawn_end(link, backward), drawn_end(link, !backward)};
    Gap gap = {.usable = true};
    if (!rn_gap_crossing(&site->walker, link, backward, &gap.from, &gap.to))
        return drawn;
    gap.leeway = rn_max(rn_distance(gap.from.position, drawn.from.position),
                        rn_distance(gap.to.position, drawn.to.position));
    return gap;
}

/* A link that leads to another layer is a stair at its end, which a player may take either way. */
static bool is_stair(const RnGraph *graph, const RnLink *link) {
    return graph->nodes[link->from].layer != graph->nodes[link->to].layer &&
           !rn_graph_bends(graph, (int32_t)(link - graph->links));
}

/* Whatever the intruder does from each end of a jump. */
static void list_jumps(Site *site, const RnMesh *mesh) {
    for (int32_t i = 0; i < 2 * mesh->jumps.count; i++) {
        Gap gap = {rn_place_at(mesh->jumps.items[i / 2].ends[i % 2], site->start.layer),
                   .is_jump = true, .usable = true};
        gap.from.z = rn_floor_underfoot(site->scene, &site->walker.mover, gap.from);
        if (rn_find_jump(&site->walker, gap.from, &gap.to))
            site->gaps[site->gap_count++] = gap;
    }
}

static void list_gaps(Site *site) {
    const RnGraph *graph = &site->graph;
    int32_t count = 0;
    for (int32_t i = 0; i < graph->link_count; i++)
        count += 2 * is_stair(graph, &graph->links[i]);
    RN_EACH (link, site->level, RN_KIND_GAP)
        count += 2;
    const RnMesh *mesh = site->nav ? rn_nav_mesh(site->nav, &site->walker.mover) : NULL;
    site->gaps = rn_new(&site->arena, Gap, count + (mesh ? 2 * mesh->jumps.count : 0));
    RN_EACH (link, site->level, RN_KIND_GAP)
        for (int backward = 0; backward < 2 - rn_flag(link, RN_ONE_WAY); backward++)
            site->gaps[site->gap_count++] = gap_of(site, link, backward);
    for (const RnLink *link = graph->links; link < graph->links + graph->link_count; link++) {
        if (!is_stair(graph, link))
            continue;
        const RnNode *end = &graph->nodes[link->to];
        RnPlace foot = {end->position, graph->nodes[link->from].layer};
        RnPlace head = {end->position, end->layer};
        site->gaps[site->gap_count++] = (Gap){foot, head};
        site->gaps[site->gap_count++] = (Gap){head, foot};
    }
}

static void join_layers(Site *site) {
    site->layers = rn_new(&site->arena, RnSymbol, site->gap_count + 1);
    site->layers[site->layer_count++] = site->start.layer;
    for (int32_t i = 0; i < site->layer_count; i++) {
        for (const Gap *gap = site->gaps; gap < site->gaps + site->gap_count; gap++) {
            RnSymbol here = site->layers[i];
            RnSymbol other = gap->from.layer == here ? gap->to.layer : gap->from.layer;
            if ((gap->from.layer == here || gap->to.layer == here) && !site_has_layer(site, other))
                site->layers[site->layer_count++] = other;
        }
    }
}

void gaps_add_jumps(Site *site) {
    if (site->nav && site->intruder)
        list_jumps(site, rn_nav_mesh(site->nav, &site->walker.mover));
}

void gaps_survey(Site *site) {
    list_gaps(site);
    join_layers(site);
    int32_t listed = site->gap_count;
    site->gap_count = 0;
    for (int32_t i = 0; i < listed; i++)
        if (site_has_layer(site, site->gaps[i].from.layer))
            site->gaps[site->gap_count++] = site->gaps[i];
}
