/* An airspace's tiles: remembering them, gathering their spans into cells, and finding a place. */
#include "nav/airspace.h"

#include "base/hash.h"
#include "move/step.h"

enum {
    KEPT_WEIGHT = 3 * RN_AIR_EFFORT / 2,
    NEAR_COLUMNS = 3, /* To each side of a place. */
};

static const double least_spacing = 2; /* In usual units. */
static const double likeness = 8; /* In columns: how far the ends of a cell's spans may differ. */

static void forget_floods(RnAirspace *space) {
    for (int i = 0; i < RN_SHARED_LIMIT; i++)
        space->floods[i].visits.count = 0;
}

static void forget_all(RnAirspace *space) {
    for (int i = 0; i < RN_TILE_BUCKETS; i++)
        space->buckets[i] = RN_NONE;
    space->tiles.count = space->spans.count = space->cells.count = 0;
    space->weight = 0;
    space->failed = false;
    forget_floods(space);
}

RnAirspace *rn_airspace_new(const RnMover *mover, bool tight, const RondaAllocator *allocator) {
    RnAirspace *space = rn_reallocate(allocator, NULL, sizeof *space);
    if (!space)
        return NULL;
    *space = (RnAirspace){*allocator, .mover = *mover, .tight = tight};
    forget_all(space);
    return space;
}

void rn_airspace_free(RnAirspace *space) {
    if (!space)
        return;
    RondaAllocator allocator = space->allocator;
    for (int i = 0; i < RN_COUNT(space->searches); i++)
        rn_air_search_free(&space->searches[i], &allocator);
    for (int i = 0; i < RN_SHARED_LIMIT; i++)
        rn_air_search_free(&space->floods[i], &allocator);
    void *blocks[] = {space->tiles.items, space->spans.items, space->cells.items,
                      space->rough.items, space->way.items,   space};
    for (int i = 0; i < RN_COUNT(blocks); i++)
        rn_free(&allocator, blocks[i]);
}

static uint64_t hash_of(const RnObstacle *obstacle) {
    const double numbers[] = {obstacle->core.from.x, obstacle->core.from.y, obstacle->core.to.x,
                              obstacle->core.to.y,   obstacle->radius,      obstacle->bottom,
                              obstacle->top};
    uint64_t hash = 0;
    for (int i = 0; i < RN_COUNT(numbers); i++)
        hash = rn_hash_number(hash, numbers[i]);
    return hash;
}

/* No point of a square of columns is further than `half_diagonal` from one of them. */
void rn_airspace_refresh(RnAirspace *space, const RnOverlay *overlay) {
    double radius = space->mover.radius;
    space->spacing = rn_max(radius / 2, least_spacing * overlay->scene->scale);
    double half_diagonal = 0.7072 * space->spacing;
    space->room = space->tight ? rn_max(radius - half_diagonal, 1.1 * half_diagonal)
                               : sqrt(radius * radius + half_diagonal * half_diagonal);
    space->overlay = overlay;
    if (space->failed || space->weight > KEPT_WEIGHT || space->revision != overlay->scene->revision)
        forget_all(space);
    space->revision = overlay->scene->revision;
    uint64_t hash = 0;
    for (int32_t i = 0; i < overlay->obstacles.count; i++)
        hash += overlay->obstacles.items[i].present ? hash_of(&overlay->obstacles.items[i]) : 0;
    if (hash != space->obstacles)
        forget_floods(space);
    space->obstacles = hash;
}

static uint64_t hash_obstacles_on(const RnAirspace *space, const RnAirTile *tile) {
    const RnObstacles *obstacles = &space->overlay->obstacles;
    uint64_t hash = 0;
    if (!rn_has_obstacles(obstacles))
        return hash;
    RnObstacleSearch search =
        rn_search_obstacles(obstacles, rn_whole_layer(0), rn_tile_reach(space, tile));
    for (int32_t i; (i = rn_next_obstacle(&search)) != RN_NONE;)
        hash += hash_of(&obstacles->items[i]);
    return hash;
}

/* A cell as it grows, with the outermost ends of its spans. */
typedef struct Gathering {
    RnAirCell cell;
    float lowest;
    float highest;
} Gathering;

/* Takes in a free span of each of a run of columns, or else changes nothing. */
static bool gather(RnAirspace *space, const RnAirTile *tile, Gathering *gathering, int first,
                   int count) {
    Gathering grown = *gathering;
    RnAirSpan *taken[RN_TILE_SIDE];
    for (int i = 0; i < count; i++) {
        RnAirSpan *span = &space->spans.items[tile->starts[first + i]];
        RnAirSpan *end = &space->spans.items[tile->starts[first + i + 1]];
        while (span < end && (span->cell != RN_NONE || span->high <= grown.cell.low))
            span++;
        if (span == end)
            return false;
        grown.cell.low = (float)rn_max(grown.cell.low, span->low);
        grown.cell.high = (float)rn_min(grown.cell.high, span->high);
        grown.lowest = (float)rn_min(grown.lowest, span->low);
        grown.highest = (float)rn_max(grown.highest, span->high);
        if (grown.cell.low >= grown.cell.high ||
            rn_max(grown.cell.low - grown.lowest, grown.highest - grown.cell.high) >
                likeness * space->spacing)
            return false;
        taken[i] = span;
    }
    for (int i = 0; i < count; i++)
        taken[i]->cell = space->cells.count;
    *gathering = grown;
    return true;
}

/* As far along its row as it can, and then by whole rows. */
static void add_cell(RnAirspace *space, int32_t index, int column, RnAirSpan *seed) {
    const RnAirTile *tile = &space->tiles.items[index];
    uint8_t x = (uint8_t)(column % RN_TILE_SIDE);
    uint8_t y = (uint8_t)(column / RN_TILE_SIDE);
    Gathering gathering = {{index, {x, y}, {x, y}, seed->low, seed->high}, seed->low, seed->high};
    seed->cell = space->cells.count;
    uint8_t *last = gathering.cell.last;
    while (last[0] + 1 < RN_TILE_SIDE &&
           gather(space, tile, &gathering, y * RN_TILE_SIDE + last[0] + 1, 1))
        last[0]++;
    while (last[1] + 1 < RN_TILE_SIDE &&
           gather(space, tile, &gathering, (last[1] + 1) * RN_TILE_SIDE + x, last[0] - x + 1))
        last[1]++;
    space->failed |= !rn_push(&space->allocator, &space->cells, gathering.cell);
}

static int32_t add_tile(RnAirspace *space, int32_t x, int32_t y, int32_t *bucket) {
    int32_t index = space->tiles.count;
    space->failed |= !rn_push(&space->allocator, &space->tiles, (RnAirTile){x, y, *bucket});
    if (space->failed)
        return RN_NONE;
    RnAirTile *tile = &space->tiles.items[index];
    tile->obstacles = hash_obstacles_on(space, tile);
    tile->checked = space->obstacles;
    rn_survey_tile(space, tile);
    for (int column = 0; column < RN_TILE_COLUMNS; column++)
        for (int32_t i = tile->starts[column]; !space->failed && i < tile->starts[column + 1]; i++)
            if (space->spans.items[i].cell == RN_NONE)
                add_cell(space, index, column, &space->spans.items[i]);
    space->weight += tile->weight;
    return space->failed ? RN_NONE : (*bucket = index);
}

/* One whose obstacles have changed is surveyed again, and the new one hides it. */
int32_t rn_air_tile(RnAirspace *space, int32_t x, int32_t y) {
    x -= (int32_t)((uint32_t)x % RN_TILE_SIDE);
    y -= (int32_t)((uint32_t)y % RN_TILE_SIDE);
    int32_t *bucket = &space->buckets[rn_hash_word(0, (uint64_t)(uint32_t)x << 32 | (uint32_t)y) %
                                      RN_TILE_BUCKETS];
    for (int32_t i = *bucket; i != RN_NONE; i = space->tiles.items[i].next) {
        RnAirTile *tile = &space->tiles.items[i];
        if (tile->x != x || tile->y != y)
            continue;
        if (tile->checked != space->obstacles && tile->obstacles != hash_obstacles_on(space, tile))
            break;
        tile->checked = space->obstacles;
        return i;
    }
    return add_tile(space, x, y, bucket);
}

static void try_column(RnAirspace *space, RnPlace place, int32_t x, int32_t y, RnAirSpot *best,
                       double *least) {
    RnPlace near = rn_air_place(space, x, y, place.z);
    int32_t tile = rn_places_apart(place, near) < *least ? rn_air_tile(space, x, y) : RN_NONE;
    if (tile == RN_NONE)
        return;
    const int32_t *spans = rn_column_spans(&space->tiles.items[tile], x, y);
    for (int32_t i = spans[0]; i < spans[1]; i++) {
        RnAirSpan span = space->spans.items[i];
        near.z = rn_clamp(place.z, span.low, span.high);
        double distance = rn_places_apart(place, near);
        if (distance < *least && (space->tight ? rn_can_squeeze : rn_is_straight)(
                                     space->overlay, &space->mover, place, near)) {
            *best = (RnAirSpot){x, y, near.z, span.cell};
            *least = distance;
        }
    }
}

RnAirSpot rn_air_spot_near(RnAirspace *space, RnPlace place) {
    RnAirSpot best = {.cell = RN_NONE};
    double least = (NEAR_COLUMNS + 0.5) * space->spacing;
    RondaVector column = rn_scale(place.position, 1 / space->spacing);
    if (!(rn_max(fabs(column.x), fabs(column.y)) < 0x1p30))
        return best;
    int32_t x = (int32_t)floor(column.x + 0.5);
    int32_t y = (int32_t)floor(column.y + 0.5);
    for (int i = 0; i <= 2 * NEAR_COLUMNS; i++)
        for (int k = 0; k <= 2 * NEAR_COLUMNS; k++)
            try_column(space, place, x + (i % 2 ? (i + 1) / 2 : -i / 2),
                       y + (k % 2 ? (k + 1) / 2 : -k / 2), &best, &least);
    return best;
}
