/* Lengths on the Moving AI maps, against those published for Polyanya. */
#include "nav/maps.h"
#include "nav/scenes.h"
#include "support/shared.h"

static const struct {
    const char *name;
    MapStyle style;
} cases[] = {
    {"AR0500SR", WALL_PER_CELL},
    {"AR0500SR", WALL_PER_RUN},
    {"random512-20-0", WALL_PER_RUN},
};

/* Published results disagree on these rows. */
static bool is_disputed(const char *name, guint row) {
    return g_str_has_prefix(name, "random") &&
           (row == 61 || row == 93 || row == 109 || row == 137 || row == 155);
}

TEST_EACH(lengths_are_within_a_thousandth_of_the_published_ones, RN_COUNT(cases)) {
    g_autofree char *folder = test_shared("corpus/movingai");
    const char *name = cases[_i].name;
    g_autofree char *path = g_strdup_printf("%s/%s.map", folder, name);
    g_autofree char *results = g_strdup_printf("%s/anyangle/polyanya_%s_result.csv", folder, name);
    g_autofree char *table = test_read(results);
    g_auto(GStrv) rows = g_strsplit(table, "\n", 0);
    g_autoptr(GArray) trips = map_trips(path);
    ck_assert_uint_eq(trips->len, 200);

    g_auto(Scene) scene = scene_of(map_level(path, cases[_i].style), 0.0001);
    for (guint i = 0; i < trips->len; i++) {
        if (is_disputed(name, i))
            continue;
        g_auto(GStrv) fields = g_strsplit(rows[i + 1], ";", 0);
        double published = g_ascii_strtod(fields[7], NULL);
        RnSegment trip = g_array_index(trips, RnSegment, i);
        RnPath way = scene_way(&scene, trip.from.x, trip.from.y, trip.to.x, trip.to.y);
        require(fabs(way.length - published) <= 0.001 * published, "%s, row %u: %f, not %f", name,
                i, way.length, published);
    }
}
