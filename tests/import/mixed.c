/* One layer that holds both floor and walls, and says nothing of either. */
#include "import/helpers.h"

#include <cairo.h>

enum {
    SIDE = 8
};

/* A floor, a cracked floor, a wall and a pillar. An actor is an "@" on the floor. */
static const char letters[] = ".,#O";
static const double greys[] = {0.8, 0.7, 0.2, 0.3};

static void paint_tiles(void) {
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 40, 10);
    cairo_t *cairo = cairo_create(surface);
    for (int i = 0; i < RN_COUNT(greys); i++) {
        cairo_set_source_rgb(cairo, greys[i], greys[i], greys[i]);
        cairo_rectangle(cairo, i * 10, 0, 10, 10);
        cairo_fill(cairo);
    }
    cairo_surface_write_to_png(surface, "tiles.png");
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

static Import *import_plan(const char *plan, const char *choices) {
    g_autoptr(GString) cells = g_string_new(NULL);
    g_autoptr(GString) actors = g_string_new(NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int tile = plan[i] == '@' ? 1 : (int)(strchr(letters, plan[i]) - letters) + 1;
        g_string_append_printf(cells, "%s%d", i ? "," : "", tile);
        if (plan[i] == '@')
            g_string_append_printf(actors, BOX("x='%d' y='%d'"), i % SIDE * 10, i / SIDE * 10);
    }
    g_autofree char *map = g_strdup_printf(
        "<map orientation='orthogonal' width='8' height='8' tilewidth='10' "
        "tileheight='10'>" TILESET("<image source='tiles.png' width='40' height='10'/>")
            TILES("a", "%s") OBJECTS("Enemies", "%s") "</map>",
        cells->str, actors->str);
    return import_text(map, .choices = choices);
}

// clang-format off
#define ROOM "########" "#......#" "#.,..O.#" "#......#" "#..O...#" "#....,.#" "#......#" "########"
static const struct {
    const char *plan;
    const char *solid; /* The letters that come in as walls. */
    bool has_art;
    bool is_side;
    const char *choices;
} plans[] = {
    {ROOM, "#O", true},
    {ROOM, "#"},
    {ROOM, "#", true, false, "take layer:a/name:#3=nothing"},
    {ROOM, "", true, false, "take layer:a=nothing"},
    {"########" "########" "##@..@##" "##....##" "##.@..##" "##....##" "########" "########", "#", true},
    {"........" "........" "........" "........" "........" ".@.@..@." "########" "OOOOOOOO", "#O", true, true},
    {"........" ".##....." ".##..@.." "........" "....,..." ".@....@." "........" "........", "", true},
};
// clang-format on

TEST_EACH(place_and_looks_tell_walls_from_floor, RN_COUNT(plans)) {
    if (plans[_i].has_art)
        paint_tiles();
    g_autoptr(Import) import = import_plan(plans[_i].plan, plans[_i].choices);
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            ck_assert_int_eq(is_in_wall(import->level, column * 10 + 4, row * 10 + 4),
                             strchr(plans[_i].solid, plans[_i].plan[row * SIDE + column]) != NULL);
    ck_assert_int_eq(rn_is_side_view(import->level), plans[_i].is_side);
    ck_assert_int_eq(strstr(notes_of(import), "Told the walls") != NULL, *plans[_i].solid != 0);
}
