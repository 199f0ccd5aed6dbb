/* Merging the order of siblings. */
#include "document/merge/siblings.h"

/* Which of a side's children stayed put: the longest run of them that is in the base's order, which
 * is that of their addresses. The others were moved or added. */
static gboolean *find_unmoved(const GPtrArray *list) {
    Sibling **siblings = (Sibling **)list->pdata;
    g_autofree int *ends = g_new(int, list->len + 1); /* The best end of a run of each length. */
    g_autofree int *before = g_new(int, list->len + 1);
    int longest = 0;
    ends[0] = RN_NONE;
    for (int i = 0; i < (int)list->len; i++) {
        if (!siblings[i]->versions.of[BASE])
            continue;
        int low = 0;
        for (int high = longest; low < high;) {
            int middle = (low + high + 1) / 2;
            if (siblings[ends[middle]] < siblings[i])
                low = middle;
            else
                high = middle - 1;
        }
        before[i] = ends[low];
        ends[low + 1] = i;
        longest = MAX(longest, low + 1);
    }
    gboolean *unmoved = g_new0(gboolean, list->len + 1);
    for (int i = ends[longest]; i != RN_NONE; i = before[i])
        unmoved[i] = TRUE;
    return unmoved;
}

static gboolean order_matters(const RondaElement *element) {
    static const RnKind unordered[] = {RN_KIND_NODE, RN_KIND_WALL, RN_KIND_PROPERTY,
                                       RN_KIND_IMPORTED, RN_KIND_SOURCE_FILE};
    for (int i = 0; i < RN_COUNT(unordered); i++)
        if (element->kind == unordered[i])
            return FALSE;
    return !(rn_kinds[element->kind].traits & (RN_SECTION | RN_SINGLE | RN_VERBATIM));
}

/* The next of a list that both sides have and whose order matters, or NULL. */
static const Sibling *next_in_common(const GPtrArray *list, guint *index) {
    while (*index < list->len) {
        const Sibling *sibling = list->pdata[(*index)++];
        const RondaElement *const *of = sibling->versions.of;
        if (of[OURS] && of[THEIRS] && order_matters(of[OURS]))
            return sibling;
    }
    return NULL;
}

gboolean siblings_orders_differ(const Siblings *siblings) {
    guint ours = 0;
    guint theirs = 0;
    for (const Sibling *next; (next = next_in_common(siblings->lists[OURS], &ours));)
        if (next != next_in_common(siblings->lists[THEIRS], &theirs))
            return TRUE;
    return FALSE;
}

/* Marks what a side moved, of that whose order matters. Returns whether there is any. */
static gboolean find_moved(const Siblings *siblings, Side side, gboolean *moved) {
    const GPtrArray *list = siblings->lists[side];
    g_autofree gboolean *unmoved = find_unmoved(list);
    gboolean found = FALSE;
    for (guint i = 0; i < list->len; i++) {
        const Sibling *sibling = list->pdata[i];
        const RondaElement *base = sibling->versions.of[BASE];
        if (base && !unmoved[i] && order_matters(base))
            found = moved[sibling - siblings->all] = TRUE;
    }
    return found;
}

/* A move is contested if the other side removed the element, or made moves of its own. Each side's
 * version of it then goes back to its own Sibling. */
static void part_contested(Siblings *siblings) {
    g_autofree gboolean *moved = g_new0(gboolean, siblings->count + 1);
    gboolean we_moved = find_moved(siblings, OURS, moved);
    gboolean they_moved = find_moved(siblings, THEIRS, moved);
    gboolean at_odds = ((we_moved && they_moved) || siblings->order_is_disputed) &&
                       siblings_orders_differ(siblings);
    guint own = siblings->lists[BASE]->len;
    for (Side side = OURS; side <= THEIRS; side++)
        for (guint i = 0; i < siblings->lists[side]->len; i++, own++) {
            const Sibling *sibling = siblings->lists[side]->pdata[i];
            const RondaElement *const *of = sibling->versions.of;
            if (!moved[sibling - siblings->all] || (of[OURS] && of[THEIRS] && !at_odds))
                continue;
            siblings->all[own].versions.of[side] = of[side];
            siblings->all[own].is_contested = TRUE;
            siblings->lists[side]->pdata[i] = &siblings->all[own];
        }
}

static void place(GQueue *order, Sibling *sibling, GList *after) {
    if (sibling->link.data)
        g_queue_unlink(order, &sibling->link);
    sibling->link.data = sibling;
    g_queue_insert_after_link(order, after, &sibling->link);
}

void siblings_order(Siblings *siblings) {
    part_contested(siblings);
    const GPtrArray *ours = siblings->lists[OURS];
    g_autofree gboolean *we_left = find_unmoved(ours);
    for (guint i = 0; i < ours->len; i++) {
        Sibling *sibling = ours->pdata[i];
        sibling->we_moved = sibling->versions.of[BASE] && !we_left[i];
        place(&siblings->order, sibling, siblings->order.tail);
    }

    /* What they added follows its neighbour wherever we took that. What they moved does not. */
    const GPtrArray *theirs = siblings->lists[THEIRS];
    g_autofree gboolean *they_left = find_unmoved(theirs);
    GList *neighbour = NULL;
    GList *steady = NULL;
    for (guint i = 0; i < theirs->len; i++) {
        Sibling *sibling = theirs->pdata[i];
        gboolean moved = sibling->versions.of[BASE] && !they_left[i];
        gboolean in_place = !moved && sibling->link.data;
        if (!in_place)
            place(&siblings->order, sibling, moved ? steady : neighbour);
        neighbour = &sibling->link;
        if (moved || !sibling->we_moved)
            steady = neighbour;
    }
}
