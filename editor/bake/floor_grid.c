/* Choosing the cells of a grid of floors, and holding shapes against it.
 *
 * A cell is a third of the radius wide, so a mesh's edge may be a cell nearer a wall than the
 * radius, or two further. Past about 5,500,000 squares of the radius it is half the radius, and
 * past 12,500,000 the whole. A body takes any step that its steepest slope would climb in one
 * cell, and none over nine tenths of its height. */
#include "bake/floor_grid.h"

#include "base/angle.h"
#include "base/i18n.h"
#include "base/number.h"

enum {
    STRIDE = 2, /* Cells between the samples of a shape. */
};

/* All the floors of a scene, as far as they are within its bounds. */
typedef struct FloorSurvey {
    RnVolume volume;
    double area;
} FloorSurvey;

RnVolume shape_floor(const RnScene *scene, const RnWall *shape) {
    bool has_lid = shape->closed && shape->stops & RN_STOPS_FEET && shape->top < INFINITY;
    RnVolume volume = RN_EMPTY_VOLUME;
    for (int32_t i = 0; (has_lid || shape->stops & RN_GROUND) && i < shape->point_count; i++) {
        const RnSlope *slope = has_lid ? &(RnSlope){shape->top} : &scene->slopes[shape->index];
        RondaVector point = shape->points[i];
        volume = rn_volume_with(volume, rn_point(point, slope->base + rn_dot(slope->gain, point)));
    }
    return volume;
}

static void add_floor(FloorSurvey *survey, const RnScene *scene, RnVolume volume, double area) {
    if (scene->bounded) {
        RnBox bounds = scene->bounds;
        volume.least.x = rn_max(volume.least.x, bounds.least.x);
        volume.least.y = rn_max(volume.least.y, bounds.least.y);
        volume.most.x = rn_min(volume.most.x, bounds.most.x);
        volume.most.y = rn_min(volume.most.y, bounds.most.y);
    }
    RondaPoint size = rn_subtract3(volume.most, volume.least);
    if (size.x > 0 && size.y > 0) {
        survey->volume = rn_volume_union(survey->volume, volume);
        survey->area += rn_min(area, size.x * size.y);
    }
}

static FloorSurvey survey_floors(const FloorGrid *grid) {
    const RnScene *scene = grid->scene;
    FloorSurvey survey = {RN_EMPTY_VOLUME};
    for (int32_t i = 0; i < scene->models->count; i++) {
        RondaPoint normal = rn_triangle_normal(scene->models, i);
        if (scene->models->items[i].material == RN_LIQUID || !grid_takes_slope(grid, normal))
            continue;
        RnVolume volume = RN_EMPTY_VOLUME;
        for (int k = 0; k < 3; k++)
            volume = rn_volume_with(volume, rn_corner(scene->models, i, k));
        add_floor(&survey, scene, volume, normal.z / 2);
    }
    const RnWalls *kinds[] = {&scene->walls, &scene->areas};
    for (int k = 0; k < RN_COUNT(kinds); k++)
        for (int32_t i = 0; i < kinds[k]->wall_count; i++)
            add_floor(&survey, scene, shape_floor(scene, &kinds[k]->walls[i]), INFINITY);
    return survey.area > 0 ? survey : (FloorSurvey){0};
}

static bool is_within_limits(FloorSurvey survey, double radius, GError **error) {
    RondaPoint size = rn_subtract3(survey.volume.most, survey.volume.least);
    if (rn_max(rn_max(size.x, size.y), size.z) > GRID_EXTENT_LIMIT * radius)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("the floors reach too far for a navmesh: more than %s times a radius of %s; "
                      "state the level's bounds, or scale its models"),
                    rn_limit_text(GRID_EXTENT_LIMIT).text, rn_number_text(radius).text);
    else if (survey.area > GRID_AREA_LIMIT * radius * radius)
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED,
                    _("there is too much floor for a navmesh: more than %s squares as wide as a "
                      "radius of %s; state the level's bounds, or scale its models"),
                    rn_limit_text(GRID_AREA_LIMIT).text, rn_number_text(radius).text);
    else
        return true;
    return false;
}

/* From one cell to the next, the steepest slope is a step too. */
static void choose_heights(FloorGrid *grid, RondaVector steepest) {
    grid->rise = grid->body.height / BODY_RISES;
    double step = rn_max(grid->body.step_height, grid->cell * steepest.y / steepest.x);
    grid->step = (int)rn_min(step / grid->rise + 1.01, 0.9 * BODY_RISES);
    grid->tolerance = rn_max(BODY_RISES / 6.0, 0.55 * grid->step);
}

/* A cell is a third of the radius, unless that would make too many. */
bool floor_grid_init(FloorGrid *grid, const RnScene *scene, const RnMover *body, GError **error) {
    RondaVector steepest = rn_direction(body->max_slope);
    *grid = (FloorGrid){scene, *body, steepest.x - 1e-3, .radius = 3};
    FloorSurvey survey = survey_floors(grid);
    if (!is_within_limits(survey, body->radius, error))
        return false;
    double squares = survey.area / (body->radius * body->radius);
    while (grid->radius > 1 && squares * grid->radius * grid->radius > GRID_AREA_LIMIT)
        grid->radius--;

    RnBox box = rn_box_grow(rn_volume_on_plan(survey.volume), 2 * body->radius);
    grid->precision = rn_lattice_precision(box, scene->scale);
    double steps = rn_max(1, round(ldexp(body->radius / grid->radius, grid->precision)));
    grid->cell = ldexp(steps, -grid->precision);
    choose_heights(grid, steepest);
    grid->origin = (RondaPoint){floor(box.least.x / grid->cell) * grid->cell,
                                floor(box.least.y / grid->cell) * grid->cell,
                                floor(survey.volume.least.z / grid->rise) * grid->rise};
    grid->across = (int32_t)ceil((box.most.x - grid->origin.x) / (grid->cell * GRID_TILE));
    grid->down = (int32_t)ceil((box.most.y - grid->origin.y) / (grid->cell * GRID_TILE));
    grid->tiles = g_new0(int32_t *, (gsize)grid->across * grid->down);
    return true;
}

void floor_grid_clear(FloorGrid *grid) {
    for (int32_t i = 0; grid->tiles && i < grid->across * grid->down; i++)
        g_free(grid->tiles[i]);
    g_free(grid->tiles);
    g_free(grid->heights.items);
}

/* A point with no floor near it is just over the edge, which a straightened outline may be. */
static bool fits_point(const FloorGrid *grid, int32_t x, int32_t y, double z) {
    int32_t floor = grid_nearest(grid, x, y, z, BODY_RISES);
    return floor == RN_NONE || fabs(grid->heights.items[floor] - z) <= grid->tolerance;
}

bool grid_fits_line(const FloorGrid *grid, RondaPoint from, RondaPoint to) {
    int32_t parts = (int32_t)rn_max(fabs(to.x - from.x), fabs(to.y - from.y));
    RondaPoint part = rn_scale3(rn_subtract3(to, from), 1.0 / parts);
    for (int32_t i = 0; i < parts; i++) {
        RondaPoint point = rn_add3(from, rn_scale3(part, i + 0.5));
        if (!fits_point(grid, (int32_t)point.x, (int32_t)point.y, point.z))
            return false;
    }
    return true;
}

static int32_t first_sample(double from) {
    return STRIDE * (int32_t)ceil((from - 0.5) / STRIDE);
}

bool grid_fits_triangle(const FloorGrid *grid, RondaPoint a, RondaPoint b, RondaPoint c) {
    RondaPoint normal = rn_cross3(rn_subtract3(b, a), rn_subtract3(c, a));
    if (normal.z == 0)
        return true;
    RondaVector gain = {-normal.x / normal.z, -normal.y / normal.z};
    const RondaPoint ring[] = {a, b, c, a};
    double last = rn_max(a.y, rn_max(b.y, c.y));
    for (int32_t y = first_sample(rn_min(a.y, rn_min(b.y, c.y))); y < last; y += STRIDE) {
        double middle = y + 0.5;
        double ends[2] = {0}; /* Where the sides that go up and down the plan cross the row. */
        for (const RondaPoint *from = ring, *to = ring + 1; from < ring + 3; from++, to++)
            if ((from->y < middle) != (to->y < middle))
                ends[from->y < middle] =
                    from->x + (to->x - from->x) * (middle - from->y) / (to->y - from->y);
        double base = a.z + gain.y * (middle - a.y) + gain.x * (0.5 - a.x);
        for (int32_t x = first_sample(ends[0]); x + 0.5 <= ends[1]; x += STRIDE)
            if (!fits_point(grid, x, y, base + gain.x * x))
                return false;
    }
    return true;
}
