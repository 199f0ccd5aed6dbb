/* Adding the pieces of an encounter. */
#include "edit/encounters.h"

#include "edit/add.h"
#include "edit/ids.h"
#include "edit/parts.h"
#include "edit/waves.h"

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

static void fill_in(RondaDocument *document, RondaElement *child) {
    if (child->kind == RN_KIND_CARRY) {
        ronda_document_set_string(document, child, RN_CARRIED,
                                  id_of(weapon_for(document, child->parent)));
    } else if (child->kind == RN_KIND_MINIONS) {
        ronda_document_set_string(document, child, RN_MINION_TYPE,
                                  id_of(type_of_no_boss(document)));
    } else if (child->kind == RN_KIND_SQUAD) {
        edit_fill_squad(document, child);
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
