/* Signals, as dotted curves from each sender to each hearer. An end with no partner on the canvas
 * has a stub that names its signal. */
#include "level/wires.h"

#include "draw/overview.h"
#include "draw/painters.h"

enum {
    MOST_PAIRS = 64, /* For one signal. Past these, all go through its first sender and hearer. */
    DOT_SPACING = 7, /* This and the rest are pixels. */
    MOST_DOTS = 600,
    CLEARANCE = 13,
    STUB = 30,
};

static RondaVector point_on(RnSegment ends, RondaVector bow, double share) {
    return rn_add(rn_mix(ends.from, ends.to, share), rn_scale(bow, share * (1 - share)));
}

void paint_wire(Pen *pen, RnSegment ends, Colour colour) {
    double length = rn_distance(ends.from, ends.to);
    RondaVector bow =
        rn_scale(right_of(rn_subtract(ends.to, ends.from)), -rn_min(0.35, 160 / rn_max(length, 1)));
    RnBox part = rn_box_grow(pen->area, CLEARANCE);
    if (length < 2 * CLEARANCE ||
        !rn_boxes_meet(rn_box_grow(rn_box_of(ends.from, ends.to), rn_length(bow) / 4), part))
        return;
    double margin = CLEARANCE / length;
    int count = (int)rn_min((length - 2 * CLEARANCE) / DOT_SPACING, MOST_DOTS);
    for (int i = 0; i < count; i++) {
        RondaVector at = point_on(ends, bow, margin + (1 - 2 * margin) * i / count);
        if (rn_box_holds(part, at))
            pen_disc(pen, at, 1.4, colour);
    }
    RondaVector tip = point_on(ends, bow, 1 - 0.75 * margin);
    RondaVector way = rn_subtract(tip, point_on(ends, bow, 1 - 1.5 * margin));
    pen_arrowhead(pen, tip, rn_scale(way, 1 / rn_length(way)), 9, colour);
}

static RondaVector pixel_of(const Scene *scene, const WireEnd *end) {
    return project(scene, wire_anchor(end->site),
                   is_tilted(&scene->view.orbit) ? element_foot(&scene->view, end->site) : 0);
}

static double strength_at(const Scene *scene, const WireEnd *end) {
    return strength_of(scene_showing(scene, end->site));
}

static bool is_selected(const Scene *scene, const WireEnd *end) {
    return scene->selection_count == 1 &&
           (scene->selection[0] == end->site || scene->selection[0] == end->element);
}

static void paint_pair(const Scene *scene, Pen *pen, const WireEnd *from, const WireEnd *to) {
    double first = strength_at(scene, from);
    double last = strength_at(scene, to);
    double strength = is_selected(scene, from) || is_selected(scene, to) ? 1 : 0.65;
    if (first > 0 && last > 0)
        paint_wire(pen, (RnSegment){pixel_of(scene, from), pixel_of(scene, to)},
                   colour_fade(scene->palette->signal, strength * rn_max(first, last)));
}

static void paint_stub(const Scene *scene, Pen *pen, const WireEnd *end) {
    RondaVector at = pixel_of(scene, end);
    if (strength_at(scene, end) < 1 || !rn_box_holds(rn_box_grow(pen->area, 200), at))
        return;
    bool sends = end->role == RN_SENDS;
    RondaVector far = rn_add(at, toward(sends ? -20 : 200, STUB + CLEARANCE));
    paint_wire(pen, sends ? (RnSegment){at, far} : (RnSegment){far, at}, scene->palette->signal);
    const char *name = name_for_id(
        scene->names, rn_symbols_string(&scene->report->graph.level->symbols, end->signal));
    RondaVector size = pen_measure(pen, FONT_DETAIL, name);
    if (!scene->hide_labels && end->signal != rn_symbol(end->site, RN_ID))
        pen_text(
            pen,
            (RondaVector){floor(sends ? far.x - 6 : far.x + 8 - size.x), floor(far.y - size.y / 2)},
            FONT_DETAIL, name, scene->palette->signal);
}

/* All the ends of one signal that have a site. */
static void paint_signal(const Scene *scene, Pen *pen, const WireEnd *ends, int64_t count) {
    int64_t senders = 0;
    while (senders < count && ends[senders].role == RN_SENDS)
        senders++;
    int64_t pairs = senders * (count - senders);
    for (int64_t i = 0; !pairs && i < count; i++)
        paint_stub(scene, pen, &ends[i]);
    for (int64_t i = 0; pairs && i < senders; i++)
        for (int64_t k = senders; k < (i && pairs > MOST_PAIRS ? senders + 1 : count); k++)
            paint_pair(scene, pen, &ends[i], &ends[k]);
}

void paint_wires(const Scene *scene, Pen *pen) {
    if (scene->hide_signals || scene_mark_size(scene) < 0.45)
        return;
    const GArray *all = overview_wire_ends(scene);
    const WireEnd *ends = (WireEnd *)all->data;
    guint count = all->len;
    for (guint first = 0, last = 0; first < count; first = last) {
        while (last < count && ends[last].signal == ends[first].signal)
            last++;
        paint_signal(scene, pen, ends + first, last - first);
    }
}
