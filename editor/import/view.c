/* Whether a map is seen from the side, which no format says. Seen from the top, a wall is as likely
 * on one side of a thing as on another, and runs as often one way as the other. Each sign against
 * that is a share from about -1 to 1. Their weights are rounded from a logistic regression over
 * real maps, so the sum is the logarithm of the odds on a side view. */
#include "import/view.h"

#include "base/i18n.h"
#include "import/footing.h"
#include "import/roles.h"
#include "import/words.h"

enum {
    SAMPLE_LIMIT = 1000,
    FEW_LEDGES = 3,
    FLIGHT_CELLS = 3,
    TELLING_CELLS = 40, /* The length of wall from which its lie counts in full. */
    SKYLINE_COLUMNS = 32,
};

/* Between these, the view is among the doubts. */
static const double surely_side = 2.5;
static const double surely_top = -1.5;

static bool has_word(const Map *map, const char *list) {
    bool found = false;
    MAP_EACH (MapLayer *, layer, map->layers) {
        found |= words_label_includes(&(*layer)->label, list);
        for (const MapProperty *each = (*layer)->label.properties; each; each = each->next)
            found |= words_include(each->value, list);
    }
    MAP_EACH (MapTile *, tile, map->tiles) {
        const char *art_set = (*tile)->art_set;
        bool is_new_set = art_set && (tile == map->tiles.items || art_set != tile[-1]->art_set);
        found |= words_include((*tile)->label.class, list) ||
                 (is_new_set && words_include(art_set, list));
    }
    for (int32_t i = 0; i < MIN(map->objects.count, 10 * SAMPLE_LIMIT) && !found; i++)
        found = words_label_includes(&map->objects.items[i].label, list);
    return found;
}

static double weigh_words(const Map *map) {
    static const char side[] = "platform platformer plataform plataforma plateforme sidescroller "
                               "oneway spike jump jumpable sky cloud parallax gravity slope "
                               "spring";
    static const char top[] = "floor roof road street carpet furniture tower topdown overworld rpg";
    bool has_platforms = map->has_cells[IMPORT_PLATFORM];
    MAP_EACH (MapObject, object, map->objects)
        has_platforms |= object->role == IMPORT_PLATFORM;
    return 3.8 * (has_platforms || has_word(map, side)) + has_platforms - 1.8 * has_word(map, top);
}

/* A patrol that goes both up and across would have to be flown. */
static double weigh_patrols(const Draft *draft) {
    double cell = draft->map->cell;
    int level = 0;
    int steep = 0;
    int sloping = 0;
    const MapObject **object = draft->node_objects.items;
    RN_EACH (node, draft->level, RN_KIND_NODE) {
        const MapObject *own = *object++;
        if (!node->next || rn_symbol(node, RN_NEXT) != rn_symbol(node->next, RN_ID) ||
            own->role == IMPORT_FLYER || roles_is_named_for_flight(own))
            continue;
        RondaVector step = rn_subtract(rn_position(node->next), rn_position(node));
        level += fabs(step.x) > cell && fabs(step.y) < cell;
        sloping += fabs(step.y) > cell;
        steep += fabs(step.y) > FLIGHT_CELLS * cell && fabs(step.x) < cell;
    }
    bool is_flown = steep >= 2 && level && steep * 2 >= level;
    return is_flown ? -4 : 2.5 * level / (level + 2 * (steep + sloping) + 2);
}

static double weigh_length(const Map *map) {
    RnBox box = map->plots.count ? map->plots.items[0].box : map->extent;
    RondaVector size = rn_subtract(box.most, box.least);
    return 1.7 * rn_clamp(log2(MAX(size.x, 1) / MAX(size.y, 1)), -3, 3);
}

/* How many things have a wall close by on each side. */
typedef struct Stances {
    int count;
    int below;
    int above;
    int flanks;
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
    stances->flanks += !!isfinite(room[2]) + !!isfinite(room[3]);
    stances->over_floor += isfinite(room[0]);
    stances->under_sky += isfinite(room[0]) && !isfinite(room[1]);
    stances->low += 2 * room[0] < room[1];
}

/* Actors stand on floors and keep clear of walls. Other things lie low, or under the open sky. */
static double weigh_stances(Draft *draft, const RnWalls *walls) {
    const Map *map = draft->map;
    Stances actors = {0};
    Stances things = {0};
    MAP_EACH (MapObject, object, map->objects) {
        bool is_actor =
            footing_is_actor(object) || (object->role == IMPORT_ROUTE && object->form == MAP_PATH);
        Stances *stances = is_actor ? &actors : &things;
        if (stances->count < SAMPLE_LIMIT && (is_actor || footing_is_bystander(map, object)))
            add_stance(stances, draft, walls, object);
    }
    double lead = (actors.below - actors.above + (things.below - things.above) / 2.0) /
                  (actors.count + things.count / 2.0 + 2);
    double hanging = (actors.over_floor - actors.below) / (actors.count + 2.0);
    double flanked = actors.flanks / 2.0 / (actors.count + 2);
    double low = (2 * things.low - things.count) / (things.count + 4.0);
    double open = things.under_sky / (things.count + 4.0);
    return 2.9 * lead - 2.7 * hanging - 2.2 * flanked + 2.1 * low + 4 * open;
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
static bool has_ledges(const Draft *draft) {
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

static double weigh_side_view(Draft *draft) {
    Map *map = draft->map;
    double odds = -1.2 + weigh_words(map) + weigh_patrols(draft);
    if (!draft->counts[RN_KIND_WALL])
        return odds + weigh_length(map) / 3;
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnWalls walls;
    rn_walls_build(&walls, &arena, draft->level);
    RondaVector run = rn_scale(measure_walls(map, &walls), 1 / map->cell);
    double lie = weigh_length(map) + 1.3 * rn_clamp(log2((run.x + 10) / (run.y + 10)), -1.5, 1.5) +
                 rn_clamp(2.0 * measure_skyline(draft, &walls) / SKYLINE_COLUMNS, -1, 1) +
                 1.6 * has_ledges(draft) + 2.1 * has_walls_in_void(map);
    return odds + lie * MIN((run.x + run.y) / TELLING_CELLS, 1) + weigh_stances(draft, &walls) -
           2.7 * has_floor_under_actors(map);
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
    double odds = weigh_side_view(draft);
    if (odds >= surely_side)
        map_advise(map, IMPORT_GUESSED, "--view top",
                   _("Took it as a side view, by its names and how its things lie."));
    else if (odds > 0)
        map_advise(map, IMPORT_DOUBT, "--view top",
                   _("Took it as a side view, but it may be seen from the top."));
    else if (odds > surely_top)
        map_advise(map, IMPORT_DOUBT, "--view side",
                   _("Took it as seen from the top, but it may be a side view."));
    else
        map_advise(map, IMPORT_GUESSED, "--view side", _("Took it as seen from the top."));
    return odds > 0;
}
