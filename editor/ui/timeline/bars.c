/* One enemy's waits and walks as bars along time. */
#include "ui/timeline/bars.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "level/timing.h"
#include "ui/look.h"
#include "ui/panels/numbers.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"

enum {
    WAIT_STEP = RONDA_TICKS_PER_SECOND / 10,
    SHORTEST_LENGTH = 45 * WAIT_STEP,
};

static const double margin = 4;    /* Above and below the bars. */
static const double reach = 6;     /* Of a handle. */
static const double narrowest = 6; /* Legs closer together than this are drawn as one walk. */

struct _RondaBars {
    RondaStrip parent;
    Timetable timetable;
    bool varies;
    RondaElement *node; /* The selected one. */
    int32_t current;    /* Its leg, and the one whose handle is under the pointer; or RN_NONE. */
    int32_t pointed;
    Leg dragged; /* As it was at the press. */
};

G_DEFINE_FINAL_TYPE(RondaBars, ronda_bars, RONDA_TYPE_STRIP)

static int32_t leg_of(const Timetable *timetable, const RondaElement *node) {
    for (int32_t i = 0; i < timetable->count; i++)
        if (timetable->legs[i].node == node)
            return i;
    return RN_NONE;
}

static RondaElement *last_selected_node(RondaDocument *document) {
    const GPtrArray *selection = ronda_document_get_selection(document);
    for (guint i = selection->len; i-- > 0;)
        for (RondaElement *element = selection->pdata[i]; element; element = element->parent)
            if (element->kind == RN_KIND_NODE)
                return element;
    return NULL;
}

static void describe(RondaBars *self) {
    const Leg *leg = self->current == RN_NONE ? NULL : &self->timetable.legs[self->current];
    double wait = leg ? seconds_for_ticks(leg->wait) : 0;
    g_autofree char *seconds = number_text(wait);
    /* Translators: a node's id, and its wait in seconds. */
    g_autofree char *text =
        leg ? g_strdup_printf(_("%s · %s s"),
                              name_of(ronda_document_get_names(panel_document(self)), leg->node),
                              seconds)
            : g_strdup("");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, wait,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
}

void ronda_bars_refresh(RondaBars *self) {
    RondaDocument *document = panel_document(self);
    const RnGraph *graph = ronda_document_get_graph(document);
    RondaElement *node = last_selected_node(document);
    if (rn_graph_index(graph, node) == RN_NONE)
        node = NULL;

    /* Picking a bar, even another spawn's, keeps the same enemy's timetable in view. */
    RondaElement *spawn = self->timetable.count ? self->timetable.legs[0].node : NULL;
    bool keeps =
        node == self->node && rn_graph_index(graph, spawn) != RN_NONE && rn_flag(spawn, RN_SPAWN);
    timetable_clear(&self->timetable);
    if (node)
        self->timetable = timetable_for(graph, keeps ? spawn : route_spawn(graph, node));
    if (node && leg_of(&self->timetable, node) == RN_NONE) {
        timetable_clear(&self->timetable);
        self->timetable = timetable_for(graph, node);
    }
    self->node = node;
    self->varies = node && graph->routes[graph->nodes[rn_graph_index(graph, node)].route].varies;
    self->current = leg_of(&self->timetable, node);
    describe(self);
    strip_show(self, MAX(SHORTEST_LENGTH, timetable_length(&self->timetable)));
}

const Timetable *ronda_bars_get_timetable(RondaBars *self) {
    return &self->timetable;
}

bool ronda_bars_vary(RondaBars *self) {
    return self->varies;
}

/* Drawing. */

static int height_of(RondaBars *self) {
    return gtk_widget_get_height(GTK_WIDGET(self));
}

static double handle_x(RondaBars *self, int32_t leg) {
    return strip_x(self, self->timetable.legs[leg].start + self->timetable.legs[leg].wait);
}

static void fill_bar(RondaBars *self, GtkSnapshot *snapshot, Colour colour, double left,
                     double right) {
    if (right - left >= 1)
        snapshot_fill(snapshot, colour, left, right, margin, height_of(self) - margin);
}

static bool write_between(RondaBars *self, GtkSnapshot *snapshot, PangoLayout *layout,
                          const char *text, Colour colour, double left, double right) {
    return snapshot_write(snapshot, layout, text, colour, left, right, height_of(self) / 2.0);
}

/* The node's id goes on its wait if there is room, and otherwise on the walk from it. */
static void draw_leg(RondaBars *self, GtkSnapshot *snapshot, PangoLayout *layout, int32_t index) {
    const Palette *palette = look_palette();
    const Leg *leg = &self->timetable.legs[index];
    double left = strip_x(self, leg->start);
    double middle = handle_x(self, index);
    double right = strip_x(self, leg->start + leg->wait + leg->travel);
    Colour colour = rn_flag(leg->node, RN_SPAWN) ? palette->spawn : palette->node;
    if (leg->wait)
        fill_bar(self, snapshot, colour, left, middle + 2);
    if (index == self->current)
        snapshot_fill(snapshot, palette->selection, left - 2, MAX(right, middle + 2),
                      height_of(self) - 3, height_of(self) - 1);

    double grip = index == self->pointed ? 3 : 2;
    snapshot_fill(snapshot, colour_mix(colour, palette->outline, 0.25), middle - grip,
                  middle + grip, margin - grip + 1, height_of(self) - margin + grip - 2);

    const char *id = name_of(ronda_document_get_names(panel_document(self)), leg->node);
    g_autofree char *seconds = seconds_text(leg->wait);
    /* Translators: a node's id, and its wait in seconds. */
    g_autofree char *text = leg->wait ? g_strdup_printf(_("%s · %s s"), id, seconds) : g_strdup(id);
    if (!write_between(self, snapshot, layout, text, light_palette.text, left, middle) &&
        !write_between(self, snapshot, layout, text, palette->text, middle, right) &&
        !write_between(self, snapshot, layout, id, light_palette.text, left, middle))
        write_between(self, snapshot, layout, id, palette->text, middle, right);
}

static void draw(RondaStrip *strip, GtkSnapshot *snapshot, PangoLayout *layout) {
    RondaBars *self = RONDA_BARS(strip);
    const Timetable *timetable = &self->timetable;
    double start = strip_x(self, 0);
    double end = strip_x(self, timetable_length(timetable));
    double lap_start = timetable->lap ? strip_x(self, timetable->lead_in) : end;
    fill_bar(self, snapshot, colour_fade(look_palette()->dim_text, 0.26), start, lap_start);
    fill_bar(self, snapshot, colour_fade(look_palette()->routes[2], 0.26), lap_start, end);

    double drawn = -narrowest;
    for (int32_t i = 0; i < timetable->count; i++) {
        double x = handle_x(self, i);
        if (x - drawn >= narrowest || i == self->current) {
            draw_leg(self, snapshot, layout, i);
            drawn = x;
        }
    }
}

/* Chance decides where an enemy is on a route that varies, so that has no playhead. */
static int64_t playhead(RondaStrip *strip) {
    RondaBars *self = RONDA_BARS(strip);
    const Timetable *timetable = &self->timetable;
    if (!timetable->count || self->varies)
        return RN_NONE;
    int64_t clock = ronda_playback_get_tick(panel_playback(self)) +
                    rn_wait_ticks(rn_number(timetable->legs[0].node, RN_PHASE));
    return MIN(timetable_fold(timetable, clock), timetable_length(timetable));
}

/* The pointer and the keys. */

/* The leg whose wait ends within reach of a place, or RN_NONE. */
static int32_t handle_at(RondaBars *self, double x) {
    int32_t nearest = RN_NONE;
    double distance = reach;
    for (int32_t i = 0; i < self->timetable.count; i++) {
        if (fabs(handle_x(self, i) - x) < distance) {
            nearest = i;
            distance = fabs(handle_x(self, i) - x);
        }
    }
    return nearest;
}

static int32_t leg_at(RondaBars *self, double x) {
    int64_t tick = strip_tick(self, x);
    if (tick > timetable_length(&self->timetable))
        return RN_NONE;
    int32_t leg = self->timetable.count - 1;
    while (leg > 0 && self->timetable.legs[leg].start > tick)
        leg--;
    return leg;
}

static void pick(RondaBars *self, int32_t leg) {
    self->node = self->timetable.legs[leg].node;
    self->current = leg;
    ronda_document_select_only(panel_document(self), self->node);
}

static void set_wait(RondaBars *self, RondaElement *node, int64_t ticks) {
    int64_t longest = (int64_t)RN_WAIT_LIMIT * RONDA_TICKS_PER_SECOND;
    edit_set_wait_ticks(panel_document(self), node, CLAMP(ticks, 0, longest));
}

static void point(RondaStrip *strip, double x, double y G_GNUC_UNUSED) {
    RondaBars *self = RONDA_BARS(strip);
    int32_t handle = handle_at(self, x);
    if (handle == self->pointed)
        return;
    self->pointed = handle;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), handle == RN_NONE ? NULL : "ew-resize");
    strip_redraw(self);
}

static const char *press(RondaStrip *strip, double x, double y G_GNUC_UNUSED) {
    RondaBars *self = RONDA_BARS(strip);
    int32_t handle = handle_at(self, x);
    int32_t leg = handle == RN_NONE ? leg_at(self, x) : handle;
    if (leg == RN_NONE)
        return NULL;
    self->dragged = self->timetable.legs[leg];
    pick(self, leg);
    return handle == RN_NONE ? NULL : _("Set Wait");
}

/* A wait moves in tenths of a second, or with Shift in ticks. */
static void drag(RondaStrip *strip, int64_t ticks, GdkModifierType held) {
    RondaBars *self = RONDA_BARS(strip);
    int64_t step = held & GDK_SHIFT_MASK ? 1 : WAIT_STEP;
    set_wait(self, self->dragged.node, (self->dragged.wait + ticks + step / 2) / step * step);
}

static bool take_key(RondaStrip *strip, guint key, GdkModifierType held) {
    RondaBars *self = RONDA_BARS(strip);
    int along = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int longer = (key == GDK_KEY_Up) - (key == GDK_KEY_Down);
    if (!along && !longer)
        return false;
    ronda_bars_refresh(self);
    int32_t leg = self->current;
    if (leg != RN_NONE && along)
        pick(self, (leg + along + self->timetable.count) % self->timetable.count);
    else if (leg != RN_NONE)
        set_wait(self, self->node,
                 self->timetable.legs[leg].wait +
                     longer * WAIT_STEP * (held & GDK_SHIFT_MASK ? 10 : 1));
    return true;
}

static void finalize(GObject *object) {
    timetable_clear(&RONDA_BARS(object)->timetable);
    G_OBJECT_CLASS(ronda_bars_parent_class)->finalize(object);
}

static void ronda_bars_class_init(RondaBarsClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    RondaStripClass *strip = RONDA_STRIP_CLASS(class);
    strip->draw = draw;
    strip->playhead = playhead;
    strip->point = point;
    strip->press = press;
    strip->drag = drag;
    strip->key = take_key;
}

static void ronda_bars_init(RondaBars *self) {
    self->current = self->pointed = RN_NONE;
    widget_set_name(self, _("Waits and Walks"));
}

RondaBars *ronda_bars_new(void) {
    return g_object_new(ronda_bars_get_type(), "tooltip-text",
                        _("Drag the end of a wait to change it. The left and right keys pick a "
                          "node, and up and down change its wait."),
                        NULL);
}
