/* Path links on a Moving AI map, against the lengths published for Polyanya. */
#include "nav/maps.h"
#include "support/shared.h"

static RondaElement *add_node(RondaLevel *level, const char *id) {
    RondaElement *node = rn_level_add(level, RN_KIND_NODE);
    rn_set_string(level, node, RN_ID, id);
    rn_set_string(level, node, RN_LINK, "path");
    return node;
}

/* A trip with an end on a wall's corner would have a node in a wall. */
TEST(lengths_are_within_a_thousandth_of_the_published_ones) {
    g_autofree char *path = test_shared("corpus/movingai/AR0500SR.map");
    g_autofree char *results = test_shared("corpus/movingai/anyangle/polyanya_AR0500SR_result.csv");
    g_autofree char *table = test_read(results);
    g_auto(GStrv) rows = g_strsplit(table, "\n", 0);
    g_autoptr(GArray) trips = map_trips(path);
    g_autoptr(RondaLevel) level = map_level(path, WALL_PER_RUN);
    rn_set(level, rn_level_add(level, RN_KIND_DEFAULTS), rn_number_value(RN_RADIUS, 0));
    RondaElement *nodes[] = {add_node(level, "a"), add_node(level, "b")};
    rn_set_string(level, nodes[0], RN_NEXT, "b");
    g_auto(RnReport) report = {0};
    int compared = 0;
    for (guint i = 0; i < trips->len; i += 5) {
        RnSegment trip = g_array_index(trips, RnSegment, i);
        for (int k = 0; k < 2; k++) {
            rn_set(level, nodes[k], rn_number_value(RN_X, k ? trip.to.x : trip.from.x));
            rn_set(level, nodes[k], rn_number_value(RN_Y, k ? trip.to.y : trip.from.y));
        }
        ck_assert(i ? rn_check_moved(&report, nodes, 2) : rn_check(&report, level));
        if (report.walled[0] || report.walled[1])
            continue;
        ck_assert_int_le(rn_graph_path(&report.graph, 0)->outcome, RN_LINK_BENT);
        double length = rn_link_travel(&report.graph, 0).length;
        g_auto(GStrv) fields = g_strsplit(rows[i + 1], ";", 0);
        double published = g_ascii_strtod(fields[7], NULL);
        require(fabs(length - published) <= 0.001 * published, "row %u: %f, not %f", i, length,
                published);
        compared++;
    }
    ck_assert_int_gt(compared, 20);
}
