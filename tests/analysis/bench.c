/* Times one analysis: bench-analysis tuned|safest|edited|plain FILE CELL SECONDS REPEATS.
 * Prints the least milliseconds, and the route's ticks or -1; for the safest, its margin. */
#include "analysis/analysis.h"
#include "level/sharing.h"
#include "plain.h"

#include <stdio.h>

static int32_t analyse(const char *method, RondaLevel *level, double cell, double seconds,
                       SweepCache *cache) {
    if (g_str_equal(method, "plain")) {
        g_auto(Plain) plain =
            plain_analyse(level, cell, (int32_t)(seconds * RONDA_TICKS_PER_SECOND), 0, NULL);
        return plain.ticks;
    }
    g_autoptr(GError) error = NULL;
    AnalysisOptions options = {cell, seconds, .safest = g_str_equal(method, "safest")};
    if (g_str_equal(method, "edited")) {
        RondaElement *node = rn_level_first(level, RN_KIND_NODE);
        rn_set(level, node, rn_number_value(RN_WAIT, rn_number(node, RN_WAIT) + 0.05));
        options.cache = cache;
    }
    g_autoptr(Analysis) analysis = analysis_new(level, &options, &error);
    if (!analysis)
        g_error("%s", error->message);
    if (analysis->safest.route)
        return analysis->safest.margin.ticks;
    return analysis->route ? route_ticks(analysis->route) : RN_NONE;
}

int main(int count, char **arguments) {
    g_autoptr(RondaLevel) level = count == 6 ? level_load(arguments[2], NULL) : NULL;
    if (!level)
        return 2;
    g_autoptr(SweepCache) cache = sweep_cache_new();
    double least = INFINITY;
    int32_t ticks = 0;
    for (gint64 repeats = g_ascii_strtoll(arguments[5], NULL, 10); repeats > 0; repeats--) {
        gint64 start = g_get_monotonic_time();
        ticks = analyse(arguments[1], level, g_ascii_strtod(arguments[3], NULL),
                        g_ascii_strtod(arguments[4], NULL), cache);
        least = rn_min(least, (double)(g_get_monotonic_time() - start) / 1000);
    }
    printf("%.3f %d\n", least, ticks);
    return 0;
}
