/* `ronda merge`: a merge driver for git. */
#include "document/merge/merge.h"

#include "base/sharing.h"
#include "cli/command.h"

#include <glib/gstdio.h>
#include <stdio.h>

static char *problem_key(const RnProblem *problem) {
    return g_strjoin(" ", problem->type->code, rn_string(problem->element, RN_ID), NULL);
}

/* Git hands over copies in another folder, so included files are found from the level's `name`. */
static void check_as(RnReport *report, RondaLevel *level, const char *name) {
    level_share(level, name, NULL);
    rn_check(report, level);
}

static void note_errors(GHashTable *known, RondaLevel *level, const char *name) {
    g_auto(RnReport) report = {0};
    check_as(&report, level, name);
    for (int32_t i = 0; i < report.error_count; i++)
        g_hash_table_add(known, problem_key(&report.problems.items[i]));
}

/* Changes may be at odds without touching the same attribute, as when one side links to a node that
 * the other removed. Names that no longer fit stop the merge; other new errors are only told. */
static Status review(GBytes *text, const char *name, RondaLevel *ours, RondaLevel *theirs) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) level =
        level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), name, &error);
    if (!level) {
        command_failed(error);
        return STATUS_PROBLEMS;
    }
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    note_errors(known, ours, name);
    note_errors(known, theirs, name);

    Status status = STATUS_DONE;
    g_auto(RnReport) report = {0};
    check_as(&report, level, name);
    for (int32_t i = 0; i < report.error_count; i++) {
        const RnProblem *problem = &report.problems.items[i];
        g_autofree char *key = problem_key(problem);
        if (g_hash_table_contains(known, key))
            continue;
        g_autofree char *message = problem_message(&report, problem);
        fprintf(stderr, _("%s:%d: an error that neither side had: %s [%s]\n"), name,
                problem->element->line, message, problem->type->code);
        if (problem->type == &rn_duplicate_id || g_str_has_prefix(problem->type->code, "unknown-"))
            status = STATUS_PROBLEMS;
    }
    return status;
}

/* What git gives as the base of a file that both sides added. */
static gboolean is_empty(const char *path) {
    GStatBuf status;
    return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
}

static Status run(const Command *command, char **arguments) {
    g_autofree char *given_name = NULL;
    const GOptionEntry options[] = {
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &given_name,
         N_("Where the merged file belongs, for messages and included files"), "FILE"},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 3, 3);
    if (!files)
        return STATUS_REFUSED;
    gboolean has_base = !is_empty(files[0]);
    g_autoptr(RondaLevel) base = has_base ? command_load(files[0]) : NULL;
    g_autoptr(RondaLevel) ours = command_load(files[1]);
    g_autoptr(RondaLevel) theirs = command_load(files[2]);
    if ((has_base && !base) || !ours || !theirs)
        return STATUS_REFUSED;

    const char *name = given_name ? given_name : files[1];
    g_auto(Merged) merged = level_merge(base, ours, theirs);
    if (command_write_level(files[1], merged.text) != STATUS_DONE)
        return STATUS_REFUSED;
    for (guint i = 0; i < merged.conflicts->len; i++) {
        const MergeConflict *conflict = &g_array_index(merged.conflicts, MergeConflict, i);
        fprintf(stderr, _("%s:%d: conflict: %s\n"), name, conflict->line, conflict->message);
    }
    return merged.conflicts->len ? STATUS_PROBLEMS : review(merged.text, name, ours, theirs);
}

const Command merge_command = {
    "merge",
    "BASE OURS THEIRS",
    N_("Merge two versions of a level into OURS, by id and attribute"),
    "  git config merge.ronda.driver 'ronda merge %O %A %B --name %P'\n"
    "  echo '*.ronda merge=ronda' >> .gitattributes",
    run,
};
