/* The Moving AI benchmark's grid maps as levels, and their trips. */
#include "nav/maps.h"

#include <stdio.h>

enum {
    HEADER_LINES = 4,
};

static char **read_lines(const char *path) {
    g_autofree char *text = NULL;
    if (!g_file_get_contents(path, &text, NULL, NULL))
        g_error("cannot read %s", path);
    return g_strsplit(g_strchomp(text), "\n", 0);
}

static void add_wall(RondaLevel *level, int left, int right, int y) {
    RondaElement *wall = rn_level_add(level, RN_KIND_WALL);
    const RondaVector corners[] = {{left, y}, {right, y}, {right, y + 1}, {left, y + 1}};
    RnValue points;
    rn_points_value(level, RN_POINTS, corners, RN_COUNT(corners), &points);
    rn_set(level, wall, points);
    rn_set(level, wall, rn_number_value(RN_CLOSED, true));
}

RondaLevel *map_level(const char *path, MapStyle style) {
    g_auto(GStrv) lines = read_lines(path);
    char **rows = lines + HEADER_LINES;
    RondaVector size = {(double)strlen(rows[0]), g_strv_length(rows)};
    RondaLevel *level = level_new();
    RnValue bounds;
    rn_points_value(level, RN_BOUNDS, (RondaVector[]){{0, 0}, size}, 2, &bounds);
    rn_set(level, level->root, bounds);
    for (int y = 0; rows[y]; y++)
        for (int x = 0; rows[y][x];) {
            int width = style == WALL_PER_RUN ? (int)strcspn(rows[y] + x, ".") : rows[y][x] != '.';
            if (width)
                add_wall(level, x, x + width, y);
            x += MAX(width, 1);
        }
    return level;
}

GArray *map_trips(const char *path) {
    g_autofree char *scenario = g_strconcat(path, ".scen", NULL);
    g_auto(GStrv) lines = read_lines(scenario);
    GArray *trips = g_array_new(FALSE, FALSE, sizeof(RnSegment));
    for (char **line = lines + 1; *line; line++) {
        RnSegment trip;
        if (sscanf(*line, "%*s %*s %*s %*s %lf %lf %lf %lf", &trip.from.x, &trip.from.y, &trip.to.x,
                   &trip.to.y) == 4)
            g_array_append_val(trips, trip);
    }
    return trips;
}
