/* The safest route, by bisecting the slack of a search.
 *
 * Trying every move at every delay would cost hundreds of times a plain search. So rough searches,
 * which miss no route, find the most that the margin can be. Whole ones then work down from there,
 * and try at every delay only the moves that a route was found to fail on. */
#include "analysis/safest.h"

#include "analysis/replay.h"

/* Marks the moves of a route that lack the margin, and returns whether there were any. From the
 * second round on it marks their neighbours too, which are the likeliest to be taken next. */
static bool mark_failures(const Survey *survey, const GArray *route, int32_t margin, bool widely,
                          bool *strict) {
    const Grid *grid = survey->grid;
    bool any = false;
    for (guint i = 0; i < route->len; i++) {
        int32_t spot = route_point(route, i)->spot;
        if (margin_of_step(route, i, survey->guards, margin).ticks == margin)
            continue;
        any = strict[spot] = true;
        strict[route_point(route, i ? i - 1 : 0)->spot] = true; /* Its footstep may be the cause. */
        for (int32_t k = grid->first_move[spot]; widely && k < grid->first_move[spot + 1]; k++)
            strict[grid->moves[k].to] = true;
    }
    return any;
}

/* `strict` is added to. */
static GArray *search_strictly(Lookout *lookout, int32_t horizon, int32_t margin, bool hopeful,
                               bool *strict) {
    const Survey *survey = lookout->survey;
    Query query = {.horizon = horizon,
                   .slack = margin,
                   .route_only = true,
                   .hopeful = hopeful,
                   .strict = strict};
    g_autofree bool *before = NULL;
    size_t size = (size_t)survey->grid->spot_count;
    do { /* A round that marks nothing new would only be repeated. */
        g_autoptr(GArray) route = search_route(lookout, &query).route;
        query.hopeful = true;
        bool widely = before;
        g_free(before);
        before = g_memdup2(strict, size);
        if (!route || !mark_failures(survey, route, margin, widely, strict))
            return g_steal_pointer(&route);
    } while (memcmp(before, strict, size) != 0);
    return NULL;
}

GArray *route_with_margin(Lookout *lookout, int32_t horizon, int32_t margin, bool *strict) {
    return search_strictly(lookout, horizon, margin, false, strict);
}

Outcome search_roughly(Lookout *lookout, int32_t horizon, int32_t margin) {
    const Query query = {.horizon = horizon, .slack = margin, .route_only = true, .rough = true};
    return search_route(lookout, &query);
}

/* Many a level has a way that is never watched, so the limit is tried first. */
static int32_t rough_margin(Lookout *lookout, int32_t horizon, int32_t low) {
    for (int32_t high = MARGIN_LIMIT + 1; low + 1 < high;) {
        int32_t margin = high > MARGIN_LIMIT ? MARGIN_LIMIT : (low + high) / 2;
        g_autoptr(GArray) route = search_roughly(lookout, horizon, margin).route;
        if (route)
            low = margin;
        else
            high = margin;
    }
    return low;
}

int32_t widest_margin(Lookout *lookout, int32_t horizon, int32_t least, GArray **route) {
    g_autofree bool *strict = g_new0(bool, lookout->survey->grid->spot_count);
    int32_t low = least;
    int32_t high = rough_margin(lookout, horizon, least) + 1;
    bool probes = false; /* A route with more than was asked for often has the most there is. */
    for (int32_t fall = 1; low + 1 < high; fall = MIN(3 * fall, MARGIN_LIMIT)) {
        int32_t margin = probes ? low + 1 : MAX(high - fall, (low + high) / 2);
        GArray *found = search_strictly(lookout, horizon, margin, true, strict);
        if (!found) {
            high = margin;
            continue;
        }
        low = margin_of(found, lookout->survey->guards).ticks;
        probes = !probes && low > margin;
        g_clear_pointer(route, g_array_unref);
        *route = found;
    }
    return low;
}

bool route_bears_out(const GArray *route, const Guards *guards, uint64_t seed) {
    int32_t margin = margin_of(route, guards).ticks;
    g_autoptr(GArray) late = g_array_copy((GArray *)route);
    for (guint i = 0; i < late->len; i++)
        g_array_index(late, Waypoint, i).tick += margin;
    g_array_prepend_vals(late, route_point(route, 0), margin > 0);
    return route_replays(route, guards, seed) && route_replays(late, guards, seed);
}

/* The search knows nothing of waves. Where they spoil its route, the widest margin is not known. */
Safest safest_find(Lookout *lookout, GArray *quickest, int32_t horizon, uint64_t seed) {
    const Guards *guards = lookout->survey->guards;
    g_autoptr(GArray) route = g_array_ref(quickest);
    widest_margin(lookout, horizon, margin_of(route, guards).ticks, &route);
    if (job_stopped(lookout->survey->job) || !route_bears_out(route, guards, seed))
        return (Safest){0};
    Safest safest = {g_array_ref(route), margin_of(route, guards), g_new(Margin, route->len)};
    for (guint i = 0; i < route->len; i++)
        safest.steps[i] = margin_of_step(route, i, guards, MARGIN_LIMIT);
    return safest;
}

void safest_clear(Safest *safest) {
    g_clear_pointer(&safest->route, g_array_unref);
    g_clear_pointer(&safest->steps, g_free);
}
