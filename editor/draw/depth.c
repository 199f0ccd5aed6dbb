/* Filling a depth buffer. A sample belongs to a triangle if its middle does, so none is lost
 * between two that share an edge. */
#include "draw/depth.h"

#include <float.h>

#define LEAST_FACING 1e-4 /* A cosine. A triangle that is seen more nearly edge on is left out. */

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

typedef struct ConvexFace {
    RondaVector corners[4];
    int count;
    double depth; /* At the first corner. */
    RondaVector gain;
    int32_t facet; /* 0 for water. */
} ConvexFace;

static void fill_row(DepthBuffer *buffer, const ConvexFace *face, int y, int left, int right) {
    DepthSample *row = depth_sample(buffer, left, y);
    float first = (float)(face->depth + face->gain.x * (left + 0.5 - face->corners[0].x) +
                          face->gain.y * (y + 0.5 - face->corners[0].y));
    float gain = (float)face->gain.x;
    int32_t facet = face->facet;
    int count = right - left;
    for (int i = 0; !facet && i < count; i++)
        if (first + gain * (float)i > row[i].depth)
            row[i].facet = -abs(row[i].facet);
    /* With no branch, so that it runs in vector lanes. */
    for (int i = 0; facet && i < count; i++) {
        float depth = first + gain * (float)i;
        int32_t is_nearer = -(depth > row[i].depth);
        row[i].facet = (facet & is_nearer) | (row[i].facet & ~is_nearer);
        row[i].depth = depth > row[i].depth ? depth : row[i].depth;
    }
}

static void fill_face(DepthBuffer *buffer, const ConvexFace *face, Area part) {
    RnSegment edges[4]; /* Each runs downward. */
    double slants[4];
    for (int i = 0; i < face->count; i++) {
        RondaVector a = face->corners[i];
        RondaVector b = face->corners[(i + 1) % face->count];
        edges[i] = a.y < b.y ? (RnSegment){a, b} : (RnSegment){b, a};
        slants[i] = a.y == b.y ? 0 : (b.x - a.x) / (b.y - a.y);
    }
    for (int y = part.top; y < part.bottom; y++) {
        double left = INFINITY;
        double right = -INFINITY;
        for (int i = 0; i < face->count; i++) {
            if (y + 0.5 < edges[i].from.y || y + 0.5 >= edges[i].to.y)
                continue;
            double x = edges[i].from.x + slants[i] * (y + 0.5 - edges[i].from.y);
            left = rn_min(left, x);
            right = rn_max(right, x);
        }
        if (left < right)
            fill_row(buffer, face, y, first_from(left, part.left, part.right),
                     first_from(right, part.left, part.right));
    }
}

static void draw_triangle(DepthBuffer *buffer, const Cutaway *view, int32_t triangle) {
    RondaPoint eye = toward_eye(&view->orbit);
    RondaPoint normal = rn_triangle_normal(view->models, triangle);
    double facing = rn_dot3(normal, eye);
    if (facing <= 0 || facing <= LEAST_FACING * rn_length3(normal))
        return;
    RondaPoint corners[4];
    ConvexFace face = {.count = clip_triangle(view, triangle, corners)};
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < face.count; i++) {
        face.corners[i] =
            rn_add(rn_scale(to_sheet(&view->orbit, corners[i]), buffer->scale), buffer->origin);
        box = rn_box_with(box, face.corners[i]);
    }
    const Area *all = &buffer->area;
    Area part = {first_from(box.least.x, all->left, all->right),
                 first_from(box.least.y, all->top, all->bottom),
                 first_from(box.most.x, all->left, all->right),
                 first_from(box.most.y, all->top, all->bottom)};
    if (!face.count || area_is_empty(part))
        return;
    face.depth = rn_dot3(corners[0], eye);
    face.gain = rn_scale(to_sheet(&view->orbit, normal), -1 / (facing * buffer->scale));
    if (view->models->items[triangle].material == RN_SOLID) {
        SeenFace facet = {rn_scale3(normal, 1 / rn_length3(normal)), face.gain};
        face.facet = (int32_t)g_array_append_val(buffer->facets, facet)->len;
    }
    fill_face(buffer, &face, part);
}

DepthBuffer depth_buffer_new(const Cutaway *view, Area area, RondaVector origin, double scale) {
    gsize count = (gsize)(area.right - area.left) * (area.bottom - area.top);
    DepthBuffer buffer = {area, origin, scale, g_new(DepthSample, count),
                          g_array_new(FALSE, FALSE, sizeof(SeenFace))};
    for (gsize i = 0; i < count; i++)
        buffer.samples[i] = (DepthSample){-FLT_MAX};
    RnBox sheet = {
        rn_scale(rn_subtract((RondaVector){area.left, area.top}, origin), 1 / scale),
        rn_scale(rn_subtract((RondaVector){area.right, area.bottom}, origin), 1 / scale)};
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
            draw_triangle(&buffer, view, i);
    }
    return buffer;
}

void depth_buffer_clear(DepthBuffer *buffer) {
    g_free(buffer->samples);
    g_array_unref(buffer->facets);
}
