/* Times an edit and the check after it, among guards who each go round a pillar and back:
 * bench-paths COUNT straight|path. Prints a name and the least milliseconds on each line. */
#include "base/runtime.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TRIES = 9,
    ROW = 100,
};

static RondaLevel *pillars(int count, const char *link) {
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "<level version='1'><defaults link='%s'/>", link);
    for (int i = 0; i < count; i++) {
        int x = i % ROW * 200;
        int y = i / ROW * 100;
        g_string_append_printf(
            text,
            "<walls><wall points='%d,%d %d,%d %d,%d %d,%d' closed='true'/></walls><nodes>"
            "<node id='a%d' x='%d' y='%d' next='b%d' spawn='true'/>"
            "<node id='b%d' x='%d' y='%d' next='a%d'/></nodes>",
            x + 60, y, x + 100, y, x + 100, y + 50, x + 60, y + 50, i, x, y + 20, i, i, x + 160,
            y + 20, i);
    }
    g_string_append(text, "</level>");
    return level_parse(text->str, text->len, "pillars", NULL);
}

static void check_afresh(RnReport *report, RondaLevel *level, G_GNUC_UNUSED int step) {
    rn_report_free(report);
    rn_check(report, level);
}

static void drag_node(RnReport *report, RondaLevel *level, int step) {
    RondaElement *node = rn_level_first(level, RN_KIND_NODE);
    rn_set(level, node, rn_number_value(RN_X, step));
    rn_check_moved(report, &node, 1);
}

static void drag_wall(RnReport *report, RondaLevel *level, int step) {
    RnValue points;
    rn_points_value(level, RN_POINTS, (RondaVector[]){{60, -step}, {100, 50}}, 2, &points);
    rn_set(level, rn_level_first(level, RN_KIND_WALL), points);
    rn_check(report, level);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*work)(RnReport *report, RondaLevel *level, int step);
    } works[] = {{"first check", check_afresh}, {"node", drag_node}, {"wall", drag_wall}};
    g_autoptr(RondaLevel) level = argc == 3 ? pillars(atoi(argv[1]), argv[2]) : NULL;
    g_auto(RnReport) report = {0};
    for (int i = 0; level && i < RN_COUNT(works); i++) {
        double least = INFINITY;
        for (int step = 1; step <= TRIES; step++) {
            gint64 start = g_get_monotonic_time();
            works[i].work(&report, level, step);
            least = rn_min(least, (double)(g_get_monotonic_time() - start) / 1000);
        }
        printf("%s\t%.3f\n", works[i].name, least);
    }
    return level ? 0 : 2;
}
