/* Keeping a level's navmeshes in step with its walls and its enemies.
 *
 * Each radius gets a mesh, up to eight. Past that, radii that are alike share the mesh of the
 * largest, and "alike" widens just until eight will do. Types that only a game spawns share
 * those that are left, and the largest always gets one. A layer with no wall or water needs
 * none. */
#include "bake/bake.h"

#include "bake/bodies.h"
#include "bake/cache.h"
#include "bake/floor_mesh.h"
#include "bake/mesh.h"
#include "base/hash.h"
#include "patrol/paths.h"
#include "scene/cliffs.h"

static guint64 hash_point(guint64 hash, RondaVector point) {
    return rn_hash_number(rn_hash_number(hash, point.x), point.y);
}

/* 0 if there are none. */
static guint64 hash_cliffs(const RondaLevel *level) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    const RnScene *scene = rn_may_have_cliffs(level) ? rn_scene_new(&arena, level) : NULL;
    guint64 hash = 0;
    for (int32_t i = 0; scene && i < scene->walls.wall_count; i++) {
        const RnWall *wall = &scene->walls.walls[i];
        if (rn_is_cliff(wall))
            hash = rn_hash_text(hash_point(hash_point(hash, wall->points[0]), wall->points[1]),
                                rn_text(rn_symbols_string(&level->symbols, wall->layer))) |
                   1;
    }
    return hash;
}

static bool needs_meshes(const RondaLevel *level) {
    return level->triangles || rn_next_impasse(level, NULL) || hash_cliffs(level);
}

static guint64 hash_shape(guint64 hash, const RondaLevel *level, const RondaElement *shape) {
    const RnValue *points = rn_value(shape, RN_POINTS);
    hash = rn_hash_word(hash, 2 * (guint64)points->count + rn_flag(shape, RN_CLOSED));
    for (int32_t i = 0; i < points->count; i++)
        hash = hash_point(hash, points->points[i]);
    return rn_hash_text(hash,
                        rn_text(rn_symbols_string(&level->symbols, rn_symbol(shape, RN_LAYER))));
}

static guint64 hash_heights(guint64 hash, const RondaElement *shape) {
    static const RnAttribute heights[] = {RN_Z, RN_WALL_HEIGHT, RN_RISE, RN_UPHILL, RN_DEPTH};
    for (int i = 0; i < RN_COUNT(heights); i++) {
        const RnValue *value = rn_value(shape, heights[i]);
        hash = value ? rn_hash_number(hash, value->number) : rn_hash_word(hash, 1);
    }
    return rn_hash_word(hash, rn_shape_stops(shape));
}

/* Among models, floors end where they end: only stated bounds count. */
static guint64 hash_geometry(const RondaLevel *level) {
    guint64 hash = rn_hash_number(0, rn_level_scale(level));
    if (!level->triangles || rn_value(level->root, RN_BOUNDS)) {
        RnBox bounds = rn_level_bounds(level);
        hash = hash_point(hash_point(hash, bounds.least), bounds.most);
    }
    RN_EACH_IMPASSE (shape, level) {
        hash = hash_shape(hash, level, shape);
        hash = level->triangles ? hash_heights(hash, shape) : hash;
    }
    if (!level->triangles)
        return hash + hash_cliffs(level);
    RN_EACH (area, level, RN_KIND_AREA)
        if (rn_shape_stops(area) & RN_GROUND)
            hash = hash_heights(hash_shape(hash, level, area), area);
    return rn_hash_word(hash, level->triangles->hash);
}

static guint64 hash_body(guint64 hash, const RnMover *body) {
    const double numbers[] = {body->radius,    body->height,      body->step_height,
                              body->max_slope, body->jump_height, body->jump_distance,
                              body->swims};
    for (int i = 0; i < RN_COUNT(numbers); i++)
        hash = rn_hash_number(hash, numbers[i]);
    return hash;
}

guint64 bake_fingerprint(const RondaLevel *level) {
    MeshBodies bodies = needs_meshes(level) ? choose_bodies(level) : (MeshBodies){0};
    if (!bodies.count)
        return 0;
    guint64 hash = hash_geometry(level);
    for (int i = 0; i < bodies.count; i++)
        hash = hash_body(hash, &bodies.items[i]);
    return hash | 1;
}

/* Among models a designer's level needs its meshes, and keeps them where they are never saved. */
static RondaElement *home_of_meshes(RondaLevel *level) {
    if (level->triangles && !level->shared && !rn_level_first(level, RN_KIND_GEOMETRY))
        level->shared = rn_element_new(level, RN_KIND_LEVEL);
    return level->triangles && level->shared ? level->shared : level->root;
}

static void remove_meshes(RondaLevel *level) {
    for (RondaElement *mesh; (mesh = rn_element_child(home_of_meshes(level), RN_KIND_NAVMESH));)
        rn_element_detach(mesh);
}

static void add_mesh(RondaLevel *level, RondaElement *mesh) {
    RondaElement *home = home_of_meshes(level);
    rn_element_attach(mesh, home, home->last_child);
}

/* One at a time, so that two threads that want the same mesh bake it once. */
static RondaElement *recall_or_bake(RondaLevel *level, const RnMover *body, BakeProgress *progress,
                                    int share, GCancellable *cancellable, GError **error) {
    static GMutex baking;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&baking);
    guint64 key = hash_body(hash_geometry(level), body);
    RondaElement *mesh = cache_find_mesh(level, key);
    if (mesh) {
        g_atomic_int_add(&progress->done, share);
        return mesh;
    }
    mesh = bake_floor_mesh(level, body, progress, share, cancellable, error);
    if (mesh)
        cache_keep_mesh(key, mesh);
    return mesh;
}

static gboolean bake_bodies(RondaLevel *level, MeshBodies bodies, BakeProgress *progress,
                            GCancellable *cancellable, GError **error) {
    RondaElement *meshes[RN_MESH_LIMIT];
    int count = needs_meshes(level) ? bodies.count : 0;
    for (int i = 0; i < count; i++) {
        const RnMover *body = &bodies.items[i];
        meshes[i] =
            level->triangles
                ? recall_or_bake(level, body, progress, BAKE_DONE / count, cancellable, error)
                : bake_mesh(level, body->radius, FINE_TOLERANCE, cancellable, error);
        if (!meshes[i])
            return FALSE;
    }
    remove_meshes(level);
    for (int i = 0; i < count; i++)
        add_mesh(level, meshes[i]);
    return TRUE;
}

gboolean bake_level_watched(RondaLevel *level, BakeProgress *progress, GCancellable *cancellable,
                            GError **error) {
    return bake_bodies(level, choose_bodies(level), progress, cancellable, error);
}

gboolean bake_level(RondaLevel *level, GCancellable *cancellable, GError **error) {
    return bake_level_watched(level, &(BakeProgress){0}, cancellable, error);
}

gboolean bake_level_for(RondaLevel *level, const RnMover *mover, GCancellable *cancellable,
                        GError **error) {
    return bake_bodies(level, (MeshBodies){{mesh_body(level, *mover)}, 1}, &(BakeProgress){0},
                       cancellable, error);
}

gboolean links_need_meshes(const RondaLevel *level) {
    const RnGraph graph = {.defaults = rn_level_first(level, RN_KIND_DEFAULTS)};
    if (level->triangles)
        RN_EACH (node, level, RN_KIND_NODE)
            if (rn_finds_its_way(&graph, node))
                return TRUE;
    return FALSE;
}

gboolean bake_for_links(RondaLevel *level, GCancellable *cancellable, GError **error) {
    bool is_export =
        rn_level_first(level, RN_KIND_GEOMETRY) && rn_level_first(level, RN_KIND_NAVMESH);
    return is_export || !links_need_meshes(level) || bake_level(level, cancellable, error);
}

void bake_adopt(RondaLevel *level, const RondaLevel *baked) {
    remove_meshes(level);
    if (baked)
        RN_EACH (mesh, baked, RN_KIND_NAVMESH)
            add_mesh(level, rn_element_copy(level, mesh));
}
