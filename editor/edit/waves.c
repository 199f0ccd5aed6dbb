/* Laying waves out along time. */
#include "edit/waves.h"

#include "edit/parts.h"
#include "edit/values.h"
#include "patrol/waves.h"

enum {
    SHORTEST_WAVE = 12 * RONDA_TICKS_PER_SECOND, /* On the plan, to leave room for its words. */
    UNKNOWN_WAIT = 2 * RONDA_TICKS_PER_SECOND,
};

/* The first of so many lanes in a row that are free from a tick on. They are then taken to `end`.
 */
static int32_t take_lanes(GArray *busy_until, int32_t count, int64_t start, int64_t end) {
    guint first = 0;
    for (guint i = 0; i < busy_until->len && i < first + (guint)count; i++)
        if (g_array_index(busy_until, int64_t, i) > start)
            first = i + 1;
    g_array_set_size(busy_until, MAX(busy_until->len, first + (guint)count));
    for (guint i = first; i < first + (guint)count; i++)
        g_array_index(busy_until, int64_t, i) = end;
    return (int32_t)first;
}

/* Returns where the wave ends. */
static int64_t plan_wave(WavePlan *plan, RondaElement *wave, int64_t cue, GArray *busy_until) {
    guint first = plan->bars->len;
    int64_t start = cue + rn_wait_ticks(rn_number(wave, RN_DELAY));
    int64_t end = start + SHORTEST_WAVE;
    g_array_append_val(plan->bars, ((WaveBar){wave, cue, start}));
    RN_EACH_CHILD (squad, wave, RN_KIND_SQUAD) {
        WaveBar bar = {squad, start, start + rn_squad_due(squad, 0),
                       start + rn_squad_due(squad, (int64_t)rn_number(squad, RN_SQUAD_COUNT) - 1)};
        g_array_append_val(plan->bars, bar);
        end = MAX(end, MAX(bar.end, bar.start + SHORTEST_WAVE));
    }
    g_array_index(plan->bars, WaveBar, first).end = end;
    int32_t lane = take_lanes(busy_until, (int32_t)(plan->bars->len - first), start, end);
    for (guint i = first; i < plan->bars->len; i++)
        g_array_index(plan->bars, WaveBar, i).lane = lane++;
    return end;
}

WavePlan wave_plan_new(const RondaLevel *level) {
    WavePlan plan = {g_array_new(FALSE, FALSE, sizeof(WaveBar))};
    g_autoptr(GArray) busy_until = g_array_new(FALSE, TRUE, sizeof(int64_t));
    int64_t next_cue = 0;
    RN_EACH (wave, level, RN_KIND_WAVE) {
        int64_t end = plan_wave(&plan, wave, rn_cue_is(wave, "clock") ? 0 : next_cue, busy_until);
        plan.length = MAX(plan.length, end);
        next_cue = end + UNKNOWN_WAIT;
    }
    plan.lane_count = (int32_t)busy_until->len;
    return plan;
}

void wave_plan_clear(WavePlan *plan) {
    g_clear_pointer(&plan->bars, g_array_unref);
}

/* It goes by the wave that began last, or failing that the first that is due. */
int64_t wave_plan_playhead(const WavePlan *plan, const RondaWorld *world) {
    int64_t tick = ronda_world_tick(world);
    int64_t playhead = 0;
    int64_t latest = RN_NONE;
    RondaWave wave = {.size = sizeof wave};
    int32_t index = 0;
    for (guint i = 0; i < plan->bars->len; i++) {
        const WaveBar *bar = wave_plan_bar(plan, i);
        if (bar->element->kind != RN_KIND_WAVE || !ronda_world_wave(world, index++, &wave) ||
            wave.begins == RN_NONE)
            continue;
        int64_t since = wave.begins <= tick ? wave.begins : wave.begins - (bar->start - bar->cue);
        if (since > latest || (since == latest && wave.begins <= tick)) {
            latest = since;
            playhead = MIN(bar->start + tick - wave.begins, bar->end);
        }
    }
    return playhead;
}

static void set_seconds(RondaDocument *document, RondaElement *element, RnAttribute attribute,
                        double ticks, int places) {
    double seconds = round_to_places(ticks / RONDA_TICKS_PER_SECOND, places);
    edit_set_number(document, &element, 1, attribute, CLAMP(seconds, 0, RN_WAIT_LIMIT));
}

void edit_move_bar(RondaDocument *document, WaveBar bar, int64_t ticks) {
    set_seconds(document, bar.element, RN_DELAY, (double)(bar.start - bar.cue + ticks), 1);
}

void edit_stretch_bar(RondaDocument *document, WaveBar bar, int64_t ticks) {
    double gaps = rn_number(bar.element, RN_SQUAD_COUNT) - 1;
    if (gaps > 0)
        set_seconds(document, bar.element, RN_EVERY, (double)(bar.end - bar.start + ticks) / gaps,
                    gaps < 100 ? 2 : 4);
}
