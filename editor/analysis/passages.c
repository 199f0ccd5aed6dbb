/* Spots along the middle of passages, and of strips of cover, so narrow that the grid's lines may
 * miss them.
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

/* How far it is from a point of an area's side, straight across, to another; or `most`. */
static double width_from(const RnWall *area, int32_t side, RondaVector point, RondaVector across,
                         double most) {
    RnSegment line = {point, rn_add(point, rn_scale(across, most))};
    double nearest = 1;
    for (int32_t i = 0; i < area->point_count; i++) {
        double share;
        RnSegment other = {area->points[i], area->points[(i + 1) % area->point_count]};
        if (i != side && rn_segments_meet(line, other, &share))
            nearest = rn_min(nearest, share);
    }
    return nearest * most;
}

/* In the middle, or else to whichever side the body has room. */
static void thread_strip(Placing *placing, const RnWall *area, int32_t side, RondaVector point,
                         RondaVector across) {
    static const double shares[] = {0.5, 0.05, 0.95};
    double most = G_SQRT2 * placing->cell + placing->site->radius;
    double width = width_from(area, side, point, across, most);
    for (int i = 0; width < most && i < RN_COUNT(shares); i++) {
        RnPlace place = {rn_add(point, rn_scale(across, width * shares[i])), area->layer};
        if (!rn_wall_holds(&placing->site->scene->areas, area->index, place.position) ||
            draft_nearest_loose(placing->draft, place, placing->cell / 2) != RN_NONE ||
            add_spot(placing, place.position))
            return;
    }
}

/* A hiding place or a shadow may be as narrow as a passage. */
static void thread_cover(Placing *placing, const RnWall *area) {
    for (int32_t side = 0; side < area->point_count; side++) {
        RondaVector from = area->points[side];
        RondaVector to = area->points[(side + 1) % area->point_count];
        int32_t count =
            (int32_t)rn_min(ceil(rn_distance(from, to) / placing->cell), PASSAGE_SPOT_LIMIT);
        for (int32_t i = 0; i < 2 * count; i++)
            thread_strip(placing, area, side, rn_mix(from, to, ((i >> 1) + 0.5) / count),
                         rn_scale(rn_left_of(from, to), i % 2 ? -1 : 1));
    }
}

void passages_place(GridDraft *draft, RnSymbol layer) {
    Placing placing = {draft, draft->site, {layer, RN_STOPS_FEET}, draft->grid->lattice.cell};
    const RnWalls *walls = &draft->site->scene->walls;
    for (const RnWall *wall = walls->walls; wall < walls->walls + walls->wall_count; wall++)
        if (rn_wall_counts(wall, placing.walls))
            for (int32_t i = 0; i < wall->point_count && placing.count < PASSAGE_SPOT_LIMIT; i++)
                look_across(&placing, wall->points[i]);
    const RnScene *scene = draft->site->scene;
    for (int32_t i = 0; i < scene->areas.wall_count && placing.count < PASSAGE_SPOT_LIMIT; i++)
        if (scene->areas.walls[i].layer == layer &&
            (scene->covers[i].hides || scene->covers[i].light < scene->light))
            thread_cover(&placing, &scene->areas.walls[i]);
}
