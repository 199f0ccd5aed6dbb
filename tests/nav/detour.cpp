/* The baseline for finding ways: Detour's findPath and findStraightPath, on the polygons and trips
 * that bench.c wrote. It is told which polygons hold the ends. Prints seconds as JSON. */
#include <recastnavigation/DetourNavMeshBuilder.h>
#include <recastnavigation/DetourNavMeshQuery.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <fstream>
#include <vector>

namespace {

constexpr int sides = DT_VERTS_PER_POLYGON;
constexpr int longest = 1024;

struct End {
    float position[3];
    dtPolyRef polygon;
};

/* Detour winds its polygons the other way, and takes whole numbers for vertices. So it is given
 * zeros, and the exact vertices are put in afterward. */
bool load_mesh(dtNavMesh &mesh, std::istream &input, int count) {
    std::vector<float> vertices;
    std::vector<unsigned short> polygons(2 * sides * count, 0xFFFF);
    for (int i = 0; i < count; i++) {
        int corners;
        input >> corners;
        for (int k = 0; k < corners; k++) {
            float x, y;
            int neighbour;
            input >> x >> y >> neighbour;
            polygons[2 * sides * i + (corners - k) % corners] = vertices.size() / 3;
            polygons[2 * sides * i + sides + corners - 1 - k] = neighbour < 0 ? 0x800F : neighbour;
            vertices.insert(vertices.end(), {x, 0, y});
        }
    }
    std::vector<unsigned short> zeros(vertices.size()), flags(count, 1);
    std::vector<unsigned char> areas(count);
    dtNavMeshCreateParams tile{};
    tile.verts = zeros.data();
    tile.vertCount = zeros.size() / 3;
    tile.polys = polygons.data();
    tile.polyFlags = flags.data();
    tile.polyAreas = areas.data();
    tile.polyCount = count;
    tile.nvp = sides;
    tile.cs = tile.ch = 1;
    tile.bmax[0] = tile.bmax[2] = 1024;
    unsigned char *data;
    int size;
    if (!dtCreateNavMeshData(&tile, &data, &size) ||
        dtStatusFailed(mesh.init(data, size, DT_TILE_FREE_DATA)))
        return false;
    std::copy(vertices.begin(), vertices.end(), mesh.getTileAt(0, 0, 0)->verts);
    return true;
}

/* NaN unless it gets all the way. */
double find_length(const dtNavMeshQuery &query, const End &from, const End &to) {
    dtQueryFilter filter;
    dtPolyRef corridor[longest];
    float points[3 * longest];
    int polygons, count;
    query.findPath(from.polygon, to.polygon, from.position, to.position, &filter, corridor,
                   &polygons, longest);
    if (!polygons || corridor[polygons - 1] != to.polygon)
        return NAN;
    query.findStraightPath(from.position, to.position, corridor, polygons, points, nullptr, nullptr,
                           &count, longest);
    double length = 0;
    for (const float *point = points + 3; point < points + 3 * count; point += 3) {
        float x = point[0] - point[-3], y = point[2] - point[-1];
        length += std::sqrt(x * x + y * y);
    }
    return length;
}

} // namespace

int main(int count, char **arguments) {
    std::ifstream input(count > 1 ? arguments[1] : "");
    int polygons, trips;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    if (!(input >> polygons >> trips) || !load_mesh(mesh, input, polygons) ||
        dtStatusFailed(query.init(&mesh, polygons)))
        return 1;
    std::vector<End> ends(2 * trips);
    for (End &end : ends) {
        input >> end.position[0] >> end.position[2] >> end.polygon;
        end.polygon |= mesh.getPolyRefBase(mesh.getTileAt(0, 0, 0));
    }

    double best = INFINITY, length = 0;
    for (int round = 0; round < 50; round++) {
        std::clock_t start = std::clock();
        length = 0;
        for (int i = 0; i < trips; i++)
            length += find_length(query, ends[2 * i], ends[2 * i + 1]);
        best = std::min(best, double(std::clock() - start) / CLOCKS_PER_SEC / trips);
    }
    std::printf("{\"later\": %g, \"length\": %f}\n", best, length);
    return std::isnan(length);
}
