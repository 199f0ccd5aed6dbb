/* `ronda look`: what stops a line of sight between each pair of points on standard input. */
#include "base/json_text.h"
#include "base/number.h"
#include "cli/segments.h"
#include "scene/overlay.h"

#include <stdio.h>

typedef struct Looking {
    RnOverlay overlay;
    RnSymbol layer;
} Looking;

static const char *const surface_names[] = {[RN_WALL_SURFACE] = "wall",
                                            [RN_DOOR_SURFACE] = "door",
                                            [RN_GROUND_SURFACE] = "ground",
                                            [RN_MODEL_SURFACE] = "model"};

/* Adding zero keeps "-0" out. */
static void print_point(const char *key, RondaPoint point, bool in_space) {
    printf(", \"%s\": [%s, %s", key, rn_number_text(point.x + 0.0).text,
           rn_number_text(point.y + 0.0).text);
    if (in_space)
        printf(", %s", rn_number_text(point.z + 0.0).text);
    putchar(']');
}

static Status answer(void *context, Ends ends) {
    const Looking *looking = context;
    RnHit hit = rn_cast(&looking->overlay, RN_STOPS_EYES, rn_place_at(ends.from, looking->layer),
                        rn_place_at(ends.to, looking->layer));
    if (!hit.surface) {
        puts("{\"clear\": true}");
        return STATUS_DONE;
    }
    json_auto_t *id = json_from_text(rn_string(hit.element, RN_ID));
    g_autofree char *quoted = json_format(id);
    printf("{\"clear\": false, \"hit\": \"%s\", \"id\": %s", surface_names[hit.surface], quoted);
    print_point("point", hit.point, ends.in_space);
    print_point("normal", hit.normal, ends.in_space);
    printf(", \"distance\": %s}\n", rn_number_text(rn_distance3(ends.from, hit.point)).text);
    return STATUS_DONE;
}

static Status run(const Subcommand *command, char **arguments) {
    g_autofree char *layer = NULL;
    const GOptionEntry options[] = {{"layer", 0, 0, G_OPTION_ARG_STRING, &layer,
                                     N_("Start and end on this layer, not the base layer"), "ID"},
                                    {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    g_autoptr(RondaLevel) level = files ? command_load_with_models(files[0]) : NULL;
    if (!level || !command_knows_layer(command, level, files[0], layer))
        return STATUS_REFUSED;

    g_auto(RnArena) arena = {.allocator = glib_allocator};
    const RnScene *scene = rn_scene_new(&arena, level);
    bool *open = rn_new(&arena, bool, scene->doors.wall_count);
    for (int32_t i = 0; i < scene->doors.wall_count; i++)
        open[i] = rn_flag(scene->doors.walls[i].element, RN_OPEN);
    Looking looking = {{scene, open},
                       layer && *layer ? rn_symbols_find(&level->symbols, rn_text(layer)) : 0};
    return segments_answer(answer, &looking);
}

const Subcommand look_command = {
    "look",
    "FILE",
    N_("Tell what stops sight along each line “x1 y1 z1 x2 y2 z2” of standard input"),
    "  echo 20 60 14 600 40 14 | ronda look castle.ronda\n"
    "  ronda look castle.xml --layer cellar < lines.txt",
    run,
};
