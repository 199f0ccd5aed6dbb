/* Which meshes a level with models gets, and when they change. */
#include "bake/cache.h"
#include "bake/store.h"
#include "building.h"
#include "support/test.h"

#define HUMANS "<defaults radius='0.3' body-height='1.8' step-height='0.4'/>"
#define NODE(id, more) "<node id='" id "' x='2' y='2' next='" id "' spawn='true' " more "/>"
#define POOL "<areas><area id='w' points='0,0 1,0 1,1' terrain='water'/></areas>"

static RondaLevel *yard(const char *body) {
    g_auto(Building) building = {0};
    add_box(&building, AT(0, 0, -1), AT(6, 6, 0));
    return building_level(&building, "", body);
}

static const struct {
    const char *body;
    const char *meshes;
} choices[] = {
    {HUMANS, "0.3x1.8j "},
    {HUMANS POOL, "0.3x1.8s 0.3x1.8j "},
    {HUMANS "<intruder x='1' y='1' radius='0.2'/>", "0.2x1.8j 0.3x1.8j "},
    {HUMANS "<nodes>" NODE("a", "") NODE("b", "moves='fly' radius='2'") "</nodes>", "0.3x1.8j "},
    {HUMANS POOL "<nodes>" NODE("a", "") "</nodes>", "0.3x1.8s 0.3x1.8j "},
    {HUMANS "<nodes>" NODE("a", "swims='true'") NODE("b", "") "</nodes>", "0.3x1.8j "},
    {HUMANS "<nodes>" NODE("a", "") "</nodes><intruder x='1' y='1' radius='0.29'/>", "0.3x1.8j "},
    {HUMANS "<nodes>" NODE("a", "") "</nodes><intruder x='1' y='1' radius='0.2'/>",
     "0.2x1.8j 0.3x1.8j "},
    {HUMANS "<enemy-types><enemy-type id='dog' body-height='0.8' jump-distance='0'/></enemy-types>",
     "0.3x0.8 0.3x1.8j "},
    {HUMANS "<nodes><node id='a' x='1' y='1' next='b' link='path' spawn='true' radius='0.5' "
            "body-height='1'/><node id='b' x='4' y='4' next='a' spawn='true'/></nodes>",
     "0.3x1.8j 0.5x1j 0.5x1.8j "},
};

TEST_EACH(each_body_that_walks_gets_a_mesh_and_the_player_too, RN_COUNT(choices)) {
    g_autoptr(RondaLevel) level = yard(choices[_i].body);
    ck_assert(bake_level(level, NULL, NULL));
    g_autoptr(GString) list = g_string_new(NULL);
    RN_EACH (mesh, level, RN_KIND_NAVMESH)
        g_string_append_printf(list, "%gx%g%s%s ", rn_number(mesh, RN_MESH_RADIUS),
                               rn_number(mesh, RN_MESH_HEIGHT),
                               rn_flag(mesh, RN_MESH_SWIMS) ? "s" : "",
                               rn_number(mesh, RN_MESH_JUMP_DISTANCE) > 0 ? "j" : "");
    ck_assert_str_eq(list->str, choices[_i].meshes);
}

TEST_EACH(every_body_has_a_mesh_and_a_few_have_their_own, 20) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    RnMover movers[30];
    int count = _i % 2 ? RN_COUNT(movers) : RN_MESH_LIMIT - 1;
    g_autoptr(GString) text = g_string_new(HUMANS POOL "<nodes>");
    for (RnMover *mover = movers; mover < movers + count; mover++) {
        *mover = (RnMover){.swims = g_rand_boolean(dice),
                           .radius = g_rand_int_range(dice, 2, 4) / 4.0,
                           .height = g_rand_int_range(dice, 1, 3),
                           .step_height = g_rand_int_range(dice, 0, 3) / 4.0,
                           .max_slope = 30 * g_rand_int_range(dice, 1, 3),
                           .jump_height = g_rand_int_range(dice, 0, 2),
                           .jump_distance = g_rand_int_range(dice, 0, 3)};
        g_string_append_printf(text,
                               "<node id='%td' x='0' y='0' spawn='1' swims='%d' radius='%g' "
                               "body-height='%g' step-height='%g' max-slope='%g' jump-height='%g' "
                               "jump-distance='%g'/>",
                               mover - movers, mover->swims, mover->radius, mover->height,
                               mover->step_height, mover->max_slope, mover->jump_height,
                               mover->jump_distance);
    }
    g_autoptr(RondaLevel) level = yard(g_string_append(text, "</nodes>")->str);
    ck_assert(bake_level(level, NULL, NULL));
    g_autoptr(RnNav) nav = rn_nav_new(level, level, NULL, NULL);
    RnMover player = rn_player_mover(level, 0.3);
    ck_assert(isfinite(rn_nav_mesh(nav, &player)->radius));
    for (const RnMover *mover = movers; mover < movers + count; mover++) {
        const RnMesh *mesh = rn_nav_mesh(nav, mover);
        ck_assert(isfinite(mesh->radius));
        ck_assert(_i % 2 ||
                  (mesh->radius == mover->radius && mesh->body.height == mover->height &&
                   mesh->body.step_height == mover->step_height &&
                   mesh->body.max_slope == mover->max_slope && mesh->body.swims == mover->swims &&
                   mesh->body.jump_distance >= mover->jump_distance));
    }
}

#define DRAWN                                                                                      \
    HUMANS "<walls><wall points='3,0 3,3' height='1'/></walls><doors><door id='d' points='3,3 "    \
           "3,5'/></doors>"                                                                        \
           "<areas><area id='g' points='5,0 9,0 9,5' terrain='ground' rise='1'/></areas>"          \
           "<nodes>" NODE("a", "wait='1'") "</nodes>"

static const struct {
    const char *old;
    const char *new;
    bool matters;
} edits[] = {
    {"height='1'", "height='2'", true},
    {"height='1'", "height='1' z='2'", true},
    {"rise='1'", "rise='2'", true},
    {"rise='1'", "rise='1' uphill='45'", true},
    {"9,5", "9,6", true},
    {"wait='1'", "jump-height='1'", true},
    {"wait='1'", "link='path'", false},
    {"x='2'", "x='500'", false},
    {"3,5", "3,6", false},
};

/* The cache must know too, so each is also baked with and without it. */
TEST_EACH(among_models_the_fingerprint_changes_with_what_baking_depends_on, RN_COUNT(edits)) {
    g_autoptr(GString) text = g_string_new(DRAWN);
    g_autoptr(RondaLevel) before = yard(text->str);
    ck_assert_uint_eq(g_string_replace(text, edits[_i].old, edits[_i].new, 1), 1);
    g_autoptr(RondaLevel) after = yard(text->str);
    ck_assert_int_eq(bake_fingerprint(before) != bake_fingerprint(after), edits[_i].matters);

    ck_assert(bake_level(before, NULL, NULL) && bake_level(after, NULL, NULL));
    double recalled = rn_number(rn_level_first(after, RN_KIND_NAVMESH), RN_MESH_CHECKSUM);
    cache_forget_meshes();
    ck_assert(bake_level(after, NULL, NULL));
    ck_assert_double_eq(rn_number(rn_level_first(after, RN_KIND_NAVMESH), RN_MESH_CHECKSUM),
                        recalled);
}

TEST(a_level_with_models_is_written_without_its_meshes_until_it_is_an_export) {
    g_autoptr(RondaLevel) level = yard(DRAWN);
    g_autofree char *before = test_level_text(level);
    ck_assert(bake_level(level, NULL, NULL) && rn_level_first(level, RN_KIND_NAVMESH));
    g_autofree char *after = test_level_text(level);
    ck_assert_str_eq(after, before);
    store_geometry(level);
    g_autofree char *export = test_level_text(level);
    assert_contains(export, "<navmesh");
}

TEST(a_bake_among_models_can_be_cancelled_and_tells_its_progress) {
    g_autoptr(RondaLevel) level = yard(HUMANS);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(GError) error = NULL;
    BakeProgress progress = {0};
    ck_assert(!bake_level_watched(level, &progress, cancellable, &error));
    ck_assert(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED));
    ck_assert(!progress.done && !rn_level_first(level, RN_KIND_NAVMESH));
    ck_assert(bake_level_watched(level, &progress, NULL, NULL));
    ck_assert_int_eq(progress.done, BAKE_DONE);
}

TEST(floors_past_a_limit_are_refused_unless_the_bounds_leave_them_out) {
    g_auto(Building) building = {0};
    add_box(&building, AT(-1500, -1500, -1), AT(1500, 1500, 0));
    g_autoptr(RondaLevel) level = building_level(&building, "", HUMANS);
    g_autoptr(GError) error = NULL;
    ck_assert(!bake_level(level, NULL, &error));
    assert_contains(error->message, "50,000,000");
    building_bake(&building, HUMAN, "bounds='0,0 9,9'", "");
    ck_assert(can_stand(&building, AT(5, 5)));
}
