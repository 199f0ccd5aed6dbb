/* Commands that drive the playback. */
#include "base/i18n.h"
#include "base/shelf.h"
#include "play/run.h"
#include "ui/commands/command.h"
#include "ui/dialogs.h"
#include "ui/keeping.h"
#include "ui/opening.h"
#include "ui/window.h"

static void play_or_pause(Workspace *workspace) {
    ronda_inspector_commit(workspace->inspector);
    ronda_playback_set_playing(workspace->playback,
                               !ronda_playback_is_playing(workspace->playback));
}

static void reset(Workspace *workspace) {
    ronda_playback_reset(workspace->playback);
}

static void step(Workspace *workspace, int ticks) {
    ronda_playback_step(workspace->playback, ticks);
}

static void steer_or_stop(Workspace *workspace) {
    workspace_settle(workspace);
    gboolean begins = !ronda_playback_is_steering(workspace->playback);
    if (begins && rn_level_first(ronda_document_get_level(workspace->document), RN_KIND_INTRUDER))
        ronda_playback_reset(workspace->playback);
    ronda_playback_set_steering(workspace->playback, begins);
}

static void take_over(Workspace *workspace) {
    workspace_settle(workspace);
    ronda_playback_set_steering(workspace->playback, TRUE);
}

static void discard_run(Workspace *workspace) {
    ronda_playback_discard_run(workspace->playback);
}

static void on_run_chosen(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    open_run(workspace_of(window), path);
}

static void save_run(GtkWindow *window, const char *path, gpointer data G_GNUC_UNUSED) {
    Workspace *workspace = workspace_of(window);
    g_autoptr(GError) error = NULL;
    if (!ronda_playback_save_run(workspace->playback, path, &error)) {
        dialog_show_error(window, _("Could Not Save the Run"), error);
        return;
    }
    g_autofree char *name = g_filename_display_basename(path);
    guint seed = ronda_playback_get_seed(workspace->playback);
    if (seed)
        ronda_document_notice(workspace->document,
                              _("Saved the run as “%s”. Replay it with the seed %u."), name, seed);
    else
        ronda_document_notice(workspace->document, _("Saved the run as “%s”."), name);
}

static void choose_near(Workspace *workspace, const char *suggestion, gboolean saving) {
    ronda_playback_set_playing(workspace->playback, FALSE);
    FileQuestion question = {
        .title = saving ? _("Save Run") : _("Open Run"),
        .filter = file_filter_new(_("Runs"), "jsonl", NULL),
        .saving = saving ? ".jsonl" : NULL,
        .suggestion = suggestion,
    };
    dialog_choose_file(workspace->window, &question, saving ? save_run : on_run_chosen, NULL);
}

static void choose_run(Workspace *workspace, int saving) {
    g_autofree char *suggestion = suggest_path(workspace->document, ".jsonl");
    choose_near(workspace, suggestion, saving);
}

static void choose_recent_run(Workspace *workspace) {
    g_autofree char *folder = shelf_folder(RUN_SHELF);
    g_autofree char *inside = g_build_filename(folder, "run", NULL);
    if (g_file_test(folder, G_FILE_TEST_IS_DIR))
        choose_near(workspace, inside, FALSE);
    else
        workspace_say(workspace, _("There are no recent runs."));
}

static const Command commands[] = {
    {"play", N_("Play or Pause"), "F5", NEEDS_LEVEL, play_or_pause},
    {"steer", N_("Play as Intruder"), "F7", NEEDS_LEVEL, steer_or_stop},
    {"take-over", N_("Take Over from Here"), "<Shift>F7", NEEDS_LEVEL, take_over},
    {"reset", N_("Back to the Start"), "<Shift>F5", NEEDS_LEVEL, reset},
    {"step-forward", N_("One Tick Forward"), "period", NEEDS_LEVEL, .run_with = step, 1},
    {"step-back", N_("One Tick Back"), "comma", NEEDS_LEVEL, .run_with = step, -1},
    {"open-run", N_("Open Run…"), NULL, NEEDS_LEVEL, .run_with = choose_run, FALSE},
    {"open-recent-run", N_("Open Recent Run…"), NULL, NEEDS_LEVEL, choose_recent_run},
    {"save-run", N_("Save Run…"), NULL, NEEDS_RUN, .run_with = choose_run, TRUE},
    {"discard-run", N_("Discard Run"), NULL, NEEDS_RUN, discard_run},
    {0},
};

const Topic play_topic = {N_("Playing"), commands, .only_looks = TRUE};
