/* The waves of a level in play: when each begins, who comes, and when it is cleared. */
#pragma once

#include "mind/mind.h"

typedef struct RnSquad {
    const RondaElement *element;
    const RnArchetype *archetype;
    int32_t faction;
    int32_t node;
    int32_t count;
    int32_t come; /* Of the count, so far. */
} RnSquad;

/* Its ticks are RN_NONE until they are known. */
typedef struct RnWave {
    const RondaElement *element;
    RnSquad *squads; /* Less any whose node or type the level lacks. */
    int32_t squad_count;
    int64_t begins;
    int64_t cleared;
} RnWave;

typedef struct RnWaves {
    RnWave *items;
    int32_t count;
    int32_t *alive; /* For each, as last counted. */
} RnWaves;

/* The caller fills in each squad's faction. False when out of memory. */
bool rn_waves_build(RnWaves *waves, RnMinds *minds);

/* As they are before the first tick. */
void rn_waves_reset(RnWaves *waves);

/* Cues those that wait for a signal. */
void rn_waves_signal(RnWaves *waves, RnSymbol signal, int64_t tick);

/* Begins one on this tick, afresh if it has come before. */
void rn_wave_call(RnWave *wave, int64_t tick);

/* Brings in everyone who is due, before the enemies' turns. */
void rn_waves_send(RnWaves *waves, RnMinds *minds);

void rn_waves_count_alive(RnWaves *waves, const RnMinds *minds);
int32_t rn_wave_to_come(const RnWave *wave);

/* Once the living are counted: whether a wave has just been cleared, which may cue the next. */
bool rn_wave_settle(RnWaves *waves, int32_t index, const RnMinds *minds);
