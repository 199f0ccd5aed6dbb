/* LDtk's entities as objects: one with a patrol is a path that starts where it stands. */
#include "base/json_text.h"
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

/* How surely a field is a patrol: 0 for no list of points, 1 for one such as a button's targets. */
static int rank_as_patrol(Ldtk *ldtk, json_t *field) {
    if (!g_str_equal(json_text_at(ldtk->map, field, "__type"), "Array<Point>"))
        return 0;
    bool is_named = words_in(json_text_at(ldtk->map, field, "__identifier")) & SAYS_ROUTE;
    return 1 + 2 * is_named + g_str_has_prefix(display_mode(ldtk, field), "PointPath");
}

static void follow(Ldtk *ldtk, json_t *field, MapObject *object) {
    g_autofree RondaVector *points =
        g_new(RondaVector, json_length(json_member(field, "__value")) + 1);
    int32_t count = 0;
    points[count++] = object->position;
    JSON_EACH (point, field, "__value")
        if (json_member(point, "cx"))
            points[count++] =
                middle_of_cell(object->layer, (RondaVector){json_number_at(point, "cx", 0),
                                                            json_number_at(point, "cy", 0)});
    object->form = MAP_PATH;
    object->shape = map_shape(ldtk->map, points, count,
                              g_str_equal(display_mode(ldtk, field), "PointPathLoop"));
}

static const char *text_of_value(Map *map, json_t *value) {
    if (!json_is_container(value))
        return json_text(map, value);
    g_autofree char *text = json_format(value);
    return map_text(map, text, strlen(text));
}

static void add_field(Map *map, json_t *field, MapProperties *list) {
    json_t *value = json_member(field, "__value");
    json_t *link = json_member(value, "entityIid");
    if (value)
        map_add_property(map, list, json_text_at(map, field, "__identifier"),
                         text_of_value(map, link ? link : value), link != NULL);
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

void ldtk_read_entity(Ldtk *ldtk, json_t *entity, const MapLayer *layer) {
    Map *map = ldtk->map;
    /* It stands in the middle of its cell, as its points do: its pivot is often on the floor. */
    MapObject object = {
        .label = {"", json_text_at(map, entity, "__identifier")},
        .key = json_text_at(map, entity, "iid"),
        .layer = layer,
        .shape = outline_of(map, entity, rn_add(layer->grid.origin, ldtk_pair(entity, "px"))),
        .position = middle_of_cell(layer, ldtk_pair(entity, "__grid"))};

    json_t *patrol = NULL;
    int best = 0;
    JSON_EACH (field, entity, "fieldInstances") {
        int rank = rank_as_patrol(ldtk, field);
        patrol = rank > best ? field : patrol;
        best = MAX(best, rank);
    }
    MapProperties list = {0};
    JSON_EACH (field, entity, "fieldInstances")
        if (field != patrol)
            add_field(map, field, &list);
    if (patrol) {
        follow(ldtk, patrol, &object);
        object.route_field = json_text_at(map, patrol, "__identifier");
        object.is_patrol = best > 1 && !(words_in(object.label.class) & SAYS_FIXTURE);
    }
    object.label.properties = map_properties(&list, NULL);
    const char *name = map_property(&object.label, "name");
    object.label.name = name ? name : "";
    array_push(&map->objects, object);
}
