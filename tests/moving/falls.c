/* Falling among obstacles, seen from the side. */
#include "moving/scenes.h"

/* It is put in the air, over whatever the script has dropped. */
#define DROPPED(walls)                                                                             \
    PLATFORMER(WALLS(BLOCK(0, 400, 960, 420, "") walls) SHUTTLE(100, 392, "", 150, 392, ""))
#define SHAFT BLOCK(440, 0, 470, 370, "") BLOCK(530, 0, 560, 370, "")

static const struct {
    const char *level;
    RondaVector discs[2];
    bool dead;
    bool plugged;
} falls[] = {
    {DROPPED(""), {{500, 380}}},
    {DROPPED(""), {{510, 250}}},
    {DROPPED(""), {{490, 250}}, .dead = true},
    {DROPPED(""), {{478, 380}, {522, 380}}},
    {DROPPED(""), {{505, 200}, {470, 330}}},
    {DROPPED(BLOCK(450, 0, 485, 300, "")), {{505, 250}}},
    {DROPPED(SHAFT), {{500, 250}}, .plugged = true},
};

TEST_EACH(one_who_falls_on_an_obstacle_hops_off_or_stays_until_it_is_lifted, RN_COUNT(falls)) {
    const RondaVector *discs = falls[_i].discs;
    int count = 1 + (discs[1].y > 0);
    g_autoptr(GString) script = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(script, "0 obstacle o%d %g %g 20; ", i, discs[i].x, discs[i].y);
    g_string_append_printf(script, "0 place g 500 100; 3 damage g - %d; 200 obstacle o0 0 0 0",
                           falls[_i].dead ? 100 : 0);
    g_autoptr(Play) play = scene_new(falls[_i].level, script->str);
    double lowest = 0;
    play_until(play, 0);
    for (int tick = 1; tick < 200; tick++) {
        watch_until(play, tick);
        RondaVector at = play_position(play, "g");
        lowest = rn_max(lowest, at.y);
        for (int i = 0; i < count; i++)
            require(rn_distance(at, discs[i]) > 27.99, "it is in one at %g,%g", at.x, at.y);
    }
    ck_assert_double_eq_tol(lowest, falls[_i].plugged ? 222 : 392, falls[_i].plugged ? 1.5 : 1e-6);
    if (!falls[_i].dead)
        play_until_state(play, RONDA_STATE_PATROL);
}
