/* Merging polygons into outlines that can be walls: simple, without holes, in a settled order. */
#include "import/outlines.h"

#include "bake/pieces.h"
#include "base/i18n.h"
#include "base/number.h"

struct Outlines {
    Map *map;
    Loops added;
    Loops left_out;
    RnBox box;
};

Outlines *outlines_new(Map *map) {
    Outlines *outlines = g_new(Outlines, 1);
    *outlines = (Outlines){map, .box = RN_EMPTY_BOX};
    return outlines;
}

void outlines_free(Outlines *outlines) {
    loops_clear(&outlines->added);
    loops_clear(&outlines->left_out);
    g_free(outlines);
}

static void add_to(Outlines *outlines, Loops *loops, const RondaVector *points, int32_t count) {
    if (loops->ends.count >= RN_COUNT_LIMIT)
        map_refuse(outlines->map, outlines->map->path, 0,
                   _("its walls have more pieces than the limit of %s"),
                   rn_limit_text(RN_COUNT_LIMIT).text);
    if (count < 3 || outlines->map->error)
        return;
    for (int32_t i = 0; i < count; i++) {
        array_push(&loops->points, points[i]);
        outlines->box = rn_box_with(outlines->box, points[i]);
    }
    array_push(&loops->ends, loops->points.count);
}

void outlines_add(Outlines *outlines, const RondaVector *points, int32_t count) {
    add_to(outlines, &outlines->added, points, count);
}

void outlines_leave_out(Outlines *outlines, const RondaVector *points, int32_t count) {
    add_to(outlines, &outlines->left_out, points, count);
}

bool outlines_are_empty(const Outlines *outlines) {
    return !outlines->added.ends.count;
}

/* Steps of the lattice in a unit: the three decimals that an import keeps, if the box then fits. */
static double choose_scale(RnBox box) {
    double size = rn_max(box.most.x - box.least.x, box.most.y - box.least.y);
    double scale = 1000;
    while (size * scale > RN_LATTICE_SPAN - 1024)
        scale /= 10;
    return scale;
}

/* Leaves the loops in steps. */
static bool make_solid(Lines *solid, Loops *loops, double scale, GCancellable *cancellable) {
    RondaVector *points = loops->points.items;
    for (int32_t i = 0; i < loops->points.count; i++)
        points[i] = rn_snap(rn_scale(points[i], scale), 1);
    for (int32_t i = 0, start = 0; i < loops->ends.count; start = loops->ends.items[i++])
        if (!solid_add(solid, points + start, loops->ends.items[i] - start, cancellable))
            return false;
    return true;
}

static bool merge(Loops *pieces, Outlines *outlines, bool *overlap) {
    GCancellable *cancellable = outlines->map->cancellable;
    double scale = choose_scale(outlines->box);
    g_auto(Lines) solid = {0};
    g_auto(Lines) gap = {0};
    if (!make_solid(&solid, &outlines->added, scale, cancellable) ||
        !make_solid(&gap, &outlines->left_out, scale, cancellable) ||
        !solid_subtract(&solid, &gap, overlap, cancellable) ||
        !find_pieces(pieces, &solid, cancellable))
        return false;
    for (int32_t i = 0; i < pieces->points.count; i++) {
        RondaVector *point = &pieces->points.items[i];
        *point = (RondaVector){point->x / scale + 0.0, point->y / scale + 0.0};
    }
    return true;
}

bool outlines_take(Outlines *outlines, OutlineTaker take, void *context) {
    Map *map = outlines->map;
    if (outlines_are_empty(outlines) || !map_goes_on(map))
        return false;
    g_auto(Loops) pieces = {0};
    bool overlap = false;
    if (!merge(&pieces, outlines, &overlap) && map_goes_on(map))
        map_refuse(map, map->path, 0,
                   _("its walls have more sides and crossings than the limit of %s"),
                   rn_limit_text(LINE_LIMIT).text);
    for (int32_t i = 0, start = 0; i < pieces.ends.count && map_goes_on(map);
         start = pieces.ends.items[i++])
        take((MapShape){pieces.points.items + start, pieces.ends.items[i] - start, true}, context);
    return overlap;
}
