/* What painters need of a whole level. */
#include "draw/overview.h"

#include "base/hash.h"
#include "level/stealth.h"
#include "level/wires.h"

#define JOINING 1e-3 /* Statures. */

void overview_edited(Overview *overview) {
    g_clear_pointer(&overview->nodes.node_blocks, g_free);
    g_clear_pointer(&overview->nodes.link_blocks, g_free);
    g_clear_pointer(&overview->nodes.cameras, g_array_unref);
    g_clear_pointer(&overview->wire_ends, g_array_unref);
}

static void sections_clear(Sections *sections) {
    if (!sections->solids.lines)
        return;
    section_clear(&sections->solids);
    section_clear(&sections->water);
}

void overview_clear(Overview *overview) {
    overview_edited(overview);
    sections_clear(&overview->sections);
}

static RnBox bound_nodes(const RnGraph *graph, int32_t first, GArray *cameras) {
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = first; i < MIN(first + BLOCK_SIZE, graph->node_count); i++) {
        box = rn_box_with(box, graph->nodes[i].position);
        if (graph->nodes[i].spawn && node_is_camera(graph, i))
            g_array_append_vals(cameras, &(int32_t){i}, 1);
    }
    return box;
}

static RnBox bound_links(const RnGraph *graph, int32_t first) {
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = first; i < MIN(first + BLOCK_SIZE, graph->link_count); i++) {
        RnLink link = graph->links[i];
        box = rn_box_union(
            box, rn_box_of(graph->nodes[link.from].position, graph->nodes[link.to].position));
        const RnLinkPath *path = rn_graph_bends(graph, i);
        for (int32_t k = 0; path && k < path->count; k++)
            box = rn_box_with(box, path->points[k].place.position);
    }
    return box;
}

/* One loop does both, since a block's links mostly join nodes that have just been read. */
const NodeOverview *overview_nodes(const Scene *scene) {
    NodeOverview *nodes = &scene->overview->nodes;
    if (nodes->cameras)
        return nodes;
    const RnGraph *graph = &scene->report->graph;
    int32_t count = MAX(graph->node_count, graph->link_count) / BLOCK_SIZE + 1;
    *nodes = (NodeOverview){g_new(RnBox, count), g_new(RnBox, count),
                            g_array_new(FALSE, FALSE, sizeof(int32_t))};
    for (int32_t i = 0; i < count; i++) {
        nodes->node_blocks[i] = bound_nodes(graph, i * BLOCK_SIZE, nodes->cameras);
        nodes->link_blocks[i] = bound_links(graph, i * BLOCK_SIZE);
    }
    return nodes;
}

int32_t first_near(const RnBox *blocks, int32_t count, RnBox part, int32_t index) {
    while (index < count && !rn_boxes_meet(blocks[index / BLOCK_SIZE], part))
        index += BLOCK_SIZE;
    return index;
}

const Sections *overview_sections(const Scene *scene) {
    const Cutaway *view = &scene->view;
    Sections *sections = &scene->overview->sections;
    double tolerance = JOINING * view->stature;
    uint64_t digest = rn_hash_number(rn_hash_number(view->models->hash, view->cut.top), tolerance);
    if (sections->solids.lines && digest == sections->digest)
        return sections;
    sections_clear(sections);
    *sections = (Sections){section_new(view->models, RN_OPAQUE, view->cut.top, tolerance),
                           section_new(view->models, RN_WET, view->cut.top, tolerance), digest};
    return sections;
}

const GArray *overview_wire_ends(const Scene *scene) {
    if (scene->overview->wire_ends)
        return scene->overview->wire_ends;
    GArray *all = scene->overview->wire_ends = wire_ends_new(&scene->report->graph);
    WireEnd *ends = (WireEnd *)all->data;
    guint count = 0;
    for (guint i = 0; i < all->len; i++)
        if (ends[i].site)
            ends[count++] = ends[i];
    return g_array_set_size(all, count);
}
