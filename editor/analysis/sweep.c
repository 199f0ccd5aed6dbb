/* When each guard sees each spot, worked out for one period of its own and on every processor. */
#include "analysis/sweep.h"

#include "analysis/footprint.h"
#include "analysis/sweep_cache.h"

enum {
    BYTES_PER_SIGHTING = 32, /* With its array's room to grow, and its place in a watch. */
};

/* What the threads share. */
typedef struct Sweeping {
    const Guards *guards;
    const Grid *grid;
    DoorSet open;
    GCancellable *cancellable;
    Sweep *sweeps;
    Glances *glances;
    RN_ARRAY(int32_t) pending; /* The guards that the cache lacks. */
    int next_guard;            /* These three are atomic. */
    int sighting_count;
    int swept_ticks;
} Sweeping;

/* One tier in one stance, a pose ago and now. */
typedef struct TierView {
    int32_t first_spot;
    Footprint before;
    Footprint now;
    uint64_t *ever_seen; /* By the guard in hand, as a footprint's bits. */
} TierView;

/* A loose spot that the guard in hand may see. */
typedef struct LooseView {
    int32_t spot;
    bool seen;
} LooseView;

/* One thread's view of the grid. */
typedef struct Sweeper {
    Sweeping *shared;
    const Site *site;
    RN_ARRAY(TierView) tiers;
    RN_ARRAY(LooseView) loose;
    int32_t *since;            /* For a spot in view, when it came into view. */
    RN_ARRAY(int32_t) changes; /* From the last look, as in a glance. */
    bool is_behind;            /* Its tiers and loose spots are as some earlier pose left them. */
} Sweeper;

/* Notes the cells that are set in one footprint and not in the other. */
static void note_cells(Sweeper *sweeper, const TierView *tier, const Footprint *in,
                       const Footprint *not_in) {
    const CellRange *range = &in->range;
    for (int32_t y = range->first_row; y < range->end_row; y++) {
        for (int32_t word = range->first_column >> 6; word * 64 < range->end_column; word++) {
            int32_t i = y * in->stride + word;
            int32_t first = tier->first_spot + y * in->lattice->columns + word * 64;
            for (uint64_t bits = in->seen[i] & ~not_in->seen[i]; bits; bits &= bits - 1)
                array_push(&sweeper->changes,
                           2 * (first + __builtin_ctzll(bits)) + (in == &tier->now));
        }
    }
}

static void look(Sweeper *sweeper, const Guard *guard, Outlook outlook) {
    const Pose *pose = outlook.pose;
    DoorSet open = outlook.open;
    sweeper->changes.count = 0;
    for (int32_t i = 0; i < sweeper->tiers.count; i++) {
        TierView *tier = &sweeper->tiers.items[i];
        Footprint spare = tier->before;
        tier->before = tier->now;
        tier->now = spare;
        footprint_draw(&tier->now, guard, pose, open, tier->ever_seen);
        note_cells(sweeper, tier, &tier->now, &tier->before);
        note_cells(sweeper, tier, &tier->before, &tier->now);
    }
    for (int32_t i = 0; i < sweeper->loose.count; i++) {
        LooseView *loose = &sweeper->loose.items[i];
        Figure figure = grid_figure(sweeper->shared->grid, loose->spot);
        bool seen = guard_catches(guard, sweeper->site, pose, figure, open);
        if (seen != loose->seen)
            array_push(&sweeper->changes, 2 * loose->spot + seen);
        loose->seen = seen;
    }
}

/* Goes from one outlook to the next, on some tick. */
static void turn_to(Sweeper *sweeper, int32_t index, Outlook *last, Outlook next, int32_t tick) {
    const Sweeping *shared = sweeper->shared;
    const Guard *guard = &shared->guards->guards[index];
    Glances *glances = shared->glances ? &shared->glances[index] : NULL;
    uint64_t key = glances ? glance_key(*last, next) : 0;
    const Glance *known = glances ? glances_find(glances, key) : NULL;
    if (!known && sweeper->is_behind)
        look(sweeper, guard, *last);
    if (!known)
        look(sweeper, guard, next);
    if (!known && glances)
        glances_keep(glances, key, sweeper->changes.items, sweeper->changes.count);
    sweeper->is_behind = known;
    *last = next;

    const int32_t *changes = known ? known->changes : sweeper->changes.items;
    for (int32_t i = 0; i < (known ? known->count : sweeper->changes.count); i++) {
        int32_t spot = changes[i] >> 1;
        if (changes[i] & 1)
            sweeper->since[spot] = tick;
        else
            array_push(&shared->sweeps[index].sightings,
                       (Sighting){spot, sweeper->since[spot], tick - 1});
    }
}

static void list_loose(Sweeper *sweeper, const Guard *guard) {
    const Grid *grid = sweeper->shared->grid;
    sweeper->loose.count = 0;
    for (int32_t first = 0; first < grid->spot_count; first += grid->upright_count)
        for (int32_t spot = first + grid->first_loose; spot < first + grid->upright_count; spot++)
            if (rn_box_holds(guard->box, grid->places[spot].position))
                array_push(&sweeper->loose, (LooseView){spot});
}

static void list_seen(Sweep *sweep, const TierView *tier, const Guard *guard) {
    const Lattice *lattice = tier->now.lattice;
    CellRange range = lattice_range(lattice, rn_box_grow(guard->box, lattice->cell));
    for (int32_t y = range.first_row; y < range.end_row; y++) {
        for (int32_t word = range.first_column >> 6; word * 64 < range.end_column; word++) {
            uint64_t *bits = &tier->ever_seen[y * tier->now.stride + word];
            int32_t first = tier->first_spot + y * lattice->columns + word * 64;
            for (; *bits; *bits &= *bits - 1)
                array_push(&sweep->seen, first + __builtin_ctzll(*bits));
        }
    }
}

static bool sees_swinging_door(const Guard *guard, const Site *site) {
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        if (site->door_bits[i] & site->swinging &&
            rn_boxes_meet(guard->box, site->scene->doors.walls[i].box))
            return true;
    return false;
}

static int32_t ticks_to_sweep(const Sweep *sweep, const Guards *guards) {
    return sweep->period ? sweep->lead + sweep->period : guards->ticks;
}

static bool is_too_much(Sweeping *shared) {
    return (double)g_atomic_int_get(&shared->sighting_count) * BYTES_PER_SIGHTING > ANALYSIS_MEMORY;
}

static void sweep_guard(Sweeper *sweeper, int32_t index) {
    static const Pose absent = {0};
    const Outlook blind = {&absent};
    Sweeping *shared = sweeper->shared;
    const Guard *guard = &shared->guards->guards[index];
    Sweep *sweep = &shared->sweeps[index];
    int32_t ticks = ticks_to_sweep(sweep, shared->guards);
    Outlook last = blind;
    list_loose(sweeper, guard);
    for (int32_t tick = 0, counted = 0; tick < ticks; tick++) {
        if (sweep->period && tick == sweep->lead) /* No sighting may straddle the lead's end. */
            turn_to(sweeper, index, &last, blind, tick);
        Outlook next = {guard_pose(guard, tick),
                        shared->open | (sweep->period ? 0 : guards_swung(shared->guards, tick))};
        if (!poses_equal(next.pose, last.pose) || next.open != last.open)
            turn_to(sweeper, index, &last, next, tick);
        if (tick % 64)
            continue;
        g_atomic_int_add(&shared->swept_ticks, 64);
        g_atomic_int_add(&shared->sighting_count, sweep->sightings.count - counted);
        counted = sweep->sightings.count;
        if (is_too_much(shared) || g_cancellable_is_cancelled(shared->cancellable))
            break;
    }
    turn_to(sweeper, index, &last, blind, ticks);
    for (int32_t i = 0; i < sweeper->tiers.count; i++)
        if (!sweeper->tiers.items[i].now.crouched)
            list_seen(sweep, &sweeper->tiers.items[i], guard);
}

static void add_tier(Sweeper *sweeper, int32_t first_spot) {
    const Grid *grid = sweeper->shared->grid;
    Figure figure = grid_figure(grid, first_spot);
    Footprint pair[2];
    for (int i = 0; i < RN_COUNT(pair); i++) {
        pair[i] = footprint_new(sweeper->site, &grid->lattice);
        pair[i].layer = figure.place.layer;
        pair[i].crouched = figure.crouched;
        pair[i].places = grid->places + first_spot;
    }
    array_push(&sweeper->tiers, (TierView){first_spot, pair[0], pair[1],
                                           g_new0(uint64_t, pair[0].stride * grid->lattice.rows)});
}

static void sweeper_clear(Sweeper *sweeper) {
    for (int32_t i = 0; i < sweeper->tiers.count; i++) {
        footprint_clear(&sweeper->tiers.items[i].before);
        footprint_clear(&sweeper->tiers.items[i].now);
        g_free(sweeper->tiers.items[i].ever_seen);
    }
    g_free(sweeper->tiers.items);
    g_free(sweeper->loose.items);
    g_free(sweeper->changes.items);
}

static gpointer work(gpointer data) {
    Sweeping *shared = data;
    const Grid *grid = shared->grid;
    const Guards *guards = shared->guards;
    g_autofree int32_t *since = g_new(int32_t, grid->spot_count);
    g_autofree bool *open_doors =
        g_new(bool, guards->site->scene->doors.wall_count + guards->site->scene->lamp_count + 1);
    Site site = *guards->site;
    site.sighting = &(DoorOverlay){.overlay = {site.scene}};
    site.open_doors = open_doors;
    Sweeper sweeper = {shared, &site, .since = since};
    /* From the side, tiers serve only the heat map, which is of upright spots. */
    int32_t end = site.scene->side ? grid->upright_count : grid->spot_count;
    for (int32_t first = 0; first < end; first += grid->upright_count)
        for (int32_t tier = 0; tier < grid->tier_count; tier++)
            add_tier(&sweeper, first + tier * grid->cell_count);
    for (int next; !is_too_much(shared) &&
                   (next = g_atomic_int_add(&shared->next_guard, 1)) < shared->pending.count;)
        sweep_guard(&sweeper, shared->pending.items[next]);
    sweeper_clear(&sweeper);
    return NULL;
}

Sweep *sweeps_new(const Guards *guards, const Grid *grid, DoorSet open, SweepCache *cache,
                  Glances *glances, Job *job) {
    Sweeping shared = {guards, grid, open, job->cancellable, g_new0(Sweep, guards->count + 1),
                       glances};
    g_autofree uint64_t *keys = g_new(uint64_t, guards->count + 1);
    uint64_t scenery = cache ? sweep_scenery_key(guards->site, grid, open) : 0;
    double ticks = 0;
    for (int32_t i = 0; i < guards->count; i++) {
        const Guard *guard = &guards->guards[i];
        if (!sees_swinging_door(guard, guards->site))
            shared.sweeps[i] = (Sweep){.lead = guard->lead, .period = guard->period};
        keys[i] = cache ? sweep_key(scenery, guards, guard, &shared.sweeps[i]) : 0;
        if (cache && sweep_cache_find(cache, keys[i], &shared.sweeps[i]))
            continue;
        array_push(&shared.pending, i);
        ticks += ticks_to_sweep(&shared.sweeps[i], guards);
    }
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    for (int i = 1; i < MIN((int)g_get_num_processors(), MIN(shared.pending.count, 8)); i++)
        g_ptr_array_add(threads, g_thread_new("sweep", work, &shared));
    work(&shared);
    for (guint i = 0; i < threads->len; i++)
        g_thread_join(threads->pdata[i]);

    if (is_too_much(&shared))
        job_refuse_cell(job, grid->lattice.cell,
                        (double)shared.sighting_count * BYTES_PER_SIGHTING *
                            rn_max(1, ticks / shared.swept_ticks));
    for (int32_t k = 0; cache && !glances && k < shared.pending.count && !job_stopped(job); k++)
        sweep_cache_keep(cache, keys[shared.pending.items[k]],
                         &shared.sweeps[shared.pending.items[k]]);
    g_free(shared.pending.items);
    if (!job_stopped(job))
        return shared.sweeps;
    sweeps_free(shared.sweeps, guards->count);
    return NULL;
}

void sweeps_free(Sweep *sweeps, int32_t count) {
    for (int32_t i = 0; sweeps && i < count; i++) {
        g_free(sweeps[i].sightings.items);
        g_free(sweeps[i].seen.items);
    }
    g_free(sweeps);
}
