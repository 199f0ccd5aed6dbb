/* The shortest way among a scene's own shapes, by A*.
 *
 * A string that is pulled taut turns only at pivots, and leaves each within a narrow wedge. So the
 * search looks down that wedge, further each time that A* comes back to it, until walls shade all
 * of it. It pays for the walls along the way, and not for the size of the level. */
#include "base/angle.h"
#include "base/hash.h"
#include "move/step.h"
#include "nav/link_planner.h"
#include "nav/pivots.h"
#include "nav/wedge.h"

enum {
    FAN_WEDGES = 8,    /* Round a place that may be left in any direction. */
    HEAD_START = 256,  /* Steps of the search, before one back from the goal begins. */
    LOOKUP_EFFORT = 8, /* Asking the index takes as long as looking at so many edges. */
    BACKWARD_PACE = 4, /* That takes one step for so many. */
};

static const double fan_spread = 0.41422; /* Over the tangent of half such a wedge. */
static const double slope_slack = 1e-5;

/* A wedge is first looked down for so many radii, or for this share of the link if that is more. */
static const double first_radii = 8;
static const double first_share = 1.0 / 512;

/* In radii. So near a pivot, a place may be inside its polygon, and any line from it counts. */
static const double close_by = 2;

typedef enum VisitRole {
    GOAL,
    START,
    GAP_ENTRY,
    GAP_EXIT,
    FAN,   /* One wedge from the start or an exit. */
    PIVOT, /* Passed in one of its two directions. */
} VisitRole;

typedef struct LinkVisit {
    VisitRole role;
    int64_t number; /* Among those of its role. */
    RnPlace place;
    RondaVector axis; /* Of the wedge that it is left in. */
    double spread;
    double length; /* Of the best way to it. */
    int32_t steps;
    int32_t from;
    double depth; /* That the wedge has been looked down to. */
} LinkVisit;

typedef struct LinkSearch {
    RnLinkPlanner *planner;
    const RnScene *scene;
    const RnMover *mover;
    double lift;
    bool backward;
    RnBox bounds;
    double first_look;
    RN_ARRAY(LinkVisit) visits; /* The goal is the first. */
    RnArena arena;              /* Of these two, which are made anew as they fill. */
    int32_t *table;             /* Visits by role and number, plus one. */
    RnHeap heap;
    int32_t room;
} LinkSearch;

static int32_t *slot_of(const LinkSearch *search, const LinkVisit *like) {
    uint32_t mask = 2 * (uint32_t)search->room - 1;
    for (uint32_t i = (uint32_t)rn_hash_word(like->role, (uint64_t)like->number);; i++) {
        int32_t *slot = &search->table[i & mask];
        const LinkVisit *visit = *slot ? &search->visits.items[*slot - 1] : NULL;
        if (!visit || (visit->role == like->role && visit->number == like->number))
            return slot;
    }
}

static bool grow(LinkSearch *search) {
    int32_t room = search->room ? 4 * search->room : 64;
    RnHeap heap = {rn_new(&search->arena, RnHeapEntry, room), rn_new(&search->arena, int32_t, room),
                   search->heap.count};
    int32_t *table = rn_new(&search->arena, int32_t, 2 * (size_t)room);
    if (search->arena.failed || !rn_reserve(&search->arena.allocator, &search->visits, room)) {
        search->planner->arena.failed = true;
        return false;
    }
    search->table = table;
    search->room = room;
    for (int32_t i = 0; i < search->visits.count; i++) {
        heap.entries[i] = search->heap.entries[i];
        heap.slots[i] = search->heap.slots[i];
        *slot_of(search, &search->visits.items[i]) = i + 1;
    }
    search->heap = heap;
    return true;
}

static int32_t add_visit(LinkSearch *search, LinkVisit visit) {
    if (search->visits.count == search->room && !grow(search))
        return RN_NONE;
    search->visits.items[search->visits.count] = visit;
    search->heap.slots[search->visits.count] = RN_NONE;
    *slot_of(search, &visit) = ++search->visits.count;
    return search->visits.count - 1;
}

/* Whether a shape stops the mover wherever it meets it. */
static bool is_sheer(const LinkSearch *search, const RnWall *shape) {
    const RnMover *mover = search->mover;
    if (rn_is_aloft(mover, search->scene))
        return isinf(shape->top) && isinf(shape->bottom);
    return search->scene->side || isinf(shape->top) || (mover->moves == RN_WALKS && !mover->climbs);
}

static bool is_clear(LinkSearch *search, RnPlace from, RnPlace to) {
    double radius = search->mover->radius;
    bool doubtful = from.z != to.z;
    search->planner->effort_left -= LOOKUP_EFFORT;
    RnEdgeSearch edges;
    rn_search_edges(&edges, search->scene, search->mover, NULL, from, to.position, radius);
    for (RnNearEdge near; rn_next_edge(&edges, &near); search->planner->effort_left--) {
        RondaVector point;
        if (!rn_line_grazes((RnSegment){from.position, to.position}, near.edge->segment, radius,
                            search->scene->scale, &point))
            continue;
        if (is_sheer(search, near.shape))
            return false;
        doubtful = true;
    }
    return !doubtful ||
           !rn_first_obstruction(search->scene, search->mover, from, to, radius, NULL).shape;
}

/* Of ways that are as long, the one with fewer steps wins, and then places decide. So the order in
 * which they are found does not matter. */
static bool improves(const LinkSearch *search, const LinkVisit *offered, const LinkVisit *known) {
    const LinkVisit *visits = search->visits.items;
    if (offered->length != known->length)
        return offered->length < known->length;
    if (offered->steps != known->steps)
        return offered->steps < known->steps;
    return rn_precedes(visits[offered->from].place.position, visits[known->from].place.position);
}

static bool may_be_shortest(const LinkSearch *search, double length) {
    return length <= search->visits.items[0].length * (1 + 1e-9);
}

/* Goes on from a visit to another, if that gains anything. */
static void offer(LinkSearch *search, int32_t from, LinkVisit next) {
    const LinkVisit *before = &search->visits.items[from];
    next.length = before->length + rn_distance(before->place.position, next.place.position);
    next.steps = before->steps + 1;
    next.from = from;
    double whole =
        next.length + rn_distance(next.place.position, search->visits.items[0].place.position);
    int32_t index = *slot_of(search, &next) - 1;
    if (!may_be_shortest(search, whole) || !rn_box_holds(search->bounds, next.place.position) ||
        (index != RN_NONE && !improves(search, &next, &search->visits.items[index])) ||
        (next.role != GAP_EXIT && next.role != FAN && !is_clear(search, before->place, next.place)))
        return;
    if (index == RN_NONE)
        index = add_visit(search, next);
    else
        search->visits.items[index] = next;
    if (index > 0)
        rn_heap_offer(&search->heap, index, whole);
}

static RnPlace footing(const LinkSearch *search, RondaVector position, RnSymbol layer) {
    RnPlace place = {position, layer, search->lift};
    return rn_is_aloft(search->mover, search->scene)
               ? rn_footing_at(search->scene, search->mover, place)
               : (RnPlace){position, layer};
}

static bool find_gap_end(const LinkSearch *search, int64_t end, RnPlace *place) {
    RnPlace drawn = search->planner->gap_ends[end].place;
    *place = footing(search, drawn.position, drawn.layer);
    return rn_step_out(search->planner, search->mover, place);
}

/* The part of a wedge that is being looked at, or with no wedge all that is close by. */
typedef struct WedgeBand {
    const RnWedge *wedge;
    double near;
    double far;
    RnSegment middle; /* All of it is within `width` of this. */
    double width;
} WedgeBand;

static bool band_holds(const WedgeBand *band, RondaVector point) {
    return band->wedge ? rn_wedge_shows(band->wedge, point, band->near, band->far, 0)
                       : rn_distance(band->middle.from, point) <= band->width;
}

static void offer_ends(LinkSearch *search, int32_t from, const WedgeBand *band) {
    RnLinkPlanner *planner = search->planner;
    RnSymbol layer = search->visits.items[from].place.layer;
    RnPlace place = search->visits.items[0].place;
    if (place.layer == layer && band_holds(band, place.position))
        offer(search, from, (LinkVisit){GOAL, 0, place});
    if (!planner->gap_tree.count)
        return;
    RnBoxSearch gaps =
        rn_search_segment(&planner->gap_tree, band->middle,
                          band->width + 2 * rn_footing_reach(search->scene, search->mover->radius));
    rn_search_layer(&gaps, layer);
    for (int32_t i; (i = rn_search_next(&gaps)) != RN_NONE; planner->effort_left--)
        if (planner->gap_ends[i].place.layer == layer &&
            planner->gap_ends[i ^ search->backward].is_entry && find_gap_end(search, i, &place) &&
            band_holds(band, place.position))
            offer(search, from, (LinkVisit){GAP_ENTRY, i, place});
}

static void offer_pivot(LinkSearch *search, int32_t from, RnPivot pivot, int64_t number) {
    const LinkVisit before = search->visits.items[from];
    RondaVector step = rn_subtract(pivot.position, before.place.position);
    double along = rn_dot(step, pivot.tangent);
    double spread = pivot.spread + slope_slack;
    bool grazes = fabs(rn_cross(step, pivot.tangent)) <= spread * fabs(along);
    bool is_close = before.role == FAN && rn_length(step) <= close_by * search->mover->radius;
    for (int back = 0; back < 2; back++)
        if (is_close || (grazes && (along < 0) == back))
            offer(search, from,
                  (LinkVisit){PIVOT, 2 * number + back,
                              footing(search, pivot.position, before.place.layer),
                              rn_scale(pivot.tangent, back ? -1 : 1), spread});
}

static void offer_corners(LinkSearch *search, int32_t from, const WedgeBand *band,
                          RnNearEdge near) {
    bool water = near.shape->stops & RN_WATER;
    int32_t edge =
        (int32_t)(near.edge - (water ? search->scene->areas : search->scene->walls).edges);
    double radius = search->mover->radius;
    for (int at_end = 0; at_end < 2; at_end++) {
        RondaVector corner = at_end ? near.edge->segment.to : near.edge->segment.from;
        if (!rn_wedge_shows(band->wedge, corner, band->near, band->far, RN_PIVOT_REACH * radius))
            continue;
        RnPivot pivots[RN_MOST_PIVOTS];
        int count = rn_find_pivots(near, edge, at_end, radius, pivots);
        int64_t first = (4 * (int64_t)edge + 2 * (int64_t)water + at_end) * RN_MOST_PIVOTS;
        for (int i = 0; i < count; i++)
            if (band_holds(band, pivots[i].position))
                offer_pivot(search, from, pivots[i], first + i);
    }
}

/* Shades the wedge by what lies between two depths, and offers that unless it has been before. */
static void look_between(LinkSearch *search, int32_t from, RnWedge *wedge, double near,
                         double far) {
    const RnWedge open = *wedge;
    RnSegment start = rn_wedge_section(wedge, near);
    RnSegment end = rn_wedge_section(wedge, far);
    WedgeBand band = {&open,
                      near,
                      far,
                      {rn_mix(start.from, start.to, 0.5), rn_mix(end.from, end.to, 0.5)},
                      rn_distance(end.from, end.to) / 2};
    bool is_new = far > search->visits.items[from].depth;
    RnPlace place = {band.middle.from, search->visits.items[from].place.layer};
    if (is_new)
        offer_ends(search, from, &band);
    search->planner->effort_left -= LOOKUP_EFFORT;
    RnEdgeSearch edges;
    rn_search_edges(&edges, search->scene, search->mover, NULL, place, band.middle.to,
                    band.width + RN_PIVOT_REACH * search->mover->radius);
    for (RnNearEdge edge; rn_next_edge(&edges, &edge); search->planner->effort_left--) {
        if (is_new)
            offer_corners(search, from, &band, edge);
        if (is_sheer(search, edge.shape))
            rn_wedge_shade(wedge, edge.edge->segment, far, search->mover->radius);
    }
}

/* Looks further down a wedge, and puts it back with the least that a way beyond could measure. */
static void look(LinkSearch *search, int32_t index) {
    const LinkVisit visit = search->visits.items[index];
    RnWedge wedge = {visit.place.position, visit.axis, 1, {{-visit.spread, visit.spread}}};
    double depth = 0;
    double wanted = rn_max(4 * visit.depth, search->first_look);
    while (wedge.count && depth < wanted) {
        double far = rn_max(2 * depth, search->first_look);
        look_between(search, index, &wedge, depth, far);
        depth = far;
    }
    search->visits.items[index].depth = depth;
    if (!wedge.count)
        return;
    RnSegment beyond = rn_wedge_section(&wedge, depth);
    if (rn_boxes_meet(search->bounds, rn_box_of(beyond.from, beyond.to)))
        rn_heap_offer(&search->heap, index,
                      visit.length + rn_segment_distance(beyond, visit.place.position) +
                          rn_segment_distance(beyond, search->visits.items[0].place.position));
}

/* False once no visit is left that could lead to a way as short as the best. */
static bool step(LinkSearch *search) {
    if (!search->heap.count || !may_be_shortest(search, search->heap.entries[0].key))
        return false;
    int32_t index = rn_heap_pop(&search->heap);
    const LinkVisit visit = search->visits.items[index];
    RnPlace place = visit.place;
    search->planner->effort_left--;
    if (visit.role == GAP_ENTRY) {
        if (find_gap_end(search, visit.number ^ 1, &place))
            offer(search, index, (LinkVisit){GAP_EXIT, visit.number ^ 1, place});
        return true;
    }
    if (visit.role != FAN && visit.depth == 0)
        offer_ends(search, index,
                   &(WedgeBand){.middle = {place.position, place.position},
                                .width = close_by * search->mover->radius});
    if (visit.role == FAN || visit.role == PIVOT) {
        look(search, index);
        return true;
    }
    for (int i = 0; i < FAN_WEDGES; i++)
        offer(search, index,
              (LinkVisit){FAN, (int64_t)index * FAN_WEDGES + i, place,
                          rn_direction(360.0 * i / FAN_WEDGES), fan_spread});
    return true;
}

/* Bounds that the level does not state hold every pivot. */
static RnBox bounds_for(const RnScene *scene, const RnLinkQuery *query) {
    const double limit = RN_COORDINATE_LIMIT;
    RnBox box = rn_box_grow(scene->bounds, scene->bounded ? 0 : 4 * query->mover.radius);
    box = rn_box_union(box, rn_box_of(query->from.position, query->to.position));
    return rn_box_overlap(box, (RnBox){{-limit, -limit}, {limit, limit}});
}

static LinkSearch begin(RnLinkPlanner *planner, const RnLinkQuery *query, bool backward) {
    const RnScene *scene = planner->overlay.scene;
    double direct = rn_distance(query->from.position, query->to.position);
    LinkSearch search = {planner,
                         scene,
                         &query->mover,
                         query->lift,
                         backward,
                         bounds_for(scene, query),
                         rn_max(first_radii * query->mover.radius, first_share * direct),
                         .arena.allocator = planner->arena.allocator};
    LinkVisit goal = {GOAL, 0, backward ? query->from : query->to, .length = INFINITY};
    LinkVisit start = {START, 0, backward ? query->to : query->from, .from = RN_NONE};
    if (add_visit(&search, goal) != RN_NONE)
        rn_heap_offer(&search.heap, add_visit(&search, start), 0);
    return search;
}

static void end(LinkSearch *search) {
    rn_free(&search->arena.allocator, search->visits.items);
    rn_arena_free(&search->arena);
}

static bool has_arrived(const LinkSearch *search) {
    return search->visits.count && search->visits.items[0].length < INFINITY;
}

static void trace(const LinkSearch *search) {
    RnLinkPlanner *planner = search->planner;
    const LinkVisit *visits = search->visits.items;
    int32_t count = planner->points.count;
    for (int32_t i = 0; i != RN_NONE; i = visits[i].from)
        count += visits[i].role != FAN;
    if (!rn_reserve(&planner->arena.allocator, &planner->points, count)) {
        planner->arena.failed = true;
        return;
    }
    planner->points.count = count;
    for (int32_t i = 0; i != RN_NONE; i = visits[i].from) {
        RnWaypoint leap = {visits[i].place, {RN_JUMP}, (int32_t)(visits[i].number / 2)};
        if (visits[i].role != FAN)
            planner->points.items[--count] =
                visits[i].role == GAP_EXIT ? leap : rn_straight_to(visits[i].place);
    }
}

/* A search back from the goal finds at once that it is shut in, where the start has all the level
 * to try. */
RnLinkOutcome rn_search_link(RnLinkPlanner *planner, const RnLinkQuery *query) {
    int64_t stop_at =
        planner->effort_left > RN_LINK_EFFORT ? planner->effort_left - RN_LINK_EFFORT : 0;
    LinkSearch search = begin(planner, query, false);
    LinkSearch back = {0};
    bool going = true;
    for (int64_t i = 0; going && planner->effort_left > stop_at && !planner->arena.failed; i++) {
        if (i == HEAD_START)
            back = begin(planner, query, true);
        bool doubts = i >= HEAD_START && i % BACKWARD_PACE == 0 && !has_arrived(&search) &&
                      !has_arrived(&back);
        going = step(&search) && (!doubts || has_arrived(&search) || step(&back));
    }
    RnLinkOutcome outcome = going                  ? RN_LINK_TOO_HARD
                            : has_arrived(&search) ? RN_LINK_BENT
                                                   : RN_LINK_NO_PATH;
    if (outcome == RN_LINK_BENT)
        trace(&search);
    end(&search);
    end(&back);
    return outcome;
}
