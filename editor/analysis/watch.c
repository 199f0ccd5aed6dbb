/* The watch that some guards keep together: for each spot, the windows in which it is safe. */
#include "analysis/watch.h"

enum {
    BYTES_PER_WINDOW = 40, /* With a search's record of it. */
};

/* Unsafe ticks that come again every `period`, which may be NEVER. */
typedef struct Danger {
    int32_t from;
    int32_t to;
    int32_t period;
} Danger;

static Danger danger_of(const Sweep *sweep, const Sighting *sighting) {
    Danger danger = {sighting->from, sighting->to + 1, NEVER};
    if (!sweep->period || danger.from < sweep->lead)
        return danger;
    if (danger.to - danger.from + 1 >= sweep->period)
        danger.to = NEVER;
    else
        danger.period = sweep->period;
    return danger;
}

/* A counting sort by spot. Returns the dangers, and fills in where each spot's end. */
static Danger *sort_dangers(int32_t *ends, const Grid *grid, const Sweep *sweeps, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        for (int32_t k = 0; k < sweeps[i].sightings.count; k++)
            ends[sweeps[i].sightings.items[k].spot + 1]++;
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        ends[spot + 1] += ends[spot];
    Danger *dangers = g_new0(Danger, ends[grid->spot_count] + 1);
    for (int32_t i = 0; i < count; i++) {
        for (int32_t k = 0; k < sweeps[i].sightings.count; k++) {
            const Sighting *sighting = &sweeps[i].sightings.items[k];
            dangers[ends[sighting->spot]++] = danger_of(&sweeps[i], sighting);
        }
    }
    return dangers;
}

static void set_bits(uint64_t *bits, int32_t first, int32_t last) {
    uint64_t mask = ~UINT64_C(0) << (first & 63);
    for (int32_t word = first >> 6; word < last >> 6; word++, mask = ~UINT64_C(0))
        bits[word] |= mask;
    bits[last >> 6] |= mask & ~UINT64_C(0) >> (63 - (last & 63));
}

typedef RN_ARRAY(Window) Windows;

/* Adds the runs of clear bits before `ticks`, and leaves every bit clear. */
static void take_windows(Windows *windows, uint64_t *unsafe, int32_t ticks) {
    set_bits(unsafe, ticks, ticks | 63);
    uint64_t carry = 1;
    int32_t from = 0;
    for (int32_t word = 0; word <= ticks >> 6; word++) {
        uint64_t bits = unsafe[word];
        for (uint64_t edges = bits ^ (bits << 1 | carry); edges; edges &= edges - 1) {
            int bit = __builtin_ctzll(edges);
            if (bits >> bit & 1)
                array_push(windows, (Window){from, word * 64 + bit - 1});
            else
                from = word * 64 + bit;
        }
        carry = bits >> 63;
        unsafe[word] = 0;
    }
}

bool watch_build(Watch *watch, const Grid *grid, const Sweep *sweeps, int32_t count, int32_t ticks,
                 Job *job) {
    g_autofree int32_t *ends = g_new0(int32_t, grid->spot_count + 1);
    g_autofree Danger *dangers = sort_dangers(ends, grid, sweeps, count);
    g_autofree uint64_t *unsafe = g_new0(uint64_t, ticks / 64 + 1);
    *watch = (Watch){.ticks = ticks, .first_window = g_new0(int32_t, grid->spot_count + 1)};
    Windows windows = {0};
    const Danger *danger = dangers;
    for (int32_t spot = 0; spot < grid->spot_count && (spot % 1024 || !job_stopped(job)); spot++) {
        bool ever_seen = danger < dangers + ends[spot];
        for (; danger < dangers + ends[spot]; danger++)
            for (int32_t later = 0; danger->from + later < ticks; later += danger->period)
                set_bits(unsafe, danger->from + later, MIN(danger->to + later, ticks));
        if (ever_seen)
            take_windows(&windows, unsafe, ticks);
        else
            array_push(&windows, (Window){0, ticks - 1});
        watch->first_window[spot + 1] = windows.count;
        double bytes = (double)windows.count * BYTES_PER_WINDOW;
        if (bytes > ANALYSIS_MEMORY) {
            job_refuse_cell(job, grid->lattice.cell, bytes * grid->spot_count / (spot + 1));
            break;
        }
    }
    watch->windows = windows.items;
    return !job_stopped(job);
}

void watch_clear(Watch *watch) {
    g_free(watch->first_window);
    g_free(watch->windows);
    *watch = (Watch){0};
}
