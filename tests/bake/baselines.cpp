/* Recast, Detour and DetourCrowd as baselines. Their y is up, and they wind the other way. */
#include "baselines.h"

#include <recastnavigation/DetourCrowd.h>
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/Recast.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <map>
#include <memory>
#include <vector>

namespace {

using Point = std::array<float, 3>;

constexpr int sides = DT_VERTS_PER_POLYGON;

Point y_up(const float *point) {
    return {point[0], point[2], point[1]};
}

void find_floors(rcContext &context, const std::vector<Point> &points,
                 const std::vector<int> &corners, BaselineBody body, float cell,
                 rcCompactHeightfield &open) {
    float rise = cell / 2;
    int height = std::ceil(body.height / rise), step = body.step / rise;
    int count = corners.size() / 3, width, depth;
    float least[3], most[3];
    rcCalcBounds(points[0].data(), points.size(), least, most);
    rcCalcGridSize(least, most, cell, &width, &depth);
    rcHeightfield solid;
    rcCreateHeightfield(&context, solid, width, depth, least, most, cell, rise);
    std::vector<unsigned char> areas(count);
    rcMarkWalkableTriangles(&context, body.slope, points[0].data(), points.size(), corners.data(),
                            count, areas.data());
    rcRasterizeTriangles(&context, points[0].data(), points.size(), corners.data(), areas.data(),
                         count, solid, step);
    rcFilterLowHangingWalkableObstacles(&context, step, solid);
    rcFilterLedgeSpans(&context, height, step, solid);
    rcFilterWalkableLowHeightSpans(&context, height, solid);
    rcBuildCompactHeightfield(&context, height, step, solid, open);
    rcErodeWalkableArea(&context, std::lround(body.radius / cell), open);
}

} // namespace

int recast_bake(const float *vertices, int vertex_count, const int *triangles, int count,
                BaselineBody body, float cell) {
    std::vector<Point> points;
    for (const float *vertex = vertices; vertex < vertices + 3L * vertex_count; vertex += 3)
        points.push_back(y_up(vertex));
    std::vector<int> corners(triangles, triangles + 3L * count);
    for (size_t i = 0; i < corners.size(); i += 3)
        std::swap(corners[i], corners[i + 1]);
    rcContext context(false);
    rcCompactHeightfield open;
    find_floors(context, points, corners, body, cell, open);
    rcBuildDistanceField(&context, open);
    rcBuildRegions(&context, open, 0, 8 * 8, 20 * 20);
    rcContourSet contours;
    rcBuildContours(&context, open, 1.3F, 40, contours);
    rcPolyMesh mesh;
    rcBuildPolyMesh(&context, contours, sides, mesh);
    rcPolyMeshDetail *detail = rcAllocPolyMeshDetail();
    rcBuildPolyMeshDetail(&context, mesh, open, 6 * cell, cell / 2, *detail);
    rcFreePolyMeshDetail(detail);
    return mesh.npolys;
}

struct Detour {
    dtNavMesh mesh;
    dtNavMeshQuery query;

    dtPolyRef polygon_of(DetourPlace place) const {
        return mesh.getPolyRefBase(mesh.getTileAt(0, 0, 0)) | place.polygon;
    }
};

/* It takes whole numbers for vertices, so the exact ones are put in afterward. */
Detour *detour_new(const DetourPolygon *polygons, int count) {
    std::vector<Point> points;
    std::map<Point, int> numbers;
    std::vector<unsigned short> rings(2L * sides * count, 0xFFFF);
    for (int i = 0; i < count; i++)
        for (int k = 0, corners = polygons[i].count; k < corners; k++) {
            auto known = numbers.emplace(y_up(polygons[i].points[k]), points.size());
            if (known.second)
                points.push_back(known.first->first);
            int neighbour = polygons[i].neighbours[k];
            rings[2 * sides * i + (corners - k) % corners] = known.first->second;
            rings[2 * sides * i + sides + corners - 1 - k] = neighbour < 0 ? 0x800F : neighbour;
        }
    dtNavMeshCreateParams tile{};
    rcCalcBounds(points[0].data(), points.size(), tile.bmin, tile.bmax);
    tile.cs = tile.ch = rcVdist(tile.bmin, tile.bmax) / 60000;
    std::vector<unsigned short> whole, flags(count, 1);
    for (const Point &point : points)
        for (int axis = 0; axis < 3; axis++)
            whole.push_back((point[axis] - tile.bmin[axis]) / tile.cs);
    std::vector<unsigned char> areas(count);
    tile.verts = whole.data();
    tile.vertCount = points.size();
    tile.polys = rings.data();
    tile.polyFlags = flags.data();
    tile.polyAreas = areas.data();
    tile.polyCount = count;
    tile.nvp = sides;
    tile.buildBvTree = true;
    auto detour = std::make_unique<Detour>();
    unsigned char *data;
    int size;
    if (count >= 0x8000 || !dtCreateNavMeshData(&tile, &data, &size) ||
        dtStatusFailed(detour->mesh.init(data, size, DT_TILE_FREE_DATA)) ||
        dtStatusFailed(detour->query.init(&detour->mesh, count + 4)))
        return nullptr;
    std::copy_n(points[0].data(), 3 * points.size(), detour->mesh.getTileAt(0, 0, 0)->verts);
    return detour.release();
}

void detour_free(Detour *detour) {
    delete detour;
}

int detour_way(Detour *detour, DetourPlace from, DetourPlace to, float points[DETOUR_LONGEST][3]) {
    dtQueryFilter filter;
    dtPolyRef corridor[DETOUR_LONGEST];
    int polygons, count;
    Point start = y_up(from.point), end = y_up(to.point);
    detour->query.findPath(detour->polygon_of(from), detour->polygon_of(to), start.data(),
                           end.data(), &filter, corridor, &polygons, DETOUR_LONGEST);
    if (!polygons || corridor[polygons - 1] != detour->polygon_of(to))
        return 0;
    detour->query.findStraightPath(start.data(), end.data(), corridor, polygons, *points, nullptr,
                                   nullptr, &count, DETOUR_LONGEST);
    for (int i = 0; i < count; i++)
        std::swap(points[i][1], points[i][2]);
    return count;
}

double detour_crowd_seconds(Detour *detour, BaselineBody body, float speed,
                            const DetourPlace *starts, int count, DetourPlace goal, int warm_up,
                            int ticks) {
    dtCrowd crowd;
    crowd.init(count, 1.2F * body.radius, &detour->mesh);
    dtCrowdAgentParams agent{};
    agent.radius = body.radius;
    agent.height = body.height;
    agent.maxSpeed = speed;
    agent.maxAcceleration = 16 * body.radius;
    agent.collisionQueryRange = 8 * body.radius;
    agent.separationWeight = 2;
    agent.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_SEPARATION;
    for (int i = 0; i < count; i++)
        crowd.requestMoveTarget(crowd.addAgent(y_up(starts[i].point).data(), &agent),
                                detour->polygon_of(goal), y_up(goal.point).data());
    std::clock_t start = 0;
    for (int tick = -warm_up; tick < ticks; tick++) {
        start = tick ? start : std::clock();
        crowd.update(1 / 60.F, nullptr);
    }
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}
