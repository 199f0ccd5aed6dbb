/* Building a roadmap, and the passages between its nodes. */
#include "nav/roadmap.h"

#include "base/hash.h"
#include "move/step.h"
#include "nav/sites.h"

enum {
    DIRECTIONS = 8,
    MOST_HEIGHTS = 6,      /* At one site. */
    FEWEST_LOOKED_AT = 48, /* Sites, in choosing neighbours. */
    MOST_KNOWN = 1 << 20,
};

static int direction_of(RondaVector offset) {
    const double slant = 0.41421356; /* The tangent of half a direction. */
    int across = fabs(offset.x) <= slant * fabs(offset.y) ? 1 : offset.x < 0 ? 0 : 2;
    int down = fabs(offset.y) < slant * fabs(offset.x) ? 1 : offset.y <= 0 ? 0 : 2;
    int cell = 3 * down + across;
    return cell - (cell > 4);
}

typedef struct NearestSites {
    int32_t sites[RN_MOST_NEIGHBOURS / DIRECTIONS];
    double squares[RN_MOST_NEIGHBOURS / DIRECTIONS];
    int count;
} NearestSites;

static void keep_nearest(NearestSites *nearest, int room, int32_t site, double square) {
    if (nearest->count == room && square >= nearest->squares[room - 1])
        return;
    nearest->count += nearest->count < room;
    int i = nearest->count - 1;
    for (; i > 0 && nearest->squares[i - 1] > square; i--) {
        nearest->squares[i] = nearest->squares[i - 1];
        nearest->sites[i] = nearest->sites[i - 1];
    }
    nearest->squares[i] = square;
    nearest->sites[i] = site;
}

/* From the side, what is near may still be out of reach, so there it keeps more. */
void rn_roadmap_neighbours(const RnRoadmap *map, RnPlace place, RnNeighbours *neighbours) {
    NearestSites nearest[DIRECTIONS];
    int room = RN_MOST_NEIGHBOURS / DIRECTIONS - !map->scene->side;
    for (double reach = 4 / map->grid.cells_per_unit;; reach *= 2) {
        for (int i = 0; i < DIRECTIONS; i++)
            nearest[i].count = 0;
        RnBox box = rn_box_around(place.position, reach);
        RnGridSearch search = rn_grid_search(&map->grid, box);
        int looked_at = 0;
        for (const RnGridItem *site; (site = rn_grid_next(&search));) {
            RondaVector offset = rn_subtract(site->position, place.position);
            if (map->nodes.items[map->first_nodes[site->id]].place.layer != place.layer)
                continue;
            keep_nearest(&nearest[direction_of(offset)], room, site->id, rn_dot(offset, offset));
            looked_at++;
        }
        if (looked_at >= FEWEST_LOOKED_AT || !map->site_count ||
            (rn_box_holds(box, map->grid.box.least) && rn_box_holds(box, map->grid.box.most)))
            break;
    }
    neighbours->count = 0;
    for (int i = 0; i < DIRECTIONS; i++)
        for (int k = 0; k < nearest[i].count; k++)
            neighbours->sites[neighbours->count++] = nearest[i].sites[k];
}

RnPassage rn_roadmap_try(const RnRoadmap *map, RnPlace from, RnPlace to) {
    if (from.layer != to.layer)
        return (RnPassage){0};
    if (rn_is_grounded(&map->mover, map->scene))
        return rn_side_passage(map->scene, &map->mover, from, to);
    bool hindered =
        rn_first_obstruction(map->scene, &map->mover, from, to, map->mover.radius, NULL).shape;
    return (RnPassage){.kind = hindered ? RN_IMPASSABLE : RN_STRAIGHT};
}

/* A gap is taken on its designer's word. */
static RnPassage cross_gap(const RnRoadmap *map, RnPlace from, RnPlace to) {
    if (!map->scene->side)
        return (RnPassage){.kind = RN_JUMP};
    if (from.layer != to.layer)
        return (RnPassage){RN_LANE_CHANGE, map->scene->lane_ticks, 0};
    return rn_side_jump(map->scene, from, to, rn_side_usual_peak(&map->mover, from, to));
}

RnPassage rn_roadmap_passage(RnRoadmap *map, int32_t from, int32_t to) {
    const RnRoadmapNode *start = &map->nodes.items[from];
    uint64_t slot = rn_hash_word(0, (uint64_t)from << 32 | (uint32_t)to);
    RnKnownPassage *known = &map->known[slot & (map->known_count - 1)];
    if (known->from != from || known->to != to) {
        RnPlace end = map->nodes.items[to].place;
        *known = (RnKnownPassage){from, to, rn_roadmap_try(map, start->place, end)};
        if (known->passage.kind != RN_STRAIGHT && start->partner == to && start->gap != RN_NONE)
            known->passage = cross_gap(map, start->place, end);
    }
    return known->passage;
}

typedef struct Heights {
    double items[MOST_HEIGHTS];
    int count;
} Heights;

static void add_height(Heights *heights, double height) {
    for (int i = 0; i < heights->count; i++)
        if (heights->items[i] == height)
            return;
    if (isfinite(height) && heights->count < MOST_HEIGHTS)
        heights->items[heights->count++] = height;
}

/* Its altitude, over everything, and over and under what is beside the place. */
static Heights flying_heights(const RnRoadmap *map, RnPlace place, double highest) {
    const RnScene *scene = map->scene;
    const RnMover *mover = &map->mover;
    double ground = rn_ground_height(scene, place);
    Heights heights = {{rn_top_perch(scene, mover, place)}, 1};
    add_height(&heights, rn_max(highest, heights.items[0]));
    RnEdgeSearch search;
    rn_search_edges(&search, scene, mover, NULL, place, place.position, 2 * mover->radius);
    for (RnNearEdge near; rn_next_edge(&search, &near);) {
        if (rn_height_over(near.shape, mover) > heights.items[0] || near.shape->stops & RN_ROOF)
            add_height(&heights, rn_height_over(near.shape, mover));
        if (isfinite(near.shape->bottom) && rn_height_under(near.shape, mover) < heights.items[0])
            add_height(&heights, rn_max(ground, rn_height_under(near.shape, mover)));
    }
    return heights;
}

static bool add_node(RnRoadmap *map, RnPlace place) {
    return rn_push(&map->arena.allocator, &map->nodes,
                   (RnRoadmapNode){place, map->site_count, RN_NONE, RN_NONE});
}

static bool add_site(RnRoadmap *map, RnPlace place, double highest) {
    const RnOverlay walls_alone = {map->scene};
    int32_t first = map->nodes.count;
    Heights heights = rn_is_aloft(&map->mover, map->scene) ? flying_heights(map, place, highest)
                                                           : (Heights){.count = 1};
    for (int i = 0; i < heights.count; i++) {
        place.z = heights.items[i];
        bool held = !rn_is_grounded(&map->mover, map->scene) ||
                    rn_side_holds(map->scene, &map->mover, place);
        if (held && rn_has_room(&walls_alone, &map->mover, place) && !add_node(map, place))
            return false;
    }
    map->site_count += map->nodes.count > first;
    return true;
}

static bool repeats_another(const RnGrid *grid, const RnPlaces *places, int32_t i, double near) {
    RnGridSearch search = rn_grid_search(grid, rn_box_around(places->items[i].position, near));
    for (const RnGridItem *other; (other = rn_grid_next(&search));)
        if (other->id < i && places->items[other->id].layer == places->items[i].layer)
            return true;
    return false;
}

static bool add_sites(RnRoadmap *map, RnArena *scratch, const RnPlaces *places) {
    RnGridItem *items = rn_new(scratch, RnGridItem, places->count);
    RnGrid grid = rn_grid_new(scratch, places->count);
    if (scratch->failed)
        return false;
    for (int32_t i = 0; i < places->count; i++)
        items[i] = (RnGridItem){places->items[i].position, i};
    rn_grid_sort(&grid, items, places->count, 4 * map->mover.radius);
    double highest = -INFINITY;
    for (int32_t i = 0; i < map->scene->walls.wall_count; i++)
        if (isfinite(map->scene->walls.walls[i].top))
            highest = rn_max(highest, rn_height_over(&map->scene->walls.walls[i], &map->mover));
    for (int32_t i = 0; i < places->count; i++)
        if (!repeats_another(&grid, places, i, map->mover.radius / 256) &&
            !add_site(map, places->items[i], highest))
            return false;
    return true;
}

static bool add_gaps(RnRoadmap *map) {
    const RnOverlay walls_alone = {map->scene};
    int32_t number = -1;
    RN_EACH (gap, map->scene->level, RN_KIND_GAP) {
        const RnValue *line = rn_value(gap, RN_POINTS);
        RnPlace ends[] = {{line->points[0], rn_symbol(gap, RN_LAYER)},
                          {line->points[line->count - 1],
                           rn_symbol(gap, rn_value(gap, RN_TO_LAYER) ? RN_TO_LAYER : RN_LAYER)}};
        number++;
        bool usable = true;
        for (int i = 0; i < 2; i++)
            usable = usable && rn_come_to_rest(map->scene, &map->mover, &ends[i]) &&
                     rn_make_room(&walls_alone, &map->mover, &ends[i],
                                  rn_footing_reach(map->scene, map->mover.radius));
        for (int i = 0; usable && i < 2; i++, map->site_count++) {
            if (!add_node(map, ends[i]))
                return false;
            RnRoadmapNode *end = &map->nodes.items[map->nodes.count - 1];
            end->partner = map->nodes.count - 2 * i;
            end->gap = i && rn_flag(gap, RN_ONE_WAY) ? RN_NONE : number;
        }
    }
    return true;
}

static bool index_sites(RnRoadmap *map, RnArena *scratch) {
    map->first_nodes = rn_new(&map->arena, int32_t, map->site_count + 1);
    map->grid = rn_grid_new(&map->arena, map->site_count);
    RnGridItem *items = rn_new(scratch, RnGridItem, map->site_count);
    if (map->arena.failed || !items)
        return false;
    map->first_nodes[map->site_count] = map->nodes.count;
    for (int32_t i = map->nodes.count - 1; i >= 0; i--) {
        const RnRoadmapNode *node = &map->nodes.items[i];
        map->first_nodes[node->site] = i;
        items[node->site] = (RnGridItem){node->place.position, node->site};
    }
    rn_grid_sort(&map->grid, items, map->site_count,
                 rn_grid_fit(items, map->site_count, 16 * map->mover.radius));
    return true;
}

static bool lists(const RnNeighbours *neighbours, int32_t site) {
    for (int32_t i = 0; i < neighbours->count; i++)
        if (neighbours->sites[i] == site)
            return true;
    return false;
}

/* Two sites are linked if either has the other among its neighbours. A site is its own, which links
 * its heights. The first pass counts, and the second fills in from the end. */
static bool link_sites(RnRoadmap *map, RnArena *scratch) {
    RnNeighbours *near = rn_new_unset(scratch, RnNeighbours, map->site_count);
    int32_t *ends = map->first_links = rn_new(&map->arena, int32_t, map->site_count + 1);
    if (!near || !ends)
        return false;
    for (int32_t site = 0; site < map->site_count; site++)
        rn_roadmap_neighbours(map, map->nodes.items[map->first_nodes[site]].place, &near[site]);
    for (int pass = 0; pass < 2; pass++) {
        for (int32_t site = 0; site < map->site_count; site++)
            for (int32_t i = 0; i < near[site].count; i++) {
                int32_t other = near[site].sites[i];
                bool one_sided = !lists(&near[other], site);
                if (!pass) {
                    ends[site]++;
                    ends[other] += one_sided;
                    continue;
                }
                map->links[--ends[site]] = other;
                if (one_sided)
                    map->links[--ends[other]] = site;
            }
        for (int32_t site = 0; !pass && site < map->site_count; site++)
            ends[site + 1] += ends[site];
        if (!pass && !(map->links = rn_new_unset(&map->arena, int32_t, ends[map->site_count])))
            return false;
    }
    return true;
}

static bool reserve_memory(RnRoadmap *map) {
    RnArena *arena = &map->arena;
    int32_t count = map->nodes.count;
    for (map->known_count = 1024;
         map->known_count < MOST_KNOWN && map->known_count / 64 < (uint32_t)count;)
        map->known_count *= 2;
    map->known = rn_new(arena, RnKnownPassage, map->known_count);
    for (int i = 0; i < RN_SHARED_LIMIT; i++)
        map->trees[i] = (RnRoadmapTree){RN_NONE, 0, rn_new_unset(arena, double, count),
                                        rn_new_unset(arena, int32_t, count)};
    map->flood = (RnRoadmapFlood){RN_NONE,
                                  0,
                                  {rn_new(arena, uint32_t, count), 0, count},
                                  rn_new_unset(arena, int32_t, count)};
    return !arena->failed;
}

RnRoadmap *rn_roadmap_new(const RnScene *scene, const RnMover *mover,
                          const RondaAllocator *allocator) {
    RnArena arena = {.allocator = *allocator};
    RnRoadmap *map = rn_new(&arena, RnRoadmap, 1);
    if (!map)
        return NULL;
    *map = (RnRoadmap){arena, scene, *mover, scene->revision, .workspace.allocator = *allocator};
    RnArena scratch = {.allocator = *allocator};
    RnPlaces places = {0};
    bool built = rn_gather_sites(&places, allocator, scene, mover) &&
                 add_sites(map, &scratch, &places) && add_gaps(map) && index_sites(map, &scratch) &&
                 link_sites(map, &scratch) && reserve_memory(map);
    rn_free(allocator, places.items);
    rn_arena_free(&scratch);
    if (built)
        return map;
    rn_roadmap_free(map);
    return NULL;
}

void rn_roadmap_free(RnRoadmap *map) {
    if (!map)
        return;
    rn_free(&map->arena.allocator, map->nodes.items);
    rn_arena_free(&map->workspace);
    rn_arena_free(&map->arena);
}
