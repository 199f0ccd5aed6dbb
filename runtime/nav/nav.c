/* A level's meshes: those that it stores, and a plain floor for each layer that needs none. */
#include "nav/nav.h"
#include "base/error.h"
#include "mesh/stored.h"
#include "nav/vertices.h"
#include "scene/cliffs.h"

typedef enum Floor {
    FLOOR_NONE, /* The symbol names no layer. */
    FLOOR_OPEN,
    FLOOR_WALLED,
} Floor;

/* Reads the stored meshes, with their layers still as `baked` numbers them. */
static bool read_meshes(RnNav *nav, const RondaLevel *baked, RondaError *error) {
    double radius = -1;
    RN_EACH (element, baked, RN_KIND_NAVMESH) {
        if (nav->mesh_count == RN_MESH_LIMIT)
            return rn_fail_damaged(error, element, N_("there are too many meshes"));
        RnMesh *mesh = &nav->meshes[nav->mesh_count++];
        if (!rn_mesh_read(mesh, element, &nav->arena.allocator, error))
            return false;
        if (mesh->radius < radius || (mesh->radius == radius && !rn_is_spatial(mesh)))
            return rn_fail_damaged(error, element, N_("the meshes are not in order of radius"));
        radius = mesh->radius;
    }
    return true;
}

/* A Floor for each of the level's symbols. */
static uint8_t *survey_layers(RnArena *arena, const RondaLevel *level, const RnScene *scene) {
    uint8_t *floors = rn_new(arena, uint8_t, level->symbols.strings.count + 1);
    const bool *layers = rn_level_layers(level, arena);
    if (arena->failed)
        return NULL;
    for (RnSymbol symbol = 0; symbol <= level->symbols.strings.count; symbol++)
        floors[symbol] = layers[symbol] ? FLOOR_OPEN : FLOOR_NONE;
    RN_EACH_IMPASSE (shape, level)
        floors[rn_symbol(shape, RN_LAYER)] = FLOOR_WALLED;
    for (int32_t i = 0; scene && i < scene->walls.wall_count; i++)
        if (rn_is_cliff(&scene->walls.walls[i]))
            floors[scene->walls.walls[i].layer] = FLOOR_WALLED;
    return floors;
}

/* Renumbers the layers as the level does, and drops those that have lost their walls since. */
static bool keep_walled_layers(RnMesh *mesh, const RondaAllocator *allocator, const uint8_t *floors,
                               const RondaLevel *level, const RondaLevel *baked) {
    RnPolygon *polygons = mesh->polygons.items;
    int32_t *kept = rn_reallocate(allocator, NULL, (size_t)mesh->polygons.count * sizeof *kept);
    if (!kept)
        return false;
    int32_t count = 0;
    for (int32_t i = 0; i < mesh->polygons.count; i++) {
        RnPolygon polygon = polygons[i];
        const char *name = rn_symbols_string(&baked->symbols, polygon.layer);
        polygon.layer = *name ? rn_symbols_find(&level->symbols, rn_text(name)) : 0;
        kept[i] = count;
        if ((polygon.layer || !*name) && floors[polygon.layer] == FLOOR_WALLED)
            polygons[count++] = polygon;
    }
    for (int32_t i = 0; i < count; i++)
        for (int side = 0; side < polygons[i].count; side++)
            if (polygons[i].neighbours[side] != RN_NONE)
                polygons[i].neighbours[side] = kept[polygons[i].neighbours[side]];
    mesh->polygons.count = count;
    rn_free(allocator, kept);
    return true;
}

static bool add_open_layers(RnMesh *mesh, const RondaAllocator *allocator, const uint8_t *floors,
                            const RondaLevel *level, RnBox bounds) {
    RondaVector least = rn_snap(bounds.least, mesh->step);
    RondaVector most = rn_snap(bounds.most, mesh->step);
    RnPolygon floor = {.points = {least, {most.x, least.y}, most, {least.x, most.y}},
                       .neighbours = {RN_NONE, RN_NONE, RN_NONE, RN_NONE},
                       .count = 4};
    for (; floor.layer <= level->symbols.strings.count; floor.layer++)
        if (floors[floor.layer] == FLOOR_OPEN && !rn_push(allocator, &mesh->polygons, floor))
            return false;
    return true;
}

/* A mesh may be from before the level had models, or from when it still had. */
static bool fit_to_level(RnMesh *mesh, const RondaAllocator *allocator, const uint8_t *floors,
                         const RondaLevel *level, const RondaLevel *baked, RnBox bounds) {
    if (rn_is_spatial(mesh) != (level->triangles != NULL)) {
        mesh->polygons.count = mesh->jumps.count = 0;
        mesh->body = (RnMeshBody){0};
    }
    return level->triangles || (keep_walled_layers(mesh, allocator, floors, level, baked) &&
                                add_open_layers(mesh, allocator, floors, level, bounds));
}

static bool complete_meshes(RnNav *nav, const RondaLevel *level, const RondaLevel *baked) {
    RnBox bounds = rn_level_bounds(level);
    int precision = rn_lattice_precision(bounds, rn_level_scale(level));
    nav->meshes[nav->mesh_count++] = (RnMesh){.radius = INFINITY, .step = 1.0 / (1 << precision)};
    const RondaAllocator *allocator = &nav->arena.allocator;
    RnArena scratch = {.allocator = *allocator};
    bool needs_scene =
        rn_level_first(level, RN_KIND_GAP) || level->triangles || rn_may_have_cliffs(level);
    const RnScene *scene = needs_scene ? rn_scene_new(&scratch, level) : NULL;
    const uint8_t *floors = survey_layers(&nav->arena, level, scene);
    bool done = floors && (scene || !needs_scene);
    for (RnMesh *mesh = nav->meshes; done && mesh < nav->meshes + nav->mesh_count; mesh++)
        done = fit_to_level(mesh, allocator, floors, level, baked, bounds) &&
               rn_mesh_index(mesh, &nav->arena) &&
               rn_mesh_add_vertices(mesh, &nav->arena, level, scene);
    rn_arena_free(&scratch);
    return done;
}

static void free_meshes(RnNav *nav) {
    for (int i = 0; i < nav->mesh_count; i++)
        rn_mesh_free(&nav->meshes[i], &nav->arena.allocator);
}

bool rn_nav_verify(const RondaLevel *level, RondaError *error) {
    RnNav nav = {.arena.allocator = level->arena.allocator};
    bool sound = read_meshes(&nav, level, error);
    free_meshes(&nav);
    return sound;
}

RnNav *rn_nav_new(const RondaLevel *level, const RondaLevel *baked, const RondaAllocator *allocator,
                  RondaError *error) {
    RnArena arena = {.allocator = allocator ? *allocator : (RondaAllocator){0}};
    RnNav *nav = rn_new(&arena, RnNav, 1);
    if (!nav) {
        rn_fail_memory(error);
        return NULL;
    }
    nav->arena = arena;
    if (read_meshes(nav, baked, error) &&
        (complete_meshes(nav, level, baked) || rn_fail_memory(error)))
        return nav;
    rn_nav_free(nav);
    return NULL;
}

void rn_nav_free(RnNav *nav) {
    if (!nav)
        return;
    free_meshes(nav);
    rn_arena_free(&nav->arena);
}

const RnPolygon *rn_nav_polygons(const RnNav *nav, const RnMover *mover, int32_t *count) {
    const RnMesh *mesh = rn_nav_mesh(nav, mover);
    *count = mesh->polygons.count;
    return mesh->polygons.items;
}

int32_t rn_nav_locate(const RnNav *nav, const RnMover *mover, RnPlace place) {
    const RnMesh *mesh = rn_nav_mesh(nav, mover);
    return rn_mesh_locate(mesh,
                          (RnPlace){rn_snap(place.position, mesh->step), place.layer, place.z});
}
