/* Times baking a Moving AI map and finding its ways: bench_nav MAP [OUT].
 * Prints seconds as JSON, and writes the polygons and trips to OUT, for detour.cpp. */
#include "bake/bake.h"
#include "nav/maps.h"

#include <stdio.h>
#include <time.h>

static const double radius = 0.001;

/* The processor's time, since all this runs on one thread and waits for nothing. */
static double now(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static RnPath find(RnPathfinder *finder, const GArray *trips, guint index) {
    RnSegment trip = g_array_index(trips, RnSegment, index);
    return rn_find_path(finder, RN_DISC(radius), (RnPlace){trip.from}, (RnPlace){trip.to});
}

/* The mean time of one way. */
static double time_trips(RnPathfinder *finder, const GArray *trips, double *length) {
    double start = now();
    *length = 0;
    for (guint i = 0; i < trips->len; i++)
        *length += find(finder, trips, i).length;
    return (now() - start) / trips->len;
}

static gboolean write_case(const char *path, const RnNav *nav, RnPathfinder *finder,
                           const GArray *trips) {
    int32_t count;
    const RnPolygon *polygons = rn_nav_polygons(nav, RN_DISC(radius), &count);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_append_printf(text, "%d %u\n", count, trips->len);
    for (const RnPolygon *polygon = polygons; polygon < polygons + count; polygon++) {
        g_string_append_printf(text, "%d\n", polygon->count);
        for (int i = 0; i < polygon->count; i++)
            g_string_append_printf(text, "%f %f %d\n", polygon->points[i].x, polygon->points[i].y,
                                   polygon->neighbours[i]);
    }
    for (guint i = 0; i < 2 * trips->len; i++) {
        RnSegment trip = g_array_index(trips, RnSegment, i / 2);
        RnPlace end = {i % 2 ? trip.to : trip.from};
        rn_find_footing(finder, RN_DISC(radius), &end);
        g_string_append_printf(text, "%f %f %d\n", end.position.x, end.position.y,
                               rn_nav_locate(nav, RN_DISC(radius), end));
    }
    return g_file_set_contents(path, text->str, -1, NULL);
}

int main(int count, char **arguments) {
    if (count < 2)
        return 2;
    g_autoptr(RondaLevel) level = map_level(arguments[1], WALL_PER_CELL);
    g_autoptr(GArray) trips = map_trips(arguments[1]);
    double start = now();
    if (!bake_level_for(level, RN_DISC(radius), NULL, NULL))
        return 1;
    double baked = now();
    g_autoptr(RnNav) nav = rn_nav_new(level, level, NULL, NULL);
    g_auto(RnArena) arena = {0};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    g_autoptr(RnPathfinder) finder = rn_pathfinder_new(nav, &overlay);
    double loaded = now();

    double length;
    double first = time_trips(finder, trips, &length);
    double later = INFINITY;
    for (int round = 0; round < 50 && now() < loaded + 1; round++)
        later = rn_min(later, time_trips(finder, trips, &length));
    printf("{\"bake\": %g, \"load\": %g, \"first\": %g, \"later\": %g, \"length\": %f}\n",
           baked - start, loaded - baked, first, rn_min(first, later), length);
    return count > 2 && !write_case(arguments[2], nav, finder, trips);
}
