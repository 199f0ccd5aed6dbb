/* Rule: every branch of a behaviour tree ends in leaves that exist, and have what they need. */
#include "check/rules.h"

#include "level/leaves.h"
#include "patrol/waves.h"

const RnProblemType rn_unknown_leaf = {
    "unknown-leaf", RN_ERROR,
    N_("The tree “{0}” has an unknown leaf, “{1}”. Choose a built-in one, or start the name of "
       "one of the game's with “game:”.")};

const RnProblemType rn_empty_selector = {
    "empty-selector", RN_ERROR,
    N_("The tree “{0}” has a <{1}> with nothing in it. Give it a leaf, or remove it.")};

const RnProblemType rn_empty_tree = {
    "empty-selector", RN_ERROR, N_("The tree “{0}” is empty. Give it an action, or remove it.")};

const RnProblemType rn_incomplete_action = {
    "incomplete-action", RN_ERROR,
    N_("An action of the tree “{0}” lacks its “{1}”. Fill that in, or remove the action.")};

const RnProblemType rn_unknown_destination = {
    "unknown-node", RN_ERROR,
    N_("The tree “{0}” goes to “{1}”, which is no node of this level. Choose another.")};

static const RnProblemType bad_wait = {
    "incomplete-action", RN_ERROR,
    N_("A wait of the tree “{0}” needs a value from 0 to 86,400 seconds. Give it one.")};

static const RnProblemType too_many_states = {
    "over-limit", RN_ERROR,
    N_("The tree “{0}” is over the limit of 256 parts that must be remembered, such as waits, "
       "cooldowns and the branches that hold them. Split it between boss phases or types.")};

_Static_assert(RN_STATEFUL_PART_LIMIT == 256 && RN_WAIT_LIMIT == 86400,
               "the messages state the limits");

/* `used` has a byte for each symbol, with a bit for a tree and one for an enemy type. */
enum {
    TREE_USED = 1 << 0,
    TYPE_USED = 1 << 1,
};

static void use_type(const RondaLevel *level, uint8_t *used, const RondaElement *type) {
    if (!type || used[rn_symbol(type, RN_ID)] & TYPE_USED)
        return;
    used[rn_symbol(type, RN_ID)] |= TYPE_USED;
    for (const RondaElement *part = type; part; part = rn_element_following(part, type)) {
        const RondaElement *weapon =
            rn_level_find(level, RN_KIND_WEAPON, rn_string(part, RN_CARRIED));
        used[rn_symbol(weapon ? weapon : part, RN_TREE)] |= TREE_USED;
        const RondaElement *minion =
            rn_level_find(level, RN_KIND_ENEMY_TYPE, rn_string(part, RN_MINION_TYPE));
        used[rn_symbol(minion, RN_TREE)] |= TREE_USED;
    }
}

static void use_enemy(const RnGraph *graph, uint8_t *used, const RondaElement *source) {
    RnInheritance inheritance = rn_graph_inheritance(graph, source);
    used[rn_symbol(rn_setting_source(&inheritance, RN_TREE), RN_TREE)] |= TREE_USED;
    use_type(graph->level, used, inheritance.sources[RN_SOURCE_TYPE]);
}

const uint8_t *rn_find_used_trees(RnReport *report) {
    const RnGraph *graph = &report->graph;
    uint8_t *used = rn_level_first(graph->level, RN_KIND_TREE)
                        ? rn_new(&report->arena, uint8_t, graph->symbol_count)
                        : NULL;
    if (!used)
        return NULL;
    for (const RnNode *node = graph->nodes; node < graph->nodes + graph->node_count; node++)
        if (node->spawn)
            use_enemy(graph, used, node->plain ? NULL : node->element);
    RN_EACH_SQUAD (squad, graph->level)
        use_enemy(graph, used, squad);
    for (int32_t i = 0; i < graph->symbol_count; i++)
        used[i] &= TREE_USED;
    return used;
}

static void require(RnReport *report, RondaElement *part, RnLeaf leaf, RnAttribute attribute) {
    RnProblem *problem = rn_is_leaf(part, leaf) && !rn_value(part, attribute)
                             ? rn_report_add(report, &rn_incomplete_action, part)
                             : NULL;
    if (problem)
        problem->detail = rn_attributes[attribute].name;
}

static void check_action(RnReport *report, RondaElement *part, bool is_used) {
    const RnValue *seconds = rn_value(part, RN_LEAF_VALUE);
    if (rn_is_leaf(part, RN_LEAF_WAIT) &&
        (!seconds || seconds->number < 0 || seconds->number > RN_WAIT_LIMIT))
        rn_report_add(report, &bad_wait, part);
    require(report, part, RN_LEAF_GO_TO, RN_DESTINATION);
    require(report, part, RN_LEAF_SEND, RN_LEAF_SIGNAL);
    if (is_used && rn_value(part, RN_DESTINATION) && rn_is_leaf(part, RN_LEAF_GO_TO) &&
        rn_graph_find(&report->graph, rn_symbol(part, RN_DESTINATION)) == RN_NONE)
        rn_report_name(report, &rn_unknown_destination, part, RN_DESTINATION);
}

static bool is_empty(const RondaElement *branch) {
    const RondaElement *child = branch->first_child;
    while (child && rn_kinds[child->kind].traits & RN_VERBATIM)
        child = child->next;
    return !child;
}

static void check_branch(RnReport *report, RondaElement *branch) {
    const char *leaf = rn_string(branch, RN_LEAF);
    if (leaf && rn_leaf_of(branch) == RN_LEAF_COUNT &&
        strncmp(leaf, RN_GAME_LEAF_PREFIX, strlen(RN_GAME_LEAF_PREFIX)) != 0)
        rn_report_name(report, &rn_unknown_leaf, branch, RN_LEAF);
    bool holds_leaves = rn_kinds[RN_KIND_ACTION].parents & RN_BIT(branch->kind);
    if (!holds_leaves || !is_empty(branch))
        return;
    RnProblem *problem = rn_report_add(
        report, branch->kind == RN_KIND_TREE ? &rn_empty_tree : &rn_empty_selector, branch);
    if (problem)
        problem->detail = rn_kinds[branch->kind].name;
}

void rn_check_trees(RnReport *report) {
    const uint8_t *used = rn_find_used_trees(report);
    RN_EACH (tree, report->graph.level, RN_KIND_TREE) {
        if (rn_count_stateful_parts(tree) > RN_STATEFUL_PART_LIMIT)
            rn_report_add(report, &too_many_states, tree);
        for (RondaElement *part = tree; part; part = rn_element_following(part, tree)) {
            check_branch(report, part);
            check_action(report, part, used && used[rn_symbol(tree, RN_ID)]);
        }
    }
}
