/* Times edits and gestures on one route of so many nodes: bench-tools COUNT.
 * Prints a name and the least milliseconds of some tries on each line. */
#include "edit/edit.h"
#include "tools/tools.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TRIES = 3,
    ROW = 300,
};

typedef struct Subject {
    RondaDocument *document;
    RondaElement *first;
    Tools *tools;
} Subject;

static void select_all(const Subject *subject) {
    ronda_document_select_only(subject->document, subject->first);
    edit_select_routes(subject->document);
}

static void rotate(const Subject *subject) {
    select_all(subject);
    edit_rotate(subject->document, 30);
}

static void distribute(const Subject *subject) {
    select_all(subject);
    edit_distribute(subject->document, AXIS_Y);
}

static void duplicate(const Subject *subject) {
    select_all(subject);
    edit_duplicate(subject->document);
}

static void delete_all(const Subject *subject) {
    select_all(subject);
    edit_delete_selection(subject->document);
}

static void delete_one(const Subject *subject) {
    edit_delete(subject->document, &subject->first, 1);
}

static void rename_one(const Subject *subject) {
    edit_rename(subject->document, subject->first, "gate", NULL);
}

static void reverse(const Subject *subject) {
    edit_reverse_routes(subject->document, &subject->first, 1);
}

static void there_and_back(const Subject *subject) {
    edit_there_and_back(subject->document, subject->first, NULL);
}

static void fix_and_set_lap(const Subject *subject) {
    edit_fix_certain(subject->document, NULL, NULL);
    edit_set_lap(subject->document, subject->first, 1e6, LAP_BY_SPEED, NULL);
}

static void hover(const Subject *subject) {
    tools_leave(subject->tools);
    tools_motion(subject->tools, (Pointer){{-99, -99}, 1});
    tools_overlay(subject->tools, 1);
}

static RondaLevel *open_chain(int count) {
    g_autoptr(GString) text = g_string_new("<level version='1'><nodes>");
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "<node id='n%d' x='%d' y='%d'", i, i % ROW * 40, i / ROW * 40);
        g_string_append_printf(text, i + 1 < count ? " next='n%d'/>" : "/>", i + 1);
    }
    g_string_append(text, "</nodes></level>");
    return level_parse(text->str, text->len, "chain", NULL);
}

static double time_once(int count, void (*work)(const Subject *)) {
    RondaLevel *level = open_chain(count);
    g_autoptr(RondaDocument) document = ronda_document_new(level);
    g_autoptr(Tools) tools = tools_new(document, NULL);
    ronda_document_get_report(document);
    gint64 start = g_get_monotonic_time();
    work(&(Subject){document, rn_level_first(level, RN_KIND_NODE), tools});
    return (double)(g_get_monotonic_time() - start) / 1000;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*work)(const Subject *);
    } works[] = {{"rotate all", rotate},
                 {"distribute all", distribute},
                 {"duplicate all", duplicate},
                 {"delete all", delete_all},
                 {"delete one", delete_one},
                 {"rename one", rename_one},
                 {"reverse", reverse},
                 {"there and back", there_and_back},
                 {"close and set the lap", fix_and_set_lap},
                 {"hover", hover}};
    int count = argc > 1 ? atoi(argv[1]) : 100000;
    for (int i = 0; i < RN_COUNT(works); i++) {
        double least = INFINITY;
        for (int j = 0; j < TRIES; j++)
            least = rn_min(least, time_once(count, works[i].work));
        printf("%s\t%.3f\n", works[i].name, least);
    }
    return 0;
}
