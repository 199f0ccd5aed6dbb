/* Painting one frame after another, keeping the still layer between them. */
#include "draw/cache.h"

#include "base/hash.h"
#include "draw/changes.h"
#include "draw/painters.h"

/* What the still layer depends on, but for the level and the viewport's origin. */
typedef struct Look {
    const Palette *palette;
    double zoom;
    double mark_size;
    bool hide_grid;
    uint64_t breaches;
} Look;

struct Cache {
    cairo_surface_t *still;
    Lettering *lettering;
    Area whole;
    int density;

    Look look;
    RondaVector origin;
    Likeness likeness;
    bool edited;
    int64_t pixels_painted;
};

Cache *cache_new(void) {
    Cache *cache = g_new0(Cache, 1);
    cache->edited = true;
    return cache;
}

void cache_free(Cache *cache) {
    cairo_surface_destroy(cache->still);
    g_clear_pointer(&cache->lettering, lettering_free);
    likeness_free(&cache->likeness);
    g_free(cache);
}

void cache_edited(Cache *cache) {
    cache->edited = true;
}

void cache_forget(Cache *cache) {
    cache->look = (Look){0};
}

int64_t cache_pixels_painted(const Cache *cache) {
    return cache->pixels_painted;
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
    cache_forget(cache);
    cache->density = density;
    cache->whole = (Area){0, 0, viewport->width * density, viewport->height * density};
    cache->still = image_new(cache);
}

static void repaint(Cache *cache, const Scene *scene, Area part) {
    if (area_is_empty(part))
        return;
    g_auto(Pen) pen = pen_for_image(cache->still, part, cache->density, cache->lettering);
    scene_paint_still(scene, &pen);
    cache->pixels_painted += (int64_t)(part.right - part.left) * (part.bottom - part.top);
}

/* Moves the still layer by some of its own pixels, and paints the strips that this lays bare. */
static void slide(Cache *cache, const Scene *scene, int right, int down) {
    int width = cache->whole.right;
    int height = cache->whole.bottom;
    Area kept = {MAX(right, 0), MAX(down, 0), width + MIN(right, 0), height + MIN(down, 0)};
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(cache->still);
    for (int i = kept.top; (right || down) && i < kept.bottom; i++) {
        ptrdiff_t y = down > 0 ? kept.bottom - 1 - (i - kept.top) : i;
        memmove(pixels + y * width + kept.left, pixels + (y - down) * width + kept.left - right,
                (kept.right - kept.left) * sizeof *pixels);
    }
    repaint(cache, scene, (Area){0, 0, width, kept.top});
    repaint(cache, scene, (Area){0, kept.bottom, width, height});
    repaint(cache, scene, (Area){0, kept.top, kept.left, kept.bottom});
    repaint(cache, scene, (Area){kept.right, kept.top, width, kept.bottom});
}

static uint64_t hash_breaches(const RnScene *geometry) {
    uint64_t hash = 0;
    for (int32_t i = 0; geometry->removed && i < geometry->walls.wall_count; i++)
        hash = rn_hash_word(hash, geometry->walls.walls[i].stops);
    return hash;
}

static void update_still(Cache *cache, const Scene *scene) {
    const Viewport *viewport = &scene->viewport;
    Look look = {scene->palette, viewport->zoom, scene_mark_size(scene), scene->hide_grid,
                 hash_breaches(geometry_in_play(scene))};
    RnBox changed = cache->edited ? likeness_update(&cache->likeness, scene) : RN_EMPTY_BOX;
    RondaVector shift = rn_scale(rn_subtract(viewport->origin, cache->origin), cache->density);
    bool keeps = look.palette == cache->look.palette && look.zoom == cache->look.zoom &&
                 look.mark_size == cache->look.mark_size &&
                 look.hide_grid == cache->look.hide_grid && look.breaches == cache->look.breaches &&
                 fabs(shift.x) < cache->whole.right && fabs(shift.y) < cache->whole.bottom;
    cache->look = look;
    cache->origin = viewport->origin;
    cache->edited = false;
    cache->pixels_painted = 0;

    if (!keeps) {
        repaint(cache, scene, cache->whole);
        return;
    }
    slide(cache, scene, (int)shift.x, (int)shift.y);
    RnBox pixels = rn_box_grow(box_to_screen(viewport, changed), STILL_REACH);
    repaint(cache, scene,
            area_under(cache->whole, (RnBox){rn_scale(pixels.least, cache->density),
                                             rn_scale(pixels.most, cache->density)}));
}

cairo_surface_t *cache_paint(Cache *cache, const Scene *scene, int density) {
    resize(cache, &scene->viewport, density);
    update_still(cache, scene);
    cairo_surface_t *frame = image_new(cache);
    g_auto(Pen) pen = pen_for_image(frame, cache->whole, density, cache->lettering);
    memcpy(pen.raster.pixels, cairo_image_surface_get_data(cache->still),
           (size_t)cairo_image_surface_get_stride(frame) * cache->whole.bottom);
    scene_paint_moving(scene, &pen);
    return frame;
}
