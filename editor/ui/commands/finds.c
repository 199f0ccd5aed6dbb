/* All that some words may mean: commands, tools, settings, lists and elements, the best first. */
#include "ui/commands/finds.h"

#include "base/i18n.h"
#include "document/naming.h"
#include "level/elements.h"
#include "tools/tools.h"
#include "ui/inspector/layout.h"
#include "ui/outline/search.h"
#include "ui/panels/kinds.h"

static void find_clear(gpointer data) {
    Find *find = data;
    g_free(find->title);
    g_free(find->detail);
    g_free(find->keys);
}

static void add(GArray *finds, Find find, const char *title, const char *detail) {
    find.title = g_strdup(title);
    find.detail = g_strdup(detail);
    g_array_append_val(finds, find);
}

static void find_command(GArray *finds, const char *query, const Topic *topic,
                         const Command *command, GActionGroup *actions) {
    Find find = {FIND_COMMAND, .name = command->name};
    find.available = g_action_group_get_action_enabled(actions, command->name);
    find.fit = *query ? fit_of(query, _(command->label), command->name, _(topic->title))
                      : find.available * FIT_WHOLE;
    if (!find.fit || g_str_equal(command->name, "search"))
        return;
    find.keys = command->keys ? g_strndup(command->keys, strcspn(command->keys, " ")) : NULL;
    g_autoptr(GVariant) state = g_action_group_get_action_state(actions, command->name);
    bool is_switch = state && g_variant_is_of_type(state, G_VARIANT_TYPE_BOOLEAN);
    add(finds, find, _(command->label),
        !is_switch                     ? _(topic->title)
        : g_variant_get_boolean(state) ? _("On")
                                       : _("Off"));
}

static void find_tools(GArray *finds, const char *query) {
    for (const ToolRow *row = tool_rows; row < tool_rows + TOOL_COUNT; row++) {
        Find find = {FIND_TOOL, .name = row->name, .available = true};
        find.fit = fit_of(query, _(row->label), _("Tools"), translate(row->hint));
        if (!find.fit)
            continue;
        find.keys = row->key ? g_strndup(&row->key, 1) : NULL;
        add(finds, find, _(row->label), _("Tools"));
    }
}

/* Where a setting or a list is looked for: in the selection, in the level, and then in the first
 * spawn and the first element of each kind. */
typedef struct Holders {
    GPtrArray *selection;
    GPtrArray *others;
} Holders;

static GPtrArray *first_of_each_kind(const RondaLevel *level) {
    GPtrArray *firsts = g_ptr_array_new();
    RnKinds seen = 0;
    bool seen_spawn = false;
    EACH_ELEMENT (each, level) {
        bool is_spawn = each->kind == RN_KIND_NODE && !seen_spawn && rn_flag(each, RN_SPAWN);
        if (is_spawn || !(seen & RN_BIT(each->kind)))
            g_ptr_array_add(firsts, each);
        seen |= RN_BIT(each->kind);
        seen_spawn = seen_spawn || is_spawn;
    }
    return firsts;
}

static RondaElement *first_with_field(const GPtrArray *elements, RnAttribute attribute) {
    for (guint i = 0; i < elements->len; i++)
        if (element_has(elements->pdata[i], attribute))
            return elements->pdata[i];
    return NULL;
}

static RondaElement *first_with_list(const GPtrArray *elements, RnKind kind) {
    for (guint i = 0; i < elements->len; i++) {
        RondaElement *element = elements->pdata[i];
        bool is_selectable =
            element->kind == RN_KIND_LEVEL || kind_belongs_to(element->kind, RN_KIND_LEVEL);
        if (is_selectable && lists_children(element, kind))
            return element;
    }
    return NULL;
}

static const char *first_label(RnKinds kinds) {
    RnKind kind = 0;
    while (!(kinds & RN_BIT(kind)))
        kind++;
    return translate(rn_kinds[kind].label);
}

static const char *holder_title(const RondaElement *holder) {
    return translate(rn_kinds[holder->kind].label);
}

static void find_setting(GArray *finds, const char *query, const Holders *holders,
                         RnAttribute attribute) {
    Find find = {FIND_SETTING, .fit = attribute_fit(query, attribute), .available = true,
                 .attribute = attribute};
    if (!find.fit)
        return;
    const char *title = translate(rn_attributes[attribute].label);
    if (first_with_field(holders->selection, attribute)) {
        add(finds, find, title, _("Selection"));
    } else if (rn_attributes[attribute].traits & RN_SETTING) {
        find.element = holders->others->pdata[0];
        add(finds, find, title, translate(rn_kinds[RN_KIND_DEFAULTS].label));
    } else {
        find.element = first_with_field(holders->others, attribute);
        find.available = find.element;
        add(finds, find, title,
            find.element ? holder_title(find.element)
                         : first_label(rn_attributes[attribute].kinds));
    }
}

static void find_list(GArray *finds, const char *query, const Holders *holders, RnKind kind) {
    if (!kind_is_edited(kind))
        return;
    Find find = {FIND_LIST, .available = true, .kind = kind};
    bool is_selected = holders->selection->len == 1 && first_with_list(holders->selection, kind);
    find.element = is_selected ? NULL : first_with_list(holders->others, kind);
    if (!is_selected && !find.element) {
        if (!kind_belongs_to(kind, RN_KIND_ENEMY_TYPE))
            return;
        find.available = false;
    }
    find.fit = kind_fit(query, kind);
    if (find.fit)
        add(finds, find, kind_heading(kind),
            is_selected    ? _("Selection")
            : find.element ? holder_title(find.element)
                           : translate(rn_kinds[RN_KIND_ENEMY_TYPE].label));
}

static void find_elements(GArray *finds, const char *query, RondaDocument *document) {
    const RnGraph *graph = ronda_document_get_graph(document);
    Names *names = ronda_document_get_names(document);
    g_autoptr(GArray) matches = search_level(names, graph, query);
    for (guint i = 0; i < MIN(matches->len, FIND_LIMIT); i++) {
        const Match *match = &g_array_index(matches, Match, i);
        g_autofree char *title =
            match->is_route ? route_name(names, graph,
                                         graph->nodes[rn_graph_index(graph, match->element)].route)
                            : g_strdup(name_for_id(names, element_title(match->element)));
        Find find = {match->is_route ? FIND_ROUTE : FIND_ELEMENT, .available = true,
                     .fit = MAX(fit_of(query, title, NULL, NULL), FIT_ALIAS),
                     .element = match->element};
        add(finds, find, title, match->is_route ? _("Route") : holder_title(match->element));
    }
}

static void find_in_level(GArray *finds, const char *query, RondaDocument *document) {
    g_autoptr(GPtrArray) others = first_of_each_kind(ronda_document_get_level(document));
    const Holders holders = {ronda_document_get_selection(document), others};
    find_tools(finds, query);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        find_list(finds, query, &holders, kind);
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        find_setting(finds, query, &holders, attribute);
    find_elements(finds, query, document);
}

/* What can be had by its name comes first, then what cannot, and last what only a description
 * speaks of. Among equals, the selection's settings come before others'. */
static int merit(const Find *find) {
    int tier = (find->fit > FIT_DESCRIPTION) * 2 + find->available;
    return (tier * (FIT_WHOLE + 1) + (int)find->fit) * 2 + !find->element;
}

static int compare_finds(gconstpointer a, gconstpointer b) {
    return merit(b) - merit(a);
}

GArray *finds_for(const char *query, RondaDocument *document, GActionGroup *actions) {
    GArray *finds = g_array_new(FALSE, FALSE, sizeof(Find));
    g_array_set_clear_func(finds, find_clear);
    g_autofree char *words = g_strstrip(g_strdup(query));
    for (const Topic *const *topic = topics; *topic; topic++)
        for (const Command *command = (*topic)->commands; command->name; command++)
            if (g_action_group_has_action(actions, command->name))
                find_command(finds, words, *topic, command, actions);
    if (document && *words)
        find_in_level(finds, words, document);
    g_array_sort(finds, compare_finds);
    return g_array_set_size(finds, MIN(finds->len, FIND_LIMIT));
}
