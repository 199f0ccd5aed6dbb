/* Where the pointer puts things, and adding to the overlay. */
#include "base/angle.h"
#include "base/units.h"
#include "tools/private.h"

enum {
    WHOLE_UNIT_ZOOM =
        4, /* Up to this many pixels a unit, positions are whole numbers, or tenths in metres. */
};

static RondaVector round_for_zoom(RondaVector point, double zoom, double scale) {
    int places = (int)rn_max(unit_places(scale), ceil(log10(zoom / WHOLE_UNIT_ZOOM)));
    return (RondaVector){round_to_places(point.x, places), round_to_places(point.y, places)};
}

static RondaVector settle_freely(const Tools *tools, RondaVector point) {
    if (ronda_document_get_snapping(tools->document) && !tools->pointer.control)
        return ronda_document_snap(tools->document, point);
    return round_for_zoom(point, tools->pointer.zoom,
                          rn_level_scale(ronda_document_get_level(tools->document)));
}

RondaVector tools_settle(const Tools *tools, RondaVector point, const RondaVector *from) {
    RondaVector settled = settle_freely(tools, point);
    if (!from || !tools->pointer.shift)
        return settled;
    RondaVector heading = rn_direction(45 * round(rn_angle_of(rn_subtract(point, *from)) / 45));
    RondaVector signs = {round(heading.x), round(heading.y)};
    double run = signs.x != 0 ? fabs(settled.x - from->x) : fabs(settled.y - from->y);
    return (RondaVector){signs.x != 0 ? settled.x : from->x,
                         signs.x != 0 ? from->y + signs.y * run : settled.y};
}

RondaPoint tools_settle_on_floor(const Tools *tools, RondaVector spot, const RondaVector *from) {
    Cutaway view = tools_view(tools);
    RondaPoint ground = cutaway_ground(&view, spot);
    RondaVector position = tools_settle(tools, rn_on_plan(ground), from);
    if (is_tilted(&view.orbit)) {
        view.cut.top = ground.z + view.stature / 2;
        view.cut.floor = ground.z;
    }
    return rn_point(position, cutaway_floor(&view, position));
}

RondaPoint tools_node_point(const Tools *tools, const RondaElement *node) {
    Cutaway view = tools_view(tools);
    return rn_point(rn_position(node), element_foot(&view, node));
}

RondaVector tools_settle_on(const Tools *tools, Pick pick) {
    return settle_freely(tools, pick.point);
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
