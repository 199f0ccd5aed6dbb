/* The exhaustive search of space and time for the earliest way through. */
#include "analysis/search.h"

#include "analysis/quest.h"
#include "analysis/queue.h"

enum {
    PATIENCE = 3000, /* Steps, after which a rough search is asked whether there is any hope. */
    GREED = 8,       /* What a hasty search makes of each tick that remains. */
    HASTY_STEPS = 8000,
    TUBE_TICKS = 3 * RONDA_TICKS_PER_SECOND,
};

/* How a window was first reached. */
typedef struct WindowVisit {
    int32_t arrival;
    int32_t spot;
    int32_t previous;
    int32_t move; /* From the previous. */
    int32_t sheet;
} WindowVisit;

/* The states of one quest, which are numbered from `first_visit` as its watch's windows are. */
typedef struct Sheet {
    Quest quest;
    const Watch *watch;
    const int32_t *estimates;
    int32_t first_visit;
    Window *served; /* For each spot, some ticks on which it is no use arriving. This spares most
                     * moves a look through their end's windows. */
} Sheet;

/* A way into a window that the guards have yet to be asked about. It waits in the queue for its
 * turn, and by then the window has mostly been reached by another. */
typedef struct Venture {
    WindowVisit visit;
    int32_t window;
    int32_t latest; /* Arrival. */
    int32_t tries;
} Venture;

typedef struct Search {
    Lookout *lookout;
    const Query *query;
    const Site *site;
    const Grid *grid;
    RN_ARRAY(Sheet) sheets;
    WindowVisit *visits;
    int32_t *earliness; /* For each: NEVER less its arrival, or 0 while it holds nothing. */
    int32_t visit_count;
    Queue queue; /* Of visits, with their earliness; and of ventures, with RN_NONE. */
    RN_ARRAY(Venture) ventures;
    int32_t spare_venture; /* The first that is done with, which leads on by its `window`. */
    bool is_costly;
    bool is_hasty;
    Outcome outcome;
    int32_t furthest_leg;
    double hopeless_at; /* What must remain of the journey, if it is known to have no end. */
} Search;

/* RN_NONE if the job stops. */
static int32_t find_sheet(Search *search, const Quest *quest) {
    for (int32_t i = 0; i < search->sheets.count; i++)
        if (quests_equal(&search->sheets.items[i].quest, quest))
            return i;
    const Survey *survey = search->lookout->survey;
    const Watch *watch = lookout_watch(search->lookout, quest->open);
    if (!watch)
        return RN_NONE;
    int32_t first = search->visit_count;
    int32_t count = watch->first_window[search->grid->spot_count];
    double bytes = ((double)first + count) * sizeof(WindowVisit);
    if (bytes > ANALYSIS_MEMORY) {
        job_refuse_cell(survey->job, search->grid->lattice.cell, 2 * bytes);
        return RN_NONE;
    }
    search->visits = g_realloc(search->visits, (size_t)bytes + sizeof(WindowVisit));
    search->earliness = g_renew(int32_t, search->earliness, first + count + 1);
    memset(search->earliness + first, 0, (size_t)count * sizeof(int32_t));
    search->visit_count += count;
    Sheet sheet = {*quest, watch, estimates_for(survey->estimates, quest), first,
                   g_new0(Window, search->grid->spot_count)};
    array_push(&search->sheets, sheet);
    return search->sheets.count - 1;
}

/* It is no use arriving later in a window, nor in the danger before one that is reached as it
 * opens.
 */
static void serve(const Sheet *sheet, int32_t spot, int32_t index, int32_t arrival) {
    const int32_t *first = &sheet->watch->first_window[spot];
    const Window *window = &sheet->watch->windows[index];
    Window ticks = {arrival, index + 1 == first[1] ? NEVER : window[1].from - 1};
    if (arrival == window->from)
        ticks.from = index == first[0] ? 0 : window[-1].to + 1;
    Window *served = &sheet->served[spot];
    bool adjoin = served->to > 0 && ticks.from - 1 <= served->to && served->from - 1 <= ticks.to;
    *served = adjoin ? (Window){MIN(ticks.from, served->from), MAX(ticks.to, served->to)} : ticks;
}

/* Among equal hopes the latest arrival goes first, since it is nearest to the end. */
static int64_t turn_of(const Search *search, const WindowVisit *visit) {
    int64_t estimate = search->sheets.items[visit->sheet].estimates[visit->spot];
    estimate = search->is_hasty ? MIN(GREED * estimate, NEVER) : estimate;
    return (visit->arrival + estimate) * NEVER + NEVER - visit->arrival;
}

static void reach(Search *search, int32_t window, WindowVisit visit) {
    const Sheet *sheet = &search->sheets.items[visit.sheet];
    int32_t index = sheet->first_visit + window;
    int32_t earliness = search->earliness[index] = NEVER - visit.arrival;
    serve(sheet, visit.spot, window, visit.arrival);
    search->visits[index] = visit;
    queue_push(&search->queue, (Queued){turn_of(search, &visit), index, earliness});
}

static int32_t delay_if_late(const Search *search, int32_t from, const GridMove *move,
                             int32_t departure, int32_t late, DoorSet open) {
    int32_t hush = lookout_hush(search->lookout, from, move, departure + late, open);
    bool fails = hush || lookout_sees_move(search->lookout, from, move, departure + late, open);
    return fails ? late + MAX(hush, 1) : 0;
}

/* By how many ticks a departure must at least be put off, for its move to go unseen. */
static int32_t delay_needed(const Search *search, int32_t from, const GridMove *move,
                            int32_t departure, DoorSet open) {
    const Query *query = search->query;
    int32_t delay = delay_if_late(search, from, move, departure, query->slack, open);
    if (!query->strict || !query->strict[from])
        return delay || !query->slack ? delay
                                      : delay_if_late(search, from, move, departure, 0, open);
    int32_t last = delay ? 0
                         : lookout_last_seen(search->lookout, from, move,
                                             (Window){departure, departure + query->slack}, open);
    return delay || last == RN_NONE ? delay : last - departure + 1;
}

static DoorSet open_at(const Search *search, const WindowVisit *visit) {
    return search->sheets.items[visit->sheet].quest.open;
}

static bool is_worthwhile(const Search *search, const Venture *venture) {
    int32_t index = search->sheets.items[venture->visit.sheet].first_visit + venture->window;
    return venture->visit.arrival <= MIN(venture->latest, NEVER - search->earliness[index] - 1);
}

static void put_off(Search *search, Venture venture) {
    int32_t index = search->spare_venture;
    if (index == RN_NONE) {
        index = search->ventures.count;
        array_push(&search->ventures, venture);
    } else {
        search->spare_venture = search->ventures.items[index].window;
        search->ventures.items[index] = venture;
    }
    queue_push(&search->queue, (Queued){turn_of(search, &venture.visit), index, RN_NONE});
}

/* Among shadows and low walls, a move between two safe spots is often seen for long. Its tries then
 * grow ever further apart. */
static void try_venture(Search *search, Venture venture) {
    WindowVisit *visit = &venture.visit;
    const WindowVisit *from = &search->visits[visit->previous];
    const GridMove *move = &search->grid->moves[visit->move];
    DoorSet open = site_riskier(search->site, open_at(search, from), open_at(search, visit));
    int32_t delay = delay_needed(search, from->spot, move, visit->arrival - move->ticks, open);
    if (!delay) {
        reach(search, venture.window, *visit);
        return;
    }
    venture.tries++;
    visit->arrival += MAX(delay, search->is_costly ? venture.tries - 1 : 0);
    if (is_worthwhile(search, &venture))
        put_off(search, venture);
}

static void take_up(Search *search, int32_t index) {
    Venture venture = search->ventures.items[index];
    search->ventures.items[index].window = search->spare_venture;
    search->spare_venture = index;
    if (is_worthwhile(search, &venture))
        try_venture(search, venture);
}

/* Makes for each window at a move's end as early as it can, by leaving no later than `latest`. */
static void try_move(Search *search, int32_t index, int32_t move_index, int32_t latest,
                     int32_t to_sheet) {
    const GridMove *move = &search->grid->moves[move_index];
    const Query *query = search->query;
    const Sheet *sheet = &search->sheets.items[to_sheet];
    const Watch *watch = sheet->watch;
    int32_t deadline =
        query->horizon - (query->route_only && !query->ends ? sheet->estimates[move->to] : 0);
    Window arrivals = {search->visits[index].arrival + move->ticks,
                       MIN(latest + move->ticks, deadline)};
    if (query->tube)
        arrivals = (Window){MAX(arrivals.from, query->tube[move->to].from),
                            MIN(arrivals.to, query->tube[move->to].to)};
    if (arrivals.from > arrivals.to)
        return;
    for (int32_t i = watch_find(watch, move->to, arrivals.from + query->slack);
         i < watch->first_window[move->to + 1] && watch->windows[i].from <= arrivals.to; i++) {
        Window window = watch->windows[i];
        Venture venture = {{MAX(arrivals.from, window.from), move->to, index, move_index, to_sheet},
                           i,
                           MIN(arrivals.to, window.to - query->slack)};
        if (!is_worthwhile(search, &venture))
            continue;
        if (query->rough || !search->lookout->survey->guards->count)
            reach(search, i, venture.visit);
        else if (search->is_costly)
            put_off(search, venture);
        else
            try_venture(search, venture);
    }
}

static bool is_end(const Search *search, const Quest *quest, int32_t spot) {
    return search->query->ends ? search->query->ends[spot] : quest->leg == search->site->leg_count;
}

/* The sheet that a move ends on, or RN_NONE if it may not be made. */
static int32_t sheet_after(Search *search, const WindowVisit *from, const GridMove *move) {
    Quest quest = search->sheets.items[from->sheet].quest;
    GridWalk walk = grid_walk(search->grid, from->spot, move);
    if (!quest_walk(&quest, search->site, &walk))
        return RN_NONE;
    if (quest.disturbed && !search->query->may_disturb && !is_end(search, &quest, move->to)) {
        search->outcome.held_back = true;
        return RN_NONE;
    }
    return find_sheet(search, &quest);
}

static void expand(Search *search, int32_t index) {
    const Grid *grid = search->grid;
    const Query *query = search->query;
    WindowVisit visit = search->visits[index];
    const Sheet *sheet = &search->sheets.items[visit.sheet];
    int32_t latest = sheet->watch->windows[index - sheet->first_visit].to - query->slack;
    if (grid->fleeting && grid->fleeting[visit.spot])
        latest = visit.arrival;
    search->outcome.survived |= latest >= query->horizon - grid->longest_move;
    for (int32_t i = grid->first_move[visit.spot]; i < grid->first_move[visit.spot + 1]; i++) {
        const GridMove *move = &grid->moves[i];
        if (query->tube && query->tube[move->to].to < visit.arrival)
            continue;
        int32_t to = grid->eventful_moves[i] ? sheet_after(search, &visit, move) : visit.sheet;
        if (to == RN_NONE)
            continue;
        Window served = search->sheets.items[to].served[move->to];
        if ((visit.arrival + move->ticks < served.from) | (latest + move->ticks > served.to))
            try_move(search, index, i, latest, to);
    }
}

/* Where walls bar the way, nearness goes as the crow flies. */
static void note_progress(Search *search, const WindowVisit *visit) {
    const Sheet *sheet = &search->sheets.items[visit->sheet];
    double remaining = sheet->estimates[visit->spot];
    for (int32_t i = 0; sheet->estimates[visit->spot] == NEVER && i < search->site->goal_count;
         i++) {
        const Goal *goal = &search->site->goals[i];
        if (goal->leg == sheet->quest.leg)
            remaining =
                rn_min(remaining, rn_places_apart(goal->place, search->grid->places[visit->spot]));
    }
    if (search->query->reached)
        search->query->reached[visit->spot] = true;
    if (sheet->quest.leg > search->furthest_leg ||
        (sheet->quest.leg == search->furthest_leg && remaining < search->outcome.remaining)) {
        search->furthest_leg = sheet->quest.leg;
        search->outcome.remaining = remaining;
        search->outcome.closest = visit->spot;
    }
}

static GArray *trace(const Search *search, int32_t last) {
    g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (int32_t index = last; index != RN_NONE; index = search->visits[index].previous)
        g_array_append_val(steps, index);
    const WindowVisit *from = &search->visits[g_array_index(steps, int32_t, steps->len - 1)];
    GArray *after = (GArray *)search->query->after;
    GArray *route = after
                        ? g_array_copy(after)
                        : route_new(search->site, search->grid, from->spot, open_at(search, from));
    for (guint i = steps->len - 1; i-- > 0;) {
        const WindowVisit *to = &search->visits[g_array_index(steps, int32_t, i)];
        route_add(route, search->site, search->grid, &search->grid->moves[to->move], to->arrival,
                  open_at(search, to));
    }
    return route;
}

static void begin_at(Search *search, int32_t spot, int32_t tick) {
    const Watch *watch = search->sheets.items[0].watch;
    int32_t window = watch_window_at(watch, spot, tick);
    if (window != RN_NONE && watch->windows[window].to >= tick + search->query->slack)
        reach(search, window, (WindowVisit){tick, spot, RN_NONE});
}

static void begin(Search *search) {
    const GArray *after = search->query->after;
    Quest quest = quest_after(search->site, after);
    search->outcome.held_back = quest.disturbed && !search->query->may_disturb;
    if (search->outcome.held_back || find_sheet(search, &quest) == RN_NONE)
        return;
    const Grid *grid = search->grid;
    if (after)
        begin_at(search, route_end(after)->spot, route_ticks(after));
    for (int32_t spot = grid->start; !after && spot < grid->spot_count; spot += grid->upright_count)
        begin_at(search, spot, 0); /* In either stance. */
}

/* Going through every state is several times quicker for a rough search. If even that finds no
 * route, this one need only get as near to the end. */
static void weigh_hope(Search *search) {
    Query query = *search->query;
    query.rough = true;
    query.haste = HASTE_FIRST;
    Outcome rough = search_route(search->lookout, &query);
    if (rough.route) {
        g_array_unref(rough.route);
        return;
    }
    search->outcome.survived = rough.survived;
    search->outcome.held_back = rough.held_back;
    search->hopeless_at = query.route_only ? INFINITY : rough.remaining;
}

static bool is_over(const Search *search) {
    return !search->queue.count || search->outcome.route ||
           search->outcome.remaining == search->hopeless_at || search->hopeless_at == INFINITY;
}

/* False if it gives up. */
static bool search_once(Lookout *lookout, const Query *query, bool is_hasty, Outcome *outcome) {
    const Survey *survey = lookout->survey;
    Search state = {lookout,
                    query,
                    survey->site,
                    survey->grid,
                    .spare_venture = RN_NONE,
                    .is_costly = survey_is_costly(survey),
                    .is_hasty = is_hasty,
                    .outcome = {.closest = RN_NONE, .remaining = INFINITY},
                    .furthest_leg = RN_NONE,
                    .hopeless_at = -1};
    begin(&state);
    for (int32_t turns = 0, steps = 0; !is_over(&state); turns = (turns + 1) % 256) {
        if ((is_hasty && steps > MIN(survey->grid->spot_count / 2, HASTY_STEPS)) ||
            (!turns && job_stopped(survey->job)))
            break;
        Queued next = queue_pop(&state.queue);
        if (next.detail == RN_NONE) {
            take_up(&state, next.item);
            continue;
        }
        const WindowVisit *visit = &state.visits[next.item];
        if (state.earliness[next.item] != next.detail)
            continue;
        note_progress(&state, visit);
        if (++steps == PATIENCE && !query->rough && !query->hopeful && survey->guards->count)
            weigh_hope(&state);
        if (is_end(&state, &state.sheets.items[visit->sheet].quest, visit->spot))
            state.outcome.route = trace(&state, next.item);
        else
            expand(&state, next.item);
    }
    for (int32_t i = 0; i < state.sheets.count; i++)
        g_free(state.sheets.items[i].served);
    g_free(state.sheets.items);
    g_free(state.ventures.items);
    g_free(state.visits);
    g_free(state.earliness);
    g_free(state.queue.items);
    *outcome = state.outcome;
    return is_over(&state);
}

Outcome search_route(Lookout *lookout, const Query *query) {
    bool is_hasty = query->haste && survey_gains_by_haste(lookout->survey);
    Outcome outcome;
    if (!search_once(lookout, query, is_hasty, &outcome) && query->haste == HASTE_FIRST)
        search_once(lookout, query, false, &outcome);
    return outcome;
}

static void widen_tube(Window *tube, const Grid *grid, int32_t spot, int32_t tick) {
    for (spot %= grid->upright_count; spot < grid->spot_count; spot += grid->upright_count)
        tube[spot] =
            (Window){tube[spot].to ? tube[spot].from : tick - TUBE_TICKS, tick + TUBE_TICKS};
}

Window *tube_new(const Grid *grid, const GArray *route) {
    Window *tube = g_new0(Window, grid->spot_count);
    for (const Waypoint *point = route_point(route, 0); point <= route_end(route); point++) {
        widen_tube(tube, grid, point->spot, point->tick);
        for (int32_t i = grid->first_move[point->spot]; i < grid->first_move[point->spot + 1]; i++)
            widen_tube(tube, grid, grid->moves[i].to, point->tick);
    }
    return tube;
}
