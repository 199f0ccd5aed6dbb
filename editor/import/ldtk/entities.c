/* LDtk's entities as objects: one with a patrol is a path that starts where it stands. */
#include "import/grid.h"
#include "import/ldtk/ldtk.h"
#include "import/words.h"

static RondaVector middle_of_cell(const MapLayer *layer, RondaVector cell) {
    return rn_add(layer->grid.origin,
                  rn_scale(rn_add(cell, (RondaVector){0.5, 0.5}), layer->grid.cell.x));
}

static const char *display_mode(Ldtk *ldtk, json_t *field) {
    return json_text_at(ldtk->map, ldtk_definition(ldtk, field, "defUid"), "editorDisplayMode");
}

static bool is_of_type(Map *map, json_t *field, const char *type) {
    return g_str_equal(json_text_at(map, field, "__type"), type);
}

/* How surely a field is a patrol: 0 for no points, and up to 2 for such as a button's targets. */
static int rank_as_patrol(Ldtk *ldtk, json_t *field) {
    bool is_list = is_of_type(ldtk->map, field, "Array<Point>");
    if (!is_list && !(is_of_type(ldtk->map, field, "Point") && json_member(field, "__value")))
        return 0;
    const char *name = json_text_at(ldtk->map, field, "__identifier");
    bool is_named = words_mentioned(name) & SAYS_ROUTE;
    if (!is_named && words_include(name, "direction dir facing arena area zone corner"))
        return 0;
    bool is_drawn =
        g_str_has_prefix(display_mode(ldtk, field), "PointPath") &&
        (is_list ||
         !words_include(name, "destination dest exit spawn teleport warp camera look aim"));
    return 1 + is_list + 4 * is_named + 2 * (is_drawn || words_include(name, "move to end goto"));
}

static void add_point(GArray *points, const MapLayer *layer, json_t *point) {
    RondaVector cell = {json_number_at(point, "cx", 0), json_number_at(point, "cy", 0)};
    RondaVector middle = middle_of_cell(layer, cell);
    if (json_member(point, "cx"))
        g_array_append_val(points, middle);
}

/* Several fields of one point each, such as a left end and a right, are the patrol between them. */
static bool is_on_patrol(Ldtk *ldtk, json_t *field, json_t *patrol) {
    return field == patrol || (is_of_type(ldtk->map, patrol, "Point") &&
                               rank_as_patrol(ldtk, field) == rank_as_patrol(ldtk, patrol));
}

static void follow(Ldtk *ldtk, json_t *entity, json_t *patrol, MapObject *object) {
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    g_array_append_val(points, object->position);
    JSON_EACH (point, patrol, "__value")
        add_point(points, object->layer, point);
    guint listed = points->len;
    JSON_EACH (field, entity, "fieldInstances")
        if (is_on_patrol(ldtk, field, patrol))
            add_point(points, object->layer, json_member(field, "__value"));
    object->form = MAP_PATH;
    object->leads_in = points->len > listed + 1;
    object->shape = map_shape(ldtk->map, (RondaVector *)points->data, (int32_t)points->len,
                              g_str_equal(display_mode(ldtk, patrol), "PointPathLoop"));
    object->route_field = json_text_at(ldtk->map, patrol, "__identifier");
    object->is_patrol = rank_as_patrol(ldtk, patrol) > 2;
}

/* The strings of an array, or a member of each of its items, with spaces between. */
static const char *join(Map *map, json_t *holder, const char *list, const char *member) {
    g_autoptr(GString) text = g_string_new(NULL);
    JSON_EACH (item, holder, list) {
        const char *word = json_string_value(member ? json_member(item, member) : item);
        if (word)
            g_string_append_printf(text, "%s%s", text->len ? " " : "", word);
    }
    return map_text(map, text->str, text->len);
}

static void add_field(Map *map, json_t *field, MapProperties *list) {
    const char *name = json_text_at(map, field, "__identifier");
    json_t *value = json_member(field, "__value");
    json_t *link = json_member(value, "entityIid");
    if (is_of_type(map, field, "Array<EntityRef>"))
        map_add_property(map, list, name, join(map, field, "__value", "entityIid"), true);
    else if (value)
        map_add_property(map, list, name, json_whole_text(map, link ? link : value), link != NULL);
}

const MapProperty *ldtk_read_fields(Map *map, json_t *holder) {
    MapProperties list = {0};
    JSON_EACH (field, holder, "fieldInstances")
        add_field(map, field, &list);
    return map_properties(&list, NULL);
}

static MapShape outline_of(Map *map, json_t *entity, RondaVector pivot_place) {
    RondaVector size = {json_number_at(entity, "width", 0), json_number_at(entity, "height", 0)};
    RondaVector pivot = ldtk_pair(entity, "__pivot");
    RondaVector corner =
        rn_subtract(pivot_place, (RondaVector){pivot.x * size.x, pivot.y * size.y});
    RondaVector corners[4];
    box_corners((RnBox){corner, rn_add(corner, size)}, corners);
    return map_shape(map, corners, size.x > 0 && size.y > 0 ? 4 : 0, true);
}

/* It stands in the middle of its cell, as its points do, since its pivot is often on the floor.
 * One that covers several cells stands in its own middle, or above its pivot if that is at its
 * feet. */
static RondaVector position_of(json_t *entity, const MapLayer *layer, MapShape outline) {
    RnBox box = map_shape_box(outline);
    bool is_large = outline.count && MAX(box.most.x - box.least.x, box.most.y - box.least.y) >=
                                         2 * layer->grid.cell.x;
    RondaVector cell = middle_of_cell(layer, ldtk_pair(entity, "__grid"));
    RondaVector middle = rn_mix(box.least, box.most, 0.5);
    bool has_feet = ldtk_pair(entity, "__pivot").y == 1;
    return is_large ? (RondaVector){middle.x, has_feet ? cell.y : middle.y} : cell;
}

void ldtk_read_entity(Ldtk *ldtk, json_t *entity, const MapLayer *layer) {
    Map *map = ldtk->map;
    MapObject object = {
        .label = {"", json_text_at(map, entity, "__identifier")},
        .key = json_text_at(map, entity, "iid"),
        .layer = layer,
        .shape = outline_of(map, entity, rn_add(layer->grid.origin, ldtk_pair(entity, "px")))};
    object.position = position_of(entity, layer, object.shape);
    if (object.shape.count)
        object.half_height = map_shape_box(object.shape).most.y - object.position.y;
    object.label.tags = json_member(entity, "__tags")
                            ? join(map, entity, "__tags", NULL)
                            : join(map, ldtk_definition(ldtk, entity, "defUid"), "tags", NULL);
    json_t *definition = ldtk_definition(ldtk, entity, "defUid");
    if (json_is_number(json_member(definition, "tilesetId")))
        object.art_set =
            json_text_at(map, ldtk_definition(ldtk, definition, "tilesetId"), "identifier");

    json_t *patrol = NULL;
    int best = 0;
    JSON_EACH (field, entity, "fieldInstances") {
        int rank = rank_as_patrol(ldtk, field);
        patrol = rank > best ? field : patrol;
        best = MAX(best, rank);
    }
    MapProperties list = {0};
    JSON_EACH (field, entity, "fieldInstances")
        if (!is_on_patrol(ldtk, field, patrol))
            add_field(map, field, &list);
    if (patrol)
        follow(ldtk, entity, patrol, &object);
    object.label.properties = map_properties(&list, NULL);
    const char *name = map_property(&object.label, "name");
    object.label.name = name ? name : "";
    array_push(&map->objects, object);
}
