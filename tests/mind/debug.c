/* The lines that the debug views give. */
#include "play.h"

#include <ronda/debug.h>

#define EVERY_VIEW (RONDA_VIEW_PATH | RONDA_VIEW_VELOCITY | RONDA_VIEW_FORCES | RONDA_VIEW_RAYS)

/* A block between "g" and the player whom it has sensed. */
#define BLOCK WALL("40,-30 60,-30 60,30 40,30", "closed='true' blocks-sight='false'")
#define CHASE "0 move p1 120 0"

static void keep(void *lines, const RondaLine *line) {
    g_array_append_vals(lines, line, 1);
}

static GArray *lines_of(const Play *play, uint32_t views) {
    GArray *lines = g_array_new(FALSE, FALSE, sizeof(RondaLine));
    ck_assert(ronda_enemy_draw(play->world, play_enemy(play, "g"), views, keep, lines));
    return lines;
}

static const RondaLine *first_marked(const GArray *lines, RondaMark mark) {
    for (guint i = 0; i < lines->len; i++)
        if (g_array_index(lines, RondaLine, i).mark == mark)
            return &g_array_index(lines, RondaLine, i);
    ck_abort_msg("no line has the mark %d", mark);
    return NULL;
}

TEST(on_the_rails_an_enemy_has_its_next_node_and_its_velocity) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    play_until(play, 100);
    g_autoptr(GArray) lines = lines_of(play, EVERY_VIEW);
    ck_assert_uint_eq(lines->len, 2);
    assert_at(first_marked(lines, RONDA_MARK_CORNER)->from, 100, 0);
    assert_at(first_marked(lines, RONDA_MARK_CORNER)->to, 600, 0);
    assert_at(first_marked(lines, RONDA_MARK_VELOCITY)->to, 130, 0);
}

TEST(a_path_runs_from_the_enemy_round_the_wall_without_a_break) {
    g_autoptr(Play) play = play_new(BLOCK SENTRY("aggro-radius='200'"), CHASE);
    play_until(play, 5);
    g_autoptr(GArray) lines = lines_of(play, RONDA_VIEW_PATH);
    RondaVector end = play_position(play, "g");
    ck_assert_uint_ge(lines->len, 3);
    for (guint i = 0; i < lines->len; i++) {
        const RondaLine *line = &g_array_index(lines, RondaLine, i);
        ck_assert_int_eq(line->mark, i ? RONDA_MARK_PATH : RONDA_MARK_CORNER);
        ck_assert(rn_same(line->from, end));
        end = line->to;
    }
    assert_at(end, 120, 0);
}

TEST(a_ray_changes_colour_where_it_enters_a_wall_which_pushes_back) {
    g_autoptr(Play) play =
        play_new(BLOCK SENTRY("aggro-radius='200' rays='fan' ray-length='55'"), CHASE);
    play_until(play, 5);
    uint64_t hash = ronda_world_hash(play->world);
    g_autoptr(GArray) lines = lines_of(play, RONDA_VIEW_RAYS | RONDA_VIEW_FORCES);
    const RondaLine *inside = first_marked(lines, RONDA_MARK_RAY_IN_WALL);
    ck_assert_double_eq_tol(inside->from.x, 40, 1e-6);
    ck_assert(inside[-1].mark == RONDA_MARK_RAY && rn_same(inside[-1].to, inside->from));
    ck_assert_uint_ne(inside[-1].colour, inside->colour);
    const RondaLine *push = first_marked(lines, RONDA_MARK_WALLS);
    const RondaLine *seek = first_marked(lines, RONDA_MARK_SEEK);
    ck_assert(push->to.x < push->from.x && seek->to.x > seek->from.x);
    ck_assert_uint_eq(ronda_world_hash(play->world), hash);
}

TEST(a_stale_handle_draws_nothing) {
    g_autoptr(Play) play = play_new(WALKER(""), "");
    ck_assert(!ronda_enemy_draw(play->world, (RondaEnemy){0}, EVERY_VIEW, keep, NULL));
    ck_assert_uint_eq(ronda_mark_colour(RONDA_MARK_RAY_IN_WALL + 1), 0);
}
