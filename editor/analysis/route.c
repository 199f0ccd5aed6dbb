/* The intruder's route, as an array of waypoints with straight walks between them. */
#include "analysis/route.h"

#include "base/csv.h"
#include "base/number.h"

static void add_point(GArray *route, const Site *site, Waypoint point) {
    point.layer = g_intern_string(site_layer_name(site, point.figure.place.layer));
    g_array_append_val(route, point);
}

GArray *route_new(const Site *site, const Grid *grid, int32_t start, DoorSet open) {
    GArray *route = g_array_new(FALSE, FALSE, sizeof(Waypoint));
    add_point(route, site, (Waypoint){grid_figure(grid, start), .open = open, .spot = start});
    return route;
}

/* Between two waypoints, to the same bits as in a track. */
static Figure figure_between(Figure from, Figure to, int32_t elapsed, int32_t ticks) {
    from.place.position = walk_position(&(GridWalk){from, to, ticks}, elapsed);
    from.place.z += (to.place.z - from.place.z) * elapsed / ticks;
    from.speed = to.speed;
    return from;
}

static bool is_straight(const Site *site, const GridWalk *walk) {
    for (int32_t i = 1; i < walk->ticks; i++)
        if (!rn_same_place(walk_figure(site, walk, i).place,
                           figure_between(walk->from, walk->to, i, walk->ticks).place))
            return false;
    return true;
}

void route_add(GArray *route, const Site *site, const Grid *grid, const GridMove *move,
               int32_t arrival, DoorSet open) {
    Waypoint point = *route_end(route);
    GridWalk walk = grid_walk(grid, point.spot, move);
    point.noise = 0;
    if (point.tick < arrival - walk.ticks) {
        point.tick = arrival - walk.ticks;
        point.figure.speed = 0;
        add_point(route, site, point);
    }
    point.open = site_riskier(site, point.open, open);
    for (int32_t i = is_straight(site, &walk) ? walk.ticks : 1; i < walk.ticks; i++) {
        point.figure = walk_figure(site, &walk, i);
        point.tick++;
        add_point(route, site, point);
    }
    add_point(route, site,
              (Waypoint){walk_figure(site, &walk, walk.ticks), .tick = arrival, .open = open,
                         .spot = move->to});
}

void route_throw(GArray *route, int32_t tick, RnPlace aim, double noise) {
    Waypoint point = *route_end(route);
    point.figure.speed = 0;
    point.tick = tick;
    point.noise = noise;
    point.aim = aim;
    g_array_append_val(route, point);
}

GArray *route_delayed(const GArray *route, int32_t ticks) {
    GArray *late = g_array_copy((GArray *)route);
    for (guint i = 0; i < late->len; i++)
        g_array_index(late, Waypoint, i).tick += ticks;
    return g_array_prepend_vals(late, route_point(route, 0), ticks > 0);
}

bool route_has_throws(const GArray *route) {
    for (guint i = 0; i < route->len; i++)
        if (route_point(route, i)->noise > 0)
            return true;
    return false;
}

Waypoint route_at(const GArray *route, int64_t tick) {
    if (tick >= route_ticks(route))
        return *route_end(route);
    guint before = 0;
    for (guint after = route->len - 1; before + 1 < after;) {
        guint middle = (before + after) / 2;
        if (route_point(route, middle)->tick <= tick)
            before = middle;
        else
            after = middle;
    }
    Waypoint point = *route_point(route, before);
    const Waypoint *to = route_point(route, before + 1);
    if (tick > point.tick) {
        point.figure = figure_between(point.figure, to->figure, (int32_t)tick - point.tick,
                                      to->tick - point.tick);
        point.tick = (int32_t)tick;
        point.noise = 0;
    }
    return point;
}

bool waypoint_tell(const Waypoint *point, RondaWorld *world) {
    const RondaInput move = {.size = sizeof move,
                             .type = RONDA_INPUT_MOVE,
                             .name = ROUTE_PLAYER,
                             .position = point->figure.place.position,
                             .z = point->figure.place.z,
                             .layer = point->layer,
                             .stance = point->figure.crouched ? "crouch" : NULL};
    const RondaInput noise = {.size = sizeof noise,
                              .type = RONDA_INPUT_NOISE,
                              .position = point->aim.position,
                              .z = point->aim.z,
                              .layer = point->layer,
                              .radius = point->noise};
    return ronda_world_tell(world, &move, NULL) &&
           (point->noise == 0 || ronda_world_tell(world, &noise, NULL));
}

/* Those that say nothing in any row are left out. */
typedef struct TrackColumns {
    bool z;
    bool layer;
    bool stance;
    bool noise;
} TrackColumns;

static void write_row(GString *text, const Waypoint *point, TrackColumns columns) {
    RnPlace place = point->figure.place;
    g_autofree char *layer = csv_cell(point->layer);
    g_string_append_printf(text, "%d,%s,%s", point->tick, rn_number_text(place.position.x).text,
                           rn_number_text(place.position.y).text);
    if (columns.z)
        g_string_append_printf(text, ",%s", rn_number_text(place.z).text);
    if (columns.layer)
        g_string_append_printf(text, ",%s", layer);
    if (columns.stance)
        g_string_append(text, point->figure.crouched ? ",crouch" : ",stand");
    const double noise[] = {point->aim.position.x, point->aim.position.y, point->aim.z,
                            point->noise};
    for (int i = 0; columns.noise && i < RN_COUNT(noise); i++)
        g_string_append_printf(text, ",%s", point->noise > 0 ? rn_number_text(noise[i]).text : "");
    g_string_append_c(text, '\n');
}

GBytes *route_track(const GArray *route) {
    TrackColumns columns = {.noise = route_has_throws(route)};
    for (guint i = 0; i < route->len; i++) {
        const Waypoint *point = route_point(route, i);
        columns.z |= point->figure.place.z != 0;
        columns.layer |= *point->layer != 0;
        columns.stance |= point->figure.crouched;
    }
    GString *text = g_string_new(NULL);
    g_string_printf(text, "tick,x,y%s%s%s%s\n", columns.z ? ",z" : "",
                    columns.layer ? ",layer" : "", columns.stance ? ",stance" : "",
                    columns.noise ? ",noise-x,noise-y,noise-z,noise-radius" : "");
    for (guint i = 0; i < route->len; i++)
        write_row(text, route_point(route, i), columns);
    return g_string_free_to_bytes(text);
}
