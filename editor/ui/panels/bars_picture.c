/* Where a timetable's waits and walks lie along a strip, and drawing them there. */
#include "ui/panels/bars_picture.h"

#include "base/i18n.h"
#include "ui/drag.h"
#include "ui/panels/numbers.h"
#include "ui/panels/widgets.h"

#include <adwaita.h>

static const double inset = 6;     /* Leaves room for a handle at either end. */
static const double margin = 4;    /* Above and below the bars. */
static const double reach = 6;     /* Of a handle. */
static const double narrowest = 6; /* Legs closer together than this are drawn as one walk. */

int64_t timetable_length(const Timetable *timetable) {
    if (!timetable->count)
        return 0;
    const Leg *last = &timetable->legs[timetable->count - 1];
    return last->start + last->wait + last->travel;
}

double strip_x(const Strip *strip, int64_t tick) {
    return inset + (double)tick * (strip->width - 2 * inset) / (double)strip->span;
}

int64_t strip_tick(const Strip *strip, double x) {
    return llround((x - inset) * (double)strip->span / MAX(1, strip->width - 2 * inset));
}

static double handle_x(const Strip *strip, int32_t leg) {
    return strip_x(strip, strip->timetable->legs[leg].start + strip->timetable->legs[leg].wait);
}

int32_t strip_handle_at(const Strip *strip, double x) {
    int32_t nearest = RN_NONE;
    double distance = reach;
    for (int32_t i = 0; i < strip->timetable->count; i++) {
        if (fabs(handle_x(strip, i) - x) < distance) {
            nearest = i;
            distance = fabs(handle_x(strip, i) - x);
        }
    }
    return nearest;
}

int32_t strip_leg_at(const Strip *strip, double x) {
    int64_t tick = strip_tick(strip, x);
    if (tick > timetable_length(strip->timetable))
        return RN_NONE;
    int32_t leg = strip->timetable->count - 1;
    while (leg > 0 && strip->timetable->legs[leg].start > tick)
        leg--;
    return leg;
}

static GdkRGBA rgba(Colour colour) {
    return (GdkRGBA){(float)(colour >> 16 & 255) / 255, (float)(colour >> 8 & 255) / 255,
                     (float)(colour & 255) / 255, (float)(colour >> 24) / 255};
}

void snapshot_fill(GtkSnapshot *snapshot, Colour colour, double left, double right, double top,
                   double bottom) {
    GdkRGBA paint = rgba(colour);
    graphene_rect_t box =
        GRAPHENE_RECT_INIT(round(left), top, round(right) - round(left), bottom - top);
    GskRoundedRect rounded;
    gsk_rounded_rect_init_from_rect(&rounded, &box,
                                    MIN(4, MIN(box.size.width, box.size.height) / 2));
    gtk_snapshot_push_rounded_clip(snapshot, &rounded);
    gtk_snapshot_append_color(snapshot, &paint, &box);
    gtk_snapshot_pop(snapshot);
}

static void fill_bar(const Strip *strip, GtkSnapshot *snapshot, Colour colour, double left,
                     double right) {
    if (right - left >= 1)
        snapshot_fill(snapshot, colour, left, right, margin, strip->height - margin);
}

bool snapshot_write(GtkSnapshot *snapshot, PangoLayout *layout, const char *text, Colour colour,
                    double left, double right, double middle) {
    if (right - left < 14)
        return false;
    int width, height;
    pango_layout_set_text(layout, text, -1);
    pango_layout_get_pixel_size(layout, &width, &height);
    if (width + 10 > right - left)
        return false;
    GdkRGBA paint = rgba(colour);
    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot,
                           &GRAPHENE_POINT_INIT(round(left + 6), round(middle - height / 2.0)));
    gtk_snapshot_append_layout(snapshot, layout, &paint);
    gtk_snapshot_restore(snapshot);
    return true;
}

static bool write_between(const Strip *strip, GtkSnapshot *snapshot, PangoLayout *layout,
                          const char *text, Colour colour, double left, double right) {
    return snapshot_write(snapshot, layout, text, colour, left, right, strip->height / 2.0);
}

/* The node's id goes on its wait if there is room, and otherwise on the walk from it. */
static void draw_leg(const Strip *strip, GtkSnapshot *snapshot, PangoLayout *layout,
                     int32_t index) {
    const Palette *palette = strip->palette;
    const Leg *leg = &strip->timetable->legs[index];
    double left = strip_x(strip, leg->start);
    double middle = handle_x(strip, index);
    double right = strip_x(strip, leg->start + leg->wait + leg->travel);
    Colour colour = rn_flag(leg->node, RN_SPAWN) ? palette->spawn : palette->node;
    if (leg->wait)
        fill_bar(strip, snapshot, colour, left, middle + 2);
    if (index == strip->current)
        snapshot_fill(snapshot, palette->selection, left - 2, MAX(right, middle + 2),
                      strip->height - 3, strip->height - 1);

    double grip = index == strip->pointed ? 3 : 2;
    snapshot_fill(snapshot, colour_mix(colour, palette->outline, 0.25), middle - grip,
                  middle + grip, margin - grip + 1, strip->height - margin + grip - 2);

    const char *id = rn_string(leg->node, RN_ID);
    g_autofree char *seconds = seconds_text(leg->wait);
    /* Translators: a node's id, and its wait in seconds. */
    g_autofree char *text = leg->wait ? g_strdup_printf(_("%s · %s s"), id, seconds) : g_strdup(id);
    if (!write_between(strip, snapshot, layout, text, light_palette.text, left, middle) &&
        !write_between(strip, snapshot, layout, text, palette->text, middle, right) &&
        !write_between(strip, snapshot, layout, id, light_palette.text, left, middle))
        write_between(strip, snapshot, layout, id, palette->text, middle, right);
}

void strip_draw(const Strip *strip, GtkWidget *widget, GtkSnapshot *snapshot) {
    const Timetable *timetable = strip->timetable;
    double start = strip_x(strip, 0);
    double end = strip_x(strip, timetable_length(timetable));
    double lap_start = timetable->lap ? strip_x(strip, timetable->lead_in) : end;
    fill_bar(strip, snapshot, colour_fade(strip->palette->dim_text, 0.26), start, lap_start);
    fill_bar(strip, snapshot, colour_fade(strip->palette->routes[2], 0.26), lap_start, end);

    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, NULL);
    double drawn = -narrowest;
    for (int32_t i = 0; i < timetable->count; i++) {
        double x = handle_x(strip, i);
        if (x - drawn >= narrowest || i == strip->current) {
            draw_leg(strip, snapshot, layout, i);
            drawn = x;
        }
    }
}

void strip_draw_playhead(const Strip *strip, int64_t tick, GtkSnapshot *snapshot) {
    double x = strip_x(strip, tick);
    snapshot_fill(snapshot, strip->palette->text, x - 1, x + 1, 0, strip->height);
}

void bars_listen(GtkWidget *bars, const BarsHandlers *handlers) {
    GtkGesture *drag = drag_gesture_new();
    g_signal_connect_swapped(drag, "drag-begin", handlers->drag_begin, bars);
    g_signal_connect_swapped(drag, "drag-update", handlers->drag_update, bars);
    g_signal_connect_swapped(drag, "drag-end", handlers->drag_end, bars);
    g_signal_connect_swapped(drag, "cancel", handlers->drag_cancel, bars);
    gtk_widget_add_controller(bars, GTK_EVENT_CONTROLLER(drag));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", handlers->motion, bars);
    if (handlers->leave)
        g_signal_connect_swapped(motion, "leave", handlers->leave, bars);
    gtk_widget_add_controller(bars, motion);
    widget_on_key(bars, handlers->key, bars);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", handlers->restyle,
                            bars, G_CONNECT_SWAPPED);
}
