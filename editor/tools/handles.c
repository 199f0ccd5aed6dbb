/* The handles of the selection: where they are, and what dragging each does. */
#include "base/angle.h"
#include "level/stealth.h"
#include "level/units.h"
#include "level/wires.h"
#include "tools/private.h"

/* Lengths are in pixels. */
enum {
    FACING_STALK = 40,
    PHASE_ASIDE = 22,   /* From the spawn, while its enemy stands on it. */
    WIRE_STALK = 24,    /* From the edge of its sender. */
    SHORTEST_EDGE = 28, /* That has a handle in its middle. */
    SHAPES_MOST = 8,    /* A larger selection is for moving, not reshaping. */
    CORNERS_MOST = 256, /* A shape with more shows only the handles this near the pointer. */
    NEAR_POINTER = 160,
    FACING_STEP = 15, /* Degrees, while snapping. */
};

static void add_handle(GArray *handles, HandleKind kind, RondaVector position,
                       RondaElement *element, int32_t index) {
    Handle handle = {kind, position, element, index};
    g_array_append_val(handles, handle);
}

static double pixels_from_pointer(const Tools *tools, RondaVector point) {
    return rn_distance(point, tools->pointer.position) * tools->pointer.zoom;
}

static void list_for_shape(const Tools *tools, RondaElement *shape, GArray *handles) {
    const RnValue *corners = rn_value(shape, RN_POINTS);
    int32_t edge_count = shape_edge_count(shape);
    for (int32_t i = 0; corners && i < corners->count - shape_is_hollow(shape); i++) {
        if (corners->count > CORNERS_MOST &&
            pixels_from_pointer(tools, corners->points[i]) > NEAR_POINTER)
            continue;
        add_handle(handles, HANDLE_CORNER, corners->points[i], shape, i);
        RnSegment edge = shape_edge(shape, i);
        if (i < edge_count && rn_distance(edge.from, edge.to) * tools->pointer.zoom > SHORTEST_EDGE)
            add_handle(handles, HANDLE_EDGE, rn_mix(edge.from, edge.to, 0.5), shape, i);
    }
}

static RondaVector beside(const Tools *tools, const RondaElement *node, double degrees,
                          double pixels) {
    return rn_add(rn_position(node), rn_scale(rn_direction(degrees), pixels / tools->pointer.zoom));
}

static double heading(const RondaElement *from, const RondaElement *to) {
    return from && to ? rn_angle_of(rn_subtract(rn_position(to), rn_position(from))) : 0;
}

static double facing_of(Tools *tools, RondaElement *node) {
    if (rn_value(node, RN_FACING))
        return rn_number(node, RN_FACING);
    const RondaElement *previous = node_previous(tools_graph(tools), node);
    return previous ? heading(previous, node) : heading(node, node_next(tools_graph(tools), node));
}

static const RondaWorld *world_of(const Tools *tools) {
    return tools->playback ? ronda_playback_get_world(tools->playback) : NULL;
}

/* The first enemy of a spawn is the one whose place the phase gives. */
static RondaVector enemy_position(const Tools *tools, const RondaElement *spawn) {
    const RondaWorld *world = world_of(tools);
    const RondaEnemies *enemies = world ? ronda_world_enemies(world) : NULL;
    for (int32_t i = 0; enemies && i < enemies->count; i++)
        if (ronda_enemy_spawn(world, enemies->handles[i]) == spawn)
            return enemies->positions[i];
    return rn_position(spawn);
}

static void list_for_node(Tools *tools, RondaElement *node, GArray *handles) {
    add_handle(handles, HANDLE_FACING, beside(tools, node, facing_of(tools, node), FACING_STALK),
               node, 0);
    const RondaElement *next = node_next(tools_graph(tools), node);
    if (!rn_flag(node, RN_SPAWN) || !next || next == node)
        return;
    RondaVector position = enemy_position(tools, node);
    if (rn_distance(position, rn_position(node)) * tools->pointer.zoom < PHASE_ASIDE)
        position = beside(tools, node, heading(node, next), PHASE_ASIDE);
    add_handle(handles, HANDLE_PHASE, position, node, 0);
}

static RondaVector out_from(const RondaElement *element, double degrees, double length) {
    return rn_add(rn_position(element), rn_scale(rn_direction(degrees), length));
}

static void list_for_camera(Tools *tools, RondaElement *camera, GArray *handles) {
    CameraSweep sweep = camera_sweep(tools_graph(tools), camera);
    add_handle(handles, HANDLE_RANGE, out_from(camera, sweep.facing, sweep.range), camera, 0);
    for (int side = -1; side <= 1; side += 2)
        add_handle(
            handles, HANDLE_SWEEP,
            out_from(camera, sweep.facing + side * sweep.look / 2, SWEEP_ARC_SHARE * sweep.range),
            camera, side);
}

/* Behind a camera, and over the upper right of anything else. */
static void list_for_sender(Tools *tools, RondaElement *sender, GArray *handles) {
    double degrees = sender->kind == RN_KIND_NODE ? rn_number(sender, RN_FACING) + 135 : -45;
    double reach = WIRE_STALK / tools->pointer.zoom;
    RnBox box = element_box(sender);
    if (sender->kind == RN_KIND_GOAL || sender->kind == RN_KIND_STRUCTURE)
        reach +=
            rn_number(sender, sender->kind == RN_KIND_GOAL ? RN_GOAL_RADIUS : RN_STRUCTURE_RADIUS);
    RondaVector corner = {box.most.x, box.least.y};
    add_handle(handles, HANDLE_WIRE, rn_add(corner, rn_scale(rn_direction(degrees), reach)), sender,
               0);
}

static void list_for_one(Tools *tools, RondaElement *element, GArray *handles) {
    const RnGraph *graph = tools_graph(tools);
    if (element->kind == RN_KIND_NODE)
        list_for_node(tools, element, handles);
    if (is_camera(graph, element))
        list_for_camera(tools, element, handles);
    if (element->kind == RN_KIND_LAMP)
        add_handle(handles, HANDLE_RANGE, out_from(element, 0, rn_number(element, RN_LAMP_RADIUS)),
                   element, 0);
    if (can_send(graph, element) && has_hearers(graph))
        list_for_sender(tools, element, handles);
}

/* Shapes are drawn, and nodes turned, in the plan. */
static void list_handles(Tools *tools, GArray *handles) {
    Cutaway view = tools_view(tools);
    if (is_tilted(&view.orbit))
        return;
    const GPtrArray *selection = ronda_document_get_selection(tools->document);
    for (guint i = 0; selection->len <= SHAPES_MOST && i < selection->len; i++) {
        RondaElement *element = selection->pdata[i];
        if (!ronda_document_holds(tools->document, element) ||
            !ronda_document_is_pickable(tools->document, element) ||
            !cutaway_shows_element(&view, element))
            continue;
        list_for_shape(tools, element, handles);
        if (selection->len == 1)
            list_for_one(tools, element, handles);
    }
}

/* An enemy that is off its nodes can be taken hold of without selecting its spawn first. */
static void list_enemies_at_pointer(const Tools *tools, GArray *handles) {
    if (tools->playback && !ronda_playback_is_active(tools->playback) &&
        ronda_document_get_graph(tools->document)->node_count > MOST_NODES_AT_REST)
        return;
    const RondaWorld *world = world_of(tools);
    const RondaEnemies *enemies = world ? ronda_world_enemies(world) : NULL;
    for (int32_t i = 0; enemies && i < enemies->count; i++) {
        if (pixels_from_pointer(tools, enemies->positions[i]) > HANDLE_REACH ||
            strchr(ronda_enemy_id(world, enemies->handles[i]), '#'))
            continue;
        RondaElement *spawn = (RondaElement *)ronda_enemy_spawn(world, enemies->handles[i]);
        Cutaway view = tools_view(tools);
        if (spawn && ronda_document_is_pickable(tools->document, spawn) &&
            cutaway_shows(&view, rn_point(enemies->positions[i], enemies->heights[i])))
            add_handle(handles, HANDLE_PHASE, enemies->positions[i], spawn, 0);
    }
}

/* A node that is nearer than any handle is what the pointer means. */
Handle handle_under_pointer(Tools *tools) {
    Handle nearest = {0};
    if (!tools->present || is_tilted(&tools->pointer.orbit))
        return nearest;
    g_autoptr(GArray) handles = g_array_new(FALSE, FALSE, sizeof(Handle));
    list_handles(tools, handles);
    list_enemies_at_pointer(tools, handles);
    double least = HANDLE_REACH;
    if (tools_hovered_node(tools))
        least = rn_min(least, pixels_from_pointer(tools, rn_position(tools_hovered_node(tools))));
    for (guint i = 0; i < handles->len; i++) {
        Handle handle = g_array_index(handles, Handle, i);
        if (pixels_from_pointer(tools, handle.position) < least) {
            least = pixels_from_pointer(tools, handle.position);
            nearest = handle;
        }
    }
    return nearest;
}

/* What a handle sets, if that is one number. */
static RnAttribute attribute_of(Handle handle) {
    return handle.kind == HANDLE_FACING           ? RN_FACING
           : handle.kind == HANDLE_PHASE          ? RN_PHASE
           : handle.kind == HANDLE_SWEEP          ? RN_LOOK_ANGLE
           : handle.element->kind == RN_KIND_LAMP ? RN_LAMP_RADIUS
                                                  : RN_SIGHT_RANGE;
}

static void sketch_reading(Tools *tools, Handle hot) {
    const RnGraph *graph = tools_graph(tools);
    if (hot.kind == HANDLE_FACING)
        sketch_caption(tools, "%.0f°", facing_of(tools, hot.element));
    else if (hot.kind == HANDLE_PHASE)
        sketch_caption(tools, _("Head start %g s"), rn_number(hot.element, RN_PHASE));
    else if (hot.kind == HANDLE_SWEEP)
        sketch_caption(tools, "%.0f°", camera_sweep(graph, hot.element).look);
    else if (hot.kind == HANDLE_RANGE)
        sketch_caption(tools, "%g",
                       hot.element->kind == RN_KIND_LAMP ? rn_number(hot.element, RN_LAMP_RADIUS)
                                                         : camera_sweep(graph, hot.element).range);
    else if (hot.kind == HANDLE_WIRE && tools->grip.dragging)
        sketch_wire(tools, hot.element);
}

void handles_sketch(Tools *tools) {
    Handle hot = tools->grip.down ? tools->grip.handle : handle_under_pointer(tools);
    list_handles(tools, tools->handles);
    for (guint i = 0; i < tools->handles->len; i++) {
        Handle *handle = &g_array_index(tools->handles, Handle, i);
        handle->hot = handle->element == hot.element && handle->kind == hot.kind &&
                      handle->index == hot.index;
        if (handle->kind == HANDLE_FACING || handle->kind == HANDLE_WIRE)
            sketch_line(tools, wire_anchor(handle->element), handle->position, OVERLAY_GUIDE);
    }
    if (hot.element && ronda_document_holds(tools->document, hot.element))
        sketch_reading(tools, hot);
}

void handle_start_drag(Tools *tools) {
    static const char *const labels[] = {
        [HANDLE_CORNER] = N_("Move Corner"), [HANDLE_EDGE] = N_("Insert Corner"),
        [HANDLE_FACING] = N_("Turn Node"),   [HANDLE_PHASE] = N_("Set Head Start"),
        [HANDLE_SWEEP] = N_("Set Sweep"),    [HANDLE_RANGE] = N_("Set Range"),
        [HANDLE_WIRE] = N_("Connect")};
    Handle *handle = &tools->grip.handle;
    tools_begin_step(tools, _(labels[handle->kind]));
    if (handle->kind == HANDLE_EDGE) {
        edit_insert_corner(tools->document, handle->element, handle->index, handle->position);
        handle->kind = HANDLE_CORNER;
        handle->index++;
    }
}

static RondaVector pointed_offset(const Tools *tools, const RondaElement *element) {
    Cutaway view = tools_view(tools);
    RondaPoint point =
        from_sheet(&view.orbit, tools->pointer.position, element_foot(&view, element));
    return rn_subtract(rn_on_plan(point), rn_position(element));
}

double pointed_facing(const Tools *tools, const RondaElement *element) {
    bool snapping = ronda_document_get_snapping(tools->document) && !tools->pointer.control;
    double step = tools->pointer.shift ? 45 : snapping ? FACING_STEP : 1;
    return rn_angle_wrap(step * round(rn_angle_of(pointed_offset(tools, element)) / step));
}

double pointed_distance(const Tools *tools, const RondaElement *element) {
    double scale = rn_level_scale(ronda_document_get_level(tools->document));
    return round_to_places(rn_length(pointed_offset(tools, element)), unit_places(scale));
}

static double pointed_number(const Tools *tools, Handle handle) {
    if (handle.kind == HANDLE_RANGE)
        return pointed_distance(tools, handle.element);
    double facing = pointed_facing(tools, handle.element);
    if (handle.kind == HANDLE_FACING)
        return facing;
    return round(2 * fabs(remainder(facing - rn_number(handle.element, RN_FACING), 360)));
}

void handle_drag(Tools *tools) {
    Handle handle = tools->grip.handle;
    RondaVector point = tools->pointer.position;
    /* The start of a line that passes over its end must not take that along, as a room's would. */
    if (handle.kind == HANDLE_CORNER && handle.index == 0)
        ronda_document_rewind(tools->document);
    if (handle.kind == HANDLE_CORNER)
        edit_move_corner(tools->document, handle.element, handle.index,
                         handle.element->kind == RN_KIND_GAP
                             ? tools_settle(tools, point, &handle.position)
                             : tools_settle_corner(tools, point, &handle.position).position);
    else if (handle.kind == HANDLE_PHASE)
        edit_set_phase_at(tools->document, handle.element, point,
                          tools->playback ? ronda_playback_get_tick(tools->playback) : 0);
    else if (handle.kind != HANDLE_WIRE)
        edit_set_number(tools->document, &handle.element, 1, attribute_of(handle),
                        pointed_number(tools, handle));
}

void handle_double_click(Tools *tools, Handle handle) {
    g_autoptr(GError) error = NULL;
    if (handle.kind == HANDLE_EDGE)
        edit_insert_corner(tools->document, handle.element, handle.index, handle.position);
    else if (handle.kind == HANDLE_WIRE)
        edit_unwire(tools->document, handle.element);
    else if (handle.kind != HANDLE_CORNER)
        edit_reset(tools->document, &handle.element, 1, attribute_of(handle));
    else if (!edit_remove_corner(tools->document, handle.element, handle.index, &error))
        ronda_document_notice(tools->document, "%s", error->message);
}

const char *handle_hint(HandleKind kind) {
    static const char *const hints[] = {
        [HANDLE_CORNER] = N_("Drag to move this corner. A double click removes it."),
        [HANDLE_EDGE] = N_("Drag to pull out a new corner."),
        [HANDLE_FACING] = N_("Drag to set where an enemy looks while it waits here."),
        [HANDLE_PHASE] = N_("Drag the enemy along its route to give it a head start."),
        [HANDLE_SWEEP] = N_("Drag to set how far the camera sweeps."),
        [HANDLE_RANGE] = N_("Drag to set how far it reaches."),
        [HANDLE_WIRE] = N_("Drag to the door, the lamp or the camera that it works. A double click "
                           "disconnects it."),
    };
    return _(hints[kind]);
}
