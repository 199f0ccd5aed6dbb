/* Keeping a level's navmeshes in step with its walls and its enemies. */
#include "bake/bake.h"

#include "bake/mesh.h"
#include "bake/radii.h"
#include "base/hash.h"
#include "scene/walls.h"

static bool needs_meshes(const RondaLevel *level) {
    return rn_next_impasse(level, NULL);
}

static void remove_meshes(RondaLevel *level) {
    for (RondaElement *mesh; (mesh = rn_level_first(level, RN_KIND_NAVMESH));)
        rn_element_detach(mesh);
}

static void add_mesh(RondaLevel *level, RondaElement *mesh) {
    rn_element_attach(mesh, level->root, level->root->last_child);
}

static gboolean bake_radii(RondaLevel *level, Radii radii, GCancellable *cancellable,
                           GError **error) {
    RondaElement *meshes[RN_MESH_LIMIT];
    int count = needs_meshes(level) ? radii.count : 0;
    for (int i = 0; i < count; i++) {
        meshes[i] = bake_mesh(level, radii.values[i], FINE_TOLERANCE, cancellable, error);
        if (!meshes[i])
            return FALSE;
    }
    remove_meshes(level);
    for (int i = 0; i < count; i++)
        add_mesh(level, meshes[i]);
    return TRUE;
}

gboolean bake_level(RondaLevel *level, GCancellable *cancellable, GError **error) {
    return bake_radii(level, choose_radii(level), cancellable, error);
}

gboolean bake_level_for(RondaLevel *level, double radius, GCancellable *cancellable,
                        GError **error) {
    return bake_radii(level, (Radii){{radius}, 1}, cancellable, error);
}

void bake_adopt(RondaLevel *level, const RondaLevel *baked) {
    remove_meshes(level);
    if (baked)
        RN_EACH (mesh, baked, RN_KIND_NAVMESH)
            add_mesh(level, rn_element_copy(level, mesh));
}

static guint64 hash_point(guint64 hash, RondaVector point) {
    return rn_hash_number(rn_hash_number(hash, point.x), point.y);
}

static guint64 hash_wall(guint64 hash, const RondaLevel *level, const RondaElement *wall) {
    const RnValue *points = rn_value(wall, RN_POINTS);
    hash = rn_hash_word(hash, 2 * (guint64)points->count + rn_flag(wall, RN_CLOSED));
    for (int32_t i = 0; i < points->count; i++)
        hash = hash_point(hash, points->points[i]);
    return rn_hash_text(hash,
                        rn_text(rn_symbols_string(&level->symbols, rn_symbol(wall, RN_LAYER))));
}

guint64 bake_fingerprint(const RondaLevel *level) {
    Radii radii = needs_meshes(level) ? choose_radii(level) : (Radii){0};
    if (!radii.count)
        return 0;
    RnBox bounds = rn_level_bounds(level);
    guint64 hash = hash_point(hash_point(radii.count, bounds.least), bounds.most);
    hash = rn_hash_number(hash, rn_level_scale(level));
    for (int i = 0; i < radii.count; i++)
        hash = rn_hash_number(hash, radii.values[i]);
    RN_EACH_IMPASSE (shape, level)
        hash = hash_wall(hash, level, shape);
    return hash | 1;
}
