/* Models: floors and walls shaded from a depth buffer, with a line wherever there is a step or a
 * crease; and over them the solids that the cut passes through, drawn as a level's own walls are.
 */
#include "draw/depth.h"
#include "draw/overview.h"
#include "draw/painters.h"
#include "draw/stripes.h"

enum {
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

typedef struct Shader {
    const Palette *palette;
    const Cutaway *view;
    const SeenFaces *seen;
    DepthBuffer *buffer;   /* Each stripe has its own. */
    const Colour *colours; /* For each face. */
    int line_width;        /* Samples. */

    /* A sample's height is its depth times `rise`, plus the `base` of its row. */
    float rise;
    float base;
    float faint; /* At this height and below, all is faint. */
    float top;
    float half; /* So far below the top, a floor has half of the shade that depth can give. */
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
    const SeenFace *a = &g_array_index(shader->seen->faces, SeenFace, abs(own.facet));
    const SeenFace *b = &g_array_index(shader->seen->faces, SeenFace, abs(other.facet));
    /* Where two faces meet, the depth changes no faster than on either. */
    double change = other.depth - own.depth;
    double leap = rn_max(change - rn_max(rn_dot(a->gain, way), rn_dot(b->gain, way)),
                         rn_min(rn_dot(a->gain, way), rn_dot(b->gain, way)) - change);
    double stature = shader->view->stature;
    if (leap > LEAST_STEP * stature + 0.25 / shader->seen->scale)
        return leap > LEAST_DROP * stature ? DROP_WEIGHT : STEP_WEIGHT;
    return rn_dot3(a->normal, b->normal) < CREASE_COSINE ? CREASE_WEIGHT : 0;
}

static float height_of(const Shader *shader, DepthSample sample) {
    return sample.depth * shader->rise + shader->base;
}

/* The lower a floor, the nearer its colour is to that of the shade. */
static Colour face_colour(const Shader *shader, DepthSample sample) {
    Colour colour = shader->colours[abs(sample.facet)];
    if (!sample.facet)
        return colour;
    float drop = fabsf(shader->top - height_of(shader, sample));
    colour = colour_blend(colour, shader->palette->shaded,
                          (uint32_t)(DEPTH_WEIGHT * drop / (drop + shader->half)));
    return sample.facet < 0 ? colour_blend(colour, shader->palette->water, WATER_WEIGHT) : colour;
}

static Colour faded(const Shader *shader, Colour colour, float z) {
    return z <= shader->faint ? colour_blend(colour, shader->palette->outside, FAINT_WEIGHT)
                              : colour;
}

static Colour plain_colour(const Shader *shader, ptrdiff_t index) {
    DepthSample sample = depth_sample(shader->buffer, index);
    return faded(shader, face_colour(shader, sample), height_of(shader, sample));
}

/* Of a sample that has another face to its right or below it. */
static Colour border_colour(const Shader *shader, ptrdiff_t index, ptrdiff_t down) {
    DepthSample own = depth_sample(shader->buffer, index);
    DepthSample right = depth_sample(shader->buffer, index + shader->line_width);
    DepthSample below = depth_sample(shader->buffer, index + down);
    int weight = 0;
    if (right.facet != own.facet)
        weight = line_weight(shader, own, right, (RondaVector){shader->line_width, 0});
    if (below.facet != own.facet && !weight)
        weight = line_weight(shader, own, below, (RondaVector){0, shader->line_width});
    if (!weight)
        return plain_colour(shader, index);
    /* In the plan, the only view in which anything is faint, depths are heights. */
    float z = MAX(own.depth, MAX(right.depth, below.depth));
    return faded(shader, colour_blend(face_colour(shader, own), shader->palette->wall_edge, weight),
                 z);
}

/* Fills in between two colours that are set already. Along one face, a colour never comes back. */
static void shade_between(const Shader *shader, ptrdiff_t index, Colour *colours, int last) {
    if (last < 2)
        return;
    Colour colour = colours[0];
    if (colour == colours[last]) {
        for (int i = 1; i < last; i++)
            colours[i] = colour;
        return;
    }
    int middle = last / 2;
    colours[middle] = plain_colour(shader, index + middle);
    shade_between(shader, index, colours, middle);
    shade_between(shader, index + middle, colours + middle, last - middle);
}

/* How many samples in a row, of some at most, show a face. It compares two at once. */
static int count_alike(const int32_t *facets, int32_t facet, int most) {
    const int32_t pair[] = {facet, facet};
    int count = 0;
    while (count + 8 <= most && !memcmp(facets + count, pair, sizeof pair) &&
           !memcmp(facets + count + 2, pair, sizeof pair) &&
           !memcmp(facets + count + 4, pair, sizeof pair) &&
           !memcmp(facets + count + 6, pair, sizeof pair))
        count += 8;
    while (count < most && facets[count] == facet)
        count++;
    return count;
}

/* One row of samples, a stretch of one face at a time. */
static void shade_row(Shader *shader, int y, int count, Colour *colours) {
    DepthBuffer *buffer = shader->buffer;
    depth_buffer_draw_row(buffer, y);
    shader->base = (float)(shader->view->orbit.down.z * (y + 0.5 - shader->seen->origin.y) /
                           shader->seen->scale);
    int width = shader->line_width;
    ptrdiff_t start = depth_index(buffer, buffer->band.left, y);
    ptrdiff_t down = depth_index(buffer, buffer->band.left, y + width) - start;
    const int32_t *facets = buffer->facets + start;
    for (int x = 0; x < count;) {
        int32_t facet = facets[x];
        int end = x + count_alike(facets + x, facet, count + width - x);
        while (x < MIN(end, count)) {
            int run = count_alike(facets + down + x, facet, end - width - x);
            if (!run) {
                colours[x] = border_colour(shader, start + x, down);
                x++;
                continue;
            }
            colours[x] = plain_colour(shader, start + x);
            colours[x + run - 1] = plain_colour(shader, start + x + run - 1);
            shade_between(shader, start + x, colours + x, run - 1);
            x += run;
        }
    }
}

/* Channel by channel, rounded down. */
static Colour mean_colour(Colour a, Colour b) {
    return (a & b) + ((a ^ b) >> 1 & 0x7F7F7F7F);
}

/* The image has `density` pixels to each of the picture's, and the buffer as many samples as a line
 * is wide. One of the two is a multiple of the other, and there are two samples a pixel at most. */
static void shade_stripe(const void *data, Pen *pen) {
    Shader own = *(const Shader *)data;
    Shader *shader = &own;
    const Raster *image = &pen->raster;
    int density = pen->density;
    int fineness = shader->line_width;
    Area area = shader->seen->area;
    Area clip = image->clip;
    g_auto(DepthBuffer) buffer =
        depth_buffer_new(shader->seen, (clip.bottom * fineness - 1) / density + 1);
    shader->buffer = &buffer;
    int count = area.right - area.left - fineness;
    g_autofree Colour *upper = g_new0(Colour, 2 * (gsize)count);
    Colour *lower = upper + count;
    for (int y = clip.top; y < clip.bottom; y++) {
        uint32_t *pixels = image->pixels + (ptrdiff_t)y * image->stride;
        if (fineness == density) {
            shade_row(shader, y, count, pixels + clip.left);
        } else if (fineness < density) {
            if (y == clip.top || y % density == 0)
                shade_row(shader, y / density, count, upper);
            for (int x = clip.left; x < clip.right; x++)
                pixels[x] = upper[x / density - area.left];
        } else {
            shade_row(shader, 2 * y, count, upper);
            shade_row(shader, 2 * y + 1, count, lower);
            for (ptrdiff_t i = 0; i < count / 2; i++)
                pixels[clip.left + i] = mean_colour(mean_colour(upper[2 * i], upper[2 * i + 1]),
                                                    mean_colour(lower[2 * i], lower[2 * i + 1]));
        }
    }
}

static void shade_image(const Scene *scene, const Cutaway *view, Pen *pen) {
    int density = pen->density;
    int fineness = scene->hurried ? 1 : MAX(density, 2);
    Area clip = pen->raster.clip;
    Area area = {clip.left * fineness / density, clip.top * fineness / density,
                 (clip.right * fineness - 1) / density + 1 + fineness,
                 (clip.bottom * fineness - 1) / density + 1 + fineness};
    g_auto(SeenFaces) seen = seen_faces_new(view, area, rn_scale(scene->viewport.origin, fineness),
                                            scene->viewport.zoom * fineness, fineness);
    g_autofree Colour *colours = g_new(Colour, seen.faces->len);
    colours[0] = scene->palette->outside;
    for (guint i = 1; i < seen.faces->len; i++)
        colours[i] = lit_colour(scene, g_array_index(seen.faces, SeenFace, i).normal);

    double top = rn_min(view->cut.top, view->models->bounds.most.z + view->stature);
    Shader shader = {scene->palette,
                     view,
                     &seen,
                     .colours = colours,
                     .line_width = fineness,
                     .rise = (float)toward_eye(&view->orbit).z,
                     .faint = is_tilted(&view->orbit) ? -INFINITY : (float)view->cut.low,
                     .top = (float)top,
                     .half = (float)rn_max(3 * view->stature, top - view->cut.floor)};
    paint_in_stripes(pen, shade_stripe, &shader);
}

/* SVG and PDF get the shading as an image. */
static void shade_for_paths(const Scene *scene, const Cutaway *view, Pen *pen) {
    const int density = MAX(pen->area.most.x, pen->area.most.y) <= 4096 ? 2 : 1;
    Area whole = {0, 0, (int)pen->area.most.x * density, (int)pen->area.most.y * density};
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, whole.right, whole.bottom);
    if (cairo_surface_status(image) == CAIRO_STATUS_SUCCESS) {
        g_auto(Pen) shading = pen_for_image(image, whole, density, NULL);
        shade_image(scene, view, &shading);
    }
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
    cairo_save(pen->cairo);
    if (scene->hurried)
        cairo_set_antialias(pen->cairo, CAIRO_ANTIALIAS_FAST);
    pen_fill_path(pen, colour);
    cairo_restore(pen->cairo);
}

void paint_models(const Scene *scene, Pen *pen) {
    const Cutaway *view = &scene->view;
    if (pen->raster.pixels)
        shade_image(scene, view, pen);
    else
        shade_for_paths(scene, view, pen);
    fill_section(scene, pen, &overview_sections(scene)->water, view->cut.top,
                 colour_fade(scene->palette->water, WATER_WEIGHT / 256.0));
}

/* The solids go over their lines, which hides those between two that touch. */
static void paint_solids(const void *data, Pen *pen) {
    const Scene *scene = data;
    const Cutaway *view = &scene->view;
    double z = view->cut.top;
    const CrossSection *section = &overview_sections(scene)->solids;
    double width = rn_clamp(view->stature * scene->viewport.zoom / 8, 1.6, 2.6);
    RnBox part = rn_box_grow(pen->area, width);
    for (guint i = 0; i < section->lines->len; i++) {
        RnSegment line = g_array_index(section->lines, RnSegment, i);
        line = (RnSegment){project(scene, line.from, z), project(scene, line.to, z)};
        if (rn_boxes_meet(part, rn_box_of(line.from, line.to)))
            pen_line(pen, line.from, line.to, width, scene->palette->wall_edge);
    }
    fill_section(scene, pen, section, z, scene->palette->cut);
}

void paint_section(const Scene *scene, Pen *pen) {
    overview_sections(scene); /* So that the stripes only read them. */
    paint_in_stripes(pen, paint_solids, scene);
}
