/* `ronda check`: what is wrong with some levels. */
#include "cli/command.h"
#include "cli/report.h"

typedef struct Checking {
    gboolean strict;
    JsonBuilder *json; /* NULL for plain lines. */
} Checking;

static void add_file(JsonBuilder *json, const char *path, const RnReport *report,
                     const RondaError *refusal) {
    g_autofree char *name = g_utf8_make_valid(path, -1);
    json_builder_begin_object(json);
    json_builder_add_string_value(json_builder_set_member_name(json, "path"), name);
    json_builder_begin_array(json_builder_set_member_name(json, "problems"));
    if (report)
        report_build_json(json, report);
    json_builder_end_array(json);
    if (refusal) {
        g_autofree char *message = g_utf8_make_valid(refusal->message, -1);
        json_builder_add_string_value(json_builder_set_member_name(json, "refused"), message);
    }
    json_builder_end_object(json);
}

static Status check_file(const Checking *checking, const char *path) {
    RondaError refusal;
    const RondaLevelOptions options = {sizeof options, glib_allocator};
    g_autoptr(RondaLevel) level = ronda_level_load(path, &options, &refusal);
    if (!level) {
        g_autoptr(GError) error = NULL;
        set_runtime_error(&error, &refusal, path);
        if (checking->json)
            add_file(checking->json, path, NULL, &refusal);
        return command_failed(error);
    }
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    if (checking->json)
        add_file(checking->json, path, &report, NULL);
    else
        report_print(stdout, &report, path, RN_WARNING);
    int32_t failures = checking->strict ? report.problems.count : report.error_count;
    return failures ? STATUS_PROBLEMS : STATUS_DONE;
}

static Status run(const Command *command, char **arguments) {
    gboolean as_json = FALSE;
    Checking checking = {0};
    const GOptionEntry options[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print the problems as JSON"), NULL},
        {"strict", 0, 0, G_OPTION_ARG_NONE, &checking.strict, N_("Fail on warnings too"), NULL},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, G_MAXINT);
    if (!files)
        return STATUS_REFUSED;

    g_autoptr(JsonBuilder) json = checking.json = as_json ? json_builder_new() : NULL;
    if (json)
        json_builder_begin_array(
            json_builder_set_member_name(json_builder_begin_object(json), "files"));
    Status worst = STATUS_DONE;
    for (char **path = files; *path; path++) {
        Status status = check_file(&checking, *path);
        worst = MAX(worst, status);
    }
    if (json) {
        json_builder_end_object(json_builder_end_array(json));
        g_autoptr(JsonNode) root = json_builder_get_root(json);
        g_autofree char *text = json_to_string(root, FALSE);
        puts(text);
    }
    return worst;
}

const Command check_command = {
    "check",
    "FILE…",
    N_("List the problems of levels"),
    "  ronda check castle.ronda\n"
    "  ronda check --strict --json levels/*.ronda",
    run,
};
