/* Finding what an edit did to the still layer. */
#include "draw/changes.h"

#include "base/hash.h"
#include "draw/light.h"
#include "draw/overview.h"
#include "level/stealth.h"

typedef struct ShapeLikeness {
    RnBox box;
    uint64_t digest;
} ShapeLikeness;

void likeness_free(Likeness *likeness) {
    g_free(likeness->nodes);
    g_free(likeness->links);
    g_free(likeness->walls);
    g_free(likeness->paths);
    *likeness = (Likeness){0};
}

static uint64_t digest_points(uint64_t digest, const RondaVector *points, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        digest = rn_hash_number(rn_hash_number(digest, points[i].x), points[i].y);
    return digest;
}

bool likeness_update_ground(Likeness *likeness, const Scene *scene) {
    const RondaLevel *level = scene->report->graph.level;
    const RnValue *bounds = rn_value(level->root, RN_BOUNDS);
    uint64_t digest = rn_hash_number(0, rn_number(level->root, RN_GRID));
    if (bounds)
        digest = digest_points(digest, bounds->points, bounds->count);
    const RnGraph *graph = &scene->report->graph;
    for (int32_t i = 0; graph->courses && !graph->scene->models && i < graph->link_count; i++)
        digest = rn_hash_word(digest, rn_graph_fixed_ticks(graph, i) > 0);
    const GArray *cameras = overview_nodes(scene)->cameras;
    for (guint i = 0; !graph->scene->models && i < cameras->len; i++)
        digest = rn_hash_word(digest, (uint64_t)g_array_index(cameras, int32_t, i));
    if (graph->scene->lowest_top < INFINITY)
        digest = rn_hash_number(digest, intruder_height(level));
    if (graph->scene->models)
        digest =
            rn_hash_number(rn_hash_word(digest, graph->scene->models->hash), level_stature(level));
    if (scene->backdrops) {
        RN_EACH (backdrop, level, RN_KIND_BACKDROP)
            digest =
                rn_hash_word(digest, backdrops_digest(scene->backdrops, scene->path, backdrop));
        backdrops_sweep(scene->backdrops);
    }
    bool same = digest == likeness->ground;
    likeness->ground = digest;
    return !same;
}

static RnBox update_walls(Likeness *likeness, const RnWalls *walls) {
    RnBox changed = RN_EMPTY_BOX;
    if (likeness->wall_count != walls->wall_count) {
        g_free(likeness->walls);
        likeness->walls = g_new0(ShapeLikeness, walls->wall_count);
        likeness->wall_count = walls->wall_count;
        changed = EVERYWHERE;
    }
    for (int32_t i = 0; i < walls->wall_count; i++) {
        const RnWall *wall = &walls->walls[i];
        uint64_t digest = rn_hash_word(wall->element->serial, (uint64_t)wall->layer << 16 |
                                                                  wall->stops << 1 | wall->closed);
        digest = rn_hash_number(rn_hash_number(digest, wall->top), wall->bottom);
        ShapeLikeness now = {wall->box, digest_points(digest, wall->points, wall->point_count)};
        if (now.digest != likeness->walls[i].digest)
            changed = rn_box_union(changed, rn_box_union(now.box, likeness->walls[i].box));
        likeness->walls[i] = now;
    }
    return changed;
}

static bool same_but_for_place(const RnNode *a, const RnNode *b) {
    return a->element == b->element && a->route == b->route && a->layer == b->layer &&
           a->spawn == b->spawn && a->lead_in == b->lead_in;
}

static bool same_links(const Likeness *likeness, const RnGraph *graph) {
    return likeness->node_count == graph->node_count && likeness->link_count == graph->link_count &&
           (!graph->link_count ||
            !memcmp(likeness->links, graph->links, graph->link_count * sizeof *graph->links));
}

static RnBox copy_graph(Likeness *likeness, const RnGraph *graph) {
    likeness->nodes = g_renew(RnNode, likeness->nodes, graph->node_count + 1);
    likeness->links = g_renew(RnLink, likeness->links, graph->link_count + 1);
    g_clear_pointer(&likeness->paths, g_free);
    likeness->node_count = graph->node_count;
    likeness->link_count = graph->link_count;
    for (int32_t i = 0; i < graph->node_count; i++)
        likeness->nodes[i] = graph->nodes[i];
    for (int32_t i = 0; i < graph->link_count; i++)
        likeness->links[i] = graph->links[i];
    return EVERYWHERE;
}

static RnBox update_graph(Likeness *likeness, const RnGraph *graph) {
    if (!same_links(likeness, graph))
        return copy_graph(likeness, graph);
    RnBox changed = RN_EMPTY_BOX;
    g_autofree bool *moved = g_new0(bool, graph->node_count);
    for (int32_t i = 0; i < graph->node_count; i++) {
        RnNode *before = &likeness->nodes[i];
        const RnNode *now = &graph->nodes[i];
        if (!same_but_for_place(before, now))
            return copy_graph(likeness, graph);
        if (rn_same(before->position, now->position))
            continue;
        changed = rn_box_union(changed, rn_box_of(before->position, now->position));
        before->position = now->position;
        moved[i] = true;
    }
    for (int32_t i = 0; i < graph->link_count; i++) {
        RnLink link = graph->links[i];
        if (moved[link.from] || moved[link.to])
            changed = rn_box_union(changed, rn_box_of(graph->nodes[link.from].position,
                                                      graph->nodes[link.to].position));
    }
    return changed;
}

/* A link that is not bent has a digest of 0, and the box of its straight line. */
static ShapeLikeness path_likeness(const RnGraph *graph, int32_t link) {
    const RnLinkPath *path = rn_graph_bends(graph, link);
    RnSegment first = rn_piece_line(graph, link, 0);
    ShapeLikeness likeness = {rn_box_of(first.from, first.to)};
    for (int32_t i = 0; path && i < path->count; i++) {
        const RnLinkPoint *point = &path->points[i];
        uint64_t manner = (uint64_t)point->place.layer << 8 | point->onward.kind;
        likeness.box = rn_box_with(likeness.box, point->place.position);
        likeness.digest =
            digest_points(rn_hash_word(likeness.digest, manner), &point->place.position, 1);
    }
    return likeness;
}

static RnBox update_paths(Likeness *likeness, const RnGraph *graph) {
    if (!graph->paths && !likeness->paths)
        return RN_EMPTY_BOX;
    RnBox changed = likeness->paths ? RN_EMPTY_BOX : EVERYWHERE;
    if (!likeness->paths)
        likeness->paths = g_new0(ShapeLikeness, graph->link_count + 1);
    for (int32_t i = 0; i < graph->link_count; i++) {
        ShapeLikeness now = path_likeness(graph, i);
        RnLink link = graph->links[i];
        RnBox straight =
            rn_box_of(graph->nodes[link.from].position, graph->nodes[link.to].position);
        if (now.digest != likeness->paths[i].digest)
            changed = rn_box_union(rn_box_union(changed, straight),
                                   rn_box_union(now.box, likeness->paths[i].box));
        likeness->paths[i] = now;
    }
    return changed;
}

RnBox likeness_update(Likeness *likeness, const Scene *scene) {
    if (scene->report->graph.scene->models)
        return EVERYWHERE;
    const RnScene *geometry = scene->report->graph.scene;
    RnBox changed = light_affected(geometry, update_walls(likeness, &geometry->walls));
    changed = rn_box_union(changed, update_graph(likeness, &scene->report->graph));
    return rn_box_union(changed, update_paths(likeness, &scene->report->graph));
}
