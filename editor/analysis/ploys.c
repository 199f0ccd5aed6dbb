/* Routes that first take guards off their timetables. */
#include "analysis/ploys.h"

#include "analysis/quest.h"
#include "analysis/replay.h"
#include "analysis/throws.h"

enum {
    MOST_TRIES = 32,
    MOST_PLOYS = 4, /* In one route. */
    LATE_STEP = RONDA_TICKS_PER_SECOND / 10,
};

typedef struct Plotting {
    const Survey *plan; /* With the guards undisturbed. */
    int32_t horizon;
    uint64_t seed;
    Job job;    /* Nobody asked for these tries, so they refuse nothing. */
    bool *ever; /* The spots that any search has reached. */
    int tries;
    Ruse found;
} Plotting;

static void try_ploys(Plotting *plotting, Lookout *lookout, const GArray *so_far,
                      const bool *reached, int depth);

static bool is_over(Plotting *plotting) {
    return plotting->found.quickest.route || plotting->tries >= MOST_TRIES ||
           job_stopped(&plotting->job);
}

/* Notes the spots, and returns whether any is new. */
static bool gains_ground(Plotting *plotting, const bool *reached) {
    bool gains = false;
    for (int32_t spot = 0; spot < plotting->plan->grid->spot_count; spot++) {
        gains |= reached[spot] && !plotting->ever[spot];
        plotting->ever[spot] |= reached[spot];
    }
    return gains;
}

/* Whoever is nearest to the intruder at a waypoint. */
static int32_t nearest_guard(const Guards *guards, const Waypoint *point) {
    int32_t nearest = 0;
    double least = INFINITY;
    for (int32_t i = 0; i < guards->hostile_count; i++) {
        double distance = rn_distance(guard_pose(&guards->guards[i], point->tick)->position,
                                      point->figure.place.position);
        nearest = distance < least ? i : nearest;
        least = rn_min(least, distance);
    }
    return nearest;
}

/* A player who is late after the last ploy meets the guards as they were recorded. One who is late
 * before it makes them act otherwise, so that is played, for every tenth of a second. */
static Safest measure(Plotting *plotting, GArray *route, const GArray *ploy, const Guards *guards) {
    Safest measured = safest_measure(route, guards);
    const Waypoint *last = route_end(ploy);
    for (int32_t sound = 0; sound < measured.margin.ticks && !job_stopped(&plotting->job);) {
        int32_t ticks = MIN(sound + LATE_STEP, measured.margin.ticks);
        g_autoptr(GArray) late = route_delayed(route, ticks);
        if (route_replays(late, plotting->plan->guards, plotting->seed))
            sound = ticks;
        else
            safest_narrow(&measured, (Margin){sound, last->tick, last->figure.place.position,
                                              nearest_guard(guards, last)});
    }
    return measured;
}

/* The safest route is sought among those that begin as the quickest does. */
static void keep_routes(Plotting *plotting, Lookout *lookout, GArray *route, Query query) {
    const Guards *guards = lookout->survey->guards;
    Ruse *found = &plotting->found;
    found->quickest = measure(plotting, route, query.after, guards);
    g_autoptr(GArray) safer = g_array_ref(route);
    query.reached = NULL;
    widest_margin(lookout, query, margin_after(route, query.after, guards).ticks, &safer);
    if (route_replays(safer, plotting->plan->guards, plotting->seed))
        found->safest = measure(plotting, safer, query.after, guards);
    if (found->safest.route && found->safest.margin.ticks >= found->quickest.margin.ticks)
        return;
    safest_clear(&found->safest);
    found->safest = measure(plotting, route, query.after, guards);
}

static void follow_ploy(Plotting *plotting, const GArray *ploy, int depth) {
    const Survey *plan = plotting->plan;
    int32_t horizon = route_ticks(ploy) + plotting->horizon;
    int32_t ticks = horizon + MARGIN_LIMIT + 1;
    plotting->tries++;
    g_auto(Guards) guards = {0};
    if (!guards_record_after(&guards, plan->site, plotting->seed, ticks, ploy, &plotting->job))
        return;
    g_auto(Survey) survey = {plan->site, plan->grid, &guards, plan->estimates,
                             .job = &plotting->job};
    g_auto(Lookout) lookout = lookout_new(&survey, ticks);
    g_autofree bool *reached = g_new0(bool, plan->grid->spot_count);
    Query query = {.horizon = horizon, .reached = reached, .after = ploy};
    g_autoptr(GArray) route = search_route(&lookout, &query).route;
    if (route && route_replays(route, plan->guards, plotting->seed))
        keep_routes(plotting, &lookout, route, query);
    else if (!route && gains_ground(plotting, reached) && depth < MOST_PLOYS)
        try_ploys(plotting, &lookout, ploy, reached, depth + 1);
}

/* A way to a trigger that the intruder is not in already. */
static GArray *errand_to(Lookout *lookout, const GArray *so_far, const Trigger *trigger) {
    const Site *site = lookout->survey->site;
    const Grid *grid = lookout->survey->grid;
    if (so_far && (quest_after(site, so_far).keys & trigger->key ||
                   trigger_holds(site, trigger, route_end(so_far)->figure)))
        return NULL;
    g_autofree bool *ends = g_new(bool, grid->spot_count);
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        ends[spot] = trigger_holds(site, trigger, grid_figure(grid, spot));
    return search_errand(lookout, so_far, ends);
}

static int32_t count_throws(const GArray *route) {
    int32_t count = 0;
    for (guint i = 0; route && i < route->len; i++)
        count += route_point(route, i)->noise > 0;
    return count;
}

static void try_ploys(Plotting *plotting, Lookout *lookout, const GArray *so_far,
                      const bool *reached, int depth) {
    const Site *site = plotting->plan->site;
    for (int32_t i = 0; i < site->trigger_count && !is_over(plotting); i++) {
        const Trigger *trigger = &site->triggers[i];
        g_autoptr(GArray) ploy = trigger->disturbs && trigger->when != RN_ON_LEAVE
                                     ? errand_to(lookout, so_far, trigger)
                                     : NULL;
        if (ploy)
            follow_ploy(plotting, ploy, depth);
    }
    if (count_throws(so_far) >= site->throws || is_over(plotting))
        return;
    g_autoptr(GPtrArray) throws = throws_propose(lookout, so_far, reached);
    for (guint i = 0; i < throws->len && !is_over(plotting); i++)
        follow_ploy(plotting, throws->pdata[i], depth);
}

Ruse ploys_try(Lookout *lookout, const bool *reached, int32_t horizon, uint64_t seed) {
    const Survey *plan = lookout->survey;
    g_autofree bool *ever = g_memdup2(reached, (size_t)plan->grid->spot_count);
    Plotting plotting = {plan, horizon, seed, {plan->job->cancellable}, ever};
    try_ploys(&plotting, lookout, NULL, reached, 1);
    g_clear_error(&plotting.job.error);
    return plotting.found;
}
