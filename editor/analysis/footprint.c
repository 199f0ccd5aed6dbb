/* The cells that one guard sees from one pose, as rows of bits, with no ray cast for most.
 *
 * They are a disc, less the convex shadows of the walls. */
#include "analysis/footprint.h"

#include "analysis/peeks.h"
#include "base/angle.h"
#include "scene/ducking.h"
#include "scene/light.h"

/* In cells, as is all geometry here. Far above any rounding error. */
static const double hair = 1e-3;

/* The points on one side of a line. In row y the line is at x = at + slope * y. */
typedef struct HalfPlane {
    double at;
    double slope;
    double doubt; /* A hair's width and the blur, measured along a row. */
    bool is_right;
} HalfPlane;

/* The side that a unit normal points to. A level line is tilted by far less than a hair. */
static HalfPlane side_toward(const Footprint *footprint, RondaVector through, RondaVector normal) {
    double across = fabs(normal.x) < 1e-12 ? 1e-12 : normal.x;
    double slope = -normal.y / across;
    double doubt = hair + footprint->blur * (fabs(normal.x) + fabs(normal.y));
    return (HalfPlane){through.x - slope * through.y, slope, doubt / fabs(across), across > 0};
}

static RondaVector clockwise(RondaVector v) {
    return (RondaVector){-v.y, v.x};
}

static RondaVector anticlockwise(RondaVector v) {
    return (RondaVector){v.y, -v.x};
}

static RondaVector unit(RondaVector v) {
    return rn_scale(v, 1 / rn_length(v));
}

/* Sets or clears the bits of the columns between two places. */
static inline void paint(const Footprint *footprint, uint64_t *row, double from, double to,
                         bool set) {
    int32_t first = (int32_t)rn_clamp(from + 1, footprint->range.first_column, NEVER);
    int32_t last = (int32_t)rn_clamp(to + 1, 0, footprint->range.end_column) - 1;
    if (first > last)
        return;
    uint64_t mask = ~UINT64_C(0) << (first & 63);
    for (int32_t word = first >> 6; word <= last >> 6; word++, mask = ~UINT64_C(0)) {
        if (word == last >> 6)
            mask &= ~UINT64_C(0) >> (63 - (last & 63));
        row[word] = set ? row[word] | mask : row[word] & ~mask;
    }
}

static void erase(Footprint *footprint, uint64_t *bits) {
    const CellRange *range = &footprint->range;
    memset(bits + range->first_row * footprint->stride, 0,
           sizeof(uint64_t) * footprint->stride * (size_t)(range->end_row - range->first_row));
}

static void add_disc(Footprint *footprint, uint64_t *bits, RondaVector centre, double radius) {
    int32_t end = (int32_t)rn_clamp(centre.y + radius + 1, 0, footprint->range.end_row);
    for (int32_t y = (int32_t)rn_clamp(centre.y - radius, footprint->range.first_row, NEVER);
         y < end; y++) {
        double square = radius * radius - (y - centre.y) * (y - centre.y);
        if (radius > 0 && square >= 0)
            paint(footprint, bits + y * footprint->stride, centre.x - sqrt(square),
                  centre.x + sqrt(square), true);
    }
}

static void add_round(Footprint *footprint, RondaVector centre, double sure, double most) {
    double cell = footprint->lattice->cell;
    add_disc(footprint, footprint->seen, centre, sure / cell - hair - footprint->blur * G_SQRT2);
    add_disc(footprint, footprint->perhaps, centre, most / cell + hair);
}

/* Takes out what is on all of some sides, in the rows from `top` to `bottom`. Unless that is
 * sure, it is only put in doubt. */
static inline void remove_convex(Footprint *footprint, const HalfPlane *sides, int count,
                                 double top, double bottom, bool sure) {
    int32_t first = (int32_t)rn_clamp(top, footprint->range.first_row, NEVER);
    int32_t end = (int32_t)rn_clamp(bottom + 2, 0, footprint->range.end_row);
    for (int32_t y = first; y < end; y++) {
        double outer[2] = {-INFINITY, INFINITY};
        double inner[2] = {-INFINITY, INFINITY};
        for (const HalfPlane *side = sides; side < sides + count; side++) {
            double x = side->at + side->slope * y;
            if (side->is_right) {
                outer[0] = rn_max(outer[0], x - side->doubt);
                inner[0] = rn_max(inner[0], x + side->doubt);
            } else {
                outer[1] = rn_min(outer[1], x + side->doubt);
                inner[1] = rn_min(inner[1], x - side->doubt);
            }
        }
        if (outer[0] > footprint->range.end_column || outer[1] < footprint->range.first_column - 1)
            continue;
        paint(footprint, footprint->seen + y * footprint->stride, outer[0], outer[1], false);
        if (sure)
            paint(footprint, footprint->perhaps + y * footprint->stride, inner[0], inner[1], false);
    }
}

typedef struct SightCone {
    RondaVector eye;
    RondaVector limits[2]; /* The directions of its two straight edges. */
    RondaVector outward[2];
    bool convex;
    bool may_duck;
    Sightlines lines;
} SightCone;

static void remove_outside(Footprint *footprint, const SightCone *cone) {
    const HalfPlane sides[] = {side_toward(footprint, cone->eye, cone->outward[0]),
                               side_toward(footprint, cone->eye, cone->outward[1])};
    if (cone->convex) {
        remove_convex(footprint, &sides[0], 1, -INFINITY, INFINITY, true);
        remove_convex(footprint, &sides[1], 1, -INFINITY, INFINITY, true);
    } else {
        remove_convex(footprint, sides, 2, -INFINITY, INFINITY, true);
    }
}

/* What is no nearer than an edge. It adds nothing to an exact shadow, but cuts short the blur of a
 * thin one, which would otherwise run back through the eye. */
static HalfPlane side_beyond(const Footprint *footprint, RondaVector eye, RondaVector a,
                             RondaVector b) {
    RondaVector nearest = rn_segment_nearest((RnSegment){a, b}, (RondaVector){0, 0});
    return side_toward(footprint, rn_add(eye, nearest), unit(nearest));
}

/* An edge seen end on hides only its own line, and one that touches the eye may hide anything. */
static void doubt_line(Footprint *footprint, RondaVector eye, RondaVector a, RondaVector b) {
    if (rn_length(rn_segment_nearest((RnSegment){a, b}, (RondaVector){0, 0})) < 0.1) {
        erase(footprint, footprint->seen);
        return;
    }
    const HalfPlane sides[] = {side_toward(footprint, eye, clockwise(unit(a))),
                               side_toward(footprint, eye, anticlockwise(unit(a))),
                               side_beyond(footprint, eye, a, b)};
    remove_convex(footprint, sides, 3, -INFINITY, INFINITY, false);
}

/* From the side, whoever is a little over the line past a corner may duck behind that. */
static void doubt_ducking(Footprint *footprint, RondaVector eye, RondaVector corner) {
    if (fabs(corner.x) < 1e-9)
        return;
    RondaVector up = corner.x > 0 ? anticlockwise(unit(corner)) : clockwise(unit(corner));
    RondaVector start = rn_add(eye, corner);
    double drop = RN_DUCK_SHARE * footprint->site->radius / footprint->lattice->cell;
    const HalfPlane sides[] = {
        side_toward(footprint, start, up),
        side_toward(footprint, (RondaVector){start.x, start.y - drop}, rn_scale(up, -1)),
        side_toward(footprint, start, (RondaVector){corner.x > 0 ? 1 : -1, 0})};
    remove_convex(footprint, sides, 3, -INFINITY, INFINITY, false);
}

static void remove_shadow(Footprint *footprint, const SightCone *cone, RnSegment edge,
                          Shadow shadow) {
    if (shadow == SHADOW_NONE)
        return;
    RondaVector eye = cone->eye;
    RondaVector a = rn_subtract(lattice_place(footprint->lattice, edge.from), eye);
    RondaVector b = rn_subtract(lattice_place(footprint->lattice, edge.to), eye);
    if (cone->may_duck) {
        doubt_ducking(footprint, eye, a);
        doubt_ducking(footprint, eye, b);
    }
    for (int i = 0; cone->convex && i < 2; i++)
        if (rn_dot(a, cone->outward[i]) > hair && rn_dot(b, cone->outward[i]) > hair)
            return;
    double turn = rn_cross(a, b);
    if (fabs(turn) <= 1e-10 * rn_distance(a, b) || rn_min(rn_length(a), rn_length(b)) < 1e-3) {
        doubt_line(footprint, eye, a, b);
        return;
    }
    RondaVector first = turn > 0 ? a : b;
    RondaVector second = turn > 0 ? b : a;
    HalfPlane sides[4] = {side_toward(footprint, eye, clockwise(unit(first))),
                          side_toward(footprint, eye, anticlockwise(unit(second))),
                          side_toward(footprint, rn_add(eye, first),
                                      anticlockwise(unit(rn_subtract(second, first))))};
    int count = 3;
    if (footprint->blur > 0 && fabs(turn) > hair * rn_distance(a, b))
        sides[count++] = side_beyond(footprint, eye, a, b);
    double top = rn_min(a.y, b.y);
    double bottom = rn_max(a.y, b.y);
    remove_convex(footprint, sides, count, top > hair ? eye.y + top : -INFINITY,
                  bottom < -hair ? eye.y + bottom : INFINITY, shadow == SHADOW_SURE);
}

static void remove_shadows(Footprint *footprint, const SightCone *cone, RnBox box, DoorSet open) {
    const Site *site = footprint->site;
    const RnWalls *walls = &site->scene->walls;
    RnBoxSearch search = rn_search_box(&walls->edge_tree, box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        remove_shadow(footprint, cone, walls->edges[i].segment,
                      sightlines_shadow(&cone->lines, &walls->walls[walls->edges[i].wall]));
    const RnWalls *doors = &site->scene->doors;
    search = rn_search_box(&doors->edge_tree, box);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (site_door_stops(site, doors->edges[i].wall, open, cone->lines.stopped_by))
            remove_shadow(footprint, cone, doors->edges[i].segment,
                          sightlines_shadow(&cone->lines, &doors->walls[doors->edges[i].wall]));
    const RnWalls *areas = &site->scene->areas;
    RnWallFilter terrain = {footprint->layer, RN_GROUND | RN_WATER};
    search = rn_search_box(&areas->edge_tree, box);
    for (int32_t i; !site->flat && (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_wall_counts(&areas->walls[areas->edges[i].wall], terrain))
            remove_shadow(footprint, cone, areas->edges[i].segment, SHADOW_DOUBTFUL);
}

static RnBox box_of_cone(const SightCone *cone, Sense sense, const Pose *pose) {
    static const RondaVector axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    RnBox box = rn_box_of(pose->position, pose->position);
    double cosine = rn_dot(cone->limits[0], pose->direction);
    for (int i = 0; i < 2; i++)
        box = rn_box_with(box, rn_add(pose->position, rn_scale(cone->limits[i], sense.range)));
    for (int i = 0; i < RN_COUNT(axes); i++)
        if (rn_dot(axes[i], pose->direction) >= cosine - 1e-9)
            box = rn_box_with(box, rn_add(pose->position, rn_scale(axes[i], sense.range)));
    return box;
}

/* Leaves room in the footprint's range for discs of up to `room` round the eye. */
static void draw_sense(Footprint *footprint, const Guard *guard, Sense sense, const Pose *pose,
                       DoorSet open, double room) {
    double cell = footprint->lattice->cell;
    Quarry quarry = footprint->blur > 0   ? QUARRY_ANY
                    : footprint->crouched ? QUARRY_CROUCHED
                                          : QUARRY_UPRIGHT;
    SightCone cone = {.eye = lattice_place(footprint->lattice, pose->position),
                      .limits = {rn_direction(pose->facing - sense.half_angle),
                                 rn_direction(pose->facing + sense.half_angle)},
                      .convex = sense.half_angle <= 90,
                      .may_duck = footprint->site->scene->side && quarry == QUARRY_ANY &&
                                  sense.stopped_by == RN_STOPS_EYES,
                      .lines = sightlines_from(footprint->site, guard, pose, sense, quarry)};
    cone.outward[0] = anticlockwise(cone.limits[0]);
    cone.outward[1] = clockwise(cone.limits[1]);
    RnBox box = rn_box_grow(box_of_cone(&cone, sense, pose), hair * cell);
    RnBox round = rn_box_grow(rn_box_of(pose->position, pose->position), room + hair * cell);
    footprint->range = lattice_range(footprint->lattice, rn_box_union(box, round));

    add_round(footprint, cone.eye, cone.lines.all_in_doubt ? 0 : cone.lines.sure_range,
              cone.lines.most_range);
    if (sense.half_angle < 180)
        remove_outside(footprint, &cone);
    if (sense.stopped_by || !footprint->site->flat)
        remove_shadows(footprint, &cone, rn_box_grow(box, cone.may_duck * footprint->site->radius),
                       open);
}

static void add_seen(const Footprint *footprint, uint64_t *cells) {
    const CellRange *range = &footprint->range;
    for (int32_t y = range->first_row; y < range->end_row; y++)
        for (int32_t word = range->first_column >> 6; word * 64 < range->end_column; word++)
            cells[y * footprint->stride + word] |= footprint->seen[y * footprint->stride + word];
}

static Figure figure_at(const Footprint *footprint, int32_t column, int32_t row) {
    const Lattice *lattice = footprint->lattice;
    return (Figure){footprint->places
                        ? footprint->places[row * lattice->columns + column]
                        : (RnPlace){lattice_centre(lattice, column, row), footprint->layer},
                    footprint->crouched};
}

static void forget_light(Footprint *footprint, DoorSet open) {
    int32_t count = footprint->lattice->columns * footprint->lattice->rows;
    footprint->light = g_renew(double, footprint->light, count);
    footprint->light_open = open;
    for (int32_t i = 0; i < count; i++)
        footprint->light[i] = NAN;
}

static double light_on(const Site *site, Figure figure, DoorSet open) {
    if (!isfinite(figure.place.z))
        return 0;
    RnPlace feet = figure_feet(site, figure);
    double height = figure_height(site, figure);
    return rn_hiding_place_at(site->scene, feet, height) == RN_NONE
               ? rn_light_at(site_overlay(site, open), feet, height)
               : HIDDEN;
}

/* Takes out the cells that are hidden or too dim for their distance. Heights and searchers leave
 * some in doubt. */
static void remove_dim(Footprint *footprint, const Guard *guard, const Pose *pose, DoorSet open,
                       bool level) {
    const CellRange *range = &footprint->range;
    if (!footprint->light || footprint->light_open != open)
        forget_light(footprint, open);
    for (int32_t y = range->first_row; y < range->end_row; y++) {
        for (int32_t word = range->first_column >> 6; word * 64 < range->end_column; word++) {
            int32_t i = y * footprint->stride + word;
            for (uint64_t bits = footprint->perhaps[i]; bits; bits &= bits - 1) {
                int32_t column = word * 64 + __builtin_ctzll(bits);
                double *light = &footprint->light[y * footprint->lattice->columns + column];
                if (isnan(*light))
                    *light = light_on(footprint->site, figure_at(footprint, column, y), open);
                if (*light == 1)
                    continue;
                double distance =
                    rn_distance(lattice_centre(footprint->lattice, column, y), pose->position);
                bool lost = *light == HIDDEN
                                ? !pose->roused
                                : distance > rn_max(guard->aggro_radius, guard->range * *light);
                if (lost)
                    footprint->perhaps[i] &= ~(bits & -bits);
                if (lost || !level || *light == HIDDEN)
                    footprint->seen[i] &= ~(bits & -bits);
            }
        }
    }
}

/* The same for whole cells. Only sight is shortened by the dark. */
static void remove_partly_dim(Footprint *footprint, Sense sense, const Pose *pose,
                              const double *light) {
    const Lattice *lattice = footprint->lattice;
    const CellRange *range = &footprint->range;
    for (int32_t y = range->first_row; y < range->end_row; y++) {
        for (int32_t word = range->first_column >> 6; word * 64 < range->end_column; word++) {
            uint64_t *seen = &footprint->seen[y * footprint->stride + word];
            for (uint64_t bits = *seen; bits; bits &= bits - 1) {
                int32_t column = word * 64 + __builtin_ctzll(bits);
                double least = light[y * lattice->columns + column];
                if (least == HIDDEN || (least < 1 && sense.stopped_by &&
                                        furthest_in_cell(footprint->site, lattice, column, y,
                                                         pose_place(pose)) > sense.range * least))
                    *seen &= ~(bits & -bits);
            }
        }
    }
}

static bool is_caught(Footprint *footprint, int32_t column, int32_t row, const Guard *guard,
                      const Pose *pose, DoorSet open, bool by_touch) {
    const Site *site = footprint->site;
    Figure figure = figure_at(footprint, column, row);
    if (!isfinite(figure.place.z))
        return false;
    if (by_touch)
        return guard_touches(guard, site, pose, figure, open);
    return guard_sees(guard, site, pose, figure, open);
}

/* Among models every cell is in doubt, so this is where the time goes. */
static void settle_by_peeks(Footprint *footprint, const Guard *guard, const Pose *pose,
                            DoorSet open) {
    const CellRange range = footprint->range;
    for (int32_t y = range.first_row; y < range.end_row; y++) {
        for (int32_t word = range.first_column >> 6; word * 64 < range.end_column; word++) {
            int32_t i = y * footprint->stride + word;
            uint64_t seen = 0;
            for (uint64_t doubts = footprint->perhaps[i] & footprint->floors[i]; doubts;
                 doubts &= doubts - 1) {
                int32_t cell =
                    y * footprint->lattice->columns + word * 64 + __builtin_ctzll(doubts);
                if (guard_sees_past(guard, footprint->site, pose, &footprint->places[cell],
                                    footprint->crouched, open, &footprint->peeks[cell]))
                    seen |= doubts & -doubts;
            }
            footprint->seen[i] = seen;
            footprint->perhaps[i] = 0;
        }
    }
}

static void find_floors(Footprint *footprint) {
    const Lattice *lattice = footprint->lattice;
    footprint->peeks = g_new0(Peek, lattice->columns * lattice->rows);
    footprint->floors = g_new0(uint64_t, footprint->stride * lattice->rows);
    for (int32_t y = 0; y < lattice->rows; y++)
        for (int32_t x = 0; x < lattice->columns; x++)
            if (isfinite(footprint->places[y * lattice->columns + x].z))
                footprint->floors[y * footprint->stride + x / 64] |= UINT64_C(1) << x % 64;
}

static void settle_doubts(Footprint *footprint, CellRange range, const Guard *guard,
                          const Pose *pose, DoorSet open, bool by_touch) {
    for (int32_t y = range.first_row; y < range.end_row; y++) {
        for (int32_t word = range.first_column >> 6; word * 64 < range.end_column; word++) {
            int32_t i = y * footprint->stride + word;
            for (uint64_t doubts = footprint->perhaps[i] & ~footprint->seen[i]; doubts;
                 doubts &= doubts - 1) {
                int bit = __builtin_ctzll(doubts);
                if (is_caught(footprint, word * 64 + bit, y, guard, pose, open, by_touch))
                    footprint->seen[i] |= UINT64_C(1) << bit;
            }
            footprint->perhaps[i] = 0;
        }
    }
}

void footprint_draw(Footprint *footprint, const Guard *guard, const Pose *pose, DoorSet open,
                    uint64_t *ever_seen) {
    const Lattice *lattice = footprint->lattice;
    erase(footprint, footprint->seen);
    footprint->range = (CellRange){0};
    footprint->blur = 0;
    if (!pose->present || pose->layer != footprint->layer)
        return;
    RondaVector eye = lattice_place(lattice, pose->position);
    Sense sight = {guard_heeds(guard, pose, guard->range), guard->half_angle, RN_STOPS_EYES};
    double aggro = guard_heeds(guard, pose, guard->aggro_radius);
    draw_sense(footprint, guard, sight, pose, open, guard->near);
    bool level = footprint->site->flat && pose->z == 0 && !guard->door;
    if (aggro > 0)
        add_round(footprint, eye, level ? aggro : 0, aggro);
    if (footprint->site->scene->dark || footprint->site->scene->has_hiding)
        remove_dim(footprint, guard, pose, open, level);
    if (footprint->site->scene->models && footprint->places && !footprint->peeks)
        find_floors(footprint);
    if (footprint->peeks)
        settle_by_peeks(footprint, guard, pose, open);
    else
        settle_doubts(footprint, footprint->range, guard, pose, open, false);
    add_seen(footprint, ever_seen);

    RnBox body = rn_box_grow(rn_box_of(pose->position, pose->position), guard->touch);
    add_round(footprint, eye, level ? guard->touch : 0, guard->touch);
    settle_doubts(footprint, lattice_range(lattice, body), guard, pose, open, true);
}

void footprint_add_whole(Footprint *footprint, const Guard *guard, Sense sense, const Pose *pose,
                         DoorSet open, const double *light, uint64_t *cells) {
    if (!pose->present || pose->layer != footprint->layer || sense.range <= 0)
        return;
    erase(footprint, footprint->seen);
    footprint->blur = 0.5;
    draw_sense(footprint, guard, sense, pose, open, 0);
    if (light)
        remove_partly_dim(footprint, sense, pose, light);
    add_seen(footprint, cells);
    erase(footprint, footprint->perhaps);
}

Footprint footprint_new(const Site *site, const Lattice *lattice) {
    int32_t stride = (lattice->columns + 63) / 64;
    return (Footprint){.site = site,
                       .lattice = lattice,
                       .layer = site->start.layer,
                       .stride = stride,
                       .seen = g_new0(uint64_t, stride * lattice->rows),
                       .perhaps = g_new0(uint64_t, stride * lattice->rows)};
}

void footprint_clear(Footprint *footprint) {
    g_free(footprint->light);
    g_free(footprint->peeks);
    g_free(footprint->floors);
    g_free(footprint->seen);
    g_free(footprint->perhaps);
}
