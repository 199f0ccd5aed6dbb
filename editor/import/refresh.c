/* Bringing a new import's walls and art into a level that has been worked on since the last.
 *
 * It is a three-way merge: a wall's record says how it was imported, the level says what the
 * designer made of it, and the fresh import says what the map has now. The designer wins. */
#include "import/refresh.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "import/draft.h"
#include "import/outlines.h"
#include "import/walls.h"

typedef struct Merge {
    Map *map;
    RondaLevel *level;
    RondaLevel *fresh;
    RondaElement *source; /* The level's new one. */
    GHashTable *records;  /* The old ones, by origin. */
    GHashTable *walls;    /* The level's, by origin. */
    GHashTable *ids;      /* Of all the level's walls. */
    GPtrArray *claims;    /* Records of outlines that the designer changed, and the map has too. */
    GHashTable *upheld;   /* The claims that an outline still runs into. */
    int added, changed, removed, kept;
} Merge;

static const char *text_of(const RondaElement *element, RnAttribute attribute) {
    const char *text = rn_string(element, attribute);
    return text ? text : "";
}

typedef struct Digest {
    char text[17];
} Digest;

/* Of all that a wall says beyond its points, its id and its origin. */
static Digest digest_of(const RondaLevel *level, const RondaElement *wall) {
    uint64_t hash = 0;
    for (const RondaElement *part = wall; part; part = rn_element_following(part, wall))
        for (int i = 0; i < part->value_count; i++) {
            RnAttribute attribute = part->values[i].attribute;
            if (attribute == RN_POINTS || attribute == RN_ID || attribute == RN_ORIGIN)
                continue;
            g_autofree char *text = rn_value_write(level, &part->values[i]);
            hash = rn_hash_text(rn_hash_text(hash, rn_text(rn_attributes[attribute].name)),
                                rn_text(text));
        }
    Digest digest;
    g_snprintf(digest.text, sizeof digest.text, "%08x", (unsigned)(hash >> 32));
    return digest;
}

static void copy_value(RondaLevel *level, RondaElement *to, RnAttribute attribute,
                       const RnValue *from) {
    if (!from) {
        rn_unset(to, attribute);
        return;
    }
    RnValue value = *from;
    value.attribute = attribute;
    rn_value_adopt(level, &value);
    rn_set(level, to, value);
}

static void remember(RondaLevel *level, RondaElement *source, const RondaElement *wall) {
    RondaElement *record = rn_element_new(level, RN_KIND_IMPORTED);
    copy_value(level, record, RN_ORIGIN, rn_value(wall, RN_ORIGIN));
    copy_value(level, record, RN_IMPORTED_LAYER, rn_value(wall, RN_LAYER));
    copy_value(level, record, RN_IMPORTED_SHAPE, rn_value(wall, RN_POINTS));
    rn_set_string(level, record, RN_DIGEST, digest_of(level, wall).text);
    rn_element_attach(record, source, source->last_child);
}

/* Two objects may have one id, and two tiles one shape. */
static void tell_origins_apart(RondaLevel *level) {
    g_autoptr(GHashTable) origins = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH (wall, level, RN_KIND_WALL)
        rn_set_string(level, wall, RN_ORIGIN, draft_id(level, origins, text_of(wall, RN_ORIGIN)));
}

void refresh_remember_walls(RondaLevel *level) {
    RondaElement *source = rn_level_first(level, RN_KIND_SOURCE);
    tell_origins_apart(level);
    RN_EACH (wall, level, RN_KIND_WALL)
        remember(level, source, wall);
}

static bool has_shape_of(const RondaElement *wall, const RondaElement *record) {
    return wall && rn_values_equal(rn_value(wall, RN_POINTS), rn_value(record, RN_IMPORTED_SHAPE));
}

static bool has_rest_of(const Merge *merge, const RondaElement *wall, const RondaElement *record) {
    return wall && g_str_equal(digest_of(merge->level, wall).text, text_of(record, RN_DIGEST));
}

/* A copy of a wall has its origin too. The one that still has the shape is the imported one. */
static void index_walls(Merge *merge) {
    RN_EACH (wall, merge->level, RN_KIND_WALL) {
        g_hash_table_insert(merge->ids, (char *)text_of(wall, RN_ID), NULL);
        const char *origin = text_of(wall, RN_ORIGIN);
        const RondaElement *record = g_hash_table_lookup(merge->records, origin);
        RondaElement *rival = g_hash_table_lookup(merge->walls, origin);
        bool is_it =
            record && (!rival || (!has_shape_of(rival, record) && has_shape_of(wall, record)));
        if (is_it)
            g_hash_table_insert(merge->walls, (char *)origin, wall);
        if (!is_it || rival)
            rn_unset(is_it ? rival : wall, RN_ORIGIN);
    }
}

static void take_rest(RondaLevel *level, RondaElement *wall, const RondaElement *fresh) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (attribute != RN_ID && attribute != RN_POINTS)
            copy_value(level, wall, attribute, rn_value(fresh, attribute));
    while (wall->first_child)
        rn_element_detach(wall->first_child);
    for (const RondaElement *child = fresh->first_child; child; child = child->next)
        rn_element_attach(rn_element_copy(level, child), wall, wall->last_child);
}

/* Its shape and the rest of it each follow the map, unless the designer changed that. */
static void update(Merge *merge, RondaElement *wall, const RondaElement *record,
                   const RondaElement *fresh) {
    bool keeps_shape = !has_shape_of(wall, record);
    bool keeps_rest = !has_rest_of(merge, wall, record);
    bool has_new_shape = !has_shape_of(fresh, record);
    bool has_new_rest = !has_rest_of(merge, fresh, record);
    if (has_new_shape && !keeps_shape)
        copy_value(merge->level, wall, RN_POINTS, rn_value(fresh, RN_POINTS));
    if (has_new_rest && !keeps_rest)
        take_rest(merge->level, wall, fresh);
    if (wall && ((has_new_shape && keeps_shape) || (has_new_rest && keeps_rest)))
        map_warn(merge->map, merge->map->path, 0,
                 _("wall “%s” has changed both here and in the map, and stays as it is here"),
                 text_of(wall, RN_ID));
    merge->changed += (has_new_shape && !keeps_shape) || (has_new_rest && !keeps_rest);
    merge->kept += keeps_shape || keeps_rest;
}

static void take_wall(Merge *merge, const RondaElement *fresh) {
    const char *origin = text_of(fresh, RN_ORIGIN);
    const RondaElement *record = g_hash_table_lookup(merge->records, origin);
    remember(merge->level, merge->source, fresh);
    if (record) {
        update(merge, g_hash_table_lookup(merge->walls, origin), record, fresh);
        g_hash_table_remove(merge->records, origin);
        return;
    }
    RondaElement *place = rn_level_add(merge->level, RN_KIND_WALL);
    RondaElement *wall = rn_element_copy(merge->level, fresh);
    rn_element_attach(wall, place->parent, place);
    rn_element_detach(place);
    rn_set_string(merge->level, wall, RN_ID,
                  draft_id(merge->level, merge->ids, text_of(fresh, RN_ID)));
    merge->added++;
}

static bool is_untouched(const Merge *merge, const RondaElement *record) {
    const RondaElement *wall = g_hash_table_lookup(merge->walls, text_of(record, RN_ORIGIN));
    return has_shape_of(wall, record) && has_rest_of(merge, wall, record);
}

static RnBox box_of(const RnValue *points) {
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = 0; i < points->count; i++)
        box = rn_box_with(box, points->points[i]);
    return box;
}

typedef struct Remainder {
    Merge *merge;
    const RondaElement *whole;
} Remainder;

static void take_remainder(MapShape outline, void *context) {
    const Remainder *remainder = context;
    RondaLevel *level = remainder->merge->fresh;
    RondaElement *wall = rn_element_copy(level, remainder->whole);
    RnValue points;
    rn_points_value(level, RN_POINTS, outline.points, outline.count, &points);
    rn_set(level, wall, points);
    walls_set_shape_origin(level, wall);
    take_wall(remainder->merge, wall);
}

static void pass_over(G_GNUC_UNUSED MapShape outline, G_GNUC_UNUSED void *context) {}

/* An outline of tiles is known only by its shape, so one more tile makes it another wall. Where
 * the designer changed or deleted the old one, its area stays theirs, and the map fills the rest.
 */
static void take_around_claims(Merge *merge, const RondaElement *fresh) {
    const RnValue *points = rn_value(fresh, RN_POINTS);
    g_autoptr(Outlines) rest = NULL;
    for (guint i = 0; i < merge->claims->len; i++) {
        const RondaElement *claim = merge->claims->pdata[i];
        const RnValue *area = rn_value(claim, RN_IMPORTED_SHAPE);
        if (!g_str_equal(text_of(claim, RN_IMPORTED_LAYER), text_of(fresh, RN_LAYER)) ||
            !rn_boxes_meet(box_of(area), box_of(points)))
            continue;
        g_autoptr(Outlines) trial = outlines_new(merge->map);
        outlines_add(trial, points->points, points->count);
        outlines_leave_out(trial, area->points, area->count);
        if (!outlines_take(trial, pass_over, NULL))
            continue;
        if (!rest)
            outlines_add(rest = outlines_new(merge->map), points->points, points->count);
        outlines_leave_out(rest, area->points, area->count);
        g_hash_table_add(merge->upheld, (gpointer)claim);
    }
    if (rest)
        outlines_take(rest, take_remainder, &(Remainder){merge, fresh});
    else
        take_wall(merge, fresh);
}

/* For a record that the map no longer has. */
static void retire(Merge *merge, const RondaElement *record) {
    RondaElement *wall = g_hash_table_lookup(merge->walls, text_of(record, RN_ORIGIN));
    if (is_untouched(merge, record)) {
        RondaElement *section = wall->parent;
        rn_element_detach(wall);
        if (!section->first_child)
            rn_element_detach(section);
        merge->removed++;
        return;
    }
    bool is_upheld = g_hash_table_contains(merge->upheld, record);
    if (is_upheld)
        rn_element_attach(rn_element_copy(merge->level, record), merge->source,
                          merge->source->last_child);
    else if (wall)
        rn_unset(wall, RN_ORIGIN);
    if (wall)
        map_warn(merge->map, merge->map->path, 0,
                 _("wall “%s” has changed both here and in the map, and stays as it is here"),
                 text_of(wall, RN_ID));
    merge->kept += wall || is_upheld;
}

static void find_claims(Merge *merge, const RondaElement *old_source) {
    g_autoptr(GHashTable) in_map = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH (wall, merge->fresh, RN_KIND_WALL)
        g_hash_table_add(in_map, (char *)text_of(wall, RN_ORIGIN));
    RN_EACH_CHILD (record, old_source, RN_KIND_IMPORTED) {
        const char *origin = text_of(record, RN_ORIGIN);
        if (walls_is_shape_origin(origin) && !g_hash_table_contains(in_map, origin) &&
            !is_untouched(merge, record))
            g_ptr_array_add(merge->claims, record);
    }
}

/* The new records come in the map's order, whichever of its walls were known before. */
static void merge_walls(Merge *merge, const RondaElement *old_source) {
    RN_EACH_CHILD (record, old_source, RN_KIND_IMPORTED)
        g_hash_table_insert(merge->records, (char *)text_of(record, RN_ORIGIN), record);
    index_walls(merge);
    tell_origins_apart(merge->fresh);
    find_claims(merge, old_source);
    RN_EACH (wall, merge->fresh, RN_KIND_WALL) {
        const char *origin = text_of(wall, RN_ORIGIN);
        if (walls_is_shape_origin(origin) && rn_flag(wall, RN_CLOSED) &&
            !g_hash_table_contains(merge->records, origin) && map_goes_on(merge->map))
            take_around_claims(merge, wall);
        else
            take_wall(merge, wall);
    }
    RN_EACH_CHILD (record, old_source, RN_KIND_IMPORTED)
        if (g_hash_table_lookup(merge->records, text_of(record, RN_ORIGIN)) == record)
            retire(merge, record);
}

static RondaElement *find_by_origin(const RondaLevel *level, const RondaElement *like) {
    RN_EACH (backdrop, level, RN_KIND_BACKDROP)
        if (rn_values_equal(rn_value(backdrop, RN_ORIGIN), rn_value(like, RN_ORIGIN)))
            return backdrop;
    return NULL;
}

/* Art that cannot be painted now, for a missing image say, leaves the old picture in place. */
static void merge_backdrops(RondaLevel *level, const RondaLevel *fresh) {
    static const RnAttribute taken[] = {RN_X, RN_Y, RN_LAYER, RN_IMAGE, RN_SCALE, RN_ORIGIN};
    RN_EACH (art, fresh, RN_KIND_BACKDROP) {
        RondaElement *backdrop = find_by_origin(level, art);
        if (!backdrop) {
            backdrop = rn_level_add(level, RN_KIND_BACKDROP);
            copy_value(level, backdrop, RN_OPACITY, rn_value(art, RN_OPACITY));
            if (!rn_level_find(level, RN_KIND_BACKDROP, text_of(art, RN_ID)))
                copy_value(level, backdrop, RN_ID, rn_value(art, RN_ID));
        }
        for (int i = 0; i < RN_COUNT(taken); i++)
            copy_value(level, backdrop, taken[i], rn_value(art, taken[i]));
    }
}

void refresh_merge(Map *map, RondaLevel *level, RondaLevel *fresh) {
    RondaElement *old_source = rn_level_first(level, RN_KIND_SOURCE);
    RondaElement *source = rn_element_copy(level, rn_level_first(fresh, RN_KIND_SOURCE));
    rn_element_attach(source, level->root,
                      old_source ? old_source : rn_level_place_for(level, RN_KIND_SOURCE));
    if (old_source)
        rn_element_detach(old_source);
    if (old_source &&
        rn_values_equal(rn_value(level->root, RN_BOUNDS), rn_value(old_source, RN_SOURCE_BOUNDS)))
        copy_value(level, level->root, RN_BOUNDS, rn_value(source, RN_SOURCE_BOUNDS));
    RN_EACH (layer, fresh, RN_KIND_LAYER)
        if (!rn_level_find(level, RN_KIND_LAYER, text_of(layer, RN_ID)))
            copy_value(level, rn_level_add(level, RN_KIND_LAYER), RN_ID, rn_value(layer, RN_ID));
    merge_backdrops(level, fresh);

    g_autoptr(GHashTable) records = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) walls = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) claims = g_ptr_array_new();
    g_autoptr(GHashTable) upheld = g_hash_table_new(NULL, NULL);
    Merge merge = {map, level, fresh, source, records, walls, ids, claims, upheld};
    merge_walls(&merge, old_source);
    map_note(map, IMPORT_TOOK,
             _("Walls added: %d. Changed: %d. Removed: %d. Kept as edited here: %d."), merge.added,
             merge.changed, merge.removed, merge.kept);
}
