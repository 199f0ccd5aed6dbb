/* What the analysis finds: its answer, and a route that the page draws and can play. */
#include "analysis/words.h"
#include "draw/findings.h"
#include "page/chart.h"

enum {
    NOTABLE_WAIT = 15, /* Ticks. A shorter one is only a change of step. */
};

static json_t *floors_of_waypoint(const Charting *chart, const Waypoint *point) {
    return floors_of_place(chart, point->layer, rn_point_of(point->figure.place));
}

static json_t *add_at(Charting *chart, const char *look, const Waypoint *point, RondaVector to) {
    return chart_mark(chart, look, (RondaVector[]){point->figure.place.position, to}, 2,
                      floors_of_waypoint(chart, point));
}

/* The safest route is coloured by its margin. */
static void add_line(Charting *chart, const GArray *route, const Safest *safest) {
    for (guint i = 0; i + 1 < route->len; i++) {
        const Waypoint *point = route_point(route, i);
        RnPlace to = point[1].figure.place;
        int32_t ticks = point[1].tick - point->tick;
        if (!rn_same_place(point->figure.place, to)) {
            json_t *mark = add_at(chart, "way", point, to.position);
            Colour colour =
                safest ? margin_colour(safest->steps[i].ticks, safest->margin.ticks) : 0;
            if (safest)
                json_object_set_new(mark, "ink", ink_new(colour, colour));
        } else if (ticks >= NOTABLE_WAIT) {
            set_number(add_at(chart, "pause", point, to.position), "seconds", seconds_of(ticks));
        }
        if (point[1].noise > 0)
            add_at(chart, "throw", &point[1], point[1].aim.position);
    }
}

static json_t *point_new(RnPlace place) {
    return json_pack("{sf sf sf}", "x", place.position.x, "y", place.position.y, "z", place.z);
}

static json_t *steps_new(const GArray *route) {
    json_t *steps = json_array();
    for (const Waypoint *point = route_point(route, 0); point <= route_end(route); point++) {
        json_t *step = point_new(point->figure.place);
        set_number(step, "tick", point->tick);
        set_text(step, "layer", point->layer);
        set_flag(step, "crouch", point->figure.crouched);
        if (point->noise > 0) {
            set_number(step, "noise", point->noise);
            json_object_set_new(step, "aim", point_new(point->aim));
        }
        json_array_append_new(steps, step);
    }
    return steps;
}

static json_t *route_added(Charting *chart, const Analysis *analysis) {
    const Safest *safest = analysis->safest.route ? &analysis->safest : NULL;
    const GArray *route = safest ? safest->route : analysis->route;
    const Margin *margin = safest ? &safest->margin : &analysis->margin;
    add_line(chart, route, safest);
    json_t *way = json_pack("{ss so}", "answer", "route", "steps", steps_new(route));
    if (margin_has_place(margin)) {
        Waypoint tightest = route_at(route, margin->tick);
        json_t *mark = add_at(chart, "tightest", &tightest, tightest.figure.place.position);
        set_number(mark, "seconds", seconds_of(margin->ticks));
    }
    return way;
}

/* A level that is past the analysis's limits still plays. */
json_t *chart_add_way(Charting *chart, GCancellable *cancellable) {
    const RondaLevel *level = chart->graph->level;
    if (!rn_level_first(level, RN_KIND_INTRUDER) || !rn_level_first(level, RN_KIND_GOAL))
        return json_null();
    AnalysisOptions options = {.cancellable = cancellable, .safest = true};
    g_autoptr(Analysis) analysis = analysis_new(level, &options, NULL);
    if (!analysis)
        return json_pack("{ss}", "answer", "refused");
    if (analysis->answer == ANSWER_NOT_ASKED)
        return json_null();
    if (!analysis->route)
        return json_pack("{ss}", "answer",
                         analysis->answer == ANSWER_CLOSED ? "closed" : "unknown");
    return route_added(chart, analysis);
}
