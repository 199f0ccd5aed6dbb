/* Searches of a roadmap: A* from a start, which goes round obstacles by rings of nodes that it adds
 * as it meets them; and Dijkstra's back from a goal, for all who share that. */
#include "base/angle.h"
#include "move/step.h"
#include "nav/roadmap.h"

/* A search's own nodes are numbered after the map's: these two, then the rings. */
enum {
    START,
    GOAL,
    ENDS,
};

/* In radii: how far it would sooner walk than jump. */
static const double jump_toll = 4;

/* Of the distance at which a body touches an obstacle. From the side it needs a run-up. */
static const double ring_size = 1.1;
static const double side_ring_step = 0.5;

typedef struct RoadmapSearch {
    RnRoadmap *map;
    const RnOverlay *overlay;
    bool backward; /* It has no goal, and heeds no obstacle but doors. */
    RnPlace goal;
    RnNeighbours near_goal;
    int32_t reached;
} RoadmapSearch;

static bool make_workspace(RnRoadmap *map, const RnObstacles *obstacles) {
    int32_t room = map->nodes.count + ENDS + RN_RING_NODES * obstacles->room;
    if (room <= map->room)
        return true;
    RnArena *arena = &map->workspace;
    rn_arena_free(arena);
    map->visited = (RnMarks){rn_new(arena, uint32_t, room), 0, room};
    map->visits = rn_new_unset(arena, RnRoadmapVisit, room);
    map->heap = (RnHeap){rn_new(arena, RnHeapEntry, room), rn_new_unset(arena, int32_t, room)};
    map->points = rn_new_unset(arena, RnWaypoint, room);
    map->room = arena->failed ? 0 : room;
    return map->room;
}

/* Makes a node known to the search, as yet unreached. */
static RnRoadmapVisit *visit_of(RnRoadmap *map, int32_t node, const RnPlace *place) {
    if (rn_mark(&map->visited, node)) {
        map->visits[node] = (RnRoadmapVisit){*place, INFINITY, RN_NONE};
        map->heap.slots[node] = RN_NONE;
    }
    return &map->visits[node];
}

static void reach(RoadmapSearch *search, int32_t node, int32_t from, double cost,
                  RnPassage passage) {
    RnRoadmapVisit *visit = &search->map->visits[node];
    *visit = (RnRoadmapVisit){visit->place, cost, from, passage};
    double rest = search->backward ? 0 : rn_places_apart(visit->place, search->goal);
    rn_heap_offer(&search->map->heap, node, cost + rest);
}

static double toll_of(const RnRoadmap *map, RnPassage passage) {
    return passage.ticks ? jump_toll * map->mover.radius + passage.arch : 0;
}

static RnPassage passage_between(RnRoadmap *map, int32_t from, int32_t to) {
    if (from < map->nodes.count && to < map->nodes.count)
        return rn_roadmap_passage(map, from, to);
    return rn_roadmap_try(map, map->visits[from].place, map->visits[to].place);
}

/* Tries the passage between a node that has been reached and another, if that would gain anything.
 * Returns an obstacle that is in its way. */
static const RnObstacle *offer(RoadmapSearch *search, int32_t from, int32_t to,
                               const RnPlace *place) {
    RnRoadmap *map = search->map;
    const RnRoadmapVisit *near = &map->visits[from];
    const RnRoadmapVisit *far = visit_of(map, to, place);
    if (near->cost >= far->cost)
        return NULL;
    double cost = near->cost + rn_places_apart(near->place, far->place);
    if (cost >= far->cost * (1 - 1e-9))
        return NULL;
    RnPassage passage =
        search->backward ? passage_between(map, to, from) : passage_between(map, from, to);
    const RnObstacles *obstacles = &search->overlay->obstacles;
    const RnObstacle *met = NULL;
    if (passage.kind)
        met = search->backward ? rn_passage_obstacle(obstacles, passage, far->place, near->place, 0)
                               : rn_passage_obstacle(obstacles, passage, near->place, far->place,
                                                     map->mover.radius);
    if (met && rn_is_grounded(&map->mover, map->scene) && !search->backward &&
        near->place.layer == far->place.layer)
        passage = rn_side_find_jump(map->scene, obstacles, &map->mover, near->place, far->place);
    else if (met)
        passage.kind = RN_IMPASSABLE;
    if (passage.kind && cost + toll_of(map, passage) < far->cost)
        reach(search, to, from, cost + toll_of(map, passage), passage);
    return met;
}

static bool place_in_ring(const RoadmapSearch *search, const RnObstacle *obstacle, int i,
                          RnPlace *place) {
    const RnRoadmap *map = search->map;
    RondaVector out = rn_direction(360.0 * i / RN_RING_NODES);
    double size = ring_size;
    if (rn_is_grounded(&map->mover, map->scene) && (!map->mover.swims || i % 2)) {
        out = (RondaVector){i < RN_RING_NODES / 2 ? 1 : -1, -0.25};
        size += side_ring_step * (i % (RN_RING_NODES / 2));
    }
    RnSegment core = obstacle->core;
    RondaVector end = rn_dot(out, rn_subtract(core.to, core.from)) > 0 ? core.to : core.from;
    place->position = rn_add(end, rn_scale(out, size * (obstacle->radius + map->mover.radius)));
    return (!rn_is_grounded(&map->mover, map->scene) ||
            rn_side_settle(map->scene, &map->mover, place)) &&
           rn_has_room(search->overlay, &map->mover, *place);
}

/* A flyer goes round at the height at which it first came upon the obstacle. A node with no room
 * counts as reached at no cost, so that nothing is offered to it. */
static void go_round(RoadmapSearch *search, int32_t from, const RnObstacle *obstacle, int depth) {
    RnRoadmap *map = search->map;
    int32_t ring = (int32_t)(obstacle - search->overlay->obstacles.items);
    for (int i = 0; i < RN_RING_NODES; i++) {
        int32_t node = map->nodes.count + ENDS + RN_RING_NODES * ring + i;
        RnPlace place = map->visits[from].place;
        if (!rn_is_marked(&map->visited, node) && !place_in_ring(search, obstacle, i, &place))
            visit_of(map, node, &place)->cost = 0;
        const RnObstacle *met = offer(search, from, node, &place);
        if (met && met != obstacle && depth)
            go_round(search, from, met, depth - 1);
    }
}

static void offer_or_go_round(RoadmapSearch *search, int32_t from, int32_t to, const RnPlace *place,
                              const RnObstacle **last) {
    const RnObstacle *met = offer(search, from, to, place);
    if (met && met != *last && !search->backward)
        go_round(search, from, *last = met, 1);
}

static bool is_near_goal(const RoadmapSearch *search, int32_t site) {
    for (int32_t i = 0; i < search->near_goal.count; i++)
        if (search->near_goal.sites[i] == site)
            return true;
    return false;
}

static void leave(RoadmapSearch *search, int32_t node) {
    RnRoadmap *map = search->map;
    const RnRoadmapNode *own = node < map->nodes.count ? &map->nodes.items[node] : NULL;
    RnNeighbours near;
    if (!own)
        rn_roadmap_neighbours(map, map->visits[node].place, &near);
    const int32_t *sites = own ? &map->links[map->first_links[own->site]] : near.sites;
    int32_t count =
        own ? map->first_links[own->site + 1] - map->first_links[own->site] : near.count;
    const RnObstacle *last = NULL;
    for (int32_t i = 0; i < count; i++)
        for (int32_t to = map->first_nodes[sites[i]]; to < map->first_nodes[sites[i] + 1]; to++)
            offer_or_go_round(search, node, to, &map->nodes.items[to].place, &last);
    if (own && own->partner != RN_NONE)
        offer(search, node, own->partner, &map->nodes.items[own->partner].place);
    if (!search->backward && (!own || is_near_goal(search, own->site)))
        offer_or_go_round(search, node, map->nodes.count + GOAL, &search->goal, &last);
    int32_t ring = (node - map->nodes.count - ENDS) / RN_RING_NODES;
    if (node >= map->nodes.count + ENDS)
        go_round(search, node, &search->overlay->obstacles.items[ring], 1);
    search->reached++;
}

static bool begin(RoadmapSearch *search, int32_t node, RnPlace place) {
    RnRoadmap *map = search->map;
    if (!make_workspace(map, &search->overlay->obstacles))
        return false;
    rn_marks_clear(&map->visited);
    map->heap.count = 0;
    visit_of(map, node, &place);
    reach(search, node, RN_NONE, 0, (RnPassage){RN_STRAIGHT});
    return true;
}

/* A gap's number goes with the leap across it. */
static RnWaypoint waypoint_of(RnRoadmap *map, int32_t from, int32_t to, RnPlace place,
                              RnPassage passage, bool *one_way) {
    RnWaypoint point = {place, passage, RN_NONE};
    if (passage.kind == RN_STRAIGHT)
        return point;
    bool on_map = from < map->nodes.count && to < map->nodes.count;
    if (on_map && map->nodes.items[from].partner == to)
        point.gap = map->nodes.items[from].gap;
    *one_way |= !on_map || !rn_roadmap_passage(map, to, from).kind;
    return point;
}

RnPath rn_roadmap_search(RnRoadmap *map, const RnOverlay *overlay, RnPlace from, RnPlace to,
                         double *effort) {
    RoadmapSearch search = {map, overlay, .goal = to};
    int32_t node = map->nodes.count + START;
    rn_roadmap_neighbours(map, to, &search.near_goal);
    if (!begin(&search, node, from))
        return (RnPath){0};
    while (map->heap.count && (node = rn_heap_pop(&map->heap)) != map->nodes.count + GOAL)
        leave(&search, node);
    *effort = rn_min(1, (double)search.reached / (map->nodes.count + 1));
    if (node != map->nodes.count + GOAL)
        return (RnPath){0};
    RnPath path = {0};
    RnWaypoint *first = map->points + map->room;
    for (; node != RN_NONE; node = map->visits[node].from, path.count++) {
        const RnRoadmapVisit *visit = &map->visits[node];
        *--first = waypoint_of(map, visit->from, node, visit->place, visit->passage, &path.one_way);
    }
    path.points = first;
    return path;
}

/* The nodes of some sites, to be taken out best first. */
typedef struct Candidates {
    int32_t nodes[8 * RN_MOST_NEIGHBOURS];
    double ranks[8 * RN_MOST_NEIGHBOURS];
    int32_t count;
} Candidates;

/* They are ranked by their distance, and with `costs` by that too. */
static void list_candidates(Candidates *list, const RnRoadmap *map, RnPlace place,
                            const double *costs) {
    RnNeighbours near;
    rn_roadmap_neighbours(map, place, &near);
    list->count = 0;
    for (const int32_t *site = near.sites; site < near.sites + near.count; site++)
        for (int32_t node = map->first_nodes[*site]; node < map->first_nodes[*site + 1]; node++) {
            double rank =
                rn_places_apart(place, map->nodes.items[node].place) + (costs ? costs[node] : 0);
            if (!(rank < INFINITY))
                continue;
            list->nodes[list->count] = node;
            list->ranks[list->count++] = rank;
        }
}

static int32_t take_best(Candidates *list, double *rank) {
    int32_t best = 0;
    if (!list->count)
        return RN_NONE;
    for (int32_t i = 1; i < list->count; i++)
        best = list->ranks[i] < list->ranks[best] ? i : best;
    int32_t node = list->nodes[best];
    *rank = list->ranks[best];
    list->nodes[best] = list->nodes[--list->count];
    list->ranks[best] = list->ranks[list->count];
    return node;
}

int32_t rn_roadmap_anchor(const RnRoadmap *map, const RnOverlay *overlay, RnPlace place) {
    Candidates list;
    list_candidates(&list, map, place, NULL);
    double distance;
    for (int32_t node; (node = take_best(&list, &distance)) != RN_NONE;)
        if (rn_is_straight(overlay, &map->mover, map->nodes.items[node].place, place))
            return node;
    return RN_NONE;
}

static bool grow_tree(RnRoadmap *map, const RnOverlay *overlay, RnRoadmapTree *tree,
                      int32_t anchor) {
    RoadmapSearch search = {map, overlay, .backward = true};
    if (!begin(&search, anchor, map->nodes.items[anchor].place))
        return false;
    while (map->heap.count)
        leave(&search, rn_heap_pop(&map->heap));
    for (int32_t i = 0; i < map->nodes.count; i++) {
        bool visited = rn_is_marked(&map->visited, i);
        tree->costs[i] = visited ? map->visits[i].cost : INFINITY;
        tree->next[i] = visited ? map->visits[i].from : RN_NONE;
    }
    tree->anchor = anchor;
    return true;
}

/* The node from which a place is nearest to the tree's anchor, and how it gets to that node. */
static int32_t join_tree(RnRoadmap *map, const RnOverlay *overlay, const RnRoadmapTree *tree,
                         RnPlace from, RnPassage *passage) {
    Candidates list;
    list_candidates(&list, map, from, tree->costs);
    int32_t best = RN_NONE;
    double least = INFINITY;
    double cost;
    for (int32_t node; (node = take_best(&list, &cost)) != RN_NONE && cost < least;) {
        RnPlace place = map->nodes.items[node].place;
        RnPassage tried = rn_roadmap_try(map, from, place);
        if (tried.kind && cost + toll_of(map, tried) < least &&
            !rn_passage_obstacle(&overlay->obstacles, tried, from, place, 0)) {
            best = node;
            least = cost + toll_of(map, tried);
            *passage = tried;
        }
    }
    return best;
}

RnPath rn_roadmap_shared_path(RnRoadmap *map, const RnOverlay *overlay, int64_t door_changes,
                              RnRoadmapTree *tree, int32_t anchor, RnPlace from, RnPlace to) {
    bool grown = tree->anchor == anchor && tree->door_changes == door_changes;
    if (!make_workspace(map, &overlay->obstacles) ||
        (!grown && !grow_tree(map, overlay, tree, anchor)))
        return (RnPath){0};
    tree->door_changes = door_changes;
    RnPassage passage;
    int32_t node = join_tree(map, overlay, tree, from, &passage);
    if (node == RN_NONE)
        return (RnPath){0};
    RnPath path = {map->points};
    map->points[path.count++] = rn_straight_to(from);
    for (int32_t last = map->nodes.count; node != RN_NONE; last = node, node = tree->next[node]) {
        passage = last < map->nodes.count ? rn_roadmap_passage(map, last, node) : passage;
        map->points[path.count++] =
            waypoint_of(map, last, node, map->nodes.items[node].place, passage, &path.one_way);
    }
    map->points[path.count++] = rn_straight_to(to);
    return path;
}

static void flood_to(RnRoadmap *map, const RnOverlay *overlay, int32_t from, int32_t to) {
    RnRoadmapFlood *flood = &map->flood;
    if (rn_is_marked(&flood->reached, to))
        return;
    RnPassage passage = rn_roadmap_passage(map, from, to);
    if (passage.kind &&
        !rn_passage_obstacle(&overlay->obstacles, passage, map->nodes.items[from].place,
                             map->nodes.items[to].place, 0))
        rn_mark(&flood->reached, flood->queue[flood->count++] = to);
}

bool rn_roadmap_connects(RnRoadmap *map, const RnOverlay *overlay, int64_t door_changes,
                         int32_t from, int32_t to) {
    RnRoadmapFlood *flood = &map->flood;
    if (flood->anchor != from || flood->door_changes != door_changes) {
        *flood = (RnRoadmapFlood){from, door_changes, flood->reached, flood->queue, 0, 1};
        rn_marks_clear(&flood->reached);
        rn_mark(&flood->reached, flood->queue[0] = from);
    }
    while (!rn_is_marked(&flood->reached, to) && flood->next < flood->count) {
        int32_t node = flood->queue[flood->next++];
        const RnRoadmapNode *own = &map->nodes.items[node];
        for (int32_t i = map->first_links[own->site]; i < map->first_links[own->site + 1]; i++)
            for (int32_t k = map->first_nodes[map->links[i]];
                 k < map->first_nodes[map->links[i] + 1]; k++)
                flood_to(map, overlay, node, k);
        if (own->partner != RN_NONE)
            flood_to(map, overlay, node, own->partner);
    }
    return rn_is_marked(&flood->reached, to);
}
