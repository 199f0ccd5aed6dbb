/* The mouse, the touchpad and the touch screen: the first button works the tools, and the rest
 * moves the view or asks for a menu. */
#include "ui/canvas/private.h"

#define WHEEL_ZOOM 1.2  /* For each notch. */
#define NOTCH 48.0      /* Pixels of smooth scrolling that count as one. */
#define CLICK_REACH 4.0 /* Pixels. A shorter drag is a click. */

Pointer canvas_pointer(RondaCanvas *self) {
    Viewport viewport = ronda_canvas_get_viewport(self);
    return (Pointer){
        .position = self->cursor_shown ? self->cursor : to_level(&viewport, self->pointer),
        .zoom = viewport.zoom,
        .shift = self->modifiers & GDK_SHIFT_MASK,
        .control = self->modifiers & GDK_CONTROL_MASK,
        .orbit = viewport.orbit,
    };
}

RondaVector canvas_spot(RondaCanvas *self) {
    if (self->cursor_shown || self->pointer_inside)
        return canvas_pointer(self).position;
    return to_level(&self->viewport, box_middle(viewport_area(&self->viewport)));
}

RondaPoint canvas_ground(RondaCanvas *self, RondaVector spot) {
    if (!ronda_document_get_level(self->document)->triangles)
        return rn_point(spot, 0);
    Cutaway view = canvas_cutaway(self);
    return cutaway_ground(&view, spot);
}

RondaVector ronda_canvas_get_place(RondaCanvas *self) {
    return rn_on_plan(canvas_ground(self, canvas_spot(self)));
}

gboolean ronda_canvas_get_height(RondaCanvas *self, double *z) {
    *z = canvas_ground(self, canvas_pointer(self).position).z;
    return ronda_document_get_level(self->document)->triangles != NULL;
}

void canvas_pointer_moved(RondaCanvas *self) {
    if (self->pressed || self->cursor_shown ||
        (self->pointer_inside && !self->panning && !self->orbiting))
        tools_motion(self->tools, canvas_pointer(self));
    else
        tools_leave(self->tools);
    g_object_notify(G_OBJECT(self), "pointer-x");
    g_object_notify(G_OBJECT(self), "pointer-y");
    canvas_refresh(self);
}

void canvas_press(RondaCanvas *self, bool twice) {
    self->pressed = true;
    self->fitted = false;
    (twice ? tools_double_click : tools_press)(self->tools, canvas_pointer(self));
    canvas_refresh(self);
}

void canvas_release(RondaCanvas *self) {
    if (self->pressed) {
        self->pressed = false;
        tools_release(self->tools, canvas_pointer(self));
    }
    canvas_refresh(self);
}

/* Takes the pointer's place and the held keys from the event that a controller is handling. */
static void track(RondaCanvas *self, gpointer controller, RondaVector pixel) {
    self->pointer = pixel;
    self->pointer_inside =
        gtk_widget_pick(GTK_WIDGET(self), pixel.x, pixel.y, GTK_PICK_DEFAULT) == GTK_WIDGET(self);
    self->modifiers = gtk_event_controller_get_current_event_state(controller);
}

static void move_to(RondaCanvas *self, gpointer controller, RondaVector pixel) {
    RondaVector step = rn_subtract(pixel, self->pointer);
    /* GTK also reports a pointer at rest, which must not take over from the keyboard's cursor. */
    if (self->pointer_inside && rn_length(step) < 0.01)
        return;
    self->cursor_shown &= !self->pointer_inside;
    track(self, controller, pixel);
    if (self->panning)
        canvas_pan(self, step);
    else if (self->orbiting)
        canvas_orbit(self, self->pivot, step);
    else
        canvas_pointer_moved(self);
}

static void on_motion(GtkEventController *controller, double x, double y, RondaCanvas *self) {
    move_to(self, controller, (RondaVector){x, y});
}

static void on_leave(RondaCanvas *self) {
    self->pointer_inside = false;
    canvas_pointer_moved(self);
}

/* A click on something that is already selected keeps the whole selection, for the menu. */
static void ask_for_menu(RondaCanvas *self) {
    if (tools_cancel(self->tools)) {
        canvas_release(self);
        return;
    }
    RondaElement *element = pick_at(self->document, canvas_pointer(self)).element;
    if (!element || !ronda_document_is_selected(self->document, element))
        ronda_document_select_only(self->document, element);
    g_signal_emit_by_name(self, "context-menu", self->pointer.x, self->pointer.y);
}

/* In the 3D view, a drag moves the view unless it takes hold of something. With a tool that makes
 * things, Alt must be held. */
static bool grabs_view(RondaCanvas *self) {
    if (!ronda_canvas_is_tilted(self) || self->modifiers & GDK_ALT_MASK)
        return ronda_canvas_is_tilted(self);
    return tools_current(self->tools) == TOOL_SELECT &&
           !pick_at(self->document, canvas_pointer(self)).element;
}

static void on_press(GtkGestureSingle *gesture, int count, double x, double y, RondaCanvas *self) {
    track(self, gesture, (RondaVector){x, y});
    if (!self->pointer_inside)
        return;
    self->cursor_shown = false;
    gtk_widget_grab_focus(GTK_WIDGET(self));
    guint button = gtk_gesture_single_get_current_button(gesture);
    if (gdk_event_triggers_context_menu(
            gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(gesture)))) {
        ask_for_menu(self);
    } else if (button == GDK_BUTTON_MIDDLE || self->space_down) {
        self->panning = true;
        canvas_pointer_moved(self);
    } else if (button == GDK_BUTTON_PRIMARY && !self->pressed && grabs_view(self)) {
        self->panning = self->modifiers & GDK_SHIFT_MASK;
        self->orbiting = !self->panning;
        self->pivot = canvas_pivot(self);
        self->pressed_at = self->pointer;
        canvas_pointer_moved(self);
    } else if (button == GDK_BUTTON_PRIMARY && !self->pressed) {
        canvas_press(self, count == 2);
    }
}

/* A finger has no motion but this. */
static void on_drag(GtkGestureDrag *gesture, double right, double down, RondaCanvas *self) {
    RondaVector start;
    if (gtk_gesture_drag_get_start_point(gesture, &start.x, &start.y))
        move_to(self, gesture, rn_add(start, (RondaVector){right, down}));
}

static void on_drag_end(RondaCanvas *self) {
    if (self->orbiting && rn_distance(self->pressed_at, self->pointer) < CLICK_REACH)
        ronda_document_select_only(self->document, NULL);
    self->panning = false;
    self->orbiting = false;
    canvas_release(self);
}

static void on_drag_cancel(RondaCanvas *self) {
    if (self->pressed)
        ronda_canvas_cancel(self);
}

static gboolean on_scroll(GtkEventControllerScroll *controller, double right, double down,
                          RondaCanvas *self) {
    GdkModifierType held =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(controller));
    bool wheel = gtk_event_controller_scroll_get_unit(controller) == GDK_SCROLL_UNIT_WHEEL;
    RondaVector pixels = rn_scale((RondaVector){right, down}, wheel ? -NOTCH : -1);
    if (wheel && held & GDK_SHIFT_MASK)
        canvas_pan(self, (RondaVector){pixels.y, pixels.x});
    else if (held & GDK_CONTROL_MASK || (wheel && down != 0))
        canvas_zoom_at(self, self->pointer,
                       self->viewport.zoom * pow(WHEEL_ZOOM, pixels.y / NOTCH));
    else
        canvas_pan(self, pixels);
    return TRUE;
}

static void on_pinch_begin(GtkGesture *gesture, GdkEventSequence *sequence G_GNUC_UNUSED,
                           RondaCanvas *self) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_CLAIMED);
    self->pinch_zoom = self->viewport.zoom;
    gtk_gesture_get_bounding_box_center(gesture, &self->pointer.x, &self->pointer.y);
}

static void on_pinch(GtkGesture *gesture, double scale, RondaCanvas *self) {
    RondaVector before = self->pointer;
    gtk_gesture_get_bounding_box_center(gesture, &self->pointer.x, &self->pointer.y);
    canvas_pan(self, rn_subtract(self->pointer, before));
    canvas_zoom_at(self, self->pointer, self->pinch_zoom * scale);
}

void canvas_add_pointer_input(RondaCanvas *self) {
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    /* The click counts presses; the drag follows one to its end, however far it goes. */
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), 0);
    g_signal_connect(click, "pressed", G_CALLBACK(on_press), self);
    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);

    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);
    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), self);

    const gpointer controllers[] = {motion, click, drag, scroll, pinch};
    for (int i = 0; i < RN_COUNT(controllers); i++)
        gtk_widget_add_controller(GTK_WIDGET(self), controllers[i]);
}
