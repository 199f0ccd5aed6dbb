/* Adding to the overlay. */
#include "edit/jumps.h"
#include "tools/private.h"

RondaPoint tools_node_point(const Tools *tools, const RondaElement *node) {
    Cutaway view = tools_view(tools);
    return rn_point(rn_position(node), element_foot(&view, node));
}

void sketch_snap(Tools *tools, Snap snap) {
    tools->overlay.snapped = snap.drawn;
    tools->overlay.snap = snap.position;
}

void sketch_line(Tools *tools, RondaVector from, RondaVector to, OverlayLineStyle style) {
    OverlayLine line = {{from, to}, style};
    g_array_append_val(tools->lines, line);
}

static bool would_be_blocked(const RnReport *report, const RondaElement *from, RondaVector to) {
    const RnRoutePassages *courses = report->graph.courses;
    int32_t node = rn_graph_index(&report->graph, from);
    RnWallFilter filter = {rn_symbol(from, RN_LAYER), RN_STOPS_FEET};
    if (!courses || node == RN_NONE)
        return rn_walls_block(&report->graph.scene->walls, filter,
                              (RnSegment){rn_position(from), to}) ||
               rn_walls_at(&report->graph.scene->walls, filter, to) != RN_NONE;
    const RnMover *mover = rn_graph_mover(&report->graph, node);
    RnPlace end = rn_footing_at(report->graph.scene, mover,
                                (RnPlace){to, filter.layer, rn_number(from, RN_Z)});
    return rn_overlapping_wall(report->graph.scene, mover, end, 0) ||
           !rn_link_passage(report->graph.scene, mover, courses->footings[node], end).kind;
}

/* Shows the way that a path link would take. False if there is none. */
static bool sketch_way(Tools *tools, const RondaElement *from, RondaVector to) {
    const RnGraph *graph = tools_graph(tools);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnLinkPath path = rn_try_path(graph, &arena, rn_graph_index(graph, from), to);
    for (int32_t i = 0; i + 1 < path.count; i++)
        sketch_line(tools, path.points[i].place.position, path.points[i + 1].place.position,
                    OVERLAY_LINK);
    if (path.outcome == RN_LINK_DIRECT)
        sketch_line(tools, rn_position(from), to, OVERLAY_LINK);
    return path.outcome <= RN_LINK_BENT;
}

/* The way that a path link would take is not sought here, since that needs the navmesh read. */
static void sketch_link_among_models(Tools *tools, const RondaElement *from, RondaPoint to) {
    const RnGraph *graph = tools_graph(tools);
    const Orbit *orbit = &tools->pointer.orbit;
    int32_t node = rn_graph_index(graph, from);
    const RondaElement *target = tools_hovered_node(tools);
    RnPlace end = {rn_on_plan(to), .z = target ? rn_number(target, RN_Z) : to.z};
    bool blocked = node != RN_NONE && !rn_finds_its_way(graph, from) &&
                   !can_go_straight(graph, node,
                                    rn_footing_at(graph->scene, rn_graph_mover(graph, node), end));
    sketch_line(tools, to_sheet(orbit, tools_node_point(tools, from)), to_sheet(orbit, to),
                blocked ? OVERLAY_BLOCKED : OVERLAY_LINK);
}

void sketch_link(Tools *tools, const RondaElement *from, RondaPoint end) {
    const RnGraph *graph = tools_graph(tools);
    if (graph->scene->models) {
        sketch_link_among_models(tools, from, end);
        return;
    }
    RondaVector to = rn_on_plan(end);
    bool finds_way = rn_graph_index(graph, from) != RN_NONE && rn_finds_its_way(graph, from);
    if (finds_way && sketch_way(tools, from, to))
        return;
    bool blocked =
        finds_way || would_be_blocked(ronda_document_get_report(tools->document), from, to);
    sketch_line(tools, rn_position(from), to, blocked ? OVERLAY_BLOCKED : OVERLAY_LINK);
    JumpReach reach;
    if (blocked && jump_reach(graph, rn_graph_index(graph, from), to, &reach))
        for (int i = 1; i < RN_COUNT(reach.limit); i++)
            sketch_line(tools, reach.limit[i - 1], reach.limit[i], OVERLAY_GUIDE);
}

/* A branch is no node for the canvas to light up, so it is traced over. */
void sketch_hover(Tools *tools, Pick pick) {
    if (pick.element && pick.element->kind == RN_KIND_BRANCH) {
        const RnGraph *graph = tools_graph(tools);
        int32_t to = rn_graph_find(graph, rn_symbol(pick.element, RN_NEXT));
        if (to != RN_NONE && pick.element->parent)
            sketch_link(tools, pick.element->parent,
                        tools_node_point(tools, graph->nodes[to].element));
        return;
    }
    tools->overlay.hovered = pick.element;
    tools->overlay.hovered_link = pick.link;
}

void sketch_ghost(Tools *tools, RnKind kind, RondaPoint point, GhostLook look) {
    tools->overlay.ghost = kind;
    tools->overlay.ghost_position = to_sheet(&tools->pointer.orbit, point);
    tools->overlay.ghost_look = look;
    tools->overlay.ghost_type = look == GHOST_SPAWN ? tools_spawned_type(tools) : NULL;
}

void sketch_caption(Tools *tools, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    rn_text_copy(tools->caption, sizeof tools->caption, rn_text(text));
    tools->overlay.caption = tools->caption;
    tools->overlay.caption_position = tools->pointer.position;
}
