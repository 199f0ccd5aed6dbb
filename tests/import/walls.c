/* Which tiles and objects become walls, and their outlines. */
#include "import/helpers.h"

#define FIRST "1,0,0,0,0,0,0,0,0,0,0,0"
#define PAIR "0,0,0,0,1,2,0,0,0,0,0,0"
#define BLOCK(attributes) "<object x='20' y='20' width='10' height='10' " attributes "/>"
#define SECOND_TILE(body) TILESET("<tile id='1'>" body "</tile>")

static const struct {
    const char *map;
    const char *plan;
    const char *selector;
} cases[] = {
    {TILES("Walls", FIRST) TILES("Ground", PAIR), "#... .... ...."},
    {TILES("Walls", FIRST) TILES("collision_layer", PAIR), ".... ##.. ...."},
    {TILES("Walls", FIRST) OBJECTS("Collisions", BLOCK("")), ".... .... ..#."},
    {TILES("Collision", FIRST) OBJECTS("Walls", BLOCK("")), "#... .... ..#."},
    {TILES("Wall shadows", FIRST) TILES("NoCollision", PAIR) TILES("Wallpaper", PAIR),
     ".... .... ...."},
    {"<group name='Collision'>" TILES("a", FIRST) "</group>", "#... .... ...."},
    {"<layer>" PROPERTIES(VALUE("collides", "true")) "<data encoding='csv'>" FIRST
                                                     "</data></layer>",
     "#... .... ...."},
    {SECOND_TILE(PROPERTIES(VALUE("solid", "true"))) TILES("Ground", PAIR), ".... .#.. ...."},
    {SECOND_TILE(PROPERTIES(VALUE("isWalkable", "false"))) TILES("Ground", PAIR), ".... .#.. ...."},
    {SECOND_TILE(PROPERTIES(VALUE("solid", "false"))) TILES("Walls", PAIR), ".... #... ...."},
    {SECOND_TILE(OBJECTS("", "<object x='4' y='4' width='2' height='2'/>")) TILES("Ground", PAIR),
     ".... .#.. ...."},
    {OBJECTS("o", BLOCK("class='Wall'") "<object width='10' height='10'/>"), ".... .... ..#."},
    {OBJECTS("Walls", "<object x='20' width='20' height='10' rotation='90'/>"), ".#.. .#.. ...."},
    {OBJECTS("Walls", "<object width='40' height='30'><ellipse/></object>"), ".##. #### .##."},
    {"<tileset firstgid='1' source='gone.tsx'/>" TILES("Walls", PAIR), ".... ##.. ...."},
    {TILES("Walls", FIRST) TILES("Rocks", PAIR), ".... ##.. ....", "layer:rocks"},
    {TILES("Walls", FIRST) OBJECTS("o", BLOCK("name='Fence'")), "#... .... ..#.",
     "layer:Walls, name:Fence"},
    {SECOND_TILE(PROPERTIES(VALUE("kind", "rock"))) TILES("Walls", PAIR), ".... .#.. ....",
     "property:kind=rock"},
    {OBJECTS("Guard towers", BLOCK("")), ".... .... ..#.", "layer:Guard*"},
    {OBJECTS("Enemy collision", BLOCK("")), ".... .... ..#."},
    {TILES("Walls", FIRST), ".... .... ....", "none"},
};

TEST_EACH(conventions_make_walls, RN_COUNT(cases)) {
    g_autofree char *map = g_strdup_printf(TMX("%s"), cases[_i].map);
    g_autoptr(Import) import = import_text(map, .walls = cases[_i].selector);
    ck_assert_str_eq(floor_plan(import->level), cases[_i].plan);
}

TEST(neighbours_merge_into_one_outline_without_spare_points) {
    g_autoptr(Import) import = import_text(TMX(TILES("Walls", "1,1,1,0,1,1,1,0,1,0,0,0")));
    ck_assert_int_eq(count_of(import->level, RN_KIND_WALL), 1);
    ck_assert_int_eq(rn_value(rn_level_first(import->level, RN_KIND_WALL), RN_POINTS)->count, 6);
}

TEST(shapes_merge_with_whole_tiles_around_a_courtyard) {
    g_autoptr(Import) import = import_text(
        TMX(SECOND_TILE(OBJECTS("", "<object><polygon points='0,0 10,0 10,9 0,10'/></object>"))
                TILES("Walls", "1,2,1,0,1,0,1,0,1,1,1,0")));
    ck_assert_str_eq(floor_plan(import->level), "###. #.#. ###.");
    ck_assert_int_eq(count_of(import->level, RN_KIND_WALL), 2);
}

TEST_EACH(a_shape_of_collision_flips_with_its_tile, 8) {
    /* Across the diagonal first, then left to right, then top to bottom. */
    RondaVector spot = _i & 1 ? (RondaVector){1, 3} : (RondaVector){3, 1};
    spot = (RondaVector){_i & 4 ? 10 - spot.x : spot.x, _i & 2 ? 10 - spot.y : spot.y};
    g_autofree char *map = g_strdup_printf(
        TMX(SECOND_TILE(OBJECTS("", "<object x='2.5' y='0.5' width='1' height='1'/>"))
                TILES("a", "%u,0,0,0,0,0,0,0,0,0,0,0")),
        (unsigned)_i << 29 | 2);
    g_autoptr(Import) import = import_text(map);
    ck_assert(is_in_wall(import->level, spot.x, spot.y));
}

enum {
    SIDE = 14
};

static const struct {
    const char *attributes;
    double cell_area;
} grids[] = {
    {"orientation='orthogonal'", 240},
    {"orientation='isometric'", 120},
    {"orientation='staggered' staggeraxis='y' staggerindex='odd'", 120},
    {"orientation='hexagonal' staggeraxis='y' staggerindex='even' hexsidelength='6'", 180},
    {"orientation='hexagonal' staggeraxis='x' staggerindex='odd' hexsidelength='10'", 180},
};

static RondaVector middle_of(int grid, int column, int row) {
    const RondaVector middles[] = {{column * 20 + 10, row * 12 + 6},
                                   {(SIDE + column - row) * 10, (column + row) * 6 + 6},
                                   {column * 20 + row % 2 * 10 + 10, row * 6 + 6},
                                   {column * 20 + (row + 1) % 2 * 10 + 10, row * 9 + 6},
                                   {column * 15 + 10, row * 12 + column % 2 * 6 + 6}};
    return middles[grid];
}

static double area_of_walls(const RondaLevel *level) {
    double total = 0;
    RN_EACH (wall, level, RN_KIND_WALL) {
        const RnValue *shape = rn_value(wall, RN_POINTS);
        double twice = 0;
        for (int i = 0; i < shape->count; i++)
            twice += rn_cross(shape->points[i], shape->points[(i + 1) % shape->count]);
        total += fabs(twice) / 2;
    }
    return total;
}

TEST_EACH(outlines_cover_just_the_solid_cells_and_leave_courtyards_open, 30) {
    int grid = _i % RN_COUNT(grids);
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    double share = g_rand_double_range(dice, 0.4, 0.9);
    bool solid[SIDE * SIDE];
    int count = 0;
    g_autoptr(GString) csv = g_string_new(NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        count += solid[i] = g_rand_double(dice) < share;
        g_string_append(csv, solid[i] ? "1," : "0,");
    }
    g_autofree char *map =
        g_strdup_printf("<map %s width='%d' height='%d' tilewidth='20' tileheight='12'>" TILES(
                            "Walls", "%s") "</map>",
                        grids[grid].attributes, SIDE, SIDE, csv->str);
    g_autoptr(Import) import = import_text(map);
    for (int i = 0; i < SIDE * SIDE; i++) {
        RondaVector middle = middle_of(grid, i % SIDE, i / SIDE);
        require(is_in_wall(import->level, middle.x, middle.y) == solid[i], "cell %d", i);
    }
    RN_EACH (wall, import->level, RN_KIND_WALL) {
        const RnValue *shape = rn_value(wall, RN_POINTS);
        for (int i = 0; i < shape->count; i++)
            for (int j = 0; j < i; j++)
                require(!rn_same(shape->points[i], shape->points[j]), "an outline touches itself");
    }
    ck_assert_double_eq_tol(area_of_walls(import->level), count * grids[grid].cell_area, 1);
}

TEST_EACH(water_that_is_named_blocking_is_a_wall, 2) {
    g_autoptr(Import) import =
        import_text(_i ? TMX(TILESET("") TILES("water_blocking", "1,0,0,0,0,0,0,0,0,0,0,0"))
                       : TMX(TILESET("") TILES("water_nonblocking", "1,0,0,0,0,0,0,0,0,0,0,0")));
    ck_assert_int_eq(is_in_wall(import->level, 5, 5), _i);
}
