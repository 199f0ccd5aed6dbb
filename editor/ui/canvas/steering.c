/* The canvas in lively play: steering the intruder, and choosing an enemy to watch. These come
 * before the tools, which get no key or click that is taken here. */
#include "base/i18n.h"
#include "document/view.h"
#include "ui/canvas/private.h"
#include "ui/keyboard.h"

enum {
    PICK_REACH = 6,    /* Pixels round an enemy. */
    REPEAT_TICKS = 12, /* Between the deeds of a key that is held down. */
    OVERSHOOT = 24,    /* Pixels past the level's edge that a following view may show. */
};

#define FOLLOWING_ZONE 0.3  /* Of the view, at each edge. */
#define FOLLOWING_EASE 0.12 /* Of the way that is left, in each tick. */

/* Letters go by their places, so that they lie under the hand on any layout. These are the keycodes
 * that X11 and Wayland give the keys which have these names on an American keyboard. */
enum {
    AT_W = 25,
    AT_E = 26,
    AT_T = 28,
    AT_P = 33,
    AT_A = 38,
    AT_S = 39,
    AT_D = 40,
    AT_F = 41,
    AT_G = 42,
    AT_H = 43,
    AT_X = 53,
    AT_C = 54,
    AT_SPACE = 65,
};

static const struct {
    guint code;
    guint arrow;
    RondaVector way;
} walking_keys[] = {
    {AT_W, GDK_KEY_Up, {0, -1}},
    {AT_A, GDK_KEY_Left, {-1, 0}},
    {AT_S, GDK_KEY_Down, {0, 1}},
    {AT_D, GDK_KEY_Right, {1, 0}},
};

/* Translators: each is a verb, which the legend on the canvas shows after its key. */
static const struct {
    guint code;
    const char *label;
} deed_keys[] = {
    [DEED_NOISE] = {AT_SPACE, NC_("deed", "make a noise")},
    [DEED_STRIKE] = {AT_E, NC_("deed", "strike")},
    [DEED_SHOOT] = {AT_F, NC_("deed", "shoot")},
    [DEED_GRENADE] = {AT_G, NC_("deed", "throw a grenade")},
    [DEED_HEAL] = {AT_H, NC_("deed", "heal")},
    [DEED_DUMMY] = {AT_P, NC_("deed", "place a dummy")},
    [DEED_THROW] = {AT_T, NC_("deed", "throw a noise")},
    [DEED_JUMP] = {AT_SPACE, NC_("deed", "jump")},
    [DEED_CROSS] = {AT_X, NC_("deed", "cross a gap link")},
};

/* From the side, Space jumps. */
static bool has_key(RondaCanvas *self, Deed deed) {
    const RondaLevel *level = ronda_document_get_level(self->document);
    if (deed == DEED_NOISE || deed == DEED_JUMP)
        return rn_is_side_view(level) == (deed == DEED_JUMP);
    return deed != DEED_CROSS || rn_level_first(level, RN_KIND_GAP);
}

/* A key's bit among those that are down: two for each way, its letter's and its arrow's. 0 for a
 * key that does not walk. */
static guint walking_bit(guint key, guint code) {
    for (int i = 0; i < RN_COUNT(walking_keys); i++)
        if (code == walking_keys[i].code || key == walking_keys[i].arrow)
            return (code == walking_keys[i].code ? 1U : 2U) << 2 * i;
    return 0;
}

static void add_to_legend(GString *legend, const char *key, const char *label, const char *after) {
    g_autofree char *part = g_markup_printf_escaped("<b>%s</b> %s", key, label);
    g_autoptr(GString) unbroken = g_string_new(part);
    g_string_replace(unbroken, " ", "\u00A0", 0);
    g_string_append_printf(legend, "%s%s", unbroken->str, after);
}

static const char gap[] = "\u2003";

static void add_deed(RondaCanvas *self, GString *legend, Deed deed, const char *after) {
    g_autofree char *key =
        key_label_at(gtk_widget_get_display(GTK_WIDGET(self)), deed_keys[deed].code);
    if (has_key(self, deed))
        add_to_legend(legend, key, g_dpgettext2(GETTEXT_PACKAGE, "deed", deed_keys[deed].label),
                      after);
}

/* Sneaking first, and then fighting. */
static char *legend_new(RondaCanvas *self) {
    GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(self));
    GString *legend = g_string_new(NULL);
    g_autoptr(GString) letters = g_string_new(NULL);
    for (int i = 0; i < RN_COUNT(walking_keys); i++) {
        g_autofree char *letter = key_label_at(display, walking_keys[i].code);
        g_string_append(letters, letter);
    }
    /* Translators: %s is four keys, such as WASD. */
    g_autofree char *ways = g_strdup_printf(_("%s, arrows or pointer"), letters->str);
    add_to_legend(legend, ways, C_("deed", "move"), gap);
    add_deed(self, legend, DEED_JUMP, gap);
    g_autofree char *crouch = key_label_at(display, AT_C);
    add_to_legend(legend, crouch, C_("deed", "crouch"), gap);
    add_deed(self, legend, DEED_CROSS, gap);
    add_deed(self, legend, DEED_NOISE, gap);
    add_deed(self, legend, DEED_THROW, gap);
    for (Deed deed = DEED_STRIKE; deed <= DEED_DUMMY; deed++)
        add_deed(self, legend, deed, gap);
    add_to_legend(legend, _("Esc"), C_("deed", "stop"), "");
    return g_string_free(legend, FALSE);
}

static RondaPoint pointed_ground(RondaCanvas *self) {
    return canvas_ground(self, to_level(&self->viewport, self->pointer));
}

static void set_course(RondaCanvas *self) {
    Course course = {.seeks = self->steering.by_pointer,
                     .place = rn_on_plan(pointed_ground(self)),
                     .crouches = self->steering.crouches};
    for (int i = 0; i < RN_COUNT(walking_keys); i++)
        if (self->steering.keys_down & 3U << 2 * i)
            course.way = rn_add(course.way, walking_keys[i].way);
    course.way = way_on_plan(&self->viewport.orbit, course.way);
    ronda_playback_steer(self->playback, course);
}

static void let_go(RondaCanvas *self) {
    self->steering.keys_down = 0;
    self->steering.deed_key = 0;
    self->steering.by_pointer = false;
    set_course(self);
}

/* Moving again is what ends a pause. */
static void set_off(RondaCanvas *self) {
    set_course(self);
    ronda_playback_set_playing(self->playback, TRUE);
}

static void act(RondaCanvas *self, Deed deed) {
    int64_t tick = ronda_playback_get_tick(self->playback);
    bool held = self->steering.deed_key == deed_keys[deed].code;
    bool repeats = deed != DEED_DUMMY && deed != DEED_THROW && deed != DEED_CROSS;
    if (held && (!repeats || tick < self->steering.deed_tick + REPEAT_TICKS))
        return;
    self->steering.deed_key = deed_keys[deed].code;
    self->steering.deed_tick = tick;
    RondaPoint aim = pointed_ground(self);
    ronda_playback_act(self->playback, deed, self->pointer_inside ? &aim : NULL);
    if (deed == DEED_JUMP || deed == DEED_CROSS)
        set_off(self);
}

static void switch_stance(RondaCanvas *self) {
    if (self->steering.deed_key == AT_C)
        return;
    self->steering.deed_key = AT_C;
    self->steering.crouches = !self->steering.crouches;
    set_off(self);
}

static bool is_plain(GdkModifierType held) {
    return !(held & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK));
}

static gboolean on_key_press(RondaCanvas *self, guint key, guint code, GdkModifierType held) {
    if (!ronda_playback_is_steering(self->playback) || !gtk_widget_is_focus(GTK_WIDGET(self)) ||
        !is_plain(held))
        return GDK_EVENT_PROPAGATE;
    guint bit = walking_bit(key, code);
    if (bit & ~self->steering.keys_down) {
        self->steering.keys_down |= bit;
        set_off(self);
    }
    if (code == AT_C)
        switch_stance(self);
    if (bit || code == AT_C)
        return GDK_EVENT_STOP;
    for (Deed deed = 0; deed < RN_COUNT(deed_keys); deed++) {
        if (code == deed_keys[deed].code && has_key(self, deed)) {
            act(self, deed);
            return GDK_EVENT_STOP;
        }
    }
    if (key == GDK_KEY_Escape)
        ronda_playback_set_steering(self->playback, FALSE);
    /* A finger that slips must not pick a tool, nor edit the level. */
    return key == GDK_KEY_Escape || key == GDK_KEY_Delete || key == GDK_KEY_BackSpace ||
           g_unichar_isalpha(gdk_keyval_to_unicode(key));
}

gboolean ronda_canvas_take_stray_key(RondaCanvas *self, guint code, GdkModifierType held) {
    return ronda_playback_is_steering(self->playback) && walking_bit(0, code) && is_plain(held) &&
           gtk_widget_grab_focus(GTK_WIDGET(self)) && on_key_press(self, 0, code, held);
}

static void on_key_release(RondaCanvas *self, guint key, guint code) {
    self->steering.keys_down &= ~walking_bit(key, code);
    if (code == self->steering.deed_key)
        self->steering.deed_key = 0;
    set_course(self);
}

/* Nodes lie under enemies all the time, and stay within reach of the tools until play begins. */
static bool watch_enemy_at(RondaCanvas *self, RondaVector pixel) {
    RondaPlayback *playback = self->playback;
    if (tools_current(self->tools) != TOOL_SELECT || self->space_down ||
        !ronda_playback_is_active(playback) || !ronda_playback_is_lively(playback))
        return false;
    const RondaWorld *world = ronda_playback_get_world(playback);
    Cutaway view = canvas_cutaway(self);
    RondaEnemy enemy = world ? enemy_near(world, &view, to_level(&self->viewport, pixel),
                                          PICK_REACH / self->viewport.zoom)
                             : (RondaEnemy){0};
    if (enemy.generation)
        ronda_playback_watch(playback, enemy);
    return enemy.generation;
}

static void on_drag_begin(GtkGesture *gesture, double x, double y, RondaCanvas *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    bool on_level = gtk_widget_pick(widget, x, y, GTK_PICK_DEFAULT) == widget;
    bool watches = on_level && watch_enemy_at(self, (RondaVector){x, y});
    bool steers = on_level && !watches && ronda_playback_is_steering(self->playback);
    gtk_gesture_set_state(gesture, watches || steers ? GTK_EVENT_SEQUENCE_CLAIMED
                                                     : GTK_EVENT_SEQUENCE_DENIED);
    if (watches || steers)
        gtk_widget_grab_focus(widget);
    if (steers) {
        self->pointer = (RondaVector){x, y};
        self->steering.by_pointer = true;
        set_off(self);
    }
}

static void on_drag(GtkGesture *gesture, double right G_GNUC_UNUSED, double down G_GNUC_UNUSED,
                    RondaCanvas *self) {
    gtk_gesture_get_bounding_box_center(gesture, &self->pointer.x, &self->pointer.y);
    set_course(self);
}

static void on_drag_end(RondaCanvas *self) {
    self->steering.by_pointer = false;
    set_course(self);
}

/* When the intruder crosses to another layer, that becomes the chosen one. */
static void follow_layer(RondaCanvas *self, const char *layer) {
    const char *before = self->steering.layer;
    self->steering.layer = g_intern_string(layer);
    if (before && before != self->steering.layer)
        ronda_document_set_layer(self->document, layer);
}

/* How far to pan along one axis of a view of some size. It keeps `at` out of the zones at the
 * edges, but only to show more of the level, which lies from `least` to `most`. It glides unless
 * `at` is far out of sight. */
static double following_step(double at, double least, double most, double size) {
    double wanted = rn_clamp(at, size * FOLLOWING_ZONE, size * (1 - FOLLOWING_ZONE)) - at;
    double step = rn_clamp(wanted, rn_min(0, size - OVERSHOOT - rn_max(most, at)),
                           rn_max(0, OVERSHOOT - rn_min(least, at)));
    bool hides_some = step > 0 ? rn_min(least, at) < 0 : rn_max(most, at) > size;
    return !hides_some ? 0 : at < -size / 4 || at > size * 1.25 ? step : step * FOLLOWING_EASE;
}

/* The cut follows the intruder, and so does the view. */
static void follow_intruder(RondaCanvas *self) {
    RondaPlayer intruder;
    const RondaWorld *world = ronda_playback_is_steering(self->playback)
                                  ? ronda_playback_get_world(self->playback)
                                  : NULL;
    if (!world || !intruder_find(world, &intruder) || self->panning)
        return;
    RondaPoint feet = rn_point(intruder.position, intruder.z);
    canvas_show_point(self, feet);
    follow_layer(self, intruder.layer);
    /* What is under the legend is not in view. */
    graphene_rect_t legend;
    bool covers = gtk_widget_compute_bounds(self->steering.legend, GTK_WIDGET(self), &legend) &&
                  legend.size.height > 0 && legend.origin.y > 0;
    RondaVector size = {self->viewport.width,
                        covers ? (double)legend.origin.y : self->viewport.height};
    RnBox level = box_to_screen(&self->viewport, self->steering.extent);
    RondaVector at = to_screen(&self->viewport, to_sheet(&self->viewport.orbit, feet));
    RondaVector step = {following_step(at.x, level.least.x, level.most.x, size.x),
                        following_step(at.y, level.least.y, level.most.y, size.y)};
    if (rn_length(step) >= 0.25)
        canvas_pan(self, step);
    set_course(self);
}

static void on_steering(RondaCanvas *self) {
    bool steering = ronda_playback_is_steering(self->playback);
    if (steering) {
        ronda_canvas_cancel(self);
        canvas_choose_tool(self, TOOL_SELECT);
        self->cursor_shown = false;
        self->steering.crouches = false;
        self->steering.layer = NULL;
        Scene scene = canvas_scene(self);
        self->steering.extent = scene_extent(&scene);
        g_autofree char *legend = legend_new(self);
        gtk_label_set_markup(GTK_LABEL(self->steering.legend), legend);
        gtk_widget_grab_focus(GTK_WIDGET(self));
    }
    let_go(self);
    gtk_widget_set_visible(self->steering.legend, steering);
    canvas_show_tools(self, !steering);
    canvas_refresh(self);
}

static void on_tool(RondaCanvas *self) {
    if (tools_current(self->tools) != TOOL_SELECT)
        ronda_playback_set_steering(self->playback, FALSE);
}

void canvas_add_steering(RondaCanvas *self) {
    GtkWidget *widget = GTK_WIDGET(self);
    self->steering.legend =
        g_object_new(GTK_TYPE_LABEL, "use-markup", TRUE, "visible", FALSE, "halign",
                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target", FALSE, "wrap", TRUE,
                     "max-width-chars", 70, "justify", GTK_JUSTIFY_CENTER, NULL);
    gtk_widget_add_css_class(self->steering.legend, "hint");
    gtk_widget_set_parent(self->steering.legend, widget);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_press), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_release), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(let_go), self);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(drag), GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(widget, keys);
    gtk_widget_add_controller(widget, focus);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    g_signal_connect_swapped(self->playback, "notify::steering", G_CALLBACK(on_steering), self);
    g_signal_connect_swapped(self->playback, "ticked", G_CALLBACK(follow_intruder), self);
    g_signal_connect(self, "notify::tool", G_CALLBACK(on_tool), NULL);
}
