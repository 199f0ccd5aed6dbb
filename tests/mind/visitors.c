/* Players, obstacles and signals that come and go for ever, each under a new name. */
#include "mind/play.h"

#include <malloc.h>

static void tell(const Play *play, RondaInputType type, const char *stem, int number,
                 double radius) {
    g_autofree char *name = g_strdup_printf("%s%d", stem, number);
    RondaInput input = {sizeof input, type, name, .position = {0, 900}, .radius = radius};
    RondaError error;
    if (!ronda_world_tell(play->world, &input, &error))
        ck_abort_msg("%s: %s", name, error.message);
}

/* Each stays for three ticks. */
static void host(const Play *play, int first, int last) {
    for (int i = first; i < last; i++) {
        tell(play, RONDA_INPUT_MOVE, "player", i, 0);
        tell(play, RONDA_INPUT_OBSTACLE, "crate", i, 5);
        tell(play, RONDA_INPUT_SIGNAL, "signal", i, 0);
        if (i >= 100003) {
            tell(play, RONDA_INPUT_LEAVE, "player", i - 3, 0);
            tell(play, RONDA_INPUT_OBSTACLE, "crate", i - 3, 0);
        }
        ronda_world_step(play->world);
    }
}

TEST(neither_a_world_nor_its_snapshot_grows_with_those_who_have_gone) {
    g_autoptr(Play) play = play_new(SENTRY(""), "");
    host(play, 100000, 100100);
    size_t saved = ronda_world_save(play->world, NULL, 0);
    host(play, 100100, 112000);
    size_t held = mallinfo2().uordblks;
    host(play, 112000, 160000);
    ck_assert_uint_le(ronda_world_save(play->world, NULL, 0), saved + 16);
    ck_assert_uint_le(mallinfo2().uordblks, held + 512 * 1024);
    ck_assert(!ronda_world_player(play->world, 4, &(RondaPlayer){sizeof(RondaPlayer)}));
}

static const Story stories[] = {
    {"a newcomer does not inherit a fight", SENTRY(ROOTED),
     "0 move p1 50 0; 1 pause g; 2 leave p1; 3 move p2 -90 0; 4 resume g", 4, "target state",
     "0 g chase noticed, 0 g target p1, 3 g target, 4 g return target-gone"},
    {"nor is it blamed for a shot in the air", SENTRY(ROOTED "facing='90' sight-range='60'"),
     "0 move p1 100 0; 0 shoot p1 0 0 1; 1 leave p1; 2 move p2 0 -500", 40, "target", ""},
    {"an input for one who has lost its place is no mistake, and misses the newcomer", SENTRY(""),
     "0 move p1 0 900; 1 leave p1; 2 move p2 0 900; 3 damage p1 - 5; 3 shoot p1 0 0 1; 3 leave p1; "
     "4 damage p2 - 7",
     5, "hurt", "4 hurt p2 7"},
    {"one who comes back is not taken for the one in its old place", SENTRY(""),
     "0 move p1 0 900; 1 leave p1; 2 move p2 0 900; 3 move p1 50 0", 3, "target", "3 g target p1"},
    {"a place is not given away while an input waits for it", SENTRY(""),
     "0 move p1 0 900; 1 leave p1; 2 move p1 50 0; 2 move p2 0 900", 2, "target", "2 g target p1"},
};

TEST_STORIES(a_place_passes_to_a_newcomer_and_nothing_else_does, stories)

TEST(an_obstacle_that_has_lost_its_place_does_not_lift_the_next) {
    g_autoptr(Play) play = play_new(SENTRY(""), "0 obstacle a 0 500 9; 0 obstacle z 0 900 9; "
                                                "1 obstacle a 0 0 0; 2 obstacle b 200 200 10; "
                                                "3 obstacle a 0 0 0");
    play_until(play, 3);
    RondaVector end =
        ronda_world_slide(play->world, NULL, (RondaVector){150, 200}, (RondaVector){200, 200}, 8);
    assert_at(end, 182, 200);
}
