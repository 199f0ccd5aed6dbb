/* The table of tools, and what they all do alike: telling a drag from a click, and keeping the
 * undo step of a gesture. */
#include "level/units.h"
#include "tools/private.h"

enum {
    DRAG_THRESHOLD = 4, /* Pixels. */
};

const ToolRow tool_rows[TOOL_COUNT] = {
    [TOOL_SELECT] = {"select", N_("Select"), 'v', RN_KIND_FILE, &select_gestures,
                     N_("Click to select, or drag a box. Shift adds to the selection.")},
    [TOOL_ROUTE] = {"route", N_("Route"), 'r', RN_KIND_NODE, &route_gestures,
                    N_("Click to start a route, or click an open route to carry it on.")},
    [TOOL_NODE] = {"node", N_("Node"), 'n', RN_KIND_NODE, &place_gestures,
                   N_("Click to place a node, or click a link to insert one.")},
    [TOOL_SPAWN] = {"spawn", N_("Spawn"), 's', RN_KIND_NODE, &place_gestures,
                    N_("Click to place a spawn, or click a node to make it one.")},
    [TOOL_LINK] = {"link", N_("Link"), 'l', RN_KIND_FILE, &link_gestures,
                   N_("Drag from node to node to link them; with Shift, as a branch.")},
    [TOOL_ROOM] = {"room", N_("Room"), 'z', RN_KIND_WALL, &shape_gestures,
                   N_("Drag out a room, or click corner after corner. D then cuts a door."),
                   OUTLINE_CLOSED, SHELF_USUAL, furnish_room},
    [TOOL_WALL] = {"wall", N_("Wall"), 'w', RN_KIND_WALL, &shape_gestures,
                   N_("Click corner after corner for a wall, or drag for a solid block."),
                   OUTLINE_OPEN | OUTLINE_CLOSED},
    [TOOL_NOTE] = {"note", N_("Note"), 't', RN_KIND_NOTE, &place_gestures,
                   N_("Click to leave a note."), 0, SHELF_MORE},
    [TOOL_INTRUDER] = {"intruder", N_("Intruder"), 'i', RN_KIND_INTRUDER, &place_gestures,
                       N_("Click where the intruder starts."), 0, SHELF_STEALTH},
    [TOOL_GOAL] = {"goal", N_("Goal"), 'g', RN_KIND_GOAL, &place_gestures,
                   N_("Click to place a goal for the intruder."), 0, SHELF_STEALTH},
    [TOOL_DOOR] = {"door", N_("Door"), 'd', RN_KIND_DOOR, &shape_gestures,
                   N_("Drag across a doorway, or along a wall to cut one."),
                   OUTLINE_OPEN | OUTLINE_TWO_POINTS, SHELF_MORE},
    [TOOL_GAP] = {"gap", N_("Gap Link"), 'j', RN_KIND_GAP, &shape_gestures,
                  N_("Drag from where an enemy may jump to where it lands."),
                  OUTLINE_OPEN | OUTLINE_TWO_POINTS, SHELF_MORE},
    [TOOL_AREA] = {"area", N_("Area"), 'a', RN_KIND_AREA, &shape_gestures,
                   N_("Click corner after corner for an area, or drag for a rectangle."),
                   OUTLINE_CLOSED, SHELF_MORE},
    [TOOL_STRUCTURE] = {"structure", N_("Structure"), 'b', RN_KIND_STRUCTURE, &place_gestures,
                        N_("Click to place something for the player to defend."), 0, SHELF_MORE},
    [TOOL_GROUND] = {"ground", N_("Ground"), 'u', RN_KIND_AREA, &shape_gestures,
                     N_("Drag or click out a patch of ground, then give it a height or a rise."),
                     OUTLINE_CLOSED, SHELF_MORE, furnish_ground},
    [TOOL_WATER] = {"water", N_("Water"), 'q', RN_KIND_AREA, &shape_gestures,
                    N_("Drag or click out water, which only swimmers enter."), OUTLINE_CLOSED,
                    SHELF_MORE, furnish_water},
    [TOOL_LADDER] = {"ladder", N_("Ladder"), 'y', RN_KIND_AREA, &shape_gestures,
                     N_("Drag out a ladder: from floor to floor, or across a wall with a height."),
                     OUTLINE_CLOSED, SHELF_MORE, furnish_ladder},
    [TOOL_LIGHT] = {"light", N_("Dark or Lit Area"), 'm', RN_KIND_AREA, &shape_gestures,
                    N_("Drag or click out an area: dark in a bright level, and lit in a dark one."),
                    OUTLINE_CLOSED, SHELF_STEALTH, furnish_light},
    [TOOL_LAMP] = {"lamp", N_("Lamp"), 'o', RN_KIND_LAMP, &place_gestures,
                   N_("Click to place a lamp. Guards see further where it shines."), 0,
                   SHELF_STEALTH, furnish_lamp},
    [TOOL_COVER] = {"cover", N_("Low Cover"), 0, RN_KIND_WALL, &shape_gestures,
                    N_("Drag or click out a low wall, which hides whoever crouches behind it."),
                    OUTLINE_OPEN | OUTLINE_CLOSED, SHELF_STEALTH, furnish_cover},
    [TOOL_HIDING] = {"hiding", N_("Hiding Place"), 'p', RN_KIND_AREA, &shape_gestures,
                     N_("Drag or click out a place where nobody is seen, unless seen going in."),
                     OUTLINE_CLOSED, SHELF_STEALTH, furnish_hiding_place},
    [TOOL_LOUD] = {"loud", N_("Loud Floor"), 0, RN_KIND_AREA, &shape_gestures,
                   N_("Drag or click out a floor on which footsteps carry further."),
                   OUTLINE_CLOSED, SHELF_STEALTH, furnish_loud_floor},
    [TOOL_CAMERA] = {"camera", N_("Camera"), 'c', RN_KIND_NODE, &camera_gestures,
                     N_("Drag from where a camera hangs to as far as it looks."), 0, SHELF_STEALTH,
                     furnish_camera},
    [TOOL_KEY] = {"key", N_("Key"), 'e', RN_KIND_GOAL, &sender_gestures,
                  N_("Drag from where a key lies to the door that it opens."), 0, SHELF_STEALTH,
                  furnish_key},
    [TOOL_SWITCH] =
        {"switch", N_("Switch"), 'x', RN_KIND_AREA, &sender_gestures,
         N_("Drag from where a switch is to the door, the lamp or the camera that it works."), 0,
         SHELF_STEALTH, furnish_switch},
    [TOOL_EVIDENCE] =
        {"evidence", N_("Evidence"), 0, RN_KIND_FILE, &evidence_gestures,
         N_("Click a route to have its guards look into bodies and doors left open, or no longer."),
         0, SHELF_STEALTH},
};

static const Gestures *gestures_of(const Tools *tools) {
    return tool_rows[tools->current].gestures;
}

static void run(Tools *tools, void (*gesture)(Tools *)) {
    if (gesture)
        gesture(tools);
}

static void let_go(Tools *tools, void (*end_step)(RondaDocument *)) {
    Grip grip = tools->grip;
    tools->grip = (Grip){0};
    g_clear_pointer(&grip.movers, movers_free);
    if (grip.in_step && ronda_document_in_step(tools->document))
        end_step(tools->document);
}

static void forget_hover(Tools *tools) {
    tools->hover_known = false;
}

static void start_afresh(Tools *tools) {
    g_ptr_array_set_size(tools->chain, 0);
    g_array_set_size(tools->corners, 0);
    forget_hover(tools);
    let_go(tools, ronda_document_cancel);
}

Tools *tools_new(RondaDocument *document, RondaPlayback *playback) {
    Tools *tools = g_new(Tools, 1);
    *tools = (Tools){.document = g_object_ref(document),
                     .playback = playback ? g_object_ref(playback) : NULL,
                     .pointer.zoom = 1,
                     .chain = g_ptr_array_new(),
                     .corners = g_array_new(FALSE, FALSE, sizeof(RondaVector)),
                     .lines = g_array_new(FALSE, FALSE, sizeof(OverlayLine)),
                     .handles = g_array_new(FALSE, FALSE, sizeof(Handle))};
    g_signal_connect_swapped(document, "changed", G_CALLBACK(forget_hover), tools);
    g_signal_connect_swapped(document, "view-changed", G_CALLBACK(forget_hover), tools);
    return tools;
}

void tools_free(Tools *tools) {
    g_signal_handlers_disconnect_by_data(tools->document, tools);
    let_go(tools, ronda_document_cancel);
    g_free(tools->type_id);
    g_ptr_array_unref(tools->chain);
    g_array_unref(tools->corners);
    g_array_unref(tools->lines);
    g_array_unref(tools->handles);
    g_clear_object(&tools->playback);
    g_object_unref(tools->document);
    g_free(tools);
}

/* A shape lives only here until it is finished; a route is in the level already, and stays open. */
void tools_choose(Tools *tools, ToolId tool) {
    let_go(tools, ronda_document_commit);
    if (tools->corners->len)
        tools_finish(tools);
    start_afresh(tools);
    tools->current = tool;
}

ToolId tools_current(const Tools *tools) {
    return tools->current;
}

void tools_choose_type(Tools *tools, const RondaElement *type) {
    g_free(tools->type_id);
    tools->type_id = g_strdup(id_of(type));
    tools->type = type;
}

/* A shared type is another element each time that its file is read. */
const RondaElement *tools_type(const Tools *tools) {
    if (!tools->type || ronda_document_holds(tools->document, tools->type))
        return tools->type;
    return rn_level_find(ronda_document_get_level(tools->document), RN_KIND_ENEMY_TYPE,
                         tools->type_id);
}

static void point_at(Tools *tools, Pointer pointer) {
    if (!rn_same(pointer.position, tools->pointer.position) ||
        pointer.zoom != tools->pointer.zoom || !tools->present)
        forget_hover(tools);
    tools->pointer = pointer;
    tools->present = true;
}

void tools_press(Tools *tools, Pointer pointer) {
    let_go(tools, ronda_document_commit);
    point_at(tools, pointer);
    tools->grip = (Grip){.down = true, .start = pointer, .pick = tools_hover(tools)};
    run(tools, gestures_of(tools)->press);
}

void tools_double_click(Tools *tools, Pointer pointer) {
    let_go(tools, ronda_document_commit);
    point_at(tools, pointer);
    run(tools, gestures_of(tools)->double_click);
}

void tools_motion(Tools *tools, Pointer pointer) {
    point_at(tools, pointer);
    Grip *grip = &tools->grip;
    if (grip->down && !grip->dragging &&
        rn_distance(grip->start.position, pointer.position) * pointer.zoom >= DRAG_THRESHOLD) {
        grip->dragging = true;
        run(tools, gestures_of(tools)->start_drag);
    }
    if (grip->dragging)
        run(tools, gestures_of(tools)->drag);
    if (grip->in_step)
        ronda_document_publish(tools->document);
}

void tools_release(Tools *tools, Pointer pointer) {
    tools_motion(tools, pointer);
    if (tools->grip.down)
        run(tools, gestures_of(tools)->release);
    let_go(tools, ronda_document_commit);
}

void tools_leave(Tools *tools) {
    tools->present = tools->grip.down;
    forget_hover(tools);
}

bool tools_cancel(Tools *tools) {
    bool busy = tools->grip.down || tools_chain_end(tools) || tools->corners->len;
    start_afresh(tools);
    return busy;
}

bool tools_finish(Tools *tools) {
    return !tools->grip.down && gestures_of(tools)->finish && gestures_of(tools)->finish(tools);
}

bool tools_step_back(Tools *tools) {
    return !tools->grip.down && gestures_of(tools)->step_back &&
           gestures_of(tools)->step_back(tools);
}

void tools_nudge(Tools *tools, RondaVector direction, bool far) {
    bool by_cell = far || ronda_document_get_snapping(tools->document);
    double step = by_cell ? ronda_document_get_grid(tools->document)
                          : unit_step(rn_level_scale(ronda_document_get_level(tools->document)));
    if (!tools->grip.down)
        edit_move(tools->document, rn_scale(direction, step));
}

const char *tools_hint(Tools *tools) {
    const char *hint = gestures_of(tools)->hint ? gestures_of(tools)->hint(tools) : NULL;
    return hint ? hint : _(tool_rows[tools->current].hint);
}

const char *tools_cursor(Tools *tools) {
    return gestures_of(tools)->cursor ? gestures_of(tools)->cursor(tools) : "crosshair";
}

const Overlay *tools_overlay(Tools *tools, double zoom) {
    tools->pointer.zoom = zoom;
    tools->overlay = (Overlay){
        .box = RN_EMPTY_BOX, .pointing = tools->present, .pointer = tools->pointer.position};
    g_array_set_size(tools->lines, 0);
    g_array_set_size(tools->handles, 0);
    run(tools, gestures_of(tools)->sketch);
    tools->overlay.lines = (const OverlayLine *)tools->lines->data;
    tools->overlay.line_count = (int32_t)tools->lines->len;
    tools->overlay.handles = (const Handle *)tools->handles->data;
    tools->overlay.handle_count = (int32_t)tools->handles->len;
    return &tools->overlay;
}

void tools_begin_step(Tools *tools, const char *label) {
    ronda_document_begin(tools->document, label);
    tools->grip.in_step = true;
}

Pick tools_hover(Tools *tools) {
    if (!tools->present)
        return (Pick){.edge = RN_NONE};
    if (!tools->hover_known)
        tools->hover = pick_at(tools->document, tools->pointer);
    /* A tool that makes something makes it on the shown floor, whatever lies under that. */
    if (tools->hover.covered && tool_rows[tools->current].kind != RN_KIND_FILE)
        tools->hover = (Pick){.edge = RN_NONE};
    tools->hover_known = true;
    return tools->hover;
}

RondaElement *tools_hovered_node(Tools *tools) {
    Pick pick = tools_hover(tools);
    return pick.element && pick.element->kind == RN_KIND_NODE && !pick.link ? pick.element : NULL;
}

RondaElement *tools_chain_end(Tools *tools) {
    GPtrArray *chain = tools->chain;
    while (chain->len && !ronda_document_holds(tools->document, chain->pdata[chain->len - 1]))
        g_ptr_array_set_size(chain, (int)chain->len - 1);
    return chain->len ? chain->pdata[chain->len - 1] : NULL;
}
