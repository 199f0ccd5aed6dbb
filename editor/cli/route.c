/* `ronda route`: the shortest way between each pair of points on standard input. */
#include "bake/bake.h"
#include "base/number.h"
#include "cli/segments.h"
#include "level/parse.h"
#include "move/floor_walk.h"
#include "scene/floor.h"

#include <stdio.h>

typedef struct Session {
    const RnScene *scene;
    RnPathfinder *finder;
    RnMover mover;
    RnSymbol layer;
} Session;

/* The points of a way, with one more wherever the slope of a model's floor changes. */
static GArray *follow_floor(const Session *session, RnPath way) {
    const RnScene *scene = session->scene;
    GArray *points = g_array_new(FALSE, FALSE, sizeof(RnWaypoint));
    for (int32_t i = 0; i < way.count; i++) {
        RnWaypoint point = way.points[i];
        if (!scene->models) {
            point.place.z = rn_ground_height(scene, point.place);
        } else if (i && point.gap == RN_NONE) {
            RnKnots knots = rn_knots(scene, &session->mover, way.points[i - 1].place, point.place);
            for (RnWaypoint knot = point; rn_next_knot(&knots, &knot.place);)
                g_array_append_val(points, knot);
        }
        g_array_append_val(points, point);
    }
    return points;
}

static void print_way(const RnWaypoint *points, guint count, bool in_space) {
    double length = 0;
    for (guint i = 1; i < count; i++)
        length += in_space ? rn_places_apart(points[i - 1].place, points[i].place)
                           : rn_distance(points[i - 1].place.position, points[i].place.position);
    printf("{\"length\": %s, \"points\": [", count ? rn_number_text(length).text : "null");
    for (guint i = 0; i < count; i++) {
        RnPlace place = points[i].place;
        printf("%s[%s, %s", i ? ", " : "", rn_number_text(place.position.x + 0.0).text,
               rn_number_text(place.position.y + 0.0).text);
        printf("%s%s]", in_space ? ", " : "", in_space ? rn_number_text(place.z + 0.0).text : "");
    }
    int gaps = 0;
    for (guint i = 0; i < count; i++)
        if (points[i].gap != RN_NONE)
            printf(gaps++ ? ", %u" : "], \"gaps\": [%u", i - 1);
    puts("]}");
}

/* Among models, an end is on the floor beneath it. */
static RnPlace place_of(const Session *session, RondaPoint end) {
    RnPlace place = {rn_on_plan(end), session->layer, session->scene->models ? end.z : 0};
    if (session->scene->models)
        rn_rest_on_floor(session->scene, &place, session->mover.height);
    return place;
}

static Status answer(void *context, Ends ends) {
    const Session *session = context;
    RnPath way = rn_find_path(session->finder, &session->mover, place_of(session, ends.from),
                              place_of(session, ends.to));
    g_autoptr(GArray) points = ends.in_space ? follow_floor(session, way) : NULL;
    if (points)
        print_way((const RnWaypoint *)(void *)points->data, points->len, true);
    else
        print_way(way.points, (guint)way.count, false);
    return way.count ? STATUS_DONE : STATUS_PROBLEMS;
}

/* It has the level's defaults, but only walks. */
static RnMover walker_of(const RondaLevel *level, double radius) {
    RnMover mover = rn_player_mover(level, radius);
    mover.swims = rn_flag(rn_level_first(level, RN_KIND_DEFAULTS), RN_SWIMS);
    return mover;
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
    g_autoptr(RondaLevel) level = files ? command_load_with_models(files[0]) : NULL;
    if (!level)
        return STATUS_REFUSED;

    if (!radius && !level->triangles)
        return command_misused(command, _("expected %s"), command->arguments);
    RnValue value = {.number =
                         rn_number_in(level, rn_level_first(level, RN_KIND_DEFAULTS), RN_RADIUS)};
    if (radius && !rn_value_parse(level, RN_RADIUS, rn_text(radius), &value, NULL))
        return command_misused(command, _("--radius takes a number from 0 to %s, not “%s”"),
                               rn_limit_text(rn_attributes[RN_RADIUS].most).text, radius);
    if (!command_knows_layer(command, level, files[0], layer))
        return STATUS_REFUSED;
    Session session = {.mover = walker_of(level, value.number),
                       .layer =
                           layer && *layer ? rn_symbols_find(&level->symbols, rn_text(layer)) : 0};

    g_autoptr(GError) error = NULL;
    if (!bake_level_for(level, &session.mover, NULL, &error))
        return command_failed_on(files[0], error);
    g_autoptr(RnNav) nav = rn_nav_new(level, level, &glib_allocator, NULL);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    g_autoptr(RnPathfinder) finder = rn_pathfinder_new(nav, &overlay);
    session.finder = finder;
    session.scene = overlay.scene;
    return segments_answer(answer, &session);
}

const Subcommand route_command = {
    "route",
    "FILE --radius R",
    N_("Find the shortest way for each line “x1 y1 x2 y2” of standard input"),
    "  echo 20 60 600 40 | ronda route castle.ronda --radius 8\n"
    "  ronda route castle.xml --radius 12 --layer cellar < trips.txt\n"
    "  echo 10 20 0 8 11 6.4 | ronda route keep.ronda",
    run,
};
