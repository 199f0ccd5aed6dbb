/* Choosing where to throw something from, when, and to where, so as to draw a guard away. */
#include "analysis/throws.h"

#include "analysis/margin.h"
#include "analysis/quest.h"
#include "analysis/queue.h"
#include "base/angle.h"
#include "scene/noise.h"

enum {
    MOST_GUARDS = 3,
    MOST_STANDS = 3, /* For each guard: places to throw from; and for each of those, to throw to. */
    MOST_AIMS = 3,
    MOST_LOOKS = 64, /* Stands that are asked whether they have any aim. */
    BEARINGS = 16,
    GLANCE = RONDA_TICKS_PER_SECOND / 2, /* Between the moments that are considered. */
    PATIENCE = 60 * GLANCE,
    LEAST_REFUGE = 3 * RONDA_TICKS_PER_SECOND, /* A stand is safe for this long at some time. */
};

/* Of the noise's radius, from the guard. */
static const double aim_shares[] = {0.95, 0.6, 0.3};

typedef struct Aiming {
    Lookout *lookout;
    const Site *site;
    const Grid *grid;
    const GArray *so_far;
    const bool *reached;
    Quest quest;
    const int32_t *estimates;
    const Watch *watch;
    double range;
    double noise;
    GPtrArray *routes;
} Aiming;

/* One that stands in the way. */
typedef struct Mark {
    const Guard *guard;
    int32_t spot; /* The one that it guards: just out of reach, and nearest to the end. */
} Mark;

typedef struct Aim {
    RnPlace place;
    double worth;
} Aim;

/* The guard must hear it, and not see the thrower on turning to it. */
static bool is_sound_aim(const Aiming *aiming, const Guard *guard, Pose pose, Figure thrower,
                         RnPlace *place) {
    const Site *site = aiming->site;
    const RnOverlay *overlay = site_overlay(site, aiming->quest.open);
    if (!rn_come_to_rest(site->scene, &site->walker.mover, place) ||
        !rn_box_holds(site->bounds, place->position) ||
        rn_is_embedded(site->scene, &site->walker.mover, *place) ||
        rn_same(place->position, pose.position))
        return false;
    RnPlace landing = rn_above_ground(site->scene, *place, 0);
    RondaVector way = rn_subtract(place->position, pose.position);
    pose.direction = rn_scale(way, 1 / rn_length(way));
    return rn_can_throw(overlay, figure_feet(site, thrower), figure_height(site, thrower),
                        landing) &&
           rn_hears(overlay, pose_place(&pose), guard->eye_height, landing, aiming->noise) &&
           !guard_sees(guard, site, &pose, thrower, aiming->quest.open);
}

static int by_worth(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    double difference = ((const Aim *)b)->worth - ((const Aim *)a)->worth;
    return (difference > 0) - (difference < 0);
}

/* Those furthest from the thrower's way past the guard, and well apart. Returns their number. */
static int find_aims(const Aiming *aiming, Mark mark, int32_t tick, int32_t stand,
                     RnPlace chosen[MOST_AIMS]) {
    const Pose *pose = guard_pose(mark.guard, tick);
    Figure thrower = grid_figure(aiming->grid, stand);
    if (!pose->present || pose->layer != thrower.place.layer ||
        rn_distance(pose->position, thrower.place.position) > aiming->range + aiming->noise)
        return 0;
    RnSegment way = {thrower.place.position, aiming->grid->places[mark.spot].position};
    Aim aims[BEARINGS * RN_COUNT(aim_shares)];
    int count = 0;
    for (int i = 0; i < RN_COUNT(aims); i++) {
        RondaVector offset =
            rn_scale(rn_direction(360.0 * i / BEARINGS), aiming->noise * aim_shares[i / BEARINGS]);
        RnPlace place = rn_place_moved(pose_place(pose), offset.x, offset.y);
        if (is_sound_aim(aiming, mark.guard, *pose, thrower, &place))
            aims[count++] =
                (Aim){place, rn_segment_distance(way, place.position) + 1e-9 * i * aiming->noise};
    }
    g_qsort_with_data(aims, count, sizeof *aims, by_worth, NULL);
    int taken = 0;
    for (int i = 0; i < count && taken < MOST_AIMS; i++) {
        bool apart = true;
        for (int k = 0; k < taken; k++)
            apart &= rn_places_apart(chosen[k], aims[i].place) > aiming->noise / 2;
        if (apart)
            chosen[taken++] = aims[i].place;
    }
    return taken;
}

/* The first of some ticks on which there is any aim, or RN_NONE. */
static int32_t find_moment(const Aiming *aiming, Mark mark, int32_t stand, Window ticks) {
    RnPlace aims[MOST_AIMS];
    int32_t last = MIN(ticks.to, MIN(ticks.from + PATIENCE, aiming->lookout->ticks - 1));
    for (int32_t tick = ticks.from; tick <= last; tick += GLANCE) {
        bool as_before = tick > ticks.from && poses_equal(guard_pose(mark.guard, tick),
                                                          guard_pose(mark.guard, tick - GLANCE));
        if (!as_before && find_aims(aiming, mark, tick, stand, aims))
            return tick;
    }
    return RN_NONE;
}

/* Returns whether it adds any route. */
static bool propose_from(Aiming *aiming, Mark mark, int32_t stand) {
    int32_t now = aiming->so_far ? route_ticks(aiming->so_far) : 0;
    if (find_moment(aiming, mark, stand, (Window){now, NEVER}) == RN_NONE)
        return false;
    g_autofree bool *ends = g_new0(bool, aiming->grid->spot_count);
    ends[stand] = true;
    g_autoptr(GArray) way = search_errand(aiming->lookout, aiming->so_far, ends);
    const Watch *watch = way ? lookout_watch(aiming->lookout, route_end(way)->open) : NULL;
    if (!watch)
        return false;
    Window stay = watch->windows[watch_window_at(watch, stand, route_ticks(way))];
    int32_t tick = find_moment(aiming, mark, stand, (Window){route_ticks(way), stay.to - 1});
    RnPlace aims[MOST_AIMS];
    int count = tick == RN_NONE ? 0 : find_aims(aiming, mark, tick, stand, aims);
    for (int i = 0; i < count; i++) {
        GArray *route = g_array_copy(way);
        route_throw(route, tick + 1, aims[i], aiming->noise);
        g_ptr_array_add(aiming->routes, route);
    }
    return count;
}

static bool is_refuge(const Aiming *aiming, int32_t spot) {
    const Watch *watch = aiming->watch;
    const Grid *grid = aiming->grid;
    if (!aiming->reached[spot] || (grid->fleeting && grid->fleeting[spot]))
        return false;
    for (int32_t i = watch->first_window[spot]; i < watch->first_window[spot + 1]; i++)
        if (watch->windows[i].to - watch->windows[i].from >= LEAST_REFUGE)
            return true;
    return false;
}

/* From stands that are near to the guarded spot, and well apart. */
static void propose_for(Aiming *aiming, Mark mark) {
    const Grid *grid = aiming->grid;
    RnBox within = rn_box_grow(mark.guard->box, aiming->range + aiming->noise);
    Queue stands = {0};
    for (int32_t spot = 0; spot < grid->spot_count; spot++) {
        double cells =
            rn_places_apart(grid->places[spot], grid->places[mark.spot]) / grid->lattice.cell;
        if (is_refuge(aiming, spot) && rn_box_holds(within, grid->places[spot].position))
            queue_push(&stands, (Queued){(int64_t)cells * grid->spot_count + spot, spot});
    }
    RnPlace asked[MOST_LOOKS];
    bool served[MOST_LOOKS];
    for (int count = 0, found = 0; stands.count && count < MOST_LOOKS && found < MOST_STANDS;) {
        int32_t stand = queue_pop(&stands).item;
        bool apart = true;
        for (int i = 0; i < count; i++)
            apart &= rn_places_apart(asked[i], grid->places[stand]) >
                     aiming->range / (served[i] ? 3 : 8);
        if (!apart)
            continue;
        asked[count] = grid->places[stand];
        found += served[count++] = propose_from(aiming, mark, stand);
    }
    g_free(stands.items);
}

/* Those who watch what is just out of reach, the nearest to the end first. */
static Queue find_marks(const Aiming *aiming, const Sweep *sweeps) {
    const Grid *grid = aiming->grid;
    const Guards *guards = aiming->lookout->survey->guards;
    g_autofree bool *frontier = frontier_new(grid, aiming->reached);
    Queue marks = {0};
    for (int32_t i = 0; i < guards->hostile_count; i++) {
        int32_t best = RN_NONE;
        for (int32_t k = 0; guards->guards[i].hears && k < sweeps[i].sightings.count; k++) {
            int32_t spot = sweeps[i].sightings.items[k].spot;
            if (frontier[spot] &&
                (best == RN_NONE || aiming->estimates[spot] < aiming->estimates[best]))
                best = spot;
        }
        if (best != RN_NONE)
            queue_push(&marks,
                       (Queued){(int64_t)aiming->estimates[best] * guards->count + i, i, best});
    }
    return marks;
}

GPtrArray *throws_propose(Lookout *lookout, const GArray *so_far, const bool *reached) {
    Survey *survey = lookout->survey;
    const Site *site = survey->site;
    Quest quest = quest_after(site, so_far);
    Aiming aiming = {lookout,
                     site,
                     survey->grid,
                     so_far,
                     reached,
                     quest,
                     .estimates = estimates_for(survey->estimates, &quest),
                     .watch = lookout_watch(lookout, quest.open),
                     .range = rn_number(site->intruder, RN_THROW_RANGE),
                     .noise = rn_number(site->intruder, RN_THROW_NOISE),
                     .routes = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    const Sweep *sweeps = survey_sweeps(survey, quest.open);
    Queue marks =
        sweeps && aiming.watch && aiming.noise > 0 ? find_marks(&aiming, sweeps) : (Queue){0};
    for (int i = 0; i < MOST_GUARDS && marks.count; i++) {
        Queued next = queue_pop(&marks);
        propose_for(&aiming, (Mark){&survey->guards->guards[next.item], next.detail});
    }
    g_free(marks.items);
    return aiming.routes;
}
