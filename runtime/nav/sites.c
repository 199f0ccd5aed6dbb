/* Sites: where a way off the navmesh may need to turn, take off or land. */
#include "nav/sites.h"

#include "move/step.h"

enum {
    MOST_SPACED = 20000, /* Sites along edges. In a larger level they lie further apart. */
    LATTICE = 10,        /* Lines across the open air, or across one water. */
};

/* These are in radii. */
static const double usual_spacing = 10;
static const double clearance = 1.01;
static const double landings[] = {2.5, 7}; /* Beyond the end of a ledge. */

typedef struct SiteSurvey {
    RnPlaces *sites;
    const RondaAllocator *allocator;
    const RnScene *scene;
    const RnMover *mover;
    bool grounded;
    double spacing;
    bool failed;
} SiteSurvey;

static void add(SiteSurvey *survey, RnPlace place) {
    survey->failed |= !rn_push(survey->allocator, survey->sites, place);
}

/* From the side, only water holds a body that has no wings and nothing under it. */
static void add_afloat(SiteSurvey *survey, RondaVector point, RnSymbol layer) {
    RnPlace place = {point, layer};
    if (!survey->grounded || rn_terrain_at(survey->scene, RN_WATER, place))
        add(survey, place);
}

static RondaVector unit(RondaVector v) {
    return rn_length(v) > 0 ? rn_scale(v, 1 / rn_length(v)) : (RondaVector){1, 0};
}

/* Just outside a corner: one place, or two round a sharp one. */
static void add_corner(SiteSurvey *survey, const RnWall *wall, int32_t i) {
    int32_t count = wall->point_count;
    int32_t before = wall->closed ? (i + count - 1) % count : i ? i - 1 : 1;
    int32_t after = wall->closed ? (i + 1) % count : i + 1 < count ? i + 1 : i - 1;
    RondaVector corner = wall->points[i];
    RondaVector a = unit(rn_subtract(corner, wall->points[before]));
    RondaVector b = unit(rn_subtract(corner, wall->points[after]));
    double away = clearance * survey->mover->radius;
    double turn = rn_cross(a, b);
    if (rn_dot(a, b) > 0.01) {
        double side = turn < 0 ? -1 : 1;
        RondaVector past_a = {a.x + side * a.y, a.y - side * a.x};
        RondaVector past_b = {b.x - side * b.y, b.y + side * b.x};
        add_afloat(survey, rn_add(corner, rn_scale(past_a, away)), wall->layer);
        add_afloat(survey, rn_add(corner, rn_scale(past_b, away)), wall->layer);
    } else if (fabs(turn) > 1e-6) {
        add_afloat(survey, rn_add(corner, rn_scale(rn_add(a, b), away / fabs(turn))), wall->layer);
    }
}

static int32_t pieces_of(const SiteSurvey *survey, RnSegment edge) {
    return (int32_t)(rn_distance(edge.from, edge.to) / survey->spacing) + 1;
}

/* To both sides of a long edge, and of any that can be got over or under. */
static void add_beside(SiteSurvey *survey, const RnWall *wall, RnSegment edge) {
    RondaVector along = unit(rn_subtract(edge.to, edge.from));
    RondaVector out = rn_scale((RondaVector){-along.y, along.x}, clearance * survey->mover->radius);
    int32_t pieces = pieces_of(survey, edge);
    if (pieces == 1 && isinf(wall->top) && isinf(wall->bottom))
        return;
    for (int32_t i = 0; i < pieces; i++) {
        RondaVector point = rn_mix(edge.from, edge.to, (i + 0.5) / pieces);
        add_afloat(survey, rn_add(point, out), wall->layer);
        add_afloat(survey, rn_subtract(point, out), wall->layer);
    }
}

static void add_lattice(SiteSurvey *survey, RnBox box, RnSymbol layer) {
    RondaVector size = rn_subtract(box.most, box.least);
    int columns = (int)rn_min(size.x / survey->spacing + 1, LATTICE);
    int rows = (int)rn_min(size.y / survey->spacing + 1, LATTICE);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            add_afloat(survey,
                       (RondaVector){box.least.x + size.x * (column + 0.5) / columns,
                                     box.least.y + size.y * (row + 0.5) / rows},
                       layer);
}

/* Seen from the top: the middle of each side of a ladder, and of the whole. */
static void add_scaling_places(SiteSurvey *survey, const RnWall *ladder) {
    for (int32_t i = 0; i < ladder->point_count; i++) {
        RnSegment edge = survey->scene->areas.edges[ladder->first_edge + i].segment;
        add_afloat(survey, rn_mix(edge.from, edge.to, 0.5), ladder->layer);
    }
    add_afloat(survey, rn_mix(ladder->box.least, ladder->box.most, 0.5), ladder->layer);
}

static double middle_x(const RnWall *shape) {
    return (shape->box.least.x + shape->box.most.x) / 2;
}

/* Level with a place, on each ladder that it could step or jump across to. */
static void add_rungs(SiteSurvey *survey, RnPlace place) {
    const RnWalls *areas = &survey->scene->areas;
    double reach = landings[1] * survey->mover->radius;
    RnBox beside = {rn_place_moved(place, -reach, 0).position,
                    rn_place_moved(place, reach, 0).position};
    RnBoxSearch search = rn_search_box(&areas->wall_tree, beside);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_wall_counts(&areas->walls[i], (RnWallFilter){place.layer, RN_LADDER}))
            add(survey, (RnPlace){{middle_x(&areas->walls[i]), place.position.y}, place.layer});
}

static void add_settled(SiteSurvey *survey, RnPlace place) {
    if (rn_side_settle(survey->scene, survey->mover, &place))
        add(survey, place);
}

/* Where it would land to one side of a brink, if there is a drop there. */
static void add_landings(SiteSurvey *survey, RnPlace brink, double outward) {
    RnMover walker = *survey->mover;
    walker.climbs = false;
    for (int i = 0; i < RN_COUNT(landings); i++) {
        RnPlace beyond =
            rn_place_moved(brink, outward * landings[i] * walker.radius, -walker.radius);
        if (rn_side_holds(survey->scene, &walker, beyond) ||
            rn_overlapping_wall(survey->scene, &walker, beyond, 0))
            return;
        add_settled(survey, beyond);
    }
}

/* At a floor's end; or, where a wall stands there, as near that as it can be. */
static void add_ledge(SiteSurvey *survey, RnPlace end, RondaVector inward) {
    const RnOverlay walls_alone = {survey->scene};
    double radius = survey->mover->radius;
    RnPlace standing = rn_place_moved(end, 0, -radius);
    if (!rn_has_room(&walls_alone, survey->mover, standing)) {
        RondaVector back = rn_scale(inward, clearance * radius / fabs(inward.x));
        add(survey, rn_place_moved(standing, back.x, back.y));
        return;
    }
    add(survey, standing);
    if (survey->mover->climbs)
        add_rungs(survey, standing);
    add_landings(survey, end, inward.x > 0 ? -1 : 1);
}

static void add_floor(SiteSurvey *survey, RnSegment edge, RnSymbol layer) {
    RondaVector span = rn_subtract(edge.to, edge.from);
    if (span.x == 0 || fabs(span.y) > 1.1 * fabs(span.x)) { /* A fence or a spike has no ledge. */
        RnPlace peak = {span.y > 0 ? edge.from : edge.to, layer};
        add_landings(survey, peak, -1);
        add_landings(survey, peak, 1);
        return;
    }
    add_ledge(survey, (RnPlace){edge.from, layer}, span);
    add_ledge(survey, (RnPlace){edge.to, layer}, rn_scale(span, -1));
    for (int32_t i = 1, pieces = pieces_of(survey, edge); i < pieces; i++) {
        RnPlace on = {rn_mix(edge.from, edge.to, (double)i / pieces), layer};
        add(survey, rn_place_moved(on, 0, -survey->mover->radius));
    }
}

/* Its top is a floor for everyone. */
static void add_ladder(SiteSurvey *survey, const RnWall *ladder) {
    double radius = survey->mover->radius;
    RnBox box = ladder->box;
    add_floor(survey, (RnSegment){box.least, {box.most.x, box.least.y}}, ladder->layer);
    if (!survey->mover->climbs)
        return;
    RnSegment climb = {{middle_x(ladder), box.least.y - radius},
                       {middle_x(ladder), box.most.y - radius}};
    for (int32_t i = 0, pieces = pieces_of(survey, climb); i < pieces; i++)
        add(survey, (RnPlace){rn_mix(climb.from, climb.to, (double)i / pieces), ladder->layer});
    add_settled(survey, (RnPlace){climb.to, ladder->layer});
    add_settled(survey, (RnPlace){{climb.to.x, climb.to.y + 1.1 * radius}, ladder->layer});
}

/* Seen from the side: along its surface, and within it. */
static void add_water(SiteSurvey *survey, const RnWall *water) {
    double inset =
        rn_min(1.5 * survey->mover->radius, (water->box.most.x - water->box.least.x) / 2);
    RnSegment surface = {{water->box.least.x + inset, water->box.least.y},
                         {water->box.most.x - inset, water->box.least.y}};
    for (int32_t i = 0, pieces = pieces_of(survey, surface); i <= pieces; i++)
        add_afloat(survey, rn_mix(surface.from, surface.to, (double)i / pieces), water->layer);
    add_lattice(survey, water->box, water->layer);
}

/* Seen from the side, a pond on a floor is a thing to jump. */
static void add_shores(SiteSurvey *survey, const RnWall *water) {
    double radius = survey->mover->radius;
    for (int side = -1; side <= 1; side += 2) {
        double x = (side < 0 ? water->box.least.x : water->box.most.x) + side * radius;
        add_settled(survey, (RnPlace){{x, water->box.least.y - radius}, water->layer});
    }
}

static void add_outline(SiteSurvey *survey, const RnWalls *shapes, const RnWall *shape) {
    bool floats = !survey->grounded || survey->mover->swims;
    for (int32_t i = 0; i < shape->point_count; i++) {
        if (floats && !(shape->stops & RN_PLATFORM))
            add_corner(survey, shape, i);
        if (i == shape->point_count - 1 && !shape->closed)
            break;
        RnSegment edge = shapes->edges[shape->first_edge + i].segment;
        if (survey->grounded)
            add_floor(survey, edge, shape->layer);
        else
            add_beside(survey, shape, edge);
    }
}

static void add_area(SiteSurvey *survey, const RnWall *area) {
    const RnScene *scene = survey->scene;
    if (area->stops & RN_LADDER && survey->grounded)
        add_ladder(survey, area);
    else if (area->stops & RN_LADDER && survey->mover->climbs)
        add_scaling_places(survey, area);
    else if (area->stops & RN_WATER && survey->grounded)
        (survey->mover->swims ? add_water : add_shores)(survey, area);
    else if (area->stops & RN_WATER && rn_minds_water(scene, survey->mover))
        add_outline(survey, &scene->areas, area);
}

static double length_of(const RnWalls *shapes) {
    double length = 0;
    for (int32_t i = 0; i < shapes->edge_count; i++)
        length += rn_distance(shapes->edges[i].segment.from, shapes->edges[i].segment.to);
    return length;
}

bool rn_gather_sites(RnPlaces *sites, const RondaAllocator *allocator, const RnScene *scene,
                     const RnMover *mover) {
    double length = length_of(&scene->walls) + length_of(&scene->areas);
    SiteSurvey survey = {sites,
                         allocator,
                         scene,
                         mover,
                         rn_is_grounded(mover, scene),
                         rn_max(usual_spacing * mover->radius, length / MOST_SPACED)};
    unsigned stops =
        rn_walls_stopping(scene, mover, (RnPlace){0}).stops | (survey.grounded ? RN_PLATFORM : 0);
    for (int32_t i = 0; i < scene->walls.wall_count; i++)
        if (scene->walls.walls[i].stops & stops)
            add_outline(&survey, &scene->walls, &scene->walls.walls[i]);
    for (int32_t i = 0; i < scene->areas.wall_count; i++)
        add_area(&survey, &scene->areas.walls[i]);
    if (survey.grounded)
        return !survey.failed;
    add_lattice(&survey, scene->bounds, 0);
    RN_EACH (layer, scene->level, RN_KIND_LAYER)
        add_lattice(&survey, scene->bounds, rn_symbol(layer, RN_ID));
    return !survey.failed;
}
