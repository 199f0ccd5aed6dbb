/* Proving that no player gets through unnoticed, by any way and however long it waits.
 *
 * The guards that watch the edge of the flood are taken alone, lap after lap of their common
 * period, until it stops growing. */
#include "analysis/proof.h"

#include "analysis/flood.h"

enum {
    FIRST_CHOICES = 3, /* How many guards each get a turn at being the one that others join. */
    SMALL_TEAM = 6,    /* Up to this many are tried as each joins. */
    TRIM_LIMIT = 32,   /* The most guards that are asked, one by one, whether they are needed. */
    REFINEMENTS = 3,   /* How many sizes of cell are tried, each half the last. */
    MOST_CELLS = 1024 * 1024,
    BUDGET = 100000000, /* In words of bits, for a proof and again for naming what it needs. */
};

typedef struct Suspect {
    int32_t guard;
    double share; /* Frontier spots that it sees, on average over time. */
} Suspect;

typedef struct Prover {
    Board *board;
    const Suspect *suspects; /* Those that surely notice a player, the likeliest first. */
    int32_t count;
    bool *team;
    bool *ajar;
} Prover;

static bool closes(const Prover *prover) {
    return prover->board->budget > 0 && flood_is_closed(prover->board, prover->team, prover->ajar);
}

static int by_share(const void *a, const void *b) {
    const Suspect *first = a;
    const Suspect *second = b;
    if (first->share == second->share)
        return first->guard - second->guard;
    return first->share < second->share ? 1 : -1;
}

/* Guards whose timetables may change prove nothing. Returns the number of the others. */
static int32_t rank_suspects(Survey *survey, const bool *reached, Suspect *suspects) {
    const Site *site = survey->site;
    const Sweep *sweeps = survey_sweeps(survey, site->open_at_first);
    if (!sweeps || site->unrest || site->outside_disturbs)
        return 0;
    g_autofree bool *frontier = frontier_new(survey->grid, reached);
    int32_t count = 0;
    for (int32_t i = 0; i < survey->guards->count; i++) {
        const Sweep *sweep = &sweeps[i];
        double seen = 0;
        for (int32_t k = 0; k < sweep->sightings.count; k++) {
            Sighting sighting = sweep->sightings.items[k];
            seen += frontier[sighting.spot] ? sighting.to - sighting.from + 1 : 0;
        }
        int32_t ticks = sweep->period ? sweep->lead + sweep->period : survey->guards->ticks;
        if (survey->guards->guards[i].notice_limit > 0)
            suspects[count++] = (Suspect){i, seen / ticks};
    }
    qsort(suspects, (size_t)count, sizeof *suspects, by_share);
    return count;
}

static void set_team(const Prover *prover, bool on_duty) {
    for (int32_t k = 0; k < prover->count; k++)
        prover->team[prover->suspects[k].guard] = on_duty;
}

/* Lets the suspects from `first` on, and then those before it, join while they keep a period. */
static bool gather(const Prover *prover, int32_t first) {
    int32_t period = 1;
    int32_t size = 0;
    bool untried = false;
    set_team(prover, false);
    for (int32_t k = 0; k < prover->count; k++) {
        const Suspect *suspect = &prover->suspects[k == 0 ? first : k <= first ? k - 1 : k];
        int32_t joint = join_period(period, &prover->board->guards->guards[suspect->guard]);
        if (!joint && k == 0 && first > 0)
            return false;
        if (!joint)
            continue;
        period = joint;
        prover->team[suspect->guard] = true;
        untried = ++size > SMALL_TEAM || suspect->share == 0;
        if (!untried && closes(prover))
            return true;
    }
    return untried && closes(prover);
}

static bool find_team(const Prover *prover, bool walls_may_close, bool cornered) {
    set_team(prover, false);
    if (walls_may_close && closes(prover))
        return true;
    set_team(prover, true);
    if (cornered && prover->count && closes(prover))
        return true;
    for (int32_t first = 0; first < MIN(prover->count, FIRST_CHOICES); first++)
        if (gather(prover, first))
            return true;
    return false;
}

/* Lets go of those that the way stays closed without: ever smaller groups, least suspect first. */
static void trim(const Prover *prover) {
    g_autofree int32_t *members = g_new(int32_t, prover->count + 1);
    for (int32_t group = prover->count / 2 + 1; group; group /= 2) {
        int32_t size = 0;
        for (int32_t k = prover->count - 1; k >= 0; k--)
            if (prover->team[prover->suspects[k].guard])
                members[size++] = prover->suspects[k].guard;
        for (int32_t first = 0; group < size && size <= group * TRIM_LIMIT && first < size;
             first += group) {
            int32_t end = MIN(first + group, size);
            for (int32_t k = first; k < end; k++)
                prover->team[members[k]] = false;
            bool needed = !closes(prover);
            for (int32_t k = first; k < end; k++)
                prover->team[members[k]] = needed;
        }
    }
}

/* Shuts as many of some doors as still leave a way, by halves. */
static void shut_needless(const Prover *prover, const int32_t *doors, int32_t count) {
    if (!count || prover->board->budget <= 0)
        return;
    for (int32_t i = 0; i < count; i++)
        prover->ajar[doors[i]] = false;
    if (!closes(prover) && prover->board->budget > 0)
        return;
    for (int32_t i = 0; i < count; i++)
        prover->ajar[doors[i]] = true;
    if (count > 1) {
        shut_needless(prover, doors, count / 2);
        shut_needless(prover, doors + count / 2, count - count / 2);
    }
}

/* Leaves ajar a few doors that would let a player by. Those that a key opens are the first to be
 * shut again, so the door to blame is the one before the key. */
static void blame_doors(const Prover *prover) {
    const Site *site = prover->board->site;
    DoorSet keyed = 0;
    for (int32_t i = 0; i < site->trigger_count; i++)
        keyed |= site->triggers[i].opens;
    g_autofree int32_t *doors = g_new(int32_t, site->scene->doors.wall_count + 1);
    int32_t count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
            if (site_door_stops(site, i, site->open_at_first, RN_STOPS_FEET) &&
                ((site->door_bits[i] & keyed) == 0) == pass)
                doors[count++] = i;
    for (int32_t i = 0; i < count; i++)
        prover->ajar[doors[i]] = true;
    if (count && (closes(prover) || prover->board->budget <= 0))
        memset(prover->ajar, false, (size_t)site->scene->doors.wall_count);
    else
        shut_needless(prover, doors, count);
}

/* A cell that holds a body's centre must be clear of the walls, or their shadows would save it. */
bool prove_closed(Survey *survey, const Outcome *outcome, const bool *reached, Barriers barriers) {
    const Site *site = survey->site;
    g_autofree Suspect *suspects = g_new(Suspect, survey->guards->count + 1);
    Prover prover = {NULL, suspects, rank_suspects(survey, reached, suspects), barriers.guards,
                     barriers.doors};
    RondaVector size = rn_subtract(site->bounds.most, site->bounds.least);
    double finest = rn_max(sqrt(size.x * size.y * site->layer_count / MOST_CELLS),
                           8 * (size.x + size.y) / MOST_CELLS);
    double cell = rn_min(survey->grid->lattice.cell, site_clearance(site) / G_SQRT2);
    double budget = BUDGET;
    for (int i = 0; i < REFINEMENTS && budget > 0 && !job_stopped(survey->job); i++) {
        g_autoptr(Board) board = board_new(survey->guards, rn_max(cell, finest), survey->job);
        prover.board = board;
        board->budget = budget;
        if (find_team(&prover, !survey->open_unguarded, !outcome->survived)) {
            board->budget = BUDGET;
            trim(&prover);
            board->budget = BUDGET;
            blame_doors(&prover);
            return true;
        }
        budget = cell > finest ? board->budget : 0;
        cell /= 2;
    }
    return false;
}
