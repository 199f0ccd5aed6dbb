/* Setting text with Pango, and keeping its pictures.
 *
 * Pango takes too long over each new string to meet a screenful of ids in one frame. So a short
 * line of ASCII is put together from one picture a character; other text has one of its own. */
#include "draw/lettering.h"

#include <pango/pangocairo.h>

enum {
    SHORT_LINE = 20,    /* Characters. */
    MOST_BYTES = 2000,  /* More than any font's measure holds. */
    MOST_PIECES = 4096, /* Kept for each font. */
    MOST_INK = 600,     /* Pixels across or down. */
};

static const struct {
    const char *description;
    int measure;
    int lines;
    PangoAlignment alignment;
} fonts[FONT_COUNT] = {
    [FONT_NAME] = {"Cantarell,Sans Bold 12px", 180, 1, PANGO_ALIGN_LEFT},
    [FONT_DETAIL] = {"Cantarell,Sans 12px", 180, 1, PANGO_ALIGN_LEFT},
    [FONT_NOTE] = {"Cantarell,Sans 12px", 190, 12, PANGO_ALIGN_LEFT},
    [FONT_TITLE] = {"Cantarell,Sans Ultra-Bold 24px", 420, 2, PANGO_ALIGN_CENTER},
    [FONT_ADVICE] = {"Cantarell,Sans 15px", 380, 6, PANGO_ALIGN_CENTER},
};

/* In the image's own pixels. */
typedef struct Piece {
    cairo_surface_t *mask;
    PangoRectangle ink; /* Where the mask lies, from the piece's top left corner. */
    int width;
    int height;
} Piece;

struct Lettering {
    int density;
    PangoLayout *layouts[FONT_COUNT];
    GHashTable *pieces[FONT_COUNT];
    Piece *characters[FONT_COUNT][128];
};

static void piece_free(gpointer data) {
    Piece *piece = data;
    if (piece)
        cairo_surface_destroy(piece->mask);
    g_free(piece);
}

static PangoContext *context_new(int density) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_matrix(context, &(PangoMatrix){.xx = density, .yy = density});
    pango_context_set_round_glyph_positions(context, density == 1);
    return context;
}

Lettering *lettering_new(int density) {
    Lettering *lettering = g_new0(Lettering, 1);
    lettering->density = density;
    PangoContext *context = context_new(density);
    for (Font font = 0; font < FONT_COUNT; font++) {
        PangoLayout *layout = lettering->layouts[font] = pango_layout_new(context);
        g_autoptr(PangoFontDescription) description =
            pango_font_description_from_string(fonts[font].description);
        pango_layout_set_font_description(layout, description);
        pango_layout_set_alignment(layout, fonts[font].alignment);
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
        pango_layout_set_single_paragraph_mode(layout, fonts[font].lines == 1);
        pango_layout_set_width(layout, fonts[font].measure * PANGO_SCALE);
        pango_layout_set_height(layout, (fonts[font].lines - 1) * 3 *
                                                pango_font_description_get_size(description) / 2 +
                                            2 * pango_font_description_get_size(description));
        lettering->pieces[font] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, piece_free);
    }
    g_object_unref(context);
    return lettering;
}

void lettering_free(Lettering *lettering) {
    for (Font font = 0; font < FONT_COUNT; font++) {
        g_object_unref(lettering->layouts[font]);
        g_hash_table_unref(lettering->pieces[font]);
        for (int i = 0; i < 128; i++)
            piece_free(lettering->characters[font][i]);
    }
    g_free(lettering);
}

/* Sets the text in its font's layout, and returns the space that it takes there. */
static PangoRectangle lay_out(Lettering *lettering, Font font, const char *text) {
    g_autofree char *start = g_utf8_make_valid(text, (gssize)strnlen(text, MOST_BYTES));
    pango_layout_set_text(lettering->layouts[font], start, -1);
    PangoRectangle space;
    pango_layout_get_extents(lettering->layouts[font], NULL, &space);
    return space;
}

void lettering_show(Lettering *lettering, cairo_t *cairo, RondaVector corner, Font font,
                    const char *text) {
    PangoRectangle space = lay_out(lettering, font, text);
    cairo_move_to(cairo, corner.x - PANGO_PIXELS(space.x), corner.y);
    pango_cairo_show_layout(cairo, lettering->layouts[font]);
    cairo_new_path(cairo);
}

static Piece *piece_new(Lettering *lettering, Font font, const char *text) {
    int density = lettering->density;
    PangoRectangle space = lay_out(lettering, font, text);
    Piece *piece = g_new(Piece, 1);
    piece->width = PANGO_PIXELS(space.width * density);
    piece->height = PANGO_PIXELS(space.height * density);
    PangoRectangle ink;
    pango_layout_get_pixel_extents(lettering->layouts[font], &ink, NULL);
    RondaVector corner = {ink.x - PANGO_PIXELS(space.x) - 1, ink.y - 1};
    piece->ink = (PangoRectangle){(int)corner.x * density, (int)corner.y * density,
                                  CLAMP(ink.width + 2, 0, MOST_INK) * density,
                                  CLAMP(ink.height + 2, 0, MOST_INK) * density};
    piece->mask = cairo_image_surface_create(CAIRO_FORMAT_A8, piece->ink.width, piece->ink.height);
    cairo_t *cairo = cairo_create(piece->mask);
    cairo_scale(cairo, density, density);
    lettering_show(lettering, cairo, rn_scale(corner, -1), font, text);
    cairo_destroy(cairo);
    cairo_surface_flush(piece->mask);
    return piece;
}

static bool goes_by_character(Font font, const char *text) {
    int length = 0;
    while (length <= SHORT_LINE && g_ascii_isprint(text[length]))
        length++;
    return fonts[font].lines == 1 && length <= SHORT_LINE && !text[length];
}

/* The piece that the text starts with, which it moves past. Lasts until the next call. */
static const Piece *next_piece(Lettering *lettering, Font font, const char **text, bool character) {
    const char *start = *text;
    if (character) {
        Piece **kept = &lettering->characters[font][(int)*(*text)++];
        if (!*kept)
            *kept = piece_new(lettering, font, (char[]){*start, 0});
        return *kept;
    }
    *text = "";
    Piece *piece = g_hash_table_lookup(lettering->pieces[font], start);
    if (!piece) {
        if (g_hash_table_size(lettering->pieces[font]) == MOST_PIECES)
            g_hash_table_remove_all(lettering->pieces[font]);
        piece = piece_new(lettering, font, start);
        g_hash_table_insert(lettering->pieces[font], g_strdup(start), piece);
    }
    return piece;
}

RondaVector lettering_measure(Lettering *lettering, Font font, const char *text) {
    RondaVector size = {0};
    for (bool character = goes_by_character(font, text); *text;) {
        const Piece *piece = next_piece(lettering, font, &text, character);
        size = (RondaVector){size.x + piece->width, rn_max(size.y, piece->height)};
    }
    return rn_scale(size, 1.0 / lettering->density);
}

void lettering_stamp(Lettering *lettering, Raster *raster, RondaVector corner, Font font,
                     const char *text, Colour colour) {
    int x = (int)floor(rn_clamp(corner.x * lettering->density + 0.5, -1e6, 1e6));
    int y = (int)floor(rn_clamp(corner.y * lettering->density + 0.5, -1e6, 1e6));
    for (bool character = goes_by_character(font, text); *text;) {
        const Piece *piece = next_piece(lettering, font, &text, character);
        Area place = {x + piece->ink.x, y + piece->ink.y, x + piece->ink.x + piece->ink.width,
                      y + piece->ink.y + piece->ink.height};
        raster_stamp(raster, place, cairo_image_surface_get_data(piece->mask),
                     cairo_image_surface_get_stride(piece->mask), colour);
        x += piece->width;
    }
}
