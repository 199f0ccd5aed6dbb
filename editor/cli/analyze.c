/* `ronda analyze`: whether a level can be sneaked through, and how well it is watched. */
#include "analysis/words.h"
#include "base/files.h"
#include "base/json_text.h"
#include "cli/command.h"

#include <stdio.h>

static const char *const cause_codes[] = {
    [CAUSE_NO_INTRUDER] = "no-intruder",
    [CAUSE_NO_GOAL] = "no-goal",
    [CAUSE_ONLY_KEYS] = "only-keys",
    [CAUSE_START_OUTSIDE] = "start-outside",
    [CAUSE_START_IN_WALL] = "start-in-wall",
    [CAUSE_START_CRAMPED] = "start-cramped",
    [CAUSE_START_SEEN] = "start-seen",
    [CAUSE_WALLS] = "walls",
    [CAUSE_GUARDS] = "guards",
    [CAUSE_TIME] = "time",
    [CAUSE_SIGNALS] = "signals",
    [CAUSE_WAVES] = "waves",
    [CAUSE_UPSET] = "replay",
    [CAUSE_UNTRIED] = "untried",
    [CAUSE_OTHER_LAYER] = "other-layer",
    [CAUSE_HEIGHTS] = "heights",
    [CAUSE_MODELS] = "models",
};

static const char *const untried_codes[UNTRIED_COUNT] = {
    [UNTRIED_SIGNALS] = "signals",
    [UNTRIED_FOLLOWING] = "following-through-doors",
    [UNTRIED_STAIRS] = "gaps",
    [UNTRIED_NOISES] = "noises",
    [UNTRIED_GLIMPSES] = "glimpses",
    [UNTRIED_CLIMBING] = "climbing",
    [UNTRIED_JUMPS] = "jumps",
    [UNTRIED_GAME] = "game",
    [UNTRIED_OUTSIDE] = "outside-bounds",
    [UNTRIED_OFF_GRID] = "off-grid",
    [UNTRIED_LATER] = "later",
};

static void set_ticks(json_t *object, const char *name, int32_t ticks) {
    json_object_set_new(object, name, ticks == RN_NONE ? json_null() : json_integer(ticks));
}

static json_t *place_json(RondaVector place) {
    json_t *object = json_object();
    json_object_set_new(object, "x", json_real(place.x));
    json_object_set_new(object, "y", json_real(place.y));
    return object;
}

static json_t *tightest_json(const Analysis *analysis, const Margin *margin) {
    if (!analysis->route || !margin_has_place(margin))
        return json_null();
    json_t *object = place_json(margin->place);
    json_object_set_new(object, "tick", json_integer(margin->tick));
    json_object_set_new(object, "guard", json_from_text(analysis->guards[margin->guard].id));
    return object;
}

static json_t *safest_json(const Analysis *analysis) {
    const Safest *safest = &analysis->safest;
    if (!safest->route)
        return json_null();
    json_t *margins = json_array();
    for (guint i = 0; i < safest->route->len; i++) {
        const Waypoint *point = route_point(safest->route, i);
        json_t *step = place_json(point->figure.place.position);
        set_ticks(step, "tick", point->tick);
        set_ticks(step, "margin_ticks", safest->steps[i].ticks);
        json_array_append_new(margins, step);
    }
    return json_pack("{si so so}", "ticks", route_ticks(safest->route), "tightest",
                     tightest_json(analysis, &safest->margin), "margins", margins);
}

static void set_guards(json_t *root, const Analysis *analysis) {
    json_t *barring = json_array();
    json_t *guards = json_array();
    for (int32_t i = 0; i < analysis->guard_count; i++) {
        const GuardShare *guard = &analysis->guards[i];
        json_t *object = json_object();
        json_object_set_new(object, "id", json_from_text(guard->id));
        json_object_set_new(object, "sees", json_real(guard->sees));
        json_object_set_new(object, "alone", json_real(guard->alone));
        json_array_append_new(guards, object);
        if (guard->bars)
            json_array_append_new(barring, json_from_text(guard->id));
    }
    json_t *doors = json_array();
    for (char **id = analysis->doors; id && *id; id++)
        json_array_append_new(doors, json_from_text(*id));
    json_object_set_new(root, "barred_by", barring);
    json_object_set_new(root, "barred_by_doors", doors);
    json_object_set_new(root, "guards", guards);
}

static void set_terms(json_t *root, const Analysis *analysis) {
    json_t *untried = json_array();
    for (Untried way = 0; way < UNTRIED_COUNT; way++)
        if (analysis->untried[way])
            json_array_append_new(untried, json_string(untried_codes[way]));
    json_object_set_new(root, "cell", json_real(analysis->lattice.cell));
    json_object_set_new(root, "columns", json_integer(analysis->lattice.columns));
    json_object_set_new(root, "rows", json_integer(analysis->lattice.rows));
    json_object_set_new(root, "ticks_searched", json_integer(analysis->horizon));
    json_object_set_new(root, "seed", json_integer((gint64)analysis->seed));
    json_object_set_new(root, "seed_matters", json_boolean(analysis->seed_matters));
    const SeedTally *seeds = &analysis->seeds;
    json_object_set_new(root, "seeds",
                        seeds->tried ? json_pack("{si si si}", "tried", seeds->tried, "solvable",
                                                 seeds->open, "closed", seeds->closed)
                                     : json_null());
    json_object_set_new(root, "untried", untried);
}

static void print_json(const Analysis *analysis) {
    const GArray *route = analysis->route;
    json_auto_t *root = json_object();
    if (route || analysis->answer == ANSWER_CLOSED)
        json_object_set_new(root, "solvable", json_boolean(route != NULL));
    else
        json_object_set_new(root, "solvable", json_null());
    json_object_set_new(root, "cause", json_from_text(cause_codes[analysis->cause]));
    set_ticks(root, "ticks", route ? route_ticks(route) : RN_NONE);
    set_ticks(root, "ticks_unguarded", analysis->unguarded_ticks);
    set_ticks(root, "margin_ticks", route ? analysis->margin.ticks : RN_NONE);
    set_ticks(root, "best_margin_ticks",
              analysis->safest.route ? analysis->safest.margin.ticks : RN_NONE);
    json_object_set_new(root, "glimpsed", json_boolean(analysis->glimpsed));
    json_object_set_new(root, "tightest", tightest_json(analysis, &analysis->margin));
    json_object_set_new(root, "furthest",
                        analysis->reached ? place_json(analysis->closest) : json_null());
    json_object_set_new(root, "coverage", json_real(analysis->coverage.share));
    set_guards(root, analysis);
    set_terms(root, analysis);
    json_object_set_new(root, "safest", safest_json(analysis));

    g_autofree char *text = json_format(root);
    puts(text);
}

static void print_report(const Analysis *analysis, const char *path) {
    g_autofree char *explanation = analysis_explanation(analysis);
    g_autofree char *detail = analysis_detail(analysis);
    g_autofree char *difficulty = analysis_difficulty(analysis);
    g_autofree char *untried = analysis_untried(analysis);
    g_autofree char *terms = analysis_terms(analysis);
    printf("%s: %s\n%s\n", path, analysis_headline(analysis), explanation);
    if (detail)
        puts(detail);
    if (difficulty)
        puts(difficulty);
    if (untried)
        puts(untried);
    printf("%s\n\n", terms);
    printf(_("Coverage: %.1f%% of the floor is seen at some time, and %.1f%% never.\n"),
           100 * analysis->coverage.share, 100 - 100 * analysis->coverage.share);
    for (int32_t i = 0; i < analysis->guard_count; i++)
        printf(_("  “%s” sees %.1f%%, and %.1f%% that nobody else does.\n"), analysis->guards[i].id,
               100 * analysis->guards[i].sees, 100 * analysis->guards[i].alone);
}

static Status write_route(const GArray *route, const char *path) {
    if (!path)
        return STATUS_DONE;
    if (!route) {
        fprintf(stderr, _("%s: not written, since no route was found\n"), path);
        return STATUS_PROBLEMS;
    }
    g_autoptr(GBytes) track = route_track(route);
    return command_write(path, NULL, track);
}

static Status analyze(const char *path, const AnalysisOptions *options, gboolean as_json,
                      const char *route_path, const char *safest_path) {
    g_autoptr(RondaLevel) level = command_load_with_links(path);
    if (!level)
        return STATUS_REFUSED;
    if (command_refuses_errors(level, path))
        return STATUS_PROBLEMS;
    g_autoptr(GError) error = NULL;
    g_autoptr(Analysis) analysis = analysis_new(level, options, &error);
    if (!analysis)
        return command_failed_on(path, error);
    if (as_json)
        print_json(analysis);
    else
        print_report(analysis, path);
    if (as_json && !analysis->route) {
        g_autofree char *explanation = analysis_explanation(analysis);
        fprintf(stderr, "%s: %s\n", path, explanation);
    }
    Status quickest = write_route(analysis->route, route_path);
    Status safest = write_route(analysis->safest.route, safest_path);
    Status answer = analysis->answer == ANSWER_CLOSED ? STATUS_PROBLEMS : STATUS_DONE;
    return MAX(answer, MAX(quickest, safest));
}

static Status run(const Subcommand *command, char **arguments) {
    gboolean as_json = FALSE;
    g_autofree char *route = NULL;
    g_autofree char *safest = NULL;
    g_autofree char *cell = NULL;
    g_autofree char *seconds = NULL;
    g_autofree char *seed = NULL;
    g_autofree char *seeds = NULL;
    const GOptionEntry entries[] = {
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, N_("Print the report as JSON"), NULL},
        {"route", 0, 0, G_OPTION_ARG_FILENAME, &route,
         N_("Write the route as a track for “ronda simulate --intruder”"), "TRACK.csv"},
        {"safest", 0, 0, G_OPTION_ARG_FILENAME, &safest, N_("Write the safest route likewise"),
         "TRACK.csv"},
        {"cell", 0, 0, G_OPTION_ARG_STRING, &cell, N_("Search a grid of this spacing"), "SIZE"},
        {"seconds", 0, 0, G_OPTION_ARG_STRING, &seconds, N_("Search this much time"), "S"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_("Seed the world's dice"), "N"},
        {"seeds", 0, 0, G_OPTION_ARG_STRING, &seeds,
         N_("Where patrols vary, count over this many seeds"), "N"},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, entries, 1, 1);
    AnalysisOptions options = {.safest = true};
    if (!files || !command_parse_number(command, "--cell", cell, RN_ANALYSIS_CELL, &options.cell) ||
        !command_parse_number(command, "--seconds", seconds, RN_ANALYSIS_TIME, &options.seconds) ||
        !command_parse_seed(command, seed, &options.seed))
        return STATUS_REFUSED;
    guint64 count = USUAL_SEEDS;
    if (seeds && !g_ascii_string_to_unsigned(seeds, 10, 1, SEEDS_LIMIT, &count, NULL))
        return command_misused(command, _("--seeds takes a whole number from 1 to %d, not “%s”"),
                               SEEDS_LIMIT, seeds);
    options.seeds = (int32_t)count;
    if (options.seed > G_MAXINT64) /* Jansson could not write it into the report. */
        return command_misused(command, _("here, --seed takes at most %lld"),
                               (long long)G_MAXINT64);
    const char *const tracks[] = {route, safest};
    for (int i = 0; i < RN_COUNT(tracks); i++)
        if (tracks[i] && file_is_same(tracks[i], files[0]))
            return command_misused(command, _("the track would overwrite the level “%s”"),
                                   tracks[i]);
    if (route && safest && (g_str_equal(route, safest) || file_is_same(route, safest)))
        return command_misused(command, _("the two routes need two files"));
    return analyze(files[0], &options, as_json, route, safest);
}

const Subcommand analyze_command = {
    "analyze",
    "FILE [--route TRACK.csv]",
    N_("Find the quickest way through unseen, and how much is watched"),
    "  ronda analyze castle.ronda\n"
    "  ronda analyze castle.ronda --json --route way.csv\n"
    "  ronda analyze castle.ronda --cell 2 --seconds 300",
    run,
};
