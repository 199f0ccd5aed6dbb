/* Merging polygons into outlines that can be walls: simple, without holes, in a settled order. */
#include "import/outlines.h"

#include "base/i18n.h"
#include "base/number.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* Anything thinner is left over from rounding. */
static const double sliver_width = 0.002;

struct Outlines {
    Map *map;
    GEOSContextHandle_t geos;
    GPtrArray *added;
    GPtrArray *left_out;
    OutlineTaker take;
    void *context;
};

static void on_error(const char *message, void *map) {
    map_refuse(map, ((Map *)map)->path, 0, _("its walls cannot be merged: %s"), message);
}

Outlines *outlines_new(Map *map) {
    Outlines *outlines = g_new(Outlines, 1);
    *outlines = (Outlines){map, GEOS_init_r(), g_ptr_array_new(), g_ptr_array_new()};
    GEOSContext_setErrorMessageHandler_r(outlines->geos, on_error, map);
    return outlines;
}

static void destroy(Outlines *outlines, GEOSGeometry *geometry) {
    if (geometry)
        GEOSGeom_destroy_r(outlines->geos, geometry);
}

void outlines_free(Outlines *outlines) {
    g_ptr_array_extend_and_steal(outlines->added, outlines->left_out);
    for (guint i = 0; i < outlines->added->len; i++)
        destroy(outlines, outlines->added->pdata[i]);
    g_ptr_array_unref(outlines->added);
    GEOS_finish_r(outlines->geos);
    g_free(outlines);
}

static void add_to(Outlines *outlines, GPtrArray *list, const RondaVector *points, int32_t count) {
    GEOSContextHandle_t geos = outlines->geos;
    if (list->len >= RN_COUNT_LIMIT)
        map_refuse(outlines->map, outlines->map->path, 0,
                   _("its walls have more pieces than the limit of %s"),
                   rn_limit_text(RN_COUNT_LIMIT).text);
    if (count < 3 || outlines->map->error)
        return;
    GEOSCoordSequence *ring = GEOSCoordSeq_create_r(geos, count + 1, 2);
    for (int32_t i = 0; i <= count; i++)
        GEOSCoordSeq_setXY_r(geos, ring, i, points[i % count].x, points[i % count].y);
    GEOSGeometry *polygon =
        GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
    if (polygon && GEOSisValid_r(geos, polygon) != 1) {
        GEOSGeometry *mended = GEOSMakeValid_r(geos, polygon);
        destroy(outlines, polygon);
        polygon = mended;
    }
    if (polygon)
        g_ptr_array_add(list, polygon);
}

void outlines_add(Outlines *outlines, const RondaVector *points, int32_t count) {
    add_to(outlines, outlines->added, points, count);
}

void outlines_leave_out(Outlines *outlines, const RondaVector *points, int32_t count) {
    add_to(outlines, outlines->left_out, points, count);
}

bool outlines_are_empty(const Outlines *outlines) {
    return !outlines->added->len;
}

static bool is_sliver(Outlines *outlines, const GEOSGeometry *polygon) {
    double area = 0;
    double length = 0;
    GEOSArea_r(outlines->geos, polygon, &area);
    GEOSLength_r(outlines->geos, polygon, &length);
    return area <= length * sliver_width / 2;
}

/* Leaves out the points along a straight side. */
static void hand_over(Outlines *outlines, const GEOSGeometry *ring) {
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(outlines->geos, ring);
    unsigned size = 0;
    GEOSCoordSeq_getSize_r(outlines->geos, sequence, &size);
    g_autofree RondaVector *points = g_new(RondaVector, size);
    GEOSCoordSeq_copyToBuffer_r(outlines->geos, sequence, (double *)points, false, false);
    int32_t count = 1;
    for (unsigned i = 1; i + 1 < size; i++) {
        RondaVector chord = rn_subtract(points[i + 1], points[count - 1]);
        double bulge = rn_cross(chord, rn_subtract(points[i], points[count - 1]));
        if (fabs(bulge) > 1e-6 * rn_length(chord))
            points[count++] = points[i];
    }
    if (count >= 3)
        outlines->take((MapShape){points, count, true}, outlines->context);
}

static RnBox box_of(Outlines *outlines, const GEOSGeometry *geometry) {
    RnBox box = {0};
    GEOSGeom_getExtent_r(outlines->geos, geometry, &box.least.x, &box.least.y, &box.most.x,
                         &box.most.y);
    return box;
}

/* A line down through the middlemost hole, or false if there is none to speak of. */
static bool find_cut(Outlines *outlines, const GEOSGeometry *polygon, RnBox box, double *x) {
    double middle = (box.least.x + box.most.x) / 2;
    *x = INFINITY;
    for (int i = GEOSGetNumInteriorRings_r(outlines->geos, polygon) - 1; i >= 0; i--) {
        RnBox hole = box_of(outlines, GEOSGetInteriorRingN_r(outlines->geos, polygon, i));
        double through = (hole.least.x + hole.most.x) / 2;
        if (hole.most.x - hole.least.x > sliver_width && fabs(through - middle) < fabs(*x - middle))
            *x = through;
    }
    return isfinite(*x);
}

static void take_all(Outlines *outlines, GEOSGeometry *geometry);

static void take_parts(Outlines *outlines, const GEOSGeometry *geometry) {
    GEOSContextHandle_t geos = outlines->geos;
    int type = GEOSGeomTypeId_r(geos, geometry);
    if (type == GEOS_MULTIPOLYGON || type == GEOS_GEOMETRYCOLLECTION)
        for (int i = GEOSGetNumGeometries_r(geos, geometry) - 1; i >= 0; i--)
            take_parts(outlines, GEOSGetGeometryN_r(geos, geometry, i));
    if (type != GEOS_POLYGON || !map_goes_on(outlines->map) || is_sliver(outlines, geometry))
        return;
    RnBox box = rn_box_grow(box_of(outlines, geometry), 1);
    double x;
    if (!find_cut(outlines, geometry, box, &x)) {
        hand_over(outlines, GEOSGetExteriorRing_r(geos, geometry));
        return;
    }
    const double edges[] = {box.least.x, x, box.most.x};
    for (int side = 0; side < 2; side++) {
        GEOSGeometry *half =
            GEOSGeom_createRectangle_r(geos, edges[side], box.least.y, edges[side + 1], box.most.y);
        take_all(outlines, GEOSIntersection_r(geos, geometry, half));
        destroy(outlines, half);
    }
}

/* Consumes the geometry, which may be NULL after an error. */
static void take_all(Outlines *outlines, GEOSGeometry *geometry) {
    if (geometry && GEOSNormalize_r(outlines->geos, geometry) == 0)
        take_parts(outlines, geometry);
    destroy(outlines, geometry);
}

/* Empties the list. */
static GEOSGeometry *merge(Outlines *outlines, GPtrArray *list) {
    GEOSGeometry *all = GEOSGeom_createCollection_r(outlines->geos, GEOS_GEOMETRYCOLLECTION,
                                                    (GEOSGeometry **)list->pdata, list->len);
    g_ptr_array_set_size(list, 0);
    GEOSGeometry *merged = GEOSUnaryUnion_r(outlines->geos, all);
    destroy(outlines, all);
    return merged;
}

bool outlines_take(Outlines *outlines, OutlineTaker take, void *context) {
    outlines->take = take;
    outlines->context = context;
    if (outlines_are_empty(outlines) || !map_goes_on(outlines->map))
        return false;
    GEOSGeometry *whole = merge(outlines, outlines->added);
    GEOSGeometry *gap = outlines->left_out->len ? merge(outlines, outlines->left_out) : NULL;
    bool overlap =
        whole && gap && GEOSRelatePattern_r(outlines->geos, whole, gap, "2********") == 1;
    if (overlap) {
        GEOSGeometry *rest = GEOSDifference_r(outlines->geos, whole, gap);
        destroy(outlines, whole);
        whole = rest;
    }
    destroy(outlines, gap);
    take_all(outlines, whole);
    return overlap;
}
