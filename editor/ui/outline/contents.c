/* The rows of the outline, worked out on demand. */
#include "ui/outline/contents.h"

#include "document/naming.h"
#include "ui/outline/search.h"
#include "ui/outline/walking_order.h"
#include "ui/panels/kinds.h"

enum {
    LIVE_PROBLEM_LIMIT = 2000,
};

/* Routes and sections are headings, numbered in that order. This is one that is open. */
typedef struct OpenHeading {
    int32_t heading;
    int32_t count;
    GPtrArray *members; /* NULL until one is asked for. */
} OpenHeading;

typedef struct Section {
    RondaElement *element; /* Its first member. The intruder is a row by itself. */
    Group group;
    int32_t count;
} Section;

struct Contents {
    RondaDocument *document;
    const RnReport *report;
    guint64 revision; /* That all below is true of. */
    bool provisional;
    GArray *sections;
    bool open_groups[GROUP_COUNT];
    GHashTable *anchors; /* Nodes whose route is open, even those that are deleted for now. */
    GArray *openings;    /* In the order of their headings. */
    GByteArray *marks;   /* For each element's serial and then each heading: a severity plus one. */
    char *query;
    GArray *found; /* Matches. NULL without a query. */
};

static void opening_clear(gpointer opening) {
    g_clear_pointer(&((OpenHeading *)opening)->members, g_ptr_array_unref);
}

Contents *contents_new(RondaDocument *document) {
    Contents *self = g_new0(Contents, 1);
    self->document = document;
    self->sections = g_array_new(FALSE, FALSE, sizeof(Section));
    self->anchors = g_hash_table_new(NULL, NULL);
    self->openings = g_array_new(FALSE, FALSE, sizeof(OpenHeading));
    g_array_set_clear_func(self->openings, opening_clear);
    self->marks = g_byte_array_new();
    return self;
}

void contents_free(Contents *self) {
    g_array_unref(self->sections);
    g_hash_table_unref(self->anchors);
    g_array_unref(self->openings);
    g_byte_array_unref(self->marks);
    g_free(self->query);
    g_clear_pointer(&self->found, g_array_unref);
    g_free(self);
}

static Row route_row(const RnGraph *graph, int32_t index) {
    const RnRoute *route = &graph->routes[index];
    return (Row){ROW_ROUTE, graph->nodes[route->first].element, index, route->node_count};
}

static Row element_row(const RnGraph *graph, RondaElement *element, bool nested) {
    int32_t node = rn_graph_index(graph, element);
    return (Row){ROW_ELEMENT, element, node == RN_NONE ? RN_NONE : graph->nodes[node].route,
                 .nested = nested};
}

static Row heading_row(const Contents *self, int32_t heading) {
    const RnGraph *graph = &self->report->graph;
    if (heading < graph->route_count)
        return route_row(graph, heading);
    if (heading >= graph->route_count + (int32_t)self->sections->len)
        return (Row){ROW_NONE};
    const Section *section = &g_array_index(self->sections, Section, heading - graph->route_count);
    if (rn_kinds[section->element->kind].traits & RN_SINGLE)
        return element_row(graph, section->element, false);
    return (Row){ROW_SECTION, section->element, RN_NONE, section->count, .group = section->group};
}

/* The heading that an element is, or is under; RN_NONE if there is none. */
static int32_t heading_of(const Contents *self, const RondaElement *element) {
    const RnGraph *graph = &self->report->graph;
    int32_t node = rn_graph_index(graph, element);
    if (node != RN_NONE)
        return graph->nodes[node].route;
    if (!ronda_document_holds(self->document, element))
        return RN_NONE;
    Group group = group_of(graph->level, element);
    for (guint i = 0; i < self->sections->len; i++)
        if (g_array_index(self->sections, Section, i).group == group)
            return graph->route_count + (int32_t)i;
    return RN_NONE;
}

static void list_sections(Contents *self) {
    const RondaLevel *level = self->report->graph.level;
    g_array_set_size(self->sections, 0);
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        RondaElement *each =
            kind != RN_KIND_NODE && kind_is_outlined(kind) ? rn_level_first(level, kind) : NULL;
        if (!each || rn_is_shared(level, each))
            continue;
        Section found[GROUP_COUNT] = {0};
        for (; each; each = rn_element_next(each)) {
            Group group = group_of(level, each);
            if (!found[group].count++)
                found[group] = (Section){each, group, 1};
        }
        for (Group group = 0; group < GROUP_COUNT; group++)
            if (found[group].count)
                g_array_append_val(self->sections, found[group]);
    }
}

static int compare_openings(gconstpointer a, gconstpointer b) {
    return ((const OpenHeading *)a)->heading - ((const OpenHeading *)b)->heading;
}

/* Anchoring both ends of a route keeps it open when either is deleted. */
static void list_openings(Contents *self) {
    g_autoptr(GHashTable) open = g_hash_table_new(NULL, NULL);
    g_array_set_size(self->openings, 0);
    GHashTableIter anchors;
    g_hash_table_iter_init(&anchors, self->anchors);
    for (gpointer anchor; g_hash_table_iter_next(&anchors, &anchor, NULL);) {
        int32_t heading = heading_of(self, anchor);
        if (heading == RN_NONE || !g_hash_table_add(open, GINT_TO_POINTER(heading + 1)))
            continue;
        OpenHeading opening = {heading, heading_row(self, heading).count, NULL};
        g_array_append_val(self->openings, opening);
    }
    g_array_sort(self->openings, compare_openings);

    const RnGraph *graph = &self->report->graph;
    for (guint i = 0; i < self->sections->len; i++) {
        const Section *section = &g_array_index(self->sections, Section, i);
        OpenHeading opening = {graph->route_count + (int32_t)i, section->count, NULL};
        if (self->open_groups[section->group])
            g_array_append_val(self->openings, opening);
    }
    for (guint i = 0; i < self->openings->len; i++) {
        int32_t heading = g_array_index(self->openings, OpenHeading, i).heading;
        if (heading >= graph->route_count)
            break;
        g_hash_table_add(self->anchors, graph->nodes[graph->routes[heading].first].element);
        g_hash_table_add(self->anchors, graph->nodes[graph->routes[heading].last].element);
    }
}

/* Warnings come last, so going backward leaves each mark at its worst. */
static void mark_problems(Contents *self) {
    const RnReport *report = self->report;
    const RnGraph *graph = &report->graph;
    g_byte_array_set_size(self->marks, graph->serial_count + graph->route_count + GROUP_COUNT);
    guint8 *marks = memset(self->marks->data, 0, self->marks->len);
    for (int32_t i = report->problems.count - 1; i >= 0; i--) {
        const RnProblem *problem = &report->problems.items[i];
        guint8 mark = problem->type->severity + 1;
        for (const RondaElement *e = problem->element; e; e = e->parent) {
            marks[e->serial] = mark;
            int32_t node = rn_graph_index(graph, e);
            if (node != RN_NONE) {
                marks[graph->serial_count + graph->nodes[node].route] = mark;
                break;
            }
            marks[graph->serial_count + graph->route_count + group_of(graph->level, e)] = mark;
        }
    }
}

static bool only_nodes_touched(const Contents *self) {
    guint count = 0;
    RondaElement *const *touched =
        self->revision ? ronda_document_get_touched(self->document, self->revision, &count) : NULL;
    for (guint i = 0; i < count; i++)
        if (touched[i]->kind != RN_KIND_NODE)
            return false;
    return touched != NULL;
}

static void run_search(Contents *self) {
    g_clear_pointer(&self->found, g_array_unref);
    if (self->query)
        self->found = search_level(ronda_document_get_names(self->document), &self->report->graph,
                                   self->query);
}

/* A drag renames nothing, and is not held up to mark a great many problems anew. */
static void catch_up(Contents *self) {
    guint64 revision = ronda_document_get_revision(self->document);
    bool dragging = ronda_document_in_step(self->document);
    self->report = ronda_document_get_report(self->document);
    if (revision == self->revision && (dragging || !self->provisional))
        return;
    if (!only_nodes_touched(self))
        list_sections(self);
    self->revision = revision;
    self->provisional = dragging;
    list_openings(self);
    const RnGraph *graph = &self->report->graph;
    if (!dragging || self->report->problems.count <= LIVE_PROBLEM_LIMIT ||
        self->marks->len != (guint)(graph->serial_count + graph->route_count + GROUP_COUNT))
        mark_problems(self);
    if (!dragging)
        run_search(self);
}

bool contents_are_provisional(const Contents *self) {
    return self->provisional;
}

guint contents_count(Contents *self) {
    catch_up(self);
    if (self->found)
        return self->found->len;
    guint count = self->report->graph.route_count + self->sections->len;
    for (guint i = 0; i < self->openings->len; i++)
        count += g_array_index(self->openings, OpenHeading, i).count;
    return count;
}

static GPtrArray *members_of(Contents *self, OpenHeading *opening) {
    if (opening->members)
        return opening->members;
    Row row = heading_row(self, opening->heading);
    if (row.type == ROW_ROUTE)
        return opening->members = walking_order(&self->report->graph, row.route);
    opening->members = g_ptr_array_sized_new(row.count);
    contents_gather(self, &row, opening->members);
    return opening->members;
}

static Row found_row(const Contents *self, guint position) {
    if (position >= self->found->len)
        return (Row){ROW_NONE};
    const Match *match = &g_array_index(self->found, Match, position);
    Row row = element_row(&self->report->graph, match->element, false);
    return match->is_route && row.route != RN_NONE ? route_row(&self->report->graph, row.route)
                                                   : row;
}

Row contents_row(Contents *self, guint position) {
    catch_up(self);
    if (self->found)
        return found_row(self, position);
    int64_t heading = position; /* Once the members above it are taken off. */
    bool open = false;
    for (guint i = 0; i < self->openings->len; i++) {
        OpenHeading *opening = &g_array_index(self->openings, OpenHeading, i);
        int64_t member = heading - opening->heading - 1;
        open = member == -1;
        if (member < 0)
            break;
        if (member < opening->count)
            return element_row(&self->report->graph, members_of(self, opening)->pdata[member],
                               true);
        heading -= opening->count;
    }
    Row row = heading_row(self, (int32_t)MIN(heading, G_MAXINT32));
    row.open = open;
    return row;
}

void contents_set_open(Contents *self, const Row *row, bool open) {
    catch_up(self);
    int32_t heading = heading_of(self, row->element);
    GHashTableIter anchors;
    g_hash_table_iter_init(&anchors, self->anchors);
    for (gpointer anchor; !open && g_hash_table_iter_next(&anchors, &anchor, NULL);)
        if (heading_of(self, anchor) == heading)
            g_hash_table_iter_remove(&anchors);
    if (row->type == ROW_SECTION)
        self->open_groups[row->group] = open;
    else if (open)
        g_hash_table_add(self->anchors, row->element);
    list_openings(self);
}

guint contents_uncover(Contents *self, RondaElement *element) {
    catch_up(self);
    int32_t heading = heading_of(self, element);
    if (self->found || heading == RN_NONE)
        return G_MAXUINT;
    Row row = heading_row(self, heading);
    if (row.count)
        contents_set_open(self, &row, true);
    guint position = heading;
    for (guint i = 0; i < self->openings->len; i++) {
        OpenHeading *opening = &g_array_index(self->openings, OpenHeading, i);
        guint member;
        if (opening->heading < heading)
            position += opening->count;
        else if (opening->heading == heading &&
                 g_ptr_array_find(members_of(self, opening), element, &member))
            return position + 1 + member;
    }
    return position;
}

void contents_search(Contents *self, const char *text) {
    catch_up(self);
    g_free(self->query);
    self->query = g_strstrip(g_strdup(text));
    if (!*self->query)
        g_clear_pointer(&self->query, g_free);
    run_search(self);
}

void contents_gather(Contents *self, const Row *row, GPtrArray *elements) {
    if (row->type == ROW_ROUTE) {
        g_ptr_array_extend_and_steal(elements, walking_order(&self->report->graph, row->route));
    } else if (row->type == ROW_SECTION) {
        for (RondaElement *each = row->element; each; each = rn_element_next(each))
            if (group_of(self->report->graph.level, each) == row->group)
                g_ptr_array_add(elements, each);
    } else if (row->type == ROW_ELEMENT) {
        g_ptr_array_add(elements, row->element);
    }
}

gboolean contents_problem(Contents *self, const Row *row, RnSeverity *severity) {
    const RnGraph *graph = &self->report->graph;
    const guint8 *headings = self->marks->data + graph->serial_count;
    guint8 mark = row->type == ROW_ROUTE     ? headings[row->route]
                  : row->type == ROW_SECTION ? headings[graph->route_count + row->group]
                                             : self->marks->data[row->element->serial];
    *severity = mark == RN_ERROR + 1 ? RN_ERROR : RN_WARNING;
    return mark != 0;
}
