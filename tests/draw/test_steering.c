/* The debug views, as the editor paints them. */
#include "pixels.h"

#include <ronda/debug.h>

#define WALKER                                                                                     \
    "<nodes><node id='a' x='40' y='200' next='b' spawn='true' speed='120'/>"                       \
    "<node id='b' x='360' y='200' next='a'/></nodes>"

TEST(a_velocity_is_an_arrow_ahead_of_the_enemy_only_when_asked_for) {
    const Area ahead = {115, 190, 162, 210};
    const Colour colour = ronda_mark_colour(RONDA_MARK_VELOCITY) | 0xFF000000;
    g_autoptr(Fixture) fixture = fixture_new(WALKER);
    fixture_play_to(fixture, 30);
    g_autoptr(cairo_surface_t) plain = picture_image(&fixture->scene, 1);
    fixture->scene.views = RONDA_VIEW_VELOCITY;
    g_autoptr(cairo_surface_t) shown = picture_image(&fixture->scene, 1);
    ck_assert_int_eq(count_colour(plain, ahead, colour), 0);
    ck_assert_int_gt(count_colour(shown, ahead, colour), 0);
}
