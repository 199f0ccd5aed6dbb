/* The waves and their squads as bars along time. */
#include "ui/timeline/wave_bars.h"

#include "base/i18n.h"
#include "edit/edit.h"
#include "patrol/waves.h"
#include "ui/look.h"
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
    RondaStrip parent;
    WavePlan plan;
    WaveBar dragged; /* As it was at the press. */
    bool stretches;
};

G_DEFINE_FINAL_TYPE(RondaWaveBars, ronda_wave_bars, RONDA_TYPE_STRIP)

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

static char *bar_text(RondaWaveBars *self, const WaveBar *bar) {
    g_autofree char *note = element_note(bar->element);
    const char *name = rn_string(bar->element, RN_ID);
    if (!name)
        name = rn_string(bar->element, RN_SQUAD_TYPE);
    g_autofree char *text = name ? g_strconcat(name, " · ", note, NULL) : g_strdup(note);
    return panel_in_words(self, text);
}

void ronda_wave_bars_refresh(RondaWaveBars *self) {
    wave_plan_clear(&self->plan);
    self->plan = wave_plan_new(ronda_document_get_level(panel_document(self)));
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, self->plan.lane_count * LANE_HEIGHT);
    const WaveBar *bar = selected_bar(self);
    g_autofree char *text = bar ? bar_text(self, bar) : g_strdup("");
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                   bar ? rn_number(bar->element, RN_DELAY) : 0.0,
                                   GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text, -1);
    strip_show(self, self->plan.length);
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

static void draw_marks(RondaWaveBars *self, const WaveBar *bar, Colour colour, GtkSnapshot *frame) {
    int64_t count = (int64_t)rn_number(bar->element, RN_SQUAD_COUNT);
    double right = strip_x(self, bar->end);
    double bottom = (bar->lane + 1) * LANE_HEIGHT - 1;
    bool apart = right - strip_x(self, bar->start) >= (double)(CLOSEST_MARKS * (count - 1));
    for (int64_t i = 0; apart && i < count - 1; i++) {
        double x = strip_x(self, bar->cue + rn_squad_due(bar->element, i));
        snapshot_fill(frame, colour, x - 1, x + 1, bottom - 3, bottom);
    }
    snapshot_fill(frame, colour, right - 2, right + 2, bottom - LANE_HEIGHT + 2, bottom);
}

/* Where the next bar on its lane begins, or the widget ends. */
static double room_end(RondaWaveBars *self, const WaveBar *bar) {
    double end = gtk_widget_get_width(GTK_WIDGET(self));
    for (guint i = 0; i < bar_count(self); i++) {
        const WaveBar *other = wave_plan_bar(&self->plan, i);
        if (other->lane == bar->lane && other->start > bar->end)
            end = MIN(end, strip_x(self, other->start));
    }
    return end;
}

static void draw_bar(RondaWaveBars *self, const WaveBar *bar, PangoLayout *layout,
                     GtkSnapshot *frame) {
    const Palette *palette = look_palette();
    bool selected = ronda_document_is_selected(panel_document(self), bar->element);
    Colour colour = selected ? palette->selection : bar_colour(palette, bar);
    double left = strip_x(self, bar->start);
    double right = strip_x(self, bar->end);
    double top = bar->lane * LANE_HEIGHT;
    double middle = top + LANE_HEIGHT / 2.0;
    if (!is_squad(bar) && !rn_cue_is(bar->element, "clock"))
        snapshot_fill(frame, colour_fade(colour, 0.6), strip_x(self, bar->cue), left, middle - 1,
                      middle + 1);
    snapshot_fill(frame, colour_fade(colour, selected ? 0.45 : 0.26), left - 1, right + 1, top + 1,
                  top + LANE_HEIGHT - 1);
    if (is_squad(bar))
        draw_marks(self, bar, colour, frame);
    g_autofree char *text = bar_text(self, bar);
    g_autofree char *name =
        panel_in_words(self, rn_string(bar->element, is_squad(bar) ? RN_SQUAD_TYPE : RN_ID));
    if (!snapshot_write(frame, layout, text, palette->text, left, right, middle) &&
        !snapshot_write(frame, layout, text, palette->text, right, room_end(self, bar), middle) &&
        name)
        snapshot_write(frame, layout, name, palette->text, left, right, middle);
}

static void draw(RondaStrip *strip, GtkSnapshot *snapshot, PangoLayout *layout) {
    RondaWaveBars *self = RONDA_WAVE_BARS(strip);
    for (guint i = 0; i < bar_count(self); i++)
        draw_bar(self, wave_plan_bar(&self->plan, i), layout, snapshot);
}

static int64_t playhead(RondaStrip *strip) {
    RondaWaveBars *self = RONDA_WAVE_BARS(strip);
    RondaPlayback *playback = panel_playback(self);
    bool plays = bar_count(self) && ronda_playback_is_active(playback);
    const RondaWorld *world = plays ? ronda_playback_get_world(playback) : NULL;
    return world ? wave_plan_playhead(&self->plan, world) : RN_NONE;
}

/* The pointer and the keys. */

/* A squad is picked anywhere under its wave, since its bar may have no length. */
static const WaveBar *bar_at(RondaWaveBars *self, double x, double y) {
    const WaveBar *wave = NULL;
    for (guint i = 0; i < bar_count(self); i++) {
        const WaveBar *bar = wave_plan_bar(&self->plan, i);
        wave = wave && is_squad(bar) ? wave : bar;
        if (bar->lane == (int32_t)floor(y / LANE_HEIGHT) &&
            x >= strip_x(self, wave->start) - GRIP && x <= strip_x(self, wave->end) + GRIP)
            return bar;
    }
    return NULL;
}

static bool is_on_grip(RondaWaveBars *self, const WaveBar *bar, double x) {
    return bar && rn_number(bar->element, RN_SQUAD_COUNT) > 1 &&
           fabs(x - strip_x(self, bar->end)) <= GRIP;
}

static void point(RondaStrip *strip, double x, double y) {
    RondaWaveBars *self = RONDA_WAVE_BARS(strip);
    const WaveBar *bar = bar_at(self, x, y);
    const char *cursor = is_on_grip(self, bar, x) ? "ew-resize" : "grab";
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), bar ? cursor : NULL);
}

static const char *press(RondaStrip *strip, double x, double y) {
    RondaWaveBars *self = RONDA_WAVE_BARS(strip);
    const WaveBar *bar = bar_at(self, x, y);
    if (!bar)
        return NULL;
    self->dragged = *bar;
    self->stretches = is_on_grip(self, bar, x);
    ronda_document_select_only(panel_document(self), self->dragged.element);
    return self->stretches ? _("Set Pace") : _("Set Delay");
}

static void drag(RondaStrip *strip, int64_t ticks, GdkModifierType held G_GNUC_UNUSED) {
    RondaWaveBars *self = RONDA_WAVE_BARS(strip);
    (self->stretches ? edit_stretch_bar : edit_move_bar)(panel_document(self), self->dragged,
                                                         ticks);
}

static void add_to_count(RondaDocument *document, RondaElement *squad, int more) {
    double count = rn_number(squad, RN_SQUAD_COUNT) + more;
    edit_set_number(document, &squad, 1, RN_SQUAD_COUNT, CLAMP(count, 1, RN_WAVE_LIMIT));
}

static bool take_key(RondaStrip *strip, guint key, GdkModifierType held) {
    RondaWaveBars *self = RONDA_WAVE_BARS(strip);
    int along = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
    int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    int more = (key == GDK_KEY_plus || key == GDK_KEY_equal) - (key == GDK_KEY_minus);
    ronda_wave_bars_refresh(self);
    guint count = bar_count(self);
    if (!(along || down || more) || !count || held & GDK_CONTROL_MASK)
        return false;
    RondaDocument *document = panel_document(self);
    const WaveBar *bar = selected_bar(self);
    if (down || !bar) {
        ptrdiff_t next = bar ? bar - wave_plan_bar(&self->plan, 0) + down + count : 0;
        ronda_document_select_only(document,
                                   wave_plan_bar(&self->plan, (guint)next % count)->element);
    } else if (along) {
        (held & GDK_SHIFT_MASK ? edit_stretch_bar : edit_move_bar)(document, *bar,
                                                                   (int64_t)along * KEY_STEP);
    } else if (is_squad(bar)) {
        add_to_count(document, bar->element, more);
    }
    return true;
}

static void finalize(GObject *object) {
    wave_plan_clear(&RONDA_WAVE_BARS(object)->plan);
    G_OBJECT_CLASS(ronda_wave_bars_parent_class)->finalize(object);
}

static void ronda_wave_bars_class_init(RondaWaveBarsClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    RondaStripClass *strip = RONDA_STRIP_CLASS(class);
    strip->draw = draw;
    strip->playhead = playhead;
    strip->point = point;
    strip->press = press;
    strip->drag = drag;
    strip->key = take_key;
}

static void ronda_wave_bars_init(RondaWaveBars *self) {
    widget_set_name(self, _("Waves"));
}

RondaWaveBars *ronda_wave_bars_new(void) {
    return g_object_new(ronda_wave_bars_get_type(), "tooltip-text",
                        _("Drag a bar to delay it, or a squad’s end to change its pace. Up and "
                          "down pick a bar, left and right move it, and + and − change its count."),
                        NULL);
}
