/* The grid of a side view, which is found by playing.
 *
 * Short manoeuvres are tried with the rule that moves the played intruder. */
#include "analysis/ledges.h"

enum {
    LONGEST_MOVE = 20 * RONDA_TICKS_PER_SECOND, /* Besides the time that a cell takes. */
    FAR = 1 << 20,                              /* Columns: as far as it gets before it lands. */
};

/* Jumps end at these shares of the way that the longest goes on level ground. */
static const double jump_shares[] = {0.2, 0.45, 0.7};

/* What a player does to get from one spot to another. */
typedef struct Manoeuvre {
    int32_t columns; /* Where it steers to, from the spot. */
    int32_t rows;
    bool jumps;
    bool rises_first; /* It does not steer before the top of its jump. */
    bool crosses;
} Manoeuvre;

/* What is left of a move that has passed into a goal. */
typedef struct RestOfMove {
    int32_t from;
    int32_t to;
    RondaPoint *points;
    int32_t ticks;
} RestOfMove;

typedef struct Exploring {
    GridDraft *draft;
    const Site *site;
    const Lattice *lattice;
    double hair;
    RN_ARRAY(RondaPoint) points; /* Of the move in hand. */
    RnIntruderState state;       /* At the last of them. */
    bool flew;
    int32_t crouched; /* What is added to a spot, once it is the turn of the crouched ones. */
    RN_ARRAY(RestOfMove) remainders;
    int32_t next_remainder;
} Exploring;

/* The line of the lattice that is so many from a place, one way or the other. */
static double line_from(double place, double anchor, double cell, int32_t count) {
    double line = (place - anchor) / cell;
    double behind = count > 0 ? floor(line + 1e-6) : ceil(line - 1e-6);
    return count ? anchor + (behind + count) * cell : place;
}

static RondaVector lines_from(const Lattice *lattice, RondaVector place, int32_t columns,
                              int32_t rows) {
    return (RondaVector){line_from(place.x, lattice->anchor.x, lattice->cell, columns),
                         line_from(place.y, lattice->anchor.y, lattice->cell, rows)};
}

static bool is_borne(const Exploring *exploring, RnPlace place) {
    return rn_side_bears(exploring->site->scene, &exploring->site->walker.mover, place);
}

/* Of full speed, to go that far in one tick. */
static double effort(const Exploring *exploring, double distance) {
    const RnIntruder *walker = &exploring->site->walker;
    if (fabs(distance) <= exploring->hair)
        return 0;
    return rn_clamp(distance / (exploring->crouched ? walker->crouch_stride : walker->stride), -1,
                    1);
}

/* Plays until it is at rest. Once it has landed it goes on to the next column, and on a ladder or
 * in water down to the next row. False if it falls out of the level, or never comes to rest. */
static bool steer(Exploring *exploring, RondaVector target, Manoeuvre manoeuvre) {
    const RnIntruder *walker = &exploring->site->walker;
    double longest =
        LONGEST_MOVE + rn_min(2 * exploring->lattice->cell / walker->crouch_stride, FAR);
    bool climbs = manoeuvre.rows;
    for (int32_t tick = 0; tick < longest; tick++) {
        RnIntruderState before = exploring->state;
        RondaVector way = rn_subtract(target, before.place.position);
        bool waits = manoeuvre.rises_first && (!tick || before.fall < 0);
        RondaControls controls = {
            .way = {waits ? 0 : effort(exploring, way.x), climbs ? effort(exploring, way.y) : 0},
            .crouch = exploring->crouched,
            .jump = manoeuvre.jumps && !tick,
            .cross = manoeuvre.crosses && !tick};
        RnIntruderState now = rn_intruder_step(walker, before, controls);
        bool flew = before.airborne || before.crossing || (manoeuvre.crosses && !tick);
        bool flies = now.airborne || now.crossing;
        if (now.lost || !rn_box_holds(exploring->site->bounds, now.place.position))
            return false;
        if (!flew && !flies && rn_places_apart(before.place, now.place) <= exploring->hair)
            return true;
        array_push(&exploring->points, rn_point_of(now.place));
        exploring->state = now;
        exploring->flew |= flies;
        if (flew && !flies) {
            int32_t onward = manoeuvre.columns < 0 ? -1 : 1;
            RondaVector behind =
                rn_place_moved(now.place, -onward * exploring->lattice->cell / 1000,
                               -exploring->lattice->cell / 1000)
                    .position;
            target = lines_from(exploring->lattice, behind, onward, 1);
            climbs = is_borne(exploring, now.place) && !manoeuvre.crosses;
        }
    }
    return false;
}

/* The spot that it has come to rest on. It takes one that is close by if it can step there, so that
 * there are few. RN_NONE if it cannot. */
static int32_t settle(Exploring *exploring) {
    GridDraft *draft = exploring->draft;
    RnPlace place = exploring->state.place;
    int32_t near = draft_nearest_loose(draft, place, exploring->lattice->cell / 4);
    if (near == RN_NONE)
        return exploring->crouched ? RN_NONE : draft_add_loose(draft, place);
    RnPlace known = draft->places.items[near];
    if (rn_places_apart(known, place) > exploring->hair &&
        !steer(exploring, known.position, (Manoeuvre){.rows = is_borne(exploring, known)}))
        return RN_NONE;
    return rn_places_apart(known, exploring->state.place) <= exploring->hair ? near : RN_NONE;
}

/* The first tick before the last on which a move enters a goal that it does not end in, or 0. */
static int32_t passes_goal(const Site *site, RnSymbol layer, const RondaPoint *points,
                           int32_t ticks) {
    int32_t first = ticks;
    for (const Goal *goal = site->goals; goal < site->goals + site->goal_count; goal++) {
        if (goal->leg == RN_NONE ||
            goal_holds(site, goal, (Figure){rn_place_at(points[0], layer)}) ||
            goal_holds(site, goal, (Figure){rn_place_at(points[ticks], layer)}))
            continue;
        for (int32_t i = 1; i < first; i++)
            if (goal_holds(site, goal, (Figure){rn_place_at(points[i], layer)}))
                first = i;
    }
    return first % ticks;
}

/* A goal that is only passed through gets a fleeting spot, from which the move goes on. */
static void add_move(Exploring *exploring, RnSymbol layer, int32_t to, const RondaPoint *points,
                     int32_t ticks) {
    int32_t passed = exploring->crouched ? 0 : passes_goal(exploring->site, layer, points, ticks);
    if (passed) {
        RestOfMove rest = {draft_add_fleeting(exploring->draft, rn_place_at(points[passed], layer)),
                           to, .ticks = ticks - passed};
        rest.points = g_memdup2(points + passed, (size_t)(rest.ticks + 1) * sizeof *points);
        array_push(&exploring->remainders, rest);
        to = rest.from;
    }
    draft_add_trail(exploring->draft, to, points, passed ? passed : ticks);
}

/* Returns whether it left the ground. A jump ends with a tick of rest, so that a route walks
 * wherever that is as quick. */
static bool try_manoeuvre(Exploring *exploring, int32_t from, Manoeuvre manoeuvre) {
    RnPlace place = exploring->draft->places.items[from];
    exploring->state = (RnIntruderState){place};
    exploring->flew = false;
    exploring->points.count = 0;
    array_push(&exploring->points, rn_point_of(place));
    RondaVector target =
        lines_from(exploring->lattice, place.position, manoeuvre.columns, manoeuvre.rows);
    int32_t to = steer(exploring, target, manoeuvre) ? settle(exploring) : RN_NONE;
    if (to == RN_NONE || exploring->points.count == 1)
        return exploring->flew;
    if (manoeuvre.jumps)
        array_push(&exploring->points, rn_point_of(exploring->state.place));
    int32_t ticks = exploring->points.count - 1;
    if (to != from || manoeuvre.jumps)
        add_move(exploring, place.layer, to + exploring->crouched, exploring->points.items, ticks);
    return exploring->flew;
}

static bool is_submerged(const Exploring *exploring, RnPlace place) {
    double cell = exploring->lattice->cell;
    return is_borne(exploring, rn_place_moved(place, 0, -cell)) &&
           is_borne(exploring, rn_place_moved(place, -cell, 0)) &&
           is_borne(exploring, rn_place_moved(place, cell, 0));
}

static void try_jumps(Exploring *exploring, int32_t spot, int32_t way) {
    const Site *site = exploring->site;
    double seconds = sqrt(8 * site->walker.mover.jump_height / site->scene->gravity);
    double longest = rn_min(seconds * site->speed / exploring->lattice->cell, FAR);
    for (int32_t i = 0, last = 0; i < RN_COUNT(jump_shares); i++) {
        int32_t columns = (int32_t)round(longest * jump_shares[i]);
        if (columns > last)
            try_manoeuvre(exploring, spot, (Manoeuvre){way * columns, .jumps = true});
        last = columns;
    }
    try_manoeuvre(exploring, spot, (Manoeuvre){way * FAR, .jumps = true});
    try_manoeuvre(exploring, spot, (Manoeuvre){way * FAR, .jumps = true, .rises_first = true});
}

static void explore(Exploring *exploring, int32_t spot) {
    const RnIntruder *walker = &exploring->site->walker;
    RnPlace place = exploring->draft->places.items[spot];
    bool jumps = walker->mover.jump_height > 0 && !is_submerged(exploring, place);
    int32_t through =
        (int32_t)rn_min(ceil(walker->mover.radius / exploring->lattice->cell) + 1, FAR);
    try_manoeuvre(exploring, spot, (Manoeuvre){.rows = -1});
    try_manoeuvre(exploring, spot, (Manoeuvre){.rows = 1});
    if (!is_borne(exploring, place)) /* Through a platform, or onto a ladder from its top. */
        try_manoeuvre(exploring, spot, (Manoeuvre){.rows = through});
    for (int32_t way = -1; way <= 1; way += 2) {
        if (try_manoeuvre(exploring, spot, (Manoeuvre){way}))
            try_manoeuvre(exploring, spot, (Manoeuvre){way * FAR});
        if (jumps)
            try_jumps(exploring, spot, way);
    }
    if (jumps)
        try_manoeuvre(exploring, spot, (Manoeuvre){.jumps = true});
    RnPlace landing;
    if (exploring->site->gap_count && rn_find_crossing(walker, place, &landing))
        try_manoeuvre(exploring, spot, (Manoeuvre){.crosses = true});
}

static void explore_all(Exploring *exploring) {
    GridDraft *draft = exploring->draft;
    while (draft->first_move.count < draft->places.count && !job_stopped(draft->job)) {
        int32_t spot = draft->first_move.count;
        draft_begin_moves(draft);
        if (exploring->next_remainder < exploring->remainders.count &&
            exploring->remainders.items[exploring->next_remainder].from == spot) {
            RestOfMove rest = exploring->remainders.items[exploring->next_remainder++];
            add_move(exploring, draft->places.items[spot].layer, rest.to, rest.points, rest.ticks);
        } else if (spot >= draft->grid->first_loose) {
            explore(exploring, spot);
            draft_add_stance_change(draft);
        }
    }
}

static void explore_patrols(Exploring *exploring) {
    const Site *site = exploring->site;
    for (const RnNode *node = site->graph.nodes; node < site->graph.nodes + site->graph.node_count;
         node++) {
        RnPlace place = {node->position, node->layer};
        if (node->reached && site_has_layer(site, node->layer) &&
            rn_side_settle(site->scene, &site->walker.mover, &place) &&
            draft_nearest_loose(exploring->draft, place, exploring->lattice->cell) == RN_NONE) {
            draft_add_loose(exploring->draft, place);
            explore_all(exploring);
        }
    }
}

/* Crouched, it only goes from one spot to the next. */
static void explore_crouched(Exploring *exploring) {
    GridDraft *draft = exploring->draft;
    const Grid *grid = draft->grid;
    exploring->crouched = grid->upright_count;
    for (int32_t spot = 0; spot < grid->upright_count && !job_stopped(draft->job); spot++) {
        draft_begin_moves(draft);
        if (spot < grid->first_loose || grid->fleeting[spot])
            continue;
        for (int32_t way = -1; way <= 1; way += 2) {
            try_manoeuvre(exploring, spot, (Manoeuvre){.rows = way});
            try_manoeuvre(exploring, spot, (Manoeuvre){way});
        }
        draft_add_stance_change(draft);
    }
}

void ledges_lay(GridDraft *draft) {
    const Site *site = draft->site;
    Exploring exploring = {draft, site, &draft->grid->lattice, 1e-7 * site->scene->scale};
    for (int32_t i = 0; i < site->layer_count; i++)
        draft_add_tier(draft, site->layers[i], 0);
    if (site->intruder)
        draft->grid->start = draft_add_loose(draft, site->start);
    explore_all(&exploring);
    explore_patrols(&exploring);
    draft->grid->fleeting = g_new0(bool, 2 * draft->places.count + 1);
    for (int32_t i = 0; i < exploring.remainders.count; i++) {
        draft->grid->fleeting[exploring.remainders.items[i].from] = true;
        g_free(exploring.remainders.items[i].points);
    }
    if (draft_add_crouched(draft))
        explore_crouched(&exploring);
    g_free(exploring.remainders.items);
    g_free(exploring.points.items);
}
