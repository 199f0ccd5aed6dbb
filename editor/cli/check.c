/* `ronda check`: what is wrong with some levels. */
#include "audit/audit.h"
#include "bake/bake.h"
#include "base/json_text.h"
#include "cli/command.h"
#include "cli/report.h"
#include "document/backdrops.h"
#include "edit/fixes.h"
#include "level/sharing.h"

typedef struct Checking {
    gboolean strict;
    gboolean fix;
    json_t *files; /* The array of the JSON report, or NULL for plain lines. */
} Checking;

static void add_file(json_t *files, const char *path, const RnReport *report,
                     const RondaError *refusal) {
    json_t *file = json_pack("{so so}", "path", json_from_text(path), "problems",
                             report ? report_json(report) : json_array());
    if (refusal)
        json_object_set_new(file, "refused", json_from_text(refusal->message));
    json_array_append_new(files, file);
}

/* What was done to one file, to be told once it is saved. */
typedef struct Mending {
    const char *path;
    GString *account;
} Mending;

static void note_fix(const RnProblemType *type, int line, const char *message, const Fix *fix,
                     gpointer data) {
    const Mending *mending = data;
    g_autofree char *one_line = g_strdelimit(g_strdup(message), "\r\n", ' ');
    /* Translators: a file, a line, the fix that was applied, and the problem with its code. */
    g_string_append_printf(mending->account, _("%s:%d: fixed by “%s”: %s [%s]\n"), mending->path,
                           line, _(fix->label), one_line, type->code);
}

/* A file that cannot be read is left for the check to speak of. */
static Status fix_file(const char *path) {
    RondaLevel *level = level_load(path, NULL);
    if (!level)
        return STATUS_DONE;
    g_autoptr(RondaDocument) document = ronda_document_new(level);
    g_autoptr(GString) account = g_string_new(NULL);
    if (!edit_fix_certain(document, note_fix, &(Mending){path, account}))
        return STATUS_DONE;
    g_autoptr(GBytes) text = level_write(level, RN_FOR_DESIGNER);
    Status status = command_write_level(path, path, text);
    if (status == STATUS_DONE)
        fputs(account->str, stderr);
    return status;
}

static Status check_file(const Checking *checking, const char *path) {
    RondaError refusal;
    const RondaLevelOptions options = {sizeof options, glib_allocator};
    g_autoptr(RondaLevel) level = ronda_level_load(path, &options, &refusal);
    if (!level) {
        g_autoptr(GError) error = NULL;
        set_runtime_error(&error, &refusal, path);
        if (checking->files)
            add_file(checking->files, path, NULL, &refusal);
        return command_failed(error);
    }
    g_auto(RnReport) report = {0};
    level_share(level, path, NULL);
    g_autoptr(GError) error = NULL;
    if (!bake_for_links(level, NULL, &error)) {
        g_strlcpy(refusal.message, error->message, sizeof refusal.message);
        if (checking->files)
            add_file(checking->files, path, NULL, &refusal);
        return command_failed_on(path, error);
    }
    rn_check(&report, level);
    check_backdrops(&report, path);
    audit_level(&report, NULL);
    if (checking->files)
        add_file(checking->files, path, &report, NULL);
    else
        report_print(stdout, &report, path, RN_WARNING);
    int32_t failures = checking->strict ? report.problems.count : report.error_count;
    return failures ? STATUS_PROBLEMS : STATUS_DONE;
}

static Status run(const Subcommand *command, char **arguments) {
    gboolean as_json = FALSE;
    Checking checking = {0};
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print the problems as JSON"), NULL},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &checking.strict, N_("Fail on warnings too"), NULL},
        {"fix", 0, 0, G_OPTION_ARG_NONE, &checking.fix,
         N_("First apply the fixes that involve no choice, in place"), NULL},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, G_MAXINT);
    if (!files)
        return STATUS_REFUSED;

    checking.files = as_json ? json_array() : NULL;
    Status worst = STATUS_DONE;
    for (char **path = files; *path; path++) {
        Status fixed = checking.fix ? fix_file(*path) : STATUS_DONE;
        Status checked = check_file(&checking, *path);
        worst = MAX(worst, MAX(fixed, checked));
    }
    if (as_json) {
        json_auto_t *root = json_pack("{so}", "files", checking.files);
        g_autofree char *text = json_format(root);
        puts(text);
    }
    return worst;
}

const Subcommand check_command = {
    "check",
    "FILE…",
    N_("List the problems of levels"),
    "  ronda check castle.ronda\n"
    "  ronda check --fix castle.ronda\n"
    "  ronda check --strict --json levels/*.ronda",
    run,
};
