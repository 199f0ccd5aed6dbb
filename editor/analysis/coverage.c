/* How much of the floor is watched, for how much of the time, and by whom.
 *
 * A fixed patrol counts for its whole lap, and any other for the time searched and 10 s more. */
#include "analysis/floor.h"
#include "analysis/solve.h"

static void find_watchers(Analysis *analysis, const Grid *grid, const Sweep *sweeps) {
    Coverage *coverage = &analysis->coverage;
    int32_t floor_count = 0;
    for (int32_t cell = 0; cell < grid->first_loose; cell++) {
        coverage->watchers[cell] = SEEN_BY_NOBODY;
        floor_count += coverage->floor[cell];
    }
    for (int32_t i = 0; i < analysis->guard_count; i++) {
        for (int32_t k = 0; k < sweeps[i].seen.count; k++) {
            int32_t cell = sweeps[i].seen.items[k];
            if (!coverage->floor[cell])
                continue;
            int32_t *watcher = &coverage->watchers[cell];
            *watcher = *watcher == SEEN_BY_NOBODY ? i : SEEN_BY_SEVERAL;
            analysis->guards[i].sees++;
        }
    }
    for (int32_t cell = 0; cell < grid->first_loose; cell++) {
        coverage->share += coverage->watchers[cell] != SEEN_BY_NOBODY;
        if (coverage->watchers[cell] >= 0)
            analysis->guards[coverage->watchers[cell]].alone++;
    }
    coverage->share /= MAX(floor_count, 1);
    for (int32_t i = 0; i < analysis->guard_count; i++) {
        analysis->guards[i].sees /= MAX(floor_count, 1);
        analysis->guards[i].alone /= MAX(floor_count, 1);
    }
}

static float heat_of(const Analysis *analysis, int32_t cell) {
    int32_t count;
    const Window *windows = analysis_windows(analysis, cell, &count);
    int32_t unsafe = analysis->horizon + 1;
    for (int32_t i = 0; i < count; i++)
        unsafe -= MIN(windows[i].to, analysis->horizon) - windows[i].from + 1;
    return (float)unsafe / (float)(analysis->horizon + 1);
}

void measure_coverage(Analysis *analysis, Lookout *lookout) {
    Survey *survey = lookout->survey;
    const Grid *grid = survey->grid;
    DoorSet open = survey->site->open_at_first;
    const Sweep *sweeps = survey_sweeps(survey, open);
    const Watch *watch = lookout_watch(lookout, open);
    if (!watch)
        return;
    size_t cells = (size_t)grid->first_loose;
    size_t windows = (size_t)watch->first_window[cells];
    analysis->coverage = (Coverage){
        .tier_count = grid->tier_count,
        .layers = g_new(const char *, grid->tier_count),
        .places = g_memdup2(grid->places, cells * sizeof(RnPlace)),
        .floor = floor_new(survey->site, grid),
        .heat = g_new(float, cells),
        .watchers = g_new(int32_t, cells),
        .watch = {watch->ticks, g_memdup2(watch->first_window, (cells + 1) * sizeof(int32_t)),
                  g_memdup2(watch->windows, windows * sizeof(Window))}};
    for (int32_t tier = 0; tier < grid->tier_count; tier++)
        analysis->coverage.layers[tier] = g_intern_string(
            site_layer_name(survey->site, grid->places[tier * grid->cell_count].layer));
    find_watchers(analysis, grid, sweeps);
    for (int32_t cell = 0; cell < grid->first_loose; cell++)
        analysis->coverage.heat[cell] = heat_of(analysis, cell);
}

const Window *analysis_windows(const Analysis *analysis, int32_t cell, int32_t *count) {
    const Watch *watch = &analysis->coverage.watch;
    *count = watch->first_window[cell + 1] - watch->first_window[cell];
    const Window *windows = *count ? &watch->windows[watch->first_window[cell]] : NULL;
    while (*count && windows[*count - 1].from > analysis->horizon)
        --*count;
    return windows;
}

Window analysis_longest_window(const Analysis *analysis, int32_t cell) {
    int32_t count;
    const Window *windows = analysis_windows(analysis, cell, &count);
    Window longest = {0, -1};
    for (int32_t i = 0; i < count; i++) {
        Window window = {windows[i].from, MIN(windows[i].to, analysis->horizon)};
        if (window.to - window.from > longest.to - longest.from)
            longest = window;
    }
    return longest;
}
