/* Times one tuning: bench-tune FILE CELL SECONDS MARGIN.
 * Prints the milliseconds, the margin in ticks or -1, and whether that is the one asked for. */
#include "tune/tuning.h"

#include "level/sharing.h"

#include <stdio.h>

int main(int count, char **arguments) {
    g_autoptr(RondaLevel) level = count == 5 ? level_load(arguments[1], NULL) : NULL;
    if (!level)
        return 2;
    const AnalysisOptions options = {g_ascii_strtod(arguments[2], NULL),
                                     g_ascii_strtod(arguments[3], NULL)};
    const TuningAim aim = {.margin = g_ascii_strtod(arguments[4], NULL)};
    g_autoptr(GError) error = NULL;
    gint64 start = g_get_monotonic_time();
    g_autoptr(Tuning) tuning = tuning_new(level, aim, &options, &error);
    if (!tuning)
        g_error("%s", error->message);
    printf("%.3f %d %d\n", (double)(g_get_monotonic_time() - start) / 1000,
           MAX(analysis_best_margin(tuning->after), NO_WAY), tuning->reached);
    return 0;
}
