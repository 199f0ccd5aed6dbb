/* Small seeded levels as plain arrays. */
#include "random_level.h"

#define PICK(...)                                                                                  \
    ((const double[]){                                                                             \
        __VA_ARGS__})[g_rand_int_range(dice, 0, RN_COUNT(((const double[]){__VA_ARGS__})))]

static PlainNode random_node(GRand *dice, int index, int count, int span) {
    int next = (int)PICK(index + 1, index + 1, index + 1, index + 1, index + 1, index, NO_NEXT,
                         UNKNOWN_NEXT, -3, -3, -3);
    PlainNode node = {.next =
                          next == -3 || next == count ? g_rand_int_range(dice, 0, count) : next};
    node.x = 10 * g_rand_int_range(dice, 0, span);
    node.y = 10 * g_rand_int_range(dice, 0, span);
    node.layer = (int)PICK(0, 0, 0, 1);
    node.wait = PICK(0, 0, 0.008, 0.025, 0.3, 5);
    node.facing = PICK(-1, -1, -1, 0, 200.5);
    node.pace = PICK(1, 1, 0.7, 2);
    node.spawn = PICK(0, 0, 0, 1) != 0;
    node.count = (int)PICK(1, 1, 3);
    node.phase = PICK(0, 0, 0.5, 7.77);
    node.speed = PICK(60, 60, 33.3, 5000);
    node.radius = PICK(8, 0, 10, 25);
    return node;
}

PlainLevel plain_level_new(guint32 seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    PlainLevel plain = {.node_count = g_rand_int_range(dice, 1, MOST_NODES + 1)};
    plain.wall_count = g_rand_int_range(dice, 0, MOST_WALLS + 1);
    int span = (int)PICK(2, 6, 20);
    for (int i = 0; i < plain.node_count; i++)
        plain.nodes[i] = random_node(dice, i, plain.node_count, span);
    for (PlainWall *wall = plain.walls; wall < plain.walls + plain.wall_count; wall++) {
        wall->count = g_rand_int_range(dice, 2, MOST_POINTS + 1);
        wall->closed = g_rand_boolean(dice);
        wall->layer = (int)PICK(0, 0, 0, 1);
        int left = g_rand_int_range(dice, 0, span);
        int top = g_rand_int_range(dice, 0, span);
        for (int i = 0; i < wall->count; i++) {
            wall->x[i] = 10 * (left + g_rand_int_range(dice, 0, 5));
            wall->y[i] = 10 * (top + g_rand_int_range(dice, 0, 5));
        }
    }
    return plain;
}

static void write_node(GString *text, const PlainNode *node, int index) {
    g_string_append_printf(text, "<node id='n%d' x='%d' y='%d' wait='%g' pace='%g' layer='%s'",
                           index, node->x, node->y, node->wait, node->pace,
                           node->layer ? "up" : "");
    if (node->next != NO_NEXT)
        g_string_append_printf(text, " next='n%d'", node->next);
    if (node->facing >= 0)
        g_string_append_printf(text, " facing='%g'", node->facing);
    if (node->spawn)
        g_string_append_printf(text, " spawn='true' count='%d' phase='%g' speed='%g' radius='%g'",
                               node->count, node->phase, node->speed, node->radius);
    g_string_append(text, "/>\n");
}

RondaLevel *plain_level_read(const PlainLevel *plain) {
    g_autoptr(GString) text = g_string_new("<walls>");
    for (int i = 0; i < plain->wall_count; i++) {
        const PlainWall *wall = &plain->walls[i];
        g_string_append_printf(text, "<wall id='w%d' closed='%d' layer='%s' points='", i,
                               wall->closed, wall->layer ? "up" : "");
        for (int k = 0; k < wall->count; k++)
            g_string_append_printf(text, "%d,%d ", wall->x[k], wall->y[k]);
        g_string_append(text, "'/>\n");
    }
    g_string_append(text, "</walls><nodes>");
    for (int i = 0; i < plain->node_count; i++)
        write_node(text, &plain->nodes[i], i);
    return test_level(g_string_append(text, "</nodes>")->str);
}
