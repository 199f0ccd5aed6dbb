/* `ronda merge`: a merge driver for git. */
#include "document/merge/merge.h"

#include "bake/bake.h"
#include "base/files.h"
#include "cli/command.h"
#include "document/merge/ancestor.h"
#include "level/sharing.h"

#include <stdio.h>

static char *problem_key(const RnProblem *problem) {
    return g_strjoin(" ", problem->type->code, rn_string(problem->element, RN_ID), NULL);
}

/* Git hands over copies in another folder, so included files are found from the level's `name`. */
static void check_as(RnReport *report, RondaLevel *level, const char *name) {
    level_share(level, name, NULL);
    bake_for_links(level, NULL, NULL);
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

/* One of the three files. */
typedef struct Version {
    const char *path;
    GBytes *text; /* Or why there is none. */
    GError *error;
} Version;

static void version_clear(Version *version) {
    g_clear_pointer(&version->text, g_bytes_unref);
    g_clear_error(&version->error);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Version, version_clear)

static Version read_version(const char *path) {
    Version version = {path};
    version.text = file_read(path, &version.error);
    if (version.error) {
        command_failed_on(path, version.error);
        version.text = g_bytes_new(version.error->message, strlen(version.error->message));
    }
    return version;
}

static gboolean is_missing(const Version *version) {
    return g_error_matches(version->error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static RondaLevel *parse_version(const Version *version, gboolean may_have_markers) {
    if (version->error)
        return NULL;
    g_autoptr(GError) error = NULL;
    gsize size;
    const char *text = g_bytes_get_data(version->text, &size);
    RondaLevel *level = level_parse(text, size, version->path, &error);
    if (!level && may_have_markers)
        level = merge_parse_conflicted(version->text);
    if (!level)
        command_failed(error);
    return level;
}

static Status merge(const Version *old, const Version *our, const Version *their,
                    const char *name) {
    /* Git gives an empty base for a file that both sides added. */
    gboolean has_base = g_bytes_get_size(old->text) > 0;
    g_autoptr(RondaLevel) base = has_base ? parse_version(old, TRUE) : NULL;
    g_autoptr(RondaLevel) ours = parse_version(our, FALSE);
    g_autoptr(RondaLevel) theirs = parse_version(their, FALSE);
    if (!ours || !theirs)
        return STATUS_REFUSED;
    gboolean lacks_base = has_base && !base;
    if (lacks_base)
        base = ancestor_between(ours, theirs);

    g_auto(Merged) merged = level_merge(base, ours, theirs);
    if (command_write_level(our->path, our->path, merged.text) != STATUS_DONE)
        return STATUS_REFUSED;
    for (guint i = 0; i < merged.conflicts->len; i++) {
        const MergeConflict *conflict = &g_array_index(merged.conflicts, MergeConflict, i);
        fprintf(stderr, _("%s:%d: conflict: %s\n"), name, conflict->line, conflict->message);
    }
    return merged.conflicts->len ? STATUS_PROBLEMS : review(merged.text, name, ours, theirs);
}

static Status run(const Subcommand *command, char **arguments) {
    g_autofree char *given_name = NULL;
    const GOptionEntry options[] = {
        {"name", 0, 0, G_OPTION_ARG_FILENAME, &given_name,
         N_("Where the merged file belongs, for messages and included files"), "FILE"},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 3, 3);
    if (!files)
        return STATUS_REFUSED;
    g_auto(Version) base = read_version(files[0]);
    g_auto(Version) ours = read_version(files[1]);
    g_auto(Version) theirs = read_version(files[2]);
    if (ours.error || is_missing(&base) || is_missing(&theirs))
        return STATUS_REFUSED;

    /* However this program ends, git takes OURS for the result. So from here on it holds both. */
    g_autoptr(GBytes) both = merge_undecided(ours.text, theirs.text);
    if (command_write(ours.path, ours.path, both) != STATUS_DONE)
        return STATUS_REFUSED;
    const char *name = given_name ? given_name : ours.path;
    Status status = merge(&base, &ours, &theirs, name);
    if (status == STATUS_REFUSED)
        fprintf(stderr, _("%s:%d: conflict: %s\n"), name, 1,
                _("nothing was merged, and both versions stand between markers"));
    return status;
}

const Subcommand merge_command = {
    "merge",
    "BASE OURS THEIRS",
    N_("Merge two versions of a level into OURS, by id and attribute"),
    "  git config merge.ronda.driver \\\n"
    "    'type ronda >/dev/null || exec git merge-file %A %O %B; ronda merge %O %A %B --name %P'\n"
    "  echo '*.ronda merge=ronda' >> .gitattributes",
    run,
};
