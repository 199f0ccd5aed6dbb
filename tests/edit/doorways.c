/* Doors on walls: the problem, and the doorway that its fix cuts. */
#include "base/angle.h"
#include "edit/clipping.h"
#include "editing.h"

#define LINE(points, rest) "<wall points='" points "' " rest "/>"
#define SOLID(points) LINE(points, "closed='1'")
#define LEVEL(walls, door, rest)                                                                   \
    "<walls>" walls "</walls><doors><door id='d' points='" door "' " rest "/></doors>"
#define PARTITION LINE("200,0 200,200", "")
#define DOOR "200,80 200,120"

static const char *const sound[] = {
    LEVEL(LINE("200,0 200,80", "") LINE("200,120 200,200", ""), DOOR, ""),
    /* It overlaps its jambs, or is buried in them. */
    LEVEL(LINE("200,0 200,80", "") LINE("200,120 200,200", ""), "200,0 200,200", ""),
    LEVEL(SOLID("0,0 400,0 400,80 0,80") SOLID("0,120 400,120 400,200 0,200"), "200,5 200,195", ""),
    /* A wall crosses it, runs off from its end, or leaves room behind it. */
    LEVEL(LINE("100,100 300,100", ""), DOOR, ""),
    LEVEL(LINE("200,80 260,180", "") LINE("200,120 100,120", ""), DOOR, ""),
    LEVEL(LINE("200,0 200,80 220,80 220,120 200,120 200,200", ""), DOOR, ""),
    /* The wall is no obstacle to those who use the door. */
    "<layers><layer id='up'/></layers>" LEVEL(PARTITION, DOOR, "layer='up'"),
    LEVEL(LINE("200,0 200,200", "blocks-movement='0'"), DOOR, ""),
    LEVEL(LINE("200,0 200,200", "kind='platform'"), DOOR, ""),
    LEVEL(LINE("0,0 400,0 400,200 0,200", "closed='1' height='20'"), DOOR, "z='20'"),
    LEVEL(PARTITION, "200,80 200,80", ""),
};

TEST_EACH(a_door_that_can_be_passed_has_no_problem, RN_COUNT(sound)) {
    g_autoptr(RondaDocument) document = document_of(sound[_i]);
    assert_codes(document, "");
}

static const struct {
    const char *body;
    const char *walls; /* Afterwards, with a bar between one and the next. */
    const char *door;
} cuts[] = {
    {LEVEL(PARTITION, DOOR, ""), "200,0 200,80|200,120 200,200", DOOR},
    {LEVEL(PARTITION, "205,120 205,80", ""), "200,0 200,80|200,120 200,200", "200,120 200,80"},
    {LEVEL(PARTITION, "200,165 200,205", ""), "200,0 200,165", "200,165 200,205"},
    {LEVEL(LINE(DOOR, ""), DOOR, ""), "", DOOR},
    {LEVEL(LINE("200,0 200,200", "height='20' blocks-sight='0'"), DOOR, ""),
     "200,0 200,80|200,120 200,200", DOOR},
    /* Several walls: end to end, with a slit between, side by side, and one on another layer. */
    {LEVEL(LINE("200,0 200,100", "") LINE("200,105 200,200", ""), DOOR, ""),
     "200,0 200,80|200,120 200,200", DOOR},
    {LEVEL(PARTITION LINE("204,0 204,200", ""), DOOR, ""),
     "200,0 200,80|200,120 200,200|204,0 204,80|204,120 204,200", DOOR},
    {"<layers><layer id='up'/></layers>" LEVEL(PARTITION LINE("200,0 200,200", "layer='up'"), DOOR,
                                               "layer='up'"),
     "200,0 200,200|200,0 200,80|200,120 200,200", DOOR},
    /* Corners: run past, spanned, and followed. */
    {LEVEL(LINE("0,0 200,0 200,200", ""), "165,0 205,0", ""), "0,0 165,0|200,0 200,200",
     "165,0 205,0"},
    {LEVEL(LINE("0,0 200,0 200,200", ""), "170,0 200,40", ""), "0,0 170,0|200,40 200,200",
     "170,0 200,40"},
    {LEVEL(LINE("0,0 200,0", "") LINE("200,0 200,200", ""), "170,0 200,0 200,30", ""),
     "0,0 170,0|200,30 200,200", "170,0 200,0 200,30"},
    {LEVEL(SOLID("0,0 200,0 200,200 190,200 190,10 0,10"), "160,5 200,5", ""),
     "200,12 200,200 190,200 190,12|160,10 0,10 0,0 160,0", "160,5 200,5"},
    /* Solid walls: down the middle, on a face, two that touch, and one side of a ring. */
    {LEVEL(SOLID("190,0 210,0 210,200 190,200"), DOOR, ""),
     "210,120 210,200 190,200 190,120|190,80 190,0 210,0 210,80", DOOR},
    {LEVEL(SOLID("200,0 200,200 230,200 230,0"), "197,80 197,120", ""),
     "200,120 200,200 230,200 230,120|230,80 230,0 200,0 200,80", DOOR},
    {LEVEL(SOLID("200,80 220,80 220,120 200,120") SOLID("220,0 240,0 240,120 220,120"), DOOR, ""),
     "220,80 220,0 240,0 240,80", DOOR},
    {LEVEL(SOLID("0,0 210,0 210,200 0,200 0,0 10,10 10,190 200,190 200,10 10,10"), DOOR, ""),
     "210,120 210,200 0,200 0,0 10,10 10,190 200,190 200,120|"
     "200,80 200,10 10,10 0,0 210,0 210,80",
     DOOR},
};

static char *walls_of(RondaDocument *document) {
    GString *text = g_string_new(NULL);
    RN_EACH (wall, ronda_document_get_level(document), RN_KIND_WALL)
        g_string_append_printf(text, "%s%s", text->len ? "|" : "",
                               stated(document, wall, RN_POINTS));
    return g_string_free(text, FALSE);
}

TEST_EACH(the_fix_cuts_just_the_doorway, RN_COUNT(cuts)) {
    g_autoptr(RondaDocument) document = document_of(cuts[_i].body);
    assert_codes(document, "door-on-wall");
    ck_assert_int_eq(edit_fix_certain(document, NULL, NULL), 1);
    g_autofree char *walls = walls_of(document);
    ck_assert_str_eq(walls, cuts[_i].walls);
    assert_stated(document, "d", RN_POINTS, cuts[_i].door);
    assert_codes(document, "");
    ck_assert_int_eq(undo_all(document), 1);
}

TEST(each_piece_is_a_wall_like_the_whole_and_one_wall_takes_two_doors) {
    g_autoptr(RondaDocument) document = document_of(
        "<walls><wall id='w' points='0,0 400,0' origin='o' height='9'><property name='stone'/>"
        "</wall></walls><doors><door id='a' points='50,0 90,0'/><door id='b' points='200,0 240,0'/>"
        "</doors>");
    ck_assert_int_eq(edit_fix_certain(document, NULL, NULL), 2);
    g_autofree char *walls = walls_of(document);
    ck_assert_str_eq(walls, "0,0 50,0|90,0 200,0|240,0 400,0");
    assert_codes(document, "");
    RN_EACH (wall, ronda_document_get_level(document), RN_KIND_WALL) {
        ck_assert(rn_number(wall, RN_WALL_HEIGHT) == 9 && wall->first_child);
        ck_assert_int_eq(rn_value(wall, RN_ORIGIN) != NULL, wall == named(document, "w"));
    }
}

TEST(a_tunnel_is_cut_only_when_asked_for) {
    g_autoptr(RondaDocument) document =
        document_of(LEVEL(SOLID("200,0 400,0 400,200 200,200"), DOOR, ""));
    ck_assert_int_eq(edit_fix_certain(document, NULL, NULL), 0);
    const RnReport *report = ronda_document_get_report(document);
    const RnProblem *problem = report->problems.items;
    ck_assert(edit_fix(document, problem, fixes_for(report, problem).items[0], NULL));
    g_autofree char *walls = walls_of(document);
    ck_assert_str_eq(walls, "400,120 400,200 200,200 200,120|200,80 200,0 400,0 400,80");
}

TEST(a_door_that_crosses_a_long_solid_wall_is_not_cut_unasked) {
    g_autoptr(RondaDocument) document =
        document_of(LEVEL(SOLID("0,93 400,93 400,107 0,107"), DOOR, ""));
    assert_codes(document, "door-on-wall");
    ck_assert_int_eq(edit_fix_certain(document, NULL, NULL), 0);
}

static bool blocks(RondaDocument *document, RondaVector from, RondaVector to) {
    return rn_walls_block(&ronda_document_get_report(document)->graph.scene->walls,
                          (RnWallFilter){0, RN_STOPS_FEET}, (RnSegment){from, to});
}

TEST(a_door_drawn_roughly_on_a_wall_at_any_angle_opens_it_there_alone) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 200; trial++) {
        RondaVector along = rn_direction(g_rand_double_range(dice, 0, 360));
        RondaVector across = {-along.y, along.x};
#define SPOT(x, y) rn_add(rn_scale(along, x), rn_scale(across, y))
        double thick = trial % 2 * g_rand_double_range(dice, 1, 30);
        RondaVector wall[] = {SPOT(-200, 0), SPOT(200, 0), SPOT(200, thick), SPOT(-200, thick)};
        double off = g_rand_double_range(dice, -3, thick + 3);
        RondaVector ends[] = {SPOT(-25, off + g_rand_double_range(dice, -3, 3)), SPOT(25, off)};
        g_autoptr(RondaDocument) document = document_of("");
        edit_add_shape(document, RN_KIND_WALL, wall, thick ? 4 : 2, thick);
        edit_fit_door(document, edit_add_shape(document, RN_KIND_DOOR, ends, 2, false));
        assert_codes(document, "");
        const RondaLevel *level = ronda_document_get_level(document);
        RondaVector post = rn_value(rn_level_first(level, RN_KIND_DOOR), RN_POINTS)->points[0];
        RondaVector jamb = rn_value(rn_level_first(level, RN_KIND_WALL), RN_POINTS)->points[1];
        require(thick || rn_same(post, jamb), "trial %d leaves a crack", trial);
        for (int x = -190; x < 200; x += 10)
            require(blocks(document, SPOT(x, -50), SPOT(x, 50)) == (abs(x) > 25), "trial %d at %d",
                    trial, x);
    }
}

static bool is_inside(const RondaVector *points, guint count, RondaVector point) {
    bool inside = false;
    for (guint i = 0; i < count; i++)
        inside ^= rn_segment_is_right_of((RnSegment){points[i], points[(i + 1) % count]}, point);
    return inside;
}

/* Skylines on a coarse grid, so that corners and edges often lie on the cutout's rim. */
TEST(a_polygon_loses_what_is_in_the_cutout_and_nothing_else) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    for (int trial = 0; trial < 2000; trial++) {
        RondaVector points[18];
        for (int x = 0; x < 9; x++) {
            points[trial % 2 ? x : 17 - x] = AT(x, g_rand_int_range(dice, 1, 5));
            points[trial % 2 ? 17 - x : x] = AT(x, g_rand_int_range(dice, -4, 1));
        }
        RondaVector least = {g_rand_int_range(dice, -1, 8), g_rand_int_range(dice, -5, 4)};
        RondaVector size = {g_rand_int_range(dice, 1, 5), g_rand_int_range(dice, 1, 9)};
        Cutout cutout = {.posts = {{0, 0}, {1, 0}}, .box = {least, rn_add(least, size)}};
        g_autoptr(GPtrArray) pieces = shape_without(points, 18, true, &cutout);
        for (int i = 0; pieces && i < 100; i++) {
            RondaVector point = {g_rand_double_range(dice, -1, 9),
                                 g_rand_double_range(dice, -5, 5)};
            int holders = 0;
            for (guint k = 0; k < pieces->len; k++) {
                const GArray *piece = pieces->pdata[k];
                holders += is_inside((RondaVector *)piece->data, piece->len, point);
            }
            require(holders == (is_inside(points, 18, point) && !rn_box_holds(cutout.box, point)),
                    "trial %d at %g,%g", trial, point.x, point.y);
        }
    }
}
