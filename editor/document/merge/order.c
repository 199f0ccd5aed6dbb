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

static void place(GQueue *order, Sibling *sibling, GList *after) {
    if (sibling->link.data)
        g_queue_unlink(order, &sibling->link);
    sibling->link.data = sibling;
    g_queue_insert_after_link(order, after, &sibling->link);
}

void siblings_order(Siblings *siblings) {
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
