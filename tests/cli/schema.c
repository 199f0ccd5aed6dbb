/* The schemas are what the table says, and tell good from bad. */
#include "support/test.h"

#include "level/parse.h"
#include "level/sharing.h"

static char *const generated[][2] = {{"schema", "schemas/level.xsd"},
                                     {"json-schema", "schemas/export.schema.json"}};

TEST_EACH(generated_files_are_up_to_date, RN_COUNT(generated)) {
    g_autofree char *path = test_source(generated[_i][1]);
    g_autofree char *kept = test_read(path);
    g_autofree char *fresh = NULL;
    char *command[] = {DESCRIBE, generated[_i][0], NULL};
    ck_assert(g_spawn_sync(NULL, command, NULL, 0, NULL, NULL, &fresh, NULL, NULL, NULL));
    ck_assert_msg(g_str_equal(kept, fresh), "%s is stale: run ./dev generate", path);
}

static const char *sample_of(const RnAttributeRow *row) {
    if (rn_type_is_points(row->type))
        return "-1.5,2 3,4e1";
    return row->choices ? row->choices[1] : "sample";
}

/* One of every kind that can stand here, each stating all that it can. */
static void fill(RondaLevel *level, RondaElement *element, int depth) {
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        const RnAttributeRow *row = &rn_attributes[attribute];
        RnValue value =
            rn_number_value(attribute, row->type == RN_TYPE_FLAG ? !row->built_in : row->most);
        if (!rn_kind_takes(element->kind, attribute))
            continue;
        if (!rn_type_is_number(row->type))
            ck_assert(rn_value_parse(level, attribute, rn_text(sample_of(row)), &value, NULL));
        rn_set(level, element, value);
    }
    for (RnKind kind = 0; depth < 4 && kind < RN_KIND_COUNT; kind++) {
        if (rn_kinds[kind].traits & RN_VERBATIM ||
            !(rn_kinds[kind].parents & RN_BIT(element->kind)))
            continue;
        rn_element_attach(rn_element_new(level, kind), element, element->last_child);
        fill(level, element->last_child, depth + 1);
    }
}

TEST(the_schema_takes_everything_that_the_table_allows) {
    g_autoptr(RondaLevel) level = level_new();
    fill(level, level->root, 0);
    g_autofree char *text = test_level_text(level);
    test_write("all.ronda", text);
    ck_assert(test_fits_schema("all.ronda"));
}

static const char *const misfits[] = {
    "<nodes><node id='a' x='0'/></nodes>",
    "<nodes><node id='a b' x='0' y='0'/></nodes>",
    "<nodes><node id='a' x='0' y='0' wait='-1'/></nodes>",
    "<nodes><node id='a' x='0' y='0' wiat='1'/></nodes>",
    "<walls><wall points='1,2'/></walls>",
    "<defaults targeting='random'/>",
    "<node id='a' x='0' y='0'/>",
};

TEST_EACH(the_schema_refuses_what_the_reader_does, RN_COUNT(misfits)) {
    g_autofree char *text = g_strconcat("<level version='1'>", misfits[_i], "</level>", NULL);
    test_write("bad.ronda", text);
    ck_assert(!test_fits_schema("bad.ronda") && !level_load("bad.ronda", NULL));
}
