/* The tools that draw a kind with points, such as a wall. Its row says which outlines it may have.
 * The shape enters the level, as one undo step, when it is finished. */
#include "edit/parts.h"
#include "tools/private.h"

static bool may_be(const Tools *tools, Outline outline) {
    return tool_rows[tools->current].outlines & outline;
}

static const RondaVector *corners_of(const Tools *tools) {
    return (const RondaVector *)tools->corners->data;
}

static const RondaVector *last_corner(const Tools *tools) {
    return tools->corners->len ? &corners_of(tools)[tools->corners->len - 1] : NULL;
}

static bool is_at(const Tools *tools, RondaVector point) {
    return rn_distance(point, tools->pointer.position) * tools->pointer.zoom <= HANDLE_REACH;
}

static bool would_close(const Tools *tools) {
    return may_be(tools, OUTLINE_CLOSED) && tools->corners->len > 2 &&
           is_at(tools, corners_of(tools)[0]);
}

/* An area is no wall, but the corners of the one under the pointer draw it as a wall's do. */
static Snap settle(const Tools *tools, Pointer pointer, Pick pick, const RondaVector *from) {
    if (pick.element && pick.edge != RN_NONE && !pointer.control &&
        pick.edge < shape_edge_count(pick.element)) {
        RnSegment edge = shape_edge(pick.element, pick.edge);
        const RondaVector ends[] = {edge.from, edge.to};
        for (int i = 0; i < RN_COUNT(ends); i++)
            if (rn_distance(ends[i], pointer.position) * pointer.zoom <= HANDLE_REACH)
                return (Snap){ends[i], true};
    }
    /* Nobody can jump from within a wall. */
    if (tools->current == TOOL_GAP)
        return (Snap){tools_settle(tools, pointer.position, from)};
    return tools_settle_corner(tools, pointer.position, from);
}

static RondaVector next_corner(Tools *tools) {
    if (would_close(tools))
        return corners_of(tools)[0];
    return settle(tools, tools->pointer, tools_hover(tools), last_corner(tools)).position;
}

/* What a drag from nothing spans: a line, or a rectangle if the shape may be closed. A rectangle
 * with no width is a line too. Returns how many points. */
static int32_t dragged_outline(Tools *tools, RondaVector points[4]) {
    bool rectangle = may_be(tools, OUTLINE_CLOSED);
    RondaVector from = settle(tools, tools->grip.start, tools->grip.pick, NULL).position;
    RondaVector to = settle(tools, tools->pointer, tools_hover(tools), &from).position;
    points[0] = from;
    points[1] = to;
    if (!rectangle || from.x == to.x || from.y == to.y)
        return rn_same(from, to) ? 1 : 2;
    points[1] = (RondaVector){to.x, from.y};
    points[2] = to;
    points[3] = (RondaVector){from.x, to.y};
    return 4;
}

static bool is_dragging_out(const Tools *tools) {
    return tools->grip.dragging && !tools->corners->len;
}

/* Its terrain decides how it stands among models, and a height that it was given stays. */
RondaElement *tools_add_shape(Tools *tools, const RondaVector *points, int32_t count, bool closed) {
    const ToolRow *row = &tool_rows[tools->current];
    Cutaway view = tools_view(tools);
    Stance stance = stance_of(&view, points, count);
    RondaElement *shape = edit_add_shape(tools->document, row->kind, points, count, closed);
    if (!shape)
        return NULL;
    if (row->furnish)
        row->furnish(tools->document, shape);
    edit_take_stance(tools->document, shape, stance);
    if (row->kind == RN_KIND_DOOR)
        edit_fit_door(tools->document, shape);
    return shape;
}

static void add_shape(Tools *tools, const RondaVector *points, int32_t count, bool closed) {
    closed = closed || !may_be(tools, OUTLINE_OPEN);
    if (count >= (closed ? 3 : 2)) {
        edit_begin_adding(tools->document, tool_rows[tools->current].label);
        ronda_document_select_only(tools->document, tools_add_shape(tools, points, count, closed));
        g_array_set_size(tools->corners, 0);
        ronda_document_commit(tools->document);
    }
    g_array_set_size(tools->corners, 0);
}

static bool finish(Tools *tools) {
    int32_t count = (int32_t)tools->corners->len;
    add_shape(tools, corners_of(tools), count, false);
    return count > 0;
}

static void release(Tools *tools) {
    RondaVector points[4];
    int32_t count = is_dragging_out(tools) ? dragged_outline(tools, points) : 0;
    RondaVector corner = next_corner(tools);
    const RondaVector *last = last_corner(tools);
    if (count > 1) {
        add_shape(tools, points, count, count > 2);
    } else if (would_close(tools)) {
        add_shape(tools, corners_of(tools), (int32_t)tools->corners->len, true);
    } else if (last && (rn_same(*last, corner) || is_at(tools, *last))) {
        finish(tools);
    } else {
        g_array_append_val(tools->corners, corner);
        if (may_be(tools, OUTLINE_TWO_POINTS) && tools->corners->len == 2)
            finish(tools);
    }
}

static void double_click(Tools *tools) {
    if (tools->corners->len > 1)
        finish(tools);
}

static bool step_back(Tools *tools) {
    if (!tools->corners->len)
        return false;
    g_array_set_size(tools->corners, tools->corners->len - 1);
    return true;
}

static const char *hint(Tools *tools) {
    if (!tools->corners->len)
        return NULL;
    if (may_be(tools, OUTLINE_TWO_POINTS))
        return _("Click the other end. Esc cancels.");
    if (would_close(tools))
        return tools->current == TOOL_WALL
                   ? _("Click to close it as a solid block. Z draws a room.")
                   : _("Click to close the shape.");
    return _(
        "Click the next corner, or the first to close the shape. Enter or a double click ends.");
}

static void sketch_edges(Tools *tools, const RondaVector *points, int32_t count, bool closed) {
    for (int32_t i = 0; i < count - !closed; i++)
        sketch_line(tools, points[i], points[(i + 1) % count], OVERLAY_EDGE);
}

static void sketch_corner(Tools *tools, RondaVector position, bool hot) {
    Handle handle = {HANDLE_CORNER, position, .hot = hot};
    g_array_append_val(tools->handles, handle);
}

static void sketch(Tools *tools) {
    if (tools->present)
        sketch_snap(tools, settle(tools, tools->pointer, tools_hover(tools), last_corner(tools)));
    if (is_dragging_out(tools)) {
        RondaVector points[4];
        int32_t count = dragged_outline(tools, points);
        sketch_edges(tools, points, count, count > 2);
        if (count > 2)
            sketch_caption(tools, "%g × %g", fabs(points[2].x - points[0].x),
                           fabs(points[2].y - points[0].y));
        return;
    }
    const RondaVector *last = last_corner(tools);
    sketch_edges(tools, corners_of(tools), (int32_t)tools->corners->len, false);
    if (last)
        sketch_corner(tools, corners_of(tools)[0], false);
    if (!tools->present)
        return;
    RondaVector corner = next_corner(tools);
    sketch_corner(tools, corner, would_close(tools));
    if (last)
        sketch_line(tools, *last, corner, OVERLAY_EDGE);
}

const Gestures shape_gestures = {.release = release,
                                 .double_click = double_click,
                                 .finish = finish,
                                 .step_back = step_back,
                                 .hint = hint,
                                 .sketch = sketch};
