/* Playing a document. */
#include "play/playback.h"

#include "document/fixture.h"

static double guard_x(RondaPlayback *playback) {
    return ronda_world_enemies(ronda_playback_get_world(playback))->positions[0].x;
}

static const int frame_rates[] = {1, 24, 60, 144};

TEST_EACH(it_runs_sixty_ticks_a_second_at_any_frame_rate, RN_COUNT(frame_rates)) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    guint64 revision = ronda_document_get_revision(document);
    ronda_playback_set_playing(playback, TRUE);
    for (gint64 frame = 0; frame <= 5 * (gint64)frame_rates[_i]; frame++) {
        ronda_playback_advance(playback, 777 + frame * G_USEC_PER_SEC / frame_rates[_i]);
        ronda_playback_get_world(playback);
    }
    ck_assert_int_eq(ronda_playback_get_tick(playback), 300);
    ck_assert_double_eq(guard_x(playback), 60);
    ck_assert_uint_eq(ronda_document_get_revision(document), revision);
}

TEST(time_spent_paused_does_not_count_and_speed_does) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    ronda_playback_set_playing(playback, TRUE);
    ronda_playback_advance(playback, 1000000);
    ronda_playback_set_playing(playback, FALSE);
    ronda_playback_advance(playback, 5000000);
    g_object_set(playback, "speed", 0.5, "playing", TRUE, NULL);
    ronda_playback_advance(playback, 9000000);
    ronda_playback_advance(playback, 10000000);
    ck_assert_int_eq(ronda_playback_get_tick(playback), 30);
}

TEST(an_edit_applies_at_the_same_tick) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    ronda_playback_seek(playback, 90);
    ck_assert_double_eq(guard_x(playback), 90);
    ronda_document_set_number(document, node_named(document, "a"), RN_WAIT, 1);
    ck_assert_double_eq(guard_x(playback), 30);
}

TEST(stepping_pauses_and_stops_at_the_start) {
    g_autoptr(RondaDocument) document = document_with(PATROL);
    g_autoptr(RondaPlayback) playback = ronda_playback_new(document);
    ronda_playback_set_playing(playback, TRUE);
    ronda_playback_step(playback, 2);
    ck_assert(!ronda_playback_is_playing(playback) && ronda_playback_is_active(playback));
    ck_assert_double_eq(guard_x(playback), 2);
    ronda_playback_step(playback, -1);
    ck_assert_double_eq(guard_x(playback), 1);
    ronda_playback_step(playback, -5);
    ck_assert_double_eq(guard_x(playback), 0);
    ck_assert(!ronda_playback_is_active(playback));
}
