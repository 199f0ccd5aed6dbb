/* Spots along the middle of passages so narrow that the grid's lines may miss them.
 *
 * A passage is narrowest between a corner of one wall and the nearest point of another. A body that
 * fits there at all fits on the line that crosses the middle of that span at right angles. */
#include "analysis/passages.h"

enum {
    PASSAGE_SPOT_LIMIT = 1024, /* On one layer. */
};

typedef struct Placing {
    GridDraft *draft;
    const Site *site;
    RnWallFilter walls;
    double cell;
    int32_t count;
} Placing;

static bool has_room(const Placing *placing, RondaVector place, double radius) {
    const RnWalls *walls = &placing->site->scene->walls;
    return rn_box_holds(placing->site->bounds, place) &&
           rn_walls_nearest(walls, placing->walls, (RnSegment){place, place}, radius).wall ==
               RN_NONE &&
           rn_walls_at(walls, placing->walls, place) == RN_NONE;
}

static bool add_spot(Placing *placing, RondaVector position) {
    RnPlace place = {position, placing->walls.layer};
    if (placing->count == PASSAGE_SPOT_LIMIT ||
        !has_room(placing, position, placing->site->radius) ||
        draft_nearest_loose(placing->draft, place, placing->cell * 1e-6) != RN_NONE)
        return false;
    placing->count++;
    return draft_add_loose(placing->draft, place) != RN_NONE;
}

/* Goes each way from the middle until the passage opens out. */
static void thread_passage(Placing *placing, RondaVector corner, RondaVector opposite) {
    RondaVector middle = rn_mix(corner, opposite, 0.5);
    RondaVector span =
        rn_scale(rn_subtract(opposite, corner), placing->cell / rn_distance(corner, opposite));
    double roomy = placing->site->radius + placing->cell;
    if (!add_spot(placing, middle))
        return;
    for (int way = -1; way <= 1; way += 2) {
        for (int i = way;; i += way) {
            RondaVector place = rn_add(middle, (RondaVector){-span.y * i, span.x * i});
            if (!add_spot(placing, place) || has_room(placing, place, roomy))
                break;
        }
    }
}

static void look_across(Placing *placing, RondaVector corner) {
    const Site *site = placing->site;
    const RnWalls *walls = &site->scene->walls;
    double widest = 2 * site->radius + G_SQRT2 * placing->cell;
    RnBoxSearch search =
        rn_search_box(&walls->edge_tree, rn_box_grow(rn_box_of(corner, corner), widest));
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &walls->edges[i];
        RondaVector opposite = rn_segment_nearest(edge->segment, corner);
        double width = rn_distance(corner, opposite);
        if (rn_wall_counts(&walls->walls[edge->wall], placing->walls) &&
            width > 1e-5 * site->scene->scale && width >= 2 * site->radius && width < widest)
            thread_passage(placing, corner, opposite);
    }
}

void passages_place(GridDraft *draft, RnSymbol layer) {
    Placing placing = {draft, draft->site, {layer, RN_STOPS_FEET}, draft->grid->lattice.cell};
    const RnWalls *walls = &draft->site->scene->walls;
    for (const RnWall *wall = walls->walls; wall < walls->walls + walls->wall_count; wall++)
        if (rn_wall_counts(wall, placing.walls))
            for (int32_t i = 0; i < wall->point_count && placing.count < PASSAGE_SPOT_LIMIT; i++)
                look_across(&placing, wall->points[i]);
}
