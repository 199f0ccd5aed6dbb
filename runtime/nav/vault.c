/* Vaulting: a string pulled taut in the upright plane through a flyer and its goal. */
#include "nav/vault.h"

#include "move/step.h"

enum {
    MOST_PEGS = 64,
};

/* Points that the string must pass over: x is the share of the line, and y the height. To pass
 * under them instead, heights are negated. */
typedef struct Pegs {
    RondaVector items[MOST_PEGS];
    int count;
} Pegs;

static bool add_pegs(Pegs *pegs, const RnMover *mover, RnSegment line, RnSegment edge,
                     double height) {
    RondaVector along = rn_subtract(line.to, line.from);
    RondaVector side = rn_subtract(edge.to, edge.from);
    double square = rn_dot(along, along);
    double room = 1.02 * mover->radius / sqrt(square);
    double ends[] = {rn_dot(rn_subtract(edge.from, line.from), along) / square,
                     rn_dot(rn_subtract(edge.to, line.from), along) / square};
    double first = rn_min(ends[0], ends[1]) - room;
    double last = rn_max(ends[0], ends[1]) + room;
    double across = rn_cross(along, side);
    if (across != 0) { /* Near the edge's own line, however long that is. */
        double middle = rn_cross(rn_subtract(edge.from, line.from), side) / across;
        double half = 1.02 * mover->radius * rn_length(side) / fabs(across);
        first = rn_max(first, middle - half);
        last = rn_min(last, middle + half);
    }
    if (pegs->count + 2 >= MOST_PEGS)
        return false;
    pegs->items[pegs->count++] = (RondaVector){rn_clamp(first, 0, 1), height};
    pegs->items[pegs->count++] = (RondaVector){rn_clamp(last, 0, 1), height};
    return true;
}

static bool find_pegs(Pegs *pegs, const RnScene *scene, const RnMover *mover, RnPlace from,
                      RnPlace to, double up) {
    RnSegment line = {from.position, to.position};
    RnEdgeSearch search;
    rn_search_edges(&search, scene, mover, NULL, from, to.position, mover->radius);
    for (RnNearEdge near; rn_next_edge(&search, &near);) {
        const RnWall *wall = near.shape;
        RondaVector point;
        bool overhead = wall->bottom > rn_max(from.z, to.z) + mover->height;
        if (!rn_line_grazes(line, near.edge->segment, mover->radius, scene->scale, &point) ||
            (up > 0 ? overhead : isinf(wall->bottom) && isfinite(wall->top)))
            continue;
        double height = up > 0 ? rn_height_over(wall, mover) : -rn_height_under(wall, mover);
        if (isinf(height) || !add_pegs(pegs, mover, line, near.edge->segment, height))
            return false;
    }
    return true;
}

/* The peg that the string meets next: the steepest ahead, and of those the furthest. */
static RondaVector next_peg(const Pegs *pegs, RondaVector from, RondaVector end) {
    RondaVector next = end;
    for (const RondaVector *peg = pegs->items; peg < pegs->items + pegs->count; peg++) {
        RondaVector offset = rn_subtract(*peg, from);
        double turn = rn_cross(rn_subtract(next, from), offset);
        bool ahead = offset.x > 0 || (from.x == 0 && offset.x == 0 && offset.y > 0);
        if (ahead && (turn > 0 || (turn == 0 && (peg->x > next.x ||
                                                 (peg->x == 0 && peg->y > next.y && next.x == 0)))))
            next = *peg;
    }
    return next;
}

static RnPath pull_taut(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to,
                        double up, RnWaypoint *points) {
    Pegs pegs = {.count = 0};
    if (!find_pegs(&pegs, overlay->scene, mover, from, to, up))
        return (RnPath){0};
    RnPath path = {points, 1};
    points[0] = rn_straight_to(from);
    const RondaVector end = {1, up * to.z};
    for (RondaVector peg = {0, up * from.z}; !rn_same(peg, end); path.count++) {
        peg = next_peg(&pegs, peg, end);
        RnPlace last = points[path.count - 1].place;
        RnPlace place = peg.x == 1 ? to : rn_places_mix(from, to, peg.x);
        place.z = up * peg.y;
        if (path.count == RN_VAULT_POINTS || place.z < rn_ground_height(overlay->scene, place) ||
            !rn_is_straight(overlay, mover, last, place))
            return (RnPath){0};
        points[path.count] = rn_straight_to(place);
        path.length += rn_places_apart(last, place);
    }
    return path;
}

RnPath rn_vault(const RnOverlay *overlay, const RnMover *mover, RnPlace from, RnPlace to,
                RnWaypoint points[RN_VAULT_POINTS]) {
    if (from.layer != to.layer || rn_same(from.position, to.position))
        return (RnPath){0};
    RnPath over = pull_taut(overlay, mover, from, to, 1, points);
    bool has_roofs = overlay->scene->features & RN_ROOF;
    return over.count || !has_roofs ? over : pull_taut(overlay, mover, from, to, -1, points);
}
