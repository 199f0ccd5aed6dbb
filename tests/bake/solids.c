/* Triangulating, adding, subtracting and cutting polygons, against asking each about a point. */
#include "bake/pieces.h"
#include "bake/regions.h"
#include "support/test.h"

static RondaVector lattice_point(GRand *dice, int count, double step) {
    double x = g_rand_int_range(dice, 0, count) * step;
    return (RondaVector){x, g_rand_int_range(dice, 0, count) * step};
}

/* They touch, overlap and cross themselves. */
static void add_random_loops(Loops *loops, Lines *solid, GRand *dice, int count) {
    for (int i = 0; i < count; i++) {
        int32_t start = loops->points.count;
        RondaVector corner = lattice_point(dice, 8, 1000);
        for (int k = g_rand_int_range(dice, 3, 7); k > 0; k--)
            array_push(&loops->points, rn_add(corner, lattice_point(dice, 4, 1000)));
        array_push(&loops->ends, loops->points.count);
        ck_assert(solid_add(solid, loops->points.items + start, loops->points.count - start, NULL));
    }
}

/* How many of the loops hold a point. `gap` falls to its distance from their nearest side. */
static int count_holders(const Loops *loops, RondaVector point, double *gap) {
    const RondaVector *points = loops->points.items;
    int count = 0;
    for (int32_t i = 0, start = 0; i < loops->ends.count; start = loops->ends.items[i++]) {
        bool inside = false;
        for (int32_t k = start; k < loops->ends.items[i]; k++) {
            RnSegment side = {points[k], points[k + 1 < loops->ends.items[i] ? k + 1 : start]};
            inside ^= rn_segment_is_right_of(side, point);
            *gap = rn_min(*gap, rn_distance(rn_segment_nearest(side, point), point));
        }
        count += inside;
    }
    return count;
}

static void check_simple(const RondaVector *points, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        require(!i || compare_points(points[0], points[i]) < 0, "it starts at another point");
        for (int32_t k = i + 2; k < count - !i; k++) {
            double share;
            require(!rn_segments_meet((RnSegment){points[i], points[i + 1]},
                                      (RnSegment){points[k], points[(k + 1) % count]}, &share),
                    "a piece touches itself");
        }
    }
}

TEST_EACH(pieces_are_simple_and_hold_just_what_was_added_and_not_taken_away, 100) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(Loops) added = {0};
    g_auto(Loops) taken = {0};
    g_auto(Lines) solid = {0};
    g_auto(Lines) gap = {0};
    add_random_loops(&added, &solid, dice, 1 + _i);
    add_random_loops(&taken, &gap, dice, _i % 4);
    bool overlap;
    g_auto(Loops) pieces = {0};
    ck_assert(solid_subtract(&solid, &gap, &overlap, NULL) && find_pieces(&pieces, &solid, NULL));
    for (int32_t i = 0, start = 0; i < pieces.ends.count; start = pieces.ends.items[i++])
        check_simple(pieces.points.items + start, pieces.ends.items[i] - start);
    for (int sample = 0; sample < 300; sample++) {
        RondaVector point = rn_add(lattice_point(dice, 10000, 1), (RondaVector){0.25, 0.4});
        double room = INFINITY;
        bool was_added = count_holders(&added, point, &room);
        bool was_taken = count_holders(&taken, point, &room);
        int holders = count_holders(&pieces, point, &(double){0});
        require(room < 4 ||
                    (holders == (was_added && !was_taken) && overlap >= (was_added && was_taken)),
                "%d pieces hold %f,%f", holders, point.x, point.y);
    }
}

TEST(a_gap_that_only_touches_takes_nothing_away) {
    g_auto(Lines) solid = {0};
    g_auto(Lines) gap = {0};
    solid_add(&solid, (RondaVector[]){{0, 0}, {50, 0}, {50, 50}, {0, 50}}, 4, NULL);
    solid_add(&gap, (RondaVector[]){{50, 10}, {90, 10}, {50, 70}}, 3, NULL);
    bool overlap;
    ck_assert(solid_subtract(&solid, &gap, &overlap, NULL));
    ck_assert(!overlap);
}

/* The long slivers change the order of the work, for the scribble beside them too. */
TEST_EACH(among_long_diagonals_every_line_is_still_drawn, 4) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(Lines) lines = {0};
    for (int i = 0; i < 400; i++) {
        double x = 100 + 20 * i;
        add_ring(&lines, (RondaVector[]){{x, 0}, {x + 9000, 9000}, {x + 9010, 9000}, {x + 10, 0}},
                 4, 1);
    }
    for (int i = 0; i < 40; i++) {
        RondaVector corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = lattice_point(dice, 90, 1);
        add_ring(&lines, corners, 3, 1);
    }
    g_auto(Triangles) triangles = {0};
    ck_assert(triangulate(&triangles, &lines, LINE_LIMIT, NULL));
    g_autofree int32_t *covers = count_covers(&triangles, 0);
    double sliver_area = 0;
    for (int32_t i = 0; i < triangles.edges.count; i++) {
        Edge edge = triangles.edges.items[i];
        RondaVector start = edge_start(&triangles, i);
        double size = rn_side(start, edge_start(&triangles, edge_after(i)),
                              edge_start(&triangles, edge_before(i)));
        require(size > 0, "triangle %d is flat or turned over", i / 3);
        require(edge.twin == RN_NONE || covers[edge.twin / 3] == covers[i / 3] + edge.cover,
                "a line has a gap at edge %d", i);
        int32_t cover = covers[i / 3];
        sliver_area += i % 3 == 0 && start.x >= 100 ? cover * size / 2 : 0;
    }
    ck_assert_double_eq(sliver_area, 400 * 10 * 9000);
}
