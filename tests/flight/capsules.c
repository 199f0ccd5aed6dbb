/* Capsules against triangles, beside searches that only narrow a range down. */
#include "flight/aviary.h"
#include "geometry/capsule.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RnTriangles, rn_triangles_free)

typedef struct CapsuleCase {
    const RnTriangles *triangles;
    RnAxis axis;
    RondaPoint step;
} CapsuleCase;

static double least_of(double (*convex)(CapsuleCase, double), CapsuleCase given) {
    double low = 0;
    double high = 1;
    for (int i = 0; i < 40; i++) {
        double third = (high - low) / 3;
        if (convex(given, low + third) < convex(given, high - third))
            high -= third;
        else
            low += third;
    }
    return convex(given, low);
}

static double along_axis(CapsuleCase given, double share) {
    given.axis.foot.z += share * given.axis.length;
    return slow_distance(given.triangles, 0, given.axis.foot);
}

static double along_step(CapsuleCase given, double share) {
    given.axis.foot = rn_add3(given.axis.foot, rn_scale3(given.step, share));
    return least_of(along_axis, given);
}

/* Whole numbers make edges that are level, upright or of no length. */
static RondaPoint random_point(GRand *dice, bool whole) {
    double at[3];
    for (int i = 0; i < 3; i++)
        at[i] = whole ? g_rand_int_range(dice, -1, 2) : g_rand_double_range(dice, -2, 2);
    return (RondaPoint){at[0], at[1], at[2]};
}

TEST(distances_sweeps_and_heights_agree_with_slow_searches) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    int grazed = 0;
    for (int i = 0; i < 600; i++) {
        RondaPoint corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = random_point(dice, i & 1);
        g_autoptr(RnTriangles) one =
            rn_triangles_new(corners, 3, &(RnTriangle){{0, 1, 2}}, 1, NULL);
        CapsuleCase given = {one, {random_point(dice, i & 2), i & 4 ? g_rand_double(dice) : 0}};
        given.step = rn_scale3(random_point(dice, i & 2), 2);
        double room = g_rand_double_range(dice, 0.1, 1.5);

        double had = least_of(along_axis, given);
        RondaPoint offset;
        bool grazes = rn_axis_grazes(one, 0, given.axis, given.step, room, 1e-9, &offset);
        require(fabs(rn_length3(offset) - had) < 1e-5, "%d: %g for %g", i, rn_length3(offset), had);
        double least = least_of(along_step, given);
        require(had < 1e-5 ||
                    (grazes ? least < rn_min(room, had) + 1e-5 : least > rn_min(room, had) - 1e-5),
                "%d: from %g it comes to %g, with a room of %g", i, had, least, room);
        RnSweepSearch search;
        rn_search_sweep(&search, one, RN_OPAQUE, given.axis, given.step, room);
        require(least >= room || rn_next_swept(&search) == 0, "%d: the sweep misses it", i);
        grazed += grazes;

        double low, high;
        RnGrownTriangle grown = rn_grow_triangle(one, 0, room);
        bool near = rn_heights_within(&grown, rn_on_plan(given.axis.foot), &low, &high);
        for (int k = -200; k <= 200; k++) {
            RondaPoint point = {given.axis.foot.x, given.axis.foot.y, k / 50.0};
            double distance = slow_distance(one, 0, point);
            require(fabs(distance - room) < 1e-9 ||
                        (distance < room) == (near && point.z >= low && point.z <= high),
                    "%d: at a height of %g it is %g away, with a room of %g", i, point.z, distance,
                    room);
        }
    }
    ck_assert(grazed > 100 && grazed < 500);
}
