/* Monsters that wait in a hidden room until a teleporter brings them to their patrol. */
#include "import/quake/teleports.h"

#include "base/i18n.h"

/* In radii: how far a monster that a wall has stopped may blunder before it finds a teleporter. */
static const double blunder = 8;

typedef struct Teleports {
    const Map *map;
    const RnGraph *graph;
    const QuakeBody *body;
    RnBoxTree tree;
} Teleports;

static RondaPoint waist_at(const Teleports *teleports, const RnNode *node) {
    return rn_point(node->position, rn_number(node->element, RN_Z) + teleports->body->height / 2);
}

static RondaPoint nearest_in(RnVolume volume, RondaPoint point) {
    return (RondaPoint){rn_clamp(point.x, volume.least.x, volume.most.x),
                        rn_clamp(point.y, volume.least.y, volume.most.y),
                        rn_clamp(point.z, volume.least.z, volume.most.z)};
}

/* One that the node touches; or else, if its link is blocked, a near one that is on its way. */
static const MapTeleporter *teleporter_after(const Teleports *teleports, const RnNode *node) {
    const RnTriangles *models = teleports->graph->scene->models;
    double radius = teleports->body->radius;
    RondaPoint from = waist_at(teleports, node);
    RondaPoint to = waist_at(teleports, &teleports->graph->nodes[node->successor]);
    double least = rn_triangles_block(models, RN_FIRM, from, to) ? blunder * radius : radius;
    const MapTeleporter *found = NULL;
    RnBoxSearch search = rn_search_box(
        &teleports->tree, rn_box_grow(rn_box_of(node->position, node->position), least));
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const MapTeleporter *each = &teleports->map->teleporters.items[i];
        RondaPoint near = nearest_in(each->bounds, from);
        double distance = rn_distance(rn_on_plan(near), node->position);
        bool is_on_way = rn_distance3(each->destination, to) < 0.75 * rn_distance3(from, to) ||
                         rn_distance3(near, to) < rn_distance3(from, to) - 0.7 * distance;
        bool helps =
            is_on_way && !rn_triangles_block(models, RN_FIRM, from, rn_mix3(from, near, 0.99));
        if (distance < least && fabs(near.z - from.z) <= teleports->body->height / 2 &&
            (distance < radius || helps)) {
            found = each;
            least = distance;
        }
    }
    return found;
}

static void add_gap(Draft *draft, const RondaElement *node, RondaPoint to) {
    RondaVector from = rn_position(node);
    g_autofree char *name = g_strdup_printf("teleport-%s", rn_string(node, RN_ID));
    RondaElement *gap = draft_add(draft, RN_KIND_GAP, name);
    draft_set_points(draft, gap, (MapShape){(RondaVector[]){from, rn_on_plan(to)}, 2}, 0);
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
        if (!teleporter || graph->nodes[i].successor == i)
            continue;
        add_gap(draft, node, teleporter->destination);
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
