/* What painters need of a whole level in order to paint any part of it. Each thing is worked out
 * on first need, and kept for as long as it holds. */
#pragma once

#include "draw/scene.h"
#include "draw/section.h"

enum {
    BLOCK_SIZE = 32,
};

/* Neighbours in a file are mostly neighbours in the level, so nodes and links are culled in blocks
 * as they come. That keeps the order of painting, and is quick enough to redo after every edit. */
typedef struct NodeOverview {
    RnBox *node_blocks;
    RnBox *link_blocks;
    GArray *cameras; /* Their nodes' indices. */
} NodeOverview;

/* Where the cut passes through the models. */
typedef struct Sections {
    CrossSection solids;
    CrossSection water;
    uint64_t digest; /* Of what they were made from. */
} Sections;

/* Start from zeros. */
typedef struct Overview {
    NodeOverview nodes;
    GArray *wire_ends;
    Sections sections;
} Overview;

void overview_edited(Overview *overview);
void overview_clear(Overview *overview);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Overview, overview_clear)

const NodeOverview *overview_nodes(const Scene *scene);
const Sections *overview_sections(const Scene *scene);

/* Of WireEnd: those that have a site. */
const GArray *overview_wire_ends(const Scene *scene);

/* The first index, from that of a block's start on, whose block meets a part; or `count` or more.
 */
int32_t first_near(const RnBox *blocks, int32_t count, RnBox part, int32_t index);

#define EACH_NEAR(i, blocks, count, part)                                                          \
    for (int32_t i = first_near(blocks, count, part, 0); (i) < (count);                            \
         (i) = ((i) + 1) % BLOCK_SIZE ? (i) + 1 : first_near(blocks, count, part, (i) + 1))

/* These go through the indices, in order, of all that meet a part of the plan, and some more. */
#define EACH_NODE_NEAR(i, scene, part)                                                             \
    EACH_NEAR(i, overview_nodes(scene)->node_blocks, (scene)->report->graph.node_count, part)
#define EACH_LINK_NEAR(i, scene, part)                                                             \
    EACH_NEAR(i, overview_nodes(scene)->link_blocks, (scene)->report->graph.link_count, part)
