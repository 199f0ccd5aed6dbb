/* Rule: every branch of a behaviour tree ends in leaves that exist. */
#include "check/rules.h"

#include "level/leaves.h"

const RnProblemType rn_unknown_leaf = {
    "unknown-leaf", RN_ERROR,
    N_("The tree “{0}” has an unknown leaf, “{1}”. Choose a built-in one, or start the name of "
       "one of the game's with “game:”.")};

const RnProblemType rn_empty_selector = {
    "empty-selector", RN_ERROR,
    N_("The tree “{0}” has a <{1}> with nothing in it. Give it a leaf, or remove it.")};

const RnProblemType rn_empty_tree = {
    "empty-selector", RN_ERROR, N_("The tree “{0}” is empty. Give it an action, or remove it.")};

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
    RN_EACH (tree, report->graph.level, RN_KIND_TREE)
        for (RondaElement *branch = tree; branch; branch = rn_element_following(branch, tree))
            check_branch(report, branch);
}
