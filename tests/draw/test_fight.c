/* Fights, as the editor paints them in play. */
#include "pixels.h"
#include "play/chronicle.h"

TEST(a_wind_up_is_a_ring_that_closes) {
    g_autoptr(Fixture) fixture =
        fixture_new("<nodes><node id='a' x='200' y='150' next='a' spawn='true' wind-up='1' "
                    "attack-range='99'/></nodes>");
    const Area left = {182, 140, 189, 160};
    fixture_play_to(fixture, 0);
    g_autoptr(GArray) flashes = g_array_new(FALSE, FALSE, sizeof(Flash));
    Chronicle chronicle = {.flashes = flashes};
    fixture->scene.chronicle = &chronicle;
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p1", .position = {280, 150}};
    ck_assert(ronda_world_tell(fixture->world, &move, NULL));
    for (int i = 0; i < 2; i++) {
        while (ronda_world_tick(fixture->world) < (i ? 58 : 20))
            ronda_world_step(fixture->world);
        g_autoptr(cairo_surface_t) image = picture_image(&fixture->scene, 1);
        ck_assert_int_eq(count_colour(image, left, fixture->scene.palette->error) > 0, i);
    }
}
