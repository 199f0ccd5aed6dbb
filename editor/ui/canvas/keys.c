/* The keyboard: tools, the view, nudging, and a cursor that does all that the pointer can. */
#include "document/view.h"
#include "edit/links.h"
#include "ui/canvas/private.h"
#include "ui/keyboard.h"

#define KEY_ZOOM 1.25
#define CURSOR_STEP 12.0 /* Pixels: short enough to come within reach of any node. */
#define ORBIT_STEP 30.0  /* Pixels of a drag. */

static RondaElement *last_selected(RondaCanvas *self) {
    GPtrArray *selection = ronda_document_get_selection(self->document);
    return selection->len ? selection->pdata[selection->len - 1] : NULL;
}

static RondaVector place_of(RondaCanvas *self, const RondaElement *element) {
    Scene scene = canvas_scene(self);
    RnBox box = element ? scene_element_extent(&scene, element) : RN_EMPTY_BOX;
    return rn_box_is_empty(box) ? canvas_spot(self) : box_middle(box);
}

static void show_cursor_at(RondaCanvas *self, RondaVector place) {
    self->cursor = place;
    self->cursor_shown = true;
    canvas_keep_in_view(self, place);
}

static void hide_cursor(RondaCanvas *self) {
    canvas_release(self);
    self->cursor_shown = false;
    canvas_pointer_moved(self);
}

/* The axis of the level that runs most nearly some way on the screen. */
static RondaVector nearest_axis(const Orbit *orbit, RondaVector way) {
    way = way_on_plan(orbit, way);
    return fabs(way.x) > fabs(way.y) ? (RondaVector){copysign(1, way.x), 0}
                                     : (RondaVector){0, copysign(1, way.y)};
}

/* An arrow nudges the selection. With none, or with a tool that draws, it moves the cursor, or in
 * the 3D view orbits. */
static void arrow(RondaCanvas *self, RondaVector way, GdkModifierType held) {
    bool far = held & GDK_SHIFT_MASK;
    if (!self->cursor_shown && tools_current(self->tools) == TOOL_SELECT && last_selected(self)) {
        tools_nudge(self->tools, nearest_axis(&self->viewport.orbit, way), far);
        return;
    }
    if (!self->cursor_shown && ronda_canvas_is_tilted(self)) {
        canvas_orbit(self, canvas_pivot(self), rn_scale(way, ORBIT_STEP));
        return;
    }
    double step = (held & GDK_ALT_MASK ? 1 : CURSOR_STEP) / self->viewport.zoom;
    if (ronda_document_get_snapping(self->document)) {
        double grid = ronda_document_get_grid(self->document);
        step = grid * fmax(round(step / grid), 1);
    }
    RondaVector place = rn_add(canvas_spot(self), rn_scale(way, far ? 5 * step : step));
    self->modifiers = 0;
    show_cursor_at(self, ronda_document_snap(self->document, place));
}

static void go_to(RondaCanvas *self, RondaElement *element) {
    RondaVector place = place_of(self, element);
    if (!self->cursor_shown || tools_current(self->tools) == TOOL_SELECT) {
        if (!self->pressed)
            ronda_document_select_only(self->document, element);
    }
    if (self->cursor_shown)
        show_cursor_at(self, place);
    else
        canvas_keep_in_view(self, place);
}

/* The node under the cursor, or else the one selected last. */
static int32_t current_node(RondaCanvas *self, const RnGraph *graph) {
    RondaElement *selected = last_selected(self);
    bool elsewhere =
        self->cursor_shown && !(selected && rn_same(rn_position(selected), self->cursor));
    RondaElement *under = elsewhere ? pick_node(self->document, canvas_pointer(self)) : NULL;
    return rn_graph_index(graph, under ? under : selected);
}

static void step_through_routes(RondaCanvas *self, int way) {
    const RnGraph *graph = ronda_document_get_graph(self->document);
    int32_t node = current_node(self, graph);
    int32_t route = node != RN_NONE ? graph->nodes[node].route : way > 0 ? -1 : 0;
    for (int32_t i = 0; i < graph->route_count; i++) {
        route = (route + way + graph->route_count) % graph->route_count;
        RondaElement *first = graph->nodes[graph->routes[route].first].element;
        if (ronda_document_is_pickable(self->document, first)) {
            go_to(self, first);
            return;
        }
    }
}

static void step_along_route(RondaCanvas *self, int way) {
    const RnGraph *graph = ronda_document_get_graph(self->document);
    int32_t node = current_node(self, graph);
    if (node == RN_NONE) {
        step_through_routes(self, 1);
        return;
    }
    RondaElement *next = (way > 0 ? node_next : node_previous)(graph, graph->nodes[node].element);
    if (next && ronda_document_is_pickable(self->document, next))
        go_to(self, next);
}

static void click(RondaCanvas *self) {
    if (!self->pressed)
        canvas_press(self, false);
    canvas_release(self);
}

/* Each press backs out of one thing more. */
static bool escape(RondaCanvas *self) {
    if (tools_cancel(self->tools))
        canvas_release(self);
    else if (self->cursor_shown)
        hide_cursor(self);
    else if (tools_current(self->tools) != TOOL_SELECT)
        canvas_choose_tool(self, TOOL_SELECT);
    else if (last_selected(self))
        ronda_document_select_only(self->document, NULL);
    else
        return false;
    return true;
}

static void ask_for_menu(RondaCanvas *self) {
    RondaVector place = self->cursor_shown ? self->cursor : place_of(self, last_selected(self));
    canvas_keep_in_view(self, place);
    RondaVector pixel = to_screen(&self->viewport, place);
    g_signal_emit_by_name(self, "context-menu", pixel.x, pixel.y);
}

static bool press_for_cursor(RondaCanvas *self, guint key) {
    switch (key) {
    case GDK_KEY_k:
        if (self->cursor_shown)
            hide_cursor(self);
        else
            show_cursor_at(self, place_of(self, last_selected(self)));
        return true;
    case GDK_KEY_h:
        if (self->cursor_shown && self->pressed)
            canvas_release(self);
        else if (self->cursor_shown)
            canvas_press(self, false);
        return self->cursor_shown;
    case GDK_KEY_space:
        self->space_down = !self->cursor_shown;
        if (self->cursor_shown)
            click(self);
        return true;
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
        if (!tools_finish(self->tools) && self->cursor_shown)
            click(self);
        return true;
    default:
        return false;
    }
}

static bool press_for_view(RondaCanvas *self, guint key) {
    if (key == GDK_KEY_f)
        ronda_canvas_frame(self);
    else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
        ronda_canvas_zoom_by(self, KEY_ZOOM);
    else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
        ronda_canvas_zoom_by(self, 1 / KEY_ZOOM);
    else if (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright)
        step_along_route(self, key == GDK_KEY_bracketright ? 1 : -1);
    else if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down)
        step_through_routes(self, key == GDK_KEY_Page_Down ? 1 : -1);
    else
        return false;
    return true;
}

static bool press(RondaCanvas *self, guint key, GdkModifierType held) {
    static const RondaVector ways[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    bool focused = gtk_widget_is_focus(GTK_WIDGET(self)); /* Or else its tool bar is. */
    if (focused && key >= GDK_KEY_Left && key <= GDK_KEY_Down) {
        arrow(self, ways[key - GDK_KEY_Left], held);
        return true;
    }
    if (held & GDK_ALT_MASK)
        return false;
    for (ToolId tool = 0; tool < TOOL_COUNT; tool++) {
        if (tool_rows[tool].key && key == (guint)tool_rows[tool].key) {
            canvas_choose_tool(self, tool);
            return gtk_widget_grab_focus(GTK_WIDGET(self));
        }
    }
    if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && held & GDK_SHIFT_MASK)) {
        ask_for_menu(self);
        return true;
    }
    if (key == GDK_KEY_Escape)
        return escape(self);
    if (key == GDK_KEY_BackSpace)
        return tools_step_back(self->tools);
    return press_for_view(self, key) || (focused && press_for_cursor(self, key));
}

/* Shift and Ctrl change a gesture at once, without waiting for the pointer to move. */
static void follow_modifier(RondaCanvas *self, guint key, GdkModifierType held, bool down) {
    GdkModifierType mask = key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R       ? GDK_SHIFT_MASK
                           : key == GDK_KEY_Control_L || key == GDK_KEY_Control_R ? GDK_CONTROL_MASK
                                                                                  : 0;
    self->modifiers = down ? held | mask : held & ~mask;
    if (mask && !self->cursor_shown)
        canvas_pointer_moved(self);
}

static gboolean on_key_press(RondaCanvas *self, guint key, guint code G_GNUC_UNUSED,
                             GdkModifierType held, GtkEventController *keys) {
    follow_modifier(self, key, held, true);
    if (held & (GDK_CONTROL_MASK | GDK_SUPER_MASK) || !press(self, key_as_shortcut(keys), held))
        return GDK_EVENT_PROPAGATE;
    canvas_refresh(self);
    return GDK_EVENT_STOP;
}

static void let_go_of_space(RondaCanvas *self) {
    self->space_down = false;
    canvas_refresh(self);
}

static void on_key_release(RondaCanvas *self, guint key, guint code G_GNUC_UNUSED,
                           GdkModifierType held) {
    follow_modifier(self, key, held, false);
    if (key == GDK_KEY_space)
        let_go_of_space(self);
}

/* A drag that the keyboard holds would otherwise keep its undo step open. */
static void on_focus_leave(RondaCanvas *self) {
    if (self->cursor_shown)
        canvas_release(self);
    let_go_of_space(self);
}

void canvas_add_key_input(RondaCanvas *self) {
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_press), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_release), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
}
