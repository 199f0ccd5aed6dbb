/* The entities and brushes of a ".map" file, as Quake, Valve, Quake 3 and Doom 3 write them. */
#include "base/i18n.h"
#include "base/number.h"
#include "import/grid.h"
#include "import/quake/brushes.h"
#include "import/quake/tokens.h"
#include "import/readers.h"
#include "import/words.h"

typedef struct Reader {
    Tokens tokens;
    Brushes brushes;
    MapLayer *layer;
    GHashTable *omitted; /* The ids of TrenchBroom's layers and groups that are not exported. */
} Reader;

enum {
    DOOR_LEAST_HEIGHT = 56, /* That of a player. */
    DOOR_LEAST_WIDTH = 16,
    DOOR_MOST_DEPTH = 32,
};

static Vector3 read_vector(Tokens *tokens) {
    Vector3 vector;
    vector.x = tokens_number(tokens);
    vector.y = tokens_number(tokens);
    vector.z = tokens_number(tokens);
    return vector;
}

static Vector3 read_point(Tokens *tokens, Vector3 from) {
    tokens_expect(tokens, "(");
    Vector3 point = read_vector(tokens);
    tokens_expect(tokens, ")");
    return (Vector3){point.x - from.x, point.y - from.y, point.z - from.z};
}

/* Three points, clockwise as seen from outside; or in Doom 3 an equation. */
static Plane read_plane(Tokens *tokens) {
    tokens_expect(tokens, "(");
    Vector3 first = read_vector(tokens);
    if (!tokens_take(tokens, ")")) {
        Plane plane = {first, -tokens_number(tokens)};
        tokens_expect(tokens, ")");
        return plane;
    }
    Vector3 b = read_point(tokens, first);
    Vector3 a = read_point(tokens, first);
    Vector3 normal = {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    return (Plane){normal, dot3(normal, first)};
}

/* Passes the rest of a bracket that has been opened, with all that is nested in it. */
static void pass_to_close(Tokens *tokens, const char *open, const char *close) {
    for (size_t depth = 1; depth; tokens_advance(tokens)) {
        if (tokens->at_end) {
            tokens_refuse(tokens, close);
            return;
        }
        depth += tokens_at(tokens, open);
        depth -= tokens_at(tokens, close);
    }
}

/* Liquids, and what only guides the compiler or the game, are neither seen nor solid. */
static bool shows(RnText texture) {
    static const char *const unseen[] = {"clip",   "trigger", "hint",   "skip",  "origin", "portal",
                                         "nodraw", "water",   "shadow", "decal", "fog"};
    g_autofree char *name = g_ascii_strdown(texture.start, (gssize)texture.length);
    const char *slash = strrchr(name, '/');
    const char *last = slash ? slash + 1 : name;
    bool is_tool = strstr(name, "common/") || strstr(name, "editor/");
    for (int i = 0; i < RN_COUNT(unseen); i++)
        if (is_tool ? strstr(last, unseen[i]) != NULL : g_str_equal(last, unseen[i]))
            return false;
    return *name != '*' && *name != '!';
}

static void read_faces(Reader *reader) {
    Tokens *tokens = &reader->tokens;
    Brushes *brushes = &reader->brushes;
    int32_t start = brushes->planes.count;
    bool is_seen = false;
    while (tokens->quoted) /* A Doom 3 brush may start with its editor's own keys and values. */
        tokens_advance(tokens);
    while (tokens_at(tokens, "(")) {
        if (brushes->planes.count - start == BRUSH_PLANE_LIMIT)
            map_refuse(tokens->map, tokens->map->path, tokens->line,
                       _("a brush has more faces than the limit of %d"), BRUSH_PLANE_LIMIT);
        Plane plane = read_plane(tokens);
        array_push(&brushes->planes, plane);
        if (tokens_take(tokens, "("))
            pass_to_close(tokens, "(", ")");
        is_seen = is_seen || shows(tokens->token);
        tokens->map->has_texture_folders |=
            tokens->token.length && memchr(tokens->token.start, '/', tokens->token.length);
        do
            tokens_advance(tokens);
        while (!tokens->at_end && !tokens_at(tokens, "(") && !tokens_at(tokens, "}") &&
               !tokens_at(tokens, "{"));
    }
    tokens_expect(tokens, "}");
    if (is_seen)
        array_push(&brushes->ends, brushes->planes.count);
    else
        brushes->planes.count = start;
}

/* After its opening brace. Curved patches are passed over. */
static void read_primitive(Reader *reader) {
    Tokens *tokens = &reader->tokens;
    if (tokens_take(tokens, "brushdef") || tokens_take(tokens, "brushdef2") ||
        tokens_take(tokens, "brushdef3")) {
        tokens_expect(tokens, "{");
        read_faces(reader);
        tokens_expect(tokens, "}");
    } else if (tokens_at(tokens, "(")) {
        read_faces(reader);
    } else {
        pass_to_close(tokens, "{", "}");
    }
}

/* Whether the entity has this key with at least so many numbers. */
static bool read_numbers(const MapLabel *label, const char *key, double *numbers, int count) {
    const char *value = map_property(label, key);
    RnText text = rn_text(value ? value : "");
    for (int i = 0; i < count; i++) {
        text = rn_text_trim(text);
        size_t length = rn_number_scan(text, &numbers[i]);
        if (!length || !isfinite(numbers[i]))
            return false;
        text = (RnText){text.start + length, text.length - length};
    }
    return true;
}

/* In Quake, `angle` is short for `angles` with a turn alone, so the later of the two counts. Angles
 * run counterclockwise. */
static double facing_of(const MapLabel *label) {
    double numbers[2];
    if (read_numbers(label, "rotation", numbers, 2))
        return -atan2(numbers[1], numbers[0]) * 180 / G_PI;
    double facing = 0;
    for (const MapProperty *pair = label->properties; pair; pair = pair->next)
        if (!g_ascii_strcasecmp(pair->name, "angles") && read_numbers(label, "angles", numbers, 2))
            facing = -numbers[1];
        else if (!g_ascii_strcasecmp(pair->name, "angle") &&
                 read_numbers(label, "angle", numbers, 1))
            facing = -numbers[0];
    return facing;
}

/* In Doom 3, an entity's brushes are relative to its origin and turn with it. */
static void place_planes(Brushes *brushes, int32_t start, const MapLabel *label, Vector3 origin) {
    double turn[9];
    if (!read_numbers(label, "rotation", turn, 9))
        memcpy(turn, (double[]){1, 0, 0, 0, 1, 0, 0, 0, 1}, sizeof turn);
    for (int32_t i = start; i < brushes->planes.count; i++) {
        Plane *plane = &brushes->planes.items[i];
        plane->normal = (Vector3){dot3(plane->normal, (Vector3){turn[0], turn[3], turn[6]}),
                                  dot3(plane->normal, (Vector3){turn[1], turn[4], turn[7]}),
                                  dot3(plane->normal, (Vector3){turn[2], turn[5], turn[8]})};
        plane->distance += dot3(plane->normal, origin);
    }
}

static const char *text_of(const MapLabel *label, const char *key) {
    const char *value = map_property(label, key);
    return value ? value : "";
}

static bool is_scenery(const char *class) {
    return g_str_equal(class, "worldspawn") || strstr(class, "mover") ||
           (g_str_has_prefix(class, "func_") && !strstr(class, "portal") &&
            !strstr(class, "liquid"));
}

/* Doom 3 drops the spaces that end a key or a value, and Quake those that end a key. */
static const char *read_string(Tokens *tokens, bool is_key) {
    if (!tokens->quoted) {
        tokens_refuse(tokens,
                      is_key ? _("a key in quotes, a brush or “}”") : _("a value in quotes"));
        return "";
    }
    RnText text = tokens->token;
    if (is_key || tokens->map->convention == MAP_DARK_MOD_PATROLS)
        while (text.length && rn_is_space(text.start[text.length - 1]))
            text.length--;
    tokens_advance(tokens);
    return map_text(tokens->map, text.start, text.length);
}

/* Of two values for one key, the games keep the later. */
static void read_pair(Tokens *tokens, MapProperties *pairs) {
    const char *key = read_string(tokens, true);
    const char *value = read_string(tokens, false);
    MapProperty *earlier = (MapProperty *)pairs->first;
    while (earlier && g_ascii_strcasecmp(earlier->name, key) != 0)
        earlier = (MapProperty *)earlier->next;
    if (earlier)
        earlier->value = value;
    else
        map_add_property(tokens->map, pairs, key, value, false);
}

/* TrenchBroom writes a layer or a group before what is in it. */
static bool is_omitted(Reader *reader, const MapLabel *label) {
    bool is_world = g_str_equal(label->class, "worldspawn");
    const char *holder = map_property(label, "_tb_group");
    bool omitted =
        words_affirm(text_of(label, "_tb_layer_omit_from_export")) ||
        g_hash_table_contains(reader->omitted, holder ? holder : text_of(label, "_tb_layer"));
    bool is_layer = g_str_equal(text_of(label, "_tb_type"), "_tb_layer");
    if (is_layer)
        omitted = words_affirm(text_of(label, "_tb_layer_omit_from_export"));
    if (omitted && (is_world || map_property(label, "_tb_id")))
        g_hash_table_add(reader->omitted, (char *)text_of(label, "_tb_id"));
    if (omitted && is_layer)
        map_advise(reader->tokens.map, IMPORT_LEFT, NULL,
                   _("Left the layer “%s”, which is omitted from export."),
                   text_of(label, "_tb_name"));
    return omitted;
}

/* Lifts, hatches and traps are made of doors too, so only an upright slab is given an outline. */
static void shape_door(Reader *reader, MapObject *object, int32_t first_brush) {
    double heights[2];
    RnBox box = brushes_footprint(&reader->brushes, first_brush, heights);
    RondaVector size = rn_subtract(box.most, box.least);
    if (rn_box_is_empty(box) || heights[1] - heights[0] < DOOR_LEAST_HEIGHT ||
        MIN(size.x, size.y) > DOOR_MOST_DEPTH || MAX(size.x, size.y) <= DOOR_LEAST_WIDTH)
        return;
    RondaVector corners[4];
    box_corners(box, corners);
    object->shape = map_shape(reader->tokens.map, corners, 4, true);
    object->position = rn_mix(box.least, box.most, 0.5);
    object->z = heights[0];
}

static void read_entity(Reader *reader) {
    Tokens *tokens = &reader->tokens;
    Map *map = tokens->map;
    Brushes *brushes = &reader->brushes;
    MapObject object = {.key = "", .layer = reader->layer, .line = tokens->line};
    int32_t first_plane = brushes->planes.count;
    int32_t first_brush = brushes->ends.count;
    MapProperties pairs = {0};
    tokens_expect(tokens, "{");
    while (!map->error && !tokens_take(tokens, "}"))
        if (tokens_take(tokens, "{"))
            read_primitive(reader);
        else
            read_pair(tokens, &pairs);

    MapLabel *label = &object.label;
    bool is_doom = map->convention == MAP_DARK_MOD_PATROLS;
    label->properties = map_properties(&pairs, NULL);
    label->class = text_of(label, "classname");
    label->name = text_of(label, is_doom ? "name" : "targetname");
    double origin[3] = {0};
    if (!read_numbers(label, "origin", origin, 3) && map_property(label, "origin")) {
        map_warn(map, map->path, object.line, _("“%s” is no origin"), text_of(label, "origin"));
        memset(origin, 0, sizeof origin);
    }
    object.position = (RondaVector){origin[0], -origin[1]};
    object.z = origin[2];
    object.rotation = facing_of(label);
    bool omitted = is_omitted(reader, label);
    if (omitted || !is_scenery(label->class)) {
        brushes->planes.count = first_plane;
        brushes->ends.count = first_brush;
    } else if (is_doom) {
        place_planes(brushes, first_plane, label, (Vector3){origin[0], origin[1], origin[2]});
    }
    object.is_art = brushes->ends.count > first_brush || g_str_equal(label->class, "worldspawn");
    if (object.is_art && strstr(label->class, "door"))
        shape_door(reader, &object, first_brush);
    if (g_str_equal(label->class, "worldspawn"))
        map->label.name = text_of(label, "message");
    if (!omitted)
        array_push(&map->objects, object);
}

void quake_read(Map *map, RnText text) {
    g_autoptr(GHashTable) omitted = g_hash_table_new(g_str_hash, g_str_equal);
    Reader reader = {
        {map, text, .line = 1}, .layer = map_add_layer(map, "entities"), .omitted = omitted};
    Tokens *tokens = &reader.tokens;
    tokens_advance(tokens);
    map->convention = MAP_QUAKE_PATROLS;
    map->cell = 32;
    if (tokens_take(tokens, "version")) {
        map->convention = MAP_DARK_MOD_PATROLS;
        tokens_number(tokens);
    }
    if (!tokens_at(tokens, "{"))
        map_refuse(map, map->path, 0, _("this is not a Tiled, LDtk or Quake-family map"));
    while (!tokens->at_end && map_goes_on(map))
        read_entity(&reader);
    brushes_cut(map, &reader.brushes);
    g_free(reader.brushes.planes.items);
    g_free(reader.brushes.ends.items);
}
