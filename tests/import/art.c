/* The backdrop that a map's tiles and images make. */
#include "import/helpers.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define SHEET(more)                                                                                \
    "<tileset firstgid='1' tilewidth='10' tileheight='10' margin='1' spacing='2'>"                 \
    "<image source='sheet.png' " more "/></tileset>"
#define RED 0xFF0000FFU
#define GREEN 0x00FF00FFU
#define BLUE 0x0000FFFFU

/* Two tiles: a green one, and a red one with a blue pixel at 3,1. */
static void write_sheet(void) {
    g_autoptr(GdkPixbuf) sheet = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, 24, 12);
    gdk_pixbuf_fill(sheet, GREEN);
    g_autoptr(GdkPixbuf) second = gdk_pixbuf_new_subpixbuf(sheet, 13, 1, 10, 10);
    gdk_pixbuf_fill(second, RED);
    g_autoptr(GdkPixbuf) spot = gdk_pixbuf_new_subpixbuf(second, 3, 1, 1, 1);
    gdk_pixbuf_fill(spot, BLUE);
    ck_assert(gdk_pixbuf_save(sheet, "sheet.png", "png", NULL, NULL));
}

static uint32_t colour_at(const Import *import, int x, int y) {
    ck_assert(import_write_pictures(import, NULL));
    const RondaElement *backdrop = rn_level_first(import->level, RN_KIND_BACKDROP);
    g_autoptr(GdkPixbuf) stored = gdk_pixbuf_new_from_file(rn_string(backdrop, RN_IMAGE), NULL);
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_add_alpha(stored, FALSE, 0, 0, 0);
    RondaVector pixel = rn_scale(rn_subtract((RondaVector){x, y}, rn_position(backdrop)),
                                 1 / rn_number(backdrop, RN_SCALE));
    const guchar *rgba = gdk_pixbuf_read_pixels(picture) + (size_t)pixel.x * 4 +
                         (size_t)pixel.y * gdk_pixbuf_get_rowstride(picture);
    return (uint32_t)rgba[0] << 24 | rgba[1] << 16 | rgba[2] << 8 | rgba[3];
}

static const struct {
    const char *map;
    int x;
    int y;
    uint32_t colour;
} cases[] = {
    {SHEET("") TILES("a", "1,2,0,0,0,0,0,0,0,0,0,0"), 13, 1, BLUE},
    {SHEET("") TILES("a", "1,2,0,0,0,0,0,0,0,0,0,0"), 9, 9, GREEN},
    {SHEET("") TILES("a", "1,2684354562,0,0,0,0,0,0,0,0,0,0"), 18, 3, BLUE},
    {SHEET("trans='0000ff'") TILES("a", "1,0,0,0,0,0,0,0,0,0,0,0")
         TILES("b", "2,0,0,0,0,0,0,0,0,0,0,0"),
     3, 1, GREEN},
    {SHEET("") TILES("a", "1,0,0,0,0,0,0,0,0,0,0,0") "<objectgroup visible='0'><object gid='2' "
                                                     "y='10'/></objectgroup>",
     5, 5, GREEN},
    {SHEET("") OBJECTS("o", "<object gid='2' x='-20' y='0' width='20' height='20'/>"), -13, -17,
     BLUE},
    {SHEET("") "<objectgroup tintcolor='#800000'><object gid='2' y='10'/></objectgroup>", 5, 5,
     0x800000FF},
    {"<imagelayer offsetx='-24' repeatx='1'><image source='sheet.png'/></imagelayer>", 16, 2, BLUE},
};

TEST_EACH(art_lies_where_the_map_has_it, RN_COUNT(cases)) {
    write_sheet();
    g_autofree char *map = g_strdup_printf(TMX("%s"), cases[_i].map);
    g_autoptr(Import) import = import_text(map);
    ck_assert_uint_eq(colour_at(import, cases[_i].x, cases[_i].y), cases[_i].colour);
}

TEST(a_vast_map_is_painted_smaller) {
    write_sheet();
    g_autoptr(Import) import = import_text(
        TMX(SHEET("") OBJECTS("o", "<object gid='1' y='10'/><object gid='2' x='40000' y='10'/>")));
    ck_assert_double_eq(rn_number(rn_level_first(import->level, RN_KIND_BACKDROP), RN_SCALE), 4);
    ck_assert_uint_eq(colour_at(import, 40005, 5), RED);
}

TEST(an_old_picture_can_be_kept) {
    write_sheet();
    test_write("out.backdrop.png", "old");
    g_autoptr(Import) import =
        import_text(TMX(SHEET("") OBJECTS("o", "<object gid='1'/>")), .keep_old_pictures = TRUE);
    assert_contains(text_of(import->level), "image=\"out.backdrop-2.png\"");
}
