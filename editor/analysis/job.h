/* One run of the analysis: its limits, its progress, and why it stopped if it did. */
#pragma once

#include "base/array.h"

enum {
    ANALYSIS_MEMORY_MIB = 1024, /* For the grid, and again for each thing that grows with time. */
    ANALYSIS_SECONDS_LIMIT = 3600,
    NEVER = INT32_MAX / 2, /* A tick after all others. Two can be added. */
};

#define ANALYSIS_MEMORY (ANALYSIS_MEMORY_MIB * 1048576.0)

typedef struct Job {
    GCancellable *cancellable; /* May be NULL, as may `progress`. */
    int *progress;
    GError *error; /* The first failure. Only the thread that runs the job sets it. */
} Job;

/* Whether it has failed or been cancelled. Every later step then returns at once. */
bool job_stopped(Job *job);

/* Both return false. The second names the cell size that would bring `bytes` under the limit. */
bool job_refuse(Job *job, const char *format, ...) G_GNUC_PRINTF(2, 3);
bool job_refuse_cell(Job *job, double cell, double bytes);

/* Progress only ever rises. */
void job_report(Job *job, int percent);
