/* Finding storeys. Floors are sampled by area, the heights that have most become storeys, and two
 * storeys become one again if neither lies over the other, as with a terrace or a hillside. */
#include "level/storeys.h"

#include "scene/floor.h"

#include <glib.h>

enum {
    SAMPLE_COUNT = 12000,
};

#define PERSON 1.8        /* Metres. */
#define LEAST_COSINE 0.64 /* Of a floor's slope: 50°. */
#define ROOF_COSINE 0.55
#define LEAST_SHARE 0.015 /* Of all the floor, for a storey. */

/* These are in statures. */
#define HEADROOM 0.75
#define SEPARATION 1.2  /* Of two storeys' floors. */
#define SAME_FLOOR 0.25 /* The heights that count as one. */
#define LEAST_ROOM 4.0  /* Squared: the covered floor that is worth a storey of its own. */

typedef struct FloorSample {
    double z;
    double ceiling; /* Infinite in the open, and under a mere overhang. */
} FloorSample;

typedef struct StoreySurvey {
    FloorSample *samples; /* Lowest first. */
    int count;
    double area; /* That each stands for. */
    double stature;
} StoreySurvey;

double level_stature(const RondaLevel *level) {
    double stated = rn_number(rn_level_first(level, RN_KIND_DEFAULTS), RN_BODY_HEIGHT);
    return stated > 0 ? stated : PERSON * rn_number(level->root, RN_UNITS_PER_METRE);
}

static double floor_area(const RnTriangles *models, int32_t triangle) {
    RondaPoint normal = rn_triangle_normal(models, triangle);
    bool is_floor = models->items[triangle].material == RN_SOLID &&
                    normal.z >= LEAST_COSINE * rn_length3(normal);
    return is_floor ? normal.z / 2 : 0;
}

/* One of a series of points that spread evenly over a triangle. */
static RondaPoint point_in(const RnTriangles *models, int32_t triangle, int index) {
    double u = fmod(0.5 + index * 0.7548776662, 1);
    double v = fmod(0.5 + index * 0.5698402910, 1);
    RondaPoint a = rn_corner(models, triangle, 0);
    RondaPoint b = rn_subtract3(rn_corner(models, triangle, 1), a);
    RondaPoint c = rn_subtract3(rn_corner(models, triangle, 2), a);
    bool folded = u + v > 1;
    return rn_add3(a, rn_add3(rn_scale3(b, folded ? 1 - u : u), rn_scale3(c, folded ? 1 - v : v)));
}

/* Floor that is buried, or has no headroom, does not count. */
static void add_sample(StoreySurvey *survey, const RnTriangles *models, RondaPoint point) {
    RondaPoint from = {point.x, point.y, point.z + survey->stature / 64};
    RondaPoint to = {point.x, point.y, models->bounds.most.z + survey->stature};
    RnTriangleHit hit = rn_triangles_cast(models, RN_OPAQUE, from, to);
    double ceiling = hit.triangle == RN_NONE ? INFINITY : rn_mix3(from, to, hit.share).z;
    double across = rn_distance3(models->bounds.least, models->bounds.most);
    if (ceiling - point.z < HEADROOM * survey->stature ||
        rn_solid_around(&(RnScene){.models = models}, from, across) != RN_NONE)
        return;
    RondaPoint normal = isinf(ceiling) ? (RondaPoint){0} : rn_triangle_normal(models, hit.triangle);
    bool is_roof = fabs(normal.z) > ROOF_COSINE * rn_length3(normal);
    survey->samples[survey->count++] = (FloorSample){point.z, is_roof ? ceiling : INFINITY};
}

static int by_height(const void *a, const void *b, void *unused G_GNUC_UNUSED) {
    double rise = ((const FloorSample *)a)->z - ((const FloorSample *)b)->z;
    return (rise > 0) - (rise < 0);
}

static StoreySurvey survey_floors(const RnTriangles *models, double stature) {
    StoreySurvey survey = {g_new(FloorSample, SAMPLE_COUNT), .stature = stature};
    for (int32_t i = 0; i < models->count; i++)
        survey.area += floor_area(models, i) / SAMPLE_COUNT;
    double passed = 0;
    for (int32_t i = 0, taken = 0; i < models->count; i++) {
        passed += floor_area(models, i);
        for (; taken < SAMPLE_COUNT && (taken + 0.5) * survey.area < passed; taken++)
            add_sample(&survey, models, point_in(models, i, taken));
    }
    g_qsort_with_data(survey.samples, survey.count, sizeof *survey.samples, by_height, NULL);
    return survey;
}

static bool is_apart(const Storeys *storeys, double z, double stature) {
    for (int i = 0; i < storeys->count; i++)
        if (fabs(storeys->cuts[i].floor - z) < SEPARATION * stature)
            return false;
    return true;
}

/* The height with most floor about it that is near no storey yet. False if that is too little. */
static bool find_peak(const StoreySurvey *survey, const Storeys *storeys, double *peak) {
    const FloorSample *samples = survey->samples;
    int most = 0;
    for (int first = 0, end = 0; first < survey->count; first++) {
        while (end < survey->count &&
               samples[end].z <= samples[first].z + SAME_FLOOR * survey->stature)
            end++;
        double z = samples[(first + end) / 2].z;
        if (end - first > most && is_apart(storeys, z, survey->stature)) {
            most = end - first;
            *peak = z;
        }
    }
    return most > (storeys->count ? LEAST_SHARE * survey->count : 0);
}

static void add_storey(Storeys *storeys, double floor, double stature) {
    int i = storeys->count++;
    for (; i > 0 && storeys->cuts[i - 1].floor > floor; i--)
        storeys->cuts[i] = storeys->cuts[i - 1];
    storeys->cuts[i] = (Cut){.floor = floor, .top = floor + CUT_HEIGHT * stature};
}

/* The floor that a cut shows, and that would be covered if it were raised to `top`. */
static double area_lost(const StoreySurvey *survey, Cut cut, double top) {
    int lost = 0;
    for (const FloorSample *s = survey->samples; s < survey->samples + survey->count; s++)
        lost += s->z > cut.low && s->z <= cut.top && s->ceiling > cut.top && s->ceiling <= top;
    return lost * survey->area;
}

static double area_within(const StoreySurvey *survey, double low, double top) {
    int count = 0;
    for (int i = 0; i < survey->count; i++)
        count += survey->samples[i].z > low && survey->samples[i].z <= top;
    return count * survey->area;
}

/* Raises a storey's cut, unless that would cover a room of it. */
static bool raise_cut(const StoreySurvey *survey, Cut *cut, double top) {
    bool covers = area_lost(survey, *cut, top) >= LEAST_ROOM * survey->stature * survey->stature;
    cut->top = covers ? cut->top : rn_max(cut->top, top);
    return !covers;
}

Storeys storeys_find(const RnTriangles *models, double stature) {
    StoreySurvey survey = survey_floors(models, stature);
    Storeys peaks = {0};
    for (double z = 0; peaks.count < MOST_STOREYS && find_peak(&survey, &peaks, &z);)
        add_storey(&peaks, z, stature);
    if (!peaks.count)
        add_storey(&peaks, models->count ? models->bounds.least.z : 0, stature);

    Storeys storeys = {{{-INFINITY, peaks.cuts[0].floor, peaks.cuts[0].top}}, .count = 1};
    Cut *last = storeys.cuts;
    for (const Cut *next = peaks.cuts + 1; next < peaks.cuts + peaks.count; next++)
        if (!raise_cut(&survey, last, next->top)) {
            storeys.cuts[storeys.count++] = (Cut){last->top, next->floor, next->top};
            last++;
        }
    /* The top of a hill has too little floor to be a storey, and yet belongs in the picture. */
    if (survey.count && survey.samples[survey.count - 1].z > last->top - SAME_FLOOR * stature)
        raise_cut(&survey, last, survey.samples[survey.count - 1].z + CUT_HEIGHT * stature);
    for (int i = 0; i < storeys.count; i++)
        storeys.areas[i] = area_within(&survey, storeys.cuts[i].low, storeys.cuts[i].top);
    for (int i = 0; i < survey.count; i++)
        storeys.covered += isinf(survey.samples[i].ceiling) ? 0 : 1.0 / survey.count;
    g_free(survey.samples);
    return storeys;
}

int storey_at(const Storeys *storeys, double z) {
    int storey = 0;
    while (storey + 1 < storeys->count && z > storeys->cuts[storey].top)
        storey++;
    return storey;
}

int storey_of_cut(const Storeys *storeys, Cut cut) {
    int storey = storey_at(storeys, cut.top);
    return cuts_equal(storeys->cuts[storey], cut) ? storey : RN_NONE;
}

Cut cut_at(double top, double stature) {
    return (Cut){top - 2 * CUT_HEIGHT * stature, top - CUT_HEIGHT * stature, top};
}
