/* Making a lap last a given time, to the tick. */
#include "edit/parts.h"
#include "edit/timing.h"
#include "level/timing.h"

enum {
    PLACES_MOST = 12,
    SPEED_PLACES = 3, /* A finer speed would be noise to read; a pace makes up the rest. */
};

typedef struct Lap {
    RondaDocument *document;
    RondaElement *spawn;
    const Leg *legs;
    int32_t count;
    int64_t waiting; /* Ticks, as it is. */
    int64_t walking;
    int64_t wanted;
} Lap;

/* Each wait ends at its share of the running total, so the roundings never add up. With no waits
 * to go by, the first node takes it all. */
static gboolean fit_waits(const Lap *lap, GError **error) {
    int64_t total = lap->wanted - lap->walking;
    if (total < 0)
        return edit_refuse(error, _("Walking alone takes %g s, so no waits make the lap so short."),
                           seconds_for_ticks(lap->walking));
    int64_t before = 0;
    int64_t given = 0;
    for (const Leg *leg = lap->legs; leg < lap->legs + lap->count; leg++) {
        before += leg->wait;
        double share = lap->waiting ? (double)before / (double)lap->waiting : 1;
        int64_t wait = llround(share * (double)total) - given;
        if (wait > rn_wait_ticks(RN_WAIT_LIMIT))
            return edit_refuse(error, _("That lap would need a wait of more than a day."));
        if (wait != leg->wait)
            edit_set_wait_ticks(lap->document, leg->node, wait);
        given += wait;
    }
    return TRUE;
}

static int64_t travel(const Leg *leg, double speed, double pace) {
    return rn_travel_time(leg->extent, speed, pace);
}

static int64_t walking_at(const Lap *lap, double speed) {
    int64_t ticks = 0;
    for (const Leg *leg = lap->legs; leg < lap->legs + lap->count; leg++)
        ticks = MIN(ticks + travel(leg, speed, rn_number(leg->node, RN_PACE)), RONDA_LAST_TICK);
    return ticks;
}

/* The least speed that walks the lap within so many ticks, by bisection. */
static double slowest_within(const Lap *lap, int64_t ticks) {
    double slow = rn_attributes[RN_SPEED].least;
    double fast = rn_attributes[RN_SPEED].most;
    while (fast - slow > fast * 1e-9) {
        double middle = sqrt(slow * fast);
        *(walking_at(lap, middle) <= ticks ? &fast : &slow) = middle;
    }
    return fast;
}

static double length_of(const Leg *leg) {
    return leg->extent.length;
}

/* Links of one length all gain their next tick at the same speed, so some totals have no speed.
 * Slowing the longest link makes up the difference where it shows least. */
static gboolean trim_pace(const Lap *lap, double speed, int64_t missing) {
    const Leg *longest = lap->legs;
    for (const Leg *leg = lap->legs; leg < lap->legs + lap->count; leg++)
        longest = length_of(leg) > length_of(longest) ? leg : longest;
    int64_t ticks = travel(longest, speed, rn_number(longest->node, RN_PACE)) + missing;
    double exact = length_of(longest) * RONDA_TICKS_PER_SECOND /
                   (speed * (double)(ticks - longest->extent.leapt));
    for (int places = 0; places <= PLACES_MOST; places++) {
        double pace = round_to_places(exact, places);
        if (pace >= rn_attributes[RN_PACE].least && pace <= rn_attributes[RN_PACE].most &&
            travel(longest, speed, pace) == ticks)
            return ronda_document_set_number(lap->document, longest->node, RN_PACE, pace);
    }
    return FALSE;
}

static gboolean fit_speed(const Lap *lap, GError **error) {
    int64_t ticks = lap->wanted - lap->waiting;
    int64_t fewest = walking_at(lap, rn_attributes[RN_SPEED].most);
    if (ticks < fewest)
        return edit_refuse(error, _("With these waits, no speed makes the lap shorter than %g s."),
                           seconds_for_ticks(lap->waiting + fewest));
    double slowest = slowest_within(lap, ticks);
    double speed = slowest;
    int64_t missing = 1;
    for (int places = 0; places <= SPEED_PLACES && missing; places++) {
        speed = ceil(slowest * pow(10, places)) / pow(10, places);
        missing = ticks - walking_at(lap, speed);
    }
    if (missing && !trim_pace(lap, speed, missing))
        return edit_refuse(error, _("No speed is slow enough for that lap. Add a wait instead."));
    return ronda_document_set_number(lap->document, lap->spawn, RN_SPEED, speed);
}

gboolean edit_set_lap(RondaDocument *document, RondaElement *spawn, double seconds, LapMeans means,
                      GError **error) {
    const RnGraph *graph = ronda_document_get_graph(document);
    g_auto(Timetable) timetable = timetable_for(graph, spawn);
    if (timetable.cycle == timetable.count)
        return edit_refuse(error, _("This route has no lap until its loop is closed."));
    if (!timetable.lap)
        return edit_refuse(error, _("A sentry stays at its post, so it has no lap."));
    if (graph->routes[graph_node(graph, spawn)->route].varies)
        return edit_refuse(error,
                           _("This route has branches or ranges of waits, so its laps differ."));
    if (!(seconds > 0 && seconds <= rn_attributes[RN_PHASE].most))
        return edit_refuse(error, _("A lap lasts more than 0 s, and at most %.0f s."),
                           rn_attributes[RN_PHASE].most);

    Lap lap = {document, spawn, timetable.legs + timetable.cycle, timetable.count - timetable.cycle,
               .wanted = rn_wait_ticks(seconds)};
    for (int32_t i = 0; i < lap.count; i++)
        lap.waiting += lap.legs[i].wait;
    lap.walking = timetable.lap - lap.waiting;
    if (lap.wanted == timetable.lap)
        return TRUE;

    bool can_hurry = rn_flag(spawn, RN_SPAWN);
    if (means == LAP_BY_EITHER && (!can_hurry || (lap.waiting && lap.wanted >= lap.walking)))
        means = LAP_BY_WAITS;
    if (means != LAP_BY_WAITS && !can_hurry)
        return edit_refuse(error, _("This route has no spawn whose speed could be set."));
    ronda_document_begin(document, _("Set Lap Time"));
    return edit_conclude(document,
                         means == LAP_BY_WAITS ? fit_waits(&lap, error) : fit_speed(&lap, error));
}
