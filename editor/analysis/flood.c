/* Following every cell that any player could be in, unnoticed, for all time. */
#include "analysis/flood.h"

enum {
    PAGE_LIMIT = 64,
};

/* Where players may be who have opened the same doors and are on the same leg. Coming near a
 * trigger or a goal copies cells to another page, and leaves them on their own as well. */
typedef struct Page {
    DoorSet opened;
    int32_t leg;
    const Crossings *crossings;
    uint64_t *cells;
    uint64_t *known;   /* All that `cells` has held at the start of a lap. */
    uint64_t *noticed; /* From the poses of the tick `drawn`. */
    int32_t drawn;
    bool *taken; /* For each shortcut. */
} Page;

typedef struct Flood {
    Board *board;
    const bool *ajar;
    RN_ARRAY(int32_t) team;
    Page pages[PAGE_LIMIT];
    int32_t page_count;
    bool escaped;       /* It got to the end, or past what a flood can follow. */
    bool took_shortcut; /* For the first time on some page, in this lap. */
} Flood;

int32_t join_period(int32_t period, const Guard *guard) {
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

static const Crossings *crossings_for(const Flood *flood, DoorSet opened) {
    const Site *site = flood->board->site;
    g_autofree bool *shut = g_new(bool, site->scene->doors.wall_count + 1);
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        shut[i] = !flood->ajar[i] && door_stays_shut(site, i, opened);
    return board_crossings(flood->board, shut);
}

/* NULL if there are too many. */
static Page *find_page(Flood *flood, DoorSet opened, int32_t leg) {
    const Lattice *lattice = &flood->board->lattice;
    for (Page *page = flood->pages; page < flood->pages + flood->page_count; page++)
        if (page->opened == opened && page->leg == leg)
            return page;
    if (flood->page_count == PAGE_LIMIT)
        return NULL;
    Page *page = &flood->pages[flood->page_count++];
    *page = (Page){.opened = opened,
                   .leg = leg,
                   .crossings = crossings_for(flood, opened),
                   .cells = bits_new(lattice),
                   .known = bits_new(lattice),
                   .noticed = bits_new(lattice),
                   .drawn = RN_NONE,
                   .taken = g_new0(bool, flood->board->shortcuts.count + 1)};
    return page;
}

/* Copies a page's cells in a zone to another page, and returns whether that gained any. */
static bool turn_page(Flood *flood, const Page *from, const Zone *zone, DoorSet opened,
                      int32_t leg) {
    if (!zone_meets(zone, from->cells))
        return false;
    Page *to = leg < flood->board->site->leg_count ? find_page(flood, opened, leg) : NULL;
    flood->escaped |= !to;
    return to && zone_set(zone, to->cells, from->cells);
}

static bool meet_zones(Flood *flood, Page *page) {
    const Board *board = flood->board;
    const Site *site = board->site;
    bool grew = false;
    for (int32_t i = 0; i < board->shortcuts.count; i++) {
        const Shortcut *shortcut = &board->shortcuts.items[i];
        if (!page->taken[i] && zone_meets(&shortcut->entry, page->cells))
            page->taken[i] = flood->took_shortcut = true;
        if (page->taken[i])
            grew |= zone_set(&shortcut->exit, page->cells, NULL);
    }
    for (int32_t i = 0; i < site->trigger_count; i++) {
        const Trigger *trigger = &site->triggers[i];
        const Zone *zone = &board->triggers[i];
        flood->escaped |= trigger->disturbs && flood->team.count && zone_meets(zone, page->cells);
        if (trigger->opens & ~page->opened)
            grew |= turn_page(flood, page, zone, page->opened | trigger->opens, page->leg);
    }
    for (int32_t i = 0; i < flood->team.count; i++)
        flood->escaped |= zone_meets(&board->earshots[flood->team.items[i]], page->cells);
    for (int32_t i = 0; i < site->goal_count; i++)
        if (site->goals[i].leg == page->leg)
            grew |= turn_page(flood, page, &board->goals[i], page->opened, page->leg + 1);
    return grew;
}

static bool team_has_moved(const Flood *flood, int32_t from, int32_t to) {
    for (int32_t i = 0; i < flood->team.count; i++) {
        const Guard *guard = &flood->board->guards->guards[flood->team.items[i]];
        if (!poses_equal(guard_pose(guard, from), guard_pose(guard, to)))
            return true;
    }
    return false;
}

static void remove_noticed(const Flood *flood, Page *page, int32_t tick) {
    Board *board = flood->board;
    const Site *site = board->site;
    int32_t words = lattice_words(&board->lattice);
    if (page->drawn == RN_NONE || team_has_moved(flood, page->drawn, tick)) {
        DoorSet open = (site->open_at_first | page->opened) & ~site->may_shut;
        memset(page->noticed, 0, (size_t)words * sizeof(uint64_t));
        for (int32_t i = 0; i < flood->team.count; i++) {
            int32_t guard = flood->team.items[i];
            board_add_noticed(board, guard, guard_pose(&board->guards->guards[guard], tick), open,
                              page->noticed);
        }
        page->drawn = tick;
    }
    for (int32_t i = 0; i < words; i++)
        page->cells[i] &= ~page->noticed[i];
}

/* A guard decides from the pose that the tick before left it in. */
static void step_to(Flood *flood, int32_t tick) {
    Board *board = flood->board;
    for (int32_t side = 0; side < board->step_cells && !flood->escaped; side++) {
        for (bool grew = true; grew;) {
            grew = false;
            for (int32_t i = 0; i < flood->page_count; i++)
                grew |= meet_zones(flood, &flood->pages[i]);
        }
        for (int32_t i = 0; i < flood->page_count; i++)
            board_spread(board, flood->pages[i].crossings, flood->pages[i].cells);
        flood->escaped |= board->budget <= 0 || job_stopped(board->job);
    }
    for (int32_t i = 0; i < flood->page_count && flood->team.count && !flood->escaped; i++)
        remove_noticed(flood, &flood->pages[i], tick - 1);
}

static void run(Flood *flood, int32_t from, int32_t to) {
    for (int32_t tick = from; tick < to && !flood->escaped;) {
        tick = MIN(tick + flood->board->step_ticks, to);
        step_to(flood, tick);
    }
}

/* Puts back all that earlier laps began with, and returns whether this one begins with more. */
static bool begin_lap(Flood *flood) {
    uint64_t gained = flood->took_shortcut;
    for (Page *page = flood->pages; page < flood->pages + flood->page_count; page++) {
        for (int32_t i = 0; i < lattice_words(&flood->board->lattice); i++) {
            gained |= page->cells[i] & ~page->known[i];
            page->cells[i] = page->known[i] |= page->cells[i];
        }
    }
    flood->took_shortcut = false;
    return gained;
}

/* Guards with no common period are known only for the time recorded, so all must be lost by then.
 */
static void follow(Flood *flood) {
    const Guards *guards = flood->board->guards;
    int32_t period = 1;
    int32_t lead = 0;
    for (int32_t i = 0; i < flood->team.count; i++) {
        period = join_period(period, &guards->guards[flood->team.items[i]]);
        lead = MAX(lead, guards->guards[flood->team.items[i]].lead);
    }
    if (!period) {
        run(flood, 0, guards->ticks);
        flood->escaped |= begin_lap(flood);
        return;
    }
    run(flood, 0, lead);
    while (!flood->escaped && begin_lap(flood))
        run(flood, lead, lead + period);
}

bool flood_is_closed(Board *board, const bool *team, const bool *ajar) {
    Flood flood = {board, ajar};
    for (int32_t i = 0; i < board->guards->count; i++)
        if (team[i])
            array_push(&flood.team, i);
    zone_set(&board->start, find_page(&flood, 0, 0)->cells, NULL);
    follow(&flood);
    for (Page *page = flood.pages; page < flood.pages + flood.page_count; page++) {
        bits_free(&board->lattice, page->cells);
        bits_free(&board->lattice, page->known);
        bits_free(&board->lattice, page->noticed);
        g_free(page->taken);
    }
    g_free(flood.team.items);
    return !flood.escaped;
}
