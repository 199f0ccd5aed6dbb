/* Single links, and stepping along them. */
#include "edit/links.h"

#include "document/view.h"
#include "edit/floors.h"
#include "edit/parts.h"

void edit_link(RondaDocument *document, RondaElement *way, RondaElement *to) {
    ronda_document_begin(document, _("Link"));
    set_successor(document, ronda_document_get_graph(document), way, to);
    ronda_document_commit(document);
}

void edit_unlink(RondaDocument *document, RondaElement *const *ways, int32_t count) {
    ronda_document_begin(document, _("Unlink"));
    for (int32_t i = 0; i < count; i++) {
        if (ways[i]->kind == RN_KIND_BRANCH)
            ronda_document_remove(document, ways[i]);
        else
            copy_value(document, NULL, ways[i], RN_NEXT);
    }
    ronda_document_commit(document);
}

void edit_branch(RondaDocument *document, RondaElement *from, RondaElement *to) {
    const RnGraph *graph = ronda_document_get_graph(document);
    const RnNode *node = graph_node(graph, from);
    for (int32_t i = 0; i < node->link_count; i++)
        if (graph->nodes[graph->links[node->first_link + i].to].element == to)
            return;
    ronda_document_begin(document, _("Add Branch"));
    RondaElement *way = rn_value(from, RN_NEXT) ? new_branch(document, from) : from;
    if (way)
        set_successor(document, graph, way, to);
    ronda_document_commit(document);
}

RondaElement *edit_insert_node(RondaDocument *document, RondaElement *way, RondaVector position) {
    Cutaway view = ronda_document_get_cutaway(document, (Orbit){0});
    double z = height_on_link(&view, rn_graph_link(view.graph, way), position);
    ronda_document_begin(document, _("Insert Node"));
    RondaElement *node = splice_node(document, way, position);
    edit_set_height(document, node, RN_Z, z);
    ronda_document_commit(document);
    return node;
}

RondaElement *node_next(const RnGraph *graph, const RondaElement *node) {
    const RnNode *at = graph_node(graph, node);
    return at && at->successor != RN_NONE ? graph->nodes[at->successor].element : NULL;
}

RondaElement *node_previous(const RnGraph *graph, const RondaElement *node) {
    int32_t at = rn_graph_index(graph, node);
    if (at == RN_NONE)
        return NULL;
    RondaElement *previous = NULL;
    EACH_MEMBER (i, graph, &graph->routes[graph->nodes[at].route])
        if (graph->nodes[i].successor == at && (!previous || graph->nodes[i].on_cycle))
            previous = graph->nodes[i].element;
    return previous;
}

RondaVector link_middle(const RnGraph *graph, const RondaElement *node) {
    const RnNode *from = graph_node(graph, node);
    const RnLinkPath *path = rn_graph_bends(graph, from->first_link);
    RnSegment longest = rn_piece_line(graph, from->first_link, 0);
    for (int32_t i = 1; path && i < path->count - 1; i++) {
        RnSegment piece = rn_piece_line(graph, from->first_link, i);
        if (path->points[i].onward.kind == RN_STRAIGHT &&
            path->points[i].place.layer == from->layer &&
            rn_distance(piece.from, piece.to) > rn_distance(longest.from, longest.to))
            longest = piece;
    }
    return rn_mix(longest.from, longest.to, 0.5);
}
