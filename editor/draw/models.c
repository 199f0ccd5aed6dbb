/* Models: floors and walls shaded from a depth buffer, with a line wherever there is a step or a
 * crease; and over them the solids that the cut passes through, drawn as a level's own walls are.
 */
#include "draw/depth.h"
#include "draw/painters.h"
#include "draw/section.h"

enum {
    /* In one buffer. A picture is made in bands that fit a cache, unless there are so many
     * triangles that going through them for each band would cost more. */
    FEWEST_SAMPLES = 1 << 18,
    MOST_SAMPLES = 1 << 22,
    SAMPLES_PER_TRIANGLE = 32,

    CREASE_WEIGHT = 70, /* These are out of 256. */
    STEP_WEIGHT = 110,
    DROP_WEIGHT = 190,
    WATER_WEIGHT = 100,
    DEPTH_WEIGHT = 95,
    FAINT_WEIGHT = 165,
};

#define CREASE_COSINE 0.85
#define FARTHEST_PIXEL 4e6 /* Cairo's numbers hold no more. */

/* In statures. */
#define LEAST_STEP 0.02
#define LEAST_DROP 0.3
#define JOINING 1e-3

typedef struct Shader {
    const Palette *palette;
    const Cutaway *view;
    const DepthBuffer *buffer;
    const SeenFace *facets; /* These two start at 1. */
    const Colour *colours;
    int line_width; /* Samples. */
} Shader;

/* The light comes from above, and from the left of the eye. */
static Colour lit_colour(const Scene *scene, RondaPoint normal) {
    const Orbit *orbit = &scene->viewport.orbit;
    RondaVector right = is_tilted(orbit) ? rn_on_plan(orbit->right) : (RondaVector){0.7, 0.7};
    double shade = 0.55 * (1 - normal.z) + 0.3 * rn_dot(rn_on_plan(normal), right);
    if (shade < 0)
        return colour_mix(scene->palette->lit, scene->palette->glint, rn_min(-8 * shade, 1));
    return colour_mix(scene->palette->lit, scene->palette->shaded, rn_min(shade, 1));
}

/* How strong a line parts a sample from one that is some way off. */
static int line_weight(const Shader *shader, DepthSample own, DepthSample other, RondaVector way) {
    if (!own.facet || !other.facet)
        return DROP_WEIGHT;
    const SeenFace *a = &shader->facets[abs(own.facet)];
    const SeenFace *b = &shader->facets[abs(other.facet)];
    /* Where two faces meet, the depth changes no faster than on either. */
    double change = other.depth - own.depth;
    double leap = rn_max(change - rn_max(rn_dot(a->gain, way), rn_dot(b->gain, way)),
                         rn_min(rn_dot(a->gain, way), rn_dot(b->gain, way)) - change);
    double stature = shader->view->stature;
    if (leap > LEAST_STEP * stature + 0.25 / shader->buffer->scale)
        return leap > LEAST_DROP * stature ? DROP_WEIGHT : STEP_WEIGHT;
    return rn_dot3(a->normal, b->normal) < CREASE_COSINE ? CREASE_WEIGHT : 0;
}

/* One row of samples. The lower a floor, the nearer its colour is to that of the shade. */
static void shade_row(const Shader *shader, int y, int count, Colour *colours) {
    const Palette *palette = shader->palette;
    const Cutaway *view = shader->view;
    const DepthBuffer *buffer = shader->buffer;
    const DepthSample *row = depth_sample(buffer, buffer->area.left, y);
    const DepthSample *below = depth_sample(buffer, buffer->area.left, y + shader->line_width);
    const Orbit *orbit = &view->orbit;
    float rise = (float)toward_eye(orbit).z;
    float base = (float)(orbit->down.z * (y + 0.5 - buffer->origin.y) / buffer->scale);
    float faint = is_tilted(orbit) ? -INFINITY : (float)view->cut.low;
    float top = (float)rn_min(view->cut.top, view->models->bounds.most.z + view->stature);
    float half = (float)rn_max(3 * view->stature, top - view->cut.floor);
    double width = shader->line_width;
    for (int x = 0; x < count; x++) {
        DepthSample own = row[x];
        DepthSample right = row[x + shader->line_width];
        Colour colour = shader->colours[abs(own.facet)];
        float z = own.depth * rise + base;
        if (own.facet)
            colour =
                colour_blend(colour, palette->shaded,
                             (uint32_t)(DEPTH_WEIGHT * fabsf(top - z) / (fabsf(top - z) + half)));
        if (own.facet < 0)
            colour = colour_blend(colour, palette->water, WATER_WEIGHT);
        int weight = 0;
        if (right.facet != own.facet)
            weight = line_weight(shader, own, right, (RondaVector){width, 0});
        if (below[x].facet != own.facet && !weight)
            weight = line_weight(shader, own, below[x], (RondaVector){0, width});
        if (weight) {
            colour = colour_blend(colour, palette->wall_edge, weight);
            z = own.facet ? z : -INFINITY;
            z = right.facet ? fmaxf(z, right.depth) : z;
            z = below[x].facet ? fmaxf(z, below[x].depth) : z;
        }
        colours[x] = z <= faint ? colour_blend(colour, palette->outside, FAINT_WEIGHT) : colour;
    }
}

/* Shades some rows of an image that has `density` pixels, and `fineness` samples, to each of the
 * picture's. One of the two is a multiple of the other, and there are two samples a pixel at most.
 */
static void shade_band(const Scene *scene, const Cutaway *view, const Raster *image, Area band,
                       int density, int fineness) {
    Shader shader = {scene->palette, view, .line_width = fineness};
    Area area = {band.left * fineness / density, band.top * fineness / density,
                 (band.right * fineness - 1) / density + 1 + fineness,
                 (band.bottom * fineness - 1) / density + 1 + fineness};
    g_auto(DepthBuffer) buffer = depth_buffer_new(
        view, area, rn_scale(scene->viewport.origin, fineness), scene->viewport.zoom * fineness);
    g_array_prepend_vals(buffer.facets, &(SeenFace){0}, 1);
    g_autofree Colour *colours = g_new(Colour, buffer.facets->len);
    shader.buffer = &buffer;
    shader.facets = (SeenFace *)buffer.facets->data;
    shader.colours = colours;
    colours[0] = scene->palette->outside;
    for (guint i = 1; i < buffer.facets->len; i++)
        colours[i] = lit_colour(scene, shader.facets[i].normal);

    int count = area.right - area.left - fineness;
    g_autofree Colour *upper = g_new0(Colour, 2 * (gsize)count);
    Colour *lower = upper + count;
    for (int y = band.top; y < band.bottom; y++) {
        uint32_t *pixels = image->pixels + (ptrdiff_t)y * image->stride;
        if (fineness == density) {
            shade_row(&shader, y, count, pixels + band.left);
        } else if (fineness < density) {
            if (y == band.top || y % density == 0)
                shade_row(&shader, y / density, count, upper);
            for (int x = band.left; x < band.right; x++)
                pixels[x] = upper[x / density - area.left];
        } else {
            shade_row(&shader, 2 * y, count, upper);
            shade_row(&shader, 2 * y + 1, count, lower);
            for (int i = 0; i < count; i += 2)
                pixels[band.left + i / 2] =
                    colour_blend(colour_blend(upper[i], upper[i + 1], 128),
                                 colour_blend(lower[i], lower[i + 1], 128), 128);
        }
    }
}

static void shade_image(const Scene *scene, const Cutaway *view, const Raster *image, int density) {
    int fineness = scene->hurried ? 1 : MAX(density, 2);
    int per_pixel = MAX(fineness / density, 1);
    Area band = image->clip;
    int samples = CLAMP(SAMPLES_PER_TRIANGLE * view->models->count, FEWEST_SAMPLES, MOST_SAMPLES);
    int rows = MAX(samples / (per_pixel * per_pixel) / MAX(band.right - band.left, 1), 1);
    for (; band.top < image->clip.bottom; band.top = band.bottom) {
        band.bottom = MIN(band.top + rows, image->clip.bottom);
        shade_band(scene, view, image, band, density, fineness);
    }
}

/* SVG and PDF get the shading as an image. */
static void shade_for_paths(const Scene *scene, const Cutaway *view, Pen *pen) {
    const int density = MAX(pen->area.most.x, pen->area.most.y) <= 4096 ? 2 : 1;
    Area whole = {0, 0, (int)pen->area.most.x * density, (int)pen->area.most.y * density};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, whole.right, whole.bottom);
    Raster raster = {(uint32_t *)cairo_image_surface_get_data(image),
                     cairo_image_surface_get_stride(image) / 4, whole};
    if (raster.pixels)
        shade_image(scene, view, &raster, density);
    cairo_surface_mark_dirty(image);
    cairo_surface_set_device_scale(image, density, density);
    cairo_set_source_surface(pen->cairo, image, 0, 0);
    cairo_paint(pen->cairo);
    cairo_surface_destroy(image);
}

static void fill_section(const Scene *scene, Pen *pen, const CrossSection *section, double z,
                         Colour colour) {
    const Viewport *viewport = &scene->viewport;
    for (guint i = 0; i < section->loops->len; i++) {
        SectionLoop loop = g_array_index(section->loops, SectionLoop, i);
        if (!rn_boxes_meet(box_to_screen(viewport, box_to_sheet(&viewport->orbit, loop.box, z)),
                           pen->area))
            continue;
        cairo_new_sub_path(pen->cairo);
        for (guint k = loop.first; k < loop.first + loop.count; k++) {
            RondaVector at = project(scene, g_array_index(section->corners, RondaVector, k), z);
            cairo_line_to(pen->cairo, rn_clamp(at.x, -FARTHEST_PIXEL, FARTHEST_PIXEL),
                          rn_clamp(at.y, -FARTHEST_PIXEL, FARTHEST_PIXEL));
        }
    }
    pen_fill_path(pen, colour);
}

void paint_models(const Scene *scene, Pen *pen) {
    const Cutaway *view = &scene->view;
    if (pen->raster.pixels)
        shade_image(scene, view, &pen->raster, pen->density);
    else
        shade_for_paths(scene, view, pen);
    if (!(view->models->materials & RN_WET))
        return;
    g_auto(CrossSection) water =
        section_new(view->models, RN_WET, view->cut.top, JOINING * view->stature);
    fill_section(scene, pen, &water, view->cut.top,
                 colour_fade(scene->palette->water, WATER_WEIGHT / 256.0));
}

/* The solids go over their lines, which hides those between two that touch. */
void paint_section(const Scene *scene, Pen *pen) {
    const Cutaway *view = &scene->view;
    double z = view->cut.top;
    g_auto(CrossSection) section = section_new(view->models, RN_OPAQUE, z, JOINING * view->stature);
    double width = rn_clamp(view->stature * scene->viewport.zoom / 8, 1.6, 2.6);
    RnBox part = rn_box_grow(pen->area, width);
    for (guint i = 0; i < section.lines->len; i++) {
        RnSegment line = g_array_index(section.lines, RnSegment, i);
        line = (RnSegment){project(scene, line.from, z), project(scene, line.to, z)};
        if (rn_boxes_meet(part, rn_box_of(line.from, line.to)))
            pen_line(pen, line.from, line.to, width, scene->palette->wall_edge);
    }
    fill_section(scene, pen, &section, z, scene->palette->cut);
}
