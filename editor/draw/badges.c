/* What tells the enemies of one type from others. */
#include "draw/badges.h"

#include "draw/painters.h"
#include "level/stealth.h"

#define TYPED_SPAWN_RADIUS 16.0
#define EMBLEM_SHARE 0.84 /* Of the disc's width. */

enum {
    CURVE_STEPS = 6,
    MOST_POINTS = 160,
};

/* An icon as one polygon, about its middle, with a radius of 1. */
typedef struct FlatIcon {
    RondaVector points[MOST_POINTS];
    int count;
} FlatIcon;

static RondaVector read_point(const char **path) {
    char *end;
    RondaVector point = {g_ascii_strtod(*path, &end)};
    point.y = g_ascii_strtod(end, &end);
    *path = end;
    return (RondaVector){2 * point.x / ICON_SIZE - 1, 2 * point.y / ICON_SIZE - 1};
}

static void add_point(FlatIcon *flat, RondaVector point) {
    g_assert(flat->count < MOST_POINTS);
    flat->points[flat->count++] = point;
}

static void add_curve(FlatIcon *flat, const char **path) {
    RondaVector a = flat->points[flat->count - 1];
    RondaVector b = read_point(path);
    RondaVector c = read_point(path);
    RondaVector d = read_point(path);
    for (int i = 1; i <= CURVE_STEPS; i++) {
        double t = (double)i / CURVE_STEPS;
        RondaVector middle = rn_mix(b, c, t);
        add_point(flat, rn_mix(rn_mix(rn_mix(a, b, t), middle, t),
                               rn_mix(middle, rn_mix(c, d, t), t), t));
    }
}

/* Each part is reached from the first point and returns to it, by a seam that has no width. */
static void flatten(FlatIcon *flat, const char *path) {
    for (int start = 0; *path;) {
        char verb = *path++;
        start = verb == 'M' ? flat->count : start;
        if (verb == 'M' || verb == 'L') {
            add_point(flat, read_point(&path));
        } else if (verb == 'C') {
            add_curve(flat, &path);
        } else if (verb == 'Z') {
            add_point(flat, flat->points[start]);
            add_point(flat, flat->points[0]);
        }
    }
}

static const FlatIcon *flattened(const Icon *icon) {
    static FlatIcon flats[ICON_COUNT];
    static gsize done;
    if (g_once_init_enter(&done)) {
        for (int i = 0; i < ICON_COUNT; i++)
            flatten(&flats[i], icons[i].path);
        g_once_init_leave(&done, 1);
    }
    return &flats[icon - icons];
}

Colour type_colour(const Palette *palette, const RondaLevel *level, const RondaElement *type) {
    const Hue *hue = type_hue(level, type);
    return palette->floor == dark_palette.floor ? hue->dark : hue->light;
}

Badge badge_of(const Scene *scene, const RondaElement *type) {
    const RondaLevel *level = scene->report->graph.level;
    bool has_picture = scene->backdrops && rn_value(type, RN_PICTURE);
    return (Badge){type_colour(scene->palette, level, type), type_icon(level, type),
                   has_picture ? backdrops_thumbnail(scene->backdrops, scene->path, type) : NULL};
}

static void paint_picture(Pen *pen, cairo_surface_t *picture, RondaVector at, double radius,
                          double opacity) {
    RondaVector size = {cairo_image_surface_get_width(picture),
                        cairo_image_surface_get_height(picture)};
    double scale = 2 * radius / rn_max(size.x, size.y);
    cairo_t *cairo = pen->cairo;
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_arc(cairo, at.x, at.y, radius, 0, 2 * G_PI);
    cairo_clip(cairo);
    cairo_translate(cairo, at.x, at.y);
    cairo_scale(cairo, scale, scale);
    cairo_set_source_surface(cairo, picture, -size.x / 2, -size.y / 2);
    if (scale * pen->density >= 2) /* Pixel art stays crisp. */
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint_with_alpha(cairo, opacity);
    cairo_restore(cairo);
}

void paint_emblem(Pen *pen, const Badge *badge, RondaVector at, double radius, Colour ink) {
    if (pen->halo)
        return;
    if (badge->picture) {
        paint_picture(pen, badge->picture, at, radius, (ink >> 24) / 255.0);
        return;
    }
    const FlatIcon *flat = flattened(badge->icon);
    RondaVector points[MOST_POINTS];
    for (int i = 0; i < flat->count; i++)
        points[i] = rn_add(at, rn_scale(flat->points[i], radius * EMBLEM_SHARE));
    pen_polygon(pen, points, flat->count, ink);
}

void paint_badge(Pen *pen, const Badge *badge, RondaVector at, double radius, Colour rim) {
    pen_disc(pen, at, radius + rn_min(radius / 7, 1.5), rim);
    pen_disc(pen, at, radius, colour_fade(badge->colour, (rim >> 24) / 255.0));
    paint_emblem(pen, badge, at, radius, rim);
}

Colour spawn_colour(const Scene *scene, int32_t node) {
    const RnGraph *graph = &scene->report->graph;
    const RondaElement *type = spawn_type(graph, graph->nodes[node].element);
    return type ? type_colour(scene->palette, graph->level, type)
                : route_colour(scene, graph->nodes[node].route);
}

bool looks_like_camera(const RnGraph *graph, const RondaElement *spawn) {
    if (!is_camera(graph, spawn))
        return false;
    const RondaElement *type = spawn_type(graph, spawn);
    return !type || (!rn_value(type, RN_PICTURE) &&
                     (!rn_value(type, RN_ICON) ||
                      g_str_equal(type_icon(graph->level, type)->name, "camera")));
}

double spawn_radius(const Scene *scene, const RondaElement *spawn) {
    const RnGraph *graph = &scene->report->graph;
    bool has_badge = (!scene->world || scene->resting) && spawn_type(graph, spawn) &&
                     !looks_like_camera(graph, spawn);
    return has_badge ? TYPED_SPAWN_RADIUS : SPAWN_RADIUS;
}

void paint_typed_spawn(const Scene *scene, Pen *pen, RondaVector at, const RondaElement *type,
                       double size, double strength) {
    const Palette *palette = scene->palette;
    Badge badge = badge_of(scene, type);
    pen_diamond(pen, at, (TYPED_SPAWN_RADIUS + 1.2) * size,
                colour_fade(palette->outline, strength));
    pen_diamond(pen, at, (TYPED_SPAWN_RADIUS - 0.6) * size, colour_fade(palette->spawn, strength));
    paint_badge(pen, &badge, at, 8.25 * size, colour_fade(palette->rim, strength));
}
