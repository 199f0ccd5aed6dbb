/* Whether a map is seen from the side, which no format says. Seen from the top, a wall is as likely
 * on one side of a thing as on another, and runs as often one way as the other. Each sign against
 * that scores. */
#include "import/view.h"

#include "base/i18n.h"
#include "import/footing.h"
#include "import/roles.h"
#include "import/words.h"

enum {
    SIDE_SCORE = 2,
    SAMPLE_LIMIT = 1000,
    FEW_ACTORS = 3,
    FEW_LEDGES = 3,
    FLIGHT_CELLS = 3,
    TELLING_CELLS = 40, /* The length of wall from which its lie tells anything. */
    SKYLINE_COLUMNS = 32,
};

static bool has_word(const Map *map, const char *list) {
    bool found = false;
    MAP_EACH (MapLayer *, layer, map->layers) {
        found |= words_label_includes(&(*layer)->label, list);
        for (const MapProperty *each = (*layer)->label.properties; each; each = each->next)
            found |= words_include(each->value, list);
    }
    MAP_EACH (MapTile *, tile, map->tiles)
        found |= *(*tile)->label.class && words_include((*tile)->label.class, list);
    for (int32_t i = 0; i < MIN(map->objects.count, 10 * SAMPLE_LIMIT) && !found; i++)
        found = words_label_includes(&map->objects.items[i].label, list);
    return found;
}

static int score_words(const Map *map) {
    static const char side[] = "platform platformer plataform plataforma plateforme oneway spike "
                               "jump jumpable sky cloud parallax ladder gravity slope spring";
    static const char top[] = "roof road street carpet furniture tower topdown overworld";
    bool has_platforms = map->has_cells[IMPORT_PLATFORM];
    MAP_EACH (MapObject, object, map->objects)
        has_platforms |= object->role == IMPORT_PLATFORM;
    if (has_platforms)
        return SIDE_SCORE + 1;
    return has_word(map, side) - has_word(map, top);
}

/* Sets of art are often named for the view that they are drawn for. */
static int score_art(const Map *map) {
    MAP_EACH (MapTile *, tile, map->tiles)
        if ((*tile)->art_set && words_include((*tile)->art_set, "platformer sidescroller scroller"))
            return 2;
    return 0;
}

/* A patrol that goes both up and across would have to be flown. */
static int score_patrols(const Draft *draft) {
    double cell = draft->map->cell;
    int level = 0;
    int steep = 0;
    const MapObject **object = draft->node_objects.items;
    RN_EACH (node, draft->level, RN_KIND_NODE) {
        const MapObject *own = *object++;
        if (!node->next || rn_symbol(node, RN_NEXT) != rn_symbol(node->next, RN_ID) ||
            own->role == IMPORT_FLYER || roles_is_named_for_flight(own))
            continue;
        RondaVector step = rn_subtract(rn_position(node->next), rn_position(node));
        level += fabs(step.x) > cell && fabs(step.y) < cell;
        steep += fabs(step.y) > FLIGHT_CELLS * cell && fabs(step.x) < cell;
    }
    return steep >= 2 && level && steep * 2 >= level ? -3 : 0;
}

static int score_length(const Map *map) {
    RondaVector size = rn_subtract(map->extent.most, map->extent.least);
    return map->plots.count > 1 || size.y <= 0 ? 0
                                               : (size.x >= 4 * size.y) + (size.x >= 8 * size.y);
}

/* How many things have a wall close by on each side. */
typedef struct Stances {
    int count;
    int below;
    int above;
    int right;
    int left;
    int over_floor; /* At any height. */
    int under_sky;  /* Of those. */
    int low;        /* Of those, with less than half as far to the floor as to the ceiling. */
} Stances;

static void add_stance(Stances *stances, Draft *draft, const RnWalls *walls,
                       const MapObject *object) {
    double cell = draft->map->cell;
    RondaVector middle = {object->position.x, object->position.y - cell / 8};
    double reach = MAX(footing_feet(object).y - middle.y, 0.4 * cell) + 0.8 * cell;
    RnWallFilter filter = {draft_floor_symbol(draft, object->layer->floor),
                           RN_STOPS_FEET | RN_PLATFORM};
    RnWallFilter solid = {filter.layer, RN_STOPS_FEET};
    RondaVector head = rn_mix(footing_feet(object), object->position, 1.9);
    if (rn_walls_at(walls, solid, middle) != RN_NONE && rn_walls_at(walls, solid, head) == RN_NONE)
        middle = head; /* It has sunk in. */
    const RondaVector ways[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    double room[RN_COUNT(ways)];
    for (int i = 0; i < RN_COUNT(ways); i++) {
        RondaVector far = rn_add(middle, rn_scale(ways[i], i < 2 ? RN_COORDINATE_LIMIT : reach));
        RnWallHit hit = rn_walls_cast(walls, filter, (RnSegment){middle, far});
        room[i] = hit.wall == RN_NONE ? INFINITY : hit.distance;
    }
    stances->count++;
    stances->below += room[0] <= reach;
    stances->above += room[1] <= reach;
    stances->right += isfinite(room[2]);
    stances->left += isfinite(room[3]);
    stances->over_floor += isfinite(room[0]);
    stances->under_sky += isfinite(room[0]) && !isfinite(room[1]);
    stances->low += 2 * room[0] < room[1];
}

/* Where actors are few, whatever else has been placed stands in for them. */
static Stances survey_stances(Draft *draft, const RnWalls *walls) {
    const Map *map = draft->map;
    Stances stances = {0};
    MAP_EACH (MapObject, object, map->objects)
        if (stances.count < SAMPLE_LIMIT &&
            (footing_is_actor(object) ||
             (object->role == IMPORT_ROUTE && object->form == MAP_PATH)))
            add_stance(&stances, draft, walls, object);
    if (stances.count < FEW_ACTORS)
        MAP_EACH (MapObject, object, map->objects)
            if (stances.count < SAMPLE_LIMIT && footing_is_bystander(map, object))
                add_stance(&stances, draft, walls, object);
    return stances;
}

static int score_stances(Stances stances) {
    int count = stances.count;
    int lead = stances.below - MAX(stances.above, MAX(stances.left, stances.right) / 2);
    bool are_low = count >= FEW_ACTORS && stances.low * 4 >= count * 3;
    bool are_surely_low = are_low && stances.low - 2 * (count - stances.low) > FEW_ACTORS;
    return are_low + are_surely_low + (lead > 0 && lead * 4 >= count) +
           (lead >= 2 && lead * 5 >= count * 2) + (lead >= 3 && lead * 3 >= count * 2) -
           2 * (stances.over_floor * 2 < count);
}

/* How far the walls run across and up, but for their edges along the map's own. */
static RondaVector measure_walls(const Map *map, const RnWalls *walls) {
    RondaVector run = {0, 0};
    for (int32_t i = 0; i < walls->edge_count; i++) {
        RnSegment edge = walls->edges[i].segment;
        if (rn_box_holds(rn_box_grow(map->extent, -1), rn_mix(edge.from, edge.to, 0.5)))
            run = rn_add(
                run, (RondaVector){fabs(edge.to.x - edge.from.x), fabs(edge.to.y - edge.from.y)});
    }
    return run;
}

/* Walls that stand free of the map's edges are ledges if they lie flat, as few do from the top. */
static int score_ledges(const Draft *draft) {
    const Map *map = draft->map;
    int flat = 0;
    int others = 0;
    RN_EACH (wall, draft->level, RN_KIND_WALL) {
        const RnValue *points = rn_value(wall, RN_POINTS);
        RnBox box = map_shape_box((MapShape){points->points, points->count});
        RondaVector size = rn_subtract(box.most, box.least);
        RnBox within = rn_box_grow(map->extent, -map->cell);
        if (!rn_box_holds(within, box.least) || !rn_box_holds(within, box.most))
            continue;
        flat += size.x >= 2 * size.y && size.y <= 2 * map->cell;
        others += size.y > size.x;
    }
    return flat >= FEW_LEDGES && flat > 4 * others;
}

/* In how many more of some columns the map's foot has a wall than its top. */
static int measure_skyline(Draft *draft, const RnWalls *walls) {
    const Map *map = draft->map;
    RnBox box = map->plots.count ? map->plots.items[0].box : map->extent;
    RnWallFilter filter = {
        draft_floor_symbol(draft, map->plots.count ? map->plots.items[0].floor : ""),
        RN_STOPS_FEET | RN_PLATFORM};
    double band = (box.most.y - box.least.y) / 4;
    int lead = 0;
    for (int i = 0; i < SKYLINE_COLUMNS && !rn_box_is_empty(box); i++) {
        double x = rn_mix(box.least, box.most, (i + 0.5) / SKYLINE_COLUMNS).x;
        lead += rn_walls_block(walls, filter, (RnSegment){{x, box.most.y - band}, {x, box.most.y}});
        lead -=
            rn_walls_block(walls, filter, (RnSegment){{x, box.least.y + band}, {x, box.least.y}});
    }
    return lead;
}

static bool has_roads(const Map *map, const MapLayer *layer) {
    MAP_EACH (MapCell, cell, layer->cells)
        if ((cell == layer->cells.items || cell->tile != cell[-1].tile) &&
            cell->role <= IMPORT_NOTHING &&
            words_include(map->tiles.items[cell->tile]->label.class,
                          "floor road street trail carpet"))
            return true;
    return false;
}

/* Whether actors walk over the tiles of a floor, and not in front of a background. */
static bool has_floor_under_actors(Map *map) {
    g_autoptr(Footings) footings = footings_survey(map);
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        if (layer->is_logical && has_roads(map, layer))
            return true;
        if (!layer->cells.count || layer->cells.items->role == IMPORT_WALL ||
            words_of_layer(layer) & SAYS_DECORATION ||
            !words_label_includes(&layer->label, "floor ground grass road below"))
            continue;
        Footing footing = footings_of(footings, layer, map->tiles.items[layer->cells.items->tile]);
        if (footing.inside * 2 > footings_actor_count(footings))
            return true;
    }
    return false;
}

/* Seen from the top, a floor is drawn between walls that are art. */
static bool has_walls_in_void(const Map *map) {
    double open_area = 0;
    double wall_area = 0;
    MAP_EACH (MapLayer *, each, map->layers) {
        const MapLayer *layer = *each;
        if (layer->is_logical || layer->stamps.count > layer->cells.count + 1)
            return false;
        MAP_EACH (MapCell, cell, layer->cells)
            *(cell->role == IMPORT_WALL ? &wall_area : &open_area) +=
                layer->grid.cell.x * layer->grid.cell.y;
    }
    RondaVector size = rn_subtract(map->extent.most, map->extent.least);
    return wall_area > 2 * open_area && open_area * 10 < size.x * size.y - wall_area;
}

static int score_side_view(Draft *draft) {
    Map *map = draft->map;
    int score = score_words(map) + score_art(map) + score_length(map) + score_patrols(draft);
    if (!draft->counts[RN_KIND_WALL])
        return score;
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnWalls walls;
    rn_walls_build(&walls, &arena, draft->level);
    Stances stances = survey_stances(draft, &walls);
    score += score_stances(stances) - 2 * has_floor_under_actors(map);
    if (stances.below * 2 >= stances.count)
        score += score_ledges(draft);
    bool is_in_void = has_walls_in_void(map);
    RondaVector run = measure_walls(map, &walls);
    if (run.x + run.y < TELLING_CELLS * map->cell)
        return score + is_in_void + (run.x > 2.2 * run.y && run.x >= TELLING_CELLS * map->cell / 4);
    bool is_long = run.x + run.y >= 10 * TELLING_CELLS * map->cell;
    score += (run.x >= 1.35 * run.y) + (run.x >= 2.2 * run.y) + (is_long && run.x >= 3 * run.y);
    score += 2 * (is_in_void && run.x * 3 >= run.y);
    score += stances.under_sky * 2 > stances.count;
    if (measure_skyline(draft, &walls) * 3 >= SKYLINE_COLUMNS)
        score += stances.count ? 1 : 2; /* With nobody about, it is the best sign there is. */
    return score;
}

static bool is_square_on(const Map *map) {
    MAP_EACH (MapLayer *, layer, map->layers)
        if ((*layer)->grid.orientation != MAP_ORTHOGONAL)
            return false;
    return map->convention == MAP_DRAWN_PATROLS;
}

bool view_is_side(Draft *draft, bool has_upright_ladder) {
    Map *map = draft->map;
    const char *view = map_property(&map->label, "view");
    const char *gravity = map_property(&map->label, "gravity");
    if (view && words_include(view, "side top platformer")) {
        map_note(map, IMPORT_TOOK, _("Took the view from the map's property “view”."));
        return !words_include(view, "top");
    }
    bool has_gravity = gravity && words_affirm(gravity);
    if (has_gravity || has_upright_ladder) {
        map_advise(map, IMPORT_GUESSED, "--view top", "%s",
                   has_gravity ? _("Took it as a side view, since it has gravity.")
                               : _("Took it as a side view, since it has upright ladders."));
        return true;
    }
    if (!is_square_on(map))
        return false;
    int score = score_side_view(draft);
    if (score >= 2 * SIDE_SCORE)
        map_advise(map, IMPORT_GUESSED, "--view top",
                   _("Took it as a side view, by its names and how its things lie."));
    else if (score >= SIDE_SCORE)
        map_advise(map, IMPORT_DOUBT, "--view top",
                   _("Took it as a side view, but it may be seen from the top."));
    else if (score > 0)
        map_advise(map, IMPORT_DOUBT, "--view side",
                   _("Took it as seen from the top, but it may be a side view."));
    else
        map_advise(map, IMPORT_GUESSED, "--view side", _("Took it as seen from the top."));
    return score >= SIDE_SCORE;
}
