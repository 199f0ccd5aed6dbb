/* A route's margin: how late a player may run, from any moment on, and still go unseen. */
#include "analysis/margin.h"

#include "analysis/exposure.h"

static void narrow(Margin *margin, const Guards *guards, Figure figure, int32_t now, DoorSet open) {
    RondaVector place = figure.place.position;
    Exposure exposure = exposure_of_figure(guards->site, figure);
    for (int32_t i = 0; i < guards->count; i++) {
        const Guard *guard = &guards->guards[i];
        if (!rn_box_holds(guard->box, place))
            continue;
        const RnEdge *screen = NULL;
        for (int32_t tick = now + 1; tick <= now + margin->ticks; tick++) {
            const Pose *pose = guard_pose(guard, tick);
            int32_t blind =
                guard_blind_ticks(guard, guards->site, pose, figure.place, 0, exposure, &screen);
            if (blind)
                tick += blind - 1;
            else if (guard_catches(guard, guards->site, pose, figure,
                                   open | guards_swung(guards, tick)))
                *margin = (Margin){tick - now - 1, now, place, i};
        }
    }
}

/* Of a wait, only the last tick can be the tightest. */
Margin margin_of_step(const GArray *route, guint index, const Guards *guards, int32_t most) {
    Margin margin = {.ticks = most, .guard = RN_NONE};
    const Waypoint *from = route_point(route, index);
    const Waypoint *to = route_point(route, MIN(index + 1, route->len - 1));
    DoorSet open = site_riskier(guards->site, from->open, to->open);
    bool waits = rn_same_place(from->figure.place, to->figure.place);
    if (!waits || from->figure.speed > 0 || to->tick <= from->tick + 1)
        narrow(&margin, guards, from->figure, from->tick, from->open);
    for (int32_t tick = waits ? MAX(to->tick - 1, from->tick + 1) : from->tick + 1; tick < to->tick;
         tick++)
        narrow(&margin, guards, route_at(route, tick).figure, tick, open);
    if (open != to->open) /* The step that works a switch is seen as things were. */
        narrow(&margin, guards, to->figure, to->tick - 1, open);
    return margin;
}

Margin margin_after(const GArray *route, const GArray *beginning, const Guards *guards) {
    Margin margin = {.ticks = MARGIN_LIMIT, .guard = RN_NONE};
    for (guint i = beginning ? beginning->len - 1 : 0; i < route->len; i++) {
        Margin step = margin_of_step(route, i, guards, margin.ticks);
        margin = step.ticks < margin.ticks ? step : margin;
    }
    return margin;
}

/* Whether one may stand there on all of these ticks. */
static bool is_safe(const Guards *guards, Figure figure, int32_t first, int32_t last,
                    DoorSet open) {
    int32_t before = MAX(first - 1, 0) - 1;
    Margin margin = {last - before};
    narrow(&margin, guards, figure, before, open);
    return margin.ticks == last - before;
}

bool route_keeps_margin(const GArray *route, const Guards *guards, int32_t margin, bool roughly) {
    for (guint i = 0; i < route->len; i++) {
        const Waypoint *from = route_point(route, i);
        const Waypoint *to = route_point(route, MIN(i + 1, route->len - 1));
        bool waits = rn_same_place(from->figure.place, to->figure.place);
        Figure still = {from->figure.place, from->figure.crouched};
        if (!is_safe(guards, still, from->tick, (waits ? to->tick : from->tick) + margin,
                     from->open))
            return false;
        for (int32_t tick = from->tick + 1; !roughly && !waits && tick <= to->tick; tick++)
            if (!is_safe(guards, route_at(route, tick).figure, tick, tick + margin,
                         site_riskier(guards->site, from->open, to->open)))
                return false;
    }
    return true;
}

/* Bisects by ratio, until the slack is known to about a tenth. */
Margin margin_widen(GArray **route, Lookout *lookout, Query query) {
    const Guards *guards = lookout->survey->guards;
    Margin best = margin_after(*route, query.after, guards);
    query.horizon = route_ticks(*route);
    query.route_only = true;
    query.reached = NULL;
    g_autofree Window *tube =
        survey_is_costly(lookout->survey) ? tube_new(lookout->survey->grid, *route) : NULL;
    query.tube = tube;
    query.hopeful = true;
    for (int32_t low = best.ticks, high = MARGIN_LIMIT + 1; high > low + 1 + low / 10;) {
        query.slack = CLAMP((int32_t)sqrt((low + 1.0) * high), low + 1, high - 1);
        query.rough = true;
        g_autoptr(GArray) rough = search_route(lookout, &query).route;
        query.rough = false;
        g_autoptr(GArray) other = rough ? search_route(lookout, &query).route : NULL;
        if (!other) {
            high = query.slack;
            continue;
        }
        Margin margin = margin_after(other, query.after, guards);
        low = MAX(query.slack, margin.ticks);
        if (margin.ticks > best.ticks) {
            best = margin;
            g_array_unref(*route);
            *route = g_steal_pointer(&other);
        }
    }
    return best;
}

GArray *search_errand(Lookout *lookout, const GArray *after, const bool *ends) {
    Query query = {.horizon = lookout->ticks - MARGIN_LIMIT - 1, .after = after, .ends = ends};
    GArray *route = search_route(lookout, &query).route;
    if (route)
        margin_widen(&route, lookout, query);
    return route;
}
