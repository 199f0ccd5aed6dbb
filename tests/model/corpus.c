/* Real models: the Khronos samples, and levels that games and other tools have exported. */
#include "helpers.h"
#include "level/sharing.h"
#include "support/shared.h"

/* The figures are from a separate, plain reading of each file. The volume is signed, so it shows
 * the way that triangles face. */
static const struct {
    const char *file;
    int triangles;
    RnVolume bounds;
    double volume;
} samples[] = {
    {"gltf/AnimatedMorphCube/glTF-Quantized/AnimatedMorphCube.gltf",
     12,
     {{-1, -1, -1}, {1, 1, 1}},
     8.0002},
    {"gltf/Box/glTF-Binary/Box.glb", 12, {{-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}}, 1},
    {"gltf/BoxAnimated/glTF-Binary/BoxAnimated.glb",
     254,
     {{-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
     1.4284},
    {"gltf/BoxInterleaved/glTF-Binary/BoxInterleaved.glb",
     12,
     {{-0.5, -0.5, -0.5}, {0.5, 0.5, 0.5}},
     1},
    {"gltf/MeshPrimitiveModes/glTF/MeshPrimitiveModes.gltf",
     16,
     {{-2.866, 0, -4}, {2.866, 0, -2}},
     2.598},
    {"gltf/MultipleScenes/glTF/MultipleScenes.gltf", 2, {{0, 0, 0}, {1, 0, 1}}, 0.33333},
    {"gltf/NegativeScaleTest/glTF-Binary/NegativeScaleTest.glb",
     7724,
     {{-5.162, -0.5, -4.454}, {5.162, 0.5, 4.454}},
     11.315},
    {"gltf/OrientationTest/glTF-Binary/OrientationTest.glb",
     524,
     {{-5.331, -5.331, -5.331}, {5.331, 5.331, 5.331}},
     865.1},
    {"gltf/SimpleInstancing/glTF-Binary/SimpleInstancing.glb",
     1500,
     {{-1.667, -1.667, -1.667}, {12.732, 12.732, 12.732}},
     421.88},
    {"gltf/SimpleMeshes/glTF/SimpleMeshes.gltf", 2, {{0, 0, 0}, {2, 0, 1}}, 0.33333},
    {"gltf/SimpleSparseAccessor/glTF/SimpleSparseAccessor.gltf", 12, {{0, 0, 0}, {6, 0, 4}}, 4},
    {"gltf/TriangleWithoutIndices/glTF-Embedded/TriangleWithoutIndices.gltf",
     1,
     {{0, 0, 0}, {1, 0, 1}},
     0.16667},
    {"gltf/Unicode❤♻Test/glTF-Binary/Unicode❤♻Test.glb", 2, {{0, 0, 0}, {1, 0, 1}}, 0.33333},
    {"gltf/Unicode❤♻Test/glTF/Unicode❤♻Test.gltf", 2, {{0, 0, 0}, {1, 0, 1}}, 0.33333},
    {"meshes/godot-demos/level_mesh.obj",
     138,
     {{-3.379, -2.707, 0}, {6.375, 5.691, 4.008}},
     47.938},
    {"meshes/godot-demos/zdm2.glb",
     58772,
     {{-33.879, -29.29, -11.968}, {43.321, 30.31, 23.984}},
     86515},
    {"meshes/godot-export/souls-castle.glb",
     1358,
     {{-85.493, -46.517, -12}, {35.923, 74.899, 39.424}},
     1.126e+05},
    {"meshes/recast/dungeon.obj",
     10133,
     {{-25.015, -90.041, -0.003}, {49.305, 8.891, 40.177}},
     -18322},
    {"meshes/recast/nav_test.obj",
     1612,
     {{-28.889, -46.3, -4.87}, {62.495, 31.053, 17.011}},
     8026.7},
    {"meshes/recast/undulating.obj",
     5202,
     {{4999.106, 4999.552, -4.055}, {5098, 5098.797, 6.814}},
     -4805.7},
    {"meshes/three-pathfinding/level.glb",
     1612,
     {{-5.778, -9.26, -0.234}, {12.499, 6.211, 4.143}},
     64.306},
    {"meshes/three-pathfinding/level.nav.glb",
     552,
     {{-5.628, -9.119, 0.166}, {12.342, 6.061, 3.966}},
     109.4},
    {"meshes/three-pathfinding/level.nav.obj",
     552,
     {{-5.628, -9.119, 0.166}, {12.342, 6.061, 3.966}},
     109.4},
    {"meshes/three-pathfinding/level.obj",
     1612,
     {{-5.778, -9.26, -0.234}, {12.499, 6.211, 4.143}},
     64.306},
};

static char *corpus_path(const char *file) {
    g_autofree char *folder = test_shared("corpus");
    return g_build_filename(folder, file, NULL);
}

TEST_EACH(each_has_its_triangles_in_their_place_and_facing_out, RN_COUNT(samples)) {
    g_autofree char *path = corpus_path(samples[_i].file);
    g_autoptr(Model) model = model_read(path);
    ck_assert_pstr_eq(model->fault, NULL);
    ck_assert_int_eq(model->triangles.count, samples[_i].triangles);
    assert_volume(bounds_of(model), samples[_i].bounds, 0.002);
    ck_assert_double_eq_tol(volume_of(model), samples[_i].volume, fabs(samples[_i].volume) / 1e4);
}

/* By the signs of volumes, on the file's own triangles. */
static bool is_blocked(const Model *model, RondaPoint from, RondaPoint to) {
    RondaPoint way = rn_subtract3(to, from);
    for (int32_t i = 0; i < model->triangles.count; i++) {
        RondaPoint c[3];
        for (int j = 0; j < 3; j++)
            c[j] = rn_subtract3(model->vertices.items[model->triangles.items[i].corners[j]], from);
        int sides = 0;
        for (int j = 0; j < 3; j++)
            sides += rn_dot3(way, rn_cross3(c[j], c[(j + 1) % 3])) > 0;
        if (sides % 3)
            continue;
        RondaPoint normal = rn_cross3(rn_subtract3(c[1], c[0]), rn_subtract3(c[2], c[0]));
        double share = rn_dot3(normal, c[0]) / rn_dot3(normal, way);
        if (share >= 0 && share <= 1)
            return true;
    }
    return false;
}

static RondaPoint point_within(GRand *dice, RnVolume box) {
    return (RondaPoint){g_rand_double_range(dice, box.least.x, box.most.x),
                        g_rand_double_range(dice, box.least.y, box.most.y),
                        g_rand_double_range(dice, box.least.z, box.most.z)};
}

TEST_EACH(once_imported_sight_agrees_with_a_test_of_every_triangle, RN_COUNT(samples)) {
    g_autofree char *path = corpus_path(samples[_i].file);
    g_auto(Run) run = run_ronda("import", path, "-o", "a.ronda");
    ck_assert_msg(run.status == 0, "%s", run.err);
    g_autoptr(RondaLevel) level = level_load("a.ronda", NULL);
    g_autoptr(Model) model = model_read(path);
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    RnVolume box = rn_volume_grow(level->triangles->bounds, 0.5);
    int blocked = 0;
    for (int i = 0; i < 500; i++) {
        RondaPoint from = point_within(dice, box), to = point_within(dice, box);
        bool blocks = rn_triangles_block(level->triangles, RN_OPAQUE, from, to);
        require(blocks == is_blocked(model, from, to), "%s: line %d", path, i);
        blocked += blocks;
    }
    ck_assert_int_gt(blocked, 0);
}

static const char *const compressed[][2] = {
    {"gltf/Box/glTF-Draco/Box.gltf", "Draco"},
    {"gltf/BoxMeshopt/BoxMeshopt.glb", "meshopt"},
    {"gltf/BoxMeshopt/BoxMeshopt.gltf", "meshopt"},
    {"meshes/three-pathfinding/tower-big.meshopt.glb", "meshopt"},
};

TEST_EACH(a_compression_is_refused_by_name, RN_COUNT(compressed)) {
    g_autofree char *path = corpus_path(compressed[_i][0]);
    g_autoptr(Model) model = model_read(path);
    assert_contains(model->fault, compressed[_i][1]);
}
