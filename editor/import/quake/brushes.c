/* Brushes, the convex solids of a Quake-family map, and their cross-section as a picture. */
#include "import/quake/brushes.h"

#include "import/corners.h"
#include "import/grid.h"

enum {
    CUT_ABOVE =
        24, /* Corners lie on or near the floor; this clears steps and stays under lintels. */
    HEIGHT_STEP = 16, /* Heights are rounded to this, so that patrols on one floor share a cut. */
    SITE_LIMIT = 256,
    REACH = 1 << 17, /* Further than any engine's world goes. */
    CORNER_LIMIT = BRUSH_PLANE_LIMIT + 4,
};

/* A convex polygon. */
typedef struct Polygon {
    RondaVector corners[CORNER_LIMIT];
    int count;
} Polygon;

/* A place whose height the cut follows. */
typedef struct HeightSample {
    RondaVector position;
    double height;
} HeightSample;

static void fill_world(Polygon *polygon) {
    box_corners((RnBox){{-REACH, -REACH}, {REACH, REACH}}, polygon->corners);
    polygon->count = 4;
}

/* Keeps the part where the dot product with the normal is at most the distance. */
static void clip(Polygon *polygon, RondaVector normal, double distance) {
    RondaVector kept[CORNER_LIMIT];
    int count = 0;
    for (int i = 0; i < polygon->count && count + 2 <= CORNER_LIMIT; i++) {
        RondaVector from = polygon->corners[i];
        RondaVector to = polygon->corners[(i + 1) % polygon->count];
        double out_from = rn_dot(normal, from) - distance;
        double out_to = rn_dot(normal, to) - distance;
        if (out_from <= 0)
            kept[count++] = from;
        if (out_from * out_to < 0)
            kept[count++] = rn_mix(from, to, out_from / (out_from - out_to));
    }
    memcpy(polygon->corners, kept, count * sizeof *kept);
    polygon->count = count;
}

/* False where the brush is not at this height, or is open to one side and so no solid. */
static bool cut_brush(const Plane *planes, int count, double height, Polygon *polygon) {
    for (int i = 0; i < count; i++)
        if (planes[i].normal.x == 0 && planes[i].normal.y == 0 &&
            planes[i].normal.z * height > planes[i].distance)
            return false;
    fill_world(polygon);
    for (int i = 0; i < count; i++)
        clip(polygon, (RondaVector){planes[i].normal.x, -planes[i].normal.y},
             planes[i].distance - planes[i].normal.z * height);
    for (int i = 0; i < polygon->count; i++)
        if (!(fabs(polygon->corners[i].x) < REACH && fabs(polygon->corners[i].y) < REACH))
            return false;
    return polygon->count >= 3;
}

static RnBox box_of_polygon(const Polygon *polygon) {
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < polygon->count; i++)
        box = rn_box_with(box, polygon->corners[i]);
    return box;
}

RnBox brushes_footprint(const Brushes *brushes, int32_t first, double heights[2]) {
    RnBox box = RN_EMPTY_BOX;
    heights[0] = INFINITY;
    heights[1] = -INFINITY;
    for (int32_t i = first; i < brushes->ends.count; i++) {
        int32_t start = i ? brushes->ends.items[i - 1] : 0;
        const Plane *planes = brushes->planes.items + start;
        int count = brushes->ends.items[i] - start;
        double ends[2] = {NAN, NAN};
        for (int j = 0; j < count; j++) {
            Vector3 normal = planes[j].normal;
            if (fabs(normal.z) > 100 * (fabs(normal.x) + fabs(normal.y)))
                ends[normal.z > 0] = planes[j].distance / normal.z;
        }
        Polygon polygon;
        if (!(ends[0] < ends[1]) || !cut_brush(planes, count, (ends[0] + ends[1]) / 2, &polygon))
            continue;
        box = rn_box_union(box, box_of_polygon(&polygon));
        heights[0] = MIN(heights[0], ends[0]);
        heights[1] = MAX(heights[1], ends[1]);
    }
    return box;
}

static bool is_player_start(const MapObject *object) {
    return g_str_has_prefix(object->label.class, "info_player");
}

/* Those that stand on the floor, the most telling first. */
static int find_sites(const Map *map, HeightSample sites[SITE_LIMIT]) {
    bool (*const kinds[])(const MapObject *) = {corners_is_corner, corners_is_monster,
                                                is_player_start};
    int count = 0;
    for (int kind = 0; kind < RN_COUNT(kinds); kind++)
        MAP_EACH (MapObject, object, map->objects)
            if (count < SITE_LIMIT && kinds[kind](object))
                sites[count++] =
                    (HeightSample){object->position,
                                   round(object->z / HEIGHT_STEP) * HEIGHT_STEP + CUT_ABOVE + 0.5};
    if (!count)
        sites[count++] = (HeightSample){.height = CUT_ABOVE + 0.5};
    return count;
}

/* The part of the plane that is nearer to one site than to any other. */
static void find_surroundings(const HeightSample *sites, int count, int index, Polygon *polygon) {
    RondaVector own = sites[index].position;
    fill_world(polygon);
    for (int i = 0; i < count; i++) {
        RondaVector away = rn_subtract(sites[i].position, own);
        if (i < index && rn_same(sites[i].position, own))
            polygon->count = 0;
        clip(polygon, away, rn_dot(away, rn_mix(own, sites[i].position, 0.5)));
    }
}

static void cut_at(Map *map, const Brushes *brushes, const HeightSample *sites, int count,
                   double height) {
    MapLayer *layer = map_add_layer(map, "brushes");
    Polygon polygon;
    RnBox shown = RN_EMPTY_BOX;
    for (int i = 0; i < count; i++) {
        if (sites[i].height != height)
            continue;
        find_surroundings(sites, count, i, &polygon);
        shown = rn_box_union(shown, box_of_polygon(&polygon));
        array_push(&layer->windows, map_shape(map, polygon.corners, polygon.count, true));
    }
    int32_t start = 0;
    MAP_EACH (int32_t, end, brushes->ends) {
        if (cut_brush(brushes->planes.items + start, *end - start, height, &polygon) &&
            rn_boxes_meet(shown, box_of_polygon(&polygon)))
            array_push(&layer->silhouette, map_shape(map, polygon.corners, polygon.count, true));
        start = *end;
    }
}

void brushes_cut(Map *map, const Brushes *brushes) {
    HeightSample sites[SITE_LIMIT];
    int count = find_sites(map, sites);
    for (int i = 0; i < count && map_goes_on(map); i++) {
        int first = 0;
        while (sites[first].height != sites[i].height)
            first++;
        if (first == i)
            cut_at(map, brushes, sites, count, sites[i].height);
    }
}
