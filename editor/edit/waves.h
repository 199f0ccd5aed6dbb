/* Laying waves out along time, as bars that can be dragged. */
#pragma once

#include "document/document.h"

/* A wave, or one of its squads on a lane below it. Times are ticks. */
typedef struct WaveBar {
    RondaElement *element;
    int64_t cue;   /* What its delay counts from. */
    int64_t start; /* When it begins. */
    int64_t end;   /* When its last enemy comes. */
    int32_t lane;
} WaveBar;

/* Only play tells when a wave is cleared or a signal comes, so a wave that waits for either is
 * shown with its cue a little after the wave before. Waves that overlap go on different lanes. */
typedef struct WavePlan {
    GArray *bars; /* Of WaveBar, each wave before its squads. */
    int64_t length;
    int32_t lane_count;
} WavePlan;

WavePlan wave_plan_new(const RondaLevel *level);
void wave_plan_clear(WavePlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WavePlan, wave_plan_clear)

static inline const WaveBar *wave_plan_bar(const WavePlan *plan, guint index) {
    return &g_array_index(plan->bars, WaveBar, index);
}

/* Where on the plan a world has got to. */
int64_t wave_plan_playhead(const WavePlan *plan, const RondaWorld *world);

/* Moves a bar's start, by its delay; and a squad's end, by its pace. Both keep to tidy numbers. */
void edit_move_bar(RondaDocument *document, WaveBar bar, int64_t ticks);
void edit_stretch_bar(RondaDocument *document, WaveBar bar, int64_t ticks);
