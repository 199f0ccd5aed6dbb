/* Killing editors at random moments. Each edits without a pause, writing the time into its level,
 * so whatever survives tells how much was lost. */
#include "document/drafts.h"
#include "document/saving.h"
#include "fixture.h"
#include "level/sharing.h"

#include <sys/wait.h>
#include <unistd.h>

enum {
    EDITORS = 9,
    NODES = 2000,
};

typedef enum Habit {
    NEVER_SAVES, /* These two outlast the five seconds, so only a draft can make them pass. */
    UNTITLED,
    ALWAYS_SAVING,
} Habit;

typedef struct Editor {
    Habit habit;
    pid_t process;
    double death;
    char path[32];
    char drafts[32];
} Editor;

static double seconds_since(gint64 start) {
    return (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
}

static void edit_for_ever(const Editor *editor, gint64 start) {
    RondaDocument *document = editor->habit == UNTITLED
                                  ? ronda_document_new(level_load(editor->path, NULL))
                                  : ronda_document_open(editor->path, NULL);
    ronda_document_keep_drafts(document, editor->drafts);
    while (seconds_since(start) < 60) {
        ronda_document_set_number(document, first_of(document, RN_KIND_NODE), RN_WAIT,
                                  seconds_since(start));
        if (editor->habit == ALWAYS_SAVING)
            ronda_document_save(document, NULL, NULL);
        run_for(editor->habit == ALWAYS_SAVING ? 0 : 20);
    }
    _exit(1);
}

static double time_in(const RondaLevel *level) {
    int count = 0;
    RN_EACH (node, level, RN_KIND_NODE)
        count++;
    ck_assert_int_eq(count, NODES);
    return rn_number(rn_level_first(level, RN_KIND_NODE), RN_WAIT);
}

static void examine(const Editor *editor) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) level = level_load(editor->path, &error);
    require(level, "%s", error->message);
    double kept = time_in(level);
    ck_assert(editor->habit == ALWAYS_SAVING || kept == 0);

    g_autoptr(GPtrArray) drafts = drafts_find(editor->drafts);
    ck_assert_uint_le(drafts->len, 1);
    if (drafts->len) {
        g_autoptr(RondaDocument) document = draft_restore(drafts->pdata[0], &error);
        require(document, "%s", error->message);
        kept = MAX(kept, time_in(ronda_document_get_level(document)));
    }
    ck_assert_double_le(editor->death - kept, 5);
}

TEST(killed_at_any_moment_an_editor_damages_no_level_and_loses_at_most_five_seconds) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GString) text = g_string_new("<level version='1'><nodes>");
    for (int i = 0; i < NODES; i++)
        g_string_append_printf(text, "<node id='n%d' x='%d' y='0'/>", i, i);
    g_string_append(text, "</nodes></level>");

    Editor editors[EDITORS];
    gint64 start = g_get_monotonic_time();
    for (int i = 0; i < EDITORS; i++) {
        Editor *editor = &editors[i];
        *editor = (Editor){.habit = MIN(EDITORS - 1 - i, ALWAYS_SAVING)};
        g_snprintf(editor->path, sizeof editor->path, "%d.ronda", i);
        g_snprintf(editor->drafts, sizeof editor->drafts, "drafts-%d", i);
        test_write(editor->path, text->str);
        editor->process = fork();
        ck_assert_int_ge(editor->process, 0);
        if (!editor->process)
            edit_for_ever(editor, start);
    }
    for (Editor *editor = editors; editor < editors + EDITORS; editor++) {
        g_usleep((gulong)g_rand_int_range(dice, 50000, 250000));
        while (editor->habit != ALWAYS_SAVING && seconds_since(start) < 5.2)
            g_usleep(100000);
        editor->death = seconds_since(start);
        kill(editor->process, SIGKILL);
    }
    for (const Editor *editor = editors; editor < editors + EDITORS; editor++) {
        int status;
        waitpid(editor->process, &status, 0);
        ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        examine(editor);
    }
}
