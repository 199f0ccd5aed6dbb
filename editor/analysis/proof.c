/* Proving that no route exists on the grid, however long the intruder waits. */
#include "analysis/proof.h"

#include "analysis/stage.h"

enum {
    FIRST_CHOICES = 3, /* How many guards each get a turn at being the one that others join. */
    SMALL_TEAM = 6,    /* Up to this many are tried as each joins. */
    TRIM_LIMIT = 32,   /* The most guards that are asked, one by one, whether they are needed. */
};

typedef struct Suspect {
    int32_t guard;
    double share; /* Frontier spots that it sees, on average over time. */
} Suspect;

/* The period that a guard and others share; 0 if there is none within the limit. */
static int32_t join_period(int32_t period, const Guard *guard) {
    if (!period || !guard->period)
        return 0;
    int64_t divisor = period;
    for (int64_t rest = guard->period; rest;) {
        int64_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    int64_t joint = period / divisor * guard->period;
    return joint <= PERIOD_LIMIT ? (int32_t)joint : 0;
}

/* Every doubt is settled in the intruder's favour: a door that guards swing lets the intruder
 * through and hides it too. Without a period, all ways must end in being seen. */
static bool closes(Survey *survey, const bool *team) {
    const Guards *guards = survey->guards;
    int32_t period = 1;
    int32_t lead = 0;
    for (int32_t i = 0; i < guards->count; i++) {
        if (team[i]) {
            period = join_period(period, &guards->guards[i]);
            lead = MAX(lead, guards->guards[i].lead);
        }
    }
    Query query = {.horizon = guards->ticks - 1, .ajar = survey->site->swinging};
    if (period) {
        query.period = period * (survey->grid->longest_move / period + 1);
        query.wrap_at = lead + 1 + query.period;
        query.horizon = query.wrap_at + survey->grid->longest_move;
    }
    g_auto(Lookout) lookout = lookout_new(survey, team, false, query.horizon + 1);
    Outcome outcome = search_route(&lookout, &query);
    g_autoptr(GArray) route = outcome.route;
    return !route && !outcome.held_back && (period || !outcome.survived) &&
           !job_stopped(survey->job);
}

static int by_share(const void *a, const void *b) {
    const Suspect *first = a;
    const Suspect *second = b;
    if (first->share == second->share)
        return first->guard - second->guard;
    return first->share < second->share ? 1 : -1;
}

static Suspect *rank_suspects(const Survey *survey, const Sweep *sweeps, const bool *reached) {
    const Grid *grid = survey->grid;
    g_autofree bool *frontier = g_new0(bool, grid->spot_count);
    for (int32_t spot = 0; spot < grid->spot_count; spot++)
        for (int32_t i = grid->first_move[spot]; reached[spot] && i < grid->first_move[spot + 1];
             i++)
            frontier[grid->moves[i].to] = !reached[grid->moves[i].to];
    Suspect *suspects = g_new(Suspect, survey->guards->count + 1);
    for (int32_t i = 0; i < survey->guards->count; i++) {
        const Sweep *sweep = &sweeps[i];
        double seen = 0;
        for (int32_t k = 0; k < sweep->sightings.count; k++) {
            Sighting sighting = sweep->sightings.items[k];
            seen += frontier[sighting.spot] ? sighting.to - sighting.from + 1 : 0;
        }
        int32_t ticks = sweep->period ? sweep->lead + sweep->period : survey->guards->ticks;
        suspects[i] = (Suspect){i, seen / ticks};
    }
    qsort(suspects, (size_t)survey->guards->count, sizeof *suspects, by_share);
    return suspects;
}

/* Lets the suspects from `first` on, and then those before it, join while they keep a period. */
static bool gather(Survey *survey, const Suspect *suspects, int32_t first, bool *team) {
    int32_t count = survey->guards->count;
    int32_t period = 1;
    int32_t size = 0;
    bool untried = false;
    memset(team, false, (size_t)count);
    for (int32_t k = 0; k < count; k++) {
        const Suspect *suspect = &suspects[k == 0 ? first : k <= first ? k - 1 : k];
        int32_t joint = join_period(period, &survey->guards->guards[suspect->guard]);
        if (!joint && k == 0 && first > 0)
            return false;
        if (!joint)
            continue;
        period = joint;
        team[suspect->guard] = true;
        untried = ++size > SMALL_TEAM || suspect->share == 0;
        if (!untried && closes(survey, team))
            return true;
    }
    return untried && closes(survey, team);
}

/* Lets go of those that the way stays closed without: ever smaller groups, least suspect first. */
static void trim(Survey *survey, const Suspect *suspects, bool *team) {
    g_autofree int32_t *members = g_new(int32_t, survey->guards->count + 1);
    for (int32_t group = survey->guards->count / 2 + 1; group; group /= 2) {
        int32_t size = 0;
        for (int32_t k = survey->guards->count - 1; k >= 0; k--)
            if (team[suspects[k].guard])
                members[size++] = suspects[k].guard;
        for (int32_t first = 0; group < size && size <= group * TRIM_LIMIT && first < size;
             first += group) {
            int32_t end = MIN(first + group, size);
            for (int32_t k = first; k < end; k++)
                team[members[k]] = false;
            bool needed = !closes(survey, team);
            for (int32_t k = first; k < end; k++)
                team[members[k]] = needed;
        }
    }
}

bool prove_closed(Survey *survey, const Outcome *outcome, const bool *reached, bool *barring) {
    int32_t count = survey->guards->count;
    memset(barring, false, (size_t)count);
    if (closes(survey, barring))
        return true;
    const Sweep *sweeps = survey_sweeps(survey, (Doorways){stage_first(survey->site).open, false});
    if (!sweeps)
        return false;
    g_autofree Suspect *suspects = rank_suspects(survey, sweeps, reached);
    bool closed = false;
    if (!outcome->survived) {
        memset(barring, true, (size_t)count);
        closed = closes(survey, barring);
    }
    for (int32_t first = 0; !closed && first < MIN(count, FIRST_CHOICES); first++)
        closed = gather(survey, suspects, first, barring);
    if (closed)
        trim(survey, suspects, barring);
    return closed;
}
