/* The waves and their squads as bars along time. */
#include "ui/panels/wave_bars.h"

#include "base/i18n.h"
#include "edit/edit.h"
#include "patrol/waves.h"
#include "ui/panels/bars_picture.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

enum {
    LANE_HEIGHT = 20,
    GRIP = 6,          /* Pixels to either side of a squad's end. */
    CLOSEST_MARKS = 4, /* Enemies that come closer together than this have no mark each. */
    KEY_STEP = RONDA_TICKS_PER_SECOND / 2,
};

struct _RondaWaveBars {
    GtkWidget parent;
    WavePlan plan;
    Strip strip;     /* Only for its scale. */
    WaveBar dragged; /* As it was before, while a step is open for it. */
    bool stretches;
    GskRenderNode *picture; /* All but the playhead. */
};

G_DEFINE_FINAL_TYPE(RondaWaveBars, ronda_wave_bars, GTK_TYPE_WIDGET)

static void redraw(RondaWaveBars *self) {
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static guint bar_count(RondaWaveBars *self) {
    return self->plan.bars ? self->plan.bars->len : 0;
}

static const WaveBar *selected_bar(RondaWaveBars *self) {
    for (guint i = 0; i < bar_count(self); i++)
        if (ronda_document_is_selected(panel_document(self),
                                       wave_plan_bar(&self->plan, i)->element))
            return wave_plan_bar(&self->plan, i);
    return NULL;
}

static char *bar_text(const WaveBar *bar) {
    g_autofree char *note = element_note(bar->element);
    const char *name = rn_string(bar->element, RN_ID);
    if (!name)
        name = rn_string(bar->element, RN_SQUAD_TYPE);
    return name ? g_strconcat(name, " · ", note, NULL) : g_steal_pointer(&note);
}

void ronda_wave_bars_refresh(RondaWaveBars *self) {
    wave_plan_clear(&self->plan);
    self->plan = wave_plan_new(ronda_document_get_level(panel_document(self)));
    if (!self->dragged.element) /* The room at the end is for a bar to be dragged into. */
        self->strip.span = MAX(1, self->plan.length * 10 / 9);
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, self->plan.lane_count * LANE_HEIGHT);
    const WaveBar *bar = selected_bar(self);
    g_autofree char *text = bar ? bar_text(bar) : g_strdup("");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   bar ? rn_number(bar->element, RN_DELAY) : 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
    redraw(self);
}

void ronda_wave_bars_forget(RondaWaveBars *self) {
    wave_plan_clear(&self->plan);
    self->dragged.element = NULL;
    redraw(self);
}

/* Drawing. */

static bool is_squad(const WaveBar *bar) {
    return bar->element->kind == RN_KIND_SQUAD;
}

/* Squads of one type have one colour. */
static Colour bar_colour(const Palette *palette, const WaveBar *bar) {
    const char *type = rn_string(bar->element, RN_SQUAD_TYPE);
    return is_squad(bar) ? palette->routes[g_str_hash(type ? type : "") % ROUTE_COLOUR_COUNT]
                         : palette->dim_text;
}

static void draw_marks(const Strip *strip, const WaveBar *bar, Colour colour, GtkSnapshot *frame) {
    int64_t count = (int64_t)rn_number(bar->element, RN_SQUAD_COUNT);
    double right = strip_x(strip, bar->end);
    double bottom = (bar->lane + 1) * LANE_HEIGHT - 1;
    bool apart = right - strip_x(strip, bar->start) >= (double)(CLOSEST_MARKS * (count - 1));
    for (int64_t i = 0; apart && i < count - 1; i++) {
        double x = strip_x(strip, bar->cue + rn_squad_due(bar->element, i));
        snapshot_fill(frame, colour, x - 1, x + 1, bottom - 3, bottom);
    }
    snapshot_fill(frame, colour, right - 2, right + 2, bottom - LANE_HEIGHT + 2, bottom);
}

/* Where the next bar on its lane begins, or the widget ends. */
static double room_end(RondaWaveBars *self, const WaveBar *bar) {
    double end = self->strip.width;
    for (guint i = 0; i < bar_count(self); i++) {
        const WaveBar *other = wave_plan_bar(&self->plan, i);
        if (other->lane == bar->lane && other->start > bar->end)
            end = MIN(end, strip_x(&self->strip, other->start));
    }
    return end;
}

static void draw_bar(RondaWaveBars *self, const WaveBar *bar, PangoLayout *layout,
                     GtkSnapshot *frame) {
    const Strip *strip = &self->strip;
    const Palette *palette = strip->palette;
    bool selected = ronda_document_is_selected(panel_document(self), bar->element);
    Colour colour = selected ? palette->selection : bar_colour(palette, bar);
    double left = strip_x(strip, bar->start);
    double right = strip_x(strip, bar->end);
    double top = bar->lane * LANE_HEIGHT;
    double middle = top + LANE_HEIGHT / 2.0;
    if (!is_squad(bar) && !rn_cue_is(bar->element, "clock"))
        snapshot_fill(frame, colour_fade(colour, 0.6), strip_x(strip, bar->cue), left, middle - 1,
                      middle + 1);
    snapshot_fill(frame, colour_fade(colour, selected ? 0.45 : 0.26), left - 1, right + 1, top + 1,
                  top + LANE_HEIGHT - 1);
    if (is_squad(bar))
        draw_marks(strip, bar, colour, frame);
    g_autofree char *text = bar_text(bar);
    const char *name = rn_string(bar->element, is_squad(bar) ? RN_SQUAD_TYPE : RN_ID);
    if (!snapshot_write(frame, layout, text, palette->text, left, right, middle) &&
        !snapshot_write(frame, layout, text, palette->text, right, room_end(self, bar), middle) &&
        name)
        snapshot_write(frame, layout, name, palette->text, left, right, middle);
}

static GskRenderNode *picture_new(RondaWaveBars *self) {
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    self->strip.palette = dark ? &dark_palette : &light_palette;
    GtkSnapshot *picture = gtk_snapshot_new();
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), NULL);
    for (guint i = 0; i < bar_count(self); i++)
        draw_bar(self, wave_plan_bar(&self->plan, i), layout, picture);
    return gtk_snapshot_free_to_node(picture);
}

static void snapshot(GtkWidget *widget, GtkSnapshot *frame) {
    RondaWaveBars *self = RONDA_WAVE_BARS(widget);
    if (!bar_count(self))
        return;
    if (!self->picture)
        self->picture = picture_new(self);
    if (self->picture)
        gtk_snapshot_append_node(frame, self->picture);
    RondaPlayback *playback = panel_playback(self);
    const RondaWorld *world =
        ronda_playback_is_active(playback) ? ronda_playback_get_world(playback) : NULL;
    if (world)
        strip_draw_playhead(&self->strip, wave_plan_playhead(&self->plan, world), frame);
}

static void size_allocate(GtkWidget *widget, int width, int height, G_GNUC_UNUSED int baseline) {
    RondaWaveBars *self = RONDA_WAVE_BARS(widget);
    self->strip.width = width;
    self->strip.height = height;
    redraw(self);
}

/* The pointer and the keys. */

/* A squad is picked anywhere under its wave, since its bar may have no length. */
static const WaveBar *bar_at(RondaWaveBars *self, double x, double y) {
    const WaveBar *wave = NULL;
    for (guint i = 0; i < bar_count(self); i++) {
        const WaveBar *bar = wave_plan_bar(&self->plan, i);
        wave = wave && is_squad(bar) ? wave : bar;
        if (bar->lane == (int32_t)floor(y / LANE_HEIGHT) &&
            x >= strip_x(&self->strip, wave->start) - GRIP &&
            x <= strip_x(&self->strip, wave->end) + GRIP)
            return bar;
    }
    return NULL;
}

static bool is_on_grip(RondaWaveBars *self, const WaveBar *bar, double x) {
    return bar && rn_number(bar->element, RN_SQUAD_COUNT) > 1 &&
           fabs(x - strip_x(&self->strip, bar->end)) <= GRIP;
}

static void on_drag_begin(RondaWaveBars *self, double x, double y) {
    gtk_widget_grab_focus(GTK_WIDGET(self));
    const WaveBar *bar = bar_at(self, x, y);
    if (!bar || ronda_document_in_step(panel_document(self)))
        return;
    self->dragged = *bar;
    self->stretches = is_on_grip(self, bar, x);
    ronda_document_select_only(panel_document(self), self->dragged.element);
    ronda_document_begin(panel_document(self), self->stretches ? _("Set Pace") : _("Set Delay"));
}

static void on_drag_update(RondaWaveBars *self, double dx) {
    if (!self->dragged.element)
        return;
    RondaDocument *document = panel_document(self);
    ronda_document_rewind(document);
    if (fabs(dx) >= 2)
        (self->stretches ? edit_stretch_bar : edit_move_bar)(
            document, self->dragged, strip_tick(&self->strip, strip_x(&self->strip, 0) + dx));
    ronda_document_publish(document);
}

static void end_drag(RondaWaveBars *self, void (*end_step)(RondaDocument *)) {
    if (g_steal_pointer(&self->dragged.element)) {
        end_step(panel_document(self));
        panel_queue_refresh(self);
    }
}

static void on_drag_end(RondaWaveBars *self) {
    end_drag(self, ronda_document_commit);
}

static void on_drag_cancel(RondaWaveBars *self) {
    end_drag(self, ronda_document_cancel);
}

static void on_motion(RondaWaveBars *self, double x, double y) {
    const WaveBar *bar = bar_at(self, x, y);
    if (!self->dragged.element)
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_on_grip(self, bar, x) ? "ew-resize"
                                                          : bar                    ? "grab"
                                                                                   : NULL);
}

static void add_to_count(RondaDocument *document, RondaElement *squad, int more) {
    double count = rn_number(squad, RN_SQUAD_COUNT) + more;
    edit_set_number(document, &squad, 1, RN_SQUAD_COUNT, CLAMP(count, 1, RN_WAVE_LIMIT));
}

static gboolean on_key(RondaWaveBars *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers) {
    if (self->dragged.element) {
        if (key == GDK_KEY_Escape)
            on_drag_cancel(self);
        return key == GDK_KEY_Escape;
    }
    int along = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    int more = (key == GDK_KEY_plus || key == GDK_KEY_equal) - (key == GDK_KEY_minus);
    ronda_wave_bars_refresh(self);
    if (!(along || down || more) || !bar_count(self) || modifiers & GDK_CONTROL_MASK)
        return GDK_EVENT_PROPAGATE;
    RondaDocument *document = panel_document(self);
    const WaveBar *bar = selected_bar(self);
    if (down || !bar) {
        ptrdiff_t next = bar ? bar - wave_plan_bar(&self->plan, 0) + down + bar_count(self) : 0;
        ronda_document_select_only(
            document, wave_plan_bar(&self->plan, (guint)next % bar_count(self))->element);
    } else if (along) {
        (modifiers & GDK_SHIFT_MASK ? edit_stretch_bar : edit_move_bar)(document, *bar,
                                                                        (int64_t)along * KEY_STEP);
    } else if (is_squad(bar)) {
        add_to_count(document, bar->element, more);
    }
    return GDK_EVENT_STOP;
}

static void finalize(GObject *object) {
    RondaWaveBars *self = RONDA_WAVE_BARS(object);
    wave_plan_clear(&self->plan);
    g_clear_pointer(&self->picture, gsk_render_node_unref);
    G_OBJECT_CLASS(ronda_wave_bars_parent_class)->finalize(object);
}

static void ronda_wave_bars_class_init(RondaWaveBarsClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    widget->snapshot = snapshot;
    widget->size_allocate = size_allocate;
    gtk_widget_class_set_css_name(widget, "bars");
    gtk_widget_class_set_accessible_role(widget, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void ronda_wave_bars_init(RondaWaveBars *self) {
    self->strip.span = 1;
    bars_listen(GTK_WIDGET(self),
                &(BarsHandlers){G_CALLBACK(on_drag_begin), G_CALLBACK(on_drag_update),
                                G_CALLBACK(on_drag_end), G_CALLBACK(on_drag_cancel),
                                G_CALLBACK(on_motion), NULL, G_CALLBACK(on_key),
                                G_CALLBACK(redraw)});
    widget_set_name(self, _("Waves"));
}

RondaWaveBars *ronda_wave_bars_new(void) {
    return g_object_new(ronda_wave_bars_get_type(), "focusable", TRUE, "hexpand", TRUE, "overflow",
                        GTK_OVERFLOW_HIDDEN, "tooltip-text",
                        _("Drag a bar to delay it, or a squad’s end to change its pace. Up and "
                          "down pick a bar, left and right move it, and + and − change its count."),
                        NULL);
}
