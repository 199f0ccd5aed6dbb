/* The grid of moving points, against a look at every one. */
#include "geometry/grid.h"
#include "support/test.h"

enum {
    MOST_POINTS = 700,
};

static RondaVector point_within(GRand *dice, double reach) {
    double x = g_rand_double_range(dice, -reach, reach);
    return (RondaVector){x, g_rand_double_range(dice, -reach, reach)};
}

/* Small cells on wide ground make the table wrap round many times. */
TEST_EACH(a_search_finds_each_point_in_its_box_once, 40) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(RnArena) arena = {0};
    RnGridItem items[MOST_POINTS];
    int32_t count = g_rand_int_range(dice, 0, _i % 4 ? MOST_POINTS : 12);
    double reach = _i % 2 ? 300 : 1e6;
    for (int32_t i = 0; i < count; i++)
        items[i] = (RnGridItem){point_within(dice, i % 9 ? 300 : reach), i};
    RnGrid grid = rn_grid_new(&arena, count);
    rn_grid_sort(&grid, items, count, g_rand_double_range(dice, 1, 80));
    for (int round = 0; round < 200; round++) {
        RondaVector corner =
            count && round % 2 ? items[round % count].position : point_within(dice, 320);
        RnBox box = rn_box_of(corner, rn_add(corner, point_within(dice, round % 10 ? 60 : reach)));
        int found[MOST_POINTS] = {0};
        RnGridSearch search = rn_grid_search(&grid, box);
        for (const RnGridItem *item; (item = rn_grid_next(&search));)
            found[item->id]++;
        for (int32_t i = 0; i < count; i++)
            require(found[i] == rn_box_holds(box, items[i].position), "point %d is found %d times",
                    i, found[i]);
    }
}
