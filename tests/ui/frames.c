/* frames LEVEL: times whole frames of the real editor window, and prints a line for each kind of
 * work: its name, the median and the 95th percentile in milliseconds, the 95th percentile of the
 * processor time in that, and frames a second.
 *
 * If RONDA_RUN names an inputs file, it times only playing that, from ten seconds in.
 *
 * A frame's time is all that the main loop did since the frame before: input, the edit and its
 * check, the panels, painting, and waiting for the display server to finish. Only sleep is not. */
#include "base/i18n.h"
#include "draw/painters.h"
#include "ui/application.h"
#include "ui/canvas/private.h"
#include "ui/window.h"

#include <stdio.h>

enum {
    WARM_UP = 20, /* Frames. */
    FRAMES = 120,
    RUN_START = 10 * RONDA_TICKS_PER_SECOND,
    PATIENCE = 50, /* Looks at whether the window is ready. */
};

typedef enum Work {
    PANNING,
    ZOOMING,
    DRAGGING,
    PLAYING,
    WORK_COUNT
} Work;
typedef enum Distance {
    ZOOMED_IN,
    HALF_WAY,
    FULLY_OUT,
    DISTANCE_COUNT
} Distance;

static const char *const work_names[] = {"panning", "zooming", "dragging a node", "playing"};
static const char *const distance_names[] = {"zoomed in", "half way out", "fully out"};

typedef struct Trial {
    Workspace *workspace;
    const char *run;
    int attempts;
    int number;
    int frame;
    bool begun;
    RondaVector anchor; /* The pixel of the node in the middle. */
    guint64 revision;
    int64_t first_tick;
    gint64 start;
    gint64 last_frame;
    double times[FRAMES];
    double last_computed;
    double computed[FRAMES];
} Trial;

static gint64 asleep; /* Microseconds since the last frame. */

static gint timed_poll(GPollFD *files, guint count, gint timeout) {
    gint64 start = g_get_monotonic_time();
    gint result = g_poll(files, count, timeout);
    asleep += timeout ? g_get_monotonic_time() - start : 0;
    return result;
}

static double processor_milliseconds(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static void begin(Trial *trial, Work work, Distance distance) {
    RondaCanvas *canvas = trial->workspace->canvas;
    const RnGraph *graph = &ronda_document_get_report(canvas->document)->graph;
    const RnNode *node = &graph->nodes[graph->node_count / 2 + graph->node_count / 200 + 1];
    ronda_document_select_only(canvas->document, NULL);
    ronda_canvas_frame_level(canvas);
    if (distance != FULLY_OUT)
        ronda_canvas_look_at(canvas, node->position,
                             distance == ZOOMED_IN ? 1 : sqrt(canvas->viewport.zoom));
    canvas->pointer = trial->anchor = to_screen(&canvas->viewport, node->position);
    canvas->pointer_inside = work != PLAYING;
    canvas->panning = work == PANNING;
    trial->revision = ronda_document_get_revision(canvas->document);
    if (work == DRAGGING)
        canvas_press(canvas, false);
    trial->begun = true;
    if (trial->run)
        ronda_playback_seek(canvas->playback, RUN_START);
    trial->first_tick = ronda_playback_get_tick(canvas->playback);
    ronda_playback_set_playing(canvas->playback, work == PLAYING);
}

static gboolean act(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data) {
    Trial *trial = data;
    RondaCanvas *canvas = RONDA_CANVAS(widget);
    Work work = trial->number % WORK_COUNT;
    if (!trial->begun)
        begin(trial, work, trial->number / WORK_COUNT);
    if (work == PANNING) {
        canvas_pan(canvas, toward(trial->frame * 6, 12));
    } else if (work == ZOOMING) {
        double factor = trial->frame % 40 < 20 ? 1.03 : 1 / 1.03;
        canvas_zoom_at(canvas, trial->anchor, canvas->viewport.zoom * factor);
    } else if (work == DRAGGING) {
        canvas->pointer = rn_add(trial->anchor, toward(trial->frame * 6, 60));
        canvas_pointer_moved(canvas);
    }
    gtk_widget_queue_draw(widget);
    return G_SOURCE_CONTINUE;
}

static void end(Trial *trial, Work work, Distance distance) {
    RondaCanvas *canvas = trial->workspace->canvas;
    if (work == DRAGGING &&
        ronda_document_get_revision(canvas->document) < trial->revision + FRAMES)
        g_error("the drag moved nothing");
    if (work == PLAYING &&
        ronda_playback_get_tick(canvas->playback) < trial->first_tick + FRAMES / 2)
        g_error("nothing played");
    qsort(trial->times, FRAMES, sizeof *trial->times, least_first);
    qsort(trial->computed, FRAMES, sizeof *trial->computed, least_first);
    printf("%s, %s\t%.1f\t%.1f\t%.1f\t%.1f\n", work_names[work], distance_names[distance],
           trial->times[FRAMES / 2], trial->times[FRAMES * 95 / 100],
           trial->computed[FRAMES * 95 / 100],
           FRAMES * 1e6 / (double)(trial->last_frame - trial->start));
    fflush(stdout);
    ronda_canvas_cancel(canvas);
    ronda_playback_reset(canvas->playback);
}

static void count_frame(GdkFrameClock *clock, Trial *trial) {
    gdk_display_sync(gdk_display_get_default());
    if (ronda_playback_get_delay(trial->workspace->playback) != DELAY_NONE)
        trial->frame = 0;
    gint64 now = g_get_monotonic_time();
    double computed = processor_milliseconds();
    if (trial->frame >= WARM_UP) {
        trial->times[trial->frame - WARM_UP] = (double)(now - trial->last_frame - asleep) / 1000;
        trial->computed[trial->frame - WARM_UP] = computed - trial->last_computed;
    } else {
        trial->start = now;
    }
    trial->last_computed = computed;
    trial->last_frame = now;
    asleep = 0;
    if (++trial->frame < WARM_UP + FRAMES)
        return;
    end(trial, trial->number % WORK_COUNT, trial->number / WORK_COUNT);
    trial->frame = 0;
    trial->begun = false;
    trial->number += trial->run ? WORK_COUNT : 1;
    if (trial->number >= WORK_COUNT * DISTANCE_COUNT) {
        g_signal_handlers_disconnect_by_data(clock, trial);
        g_application_quit(g_application_get_default());
    }
}

static gboolean start_once_open(gpointer data) {
    Trial *trial = data;
    if (++trial->attempts > PATIENCE)
        g_error("the level did not open in a window of 1920 by 1080");
    GList *windows = gtk_application_get_windows(GTK_APPLICATION(g_application_get_default()));
    trial->workspace = windows ? workspace_of(windows->data) : NULL;
    if (!trial->workspace || !trial->workspace->canvas)
        return G_SOURCE_CONTINUE;
    gtk_window_fullscreen(windows->data);
    GdkSurface *surface = gtk_native_get_surface(windows->data);
    if (!surface || gdk_surface_get_width(surface) < 1920 || gdk_surface_get_height(surface) < 1080)
        return G_SOURCE_CONTINUE;
    if (trial->run && !ronda_playback_open_run(trial->workspace->playback, trial->run, NULL))
        g_error("%s is no run of this level", trial->run);
    GtkWidget *canvas = GTK_WIDGET(trial->workspace->canvas);
    gtk_widget_add_tick_callback(canvas, act, trial, NULL);
    g_signal_connect_after(gtk_widget_get_frame_clock(canvas), "after-paint",
                           G_CALLBACK(count_frame), trial);
    return G_SOURCE_REMOVE;
}

int main(int argc, char **argv) {
    i18n_init();
    Trial trial = {.run = g_getenv("RONDA_RUN")};
    trial.number = trial.run ? PLAYING : PANNING;
    g_autoptr(RondaApplication) application = ronda_application_new();
    g_main_context_set_poll_func(NULL, timed_poll);
    g_timeout_add(300, start_once_open, &trial);
    return g_application_run(G_APPLICATION(application), argc, argv);
}
