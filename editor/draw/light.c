/* Light and dark. The ambient light and that of the lamps are gathered in two masks, and laid on
 * the floor as one veil: dark where there is little, and warm where something adds to it. */
#include "draw/light.h"

#include "base/hash.h"
#include "draw/cone.h"
#include "draw/stripes.h"
#include "level/stealth.h"
#include "scene/light.h"

enum {
    MOST_EMBEDDED = 4 << 20, /* Pixels of the veil, in an SVG or a PDF. */
    LEAST_SHADOWED = 12,     /* Pixels. The shadows in a smaller pool of light are not sought. */
};

/* One byte for each pixel, with a cairo that works in the picture's own pixels. */
typedef struct LightMask {
    cairo_surface_t *image;
    cairo_t *cairo;
    uint8_t *bytes;
    ptrdiff_t stride;
} LightMask;

typedef struct Lighting {
    const Scene *scene;
    RnOverlay overlay;
    RondaVector corner; /* Of the masks, in the picture. */
    double density;
    Area whole;
    LightMask ambient;
    LightMask lamps;
    LightMask reach; /* Of the lamp in hand. */
} Lighting;

static LightMask mask_new(const Lighting *lighting) {
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_A8, lighting->whole.right, lighting->whole.bottom);
    LightMask mask = {image, cairo_create(image), cairo_image_surface_get_data(image),
                      cairo_image_surface_get_stride(image)};
    cairo_scale(mask.cairo, lighting->density, lighting->density);
    cairo_translate(mask.cairo, -lighting->corner.x, -lighting->corner.y);
    cairo_set_operator(mask.cairo, CAIRO_OPERATOR_SOURCE);
    cairo_set_fill_rule(mask.cairo, CAIRO_FILL_RULE_EVEN_ODD);
    return mask;
}

static void mask_free(LightMask *mask) {
    cairo_destroy(mask->cairo);
    cairo_surface_destroy(mask->image);
}

static void fill_mask(const LightMask *mask, double value) {
    cairo_set_source_rgba(mask->cairo, 0, 0, 0, value);
    cairo_fill(mask->cairo);
}

static void gather_ambient(const Lighting *lighting, RnBox part) {
    const RnScene *geometry = lighting->overlay.scene;
    cairo_t *cairo = lighting->ambient.cairo;
    cairo_set_source_rgba(cairo, 0, 0, 0, geometry->light);
    cairo_paint(cairo);
    for (int32_t i = 0; i < geometry->areas.wall_count; i++) {
        const RnWall *area = &geometry->areas.walls[i];
        if (isnan(geometry->covers[i].light) || !rn_boxes_meet(part, area->box) ||
            scene_showing(lighting->scene, area->element) != SHOWING_FULL)
            continue;
        for (int32_t k = 0; k < area->point_count; k++) {
            RondaVector pixel = to_screen(&lighting->scene->viewport, area->points[k]);
            cairo_line_to(cairo, pixel.x, pixel.y);
        }
        fill_mask(&lighting->ambient, geometry->covers[i].light);
    }
    cairo_surface_flush(lighting->ambient.image);
}

static bool shines_on(const Cone *cone, const RnOverlay *overlay, RnPlace feet) {
    return rn_lamp_share(overlay, cone->lamp, feet, cone->body_height) > 0;
}

/* Marks where a lamp's light is not in shadow. */
static void mark_reach(const Lighting *lighting, int32_t index) {
    const RnLamp *lamp = &lighting->overlay.scene->lamps[index];
    Cone cone = {.eye = rn_place_raised(lamp->foot, lamp->height),
                 .range = lamp->radius,
                 .width = 360,
                 .eye_height = lamp->height,
                 .body_height = intruder_height(lighting->overlay.scene->level),
                 .lamp = index};
    g_autoptr(GPtrArray) patches =
        cone_patches(lighting->scene, &cone, &lighting->overlay, shines_on, false);
    cairo_surface_mark_dirty(lighting->reach.image);
    for (guint i = 0; i < patches->len; i++) {
        const GArray *rim = patches->pdata[i];
        for (const RondaVector *at = (RondaVector *)rim->data;
             at < (RondaVector *)rim->data + rim->len; at++)
            cairo_line_to(lighting->reach.cairo, at->x, at->y);
        fill_mask(&lighting->reach, 1);
    }
    cairo_surface_flush(lighting->reach.image);
}

static void add_lamp(const Lighting *lighting, int32_t index) {
    const RnLamp *lamp = &lighting->overlay.scene->lamps[index];
    const Viewport *viewport = &lighting->scene->viewport;
    RondaVector middle = rn_scale(
        rn_subtract(to_screen(viewport, lamp->foot.position), lighting->corner), lighting->density);
    double unit = viewport->zoom * lighting->density;
    Area area = area_under(lighting->whole, rn_box_around(middle, lamp->radius * unit + 2));
    bool shadowed = lamp->radius * viewport->zoom >= LEAST_SHADOWED;
    if (shadowed && !area_is_empty(area))
        mark_reach(lighting, index);
    for (ptrdiff_t y = area.top; y < area.bottom; y++) {
        uint8_t *reach = lighting->reach.bytes + y * lighting->reach.stride;
        uint8_t *sum = lighting->lamps.bytes + y * lighting->lamps.stride;
        for (int x = area.left; x < area.right; x++) {
            if (shadowed && !reach[x])
                continue;
            double distance = rn_distance(middle, (RondaVector){x + 0.5, y + 0.5}) / unit;
            double share = rn_lamp_falloff(lamp, distance) * (shadowed ? reach[x] : 255);
            sum[x] = (uint8_t)rn_min(sum[x] + share + 0.5, 255);
            reach[x] = 0;
        }
    }
}

/* Premultiplied, for each strength. */
static void make_shades(Colour colour, Colour shades[256]) {
    for (int i = 0; i < 256; i++)
        shades[i] = colour_mix(0, colour | 0xFF000000, (colour >> 24) / 255.0 * i / 255);
}

static cairo_surface_t *veil_new(const Lighting *lighting) {
    Colour dark[256];
    Colour warm[256];
    make_shades(lighting->scene->palette->darkness, dark);
    make_shades(lighting->scene->palette->glow, warm);
    int usual = (int)(lighting->overlay.scene->light * 255 + 1);
    cairo_surface_t *veil = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, lighting->whole.right,
                                                       lighting->whole.bottom);
    Colour *pixel = (Colour *)cairo_image_surface_get_data(veil);
    for (ptrdiff_t y = 0; y < lighting->whole.bottom; y++) {
        const uint8_t *ambient = lighting->ambient.bytes + y * lighting->ambient.stride;
        const uint8_t *lamps = lighting->lamps.bytes + y * lighting->lamps.stride;
        for (int x = 0; x < lighting->whole.right; x++) {
            int light = MIN(ambient[x] + lamps[x], 255);
            *pixel++ = dark[255 - light] + warm[light - MIN(ambient[x], usual)];
        }
    }
    cairo_surface_mark_dirty(veil);
    return veil;
}

static void lay_veil(const Lighting *lighting, Pen *pen) {
    const RnScene *geometry = lighting->overlay.scene;
    cairo_surface_t *veil = veil_new(lighting);
    cairo_save(pen->cairo);
    if (geometry->bounded && !geometry->models) {
        pen_trace_box(pen, box_to_screen(&lighting->scene->viewport, geometry->bounds));
        cairo_clip(pen->cairo);
    }
    cairo_translate(pen->cairo, lighting->corner.x, lighting->corner.y);
    cairo_scale(pen->cairo, 1 / lighting->density, 1 / lighting->density);
    cairo_set_source_surface(pen->cairo, veil, 0, 0);
    cairo_paint(pen->cairo);
    cairo_restore(pen->cairo);
    cairo_surface_destroy(veil);
}

static void paint_veil(const void *data, Pen *pen) {
    const Scene *scene = data;
    RondaVector size = rn_subtract(pen->area.most, pen->area.least);
    double density =
        pen->raster.pixels ? pen->density : rn_min(2, sqrt(MOST_EMBEDDED / (size.x * size.y)));
    g_auto(ShownOverlay) overlay = overlay_in_play(scene);
    Lighting lighting = {scene,
                         overlay,
                         pen->area.least,
                         density,
                         {0, 0, (int)ceil(size.x * density), (int)ceil(size.y * density)}};
    lighting.ambient = mask_new(&lighting);
    lighting.lamps = mask_new(&lighting);
    lighting.reach = mask_new(&lighting);
    gather_ambient(&lighting, painted_part(scene, pen, 1));
    for (int32_t i = 0; i < overlay.scene->lamp_count; i++)
        if (rn_lamp_is_lit(&overlay, i) &&
            scene_showing(scene, overlay.scene->lamps[i].element) == SHOWING_FULL)
            add_lamp(&lighting, i);
    lay_veil(&lighting, pen);
    mask_free(&lighting.ambient);
    mask_free(&lighting.lamps);
    mask_free(&lighting.reach);
}

void paint_light(const Scene *scene, Pen *pen) {
    if (scene->report->graph.scene->dark && !scene->hide_light && !is_tilted(&scene->view.orbit))
        paint_in_stripes(pen, paint_veil, scene);
}

static uint64_t digest_shape(uint64_t digest, const RnWall *shape) {
    digest = rn_hash_word(digest, (uint64_t)shape->layer << 8 | shape->stops);
    digest = rn_hash_number(rn_hash_number(digest, shape->top), rn_number(shape->element, RN_Z));
    for (int32_t i = 0; i < shape->point_count; i++)
        digest = rn_hash_number(rn_hash_number(digest, shape->points[i].x), shape->points[i].y);
    return digest;
}

static bool is_near_a_lamp(const RnScene *geometry, RnBox box) {
    RnBoxSearch search = rn_search_box(&geometry->lamp_tree, box);
    return rn_search_next(&search) != RN_NONE;
}

uint64_t light_digest(const Scene *scene) {
    if (!scene->report->graph.scene->dark || scene->hide_light)
        return 0;
    g_auto(ShownOverlay) overlay = overlay_in_play(scene);
    const RnScene *geometry = overlay.scene;
    uint64_t digest =
        rn_hash_number(rn_hash_number(1, geometry->light), intruder_height(geometry->level));
    for (int32_t i = 0; i < geometry->areas.wall_count; i++) {
        const RnWall *area = &geometry->areas.walls[i];
        if (!isnan(geometry->covers[i].light))
            digest = rn_hash_number(digest_shape(digest, area), geometry->covers[i].light);
        if (area->stops & (RN_GROUND | RN_WATER) && is_near_a_lamp(geometry, area->box))
            digest = rn_hash_number(
                rn_hash_number(digest_shape(digest, area), geometry->slopes[i].gain.x),
                geometry->slopes[i].gain.y);
    }
    for (int32_t i = 0; i < geometry->doors.wall_count; i++) {
        const RnWall *door = &geometry->doors.walls[i];
        if (!overlay.open[i] && door->stops & RN_STOPS_EYES && is_near_a_lamp(geometry, door->box))
            digest = digest_shape(digest, door);
    }
    for (int32_t i = 0; i < geometry->lamp_count; i++) {
        const RnLamp *lamp = &geometry->lamps[i];
        const double numbers[] = {
            lamp->foot.position.x, lamp->foot.position.y, lamp->foot.z, lamp->foot.layer,
            lamp->height,          lamp->radius,          lamp->light};
        for (int k = 0; k < RN_COUNT(numbers) && rn_lamp_is_lit(&overlay, i); k++)
            digest = rn_hash_number(digest, numbers[k]);
    }
    return digest;
}

RnBox light_affected(const RnScene *geometry, RnBox changed) {
    RnBox affected = changed;
    for (int32_t i = 0; geometry->dark && i < geometry->lamp_count; i++) {
        RnBox pool = rn_box_around(geometry->lamps[i].foot.position, geometry->lamps[i].radius);
        if (rn_boxes_meet(pool, changed))
            affected = rn_box_union(affected, pool);
    }
    return affected;
}
