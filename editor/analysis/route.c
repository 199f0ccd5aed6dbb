/* The intruder's route, as an array of waypoints with straight walks between them. */
#include "analysis/route.h"

#include "analysis/quest.h"
#include "base/csv.h"
#include "base/number.h"

RondaVector route_position(const GArray *route, int64_t tick) {
    if (tick >= route_ticks(route))
        return route_point(route, route->len - 1)->position;
    guint before = 0;
    for (guint after = route->len - 1; before + 1 < after;) {
        guint middle = (before + after) / 2;
        if (route_point(route, middle)->tick <= tick)
            before = middle;
        else
            after = middle;
    }
    const Waypoint *from = route_point(route, before);
    const Waypoint *to = from + 1;
    return walk_position((RnSegment){from->position, to->position}, (int32_t)tick - from->tick,
                         to->tick - from->tick);
}

GBytes *route_track(const GArray *route, const char *layer) {
    g_autofree char *column = csv_cell(layer);
    GString *text = g_string_new(*layer ? "tick,x,y,layer\n" : "tick,x,y\n");
    for (guint i = 0; i < route->len; i++) {
        const Waypoint *point = route_point(route, i);
        g_string_append_printf(text, "%d,%s,%s%s%s\n", point->tick,
                               rn_number_text(point->position.x).text,
                               rn_number_text(point->position.y).text, *layer ? "," : "", column);
    }
    return g_string_free_to_bytes(text);
}
