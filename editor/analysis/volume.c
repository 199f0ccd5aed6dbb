/* A level with models cut into cubes, for a proof. */
#include "analysis/volume.h"

#include "geometry/capsule.h"

enum {
    MOST_CUBES = 64 << 20,
};

CubeRange volume_range(const Volume *volume, RnVolume box) {
    RondaPoint least = rn_scale3(rn_subtract3(box.least, volume->origin), 1 / volume->cube);
    RondaPoint most = rn_scale3(rn_subtract3(box.most, volume->origin), 1 / volume->cube);
    const double ends[][3] = {{least.x, least.y, least.z}, {most.x, most.y, most.z}};
    CubeRange range;
    for (int axis = 0; axis < 3; axis++) {
        range.first[axis] = (int32_t)rn_clamp(floor(ends[0][axis]), 0, volume->counts[axis]);
        range.last[axis] = (int32_t)rn_clamp(floor(ends[1][axis]), -1, volume->counts[axis] - 1);
    }
    return range;
}

/* A cube whose centre is this near to something has no room for the ball anywhere. */
static double solid_reach(const Volume *volume) {
    return volume->ball - 0.867 * volume->cube;
}

/* Fills the cubes of a column whose centres lie between two heights. */
static void fill_column(Volume *volume, const int32_t column[3], double low, double high,
                        uint8_t value) {
    double first = ceil((low - volume->origin.z) / volume->cube - 0.5);
    double last = floor((high - volume->origin.z) / volume->cube - 0.5);
    int32_t at[3] = {column[0], column[1], (int32_t)rn_clamp(first, 0, volume->counts[2])};
    for (; at[2] <= last && at[2] < volume->counts[2]; at[2]++) {
        uint8_t *cube = &volume->cubes[volume_index(volume, at)];
        *cube = MAX(*cube, value);
    }
}

/* One cube of each column within reach of a box on the plan. */
static CubeRange columns_near(const Volume *volume, RnBox box) {
    box = rn_box_grow(box, solid_reach(volume));
    double z = volume->origin.z + volume->cube / 2;
    return volume_range(volume, (RnVolume){rn_point(box.least, z), rn_point(box.most, z)});
}

static void add_triangle(Volume *volume, const RnTriangles *models, int32_t triangle) {
    RnGrownTriangle grown = rn_grow_triangle(models, triangle, solid_reach(volume));
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < 3; i++)
        box = rn_box_with(box, rn_on_plan(rn_corner(models, triangle, i)));
    CubeRange range = columns_near(volume, box);
    EACH_CUBE (at, range) {
        double low;
        double high;
        if (rn_heights_within(&grown, rn_on_plan(volume_centre(volume, at)), &low, &high))
            fill_column(volume, at, low, high, CUBE_SOLID);
    }
}

/* The ball is kept as far from a top or a bottom as from a side. */
static void add_edge(Volume *volume, const RnWalls *walls, const RnEdge *edge, uint8_t value) {
    const RnWall *wall = &walls->walls[edge->wall];
    double reach = solid_reach(volume);
    CubeRange range = columns_near(volume, rn_box_of(edge->segment.from, edge->segment.to));
    EACH_CUBE (at, range) {
        double gap = rn_segment_distance(edge->segment, rn_on_plan(volume_centre(volume, at)));
        double beyond = sqrt(rn_max(reach * reach - gap * gap, 0));
        if (gap <= reach && wall->stops & RN_STOPS_FEET)
            fill_column(volume, at, wall->bottom - beyond, wall->top + beyond, value);
    }
}

static size_t count_cubes(const Volume *volume) {
    return (size_t)volume->counts[0] * (size_t)volume->counts[1] * (size_t)volume->counts[2];
}

bool volume_build(Volume *volume, const Site *site, RnVolume box, double ball, double cube) {
    RondaPoint size = rn_scale3(rn_subtract3(box.most, box.least), 1 / cube);
    if (!(cube > 0 && (size.x + 1) * (size.y + 1) * (size.z + 1) <= MOST_CUBES))
        return false;
    *volume = (Volume){
        box.least, cube, ball, {(int32_t)size.x + 1, (int32_t)size.y + 1, (int32_t)size.z + 1}};
    volume->cubes = memset(g_malloc(count_cubes(volume)), CUBE_FREE, count_cubes(volume));
    const RnScene *scene = site->scene;
    for (int32_t i = 0; i < scene->models->count; i++)
        if (1 << scene->models->items[i].material & RN_FIRM)
            add_triangle(volume, scene->models, i);
    for (int32_t i = 0; i < scene->walls.edge_count; i++)
        if (scene->walls.walls[scene->walls.edges[i].wall].layer == site->start.layer)
            add_edge(volume, &scene->walls, &scene->walls.edges[i], CUBE_SOLID);
    return true;
}

void volume_shut_doors(Volume *volume, const RnWalls *doors, const bool *shut) {
    uint8_t *cubes = volume->cubes;
    for (size_t i = 0, count = count_cubes(volume); i < count; i++)
        cubes[i] = cubes[i] == CUBE_SOLID ? CUBE_SOLID : CUBE_FREE;
    for (const RnEdge *edge = doors->edges; edge < doors->edges + doors->edge_count; edge++)
        if (shut[edge->wall])
            add_edge(volume, doors, edge, CUBE_DOOR);
}

void volume_clear(Volume *volume) {
    g_free(volume->cubes);
}
