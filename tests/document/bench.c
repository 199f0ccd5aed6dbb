/* Measures a document on a big level, for bench_document.py: bench-document LEVEL DRAFTS_FOLDER. */
#include "document/drafts.h"
#include "document/saving.h"

#include <malloc.h>
#include <stdio.h>

enum {
    EDITS = 101,
    DRAFTS = 5,
};

static int ascending(gconstpointer a, gconstpointer b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_median(const char *name, double *times, size_t count) {
    qsort(times, count, sizeof *times, ascending);
    printf("%s %f\n", name, times[count / 2]);
}

static void nudge(RondaDocument *document, RondaElement *node) {
    ronda_document_set_position(document, node, rn_add(rn_position(node), (RondaVector){1, 1}));
}

static void measure_edits(RondaDocument *document, RondaElement *node) {
    g_autoptr(GTimer) timer = g_timer_new();
    double times[EDITS];
    for (int i = 0; i < EDITS; i++) {
        g_timer_start(timer);
        nudge(document, node);
        ronda_document_get_report(document);
        times[i] = g_timer_elapsed(timer, NULL);
    }
    print_median("edit", times, EDITS);

    enum {
        STEPS = 100000
    };
    struct mallinfo2 before = mallinfo2();
    for (int i = 0; i < STEPS; i++)
        nudge(document, node);
    struct mallinfo2 after = mallinfo2();
    printf("step %zu\n", (after.uordblks + after.hblkhd - before.uordblks - before.hblkhd) / STEPS);
}

/* The longest that the main loop is held up in the course of each draft. */
static void measure_drafts(RondaDocument *document, RondaElement *node, const char *folder) {
    g_autoptr(GTimer) timer = g_timer_new();
    double times[DRAFTS] = {0};
    ronda_document_keep_drafts(document, folder);
    for (int i = 0; i < DRAFTS; i++) {
        nudge(document, node);
        for (int frame = 0; frame < 75; frame++) {
            g_usleep(G_USEC_PER_SEC / 60);
            g_timer_start(timer);
            g_main_context_iteration(NULL, FALSE);
            times[i] = MAX(times[i], g_timer_elapsed(timer, NULL));
        }
    }
    print_median("draft", times, DRAFTS);
}

int main(int argc, char **argv) {
    g_autoptr(RondaDocument) document = argc == 3 ? ronda_document_open(argv[1], NULL) : NULL;
    if (!document)
        return 2;
    RondaElement *node = rn_level_first(ronda_document_get_level(document), RN_KIND_NODE);
    measure_edits(document, node);
    measure_drafts(document, node, argv[2]);
    return 0;
}
