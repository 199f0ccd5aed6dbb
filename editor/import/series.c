/* Waypoints that belong together without a link between them: "Cook 1", "Cook 2" and so on, or
 * those that share a name, a layer or a field such as `guard`. Each series is a loop. */
#include "import/casting.h"

#include "import/words.h"

typedef struct Member {
    Part *part;
    RnText series; /* What it has in common with the others of its layer that belong with it. */
    double number; /* NAN where it has none. */
} Member;

static bool tells_order(const char *name) {
    unsigned says = words_mentioned(name);
    if (words_include(name, "order index sequence seq step idx"))
        return !words_include(name, "path route patrol z draw") ||
               !words_include(name, "index idx z draw");
    return !(says & (SAYS_ENEMY | SAYS_MORE))
               ? words_include(name, "waypoint wp point node") || rn_text_is(rn_text(name), "id")
               : !(says & SAYS_KIND) && words_include(name, "number num nr n");
}

static bool tells_series(const char *name) {
    return !tells_order(name) &&
           (words_in(name) & (SAYS_ENEMY | SAYS_ROUTE | SAYS_CHARACTER) ||
            words_include(name, "group owner")) &&
           !words_include(name, "speed wait time pause delay type");
}

/* A field such as `path_index` may number the routes, or the points of one. */
static bool is_route_index(const char *name) {
    return words_include(name, "index idx") && words_include(name, "path route patrol");
}

/* It numbers the points if no two of a layer have the same. */
static bool indices_differ(const GPtrArray *parts) {
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < parts->len; i++) {
        const MapObject *object = ((const Part *)parts->pdata[i])->object;
        for (const MapProperty *each = object->label.properties; each; each = each->next)
            if (is_route_index(each->name) &&
                !g_hash_table_add(
                    seen, g_strdup_printf("%p %s", (const void *)object->layer, each->value)))
                return false;
    }
    return true;
}

/* A name that several share is their series; any other has a number of its own, or means nothing.
 */
static Member read_member(Part *part, bool shares_name, bool is_index_order) {
    const MapLabel *label = &part->object->label;
    Member member = {part};
    member.series = words_stem(label->name, &member.number);
    if (shares_name)
        member = (Member){part, rn_text_trim(rn_text(label->name)), NAN};
    else if (isnan(member.number))
        member.series = rn_text("");
    map_number(label->class, &member.number);
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (tells_order(each->name) || (is_index_order && is_route_index(each->name)))
            map_number(each->value, &member.number);
        else if (tells_series(each->name) && *each->value)
            member.series = rn_text(each->value);
    return member;
}

static int compare_series(const Member *a, const Member *b) {
    const MapLayer *layers[] = {a->part->object->layer, b->part->object->layer};
    if (layers[0] != layers[1])
        return (uintptr_t)layers[0] < (uintptr_t)layers[1] ? -1 : 1;
    if (a->series.length != b->series.length)
        return a->series.length < b->series.length ? -1 : 1;
    return g_ascii_strncasecmp(a->series.start, b->series.start, a->series.length);
}

static int compare_members(gconstpointer first, gconstpointer second) {
    const Member *a = first;
    const Member *b = second;
    int series = compare_series(a, b);
    return series ? series : (a->number > b->number) - (a->number < b->number);
}

/* Plain points are a route only if an enemy turns out to walk them, and so are waypoints that only
 * the map's order joins, unless the map has no enemies but those that its routes stand for. */
static void close_series(Map *map, const Member *series, guint count, bool has_enemies) {
    bool is_sure = false;
    for (guint i = 0; i < count; i++)
        is_sure |= series[i].part->role == PART_WAYPOINT;
    if (count == 1 && !(is_sure && !isnan(series->number)))
        return;
    for (guint i = 0; i < count; i++) {
        series[i].part->role = PART_WAYPOINT;
        series[i].part->next = series[(i + 1) % count].part;
        series[i].part->is_led_to = true;
    }
    Part *first = series->part;
    first->is_first = true;
    first->is_unordered = isnan(series->number);
    first->is_doubtful = !is_sure || (first->is_unordered && has_enemies);
    first->series_name = map_text(map, series->series.start, series->series.length);
}

static bool is_plain_point(const Map *map, const Part *part) {
    const MapObject *object = part->object;
    return !part->role && !object->role && object->form == MAP_MARKER && !object->shape.count &&
           (!*object->label.class || map_number(object->label.class, &(double){0})) &&
           !(object->says & SAYS_ITEM) && !words_name_a_pickup(object->label.name) &&
           casting_may_be_route(map, object);
}

static char *name_in_layer(const Part *part) {
    return g_strdup_printf("%p %s", (const void *)part->object->layer, part->object->label.name);
}

/* Points in a layer that has paths too are marks along those, unless they are numbered. */
static GArray *find_members(Map *map, Parts parts, bool numbered) {
    g_autofree bool *ends_chain = g_new0(bool, parts.count + 1);
    g_autoptr(GHashTable) with_paths = g_hash_table_new(NULL, NULL);
    MAP_EACH (Part, part, parts) {
        if (part->role == PART_WAYPOINT && part->next)
            ends_chain[part->next - parts.items] = true;
        if (part->role == PART_ROUTE && !part->object->route_field)
            g_hash_table_add(with_paths, (gpointer)part->object->layer);
    }
    g_autoptr(GPtrArray) free = g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    MAP_EACH (Part, part, parts)
        if ((part->role == PART_WAYPOINT || is_plain_point(map, part)) && !part->next &&
            !ends_chain[part - parts.items]) {
            char *name = name_in_layer(part);
            g_hash_table_insert(names, name, GINT_TO_POINTER(g_hash_table_contains(names, name)));
            g_ptr_array_add(free, part);
        }
    bool is_index_order = indices_differ(free);
    GArray *members = g_array_new(FALSE, FALSE, sizeof(Member));
    for (guint i = 0; i < free->len; i++) {
        Part *part = free->pdata[i];
        g_autofree char *name = name_in_layer(part);
        Member member = read_member(part, g_hash_table_lookup(names, name), is_index_order);
        bool is_loose = (part->role || member.series.length) &&
                        !g_hash_table_contains(with_paths, part->object->layer);
        if (numbered ? !isnan(member.number) : isnan(member.number) && is_loose)
            g_array_append_val(members, member);
    }
    return members;
}

void series_link(Map *map, Parts parts, bool numbered) {
    bool has_enemies = false;
    MAP_EACH (Part, part, parts)
        has_enemies |= part->role == PART_ENEMY || part->role == PART_ROUTE;
    g_autoptr(GArray) all = find_members(map, parts, numbered);
    g_array_sort(all, compare_members);
    for (guint start = 0, end = 0; start < all->len; start = end) {
        const Member *series = &g_array_index(all, Member, start);
        while (end < all->len && compare_series(series, &g_array_index(all, Member, end)) == 0)
            end++;
        close_series(map, series, end - start, has_enemies);
    }
}
