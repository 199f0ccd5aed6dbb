/* Who is near a place, and who is awake. */
#include "body/field.h"

enum {
    BUSY_SHARE = 8, /* With more than one in so many awake, the grid is sorted on every tick. */
};

bool rn_nearby_reserve(RnField *field) {
    RnNearby *nearby = &field->nearby;
    RnArena *arena = &field->arena;
    int32_t seats = field->first_structure;
    int32_t bodies = field->first_player + RN_PLAYER_LIMIT;
    size_t starts = 4 * (size_t)seats + (size_t)field->faction_count * (size_t)rn_grid_starts(0);
    nearby->awake = rn_bitset_new(arena, seats);
    nearby->grids = rn_new(arena, RnGrid, field->faction_count);
    nearby->storage =
        (RnGrid){rn_new_unset(arena, RnGridItem, seats), rn_new_unset(arena, int32_t, starts)};
    nearby->unsorted = rn_new_unset(arena, RnGridItem, bodies);
    nearby->sorted_at = rn_new_unset(arena, RondaVector, seats);
    nearby->players = rn_grid_new(arena, RN_PLAYER_LIMIT);
    nearby->found = rn_new_unset(arena, int32_t, bodies);
    return !arena->failed;
}

void rn_wake(RnField *field, int32_t enemy) {
    if (rn_is_awake(field, enemy) || enemy >= field->riding->count) /* Nobody has had that seat. */
        return;
    rn_set_bit(&field->nearby.awake, enemy);
    field->nearby.awake_count++;
    field->crowd.separations[enemy].felt = false;
    rn_follow_rails(field, enemy, &field->bodies.items[enemy]);
}

/* Lays the living out in `unsorted`, faction by faction, and leaves each grid its count. */
static void list_by_faction(RnField *field) {
    RnNearby *nearby = &field->nearby;
    const RnRiding *riding = field->riding;
    int32_t next[RN_FACTION_LIMIT] = {0};
    for (int32_t i = 0; i < riding->count; i++)
        next[nearby->factions[i]] += field->states[i] != RONDA_STATE_DEAD;
    for (int32_t faction = 0, first = 0; faction < field->faction_count; faction++) {
        nearby->grids[faction].count = next[faction];
        next[faction] = first;
        first += nearby->grids[faction].count;
    }
    for (int32_t i = 0; i < riding->count; i++)
        if (field->states[i] != RONDA_STATE_DEAD)
            nearby->unsorted[next[nearby->factions[i]]++] = (RnGridItem){riding->positions[i], i};
}

static void sort_enemies(RnField *field) {
    RnNearby *nearby = &field->nearby;
    list_by_faction(field);
    RnGrid room = nearby->storage;
    const RnGridItem *items = nearby->unsorted;
    for (RnGrid *grid = nearby->grids; grid < nearby->grids + field->faction_count; grid++) {
        grid->items = room.items;
        grid->starts = room.starts;
        rn_grid_sort(grid, items, grid->count, rn_grid_fit(items, grid->count, 2 * nearby->slack));
        items += grid->count;
        room.items += grid->count;
        room.starts += rn_grid_starts(grid->count);
    }
    memcpy(nearby->sorted_at, field->riding->positions,
           (size_t)field->riding->count * sizeof *nearby->sorted_at);
    rn_riding_measure_steps(field->riding);
    nearby->rail_drift = nearby->own_drift = 0;
    nearby->sortings++;
    nearby->sorted = true;
}

const RnGrid *rn_enemy_grid(RnField *field, int32_t faction) {
    if (!field->nearby.sorted)
        sort_enemies(field);
    return &field->nearby.grids[faction];
}

void rn_note_drift(RnField *field) {
    RnNearby *nearby = &field->nearby;
    nearby->sorted &= nearby->awake_count <= field->riding->count / BUSY_SHARE;
    if (!nearby->sorted)
        return;
    if (nearby->rail_drift == 0 || field->riding->widest_bend > nearby->bend) {
        nearby->bend = field->riding->widest_bend;
        nearby->rail_drift += 2 * nearby->bend;
    }
    nearby->rail_drift += field->riding->longest_step;
    RN_EACH_BIT (i, &nearby->awake) {
        RondaVector moved = rn_subtract(field->riding->positions[i], nearby->sorted_at[i]);
        nearby->own_drift = rn_max(nearby->own_drift, rn_max(fabs(moved.x), fabs(moved.y)));
    }
    nearby->sorted = rn_drift(nearby) <= nearby->slack;
}

/* A Shell sort, since qsort may allocate. */
static RnBodyList in_order(int32_t *bodies, int32_t count) {
    for (int32_t gap = count; gap > 1;) {
        gap = gap > 6 ? gap / 3 | 1 : 1;
        for (int32_t i = gap; i < count; i++) {
            int32_t body = bodies[i];
            int32_t k = i;
            for (; k >= gap && bodies[k - gap] > body; k -= gap)
                bodies[k] = bodies[k - gap];
            bodies[k] = body;
        }
    }
    return (RnBodyList){bodies, count};
}

RnBodyList rn_enemies_in(RnField *field, RnBox box) {
    RnNearby *nearby = &field->nearby;
    int32_t count = 0;
    for (int32_t faction = 0; faction < field->faction_count; faction++) {
        const RnGrid *grid = rn_enemy_grid(field, faction);
        RnGridSearch search = rn_grid_search(grid, rn_box_grow(box, rn_drift(nearby)));
        for (const RnGridItem *item; (item = rn_grid_next(&search));)
            if (field->states[item->id] != RONDA_STATE_DEAD &&
                rn_box_holds(box, field->riding->positions[item->id]))
                nearby->found[count++] = item->id;
    }
    return in_order(nearby->found, count);
}

void rn_sort_players(RnField *field) {
    RnNearby *nearby = &field->nearby;
    int32_t count = 0;
    field->widest_player = field->player_radius;
    field->most_visible = 1;
    for (int32_t i = field->first_player; i < field->bodies.count; i++) {
        const RnBody *body = &field->bodies.items[i];
        if (!rn_is_alive(body))
            continue;
        nearby->unsorted[count++] = (RnGridItem){body->place.position, i};
        field->widest_player = rn_max(field->widest_player, body->radius);
        field->most_visible = rn_max(field->most_visible, body->visibility);
    }
    rn_grid_sort(&nearby->players, nearby->unsorted, count,
                 rn_grid_fit(nearby->unsorted, count, 4 * nearby->slack));
}

/* Adds them to `found` from `first` on, and returns how many it then has in all. */
static int32_t add_players(RnNearby *nearby, int32_t first, RnBox box) {
    int32_t count = first;
    RnGridSearch search = rn_grid_search(&nearby->players, box);
    for (const RnGridItem *item; (item = rn_grid_next(&search));)
        nearby->found[count++] = item->id;
    return first + in_order(nearby->found + first, count - first).count;
}

RnBodyList rn_players_in(RnField *field, RnBox box) {
    return (RnBodyList){field->nearby.found, add_players(&field->nearby, 0, box)};
}

RnBodyList rn_bodies_near(RnField *field, RnBox box) {
    RnNearby *nearby = &field->nearby;
    int32_t count = rn_enemies_in(field, rn_box_grow(box, nearby->widest)).count;
    for (int32_t i = 0; i < count; i++)
        rn_wake(field, nearby->found[i]);
    for (int32_t i = field->first_structure; i < field->first_player; i++)
        nearby->found[count++] = i;
    count = add_players(nearby, count, rn_box_grow(box, field->widest_player));
    return (RnBodyList){nearby->found, count};
}
