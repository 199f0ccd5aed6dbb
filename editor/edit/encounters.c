/* Adding the pieces of an encounter. */
#include "edit/encounters.h"

#include "edit/add.h"
#include "edit/attackers.h"
#include "edit/ids.h"
#include "edit/parts.h"
#include "patrol/waves.h"

enum {
    FIRST_COUNT = 5,
    FIRST_DELAY = 2, /* Seconds. */
};

static bool carries(const RondaElement *owner, const RondaElement *weapon) {
    RN_EACH_CHILD (carry, owner, RN_KIND_CARRY)
        if (rn_symbol(carry, RN_CARRIED) == rn_symbol(weapon, RN_ID))
            return true;
    return false;
}

static RondaElement *weapon_for(RondaDocument *document, const RondaElement *owner) {
    RN_EACH (weapon, ronda_document_get_level(document), RN_KIND_WEAPON)
        if (!carries(owner, weapon))
            return weapon;
    return edit_add(document, RN_KIND_WEAPON);
}

static RondaElement *type_of_no_boss(RondaDocument *document) {
    RN_EACH (type, ronda_document_get_level(document), RN_KIND_ENEMY_TYPE)
        if (!rn_element_child(type, RN_KIND_PHASE))
            return type;
    return edit_add(document, RN_KIND_ENEMY_TYPE);
}

/* Quarters while they last, and then halves. */
static double next_threshold(const RondaElement *phase) {
    double lowest = 1;
    RN_EACH_CHILD (other, phase->parent, RN_KIND_PHASE)
        if (other != phase)
            lowest = MIN(lowest, rn_number(other, RN_BELOW));
    return lowest >= 0.5 ? round_to_places(lowest - 0.25, TIDY_PLACES) : lowest / 2;
}

static const RondaElement *selected(RondaDocument *document, RnKind kind) {
    const GPtrArray *selection = ronda_document_get_selection(document);
    for (guint i = selection->len; i-- > 0;)
        if (((const RondaElement *)selection->pdata[i])->kind == kind)
            return selection->pdata[i];
    return NULL;
}

/* In its wave, or else in the waves before. */
static const RondaElement *squad_before(const RondaLevel *level, const RondaElement *squad) {
    const RondaElement *before = NULL;
    RN_EACH_SQUAD (other, level) {
        if (other == squad)
            return before;
        before = other;
    }
    return before;
}

static void refer(RondaDocument *document, RondaElement *squad, RnAttribute reference,
                  const RondaElement *before) {
    RnKind kind = rn_attributes[reference].target;
    const char *id = id_of(selected(document, kind));
    if (!id)
        id = rn_string(before, reference);
    if (!id)
        id = id_of(rn_level_first(ronda_document_get_level(document), kind));
    if (!id && kind == RN_KIND_ENEMY_TYPE)
        id = id_of(edit_add_attacker(document, ATTACKER_LUNGER));
    if (id)
        ronda_document_set_string(document, squad, reference, id);
}

/* The Route tool starts each route with a spawn, which on an open one would stay an error. */
static void leave_to_waves(RondaDocument *document, const char *id) {
    const RnGraph *graph = &ronda_document_get_report(document)->graph;
    const RnNode *node =
        id ? graph_node(graph, rn_level_find(graph->level, RN_KIND_NODE, id)) : NULL;
    if (node && node->spawn && graph->routes[node->route].cycle == RN_NONE)
        ronda_document_unset(document, node->element, RN_SPAWN);
}

/* Like the one before, but from the selected node and of the selected type, if there are such. A
 * level with no type gains the lunger. */
static void fill_squad(RondaDocument *document, RondaElement *squad) {
    const RondaElement *before = squad_before(ronda_document_get_level(document), squad);
    refer(document, squad, RN_SQUAD_TYPE, before);
    refer(document, squad, RN_FROM, before);
    ronda_document_set_number(document, squad, RN_SQUAD_COUNT,
                              before ? rn_number(before, RN_SQUAD_COUNT) : FIRST_COUNT);
    copy_value(document, before, squad, RN_EVERY);
    leave_to_waves(document, rn_string(squad, RN_FROM));
}

static void fill_in(RondaDocument *document, RondaElement *child) {
    if (child->kind == RN_KIND_CARRY) {
        ronda_document_set_string(document, child, RN_CARRIED,
                                  id_of(weapon_for(document, child->parent)));
    } else if (child->kind == RN_KIND_MINIONS) {
        ronda_document_set_string(document, child, RN_MINION_TYPE,
                                  id_of(type_of_no_boss(document)));
    } else if (child->kind == RN_KIND_SQUAD) {
        fill_squad(document, child);
    } else if (child->kind == RN_KIND_PHASE) {
        ronda_document_set_string(document, child, RN_ID, edit_new_id(document, RN_KIND_PHASE));
        ronda_document_set_number(document, child, RN_BELOW, next_threshold(child));
    }
}

RondaElement *edit_add_child(RondaDocument *document, RondaElement *owner, RnKind kind) {
    edit_begin_adding(document, rn_kinds[kind].label);
    RondaElement *child = ronda_document_add(document, kind, owner, owner->last_child);
    if (child)
        fill_in(document, child);
    edit_conclude(document, child != NULL);
    return child;
}

RondaElement *edit_add_wave(RondaDocument *document) {
    bool follows = rn_level_first(ronda_document_get_level(document), RN_KIND_WAVE);
    edit_begin_adding(document, rn_kinds[RN_KIND_WAVE].label);
    RondaElement *wave = edit_add(document, RN_KIND_WAVE);
    if (wave && follows)
        ronda_document_set_string(document, wave, RN_CUE, "cleared");
    bool done = wave && ronda_document_set_number(document, wave, RN_DELAY, FIRST_DELAY) &&
                edit_add_child(document, wave, RN_KIND_SQUAD);
    return edit_conclude(document, done) ? wave : NULL;
}
