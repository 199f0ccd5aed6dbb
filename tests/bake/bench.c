/* Times work among models beside its baseline, and prints the processor's seconds as JSON:
 *   bench-floors ways MODEL [RADIUS]
 *   bench-floors crowd MODEL [RADIUS]
 *   bench-floors bake LEVEL */
#include "bake/bodies.h"
#include "level/sharing.h"
#include "venue.h"

#include <stdio.h>
#include <time.h>

enum {
    TRIPS = 1000,
    ROUNDS = 5,
    CHASERS = 10000,
    WARM_UP = 60,
    TICKS = 120,
};

static double now(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static BaselineBody baseline_of(const RnMover *body) {
    return (BaselineBody){(float)body->radius, (float)body->height, (float)body->step_height,
                          (float)body->max_slope};
}

static double time_trips(const Venue *venue, const GArray *trips, bool ours) {
    float points[DETOUR_LONGEST][3];
    double start = now();
    for (guint i = 0; i < trips->len; i += 2) {
        const VenuePlace *ends = &g_array_index(trips, VenuePlace, i);
        if (ours)
            rn_find_path(venue->finder, &venue->body, ends[0].ours, ends[1].ours);
        else
            detour_way(venue->detour, ends[0].theirs, ends[1].theirs, points);
    }
    return (now() - start) / TRIPS;
}

static void time_ways(const Venue *venue) {
    g_autoptr(GArray) trips = venue_trips(venue, TRIPS);
    double first = time_trips(venue, trips, true);
    double best[] = {INFINITY, INFINITY};
    for (int i = 0; i < 2 * ROUNDS; i++)
        best[i % 2] = rn_min(best[i % 2], time_trips(venue, trips, i % 2));
    double worst = 0;
    double mean = 0;
    for (guint i = 0; i < trips->len; i += 2) {
        const VenuePlace *ends = &g_array_index(trips, VenuePlace, i);
        RnPath way = rn_find_path(venue->finder, &venue->body, ends[0].ours, ends[1].ours);
        double ratio = way.count ? way.length / venue_detour_length(venue, ends) : 1e9;
        worst = rn_max(worst, ratio);
        mean += ratio / TRIPS;
    }
    printf("{\"polygons\": %d, \"first\": %g, \"later\": %g, \"detour\": %g, \"mean\": %g, "
           "\"worst\": %g}\n",
           venue->mesh->polygons.count, first, best[true], best[false], mean, worst);
}

static double area_of(const RnPolygon *polygon) {
    double area = 0;
    for (int i = 2; i < polygon->count; i++)
        area += rn_side(polygon->points[0], polygon->points[i - 1], polygon->points[i]) / 2;
    return area;
}

/* Evenly over the island that has the most polygons. The last is the player's. */
static VenuePlace *scatter(const Venue *venue, double *area) {
    const RnMesh *mesh = venue->mesh;
    g_autofree int32_t *sizes = g_new0(int32_t, mesh->polygons.count);
    int32_t island = 0;
    for (int32_t i = 0; i < mesh->polygons.count; i++)
        island = ++sizes[mesh->islands[i]] > sizes[island] ? mesh->islands[i] : island;
    *area = 0;
    for (int32_t i = 0; i < mesh->polygons.count; i++)
        *area += mesh->islands[i] == island ? area_of(&mesh->polygons.items[i]) : 0;
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    VenuePlace *places = g_new0(VenuePlace, CHASERS + 1);
    double covered = 0;
    for (int32_t i = 0, count = 0; i < mesh->polygons.count; i++) {
        covered += mesh->islands[i] == island ? area_of(&mesh->polygons.items[i]) : 0;
        while (count <= CHASERS && count + 0.5 < covered / *area * (CHASERS + 1))
            places[count++] = venue_place(venue, i, dice);
    }
    return places;
}

static RondaLevel *level_of_chasers(const Venue *venue, const VenuePlace *places) {
    g_autoptr(GString) text = g_string_new(venue->head);
    g_string_append(text, "<nodes>");
    for (int i = 0; i < CHASERS; i++) {
        RnPlace place = places[i * 7919 % CHASERS].ours; /* In no useful order. */
        g_string_append_printf(text, "<node id='%d' next='%d' spawn='1' x='%f' y='%f' z='%f'/>", i,
                               i, place.position.x, place.position.y, place.z);
    }
    g_string_append(text, "</nodes></level>");
    RondaLevel *level = level_parse(text->str, text->len, "crowd", NULL);
    level_share(level, NULL, NULL);
    bake_level(level, NULL, NULL);
    return level;
}

static void chase(RondaWorld *world, RnPlace player, int ticks) {
    RondaInput move = {sizeof move,   RONDA_INPUT_MOVE, "p1", .position = player.position,
                       .z = player.z, .immortal = true};
    for (int i = 0; i < ticks; i++) {
        ronda_world_tell(world, &move, NULL);
        ronda_world_step(world);
    }
}

static void time_crowd(const Venue *venue) {
    double area;
    g_autofree VenuePlace *places = scatter(venue, &area);
    g_autoptr(RondaLevel) level = level_of_chasers(venue, places);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    chase(world, places[CHASERS].ours, WARM_UP);
    const RondaEnemies *enemies = ronda_world_enemies(world);
    g_autofree RondaVector *before = g_memdup2(enemies->positions, CHASERS * sizeof *before);
    double start = now();
    chase(world, places[CHASERS].ours, TICKS);
    double ours = now() - start;

    double speed = 7 * venue->body.radius;
    double covered = 0;
    g_autofree DetourPlace *starts = g_new(DetourPlace, CHASERS);
    for (int i = 0; i < CHASERS; i++) {
        covered += rn_distance(before[i], enemies->positions[i]);
        starts[i] = places[i * 7919 % CHASERS].theirs;
    }
    double theirs = detour_crowd_seconds(venue->detour, baseline_of(&venue->body), (float)speed,
                                         starts, CHASERS, places[CHASERS].theirs, WARM_UP, TICKS);
    printf("{\"ours\": %g, \"detour\": %g, \"pace\": %g, \"packing\": %g}\n",
           ours / CHASERS / TICKS, theirs / CHASERS / TICKS,
           covered / CHASERS / speed * RONDA_TICKS_PER_SECOND / TICKS,
           CHASERS * G_PI * venue->body.radius * venue->body.radius / area);
}

/* On the same cells. */
static double time_recast(const RnTriangles *models, const RnMover *body) {
    g_autofree float(*vertices)[3] = g_malloc_n(models->vertex_count, sizeof *vertices);
    g_autofree int(*triangles)[3] = g_malloc_n(models->count, sizeof *triangles);
    for (int32_t i = 0; i < models->vertex_count; i++) {
        RondaPoint point = models->vertices[i];
        memcpy(vertices[i], (float[]){(float)point.x, (float)point.y, (float)point.z},
               sizeof *vertices);
    }
    int count = 0;
    for (int32_t i = 0; i < models->count; i++)
        if (models->items[i].material != RN_LIQUID)
            memcpy(triangles[count++], models->items[i].corners, sizeof *triangles);
    double start = now();
    recast_bake(*vertices, models->vertex_count, *triangles, count, baseline_of(body),
                (float)body->radius / 3);
    return now() - start;
}

static int time_bake(const char *path) {
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    double start = now();
    if (!level || !level->triangles || !bake_level(level, NULL, NULL))
        return 1;
    double ours = now() - start;
    MeshBodies bodies = choose_bodies(level);
    double first = time_recast(level->triangles, &bodies.items[0]);
    double all = first;
    for (int i = 1; i < bodies.count; i++)
        all += time_recast(level->triangles, &bodies.items[i]);
    printf("{\"meshes\": %d, \"ours\": %g, \"recast\": %g, \"recast_first\": %g}\n", bodies.count,
           ours, all, first);
    return 0;
}

int main(int count, char **arguments) {
    if (count < 3)
        return 2;
    if (g_str_equal(arguments[1], "bake"))
        return time_bake(arguments[2]);
    g_auto(Venue) venue = {0};
    g_autoptr(GError) error = NULL;
    if (!venue_open(&venue, arguments[2], count > 3 ? g_ascii_strtod(arguments[3], NULL) : 0,
                    &error)) {
        g_printerr("%s\n", error->message);
        return 1;
    }
    (g_str_equal(arguments[1], "ways") ? time_ways : time_crowd)(&venue);
    return 0;
}
