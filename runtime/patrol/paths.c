/* Giving a graph's links their paths: as an export stores them, as they were before an edit, or
 * from the planner.
 *
 * A path is one link of the timetable, walked at one pace. In a side view, its jumps and changes
 * of lane have ticks of their own, and the time of each bend is then rounded to a whole tick.
 *
 * After an edit, a way is sought again only if a changed shape lies within the ellipse of all the
 * ways that are no longer than it. */
#include "patrol/paths.h"

#include "base/hash.h"
#include "level/fingerprint.h"
#include "nav/nav.h"
#include "scene/cliffs.h"

/* The searches of a whole level may look at so many edges, and so many more for each link. */
static const int64_t level_effort = 5 * (int64_t)RN_LINK_EFFORT;
static const int64_t link_effort = 10000;

static const int64_t trial_effort = RN_LINK_EFFORT / 20;

typedef struct PathLaying {
    RnArena *arena;
    RnLinkPlanner planner;
} PathLaying;

static double lift_of(const RnGraph *graph, int32_t node) {
    return graph->scene->side ? 0 : rn_number(graph->nodes[node].element, RN_Z);
}

/* Only a flyer's height has a bearing on its way. */
static RnPlace footing_of(const RnGraph *graph, const RnMover *mover, int32_t node,
                          RondaVector position) {
    RnPlace place = {position, graph->nodes[node].layer, lift_of(graph, node)};
    return rn_as_planned(mover, graph->scene, rn_footing_at(graph->scene, mover, place));
}

static bool finds_its_way(const RnGraph *graph, RnLink link) {
    const RnNode *node = &graph->nodes[link.from];
    return rn_finds_its_way(graph, node->plain ? NULL : node->element);
}

static RnLinkQuery query_for(const RnGraph *graph, RnLink link) {
    const RnMover *mover = &graph->paths->movers[graph->nodes[link.from].route];
    return (RnLinkQuery){*mover,
                         footing_of(graph, mover, link.from, graph->nodes[link.from].position),
                         footing_of(graph, mover, link.to, graph->nodes[link.to].position),
                         lift_of(graph, link.from), !finds_its_way(graph, link)};
}

/* During a drag, a path keeps its memory for as long as that is enough. */
static bool resize(RnLinkPath *path, RnArena *arena, int32_t count) {
    if (count > path->capacity) {
        path->capacity = path->capacity ? 2 * count : count;
        path->points = rn_new(arena, RnLinkPoint, path->capacity);
    }
    path->count = arena->failed ? 0 : count;
    return path->count;
}

/* A flyer keeps the height of the node that it leaves, as the planner has taken it to. Any other
 * goes evenly from that to the next node's. */
static void measure(RnLinkPath *path, const RnGraph *graph, RnLink link) {
    bool flies = graph->paths->movers[graph->nodes[link.from].route].moves == RN_FLIES;
    RnLinkPoint *points = path->points;
    points[0].walked = 0;
    points[0].leapt = 0;
    for (RnLinkPoint *at = points; at + 1 < points + path->count; at++) {
        bool in_space = graph->scene->models && (flies || at->onward.kind != RN_STRAIGHT);
        double length = in_space ? rn_places_apart(at[0].place, at[1].place)
                                 : rn_distance(at[0].place.position, at[1].place.position);
        at[1].walked = at->walked + (at->onward.ticks ? 0 : length);
        at[1].leapt = at->leapt + at->onward.ticks;
    }
    if (path->straight) /* It is timed by its ends, to the last bit. */
        points[path->count - 1].walked = rn_distance(path->from.position, path->to.position);
    if (graph->scene->models)
        return;
    double length = rn_path_travel(path).length;
    double lift = lift_of(graph, link.from);
    double rise = lift_of(graph, link.to) - lift;
    for (int32_t i = 0; i < path->count; i++)
        points[i].place.z = lift + (flies || length == 0 ? 0 : rise * points[i].walked / length);
    points[path->count - 1].place.z = lift + rise;
}

static void plan(PathLaying *laying, RnLinkPath *path, const RnLinkQuery *query) {
    path->outcome = rn_plan_link(&laying->planner, query, &path->concern);
    path->count = 0;
    if (path->outcome != RN_LINK_BENT || laying->planner.arena.failed)
        return;
    const RnWaypoints *found = &laying->planner.points;
    bool leaps_first = found->items[1].passage.kind != RN_STRAIGHT;
    if (!resize(path, laying->arena, found->count + leaps_first))
        return;
    path->points[0] = (RnLinkPoint){query->from, {RN_STRAIGHT}};
    for (int32_t i = 0; i < found->count; i++)
        path->points[i + leaps_first] =
            (RnLinkPoint){found->items[i].place, i + 1 < found->count ? found->items[i + 1].passage
                                                                      : (RnPassage){RN_STRAIGHT}};
}

static RnLinkPoint read_bend(const RondaElement *bend) {
    RnLinkPoint point = {{{rn_number(bend, RN_BEND_X), rn_number(bend, RN_BEND_Y)},
                          rn_symbol(bend, RN_BEND_LAYER),
                          rn_number(bend, RN_BEND_Z)},
                         {RN_STRAIGHT}};
    if (rn_flag(bend, RN_LEAP))
        point.onward = (RnPassage){RN_JUMP, (int32_t)rn_number(bend, RN_LEAP_TICKS),
                                   rn_number(bend, RN_LEAP_ARCH)};
    return point;
}

static void read_stored(PathLaying *laying, RnLinkPath *path, const RondaElement *link) {
    int32_t count = 0;
    RN_EACH_CHILD (bend, link, RN_KIND_BEND)
        count++;
    path->outcome = count ? RN_LINK_BENT : RN_LINK_DIRECT;
    if (!count || !resize(path, laying->arena, count + 2))
        return;
    RnLinkPoint *at = path->points;
    *at++ = (RnLinkPoint){path->from, {RN_STRAIGHT}};
    RN_EACH_CHILD (bend, link, RN_KIND_BEND)
        *at++ = read_bend(bend);
    *at = (RnLinkPoint){path->to, {RN_STRAIGHT}};
    for (at = path->points; at + 1 < path->points + path->count; at++)
        if (at->onward.ticks && laying->planner.overlay.scene->models)
            at->onward.kind = RN_SPATIAL_JUMP;
        else if (at->onward.ticks && at[0].place.layer != at[1].place.layer)
            at->onward.kind = RN_LANE_CHANGE;
}

uint32_t rn_paths_checksum(const RondaLevel *level) {
    uint64_t hash = rn_level_fingerprint(level);
    const RondaElement *top = rn_level_home(level, RN_KIND_NODE);
    for (const RondaElement *element = top; element; element = rn_element_following(element, top))
        if (element->kind == RN_KIND_BEND)
            hash = rn_hash_word(hash, rn_element_fingerprint(element));
        else if (element->kind == RN_KIND_NODE || element->kind == RN_KIND_BRANCH)
            hash = rn_hash_word(hash, 0);
    return (uint32_t)hash;
}

static uint64_t hash_box(uint64_t hash, RnBox box) {
    hash = rn_hash_number(rn_hash_number(hash, box.least.x), box.least.y);
    return rn_hash_number(rn_hash_number(hash, box.most.x), box.most.y);
}

/* Layers go by their symbols, as paths name them. */
static RnShapeDigest digest_of(const RondaElement *shape) {
    const RnValue *points = rn_value(shape, RN_POINTS);
    RnShapeDigest digest = {RN_EMPTY_BOX, rn_element_fingerprint(shape)};
    digest.hash = rn_hash_word(digest.hash, (uint64_t)rn_symbol(shape, RN_LAYER));
    digest.hash = rn_hash_word(digest.hash, (uint64_t)rn_symbol(shape, RN_TO_LAYER));
    for (int32_t i = 0; i < points->count; i++)
        digest.box = rn_box_with(digest.box, points->points[i]);
    return digest;
}

static bool digest_shapes(RnLinkPaths *paths, RnArena *arena, const RnScene *scene) {
    static const RnKind kinds[] = {RN_KIND_WALL, RN_KIND_AREA, RN_KIND_GAP};
    const int32_t *made = scene->level->made;
    paths->shapes =
        rn_new(arena, RnShapeDigest, made[RN_KIND_WALL] + made[RN_KIND_AREA] + made[RN_KIND_GAP]);
    for (int i = 0; paths->shapes && i < RN_COUNT(kinds); i++)
        RN_EACH (shape, scene->level, kinds[i])
            paths->shapes[paths->shape_count++] = digest_of(shape);
    uint64_t flags = (uint64_t)scene->lane_ticks << 32 | scene->features << 1 | scene->side;
    paths->setting = hash_box(rn_hash_number(rn_hash_number(flags, scene->gravity), scene->scale),
                              scene->bounded ? scene->bounds : RN_EMPTY_BOX);
    paths->setting = rn_hash_number(paths->setting, rn_usual_step(scene->level));
    if (scene->models) {
        paths->setting = rn_hash_word(paths->setting, scene->models->hash);
        RN_EACH (mesh, scene->level, RN_KIND_NAVMESH)
            paths->setting = rn_hash_number(paths->setting, rn_number(mesh, RN_MESH_CHECKSUM));
    }
    return paths->shapes;
}

/* All that the shapes cover which are not the same in both. */
static RnBox find_change(const RnLinkPaths *before, const RnLinkPaths *after) {
    const RnLinkPaths *fewer = before->shape_count < after->shape_count ? before : after;
    const RnLinkPaths *more = fewer == before ? after : before;
    int32_t added = more->shape_count - fewer->shape_count;
    int32_t same = 0;
    while (same < fewer->shape_count && fewer->shapes[same].hash == more->shapes[same].hash)
        same++;
    RnBox change = RN_EMPTY_BOX;
    for (int32_t i = same; i < same + added; i++)
        change = rn_box_union(change, more->shapes[i].box);
    for (int32_t i = same; i < fewer->shape_count; i++)
        if (fewer->shapes[i].hash != more->shapes[i + added].hash)
            change = rn_box_union(change,
                                  rn_box_union(fewer->shapes[i].box, more->shapes[i + added].box));
    return change;
}

/* The path that an earlier graph has for the same query, or NULL. */
static const RnLinkPath *recall(const RnGraph *before, const RnNode *node, int32_t link,
                                const RnLinkQuery *query) {
    int32_t index = rn_graph_index(before, node->element);
    const RnNode *was = index == RN_NONE ? NULL : &before->nodes[index];
    int32_t rank = link - node->first_link;
    const RnLinkPath *path =
        was && rank < was->link_count ? rn_graph_path(before, was->first_link + rank) : NULL;
    bool same = path && rn_same_place(path->from, query->from) &&
                rn_same_place(path->to, query->to) && path->straight == query->straight &&
                rn_same_mover(&before->paths->movers[was->route], &query->mover);
    return same ? path : NULL;
}

static void copy_path(RnLinkPath *path, RnArena *arena, const RnLinkPath *known) {
    path->outcome = known->outcome;
    path->concern = known->concern;
    if (known->count && resize(path, arena, known->count))
        memcpy(path->points, known->points, (size_t)known->count * sizeof *known->points);
}

static void begin(PathLaying *laying, const RnGraph *graph, RnArena *arena) {
    laying->arena = arena;
    rn_link_planner_init(&laying->planner, graph->scene, &arena->allocator,
                         level_effort + link_effort * graph->link_count);
}

static bool finish(PathLaying *laying) {
    laying->arena->failed |= laying->planner.arena.failed;
    rn_link_planner_free(&laying->planner);
    return !laying->arena->failed;
}

/* Hands the graph's navmeshes to the planner, or takes back those that it then has. */
static void swap_nav(PathLaying *laying, const RnGraph *graph) {
    if (!graph->paths)
        return;
    RnNav *kept = graph->paths->nav;
    graph->paths->nav = laying->planner.nav;
    laying->planner.overlay.nav = laying->planner.nav = kept;
}

void rn_graph_free_nav(RnGraph *graph) {
    if (!graph->paths)
        return;
    rn_nav_free(graph->paths->nav);
    graph->paths->nav = NULL;
}

/* A sentry has no way to find. */
static bool wants_path(const RnGraph *graph, RnLink link) {
    return link.from != link.to && (graph->scene->models || finds_its_way(graph, link));
}

static bool prepare(RnGraph *graph, RnArena *arena) {
    RnLinkPaths *paths = rn_new(arena, RnLinkPaths, 1);
    if (!paths)
        return false;
    paths->by_link = rn_new(arena, RnLinkPath *, graph->link_count);
    paths->movers = graph->courses ? graph->courses->movers : rn_route_movers(graph, arena);
    graph->paths = arena->failed ? NULL : paths;
    return graph->paths;
}

bool rn_graph_find_paths(RnGraph *graph, RnArena *arena, const RnGraph *before) {
    int32_t first = 0;
    while (first < graph->link_count && !wants_path(graph, graph->links[first]))
        first++;
    if (first == graph->link_count)
        return true;
    const RondaElement *seal = rn_level_first(graph->level, RN_KIND_PATHS);
    bool stored = seal && rn_number(seal, RN_PATHS_CHECKSUM) == rn_paths_checksum(graph->level);
    if (!prepare(graph, arena) || (!stored && !digest_shapes(graph->paths, arena, graph->scene)))
        return false;
    bool recalls =
        !stored && before && before->paths && before->paths->setting == graph->paths->setting;
    RnBox change = recalls ? find_change(before->paths, graph->paths) : RN_EMPTY_BOX;

    PathLaying laying;
    begin(&laying, graph, arena);
    for (int32_t i = first; i < graph->link_count && !arena->failed; i++) {
        RnLink link = graph->links[i];
        RnLinkPath *path = wants_path(graph, link) ? rn_new(arena, RnLinkPath, 1) : NULL;
        if (!path)
            continue;
        RnLinkQuery query = query_for(graph, link);
        const RnLinkPath *known =
            recalls ? recall(before, &graph->nodes[link.from], i, &query) : NULL;
        *path = (RnLinkPath){.from = query.from, .to = query.to, .straight = query.straight};
        if (stored)
            read_stored(&laying, path, link.element);
        else if (known && (rn_box_is_empty(change) || !rn_boxes_meet(change, known->concern)))
            copy_path(path, arena, known);
        else
            plan(&laying, path, &query);
        if (path->count)
            measure(path, graph, link);
        graph->paths->by_link[i] = path;
    }
    return finish(&laying);
}

bool rn_graph_find_paths_again(RnGraph *graph, RnArena *arena, const bool *moved) {
    PathLaying laying;
    begin(&laying, graph, arena);
    swap_nav(&laying, graph);
    for (int32_t i = 0; graph->paths && i < graph->link_count; i++) {
        RnLink link = graph->links[i];
        RnLinkPath *path = graph->paths->by_link[i];
        if (!path || !(moved[link.from] || moved[link.to]))
            continue;
        RnLinkQuery query = query_for(graph, link);
        path->from = query.from;
        path->to = query.to;
        plan(&laying, path, &query);
        if (path->count)
            measure(path, graph, link);
    }
    swap_nav(&laying, graph);
    return finish(&laying);
}

RnLinkPath rn_try_path(const RnGraph *graph, RnArena *arena, int32_t node, RondaVector to) {
    const RnMover *movers = graph->paths ? graph->paths->movers : rn_route_movers(graph, arena);
    RnLinkPath path = {RN_LINK_TOO_HARD};
    if (!movers)
        return path;
    const RnMover *mover = &movers[graph->nodes[node].route];
    RnLinkQuery query = {*mover, footing_of(graph, mover, node, graph->nodes[node].position),
                         footing_of(graph, mover, node, to), lift_of(graph, node)};
    PathLaying laying = {arena};
    rn_link_planner_init(&laying.planner, graph->scene, &arena->allocator, trial_effort);
    swap_nav(&laying, graph);
    plan(&laying, &path, &query);
    swap_nav(&laying, graph);
    finish(&laying);
    return path;
}

RnTravel rn_link_travel(const RnGraph *graph, int32_t link) {
    const RnLinkPath *path = rn_graph_bends(graph, link);
    int32_t fixed = rn_graph_fixed_ticks(graph, link);
    if (path || fixed)
        return path ? rn_path_travel(path) : (RnTravel){0, fixed};
    return (RnTravel){rn_distance(rn_graph_footing(graph, graph->links[link].from),
                                  rn_graph_footing(graph, graph->links[link].to))};
}
