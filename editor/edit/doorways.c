/* Cutting a doorway through the walls that a door is on. */
#include "edit/doorways.h"

#include "check/doors.h"
#include "document/view.h"
#include "edit/clipping.h"
#include "edit/ids.h"
#include "edit/parts.h"
#include "edit/remedies.h"
#include "edit/shapes.h"

enum {
    PROBES = 33, /* Along each stretch of a door. */
};

/* A door as it is to stand, and what must go for it. */
typedef struct Doorway {
    GArray *points;
    GArray *cutouts; /* One for each straight stretch. */
    double width;
    double depth;
} Doorway;

static void doorway_clear(Doorway *doorway) {
    g_array_unref(doorway->points);
    g_array_unref(doorway->cutouts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Doorway, doorway_clear)

static RondaVector off_sill(const RnSill *sill, RondaVector point, int side, double distance) {
    return rn_add(point, rn_scale(sill->normal, side ? -distance : distance));
}

/* An end that is beside a wall goes onto it, or eyes would pass between the two. */
static RondaVector seated(const RnSill *sill, RondaVector end) {
    RnWallHit a = rn_sill_cast(sill, end, 0, 0, sill->slack);
    RnWallHit b = rn_sill_cast(sill, end, 1, 0, sill->slack);
    RnWallHit hit = a.distance < b.distance ? a : b;
    if (hit.wall == RN_NONE || hit.distance == 0 || rn_sill_wall_at(sill, end) != RN_NONE)
        return end;
    RondaVector seat = rn_segment_nearest(sill->walls->edges[hit.edge].segment, end);
    return (RondaVector){round_to_places(seat.x, TIDY_PLACES),
                         round_to_places(seat.y, TIDY_PLACES)};
}

/* How far from a point of a door the walls on it end, to one side. Those that touch count as one.
 */
static double depth_at(const RnSill *sill, RondaVector point, int side) {
    double step = sill->slack / 1024;
    for (double depth = 0;;) {
        bool inside = rn_sill_wall_at(sill, off_sill(sill, point, side, depth + step)) != RN_NONE;
        double far = inside ? 4 * RN_DISTANCE_LIMIT : sill->reach[side];
        RnWallHit hit = rn_sill_cast(sill, point, side, depth + step, far);
        if (hit.wall == RN_NONE || far <= depth + step || hit.distance <= depth)
            return depth;
        depth = hit.distance;
    }
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Where a probe runs far deeper than most, it has gone down the length of a wall that adjoins. */
static double usual_depth(const RnSill *sill, const double *probed) {
    double sorted[PROBES];
    memcpy(sorted, probed, sizeof sorted);
    qsort(sorted, PROBES, sizeof *sorted, by_size);
    return 2 * sorted[PROBES / 2] + rn_distance(sill->line.from, sill->line.to) / 2 + sill->slack;
}

/* How deep to cut on each side. Walls that adjoin are spared, unless they leave a body no room. */
static void measure_depths(const RnSill *sill, double depths[2]) {
    double probed[2][PROBES];
    for (int i = 0; i < PROBES; i++) {
        double share = rn_clamp(i / (PROBES - 1.0), 0.001, 0.999);
        for (int side = 0; side < 2; side++)
            probed[side][i] = depth_at(sill, rn_mix(sill->line.from, sill->line.to, share), side);
    }
    const double usual[] = {usual_depth(sill, probed[0]), usual_depth(sill, probed[1])};
    double width = rn_distance(sill->line.from, sill->line.to);
    bool roomy = false;
    for (int i = 0, run = 0; i < PROBES; i++) {
        run = probed[0][i] <= usual[0] && probed[1][i] <= usual[1] ? run + 1 : 0;
        roomy |= run == PROBES || (run - 1) * width / (PROBES - 1) >= 2 * sill->slack;
    }
    for (int side = 0; side < 2; side++) {
        depths[side] = sill->reach[side] - sill->slack;
        for (int i = 0; i < PROBES; i++)
            if (!roomy || probed[side][i] <= usual[side])
                depths[side] = rn_max(depths[side], probed[side][i]);
    }
}

/* At a bend in the door, a cutout runs on, so that the wall's own corner goes too. */
static void plan_stretch(Doorway *doorway, const RnSill *sill, bool first, bool last) {
    double width = rn_distance(sill->line.from, sill->line.to);
    double depths[2];
    measure_depths(sill, depths);
    double margin = sill->slack / 4;
    double bend = rn_max(depths[0], depths[1]) + margin;
    Cutout cutout = {.posts = {sill->line.from, sill->line.to},
                     .box = {{first ? 0 : -bend, -depths[1] - margin},
                             {last ? width : width + bend, depths[0] + margin}},
                     .spares_crossers = rn_max(sill->reach[0], sill->reach[1]) == sill->slack};
    g_array_append_val(doorway->cutouts, cutout);
    doorway->width += width;
    doorway->depth = rn_max(doorway->depth, depths[0] + depths[1]);
}

static Doorway plan(const RnReport *report, const RondaElement *door) {
    Doorway doorway = {g_array_new(FALSE, FALSE, sizeof(RondaVector)),
                       g_array_new(FALSE, FALSE, sizeof(Cutout))};
    const RnValue *drawn = rn_value(door, RN_POINTS);
    g_array_append_vals(doorway.points, drawn->points, drawn->count);
    RondaVector *points = (RondaVector *)doorway.points->data;
    RnSill sill = rn_door_sill(report, door);
    for (int32_t i = 0; i + 1 < drawn->count; i++) {
        bool first = i == 0;
        bool last = i + 2 == drawn->count;
        if (rn_same(points[i], points[i + 1]))
            continue;
        rn_sill_lay(&sill, (RnSegment){points[i], points[i + 1]});
        RnSegment line = {first ? seated(&sill, points[i]) : points[i],
                          last ? seated(&sill, points[i + 1]) : points[i + 1]};
        if (!rn_same(line.from, line.to))
            rn_sill_lay(&sill, line);
        points[i] = sill.line.from;
        points[i + 1] = sill.line.to;
        plan_stretch(&doorway, &sill, first, last);
    }
    return doorway;
}

static bool is_shallow(const Doorway *doorway) {
    return doorway->depth <= 2 * doorway->width;
}

bool doorway_is_shallow(const RnReport *report, const RondaElement *door) {
    g_auto(Doorway) doorway = plan(report, door);
    return is_shallow(&doorway);
}

/* The first piece stays the wall itself. The others are walls like it, as if drawn by hand. */
static bool replace_wall(RondaDocument *document, RondaElement *wall, const GPtrArray *pieces) {
    if (!pieces->len)
        ronda_document_remove(document, wall);
    for (guint i = 0; i < pieces->len; i++) {
        if (i) {
            RondaElement *copy = rn_element_copy(ronda_document_get_level(document), wall);
            if (!ronda_document_insert(document, copy, wall->parent, wall))
                return false;
            wall = copy;
            ronda_document_unset(document, wall, RN_ORIGIN);
            if (rn_value(wall, RN_ID))
                ronda_document_set_string(document, wall, RN_ID, edit_id_like(document, wall));
        }
        const GArray *piece = pieces->pdata[i];
        if (!ronda_document_set_points(document, wall, RN_POINTS, (RondaVector *)piece->data,
                                       (int32_t)piece->len))
            return false;
    }
    return true;
}

/* It reads the walls from the level, since an earlier cut may have outdated the report. */
static bool cut_out(RondaDocument *document, const RondaElement *door, const Cutout *cutout,
                    bool spares_locked) {
    RondaElement *next = rn_level_first(ronda_document_get_level(document), RN_KIND_WALL);
    for (RondaElement *wall; (wall = next);) {
        next = rn_element_next(wall);
        const RnValue *points = rn_value(wall, RN_POINTS);
        g_autoptr(GPtrArray) pieces =
            rn_shape_bars_door(wall, door)
                ? shape_without(points->points, points->count, shape_is_closed(wall), cutout)
                : NULL;
        if (pieces && spares_locked && !ronda_document_is_pickable(document, wall))
            return false;
        if (pieces && !replace_wall(document, wall, pieces))
            return false;
    }
    return true;
}

static bool cut(RondaDocument *document, RondaElement *door, const Doorway *doorway,
                bool spares_locked) {
    ronda_document_begin(document, _("Cut a Doorway"));
    bool done =
        ronda_document_set_points(document, door, RN_POINTS, (RondaVector *)doorway->points->data,
                                  (int32_t)doorway->points->len);
    for (guint i = 0; done && i < doorway->cutouts->len; i++)
        done = cut_out(document, door, &g_array_index(doorway->cutouts, Cutout, i), spares_locked);
    return edit_conclude(document, done);
}

gboolean remedy_cut_doorway(const Patient *patient, GError **error) {
    g_auto(Doorway) doorway = plan(patient->report, patient->problem->element);
    return cut(patient->document, patient->problem->element, &doorway, false) ||
           edit_refuse(error, _("There is no room here for another <%s>."),
                       rn_kinds[RN_KIND_WALL].name);
}

void edit_fit_door(RondaDocument *document, RondaElement *door) {
    const RnReport *report = ronda_document_get_report(document);
    for (int32_t i = 0; i < report->problems.count; i++) {
        const RnProblem *problem = &report->problems.items[i];
        if (problem->type != &rn_door_on_wall || problem->element != door)
            continue;
        g_auto(Doorway) doorway = plan(report, door);
        if (is_shallow(&doorway))
            cut(document, door, &doorway, true);
        return;
    }
}
