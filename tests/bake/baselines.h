/* What baking and walking among models are compared with: Recast's whole bake, Detour's search and
 * DetourCrowd. Points are x, y and z, with z up. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef struct BaselineBody {
    float radius;
    float height;
    float step;
    float slope;
} BaselineBody;

/* Bakes as Recast's own sample does, and gives the number of polygons. */
int recast_bake(const float *vertices, int vertex_count, const int *triangles, int count,
                BaselineBody body, float cell);

typedef struct DetourPolygon {
    int count;
    float points[6][3];
    int neighbours[6]; /* Negative for none. */
} DetourPolygon;

typedef struct DetourPlace {
    float point[3];
    int polygon;
} DetourPlace;

typedef struct Detour Detour;

/* NULL if they are more than one of its tiles holds. */
Detour *detour_new(const DetourPolygon *polygons, int count);
void detour_free(Detour *detour);

enum {
    DETOUR_LONGEST = 4096,
};

/* Fills in its straight path, and gives the number of points: 0 unless it gets all the way. */
int detour_way(Detour *detour, DetourPlace from, DetourPlace to, float points[DETOUR_LONGEST][3]);

/* The seconds of processor that agents take over some ticks, after others to warm up. They keep
 * apart, and go without its costlier sampling of velocities. */
double detour_crowd_seconds(Detour *detour, BaselineBody body, float speed,
                            const DetourPlace *starts, int count, DetourPlace goal, int warm_up,
                            int ticks);

#ifdef __cplusplus
}
#endif
