/* Patrols from real games, with their known errors and positions. */
#include "support/shared.h"

#include "level/sharing.h"

enum {
    STEP_LIMIT = 100000, /* A list goes on to tick 1,000,000,000, which takes minutes to step to. */
};

static const char *const names[] = {"quake-e1m2", "quake-e4m1", "zoo-hard4", "zoo-hard6"};

static char *shared_file(int level, const char *suffix) {
    g_autofree char *relative = g_strconcat("levels/", names[level], suffix, NULL);
    return test_shared(relative);
}

/* Without its header. */
static char **read_rows(const char *path) {
    g_autofree char *text = test_read(path);
    return g_strsplit(g_strstrip(strchr(text, '\n')), "\n", -1);
}

TEST_EACH(exactly_the_listed_errors_are_found_and_the_clean_levels_export, RN_COUNT(names)) {
    g_autofree char *path = shared_file(_i, ".ronda");
    g_autofree char *errors = shared_file(_i, ".errors.csv");
    g_auto(GStrv) rows = read_rows(errors);
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    ck_assert_int_eq(report.error_count, g_strv_length(rows));
    for (int i = 0; rows[i]; i++) {
        const RnProblem *problem = &report.problems.items[i];
        g_autofree char *found =
            g_strjoin(",", problem->type->code, rn_string(problem->element, RN_ID), NULL);
        ck_assert_str_eq(found, g_strstrip(rows[i]));
    }
    g_auto(Run) run = run_ronda("export", path, "-o", "out.xml");
    ck_assert_int_eq(run.status, report.error_count ? 1 : 0);
    ck_assert(report.error_count ? !g_file_test("out.xml", G_FILE_TEST_EXISTS)
                                 : test_fits_schema("out.xml"));
}

static void assert_is_at(const RondaWorld *world, char **cells) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    int32_t i = 0;
    while (i < enemies->count && !g_str_equal(ronda_enemy_id(world, enemies->handles[i]), cells[1]))
        i++;
    RondaVector listed = {g_ascii_strtod(cells[2], NULL), g_ascii_strtod(cells[3], NULL)};
    require(i < enemies->count && rn_distance(enemies->positions[i], listed) < 0.01,
            "%s is misplaced at tick %s", cells[1], cells[0]);
}

TEST_EACH(stepping_and_seeking_give_the_listed_positions, 2) {
    g_autofree char *path = shared_file(2 * _i, ".ronda");
    g_autofree char *positions = shared_file(2 * _i, ".positions.csv");
    g_auto(GStrv) rows = read_rows(positions);
    g_autoptr(RondaLevel) level = level_load(path, NULL);
    g_autoptr(RondaWorld) stepped = ronda_world_new(level, NULL, NULL);
    g_autoptr(RondaWorld) sought = ronda_world_new(level, NULL, NULL);
    ck_assert_ptr_nonnull(rows[0]);
    for (char **row = rows; *row; row++) {
        g_auto(GStrv) cells = g_strsplit(*row, ",", -1);
        int64_t tick = g_ascii_strtoll(cells[0], NULL, 10);
        ronda_world_seek(sought, tick);
        assert_is_at(sought, cells);
        if (tick - ronda_world_tick(stepped) > STEP_LIMIT)
            ronda_world_seek(stepped, tick - STEP_LIMIT);
        while (ronda_world_tick(stepped) < tick)
            ronda_world_step(stepped);
        assert_is_at(stepped, cells);
    }
}
