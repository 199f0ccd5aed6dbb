/* The outline of a cone of sight among models: how far its enemy could see a head, each way. */
#include "draw/cone.h"
#include "scene/floor.h"

enum {
    MOST_EVEN_RAYS = 72,
    SPLITS = 5,    /* Of the angle between two rays, to find the edge of a shadow. */
    MOST_AIMS = 4, /* For one ray, each over higher ground. */
};

typedef struct ConeRay {
    double turn;  /* Degrees from the cone's start. */
    double reach; /* On the plan. */
    double floor;
} ConeRay;

typedef struct ConeSweep {
    const Scene *scene;
    const Cone *cone;
    const RnOverlay *overlay;
    GArray *outline;
} ConeSweep;

/* Whether a line has met rising ground, such as stairs, and not a wall; and that ground's height.
 */
static bool meets_ground(const ConeSweep *sweep, RondaPoint met, RondaVector way, double *z) {
    double pace = sweep->scene->view.stature / 8;
    RondaVector step = rn_scale(way, pace);
    double before;
    return rn_floor_between(sweep->overlay->scene, rn_subtract(rn_on_plan(met), step),
                            met.z - 3 * pace, met.z + pace, &before) &&
           rn_floor_between(sweep->overlay->scene, rn_add(rn_on_plan(met), step), met.z,
                            met.z + 3 * pace, z);
}

static ConeRay cast_ray(const ConeSweep *sweep, double turn) {
    const Cone *cone = sweep->cone;
    RondaVector way = toward(cone->start + turn, 1);
    RondaVector end = rn_add(cone->eye.position, rn_scale(way, cone->range));
    ConeRay ray = {turn, 0, cone->floor};
    double aim = cone->floor + cone->eye_height;
    bool is_aloft = cone->eye.z - aim > sweep->scene->view.stature / 2;
    for (int i = 0; i < MOST_AIMS; i++) {
        RnHit hit = rn_cast(sweep->overlay, RN_STOPS_EYES, cone->eye, (RnPlace){end, .z = aim});
        double share = hit.share;
        if (share * cone->range <= ray.reach)
            break;
        ray.reach = share * cone->range;
        if (share == 1 || is_aloft || !meets_ground(sweep, hit.point, way, &ray.floor))
            break;
        aim = cone->eye.z + (ray.floor + cone->eye_height - cone->eye.z) / share / 2;
    }
    return ray;
}

static void add_ray(const ConeSweep *sweep, ConeRay ray) {
    const Cone *cone = sweep->cone;
    RondaVector end = rn_add(cone->eye.position, toward(cone->start + ray.turn, ray.reach));
    RondaVector pixel = project(sweep->scene, end, rn_min(ray.floor, sweep->scene->view.cut.top));
    g_array_append_val(sweep->outline, pixel);
}

/* Adds rays between two, where the outline is not the straight line from the one to the other. */
static void refine(const ConeSweep *sweep, ConeRay first, ConeRay last, int splits) {
    double pixel = 1 / sweep->scene->viewport.zoom;
    double width = rn_max(first.reach, last.reach) * (last.turn - first.turn) * G_PI / 180;
    if (!splits || width < pixel || fabs(first.reach - last.reach) < pixel)
        return;
    ConeRay middle = cast_ray(sweep, (first.turn + last.turn) / 2);
    double straight = 2 * first.reach * last.reach / (first.reach + last.reach);
    bool bends = fabs(middle.reach - straight) > pixel;
    refine(sweep, first, middle, bends ? splits - 1 : 0);
    add_ray(sweep, middle);
    refine(sweep, middle, last, bends ? splits - 1 : 0);
}

GArray *cone_among_models(const Scene *scene, const Cone *cone, const RnOverlay *overlay) {
    ConeSweep sweep = {scene, cone, overlay, g_array_new(FALSE, FALSE, sizeof(RondaVector))};
    double per_turn = rn_min(7 * sqrt(cone->range * scene->viewport.zoom), MOST_EVEN_RAYS);
    int count = (int)(cone->width / 360 * per_turn) + 2;
    ConeRay before = {0};
    for (int i = 0; i < count; i++) {
        ConeRay ray = cast_ray(&sweep, cone->width * i / (count - 1));
        refine(&sweep, before, ray, i ? SPLITS : 0);
        add_ray(&sweep, ray);
        before = ray;
    }
    RondaVector apex = project(scene, cone->eye.position, cone->eye.z - cone->eye_height);
    if (cone->width < 360)
        g_array_append_val(sweep.outline, apex);
    return sweep.outline;
}
