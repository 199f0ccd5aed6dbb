/* A level as a whole: making one, and finding where its elements are. */
#include "level/level.h"

enum {
    BOUNDS_MARGIN = 64,
};

static RondaLevel *new_bare_level(const RondaAllocator *allocator) {
    RnArena arena = {.allocator = allocator ? *allocator : (RondaAllocator){0}};
    RondaLevel *level = rn_new(&arena, RondaLevel, 1);
    if (level)
        level->arena = arena;
    return level;
}

RondaLevel *rn_level_new(const RondaAllocator *allocator) {
    RondaLevel *level = new_bare_level(allocator);
    if (!level)
        return NULL;
    level->file = rn_element_new(level, RN_KIND_FILE);
    level->root = rn_element_new(level, RN_KIND_LEVEL);
    if (level->arena.failed ||
        !rn_set(level, level->root, rn_number_value(RN_VERSION, RN_FORMAT_VERSION))) {
        ronda_level_free(level);
        return NULL;
    }
    rn_element_attach(level->root, level->file, NULL);
    return level;
}

void rn_level_set_triangles(RondaLevel *level, const RnTriangles *triangles, RnLender lender) {
    if (lender.owner)
        lender.retain(lender.owner);
    if (level->lender.owner)
        level->lender.release(level->lender.owner);
    else
        rn_triangles_free((RnTriangles *)level->triangles);
    level->triangles = triangles;
    level->lender = lender;
}

static bool copy_triangles(RondaLevel *copy, const RondaLevel *level) {
    const RnTriangles *triangles = level->triangles;
    if (triangles && !level->lender.owner)
        triangles = rn_triangles_new(triangles->vertices, triangles->vertex_count, triangles->items,
                                     triangles->count, &copy->arena.allocator);
    rn_level_set_triangles(copy, triangles, level->lender);
    return !triangles == !level->triangles;
}

RondaLevel *rn_level_copy(const RondaLevel *level) {
    RondaLevel *copy = new_bare_level(&level->arena.allocator);
    if (!copy)
        return NULL;
    copy->file = rn_element_copy(copy, level->file);
    copy->shared = level->shared ? rn_element_copy(copy, level->shared) : NULL;
    copy->lacks_shared = level->lacks_shared;
    if (!copy->file || !copy->shared != !level->shared || !copy_triangles(copy, level)) {
        ronda_level_free(copy);
        return NULL;
    }
    copy->root = rn_element_child(copy->file, RN_KIND_LEVEL);
    return copy;
}

void ronda_level_free(RondaLevel *level) {
    if (!level)
        return;
    rn_level_set_triangles(level, NULL, (RnLender){0});
    rn_symbols_free(&level->symbols, &level->arena.allocator);
    rn_arena_free(&level->arena);
}

RondaElement *rn_level_home(const RondaLevel *level, RnKind kind) {
    RnKind home = rn_kind_home(kind);
    if (home == RN_KIND_FILE)
        return level->file;
    return home == RN_KIND_LEVEL ? level->root : rn_element_child(level->root, home);
}

RondaElement *rn_level_first(const RondaLevel *level, RnKind kind) {
    RondaElement *lent = kind == RN_KIND_NAVMESH ? rn_element_child(level->shared, kind) : NULL;
    if (lent) /* What the editor's side has baked for a level with models. */
        return lent;
    RondaElement *own = rn_element_child(rn_level_home(level, kind), kind);
    return own || !(rn_kinds[kind].traits & RN_SHAREABLE) ? own
                                                          : rn_element_child(level->shared, kind);
}

RondaElement *rn_level_find(const RondaLevel *level, RnKind kind, const char *id) {
    RnSymbol symbol = id ? rn_symbols_find(&level->symbols, rn_text(id)) : 0;
    if (!symbol)
        return NULL;
    RN_EACH (element, level, kind)
        if (rn_symbol(element, RN_ID) == symbol)
            return element;
    return NULL;
}

RondaElement *rn_level_place_for(const RondaLevel *level, RnKind kind) {
    RondaElement *after = level->root->last_child;
    while (after && (after->kind > kind || rn_kinds[after->kind].traits & RN_VERBATIM))
        after = after->previous;
    return after;
}

RondaElement *rn_level_add(RondaLevel *level, RnKind kind) {
    RondaElement *element = rn_element_new(level, kind);
    if (!element)
        return NULL;
    RondaElement *home = rn_level_home(level, kind);
    if (!home) {
        home = rn_element_new(level, rn_kind_home(kind));
        if (!home)
            return NULL;
        rn_element_attach(home, level->root, rn_level_place_for(level, home->kind));
    }
    rn_element_attach(element, home,
                      home == level->root ? rn_level_place_for(level, kind) : home->last_child);
    return element;
}

RnBox rn_level_content(const RondaLevel *level) {
    RnBox box = level->triangles ? rn_volume_on_plan(level->triangles->bounds) : RN_EMPTY_BOX;
    const RondaElement *top = level->root;
    for (const RondaElement *element = top; element; element = rn_element_following(element, top)) {
        if (rn_kinds[element->kind].traits & (RN_EDITOR_ONLY | RN_BAKED))
            continue;
        if (rn_kind_takes(element->kind, RN_X))
            box = rn_box_with(box, rn_position(element));
        const RnValue *points = rn_value(element, RN_POINTS);
        for (int32_t i = 0; points && i < points->count; i++)
            box = rn_box_with(box, points->points[i]);
    }
    return box;
}

RnBox rn_level_bounds(const RondaLevel *level) {
    const RnValue *stated = rn_value(level->root, RN_BOUNDS);
    if (stated)
        return (RnBox){stated->points[0], stated->points[1]};
    RnBox content = rn_level_content(level);
    return rn_box_grow(rn_box_is_empty(content) ? (RnBox){0} : content,
                       BOUNDS_MARGIN * rn_level_scale(level));
}

bool *rn_level_layers(const RondaLevel *level, RnArena *arena) {
    bool *layers = rn_new(arena, bool, level->symbols.strings.count + 1);
    const RondaElement *top = layers ? level->root : NULL;
    for (const RondaElement *element = top; element; element = rn_element_following(element, top)) {
        layers[rn_symbol(element, element->kind == RN_KIND_LAYER ? RN_ID : RN_LAYER)] = true;
        if (element->kind == RN_KIND_GAP)
            layers[rn_symbol(element, RN_TO_LAYER)] = true;
    }
    return layers;
}
