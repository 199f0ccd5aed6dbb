/* What a level looks like, pixel by pixel. */
#include "pixels.h"

#define LOOP                                                                                       \
    "<nodes><node id='gate' x='40' y='100' next='a' spawn='true'/>"                                \
    "<node id='a' x='160' y='100' next='b' wait='2'/>"                                             \
    "<node id='b' x='280' y='100' next='c'/><node id='c' x='280' y='220' next='a'/></nodes>"
#define SENTRY "<nodes><node id='s' x='100' y='150' next='s' spawn='true' facing='0'/></nodes>"
#define WHOLE ((Area){0, 0, 400, 300})

static const Palette *const light = &light_palette;

static cairo_surface_t *image_of(const char *body) {
    g_autoptr(Fixture) fixture = fixture_new(body);
    return picture_image(&fixture->scene, 1);
}

static int ink_in(cairo_surface_t *image, Area area) {
    int all = (area.right - area.left) * (area.bottom - area.top);
    return all - count_colour(image, area, light->floor);
}

TEST_EACH(spawns_are_orange_diamonds_and_other_nodes_yellow_discs, 2) {
    g_autoptr(Fixture) fixture = fixture_new(LOOP);
    const Palette *palette = fixture->scene.palette = _i ? &dark_palette : light;
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    assert_pixel(image, 40, 100, 0xFFFF8419);
    assert_pixel(image, 160, 100, 0xFFFFD83D);
    assert_pixel(image, 40, 106, palette->spawn);
    assert_pixel(image, 46, 106, palette->floor);
    assert_pixel(image, 160, 108, palette->floor);
}

TEST(a_dense_screen_gets_more_pixels_of_the_same_picture) {
    g_autoptr(Fixture) fixture = fixture_new(LOOP);
    g_autoptr(cairo_surface_t) plain = picture_image(&fixture->scene, 1);
    g_autoptr(cairo_surface_t) dense = picture_image(&fixture->scene, 2);
    assert_pixel(dense, 80, 200, light->spawn);
    /* Text that is set anew has a greater share of solid pixels than text that is stretched. */
    ck_assert_int_gt(count_colour(dense, (Area){0, 120, 160, 176}, light->text),
                     5 * count_colour(plain, (Area){0, 60, 80, 88}, light->text));
}

TEST(a_jump_is_drawn_as_its_arc) {
    g_autoptr(Fixture) fixture = fixture_new(
        "<walls><wall points='0,208 110,208'/><wall points='210,208 400,208'/></walls><nodes>"
        "<node id='a' x='100' y='200' next='b' spawn='true'/><node id='b' x='220' y='200' "
        "next='b'/>"
        "</nodes>");
    fixture->scene.hide_labels = true;
    const Area peak = {155, 168, 165, 173};
    g_autoptr(cairo_surface_t) top = picture_image(&fixture->scene, 1);
    ck_assert_int_eq(count_colour(top, peak, light->routes[0]), 0);
    rn_set_string(fixture->level, fixture->level->root, RN_VIEW, "side");
    rn_check(&fixture->report, fixture->level);
    g_autoptr(cairo_surface_t) side = picture_image(&fixture->scene, 1);
    ck_assert_int_ge(count_colour(side, peak, light->routes[0]), 8);
}

TEST(a_path_is_drawn_round_its_bends) {
    g_autoptr(cairo_surface_t) image =
        image_of("<walls><wall points='150,20 250,20 250,142 150,142'/></walls><nodes>"
                 "<node id='a' x='40' y='100' next='b' spawn='1' link='path'/>"
                 "<node id='b' x='360' y='100' next='c'/><node id='c' x='200' y='290' next='a'/>"
                 "</nodes>");
    ck_assert_int_eq(count_colour(image, (Area){160, 150, 240, 151}, light->routes[0]), 80);
    ck_assert_int_eq(ink_in(image, (Area){100, 95, 240, 105}), 0);
}

TEST(a_lead_in_is_dashed_and_its_cycle_solid) {
    g_autoptr(cairo_surface_t) image = image_of(LOOP);
    ck_assert_int_gt(count_colour(image, (Area){55, 100, 95, 101}, light->floor), 8);
    ck_assert_int_gt(count_colour(image, (Area){55, 100, 95, 101}, light->routes[0]), 8);
    ck_assert_int_eq(count_colour(image, (Area){175, 100, 265, 101}, light->routes[0]), 90);
}

TEST(an_arrowhead_narrows_toward_the_successor) {
    g_autoptr(cairo_surface_t) image = image_of(LOOP);
    ck_assert_int_gt(ink_in(image, (Area){223, 90, 226, 110}),
                     ink_in(image, (Area){229, 90, 232, 110}) + 6);
}

TEST(links_that_run_both_ways_lie_side_by_side) {
    /* There and back, with two nodes on the middle spot. */
    g_autoptr(cairo_surface_t) image = image_of(
        "<nodes><node id='a' x='40' y='100' next='b' spawn='1'/><node id='b' x='200' y='100' "
        "next='c'/><node id='c' x='360' y='100' next='d'/><node id='d' x='200' y='100' next='a'/>"
        "</nodes>");
    assert_pixel(image, 70, 96, light->routes[0]);
    assert_pixel(image, 70, 100, light->floor);
    assert_pixel(image, 70, 103, light->routes[0]);
}

TEST(a_label_has_the_wait_and_keeps_its_size_at_any_zoom) {
    g_autoptr(Fixture) fixture = fixture_new(LOOP);
    g_autoptr(cairo_surface_t) far = picture_image(&fixture->scene, 1);
    viewport_pin(&fixture->scene.viewport, (RondaVector){160, 100}, (RondaVector){160, 100}, 8);
    g_autoptr(cairo_surface_t) near = picture_image(&fixture->scene, 1);
    Area above_a = {120, 60, 200, 90};
    ck_assert_int_gt(ink_in(far, above_a), ink_in(far, (Area){240, 60, 320, 90}) + 20);
    ck_assert_int_eq(ink_in(near, above_a), ink_in(far, above_a));
}

TEST(labels_give_way_rather_than_pile_up) {
    g_autoptr(GString) text = g_string_new("<nodes>");
    for (int i = 0; i < 9; i++)
        g_string_append_printf(
            text, "<node id='node-%d' x='200' y='150' next='node-%d' spawn='1'/>", i, (i + 1) % 9);
    g_autoptr(cairo_surface_t) nine = image_of(g_string_append(text, "</nodes>")->str);
    g_autoptr(cairo_surface_t) two =
        image_of("<nodes><node id='node-0' x='200' y='150' next='node-1' spawn='1'/>"
                 "<node id='node-1' x='200' y='150' next='node-0' spawn='1'/></nodes>");
    Area above = {170, 110, 230, 138};
    ck_assert_int_gt(ink_in(two, above), 50);
    for (int y = above.top; y < above.bottom; y++)
        for (int x = above.left; x < above.right; x++)
            require(pixel_at(nine, x, y) == pixel_at(two, x, y), "another label at %d,%d", x, y);
}

TEST(a_stop_of_an_imported_route_is_labelled_with_its_number) {
    g_autoptr(cairo_surface_t) imported =
        image_of("<nodes><node id='a' x='40' y='100' next='cook.2' spawn='1'/>"
                 "<node id='cook.2' x='200' y='100' next='a'/></nodes>");
    g_autoptr(cairo_surface_t) drawn =
        image_of("<nodes><node id='a' x='40' y='100' next='2' spawn='1'/>"
                 "<node id='2' x='200' y='100' next='a'/></nodes>");
    Area above = {150, 60, 250, 92};
    ck_assert_int_gt(ink_in(drawn, above), 0);
    ck_assert_int_eq(ink_in(imported, above), ink_in(drawn, above));
}

TEST(an_id_is_never_read_as_markup) {
    g_autoptr(Lettering) lettering = lettering_new(1);
    ck_assert_double_gt(lettering_measure(lettering, FONT_NAME, "<b>ñ</b>").x,
                        4 * lettering_measure(lettering, FONT_NAME, "ñ").x);
    g_autofree char *endless = g_strnfill(1000000, 'm');
    ck_assert_double_le(lettering_measure(lettering, FONT_NAME, endless).x, 200);
    ck_assert_double_le(lettering_measure(lettering, FONT_NAME, endless).y, 20);
}

TEST(a_problem_is_marked_where_it_is_and_clears_once_mended) {
    g_autoptr(cairo_surface_t) blocked =
        image_of(LOOP "<walls><wall points='250,60 250,130'/></walls>");
    g_autoptr(cairo_surface_t) open = image_of("<nodes><node id='a' x='50' y='50' next='b' "
                                               "spawn='1'/><node id='b' x='300' y='200'/></nodes>");
    g_autoptr(cairo_surface_t) sound = image_of(LOOP);
    ck_assert_int_gt(count_colour(blocked, (Area){242, 92, 258, 108}, light->error), 60);
    ck_assert_int_gt(count_colour(open, (Area){275, 175, 325, 225}, light->error), 100);
    ck_assert_int_eq(count_colour(open, (Area){0, 0, 270, 300}, light->error), 0);
    ck_assert_int_eq(count_colour(sound, WHOLE, light->error), 0);
}

TEST(only_a_closed_wall_is_filled) {
    g_autoptr(cairo_surface_t) image =
        image_of("<walls><wall points='20,20 120,20 120,120' closed='true'/>"
                 "<wall points='220,20 320,20 320,120'/></walls>");
    assert_pixel(image, 100, 40, light->wall);
    assert_pixel(image, 300, 40, light->floor);
    assert_pixel(image, 320, 70, light->wall_edge);
    assert_pixel(image, 270, 70, light->floor);
}

TEST(the_ring_of_a_wait_empties) {
    g_autoptr(Fixture) fixture = fixture_new(LOOP);
    fixture->scene.hide_sight = fixture->scene.hide_labels = true;
    int ring[3];
    for (int i = 0; i < RN_COUNT(ring); i++) {
        fixture_play_to(fixture, 125 + 55 * i);
        g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
        ring[i] = count_colour(image, (Area){140, 80, 180, 120}, light->text);
        assert_pixel(image, 160, 106, light->routes[0]);
    }
    ck_assert_int_gt(ring[0], ring[1] + 20);
    ck_assert_int_gt(ring[1], ring[2] + 20);
}

TEST(a_cone_covers_what_the_enemy_sees) {
    g_autoptr(Fixture) fixture =
        fixture_new(SENTRY "<walls><wall points='170,100 180,135 200,120' closed='true'/>"
                           "<wall points='150,170 150,190' blocks-sight='false'/>"
                           "<wall points='200,160 215,190'/></walls>");
    g_autoptr(cairo_surface_t) before = picture_image(&fixture->scene, 1);
    fixture_play_to(fixture, 1);
    g_autoptr(cairo_surface_t) after = picture_image(&fixture->scene, 1);
    int compared[2] = {0};
    for (int y = 4; y < 300; y += 3) {
        for (int x = 135; x < 300; x += 3) {
            int seen = 0; /* Of nine points about the pixel, so as to pass over the edges. */
            for (int i = 0; i < 9; i++) {
                RondaVector way = {x - 101.5 + i % 3 * 2, y - 151.5 + (i - i % 3) * 2 / 3.0};
                RnSegment line = {{100, 150}, {100 + way.x, 150 + way.y}};
                seen += rn_length(way) <= 160 && fabs(way.y) <= way.x &&
                        !rn_walls_block(&fixture->report.graph.scene->walls,
                                        (RnWallFilter){0, RN_STOPS_EYES}, line);
            }
            if (seen % 9)
                continue;
            require((pixel_at(before, x, y) != pixel_at(after, x, y)) == (seen == 9), "at %d,%d", x,
                    y);
            compared[seen / 9]++;
        }
    }
    ck_assert_int_gt(MIN(compared[0], compared[1]), 500);
}

/* Whether the guard notices a player who comes into its world at a point. */
static bool is_noticed_at(RondaWorld *world, RondaVector point) {
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p", .position = point};
    ronda_world_seek(world, 0);
    ronda_world_tell(world, &move, NULL);
    ronda_world_step(world);
    return ronda_world_enemies(world)->states[0] != RONDA_STATE_PATROL;
}

TEST(a_flyers_cone_has_the_patches_that_it_sees_past_a_wall_a_roof_and_a_hill) {
    g_autoptr(Fixture) fixture = fixture_new(
        "<defaults moves='fly' altitude='50'/>" SENTRY
        "<walls><wall points='160,100 160,140' height='36'/>"
        "<wall points='150,150 170,150 170,165 150,165' closed='1' kind='roof' z='30' height='4'/>"
        "</walls><areas><area id='a' terrain='ground' z='40' points='140,175 160,180 "
        "140,200'/></areas>");
    fixture->scene.hide_sight = true;
    fixture_play_to(fixture, 1);
    g_autoptr(cairo_surface_t) without = picture_image(&fixture->scene, 1);
    fixture->scene.hide_sight = false;
    g_autoptr(cairo_surface_t) with = picture_image(&fixture->scene, 1);
    g_autoptr(RondaWorld) world = ronda_world_new(fixture->report.graph.level, NULL, NULL);
    int compared[2] = {0};
    for (int y = 30; y < 270; y += 4) {
        for (int x = 175; x < 270; x += 4) {
            int seen = 0; /* Of nine points about the pixel, so as to pass over the edges. */
            for (int i = 0; i < 9; i++)
                seen += is_noticed_at(
                    world, (RondaVector){x - 3.5 + i % 3 * 4, y - 3.5 + (i - i % 3) * 4 / 3.0});
            if (seen % 9)
                continue;
            require((pixel_at(without, x, y) != pixel_at(with, x, y)) == (seen == 9), "at %d,%d", x,
                    y);
            compared[seen / 9]++;
        }
    }
    ck_assert_int_gt(MIN(compared[0], compared[1]), 200);
}

TEST_EACH(a_door_cuts_a_cone_only_while_it_is_shut, 2) {
    g_autofree char *text = g_strdup_printf(
        SENTRY "<doors><door id='d' points='170,90 170,210' open='%d'/></doors>", _i);
    g_autoptr(Fixture) fixture = fixture_new(text);
    fixture_play_to(fixture, 1);
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    ck_assert_int_eq(pixel_at(image, 210, 150) != light->floor, _i);
}

static Showing by_id(const RondaElement *element, void *data G_GNUC_UNUSED) {
    char first = *rn_string(element, RN_ID);
    return first == 'a' ? SHOWING_FAINT : first == 'b' ? SHOWING_HIDDEN : SHOWING_FULL;
}

TEST(the_filter_fades_and_hides) {
    g_autoptr(Fixture) fixture = fixture_new(LOOP);
    fixture->scene.filter = by_id;
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    assert_pixel(image, 280, 220, light->node);
    assert_pixel(image, 160, 96, colour_mix(light->floor, light->node, 0.25));
    ck_assert_int_eq(ink_in(image, (Area){282, 60, 320, 180}), 0);
}

TEST(backdrops_have_a_place_a_scale_and_an_opacity) {
    write_plain_png("red.png", 400, 200, 0xFFFF0000);
    write_plain_png("blue.png", 10, 10, 0xFF0000FF);
    g_autoptr(cairo_surface_t) image =
        image_of("<backdrop image='red.png' x='10' y='10' scale='0.2'/>"
                 "<backdrop image='gone.png' x='0' y='0'/>"
                 "<backdrop image='blue.png' x='200' y='100' scale='5' opacity='0.5'/>");
    ck_assert_int_eq(count_colour(image, WHOLE, 0xFFFF0000), 80 * 40);
    assert_pixel(image, 10, 10, 0xFFFF0000);
    assert_pixel(image, 249, 149, colour_mix(light->floor, 0xFF0000FF, 0.5));
    assert_pixel(image, 250, 150, light->floor);
}

TEST(the_floor_shows_through_a_clear_backdrop) {
    g_autoptr(cairo_surface_t) clear = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 50, 50);
    cairo_surface_write_to_png(clear, "clear.png");
    g_autoptr(cairo_surface_t) image = image_of("<backdrop image='clear.png' x='0' y='0'/>");
    assert_pixel(image, 20, 20, light->floor);
}

/* Black, white, grey, and the very colours of a route and of a wall's edge; light and dark. */
static const Colour arts[] = {0xFF000000, 0xFFFFFFFF, 0xFF808080, 0xFF0F9394,
                              0xFF3CCFC4, 0xFF56617A, 0xFF8391AC};

static int strongest_mark(cairo_surface_t *image, Area area, Colour art) {
    int most = 0;
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            most = MAX(most, colour_difference(pixel_at(image, x, y), art));
    return most;
}

TEST_EACH(art_shows_through_walls_and_all_else_stands_out_from_it, 2 * RN_COUNT(arts)) {
    Colour art = arts[_i / 2];
    write_plain_png("art.png", 400, 300, art);
    g_autoptr(Fixture) fixture =
        fixture_new("<backdrop image='art.png' x='0' y='0'/>"
                    "<walls><wall points='300,20 380,20 380,80 300,80' closed='true'/></walls>"
                    "<areas><area id='hall' points='20,20 120,20 120,60 20,60'/></areas>"
                    "<nodes><node id='s' x='100' y='150' next='s' spawn='true' facing='0'/>"
                    "<node id='a' x='20' y='280' next='s'/></nodes>");
    fixture->scene.palette = _i % 2 ? &dark_palette : light;
    fixture_play_to(fixture, 0);
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    ck_assert_int_lt(colour_difference(pixel_at(image, 340, 50), art), 52);
    ck_assert_int_gt(strongest_mark(image, (Area){296, 50, 304, 51}, art), 60);   /* Its edge. */
    ck_assert_int_gt(strongest_mark(image, (Area){256, 150, 264, 151}, art), 60); /* The cone's. */
    ck_assert_int_gt(strongest_mark(image, (Area){30, 240, 50, 256}, art), 60);   /* The link. */
    ck_assert_int_lt(colour_difference(pixel_at(image, 24, 32), fixture->scene.palette->floor), 64);
}

static void paint_everywhere(const Scene *scene G_GNUC_UNUSED, Pen *pen, void *colour) {
    pen_box(pen, pen->area, *(Colour *)colour);
}

TEST_EACH(an_added_painter_goes_below_or_above_the_routes, 2) {
    g_autoptr(Fixture) fixture = fixture_new(LOOP);
    Colour green = 0xFF00FF00;
    const Painter *painter = &(Painter){_i, paint_everywhere, &green};
    fixture->scene.painters = &painter;
    fixture->scene.painter_count = 1;
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    assert_pixel(image, 5, 5, green);
    assert_pixel(image, 160, 100, _i == PAINT_BELOW_ROUTES ? light->node : green);
}

TEST(the_selection_and_a_blocked_pending_link_show) {
    g_autoptr(Fixture) fixture = fixture_new(LOOP);
    fixture->scene.selection = &fixture->report.graph.nodes[2].element;
    fixture->scene.selection_count = 1;
    OverlayLine line = {{{20, 280}, {200, 280}}, OVERLAY_BLOCKED};
    fixture->scene.overlay = &(Overlay){.lines = &line, .line_count = 1, .box = RN_EMPTY_BOX};
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    assert_pixel(image, 290, 100, light->selection);
    ck_assert_int_gt(count_colour(image, (Area){20, 275, 200, 285}, light->error), 100);
}

TEST_EACH(only_an_empty_level_says_how_to_begin, 2) {
    g_autoptr(Fixture) fixture = fixture_new(_i ? "<intruder x='-99' y='-99'/>" : "");
    fixture->scene.invites = true;
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    ck_assert_int_eq(ink_in(image, WHOLE) > 0, !_i);
}
