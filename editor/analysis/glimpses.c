/* Routes that pass through a guard's view, too briefly to be noticed. */
#include "analysis/glimpses.h"

#include "analysis/replay.h"
#include "scene/light.h"

/* As if those that take time to notice saw only a share as far. Free its `guards` with g_free. */
static Guards lenient_guards(const Guards *strict, double share) {
    Guards guards = *strict;
    guards.guards = g_memdup2(strict->guards, (size_t)strict->count * sizeof(Guard));
    for (Guard *guard = guards.guards; guard < guards.guards + guards.count; guard++)
        if (guard_is_slow(guard))
            guard_set_ranges(guard, guard->range * share, guard->aggro_radius * share);
    return guards;
}

/* What a tick with the intruder there adds to a guard's awareness, as in runtime/mind/states.c. A
 * hiding place may be no help to one who was glimpsed. */
static double awareness_gained(const Guards *guards, const Guard *guard, const Waypoint *point,
                               int32_t tick) {
    const Site *site = guards->site;
    Pose pose = *guard_pose(guard, MAX(tick - 1, 0));
    DoorSet open = point->open | guards_swung(guards, MAX(tick - 1, 0));
    pose.roused = true;
    if (!guard_sees(guard, site, &pose, point->figure, open))
        return 0;
    RnPlace feet = figure_feet(site, point->figure);
    double light = rn_light_at(site_overlay(site, open), feet, figure_height(site, point->figure));
    double range = rn_max(guard->range * light, guard->aggro_radius);
    double far = range > 0 ? rn_places_apart(pose_place(&pose), feet) / range : 0;
    return 1 / (guard->notice_ticks * (0.25 + 0.75 * far));
}

/* The tick on which it notices, or RN_NONE. */
static int32_t noticed_at(const Guard *guard, const double *gains, int32_t count) {
    double awareness = 0;
    for (int32_t tick = 0; tick < count; tick++) {
        awareness =
            rn_max(0, awareness + (gains[tick] > 0 ? gains[tick] : -0.5 / guard->notice_ticks));
        if (awareness >= 1 - 1e-9)
            return tick;
    }
    return RN_NONE;
}

/* On each tick the guard is given the best view that any lateness up to the margin would give it.
 */
static void narrow_by_guard(Safest *safest, const Guards *guards, int32_t index,
                            const Waypoint *points) {
    const Guard *guard = &guards->guards[index];
    int32_t end = route_ticks(safest->route);
    g_autofree double *gains = g_new0(double, end + MARGIN_LIMIT + 1);
    for (int32_t late = 0; late <= safest->margin.ticks; late++) {
        for (int32_t tick = 0; tick <= end + late; tick++)
            gains[tick] = rn_max(
                gains[tick], awareness_gained(guards, guard, &points[MAX(tick - late, 0)], tick));
        int32_t tick = noticed_at(guard, gains, end + late + 1);
        if (tick == RN_NONE)
            continue;
        tick = MAX(tick - late, 0);
        safest_narrow(safest,
                      (Margin){MAX(late - 1, 0), tick, points[tick].figure.place.position, index});
        return;
    }
}

static Safest measure(GArray *route, const Guards *guards) {
    Guards blind = lenient_guards(guards, 0);
    Safest measured = safest_measure(route, &blind);
    g_free(blind.guards);
    g_autofree Waypoint *points = g_new0(Waypoint, route_ticks(route) + 1);
    for (int32_t tick = 0; tick <= route_ticks(route); tick++)
        points[tick] = route_at(route, tick);
    for (int32_t i = 0; i < guards->hostile_count; i++)
        if (guard_is_slow(&guards->guards[i]))
            narrow_by_guard(&measured, guards, i, points);
    return measured;
}

/* Keeps out of a share of their range, and lets a real world judge what they see past that. */
static Safest risk_glimpses(const Lookout *strict, double share, int32_t horizon, uint64_t seed) {
    const Survey *plan = strict->survey;
    Guards guards = lenient_guards(plan->guards, share);
    g_autofree G_GNUC_UNUSED Guard *copies = guards.guards;
    Job job = {plan->job->cancellable}; /* Nobody asked for this try, so it refuses nothing. */
    g_auto(Survey) survey = {plan->site, plan->grid, &guards, plan->estimates, .job = &job};
    g_auto(Lookout) lookout = lookout_new(&survey, strict->ticks);
    Query query = {.horizon = horizon, .route_only = true};
    g_autoptr(GArray) route = search_route(&lookout, &query).route;
    g_clear_error(&job.error);
    return route && route_replays(route, &guards, seed) ? measure(route, plan->guards)
                                                        : (Safest){0};
}

Ruse glimpses_try(const Lookout *lookout, int32_t horizon, uint64_t seed) {
    Safest wary = risk_glimpses(lookout, 0.5, horizon, seed);
    Safest bold = risk_glimpses(lookout, 0, horizon, seed);
    bool is_safer = bold.route && (!wary.route || bold.margin.ticks > wary.margin.ticks);
    const Safest *quickest = bold.route ? &bold : &wary;
    Ruse ruse = {{quickest->route ? g_array_ref(quickest->route) : NULL, quickest->margin},
                 is_safer ? bold : wary};
    safest_clear(is_safer ? &wary : &bold);
    return ruse;
}
