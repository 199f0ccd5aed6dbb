/* What tells enemies apart, which labels a crowd keeps, and the reach of a jump. */
#include "draw/badges.h"
#include "pixels.h"

#include <stdio.h>

#define POST(type)                                                                                 \
    "<enemy-types><enemy-type id='t' " type "/></enemy-types>"                                     \
    "<nodes><node id='s' x='100' y='150' next='s' spawn='true' enemy='t'/></nodes>"

static const Palette *const light = &light_palette;
static const Area spawn = {84, 134, 116, 166};

TEST(a_spawn_stays_orange_round_its_type_s_colour) {
    g_autoptr(Fixture) fixture = fixture_new(POST("colour='pink'"));
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    ck_assert_int_gt(count_colour(image, spawn, light->spawn), 60);
    ck_assert_int_gt(count_colour(image, spawn, 0xFFC24FA8), 40);
}

TEST(every_icon_and_colour_of_the_table_has_a_look_of_its_own) {
    for (int i = 0; i < HUE_COUNT; i++)
        ck_assert_str_eq(rn_attributes[RN_COLOUR].choices[i + 1], hues[i].name);
    g_autoptr(GPtrArray) images =
        g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
    g_autoptr(Fixture) fixture = fixture_new(POST(""));
    for (const char *const *icon = rn_attributes[RN_ICON].choices + 1; *icon; icon++) {
        rn_set_string(fixture->level, rn_level_first(fixture->level, RN_KIND_ENEMY_TYPE), RN_ICON,
                      *icon);
        cairo_surface_t *image = picture_image(&fixture->scene, 1);
        for (guint i = 0; i < images->len; i++)
            ck_assert_int_gt(image_difference(image, images->pdata[i]), 100);
        g_ptr_array_add(images, image);
    }
    ck_assert_int_eq(images->len, ICON_COUNT);
}

TEST(an_imported_type_gets_the_icon_that_its_name_suggests) {
    g_autoptr(RondaLevel) level = test_level("<enemy-types><enemy-type id='SecurityCamera'/>"
                                             "<enemy-type id='embosser'/></enemy-types>");
    const RondaElement *type = rn_level_first(level, RN_KIND_ENEMY_TYPE);
    ck_assert_str_eq(type_icon(level, type)->name, "camera");
    ck_assert_str_eq(type_icon(level, type->next)->name, "shield");
}

TEST(a_picture_takes_the_place_of_the_icon) {
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "face.png", NULL);
    write_plain_png(path, 300, 300, 0xFF00FF00);
    g_autoptr(Fixture) fixture = fixture_new(POST("picture='face.png'"));
    fixture->scene.path = path;
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    ck_assert(remove(path) == 0 && remove(folder) == 0);
    assert_pixel(image, 100, 150, 0xFF00FF00);
}

TEST(a_crowd_keeps_the_labels_of_the_selection_and_those_near_the_pointer) {
    g_autoptr(GString) body = g_string_new("<nodes>");
    for (int i = 0; i < 48; i++)
        g_string_append_printf(body,
                               "<node id='sentry%d' x='%d' y='%d' next='sentry%d' spawn='1'/>", i,
                               25 + 50 * (i % 8), 40 + 48 * (i / 8), i);
    g_autoptr(Fixture) fixture = fixture_new(g_string_append(body, "</nodes>")->str);
    const Area first = {0, 0, 100, 75};
    const Area last = {300, 200, 400, 300};
    g_autoptr(cairo_surface_t) bare = picture_image(&fixture->scene, 1);
    ck_assert_int_eq(count_colour(bare, first, light->text) + count_colour(bare, last, light->text),
                     0);

    fixture->scene.overlay =
        &(Overlay){.box = RN_EMPTY_BOX, .pointing = true, .pointer = {360, 260}};
    g_autoptr(cairo_surface_t) pointed = picture_image(&fixture->scene, 1);
    ck_assert_int_eq(count_colour(pointed, first, light->text), 0);
    ck_assert_int_gt(count_colour(pointed, last, light->text), 10);

    fixture->scene.selection = &fixture->report.graph.nodes[0].element;
    fixture->scene.selection_count = 1;
    g_autoptr(cairo_surface_t) selected = picture_image(&fixture->scene, 1);
    ck_assert_int_gt(count_colour(selected, first, light->text), 10);
}

TEST(an_impossible_jump_shows_its_reach) {
    g_autoptr(Fixture) fixture = fixture_new(
        "<walls><wall points='0,208 60,208'/><wall points='300,208 400,208'/></walls><nodes>"
        "<node id='a' x='50' y='200' next='b' spawn='true'/><node id='b' x='320' y='200' next='b'/>"
        "</nodes>");
    rn_set_string(fixture->level, fixture->level->root, RN_VIEW, "side");
    rn_check(&fixture->report, fixture->level);
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    ck_assert_int_gt(colour_difference(pixel_at(image, 170, 145), light->floor), 8);
    assert_pixel(image, 186, 145, light->floor);
}

TEST(an_areas_name_lies_inside_its_outline) {
    g_autoptr(Fixture) fixture =
        fixture_new("<areas><area id='wedge' points='380,20 380,280 20,280'/></areas>");
    g_autoptr(cairo_surface_t) named = picture_image(&fixture->scene, 1);
    fixture->scene.hide_labels = true;
    g_autoptr(cairo_surface_t) bare = picture_image(&fixture->scene, 1);
    int ink = 0;
    for (int y = 0; y < 300; y++) {
        for (int x = 0; x < 400; x++) {
            bool inked = pixel_at(named, x, y) != pixel_at(bare, x, y);
            ink += inked;
            ck_assert(!inked || (x < 380 && y < 280 && (x - 20) * 260 > (280 - y) * 360));
        }
    }
    ck_assert_int_gt(ink, 50);
}

TEST(a_large_enemy_covers_none_of_its_spawns_label) {
    g_autoptr(Fixture) fixture =
        fixture_new("<nodes><node id='giant' x='200' y='150' next='giant' spawn='1' radius='50' "
                    "sight-range='0'/></nodes>");
    fixture_play_to(fixture, 1);
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    ck_assert_int_gt(count_colour(image, (Area){170, 70, 230, 92}, light->text), 10);
}
