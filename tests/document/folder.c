/* The list of a folder's levels and their problems. */
#include "document/folder.h"
#include "fixture.h"

#include <glib/gstdio.h>

#define LEVEL(body) "<level version='1'>" body "</level>"
#define DEAD_END "<nodes><node id='a' x='0' y='0' spawn='true'/></nodes>"
#define OF_A_SHARED_TYPE                                                                           \
    "<include file='../types.ronda'/>"                                                             \
    "<nodes><node id='a' x='0' y='0' next='a' spawn='true' enemy='dog'/></nodes>"

/* Each level's title, and then its errors and warnings or else a question mark. */
static gboolean reads(RondaFolder *folder, const char *expected) {
    g_autoptr(GString) text = g_string_new(NULL);
    const GPtrArray *levels = ronda_folder_get_levels(folder);
    for (guint i = 0; i < levels->len; i++) {
        const ListedLevel *level = levels->pdata[i];
        g_string_append_printf(text, "%s%s:", i ? " " : "", level->title);
        if (level->scrutiny == SCRUTINY_FULL)
            g_string_append_printf(text, "%d,%d", level->tally.errors, level->tally.warnings);
        else
            g_string_append(text, "?");
    }
    return g_str_equal(text->str, expected);
}

static const ListedLevel *listed(RondaFolder *folder, guint index) {
    return ronda_folder_get_levels(folder)->pdata[index];
}

TEST(levels_are_listed_in_natural_order_and_read_only_when_asked) {
    g_mkdir_with_parents("game/folder.ronda", 0700);
    test_write("game/map10.ronda", LEVEL(DEAD_END));
    test_write("game/map2.RONDA", LEVEL(PATROL));
    test_write("game/torn.ronda", "<level version='1'>\n<nodes>");
    test_write("game/.hidden.ronda", LEVEL(PATROL));
    test_write("game/map2.xml", LEVEL(PATROL));
    g_autoptr(RondaFolder) folder = ronda_folder_new("game");
    run_until(reads(folder, "map2:? map10:? torn:?"));
    run_for(30);
    ck_assert(reads(folder, "map2:? map10:? torn:?"));
    ronda_folder_set_checking(folder, TRUE);
    run_until(reads(folder, "map2:0,0 map10:1,0 torn:1,0"));
    assert_contains(listed(folder, 1)->tally.text, "no cycle");
    assert_contains(listed(folder, 2)->tally.text, "torn:2:");
}

TEST(the_list_follows_the_disk_and_reads_only_what_changed) {
    g_mkdir("game", 0700);
    test_write("types.ronda", LEVEL("<enemy-types><enemy-type id='dog'/></enemy-types>"));
    test_write("game/a.ronda", LEVEL(OF_A_SHARED_TYPE));
    test_write("game/b.ronda", LEVEL(DEAD_END));
    test_write("game/c.ronda", LEVEL(PATROL));
    g_autoptr(RondaFolder) folder = ronda_folder_new("game");
    ronda_folder_set_checking(folder, TRUE);
    run_until(reads(folder, "a:0,0 b:1,0 c:0,0"));
    const ListedLevel *untouched = listed(folder, 0);

    test_write("game/b.ronda", LEVEL(PATROL));
    g_rename("game/c.ronda", "game/d.ronda");
    run_until(reads(folder, "a:0,0 b:0,0 d:0,0"));
    ck_assert_ptr_eq(listed(folder, 0), untouched);

    test_write("types.ronda", LEVEL(""));
    ronda_folder_look_again(folder);
    run_until(reads(folder, "a:1,0 b:0,0 d:0,0"));
}

TEST(a_folder_may_go_while_its_levels_are_being_checked) {
    test_write("a.ronda", LEVEL(PATROL));
    RondaFolder *folder = ronda_folder_new(".");
    run_until(reads(folder, "a:?"));
    ronda_folder_set_checking(folder, TRUE);
    ronda_folder_look_again(folder);
    g_object_add_weak_pointer(G_OBJECT(folder), (gpointer *)&folder);
    g_object_unref(folder);
    ck_assert_ptr_null(folder);
    run_for(300);
}
