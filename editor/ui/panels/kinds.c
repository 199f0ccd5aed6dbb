/* What the panels make of a kind of element, judging by the table alone. */
#include "ui/panels/kinds.h"

#include "base/i18n.h"

bool kind_is_placed(RnKind kind) {
    return kind != RN_KIND_BACKDROP &&
           (rn_kind_takes(kind, RN_X) || rn_kind_takes(kind, RN_POINTS));
}

bool kind_is_edited(RnKind kind) {
    if (rn_kinds[kind].traits & (RN_BAKED | RN_VERBATIM | RN_SECTION))
        return false;
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (rn_kind_takes(kind, attribute) && rn_attributes[attribute].group != RN_GROUP_HIDDEN)
            return true;
    return false;
}

bool kind_has_section(RnKind kind) {
    return rn_kinds[kind].parents && rn_kinds[rn_kind_home(kind)].traits & RN_SECTION;
}

bool kind_belongs_to(RnKind kind, RnKind owner) {
    return rn_kinds[kind_has_section(kind) ? rn_kind_home(kind) : kind].parents & RN_BIT(owner);
}

RondaElement *first_of_family(const RondaElement *owner, RnKind kind) {
    return rn_element_child(
        kind_has_section(kind) ? rn_element_child(owner, rn_kind_home(kind)) : owner, kind);
}

const char *kind_heading(RnKind kind) {
    static const char *const plurals[RN_KIND_COUNT] = {
        [RN_KIND_PROPERTY] = N_("Properties"),   [RN_KIND_BRANCH] = N_("Branches"),
        [RN_KIND_CARRY] = N_("Carried Weapons"), [RN_KIND_PHASE] = N_("Boss Phases"),
        [RN_KIND_BACKDROP] = N_("Backdrops"),    [RN_KIND_INCLUDE] = N_("Shared Files"),
        [RN_KIND_SQUAD] = N_("Squads"),          [RN_KIND_MODEL] = N_("Models"),
    };
    if (plurals[kind])
        return _(plurals[kind]);
    return translate(rn_kinds[kind_has_section(kind) ? rn_kind_home(kind) : kind].label);
}

/* A note's text, or else the first text that it states, which is its id if it has one. */
const char *element_title(const RondaElement *element) {
    if (element->kind == RN_KIND_ALLIANCE)
        return rn_string(element, RN_ALLY);
    const RnValue *note = rn_value(element, RN_NOTE_TEXT);
    if (note && *note->text)
        return note->text;
    for (int i = 0; i < element->value_count; i++) {
        const RnValue *value = &element->values[i];
        const RnAttributeRow *row = &rn_attributes[value->attribute];
        if (rn_type_is_text(row->type) && row->group == RN_GROUP_MAIN && *value->text &&
            value->attribute != RN_EXPECT)
            return value->text;
    }
    return translate(rn_kinds[element->kind].label);
}

bool kind_is_outlined(RnKind kind) {
    return kind_belongs_to(kind, RN_KIND_LEVEL) && kind_is_edited(kind) && kind != RN_KIND_LAYER &&
           (kind_has_section(kind) || kind_is_placed(kind) || kind == RN_KIND_MODEL);
}
