/* What the tests of importing share: small maps, and short ways to say what came of them. */
#include "import/helpers.h"

static const char *keep(char *text) {
    static char *kept;
    g_free(kept);
    return kept = text;
}

void write_quoted(const char *path, const char *text) {
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    ck_assert(g_file_set_contents(path, quoted, -1, NULL));
}

Import *import_with(ImportRequest request) {
    g_autoptr(GError) error = NULL;
    request.level_path = "out.ronda";
    Import *import = import_map(&request, NULL, &error);
    ck_assert_msg(import, "%s", error ? error->message : "");
    g_autofree char *text = test_level_text(import->level);
    g_autoptr(RondaLevel) again = level_parse(text, strlen(text), "out.ronda", &error);
    ck_assert_msg(again, "%s", error ? error->message : "");
    return import;
}

const char *walks_of(const RondaLevel *level) {
    GString *text = g_string_new(NULL);
    RN_EACH (spawn, level, RN_KIND_NODE) {
        if (!rn_flag(spawn, RN_SPAWN))
            continue;
        g_string_append(text, text->len ? "; " : "");
        g_autoptr(GPtrArray) seen = g_ptr_array_new();
        guint index = 0;
        RondaElement *node = spawn;
        for (; node && !g_ptr_array_find(seen, node, &index);
             node = rn_level_find(level, RN_KIND_NODE, rn_string(node, RN_NEXT))) {
            g_ptr_array_add(seen, node);
            g_string_append_printf(text, "%g,%g ", rn_position(node).x, rn_position(node).y);
        }
        if (node)
            g_string_append_printf(text, ">%u", index);
        else
            g_string_append(text, "end");
    }
    return keep(g_string_free(text, FALSE));
}

bool is_in_wall(const RondaLevel *level, double x, double y) {
    g_auto(RnArena) arena = {0};
    RnWalls walls;
    rn_walls_build(&walls, &arena, level);
    return rn_walls_at(&walls, (RnWallFilter){0, RN_STOPS_FEET}, (RondaVector){x, y}) != RN_NONE;
}

const char *floor_plan(const RondaLevel *level) {
    char plan[] = ".... .... ....";
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            if (is_in_wall(level, column * 10 + 5, row * 10 + 5))
                plan[row * 5 + column] = '#';
    return keep(g_strdup(plan));
}

const char *notes_of(const Import *import) {
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < import->notes->len; i++) {
        const ImportNote *note = import->notes->pdata[i];
        g_string_append_printf(text, "%s %s\n", note->text, note->option ? note->option : "");
    }
    return keep(g_string_free(text, FALSE));
}

const char *text_of(const RondaLevel *level) {
    return keep(test_level_text(level));
}

int count_of(const RondaLevel *level, RnKind kind) {
    int count = 0;
    RN_EACH (element, level, kind)
        count++;
    return count;
}
