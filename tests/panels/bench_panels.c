/* Times each panel's refresh while a node of a level is dragged, beside the level's check.
 * Prints a name and its median milliseconds on each line. Needs a display. */
#include "document/saving.h"
#include "ui/inspector/inspector.h"
#include "ui/outline/outline.h"
#include "ui/problems/problems.h"
#include "ui/timeline/timeline.h"

enum {
    PANEL_COUNT = 4,
    MOVES = 101,
};

static int compare(const void *a, const void *b) {
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static void report(const char *name, gint64 *microseconds) {
    qsort(microseconds, MOVES, sizeof *microseconds, compare);
    gint64 median = microseconds[MOVES / 2];
    g_print("%s %.3f\n", name, (double)median / 1000);
}

static void run_frames(GtkWidget *window, int count) {
    GdkFrameClock *clock = gtk_widget_get_frame_clock(window);
    for (gint64 last = gdk_frame_clock_get_frame_counter(clock) + count;
         gdk_frame_clock_get_frame_counter(clock) < last;) {
        gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_UPDATE);
        g_main_context_iteration(NULL, TRUE);
    }
}

int main(int argc, char **argv) {
    adw_init();
    g_autoptr(RondaDocument) document = argc == 2 ? ronda_document_open(argv[1], NULL) : NULL;
    if (!document)
        return 2;
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    GtkWidget *panels[PANEL_COUNT] = {
        ronda_outline_new(document, playback), ronda_inspector_new(document, playback),
        ronda_problems_new(document, playback), ronda_timeline_new(document, playback)};
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
    for (int i = 0; i < PANEL_COUNT; i++)
        gtk_box_append(GTK_BOX(box), panels[i]);
    GtkWidget *window = g_object_new(GTK_TYPE_WINDOW, "child", box, "default-height", 1080, NULL);
    gtk_window_present(GTK_WINDOW(window));

    RondaElement *node = rn_level_first(ronda_document_get_level(document), RN_KIND_NODE);
    ronda_document_select_only(document, node);
    run_frames(window, 5);
    gint64 times[PANEL_COUNT + 1][MOVES];
    ronda_document_begin(document, "Move");
    for (int move = 0; move < MOVES; move++) {
        ronda_document_set_number(document, node, RN_X, rn_number(node, RN_X) + 1);
        ronda_document_publish(document);
        for (int i = 0; i <= PANEL_COUNT; i++) {
            gint64 start = g_get_monotonic_time();
            if (i == 0)
                ronda_document_get_report(document);
            else
                ronda_panel_refresh(RONDA_PANEL(panels[i - 1]));
            times[i][move] = g_get_monotonic_time() - start;
        }
        run_frames(window, 1);
    }
    ronda_document_cancel(document);
    report("check", times[0]);
    for (int i = 0; i < PANEL_COUNT; i++)
        report(gtk_widget_get_css_name(panels[i]), times[i + 1]);
    gtk_window_destroy(GTK_WINDOW(window));
    return 0;
}
