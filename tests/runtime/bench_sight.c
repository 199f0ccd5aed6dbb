/* Sight lines among an export's triangles, beside Embree: bench-sight EXPORT. It prints JSON.
 * Each line leads from a guard's eyes to a head, both over floors and within 25 metres. */
#include "base/hash.h"
#include "level/level.h"

#include <embree3/rtcore.h>
#include <ronda/ronda.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    LINES = 50000,
    ROUNDS = 9,
};

typedef struct SightBench {
    const RnTriangles *triangles;
    RTCScene scene;
    double metre;
    double *areas; /* Of the floors among the triangles up to each. */
    uint64_t dice;
    RondaPoint lines[LINES][2];
    bool blocked[2][LINES];
} SightBench;

static double roll(SightBench *bench) {
    return rn_hash_share(bench->dice = rn_hash_word(bench->dice, 1));
}

static void measure_floors(SightBench *bench) {
    double sum = 0;
    for (int32_t i = 0; i < bench->triangles->count; i++) {
        RondaPoint normal = rn_triangle_normal(bench->triangles, i);
        bool is_floor =
            bench->triangles->items[i].material == RN_SOLID && normal.z > 0.7 * rn_length3(normal);
        bench->areas[i] = sum += is_floor ? normal.z : 0;
    }
}

static RondaPoint on_some_floor(SightBench *bench) {
    int32_t low = 0;
    int32_t high = bench->triangles->count - 1;
    double area = roll(bench) * bench->areas[high];
    while (low < high) {
        int32_t middle = (low + high) / 2;
        *(bench->areas[middle] > area ? &high : &low) = middle + (bench->areas[middle] <= area);
    }
    RondaPoint edge = rn_mix3(rn_corner(bench->triangles, low, 1),
                              rn_corner(bench->triangles, low, 2), roll(bench));
    return rn_mix3(rn_corner(bench->triangles, low, 0), edge, sqrt(roll(bench)));
}

static void choose_lines(SightBench *bench) {
    RondaPoint up = {0, 0, 1.6 * bench->metre};
    for (int i = 0; i < LINES;) {
        RondaPoint *line = bench->lines[i];
        line[0] = rn_add3(on_some_floor(bench), up);
        line[1] = rn_add3(on_some_floor(bench), up);
        i += rn_distance3(line[0], line[1]) <= 25 * bench->metre;
    }
}

static RTCScene embree_scene(RTCDevice device, const RnTriangles *triangles) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    float *vertices =
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                3 * sizeof(float), (size_t)triangles->vertex_count);
    for (int32_t i = 0; i < triangles->vertex_count; i++) {
        *vertices++ = (float)triangles->vertices[i].x;
        *vertices++ = (float)triangles->vertices[i].y;
        *vertices++ = (float)triangles->vertices[i].z;
    }
    size_t count = 0;
    for (int32_t i = 0; i < triangles->count; i++)
        count += triangles->items[i].material == RN_SOLID;
    int32_t *corners = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                               3 * sizeof(int32_t), count);
    for (int32_t i = 0; i < triangles->count; i++)
        for (int k = 0; k < 3 && triangles->items[i].material == RN_SOLID; k++)
            *corners++ = triangles->items[i].corners[k];
    rtcCommitGeometry(geometry);
    RTCScene scene = rtcNewScene(device);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene);
    return scene;
}

static bool embree_blocks(RTCScene scene, RondaPoint from, RondaPoint to) {
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    struct RTCRay ray = {.org_x = (float)from.x,
                         .org_y = (float)from.y,
                         .org_z = (float)from.z,
                         .dir_x = (float)(to.x - from.x),
                         .dir_y = (float)(to.y - from.y),
                         .dir_z = (float)(to.z - from.z),
                         .tfar = 1,
                         .mask = ~0u};
    rtcOccluded1(scene, &context, &ray);
    return ray.tfar < 0;
}

/* Seconds of the processor for one line. */
static double time_lines(SightBench *bench, bool embree) {
    clock_t start = clock();
    for (int i = 0; i < LINES; i++) {
        const RondaPoint *line = bench->lines[i];
        bench->blocked[embree][i] =
            embree ? embree_blocks(bench->scene, line[0], line[1])
                   : rn_triangles_block(bench->triangles, RN_OPAQUE, line[0], line[1]);
    }
    return (double)(clock() - start) / CLOCKS_PER_SEC / LINES;
}

static void compare(const RnTriangles *triangles, double metre) {
    static SightBench bench;
    RTCDevice device = rtcNewDevice("threads=1");
    bench.triangles = triangles;
    bench.scene = embree_scene(device, triangles);
    bench.metre = metre;
    bench.areas = calloc((size_t)triangles->count, sizeof *bench.areas);
    measure_floors(&bench);
    choose_lines(&bench);
    double best[] = {INFINITY, INFINITY};
    for (int i = 0; i < 2 * ROUNDS; i++)
        best[i % 2] = rn_min(best[i % 2], time_lines(&bench, i % 2));
    int blocked = 0;
    int differ = 0;
    for (int i = 0; i < LINES; i++) {
        blocked += bench.blocked[0][i];
        differ += bench.blocked[0][i] != bench.blocked[1][i];
    }
    printf("{\"triangles\": %d, \"ours\": %g, \"embree\": %g, \"lines\": %d, \"blocked\": %d, "
           "\"differ\": %d}\n",
           triangles->count, best[0], best[1], LINES, blocked, differ);
    free(bench.areas);
    rtcReleaseScene(bench.scene);
    rtcReleaseDevice(device);
}

int main(int count, char **arguments) {
    RondaLevel *level = count == 2 ? ronda_level_load(arguments[1], NULL, NULL) : NULL;
    if (!level || !level->triangles) {
        fputs("Usage: bench-sight EXPORT, of a level with models\n", stderr);
        return 2;
    }
    compare(level->triangles, 32 * rn_level_scale(level));
    ronda_level_free(level);
    return 0;
}
