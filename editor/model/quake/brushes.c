/* Brushes as triangles. Each face starts as a huge square, and the other faces' planes trim it.
 * Every brush is closed by itself, so nothing slips through where two meet. */
#include "model/quake/shapes.h"

static const double square_reach = 1e8;
static const double thickness = 1e-5;     /* Of a plane. */
static const double weld_distance = 0.01; /* Planes that should meet in a point miss it by less. */
static const double lattice = 1024;       /* Steps to a unit. It puts corners back on the grid. */

void quake_shapes_clear(QuakeShapes *shapes) {
    g_free(shapes->vertices.items);
    g_free(shapes->triangles.items);
    g_free(shapes->liquids.items);
    g_free(shapes->planes.items);
}

RnVolume quake_bounds_from(const QuakeShapes *shapes, int32_t first_vertex) {
    RnVolume bounds = RN_EMPTY_VOLUME;
    for (int32_t i = first_vertex; i < shapes->vertices.count; i++)
        bounds = rn_volume_with(bounds, shapes->vertices.items[i]);
    return bounds;
}

static double height_over(QuakePlane plane, RondaPoint point) {
    double height = rn_dot3(plane.normal, point) - plane.distance;
    return fabs(height) > thickness ? height : 0;
}

bool winding_clip(QuakeShapes *shapes, Winding *winding, QuakePlane plane) {
    int32_t count = winding->count;
    bool has_front = false;
    bool has_back = false;
    shapes->cuts += 1 + count / 16;
    for (int32_t i = 0; i < count; i++) {
        double height = height_over(plane, winding->items[i]);
        has_front |= height > 0;
        has_back |= height < 0;
    }
    if (!has_front)
        return has_back || !count;
    for (int32_t i = 0; i < count && has_back; i++) {
        RondaPoint from = winding->items[i];
        RondaPoint to = winding->items[(i + 1) % count];
        double first = height_over(plane, from);
        double second = height_over(plane, to);
        if (first <= 0)
            array_push(winding, from);
        if (first * second < 0)
            array_push(winding, rn_mix3(from, to, first / (first - second)));
    }
    winding->count -= count;
    memmove(winding->items, winding->items + count, winding->count * sizeof *winding->items);
    return true;
}

static void fill_plane(Winding *winding, QuakePlane plane) {
    RondaPoint aside = fabs(plane.normal.z) > 0.5 ? (RondaPoint){1, 0, 0} : (RondaPoint){0, 0, 1};
    RondaPoint across = rn_cross3(aside, plane.normal);
    across = rn_scale3(across, square_reach / rn_length3(across));
    RondaPoint along = rn_cross3(plane.normal, across);
    RondaPoint middle = rn_scale3(plane.normal, plane.distance);
    winding->count = 0;
    array_push(winding, rn_add3(middle, across));
    array_push(winding, rn_add3(middle, along));
    array_push(winding, rn_subtract3(middle, across));
    array_push(winding, rn_subtract3(middle, along));
}

/* Of two faces in one plane, the first counts. */
void winding_of_face(QuakeShapes *shapes, Winding *winding, QuakeRange range, int face) {
    const QuakePlane *planes = shapes->planes.items + range.first;
    fill_plane(winding, planes[face]);
    for (int i = 0; i < range.count && winding->count; i++)
        if (i != face && !winding_clip(shapes, winding, planes[i]) && i < face &&
            rn_dot3(planes[i].normal, planes[face].normal) > 0)
            winding->count = 0;
}

static int32_t vertex_at(QuakeShapes *shapes, RondaPoint point, int32_t first_vertex) {
    for (int32_t i = shapes->vertices.count - 1; i >= first_vertex; i--) {
        RondaPoint miss = rn_subtract3(shapes->vertices.items[i], point);
        if (rn_dot3(miss, miss) < weld_distance * weld_distance)
            return i;
    }
    point = rn_scale3(point, lattice);
    array_push(
        &shapes->vertices,
        rn_scale3((RondaPoint){round(point.x), round(point.y), round(point.z)}, 1 / lattice));
    return shapes->vertices.count - 1;
}

void winding_add(QuakeShapes *shapes, const Winding *winding, int32_t first_vertex,
                 RnMaterial material) {
    int32_t hub = RN_NONE;
    int32_t last = RN_NONE;
    for (int32_t i = 0; i < winding->count; i++) {
        int32_t next = vertex_at(shapes, winding->items[i], first_vertex);
        hub = i ? hub : next;
        if (i && last != hub && next != hub && next != last)
            array_push(&shapes->triangles, (RnTriangle){{hub, last, next}, .material = material});
        last = next;
    }
}

/* A frame may stretch or mirror too. A face whose points are in one line has no plane. */
static void add_plane(QuakeShapes *shapes, QuakePlane plane, const QuakeFrame *frame) {
    const RondaPoint *axes = frame->axes;
    RondaPoint normal = rn_add3(rn_add3(rn_scale3(rn_cross3(axes[1], axes[2]), plane.normal.x),
                                        rn_scale3(rn_cross3(axes[2], axes[0]), plane.normal.y)),
                                rn_scale3(rn_cross3(axes[0], axes[1]), plane.normal.z));
    normal = rn_scale3(normal, 1 / rn_dot3(axes[0], rn_cross3(axes[1], axes[2])));
    double length = rn_length3(normal);
    double distance = (plane.distance + rn_dot3(normal, frame->origin)) / length;
    if (isfinite(length) && fabs(distance) < square_reach)
        array_push(&shapes->planes, (QuakePlane){rn_scale3(normal, 1 / length), distance});
}

static bool is_closed(RnVolume bounds) {
    RondaPoint size = rn_subtract3(bounds.most, bounds.least);
    return MIN(size.x, MIN(size.y, size.z)) > 0 && rn_length3(size) < square_reach / 4;
}

bool quake_add_brush(QuakeShapes *shapes, const QuakeMap *map, const QuakeBrush *brush,
                     const QuakeFrame *frame, RnMaterial material) {
    int32_t first_vertex = shapes->vertices.count;
    int32_t first_triangle = shapes->triangles.count;
    QuakeRange planes = {shapes->planes.count};
    QUAKE_EACH (const QuakeFace, face, map->faces, brush->faces)
        add_plane(shapes, face->plane, frame);
    planes.count = shapes->planes.count - planes.first;
    Winding winding = {0};
    for (int face = 0; face < planes.count; face++) {
        winding_of_face(shapes, &winding, planes, face);
        winding_add(shapes, &winding, first_vertex, material);
    }
    g_free(winding.items);

    RnVolume bounds = quake_bounds_from(shapes, first_vertex);
    bool closed = is_closed(bounds);
    if (closed && material == RN_LIQUID)
        array_push(&shapes->liquids, (LiquidBrush){planes, bounds});
    else
        shapes->planes.count = planes.first;
    if (!closed || material == RN_LIQUID) {
        shapes->vertices.count = first_vertex;
        shapes->triangles.count = first_triangle;
    }
    return closed;
}
