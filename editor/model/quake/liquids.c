/* The outer faces of liquids. A pool is often many brushes, and where they touch is no surface. */
#include "geometry/box_tree.h"
#include "model/quake/shapes.h"

static const double touch = 0.01;

typedef RN_ARRAY(Winding) Windings;

static void copy_winding(Winding *to, const Winding *from) {
    to->count = 0;
    for (int32_t i = 0; i < from->count; i++)
        array_push(to, from->items[i]);
}

/* Where two liquids have one surface, it is the earlier one's. */
static bool is_covered(QuakeShapes *shapes, const Winding *piece, RondaPoint normal,
                       const LiquidBrush *other, bool is_earlier) {
    Winding within = {0};
    copy_winding(&within, piece);
    QUAKE_EACH (const QuakePlane, plane, shapes->planes, other->planes)
        if (!winding_clip(shapes, &within, *plane) && !is_earlier &&
            rn_dot3(plane->normal, normal) > 0)
            within.count = 0;
    g_free(within.items);
    return within.count > 0;
}

/* Uses the piece up. */
static void keep_outside(QuakeShapes *shapes, Winding piece, const LiquidBrush *other,
                         Windings *kept) {
    QUAKE_EACH (const QuakePlane, plane, shapes->planes, other->planes) {
        Winding outside = {0};
        copy_winding(&outside, &piece);
        QuakePlane reverse = {rn_scale3(plane->normal, -1), -plane->distance};
        if (winding_clip(shapes, &outside, reverse) && outside.count)
            array_push(kept, outside);
        else
            g_free(outside.items);
        winding_clip(shapes, &piece, *plane);
    }
    g_free(piece.items);
}

static void add_face(QuakeShapes *shapes, const RnBoxTree *tree, int32_t liquid, int face) {
    const LiquidBrush *own = &shapes->liquids.items[liquid];
    RondaPoint normal = shapes->planes.items[own->planes.first + face].normal;
    Windings pieces = {0};
    array_push(&pieces, (Winding){0});
    winding_of_face(shapes, pieces.items, own->planes, face);
    RnBoxSearch search = rn_search_box(tree, rn_box_grow(rn_volume_on_plan(own->bounds), touch));
    for (int32_t i; pieces.count && !quake_is_past_limits(shapes) &&
                    (i = rn_search_next(&search)) != RN_NONE;) {
        const LiquidBrush *other = &shapes->liquids.items[i];
        if (i == liquid)
            continue;
        Windings kept = {0};
        for (int32_t j = 0; j < pieces.count; j++)
            if (is_covered(shapes, &pieces.items[j], normal, other, i < liquid))
                keep_outside(shapes, pieces.items[j], other, &kept);
            else
                array_push(&kept, pieces.items[j]);
        g_free(pieces.items);
        pieces = kept;
    }
    for (int32_t i = 0; i < pieces.count; i++) {
        winding_add(shapes, &pieces.items[i], shapes->vertices.count, RN_LIQUID);
        g_free(pieces.items[i].items);
    }
    g_free(pieces.items);
}

void quake_add_liquids(QuakeShapes *shapes) {
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    int32_t count = shapes->liquids.count;
    RnBox *boxes = rn_new(&arena, RnBox, count + 1);
    for (int32_t i = 0; i < count; i++)
        boxes[i] = rn_volume_on_plan(shapes->liquids.items[i].bounds);
    RnBoxTree tree;
    rn_box_tree_build(&tree, &arena, boxes, count);
    for (int32_t i = 0; i < count && !quake_is_past_limits(shapes); i++)
        for (int face = 0; face < shapes->liquids.items[i].planes.count; face++)
            add_face(shapes, &tree, i, face);
}
