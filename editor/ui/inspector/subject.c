/* The elements that a form is about: what they say of an attribute, and setting it on them all. */
#include "ui/inspector/subject.h"

#include "base/i18n.h"
#include "base/stealth.h"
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

static bool says(const RondaElement *element, RnAttribute attribute, const char *choice) {
    return rn_kind_takes(element->kind, attribute) &&
           g_str_equal(rn_string(element, attribute), choice);
}

static bool is_in_side_view(const RondaElement *element) {
    while (element->parent && element->kind != RN_KIND_LEVEL)
        element = element->parent;
    return says(element, RN_VIEW, "side");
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
        return says(element, RN_TERRAIN, "ground");
    if (attribute == RN_DEPTH)
        return says(element, RN_TERRAIN, "water") && !is_in_side_view(element);
    if (attribute == RN_LEAF_VALUE)
        return leaf_takes_value(element);
    if (attribute == RN_LEAF_SIGNAL)
        return rn_is_leaf(element, RN_LEAF_SEND);
    if (attribute == RN_DESTINATION)
        return rn_is_leaf(element, RN_LEAF_GO_TO) || says(element, RN_DO, "go") ||
               says(element, RN_DO, "route");
    if (attribute == RN_ORDER_TIME)
        return !says(element, RN_DO, "resume") && !says(element, RN_DO, "route");
    return element->kind != RN_KIND_NODE || !(rn_attributes[attribute].traits & RN_SPAWN_ONLY) ||
           rn_flag(element, RN_SPAWN);
}

static bool element_has(const RondaElement *element, RnAttribute attribute) {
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
    for (guint i = 0; i < count; i++)
        if (element_has(subject->elements->pdata[i], attribute))
            return true;
    return count == 0;
}

static bool has_namesake(const Subject *subject, RnAttribute attribute) {
    for (RnAttribute other = 0; other < RN_ATTRIBUTE_COUNT; other++)
        if (other != attribute && rn_attributes[other].kinds & subject->kinds &&
            g_str_equal(rn_attributes[other].label, rn_attributes[attribute].label) &&
            subject_has(subject, other))
            return true;
    return false;
}

char *subject_label(const Subject *subject, RnAttribute attribute) {
    const char *label = translate(rn_attributes[attribute].label);
    if (subject->elements->len < 2 || !has_namesake(subject, attribute))
        return g_strdup(label);
    GString *text = g_string_new(label);
    const char *before = " (";
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        if (subject->kinds & RN_BIT(kind) && rn_kind_takes(kind, attribute)) {
            g_string_append_printf(text, "%s%s", before, translate(rn_kinds[kind].label));
            before = ", ";
        }
    }
    return g_string_free(g_string_append_c(text, ')'), FALSE);
}

static bool is_foremost(const RnGraph *graph, const RondaElement *element, RnAttribute attribute) {
    const RondaLevel *level = graph->level;
    switch (attribute) {
    case RN_ATTACK_RANGE:
    case RN_COOLDOWN:
    case RN_WIND_UP:
    case RN_DAMAGE:
        return element->kind == RN_KIND_WEAPON;
    case RN_SHOT_SPEED:
        return says(element, RN_WEAPON_KIND, "shot") || says(element, RN_WEAPON_KIND, "lunge");
    case RN_BLAST_RADIUS:
        return says(element, RN_WEAPON_KIND, "blast");
    case RN_WEIGHT:
        return element->kind == RN_KIND_BRANCH || rn_element_child(element, RN_KIND_BRANCH);
    case RN_Z:
        return says(element, RN_TERRAIN, "ground") || says(element, RN_WALL_KIND, "roof");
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
    case RN_LIGHT:
    case RN_FOOTSTEPS:
    case RN_LOUDNESS:
    case RN_WARY_TIME:
    case RN_THROWS:
        return rn_value(element, attribute);
    default:
        return false;
    }
}

static bool is_about_walking(RnAttribute attribute) {
    return attribute == RN_NEXT || attribute == RN_WAIT || attribute == RN_PACE ||
           attribute == RN_LINK || attribute == RN_SPEED || attribute == RN_ENEMY_COUNT;
}

RnGroup subject_group(const Subject *subject, RnAttribute attribute) {
    const RondaElement *first = subject->elements->len ? subject->elements->pdata[0] : NULL;
    if (first && is_foremost(ronda_document_get_graph(subject->document), first, attribute))
        return RN_GROUP_MAIN;
    if (subject->elements->len == 1 && is_about_walking(attribute) &&
        is_camera(ronda_document_get_graph(subject->document), first))
        return RN_GROUP_MORE;
    if (attribute == RN_SPEED && subject->kinds == RN_BIT(RN_KIND_WEAPON))
        return RN_GROUP_PURSUIT; /* In sight, it would be taken for the speed of a shot. */
    return rn_attributes[attribute].group;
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
