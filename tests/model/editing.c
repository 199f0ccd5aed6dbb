/* Models in an open document. */
#include "document/drafts.h"
#include "document/fixture.h"
#include "document/saving.h"
#include "document/view.h"
#include "edit/add.h"
#include "edit/clipboard.h"
#include "edit/delete.h"
#include "helpers.h"
#include "level/sharing.h"
#include "model/assembly.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

static RondaDocument *open_hall(void) {
    g_mkdir("levels", 0777);
    test_write("floor.obj", FLOOR_OBJ);
    test_write("levels/a.ronda",
               "<level version='1' units-per-metre='1'><model id='m' file='../floor.obj'/><nodes>"
               "<node id='a' x='1' y='1' z='1' next='a' spawn='true'/></nodes></level>");
    return ronda_document_open("levels/a.ronda", NULL);
}

static const RnTriangles *triangles_of(RondaDocument *document) {
    return ronda_document_get_level(document)->triangles;
}

static const Model *model_of(RondaDocument *document) {
    return level_model(ronda_document_get_level(document), first_of(document, RN_KIND_MODEL));
}

static int errors_of(RondaDocument *document) {
    return ronda_document_get_report(document)->error_count;
}

/* The copy keeps the first triangles alive, so that no others can get their address. */
TEST(editing_a_patrol_reloading_and_saving_elsewhere_keep_the_very_triangles) {
    g_autoptr(RondaDocument) document = open_hall();
    g_autoptr(RondaLevel) copy = rn_level_copy(ronda_document_get_level(document));
    ck_assert_ptr_nonnull(copy->triangles);
    ronda_document_set_position(document, node_named(document, "a"), (RondaVector){2, 1});
    ck_assert_ptr_eq(triangles_of(document), copy->triangles);
    ck_assert(ronda_document_reload(document, NULL));
    ck_assert_ptr_eq(triangles_of(document), copy->triangles);
    ck_assert(ronda_document_save(document, "b.ronda", NULL));
    ck_assert_ptr_eq(triangles_of(document), copy->triangles);
    ck_assert_str_eq(rn_string(first_of(document, RN_KIND_MODEL), RN_MODEL_FILE), "floor.obj");
}

TEST(moving_a_model_moves_its_triangles_and_reads_nothing) {
    g_autoptr(RondaDocument) document = open_hall();
    g_autoptr(RondaLevel) copy = rn_level_copy(ronda_document_get_level(document));
    const Model *read = model_of(document);
    ronda_document_set_number(document, first_of(document, RN_KIND_MODEL), RN_MODEL_X, 10);
    ck_assert_double_eq(triangles_of(document)->bounds.least.x, 10);
    ck_assert_ptr_eq(model_of(document), read);
    ck_assert_int_eq(errors_of(document), 1);
    ck_assert_double_eq(copy->triangles->bounds.least.x, 0);
    ronda_document_undo(document);
    ck_assert_uint_eq(triangles_of(document)->hash, copy->triangles->hash);
    ck_assert_int_eq(errors_of(document), 0);
}

TEST(a_model_follows_its_file_when_that_changes_goes_and_returns) {
    g_autoptr(RondaDocument) document = open_hall();
    const int *changes = count_signal(document, "changed");
    test_write("floor.obj", FLOOR_OBJ "v 0 5 0\nf 1 2 5\n");
    run_until(*changes);
    ck_assert_int_eq(triangles_of(document)->count, 3);
    g_unlink("floor.obj");
    run_until(!triangles_of(document));
    ck_assert_str_eq(ronda_document_get_report(document)->problems.items[0].type->code,
                     "missing-model");
    test_write("floor.obj", FLOOR_OBJ);
    run_until(triangles_of(document));
    ck_assert_int_eq(errors_of(document), 0);
    ck_assert(!ronda_document_is_modified(document));
}

TEST(a_model_is_added_in_the_levels_units_and_deleting_it_makes_the_level_flat) {
    test_write("floor.obj", FLOOR_OBJ);
    g_autoptr(RondaDocument) document = document_at("a.ronda", "");
    RondaElement *model = edit_add_model(document, "floor.obj", NULL);
    assert_volume(triangles_of(document)->bounds, (RnVolume){{0, 0, 32}, {128, 64, 32}}, 0);
    ck_assert_str_eq(rn_string(model, RN_ID), "floor");
    edit_delete(document, &model, 1);
    ck_assert_ptr_null(triangles_of(document));
    ronda_document_undo(document);
    ck_assert_ptr_nonnull(triangles_of(document));
}

TEST_EACH(a_model_whose_files_name_will_not_do_gets_another_id, 2) {
    g_autoptr(RondaDocument) document = open_hall();
    RondaElement *model = edit_add_model(document, _i ? "m.obj" : "a#b.obj", NULL);
    ck_assert(g_str_has_prefix(rn_string(model, RN_ID), "model"));
}

TEST(an_export_still_opens_once_its_model_is_deleted) {
    g_object_unref(open_hall());
    g_auto(Run) run = run_ronda("export", "levels/a.ronda", "-o", "a.xml");
    ck_assert_int_eq(run.status, 0);
    g_autoptr(RondaDocument) document = ronda_document_open("a.xml", NULL);
    ck_assert_int_eq(errors_of(document), 0);
    RondaElement *model = first_of(document, RN_KIND_MODEL);
    edit_delete(document, &model, 1);
    ck_assert(ronda_document_save(document, "b.ronda", NULL));
    g_autoptr(RondaLevel) saved = level_load("b.ronda", NULL);
    ck_assert_ptr_nonnull(saved);
    ronda_document_undo(document);
    ck_assert_int_eq(triangles_of(document)->count, 2);
}

TEST(a_pasted_model_keeps_its_file_its_size_in_metres_and_its_place_under_its_nodes) {
    g_autoptr(RondaDocument) from = open_hall();
    RondaElement *both[] = {first_of(from, RN_KIND_MODEL), node_named(from, "a")};
    ronda_document_select(from, both, 2, SELECT_REPLACE);
    g_autofree char *text = edit_copy(from);
    g_autoptr(RondaDocument) to = document_at("b.ronda", "");
    ck_assert(edit_paste(to, text, &(RondaVector){352, 32}, NULL));
    ck_assert_str_eq(rn_string(first_of(to, RN_KIND_MODEL), RN_MODEL_FILE), "floor.obj");
    assert_volume(triangles_of(to)->bounds, (RnVolume){{320, 0, 32}, {448, 64, 32}}, 0);
    ck_assert_int_eq(errors_of(to), 0);
}

static gboolean has_draft(void) {
    g_autoptr(GDir) listing = g_dir_open("drafts", 0, NULL);
    const char *name = listing ? g_dir_read_name(listing) : NULL;
    g_autofree char *path = g_build_filename("drafts", name, "level.ronda", NULL);
    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

TEST(a_recovered_draft_finds_its_model_beside_its_own_file) {
    pid_t child = fork();
    if (!child) {
        RondaDocument *document = open_hall();
        ronda_document_keep_drafts(document, "drafts");
        ronda_document_set_number(document, first_of(document, RN_KIND_MODEL), RN_MODEL_Z, 2);
        run_until(has_draft());
        raise(SIGKILL);
    }
    waitpid(child, NULL, 0);
    g_autoptr(GPtrArray) drafts = drafts_find("drafts");
    g_autoptr(RondaDocument) document = draft_restore(drafts->pdata[0], NULL);
    ck_assert_double_eq(triangles_of(document)->bounds.most.z, 3);
}
