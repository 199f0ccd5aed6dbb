/* Making the level of a Quake-family map three-dimensional. */
#include "import/quake/space.h"

#include "base/files.h"
#include "base/i18n.h"
#include "import/quake/bodies.h"
#include "import/quake/doors.h"
#include "import/quake/teleports.h"
#include "import/sources.h"
#include "level/sharing.h"
#include "model/assembly.h"
#include "scene/floor.h"

static const double steepest_floor = 45; /* In degrees: each game takes a cosine of 0.7. */

void space_take_model(Draft *draft, const char *level_path) {
    Map *map = draft->map;
    RondaLevel *level = draft->level;
    if (!map->is_model)
        return;
    const QuakeRules *rules = quake_rules(map->game);
    draft_set_number(draft, level->root, RN_UNITS_PER_METRE, rules->units_per_metre);
    draft_set_number(draft, level->root, RN_GRAVITY, rules->gravity);
    RondaElement *model = draft_add(draft, RN_KIND_MODEL, source_stem(map, map->path));
    g_autofree char *stored = path_for_level(level_path, map->path);
    draft_set_text(draft, model, RN_MODEL_FILE, stored);
    level_share(level, level_path, NULL);
    if (!level->triangles) {
        g_set_error_literal(&map->error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                            level_model_fault(level));
        return;
    }
    int count = level->triangles->count;
    map_note(map, IMPORT_TOOK,
             ngettext("Took the brushes and patches as a model of %d triangle.",
                      "Took the brushes and patches as a model of %d triangles.", count),
             count);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    const RnScene *scene = rn_scene_new(&arena, level);
    MAP_EACH (MapObject, object, map->objects)
        if (object->is_hinged && map_goes_on(map))
            doors_hang(map, object, scene);
}

static void set_size(Draft *draft, RondaElement *element, const QuakeBody *body) {
    draft_set_number(draft, element, RN_RADIUS, body->radius);
    draft_set_number(draft, element, RN_BODY_HEIGHT, body->height);
    draft_set_number(draft, element, RN_EYE_HEIGHT, body->eyes);
}

static void set_defaults(Draft *draft, const QuakeRules *rules) {
    RondaElement *defaults = draft_defaults(draft);
    set_size(draft, defaults, &rules->player);
    draft_set_number(draft, defaults, RN_STEP_HEIGHT, rules->step_height);
    draft_set_number(draft, defaults, RN_MAX_SLOPE, steepest_floor);
    const RnAttribute none[] = {RN_JUMP_HEIGHT, RN_JUMP_DISTANCE, RN_ALTITUDE};
    for (int i = 0; i < RN_COUNT(none); i++)
        draft_set_number(draft, defaults, none[i], 0);
    if (rules->monsters_wade) {
        draft_set_number(draft, defaults, RN_SWIMS, true);
        draft_set_number(draft, defaults, RN_AIR, 0);
    }
}

static void describe_type(Draft *draft, const QuakeRules *rules, const char *class,
                          RondaElement *type) {
    const QuakeBody *body = quake_body(rules, class);
    if (body == &rules->player) {
        map_advise(draft->map, IMPORT_GUESSED, NULL,
                   _("Gave “%s” the player's body, since its own is not known."), class);
        return;
    }
    set_size(draft, type, body);
    if (body->gait != QUAKE_WALKS) {
        draft_set_text(draft, type, RN_MOVES, "fly");
        draft_set_number(draft, type, RN_AIR, 0);
    }
    if (body->jump_distance > 0) {
        draft_set_number(draft, type, RN_JUMP_HEIGHT, body->jump_height);
        draft_set_number(draft, type, RN_JUMP_DISTANCE, body->jump_distance);
    }
}

/* A map may have a fish's corner at the surface or a little over it, where all of the fish is to
 * stay under. */
static double sink(const RnScene *scene, RnPlace place, double height) {
    double surface;
    for (int i = 0; i <= 2; i++)
        if (rn_water_above(scene, rn_point(place.position, place.z - i * height / 2), &surface))
            return MIN(place.z, surface - height - 1);
    return place.z;
}

/* A map marks a point that is `origin` above the feet. A walker drops from there. */
static void put_on_feet(Draft *draft, const RnScene *scene, RondaElement *element,
                        const QuakeBody *body) {
    RnPlace place = {rn_position(element), .z = rn_number(element, RN_Z)};
    if (body->gait != QUAKE_WALKS || !rn_rest_on_floor(scene, &place, body->height / 2))
        place.z -= body->origin;
    if (body->gait == QUAKE_SWIMS)
        place.z = sink(scene, place, body->height);
    if (body->gait != QUAKE_WALKS)
        place.z = rn_lift_from_ground(scene, place, body->height / 2);
    draft_set_number(draft, element, RN_Z, round(place.z * 1000) / 1000 + 0.0);
}

/* A route's corners are for those who walk it, if anyone does. */
static void put_nodes_on_feet(Draft *draft, const QuakeRules *rules, const RnGraph *graph) {
    g_autofree QuakeBody *users = g_new0(QuakeBody, graph->route_count + 1);
    g_autofree QuakeBody *own = g_new0(QuakeBody, graph->node_count + 1);
    for (int32_t i = 0; i < graph->node_count; i++) {
        const MapObject *object = draft->node_objects.items[i];
        QuakeBody *user = &users[graph->nodes[i].route];
        if (!graph->nodes[i].spawn)
            continue;
        own[i] = *quake_body(rules, object->label.class);
        if (object->role == IMPORT_FLYER && own[i].gait == QUAKE_WALKS)
            own[i].gait = QUAKE_FLIES;
        *user = !user->class || own[i].gait == QUAKE_WALKS ? own[i] : *user;
    }
    for (int32_t i = 0; i < graph->node_count && map_goes_on(draft->map); i++) {
        const QuakeBody *body = own[i].class ? &own[i] : &users[graph->nodes[i].route];
        put_on_feet(draft, graph->scene, graph->nodes[i].element,
                    body->class ? body : &rules->player);
    }
}

void space_take_bodies(Draft *draft) {
    RondaLevel *level = draft->level;
    const QuakeRules *rules = quake_rules(draft->map->game);
    if (!draft->map->is_model || !map_goes_on(draft->map))
        return;
    set_defaults(draft, rules);
    const MapObject **object = draft->node_objects.items;
    RN_EACH (node, level, RN_KIND_NODE) {
        const char *class = (*object++)->label.class;
        if (rn_value(node, RN_ENEMY) && *class)
            describe_type(draft, rules, class, draft_named(draft, RN_KIND_ENEMY_TYPE, class));
    }

    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnGraph graph;
    rn_graph_build(&graph, &arena, level);
    put_nodes_on_feet(draft, rules, &graph);
    teleports_take(draft, &graph, &rules->player);
    RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    if (intruder) {
        draft_set_number(draft, intruder, RN_INTRUDER_RADIUS, rules->player.radius);
        put_on_feet(draft, graph.scene, intruder, &rules->player);
    }
}
