/* The safest route, by bisecting the slack of a search.
 *
 * Trying every move at every delay would cost hundreds of times a plain search, so that is done
 * only for the moves that a route was found to fail on. And it costs far more to show that there is
 * no route than to come upon one, so hasty searches go first, and a thorough one checks their
 * result.
 */
#include "analysis/safest.h"

#include "analysis/replay.h"

enum {
    MODEST_GAINS = 4, /* Of one tick each, before what is in doubt is halved instead. */
};

/* Marks the moves of a route that lack the margin, and returns whether there were any. From the
 * second round on it marks their neighbours too, which are the likeliest to be taken next. */
static bool mark_failures(const Survey *survey, const GArray *route, const Query *query,
                          bool widely, bool *strict) {
    const Grid *grid = survey->grid;
    int32_t margin = query->slack;
    bool any = false;
    for (guint i = query->after ? query->after->len - 1 : 0; i < route->len; i++) {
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

static GArray *search_near(Lookout *lookout, Query query, const GArray *route, bool *strict);

/* `strict` is added to. */
static GArray *search_strictly(Lookout *lookout, Query query, bool *strict) {
    const Survey *survey = lookout->survey;
    query.strict = strict;
    query.route_only = query.hopeful = true;
    g_autofree bool *before = NULL;
    size_t size = (size_t)survey->grid->spot_count;
    do { /* A round that marks nothing new would only be repeated. */
        g_autoptr(GArray) route = search_route(lookout, &query).route;
        bool widely = before;
        g_free(before);
        before = g_memdup2(strict, size);
        if (!route || !mark_failures(survey, route, &query, widely, strict))
            return g_steal_pointer(&route);
        GArray *mended = query.haste ? search_near(lookout, query, route, strict) : NULL;
        if (mended)
            return mended;
    } while (memcmp(before, strict, size) != 0);
    return NULL;
}

static GArray *search_near(Lookout *lookout, Query query, const GArray *route, bool *strict) {
    g_autofree Window *tube = tube_new(lookout->survey->grid, route);
    query.tube = tube;
    query.haste = HASTE_NONE;
    return search_strictly(lookout, query, strict);
}

Outcome search_roughly(Lookout *lookout, Query query) {
    query.route_only = query.rough = true;
    query.haste = HASTE_FIRST;
    return search_route(lookout, &query);
}

GArray *route_with_margin(Lookout *lookout, Query query, bool *strict) {
    g_autoptr(GArray) rough = search_roughly(lookout, query).route;
    query.haste = HASTE_FIRST;
    return rough ? search_strictly(lookout, query, strict) : NULL;
}

/* The widest margin so far, and a route that has it. */
typedef struct Widest {
    Lookout *lookout;
    Query query;
    bool *strict;
    GArray **route;
    int32_t margin;
} Widest;

/* Takes over a route, which may be NULL. */
static bool take_route(Widest *widest, GArray *found) {
    if (!found)
        return false;
    widest->margin =
        margin_after(found, widest->query.after, widest->lookout->survey->guards).ticks;
    g_clear_pointer(widest->route, g_array_unref);
    *widest->route = found;
    return true;
}

/* Hastily, or else near the best route so far. */
static GArray *search_cheaply(const Widest *widest, int32_t margin) {
    Query query = widest->query;
    query.slack = margin;
    query.haste = HASTE_ONLY;
    query.route_only = query.rough = true;
    g_autoptr(GArray) rough = search_route(widest->lookout, &query).route;
    query.rough = false;
    GArray *route = rough ? search_strictly(widest->lookout, query, widest->strict) : NULL;
    return route || !*widest->route || !survey_gains_by_haste(widest->lookout->survey)
               ? route
               : search_near(widest->lookout, query, *widest->route, widest->strict);
}

/* Many a level has a way that is never watched, so the limit is tried first. */
static void widen_cheaply(Widest *widest, int32_t high) {
    while (widest->margin + 1 < high) {
        int32_t margin = high > MARGIN_LIMIT ? MARGIN_LIMIT : (widest->margin + high) / 2;
        high = take_route(widest, search_cheaply(widest, margin)) ? high : margin;
    }
}

/* Where moves are slow to try, it keeps near the route that it has. */
static void quicken(Widest *widest) {
    Lookout *lookout = widest->lookout;
    Query query = widest->query;
    query.slack = widest->margin;
    query.horizon = route_ticks(*widest->route);
    take_route(widest, survey_is_costly(lookout->survey)
                           ? search_near(lookout, query, *widest->route, widest->strict)
                           : search_strictly(lookout, query, widest->strict));
}

int32_t widest_margin(Lookout *lookout, Query query, int32_t least, GArray **route) {
    g_autofree bool *strict = g_new0(bool, lookout->survey->grid->spot_count);
    Widest widest = {lookout, query, strict, route, least};
    int32_t high = MARGIN_LIMIT + 1;
    widen_cheaply(&widest, high);
    /* A thorough search that fails costs most, so each asks for little more than is known. */
    for (int32_t gains = 0; survey_gains_by_haste(lookout->survey) && widest.margin + 1 < high;) {
        query.slack = gains < MODEST_GAINS ? widest.margin + 1 : (widest.margin + high) / 2;
        bool found = take_route(&widest, route_with_margin(lookout, query, strict));
        high = found ? high : query.slack;
        gains = found ? gains + 1 : 0;
        if (found)
            widen_cheaply(&widest, high);
    }
    if (widest.margin > least)
        quicken(&widest);
    return widest.margin;
}

bool route_bears_out(const GArray *route, const Guards *guards, uint64_t seed) {
    int32_t margin = margin_of(route, guards).ticks;
    g_autoptr(GArray) late = route_delayed(route, margin);
    return route_replays(route, guards, seed) && route_replays(late, guards, seed);
}

/* The search knows nothing of waves. Where they spoil its route, the widest margin is not known. */
Safest safest_find(Lookout *lookout, GArray *quickest, int32_t horizon, uint64_t seed) {
    const Guards *guards = lookout->survey->guards;
    g_autoptr(GArray) route = g_array_ref(quickest);
    widest_margin(lookout, (Query){.horizon = horizon}, margin_of(route, guards).ticks, &route);
    if (job_stopped(lookout->survey->job) || !route_bears_out(route, guards, seed))
        return (Safest){0};
    return safest_measure(route, guards);
}

Safest safest_measure(GArray *route, const Guards *guards) {
    Safest safest = {g_array_ref(route), margin_of(route, guards), g_new(Margin, route->len)};
    for (guint i = 0; i < route->len; i++)
        safest.steps[i] = margin_of_step(route, i, guards, MARGIN_LIMIT);
    return safest;
}

void safest_narrow(Safest *safest, Margin margin) {
    guint step = 0;
    while (step + 1 < safest->route->len &&
           route_point(safest->route, step + 1)->tick <= margin.tick)
        step++;
    if (margin.ticks < safest->steps[step].ticks)
        safest->steps[step] = margin;
    if (margin.ticks < safest->margin.ticks)
        safest->margin = margin;
}

void safest_clear(Safest *safest) {
    g_clear_pointer(&safest->route, g_array_unref);
    g_clear_pointer(&safest->steps, g_free);
}
