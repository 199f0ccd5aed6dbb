/* The analysis done the slow and obvious way. */
#include "plain.h"

#include "analysis/quest.h"
#include "base/angle.h"
#include "scene/sight.h"

typedef struct Eye {
    RondaVector position;
    RondaVector forward;
    double range;
    double cosine;
    double aggro_radius; /* Or the distance at which the bodies touch, if that is greater. */
} Eye;

/* The states of one stage: a row of spots for each tick. */
typedef struct Page {
    Quest quest;
    bool *unsafe;
    bool *queued;
} Page;

typedef struct State {
    int32_t page;
    int32_t spot;
} State;

typedef struct Solver {
    Site site;
    Grid grid;
    int32_t horizon;
    int32_t slack;
    GArray **eyes;    /* For each tick. */
    GArray **waiting; /* The queue: the states of each tick. */
    GArray *pages;
} Solver;

static void record_eyes(Solver *solver, uint64_t seed, const bool *on_duty) {
    const RondaWorldOptions options = {.size = sizeof options, .seed = seed};
    g_autoptr(RondaWorld) world = ronda_world_new(solver->site.level, &options, NULL);
    for (int32_t tick = 0; tick <= solver->horizon + solver->slack; tick++) {
        ronda_world_step(world);
        const RondaEnemies *enemies = ronda_world_enemies(world);
        solver->eyes[tick] = g_array_new(FALSE, FALSE, sizeof(Eye));
        for (int32_t i = 0; i < enemies->count; i++) {
            RondaEnemy enemy = enemies->handles[i];
            Eye eye = {enemies->positions[i], rn_direction(enemies->facings[i]),
                       ronda_enemy_setting(world, enemy, "sight-range"),
                       rn_direction(ronda_enemy_setting(world, enemy, "sight-angle") / 2).x,
                       rn_max(ronda_enemy_setting(world, enemy, "aggro-radius"),
                              ronda_enemy_setting(world, enemy, "radius") + solver->site.radius)};
            if (!on_duty || on_duty[i])
                g_array_append_val(solver->eyes[tick], eye);
        }
    }
}

static bool is_seen(const Solver *solver, RondaVector point, int32_t tick, DoorSet open) {
    for (guint i = 0; i < solver->eyes[tick]->len; i++) {
        const Eye *eye = &g_array_index(solver->eyes[tick], Eye, i);
        RondaVector offset = rn_subtract(point, eye->position);
        double distance = rn_length(offset);
        if (eye->aggro_radius > 0 && distance <= eye->aggro_radius)
            return true;
        if (rn_in_cone(offset, eye->forward, eye->range, eye->cosine) &&
            !rn_blocks(site_overlay(&solver->site, open), RN_STOPS_EYES, (RnPlace){eye->position},
                       (RnPlace){point}))
            return true;
    }
    return false;
}

static bool *find_unsafe(const Solver *solver, DoorSet open) {
    size_t spots = (size_t)solver->grid.spot_count;
    bool *unsafe = g_new0(bool, spots *(size_t)(solver->horizon + solver->slack + 2));
    for (int32_t tick = 0; tick <= solver->horizon + solver->slack; tick++)
        for (size_t spot = 0; spot < spots; spot++)
            if (is_seen(solver, solver->grid.places[spot].position, tick, open))
                for (int32_t t = MAX(tick - solver->slack, 0); t <= tick + 1; t++)
                    unsafe[t * spots + spot] = true;
    return unsafe;
}

static Page *page_at(const Solver *solver, int32_t index) {
    return &g_array_index(solver->pages, Page, index);
}

static int32_t find_page(Solver *solver, Quest quest) {
    for (int32_t i = 0; i < (int32_t)solver->pages->len; i++)
        if (quests_equal(&page_at(solver, i)->quest, &quest))
            return i;
    size_t size = (size_t)solver->grid.spot_count * (size_t)(solver->horizon + 1);
    Page page = {quest, NULL, g_new0(bool, size)};
    for (int32_t i = 0; !page.unsafe && i < (int32_t)solver->pages->len; i++)
        if (page_at(solver, i)->quest.open == quest.open)
            page.unsafe = g_memdup2(page_at(solver, i)->unsafe, size);
    if (!page.unsafe)
        page.unsafe = find_unsafe(solver, quest.open);
    g_array_append_val(solver->pages, page);
    return (int32_t)solver->pages->len - 1;
}

/* Queues the end of a move, if that is new and the move goes unseen. A wait is a move too. */
static void try_move(Solver *solver, State from, int32_t tick, GridMove move) {
    const Grid *grid = &solver->grid;
    GridWalk walk = {grid_figure(grid, from.spot), grid_figure(grid, move.to), move.ticks};
    Quest quest = page_at(solver, from.page)->quest;
    DoorSet open = quest.open;
    if (tick + move.ticks > solver->horizon ||
        (move.to != from.spot && !quest_walk(&quest, &solver->site, &walk)))
        return;
    State to = {find_page(solver, quest), move.to};
    size_t index = (size_t)(tick + move.ticks) * (size_t)grid->spot_count + (size_t)move.to;
    Page *page = page_at(solver, to.page);
    if (page->queued[index] || page->unsafe[index])
        return;
    for (int32_t i = 1; i < move.ticks; i++) {
        RondaVector point = walk_position(&walk, i);
        for (int32_t t = tick + i - 1; t <= tick + i + solver->slack; t++)
            if (is_seen(solver, point, t, open | quest.open))
                return;
    }
    page->queued[index] = true;
    g_array_append_val(solver->waiting[tick + move.ticks], to);
}

static int32_t earliest_route(Solver *solver) {
    const Grid *grid = &solver->grid;
    State start = {find_page(solver, quest_first(&solver->site)), grid->start};
    if (!page_at(solver, start.page)->unsafe[start.spot])
        g_array_append_val(solver->waiting[0], start);
    for (int32_t tick = 0; tick <= solver->horizon; tick++) {
        for (guint i = 0; i < solver->waiting[tick]->len; i++) {
            State state = g_array_index(solver->waiting[tick], State, i);
            if (page_at(solver, state.page)->quest.leg == solver->site.leg_count)
                return tick;
            try_move(solver, state, tick, (GridMove){state.spot, 1});
            for (int32_t k = grid->first_move[state.spot]; k < grid->first_move[state.spot + 1];
                 k++)
                try_move(solver, state, tick, grid->moves[k]);
        }
    }
    return RN_NONE;
}

static Plain solve(const RondaLevel *level, double cell, int32_t horizon, uint64_t seed,
                   const bool *on_duty, int32_t slack) {
    Job job = {0};
    Solver solver = {.horizon = horizon,
                     .slack = slack,
                     .eyes = g_new0(GArray *, horizon + slack + 1),
                     .waiting = g_new0(GArray *, horizon + 1),
                     .pages = g_array_new(FALSE, FALSE, sizeof(Page))};
    if (!site_build(&solver.site, level, &job) ||
        !grid_build(&solver.grid, &solver.site, cell, &job))
        g_error("%s", job.error->message);
    record_eyes(&solver, seed, on_duty);
    for (int32_t tick = 0; tick <= horizon; tick++)
        solver.waiting[tick] = g_array_new(FALSE, FALSE, sizeof(State));
    int32_t first = find_page(&solver, (Quest){.open = solver.site.open_at_first});
    Plain plain = {.spot_count = solver.grid.spot_count, .unsafe = page_at(&solver, first)->unsafe};
    plain.ticks = earliest_route(&solver);

    for (int32_t i = 0; i < (int32_t)solver.pages->len; i++) {
        g_free(i ? page_at(&solver, i)->unsafe : NULL);
        g_free(page_at(&solver, i)->queued);
    }
    for (int32_t tick = 0; tick <= horizon + slack; tick++)
        g_array_unref(solver.eyes[tick]);
    for (int32_t tick = 0; tick <= horizon; tick++)
        g_array_unref(solver.waiting[tick]);
    g_free(solver.eyes);
    g_free(solver.waiting);
    g_array_unref(solver.pages);
    grid_clear(&solver.grid);
    site_clear(&solver.site);
    return plain;
}

Plain plain_analyse(const RondaLevel *level, double cell, int32_t horizon, uint64_t seed,
                    const bool *on_duty) {
    return solve(level, cell, horizon, seed, on_duty, 0);
}

int32_t plain_earliest(const RondaLevel *level, double cell, int32_t horizon, uint64_t seed,
                       int32_t slack) {
    g_auto(Plain) plain = solve(level, cell, horizon, seed, NULL, slack);
    return plain.ticks;
}

void plain_clear(Plain *plain) {
    g_free(plain->unsafe);
}
