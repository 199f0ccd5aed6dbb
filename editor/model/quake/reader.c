/* Reading a ".map" file, as Quake, Valve, Quake II and III and Doom 3 write it. */
#include "base/i18n.h"
#include "base/number.h"
#include "model/quake/map.h"
#include "model/quake/tokens.h"

enum {
    TEXTURE_NUMBERS = 5, /* Its shift, turn and scale, which come before a face's flags. */
    PATCH_HEAD_NUMBERS = 4,
    MOST_PATCH_STEPS = 32,
};

typedef struct QuakeReader {
    Tokens tokens;
    QuakeMap *map;
    GHashTable *omitted; /* The ids of TrenchBroom's layers and groups that are not exported. */
} QuakeReader;

static RondaPoint read_point(Tokens *tokens) {
    RondaPoint point;
    tokens_expect(tokens, "(");
    point.x = tokens_number(tokens);
    point.y = -tokens_number(tokens);
    point.z = tokens_number(tokens);
    return point;
}

static RondaPoint read_point_from(Tokens *tokens, RondaPoint from) {
    RondaPoint point = read_point(tokens);
    tokens_expect(tokens, ")");
    return rn_subtract3(point, from);
}

/* Three points, or in Doom 3 an equation. */
static QuakePlane read_plane(Tokens *tokens) {
    RondaPoint first = read_point(tokens);
    if (!tokens_take(tokens, ")")) {
        QuakePlane plane = {first, -tokens_number(tokens)};
        tokens_expect(tokens, ")");
        return plane;
    }
    RondaPoint second = read_point_from(tokens, first);
    RondaPoint normal = rn_cross3(second, read_point_from(tokens, first));
    return (QuakePlane){normal, rn_dot3(normal, first)};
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

/* The first Quake has no folders of textures, and only Quake III one for its tools. */
static RnText read_texture(QuakeReader *reader) {
    RnText texture = reader->tokens.token;
    if (reader->map->game < QUAKE_3 && texture.length && memchr(texture.start, '/', texture.length))
        reader->map->game =
            g_strstr_len(texture.start, (gssize)texture.length, "common/") ? QUAKE_3 : QUAKE_2;
    tokens_advance(&reader->tokens);
    return texture;
}

static uint32_t flags_in(RnText text) {
    double number;
    return rn_number_scan_plain(text, &number) ? (uint32_t)(int64_t)number : 0;
}

/* Valve's two axes in square brackets take the place of the texture's shift. */
static QuakeFace read_face(QuakeReader *reader) {
    Tokens *tokens = &reader->tokens;
    QuakeFace face = {read_plane(tokens)};
    int count = 0;
    if (tokens_take(tokens, "(")) {
        pass_to_close(tokens, "(", ")");
        count = TEXTURE_NUMBERS;
    }
    face.texture = read_texture(reader);
    for (; !tokens->at_end && !tokens_at(tokens, "(") && !tokens_at(tokens, "}") &&
           !tokens_at(tokens, "{");
         count = MIN(count + 1, 2 * TEXTURE_NUMBERS)) {
        if (count == TEXTURE_NUMBERS)
            face.contents = flags_in(tokens->token);
        if (count == TEXTURE_NUMBERS + 1)
            face.surface = flags_in(tokens->token);
        if (tokens_take(tokens, "["))
            pass_to_close(tokens, "[", "]");
        else
            tokens_advance(tokens);
    }
    return face;
}

static void read_brush(QuakeReader *reader) {
    Tokens *tokens = &reader->tokens;
    QuakeBrush brush = {{reader->map->faces.count}, tokens->line};
    while (tokens->quoted) /* A Doom 3 brush may start with its editor's own keys and values. */
        tokens_advance(tokens);
    for (; tokens_at(tokens, "("); brush.faces.count++) {
        if (brush.faces.count == QUAKE_FACE_LIMIT)
            tokens_fail(tokens, _("a brush has more faces than the limit of %d"), QUAKE_FACE_LIMIT);
        QuakeFace face = read_face(reader);
        array_push(&reader->map->faces, face);
    }
    tokens_expect(tokens, "}");
    array_push(&reader->map->brushes, brush);
}

static void read_patch(QuakeReader *reader, bool states_steps) {
    Tokens *tokens = &reader->tokens;
    QuakeMap *map = reader->map;
    QuakePatch patch = {read_texture(reader), map->points.count};
    double head[PATCH_HEAD_NUMBERS];
    tokens_expect(tokens, "(");
    for (int i = 0; i < PATCH_HEAD_NUMBERS; i++)
        head[i] = tokens_number(tokens);
    for (int i = 0; i < 2; i++) {
        if (head[i] < 3 || fmod(head[i], 2) != 1)
            tokens_fail(tokens, _("a patch cannot have %g by %g points"), head[0], head[1]);
        patch.size[i] = (int)rn_clamp(head[i], 0, INT_MAX);
        patch.steps[i] = states_steps ? (int)rn_clamp(head[2 + i], 1, MOST_PATCH_STEPS) : 0;
    }
    pass_to_close(tokens, "(", ")");
    tokens_expect(tokens, "(");
    for (int row = 0; row < patch.size[0] && !tokens->fault.cause; row++) {
        tokens_expect(tokens, "(");
        for (int i = 0; i < patch.size[1] && !tokens->fault.cause; i++) {
            RondaPoint point = read_point(tokens);
            array_push(&map->points, point);
            pass_to_close(tokens, "(", ")");
        }
        tokens_expect(tokens, ")");
    }
    tokens_expect(tokens, ")");
    pass_to_close(tokens, "{", "}");
    array_push(&map->patches, patch);
}

/* After its opening brace. */
static void read_shape(QuakeReader *reader, QuakeEntity *entity) {
    Tokens *tokens = &reader->tokens;
    bool states_steps = tokens_at(tokens, "patchdef3");
    bool is_patch = states_steps || tokens_at(tokens, "patchdef2");
    if (is_patch || tokens_at(tokens, "brushdef") || tokens_at(tokens, "brushdef2") ||
        tokens_at(tokens, "brushdef3")) {
        reader->map->game = MAX(reader->map->game, QUAKE_3);
        tokens_advance(tokens);
        tokens_expect(tokens, "{");
        if (is_patch)
            read_patch(reader, states_steps);
        else
            read_brush(reader);
        tokens_expect(tokens, "}");
    } else if (tokens_at(tokens, "(")) {
        read_brush(reader);
    } else {
        if (!entity->unread_line && !tokens_at(tokens, "}"))
            entity->unread_line = tokens->line;
        pass_to_close(tokens, "{", "}");
    }
}

/* Doom 3 drops the spaces that end a key or a value, and Quake those that end a key. */
static const char *read_string(QuakeReader *reader, bool is_key) {
    Tokens *tokens = &reader->tokens;
    if (!tokens->quoted) {
        tokens_refuse(tokens,
                      is_key ? _("a key in quotes, a brush or “}”") : _("a value in quotes"));
        return "";
    }
    RnText text = tokens->token;
    if (is_key || reader->map->game == QUAKE_DOOM_3)
        while (text.length && rn_is_space(text.start[text.length - 1]))
            text.length--;
    tokens_advance(tokens);
    return g_string_chunk_insert_len(reader->map->strings, text.start, (gssize)text.length);
}

/* Of two values for one key, the games keep the later. */
static void read_pair(QuakeReader *reader, QuakeEntity *entity) {
    const char *key = read_string(reader, true);
    const char *value = read_string(reader, false);
    QUAKE_EACH (QuakePair, earlier, reader->map->pairs, entity->pairs)
        if (g_ascii_strcasecmp(earlier->key, key) == 0) {
            earlier->value = value;
            return;
        }
    array_push(&reader->map->pairs, (QuakePair){key, value});
    if (++entity->pairs.count > QUAKE_PAIR_LIMIT)
        tokens_fail(&reader->tokens, _("“%s” is past the limit of %s properties on one thing"), key,
                    rn_limit_text(QUAKE_PAIR_LIMIT).text);
}

/* TrenchBroom writes a layer or a group before what is in it. */
static bool is_omitted(QuakeReader *reader, const QuakeEntity *entity) {
    const QuakeMap *map = reader->map;
    const char *id = quake_value(map, entity, "_tb_id");
    const char *group = quake_value(map, entity, "_tb_group");
    bool omitted = quake_number(map, entity, "_tb_layer_omit_from_export", 0) != 0;
    if (!g_str_equal(quake_value(map, entity, "_tb_type"), "_tb_layer"))
        omitted |= g_hash_table_contains(reader->omitted,
                                         *group ? group : quake_value(map, entity, "_tb_layer"));
    if (omitted && (*id || g_str_equal(entity->class, "worldspawn")))
        g_hash_table_add(reader->omitted, (char *)id);
    return omitted;
}

static void read_entity(QuakeReader *reader, GCancellable *cancellable) {
    Tokens *tokens = &reader->tokens;
    QuakeMap *map = reader->map;
    QuakeEntity entity = {.pairs = {map->pairs.count},
                          .brushes = {map->brushes.count},
                          .patches = {map->patches.count},
                          .line = tokens->line};
    tokens_expect(tokens, "{");
    while (!tokens->fault.cause && !g_cancellable_is_cancelled(cancellable) &&
           !tokens_take(tokens, "}"))
        if (tokens_take(tokens, "{"))
            read_shape(reader, &entity);
        else
            read_pair(reader, &entity);
    entity.brushes.count = map->brushes.count - entity.brushes.first;
    entity.patches.count = map->patches.count - entity.patches.first;
    entity.class = quake_value(map, &entity, "classname");
    entity.is_omitted = is_omitted(reader, &entity);
    array_push(&map->entities, entity);
}

/* Passes any byte order mark, and Doom 3's first line. Tells whether it had that. */
static bool begin(Tokens *tokens, RnText text) {
    size_t mark = text.length >= 3 && memcmp(text.start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    *tokens = (Tokens){{text.start + mark, text.length - mark}, .line = 1};
    tokens_advance(tokens);
    if (!tokens_take(tokens, "version"))
        return false;
    tokens_advance(tokens);
    return true;
}

bool quake_is_map(RnText text) {
    Tokens tokens;
    begin(&tokens, text);
    return tokens_at(&tokens, "{");
}

QuakeMap *quake_map_read(RnText text, GCancellable *cancellable) {
    g_autoptr(GHashTable) omitted = g_hash_table_new(g_str_hash, g_str_equal);
    QuakeMap *map = g_new0(QuakeMap, 1);
    QuakeReader reader = {.map = map, .omitted = omitted};
    map->strings = g_string_chunk_new(1 << 14);
    map->game = begin(&reader.tokens, text) ? QUAKE_DOOM_3 : QUAKE_1;
    while (!reader.tokens.at_end && !g_cancellable_is_cancelled(cancellable))
        read_entity(&reader, cancellable);
    map->fault = reader.tokens.fault;
    return map;
}
