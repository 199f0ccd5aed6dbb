/* Which part of a behaviour tree is running, and for whom. */
#include "ui/inspector/running.h"

#include "edit/trees.h"

#include <ronda/mind.h>

static bool is_given(const RnGraph *graph, const RondaWorld *world, RondaEnemy enemy,
                     const RondaElement *tree) {
    const RondaElement *type = ronda_enemy_type(world, enemy);
    RnInheritance inheritance = rn_graph_inheritance(graph, ronda_enemy_spawn(world, enemy));
    if (inheritance.sources[RN_SOURCE_TYPE] != type) /* A minion has only its master's spawn. */
        inheritance = rn_type_inheritance(graph, type);
    return rn_symbol(rn_setting_source(&inheritance, RN_TREE), RN_TREE) == rn_symbol(tree, RN_ID);
}

/* A phase or a weapon may give it the tree too, which shows in its leaf. */
static Running running_for(const RnGraph *graph, const RondaWorld *world, RondaEnemy enemy,
                           const RondaElement *tree) {
    RondaMind mind = {.size = sizeof mind};
    if (!ronda_enemy_mind(world, enemy, &mind) || mind.state == RONDA_STATE_DEAD)
        return (Running){0};
    bool runs = tree_of(mind.leaf) == tree;
    if (!runs && !is_given(graph, world, enemy, tree))
        return (Running){0};
    return (Running){ronda_enemy_id(world, enemy), runs ? mind.leaf : NULL};
}

Running tree_running(RondaDocument *document, RondaPlayback *playback, const RondaElement *tree) {
    const RondaWorld *world =
        ronda_playback_is_active(playback) ? ronda_playback_get_world(playback) : NULL;
    if (!world)
        return (Running){0};
    const RnGraph *graph = ronda_document_get_graph(document);
    Running running = running_for(graph, world, ronda_playback_get_watched(playback), tree);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count && !running.enemy; i++)
        running = running_for(graph, world, enemies->handles[i], tree);
    return running;
}
