/* `ronda simulate`: playing a level with no display. */
#include "base/csv.h"
#include "cli/command.h"
#include "cli/playing.h"
#include "replay/events.h"
#include "replay/inputs.h"
#include "replay/track.h"

#include <stdio.h>

typedef struct SimulateRequest {
    char *ticks;
    char *every;
    char *at;
    char *seed;
    char *inputs;
    char *intruder;
    gboolean hash;
    gboolean events;
    gboolean heights;
} SimulateRequest;

typedef struct Simulation {
    int64_t first; /* The ticks to report on. */
    int64_t last;
    int64_t every;
    RondaWorldOptions options;
    RondaLevel *level;
    RondaWorld *world;
    Recording *inputs;
    Recording *track;
} Simulation;

static void request_clear(SimulateRequest *request) {
    char *texts[] = {request->ticks, request->every,  request->at,
                     request->seed,  request->inputs, request->intruder};
    for (int i = 0; i < RN_COUNT(texts); i++)
        g_free(texts[i]);
}

static void simulation_clear(Simulation *simulation) {
    ronda_world_free(simulation->world);
    ronda_level_free(simulation->level);
    g_clear_pointer(&simulation->inputs, recording_free);
    g_clear_pointer(&simulation->track, recording_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SimulateRequest, request_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Simulation, simulation_clear)

static gboolean read_request(const Subcommand *command, const SimulateRequest *request,
                             Simulation *simulation) {
    const char *fault = NULL;
    if (!request->ticks == !request->at)
        fault = _("give either --ticks or --at");
    else if (request->hash && request->events)
        fault = _("give only one of --hash and --events");
    else if (request->every && request->at)
        fault = _("--every goes with --ticks");
    if (fault) {
        command_misused(command, "%s", fault);
        return FALSE;
    }
    gboolean read =
        command_parse_seed(command, request->seed, &simulation->options.seed) &&
        command_parse_tick(command, request->at ? "--at" : "--ticks",
                           request->at ? request->at : request->ticks, 0, &simulation->last) &&
        (!request->every ||
         command_parse_tick(command, "--every", request->every, 1, &simulation->every));
    simulation->first = request->at ? simulation->last : 0;
    return read;
}

static gboolean prepare(Simulation *simulation, const SimulateRequest *request, const char *path,
                        GError **error) {
    if (request->inputs && !(simulation->inputs = inputs_load(request->inputs, error)))
        return FALSE;
    if (simulation->inputs && !request->seed)
        simulation->options.seed = simulation->inputs->seed;
    if ((request->intruder && !(simulation->track = track_load(request->intruder, error))) ||
        !(simulation->world =
              playing_world_new(simulation->level, path, &simulation->options, error)))
        return FALSE;
    if (!simulation->inputs && !simulation->track && ronda_world_seeks_at_once(simulation->world))
        return TRUE;

    /* This first world only tries the inputs, so that a bad one is refused before any output. */
    if ((simulation->track &&
         !recording_suits(simulation->track, simulation->world, request->intruder, error)) ||
        (simulation->inputs &&
         !recording_suits(simulation->inputs, simulation->world, request->inputs, error)))
        return FALSE;
    g_clear_pointer(&simulation->world, ronda_world_free);
    simulation->world =
        playing_baked_world_new(simulation->level, path, &simulation->options, error);
    return simulation->world != NULL;
}

/* Rounding first keeps "-0.0000" and a facing of "360.0000" out of the rows. */
static double rounded(double number) {
    return round(number * 1e4) / 1e4 + 0.0;
}

static void print_rows(const RondaWorld *world, bool heights) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++) {
        const char *id = ronda_enemy_id(world, enemies->handles[i]);
        if (!id)
            continue;
        g_autofree char *cell = csv_cell(id);
        printf("%" G_GINT64_FORMAT ",%s", ronda_world_tick(world), cell);
        printf(",%.4f,%.4f,%.4f,%s", rounded(enemies->positions[i].x),
               rounded(enemies->positions[i].y), fmod(rounded(enemies->facings[i]), 360),
               ronda_state_name(enemies->states[i]));
        if (heights) {
            g_autofree char *layer = csv_cell(ronda_enemy_layer(world, enemies->handles[i]));
            printf(",%.4f,%s", rounded(enemies->heights[i]), layer);
        }
        putchar('\n');
    }
}

static int64_t first_tick_of(const Recording *recording) {
    return recording && recording->inputs->len ? recording_at(recording, 0)->tick : G_MAXINT64;
}

static void play(const Simulation *simulation, const SimulateRequest *request, const char *path) {
    RondaWorld *world = simulation->world;
    int64_t disturbed = MIN(first_tick_of(simulation->inputs), first_tick_of(simulation->track));
    playing_warn_of_wait(world, simulation->level, path, simulation->first, disturbed);
    ronda_world_seek(world, MIN(simulation->first, disturbed) - 1);
    if (!request->hash && !request->events)
        printf("tick,enemy,x,y,facing,state%s\n", request->heights ? ",z,layer" : "");
    g_autoptr(GString) events = g_string_new(NULL);
    while (ronda_world_tick(world) < simulation->last && !ferror(stdout)) {
        if (simulation->track)
            track_feed(simulation->track, world);
        if (simulation->inputs)
            recording_feed(simulation->inputs, world);
        ronda_world_step(world);
        int64_t tick = ronda_world_tick(world);
        if (request->hash || tick < simulation->first)
            continue;
        if (request->events) {
            events_write(g_string_truncate(events, 0), world);
            fputs(events->str, stdout);
        } else if (tick % simulation->every == 0) {
            print_rows(world, request->heights);
        }
    }
    if (request->hash)
        printf("%016" G_GINT64_MODIFIER "x\n", ronda_world_hash(world));
}

static Status run(const Subcommand *command, char **arguments) {
    g_auto(SimulateRequest) request = {0};
    const GOptionEntry options[] = {
        {"ticks", 0, 0, G_OPTION_ARG_STRING, &request.ticks, N_("Step through ticks 0 to N"), "N"},
        {"every", 0, 0, G_OPTION_ARG_STRING, &request.every, N_("Print every Kth tick only"), "K"},
        {"at", 0, 0, G_OPTION_ARG_STRING, &request.at, N_("Go straight to tick T"), "T"},
        {"hash", 0, 0, G_OPTION_ARG_NONE, &request.hash, N_("Print the final state's hash"), NULL},
        {"heights", 0, 0, G_OPTION_ARG_NONE, &request.heights,
         N_("Add each enemy’s height and layer to the rows"), NULL},
        {"events", 0, 0, G_OPTION_ARG_NONE, &request.events, N_("Print events as JSON Lines"),
         NULL},
        {"intruder", 0, 0, G_OPTION_ARG_FILENAME, &request.intruder,
         N_("Add a player who follows a track"), "TRACK.csv"},
        {"inputs", 0, 0, G_OPTION_ARG_FILENAME, &request.inputs, N_("Replay inputs"), "FILE.jsonl"},
        {"seed", 0, 0, G_OPTION_ARG_STRING, &request.seed, N_("Seed the world's dice"), "N"},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    g_auto(Simulation) simulation = {.every = 1, .options = {.size = sizeof simulation.options}};
    if (!files || !read_request(command, &request, &simulation) ||
        !(simulation.level = command_load_with_links(files[0])))
        return STATUS_REFUSED;
    if (command_refuses_errors(simulation.level, files[0]))
        return STATUS_PROBLEMS;
    g_autoptr(GError) error = NULL;
    if (!prepare(&simulation, &request, files[0], &error))
        return command_failed(error);
    play(&simulation, &request, files[0]);
    return STATUS_DONE;
}

const Subcommand simulate_command = {
    "simulate",
    "FILE --ticks N | --at T",
    N_("Play a level, and print where its enemies are"),
    "  ronda simulate castle.ronda --ticks 600 --every 60\n"
    "  ronda simulate castle.ronda --at 1000000\n"
    "  ronda simulate castle.ronda --ticks 3600 --inputs run.jsonl --events",
    run,
};
