/* Moving and turning the selection. */
#include "edit/arrange.h"

#include "base/angle.h"
#include "edit/floors.h"
#include "edit/parts.h"
#include "scene/floor.h"

/* A point by which something stands on a floor. */
typedef struct MoverFoot {
    bool stands;
    FloorTrail trail;
    double above; /* How far over the floor it stays. */
} MoverFoot;

/* An element as it stood. One with a position has that as its only point. */
typedef struct Mover {
    RondaElement *element;
    RondaVector *points;
    int32_t count;
    RnBox box;
    MoverFoot feet[2]; /* At its first point; and for a gap, at its last. */
} Mover;

struct Movers {
    RondaDocument *document;
    RnArena arena;
    Mover *items;
    int32_t count;
    RnBox box;
    bool has_shapes;
    RnScene floors; /* As they were when the move in hand began. */
    double stature;
};

/* Takes a point to centre + x_axis * dx + y_axis * dy + offset, with dx and dy from the centre. */
typedef struct Transform {
    RondaVector centre;
    RondaVector x_axis;
    RondaVector y_axis;
    RondaVector offset;
} Transform;

RnBox selection_box(RondaDocument *document) {
    const GPtrArray *selection = ronda_document_get_selection(document);
    RnBox box = RN_EMPTY_BOX;
    for (guint i = 0; i < selection->len; i++)
        box = rn_box_union(box, element_box(selection->pdata[i]));
    return box;
}

/* A shape that moves would be a floor to itself, so then only the models count. */
static void find_floors(Movers *movers) {
    const RondaLevel *level = ronda_document_get_level(movers->document);
    movers->floors = (RnScene){.models = level->triangles, .lowest_top = INFINITY};
    movers->stature = level_stature(level);
    if (level->triangles && !movers->has_shapes)
        movers->floors = *ronda_document_get_graph(movers->document)->scene;
}

/* What is well off the floor keeps its height, unless it is a node that enemies walk beneath. */
static MoverFoot foot_at(const Movers *movers, RondaVector position, double z, bool falls) {
    double reach = movers->stature / 2;
    double floor = z;
    bool stands = rn_floor_between(&movers->floors, position, falls ? -INFINITY : z - 2 * reach,
                                   z + reach, &floor);
    return (MoverFoot){stands || falls, {position, floor}, falls ? 0 : z - floor};
}

static void find_feet(const Movers *movers, const RnGraph *graph, Mover *mover) {
    const RondaElement *element = mover->element;
    if (!rn_kind_takes(element->kind, RN_Z))
        return;
    Cutaway view = cutaway_new(graph, (Cut){0}, (Orbit){0});
    int32_t node = rn_graph_index(graph, element);
    const RnMover *body = node == RN_NONE ? NULL : rn_graph_mover(graph, node);
    bool flies = body && body->moves == RN_FLIES;
    bool is_gap = element->kind == RN_KIND_GAP;
    if (is_gap || rn_kind_takes(element->kind, RN_X) || rn_value(element, RN_Z))
        mover->feet[0] =
            foot_at(movers, mover->points[0],
                    element_foot(&view, element) - (flies ? body->altitude : 0), body && !flies);
    if (is_gap)
        mover->feet[1] =
            foot_at(movers, mover->points[mover->count - 1], gap_landing(&view, element), false);
}

Movers *movers_new(RondaDocument *document) {
    const GPtrArray *selection = ronda_document_get_selection(document);
    g_autoptr(GPtrArray) elements =
        with_twins(ronda_document_get_graph(document), (RondaElement *const *)selection->pdata,
                   (int32_t)selection->len);
    Movers *movers = g_new(Movers, 1);
    *movers = (Movers){document, {.allocator = glib_allocator}, .box = RN_EMPTY_BOX};
    movers->items = rn_new(&movers->arena, Mover, elements->len);
    for (guint i = 0; i < elements->len; i++) {
        Mover mover = {elements->pdata[i], .box = element_box(elements->pdata[i])};
        if (rn_box_is_empty(mover.box))
            continue;
        const RnValue *shape = rn_value(mover.element, RN_POINTS);
        mover.count = shape ? shape->count : 1;
        mover.points = rn_new(&movers->arena, RondaVector, mover.count);
        memcpy(mover.points, shape ? shape->points : &mover.box.least,
               mover.count * sizeof *mover.points);
        movers->items[movers->count++] = mover;
        movers->box = rn_box_union(movers->box, mover.box);
        movers->has_shapes |= shape != NULL;
    }
    find_floors(movers);
    for (int32_t i = 0; movers->floors.models && i < movers->count; i++)
        find_feet(movers, ronda_document_get_graph(document), &movers->items[i]);
    return movers;
}

void movers_free(Movers *movers) {
    rn_arena_free(&movers->arena);
    g_free(movers);
}

static RondaVector centre_of(RnBox box) {
    return rn_mix(box.least, box.most, 0.5);
}

static RondaVector turn(const Transform *transform, RondaVector v) {
    return rn_add(rn_scale(transform->x_axis, v.x), rn_scale(transform->y_axis, v.y));
}

/* A coordinate that has not moved keeps all its digits. */
static double tidy(double moved, double original) {
    return fabs(moved - original) < 1e-9 ? original : round_to_places(moved, TIDY_PLACES);
}

static void follow_floor(const Movers *movers, Mover *mover, int end, RondaVector to) {
    MoverFoot *foot = &mover->feet[end];
    if (foot->stands && movers->floors.models)
        edit_set_height(movers->document, mover->element, end ? RN_TO_Z : RN_Z,
                        trail_follow(&foot->trail, &movers->floors, movers->stature, to) +
                            foot->above);
}

static void place(const Movers *movers, Mover *mover, const Transform *transform) {
    RondaDocument *document = movers->document;
    g_autofree RondaVector *points = g_new0(RondaVector, mover->count);
    for (int32_t i = 0; i < mover->count; i++) {
        RondaVector from = mover->points[i];
        RondaVector to = rn_add(turn(transform, rn_subtract(from, transform->centre)),
                                rn_add(transform->centre, transform->offset));
        points[i] = (RondaVector){tidy(to.x, from.x), tidy(to.y, from.y)};
    }
    if (rn_kind_takes(mover->element->kind, RN_POINTS))
        ronda_document_set_points(document, mover->element, RN_POINTS, points, mover->count);
    else
        ronda_document_set_position(document, mover->element, points[0]);
    follow_floor(movers, mover, 0, points[0]);
    follow_floor(movers, mover, 1, points[mover->count - 1]);
}

static void shift(const Movers *movers, Mover *mover, RondaVector offset) {
    place(movers, mover, &(Transform){.x_axis = {1, 0}, .y_axis = {0, 1}, .offset = offset});
}

/* The whole stops at the edge of the world, rather than being flattened against it. */
void movers_shift(Movers *movers, RondaVector offset) {
    const double limit = RN_COORDINATE_LIMIT;
    offset.x = rn_clamp(offset.x, -limit - movers->box.least.x, limit - movers->box.most.x);
    offset.y = rn_clamp(offset.y, -limit - movers->box.least.y, limit - movers->box.most.y);
    find_floors(movers);
    ronda_document_begin(movers->document, _("Move"));
    for (int32_t i = 0; i < movers->count; i++)
        shift(movers, &movers->items[i], offset);
    ronda_document_commit(movers->document);
}

void movers_carry(Movers *movers, RondaVector from, RondaPoint to) {
    for (Mover *mover = movers->items; mover < movers->items + movers->count; mover++)
        if (rn_same(mover->points[0], from))
            mover->feet[0].trail = (FloorTrail){rn_on_plan(to), to.z};
    movers_shift(movers, rn_subtract(rn_on_plan(to), from));
}

void edit_move(RondaDocument *document, RondaVector offset) {
    g_autoptr(Movers) movers = movers_new(document);
    movers_shift(movers, offset);
}

static void turn_selection(RondaDocument *document, const char *label, RondaVector x_axis,
                           RondaVector y_axis) {
    g_autoptr(Movers) movers = movers_new(document);
    const Transform transform = {centre_of(movers->box), x_axis, y_axis};
    ronda_document_begin(document, label);
    for (Mover *mover = movers->items; mover < movers->items + movers->count; mover++) {
        place(movers, mover, &transform);
        if (!rn_value(mover->element, RN_FACING))
            continue;
        RondaVector facing = turn(&transform, rn_direction(rn_number(mover->element, RN_FACING)));
        ronda_document_set_number(document, mover->element, RN_FACING,
                                  rn_angle_wrap(round_to_places(rn_angle_of(facing), TIDY_PLACES)));
    }
    ronda_document_commit(document);
}

void edit_rotate(RondaDocument *document, double degrees) {
    RondaVector x_axis = rn_direction(degrees);
    turn_selection(document, _("Rotate"), x_axis, (RondaVector){-x_axis.y, x_axis.x});
}

void edit_flip(RondaDocument *document, Axis axis) {
    double x = axis == AXIS_X ? -1 : 1;
    turn_selection(document, _("Flip"), (RondaVector){x, 0}, (RondaVector){0, -x});
}

static double along(Axis axis, RnBox box, Alignment alignment) {
    RondaVector point = rn_mix(box.least, box.most, alignment / (double)ALIGN_MOST);
    return axis == AXIS_X ? point.x : point.y;
}

static void bring_to(const Movers *movers, Mover *mover, Axis axis, Alignment alignment,
                     double line) {
    double way = line - along(axis, mover->box, alignment);
    shift(movers, mover, axis == AXIS_X ? (RondaVector){way, 0} : (RondaVector){0, way});
}

void edit_align(RondaDocument *document, Axis axis, Alignment alignment) {
    g_autoptr(Movers) movers = movers_new(document);
    ronda_document_begin(document, _("Align"));
    for (int32_t i = 0; i < movers->count; i++)
        bring_to(movers, &movers->items[i], axis, alignment, along(axis, movers->box, alignment));
    ronda_document_commit(document);
}

static int by_centre(gconstpointer first, gconstpointer second, gpointer data) {
    Axis axis = GPOINTER_TO_INT(data);
    RondaVector gap = rn_subtract(centre_of(((const Mover *)first)->box),
                                  centre_of(((const Mover *)second)->box));
    double major = axis == AXIS_X ? gap.x : gap.y;
    double difference = major != 0 ? major : gap.x + gap.y;
    return (difference > 0) - (difference < 0);
}

/* Those on one spot take one place in the row. */
void edit_distribute(RondaDocument *document, Axis axis) {
    g_autoptr(Movers) movers = movers_new(document);
    Mover *row = movers->items;
    gpointer by = GINT_TO_POINTER(axis);
    g_qsort_with_data(row, movers->count, sizeof *row, by_centre, by);
    int32_t gaps = 0;
    for (int32_t i = 1; i < movers->count; i++)
        gaps += by_centre(&row[i - 1], &row[i], by) != 0;
    if (gaps < 2)
        return;

    double first = along(axis, row[0].box, ALIGN_MIDDLE);
    double span = along(axis, row[movers->count - 1].box, ALIGN_MIDDLE) - first;
    ronda_document_begin(document, _("Distribute"));
    for (int32_t i = 1, rank = 0; i < movers->count; i++) {
        rank += by_centre(&row[i - 1], &row[i], by) != 0;
        bring_to(movers, &row[i], axis, ALIGN_MIDDLE, first + span * rank / gaps);
    }
    ronda_document_commit(document);
}
