/* Which entities are solid when the game begins, and where. */
#include "model/quake/geometry.h"

#include "base/i18n.h"
#include "base/number.h"
#include "model/quake/contents.h"
#include "model/quake/movers.h"

/* Spawnflags. */
enum {
    ONLY_IN_DEATHMATCH = 7 << 8, /* It is left out on all three levels of difficulty. */
    ONLY_PLAYERS = 1 << 0,       /* A teleporter's. */
    WALL_WAITS = 1 << 0,         /* Quake II's walls that a trigger brings. */
    WALL_TOGGLES = 1 << 1,
    WALL_STARTS_ON = 1 << 2,
};

typedef struct GeometryBuilder {
    const QuakeMap *map;
    QuakeGeometry *geometry;
    GHashTable *named; /* The first entity of each name. */
    GCancellable *cancellable;
} GeometryBuilder;

void quake_geometry_free(QuakeGeometry *geometry) {
    g_free(geometry->fault.cause);
    quake_shapes_clear(&geometry->shapes);
    g_free(geometry->doors.items);
    g_free(geometry->teleporters.items);
    g_free(geometry->scenery.items);
    g_free(geometry->borrowers.items);
    g_free(geometry->unclosed_lines.items);
    g_free(geometry);
}

const char *quake_model_name(const QuakeMap *map, const QuakeEntity *entity) {
    const char *name = quake_value(map, entity, "model");
    return *name ? name : quake_value(map, entity, "_external_map");
}

static bool has_any(const char *class, const char *const *words) {
    while (*words && !strstr(class, *words))
        words++;
    return *words;
}

static bool is_liquid(const char *class) {
    return has_any(class, (const char *const[]){"liquid", "func_water", NULL});
}

/* The compiler makes these a part of the world. */
static bool is_of_world(const char *class) {
    return has_any(class, (const char *const[]){"worldspawn", "func_group", "func_detail", NULL});
}

static bool is_intangible(const char *class) {
    static const char *const words[] = {"trigger",
                                        "target_",
                                        "info_",
                                        "illusionary",
                                        "portal",
                                        "func_ladder",
                                        "killbox",
                                        "func_aas",
                                        "func_emitter",
                                        "func_smoke",
                                        "episodegate",
                                        "func_forcefield",
                                        "func_dust",
                                        "func_friction",
                                        "func_buyzone",
                                        "_zone",
                                        NULL};
    return has_any(class, words) || !*class;
}

static bool is_there(const QuakeMap *map, const QuakeEntity *entity) {
    if (entity->is_omitted)
        return false;
    if (map->game == QUAKE_DOOM_3)
        return is_liquid(entity->class) || (quake_number(map, entity, "solid", 1) != 0 &&
                                            quake_number(map, entity, "hide", 0) == 0 &&
                                            quake_number(map, entity, "noclipmodel", 0) == 0);
    int flags = quake_spawnflags(map, entity);
    bool waits = map->game == QUAKE_2 && g_str_equal(entity->class, "func_wall") &&
                 flags & (WALL_WAITS | WALL_TOGGLES) && !(flags & WALL_STARTS_ON);
    return is_of_world(entity->class) ||
           (!waits && (flags & ONLY_IN_DEATHMATCH) != ONLY_IN_DEATHMATCH);
}

/* In Doom 3, an entity's shapes are relative to its origin and turn with it. */
static QuakeFrame frame_of(const QuakeMap *map, const QuakeEntity *entity) {
    QuakeFrame frame = QUAKE_SAME_FRAME;
    if (map->game != QUAKE_DOOM_3 || g_str_equal(entity->class, "worldspawn"))
        return frame;
    double m[9];
    if (!quake_numbers(map, entity, "rotation", m, 9)) {
        double angle = quake_number(map, entity, "angle", 0) * G_PI / 180;
        memcpy(m, (double[]){cos(angle), sin(angle), 0, -sin(angle), cos(angle), 0, 0, 0, 1},
               sizeof m);
    }
    return (QuakeFrame){{{m[0], -m[1], m[2]}, {-m[3], m[4], -m[5]}, {m[6], -m[7], m[8]}},
                        quake_origin(map, entity)};
}

/* In the first Quake, only the world has liquids. */
static RnMaterial material_of(const QuakeMap *map, const QuakeEntity *entity,
                              QuakeContents contents) {
    if (is_liquid(entity->class) ||
        (contents == QUAKE_LIQUID && (map->game != QUAKE_1 || is_of_world(entity->class))))
        return RN_LIQUID;
    return contents == QUAKE_CLIP ? RN_CLIP : RN_SOLID;
}

static bool goes_on(const GeometryBuilder *builder) {
    return !quake_is_past_limits(&builder->geometry->shapes) &&
           !g_cancellable_is_cancelled(builder->cancellable);
}

static RnVolume measure(GeometryBuilder *builder, const QuakeBrush *brush,
                        const QuakeFrame *frame) {
    QuakeShapes apart = {0};
    quake_add_brush(&apart, builder->map, brush, frame, RN_SOLID);
    RnVolume bounds = quake_bounds_from(&apart, 0);
    builder->geometry->shapes.cuts += apart.cuts;
    quake_shapes_clear(&apart);
    return bounds;
}

static void add_brush(GeometryBuilder *builder, QuakeSolid *solid, const QuakeBrush *brush,
                      const QuakeFrame *frame) {
    QuakeShapes *shapes = &builder->geometry->shapes;
    QuakeContents contents = quake_brush_contents(builder->map, brush);
    shapes->cuts += brush->faces.count + 1;
    if (contents == QUAKE_ORIGIN) {
        solid->anchor = measure(builder, brush, frame);
        return;
    }
    RnMaterial material = material_of(builder->map, solid->entity, contents);
    if (contents == QUAKE_MARKER || (contents == QUAKE_BLANK && material != RN_LIQUID))
        return;
    if (!quake_add_brush(shapes, builder->map, brush, frame, material))
        array_push(&builder->geometry->unclosed_lines, brush->line);
}

/* `owner` holds the shapes. A patch is written where it stands, and not from its origin. */
static void add_shapes(GeometryBuilder *builder, QuakeSolid *solid, const QuakeEntity *owner) {
    const QuakeMap *map = builder->map;
    QuakeFrame frame = frame_of(map, solid->entity);
    RondaPoint pivot = frame_of(map, owner).origin;
    QUAKE_EACH (const QuakeBrush, brush, map->brushes, owner->brushes)
        if (goes_on(builder))
            add_brush(builder, solid, brush, &frame);
    QUAKE_EACH (const QuakePatch, patch, map->patches, owner->patches) {
        QuakeContents contents = quake_patch_contents(map, patch);
        builder->geometry->shapes.cuts += 8;
        if (contents != QUAKE_BLANK && !is_liquid(solid->entity->class) && goes_on(builder))
            quake_add_patch(&builder->geometry->shapes, map, patch, pivot, &frame,
                            contents == QUAKE_CLIP ? RN_CLIP : RN_SOLID);
    }
}

/* In Doom 3 an entity may show the shapes of another, by naming it as its model. */
static const QuakeEntity *owner_of_shapes(GeometryBuilder *builder, const QuakeEntity *entity) {
    const char *model = quake_model_name(builder->map, entity);
    if (entity->brushes.count + entity->patches.count || !*model)
        return entity;
    const QuakeEntity *owner = g_hash_table_lookup(builder->named, model);
    if (!owner && !g_str_has_suffix(model, ".prt")) /* Which is particles. */
        array_push(&builder->geometry->borrowers, entity);
    return owner ? owner : entity;
}

/* One that turns a corner is too thick as a whole, and is a door for each of its brushes. */
static bool add_doors(GeometryBuilder *builder, const QuakeSolid *solid) {
    QuakeGeometry *geometry = builder->geometry;
    int32_t before = geometry->doors.count;
    QuakeDoor door;
    if (quake_is_door(solid, &door)) {
        array_push(&geometry->doors, door);
        return true;
    }
    QuakeFrame frame = frame_of(solid->map, solid->entity);
    QUAKE_EACH (const QuakeBrush, brush, solid->map->brushes, solid->entity->brushes) {
        QuakeShapes apart = {0};
        bool is_leaf = quake_add_brush(&apart, solid->map, brush, &frame, RN_SOLID) &&
                       quake_is_leaf(&(QuakeSolid){solid->map, solid->entity, &apart}, &door);
        quake_shapes_clear(&apart);
        if (!is_leaf) {
            geometry->doors.count = before;
            break;
        }
        array_push(&geometry->doors, door);
    }
    return geometry->doors.count > before;
}

static void add_entity(GeometryBuilder *builder, const QuakeEntity *entity) {
    QuakeGeometry *geometry = builder->geometry;
    QuakeShapes *shapes = &geometry->shapes;
    QuakeSolid solid = {
        builder->map,   entity, shapes, shapes->vertices.count, shapes->triangles.count,
        RN_EMPTY_VOLUME};
    int32_t liquid_count = shapes->liquids.count;
    add_shapes(builder, &solid, owner_of_shapes(builder, entity));
    bool is_firm = shapes->triangles.count > solid.first_triangle;
    RondaPoint shift;
    if (is_firm && goes_on(builder) && add_doors(builder, &solid)) {
        shapes->vertices.count = solid.first_vertex;
        shapes->triangles.count = solid.first_triangle;
        return;
    }
    if (is_firm && quake_is_lift(&solid, builder->named, &shift)) {
        geometry->lift_count++;
        for (int32_t i = solid.first_vertex; i < shapes->vertices.count; i++)
            shapes->vertices.items[i] = rn_add3(shapes->vertices.items[i], shift);
    }
    if (is_firm || shapes->liquids.count > liquid_count)
        array_push(&geometry->scenery, entity);
}

static void add_teleporter(GeometryBuilder *builder, const QuakeEntity *entity) {
    const QuakeMap *map = builder->map;
    QuakeTeleporter teleporter = {
        entity, g_hash_table_lookup(builder->named, quake_value(map, entity, "target")),
        RN_EMPTY_VOLUME};
    QUAKE_EACH (const QuakeBrush, brush, map->brushes, entity->brushes)
        if (goes_on(builder))
            teleporter.bounds =
                rn_volume_union(teleporter.bounds, measure(builder, brush, &QUAKE_SAME_FRAME));
    if (teleporter.destination && teleporter.bounds.least.x < teleporter.bounds.most.x &&
        !(quake_spawnflags(map, entity) & ONLY_PLAYERS))
        array_push(&builder->geometry->teleporters, teleporter);
}

static char *describe_limit(const QuakeShapes *shapes) {
    if (shapes->triangles.count > RN_TRIANGLE_LIMIT)
        return g_strdup_printf(_("a level's models may have at most %s triangles"),
                               rn_limit_text(RN_TRIANGLE_LIMIT).text);
    return g_strdup_printf(_("shaping the brushes takes more cuts than the limit of %s"),
                           rn_limit_text(QUAKE_CUT_LIMIT).text);
}

QuakeGeometry *quake_geometry_new(const QuakeMap *map, GCancellable *cancellable) {
    QuakeGeometry *geometry = g_new0(QuakeGeometry, 1);
    g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);
    GeometryBuilder builder = {map, geometry, named, cancellable};
    for (int32_t i = map->entities.count - 1; i >= 0; i--) {
        const QuakeEntity *entity = &map->entities.items[i];
        const char *name = quake_name(map, entity);
        if (*name && !entity->is_omitted)
            g_hash_table_insert(named, (char *)name, (gpointer)entity);
    }
    int line = 1;
    for (int32_t i = 0; i < map->entities.count && goes_on(&builder); i++) {
        const QuakeEntity *entity = &map->entities.items[i];
        line = entity->line;
        if (!is_there(map, entity))
            continue;
        if (g_str_equal(entity->class, "trigger_teleport"))
            add_teleporter(&builder, entity);
        else if (!is_intangible(entity->class))
            add_entity(&builder, entity);
    }
    quake_add_liquids(&geometry->shapes);
    if (quake_is_past_limits(&geometry->shapes))
        geometry->fault = (QuakeFault){describe_limit(&geometry->shapes), line};
    return geometry;
}
