/* A route's nodes in the order that they are walked. */
#include "ui/outline/walking_order.h"

enum {
    LINKED_TO = 1 << 0,
    LISTED = 1 << 1,
};

/* Where a walk may begin, the best first. */
typedef enum StartRank {
    START_AT_WAY_IN,
    START_AT_SPAWN,
    START_AT_LOOSE_END,
    START_ANYWHERE,
} StartRank;

static bool is_start(StartRank start, const RnRoute *route, const RnNode *node, guint8 marks) {
    bool loose = !(marks & LINKED_TO);
    if (start == START_AT_WAY_IN)
        return loose && (node->spawn || route->cycle == RN_NONE);
    if (start == START_AT_SPAWN)
        return node->spawn;
    return loose || start == START_ANYWHERE;
}

GPtrArray *walking_order(const RnGraph *graph, int32_t route) {
    const RnRoute *members = &graph->routes[route];
    const RnNode *nodes = graph->nodes;
    int32_t first = members->first;
    g_autofree guint8 *marks = g_new0(guint8, members->last - first + 1);
    for (int32_t i = first; i != RN_NONE; i = nodes[i].next_member)
        for (int32_t way = 0; way < nodes[i].link_count; way++)
            marks[graph->links[nodes[i].first_link + way].to - first] |= LINKED_TO;

    GPtrArray *order = g_ptr_array_sized_new(members->node_count);
    for (StartRank start = 0; (int32_t)order->len < members->node_count; start++) {
        for (int32_t i = first; i != RN_NONE; i = nodes[i].next_member) {
            if (!is_start(start, members, &nodes[i], marks[i - first]))
                continue;
            for (int32_t n = i; n != RN_NONE && !(marks[n - first] & LISTED);
                 n = nodes[n].successor) {
                marks[n - first] |= LISTED;
                g_ptr_array_add(order, nodes[n].element);
            }
        }
    }
    return order;
}
