/* Finding routes and elements by part of their name. */
#include "ui/outline/search.h"

#include "base/runtime.h"
#include "ui/panels/kinds.h"

typedef struct NameSearch {
    const char *query; /* Folded. */
    GArray *whole;
    GArray *partial;
} NameSearch;

static gboolean holds_ignoring_case(const char *text, const char *query) {
    size_t length = strlen(query);
    for (; *text; text++)
        if (g_ascii_tolower(*text) == *query && g_ascii_strncasecmp(text, query, length) == 0)
            return TRUE;
    return length == 0;
}

static bool try_name(const NameSearch *search, const char *name, Match match) {
    g_autofree char *folded = g_str_is_ascii(name) ? NULL : g_utf8_casefold(name, -1);
    const char *text = folded ? folded : name;
    if (g_ascii_strcasecmp(text, search->query) == 0)
        g_array_append_val(search->whole, match);
    else if (holds_ignoring_case(text, search->query))
        g_array_append_val(search->partial, match);
    else
        return false;
    return true;
}

GArray *search_level(Names *names, const RnGraph *graph, const char *query) {
    g_autofree char *folded = g_utf8_casefold(query, -1);
    g_autoptr(GArray) partial = g_array_new(FALSE, FALSE, sizeof(Match));
    const NameSearch search = {folded, g_array_new(FALSE, FALSE, sizeof(Match)), partial};
    for (const RnRoute *route = graph->routes; route < graph->routes + graph->route_count; route++)
        if (route->name)
            try_name(&search, route->name, (Match){graph->nodes[route->first].element, true});
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        if (!kind_is_outlined(kind))
            continue;
        RN_EACH (element, graph->level, kind) {
            if (rn_is_shared(graph->level, element))
                break;
            const char *id = rn_string(element, RN_ID);
            g_autofree char *both = id && kind == RN_KIND_NOTE
                                        ? g_strjoin(" ", id, element_title(element), NULL)
                                        : NULL;
            const char *title = both ? both : element_title(element);
            const char *name = name_for_id(names, title);
            if (!try_name(&search, name, (Match){element, false}) && name != title)
                try_name(&search, title, (Match){element, false});
        }
    }
    return g_array_append_vals(search.whole, partial->data, partial->len);
}
