/* The spots of a level with models, which lie on the navmesh that the player keeps to. */
#include "analysis/tiers.h"

#include "move/floor_step.h"

typedef struct Paving {
    GridDraft *draft;
    const Site *site;
    const RnMesh *mesh;
    double reach;  /* Heights that are nearer than this are of one floor. */
    bool *visited; /* For each of the mesh's islands. */
} Paving;

/* RN_NONE if the mesh is nowhere near. */
static int32_t island_at(const Paving *paving, RnPlace place) {
    const RnIntruder *walker = &paving->site->walker;
    const RnScene *scene = paving->site->scene;
    rn_come_to_rest(scene, &walker->mover, &place);
    rn_make_room(walker->overlay, &walker->mover, &place,
                 rn_footing_reach(scene, walker->mover.radius));
    int32_t polygon = rn_mesh_foothold(paving->mesh, place).polygon;
    return polygon == RN_NONE ? RN_NONE : paving->mesh->islands[polygon];
}

/* Returns whether it is new. */
static bool visit(const Paving *paving, int32_t island) {
    return island != RN_NONE && !paving->visited[island] && (paving->visited[island] = true);
}

static void visit_islands(const Paving *paving) {
    const Site *site = paving->site;
    if (site->intruder)
        visit(paving, island_at(paving, site->start));
    for (int32_t i = 0; i < site->graph.node_count; i++)
        if (site->graph.nodes[i].reached)
            visit(paving, island_at(paving, site->graph.courses->footings[i]));
    for (bool grew = true; grew;) {
        grew = false;
        for (const Gap *gap = site->gaps; gap < site->gaps + site->gap_count; gap++) {
            int32_t from = gap->usable ? island_at(paving, gap->from) : RN_NONE;
            if (from != RN_NONE && paving->visited[from])
                grew |= visit(paving, island_at(paving, gap->to));
        }
    }
}

/* The spot of a cell that is on the floor at some height, or else its first that is free. It may be
 * of a tier that is yet to be added. */
static int32_t spot_at(const Paving *paving, int32_t cell, double z) {
    const GridDraft *draft = paving->draft;
    int32_t spot = cell;
    while (spot < draft->grid->first_loose && isfinite(draft->places.items[spot].z) &&
           fabs(draft->places.items[spot].z - z) >= paving->reach)
        spot += draft->grid->cell_count;
    return spot;
}

static void pave(const Paving *paving, int32_t index) {
    GridDraft *draft = paving->draft;
    const Lattice *lattice = &draft->grid->lattice;
    const RnPolygon *polygon = &paving->mesh->polygons.items[index];
    RnBox box = RN_EMPTY_BOX;
    for (int i = 0; i < polygon->count; i++)
        box = rn_box_with(box, polygon->points[i]);
    CellRange range = lattice_range(lattice, box);
    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            RondaVector centre = lattice_centre(lattice, column, row);
            if (!rn_polygon_holds(polygon, rn_snap(centre, paving->mesh->step)))
                continue;
            double z = rn_mesh_floor(paving->mesh, paving->site->scene, index, centre);
            int32_t spot = spot_at(paving, row * lattice->columns + column, z);
            if (spot < draft->grid->first_loose || draft_add_tier(draft, 0, INFINITY))
                draft->places.items[spot].z = z;
        }
    }
}

static bool leads(const Paving *paving, RnPlace from, RnPlace to) {
    const RnIntruder *walker = &paving->site->walker;
    return rn_mesh_leads_straight(walker->overlay, &walker->mover, from, to);
}

/* Whether a place can be walked to from two or more of the four centres around it, and those from
 * one another. A spot there would then open no new way. */
static bool is_served(const Paving *paving, RnPlace place) {
    const GridDraft *draft = paving->draft;
    const Lattice *lattice = &draft->grid->lattice;
    CellRange range = lattice_range(lattice, rn_box_around(place.position, lattice->cell / 2));
    RnPlace around[9];
    int count = 0;
    for (int32_t row = range.first_row; row < range.end_row; row++) {
        for (int32_t column = range.first_column; column < range.end_column; column++) {
            int32_t spot = spot_at(paving, row * lattice->columns + column, place.z);
            if (spot < draft->grid->first_loose && isfinite(draft->places.items[spot].z) &&
                leads(paving, place, draft->places.items[spot]))
                around[count++] = draft->places.items[spot];
        }
    }
    for (int i = 1; i < count; i++)
        if (!leads(paving, around[i - 1], around[i]))
            return false;
    return count >= 2;
}

static void thread_point(const Paving *paving, int32_t polygon, RondaVector point) {
    GridDraft *draft = paving->draft;
    RnPlace place = {point, .z = rn_mesh_floor(paving->mesh, paving->site->scene, polygon, point)};
    int32_t near = draft_nearest_loose(draft, place, draft->grid->lattice.cell / 3);
    if ((near == RN_NONE || !leads(paving, place, draft->places.items[near])) &&
        !is_served(paving, place))
        draft_add_loose(draft, place);
}

/* From its middle to that of each side that it shares. */
static void thread_polygon(const Paving *paving, int32_t index) {
    const RnPolygon *polygon = &paving->mesh->polygons.items[index];
    RondaVector middle = {0};
    for (int i = 0; i < polygon->count; i++)
        middle = rn_add(middle, rn_scale(polygon->points[i], 1.0 / polygon->count));
    for (int i = 0; i < polygon->count; i++) {
        RnSegment side = rn_polygon_side(polygon, i);
        RondaVector portal = rn_mix(side.from, side.to, 0.5);
        int32_t steps =
            (int32_t)(rn_distance(portal, middle) / paving->draft->grid->lattice.cell) + 1;
        for (int32_t k = 0; polygon->neighbours[i] != RN_NONE && k <= steps; k++)
            thread_point(paving, index, rn_mix(portal, middle, (double)k / steps));
    }
}

void tiers_place(GridDraft *draft) {
    const Site *site = draft->site;
    const RnMesh *mesh = rn_nav_mesh(site->nav, &site->walker.mover);
    g_autofree bool *visited = g_new0(bool, mesh->polygons.count + 1);
    Paving paving = {draft, site, mesh,
                     rn_floor_reach(site->height, site->walker.mover.step_height), visited};
    draft_add_tier(draft, 0, INFINITY);
    if (mesh->polygons.count)
        visit_islands(&paving);
    for (int32_t i = 0; i < mesh->polygons.count && !job_stopped(draft->job); i++)
        if (visited[mesh->islands[i]])
            pave(&paving, i);
    for (int32_t i = 0; site->intruder && i < mesh->polygons.count && !job_stopped(draft->job); i++)
        if (visited[mesh->islands[i]])
            thread_polygon(&paving, i);
}
