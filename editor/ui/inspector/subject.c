/* The elements that a form is about: what they say of an attribute, and setting it on them all. */
#include "ui/inspector/subject.h"

#include "base/i18n.h"
#include "edit/edit.h"
#include "edit/parts.h"
#include "level/leaves.h"
#include "level/parse.h"

static bool same_elements(const GPtrArray *a, const GPtrArray *b) {
    return a && a->len == b->len &&
           (!a->len || memcmp(a->pdata, b->pdata, a->len * sizeof *a->pdata) == 0);
}

void subject_set(Subject *subject, GPtrArray *elements, RnKind absent) {
    if (elements == subject->elements || same_elements(subject->elements, elements))
        return;
    subject_clear(subject);
    subject->elements = g_ptr_array_ref(elements);
    subject->absent = absent;
    subject->kinds = elements->len || absent == RN_KIND_COUNT ? 0 : RN_BIT(absent);
    for (guint i = 0; i < elements->len; i++)
        subject->kinds |= RN_BIT(((RondaElement *)elements->pdata[i])->kind);
    subject->generation++;
}

void subject_clear(Subject *subject) {
    g_clear_pointer(&subject->elements, g_ptr_array_unref);
}

RondaElement *subject_only(const Subject *subject) {
    return subject->elements->len == 1 ? subject->elements->pdata[0] : NULL;
}

bool subject_is_mixed(const Subject *subject) {
    return subject->kinds & (subject->kinds - 1);
}

bool element_says(const RondaElement *element, RnAttribute attribute, const char *choice) {
    return rn_kind_takes(element->kind, attribute) &&
           g_str_equal(rn_string(element, attribute), choice);
}

static bool is_in_side_view(const RondaElement *element) {
    while (element->parent && element->kind != RN_KIND_LEVEL)
        element = element->parent;
    return element_says(element, RN_VIEW, "side");
}

static bool makes_use_of(const RondaElement *element, RnAttribute attribute) {
    if (attribute == RN_LANE_TIME || attribute == RN_JUMP_HEIGHT || attribute == RN_JUMP_DISTANCE ||
        attribute == RN_WALL_HEIGHT || attribute == RN_ALTITUDE) {
        bool for_top = attribute == RN_WALL_HEIGHT || attribute == RN_ALTITUDE;
        if (for_top == is_in_side_view(element))
            return false;
    }
    if (attribute == RN_INTRUDER_JUMP)
        return is_in_side_view(element);
    if (attribute == RN_RISE || attribute == RN_UPHILL)
        return element_says(element, RN_TERRAIN, "ground");
    if (attribute == RN_CLIFFS)
        return element_says(element, RN_TERRAIN, "ground") && !is_in_side_view(element);
    if (attribute == RN_DEPTH)
        return element_says(element, RN_TERRAIN, "water") && !is_in_side_view(element);
    if (attribute == RN_LEAF_VALUE)
        return leaf_takes_value(element);
    if (attribute == RN_LEAF_SIGNAL)
        return rn_is_leaf(element, RN_LEAF_SEND);
    if (attribute == RN_DESTINATION)
        return rn_is_leaf(element, RN_LEAF_GO_TO) || element_says(element, RN_DO, "go") ||
               element_says(element, RN_DO, "route");
    if (attribute == RN_ORDER_TIME)
        return !element_says(element, RN_DO, "resume") && !element_says(element, RN_DO, "route");
    return element->kind != RN_KIND_NODE || !(rn_attributes[attribute].traits & RN_SPAWN_ONLY) ||
           rn_flag(element, RN_SPAWN);
}

bool element_has(const RondaElement *element, RnAttribute attribute) {
    return rn_kind_takes(element->kind, attribute) &&
           (makes_use_of(element, attribute) || rn_value(element, attribute));
}

bool subject_has(const Subject *subject, RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    guint count = subject->elements->len;
    if (row->group == RN_GROUP_HIDDEN || !(row->kinds & subject->kinds))
        return false;
    if (attribute == RN_ID && count > 1)
        return false;
    if (subject_is_mixed(subject) &&
        (subject->kinds & ~row->kinds || row->traits & (RN_REQUIRED | RN_SETTING)))
        return false;
    for (guint i = 0; i < count; i++)
        if (element_has(subject->elements->pdata[i], attribute))
            return true;
    return count == 0;
}

static const RondaElement *route_namer(const RnGraph *graph, const RondaElement *node) {
    const RnRoute *route = &graph->routes[graph->nodes[rn_graph_index(graph, node)].route];
    for (int32_t i = route->first; route->name && i != RN_NONE; i = graph->nodes[i].next_member)
        if (rn_string(graph->nodes[i].element, RN_ROUTE) == route->name)
            return graph->nodes[i].element;
    return NULL;
}

static const RnKinds ladder_kinds =
    RN_BIT(RN_KIND_NODE) | RN_BIT(RN_KIND_ENEMY_TYPE) | RN_BIT(RN_KIND_DEFAULTS);

/* The element whose value counts for this one. */
static const RondaElement *source_of(const RnGraph *graph, const RondaElement *element,
                                     RnAttribute attribute) {
    if (!(rn_kind_takes(RN_KIND_DEFAULTS, attribute) && ladder_kinds & RN_BIT(element->kind)))
        return rn_value(element, attribute) ? element : NULL;
    RnInheritance inheritance = element->kind == RN_KIND_NODE ? rn_graph_inheritance(graph, element)
                                                              : rn_type_inheritance(graph, element);
    return rn_setting_source(&inheritance, attribute);
}

static bool say_the_same(const RondaLevel *level, const RondaElement *a, const RondaElement *b,
                         RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    if (rn_type_is_number(row->type) && !(row->traits & RN_UNSET))
        return rn_number_in(level, a, attribute) == rn_number_in(level, b, attribute);
    if (rn_type_is_text(row->type))
        return g_strcmp0(rn_string(a, attribute), rn_string(b, attribute)) == 0;
    return rn_values_equal(rn_value(a, attribute), rn_value(b, attribute));
}

/* A route's name stands on one of its nodes, and shows on them all. */
static Reading read_route_name(const Subject *subject, const RnGraph *graph) {
    Reading reading = {0};
    const RnRoute *first = NULL;
    for (guint i = 0; i < subject->elements->len && !reading.mixed; i++) {
        int32_t node = rn_graph_index(graph, subject->elements->pdata[i]);
        if (node == RN_NONE)
            continue;
        const RnRoute *route = &graph->routes[graph->nodes[node].route];
        if (!first) {
            first = route;
            reading.source = route_namer(graph, graph->nodes[node].element);
        }
        reading.mixed = g_strcmp0(route->name, first->name) != 0;
        reading.stated = reading.stated || route->name;
    }
    return reading;
}

bool is_about_attacks(RnAttribute attribute) {
    return attribute == RN_ATTACK_RANGE || attribute == RN_COOLDOWN || attribute == RN_WIND_UP ||
           attribute == RN_DAMAGE;
}

/* Notes the weapons that the type carries, in any phase, and that state a setting. Returns
 * whether it never attacks but with those. */
static bool find_weapons(const RondaLevel *level, const RondaElement *type, RnAttribute setting,
                         Reading *reading) {
    bool always = rn_element_child(type, RN_KIND_CARRY);
    EACH_WITHIN (carry, type) {
        if (carry->kind != RN_KIND_CARRY)
            continue;
        RondaElement *weapon = rn_level_find(level, RN_KIND_WEAPON, rn_string(carry, RN_CARRIED));
        always = always && rn_value(weapon, setting);
        int slot = 0;
        while (reading->weapons[slot] && reading->weapons[slot] != weapon)
            slot++;
        if (rn_value(weapon, setting) && slot < RN_WEAPON_LIMIT)
            reading->weapons[slot] = weapon;
    }
    return always;
}

/* A raised weapon's settings outrank its bearer's. */
static void read_weapons(const RnGraph *graph, const RondaElement *bearer, RnAttribute setting,
                         Reading *reading) {
    const RondaElement *type = bearer->kind == RN_KIND_NODE
                                   ? rn_graph_inheritance(graph, bearer).sources[RN_SOURCE_TYPE]
                                   : bearer;
    if (!type || type->kind != RN_KIND_ENEMY_TYPE ||
        !find_weapons(graph->level, type, setting, reading) || !is_about_attacks(setting))
        return;
    reading->outranked = true;
    reading->source = reading->weapons[0];
    for (RondaElement **weapon = reading->weapons; *weapon; weapon++)
        reading->mixed =
            reading->mixed || !say_the_same(graph->level, *weapon, reading->source, setting);
}

/* The first of those that have a setting, if all of them are of one enemy type; or NULL. */
static const RondaElement *common_bearer(const Subject *subject, RnAttribute setting) {
    const RondaElement *first = NULL;
    for (guint i = 0; i < subject->elements->len; i++) {
        const RondaElement *element = subject->elements->pdata[i];
        if (!element_has(element, setting))
            continue;
        if (first && (element->kind != RN_KIND_NODE ||
                      rn_symbol(element, RN_ENEMY) != rn_symbol(first, RN_ENEMY)))
            return NULL;
        first = first ? first : element;
    }
    return first;
}

/* With no elements, the one of index 0 is the absent one. */
static Trial trial_of(const Subject *subject, guint index, RnAttribute attribute) {
    const RondaElement *element = subject->elements->len ? subject->elements->pdata[index] : NULL;
    bool idle = element && element->kind == RN_KIND_NODE && !rn_flag(element, RN_SPAWN);
    return (Trial){idle      ? RN_KIND_FILE
                   : element ? element->kind
                             : subject->absent,
                   id_of(element), attribute};
}

static guint trial_count(const Subject *subject, RnAttribute attribute) {
    bool possible = subject->playback && rn_attributes[attribute].traits & RN_SETTING;
    return possible ? MAX(subject->elements->len, 1) : 0;
}

Reading subject_read(const Subject *subject, RnAttribute attribute) {
    const RnGraph *graph = ronda_document_get_graph(subject->document);
    if (attribute == RN_ROUTE)
        return read_route_name(subject, graph);
    Reading reading = {.one_rung = true};
    bool first = true;
    for (guint i = 0; i < subject->elements->len && !(reading.mixed && reading.stated); i++) {
        const RondaElement *element = subject->elements->pdata[i];
        if (!element_has(element, attribute))
            continue;
        const RondaElement *source = source_of(graph, element, attribute);
        if (first) {
            reading.source = source;
            reading.required = rn_is_required(element->kind, attribute);
        }
        first = false;
        reading.stated = reading.stated || source == element;
        reading.one_rung = reading.one_rung && source == reading.source && !reading.stated;
        reading.mixed =
            reading.mixed || !say_the_same(graph->level, source, reading.source, attribute);
    }
    reading.unchanged = !reading.stated && rn_attributes[attribute].traits & RN_SETTING &&
                        !(subject->kinds & ladder_kinds);
    const RondaElement *bearer =
        rn_attributes[attribute].traits & RN_SETTING ? common_bearer(subject, attribute) : NULL;
    if (bearer)
        read_weapons(graph, bearer, attribute, &reading);
    if (trial_count(subject, attribute))
        reading.trial =
            ronda_playback_find_trial(subject->playback, trial_of(subject, 0, attribute));
    if (reading.trial)
        reading = (Reading){.stated = true, .trial = reading.trial};
    return reading;
}

static gboolean write_absent(Subject *subject, RnAttribute attribute, const char *text,
                             GError **error) {
    if (!*text)
        return TRUE;
    ronda_document_begin(subject->document, translate(rn_kinds[subject->absent].label));
    RondaElement *element = edit_add(subject->document, subject->absent);
    return edit_conclude(subject->document,
                         edit_set_text(subject->document, &element, 1, attribute, text, error));
}

static gboolean write_to_level(Subject *subject, RnAttribute attribute, const char *text,
                               GError **error) {
    if (!subject->elements->len)
        return write_absent(subject, attribute, text, error);
    g_autoptr(GPtrArray) targets = g_ptr_array_new();
    for (guint i = 0; i < subject->elements->len; i++) {
        RondaElement *element = subject->elements->pdata[i];
        if (element_has(element, attribute) && ronda_document_holds(subject->document, element))
            g_ptr_array_add(targets, element);
    }
    return !targets->len || edit_set_text(subject->document, (RondaElement **)targets->pdata,
                                          (int32_t)targets->len, attribute, text, error);
}

/* Resetting a setting that is on trial ends only the trial. */
gboolean subject_write(Subject *subject, RnAttribute attribute, const char *text, GError **error) {
    bool tried = false;
    for (guint i = 0; i < trial_count(subject, attribute); i++) {
        Trial trial = trial_of(subject, i, attribute);
        if (*text && ronda_playback_takes_trial(subject->playback, trial)) {
            if (!ronda_playback_try(subject->playback, trial, text, error))
                return FALSE;
            tried = true;
        } else if (ronda_playback_find_trial(subject->playback, trial)) {
            ronda_playback_drop_trial(subject->playback, trial);
            tried = tried || !*text;
        }
    }
    return tried || write_to_level(subject, attribute, text, error);
}

void subject_refer_to_new(Subject *subject, RnAttribute reference) {
    RondaDocument *document = subject->document;
    RnKind kind = rn_attributes[reference].target;
    const GPtrArray *elements = subject->elements;
    RondaElement *blank =
        elements->len == 1 ? blank_target(document, elements->pdata[0], reference) : NULL;
    if (blank) {
        ronda_document_select_only(document, blank);
        return;
    }
    edit_begin_adding(document, rn_kinds[kind].label);
    RondaElement *added = edit_add(document, kind);
    if (edit_conclude(document, added && subject_write(subject, reference, id_of(added), NULL)))
        ronda_document_select_only(document, added);
}
