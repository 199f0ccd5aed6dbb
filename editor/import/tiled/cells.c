/* The cells of a Tiled layer, in each of its encodings. */
#include "base/i18n.h"
#include "import/grid.h"
#include "import/tiled/tiled.h"

#include <zstd.h>
#include <zstd_errors.h>

/* Each decoder fills `gids`, which has room for one cell more than is due, and returns how many
 * bytes it filled; so data that inflates without end is stopped at once. */
typedef struct Buffer {
    uint32_t *gids;
    size_t size;
} Buffer;

#define DAMAGED ((size_t)-1)

static size_t decode_csv(const char *text, Buffer buffer) {
    size_t count = 0;
    for (const char *c = text; count < buffer.size / sizeof *buffer.gids;) {
        c += strspn(c, ", \t\r\n");
        if (!*c)
            break;
        uint64_t gid = 0;
        const char *start = c;
        for (; g_ascii_isdigit(*c) && gid <= UINT32_MAX; c++)
            gid = gid * 10 + (*c - '0');
        if (c == start || gid > UINT32_MAX)
            return DAMAGED;
        buffer.gids[count++] = GUINT32_TO_LE(gid);
    }
    return count * sizeof *buffer.gids;
}

static size_t inflate(const guchar *packed, size_t size, GZlibCompressorFormat format,
                      Buffer buffer) {
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_data(packed, size, NULL);
    g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(format);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(source, G_CONVERTER(zlib));
    gsize filled;
    bool whole = g_input_stream_read_all(stream, buffer.gids, buffer.size, &filled, NULL, NULL);
    return whole ? filled : DAMAGED;
}

static size_t decode_base64(const char *text, const char *compression, Buffer buffer) {
    gsize size;
    g_autofree guchar *packed = g_base64_decode(text, &size);
    if (g_str_equal(compression, "zlib"))
        return inflate(packed, size, G_ZLIB_COMPRESSOR_FORMAT_ZLIB, buffer);
    if (g_str_equal(compression, "gzip"))
        return inflate(packed, size, G_ZLIB_COMPRESSOR_FORMAT_GZIP, buffer);
    if (g_str_equal(compression, "zstd")) {
        size_t filled = ZSTD_decompress(buffer.gids, buffer.size, packed, size);
        if (ZSTD_getErrorCode(filled) == ZSTD_error_dstSize_tooSmall)
            return buffer.size;
        return ZSTD_isError(filled) ? DAMAGED : filled;
    }
    memcpy(buffer.gids, packed, MIN(size, buffer.size));
    return MIN(size, buffer.size);
}

/* `holder` is the data itself, or one of its chunks. */
static uint32_t *decode(TiledFile *file, const Tag *data, const Tag *holder, size_t count,
                        const char *layer) {
    const char *encoding = tag_text(data, "encoding", "");
    const char *compression = tag_text(data, "compression", "");
    const char *text = holder->text ? holder->text : "";
    bool is_base64 = g_str_equal(encoding, "base64");
    if (is_base64
            ? !g_strv_contains((const char *[]){"", "zlib", "gzip", "zstd", NULL}, compression)
            : *encoding && !g_str_equal(encoding, "csv")) {
        map_refuse(file->map, file->path, data->line, _("layer “%s” has the unknown encoding “%s”"),
                   layer, is_base64 ? compression : encoding);
        return NULL;
    }
    g_autofree uint32_t *gids = g_new0(uint32_t, count + 1);
    Buffer buffer = {gids, (count + 1) * sizeof *gids};
    size_t filled = is_base64 ? decode_base64(text, compression, buffer) : decode_csv(text, buffer);
    if (filled == count * sizeof *gids)
        return g_steal_pointer(&gids);
    if (filled == DAMAGED)
        map_refuse(file->map, file->path, holder->line, _("the data of layer “%s” is damaged"),
                   layer);
    else if (filled > count * sizeof *gids)
        map_refuse(
            file->map, file->path, holder->line,
            _("the data of layer “%s” inflates past the limit that its size sets, %zu cells"),
            layer, count);
    else
        map_refuse(file->map, file->path, holder->line,
                   _("the data of layer “%s” is cut off after %zu of its %zu cells"), layer,
                   filled / sizeof *gids, count);
    return NULL;
}

static void read_block(TiledFile *file, const Tag *data, const Tag *holder, const Tag *sized,
                       MapLayer *layer) {
    int32_t left = tiled_whole(file, sized, "x", -GID_MASK, 0);
    int32_t top = tiled_whole(file, sized, "y", -GID_MASK, 0);
    int32_t width =
        tiled_whole(file, sized, "width", 0, tiled_whole(file, file->root, "width", 0, 0));
    int32_t height =
        tiled_whole(file, sized, "height", 0, tiled_whole(file, file->root, "height", 0, 0));
    if (!map_goes_on(file->map) ||
        !map_count_cells(file->map, file->path, sized->line, (double)width * height))
        return;
    g_autofree uint32_t *gids =
        decode(file, data, holder, (size_t)width * height, layer->label.name);
    for (int32_t i = 0; gids && i < width * height; i++) {
        uint32_t gid = GUINT32_FROM_LE(gids[i]);
        if (gid & GID_MASK)
            array_push(&layer->cells,
                       (MapCell){left + i % width, top + i / width,
                                 tiled_tile(file, gid & GID_MASK), gid >> GID_FLIP_SHIFT});
    }
}

typedef struct Order {
    const MapGrid *grid;
    RondaVector direction; /* 1 or -1 along each axis. */
} Order;

static int compare_cells(gconstpointer first, gconstpointer second, gpointer data) {
    const MapCell *a = first;
    const MapCell *b = second;
    const Order *order = data;
    RondaVector step = rn_subtract(grid_cell_box(order->grid, a->column, a->row).least,
                                   grid_cell_box(order->grid, b->column, b->row).least);
    double ahead = step.y != 0 ? step.y * order->direction.y : step.x * order->direction.x;
    return (ahead > 0) - (ahead < 0);
}

static void sort_for_drawing(TiledFile *file, MapLayer *layer) {
    const char *name =
        layer->grid.orientation == MAP_ORTHOGONAL ? tag_text(file->root, "renderorder", "") : "";
    Order order = {&layer->grid, {strstr(name, "left") ? -1 : 1, strstr(name, "up") ? -1 : 1}};
    MapCell *cells = layer->cells.items;
    for (int32_t i = 1; i < layer->cells.count; i++)
        if (compare_cells(&cells[i - 1], &cells[i], &order) > 0) {
            g_qsort_with_data(cells, layer->cells.count, sizeof *cells, compare_cells, &order);
            return;
        }
}

void tiled_read_cells(TiledFile *file, const Tag *tag, MapLayer *layer) {
    const Tag *data = tag_child(tag, "data");
    TAG_EACH (chunk, data, "chunk")
        read_block(file, data, chunk, chunk, layer);
    bool has_text = data && data->text && rn_text_trim(rn_text(data->text)).length;
    if (has_text || (data && !data->first_child && !tiled_flag(file->root, "infinite", false)))
        read_block(file, data, data, tag, layer);
    sort_for_drawing(file, layer);
}
