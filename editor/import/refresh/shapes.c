/* The map's walls, doors and areas in a refresh. All three are called walls here. */
#include "import/refresh/parts.h"

#include "base/i18n.h"
#include "import/outlines.h"
#include "level/elements.h"

typedef struct Merge {
    Map *map;
    RondaLevel *level;
    RondaLevel *fresh;
    RondaElement *source; /* The level's new one. */
    RnKind kind;
    GHashTable *records; /* The old ones, by origin. */
    GHashTable *walls;   /* The level's, by origin. */
    GHashTable *ids;     /* Of all the level's walls. */
    GPtrArray *claims;   /* Records of outlines that the designer changed, and the map has too. */
    GHashTable *upheld;  /* The claims that an outline still runs into. */
    GPtrArray *unknown;  /* The level's doors or areas that have no record. */
    int added, changed, removed, kept;
} Merge;

static bool is_shape_or_name(RnAttribute attribute) {
    return attribute == RN_POINTS || attribute == RN_ID || attribute == RN_ORIGIN;
}

/* Of all that a wall says beyond its points, its id and its origin. */
static Digest digest_of(const RondaLevel *level, const RondaElement *wall) {
    return refresh_digest(refresh_hash(0, level, wall, is_shape_or_name));
}

static bool is_record_of(const RondaElement *record, RnKind kind) {
    const char *name = rn_string(record, RN_IMPORTED_KIND);
    return name ? g_str_equal(name, rn_kinds[kind].name) : kind == RN_KIND_WALL;
}

static void remember(RondaLevel *level, RondaElement *source, const RondaElement *wall) {
    RondaElement *record = rn_element_new(level, RN_KIND_IMPORTED);
    if (wall->kind != RN_KIND_WALL)
        rn_set_string(level, record, RN_IMPORTED_KIND, rn_kinds[wall->kind].name);
    refresh_copy_value(level, record, RN_ORIGIN, rn_value(wall, RN_ORIGIN));
    refresh_copy_value(level, record, RN_IMPORTED_LAYER, rn_value(wall, RN_LAYER));
    refresh_copy_value(level, record, RN_IMPORTED_SHAPE, rn_value(wall, RN_POINTS));
    rn_set_string(level, record, RN_DIGEST, digest_of(level, wall).text);
    rn_element_attach(record, source, source->last_child);
}

/* Two objects may have one id, and two tiles one shape. */
static void tell_origins_apart(RondaLevel *level, RnKind kind) {
    g_autoptr(GHashTable) origins = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH (wall, level, kind)
        rn_set_string(level, wall, RN_ORIGIN, draft_id(level, origins, text_of(wall, RN_ORIGIN)));
}

void refresh_remember_shapes(RondaLevel *level) {
    static const RnKind kinds[] = {RN_KIND_WALL, RN_KIND_DOOR, RN_KIND_AREA};
    RondaElement *source = rn_level_first(level, RN_KIND_SOURCE);
    for (int i = 0; i < RN_COUNT(kinds); i++) {
        tell_origins_apart(level, kinds[i]);
        RN_EACH (wall, level, kinds[i])
            remember(level, source, wall);
    }
}

static bool has_shape_of(const RondaElement *wall, const RondaElement *record) {
    return wall && rn_values_equal(rn_value(wall, RN_POINTS), rn_value(record, RN_IMPORTED_SHAPE));
}

static bool has_rest_of(const Merge *merge, const RondaElement *wall, const RondaElement *record) {
    return wall && g_str_equal(digest_of(merge->level, wall).text, text_of(record, RN_DIGEST));
}

/* A copy of a wall has its origin too. The one that still has the shape is the imported one. */
static void index_walls(Merge *merge) {
    RN_EACH (wall, merge->level, merge->kind) {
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
        if (!record && merge->kind != RN_KIND_WALL)
            g_ptr_array_add(merge->unknown, wall);
    }
}

static void take_rest(RondaLevel *level, RondaElement *wall, const RondaElement *fresh) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
        if (attribute != RN_ID && attribute != RN_POINTS)
            refresh_copy_value(level, wall, attribute, rn_value(fresh, attribute));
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
        refresh_copy_value(merge->level, wall, RN_POINTS, rn_value(fresh, RN_POINTS));
    if (has_new_rest && !keeps_rest)
        take_rest(merge->level, wall, fresh);
    if (wall && ((has_new_shape && keeps_shape) || (has_new_rest && keeps_rest)))
        map_warn(merge->map, merge->map->path, 0,
                 _("“%s” has changed both here and in the map, and stays as it is here"),
                 text_of(wall, RN_ID));
    merge->changed += (has_new_shape && !keeps_shape) || (has_new_rest && !keeps_rest);
    merge->kept += keeps_shape || keeps_rest;
}

/* A door or a ladder that was drawn by hand where the map has one, or imported before these were
 * recorded, stands for the map's. It follows the map from now on unless it differs. */
static bool adopt(Merge *merge, const RondaElement *fresh) {
    for (guint i = 0; i < merge->unknown->len; i++) {
        RondaElement *own = merge->unknown->pdata[i];
        if (g_str_equal(text_of(own, RN_LAYER), text_of(fresh, RN_LAYER)) &&
            g_str_equal(text_of(own, RN_TERRAIN), text_of(fresh, RN_TERRAIN)) &&
            rn_boxes_meet(element_box(own), element_box(fresh))) {
            refresh_copy_value(merge->level, own, RN_ORIGIN, rn_value(fresh, RN_ORIGIN));
            g_ptr_array_remove_index(merge->unknown, i);
            return true;
        }
    }
    return false;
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
    if (adopt(merge, fresh))
        return;
    RondaElement *wall = refresh_add_copy(merge->level, fresh);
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
    draft_set_shape_origin(level, wall);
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
        refresh_remove(wall);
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
                 _("“%s” has changed both here and in the map, and stays as it is here"),
                 text_of(wall, RN_ID));
    merge->kept += wall || is_upheld;
}

static void find_claims(Merge *merge, const RondaElement *old_source) {
    g_autoptr(GHashTable) in_map = g_hash_table_new(g_str_hash, g_str_equal);
    RN_EACH (wall, merge->fresh, merge->kind)
        g_hash_table_add(in_map, (char *)text_of(wall, RN_ORIGIN));
    RN_EACH_CHILD (record, old_source, RN_KIND_IMPORTED) {
        const char *origin = text_of(record, RN_ORIGIN);
        if (is_record_of(record, merge->kind) && draft_is_shape_origin(origin) &&
            !g_hash_table_contains(in_map, origin) && !is_untouched(merge, record))
            g_ptr_array_add(merge->claims, record);
    }
}

/* The new records come in the map's order, whichever of its walls were known before. */
static void merge_walls(Merge *merge, const RondaElement *old_source) {
    RN_EACH_CHILD (record, old_source, RN_KIND_IMPORTED)
        if (is_record_of(record, merge->kind))
            g_hash_table_insert(merge->records, (char *)text_of(record, RN_ORIGIN), record);
    index_walls(merge);
    tell_origins_apart(merge->fresh, merge->kind);
    find_claims(merge, old_source);
    RN_EACH (wall, merge->fresh, merge->kind) {
        const char *origin = text_of(wall, RN_ORIGIN);
        if (draft_is_shape_origin(origin) &&
            (rn_flag(wall, RN_CLOSED) || merge->kind == RN_KIND_AREA) &&
            !g_hash_table_contains(merge->records, origin) && map_goes_on(merge->map))
            take_around_claims(merge, wall);
        else
            take_wall(merge, wall);
    }
    RN_EACH_CHILD (record, old_source, RN_KIND_IMPORTED)
        if (g_hash_table_lookup(merge->records, text_of(record, RN_ORIGIN)) == record)
            retire(merge, record);
}

void refresh_shapes(const Refresh *refresh, RnKind kind) {
    g_autoptr(GHashTable) records = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) walls = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) claims = g_ptr_array_new();
    g_autoptr(GHashTable) upheld = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) unknown = g_ptr_array_new();
    Merge merge = {refresh->map, refresh->level, refresh->fresh, refresh->source,
                   kind,         records,        walls,          ids,
                   claims,       upheld,         unknown};
    merge_walls(&merge, refresh->old_source);
    if (kind == RN_KIND_WALL || merge.added + merge.changed + merge.removed)
        map_note(refresh->map, IMPORT_TOTAL,
                 kind == RN_KIND_WALL
                     ? _("Walls added: %d. Changed: %d. Removed: %d. Kept as edited here: %d.")
                 : kind == RN_KIND_DOOR
                     ? _("Doors added: %d. Changed: %d. Removed: %d. Kept as edited here: %d.")
                     : _("Ladders and water added: %d. Changed: %d. Removed: %d. Kept as edited "
                         "here: %d."),
                 merge.added, merge.changed, merge.removed, merge.kept);
}
