/* One run of the analysis: its limits, its progress, and why it stopped if it did. */
#include "analysis/job.h"

#include "base/i18n.h"
#include "base/number.h"

bool job_stopped(Job *job) {
    return job->error || g_cancellable_set_error_if_cancelled(job->cancellable, &job->error);
}

bool job_refuse(Job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!job->error)
        job->error = g_error_new_valist(G_IO_ERROR, G_IO_ERROR_NO_SPACE, format, arguments);
    va_end(arguments);
    return false;
}

/* To two significant digits. */
static double round_up(double number) {
    double scale = pow(10, 1 - floor(log10(number)));
    return scale >= 1 ? ceil(number * scale) / scale : ceil(number * scale) * round(1 / scale);
}

bool job_refuse_cell(Job *job, double cell, double bytes) {
    double fitting = round_up(cell * sqrt(bytes / ANALYSIS_MEMORY) * 1.05);
    return job_refuse(job,
                      _("A grid with cells of %s would take more than the %d MiB that the "
                        "analysis may use. Cells of %s would fit."),
                      rn_number_text(cell).text, ANALYSIS_MEMORY_MIB, rn_number_text(fitting).text);
}

void job_report(Job *job, int percent) {
    if (job->progress && percent > g_atomic_int_get(job->progress))
        g_atomic_int_set(job->progress, percent);
}
