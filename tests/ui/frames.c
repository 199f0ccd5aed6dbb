/* frames LEVEL [CELL…]: times the real editor window. It prints the seconds from RONDA_LAUNCHED, in
 * microseconds of the monotonic clock, to the level's first sharp frame, and the processor time in
 * that. Then it prints a line for each cell, such as "zooming, fully out": its name; in
 * milliseconds the median frame, the 95th percentile, the longest, and the 95th percentile of the
 * main thread's processor time; frames a second; and the longest wait for a sharp picture.
 *
 * RONDA_TILTED asks for the 3D view. RONDA_RUN names an inputs file to play, from ten seconds in.
 *
 * A frame's time is all that the main loop did since the frame before: input, the edit and its
 * check, the panels, painting, and waiting for the display server to finish. Only sleep is not.
 * A gesture is made several times, and the frames in which the picture settles after it count. */
#include "base/i18n.h"
#include "document/meshes.h"
#include "document/view.h"
#include "draw/painters.h"
#include "ui/application.h"
#include "ui/canvas/private.h"
#include "ui/settings.h"
#include "ui/window.h"

#include <stdio.h>

enum {
    GESTURE = 40, /* Frames. */
    GESTURES = 3,
    PLAY_WARM_UP = 20, /* Frames, in which the world is made. */
    RUN_START = 10 * RONDA_TICKS_PER_SECOND,
    PATIENCE = 200, /* Looks at whether the window is ready. */
};

typedef enum Work {
    PANNING,
    ZOOMING,
    ORBITING,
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

static const char *const work_names[] = {"panning", "zooming", "orbiting", "dragging a node",
                                         "playing"};
static const char *const distance_names[] = {"zoomed in", "half way out", "fully out"};

typedef struct Trial {
    RondaCanvas *canvas;
    Cut cut;    /* As the level opened. */
    bool sharp; /* A sharp frame has been shown, and the view has not changed since. */
    gint64 last_frame;
    double last_computed;
    GArray *times; /* NULL while frames do not count. */
    GArray *computed;

    Work work;
    int step;
    int last_step;      /* Of the gesture in hand. */
    RondaVector anchor; /* The pixel of the node in the middle. */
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

static void count_frame(Trial *trial) {
    gdk_display_sync(gdk_display_get_default());
    gint64 now = g_get_monotonic_time();
    double computed = processor_milliseconds();
    if (trial->times) {
        g_array_append_vals(trial->times, &(double){(now - trial->last_frame - asleep) / 1e3}, 1);
        g_array_append_vals(trial->computed, &(double){computed - trial->last_computed}, 1);
    }
    trial->last_computed = computed;
    trial->last_frame = now;
    trial->sharp = trial->canvas->viewport.width && canvas_is_sharp(trial->canvas);
    asleep = 0;
}

/* Returns how many milliseconds that took. */
static double wait_until_sharp(const Trial *trial) {
    gint64 start = g_get_monotonic_time();
    while (!trial->sharp)
        g_main_context_iteration(NULL, TRUE);
    return (double)(g_get_monotonic_time() - start) / 1e3;
}

static void show_afresh(Trial *trial) {
    trial->sharp = false;
    gtk_widget_queue_draw(GTK_WIDGET(trial->canvas));
    wait_until_sharp(trial);
}

/* One drag lasts through all the gestures, and ends where it began. */
static void drag(const Trial *trial) {
    RondaCanvas *canvas = trial->canvas;
    if (trial->step == 0)
        canvas_press(canvas, false);
    RondaVector round = rn_subtract(toward((trial->step + 1) * 6, 60), toward(0, 60));
    canvas->pointer = rn_add(trial->anchor, round);
    canvas_pointer_moved(canvas);
    if (trial->step == GESTURE * GESTURES - 1)
        canvas_release(canvas);
}

static gboolean act(GtkWidget *widget, GdkFrameClock *clock G_GNUC_UNUSED, gpointer data) {
    Trial *trial = data;
    RondaCanvas *canvas = trial->canvas;
    bool outward = trial->step % GESTURE < GESTURE / 2;
    if (trial->work == PANNING) {
        canvas_pan(canvas, toward(trial->step * 6, 12));
    } else if (trial->work == ZOOMING) {
        canvas_zoom_at(canvas, trial->anchor, canvas->viewport.zoom * (outward ? 1.03 : 1 / 1.03));
    } else if (trial->work == ORBITING) {
        canvas_orbit(canvas, canvas->pivot, (RondaVector){outward ? 6 : -6, 0});
    } else if (trial->work == DRAGGING) {
        drag(trial);
    }
    gtk_widget_queue_draw(widget);
    return ++trial->step < trial->last_step;
}

/* Returns how many milliseconds that took. */
static double make_gesture(Trial *trial, int steps) {
    gint64 start = g_get_monotonic_time();
    trial->last_step = trial->step + steps;
    gtk_widget_add_tick_callback(GTK_WIDGET(trial->canvas), act, trial, NULL);
    while (trial->step < trial->last_step)
        g_main_context_iteration(NULL, TRUE);
    return (double)(g_get_monotonic_time() - start) / 1e3;
}

static void take_view(Trial *trial, Distance distance) {
    RondaCanvas *canvas = trial->canvas;
    while (ronda_document_is_baking(canvas->document))
        g_main_context_iteration(NULL, TRUE);
    ronda_document_set_cut(canvas->document, trial->cut);
    const RnGraph *graph = ronda_document_get_graph(canvas->document);
    Cutaway view = canvas_cutaway(canvas);
    int32_t node = graph->node_count / 2 + graph->node_count / 200 + 1;
    for (int i = 0; i < graph->node_count && !cutaway_shows(&view, node_point(&view, node)); i++)
        node = (node + 1) % graph->node_count;
    RondaVector spot = to_sheet(&view.orbit, node_point(&view, node));
    ronda_document_select_only(canvas->document, NULL);
    ronda_canvas_frame_level(canvas);
    double usual = ronda_canvas_get_usual_zoom(canvas);
    if (distance != FULLY_OUT)
        ronda_canvas_look_at(canvas, spot,
                             distance == ZOOMED_IN ? usual : sqrt(usual * canvas->viewport.zoom));
    canvas->pointer = trial->anchor = to_screen(&canvas->viewport, spot);
    canvas->pivot = canvas_pivot(canvas);
    canvas->pointer_inside = trial->work != PLAYING;
    canvas->panning = trial->work == PANNING;
    canvas->orbiting = trial->work == ORBITING;
    show_afresh(trial);
}

static void start_playing(Trial *trial) {
    RondaPlayback *playback = trial->canvas->playback;
    if (g_getenv("RONDA_RUN"))
        ronda_playback_seek(playback, RUN_START);
    ronda_playback_set_playing(playback, TRUE);
    do
        make_gesture(trial, PLAY_WARM_UP);
    while (ronda_playback_get_delay(playback) != DELAY_NONE);
}

static double percentile(GArray *times, guint percent) {
    g_array_sort(times, least_first);
    return g_array_index(times, double, MIN(times->len * percent / 100, times->len - 1));
}

static void time_cell(Trial *trial, const char *name, Work work, Distance distance) {
    RondaCanvas *canvas = trial->canvas;
    trial->work = work;
    trial->step = 0;
    take_view(trial, distance);
    if (work == PLAYING)
        start_playing(trial);
    guint64 revision = ronda_document_get_revision(canvas->document);
    int64_t tick = ronda_playback_get_tick(canvas->playback);

    g_autoptr(GArray) times = trial->times = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GArray) computed = trial->computed = g_array_new(FALSE, FALSE, sizeof(double));
    double moving = 0;
    double settling = 0;
    for (int i = 0; i < GESTURES; i++) {
        moving += make_gesture(trial, GESTURE);
        settling = rn_max(settling, wait_until_sharp(trial));
    }
    trial->times = NULL;

    if (work == DRAGGING && ronda_document_get_revision(canvas->document) < revision + GESTURE)
        g_error("the drag moved nothing");
    if (work == PLAYING && ronda_playback_get_tick(canvas->playback) < tick + GESTURE)
        g_error("nothing played");
    printf("%s\t%.1f\t%.1f\t%.1f\t%.1f\t%.0f\t%.0f\n", name, percentile(times, 50),
           percentile(times, 95), percentile(times, 100), percentile(computed, 95),
           GESTURE * GESTURES * 1e3 / moving, settling);
    fflush(stdout);
    if (work == DRAGGING)
        ronda_document_undo(canvas->document);
    ronda_playback_reset(canvas->playback);
}

static void time_named_cell(Trial *trial, const char *name) {
    for (Work work = 0; work < WORK_COUNT; work++)
        for (Distance distance = 0; distance < DISTANCE_COUNT; distance++)
            if (g_str_has_prefix(name, work_names[work]) &&
                g_str_has_suffix(name, distance_names[distance])) {
                time_cell(trial, name, work, distance);
                return;
            }
    g_error("there is no cell “%s”", name);
}

static void fill_screen(GtkWindow *window) {
    gtk_window_fullscreen(window);
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    for (int i = 0; gdk_surface_get_width(surface) < 1920 || gdk_surface_get_height(surface) < 1080;
         i++) {
        if (i == PATIENCE)
            g_error("the window did not become 1920 by 1080");
        g_usleep(50000);
        g_main_context_iteration(NULL, FALSE);
    }
}

static void prepare(Trial *trial, GtkWindow *window) {
    RondaCanvas *canvas = trial->canvas;
    const char *run = g_getenv("RONDA_RUN");
    fill_screen(window);
    trial->cut = ronda_document_get_cut(canvas->document);
    if (run && !ronda_playback_open_run(canvas->playback, run, NULL))
        g_error("%s is no run of this level", run);
    ronda_canvas_set_tilted(canvas, g_getenv("RONDA_TILTED") != NULL);
    show_afresh(trial);
}

int main(int argc, char **argv) {
    const char *launched = g_getenv("RONDA_LAUNCHED");
    if (argc < 2 || !launched)
        g_error("usage: RONDA_LAUNCHED=MICROSECONDS frames LEVEL [CELL…]");
    i18n_init();
    g_autoptr(RondaApplication) application = ronda_application_new();
    g_main_context_set_poll_func(NULL, timed_poll);
    g_application_register(G_APPLICATION(application), NULL, NULL);
    g_settings_set_boolean(settings_get(), "window-maximized", TRUE);
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[1]);
    g_application_open(G_APPLICATION(application), &file, 1, "");

    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));
    Trial trial = {workspace_of(window)->canvas};
    if (!trial.canvas)
        g_error("%s did not open", argv[1]);
    g_signal_connect_data(gtk_widget_get_frame_clock(GTK_WIDGET(window)), "after-paint",
                          G_CALLBACK(count_frame), &trial, NULL,
                          G_CONNECT_AFTER | G_CONNECT_SWAPPED);
    wait_until_sharp(&trial);
    printf("%.2f\t%.2f\n", (double)(trial.last_frame - g_ascii_strtoll(launched, NULL, 10)) / 1e6,
           trial.last_computed / 1e3);

    if (argc > 2)
        prepare(&trial, window);
    for (int i = 2; i < argc; i++)
        time_named_cell(&trial, argv[i]);
    return 0;
}
