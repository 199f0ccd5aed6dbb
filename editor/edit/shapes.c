/* The corners of a wall, or of any element with points. */
#include "edit/shapes.h"

#include "document/view.h"
#include "edit/floors.h"
#include "edit/parts.h"

bool shape_is_closed(const RondaElement *shape) {
    return shape->kind == RN_KIND_AREA || rn_flag(shape, RN_CLOSED);
}

static bool comes_back(const RnValue *corners) {
    return corners->count > 3 && rn_same(corners->points[0], corners->points[corners->count - 1]);
}

bool shape_is_hollow(const RondaElement *shape) {
    return shape->kind == RN_KIND_WALL && !shape_is_closed(shape) &&
           comes_back(rn_value(shape, RN_POINTS));
}

void edit_keep_sides(RondaDocument *document, RondaElement *wall) {
    const RnValue *old = rn_value(wall, RN_POINTS);
    if (old->count < 3 || comes_back(old) != shape_is_closed(wall))
        return;
    g_autofree RondaVector *points = g_new(RondaVector, old->count + 1);
    memcpy(points, old->points, old->count * sizeof *points);
    points[old->count] = points[0];
    ronda_document_set_points(document, wall, RN_POINTS, points,
                              old->count + (shape_is_closed(wall) ? -1 : 1));
}

int32_t shape_edge_count(const RondaElement *shape) {
    const RnValue *corners = rn_value(shape, RN_POINTS);
    if (!corners)
        return 0;
    return shape_is_closed(shape) && corners->count > 2 ? corners->count : corners->count - 1;
}

RnSegment shape_edge(const RondaElement *shape, int32_t edge) {
    const RnValue *corners = rn_value(shape, RN_POINTS);
    return (RnSegment){corners->points[edge], corners->points[(edge + 1) % corners->count]};
}

/* At one place among the corners, takes so many out and puts one in, unless that is NULL. */
static gboolean splice_corners(RondaDocument *document, const char *label, RondaElement *shape,
                               int32_t place, int32_t removed, const RondaVector *added) {
    const RnValue *old = rn_value(shape, RN_POINTS);
    if (!old || place < 0 || place + removed > old->count)
        return FALSE;
    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    g_array_append_vals(corners, old->points, place);
    g_array_append_vals(corners, added, added ? 1 : 0);
    g_array_append_vals(corners, old->points + place + removed, old->count - place - removed);
    if (place == 0 && shape_is_hollow(shape))
        g_array_index(corners, RondaVector, corners->len - 1) =
            g_array_index(corners, RondaVector, 0);
    ronda_document_begin(document, label);
    return edit_conclude(document, ronda_document_set_points(document, shape, RN_POINTS,
                                                             (RondaVector *)corners->data,
                                                             (int32_t)corners->len));
}

void edit_move_corner(RondaDocument *document, RondaElement *shape, int32_t corner,
                      RondaVector position) {
    bool is_last = corner == shape_edge_count(shape);
    ronda_document_begin(document, _("Move Corner"));
    if (shape->kind == RN_KIND_GAP && (corner == 0 || is_last)) {
        Cutaway view = ronda_document_get_cutaway(document, (Orbit){0});
        double z = cutaway_floor(&view, position);
        edit_set_height(document, shape, RN_TO_Z, is_last ? z : gap_landing(&view, shape));
        if (!is_last)
            edit_set_height(document, shape, RN_Z, z);
    }
    edit_conclude(document,
                  splice_corners(document, _("Move Corner"), shape, corner, 1, &position));
}

void edit_insert_corner(RondaDocument *document, RondaElement *shape, int32_t edge,
                        RondaVector position) {
    splice_corners(document, _("Insert Corner"), shape, edge + 1, 0, &position);
}

gboolean edit_remove_corner(RondaDocument *document, RondaElement *shape, int32_t corner,
                            GError **error) {
    bool flattens =
        (shape_is_closed(shape) || shape_is_hollow(shape)) && shape_edge_count(shape) <= 3;
    if (flattens || !splice_corners(document, _("Remove Corner"), shape, corner, 1, NULL))
        return edit_refuse(error, _("This shape has no corner to spare. Delete it instead."));
    return TRUE;
}
