/* Taking a changed map into a level that has been worked on. */
#include "edit/refresh.h"
#include "import/helpers.h"

#define CRATE(id, x) "<object id='" id "' name='box" id "' x='" x "' width='10' height='10'/>"
#define WALLS(body) TMX(OBJECTS("Walls", body))
#define ROW(cells) TMX(TILES("Walls", cells ",0,0,0,0,0,0,0,0"))

static Import *refresh(const RondaLevel *level, const char *map) {
    write_quoted("map", map);
    g_autoptr(GError) error = NULL;
    Import *import =
        import_refresh(level, &(ImportRequest){.level_path = "out.ronda"}, NULL, &error);
    ck_assert_msg(import, "%s", error ? error->message : "");
    return import;
}

static RondaElement *wall(const Import *import, const char *id) {
    return rn_level_find(import->level, RN_KIND_WALL, id);
}

static void move_down(RondaLevel *level, RondaElement *element) {
    RnValue shape = *rn_value(element, RN_POINTS);
    g_autofree RondaVector *points = g_memdup2(shape.points, shape.count * sizeof *points);
    for (int i = 0; i < shape.count; i++)
        points[i].y += 20;
    rn_points_value(level, RN_POINTS, points, shape.count, &shape);
    rn_set(level, element, shape);
}

TEST(an_unchanged_map_changes_nothing) {
    const char *map = TMX(TILES("Walls", "1,1,1,0,1,0,1,0,1,1,1,0")
                              OBJECTS("Walls", CRATE("1", "30") CRATE("1", "30")));
    g_autoptr(Import) first = import_text(map);
    move_down(first->level, wall(first, "box1"));
    g_autofree char *before = test_level_text(first->level);
    g_autoptr(Import) second = refresh(first->level, map);
    ck_assert_str_eq(text_of(second->level), before);
}

TEST_EACH(a_refresh_that_would_take_the_level_past_a_limit_is_refused, 2) {
    g_autoptr(RondaLevel) level = test_level("<nodes><node id='a' x='0' y='0' spawn='1'/></nodes>");
    rn_set(level, rn_level_first(level, RN_KIND_NODE),
           rn_number_value(RN_ENEMY_COUNT, 1999999 + _i));
    write_quoted("map", TMX(OBJECTS("Guards", POINT("id='1' class='Guard'", ""))));
    ImportRequest request = {"map", "out.ronda", .with_patrols = TRUE};
    g_autoptr(GError) error = NULL;
    g_autoptr(Import) import = import_refresh(level, &request, NULL, &error);
    ck_assert_int_eq(!import, _i);
    ck_assert_pstr_eq(error ? error->message : NULL,
                      _i ? "map: the level is over the limit of 2,000,000 enemies" : NULL);
}

TEST(untouched_walls_follow_the_map) {
    g_autoptr(Import) first = import_text(WALLS(CRATE("1", "0") CRATE("2", "10")));
    g_autoptr(Import) second = refresh(first->level, WALLS(CRATE("1", "20") CRATE("3", "30")));
    ck_assert_str_eq(floor_plan(second->level), "..## .... ....");
    assert_contains(notes_of(second), "Walls added: 1. Changed: 1. Removed: 1.");
}

TEST(changed_deleted_and_copied_walls_stay_so_through_many_refreshes) {
    g_autoptr(Import) import =
        import_text(WALLS(CRATE("1", "0") CRATE("2", "10") CRATE("3", "20")));
    move_down(import->level, wall(import, "box1"));
    rn_element_detach(wall(import, "box2"));
    RondaElement *copy = rn_element_copy(import->level, wall(import, "box3"));
    rn_element_attach(copy, wall(import, "box3")->parent, NULL);
    rn_set_string(import->level, copy, RN_ID, "mine");
    move_down(import->level, copy);
    for (int i = 0; i < 2; i++) {
        g_autoptr(Import) last = import;
        import = refresh(last->level, WALLS(CRATE("1", "1") CRATE("2", "11") CRATE("3", "30")));
        ck_assert_str_eq(floor_plan(import->level), "...# .... #.#.");
        ck_assert_int_eq(strstr(notes_of(import), "“box1” has changed both") != NULL, i == 0);
    }
}

TEST(a_renamed_wall_with_a_new_property_still_moves_with_the_map) {
    g_autoptr(Import) first = import_text(WALLS(CRATE("1", "0")));
    rn_set(first->level, wall(first, "box1"), rn_number_value(RN_Z, 5));
    rn_set_string(first->level, wall(first, "box1"), RN_ID, "gate");
    g_autoptr(Import) second = refresh(first->level, WALLS(CRATE("1", "10")));
    ck_assert_str_eq(floor_plan(second->level), ".#.. .... ....");
    ck_assert_double_eq(rn_number(wall(second, "gate"), RN_Z), 5);
}

TEST(tiles_added_to_a_changed_outline_come_in_around_it) {
    g_autoptr(Import) first = import_text(ROW("1,1,0,0"));
    move_down(first->level, wall(first, "w1"));
    g_autoptr(Import) second = refresh(first->level, ROW("1,1,1,0"));
    ck_assert_str_eq(floor_plan(second->level), "..#. .... ##..");
    g_autoptr(Import) third = refresh(second->level, ROW("1,1,1,1"));
    ck_assert_str_eq(floor_plan(third->level), "..## .... ##..");
    ck_assert_int_eq(count_of(third->level, RN_KIND_WALL), 2);
}

/* As when rounding has left a thin part no width. */
TEST(a_remembered_outline_may_have_a_spike) {
    g_autoptr(Import) first = import_text(ROW("1,0,0,0"));
    move_down(first->level, wall(first, "w1"));
    const RondaVector spiked[] = {{0, 0}, {10, 0}, {10, 10}, {14, 14}, {10, 10}, {0, 10}};
    RnValue shape;
    rn_points_value(first->level, RN_IMPORTED_SHAPE, spiked, RN_COUNT(spiked), &shape);
    rn_set(first->level, rn_level_first(first->level, RN_KIND_SOURCE)->first_child, shape);
    g_autoptr(Import) second = refresh(first->level, ROW("1,1,0,0"));
    ck_assert_str_eq(floor_plan(second->level), ".#.. .... #...");
}

TEST(patrols_stay_and_selectors_are_repeated) {
    g_autoptr(Import) first = import_text(
        TMX(OBJECTS("Rocks", CRATE("1", "0")) OBJECTS("o", "<object class='Guard' x='7' y='25'/>")),
        .walls = "layer:Rocks");
    g_autoptr(Import) second = refresh(
        first->level, TMX(OBJECTS("Rocks", CRATE("1", "10")) OBJECTS("Walls", CRATE("2", "20"))));
    ck_assert_str_eq(floor_plan(second->level), ".#.. .... ....");
    ck_assert_str_eq(walks_of(second->level), "7,25 >0");
}

TEST(a_change_to_any_source_is_noticed) {
    write_quoted("set.tsx", "<tileset/>");
    g_autoptr(Import) import = import_text(TMX("<tileset source='set.tsx'/>"));
    g_auto(GStrv) sources = import_sources(import->level, "out.ronda");
    ck_assert(!import_sources_changed(sources));
    write_quoted("set.tsx", "<tileset name='new'/>");
    ck_assert(import_sources_changed(sources));
}

static const char *const versions[] = {TMX(""), WALLS(CRATE("1", "0") CRATE("2", "10")),
                                       WALLS(CRATE("1", "20") CRATE("3", "50")), ROW("1,0,1,1")};

TEST_EACH(in_a_document_a_refresh_is_one_step, 12) {
    g_autoptr(Import) first = import_text(versions[_i % 4]);
    g_autoptr(RondaDocument) document = ronda_document_new(g_steal_pointer(&first->level));
    RondaLevel *level = ronda_document_get_level(document);
    RondaElement *node = ronda_document_add(document, RN_KIND_NODE, NULL, NULL);
    g_autofree char *before = test_level_text(level);
    g_autoptr(Import) second = refresh(level, versions[(_i % 4 + 1 + _i / 4) % 4]);

    ck_assert(edit_refresh(document, second->level));
    g_autofree char *after = test_level_text(level);
    ck_assert_str_eq(after, text_of(second->level));
    ck_assert(ronda_document_holds(document, node));
    ronda_document_undo(document);
    ck_assert_str_eq(text_of(level), before);
}

static char *random_map(GRand *dice) {
    GString *map = g_string_new(
        TMX(TILES("Walls", "CELLS") TILES("Collision", "CELLS") OBJECTS("Walls", "BOXES")));
    for (int layer = 0; layer < 2; layer++) {
        char cells[] = "0,0,0,0,0,0,0,0,0,0,0,0";
        for (size_t i = 0; i < sizeof cells; i += 2)
            cells[i] = g_rand_int_range(dice, 0, 3 + 3 * layer) ? '0' : '1';
        g_string_replace(map, "CELLS", cells, 1);
    }
    for (int i = g_rand_int_range(dice, 0, 4); i > 0; i--) {
        g_autofree char *box =
            g_strdup_printf(CRATE("%d", "%d") "BOXES", i, i, 10 * g_rand_int_range(dice, 0, 3));
        g_string_replace(map, "BOXES", box, 1);
    }
    g_string_replace(map, "BOXES", "", 1);
    return g_string_free(map, FALSE);
}

static void edit_walls(RondaLevel *level, GRand *dice) {
    for (RondaElement *each = rn_level_first(level, RN_KIND_WALL), *next; each; each = next) {
        next = rn_element_next(each);
        int choice = g_rand_int_range(dice, 0, 10);
        if (choice == 0)
            rn_element_detach(each);
        else if (choice == 1)
            move_down(level, each);
        else if (choice == 2)
            rn_set(level, each, rn_number_value(RN_Z, 5));
        else if (choice == 3)
            rn_element_attach(rn_element_copy(level, each), each->parent, each);
    }
}

TEST_EACH(a_second_refresh_changes_nothing, 20) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autofree char *first_map = random_map(dice);
    g_autoptr(Import) import = import_text(first_map);
    for (int round = 0; round < 8; round++) {
        g_autoptr(Import) last = import;
        g_autofree char *map = random_map(dice);
        edit_walls(last->level, dice);
        g_autoptr(Import) once = refresh(last->level, map);
        g_autofree char *before = test_level_text(once->level);
        import = refresh(once->level, map);
        require(g_str_equal(text_of(import->level), before), "%s\nbecame\n%s", before,
                text_of(import->level));
    }
}

TEST(a_refresh_that_changes_nothing_is_no_step) {
    g_autoptr(Import) first = import_text(versions[1]);
    g_autoptr(RondaDocument) document = ronda_document_new(g_steal_pointer(&first->level));
    g_autoptr(Import) second = refresh(ronda_document_get_level(document), versions[1]);
    ck_assert(edit_refresh(document, second->level));
    ck_assert(!ronda_document_is_modified(document));
}

#define FITTINGS(x)                                                                                \
    TMX(OBJECTS("Doors", CRATE("1", x)) OBJECTS("Water", CRATE("2", x))                            \
            TILESET("<tile id='0' type='ladder'/>") TILES("a", "0,0,0,1,0,0,0,1,0,0,0,1"))

/* The second level is as a release made it that had no records of doors and areas. */
TEST_EACH(doors_ladders_and_water_follow_the_map, 2) {
    g_autoptr(Import) first = import_text(FITTINGS("0"));
    RondaElement *source = rn_level_first(first->level, RN_KIND_SOURCE);
    while (_i && source->first_child)
        rn_element_detach(source->first_child);
    g_autoptr(Import) same = refresh(first->level, FITTINGS("0"));
    g_autoptr(Import) moved = refresh(same->level, FITTINGS("10"));
    g_autoptr(Import) fresh = import_text(FITTINGS("10"));
    g_autofree char *expected = test_level_text(fresh->level);
    ck_assert_int_eq(count_of(moved->level, RN_KIND_AREA), 2);
    ck_assert_str_eq(text_of(moved->level), expected);
}

#define PATROL(id, y)                                                                              \
    "<object id='" id "' class='Guard' y='" y "'><polyline points='0,0 9,0'/></object>"
#define PATROLS(body) TMX(OBJECTS("o", body))

static Import *take_patrols(const RondaLevel *level) {
    return import_refresh(level, &(ImportRequest){.level_path = "out.ronda", .with_patrols = TRUE},
                          NULL, NULL);
}

TEST(changed_patrols_are_offered_until_they_are_taken_and_edited_ones_stay) {
    g_autoptr(Import) first =
        import_text(PATROLS(PATROL("1", "1") PATROL("2", "2") PATROL("3", "3") PATROL("4", "4")));
    rn_set(first->level, rn_level_find(first->level, RN_KIND_NODE, "Guard-3.2"),
           rn_number_value(RN_WAIT, 5));
    const char *map =
        PATROLS(PATROL("9", "9") PATROL("2", "20") PATROL("3", "30") PATROL("4", "4"));
    g_autoptr(Import) offer = refresh(first->level, map);
    g_autoptr(Import) again = refresh(offer->level, map);
    assert_contains(notes_of(again), "New: 1. Changed: 2. Gone: 1. --patrols");
    ck_assert_str_eq(walks_of(again->level), "0,1 9,1 >0; 0,2 9,2 >0; 0,3 9,3 >0; 0,4 9,4 >0");

    g_autoptr(Import) taken = take_patrols(again->level);
    ck_assert_str_eq(walks_of(taken->level), "0,3 9,3 >0; 0,4 9,4 >0; 0,20 9,20 >0; 0,9 9,9 >0");
    assert_contains(notes_of(taken), "the route of “Guard-3” has changed both");
    ck_assert_double_eq(rn_number(rn_level_find(taken->level, RN_KIND_NODE, "Guard-2"), RN_Y), 20);
    g_autofree char *before = test_level_text(taken->level);
    g_autoptr(Import) last = refresh(taken->level, map);
    ck_assert_int_eq(last->offered_patrols, 0);
    ck_assert_str_eq(text_of(last->level), before);
}

TEST(taking_patrols_is_one_step_in_a_document) {
    g_autoptr(Import) first = import_text(PATROLS(PATROL("1", "1")));
    g_autoptr(RondaDocument) document = ronda_document_new(g_steal_pointer(&first->level));
    RondaLevel *level = ronda_document_get_level(document);
    write_quoted("map", PATROLS(PATROL("1", "5") "<object id='2' class='Boss' y='90'/>"));
    g_autoptr(Import) taken = take_patrols(level);
    ck_assert(edit_refresh(document, taken->level));
    ck_assert_str_eq(walks_of(level), "0,5 9,5 >0; 0,90 >0");
    ck_assert(rn_level_find(level, RN_KIND_ENEMY_TYPE, "Boss"));
    ronda_document_undo(document);
    ck_assert_str_eq(walks_of(level), "0,1 9,1 >0");
}
