/* Patrols that are no line and no chain: a long rectangle, points written into a property, or
 * a distance or a region to pace. */
#include "import/beats.h"

#include "base/i18n.h"
#include "base/number.h"
#include "import/choices.h"
#include "import/footing.h"
#include "import/grid.h"
#include "import/nearby.h"
#include "import/roles.h"
#include "import/selector.h"
#include "import/turns.h"
#include "import/words.h"

enum {
    BEAT_LENGTH = 4, /* A rectangle that is so many times as long as it is wide is walked along. */
    WIDE_CELLS = 3,
    PACE_CELLS = 64, /* The farthest that a pacer goes to each side. */
};

void beats_give(Map *map, MapObject *object, MapShape path, const char *field) {
    object->half_height = footing_feet(object).y - object->position.y;
    object->form = MAP_PATH;
    object->shape = map_shape(map, path.points, path.count, false);
    object->route_field = field;
    object->leads_in = path.count > 2;
}

bool beats_may_walk(const Map *map, const MapObject *object) {
    return role_is_enemy(object->role) && object->role != IMPORT_SENTRY &&
           object->form == MAP_MARKER && choices_leave_guess(map, IMPORT_ROUTE);
}

/* A "spawn" that is half as long as the map is where enemies come in. */
static bool is_way_in(const Map *map, const MapObject *object) {
    RondaVector size = rn_scale(map_object_size(object), 2);
    RondaVector whole = rn_subtract(map->extent.most, map->extent.least);
    return (object->says | words_of_layer(object->layer)) & SAYS_START &&
           (size.x > whole.x || size.y > whole.y);
}

/* A long rectangle is the stretch that an enemy paces. One of a route that is not long is gone
 * round. */
static void read_rectangle(Map *map, MapObject *object) {
    const RondaVector *corner = object->shape.points;
    if (object->stamp || object->shape.count != 4 ||
        (object->role == IMPORT_ENEMY && !object->chosen &&
         (words_label_includes(&object->label, "turret cannon") || is_way_in(map, object))))
        return;
    RondaVector along = rn_subtract(corner[1], corner[0]);
    RondaVector across = rn_subtract(corner[3], corner[0]);
    double length = MAX(rn_length(along), rn_length(across));
    double width = MIN(rn_length(along), rn_length(across));
    bool is_route = object->role == IMPORT_ROUTE;
    if (is_route && roles_is_region(map, object) && length < BEAT_LENGTH * width) {
        object->form = MAP_PATH;
        object->position = corner[0];
        roles_explain(map, object, IMPORT_NOTHING,
                      _("Took the edge of the rectangle “%s” for a patrol."));
    }
    if (length < (is_route ? BEAT_LENGTH - 1 : BEAT_LENGTH) * width || length < 3 * map->cell)
        return;
    RondaVector half =
        rn_scale(rn_length(along) == length ? along : across, (1 - width / length) / 2);
    RondaVector ends[] = {rn_subtract(object->position, half), rn_add(object->position, half)};
    object->form = MAP_PATH;
    object->half_height = width / 2;
    object->shape = map_shape(map, ends, 2, false);
    object->position = ends[0];
    roles_explain(map, object, is_route ? IMPORT_NOTHING : IMPORT_SENTRY,
                  _("Took the long rectangle “%s” for a patrol from end to end."));
}

/* The numbers of a text such as "3,4; 8,4" or "[[3,4],[8,4]]", or none if it has other words. */
static GArray *read_numbers(const char *text) {
    GArray *numbers = g_array_new(FALSE, FALSE, sizeof(double));
    for (RnText rest = rn_text(text); rest.length;) {
        double number;
        size_t length = rn_number_scan(rest, &number);
        if (length && isfinite(number))
            g_array_append_val(numbers, number);
        else if (length || !strchr(" \t\r\n,;:|()[]{}\"xy", *rest.start))
            return g_array_set_size(numbers, 0);
        rest = (RnText){rest.start + MAX(length, 1), rest.length - MAX(length, 1)};
    }
    return numbers;
}

/* The first of fields such as `path0` and `path1` stands for them all, in their order. */
static char *text_of_series(const MapLabel *label, const MapProperty *property) {
    double first;
    words_stem(property->name, &first);
    if (isnan(first) || first > 1 || !strchr(property->value, ','))
        return g_strdup(property->value);
    int length = (int)strlen(property->name) - 1;
    GString *text = g_string_new(NULL);
    for (int number = 0; number < MAP_PROPERTY_LIMIT; number++) {
        g_autofree char *name = g_strdup_printf("%.*s%d", length, property->name, number);
        const char *value = map_property(label, name);
        if (!value && number)
            break;
        g_string_append_printf(text, "%s ", value ? value : "");
    }
    return g_string_free(text, FALSE);
}

/* Points that are written out count from the enemy if the first is 0,0, and in cells if that puts
 * the first nearer to it. */
static void read_written_route(Map *map, MapObject *object, const MapProperty *property) {
    g_autofree char *text = text_of_series(&object->label, property);
    g_autoptr(GArray) numbers = read_numbers(text);
    if (numbers->len < 4 || numbers->len % 2)
        return;
    const MapGrid *grid = &object->layer->grid;
    g_array_prepend_vals(numbers, &object->position, 2);
    RondaVector *points = (RondaVector *)numbers->data;
    RnBox cell = grid_cell_box(grid, grid_whole(points[1].x), grid_whole(points[1].y));
    bool are_offsets = rn_same(points[1], (RondaVector){0, 0}) &&
                       rn_distance(grid->origin, points[0]) > 2 * map->cell;
    RondaVector origin = are_offsets ? points[0] : grid->origin;
    bool in_cells = !are_offsets && rn_distance(cell.least, points[0]) <
                                        rn_distance(rn_add(grid->origin, points[1]), points[0]);
    for (guint i = 1; i < numbers->len / 2; i++) {
        cell = grid_cell_box(grid, grid_whole(points[i].x), grid_whole(points[i].y));
        points[i] = in_cells ? rn_mix(cell.least, cell.most, 0.5)
                             : rn_add(origin, grid_project(grid, points[i]));
    }
    beats_give(map, object, (MapShape){points, (int32_t)numbers->len / 2}, property->name);
    roles_explain(map, object, IMPORT_SENTRY,
                  in_cells ? _("Read the patrol that “%s” has in a property as columns and rows.")
                           : _("Read the patrol that “%s” has in a property as pixels."));
}

void beats_pace(Map *map, MapObject *object, double left, double right, const char *field) {
    RondaVector at = object->position;
    RondaVector points[] = {at, {right, at.y}, {left, at.y}};
    beats_give(map, object, (MapShape){points, 3}, field);
    object->turns_early = true;
}

void beats_find_drawn(Map *map) {
    MAP_EACH (MapObject, object, map->objects) {
        const MapProperty *property = object->label.properties;
        for (; property && beats_may_walk(map, object); property = property->next)
            if (words_mentioned(property->name) & SAYS_ROUTE && !property->is_link)
                read_written_route(map, object, property);
        if (beats_may_walk(map, object) ||
            (object->role == IMPORT_ROUTE && object->form == MAP_MARKER))
            read_rectangle(map, object);
    }
}

/* As a flag such as `isVertical` says it, or a value such as "vertical". */
static bool goes_upright(const MapLabel *label) {
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (words_include(each->value, "vertical") ||
            (words_include(each->name, "vertical") && words_include(each->value, "true yes")))
            return true;
    return false;
}

static void pace_around(Map *map, MapObject *object, double back, double forth) {
    RondaVector at = object->position;
    RondaVector upright[] = {at, {at.x, at.y + forth}, {at.x, at.y - back}};
    if (goes_upright(&object->label))
        beats_give(map, object, (MapShape){upright, 3}, "");
    else
        beats_pace(map, object, at.x - back, at.x + forth, "");
    roles_explain(map, object, IMPORT_SENTRY,
                  _("Let “%s” pace as far to each side as its field says."));
}

/* A bare `range` is as often of sight or of a weapon, but not beside a way to set off. */
static bool has_heading(const MapLabel *label) {
    for (const MapProperty *each = label->properties; each; each = each->next)
        if (words_include(each->name, "left right direction dir"))
            return true;
    return false;
}

/* A number of fewer pixels than a tile has counts tiles. */
static bool read_distance(Map *map, MapObject *object, const MapProperty *property) {
    double distance = 0;
    bool is_named = !g_ascii_strcasecmp(property->name, "distance") ||
                    (!g_ascii_strcasecmp(property->name, "range") && has_heading(&object->label) &&
                     !roles_is_fixed(object)) ||
                    (words_include(property->name,
                                   "patrol walk walking move moving movement travel roam wander") &&
                     words_include(property->name, "distance dist range len length width radius"));
    if (!is_named || words_include(property->name, "y vertical") ||
        !map_number(property->value, &distance) || distance <= 0)
        return false;
    distance *= distance < map->cell ? map->cell : 1;
    distance /= words_include(property->name, "len length width") ? 2 : 1; /* From end to end. */
    pace_around(map, object, distance, distance);
    return true;
}

/* Fields such as `minX` and `maxX`, or `patrolTop` and `patrolBottom`, that have the enemy between,
 * or else are plainly places in the map. */
static bool read_bounds(Map *map, MapObject *object, bool upright) {
    static const char *const sides[][2] = {{"min left start from", "max right end to"},
                                           {"min top start from", "max bottom end to"}};
    double ends[] = {NAN, NAN};
    for (const MapProperty *each = object->label.properties; each; each = each->next) {
        const char *name = each->name;
        bool is_of_place =
            upright ? words_include(name, "y") ||
                          (words_include(name, "top bottom") && words_include(name, "patrol limit"))
                    : words_include(name, "x patrol bound boundary limit") ||
                          !g_ascii_strcasecmp(name, "left") || !g_ascii_strcasecmp(name, "right");
        if (is_of_place && !words_include(name, upright ? "x speed" : "y speed"))
            for (int i = 0; i < 2; i++)
                if (words_include(name, sides[upright][i]))
                    map_number(each->value, &ends[i]);
    }
    RondaVector at = object->position;
    RondaVector origin = object->layer->grid.origin;
    double own = upright ? at.y - origin.y : at.x - origin.x;
    double edge = upright ? map->extent.most.y : map->extent.most.x;
    bool is_between = ends[0] < ends[1] && ends[0] <= own + map->cell && own - map->cell <= ends[1];
    if (!is_between && !(ends[0] > map->cell && ends[1] > ends[0] + map->cell && ends[1] <= edge))
        return false;
    RondaVector column[] = {at, {at.x, origin.y + ends[1]}, {at.x, origin.y + ends[0]}};
    if (upright)
        beats_give(map, object, (MapShape){column, 3}, "");
    else
        beats_pace(map, object, origin.x + ends[0], origin.x + ends[1], "");
    return true;
}

/* A field such as `patrolEndX` alone is the far end of a patrol that starts where the enemy is. */
static bool read_far_end(Map *map, MapObject *object) {
    for (const MapProperty *each = object->label.properties; each; each = each->next) {
        double x = 0;
        if (!words_include(each->name, "x") || !words_include(each->name, "patrol") ||
            !words_include(each->name, "end to target") || !map_number(each->value, &x) || x <= 0)
            continue;
        RondaVector ends[] = {object->position,
                              {object->layer->grid.origin.x + x, object->position.y}};
        beats_give(map, object, (MapShape){ends, 2}, each->name);
        roles_explain(map, object, IMPORT_SENTRY,
                      _("Read the patrol that “%s” has in a property as pixels."));
        return true;
    }
    return false;
}

/* Fields such as `rangeLeft` and `rangeRight`, in tiles if both are fewer pixels than one has. */
static bool read_reaches(Map *map, MapObject *object) {
    double reaches[] = {-1, -1};
    for (const MapProperty *each = object->label.properties; each; each = each->next)
        for (int i = 0; i < 2; i++)
            if (words_include(each->name, "off offset range distance dist") &&
                words_include(each->name, i ? "right pos positive" : "left neg negative"))
                map_number(each->value, &reaches[i]);
    if (MIN(reaches[0], reaches[1]) < 0 || reaches[0] + reaches[1] == 0)
        return false;
    double unit = MAX(reaches[0], reaches[1]) < map->cell ? map->cell : 1;
    pace_around(map, object, reaches[0] * unit, reaches[1] * unit);
    return true;
}

static Nearby *index_regions(Parts parts) {
    Nearby *regions = nearby_new();
    MAP_EACH (Part, part, parts) {
        const MapObject *object = part->object;
        const MapLabel *label =
            *object->label.class || *object->label.name ? &object->label : &object->layer->label;
        const char *type = words_sort_of(&object->label);
        bool is_region =
            (words_of_label(label) & SAYS_AREA && words_label_includes(label, "patrol")) ||
            (type && words_in(type) & SAYS_AREA && words_include(type, "patrol"));
        if (!object->role && object->shape.closed && is_region)
            nearby_add(regions, object->shape, object->layer, part);
    }
    return regions;
}

static void pace_across(Map *map, MapObject *object, RnBox box) {
    beats_pace(map, object, box.least.x + map->cell / 2, box.most.x - map->cell / 2, "");
    roles_explain(map, object, IMPORT_SENTRY, _("Let “%s” pace across the region that it is in."));
}

static void find_region(Map *map, MapObject *object, Nearby *regions) {
    Part *region = nearby_holder(regions, object->position, object->layer);
    RnBox box = region ? map_shape_box(region->object->shape) : RN_EMPTY_BOX;
    if (!region || box.most.x - box.least.x < 2 * map->cell)
        return;
    region->is_spent = true;
    pace_across(map, object, box);
}

/* Walls and ledges cut this short, and else the edges of its level do. */
static void pace_freely(Map *map, MapObject *object) {
    RondaVector at = object->position;
    RnBox box = rn_box_grow(rn_box_of(at, at), PACE_CELLS * map->cell);
    RnBox level = rn_box_holds(map->extent, at) ? map->extent : box;
    MAP_EACH (MapPlot, plot, map->plots)
        if (rn_box_holds(plot->box, at) && g_str_equal(plot->floor, object->layer->floor))
            level = plot->box;
    level = rn_box_with(rn_box_grow(level, -map->cell / 2), at);
    beats_pace(map, object, MAX(box.least.x, level.least.x), MIN(box.most.x, level.most.x), "");
}

bool beats_is_idle(const Map *map, const Part *part) {
    return part->role == PART_ENEMY && !part->next && !part->is_led_to &&
           beats_may_walk(map, part->object);
}

static bool is_wide_box(const Map *map, const Part *part) {
    RondaVector size = map_object_size(part->object);
    return beats_is_idle(map, part) && !part->object->stamp && size.x >= WIDE_CELLS * map->cell &&
           size.x > size.y;
}

/* Bodies of one kind have one width, so boxes of several are the stretches that they roam. */
static void read_stretched(Map *map, Parts parts) {
    g_autoptr(GHashTable) firsts = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) stretched = g_hash_table_new(g_str_hash, g_str_equal);
    MAP_EACH (Part, part, parts) {
        if (!is_wide_box(map, part))
            continue;
        char *kind = (char *)selector_category(map, part->object).selector;
        const MapObject *first = g_hash_table_lookup(firsts, kind);
        if (!first)
            g_hash_table_insert(firsts, kind, part->object);
        else if (fabs(map_object_size(first).x - map_object_size(part->object).x) > map->cell / 2)
            g_hash_table_add(stretched, kind);
    }
    MAP_EACH (Part, part, parts)
        if (is_wide_box(map, part) &&
            g_hash_table_contains(stretched, selector_category(map, part->object).selector)) {
            pace_across(map, part->object, map_shape_box(part->object->shape));
            part->role = PART_ROUTE;
        }
}

void beats_find_paced(Map *map, Parts parts) {
    g_autoptr(Nearby) regions = index_regions(parts);
    MAP_EACH (Part, part, parts) {
        MapObject *object = part->object;
        if (!beats_is_idle(map, part))
            continue;
        bool upright = goes_upright(&object->label);
        bool is_found = read_bounds(map, object, upright) || read_bounds(map, object, !upright) ||
                        read_reaches(map, object) || read_far_end(map, object);
        for (const MapProperty *each = object->label.properties; each && !is_found;
             each = each->next)
            is_found = read_distance(map, object, each);
        if (!is_found)
            find_region(map, object, regions);
        if (object->role == IMPORT_PACER && object->form == MAP_MARKER)
            pace_freely(map, object);
        part->role = object->form == MAP_PATH ? PART_ROUTE : PART_ENEMY;
    }
    read_stretched(map, parts);
    turns_find(map, parts);
}
