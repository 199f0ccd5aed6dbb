/* The tree of triangles, against a slow test of every triangle. Corners and ends are whole numbers,
 * so that the slow test is exact, and lines often pass through edges and corners. */
#include "geometry/triangle_node.h"
#include "support/test.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RnTriangles, rn_triangles_free)

static RnTriangles *set_of(GArray *corners, GRand *dice) {
    int32_t count = (int32_t)corners->len / 3;
    g_autofree RnTriangle *items = g_new0(RnTriangle, count + 1);
    for (int32_t i = 0; i < count; i++)
        items[i] = (RnTriangle){{3 * i, 3 * i + 1, 3 * i + 2},
                                .material = dice ? g_rand_int_range(dice, 0, 3) : RN_SOLID};
    return rn_triangles_new((RondaPoint *)corners->data, 3 * count, items, count, NULL);
}

static void add(GArray *corners, RondaPoint a, RondaPoint b, RondaPoint c) {
    g_array_append_vals(corners, (RondaPoint[]){a, b, c}, 3);
}

static RondaPoint whole_point(GRand *dice, RondaPoint reach) {
    double x = g_rand_int_range(dice, (int)-reach.x, (int)reach.x + 1);
    double y = g_rand_int_range(dice, (int)-reach.y, (int)reach.y + 1);
    return (RondaPoint){x, y, g_rand_int_range(dice, (int)-reach.z, (int)reach.z + 1)};
}

static double volume_of(RondaPoint a, RondaPoint b, RondaPoint c, RondaPoint d) {
    return rn_dot3(rn_cross3(rn_subtract3(b, a), rn_subtract3(c, a)), rn_subtract3(d, a));
}

static RnTriangleHit slow_cast(const RnTriangles *set, unsigned materials, RondaPoint from,
                               RondaPoint to) {
    RnTriangleHit hit = {RN_NONE, INFINITY};
    for (int32_t i = 0; i < set->count; i++) {
        RondaPoint a = rn_corner(set, i, 0), b = rn_corner(set, i, 1), c = rn_corner(set, i, 2);
        double start = volume_of(a, b, c, from);
        double end = volume_of(a, b, c, to);
        double u = volume_of(from, to, a, b);
        double v = volume_of(from, to, b, c);
        double w = volume_of(from, to, c, a);
        if (materials >> set->items[i].material & 1 && start != end && start * end <= 0 &&
            ((u >= 0 && v >= 0 && w >= 0) || (u <= 0 && v <= 0 && w <= 0)) &&
            start / (start - end) < hit.share)
            hit = (RnTriangleHit){i, start / (start - end)};
    }
    return hit;
}

static void compare_line(const RnTriangles *set, unsigned materials, RondaPoint from,
                         RondaPoint to) {
    RnTriangleHit slow = slow_cast(set, materials, from, to);
    RnTriangleHit hit = rn_triangles_cast(set, materials, from, to);
    require(hit.triangle == slow.triangle && hit.share == slow.share &&
                rn_triangles_block(set, materials, from, to) == (slow.triangle != RN_NONE),
            "%g,%g,%g to %g,%g,%g hits %d at %g, and not %d at %g", from.x, from.y, from.z, to.x,
            to.y, to.z, hit.triangle, hit.share, slow.triangle, slow.share);
}

static void compare_volume(const RnTriangles *set, unsigned materials, RnVolume volume) {
    g_autofree int *found = g_new0(int, set->count + 1);
    RnTriangleSearch search;
    rn_search_triangles(&search, set, materials, volume);
    for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;)
        found[i]++;
    for (int32_t i = 0; i < set->count; i++) {
        bool wanted = materials >> set->items[i].material & 1;
        require(found[i] <= wanted &&
                    found[i] >= (wanted && rn_volumes_meet(volume, rn_triangle_volume(set, i))),
                "triangle %d is found %d times", i, found[i]);
    }
}

/* Sets are roomy, crowded, flat or in a row; of any size; and near the origin or far from it. */
TEST_EACH(the_tree_agrees_with_a_test_of_every_triangle, seeds(96)) {
    static const RondaPoint reaches[] = {{40, 40, 40}, {3, 3, 3}, {20, 20, 0}, {60, 0, 0}};
    static const int counts[] = {0, 1, 5, 40, 300, 300};
    static const double units[] = {1, 0x1p-20, 0x1p10, 1};
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    RondaPoint reach = reaches[_i % 4];
    RondaPoint size = {5, 5, _i % 4 == 2 ? 0 : 5};
    double unit = units[_i / 24];
    RondaPoint origin = _i / 24 == 3 ? (RondaPoint){999000, -999000, 500000} : (RondaPoint){0};
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(RondaPoint));
    for (int i = 0; i < counts[_i / 4 % 6]; i++) {
        RondaPoint middle = whole_point(dice, reach);
        for (int k = 0; k < 3; k++) {
            RondaPoint corner =
                rn_add3(origin, rn_scale3(rn_add3(middle, whole_point(dice, size)), unit));
            g_array_append_val(corners, corner);
        }
    }
    g_autoptr(RnTriangles) set = set_of(corners, dice);
    for (int i = 0; i < 600; i++) {
        RondaPoint from = rn_add3(origin, rn_scale3(whole_point(dice, rn_add3(reach, size)), unit));
        if (corners->len && i % 2)
            from = g_array_index(corners, RondaPoint, g_rand_int_range(dice, 0, (int)corners->len));
        RondaPoint step =
            whole_point(dice, (RondaPoint){i & 2 ? 30 : 0, i & 4 ? 30 : 0, i & 8 ? 30 : 0});
        RondaPoint to = rn_add3(from, rn_scale3(step, unit * (i % 3 ? 1 : 0)));
        from = rn_subtract3(from, rn_scale3(step, unit * (i % 5 ? 1 : 20000)));
        unsigned materials = g_rand_int_range(dice, 1, 8);
        compare_line(set, materials, from, to);
        compare_line(set, materials, to, from);
        if (i % 7 == 0)
            compare_volume(set, materials, rn_volume_with((RnVolume){from, from}, to));
    }
}

/* Here nothing is a whole number, so the lines miss their edges and corners by mere rounding. */
TEST_EACH(no_line_slips_through_a_sheet, 12) {
    enum {
        SIDE = 12
    };
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    double far = _i % 2 ? 9e5 : 0;
    RondaPoint points[SIDE][SIDE];
    for (int x = 0; x < SIDE; x++)
        for (int y = 0; y < SIDE; y++)
            points[x][y] = (RondaPoint){far + 0.1 * (x + g_rand_double(dice) / 4),
                                        0.1 * (y + g_rand_double(dice) / 4),
                                        _i % 3 ? 0.01 * g_rand_double(dice) : 0.3};
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(RondaPoint));
    for (int x = 1; x < SIDE; x++)
        for (int y = 1; y < SIDE; y++) {
            add(corners, points[x - 1][y - 1], points[x][y - 1], points[x][y]);
            add(corners, points[x - 1][y - 1], points[x][y], points[x - 1][y]);
        }
    g_autoptr(RnTriangles) set = set_of(corners, NULL);
    for (int i = 0; i < 4000; i++) {
        int x = g_rand_int_range(dice, 1, SIDE - 2);
        int y = g_rand_int_range(dice, 1, SIDE - 2);
        RondaPoint through =
            rn_mix3(points[x][y], points[x + (i & 1)][y + (i >> 1 & 1)], g_rand_double(dice));
        RondaPoint way = {g_rand_double(dice) - 0.5, g_rand_double(dice) - 0.5, 1};
        way = i & 4 ? way : (RondaPoint){0, 0, 1};
        RondaPoint from = rn_add3(through, rn_scale3(way, i & 8 ? 1e6 : 0.7));
        require(rn_triangles_block(set, RN_OPAQUE, from, rn_subtract3(through, way)),
                "line %d slips through", i);
    }
}

/* The most that a walk of a node leaves on its stack, with the slot that it writes beyond them. */
static int stack_needed(const RnTriangles *set, int32_t node) {
    int most = RN_BRANCHES;
    for (int i = 0; i < RN_BRANCHES; i++) {
        int32_t branch = set->nodes[node].branches[i];
        int needed = branch < 0 ? 0 : RN_BRANCHES - 1 + stack_needed(set, branch);
        most = MAX(most, needed);
    }
    return most;
}

/* Sizes or places that grow by a factor make each split take off only a few. */
TEST_EACH(a_lopsided_set_fits_the_stack, 3) {
    enum {
        COUNT = 20000,
        FURTHER_LEVELS = 4, /* For RN_TRIANGLE_LIMIT triangles in place of so many. */
    };
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(RondaPoint));
    for (int i = 0; i < COUNT; i++) {
        double size = _i == 2 ? 1 : 1e6 * pow(0.9, i % 2000);
        RondaPoint at = _i == 1 ? (RondaPoint){size, size, size} : (RondaPoint){0};
        add(corners, rn_add3(at, (RondaPoint){size, 0, 0}), rn_add3(at, (RondaPoint){0, size, 0}),
            rn_add3(at, (RondaPoint){0, 0, size}));
    }
    g_autoptr(RnTriangles) set = set_of(corners, NULL);
    ck_assert_int_le(stack_needed(set, 0) + FURTHER_LEVELS * (RN_BRANCHES - 1), RN_TRIANGLE_STACK);
    compare_volume(set, RN_OPAQUE, set->bounds);
    ck_assert_int_eq(
        rn_triangles_cast(set, RN_OPAQUE, (RondaPoint){2e6, 2e6, 2e6}, (RondaPoint){0}).triangle,
        0);
}
