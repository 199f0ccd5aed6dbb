/* Monsters that wait in a hidden room until a teleporter brings them to their patrol. */
#include "import/quake/teleports.h"

#include "base/i18n.h"
#include "scene/floor.h"

enum {
    MOST_STRIDES = 16,
};

typedef struct Teleports {
    const Map *map;
    const RnGraph *graph;
    const QuakeBody *body;
    RnBoxTree tree;
} Teleports;

static const MapTeleporter *teleporter_at(const Teleports *teleports, RnPoint middle) {
    const MapTeleporter *first = NULL;
    RnBox box = rn_box_grow(rn_box_of(rn_on_plan(middle), rn_on_plan(middle)),
                            teleports->body->radius);
    RnBoxSearch search = rn_search_box(&teleports->tree, box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const MapTeleporter *each = &teleports->map->teleporters.items[i];
        if (each->bounds.least.z <= middle.z + teleports->body->height / 2 &&
            each->bounds.most.z >= middle.z - teleports->body->height / 2 &&
            rn_boxes_meet(rn_volume_on_plan(each->bounds), box) && (!first || each < first))
            first = each;
    }
    return first;
}

/* The one that a node is in; or that is a few strides on, before a wall that blocks its link. */
static const MapTeleporter *teleporter_after(const Teleports *teleports, const RnNode *node) {
    const RnGraph *graph = teleports->graph;
    double z = rn_number(node->element, RN_Z) + teleports->body->height / 2;
    RnPoint from = rn_point(node->position, z);
    RnPoint to = rn_point(graph->nodes[node->successor].position, z);
    RnTriangleHit wall = rn_triangles_cast(graph->scene->models, RN_FIRM, from, to);
    double stride = teleports->body->radius / rn_distance3(from, to);
    const MapTeleporter *found = teleporter_at(teleports, from);
    for (int i = 1; !found && wall.triangle != RN_NONE && i <= MOST_STRIDES && i * stride < wall.share; i++)
        found = teleporter_at(teleports, rn_mix3(from, to, i * stride));
    return found;
}

static void add_gap(Draft *draft, const RondaElement *node, RnPlace to) {
    RondaVector from = rn_position(node);
    g_autofree char *name = g_strdup_printf("teleport-%s", rn_string(node, RN_ID));
    RondaElement *gap = draft_add(draft, RN_KIND_GAP, name);
    draft_set_points(draft, gap, (MapShape){(RondaVector[]){from, to.position}, 2}, 0);
    draft_set_number(draft, gap, RN_Z, rn_number(node, RN_Z));
    draft_set_number(draft, gap, RN_TO_Z, round(to.z));
    draft_set_number(draft, gap, RN_ONE_WAY, true);
}

/* A teleporter that has a name does nothing until the game calls it by that. */
static void wait_for_call(Draft *draft, RondaElement *node, const char *name) {
    RondaElement *signal = draft_named(draft, RN_KIND_SIGNAL, name);
    draft_set_number(draft, signal, RN_GAME_SENDS, true);
    draft_set_text(draft, node, RN_WAKE_ON, rn_string(signal, RN_ID));
}

void teleports_take(Draft *draft, const RnGraph *graph, const QuakeBody *body) {
    Map *map = draft->map;
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnBox *boxes = rn_new(&arena, RnBox, map->teleporters.count + 1);
    for (int32_t i = 0; i < map->teleporters.count; i++)
        boxes[i] = rn_volume_on_plan(map->teleporters.items[i].bounds);
    Teleports teleports = {map, graph, body};
    rn_box_tree_build(&teleports.tree, &arena, boxes, map->teleporters.count);
    int count = 0;
    for (int32_t i = 0; i < graph->node_count && map->teleporters.count && map_goes_on(map); i++) {
        RondaElement *node = graph->nodes[i].element;
        const MapTeleporter *teleporter = teleporter_after(&teleports, &graph->nodes[i]);
        if (!teleporter)
            continue;
        RnPlace to = {rn_on_plan(teleporter->destination), .z = teleporter->destination.z};
        rn_rest_on_floor(graph->scene, &to, body->height);
        add_gap(draft, node, to);
        if (*teleporter->name && rn_flag(node, RN_SPAWN))
            wait_for_call(draft, node, teleporter->name);
        count++;
    }
    if (count)
        map_note(map, IMPORT_GUESSED,
                 ngettext("Took %d teleport of a patrol as a gap link, which takes time to cross.",
                          "Took %d teleports of patrols as gap links, which take time to cross.",
                          count),
                 count);
}
