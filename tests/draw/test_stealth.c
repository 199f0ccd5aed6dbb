/* Light, shadows and signals, as they are painted. */
#include "draw/cache.h"
#include "pixels.h"
#include "scene/light.h"

#define NIGHT(body) "<level version='1' light='0.2'>" body "</level>"
#define LIT_ROOM(wall)                                                                             \
    NIGHT("<walls><wall points='250,120 250,180' " wall "/></walls>"                               \
          "<doors><door id='d' points='150,120 150,180' open-on='s'/></doors>"                     \
          "<areas><area id='lit' points='10,10 60,10 60,60 10,60' light='0.8'/></areas>"           \
          "<lamp x='200' y='150' radius='140' douse-on='off'/>")

static int brightness_at(cairo_surface_t *image, int x, int y) {
    return (int)(pixel_at(image, x, y) >> 8 & 0xFF);
}

static void send(Fixture *fixture, const char *signal) {
    RondaInput input = {sizeof input, RONDA_INPUT_SIGNAL, signal};
    ck_assert(ronda_world_tell(fixture->world, &input, NULL));
    ronda_world_step(fixture->world);
}

/* Of any two spots clear of the ink, the one with more light is the brighter. */
TEST_EACH(the_floor_is_as_bright_as_the_runtime_says, 4) {
    g_autoptr(Fixture) fixture = fixture_new(_i / 2 ? LIT_ROOM("height='40'") : LIT_ROOM(""));
    fixture->scene.palette = _i % 2 ? &dark_palette : &light_palette;
    fixture->scene.hide_labels = fixture->scene.hide_signals = true;
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    const RnOverlay overlay = {fixture->report.graph.scene};
    const RondaVector spots[] = {{35, 35},   {200, 100}, {200, 260}, {262, 150},
                                 {305, 150}, {120, 150}, {380, 20},  {290, 60}};
    for (int i = 0; i < RN_COUNT(spots); i++)
        for (int k = 0; k < RN_COUNT(spots); k++)
            if (rn_light_at(&overlay, (RnPlace){spots[i]}, 16) >
                rn_light_at(&overlay, (RnPlace){spots[k]}, 16) + 0.15)
                ck_assert_msg(brightness_at(image, spots[i].x, spots[i].y) >
                                  brightness_at(image, spots[k].x, spots[k].y),
                              "spot %d is no brighter than %d", i, k);
    ck_assert_int_eq(pixel_at(image, 262, 150), pixel_at(image, 380, 20));
    ck_assert_int_eq(pixel_at(image, 305, 150) == pixel_at(image, 380, 20), _i < 2);
}

TEST(the_kept_picture_follows_doors_lamps_walls_and_panning) {
    g_autoptr(Fixture) fixture = fixture_new(LIT_ROOM(""));
    g_autoptr(Cache) cache = cache_new();
    g_autoptr(cairo_surface_t) before = cache_paint(cache, &fixture->scene, 1);
    RondaElement *wall = rn_level_first(fixture->level, RN_KIND_WALL);
    rn_set(fixture->level, wall, rn_number_value(RN_BLOCKS_SIGHT, false));
    rn_check(&fixture->report, fixture->level);
    cache_edited(cache);
    for (int step = 0; step < 4; step++) {
        if (step == 1) {
            fixture_play_to(fixture, 0);
            send(fixture, "s");
        }
        fixture->scene.viewport.origin.x += step == 2 ? 37 : 0;
        if (step == 3)
            send(fixture, "off");
        g_autoptr(cairo_surface_t) kept = cache_paint(cache, &fixture->scene, 1);
        g_autoptr(cairo_surface_t) fresh = picture_image(&fixture->scene, 1);
        ck_assert_msg(image_difference(kept, fresh) <= 3, "step %d", step);
        ck_assert_int_gt(image_difference(kept, before), 20);
        cairo_surface_destroy(before);
        before = g_steal_pointer(&kept);
    }
}

TEST(in_the_dark_a_cone_is_strong_only_where_one_would_be_seen) {
    const char *const level = "<level version='1' light='0.25'><nodes><node id='a' x='40' y='150' "
                              "next='a' spawn='true' sight-range='320' sight-angle='40'/></nodes>"
                              "<lamp x='280' y='175' radius='40'/></level>";
    g_autoptr(Fixture) fixture = fixture_new(level);
    g_autoptr(cairo_surface_t) bare = picture_image(&fixture->scene, 1);
    fixture_play_to(fixture, 0);
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    int tints[3];
    for (int i = 0; i < 3; i++)
        tints[i] = colour_difference(pixel_at(image, 100 + 90 * i, 152),
                                     pixel_at(bare, 100 + 90 * i, 152));
    ck_assert_int_gt(tints[1], 0);
    ck_assert_int_gt(tints[0], 3 * tints[1]);
    ck_assert_int_gt(tints[2], 3 * tints[1]);
}

TEST_EACH(a_line_joins_a_key_to_the_door_that_hears_it, 2) {
    g_autofree char *level =
        g_strdup_printf("<doors><door id='d' points='350,100 350,200' open-on='%s'/></doors>"
                        "<goals><goal x='50' y='150' on-reach='s'/></goals>",
                        _i ? "s" : "other");
    g_autoptr(Fixture) fixture = fixture_new(level);
    g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
    const Area between = {180, 100, 220, 200};
    ck_assert_int_eq(count_colour(image, between, fixture->scene.palette->floor) < 4000, _i);
}
