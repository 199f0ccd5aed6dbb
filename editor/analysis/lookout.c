/* What a search asks about guards: when a spot is safe, and whether a walk goes unseen.
 *
 * A place is unsafe on a tick if a guard sees it, or a body touches the intruder's there, from
 * the pose of that tick or of the one before. Routes keep clear of structures too. */
#include "analysis/lookout.h"

#include "analysis/exposure.h"
#include "base/hash.h"
#include "base/i18n.h"
#include "scene/noise.h"

enum {
    BLOCK = 8, /* Cells across. */
    VIEW_LIMIT = 256,
    LEAST_HUSH = 12, /* Ticks, before a move that is heard is tried again. */
    SCREENS = 16,    /* For each guard, by the second. */
    VERDICT_BITS = 17,
};

typedef struct View {
    DoorSet open;
    Sweep *sweeps;
} View;

typedef struct Shift {
    DoorSet open;
    Watch watch;
} Shift;

/* What is known of one move, with a bit for each of 64 departures in a row. */
typedef struct Verdicts {
    uint64_t key;
    DoorSet open;
    uint64_t known;
    uint64_t seen;
} Verdicts;

/* What earlier questions have shown, which the next are likely to repeat. */
typedef struct Recall {
    DoorSet telling;      /* The doors and lamps that may change a verdict. */
    Verdicts *verdicts;   /* A hash table that forgets; NULL where moves are cheap to try. */
    const GridMove *move; /* The last that was seen, by whom, and how far along. */
    const Guard *guard;
    int32_t elapsed;
    const RnEdge *screens[]; /* For each guard, a few edges that have hidden the intruder. */
} Recall;

/* Leaves out the doors that make no difference to any spot's safety, such as grilles. */
static DoorSet as_seen(const Site *site, DoorSet open) {
    DoorSet telling = site->lamps | site->swinging;
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        if (site->scene->doors.walls[i].stops & RN_STOPS_EYES)
            telling |= site->door_bits[i];
    return open & telling;
}

const Sweep *survey_sweeps(Survey *survey, DoorSet open) {
    open = as_seen(survey->site, open);
    double bytes = 0;
    for (int32_t i = 0; i < survey->views.count; i++) {
        const View *view = &survey->views.items[i];
        if (view->open == open)
            return view->sweeps;
        for (int32_t k = 0; k < survey->guards->count; k++)
            bytes += (double)view->sweeps[k].sightings.capacity * sizeof(Sighting);
    }
    if (survey->views.count == VIEW_LIMIT)
        job_refuse(survey->job,
                   _("The intruder can leave the doors in more than %d states, which is more than "
                     "the analysis takes. Putting the goals in order may help."),
                   VIEW_LIMIT);
    if (bytes > ANALYSIS_MEMORY)
        job_refuse_cell(survey->job, survey->grid->lattice.cell, 4 * bytes);
    if (job_stopped(survey->job))
        return NULL;
    Sweep *sweeps =
        sweeps_new(survey->guards, survey->grid, open, survey->cache, survey->glances, survey->job);
    if (sweeps)
        array_push(&survey->views, (View){open, sweeps});
    return sweeps;
}

void survey_clear(Survey *survey) {
    for (int32_t i = 0; i < survey->views.count; i++)
        sweeps_free(survey->views.items[i].sweeps, survey->guards->count);
    g_free(survey->views.items);
}

static int32_t block_of(const Lattice *lattice, int32_t column, int32_t row) {
    return row / BLOCK * (lattice->columns / BLOCK + 1) + column / BLOCK;
}

/* The last block is for moves that go far, and lists everyone. */
static int32_t last_block(const Lattice *lattice) {
    return block_of(lattice, lattice->columns, lattice->rows) + 1;
}

Lookout lookout_new(Survey *survey, int32_t ticks) {
    const Lattice *lattice = &survey->grid->lattice;
    Lookout lookout = {survey, ticks};
    lookout.recall =
        g_malloc0(sizeof(Recall) + sizeof(RnEdge *) * SCREENS * (size_t)survey->guards->count);
    lookout.recall->telling =
        survey->site->loudest_step > 0 ? ~(DoorSet)0 : as_seen(survey->site, ~(DoorSet)0);
    if (survey->grid->exposures)
        lookout.recall->verdicts = g_new0(Verdicts, 1 << VERDICT_BITS);
    lookout.nearby = g_malloc0_n((size_t)last_block(lattice) + 1, sizeof *lookout.nearby);
    for (int32_t i = 0; i < survey->guards->count; i++) {
        const Guard *guard = &survey->guards->guards[i];
        CellRange range = lattice_range(lattice, rn_box_grow(guard->box, 3 * lattice->cell));
        for (int32_t y = range.first_row / BLOCK * BLOCK; y < range.end_row; y += BLOCK)
            for (int32_t x = range.first_column / BLOCK * BLOCK; x < range.end_column; x += BLOCK)
                array_push(&lookout.nearby[block_of(lattice, x, y)], guard);
        array_push(&lookout.nearby[last_block(lattice)], guard);
    }
    return lookout;
}

void lookout_clear(Lookout *lookout) {
    for (int32_t i = 0; i < lookout->shifts.count; i++) {
        watch_clear(&lookout->shifts.items[i]->watch);
        g_free(lookout->shifts.items[i]);
    }
    for (int32_t i = 0; i <= last_block(&lookout->survey->grid->lattice); i++)
        g_free(lookout->nearby[i].items);
    g_free(lookout->nearby);
    g_free(lookout->recall->verdicts);
    g_free(lookout->recall);
    g_free(lookout->shifts.items);
}

const Watch *lookout_watch(Lookout *lookout, DoorSet open) {
    Survey *survey = lookout->survey;
    open = as_seen(survey->site, open);
    bool anyone = lookout->nearby[last_block(&survey->grid->lattice)].count;
    if (job_stopped(survey->job))
        return NULL;
    for (int32_t i = 0; i < lookout->shifts.count; i++)
        if (lookout->shifts.items[i]->open == open || !anyone)
            return &lookout->shifts.items[i]->watch;
    const Sweep *sweeps = anyone ? survey_sweeps(survey, open) : NULL;
    if (anyone && !sweeps)
        return NULL;
    Shift *shift = g_new0(Shift, 1);
    shift->open = open;
    array_push(&lookout->shifts, shift);
    bool built = watch_build(&shift->watch, survey->grid, sweeps,
                             anyone ? survey->guards->count : 0, lookout->ticks, survey->job);
    return built ? &shift->watch : NULL;
}

/* Each pose looks at two places: where the intruder is on its own tick, and on the next.
 * Returns how far along the walk it is caught, or 0. */
static int32_t guard_sees_walk(const Lookout *lookout, const Guard *guard, const GridWalk *walk,
                               Exposure exposure, int32_t departure, DoorSet open) {
    const Guards *guards = lookout->survey->guards;
    const Site *site = guards->site;
    const RnEdge **screen = &lookout->recall->screens[(guard - guards->guards) * SCREENS +
                                                      departure / RONDA_TICKS_PER_SECOND % SCREENS];
    double stride = walk->trail ? walk->trail->stride : site->walker.stride;
    for (int32_t i = 0; i < walk->ticks;) {
        const Pose *pose = guard_pose(guard, departure + i);
        RnPlace here = walk->from.place;
        here.position = i ? walk_position(walk, i) : here.position;
        int32_t blind = guard_blind_ticks(guard, site, pose, here, stride, exposure, screen);
        if (blind > 1) {
            i += blind - 1;
            continue;
        }
        DoorSet doors = open | guards_swung(guards, departure + i);
        if (i > 0 && !blind && guard_catches(guard, site, pose, walk_figure(site, walk, i), doors))
            return i;
        /* Its last step may be heard, or be seen by the lamp or through the door that it works. */
        if ((++i < walk->ticks || guard->earshot > 0 || site->trigger_count) &&
            guard_catches(guard, site, pose, walk_figure(site, walk, i), doors))
            return i;
    }
    if (guard->earshot == 0)
        return 0;
    int32_t arrival = departure + walk->ticks; /* The windows of spots know nothing of hearing. */
    const Pose *last = guard_pose(guard, arrival);
    bool is_heard = rn_distance(last->position, walk->to.place.position) <= exposure.noise &&
                    guard_hears(guard, site, last, walk_figure(site, walk, walk->ticks),
                                open | guards_swung(guards, arrival));
    return is_heard ? walk->ticks : 0;
}

/* Those who may see a move from a spot. */
static GuardList guards_near(const Lookout *lookout, int32_t from, const GridMove *move) {
    const Grid *grid = lookout->survey->grid;
    const Lattice *lattice = &grid->lattice;
    int32_t cell =
        from < grid->cell_count ? from : lattice_cell(lattice, grid->places[from].position);
    if (grid_trail(grid, move) || cell == RN_NONE)
        return lookout->nearby[last_block(lattice)];
    return lookout->nearby[block_of(lattice, cell % lattice->columns, cell / lattice->columns)];
}

static Exposure exposure_of_move(const Survey *survey, const GridMove *move, const GridWalk *walk) {
    if (!survey->grid->exposures)
        return (Exposure){.light = 1};
    Exposure *exposure = &survey->grid->exposures[move - survey->grid->moves];
    if (!exposure->known)
        *exposure = exposure_of_walk(survey->site, walk);
    return *exposure;
}

int32_t lookout_hush(const Lookout *lookout, int32_t from, const GridMove *move, int32_t departure,
                     DoorSet open) {
    const Guards *guards = lookout->survey->guards;
    const Site *site = guards->site;
    GuardList nearby = site->loudest_step > 0 ? guards_near(lookout, from, move) : (GuardList){0};
    if (!nearby.count)
        return 0;
    GridWalk walk = grid_walk(lookout->survey->grid, from, move);
    double noise = exposure_of_move(lookout->survey, move, &walk).noise;
    int32_t tick = departure + walk.ticks - 1;
    for (int32_t i = 0; i < nearby.count; i++) {
        const Guard *guard = nearby.items[i];
        const Pose *pose = guard_pose(guard, tick);
        double distance = rn_distance(pose->position, walk.to.place.position);
        if (guard->earshot == 0 || distance > noise)
            continue;
        Figure figure = walk_figure(site, &walk, walk.ticks);
        if (!guard_hears(guard, site, pose, figure, open | guards_swung(guards, tick)))
            continue;
        double radius =
            rn_footstep_radius(site->scene, figure_feet(site, figure), figure_height(site, figure),
                               figure.speed, figure.crouched);
        double way_out = radius * (1 - site->scene->muffling) - distance;
        bool stays = guard->period == 1 && guard->lead == 0 && !guards->swung;
        return stays
                   ? PERIOD_LIMIT
                   : (int32_t)rn_clamp(way_out / (guard->stride + 1e-9), LEAST_HUSH, PERIOD_LIMIT);
    }
    return 0;
}

/* A move that was seen is tried again a little later, and mostly fails in the same way. */
static bool is_seen_again(const Lookout *lookout, const GridWalk *walk, int32_t departure,
                          DoorSet open) {
    const Guards *guards = lookout->survey->guards;
    const Recall *recall = lookout->recall;
    int32_t tick = departure + recall->elapsed - 1;
    return guard_catches(recall->guard, guards->site, guard_pose(recall->guard, tick),
                         walk_figure(guards->site, walk, recall->elapsed),
                         open | guards_swung(guards, tick));
}

static bool anyone_sees_move(const Lookout *lookout, int32_t from, const GridMove *move,
                             int32_t departure, DoorSet open) {
    GuardList nearby = guards_near(lookout, from, move);
    if (!nearby.count)
        return false;
    GridWalk walk = grid_walk(lookout->survey->grid, from, move);
    Recall *recall = lookout->recall;
    if (recall->move == move && is_seen_again(lookout, &walk, departure, open))
        return true;
    Exposure exposure = exposure_of_move(lookout->survey, move, &walk);
    for (int32_t i = 0; i < nearby.count; i++) {
        const Guard *guard = nearby.items[i];
        if (walk.trail && !rn_boxes_meet(walk.trail->box, guard->box))
            continue;
        int32_t elapsed = guard_sees_walk(lookout, guard, &walk, exposure, departure, open);
        if (!elapsed)
            continue;
        recall->move = move;
        recall->guard = guard;
        recall->elapsed = elapsed;
        return true;
    }
    return false;
}

/* The searches for a margin ask much the same, one after another. */
bool lookout_sees_move(const Lookout *lookout, int32_t from, const GridMove *move,
                       int32_t departure, DoorSet open) {
    open &= lookout->recall->telling;
    if (!lookout->recall->verdicts)
        return anyone_sees_move(lookout, from, move, departure, open);
    uint64_t index = (uint64_t)(move - lookout->survey->grid->moves);
    uint64_t key = index << 32 | (uint64_t)departure / 64;
    uint64_t row = rn_hash_word(open, (uint64_t)departure / 64);
    Verdicts *verdicts = &lookout->recall->verdicts[(row + index) % (1 << VERDICT_BITS)];
    if (verdicts->key != key || verdicts->open != open)
        *verdicts = (Verdicts){key, open};
    uint64_t bit = UINT64_C(1) << departure % 64;
    if (!(verdicts->known & bit) && anyone_sees_move(lookout, from, move, departure, open))
        verdicts->seen |= bit;
    verdicts->known |= bit;
    return verdicts->seen & bit;
}

/* Marks the departures on which a guard is not sure to miss the whole of a walk. */
static void mark_doubts(const Lookout *lookout, const Guard *guard, const GridWalk *walk,
                        Exposure exposure, Window departures, bool *doubts) {
    const Site *site = lookout->survey->site;
    RnPlace middle = walk->from.place;
    RnBox box = walk_box(walk);
    middle.position = rn_mix(box.least, box.most, 0.5);
    /* The walk lies within `ticks` of its middle, at this stride. */
    double stride = rn_max(guard->stride, site->walker.stride / 4);
    int32_t ticks = (int32_t)rn_min(rn_distance(middle.position, box.most) / stride + 1, NEVER);
    const RnEdge *screen = NULL;
    for (int32_t tick = departures.from; tick <= departures.to;) {
        int32_t sure = guard_blind_ticks(guard, site, guard_pose(guard, tick), middle, stride,
                                         exposure, &screen) -
                       ticks - walk->ticks + 1;
        for (int32_t i = 0; i < -sure / 2 + (sure <= 0) && tick <= departures.to; i++)
            doubts[tick++ - departures.from] = true;
        tick += MAX(sure, 0);
    }
}

int32_t lookout_last_seen(const Lookout *lookout, int32_t from, const GridMove *move,
                          Window departures, DoorSet open) {
    GuardList nearby = guards_near(lookout, from, move);
    GridWalk walk = grid_walk(lookout->survey->grid, from, move);
    Exposure exposure = exposure_of_move(lookout->survey, move, &walk);
    g_autofree bool *doubts = g_new0(bool, departures.to - departures.from + 1);
    for (int32_t i = 0; i < nearby.count; i++)
        mark_doubts(lookout, nearby.items[i], &walk, exposure, departures, doubts);
    for (int32_t tick = departures.to; tick >= departures.from; tick--)
        if (doubts[tick - departures.from] && lookout_sees_move(lookout, from, move, tick, open))
            return tick;
    return RN_NONE;
}
