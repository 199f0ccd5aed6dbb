/* Where a form puts each field and each list of children: in sight, in a fold, or nowhere. */
#include "ui/inspector/layout.h"

#include "edit/trees.h"
#include "level/stealth.h"
#include "ui/panels/kinds.h"

static bool is_foremost(const RnGraph *graph, const RondaElement *element, RnAttribute attribute) {
    const RondaLevel *level = graph->level;
    if (is_about_attacks(attribute))
        return element->kind == RN_KIND_WEAPON;
    switch (attribute) {
    case RN_SHOT_SPEED:
        return element_says(element, RN_WEAPON_KIND, "shot") ||
               element_says(element, RN_WEAPON_KIND, "lunge");
    case RN_BLAST_RADIUS:
        return element_says(element, RN_WEAPON_KIND, "blast");
    case RN_WEIGHT:
        return element->kind == RN_KIND_BRANCH || rn_element_child(element, RN_KIND_BRANCH);
    case RN_Z:
        return element_says(element, RN_TERRAIN, "ground") ||
               element_says(element, RN_WALL_KIND, "roof");
    case RN_MOVES:
        return element->kind == RN_KIND_ENEMY_TYPE;
    case RN_ENDS_LEVEL:
        return rn_symbol(element, RN_ON_REACH);
    case RN_ON_REACH:
        return rn_level_first(level, RN_KIND_DOOR) || rn_level_first(level, RN_KIND_ORDER);
    case RN_SIGHT_RANGE:
    case RN_SIGHT_ANGLE:
    case RN_LOOK_ANGLE:
    case RN_LOOK_TIME:
    case RN_ON_NOTICE:
        return is_camera(graph, element);
    case RN_WARY_TIME:
        return rn_value(element, attribute);
    default:
        return false;
    }
}

static bool is_about_walking(RnAttribute attribute) {
    return attribute == RN_NEXT || attribute == RN_WAIT || attribute == RN_SPEED;
}

/* As the table has it, save for what matters more or less to these elements. */
static RnGroup group_of(const Subject *subject, RnAttribute attribute) {
    const RnGraph *graph = ronda_document_get_graph(subject->document);
    const RondaElement *first = subject->elements->len ? subject->elements->pdata[0] : NULL;
    if (subject_is_mixed(subject) || (first && is_foremost(graph, first, attribute)))
        return RN_GROUP_MAIN;
    if (subject_only(subject) && is_about_walking(attribute) && is_camera(graph, first))
        return RN_GROUP_MORE;
    if (attribute == RN_WALL_HEIGHT ||
        (attribute == RN_WALL_KIND && !element_says(graph->level->root, RN_VIEW, "side")))
        return RN_GROUP_MORE;
    if (attribute == RN_SPEED && subject->kinds == RN_BIT(RN_KIND_WEAPON))
        return RN_GROUP_PURSUIT; /* In sight, it would be taken for the speed of a shot. */
    return rn_attributes[attribute].group;
}

/* What is placed in a level is picked on the canvas instead. A tree lists its own parts, and
 * only an import adds a source. */
bool lists_children(const RondaElement *owner, RnKind kind) {
    if (!owner || holds_parts(owner) || !kind_belongs_to(kind, owner->kind))
        return false;
    if (kind == RN_KIND_SOURCE && !rn_element_child(owner, kind))
        return false;
    return kind_is_edited(kind) && !(owner->kind == RN_KIND_LEVEL && kind_is_placed(kind));
}

/* Only a type can carry a weapon, so a level of plain patrols is spared them. */
static bool is_everyday(const RondaElement *owner, RnKind kind) {
    const RnKinds always = RN_BIT(RN_KIND_DEFAULTS) | RN_BIT(RN_KIND_ENEMY_TYPE) |
                           RN_BIT(RN_KIND_CARRY) | RN_BIT(RN_KIND_PHASE) | RN_BIT(RN_KIND_MINIONS) |
                           RN_BIT(RN_KIND_SQUAD);
    return always & RN_BIT(kind) ||
           (kind == RN_KIND_WEAPON && first_of_family(owner, RN_KIND_ENEMY_TYPE));
}

/* Not what the editor states by itself, nor what shows elsewhere, nor a camera's way of walking. */
static bool may_come_out(RnAttribute attribute) {
    return !(rn_attributes[attribute].traits & RN_REQUIRED) && attribute != RN_BOUNDS &&
           attribute != RN_EXPORT && attribute != RN_ROUTE && !is_about_walking(attribute);
}

static void note_use(FormLayout *layout, const Subject *subject) {
    for (guint i = 0; i < subject->elements->len; i++) {
        const RondaElement *element = subject->elements->pdata[i];
        for (const RnValue *value = element->values; value < element->values + element->value_count;
             value++)
            layout->fields_in_use[value->attribute] = may_come_out(value->attribute);
    }
    const RondaElement *owner = subject_only(subject);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (lists_children(owner, kind) && first_of_family(owner, kind))
            layout->families_in_use |= RN_BIT(kind);
}

void layout_update(FormLayout *layout, const Subject *subject, bool more_is_open) {
    bool is_new = layout->generation != subject->generation;
    if (is_new)
        *layout = (FormLayout){.generation = subject->generation};
    if (is_new || !more_is_open)
        note_use(layout, subject);
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        RnGroup group =
            subject_has(subject, attribute) ? group_of(subject, attribute) : RN_GROUP_HIDDEN;
        bool comes_out = group == RN_GROUP_MORE && layout->fields_in_use[attribute];
        layout->fields[attribute] = comes_out ? RN_GROUP_MAIN : group;
    }
    const RondaElement *owner = subject_only(subject);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (!lists_children(owner, kind))
            layout->families[kind] = RN_GROUP_HIDDEN;
        else if (is_everyday(owner, kind) || layout->families_in_use & RN_BIT(kind))
            layout->families[kind] = RN_GROUP_MAIN;
        else
            layout->families[kind] = RN_GROUP_MORE;
}

void layout_narrow(FormLayout *layout, const char *query, WordFit least) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (layout->fields[attribute] != RN_GROUP_HIDDEN)
            layout->fields[attribute] =
                attribute_fit(query, attribute) >= least ? RN_GROUP_MAIN : RN_GROUP_HIDDEN;
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (layout->families[kind] != RN_GROUP_HIDDEN)
            layout->families[kind] =
                kind_fit(query, kind) >= least ? RN_GROUP_MAIN : RN_GROUP_HIDDEN;
}

WordFit layout_best_fit(const FormLayout *layout, const char *query) {
    WordFit best = FIT_NONE;
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (layout->fields[attribute] != RN_GROUP_HIDDEN)
            best = MAX(best, attribute_fit(query, attribute));
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        if (layout->families[kind] != RN_GROUP_HIDDEN)
            best = MAX(best, kind_fit(query, kind));
    return best;
}
