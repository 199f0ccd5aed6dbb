/* A cone where more counts than the walls on the plan: heights, or the light. It covers where a
 * player on the ground would be reached, which may be in several patches: a flyer sees over a wall,
 * but not what is close behind it. */
#include "draw/cone.h"

enum {
    SAMPLES = 24, /* Along each ray. */
    HALVINGS = 6, /* Between two that differ. */
    MOST_STRETCHES = 4,
};

/* The distances along a ray between which a player is seen. */
typedef struct SeenStretch {
    double from;
    double to;
} SeenStretch;

typedef struct SeenRay {
    double angle;
    int count;
    SeenStretch stretches[MOST_STRETCHES];
} SeenRay;

typedef struct Watcher {
    const Scene *scene;
    const Cone *cone;
    const RnOverlay *overlay;
    ConeTest test;
    RondaVector forward;
} Watcher;

static bool sees_at(const Watcher *watcher, double distance) {
    RondaVector offset = rn_scale(watcher->forward, distance);
    RnPlace feet = rn_place_moved(watcher->cone->eye, offset.x, offset.y);
    feet.z = watcher->scene->view.models ? cutaway_floor(&watcher->scene->view, feet.position)
                                         : rn_ground_height(watcher->overlay->scene, feet);
    return watcher->test(watcher->cone, watcher->overlay, feet);
}

static double find_change(const Watcher *watcher, double near, double far, bool seen_near) {
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (near + far) / 2;
        *(sees_at(watcher, middle) == seen_near ? &near : &far) = middle;
    }
    return (near + far) / 2;
}

static SeenRay cast_ray(Watcher watcher, double angle) {
    SeenRay ray = {angle};
    watcher.forward = toward(angle, 1);
    double step = watcher.cone->range * (1 - 1e-9) / SAMPLES;
    bool was_seen = false;
    for (int i = 0; i <= SAMPLES && (was_seen || ray.count < MOST_STRETCHES); i++) {
        bool seen = sees_at(&watcher, i * step);
        double change =
            i && seen != was_seen ? find_change(&watcher, (i - 1) * step, i * step, was_seen) : 0;
        if (seen && !was_seen)
            ray.stretches[ray.count++].from = change;
        if (seen || was_seen)
            ray.stretches[ray.count - 1].to = seen ? i * step : change;
        was_seen = seen;
    }
    return ray;
}

static bool joins(const SeenRay *ray, int k) {
    return k < ray[0].count && k < ray[1].count &&
           ray[0].stretches[k].from <= ray[1].stretches[k].to &&
           ray[1].stretches[k].from <= ray[0].stretches[k].to;
}

/* Out along the far ends of some rays' stretches, and back along the near. Where it is cut off from
 * a neighbouring ray, it reaches half way there. */
static GArray *outline_of(const Scene *scene, const Cone *cone, const SeenRay *rays, int count,
                          int first, int last, int k) {
    GArray *outline = g_array_new(FALSE, FALSE, sizeof(RondaVector));
    int length = last - first + 3;
    bool is_disc = cone->width == 360 && first == 0 && last == count - 1;
    for (int i = first; i <= last; i++)
        is_disc &= rays[i].stretches[k].from == 0;
    for (int n = 0; n < (is_disc ? length : 2 * length); n++) {
        int i = first - 1 + (n < length ? n : 2 * length - 1 - n);
        const SeenRay *own = &rays[CLAMP(i, first, last)];
        double angle = (own->angle + rays[CLAMP(i, 0, count - 1)].angle) / 2;
        double distance = n < length ? own->stretches[k].to : own->stretches[k].from;
        RondaVector pixel =
            to_screen(&scene->viewport, rn_add(cone->eye.position, toward(angle, distance)));
        if (!outline->len || !rn_same(pixel, g_array_index(outline, RondaVector, outline->len - 1)))
            g_array_append_val(outline, pixel);
    }
    return outline;
}

GPtrArray *cone_sampled(const Scene *scene, const Cone *cone, const RnOverlay *overlay,
                        ConeTest test, const double *turns, int count) {
    Watcher watcher = {scene, cone, overlay, test};
    g_autofree SeenRay *rays = g_new(SeenRay, count);
    for (int i = 0; i < count; i++)
        rays[i] = cast_ray(watcher, cone->start + turns[i]);
    GPtrArray *patches = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int k = 0; k < MOST_STRETCHES; k++) {
        for (int first = 0, last = 0; first < count; first = ++last) {
            while (last + 1 < count && joins(&rays[last], k))
                last++;
            if (k < rays[first].count)
                g_ptr_array_add(patches, outline_of(scene, cone, rays, count, first, last, k));
        }
    }
    return patches;
}
