/* `ronda render`: the picture that the canvas draws, as a file. */
#include "analysis/words.h"
#include "check/models.h"
#include "cli/command.h"
#include "cli/playing.h"
#include "draw/findings.h"
#include "draw/picture.h"

#include <stdio.h>

enum {
    USUAL_SIDE = 1600,
    LEAST_SIDE = 16,
    MOST_SIDE = 16384,
};

typedef struct RenderRequest {
    char *output;
    char *at;
    char *size;
    char *layer;
    char *seed;
    char *view;
    char *storey;
    char *cut;
    char *camera;
    int scale;
    gboolean dark;
    gboolean no_grid;
    gboolean no_labels;
    gboolean no_sight;
    gboolean coverage;
    gboolean route;

    /* What the texts above come to. */
    int64_t tick;
    RondaWorldOptions world;
    int width;
    int height;
    Orbit orbit;
    double top;
} RenderRequest;

static void request_clear(RenderRequest *request) {
    g_free(request->output);
    g_free(request->at);
    g_free(request->size);
    g_free(request->layer);
    g_free(request->seed);
    g_free(request->view);
    g_free(request->storey);
    g_free(request->cut);
    g_free(request->camera);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RenderRequest, request_clear)

static bool read_side(const char *text, int *side) {
    gint64 value = 0;
    bool fits = g_ascii_string_to_signed(text, 10, LEAST_SIDE, MOST_SIDE, &value, NULL);
    *side = (int)value;
    return fits;
}

static bool read_size(RenderRequest *request) {
    g_auto(GStrv) sides = g_strsplit_set(request->size, "xX", 2);
    return sides[0] && read_side(sides[0], &request->width) &&
           (!sides[1] || read_side(sides[1], &request->height));
}

static bool read_number(const char *text, double *number) {
    char *end;
    *number = g_ascii_strtod(text, &end);
    return end != text && !*end && isfinite(*number);
}

static bool read_camera(RenderRequest *request) {
    g_auto(GStrv) angles = g_strsplit(request->camera, ",", 2);
    double turn = 0;
    double tilt = USUAL_TILT;
    bool read =
        angles[0] && read_number(angles[0], &turn) && (!angles[1] || read_number(angles[1], &tilt));
    request->orbit = orbit_new(turn, tilt);
    return read && tilt >= LEAST_TILT && tilt <= MOST_TILT;
}

static Status understand_view(const Subcommand *command, RenderRequest *request) {
    bool in_plan = g_strcmp0(request->view, "plan") == 0;
    if (g_strcmp0(request->view, "3d") == 0)
        request->orbit = orbit_new(USUAL_TURN, USUAL_TILT);
    else if (request->view && !in_plan)
        return command_misused(command, _("--view takes plan or 3d, not “%s”"), request->view);
    if (request->camera && (in_plan || !read_camera(request)))
        return command_misused(command,
                               _("--camera is for the 3D view, and takes a turn and a tilt from %g "
                                 "to %g degrees, such as 30,50"),
                               LEAST_TILT, MOST_TILT);
    if (request->cut && (request->storey || !read_number(request->cut, &request->top)))
        return command_misused(command, _("--cut takes a height, in place of --storey"));
    return STATUS_DONE;
}

static Status understand(const Subcommand *command, RenderRequest *request) {
    if (!request->output || picture_format_for(request->output) == PICTURE_FORMAT_COUNT)
        return command_misused(command, _("-o must name a file that ends in .png, .svg or .pdf"));
    if (request->size && !read_size(request))
        return command_misused(
            command, _("--size takes pixels from %d to %d, such as 1600 or 1920x1080, not “%s”"),
            LEAST_SIDE, MOST_SIDE, request->size);
    int most_scale = MIN(MOST_SIDE / MAX(request->width, request->height), 8);
    if (request->scale < 1 || request->scale > most_scale)
        return command_misused(command, _("at this size, --scale takes a number from 1 to %d"),
                               most_scale);
    if (understand_view(command, request) != STATUS_DONE)
        return STATUS_REFUSED;
    if (request->at && !command_parse_tick(command, "--at", request->at, 0, &request->tick))
        return STATUS_REFUSED;
    return command_parse_seed(command, request->seed, &request->world.seed) ? STATUS_DONE
                                                                            : STATUS_REFUSED;
}

static bool is_on_layer(const RondaElement *element, const char *layer) {
    const char *own = rn_string(element, element->kind == RN_KIND_LAYER ? RN_ID : RN_LAYER);
    return g_str_equal(own ? own : "", layer);
}

static Showing by_layer(const RondaElement *element, void *layer) {
    return is_on_layer(element, layer) ? SHOWING_FULL : SHOWING_FAINT;
}

static void warn_of_files(const Scene *scene) {
    const RnReport *report = scene->report;
    for (int32_t i = 0; i < report->problems.count; i++) {
        const RnProblem *problem = &report->problems.items[i];
        if (problem->type == &rn_missing_model)
            fprintf(stderr, _("%s:%d: warning: %s\n"), scene->path, problem->element->line,
                    problem->detail);
    }
    command_warn_of_backdrops(scene->backdrops, report->graph.level, scene->path);
}

/* A level that cannot be played is drawn without its enemies, unless a tick was asked for. */
static RondaWorld *world_to_draw(const RenderRequest *request, RondaLevel *level, const char *path,
                                 GError **error) {
    RondaWorld *world = playing_world_new(level, path, &request->world, request->at ? error : NULL);
    if (world && request->tick && !ronda_world_seeks_at_once(world)) {
        ronda_world_free(world);
        world = playing_baked_world_new(level, path, &request->world, error);
    }
    if (world) {
        playing_warn_of_wait(world, level, path, request->tick, G_MAXINT64);
        ronda_world_seek(world, request->tick);
    }
    return world;
}

static bool choose_cut(const RenderRequest *request, const RnGraph *graph, Cut *cut,
                       GError **error) {
    const RondaLevel *level = graph->level;
    if (!level->triangles) {
        if (request->storey || request->cut || is_tilted(&request->orbit))
            g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                        _("The level has no models, and so no storeys and no 3D view."));
        return !*error;
    }
    Storeys storeys = storeys_find(level->triangles, level_stature(level));
    gint64 number = 0;
    if (request->cut)
        *cut = cut_at(request->top, level_stature(level));
    else if (!request->storey)
        *cut = usual_cut(graph, &storeys);
    else if (g_str_equal(request->storey, "all"))
        *cut = whole_cut(usual_cut(graph, &storeys).floor);
    else if (g_ascii_string_to_signed(request->storey, 10, 1, storeys.count, &number, NULL))
        *cut = storeys.cuts[number - 1];
    else
        g_set_error(error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                    _("--storey takes all or, in this level, a number from 1 to %d, not “%s”"),
                    storeys.count, request->storey);
    return !*error;
}

/* `world` and `analysis` may be NULL. */
static Status draw(const RenderRequest *request, const RondaLevel *level, const char *path,
                   const RondaWorld *world, const Analysis *analysis) {
    g_auto(Findings) findings = {analysis, request->coverage, request->route,
                                 .tick = request->tick};
    const Painter heat = findings_heat_painter(&findings);
    const Painter route = findings_route_painter(&findings);
    const Painter remarks = findings_remarks_painter(&findings);

    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autoptr(Backdrops) backdrops = backdrops_new();
    g_autoptr(Names) names = names_new(report.graph.level);
    Scene scene = {.report = &report,
                   .names = names,
                   .palette = request->dark ? &dark_palette : &light_palette,
                   .viewport.orbit = request->orbit,
                   .backdrops = backdrops,
                   .path = path,
                   .world = world,
                   .resting = !request->at,
                   .filter = request->layer ? by_layer : NULL,
                   .filter_data = request->layer,
                   .hide_grid = request->no_grid,
                   .hide_labels = request->no_labels,
                   .hide_sight = request->no_sight,
                   .painters = (const Painter *[]){&heat, &route, &remarks},
                   .painter_count = 3};
    g_autoptr(GError) error = NULL;
    if (!choose_cut(request, &report.graph, &scene.cut, &error))
        return command_failed_on(path, error);
    scene.viewport = picture_viewport(&scene, request->width, request->height);
    warn_of_files(&scene);
    g_autoptr(GBytes) picture =
        picture_write(&scene, picture_format_for(request->output), request->scale, &error);
    return picture ? command_write(request->output, NULL, picture) : command_failed(error);
}

static Status render(const RenderRequest *request, RondaLevel *level, const char *path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaWorld) world = world_to_draw(request, level, path, &error);
    if (error)
        return command_failed(error);
    g_autoptr(Analysis) analysis = NULL;
    if (request->coverage || request->route)
        analysis = analysis_new(level, &(AnalysisOptions){.seed = request->world.seed}, &error);
    if (error)
        return command_failed_on(path, error);
    if (request->route && !analysis->route) {
        g_autofree char *explanation = analysis_explanation(analysis);
        fprintf(stderr, _("%s: warning: there is no route to draw. %s\n"), path, explanation);
    }
    return draw(request, level, path, world, analysis);
}

static Status run(const Subcommand *command, char **arguments) {
    g_auto(RenderRequest) request = {
        .scale = 1, .width = USUAL_SIDE, .world.size = sizeof request.world};
    const GOptionEntry options[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &request.output,
         N_("Write here; the ending chooses PNG, SVG or PDF"), "OUT"},
        {"at", 0, 0, G_OPTION_ARG_STRING, &request.at, N_("Show the enemies at this tick"), "T"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &request.seed, N_("Seed the world's dice"), "N"},
        {"size", 0, 0, G_OPTION_ARG_STRING, &request.size,
         N_("The longer side in pixels (1600), or both as WIDTHxHEIGHT"), "SIZE"},
        {"scale", 0, 0, G_OPTION_ARG_INT, &request.scale,
         N_("Multiply the pixels of a PNG, for dense screens and print"), "N"},
        {"layer", 0, 0, G_OPTION_ARG_STRING, &request.layer,
         N_("Show other layers faintly; an empty name is the base layer"), "ID"},
        {"view", 0, 0, G_OPTION_ARG_STRING, &request.view,
         N_("For a level with models: plan, or 3d"), "VIEW"},
        {"storey", 0, 0, G_OPTION_ARG_STRING, &request.storey,
         N_("Cut the models over this storey, counted from 1 at the bottom; or all"), "N"},
        {"cut", 0, 0, G_OPTION_ARG_STRING, &request.cut, N_("Cut the models at this height"), "Z"},
        {"camera", 0, 0, G_OPTION_ARG_STRING, &request.camera,
         N_("Draw the 3D view, turned and tilted by these degrees (30,50)"), "TURN,TILT"},
        {"dark", 0, 0, G_OPTION_ARG_NONE, &request.dark, N_("Use the dark colours"), NULL},
        {"no-grid", 0, 0, G_OPTION_ARG_NONE, &request.no_grid, N_("Leave out the grid"), NULL},
        {"no-labels", 0, 0, G_OPTION_ARG_NONE, &request.no_labels, N_("Leave out the labels"),
         NULL},
        {"no-sight", 0, 0, G_OPTION_ARG_NONE, &request.no_sight, N_("Leave out the cones of sight"),
         NULL},
        {"coverage", 0, 0, G_OPTION_ARG_NONE, &request.coverage,
         N_("Add a heat map of how much each spot is watched"), NULL},
        {"route", 0, 0, G_OPTION_ARG_NONE, &request.route,
         N_("Add the quickest way through unseen"), NULL},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    if (!files || understand(command, &request) != STATUS_DONE)
        return STATUS_REFUSED;
    g_autoptr(RondaLevel) level = command_load_with_links(files[0]);
    if (!level || !command_knows_layer(command, level, files[0], request.layer))
        return STATUS_REFUSED;
    return render(&request, level, files[0]);
}

const Subcommand render_command = {
    "render",
    "FILE -o OUT.png|svg|pdf [--at T]",
    N_("Draw a level as the editor's canvas does"),
    "  ronda render castle.ronda -o castle.png\n"
    "  ronda render castle.ronda -o castle.svg --at 600 --dark --size 1920x1080\n"
    "  ronda render tower.ronda -o tower.png --view 3d --storey 2",
    run,
};
