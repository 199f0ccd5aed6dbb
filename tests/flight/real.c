/* Flights through real meshes and maps: each keeps its room, and there is one wherever a larger
 * body can walk. */
#include "flight/aviary.h"
#include "move/step.h"
#include "nav/air_planner.h"
#include "scene/floor.h"
#include "support/shared.h"

static const struct {
    const char *file;
    double metre;
} models[] = {
    {"corpus/meshes/recast/dungeon.obj", 1},
    {"corpus/meshes/recast/nav_test.obj", 1},
    {"corpus/meshes/recast/undulating.obj", 1},
    {"corpus/meshes/godot-demos/zdm2.glb", 1},
    {"corpus/meshes/godot-export/souls-castle.glb", 1},
    {"corpus/quake/id1/e1m1.map", 32},
    {"corpus/quake/id1/e1m2.map", 32},
};

static RondaLevel *export_of(const char *file, double metre) {
    g_autofree char *path = test_shared(file);
    g_autofree char *text = g_markup_printf_escaped(
        "<level version='1' units-per-metre='%g' spawn-room='1'><defaults "
        "radius='%g' body-height='%g' "
        "jump-distance='0'/><enemy-types><enemy-type id='walker'/></enemy-types>"
        "<model id='m' file='%s'/></level>",
        metre, 0.5 * metre, 1.8 * metre, path);
    test_write("level.ronda", text);
    g_auto(Run) run = run_ronda("export", "level.ronda", "-o", "level.xml");
    require(run.status == 0, "%s", run.err);
    return ronda_level_load("level.xml", NULL, NULL);
}

static RnPlace on_some_polygon(const RnMesh *mesh, GRand *dice) {
    int32_t index = g_rand_int_range(dice, 0, mesh->polygons.count);
    const RondaVector *points = mesh->polygons.items[index].points;
    RondaVector middle = rn_mix(points[0], rn_mix(points[1], points[2], 0.5), 0.6);
    return (RnPlace){middle, 0, rn_mesh_height(mesh, index, middle)};
}

static void assert_has_room(const RnScene *scene, const RnMover *mover, RnPath path) {
    for (int32_t i = 1; i < path.count; i++) {
        RnPlace from = path.points[i - 1].place;
        int steps = (int)(rn_places_apart(from, path.points[i].place) / mover->radius) + 1;
        for (int k = 0; k <= steps; k++) {
            RondaPoint feet =
                rn_point_of(rn_places_mix(from, path.points[i].place, (double)k / steps));
            require(slow_room(scene->models, feet, mover->radius, mover->height, mover->radius) >
                        0.999 * mover->radius,
                    "it has no room at %g,%g,%g", feet.x, feet.y, feet.z);
        }
    }
}

TEST_EACH(a_flyer_has_a_way_wherever_a_walker_has, RN_COUNT(models)) {
    double metre = models[_i].metre;
    g_autoptr(RondaLevel) level = export_of(models[_i].file, metre);
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    RnArena arena = {0};
    RnNav *nav = rn_nav_new(level, level, NULL, NULL);
    RnOverlay overlay = {rn_scene_new(&arena, level), .nav = nav};
    RnPlanning planning = {.overlay = &overlay, .finder = rn_pathfinder_new(nav, &overlay)};
    RnMover walker = rn_player_mover(level, 0.5 * metre);
    walker.swims = false;
    RnMover flyer = {RN_FLIES, .radius = 0.3 * metre, .height = 0.8 * metre,
                     .altitude = 0.8 * metre};
    const RnMesh *mesh = rn_nav_mesh(nav, &walker);
    double flown = 0;
    double walked = 0;
    for (int i = 0; i < 60; i++) {
        RnPlace from = on_some_polygon(mesh, dice);
        RnPlace to = on_some_polygon(mesh, dice);
        double surface;
        if (rn_water_above(overlay.scene, rn_point_of(from), &surface) ||
            rn_water_above(overlay.scene, rn_point_of(to), &surface))
            continue;
        RnPath walk = rn_find_path(planning.finder, &walker, from, to);
        RnFlightQuery query = {&flyer, rn_footing_at(overlay.scene, &flyer, from),
                               rn_footing_at(overlay.scene, &flyer, to), RN_AIR_EFFORT, INT32_MAX};
        RnPath flight = rn_find_flight(&planning, &query);
        require(flight.count || !walk.count, "there is no flight from %g,%g,%g to %g,%g,%g",
                from.position.x, from.position.y, from.z, to.position.x, to.position.y, to.z);
        assert_has_room(overlay.scene, &flyer, flight);
        flown += walk.count ? flight.length : 0;
        walked += walk.length;
    }
    ck_assert(walked > 0 && flown < 1.1 * walked);
    rn_planning_free(&planning);
    rn_nav_free(nav);
    rn_arena_free(&arena);
}
