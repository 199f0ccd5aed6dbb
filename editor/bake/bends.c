/* Storing the ways of a level's path links. */
#include "bake/bends.h"

#include "patrol/paths.h"

static void remove_children(RondaElement *parent, RnKind kind) {
    for (RondaElement *child = parent->first_child, *next; child; child = next) {
        next = child->next;
        if (child->kind == kind)
            rn_element_detach(child);
    }
}

static void set_unless_zero(RondaLevel *level, RondaElement *bend, RnAttribute attribute,
                            double number) {
    if (number != 0)
        rn_set(level, bend, rn_number_value(attribute, number));
}

static void add_bend(RondaLevel *level, RondaElement *link, const RnLinkPoint *point) {
    RondaElement *bend = rn_element_new(level, RN_KIND_BEND);
    rn_set(level, bend, rn_number_value(RN_BEND_X, point->place.position.x));
    rn_set(level, bend, rn_number_value(RN_BEND_Y, point->place.position.y));
    set_unless_zero(level, bend, RN_BEND_Z, level->triangles ? point->place.z : 0);
    if (point->place.layer)
        rn_set_string(level, bend, RN_BEND_LAYER,
                      rn_symbols_string(&level->symbols, point->place.layer));
    set_unless_zero(level, bend, RN_LEAP, point->onward.kind != RN_STRAIGHT);
    set_unless_zero(level, bend, RN_LEAP_TICKS, point->onward.ticks);
    set_unless_zero(level, bend, RN_LEAP_ARCH, point->onward.arch);
    rn_element_attach(bend, link, link->last_child);
}

void bake_bends(RondaLevel *level) {
    remove_children(level->root, RN_KIND_PATHS);
    RN_EACH (node, level, RN_KIND_NODE) {
        remove_children(node, RN_KIND_BEND);
        RN_EACH_CHILD (branch, node, RN_KIND_BRANCH)
            remove_children(branch, RN_KIND_BEND);
    }
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnGraph graph;
    rn_graph_build(&graph, &arena, level);
    rn_graph_find_paths(&graph, &arena, NULL);
    if (!graph.paths)
        return;
    for (int32_t i = 0; i < graph.link_count; i++) {
        const RnLinkPath *path = rn_graph_bends(&graph, i);
        for (int32_t k = 1; path && k < path->count - 1; k++)
            add_bend(level, graph.links[i].element, &path->points[k]);
    }
    RondaElement *seal = rn_level_add(level, RN_KIND_PATHS);
    rn_set(level, seal, rn_number_value(RN_PATHS_CHECKSUM, rn_paths_checksum(level)));
}
