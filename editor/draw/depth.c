/* Filling a depth buffer. A sample belongs to a triangle if its middle does, so none is lost
 * between two that share an edge. */
#include "draw/depth.h"

#include <float.h>

#define LEAST_FACING 1e-4 /* A cosine. A triangle that is seen more nearly edge on is left out. */

enum {
    LANES = 4,
    BAND_SAMPLES = 1 << 16,
    FEWEST_ROWS = 8,
    MOST_ROWS = 64, /* With the overlap. */
};

/* Returns how many corners it has below the cut: 0, 3 or 4. */
static int clip_triangle(const Cutaway *view, int32_t triangle, RondaPoint corners[4]) {
    double top = view->cut.top;
    int count = 0;
    for (int i = 0; i < 3; i++) {
        RondaPoint a = rn_corner(view->models, triangle, i);
        RondaPoint b = rn_corner(view->models, triangle, (i + 1) % 3);
        RondaPoint below = a.z <= top ? a : b;
        RondaPoint above = a.z <= top ? b : a;
        if (a.z <= top)
            corners[count++] = a;
        if (below.z <= top && above.z > top)
            corners[count++] = rn_mix3(below, above, (top - below.z) / (above.z - below.z));
    }
    return count;
}

/* The first sample whose middle is at or past a position, within some bounds. */
static int first_from(double position, int least, int most) {
    double within = rn_clamp(position - 0.5, least, most);
    int whole = (int)within;
    return whole + (whole < within);
}

/* Whole sets of lanes at a time and with no branch, since most spans are short. What lies past the
 * span's end is written back as it was. */
static void fill_span(float *restrict depths, int32_t *restrict facets, int count, float first,
                      float gain, int32_t facet) {
    for (int i = 0; i < (count + LANES - 1) / LANES * LANES; i++) {
        float depth = first + gain * (float)i;
        int32_t is_nearer = -((depth > depths[i]) & (i < count));
        facets[i] = (facet & is_nearer) | (facets[i] & ~is_nearer);
        depths[i] = is_nearer ? depth : depths[i];
    }
}

static void wet_span(const float *depths, int32_t *facets, int count, float first, float gain) {
    for (int i = 0; i < count; i++)
        facets[i] = first + gain * (float)i > depths[i] ? -abs(facets[i]) : facets[i];
}

/* Each row that a face reaches is crossed by one edge that runs up and one that runs down. */
static void fill_face(DepthBuffer *buffer, int32_t facet) {
    const SeenFace *face = &g_array_index(buffer->seen->faces, SeenFace, facet);
    const Area band = buffer->band;
    int crossings[2][MOST_ROWS];
    int top = band.bottom;
    int bottom = band.top;
    for (int i = 0, before = face->corner_count - 1; i < face->corner_count; before = i++) {
        bool rises = face->corners[i].y < face->corners[before].y;
        RondaVector upper = face->corners[rises ? i : before];
        RondaVector lower = face->corners[rises ? before : i];
        int first = first_from(upper.y, band.top, band.bottom);
        int end = first_from(lower.y, band.top, band.bottom);
        if (first == end)
            continue;
        double slant = (lower.x - upper.x) / (lower.y - upper.y);
        for (int y = first; y < end; y++)
            crossings[rises][y - band.top] =
                first_from(upper.x + slant * (y + 0.5 - upper.y), band.left, band.right);
        top = MIN(top, first);
        bottom = MAX(bottom, end);
    }
    for (int y = top; y < bottom; y++) {
        int left = MIN(crossings[0][y - band.top], crossings[1][y - band.top]);
        int count = abs(crossings[0][y - band.top] - crossings[1][y - band.top]);
        ptrdiff_t start = depth_index(buffer, left, y);
        float first = (float)(face->depth + face->gain.x * (left + 0.5 - face->corners[0].x) +
                              face->gain.y * (y + 0.5 - face->corners[0].y));
        if (face->is_water)
            wet_span(buffer->depths + start, buffer->facets + start, count, first,
                     (float)face->gain.x);
        else
            fill_span(buffer->depths + start, buffer->facets + start, count, first,
                      (float)face->gain.x, facet);
    }
}

void depth_buffer_draw_row(DepthBuffer *buffer, int y) {
    const SeenFaces *seen = buffer->seen;
    if (y >= buffer->band.top && y + seen->overlap < buffer->band.bottom)
        return;
    int number = (y - seen->area.top) / seen->band_rows;
    int end = MIN(seen->area.top + (number + 1) * seen->band_rows, buffer->end);
    Area band = {seen->area.left, y, seen->area.right, end + seen->overlap};
    buffer->band = band;
    ptrdiff_t count = depth_index(buffer, band.left, band.bottom);
    memset(buffer->facets, 0, count * sizeof *buffer->facets);
    for (ptrdiff_t i = 0; i < count; i++)
        buffer->depths[i] = -FLT_MAX;
    const GArray *bin = seen->bins->pdata[number];
    for (guint i = 0; i < bin->len; i++)
        fill_face(buffer, g_array_index(bin, int32_t, i));
}

DepthBuffer depth_buffer_new(const SeenFaces *seen, int end) {
    gsize count =
        (gsize)(seen->area.right - seen->area.left) * (seen->band_rows + seen->overlap) + LANES;
    return (DepthBuffer){seen, end, .depths = g_new0(float, count),
                         .facets = g_new0(int32_t, count)};
}

void depth_buffer_clear(DepthBuffer *buffer) {
    g_free(buffer->depths);
    g_free(buffer->facets);
}

static void add_triangle(SeenFaces *seen, const Cutaway *view, int32_t triangle) {
    RondaPoint eye = toward_eye(&view->orbit);
    RondaPoint normal = rn_triangle_normal(view->models, triangle);
    double facing = rn_dot3(normal, eye);
    if (facing <= 0 || facing <= LEAST_FACING * rn_length3(normal))
        return;
    RondaPoint corners[4];
    SeenFace face = {.corner_count = clip_triangle(view, triangle, corners)};
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < face.corner_count; i++) {
        face.corners[i] =
            rn_add(rn_scale(to_sheet(&view->orbit, corners[i]), seen->scale), seen->origin);
        box = rn_box_with(box, face.corners[i]);
    }
    const Area *all = &seen->area;
    Area part = {first_from(box.least.x, all->left, all->right),
                 first_from(box.least.y, all->top, all->bottom),
                 first_from(box.most.x, all->left, all->right),
                 first_from(box.most.y, all->top, all->bottom)};
    if (!face.corner_count || area_is_empty(part))
        return;
    face.normal = rn_scale3(normal, 1 / rn_length3(normal));
    face.gain = rn_scale(to_sheet(&view->orbit, normal), -1 / (facing * seen->scale));
    face.depth = rn_dot3(corners[0], eye);
    face.is_water = view->models->items[triangle].material != RN_SOLID;
    int32_t facet = (int32_t)seen->faces->len;
    g_array_append_val(seen->faces, face);
    for (int number = MAX(part.top - all->top - seen->overlap, 0) / seen->band_rows;
         all->top + number * seen->band_rows < part.bottom; number++)
        g_array_append_val(seen->bins->pdata[number], facet);
}

/* Liquids come last, since they only tint what is behind them. */
static void add_triangles(SeenFaces *seen, const Cutaway *view) {
    Area area = seen->area;
    RnBox sheet = {
        rn_scale(rn_subtract((RondaVector){area.left, area.top}, seen->origin), 1 / seen->scale),
        rn_scale(rn_subtract((RondaVector){area.right, area.bottom}, seen->origin),
                 1 / seen->scale)};
    double low = view->models->bounds.least.z;
    double high = rn_min(view->models->bounds.most.z, view->cut.top);
    RnBox part = box_from_sheet(&view->orbit, sheet, low, high);
    const unsigned passes[] = {RN_OPAQUE, RN_WET};
    for (int pass = 0; pass < RN_COUNT(passes) && low <= high; pass++) {
        if (!(view->models->materials & passes[pass]))
            continue;
        RnTriangleSearch search;
        rn_search_triangles(&search, view->models, passes[pass],
                            (RnVolume){rn_point(part.least, low), rn_point(part.most, high)});
        for (int32_t i; (i = rn_next_triangle(&search)) != RN_NONE;)
            add_triangle(seen, view, i);
    }
}

SeenFaces seen_faces_new(const Cutaway *view, Area area, RondaVector origin, double scale,
                         int overlap) {
    int rows = CLAMP(BAND_SAMPLES / (area.right - area.left), FEWEST_ROWS, MOST_ROWS - overlap);
    SeenFaces seen = {area,
                      origin,
                      scale,
                      .faces = g_array_new(FALSE, FALSE, sizeof(SeenFace)),
                      .band_rows = rows,
                      .overlap = overlap,
                      .bins = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    g_array_append_vals(seen.faces, &(SeenFace){0}, 1);
    for (int top = area.top; top < area.bottom; top += rows)
        g_ptr_array_add(seen.bins, g_array_new(FALSE, FALSE, sizeof(int32_t)));
    add_triangles(&seen, view);
    return seen;
}

void seen_faces_clear(SeenFaces *seen) {
    g_array_unref(seen->faces);
    g_ptr_array_unref(seen->bins);
}
