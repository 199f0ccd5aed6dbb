/* Tiled's objects: their templates, their shapes, and where they end up. */
#include "base/i18n.h"
#include "base/number.h"
#include "import/grid.h"
#include "import/sources.h"
#include "import/tiled/tiled.h"

enum {
    TEMPLATE_DEPTH_LIMIT = 16,
    ELLIPSE_CORNERS = 24,
};

/* An object's own tag, then its template's, and so on. The first to state a thing counts. */
typedef struct Lineage {
    struct {
        TiledFile *file;
        const Tag *tag;
    } steps[1 + TEMPLATE_DEPTH_LIMIT];
    int count;
} Lineage;

static TiledFile *open_template(TiledFile *from, const char *name) {
    const char *path = source_resolve(from->map, from->path, name);
    gpointer file = NULL;
    if (!g_hash_table_lookup_extended(from->tiled->templates, path, NULL, &file)) {
        file = tiled_open(from->tiled, path, "template");
        g_hash_table_insert(from->tiled->templates, (char *)path, file);
    }
    return file;
}

static void trace_lineage(Lineage *lineage, TiledFile *file, const Tag *tag) {
    lineage->count = 0;
    do {
        if (lineage->count > TEMPLATE_DEPTH_LIMIT) {
            map_refuse(file->map, file->path, tag->line,
                       _("the template includes itself, or templates nest past the limit of %d"),
                       TEMPLATE_DEPTH_LIMIT);
            return;
        }
        lineage->steps[lineage->count].file = file;
        lineage->steps[lineage->count++].tag = tag;
        const char *name = tag_text(tag, "template", "");
        file = *name ? open_template(file, name) : NULL;
        tag = file ? tag_child(file->root, "object") : NULL;
    } while (tag);
}

/* The step that states an attribute, or else the object's own. */
static int step_stating(const Lineage *lineage, const char *name) {
    for (int i = 0; lineage->count > 1 && i < lineage->count; i++)
        if (tag_text(lineage->steps[i].tag, name, NULL))
            return i;
    return 0;
}

static double number_or(const Lineage *lineage, const char *name, double otherwise) {
    int i = step_stating(lineage, name);
    return tiled_number(lineage->steps[i].file, lineage->steps[i].tag, name, otherwise);
}

static double number_of(const Lineage *lineage, const char *name) {
    return number_or(lineage, name, 0);
}

/* The child that gives the object its shape; NULL for a rectangle. */
static const Tag *find_figure(const Lineage *lineage, TiledFile **file) {
    for (int i = 0; i < lineage->count; i++)
        for (const Tag *child = lineage->steps[i].tag->first_child; child; child = child->next)
            if (!tag_is(child, "properties")) {
                *file = lineage->steps[i].file;
                return child;
            }
    return NULL;
}

static void read_points(TiledFile *file, const Tag *figure, GArray *points) {
    RnText text = rn_text_trim(rn_text(tag_text(figure, "points", "")));
    while (text.length) {
        RondaVector point;
        size_t x_length = rn_number_scan(text, &point.x);
        size_t y_length = 0;
        if (x_length && text.start[x_length] == ',')
            y_length = rn_number_scan(
                (RnText){text.start + x_length + 1, text.length - x_length - 1}, &point.y);
        if (!y_length) {
            map_refuse(file->map, file->path, figure->line, _("“%.20s” is not a point “x,y”"),
                       text.start);
            return;
        }
        g_array_append_val(points, point);
        size_t length = x_length + 1 + y_length;
        text = rn_text_trim((RnText){text.start + length, text.length - length});
    }
}

/* An ellipse, or with straight sides a capsule: four quarters of one, set apart. */
static void round_off(RondaVector size, bool is_capsule, GArray *points) {
    RondaVector middle = rn_scale(size, 0.5);
    double least = MIN(middle.x, middle.y);
    RondaVector radius = is_capsule ? (RondaVector){least, least} : middle;
    for (int i = 0; i < ELLIPSE_CORNERS; i++) {
        double angle = (i + is_capsule / 2.0) * 2 * G_PI / ELLIPSE_CORNERS;
        RondaVector point = {
            middle.x + radius.x * cos(angle) + copysign(middle.x - radius.x, cos(angle)),
            middle.y + radius.y * sin(angle) + copysign(middle.y - radius.y, sin(angle))};
        g_array_append_val(points, point);
    }
}

static void shape_figure(MapObject *object, const Lineage *lineage, const MapGrid *grid,
                         const cairo_matrix_t *placing, RondaVector size) {
    TiledFile *file = lineage->steps[0].file;
    const Tag *figure = find_figure(lineage, &file);
    const char *name = figure ? figure->name : "";
    object->position = matrix_apply(placing, (RondaVector){0, 0});
    if (g_str_equal(name, "text"))
        object->form = MAP_TEXT;
    if (g_str_equal(name, "point") || object->form == MAP_TEXT)
        return;

    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    bool closed = !g_str_equal(name, "polyline");
    if (!closed || g_str_equal(name, "polygon")) {
        object->form = MAP_PATH;
        read_points(file, figure, points);
    } else if (size.x == 0 || size.y == 0) {
        closed = false;
        g_array_append_vals(points, (RondaVector[]){{0, 0}, size}, size.x != size.y ? 2 : 0);
    } else if (g_str_equal(name, "ellipse") || g_str_equal(name, "capsule")) {
        round_off(size, g_str_equal(name, "capsule"), points);
    } else {
        box_corners((RnBox){{0, 0}, size}, (RondaVector *)g_array_set_size(points, 4)->data);
    }
    RondaVector *corners = (RondaVector *)points->data;
    for (guint i = 0; i < points->len; i++)
        corners[i] = matrix_apply(placing, grid_project(grid, corners[i]));
    object->shape = map_shape(file->map, corners, (int32_t)points->len, closed);
    if (object->form == MAP_MARKER)
        object->position = matrix_apply(placing, grid_project(grid, rn_scale(size, 0.5)));
    else if (points->len)
        object->position = corners[0];
}

/* A tile stands upright even on an isometric map. */
static void shape_tile(MapObject *object, const Lineage *lineage, const MapGrid *grid,
                       const cairo_matrix_t *placing, RondaVector size) {
    int step = step_stating(lineage, "gid");
    TiledFile *file = lineage->steps[step].file;
    uint32_t gid = (uint32_t)rn_clamp(number_of(lineage, "gid"), 0, UINT32_MAX);
    uint32_t index = tiled_tile(file, gid & GID_MASK);
    const MapTile *tile = file->map->tiles.items[index];
    size = (RondaVector){size.x ? size.x : tile->part.width, size.y ? size.y : tile->part.height};
    RondaVector corner = {-tile->anchor.x * size.x, -tile->anchor.y * size.y};
    RnBox box = box_for_tile(tile, (RnBox){corner, rn_add(corner, size)});

    MapStamp *stamp = rn_new(&file->map->arena, MapStamp, 1);
    const Tag *shown = lineage->steps[step_stating(lineage, "visible")].tag;
    unsigned flips = gid >> GID_FLIP_SHIFT & (MAP_FLIP_X | MAP_FLIP_Y);
    double opacity = rn_clamp(number_or(lineage, "opacity", 1), 0, 1);
    *stamp = (MapStamp){tile, matrix_for_tile(tile, box, flips),
                        opacity * tiled_flag(shown, "visible", true), placing->y0};
    cairo_matrix_multiply(&stamp->matrix, &stamp->matrix, placing);

    RondaVector corners[4];
    box_corners(box, corners);
    for (int i = 0; i < 4; i++)
        corners[i] = matrix_apply(placing, corners[i]);
    object->stamp = stamp;
    object->shape = map_shape(file->map, corners, 4, true);
    object->position = grid->orientation == MAP_ISOMETRIC
                           ? matrix_apply(placing, (RondaVector){0, 0})
                           : rn_mix(corners[0], corners[2], 0.5);
}

/* What an object is made from may be all that tells what it is: "enemies/ant.tx" gives two tags. */
static const char *tags_of(Map *map, const Lineage *lineage, const MapStamp *stamp) {
    if (lineage->count == 1)
        return stamp ? stamp->tile->art_name : NULL;
    const char *name = tag_text(lineage->steps[0].tag, "template", "");
    g_autofree char *folders = g_path_get_dirname(name);
    return map_printf(map, "%s %s", source_stem(map, folders), source_stem(map, name));
}

MapObject tiled_object(TiledFile *file, const Tag *tag, const MapGrid *grid, bool may_be_tile) {
    Lineage lineage;
    trace_lineage(&lineage, file, tag);
    const char *scope = file->tiled->scope;
    const char *id = tag_text(tag, "id", "");
    MapObject object = {.label = {"", ""},
                        .key = *scope && *id ? map_printf(file->map, "%s/%s", scope, id) : id,
                        .rotation = number_of(&lineage, "rotation"),
                        .line = tag->line};
    RondaVector place = {tiled_number(file, tag, "x", 0), tiled_number(file, tag, "y", 0)};
    place = rn_add(grid->origin, grid_project(grid, place));
    cairo_matrix_t placing;
    cairo_matrix_init_translate(&placing, place.x, place.y);
    if (object.rotation != 0)
        cairo_matrix_rotate(&placing, object.rotation * G_PI / 180);

    RondaVector size = {number_of(&lineage, "width"), number_of(&lineage, "height")};
    if (may_be_tile && number_of(&lineage, "gid") != 0) {
        shape_tile(&object, &lineage, grid, &placing, size);
        object.label = object.stamp->tile->label;
        object.label.name = "";
        object.art_set = object.stamp->tile->art_set;
    } else {
        shape_figure(&object, &lineage, grid, &placing, size);
    }
    for (int i = lineage.count - 1; i >= 0; i--)
        object.label = tiled_label(lineage.steps[i].file, lineage.steps[i].tag, &object.label);
    object.label = tiled_with_defaults(file->tiled, object.label);
    object.label.tags = tags_of(file->map, &lineage, object.stamp);
    return object;
}
