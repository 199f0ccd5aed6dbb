/* Painting one frame after another, keeping the still layer between them. */
#include "draw/cache.h"

#include "base/hash.h"
#include "draw/changes.h"
#include "draw/light.h"
#include "draw/overview.h"

enum {
    SHARPENED_AT_ONCE = 1 << 18, /* Of the picture's pixels, in one frame. */
};

/* What the ground depends on, but for the level and the viewport's origin. */
typedef struct GroundLook {
    const Palette *palette;
    double zoom;
    double turn;
    double tilt;
    Cut cut;
    bool hide_grid;
} GroundLook;

/* What else the still layer does. */
typedef struct Look {
    double mark_size;
    uint64_t breaches;
    uint64_t light;
} Look;

struct Cache {
    cairo_surface_t *still;
    cairo_surface_t *ground; /* NULL without models, where it is quicker painted than kept. */
    Lettering *lettering;
    Overview overview;
    Area whole;
    Area rough; /* Holds all of the ground that was shaded in a hurry. */
    int density;

    GroundLook ground_look;
    Look look;
    RondaVector origin;
    Likeness likeness;
    bool edited;
    int64_t pixels_painted;
    int64_t pixels_shaded;
};

Cache *cache_new(void) {
    Cache *cache = g_new0(Cache, 1);
    cache->edited = true;
    return cache;
}

void cache_free(Cache *cache) {
    cairo_surface_destroy(cache->still);
    g_clear_pointer(&cache->ground, cairo_surface_destroy);
    g_clear_pointer(&cache->lettering, lettering_free);
    likeness_free(&cache->likeness);
    overview_clear(&cache->overview);
    g_free(cache);
}

void cache_edited(Cache *cache) {
    cache->edited = true;
}

void cache_forget(Cache *cache) {
    cache->ground_look = (GroundLook){0};
}

bool cache_is_sharp(const Cache *cache) {
    return area_is_empty(cache->rough);
}

int64_t cache_pixels_painted(const Cache *cache) {
    return cache->pixels_painted;
}

int64_t cache_pixels_shaded(const Cache *cache) {
    return cache->pixels_shaded;
}

static cairo_surface_t *image_new(const Cache *cache) {
    return cairo_image_surface_create(CAIRO_FORMAT_RGB24, cache->whole.right, cache->whole.bottom);
}

static void resize(Cache *cache, const Viewport *viewport, int density) {
    if (density != cache->density) {
        g_clear_pointer(&cache->lettering, lettering_free);
        cache->lettering = lettering_new(density);
    } else if (viewport->width * density == cache->whole.right &&
               viewport->height * density == cache->whole.bottom) {
        return;
    }
    cairo_surface_destroy(cache->still);
    g_clear_pointer(&cache->ground, cairo_surface_destroy);
    cache_forget(cache);
    cache->density = density;
    cache->whole = (Area){0, 0, viewport->width * density, viewport->height * density};
    cache->still = image_new(cache);
}

static uint32_t *pixels_of(cairo_surface_t *image) {
    return (uint32_t *)cairo_image_surface_get_data(image);
}

/* In memory of our own, since cairo would first clear its own. */
static cairo_surface_t *copy_of(cairo_surface_t *image) {
    static const cairo_user_data_key_t key;
    int stride = cairo_image_surface_get_stride(image);
    int height = cairo_image_surface_get_height(image);
    uint8_t *pixels = g_memdup2(pixels_of(image), (gsize)stride * height);
    cairo_surface_t *copy = cairo_image_surface_create_for_data(
        pixels, CAIRO_FORMAT_RGB24, cairo_image_surface_get_width(image), height, stride);
    cairo_surface_set_user_data(copy, &key, pixels, g_free);
    return copy;
}

static int64_t size_of(Area part) {
    return (int64_t)(part.right - part.left) * (part.bottom - part.top);
}

static Area area_union(Area a, Area b) {
    if (area_is_empty(a))
        return b;
    return (Area){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                  MAX(a.bottom, b.bottom)};
}

static void repaint_still(Cache *cache, const Scene *scene, Area part) {
    if (area_is_empty(part))
        return;
    g_auto(Pen) pen = pen_for_image(cache->still, part, cache->density, cache->lettering);
    for (ptrdiff_t y = part.top; cache->ground && y < part.bottom; y++) {
        ptrdiff_t start = y * cache->whole.right + part.left;
        memcpy(pixels_of(cache->still) + start, pixels_of(cache->ground) + start,
               (part.right - part.left) * sizeof(uint32_t));
    }
    if (!cache->ground)
        scene_paint_ground(scene, &pen);
    scene_paint_still(scene, &pen);
    cache->pixels_painted += size_of(part);
}

static void repaint(Cache *cache, const Scene *scene, Area part) {
    if (cache->ground && !area_is_empty(part)) {
        g_auto(Pen) pen = pen_for_image(cache->ground, part, cache->density, cache->lettering);
        scene_paint_ground(scene, &pen);
        cache->pixels_shaded += size_of(part);
        if (scene->hurried)
            cache->rough = area_union(cache->rough, part);
    }
    repaint_still(cache, scene, part);
}

static void move_pixels(cairo_surface_t *image, Area kept, int right, int down) {
    ptrdiff_t width = cairo_image_surface_get_width(image);
    uint32_t *pixels = pixels_of(image);
    for (int i = kept.top; (right || down) && i < kept.bottom; i++) {
        ptrdiff_t y = down > 0 ? kept.bottom - 1 - (i - kept.top) : i;
        memmove(pixels + y * width + kept.left, pixels + (y - down) * width + kept.left - right,
                (kept.right - kept.left) * sizeof *pixels);
    }
}

/* Moves the still layer by some of its own pixels, and paints the strips that this lays bare. */
static void slide(Cache *cache, const Scene *scene, int right, int down) {
    int width = cache->whole.right;
    int height = cache->whole.bottom;
    Area kept = {MAX(right, 0), MAX(down, 0), width + MIN(right, 0), height + MIN(down, 0)};
    Area rough = cache->rough;
    cache->rough = (Area){MAX(rough.left + right, 0), MAX(rough.top + down, 0),
                          MIN(rough.right + right, width), MIN(rough.bottom + down, height)};
    move_pixels(cache->still, kept, right, down);
    if (cache->ground)
        move_pixels(cache->ground, kept, right, down);
    repaint(cache, scene, (Area){0, 0, width, kept.top});
    repaint(cache, scene, (Area){0, kept.bottom, width, height});
    repaint(cache, scene, (Area){0, kept.top, kept.left, kept.bottom});
    repaint(cache, scene, (Area){kept.right, kept.top, width, kept.bottom});
}

/* Shades the top of what is rough again. The whole of it could take several frames' time. */
static void sharpen(Cache *cache, const Scene *scene) {
    if (cache_is_sharp(cache))
        return;
    Area part = cache->rough;
    int rows = SHARPENED_AT_ONCE * cache->density * cache->density / (part.right - part.left) + 1;
    part.bottom = cache->rough.top = MIN(part.top + rows, part.bottom);
    repaint(cache, scene, part);
}

static uint64_t hash_breaches(const RnScene *geometry) {
    uint64_t hash = 0;
    for (int32_t i = 0; geometry->removed && i < geometry->walls.wall_count; i++)
        hash = rn_hash_word(hash, geometry->walls.walls[i].stops);
    return hash;
}

/* Returns whether it differs. */
static bool update_ground(Cache *cache, const Scene *scene) {
    const Viewport *viewport = &scene->viewport;
    bool has_models = scene->report->graph.scene->models;
    GroundLook old = cache->ground_look;
    GroundLook look = {scene->palette,       viewport->zoom, viewport->orbit.turn,
                       viewport->orbit.tilt, scene->cut,     scene->hide_grid};
    cache->ground_look = look;
    if (!has_models)
        g_clear_pointer(&cache->ground, cairo_surface_destroy);
    else if (!cache->ground)
        cache->ground = image_new(cache);
    return (cache->edited && likeness_update_ground(&cache->likeness, scene)) ||
           look.palette != old.palette || look.zoom != old.zoom || look.turn != old.turn ||
           look.tilt != old.tilt || !cuts_equal(look.cut, old.cut) ||
           look.hide_grid != old.hide_grid;
}

static void update_still(Cache *cache, const Scene *scene) {
    const Viewport *viewport = &scene->viewport;
    Look look = {scene_mark_size(scene), hash_breaches(geometry_in_play(scene)),
                 light_digest(scene)};
    RondaVector shift = rn_scale(rn_subtract(viewport->origin, cache->origin), cache->density);
    bool keeps = !update_ground(cache, scene) && fabs(shift.x) < cache->whole.right &&
                 fabs(shift.y) < cache->whole.bottom;
    RnBox changed = cache->edited ? likeness_update(&cache->likeness, scene) : RN_EMPTY_BOX;
    if (look.mark_size != cache->look.mark_size || look.breaches != cache->look.breaches ||
        look.light != cache->look.light)
        changed = EVERYWHERE;
    cache->look = look;
    cache->origin = viewport->origin;
    bool is_busy = scene->hurried || cache->edited;
    cache->edited = false;
    cache->pixels_painted = 0;
    cache->pixels_shaded = 0;

    if (!keeps) {
        cache->rough = (Area){0};
        repaint(cache, scene, cache->whole);
        return;
    }
    slide(cache, scene, (int)shift.x, (int)shift.y);
    if (!is_busy)
        sharpen(cache, scene);
    RnBox pixels = rn_box_grow(box_to_screen(viewport, changed), STILL_REACH);
    repaint_still(cache, scene,
                  area_under(cache->whole, (RnBox){rn_scale(pixels.least, cache->density),
                                                   rn_scale(pixels.most, cache->density)}));
}

cairo_surface_t *cache_paint(Cache *cache, const Scene *scene, int density) {
    Scene own = *scene;
    own.overview = &cache->overview;
    scene = &own;
    if (cache->edited)
        overview_edited(&cache->overview);
    resize(cache, &scene->viewport, density);
    update_still(cache, scene);
    cairo_surface_t *frame = copy_of(cache->still);
    g_auto(Pen) pen = pen_for_image(frame, cache->whole, density, cache->lettering);
    scene_paint_moving(scene, &pen);
    return frame;
}
