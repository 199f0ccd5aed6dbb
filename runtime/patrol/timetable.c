/* Timetables: where a fixed route has got to at any time, without walking it. */
#include "patrol/timetable.h"

#include "base/error.h"
#include "base/number.h"

#include <stdlib.h>

static const int64_t forever = INT64_MAX / 4;

static RnSpan join(RnSpan first, RnSpan second) {
    int64_t ticks = first.ticks + second.ticks;
    return (RnSpan){ticks < forever ? ticks : forever, second.entry,
                    second.last_move == RN_NONE ? first.last_move : second.last_move};
}

/* A root's jump is the whole lap that follows its step, which stands still if nothing does. */
static void close_cycle(RnEntry *entries, int32_t root) {
    RnSpan lap = {0, entries[root].step.entry, RN_NONE};
    for (int32_t i = lap.entry; i <= root; i++)
        lap = join(lap, entries[i].step);
    entries[root].jump = lap;
}

static void add_jump(RnEntry *entries, RnEntry *entry) {
    const RnEntry *parent = &entries[entry->step.entry];
    const RnEntry *first = &entries[parent->jump.entry];
    entry->depth = parent->depth + 1;
    entry->jump = entry->step;
    if (parent->depth && first->depth &&
        parent->depth - first->depth == first->depth - entries[first->jump.entry].depth)
        entry->jump = join(entry->step, join(parent->jump, first->jump));
}

static RnSpan step_from(const RnRails *rails, const RnStop *stop, double speed) {
    if (!stop->leg_count)
        return (RnSpan){forever, RN_NONE, RN_NONE};
    const RnLeg *leg = &rails->legs[stop->first_leg];
    return (RnSpan){stop->wait + rn_leg_ticks(rails, stop, stop->first_leg, speed), RN_NONE,
                    isnan(leg->heading) ? RN_NONE : stop->first_leg};
}

/* Adds entries from a start until they meet one of the same speed: one from `oldest` on. */
static bool add_chain(RnTimetable *timetable, const RondaAllocator *allocator, const RnRails *rails,
                      RnStart *start, int32_t *entry_of, int32_t oldest, RondaError *error) {
    int32_t first = timetable->entries.count;
    int32_t node = start->node;
    while (entry_of[node] < oldest) {
        const RnStop *stop = &rails->stops[node];
        RnEntry entry = {.step = step_from(rails, stop, start->speed), .node = node};
        entry_of[node] = timetable->entries.count;
        entry.step.entry = timetable->entries.count + 1;
        if (timetable->entries.count == RN_TIMETABLE_LIMIT)
            return rn_fail(error, RONDA_ERROR_TIMETABLE_LIMIT,
                           rn_limit_text(RN_TIMETABLE_LIMIT).text);
        if (!rn_push(allocator, &timetable->entries, entry))
            return rn_fail_memory(error);
        node = stop->leg_count ? stop->successor : node;
    }
    start->entry = entry_of[start->node];

    RnEntry *entries = timetable->entries.items;
    int32_t last = timetable->entries.count - 1;
    if (last >= first)
        entries[last].step.entry = entry_of[node];
    if (entry_of[node] >= first)
        close_cycle(entries, last--);
    for (; last >= first; last--)
        add_jump(entries, &entries[last]);
    return true;
}

static int by_speed(const void *a, const void *b) {
    const RnStart *first = *(RnStart *const *)a;
    const RnStart *second = *(RnStart *const *)b;
    if (first->speed != second->speed)
        return first->speed < second->speed ? -1 : 1;
    return (first > second) - (first < second);
}

bool rn_timetable_build(RnTimetable *timetable, const RondaAllocator *allocator,
                        const RnRails *rails, RnStart *starts, int32_t count, RondaError *error) {
    int32_t node_count = rails->graph->node_count;
    RnArena scratch = {.allocator = *allocator};
    RnStart **order = rn_new(&scratch, RnStart *, count);
    int32_t *entry_of = rn_new(&scratch, int32_t, node_count);
    bool built = (!scratch.failed && rn_reserve(allocator, &timetable->entries, node_count)) ||
                 rn_fail_memory(error);
    bool sorted = true;
    for (int32_t i = 0; built && i < node_count; i++)
        entry_of[i] = RN_NONE;
    for (int32_t i = 0; built && i < count; i++) {
        order[i] = &starts[i];
        sorted = sorted && (!i || starts[i - 1].speed <= starts[i].speed);
    }
    if (!sorted)
        qsort(order, (size_t)count, sizeof *order, by_speed);

    int32_t oldest = 0;
    for (int32_t i = 0; built && i < count; i++) {
        if (i && order[i]->speed != order[i - 1]->speed)
            oldest = timetable->entries.count;
        built = add_chain(timetable, allocator, rails, order[i], entry_of, oldest, error);
    }
    rn_arena_free(&scratch);
    return built;
}

int64_t rn_timetable_lap(const RnTimetable *timetable, const RnRails *rails, int32_t entry) {
    const RnEntry *root = &timetable->entries.items[entry];
    while (root->depth)
        root = &timetable->entries.items[root->jump.entry];
    const RnStop *stop = &rails->stops[root->node];
    if (stop->leg_count)
        return root->jump.ticks;
    return stop->successor == RN_NONE ? 0 : stop->wait + 1;
}

RnSpan rn_timetable_reach(const RnTimetable *timetable, int32_t entry, int64_t ticks) {
    RnSpan done = {0, entry, RN_NONE};
    for (;;) {
        const RnEntry *at = &timetable->entries.items[done.entry];
        int64_t left = ticks - done.ticks;
        if (left < at->step.ticks)
            return done;
        done = join(done, at->depth && left >= at->jump.ticks ? at->jump : at->step);
        left = ticks - done.ticks;
        if (!at->depth && left >= at->jump.ticks) {
            RnSpan laps = at->jump;
            laps.ticks = left - left % laps.ticks;
            done = join(done, laps);
        }
    }
}
