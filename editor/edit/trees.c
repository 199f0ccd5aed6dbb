/* Shaping behaviour trees. */
#include "edit/trees.h"

#include "edit/parts.h"
#include "level/leaves.h"

static const struct {
    bool taken;
    double first;
} leaf_values[RN_LEAF_COUNT + 1] = {
    [RN_LEAF_TARGET_WITHIN] = {true, 100}, [RN_LEAF_HEALTH_BELOW] = {true, 0.5},
    [RN_LEAF_PHASE_FROM] = {true, 1},      [RN_LEAF_CHASE] = {true, 0},
    [RN_LEAF_ORBIT] = {true, 60},          [RN_LEAF_WAIT] = {true, 1},
    [RN_LEAF_COUNT] = {true, 0},
};

bool holds_parts(const RondaElement *element) {
    return rn_kinds[RN_KIND_ACTION].parents & RN_BIT(element->kind);
}

const RondaElement *tree_of(const RondaElement *element) {
    while (element && element->kind != RN_KIND_TREE)
        element = element->parent;
    return element;
}

bool leaf_takes_value(const RondaElement *leaf) {
    return leaf_values[rn_leaf_of(leaf)].taken;
}

static gboolean refuse_depth(GError **error) {
    return edit_refuse(error, _("The tree cannot go any deeper."));
}

gboolean edit_name_leaf(RondaDocument *document, RondaElement *leaf, const char *name,
                        GError **error) {
    RnLeaf before = rn_leaf_of(leaf);
    ronda_document_begin(document, _("Rename"));
    gboolean named = ronda_document_set_text(document, leaf, RN_LEAF, name, error);
    RnLeaf now = rn_leaf_of(leaf);
    if (now != before && now != RN_LEAF_COUNT) {
        ronda_document_unset(document, leaf, RN_LEAF_VALUE);
        ronda_document_unset(document, leaf, RN_DESTINATION);
        ronda_document_unset(document, leaf, RN_LEAF_SIGNAL);
        double first = leaf_values[now].first;
        double scale = rn_element_scale(leaf);
        if (rn_leaf_takes_length(now))
            first = round_to_places(first * scale, unit_places(scale));
        if (first != 0)
            ronda_document_set_number(document, leaf, RN_LEAF_VALUE, first);
    }
    return edit_conclude(document, named);
}

static gboolean decorate(RondaDocument *document, RondaElement *branch, const char *name) {
    static const double first[RN_ATTRIBUTE_COUNT] = {
        [RN_REMEMBER] = true, [RN_PART_CHANCE] = 0.5, [RN_PART_COOLDOWN] = 5};
    RnAttribute attribute = rn_attribute_named(branch->kind, name);
    return ronda_document_set_number(document, branch, attribute, first[attribute]);
}

RondaElement *edit_add_part(RondaDocument *document, RondaElement *at, RnKind kind,
                            const char *name, GError **error) {
    edit_begin_adding(document, rn_kinds[kind].label);
    RondaElement *part = holds_parts(at) ? ronda_document_add(document, kind, at, at->last_child)
                                         : ronda_document_add(document, kind, at->parent, at);
    bool done = !part               ? refuse_depth(error)
                : holds_parts(part) ? !name || decorate(document, part, name)
                                    : edit_name_leaf(document, part, name, error);
    return edit_conclude(document, done) ? part : NULL;
}

/* Comments stand among the parts, and are stepped over. */
static RondaElement *neighbour(const RondaElement *part, bool later) {
    RondaElement *other = later ? part->next : part->previous;
    while (other && rn_kinds[other->kind].traits & RN_VERBATIM)
        other = later ? other->next : other->previous;
    return other;
}

PartPlace part_destination(const RondaElement *part, PartMove move) {
    if (part->kind == RN_KIND_TREE)
        return (PartPlace){0};
    RondaElement *parent = part->parent;
    RondaElement *before = neighbour(part, false);
    if (move == PART_UP && before)
        return (PartPlace){parent, neighbour(before, false)};
    if (move == PART_DOWN && neighbour(part, true))
        return (PartPlace){parent, neighbour(part, true)};
    if (move == PART_OUT && parent->kind != RN_KIND_TREE)
        return (PartPlace){parent->parent, parent};
    if (move == PART_IN && before && holds_parts(before))
        return (PartPlace){before, before->last_child};
    return (PartPlace){0};
}

gboolean edit_move_part(RondaDocument *document, RondaElement *part, PartPlace place,
                        GError **error) {
    const RondaElement *holder = place.parent;
    while (holder && holder != part)
        holder = holder->parent;
    if (!place.parent || !holds_parts(place.parent) || holder)
        return edit_refuse(error, _("That part of the tree cannot go there."));
    ronda_document_begin(document, _("Rearrange the Tree"));
    return edit_conclude(document,
                         ronda_document_insert(document, part, place.parent, place.after) ||
                             refuse_depth(error));
}
