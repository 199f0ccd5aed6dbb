/* `ronda route`: the shortest way between each pair of points on standard input. */
#include "bake/bake.h"
#include "base/number.h"
#include "cli/segments.h"
#include "level/parse.h"

#include <stdio.h>

typedef struct Session {
    RnPathfinder *finder;
    double radius;
    RnSymbol layer;
} Session;

static void print_way(RnPath way) {
    printf("{\"length\": %s, \"points\": [", way.count ? rn_number_text(way.length).text : "null");
    for (int32_t i = 0; i < way.count; i++)
        printf("%s[%s, %s]", i ? ", " : "",
               rn_number_text(way.points[i].place.position.x + 0.0).text,
               rn_number_text(way.points[i].place.position.y + 0.0).text);
    int gaps = 0;
    for (int32_t i = 0; i < way.count; i++)
        if (way.points[i].gap != RN_NONE)
            printf(gaps++ ? ", %d" : "], \"gaps\": [%d", i - 1);
    puts("]}");
}

static Status answer(void *context, Ends ends) {
    const Session *session = context;
    RnPath way = rn_find_path(session->finder, RN_DISC(session->radius),
                              (RnPlace){rn_on_plan(ends.from), session->layer},
                              (RnPlace){rn_on_plan(ends.to), session->layer});
    print_way(way);
    return way.count ? STATUS_DONE : STATUS_PROBLEMS;
}

static Status run(const Subcommand *command, char **arguments) {
    g_autofree char *radius = NULL;
    g_autofree char *layer = NULL;
    const GOptionEntry options[] = {
        {"radius", 0, 0, G_OPTION_ARG_STRING, &radius, N_("Keep this far from walls"), "R"},
        {"layer", 0, 0, G_OPTION_ARG_STRING, &layer,
         N_("Start and end on this layer, not the base layer"), "ID"},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    if (files && !radius)
        return command_misused(command, _("expected %s"), command->arguments);
    g_autoptr(RondaLevel) level = files ? command_load(files[0]) : NULL;
    if (!level)
        return STATUS_REFUSED;

    RnValue value;
    if (!rn_value_parse(level, RN_RADIUS, rn_text(radius), &value, NULL))
        return command_misused(command, _("--radius takes a number from 0 to %s, not “%s”"),
                               rn_limit_text(rn_attributes[RN_RADIUS].most).text, radius);
    if (!command_knows_layer(command, level, files[0], layer))
        return STATUS_REFUSED;
    Session session = {.radius = value.number,
                       .layer =
                           layer && *layer ? rn_symbols_find(&level->symbols, rn_text(layer)) : 0};

    g_autoptr(GError) error = NULL;
    if (!bake_level_for(level, RN_DISC(session.radius), NULL, &error))
        return command_failed_on(files[0], error);
    g_autoptr(RnNav) nav = rn_nav_new(level, level, &glib_allocator, NULL);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    g_autoptr(RnPathfinder) finder = rn_pathfinder_new(nav, &overlay);
    session.finder = finder;
    return segments_answer(answer, &session);
}

const Subcommand route_command = {
    "route",
    "FILE --radius R",
    N_("Find the shortest way for each line “x1 y1 x2 y2” of standard input"),
    "  echo 20 60 600 40 | ronda route castle.ronda --radius 8\n"
    "  ronda route castle.xml --radius 12 --layer cellar < trips.txt",
    run,
};
