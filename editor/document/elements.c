/* Adding, moving and removing elements, only ever to where the format allows them. */
#include "document/private.h"
#include "level/parse.h"

static gboolean is_readable(RondaLevel *level, const RondaElement *top) {
    EACH_WITHIN (element, top) {
        for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
            if (rn_is_required(element->kind, attribute) && !rn_value(element, attribute))
                return FALSE;
        for (int i = 0; i < element->value_count; i++)
            if (!rn_kind_takes(element->kind, element->values[i].attribute) ||
                !value_is_valid(level, element->values[i]))
                return FALSE;
    }
    return TRUE;
}

static int height_of(const RondaElement *element) {
    int below = 0;
    for (const RondaElement *child = element->first_child; child; child = child->next) {
        int height = rn_kinds[child->kind].traits & RN_VERBATIM ? 0 : height_of(child);
        below = MAX(below, height);
    }
    return below + 1;
}

/* Not inside itself, and no deeper than a file may be. */
static gboolean has_room(const RondaElement *element, const RondaElement *parent) {
    int depth = height_of(element);
    for (; parent && parent != element; parent = parent->parent)
        depth += parent->kind != RN_KIND_FILE;
    return !parent && depth <= RN_NESTING_LIMIT;
}

static gboolean may_go(const RondaElement *element, TreePlace place) {
    const RnKindRow *row = &rn_kinds[element->kind];
    if (!(row->parents & RN_BIT(place.parent->kind)) ||
        (place.after && place.after->parent != place.parent) || !has_room(element, place.parent))
        return FALSE;
    if (!(row->traits & (RN_SINGLE | RN_SECTION)))
        return TRUE;
    const RondaElement *other = rn_element_child(place.parent, element->kind);
    return !other || other == element;
}

/* Makes the section if it is missing. */
static TreePlace usual_place(RondaDocument *self, RnKind kind) {
    RondaLevel *level = self->journal.level;
    RondaElement *home = rn_level_home(level, kind);
    if (!home)
        home = ronda_document_add(self, rn_kind_home(kind), NULL, NULL);
    if (home == level->root)
        return (TreePlace){home, rn_level_place_for(level, kind)};
    return (TreePlace){home, home ? home->last_child : NULL};
}

gboolean ronda_document_insert(RondaDocument *self, RondaElement *element, RondaElement *parent,
                               RondaElement *after) {
    if (!element->parent && !is_readable(self->journal.level, element))
        return FALSE;
    ronda_document_begin(self, NULL);
    TreePlace place = {parent ? parent : after ? after->parent : NULL, after};
    if (!place.parent)
        place = usual_place(self, element->kind);
    if (place.after == element)
        place.after = element->previous;
    gboolean done = place.parent && may_go(element, place) &&
                    document_apply(self, (Swap){element, .moves = true, .place = place}, NULL);
    (done ? ronda_document_commit : ronda_document_cancel)(self);
    return done;
}

static RnValue stand_in(RondaLevel *level, RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    RnValue value = rn_number_value(attribute, rn_clamp(row->built_in, row->least, row->most));
    if (rn_type_is_text(row->type)) {
        rn_text_value(level, attribute, rn_text(row->built_in_text ? row->built_in_text : "new"),
                      &value);
    } else if (rn_type_is_points(row->type)) {
        RondaVector *points = rn_new(&level->arena, RondaVector, row->least);
        for (int i = 0; i < row->least; i++)
            points[i] = (RondaVector){i, i * i};
        value = (RnValue){.attribute = attribute, .count = (int32_t)row->least, .points = points};
    }
    return value;
}

RondaElement *ronda_document_add(RondaDocument *self, RnKind kind, RondaElement *parent,
                                 RondaElement *after) {
    if (rn_kinds[kind].traits & (RN_VERBATIM | RN_BAKED))
        return NULL;
    RondaLevel *level = self->journal.level;
    RondaElement *element = rn_element_new(level, kind);
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (rn_is_required(kind, attribute))
            rn_set(level, element, stand_in(level, attribute));
    return ronda_document_insert(self, element, parent, after) ? element : NULL;
}

void ronda_document_remove(RondaDocument *self, RondaElement *element) {
    if (element != self->journal.level->root)
        document_apply(self, (Swap){.element = element, .moves = true}, NULL);
}
