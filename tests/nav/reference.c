/* Ways among random walls, obstacles and gaps, against a slow search that knows of no mesh.
 *
 * Both cut arcs into corners, so the slow one runs twice: for a slightly smaller body, whose way
 * cannot be longer, and for a slightly larger, whose way cannot be shorter. */
#include "base/angle.h"
#include "nav/scenes.h"
#include "scene/walls.h"
#include "support/test.h"

enum {
    MOST_OBSTACLES = 5,
    RING_POINTS = 16,
};

typedef struct Gap {
    RnPlace ends[2];
    bool one_way;
} Gap;

typedef struct Puzzle {
    RnWalls walls;
    RnObstacle obstacles[MOST_OBSTACLES];
    int obstacle_count;
    Gap gaps[3];
    int gap_count;
} Puzzle;

static double distance_between(RnSegment a, RnSegment b) {
    double share;
    RondaVector point;
    return rn_segments_meet(a, b, &share) ? 0 : rn_segments_gap(a, b, &point);
}

static bool clears_obstacles(const Puzzle *puzzle, RnSymbol layer, RnSegment line, double radius) {
    for (int k = 0; k < puzzle->obstacle_count; k++) {
        const RnObstacle *obstacle = &puzzle->obstacles[k];
        if (obstacle->present && obstacle->layer == layer &&
            distance_between(line, obstacle->core) < radius + obstacle->radius * 0.97)
            return false;
    }
    return true;
}

static bool can_walk(const Puzzle *puzzle, RnPlace from, RnPlace to, double radius) {
    RnWallFilter filter = {from.layer, RN_STOPS_FEET};
    RnSegment line = {from.position, to.position};
    const RnBox bounds = {{0, 0}, {100, 100}};
    return from.layer == to.layer && rn_box_holds(bounds, line.to) &&
           rn_walls_nearest(&puzzle->walls, filter, line, radius).wall == RN_NONE &&
           rn_walls_at(&puzzle->walls, filter, line.from) == RN_NONE &&
           clears_obstacles(puzzle, from.layer, line, radius);
}

static bool same_place(RnPlace a, RnPlace b) {
    return a.layer == b.layer && rn_same(a.position, b.position);
}

static bool can_cross(const Puzzle *puzzle, int index, RnPlace from, RnPlace to, double radius) {
    const Gap *gap = &puzzle->gaps[index];
    RnSegment line = {from.position, to.position};
    bool forward = same_place(from, gap->ends[0]) && same_place(to, gap->ends[1]);
    bool back = same_place(from, gap->ends[1]) && same_place(to, gap->ends[0]);
    return (forward || (back && !gap->one_way)) &&
           clears_obstacles(puzzle, from.layer, line, radius) &&
           clears_obstacles(puzzle, to.layer, line, radius);
}

static bool can_go(const Puzzle *puzzle, RnPlace from, RnPlace to, double radius) {
    for (int i = 0; i < puzzle->gap_count; i++)
        if (can_cross(puzzle, i, from, to, radius))
            return true;
    return can_walk(puzzle, from, to, radius);
}

static void add_ring(GArray *places, const Puzzle *puzzle, RnPlace middle, double radius,
                     double more) {
    double reach = (radius + more) * 1.0001 / rn_direction(180.0 / RING_POINTS).x;
    for (int i = 0; i < RING_POINTS; i++) {
        RondaVector spoke = rn_scale(rn_direction(360.0 * i / RING_POINTS), reach);
        RnPlace place = {rn_add(middle.position, spoke), middle.layer};
        if (can_walk(puzzle, place, place, radius))
            g_array_append_val(places, place);
    }
}

static GArray *turning_places(const Puzzle *puzzle, RnPlace from, RnPlace to, double radius) {
    GArray *places = g_array_new(FALSE, FALSE, sizeof(RnPlace));
    g_array_append_vals(places, (RnPlace[]){from, to}, 2);
    for (int i = 0; i < puzzle->gap_count; i++)
        g_array_append_vals(places, puzzle->gaps[i].ends, 2);
    for (int k = 0; k < puzzle->walls.wall_count; k++) {
        const RnWall *wall = &puzzle->walls.walls[k];
        for (int i = 0; i < wall->point_count; i++)
            add_ring(places, puzzle, (RnPlace){wall->points[i], wall->layer}, radius, 0);
    }
    for (int k = 0; k < puzzle->obstacle_count; k++) {
        const RnObstacle *obstacle = &puzzle->obstacles[k];
        for (int i = 0; obstacle->present && i < (obstacle->radius > 0 ? 1 : 2); i++)
            add_ring(places, puzzle,
                     (RnPlace){i ? obstacle->core.to : obstacle->core.from, obstacle->layer},
                     radius, obstacle->radius * 0.97);
    }
    return places;
}

static double slow_length(const Puzzle *puzzle, RnPlace from, RnPlace to, double radius) {
    g_autoptr(GArray) list = turning_places(puzzle, from, to, radius);
    const RnPlace *places = (RnPlace *)list->data;
    g_autofree double *lengths = g_new0(double, list->len);
    g_autofree bool *done = g_new0(bool, list->len);
    for (guint i = 1; i < list->len; i++)
        lengths[i] = INFINITY;
    for (guint at = 0, next; at != 1; at = next) {
        done[at] = true;
        next = 1;
        for (guint i = 1; i < list->len; i++) {
            double length = lengths[at] + rn_distance(places[at].position, places[i].position);
            if (length < lengths[i] && can_go(puzzle, places[at], places[i], radius))
                lengths[i] = length;
            if (!done[i] && lengths[i] < lengths[next])
                next = i;
        }
    }
    return lengths[1];
}

static void check_legs(const Puzzle *puzzle, RnPath way, double radius) {
    for (int i = 1; i < way.count; i++) {
        RnPlace from = {way.points[i - 1].place.position, way.points[i - 1].place.layer};
        RnPlace to = {way.points[i].place.position, way.points[i].place.layer};
        int gap = way.points[i].gap;
        require(gap == RN_NONE ? can_walk(puzzle, from, to, radius)
                               : can_cross(puzzle, gap, from, to, radius),
                "leg %d is not clear", i);
    }
}

static RnPlace random_open_place(const Puzzle *puzzle, GRand *dice, RnSymbol upper, double grid,
                                 double radius) {
    for (;;) {
        RnPlace place = {random_point(dice, grid), g_rand_boolean(dice) ? upper : 0};
        if (can_walk(puzzle, place, place, radius))
            return place;
    }
}

static void add_random_gap(Puzzle *puzzle, RondaLevel *level, GRand *dice, RnSymbol upper,
                           double room) {
    Gap *gap = &puzzle->gaps[puzzle->gap_count++];
    gap->ends[0] = random_open_place(puzzle, dice, 0, 1, room);
    gap->ends[1] = random_open_place(puzzle, dice, upper, 1, room);
    gap->one_way = g_rand_boolean(dice);
    RondaElement *element = rn_level_add(level, RN_KIND_GAP);
    RnValue points;
    rn_points_value(level, RN_POINTS, (RondaVector[]){gap->ends[0].position, gap->ends[1].position},
                    2, &points);
    rn_set(level, element, points);
    rn_set(level, element, rn_number_value(RN_ONE_WAY, gap->one_way));
    if (gap->ends[1].layer)
        rn_set_string(level, element, RN_TO_LAYER, "upper");
}

static void scatter_obstacles(Puzzle *puzzle, GRand *dice, RnSymbol upper, double grid) {
    for (int k = 0; k < puzzle->obstacle_count; k++) {
        RnObstacle *obstacle = &puzzle->obstacles[k];
        int ends = MIN(g_rand_int_range(dice, 0, 4), 2);
        *obstacle = (RnObstacle){.radius = ends == 1 ? 6 : 0, .present = ends};
        obstacle->layer = g_rand_boolean(dice) ? upper : 0;
        RondaVector middle = random_point(dice, grid);
        obstacle->core.from = obstacle->core.to = rn_mix(middle, random_point(dice, grid), 0.5);
        if (ends == 2)
            obstacle->core.to = rn_mix(middle, random_point(dice, grid), 0.5);
    }
}

static void compare(Puzzle *puzzle, const Scene *scene, RnPlace from, RnPlace to, double larger) {
    RnPath way = rn_find_path(scene->finder, RN_DISC(scene->radius), from, to);
    check_legs(puzzle, way, scene->radius);
    double length = way.count ? way.length : INFINITY;
    double least = slow_length(puzzle, from, to, scene->radius * 0.97);
    double most = slow_length(puzzle, from, to, larger);
    require(least - 1e-3 <= length && length <= most + 1e-3, "%f is not from %f to %f", length,
            least, most);

    RnPath shared = rn_find_shared_path(scene->finder, 0, RN_DISC(scene->radius), from, to);
    check_legs(puzzle, shared, scene->radius);
    require(shared.count ? fabs(shared.length - length) < 1e-3 : length == INFINITY,
            "a shared search gives %f, not %f", shared.length, length);
}

TEST_EACH(ways_are_clear_and_shortest, seeds(72)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    double radius = (double[]){0.002, 1, 4}[_i % 3];
    double grid = _i / 3 % 2 * 10;
    bool has_obstacles = _i / 6 % 2;
    bool has_gaps = _i / 12 % 3 == 2;
    double larger = radius * 1.03 + (has_obstacles ? 0.32 : 0.006);

    g_autoptr(GString) text = g_string_new("<level version='1' bounds='0,0 100,100'><walls>");
    append_random_walls(text, dice, 8, grid, "");
    append_random_walls(text, dice, has_gaps ? 3 : 0, grid, "layer='upper'");
    g_string_append(text, "</walls></level>");
    RondaLevel *level = level_parse(text->str, text->len, "test", NULL);
    RnSymbol upper = rn_symbols_find(&level->symbols, rn_text("upper"));
    g_auto(RnArena) arena = {0};
    Puzzle puzzle = {0};
    rn_walls_build(&puzzle.walls, &arena, level);
    while (has_gaps && puzzle.gap_count < RN_COUNT(puzzle.gaps))
        add_random_gap(&puzzle, level, dice, upper, larger);

    g_auto(Scene) scene = scene_of(level, radius);
    puzzle.obstacle_count = has_obstacles ? MOST_OBSTACLES : 0;
    for (int trip = 0; trip < 3; trip++) {
        scatter_obstacles(&puzzle, dice, upper, grid);
        scene_set_obstacles(&scene, puzzle.obstacles, puzzle.obstacle_count);
        RnPlace from = random_open_place(&puzzle, dice, upper, grid / 2, larger);
        RnPlace to = random_open_place(&puzzle, dice, upper, grid / 2, larger);
        compare(&puzzle, &scene, from, to, larger);
    }
}

TEST_EACH(a_shared_search_serves_every_start_as_well_as_its_own, seeds(16)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    double grid = _i % 2 * 10;
    g_autoptr(GString) text = g_string_new("<walls>");
    append_random_walls(text, dice, 12, grid, "");
    g_auto(Scene) scene =
        scene_with(g_string_append(text, "</walls>")->str, _i % 4 < 2 ? 0.002 : 1.002);
    RnPlace goals[3];
    for (int i = 0; i < 200; i++) {
        if (i < RN_COUNT(goals))
            goals[i] = (RnPlace){random_point(dice, grid / 2)};
        RnPlace from = {random_point(dice, grid / 2)};
        RnPath own = rn_find_path(scene.finder, RN_DISC(scene.radius), from, goals[i % 3]);
        RnPath shared =
            rn_find_shared_path(scene.finder, i % 3 / 2, RN_DISC(scene.radius), from, goals[i % 3]);
        require(!own.count == !shared.count && fabs(own.length - shared.length) < 1e-3,
                "%f, not %f", shared.length, own.length);
    }
}

TEST_EACH(footing_is_clear_and_nearest, seeds(24)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    const double radius = 4;
    g_autoptr(GString) text = g_string_new("<walls>");
    append_random_walls(text, dice, 8, _i % 2 * 10, "");
    g_auto(Scene) scene = scene_with(g_string_append(text, "</walls>")->str, radius);
    g_auto(RnArena) arena = {0};
    Puzzle puzzle = {.obstacle_count = MOST_OBSTACLES};
    rn_walls_build(&puzzle.walls, &arena, scene.level);
    scatter_obstacles(&puzzle, dice, 0, 0);
    scene_set_obstacles(&scene, puzzle.obstacles, puzzle.obstacle_count);

    for (int i = 0; i < 40; i++) {
        RondaVector start = random_point(dice, 0);
        RnPlace place = {start};
        bool found = rn_find_footing(scene.finder, RN_DISC(radius), &place);
        require(!found || can_walk(&puzzle, place, place, radius), "the footing is not clear");
        double distance = found ? rn_distance(start, place.position) : 2 * radius + 1;
        bool buried =
            rn_walls_at(&puzzle.walls, (RnWallFilter){0, RN_STOPS_FEET}, start) != RN_NONE;
        require(!found || buried || !rn_parts(scene.overlay, (RnPlace){start}, place.position),
                "the footing is beyond a wall");
        require(distance <= 2 * radius + 1, "the footing is %f away", distance);
        for (int k = 0; distance > 0 && k < 200; k++) {
            RondaVector spoke = rn_direction(g_rand_double_range(dice, 0, 360));
            RnPlace nearer = {rn_add(start, rn_scale(spoke, distance * sqrt(g_rand_double(dice))))};
            require(!can_walk(&puzzle, nearer, nearer, radius + 0.4) ||
                        (!buried && rn_parts(scene.overlay, (RnPlace){start}, nearer.position)),
                    "there is nearer footing");
        }
    }
}
